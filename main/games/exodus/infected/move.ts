import type { Rule } from '../../../engine/rule.ts';
import { distanceAt, type Field, pathTo } from '../../../grid/distance.ts';
import type { Cell } from '../../../grid/grid.ts';
import { ORDERS, pickCell, seatForInfected, unluckiest } from '../choices.ts';
import { type Doorway, doorwaysAt, setDoor } from '../doors.ts';
import { alertFire, isWatched } from '../heroes/alert.ts';
import { has } from '../keywords.ts';
import {
  angleTo,
  canTouch,
  crowFlies,
  DEGREES,
  leastBy,
  straighten,
  survivorsInPlay,
} from '../position.ts';
import { classOf, type Exodus, type Infected, isAboard, type Survivor } from '../state.ts';
import { fieldOf, pointOf, siteOf } from '../terrain.ts';
import { bite, grab } from './grapple.ts';
import { isAlive } from './roster.ts';
import { nextCell, obstaclesFor, rangeOfMove, speedOf, takesToWater } from './route.ts';
import {
  quarryOf,
  reasonToCharge,
  shoreToWaitAt,
  stairsToTake,
  swims,
  trailTo,
  waysOf,
} from './senses.ts';

/** A larger horde moves faster on the table, and all at once, so that its turn takes no longer. */
const UNHURRIED_HORDE = 12;

/** One unit's move, as far as it has got. */
export interface Advance {
  unit: Infected;
  spent: number;
  target?: Survivor;
  charging: boolean;
  /** What it is doing and why, for the log. */
  doing: string;
  trail?: Field;
  /** The squares that it means to enter, and those entered since the log last heard. */
  ahead: Cell[];
  behind: Cell[];
  /** The last sentence logged, which is not repeated. */
  told?: string;
}

export function startAdvance(unit: Infected, spent = 0): Advance {
  return { unit, spent, charging: false, doing: '', ahead: [], behind: [unit.at] };
}

export function logAdvance(battle: Exodus, advance: Advance): void {
  const { unit, behind, doing } = advance;
  if (behind.length < 2) return;
  const text = doing === advance.told ? '' : `${unit.name} ${doing}.`;
  const path = behind.map((cell) => pointOf(battle, cell));
  const haste = Math.max(1, battle.state.infected.length / UNHURRIED_HORDE);
  const together = haste > 1 && advance.told === undefined;
  const facing = unit.facing * DEGREES;
  battle.log({ kind: 'move', text, piece: unit.id, path, facing, haste, together });
  advance.behind = [unit.at];
  advance.told = doing;
}

function setCourse(advance: Advance, trail: Field, doing: string): void {
  if (trail !== advance.trail) advance.ahead = [];
  advance.trail = trail;
  advance.doing = doing;
}

/** Looks and sniffs again. Once it has charged, it charges for the rest of its move. */
function* takeBearings(battle: Exodus, advance: Advance): Rule {
  const { unit } = advance;
  const { heroes, charging } = quarryOf(battle, unit);
  if (advance.charging && !charging) return;
  const ways = waysOf(battle, unit);
  if (heroes.length === 0) {
    const shore = shoreToWaitAt(battle, unit);
    const doing = 'can reach nobody, and makes for the water’s edge';
    if (shore.length > 0) setCourse(advance, fieldOf(ways, shore), doing);
    return;
  }
  const stairs = charging ? [] : stairsToTake(battle, unit);
  if (stairs.length > 0) {
    const doing = 'has nobody on its floor, and walks to the stairs';
    return setCourse(advance, fieldOf(ways, stairs), doing);
  }
  const kept = heroes.find((hero) => hero === advance.target);
  const target = kept ?? (yield* unluckiest(battle, heroes, unit.name));
  if (!target || (kept && charging === advance.charging)) return;
  const walked = advance.doing !== '' && !advance.charging ? 'walks on, then ' : '';
  const doing = charging
    ? `${walked}${reasonToCharge(battle, unit, target)} and charges`
    : `senses nobody, and walks towards ${target.name}`;
  setCourse(advance, trailTo(battle, unit, target), doing);
  Object.assign(advance, { target, charging, ahead: [] });
}

/** It stops as close as it can. Between equally close squares, the players choose. */
function* chooseRoute(battle: Exodus, advance: Advance, left: number, passing: boolean): Rule {
  const { unit, trail, target } = advance;
  if (!trail) return;
  const { costs, stops } = rangeOfMove(battle, unit, left, passing);
  const end = yield* pickCell(battle, {
    seat: seatForInfected(battle),
    topic: 'route',
    order: ORDERS.routes,
    piece: unit.id,
    text: `${unit.name} ${advance.doing}. Choose between its equally close squares.`,
    label: 'Move here',
    cells: leastBy(stops, (cell) => distanceAt(trail, cell)),
    score: (cell) => -distanceAt(costs, cell) - crowFlies(battle, cell, target?.at ?? cell) / 100,
  });
  advance.ahead = end === undefined ? [] : pathTo(waysOf(battle, unit), costs, end).slice(1);
}

function shutDoor(battle: Exodus, from: Cell, to: Cell | undefined): Doorway | undefined {
  return doorwaysAt(battle, from).find(({ beyond, state }) => beyond === to && state === 'closed');
}

function openDoor(battle: Exodus, advance: Advance, { door }: Doorway): void {
  const { id, name } = advance.unit;
  logAdvance(battle, advance);
  setDoor(battle, door, 'open');
  advance.spent++;
  battle.log({ kind: 'note', text: `${name} pushes a door open.`, piece: id });
}

/**
 * Moves to the next square that it can stand on, and takes the alert fire that it has earned on
 * the way. Returns whether it can go on.
 */
export function* hop(battle: Exodus, advance: Advance): Rule<boolean> {
  const { unit, ahead } = advance;
  const taken = obstaclesFor(battle, unit);
  const entered: Cell[] = [];
  for (
    let next = ahead.shift();
    next !== undefined;
    next = taken[next] ? ahead.shift() : undefined
  ) {
    const doorway = shutDoor(battle, unit.at, next);
    if (doorway) openDoor(battle, advance, doorway);
    unit.facing = straighten(angleTo(battle, unit.at, next));
    unit.at = next;
    advance.spent++;
    advance.behind.push(next);
    entered.push(next);
  }
  if (!(yield* runGauntlet(battle, advance, entered))) return false;
  if (!swims(battle, unit) || !siteOf(battle).transitions.includes(unit.at)) return true;
  surface(battle, unit);
  return false;
}

function* runGauntlet(battle: Exodus, advance: Advance, entered: Cell[]): Rule<boolean> {
  const { unit } = advance;
  for (const cell of entered) {
    if (!isWatched(battle, unit, cell)) continue;
    logAdvance(battle, advance);
    const speed = speedOf(battle, unit, true, siteOf(battle).water[unit.at] === 1);
    yield* alertFire(battle, unit, cell, speed - advance.spent);
    if (unit.prone || !isAlive(battle, unit)) return false;
  }
  return true;
}

function surface(battle: Exodus, unit: Infected): void {
  if (!unit.submerged) return;
  unit.submerged = false;
  battle.log({ kind: 'note', text: `${unit.name} surfaces.`, piece: unit.id });
}

/** Regenerating and diving, which happen as its move begins. */
export function react(battle: Exodus, unit: Infected): void {
  const kind = classOf(battle, unit);
  const at = pointOf(battle, unit.at);
  if (has(kind, 'Regenerate') && unit.wounds > 0 && !unit.burnt) {
    unit.wounds--;
    battle.used('Regenerate');
    const text = `${unit.name} regenerates a kill point.`;
    battle.log({ kind: 'effect', style: 'heal', at, text, piece: unit.id, label: '+1' });
  }
  if (unit.submerged) surface(battle, unit);
  else if (has(kind, 'Dive') && unit.wounds > 0 && siteOf(battle).water[unit.at]) {
    unit.submerged = true;
    battle.used('Reaver dive');
    battle.log({ kind: 'note', text: `${unit.name} dives out of reach.`, piece: unit.id });
  }
}

function withinGrasp(battle: Exodus, unit: Infected): Survivor[] {
  return survivorsInPlay(battle).filter((hero) => canTouch(battle, unit.at, hero));
}

/** A grab costs no movement. A prone hero gets no test, except against being pulled overboard. */
export function* grabIfAble(battle: Exodus, { unit, target }: Advance): Rule {
  if (unit.prone || !isAlive(battle, unit)) return;
  const near = withinGrasp(battle, unit);
  const chosen = near.find((hero) => hero === target);
  const victim = chosen ?? (yield* unluckiest(battle, near, unit.name));
  if (!victim) return;
  surface(battle, unit);
  const overboard = isAboard(battle, victim) && swims(battle, unit);
  if (yield* grab(battle, unit, victim, !victim.prone || overboard)) {
    yield* bite(battle, unit, victim);
  }
}

/** A whole automatic move. A spawned unit has already spent a square stepping onto the board. */
export function* moveInfected(battle: Exodus, unit: Infected, spawned = false): Rule {
  const advance = startAdvance(unit, spawned ? 1 : 0);
  const sharing = (): boolean => obstaclesFor(battle, unit)[unit.at] === 1;
  let going = !spawned || sharing() || (yield* runGauntlet(battle, advance, [unit.at]));
  let wet: boolean | undefined;
  while (going) {
    yield* takeBearings(battle, advance);
    const { trail } = advance;
    if (!trail || (withinGrasp(battle, unit).length > 0 && !sharing())) break;
    wet ??= takesToWater(battle, unit, trail);
    const left = speedOf(battle, unit, advance.charging, wet) - advance.spent;
    if (left <= 0) break;
    if (advance.ahead.length === 0)
      yield* chooseRoute(battle, advance, left, advance.charging || wet);
    if (advance.ahead.length > 0) {
      going = yield* hop(battle, advance);
      continue;
    }
    const doorway = shutDoor(battle, unit.at, nextCell(battle, unit, trail));
    if (!doorway) break;
    openDoor(battle, advance, doorway);
  }
  const next = advance.trail && nextCell(battle, unit, advance.trail);
  if (next !== undefined) unit.facing = straighten(angleTo(battle, unit.at, next));
  logAdvance(battle, advance);
  yield* grabIfAble(battle, advance);
}
