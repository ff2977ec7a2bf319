import type { Vec } from '../../shared/geometry.ts';
import type { Edge } from './footprint.ts';
import { cross, distanceToSegment, radians } from './plane.ts';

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

/**
 * The outline of what an eye sees among walls, for drawing. Rays go past each end of each wall, and
 * a wall is tested only against the rays that it spans. Walls may cross.
 */
export function sightPolygon(eye: Vec, walls: readonly Edge[], cone: Cone): Vec[] {
  const width = radians(cone.arc ?? 360);
  const first = radians(cone.facing ?? 0) - width / 2;
  const angleOf = (at: Vec): number =>
    (((Math.atan2(at.y - eye.y, at.x - eye.x) - first) % TURN) + TURN) % TURN;
  const spans = walls
    .filter(({ a, b }) => cross(eye, a, b) !== 0 && distanceToSegment(eye, a, b) < cone.range)
    .map(({ a, b }) => (cross(eye, a, b) > 0 ? { a, b } : { a: b, b: a }))
    .map(({ a, b }) => ({ a, b, start: angleOf(a), end: angleOf(b) }));

  const wanted = [width];
  for (let angle = 0; angle < width; angle += ARC_STEP) wanted.push(angle);
  for (const { start, end } of spans) {
    wanted.push(start - GLANCE, start + GLANCE, end - GLANCE, end + GLANCE);
  }
  const angles = Float64Array.from(wanted.filter((angle) => angle >= 0 && angle <= width)).sort();
  const rays = Array.from(angles, (angle) => ({
    x: Math.cos(first + angle),
    y: Math.sin(first + angle),
    length: cone.range,
  }));

  const cut = ({ a, b }: Edge, from: number, to: number): void => {
    const area = cross(eye, a, b);
    const last = firstAtLeast(angles, to + GLANCE / 2);
    for (let index = firstAtLeast(angles, from - GLANCE / 2); index < last; index++) {
      const ray = rays[index];
      if (!ray) continue;
      const length = area / (ray.x * (b.y - a.y) - ray.y * (b.x - a.x));
      if (length > 0 && length < ray.length) ray.length = length;
    }
  };
  for (const span of spans) {
    if (span.start <= span.end) cut(span, span.start, span.end);
    else {
      cut(span, span.start, TURN);
      cut(span, 0, span.end);
    }
  }
  const outline = rays.map(({ x, y, length }) => ({
    x: eye.x + x * length,
    y: eye.y + y * length,
  }));
  return width < TURN ? [{ x: eye.x, y: eye.y }, ...outline] : outline;
}
