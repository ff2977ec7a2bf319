import type { Point, Vec } from '../../../shared/geometry.ts';
import { footprintOf, overlaps, type Placed } from '../../table/bases.ts';
import { type Footprint, gap } from '../../table/footprint.ts';
import { distance, radians, TOLERANCE } from '../../table/plane.ts';
import { levelOf, misfit } from '../../table/table.ts';
import { doorwaysOf, fieldOf } from './battlefield.ts';
import { type Profile, profileOf } from './profile.ts';
import { areEnemies, type Model, type Vanguard } from './state.ts';

/** A model where it stands, or where it might: previews and tactics measure from both. */
export interface Body extends Placed {
  model: Model;
  profile: Profile;
  shape: Footprint;
  width: number;
  depth: number;
  /** From its middle to a corner. */
  radius: number;
  /** 0 on the ground, hills included. */
  level: number;
}

export function bodyAt(battle: Vanguard, model: Model, at: Point, facing: number): Body {
  const profile = profileOf(battle, model);
  const { base } = profile;
  const [width, depth] =
    base.shape === 'circle' ? [base.diameter, base.diameter] : [base.width, base.depth];
  const shape = footprintOf({ at, facing, base });
  const radius = Math.sqrt(width * width + depth * depth) / 2;
  const level = levelOf(fieldOf(battle), at);
  return { model, profile, at, facing, base, shape, width, depth, radius, level };
}

const measured = new WeakMap<Model, { body: Body; effects: Model['effects'] }>();

/** The same object for as long as the model has not moved or changed. */
export function bodyOf(battle: Vanguard, model: Model): Body {
  const known = measured.get(model);
  if (
    known?.body.at === model.at &&
    known.body.facing === model.facing &&
    known.effects === model.effects
  ) {
    return known.body;
  }
  const body = bodyAt(battle, model, model.at, model.facing);
  measured.set(model, { body, effects: model.effects });
  return body;
}

export function bodiesOf(battle: Vanguard): Body[] {
  const bodies: Body[] = [];
  for (const model of battle.state.models) {
    if (model.where === 'table') bodies.push(bodyOf(battle, model));
  }
  return bodies;
}

export function othersOf(battle: Vanguard, { model }: Body): Body[] {
  return bodiesOf(battle).filter((other) => other.model !== model);
}

export function enemiesOf(battle: Vanguard, { model }: Body): Body[] {
  return bodiesOf(battle).filter((other) => areEnemies(model, other.model));
}

/** The other fighters of its side. */
export function friendsOf(battle: Vanguard, body: Body): Body[] {
  return othersOf(battle, body).filter(
    ({ model }) => model.side === body.model.side && !model.inert,
  );
}

export function woundsLeft({ model, profile }: Body): number {
  return profile.wounds - model.damage;
}

/** Its enemies, and their wagons that are still whole. */
export function targetsOf(battle: Vanguard, { model }: Body): Body[] {
  return bodiesOf(battle).filter(
    (other) => other.model.side !== model.side && woundsLeft(other) > 0,
  );
}

/** Between the closest points of two bases. */
export function rangeBetween(one: Body, other: Body): number {
  const flat = gap(one.shape, other.shape);
  return one.level === other.level ? flat : Math.hypot(flat, one.at.z - other.at.z);
}

export function isWithin(one: Body, other: Body, range: number): boolean {
  if (distance(one.at, other.at) > range + one.radius + other.radius + TOLERANCE) return false;
  return rangeBetween(one, other) <= range + TOLERANCE;
}

/** How far a point lies ahead of the middle of a base. */
export function aheadOf(body: Body, point: Vec): number {
  const angle = radians(body.facing);
  return (point.x - body.at.x) * Math.cos(angle) + (point.y - body.at.y) * Math.sin(angle);
}

/** Whether `other` is wholly behind the back edge of `body`, extended. A wagon has no rear arc. */
export function isInRearArc(other: Body, body: Body): boolean {
  if (body.model.inert) return false;
  const backEdge = -body.depth / 2 + 10 * TOLERANCE;
  return other.shape.outline.every((corner) => aheadOf(body, corner) <= backEdge);
}

/** Its Height for sight, with what it stands on. */
export function heightOf({ at, model, profile }: Body): number {
  return at.z + (model.down ? Math.floor(profile.height / 2) : profile.height);
}

export function basesOverlap(one: Body, other: Body): boolean {
  if (one.level !== other.level) return false;
  return distance(one.at, other.at) < one.radius + other.radius && overlaps(one, other.shape);
}

/** Why a base cannot stand here. */
export function noRoom(
  battle: Vanguard,
  body: Body,
  others = othersOf(battle, body),
): string | undefined {
  const inWay = others.find((other) => basesOverlap(body, other));
  if (inWay) return `No room: ${inWay.model.name} is in the way.`;
  const table = fieldOf(battle);
  const reason = misfit(table, body, doorwaysOf(table))?.reason;
  return reason && `${reason}.`;
}

export function place({ model, at, facing }: Body): void {
  model.at = { x: at.x, y: at.y, z: at.z };
  model.facing = ((facing % 360) + 360) % 360;
}

export function nearestTo<T extends { at: Vec }>(at: Vec, things: readonly T[]): T | undefined {
  let nearest: T | undefined;
  for (const thing of things) {
    if (!nearest || distance(at, thing.at) < distance(at, nearest.at)) nearest = thing;
  }
  return nearest;
}
