import type { Point } from '../../../../shared/geometry.ts';
import type { Ray } from '../../../../shared/preview.ts';
import { circle } from '../../../table/footprint.ts';
import { distance, distanceToSegment, raised } from '../../../table/plane.ts';
import { firstHit, isBlocked, solidsAlong } from '../../../table/solid-sight.ts';
import type { Solid } from '../../../table/table.ts';
import { CLOUD_RADIUS } from '../content/kit.ts';
import type { Fight, Fighter, Target } from '../state.ts';
import { CONTACT, cylinderOf, heightOf, rangeBetween, solidsOf } from './field.ts';
import { has, is } from './fighters.ts';

/** A fighter's body is this share of its base's width. The rest is base, weapons and spikes. */
const BODY_SHARE = 0.6;
export const EYE_HEIGHT = 1.25;
const SMOKE_HEIGHT = 5;
/** Sight is drawn to twelve points: three across the body, at each of four heights. */
const COLUMNS = [0, -1, 1];
const ROWS = [7 / 8, 5 / 8, 3 / 8, 1 / 8];

export type Cover = 0 | 1 | 2;
export const COVER_NAMES = ['In the open', 'Partial cover', 'Full cover'] as const;

export interface Screen extends Solid {
  name: string;
}

export interface Sight {
  seen: boolean;
  /** The share of the body that is out of sight. */
  hidden: number;
  cover: Cover;
  eye: Point;
  points: Point[];
  screens: Screen[];
}

function bodyRadius(target: Target): number {
  return target.radius * (target.kind === 'fighter' ? BODY_SHARE : 1);
}

export function eyeOf({ at }: Fighter): Point {
  return raised(at, at.z + EYE_HEIGHT);
}

function bodyPoints(eye: Point, target: Target): Point[] {
  const { at } = target;
  const scale = bodyRadius(target) / (distance(eye, at) || 1);
  const acrossX = (eye.y - at.y) * scale;
  const acrossY = (at.x - eye.x) * scale;
  const height = heightOf(target);
  const points: Point[] = [];
  for (const row of ROWS) {
    for (const column of COLUMNS) {
      points.push({
        x: at.x + column * acrossX,
        y: at.y + column * acrossY,
        z: at.z + row * height,
      });
    }
  }
  return points;
}

function smokeFor(battle: Fight, viewer: Fighter): Screen[] {
  const smoke = battle.state.clouds.filter(({ source }) => !source);
  if (smoke.length === 0 || has(battle, viewer, 'Photo-goggles')) return [];
  return smoke.map(({ at }) => ({
    name: 'smoke',
    shape: circle(at, CLOUD_RADIUS),
    base: at.z,
    top: at.z + SMOKE_HEIGHT,
  }));
}

export function isInSmoke(battle: Fight, fighter: Fighter): boolean {
  const eye = eyeOf(fighter);
  return isBlocked(smokeFor(battle, fighter), eye, eye);
}

/** Terrain, smoke, the HVT and standing fighters, but not friends who touch the viewer. */
function screensBetween(
  battle: Fight,
  viewer: Fighter,
  to: Point,
  width: number,
  id?: string,
): Screen[] {
  const screens: Screen[] = solidsAlong(solidsOf(battle), viewer.at, to, width).filter(
    (prism) => prism.id !== id,
  );
  for (const body of [...battle.state.fighters, ...battle.state.structures]) {
    if (body.id === id || body.id === viewer.id || body.kind === 'door') continue;
    if (body.kind === 'fighter' && (body.place !== 'table' || body.posture !== 'standing'))
      continue;
    if (distanceToSegment(body.at, viewer.at, to) > width + body.radius) continue;
    const friend = body.kind === 'fighter' && body.side === viewer.side;
    if (friend && rangeBetween(body, viewer) <= CONTACT) continue;
    screens.push({ ...cylinderOf(body, bodyRadius(body)), name: body.name });
  }
  screens.push(...smokeFor(battle, viewer));
  return screens;
}

function look(eye: Point, points: Point[], screens: Screen[]): Sight {
  let blocked = 0;
  for (const point of points) if (isBlocked(screens, eye, point)) blocked++;
  const hidden = blocked / points.length;
  const cover = hidden === 0 ? 0 : hidden < 0.5 ? 1 : 2;
  return { seen: hidden < 1, hidden, cover, eye, points, screens };
}

/** What a fighter sees of a target, whichever way it faces. */
export function sightOf(battle: Fight, viewer: Fighter, target: Target): Sight {
  const eye = eyeOf(viewer);
  const screens = screensBetween(battle, viewer, target.at, bodyRadius(target), target.id);
  return look(eye, bodyPoints(eye, target), screens);
}

const JUST_ABOVE = 0.6;

export function sightOfGround(battle: Fight, viewer: Fighter, at: Point): Sight {
  const point = raised(at, at.z + JUST_ABOVE);
  return look(eyeOf(viewer), [point], screensBetween(battle, viewer, at, 0));
}

/** How terrain alone screens a target from an explosion or a jet of flame. */
export function exposureTo(battle: Fight, source: Point, target: Target): Sight {
  const terrain = solidsAlong(solidsOf(battle), source, target.at, bodyRadius(target));
  const screens = terrain.filter(({ id }) => id !== target.id);
  return look(source, bodyPoints(source, target), screens);
}

/** How far this fighter sees in the light that there is. */
export function sightRange(battle: Fight, viewer: Fighter): number {
  const { visibility } = battle.state;
  if (visibility === undefined || has(battle, viewer, 'Photo-goggles')) return Infinity;
  return visibility * (has(battle, viewer, 'Hive Attunement') ? 2 : 1);
}

export function lostInDark(battle: Fight, viewer: Fighter, target: Target): boolean {
  if (target.kind === 'fighter' && (is(target, 'Revealed') || is(target, 'Ablaze'))) return false;
  return rangeBetween(viewer, target) > sightRange(battle, viewer);
}

/** One line that gets through and one that does not, where there are such. */
export function raysOf({ eye, points, screens, cover, hidden, seen }: Sight): Ray[] {
  const hits = points.map((to) => ({ to, hit: firstHit(screens, eye, to) }));
  const open = hits.find(({ hit }) => !hit);
  const stopped = hits.find(({ hit }) => hit);
  const rays: Ray[] = [];
  if (open) rays.push({ from: eye, to: open.to, verdict: cover > 0 ? 'cover' : 'clear' });
  if (stopped?.hit) {
    const { solid, at } = stopped.hit;
    const share = `${COVER_NAMES[cover]}: ${solid.name} hides ${Math.round(hidden * 100)}%`;
    const label = seen ? share : `Blocked: ${solid.name}`;
    rays.push({ from: eye, to: stopped.to, verdict: 'blocked', stop: at, label });
  }
  return rays;
}
