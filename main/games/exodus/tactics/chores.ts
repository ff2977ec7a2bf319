import type { Answer } from '../../../../shared/prompt.ts';
import { entryOf } from '../../../content/lookup.ts';
import type { Cell } from '../../../grid/grid.ts';
import type { EquipmentCard } from '../content.ts';
import { blastAt, blastRefusal, explosionOf } from '../heroes/blast.ts';
import { type Blow, chancesOf } from '../heroes/blows.ts';
import { barred, costOf, type Deed } from '../heroes/costs.ts';
import { cureOf, reloadId } from '../heroes/gear.ts';
import { searchRefusal, tasksFor } from '../heroes/rooms.ts';
import { stopRefusal } from '../heroes/steps.ts';
import { bombOf } from '../heroes/throwing.ts';
import { activeOfKind, loadedGuns, shotOf } from '../heroes/weapons.ts';
import { sirensOf } from '../infected/roster.ts';
import { has } from '../keywords.ts';
import { craftRefusal, recipesOf, refillsFor, roundsAfter } from '../kit.ts';
import { openObjectives, standsIn } from '../objectives.ts';
import { lineRefusal } from '../sight.ts';
import { cardOf, classOf, type Exodus, type Gear, type Survivor } from '../state.ts';
import { squareIn } from '../terrain.ts';
import { isNeeded } from './errands.ts';
import { stepped } from './moves.ts';
import type { Outlook, Plan } from './outlook.ts';
import { supplyOf } from './sharing.ts';

const OBJECTIVE = 40;
const BOMB_PRICE = 5;
/** The share of what a bomb leaves that each further point removes, if a gun can still be drawn. */
const FOLLOW_UP = 0.3;
const BURNING = 10;

function worthOfCrafting(battle: Exodus, hero: Survivor, card: EquipmentCard): number {
  const sick = battle.state.survivors.filter((each) => each.infection > 0 && !cureOf(battle, each));
  if (has(card, 'Cure')) return 3 + Math.max(0, ...sick.map(({ infection }) => 2 * infection));
  if (card.kind === 'thrown') return has(card, 'Flame') && sirensOf(battle).length > 0 ? 16 : 5;
  const unarmed = hero.gear.every((gear) => cardOf(battle, gear).kind !== 'melee');
  return unarmed ? 2 + 30 / (supplyOf(battle.content, hero) + 4) : 0;
}

function reloadsOnTheMove(outlook: Outlook, hero: Survivor, plan: Plan, worth: number): Plan[] {
  const { battle } = outlook;
  if (barred(battle, hero, 'reload') ?? barred(battle, hero, 'combine')) return [];
  const ap = plan.ap - costOf(battle, hero, 'reload');
  const cells = outlook
    .exits(hero.at)
    .filter((cell) => !outlook.isAfloat(cell) && !stopRefusal(battle, cell));
  return cells.map((cell) => {
    const step = stepped(outlook, hero, plan, cell);
    const answer = { action: 'combine', square: squareIn(battle, cell) };
    return outlook.after(plan, { ...step, ap, gain: step.gain + worth }, () => ({
      answer,
      why: 'reloads on the move',
    }));
  });
}

function worthOfReloading({ content }: Exodus, gun: Gear, refill: string, loaded: number): number {
  const gained = roundsAfter(content, gun, refill) - gun.rounds;
  const wasted = (entryOf(content.search, refill).ammunition?.rounds ?? 0) - gained;
  return Math.min(gained, 8) * (0.25 + 4 / (loaded + 3)) - 0.6 * wasted;
}

/** The reload that does most for the active guns, if any does something. */
export function bestReload(
  battle: Exodus,
  hero: Survivor,
): { action: string; worth: number } | undefined {
  const loaded = loadedGuns(battle, hero).reduce((total, { rounds }) => total + rounds, 0);
  const reloads = activeOfKind(battle, hero, 'ballistic').flatMap((gun) =>
    refillsFor(battle.content, hero, gun.card).map((refill) => ({
      action: reloadId(gun, refill),
      worth: worthOfReloading(battle, gun, refill, loaded),
    })),
  );
  return reloads.filter(({ worth }) => worth > 0).sort((a, b) => b.worth - a.worth)[0];
}

/** Tasks, searches, crafting and reloads, which a plan can only begin with. */
export function chores(outlook: Outlook, hero: Survivor, plan: Plan): Plan[] {
  const { battle } = outlook;
  const { content, state } = battle;
  const plans: Plan[] = [];
  const offer = (deed: Deed, action: string, worth: number, why: string): void => {
    if (barred(battle, hero, deed)) return;
    const change = { ap: plan.ap - costOf(battle, hero, deed), gain: plan.gain + worth };
    plans.push(outlook.after(plan, change, () => ({ answer: { action }, why })));
  };
  for (const { id, item } of tasksFor(battle, hero)) {
    if ((item ?? hero.item) === hero.item)
      offer('task', `task:${id}`, OBJECTIVE, 'carries out the task');
  }
  if (!searchRefusal(battle, hero)) {
    const wanted = openObjectives(battle).some(
      (each) => each.kind === 'search' && standsIn(battle, hero, each),
    );
    offer(
      'search',
      'search',
      wanted ? OBJECTIVE : 4 + 80 / (supplyOf(content, hero) + 6),
      'searches the room',
    );
  }
  for (const card of recipesOf(content)) {
    if (craftRefusal(content, hero, state.survivors, card)) continue;
    offer(
      'craft',
      `craft:${card.id}`,
      worthOfCrafting(battle, hero, card),
      `crafts a ${card.name}`,
    );
  }
  const reload = bestReload(battle, hero);
  if (reload) {
    offer('reload', reload.action, reload.worth, 'reloads');
    plans.push(...reloadsOnTheMove(outlook, hero, plan, reload.worth));
  }
  return plans;
}

function blasted(
  outlook: Outlook,
  hero: Survivor,
  plan: Plan,
  area: Cell[],
  blow: Blow,
  odds: number,
): Partial<Plan> {
  const { battle, threats } = outlook;
  let { gain } = plan;
  const left = threats.map(({ unit, points }, index) => {
    const rest = plan.left[index] ?? 0;
    if (!area.includes(unit.at) || unit.submerged) return rest;
    const { kill, fall } = chancesOf(battle, hero, blow, unit);
    if (blow.flame && !unit.burnt && has(classOf(battle, unit), 'Regenerate'))
      gain += odds * kill * BURNING;
    return rest * (1 - (odds * (kill + 0.7 * fall)) / points);
  });
  return { left, gain, ap: plan.ap - 1 };
}

/** A bomb into a crowd, a shot at a fuel can among them, or a fuel can put at a siren's feet. */
export function blasts(outlook: Outlook, hero: Survivor, plan: Plan): Plan[] {
  const { battle, threats } = outlook;
  if (barred(battle, hero, 'throw')) return [];
  const plans: Plan[] = [];
  const offer = (from: Plan, change: Partial<Plan>, answer: Answer, why: string): void => {
    plans.push(outlook.after(from, change, () => ({ answer, why })));
  };
  for (const gear of activeOfKind(battle, hero, 'thrown')) {
    const { blow, range, area } = bombOf(battle, gear);
    for (const cell of new Set(
      threats.slice(0, 4).flatMap(({ unit }) => blastAt(battle, unit.at)),
    )) {
      if (lineRefusal(battle, hero.at, cell, range) || blastRefusal(battle, area(cell), hero))
        continue;
      const paid = { ...plan, gain: plan.gain - BOMB_PRICE };
      const answer = { action: 'throw', square: squareIn(battle, cell) };
      const first = { answer, why: `throws the ${blow.name}` };
      const thrown = outlook.after(
        paid,
        blasted(outlook, hero, paid, area(cell), blow, 1),
        () => first,
      );
      const share = hero.turn.switched ? 0 : Math.min(0.9, FOLLOW_UP * thrown.ap);
      const relief = share * Math.min(thrown.danger, plan.danger - thrown.danger);
      plans.push(outlook.valued({ ...thrown, gain: thrown.gain + relief }));
    }
  }
  const [gun] = loadedGuns(battle, hero);
  for (const token of battle.state.tokens) {
    const blow = explosionOf(battle, token);
    if (
      !gun ||
      !blow ||
      isNeeded(battle, token.item) ||
      !outlook.canAttack(hero, hero.at, token, gun)
    )
      continue;
    const area = blastAt(battle, token.at);
    if (blastRefusal(battle, area, hero)) continue;
    const paid = { ...plan, gain: plan.gain - 1 };
    const { kill } = chancesOf(battle, hero, shotOf(battle, hero, gun, false));
    offer(
      paid,
      blasted(outlook, hero, paid, area, blow, kill),
      { action: 'quick-can', target: token.id },
      'shoots the fuel can',
    );
  }
  const explosive =
    hero.item !== null &&
    entryOf(battle.content.items, hero.item).blast &&
    !isNeeded(battle, hero.item);
  for (const { at } of explosive && gun && plan.ap > 2
    ? sirensOf(battle).filter(({ burnt }) => !burnt)
    : []) {
    const answer = { action: 'throw-item', square: squareIn(battle, at) };
    offer(
      plan,
      { ap: plan.ap - 1, gain: plan.gain + BURNING / 2 },
      answer,
      'throws the fuel can at the siren',
    );
  }
  return plans;
}
