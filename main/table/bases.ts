import type { Base, Point, Vec } from '../../shared/geometry.ts';
import { circle, type Footprint, gap, polygon } from './footprint.ts';
import { radians, TOLERANCE } from './plane.ts';

/** A base on the table. */
export interface Placed {
  at: Point;
  facing: number;
  base: Base;
}

/** Front left, front right, rear right, rear left. */
export function cornersOf(at: Vec, facing: number, width: number, depth: number): Vec[] {
  const cos = Math.cos(radians(facing));
  const sin = Math.sin(radians(facing));
  const corner = (forward: number, right: number): Vec => ({
    x: at.x + (cos * forward * depth - sin * right * width) / 2,
    y: at.y + (sin * forward * depth + cos * right * width) / 2,
  });
  return [corner(1, -1), corner(1, 1), corner(-1, 1), corner(-1, -1)];
}

/** With an `inset`, the base is that much smaller all round. */
export function footprintOf({ at, facing, base }: Placed, inset = 0): Footprint {
  if (base.shape === 'circle') return circle(at, base.diameter / 2 - inset);
  return polygon(cornersOf(at, facing, base.width - 2 * inset, base.depth - 2 * inset));
}

/** The radius of the disc that a base counts as while it moves. */
export function travelRadius(base: Base): number {
  return (base.shape === 'circle' ? base.diameter : Math.min(base.width, base.depth)) / 2;
}

/** Touching is not overlapping. */
export function overlaps(placed: Placed, shape: Footprint): boolean {
  const own = footprintOf(placed, 2 * TOLERANCE);
  if (own.east < shape.west || own.west > shape.east) return false;
  if (own.south < shape.north || own.north > shape.south) return false;
  return gap(own, shape) === 0;
}
