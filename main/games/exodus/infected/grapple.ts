import type { Modifier } from '../../../../shared/events.ts';
import { counted } from '../../../../shared/words.ts';
import { rollOne } from '../../../engine/dice.ts';
import type { Rule } from '../../../engine/rule.ts';
import { totalOf } from '../../../engine/vocabulary.ts';
import { distanceAt, pathTo } from '../../../grid/distance.ts';
import type { Cell } from '../../../grid/grid.ts';
import { neighbours } from '../../../grid/passages.ts';
import { chanceOf } from '../choices.ts';
import { D8 } from '../content.ts';
import { removeSurvivor, sufferBite } from '../infection.ts';
import { has } from '../keywords.ts';
import { perkBonus } from '../perks.ts';
import { inReach, isForward, leastBy, occupancy, putSurvivor, seatOf } from '../position.ts';
import {
  cardOf,
  classOf,
  type Exodus,
  HEROES,
  type Infected,
  inEffect,
  isAboard,
  isStanding,
  type Survivor,
} from '../state.ts';
import { fieldOf, pointOf, terrainOf } from '../terrain.ts';
import { sirensOf } from './roster.ts';
import { swims } from './senses.ts';

const SHORT_DRAG = 2;
const LONG_DRAG = 3;

interface Test {
  needed: number;
  modifiers: Modifier[];
}

function grabTest(battle: Exodus, hero: Survivor, unit: Infected): Test {
  const modifiers = perkBonus(battle, hero, 'Sidestep');
  if (inEffect(battle, 'Iron Grip')) modifiers.push({ name: 'Iron Grip', value: -1 });
  return { needed: classOf(battle, unit).grab + 1, modifiers };
}

function biteTest(battle: Exodus, hero: Survivor, unit: Infected): Test {
  const armour = hero.gear
    .map((gear) => cardOf(battle, gear))
    .find((card) => has(card, 'Armour') && (card.only ?? hero.unit) === hero.unit);
  const modifiers = perkBonus(battle, hero, 'Thick Skin');
  if (armour) modifiers.push({ name: armour.name, value: 1 });
  if (inEffect(battle, 'Ravenous')) modifiers.push({ name: 'Ravenous', value: -1 });
  return { needed: classOf(battle, unit).bite + 1, modifiers };
}

export function chanceOfTakeDown(battle: Exodus, hero: Survivor, unit: Infected): number {
  const { needed, modifiers } = grabTest(battle, hero, unit);
  return 1 - chanceOf(needed, modifiers);
}

/** `outcomes` are the words for a failure and for a pass. */
function* passes(
  battle: Exodus,
  hero: Survivor,
  name: string,
  { needed, modifiers }: Test,
  outcomes: [string, string],
): Rule<boolean> {
  const face = yield* rollOne(D8, name);
  const passed = face + totalOf(modifiers) >= needed;
  for (const modifier of modifiers) battle.used(modifier.name);
  battle.log({
    kind: 'roll',
    text: `${name}: ${outcomes[Number(passed)]}.`,
    piece: hero.id,
    sides: D8,
    dice: [{ face, outcome: passed ? 'success' : 'failure' }],
    target: `${needed}+`,
    modifiers,
    side: HEROES,
    successes: Number(passed),
    expected: chanceOf(needed, modifiers),
  });
  return passed;
}

/** The five squares beside and in front of it, as far as walls and doorways allow. */
export function grabZoneOf(battle: Exodus, unit: Infected): Cell[] {
  if (!isStanding(unit)) return [];
  return neighbours(terrainOf(battle).ways('reach'), unit.at).filter((cell) =>
    isForward(battle, unit.at, unit.facing, cell),
  );
}

function joinGrapple(hero: Survivor, unit: Infected): void {
  hero.prone = true;
  hero.alert = null;
  unit.holding = hero.id;
  unit.at = hero.at;
}

/** Returns whether the hero is now in a grapple with it. The bite is the caller's business. */
export function* grab(
  battle: Exodus,
  unit: Infected,
  hero: Survivor,
  tested: boolean,
): Rule<boolean> {
  const at = seatOf(battle, hero);
  const text = tested ? '' : `${unit.name} falls on ${hero.name}, who is already down.`;
  battle.log({ kind: 'attack', style: 'melee', text, piece: unit.id, target: hero.id, at });
  const name = `${hero.name}’s grab test against ${unit.name}`;
  const test = grabTest(battle, hero, unit);
  if (tested && (yield* passes(battle, hero, name, test, ['taken down', 'safe']))) return false;
  if (isAboard(battle, hero) && swims(battle, unit)) {
    removeSurvivor(battle, hero, `${unit.name} pulls ${hero.name} under the water.`, unit.id);
    return false;
  }
  joinGrapple(hero, unit);
  return true;
}

function* drag(battle: Exodus, seeker: Infected, hero: Survivor): Rule {
  const walk = terrainOf(battle).ways('walk');
  const field = fieldOf(walk, hero.at);
  const [siren] = leastBy(sirensOf(battle), ({ at }) => distanceAt(field, at));
  const path = siren ? pathTo(walk, field, siren.at).slice(0, -1) : [];
  if (!siren || path.length === 0 || isAboard(battle, hero)) return;
  const test = { needed: classOf(battle, seeker).bite + 1, modifiers: [] };
  const outcomes: [string, string] = [`${LONG_DRAG} squares`, `${SHORT_DRAG} squares`];
  const held = yield* passes(battle, hero, `${hero.name}’s drag test`, test, outcomes);
  const taken = occupancy(battle);
  const furthest = path.slice(0, 1 + (held ? SHORT_DRAG : LONG_DRAG));
  const route = furthest.slice(0, furthest.findLastIndex((cell) => !taken[cell]) + 1);
  const end = route.at(-1);
  battle.used('Drag');
  if (end !== undefined) {
    putSurvivor(battle, hero, end);
    const text = `${seeker.name} drags ${hero.name} ${counted(route.length - 1, 'square')} towards ${siren.name}.`;
    const points = route.map((cell) => pointOf(battle, cell));
    battle.log({ kind: 'move', text, piece: hero.id, path: points });
  }
  if (!isStanding(siren) || !inReach(battle, siren.at, hero.at)) return;
  if (yield* grab(battle, siren, hero, false)) yield* bite(battle, siren, hero);
}

/** One grappler's attacks on its victim. */
export function* bite(battle: Exodus, unit: Infected, hero: Survivor): Rule {
  const kind = classOf(battle, unit);
  if (has(kind, 'Drag')) return yield* drag(battle, unit, hero);
  for (let made = 0; made < kind.bites && unit.holding === hero.id; made++) {
    if (battle.state.failure !== null) return;
    const name = `${hero.name}’s bite test against ${unit.name}`;
    const safe = yield* passes(battle, hero, name, biteTest(battle, hero, unit), [
      'bitten',
      'safe',
    ]);
    if (!safe) sufferBite(battle, hero, unit.id);
  }
}
