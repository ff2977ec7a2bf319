import type { Cell } from '../../../grid/grid.ts';
import { type Doorway, doorwaysAt } from '../doors.ts';
import { costOf } from '../heroes/costs.ts';
import { SPRINT_AP, sprintOf } from '../heroes/reach.ts';
import { clearOfInfected, handleOf, helmRefusal, manoeuvresFrom, turnId } from '../heroes/rib.ts';
import { holdsKey } from '../heroes/rooms.ts';
import { stopRefusal } from '../heroes/steps.ts';
import { hasPerk } from '../perks.ts';
import type { Survivor } from '../state.ts';
import { siteOf, squareIn, terrainOf } from '../terrain.ts';
import { SQUARES_AN_AP } from './errands.ts';
import { byPromise, type Outlook, type Plan } from './outlook.ts';
import { styleOf } from './style.ts';

const CRATE = 12;
/** Keeps a hero from shuffling about for nothing. */
const EFFORT = 0.05;
/** What an unopened room is expected to cost, by the action points left to deal with it. */
const ROOM_RISK = [5, 3, 1, 0];
const SPRINTS_KEPT = 6;
/** Ending a turn prone leaves the next one to pay for standing up. */
const STILL_DOWN = 10;

/** Where a step leads, and what it gains and risks. */
export function stepped(
  outlook: Outlook,
  hero: Survivor,
  plan: Plan,
  cell: Cell,
): Pick<Plan, 'cell' | 'gain' | 'looted'> {
  const loots =
    !hero.npc && outlook.battle.state.crates.includes(cell) && !plan.looted.includes(cell);
  const risk = outlook.riskOf(plan.cell, cell, plan.left);
  const feared = risk > 0 && !hasPerk(outlook.battle, hero, 'Slip Past') ? risk : 0;
  const gain = plan.gain + (loots ? CRATE : 0) - feared - EFFORT;
  return { cell, gain, looted: loots ? [...plan.looted, cell] : plan.looted };
}

export function walks(outlook: Outlook, hero: Survivor, plan: Plan): Plan[] {
  const { battle, errand } = outlook;
  const finish = (trail: Plan, ap: number): Plan =>
    outlook.after(trail, { ap: plan.ap - ap }, () => ({
      answer: { action: 'move', square: squareIn(battle, trail.cell) },
      why:
        outlook.toGo(trail) < outlook.toGo(plan)
          ? `makes for ${errand.why}`
          : 'finds a better place',
    }));
  const seen = new Set([plan.cell]);
  const [steps, sprints]: [Plan[], Plan[]] = [[], []];
  const longest = plan.ap >= SPRINT_AP ? sprintOf(battle, hero) : 1;
  let ring = [plan];
  for (let squares = 1; squares <= longest; squares++) {
    const next = new Map<Cell, Plan>();
    for (const from of ring) {
      if (from !== plan && outlook.isAfloat(from.cell)) continue;
      for (const cell of outlook.exits(from.cell)) {
        if (seen.has(cell)) continue;
        const step = stepped(outlook, hero, from, cell);
        if (step.gain > (next.get(cell)?.gain ?? Number.NEGATIVE_INFINITY))
          next.set(cell, { ...from, ...step });
      }
    }
    ring = [...next.values()];
    for (const trail of ring) {
      seen.add(trail.cell);
      if (stopRefusal(battle, trail.cell)) continue;
      if (squares === 1) steps.push(finish(trail, 1));
      else sprints.push(finish(trail, SPRINT_AP));
    }
  }
  return [...steps, ...sprints.sort(byPromise).slice(0, SPRINTS_KEPT)];
}

export function drives(outlook: Outlook, hero: Survivor, plan: Plan): Plan[] {
  const { battle, errand } = outlook;
  const { rib } = battle.state;
  if (!rib || !errand.voyage || !outlook.isAfloat(plan.cell) || hero.npc) return [];
  // A hero who is yet to board is judged as if it had.
  if (rib.crew.includes(hero.id) ? helmRefusal(battle, hero, rib) : rib.driver !== null) return [];
  const crew = Math.max(1, rib.crew.length);
  return manoeuvresFrom(battle, { at: plan.cell, heading: plan.heading }, clearOfInfected(battle))
    .filter(({ ap }) => ap <= plan.ap)
    .map((move) => {
      const berth = { cell: move.at, heading: move.heading };
      const carried = (crew - 1) * Math.min(6, outlook.toGo(plan) - outlook.toGo(berth));
      const steer = { action: 'drive', square: squareIn(battle, handleOf(battle, move)) };
      return outlook.after(
        plan,
        { ...berth, ap: plan.ap - move.ap, gain: plan.gain + carried / 2 - EFFORT },
        () => ({
          answer: move.swing ? { action: turnId(move) } : steer,
          why: `steers for ${errand.why}`,
        }),
      );
    });
}

/** The infected cannot open a locked door, so a knock on one shows what is inside at no risk. */
function knocks(outlook: Outlook, hero: Survivor, plan: Plan, doorway: Doorway): Plan[] {
  const { battle, errand } = outlook;
  const { door, beyond, state } = doorway;
  if (hero.npc || state !== 'locked' || terrainOf(battle).isActive(beyond)) return [];
  const { regionAt } = siteOf(battle);
  const endangers = battle.state.survivors.some(({ at }) => regionAt[at] === regionAt[beyond]);
  if (endangers || errand.toGo(beyond) >= errand.toGo(plan.cell)) return [];
  const first = { answer: { action: `knock:${door.id}` }, why: 'knocks, to learn what is inside' };
  return [
    outlook.after(plan, { ap: 0, gain: plan.gain + styleOf(outlook.battle).pace }, () => first),
  ];
}

export function knockPlans(outlook: Outlook, hero: Survivor, plan: Plan): Plan[] {
  return doorwaysAt(outlook.battle, plan.cell).flatMap((doorway) =>
    knocks(outlook, hero, plan, doorway),
  );
}

/** What lies behind a door is unknown, so a plan stops there and counts its spare points. */
export function doorPlans(outlook: Outlook, hero: Survivor, plan: Plan): Plan[] {
  const { battle, errand, threats } = outlook;
  return doorwaysAt(battle, plan.cell).flatMap(({ door, beyond, state }) => {
    const saved = errand.toGo(plan.cell) - errand.toGo(beyond);
    const spare = plan.ap - 1;
    if (state === 'open') {
      const outside = threats.filter(
        ({ field }) => (field[beyond] ?? 0) < (field[plan.cell] ?? 0),
      ).length;
      const friends = battle.state.survivors.some(
        (each) => each.id !== hero.id && errand.toGo(each.at) > errand.toGo(plan.cell),
      );
      if (saved >= 0 || friends || outside < 2 || errand.toGo(plan.cell) < 6) return [];
      const first = { answer: { action: `close:${door.id}` }, why: 'shuts the door on them' };
      return [
        outlook.after(plan, { ap: 0, gain: plan.gain + Math.min(2, 0.5 * outside) }, () => first),
      ];
    }
    if (saved <= 0 || (state === 'locked' && !holdsKey(battle, hero, door.lock))) return [];
    const unknown = !terrainOf(battle).isActive(beyond);
    if (unknown && hero.npc) return [];
    const risk = unknown ? (ROOM_RISK[spare] ?? 0) : 0;
    const onward = Math.min(errand.toGo(beyond) + 1, SQUARES_AN_AP * spare);
    const first = { answer: { action: `open:${door.id}` }, why: `opens the way to ${errand.why}` };
    const slipped = plan.danger * Math.min(0.6, 0.2 * spare);
    return [
      outlook.after(
        plan,
        {
          ap: 0,
          gain: plan.gain + styleOf(outlook.battle).pace * (saved - 0.5 + onward) + slipped - risk,
        },
        () => first,
      ),
    ];
  });
}

/** Two squares for the last action point: worth being prone for only to get there at once. */
export function dives(outlook: Outlook, hero: Survivor, plan: Plan): Plan[] {
  if (plan.ap !== 1 || hero.npc || outlook.isAfloat(plan.cell)) return [];
  return outlook.exits(plan.cell).flatMap((over) => {
    const cell = 2 * over - plan.cell;
    if (
      !outlook.exits(over).includes(cell) ||
      outlook.isAfloat(cell) ||
      outlook.toGo({ ...plan, cell }) > 0
    )
      return [];
    const landed = stepped(outlook, hero, { ...plan, ...stepped(outlook, hero, plan, over) }, cell);
    const answer = { action: 'dive', square: squareIn(outlook.battle, cell) };
    const why = `dives for ${outlook.errand.why}`;
    return [
      outlook.after(
        plan,
        { ...landed, gain: landed.gain - STILL_DOWN, ap: 0, prone: true },
        () => ({
          answer,
          why,
        }),
      ),
    ];
  });
}

export function standUp(outlook: Outlook, hero: Survivor, plan: Plan): Plan[] {
  const ap = plan.ap - costOf(outlook.battle, hero, 'stand');
  const first = { answer: { action: 'stand' }, why: 'gets back up' };
  return ap < 0 ? [] : [outlook.after(plan, { ap, prone: false }, () => first)];
}

/** Worth staying down for only when one square wins the mission or gets out of real danger. */
export function crawls(outlook: Outlook, hero: Survivor, plan: Plan): Plan[] {
  const { battle, errand } = outlook;
  const ap = plan.ap - costOf(battle, hero, 'crawl');
  if (ap < 0 || hero.npc || outlook.isAfloat(plan.cell)) return [];
  return outlook
    .exits(plan.cell)
    .filter((cell) => !outlook.isAfloat(cell) && !stopRefusal(battle, cell))
    .map((cell) => {
      const step = stepped(outlook, hero, plan, cell);
      return outlook.after(plan, { ...step, ap, gain: step.gain - STILL_DOWN }, () => ({
        answer: { action: 'crawl', square: squareIn(battle, cell) },
        why: `crawls for ${errand.why}`,
      }));
    });
}
