import { z } from 'zod';

/**
 * One coordinate system serves every game: x runs east, y south and z up, in inches on a table and
 * in squares on a grid. A facing is in degrees: 0 is east and 90 is south.
 */
export const vecSchema = z.object({ x: z.number(), y: z.number() });
export type Vec = z.infer<typeof vecSchema>;

export const pointSchema = vecSchema.extend({ z: z.number() });
export type Point = z.infer<typeof pointSchema>;

/** Square (x, y) covers x to x + 1 and y to y + 1. A large piece stands on its north-west square. */
export const squareSchema = z.object({ x: z.int(), y: z.int(), floor: z.int() });
export type Square = z.infer<typeof squareSchema>;

/** A rectangle's width is its front edge, and its depth runs along the facing. */
export const baseSchema = z.discriminatedUnion('shape', [
  z.object({ shape: z.literal('circle'), diameter: z.number().positive() }),
  z.object({
    shape: z.literal('rectangle'),
    width: z.number().positive(),
    depth: z.number().positive(),
  }),
]);
export type Base = z.infer<typeof baseSchema>;

/** The height of one floor of a square board. */
export const STOREY = 2;

export const MILLIMETRES_PER_INCH = 25.4;

/** The middle of a piece that stands on `square` and is `size` squares across. */
export function centreOf(square: Square, size = 1): Point {
  return { x: square.x + size / 2, y: square.y + size / 2, z: square.floor * STOREY };
}

export function squareAt(point: Point): Square {
  return { x: Math.floor(point.x), y: Math.floor(point.y), floor: Math.round(point.z / STOREY) };
}

export function sameSquare(a: Square, b: Square): boolean {
  return a.x === b.x && a.y === b.y && a.floor === b.floor;
}

/** The facing that looks from one place to another, from 0 up to 360. */
export function bearing(from: Vec, to: Vec): number {
  return ((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI + 360) % 360;
}
