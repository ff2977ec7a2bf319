import type { Modifier } from '../../../../shared/events.ts';
import { bearing, type Point } from '../../../../shared/geometry.ts';
import { inches } from '../../../../shared/words.ts';
import { type Mover, unsupported } from '../../../table/floors.ts';
import { spansInside } from '../../../table/footprint.ts';
import { shorten } from '../../../table/paths.ts';
import { TOLERANCE } from '../../../table/plane.ts';
import {
  findRoute,
  type Journey,
  type Leg,
  type Obstacle,
  type Route,
} from '../../../table/routes.ts';
import { levelOf, meetsLevel, settle } from '../../../table/table.ts';
import type { Fight, Fighter, Target } from '../state.ts';
import { modifiersOf } from './checks.ts';
import {
  bodiesBeside,
  cylinderOf,
  KEEP_AWAY,
  near,
  noRoom,
  openDoors,
  rangeBetween,
  tableIn,
} from './field.ts';
import { enemiesOf, has, is, isDown, targetsOf } from './fighters.ts';

const HIGHEST_OBSTACLE = 2;
const WIDEST_LEAP = 4;
const SAFE_DROP = 2;

export interface Gait {
  radius: number;
  /** It takes the ways that need an Initiative test: drops, wide gaps and dangerous ground. */
  daring?: boolean;
  /** It keeps to its floor. */
  crawls?: boolean;
  clambers?: boolean;
  grapnel?: boolean;
  sureFooted?: boolean;
  catfall?: boolean;
}

export function moverOf(gait: Gait): Mover {
  const { radius, daring, crawls, clambers, grapnel, sureFooted, catfall } = gait;
  const upright = (cost: number): number => (crawls ? Infinity : cost);
  const leap = daring || sureFooted ? WIDEST_LEAP : 2 * radius;
  return {
    id: `razing ${[daring, crawls, clambers, grapnel, sureFooted, catfall].map((flag) => Number(flag === true)).join('')}`,
    radius,
    obstacle: ({ base, top }) => upright(top - base <= HIGHEST_OBSTACLE ? top - base : Infinity),
    rate({ kind }) {
      if (kind === 'dangerous') return daring ? 2 : Infinity;
      return sureFooted ? 1 : 2;
    },
    ladder: upright,
    climb: (height, { kind }) =>
      upright(kind === 'block' || grapnel ? height * (clambers ? 1 : 2) : Infinity),
    drop: () => upright(daring || catfall ? 0 : Infinity),
    jump: (gap) => upright(gap <= leap + TOLERANCE ? 0 : Infinity),
  };
}

export interface MoveOptions {
  daring?: boolean;
  /** Enemies that the fighter may come within an inch of. */
  closing?: readonly Target[];
}

function keepsAwayFrom(fighter: Fighter, body: Target, closing: readonly Target[]): boolean {
  if (body.kind !== 'fighter' || body.side === fighter.side || closing.includes(body)) return false;
  return !isDown(body) && !is(body, 'Captive');
}

export function journeyOf(
  battle: Fight,
  fighter: Fighter,
  limit: number,
  options: MoveOptions = {},
): Journey {
  const { daring, closing = [] } = options;
  const mover = moverOf({
    radius: fighter.radius,
    daring,
    crawls: fighter.posture !== 'standing',
    clambers: has(battle, fighter, 'Clamber'),
    grapnel: has(battle, fighter, 'Grapnel'),
    sureFooted: has(battle, fighter, 'Sure-footed'),
    catfall: has(battle, fighter, 'Catfall'),
  });
  const obstacles: Obstacle[] = [];
  for (const body of bodiesBeside(battle, fighter.id)) {
    if (rangeBetween(fighter, body) > limit + KEEP_AWAY) continue;
    // Nothing is measured through a wall, so an enemy behind one keeps nobody away.
    const walledOff =
      rangeBetween(fighter, body) < KEEP_AWAY && !near(battle, fighter, body, KEEP_AWAY);
    const margin = keepsAwayFrom(fighter, body, closing) && !walledOff ? KEEP_AWAY : 0;
    obstacles.push({ ...cylinderOf(body), margin });
  }
  return {
    table: tableIn(battle),
    mover,
    from: fighter.at,
    limit,
    obstacles,
    open: openDoors(battle),
  };
}

/** Why a move cannot end here. */
export function cannotStop(
  battle: Fight,
  fighter: Fighter,
  at: Point,
  closing: readonly Target[] = [],
): string | undefined {
  const there = { at, radius: fighter.radius };
  const close = enemiesOf(battle, fighter).find(
    (enemy) =>
      keepsAwayFrom(fighter, enemy, closing) &&
      near(battle, there, enemy, KEEP_AWAY - 3 * TOLERANCE),
  );
  return noRoom(battle, fighter, at) ?? (close && `Keep 1" from ${close.name}, or Charge.`);
}

const LOOK_FURTHER = 8;

/** A safe route if there is one within the limit, else one that takes risks. */
export function planMove(
  battle: Fight,
  fighter: Fighter,
  to: Point,
  limit: number,
  via: Point[] = [],
): Route | string {
  const table = tableIn(battle);
  const at = settle(table, to);
  const refusal = cannotStop(battle, fighter, at);
  if (refusal) return refusal;
  const stops = via.map((point) => settle(table, point));
  const safe = findRoute(journeyOf(battle, fighter, limit), at, stops);
  const route =
    safe ??
    findRoute(journeyOf(battle, fighter, limit + LOOK_FURTHER, { daring: true }), at, stops);
  if (!route) return `That is out of reach: ${fighter.name} can go ${inches(limit)}.`;
  if (route.cost > limit + TOLERANCE) return `Too far: ${inches(route.cost)} of ${inches(limit)}.`;
  return route.legs.length > 0 ? route : `${fighter.name} is already there.`;
}

const BACK_OFF = 0.25;

/** As much of a route as `budget` pays for, cut back to where the fighter may stop. */
export function asFarAs(battle: Fight, fighter: Fighter, route: Route, budget: number): Route {
  for (let length = budget; length > 0; length -= BACK_OFF) {
    const part = shorten(tableIn(battle), route, length);
    const end = part.legs.at(-1)?.to;
    if (end && !cannotStop(battle, fighter, end)) return part;
  }
  return { legs: [], cost: 0 };
}

export interface Hazard {
  kind: 'drop' | 'leap' | 'ground';
  why: string;
  modifiers: Modifier[];
}

/** The Initiative test that this part of a route calls for, if any. */
export function hazardOn(
  battle: Fight,
  fighter: Fighter,
  { kind, from, to }: Leg,
): Hazard | undefined {
  const table = tableIn(battle);
  if (kind === 'drop' && !has(battle, fighter, 'Catfall')) {
    const penalty = Math.max(0, Math.ceil((from.z - to.z - SAFE_DROP) / 2));
    return { kind: 'drop', why: 'to jump down', modifiers: modifiersOf(['Height', -penalty]) };
  }
  if (kind === 'jump' && !has(battle, fighter, 'Sure-footed')) {
    const gap = unsupported(
      table.decks.filter(({ top }) => top === from.z),
      from,
      to,
    );
    return gap > 2 * fighter.radius + TOLERANCE
      ? { kind: 'leap', why: 'to leap the gap', modifiers: [] }
      : undefined;
  }
  if (kind !== 'walk') return undefined;
  const peril = table.prisms.find(
    (prism) =>
      prism.kind === 'dangerous' &&
      meetsLevel(prism, levelOf(table, from)) &&
      spansInside(prism.shape, from, to).some(({ start }) => start > 0 || from === fighter.at),
  );
  return peril && { kind: 'ground', why: `to cross ${peril.name}`, modifiers: [] };
}

/** The way to face after a move, when the player does not say: at the nearest enemy. */
export function usualFacing(battle: Fight, fighter: Fighter, at: Point): number {
  const there = { at, radius: fighter.radius };
  const [nearest] = targetsOf(battle, fighter)
    .filter((each) => (each.kind === 'fighter' ? !isDown(each) : each.kind === 'hvt'))
    .sort((a, b) => rangeBetween(there, a) - rangeBetween(there, b));
  return nearest ? bearing(at, nearest.at) : bearing(fighter.at, at);
}
