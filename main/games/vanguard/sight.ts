import type { TerrainKind } from '../../../shared/board.ts';
import type { Point, Vec } from '../../../shared/geometry.ts';
import type { Ray } from '../../../shared/preview.ts';
import { inches } from '../../../shared/words.ts';
import { baseSight, blockersBetween, type SightRay } from '../../table/base-sight.ts';
import { footprintOf, overlaps } from '../../table/bases.ts';
import {
  contains,
  entry,
  type Footprint,
  gap,
  lengthInside,
  nearestOnRim,
} from '../../table/footprint.ts';
import { between, distance, raised, TOLERANCE } from '../../table/plane.ts';
import { meetsLevel, type Prism } from '../../table/table.ts';
import { fieldOf } from './battlefield.ts';
import { type Body, bodiesOf, heightOf, isInRearArc } from './bodies.ts';
import { CONTACT } from './engagement.ts';
import type { Vanguard } from './state.ts';

/** A taller model this close to something sees over it. */
const SEES_OVER_WITHIN = 3;
/** Sight ends after this much Difficult Terrain that is as tall as the target. */
const SEES_INTO = 3;
/** Difficult Terrain that is lower than this hides nothing. */
const LOWEST_COVER = 1;

/** A model or a piece of terrain that sight may have to pass. */
interface Screen {
  name: string;
  kind: TerrainKind | 'model';
  shape: Footprint;
  base: number;
  top: number;
}

export interface Sight {
  verdict: Ray['verdict'];
  /** The rule in words. */
  reason: string;
  lines: SightRay<Screen>[];
}

const SOLID: readonly Screen['kind'][] = [
  'model',
  'impassable',
  'block',
  'hill',
  'obstacle',
  'stairs',
];

function isDifficult({ kind, base, top }: Screen): boolean {
  return (kind === 'difficult' || kind === 'dangerous') && top - base >= LOWEST_COVER;
}

/** What something does to the lines that cross it, by the three Heights. */
function effectOf(screen: Screen, viewer: Body, target: Body): 'blocks' | 'covers' | undefined {
  const [eyes, head] = [heightOf(viewer), heightOf(target)];
  if (!SOLID.includes(screen.kind) && !isDifficult(screen)) return undefined;
  const underfoot = screen.top <= Math.min(viewer.at.z, target.at.z) || screen.top <= screen.base;
  if (underfoot || screen.base >= Math.max(eyes, head)) return undefined;
  if (overlaps(viewer, screen.shape) || overlaps(target, screen.shape)) return undefined;
  if (isDifficult(screen)) return 'covers';
  if (eyes > screen.top) {
    const away = gap(viewer.shape, screen.shape);
    if (screen.kind === 'obstacle' && away <= CONTACT) return undefined;
    if (head <= screen.top && away <= SEES_OVER_WITHIN + TOLERANCE) return undefined;
  }
  return head > screen.top ? 'covers' : 'blocks';
}

function described(screen: Screen | undefined): string {
  return screen ? `${screen.name}, Height ${Number(screen.top.toFixed(1))}` : 'terrain';
}

/** The corners and the middles of the edges, and the point nearest to the other base. */
function rimPoints(body: Body, other: Body): Vec[] {
  const shape = footprintOf(body, CONTACT);
  return [
    nearestOnRim(shape, other.at),
    ...shape.edges.flatMap(({ a, b }) => [a, between(a, b, 0.5)]),
  ];
}

function seesThrough(
  woods: Prism[],
  walls: Screen[],
  viewer: Body,
  target: Body,
  open: Sight['lines'],
): boolean {
  const shallow = (from: Vec, to: Vec): boolean =>
    woods.reduce((depth, { shape }) => depth + lengthInside(shape, from, to), 0) <=
    SEES_INTO + 2 * CONTACT;
  if (open.slice(0, 1).some(({ from, to }) => shallow(from, to))) return true;
  const ends = rimPoints(target, viewer);
  return rimPoints(viewer, target).some((from) =>
    ends.some(
      (to) => shallow(from, to) && walls.every(({ shape }) => entry(shape, from, to) === Infinity),
    ),
  );
}

function blockedAt(viewer: Body, target: Body, stop: Vec, reason: string): Sight {
  return { verdict: 'blocked', reason, lines: [{ from: viewer.at, to: target.at, stop }] };
}

function floorBetween(prisms: Prism[], viewer: Body, target: Body): Prism | undefined {
  const [lower, upper] = viewer.at.z < target.at.z ? [viewer, target] : [target, viewer];
  return prisms.find(
    ({ kind, shape, top }) =>
      kind === 'platform' &&
      top > lower.at.z &&
      top <= upper.at.z &&
      contains(shape, lower.at) &&
      contains(shape, upper.at),
  );
}

function screensBetween(battle: Vanguard, viewer: Body, target: Body): Screen[] {
  const others = bodiesOf(battle).filter(
    ({ model }) => model !== viewer.model && model !== target.model,
  );
  return blockersBetween(viewer, target, others).map((body) => ({
    name: body.model.name,
    kind: 'model',
    shape: body.shape,
    base: body.at.z,
    top: heightOf(body),
  }));
}

export function sightBetween(battle: Vanguard, viewer: Body, target: Body): Sight {
  if (isInRearArc(target, viewer)) {
    const stop = nearestOnRim(viewer.shape, target.at);
    return blockedAt(viewer, target, stop, `Blocked: in the rear arc of ${viewer.model.name}`);
  }
  const terrain = blockersBetween(viewer, target, fieldOf(battle).prisms);
  const floor = floorBetween(terrain, viewer, target);
  if (floor) return blockedAt(viewer, target, viewer.at, `Blocked: ${floor.name} is between them`);
  // One base above another leaves no line to draw from above.
  if (overlaps(viewer, target.shape)) return { verdict: 'clear', reason: 'Clear', lines: [] };

  const walls: Screen[] = [];
  const cover: Screen[] = [];
  for (const screen of [...terrain, ...screensBetween(battle, viewer, target)]) {
    const effect = effectOf(screen, viewer, target);
    if (effect) (effect === 'blocks' ? walls : cover).push(screen);
  }
  const past = baseSight(viewer, target, walls);
  if (past.verdict === 'blocked') {
    return { verdict: 'blocked', reason: `Blocked: ${described(past.blocker)}`, lines: past.rays };
  }
  const rough = terrain.filter(isDifficult);
  const woods = rough.filter(({ top }) => top >= heightOf(target));
  if (woods.length > 0 && !seesThrough(woods, walls, viewer, target, past.rays)) {
    const [edge = 0] = woods
      .map(({ shape }) => entry(shape, viewer.at, target.at))
      .sort((a, b) => a - b);
    const stop = between(
      viewer.at,
      target.at,
      Math.min(1, edge + SEES_INTO / distance(viewer.at, target.at)),
    );
    return blockedAt(
      viewer,
      target,
      stop,
      `Blocked: over ${inches(SEES_INTO)} of ${described(woods[0])}`,
    );
  }
  const within = rough.find(
    (area) =>
      meetsLevel(area, target.level) && area.top > target.at.z && overlaps(target, area.shape),
  );
  if (within)
    return { verdict: 'cover', reason: `In cover: inside ${described(within)}`, lines: past.rays };
  const whole =
    past.verdict === 'partial' || cover.length === 0
      ? past
      : baseSight(viewer, target, [...walls, ...cover]);
  if (whole.verdict === 'clear') return { verdict: 'clear', reason: 'Clear', lines: whole.rays };
  return { verdict: 'cover', reason: `In cover: ${described(whole.blocker)}`, lines: past.rays };
}

/** Only Impassable Terrain shelters a model from an Area Effect. */
export function isSheltered(battle: Vanguard, centre: Body, victim: Body): boolean {
  const walls = blockersBetween(centre, victim, fieldOf(battle).prisms).filter(
    (prism) =>
      (prism.kind === 'impassable' || prism.kind === 'block') &&
      effectOf(prism, centre, victim) === 'blocks',
  );
  const wagons = bodiesOf(battle).filter(
    ({ model }) => model.inert && model !== centre.model && model !== victim.model,
  );
  return (
    baseSight<{ shape: Footprint }>(centre, victim, [...walls, ...wagons]).verdict === 'blocked'
  );
}

/** Rays are drawn from about the eyes to about the chest. */
const EYE_SHARE = 0.55;

export function raysOf({ verdict, reason, lines }: Sight, viewer: Body, target: Body): Ray[] {
  const eyeLevel = (body: Body): number => body.at.z + (heightOf(body) - body.at.z) * EYE_SHARE;
  return lines.map(({ from, to, stop }, index): Ray => {
    const share = stop ? distance(from, stop) / (distance(from, to) || 1) : 1;
    const end: Point | undefined =
      stop && raised(stop, eyeLevel(viewer) + (eyeLevel(target) - eyeLevel(viewer)) * share);
    return {
      from: raised(from, eyeLevel(viewer)),
      to: raised(to, eyeLevel(target)),
      verdict: stop ? 'blocked' : verdict,
      stop: end,
      label: index === 0 ? reason : undefined,
    };
  });
}
