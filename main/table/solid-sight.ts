import type { Point } from '../../shared/geometry.ts';
import { entry, nearLine, nearSegment, segmentGap } from './footprint.ts';
import { between, between3, TOLERANCE } from './plane.ts';
import type { Solid } from './table.ts';

/** How far along a line in space it first touches a solid, from 0 to 1, or Infinity. */
function entryOf(solid: Solid, from: Point, to: Point): number {
  if (from.z > solid.top && to.z > solid.top) return Infinity;
  if (from.z < solid.base && to.z < solid.base) return Infinity;
  const rise = to.z - from.z;
  if (rise === 0) return entry(solid.shape, from, to);
  const atBase = (solid.base - from.z) / rise;
  const atTop = (solid.top - from.z) / rise;
  const first = Math.max(0, Math.min(atBase, atTop));
  const last = Math.min(1, Math.max(atBase, atTop));
  if (first === 0 && last === 1) return entry(solid.shape, from, to);
  const share = entry(solid.shape, between(from, to, first), between(from, to, last));
  return share === Infinity ? share : first + share * (last - first);
}

export function isBlocked(solids: readonly Solid[], from: Point, to: Point): boolean {
  for (const solid of solids) {
    if (entryOf(solid, from, to) < Infinity) return true;
  }
  return false;
}

/** The first solid that a line in space touches, and where. */
export function firstHit<S extends Solid>(
  solids: readonly S[],
  from: Point,
  to: Point,
): { solid: S; at: Point } | undefined {
  let nearest = Infinity;
  let hit: S | undefined;
  for (const solid of solids) {
    const share = entryOf(solid, from, to);
    if (share < nearest) [nearest, hit] = [share, solid];
  }
  return hit && { solid: hit, at: between3(from, to, nearest) };
}

/** The solids within `width` of a line, seen from above: sift once, then cast many rays near it. */
export function solidsAlong<S extends Solid>(
  solids: readonly S[],
  from: Point,
  to: Point,
  width: number,
): S[] {
  const margin = width + TOLERANCE;
  return solids.filter(
    ({ shape }) =>
      nearSegment(shape, from, to, margin) &&
      nearLine(shape, from, to, margin) &&
      segmentGap(shape, from, to) <= margin,
  );
}
