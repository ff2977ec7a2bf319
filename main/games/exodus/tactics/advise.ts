import type { Answer } from '../../../../shared/prompt.ts';
import { percent } from '../../../../shared/words.ts';
import type { Candidate } from '../../../engine/rule.ts';
import { neighbours } from '../../../grid/passages.ts';
import { BOTH_GUNS } from '../heroes/attack-actions.ts';
import { chancesOf } from '../heroes/blows.ts';
import { barred } from '../heroes/costs.ts';
import { friendsBeside, offersBetween } from '../heroes/exchange.ts';
import { cureOf, gripsOf, isActiveGrip, switchId } from '../heroes/gear.ts';
import { powerRefusal } from '../heroes/powers.ts';
import { loadedGuns, shotOf, strikeOf } from '../heroes/weapons.ts';
import { DEATH, stageOf } from '../infection.ts';
import { has } from '../keywords.ts';
import { perksOf } from '../perks.ts';
import { leastBy } from '../position.ts';
import {
  classOf,
  type Exodus,
  grapplersOf,
  type Infected,
  isGrappled,
  type Survivor,
} from '../state.ts';
import { squareIn, terrainOf } from '../terrain.ts';
import { bestReload } from './chores.ts';
import { errandOf, isNeeded } from './errands.ts';
import { type Intention, planTurn } from './planner.ts';
import { wiseGifts } from './sharing.ts';
import { clearTheLine, withHandOffs } from './teamwork.ts';

const CANDIDATES = 12;
const WORTH_DOING = 0.1;
/** Free actions that are plainly right come before any plan. */
const PLAINLY = 50;

function freeWins(battle: Exodus, hero: Survivor): Intention[] {
  const found: Intention[] = [];
  const add = (answer: Answer, why: string): number => found.push({ answer, why, gain: PLAINLY });
  const urgent = stageOf(hero) >= (isGrappled(battle, hero) ? 3 : 4);
  if (urgent && hero.infection < DEATH && cureOf(battle, hero))
    add({ action: 'cure' }, 'treats the infection');
  if (hero.npc || barred(battle, hero, 'exchange')) return found;
  for (const friend of friendsBeside(battle, hero).filter(({ npc }) => !npc)) {
    const offers = offersBetween(battle, hero, friend).filter(({ ruledOut }) => !ruledOut);
    const gifts = wiseGifts(
      battle,
      offers.map(({ value }) => value),
    );
    if (gifts.length > 0)
      add({ action: `exchange:${friend.id}` }, `shares supplies with ${friend.name}`);
  }
  if (hero.item === null || isNeeded(battle, hero.item) || barred(battle, hero, 'place'))
    return found;
  const { fetch, toGo } = errandOf(battle, hero);
  const [behind] = leastBy(
    neighbours(terrainOf(battle).ways('walk'), hero.at),
    (cell) => -toGo(cell),
  );
  if (fetch && behind !== undefined)
    add({ action: 'place', square: squareIn(battle, behind) }, 'frees a hand');
  return found;
}

/** The chance of a kill result with one action point, with whatever is in hand. */
function killChance(battle: Exodus, hero: Survivor, unit: Infected): number {
  const shots = loadedGuns(battle, hero).map((gun) => shotOf(battle, hero, gun, false));
  const blows = shots.length > 0 ? shots : [strikeOf(battle, hero)];
  return 1 - blows.reduce((miss, blow) => miss * (1 - chancesOf(battle, hero, blow, unit).kill), 1);
}

function struggle(battle: Exodus, hero: Survivor): Intention[] {
  const points = (unit: Infected): number => classOf(battle, unit).killPoints - unit.wounds;
  const [unit] = leastBy(grapplersOf(battle, hero), points);
  if (!unit || hero.npc) return [];
  const escapes = perksOf(battle, hero).filter(
    (perk) => has(perk, 'Break Free') && !powerRefusal(hero, perk),
  );
  const found = escapes.map(
    ({ id }): Intention => ({ answer: { action: `power:${id}` }, why: 'breaks free', gain: 20 }),
  );
  if (hero.turn.ap === 0) return found;
  const chance = killChance(battle, hero, unit);
  const guns = loadedGuns(battle, hero).length;
  const attack = {
    action: guns > 0 ? 'quick' : 'melee',
    target: unit.id,
    toggles: guns > 1 ? [BOTH_GUNS] : [],
  };
  found.push({
    answer: attack,
    why: `fights ${unit.name}: ${percent(chance)} to kill`,
    gain: 10 * chance,
  });
  if (!barred(battle, hero, 'sweep') && !has(classOf(battle, unit), 'Unshakeable')) {
    found.push({
      answer: { action: 'sweep', target: unit.id },
      why: `throws ${unit.name} off`,
      gain: 4.5,
    });
  }
  for (const grip of hero.turn.switched ? [] : gripsOf(battle, hero)) {
    const better = killChance(battle, { ...hero, active: grip.map(({ id }) => id) }, unit);
    if (better <= chance || isActiveGrip(hero, grip)) continue;
    found.push({
      answer: { action: switchId(grip) },
      why: 'reaches for a better weapon',
      gain: 10 * better,
    });
  }
  return found;
}

function intentionsOf(battle: Exodus, hero: Survivor): Intention[] {
  const free = freeWins(battle, hero);
  if (free.length > 0 || hero.turn.over) return free;
  if (isGrappled(battle, hero)) return struggle(battle, hero).sort((a, b) => b.gain - a.gain);
  const plans = hero.turn.ap === 0 ? [] : planTurn(battle, hero);
  if ((plans[0]?.gain ?? 0) >= WORTH_DOING) return withHandOffs(battle, hero, plans);
  return clearTheLine(battle, hero);
}

/** Whoever has begun goes on. Then those in front, who would otherwise be in the way. */
function inTurnOrder(battle: Exodus, heroes: Survivor[]): Survivor[] {
  const rank = (hero: Survivor): number => {
    if (hero.id === battle.state.acting) return -1000;
    if (hero.turn.over) return 1000;
    return (
      errandOf(battle, hero).toGo(hero.at) +
      (hero.npc ? 100 : 0) +
      (isGrappled(battle, hero) ? 200 : 0)
    );
  };
  const ranks = new Map(heroes.map((hero) => [hero, rank(hero)]));
  return heroes.toSorted((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0));
}

export function adviseHeroes(battle: Exodus, heroes: Survivor[]): Candidate[] {
  const end = { answer: { action: 'end' }, score: 0, why: '' };
  for (const hero of inTurnOrder(battle, heroes)) {
    const intentions = intentionsOf(battle, hero).slice(0, CANDIDATES);
    if ((intentions[0]?.gain ?? 0) < WORTH_DOING) continue;
    const candidates = intentions.map(({ answer, why, gain }) => ({
      answer: { ...answer, actor: hero.id },
      score: gain,
      why: `${hero.name} ${why}`,
    }));
    return [...candidates, { ...end, score: -PLAINLY }];
  }
  return [end];
}

/** The computer declares a step on its own only to reload. It may also finish a person's. */
export function adviseStride(battle: Exodus, hero: Survivor): Candidate[] {
  const action = loadedGuns(battle, hero).length > 0 ? 'quick' : 'melee';
  const { toGo } = errandOf(battle, hero);
  const attacks = battle.state.infected.map((unit) => ({
    answer: { actor: hero.id, action, target: unit.id },
    score: 1 / (1 + Math.abs(toGo(unit.at) - toGo(hero.at))),
    why: `${hero.name} attacks ${unit.name}`,
  }));
  const reload = bestReload(battle, hero);
  const reloads = reload
    ? [{ answer: { actor: hero.id, action: reload.action }, score: 2, why: `${hero.name} reloads` }]
    : [];
  return [...reloads, ...attacks, { answer: { action: 'cancel' }, score: 0, why: '' }];
}
