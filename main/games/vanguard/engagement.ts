import { bearing } from '../../../shared/geometry.ts';
import { footprintOf } from '../../table/bases.ts';
import { type Edge, entry, gap, nearSegment } from '../../table/footprint.ts';
import { distance, turnBetween } from '../../table/plane.ts';
import { meetsLevel, type Prism } from '../../table/table.ts';
import { fieldOf } from './battlefield.ts';
import {
  type Body,
  bodyAt,
  enemiesOf,
  isInRearArc,
  isWithin,
  noRoom,
  place,
  targetsOf,
} from './bodies.ts';
import type { Vanguard } from './state.ts';

/** Bases this close are touching. */
export const CONTACT = 0.002;
/** The furthest apart that two models can fight across an obstacle. */
const ACROSS_OBSTACLE = 2;

/**
 * Shrink both bases a little: bases that met along an edge part by at most 1 + √2 times as much,
 * and bases that met at their corners by 2√2 times.
 */
const SHRINK = 0.02;
const CORNERS_PART_BY = 2.65 * SHRINK;

/** Corner to corner does not count. */
export function inBaseContact(one: Body, other: Body): boolean {
  if (one.level !== other.level || !isWithin(one, other, CONTACT)) return false;
  return gap(footprintOf(one, SHRINK), footprintOf(other, SHRINK)) < CORNERS_PART_BY;
}

export function obstaclesNear(battle: Vanguard, body: Body, range = CONTACT): Prism[] {
  return fieldOf(battle).prisms.filter(
    (prism) =>
      prism.kind === 'obstacle' &&
      nearSegment(prism.shape, body.at, body.at, body.radius + range) &&
      meetsLevel(prism, body.level) &&
      gap(prism.shape, body.shape) <= range,
  );
}

export function longEdgesOf({ shape }: Prism): Edge[] {
  const longest = Math.max(...shape.edges.map(({ a, b }) => distance(a, b)));
  return shape.edges.filter(({ a, b }) => distance(a, b) > longest / 2);
}

/** Whether the shadows that two bases cast on an edge overlap. */
function areOpposite(one: Body, other: Body, { a, b }: Edge): boolean {
  const shadowOf = ({ shape }: Body): number[] =>
    shape.outline.map(
      ({ x, y }) => ((x - a.x) * (b.x - a.x) + (y - a.y) * (b.y - a.y)) / distance(a, b),
    );
  const [first, second] = [shadowOf(one), shadowOf(other)];
  const start = Math.max(Math.min(...first), Math.min(...second));
  return Math.min(Math.max(...first), Math.max(...second)) > start + CONTACT;
}

/** Both touch one obstacle, and stand opposite each other across it. */
export function acrossObstacle(battle: Vanguard, one: Body, other: Body): boolean {
  if (one.level !== other.level || !isWithin(one, other, ACROSS_OBSTACLE)) return false;
  return obstaclesNear(battle, one).some(
    (obstacle) =>
      gap(obstacle.shape, other.shape) <= CONTACT &&
      entry(obstacle.shape, one.at, other.at) < Infinity &&
      longEdgesOf(obstacle).some((edge) => areOpposite(one, other, edge)),
  );
}

export function canTradeBlows(battle: Vanguard, one: Body, other: Body): boolean {
  return inBaseContact(one, other) || acrossObstacle(battle, one, other);
}

/** What it could strike, standing or not. */
export function opponentsOf(battle: Vanguard, body: Body): Body[] {
  return targetsOf(battle, body).filter((other) => canTradeBlows(battle, body, other));
}

/** The enemies that it is Engaged by. One that is Knocked-down Engages nobody. */
export function engagersOf(battle: Vanguard, body: Body): Body[] {
  return enemiesOf(battle, body).filter(
    (enemy) => !enemy.model.down && canTradeBlows(battle, body, enemy),
  );
}

export function isEngaged(battle: Vanguard, body: Body): boolean {
  return engagersOf(battle, body).length > 0;
}

/** Engaged with no obstacle between, so that it must Break Away to leave. */
export function isPinned(battle: Vanguard, body: Body): boolean {
  return engagersOf(battle, body).some((enemy) => inBaseContact(body, enemy));
}

/**
 * The model turned on its centre so that `target` is in its front arc, with as few enemies as
 * possible behind it. It must still fit and keep every contact, which leaves only quarter turns.
 */
export function turnedToFight(battle: Vanguard, body: Body, target: Body): Body | undefined {
  const opponents = opponentsOf(battle, body);
  const towards = bearing(body.at, target.at);
  const awkwardness = (turned: Body): number =>
    opponents.filter((each) => isInRearArc(each, turned)).length * 360 +
    Math.abs(turnBetween(turned.facing, towards));
  return [0, 90, 180, 270]
    .map((turn) => (turn === 0 ? body : bodyAt(battle, body.model, body.at, body.facing + turn)))
    .filter((turned) => !isInRearArc(target, turned))
    .sort((one, other) => awkwardness(one) - awkwardness(other))
    .find(
      (turned) =>
        turned === body ||
        (!noRoom(battle, turned) && opponents.every((each) => canTradeBlows(battle, turned, each))),
    );
}

export function turnOnTheSpot(battle: Vanguard, turned: Body, text = ''): void {
  const { model, at } = turned;
  if (turned.facing === model.facing) return;
  place(turned);
  battle.log({ kind: 'move', text, piece: model.id, path: [at, at], facing: model.facing });
}
