import type { Point, Vec } from '../../shared/geometry.ts';

/** Two lengths that differ by less than this many inches are the same: such bases touch. */
export const TOLERANCE = 1e-4;

export function distance(a: Vec, b: Vec): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  // Math.hypot guards against overflow, at several times the cost.
  return Math.sqrt(dx * dx + dy * dy);
}

export function distance3(a: Point, b: Point): number {
  const flat = distance(a, b);
  return Math.sqrt(flat * flat + (a.z - b.z) ** 2);
}

export function between(a: Vec, b: Vec, share: number): Vec {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function between3(a: Point, b: Point, share: number): Point {
  return {
    x: a.x + (b.x - a.x) * share,
    y: a.y + (b.y - a.y) * share,
    z: a.z + (b.z - a.z) * share,
  };
}

export function raised(at: Vec, z: number): Point {
  return { x: at.x, y: at.y, z };
}

export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

/** The place `length` inches from `from` along a facing. */
export function ahead(from: Vec, facing: number, length: number): Vec {
  const angle = radians(facing);
  return { x: from.x + Math.cos(angle) * length, y: from.y + Math.sin(angle) * length };
}

/** The shortest turn from one facing to another, from -180 up to 180 degrees. */
export function turnBetween(from: number, to: number): number {
  return ((((to - from) % 360) + 540) % 360) - 180;
}

/** Twice the area of the triangle: positive when `c` lies clockwise of `a` to `b`, seen from above. */
export function cross(a: Vec, b: Vec, c: Vec): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/** How far along the segment its nearest point to `point` lies, from 0 to 1. */
export function shareNearest(point: Vec, a: Vec, b: Vec): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const squared = dx * dx + dy * dy;
  if (squared === 0) return 0;
  const share = ((point.x - a.x) * dx + (point.y - a.y) * dy) / squared;
  return share < 0 ? 0 : share > 1 ? 1 : share;
}

export function distanceToSegment(point: Vec, a: Vec, b: Vec): number {
  const share = shareNearest(point, a, b);
  const dx = a.x + (b.x - a.x) * share - point.x;
  const dy = a.y + (b.y - a.y) * share - point.y;
  return Math.sqrt(dx * dx + dy * dy);
}

const ROUNDING = 1e-9;

/**
 * How far along `a` to `b` it meets `c` to `d`, or Infinity. Ends count, so that nothing slips
 * through the joint between two edges.
 */
export function meeting(a: Vec, b: Vec, c: Vec, d: Vec): number {
  const slant = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
  if (Math.abs(slant) < ROUNDING) return Infinity;
  const along = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / slant;
  if (along < -ROUNDING || along > 1 + ROUNDING) return Infinity;
  const across = ((c.x - a.x) * (b.y - a.y) - (c.y - a.y) * (b.x - a.x)) / slant;
  return across < -ROUNDING || across > 1 + ROUNDING ? Infinity : along;
}
