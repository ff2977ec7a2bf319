import type { Vec } from '../../shared/geometry.ts';
import { footprintOf, type Placed } from './bases.ts';
import {
  type Edge,
  entry,
  type Footprint,
  nearSegment,
  type Span,
  segmentGap,
} from './footprint.ts';
import { ahead, between, cross, distance, TOLERANCE } from './plane.ts';

export interface Blocker {
  shape: Footprint;
}

export interface SightRay<B> {
  from: Vec;
  to: Vec;
  /** Where a blocked ray ends, and at what. */
  stop?: Vec;
  blocker?: B;
}

export interface BaseSight<B> {
  /** Clear: one point of the viewer sees all the target. Blocked: no point sees any of it. */
  verdict: 'clear' | 'partial' | 'blocked';
  /** From the best point of the viewer's base. Unless sight is blocked, the first is unbroken. */
  rays: SightRay<B>[];
  blocker?: B;
}

/** Bases are drawn in by this much, so that a wall that one touches is not across its own rim. */
const INSET = 5 * TOLERANCE;
const CIRCLE_SIDES = 24;
/** A chink narrower than this share of the target is rounding error at a joint. */
const CHINK = 1e-7;

function rimOf(shape: Footprint): Edge[] {
  const [centre] = shape.outline;
  if (shape.outline.length > 1 || !centre) return shape.edges;
  const corner = (index: number): Vec => ahead(centre, (index * 360) / CIRCLE_SIDES, shape.radius);
  return Array.from({ length: CIRCLE_SIDES }, (_, at) => ({ a: corner(at), b: corner(at + 1) }));
}

interface View {
  eye: Vec;
  /** The ends of the target's silhouette. */
  left: Vec;
  right: Vec;
  seen: number;
  widest: Span;
}

/** The part of the silhouette that an edge hides, found by clipping it to the triangle of the view. */
function shadowOf({ a, b }: Edge, eye: Vec, left: Vec, right: Vec): Span | undefined {
  const area = cross(eye, left, right);
  const leftA = cross(eye, a, right) / area;
  const leftB = cross(eye, b, right) / area;
  const rightA = cross(eye, left, a) / area;
  const rightB = cross(eye, left, b) / area;
  if ((leftA < 0 && leftB < 0) || (rightA < 0 && rightB < 0)) return undefined;
  let first = 0;
  let last = 1;
  const clip = (atA: number, atB: number): void => {
    if (atA < 0) first = Math.max(first, atB < 0 ? Infinity : atA / (atA - atB));
    else if (atB < 0) last = Math.min(last, atA / (atA - atB));
  };
  clip(leftA, leftB);
  clip(rightA, rightB);
  clip(1 - leftA - rightA, 1 - leftB - rightB);
  if (first >= last) return undefined;
  const across = (share: number): number => {
    const towardsRight = rightA + (rightB - rightA) * share;
    return towardsRight / (leftA + (leftB - leftA) * share + towardsRight);
  };
  const [one, other] = [across(first), across(last)];
  return { start: Math.min(one, other), end: Math.max(one, other) };
}

function viewFrom(eye: Vec, target: readonly Vec[], edges: readonly Edge[]): View {
  let left = target[0] ?? eye;
  let right = left;
  for (const corner of target) {
    if (cross(eye, left, corner) < 0) left = corner;
    if (cross(eye, right, corner) > 0) right = corner;
  }
  const shadows: Span[] = [{ start: 1, end: 1 }];
  for (const edge of edges) {
    const shadow = shadowOf(edge, eye, left, right);
    if (shadow) shadows.push(shadow);
  }
  const view = { eye, left, right, seen: 0, widest: { start: 0, end: 0 } };
  let reached = 0;
  for (const { start, end } of shadows.sort((p, q) => p.start - q.start)) {
    const width = start - reached;
    if (width > CHINK) view.seen += width;
    if (width > view.widest.end - view.widest.start) view.widest = { start: reached, end: start };
    reached = Math.max(reached, end);
  }
  return view;
}

/**
 * What an eye sees changes only where it lines up with two corners. One point between each such
 * place and the next therefore stands for every point of the edge.
 */
function* eyesAlong(
  { a, b }: Edge,
  blocking: readonly Vec[],
  target: readonly Vec[],
): Iterable<Vec> {
  const corners = [...blocking, ...target];
  const shares = [1];
  for (const [index, one] of blocking.entries()) {
    for (const other of corners.slice(index + 1)) {
      const atA = cross(one, other, a);
      const atB = cross(one, other, b);
      if (atA * atB < 0) shares.push(atA / (atA - atB));
    }
  }
  let start = 0;
  for (const end of shares.sort((p, q) => p - q)) {
    if (end - start > CHINK) yield between(a, b, (start + end) / 2);
    start = end;
  }
}

function bestView(rim: readonly Edge[], target: readonly Vec[], edges: Edge[], aim: Vec): View {
  const isWhole = (view: View): boolean => view.seen >= 1 - CHINK;
  const facing = rim.filter(({ a, b }) => target.some((corner) => cross(a, b, corner) < 0));
  const obvious = facing
    .flatMap(({ a, b }) => [between(a, b, 0.5), a, b])
    .sort((p, q) => distance(p, aim) - distance(q, aim));
  function* eyes(): Iterable<Vec> {
    yield* obvious;
    const blocking = edges.map((edge) => edge.a);
    for (const edge of facing) yield* eyesAlong(edge, blocking, target);
  }
  let best = viewFrom(obvious[0] ?? aim, target, edges);
  if (isWhole(best)) return best;
  for (const eye of eyes()) {
    const view = viewFrom(eye, target, edges);
    if (view.seen > best.seen + CHINK) best = view;
    if (isWhole(best)) break;
  }
  return best;
}

function rayTo<B extends Blocker>(from: Vec, to: Vec, blockers: readonly B[]): SightRay<B> {
  let ray: SightRay<B> = { from, to };
  let nearest = Infinity;
  for (const blocker of blockers) {
    const share = entry(blocker.shape, from, to);
    if (share >= nearest) continue;
    nearest = share;
    ray = { from, to, blocker, stop: between(from, to, share) };
  }
  return ray;
}

function outerRadius({ base }: Placed): number {
  return (base.shape === 'circle' ? base.diameter : Math.hypot(base.width, base.depth)) / 2;
}

/** The blockers that could come between two bases. The rest need no further thought. */
export function blockersBetween<B extends Blocker>(
  viewer: Placed,
  target: Placed,
  blockers: readonly B[],
): B[] {
  const width = Math.max(outerRadius(viewer), outerRadius(target));
  return blockers.filter(
    ({ shape }) =>
      nearSegment(shape, viewer.at, target.at, width) &&
      segmentGap(shape, viewer.at, target.at) <= width,
  );
}

/** Sight between two bases, seen from above. No blocker may overlap either base. */
export function baseSight<B extends Blocker>(
  viewer: Placed,
  target: Placed,
  blockers: readonly B[],
): BaseSight<B> {
  const near = blockersBetween(viewer, target, blockers);
  const corners = rimOf(footprintOf(target, INSET)).map((edge) => edge.a);
  const edges = near.flatMap(({ shape }) => rimOf(shape));
  const view = bestView(rimOf(footprintOf(viewer, INSET)), corners, edges, target.at);
  const { eye, left, right, seen, widest } = view;
  const middle = seen > 0 ? (widest.start + widest.end) / 2 : 0.5;
  const ends = [between(left, right, middle), left, right];
  if (seen >= 1 - CHINK) return { verdict: 'clear', rays: ends.map((to) => ({ from: eye, to })) };
  if (seen > 0 && widest.start > 0) ends.push(between(left, right, widest.start - TOLERANCE));
  else if (seen > 0) ends.push(between(left, right, widest.end + TOLERANCE));
  const rays = ends.map((to) => rayTo(eye, to, near));
  const blocker = rays.find((ray) => ray.blocker)?.blocker;
  return { verdict: seen > 0 ? 'partial' : 'blocked', rays, blocker };
}
