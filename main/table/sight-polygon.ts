import type { Vec } from '../../shared/geometry.ts';
import type { Edge } from './footprint.ts';
import { cross, distance, distanceToSegment, radians } from './plane.ts';

export interface Cone {
  range: number;
  facing?: number;
  /** Its whole width in degrees. Without one, the eye looks all round. */
  arc?: number;
}

const TURN = 2 * Math.PI;
const ARC_STEP = radians(5);
/** Each corner is looked past on both sides, by this angle. */
const GLANCE = 1e-6;
const SECTORS = 256;

function firstAtLeast(sorted: Float64Array, value: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? Infinity) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A wall as the eye sees it, from `a` round to `b`. The angles count from the cone's first edge. */
interface Span extends Edge {
  start: number;
  end: number;
  nearest: number;
}

function spansOf(eye: Vec, walls: readonly Edge[], range: number, first: number): Span[] {
  const angleOf = (at: Vec): number => {
    const angle = Math.atan2(at.y - eye.y, at.x - eye.x) - first;
    return angle - TURN * Math.floor(angle / TURN);
  };
  const spans: Span[] = [];
  for (const wall of walls) {
    const turn = cross(eye, wall.a, wall.b);
    const nearest = distanceToSegment(eye, wall.a, wall.b);
    if (turn === 0 || nearest >= range) continue;
    const a = turn > 0 ? wall.a : wall.b;
    const b = turn > 0 ? wall.b : wall.a;
    spans.push({ a, b, start: angleOf(a), end: angleOf(b), nearest });
  }
  return spans;
}

/** The sectors that a span's ends lie in. The last counts on past a whole turn. */
function sectorsOf({ start, end }: Span): { first: number; last: number } {
  const sectorAt = (angle: number): number => Math.floor((angle / TURN) * SECTORS);
  return { first: sectorAt(start), last: sectorAt(start <= end ? end : end + TURN) };
}

/**
 * Drops most of the walls that nearer ones hide, which on a crowded table is most walls. Nothing in
 * a sector is seen beyond the far end of a wall that crosses all of it.
 */
function withoutHidden(eye: Vec, spans: Span[]): Span[] {
  const limits = new Float64Array(SECTORS).fill(Infinity);
  for (const span of spans) {
    const { first, last } = sectorsOf(span);
    const furthest = Math.max(distance(eye, span.a), distance(eye, span.b));
    for (let sector = first + 1; sector < last; sector++) {
      limits[sector % SECTORS] = Math.min(limits[sector % SECTORS] ?? Infinity, furthest);
    }
  }
  return spans.filter((span) => {
    const { first, last } = sectorsOf(span);
    for (let sector = first; sector <= last; sector++) {
      if (span.nearest <= (limits[sector % SECTORS] ?? Infinity)) return true;
    }
    return false;
  });
}

/** The rays to cast, in order: evenly round the cone, and just either side of each wall's ends. */
function anglesOf(spans: Span[], width: number): Float64Array {
  const angles = new Float64Array(Math.ceil(width / ARC_STEP) + 2 + 4 * spans.length);
  let count = 0;
  const add = (angle: number): void => {
    if (angle >= 0 && angle <= width) angles[count++] = angle;
  };
  add(width);
  for (let angle = 0; angle < width; angle += ARC_STEP) add(angle);
  for (const { start, end } of spans) {
    add(start - GLANCE);
    add(start + GLANCE);
    add(end - GLANCE);
    add(end + GLANCE);
  }
  return angles.subarray(0, count).sort();
}

/**
 * The outline of what an eye sees among walls, for drawing. Rays go past each end of each wall, and
 * a wall is tested only against the rays that it spans. Walls may cross.
 */
export function sightPolygon(eye: Vec, walls: readonly Edge[], cone: Cone): Vec[] {
  const width = radians(cone.arc ?? 360);
  const first = radians(cone.facing ?? 0) - width / 2;
  const spans = withoutHidden(eye, spansOf(eye, walls, cone.range, first));
  const angles = anglesOf(spans, width);
  const lengths = new Float64Array(angles.length).fill(cone.range);
  // Each is a unit vector until its length is known, and then becomes a point of the outline.
  const rays: Vec[] = [];
  for (const angle of angles) rays.push({ x: Math.cos(first + angle), y: Math.sin(first + angle) });

  const cut = ({ a, b }: Edge, from: number, to: number): void => {
    const area = cross(eye, a, b);
    const across = b.x - a.x;
    const down = b.y - a.y;
    for (let index = firstAtLeast(angles, from - GLANCE / 2); index < angles.length; index++) {
      const ray = rays[index];
      if (!ray || (angles[index] ?? 0) >= to + GLANCE / 2) return;
      const length = area / (ray.x * down - ray.y * across);
      if (length > 0 && length < (lengths[index] ?? 0)) lengths[index] = length;
    }
  };
  for (const span of spans) {
    if (span.start <= span.end) cut(span, span.start, span.end);
    else {
      cut(span, span.start, TURN);
      cut(span, 0, span.end);
    }
  }
  rays.forEach((ray, index) => {
    ray.x = eye.x + ray.x * (lengths[index] ?? 0);
    ray.y = eye.y + ray.y * (lengths[index] ?? 0);
  });
  return width < TURN ? [{ x: eye.x, y: eye.y }, ...rays] : rays;
}
