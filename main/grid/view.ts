import { type Cell, directionOf } from './grid.ts';
import type { Passages } from './passages.ts';

/**
 * Sweeps each eighth of the circle outwards, column by column, carrying the ranges of slope that
 * are still lit. An edge shades the slopes strictly between its ends, and a closed corner shades
 * exactly one. Every range is bounded a hair off the slope that made it, and different slopes on
 * the largest board lie a hundred hairs apart, so the result is exactly that of `sees`.
 */
const HAIR = 1e-7;

interface Sweep {
  steps: Uint8Array;
  seen: Uint8Array;
  origin: Cell;
  /** The change of cell along each axis, and the bits of the three steps that lead outwards. */
  outward: number;
  sideways: number;
  outwardBit: number;
  sidewaysBit: number;
  diagonalBit: number;
}

/** Light meets the near side of a column. */
function enter(sweep: Sweep, column: number, low: number, high: number): void {
  const { steps, sideways } = sweep;
  const near = column - 0.5;
  const first = Math.round(low * near);
  const last = Math.round(high * near);
  let lit = low;
  let cell = sweep.origin + (column - 1) * sweep.outward + first * sideways;
  for (let row = first; row <= last; row++, cell += sideways) {
    const ways = steps[cell] ?? 0;
    const corner = (row + 0.5) / near;
    if ((ways & sweep.outwardBit) === 0) {
      const shade = Math.min(high, (row - 0.5) / near + HAIR);
      if (lit < shade) cross(sweep, column, lit, shade);
      lit = Math.max(lit, corner - HAIR);
    }
    if (row < last && (ways & sweep.diagonalBit) === 0) {
      if (lit < corner - HAIR) cross(sweep, column, lit, corner - HAIR);
      lit = corner + HAIR;
    }
  }
  if (lit < high) cross(sweep, column, lit, high);
}

/** Light inside a column reaches its centres, and then the edges between its squares. */
function cross(sweep: Sweep, column: number, low: number, high: number): void {
  const { steps, seen, sideways } = sweep;
  const top = sweep.origin + column * sweep.outward;
  for (let row = Math.ceil(low * column); row <= high * column; row++) {
    seen[top + row * sideways] = 1;
  }
  const last = Math.round(high * (column + 0.5));
  let lit = low;
  for (let row = Math.round(low * (column - 0.5)); row < last; row++) {
    if (((steps[top + row * sideways] ?? 0) & sweep.sidewaysBit) !== 0) continue;
    const shade = Math.min(high, (row + 0.5) / (column + 0.5) + HAIR);
    if (lit < shade) enter(sweep, column + 1, lit, shade);
    lit = Math.max(lit, (row + 0.5) / (column - 0.5) - HAIR);
  }
  if (lit < high) enter(sweep, column + 1, lit, high);
}

/** For each eighth: x and y of the outward step, then of the sideways one. */
const OCTANTS = [
  [1, 0, 0, 1],
  [1, 0, 0, -1],
  [-1, 0, 0, 1],
  [-1, 0, 0, -1],
  [0, 1, 1, 0],
  [0, 1, -1, 0],
  [0, -1, 1, 0],
  [0, -1, -1, 0],
] as const;

/** Sets 1 for every cell in sight of `origin`. Pass `seen` to add to another view or reuse one. */
export function viewFrom(
  { grid, steps }: Passages,
  origin: Cell,
  seen: Uint8Array = new Uint8Array(grid.size),
): Uint8Array {
  seen[origin] = 1;
  for (const [outX, outY, sideX, sideY] of OCTANTS) {
    const sweep = {
      steps,
      seen,
      origin,
      outward: outX + outY * grid.stride,
      sideways: sideX + sideY * grid.stride,
      outwardBit: 1 << directionOf(outX, outY),
      sidewaysBit: 1 << directionOf(sideX, sideY),
      diagonalBit: 1 << directionOf(outX + sideX, outY + sideY),
    };
    enter(sweep, 1, -HAIR, 1 + HAIR);
  }
  return seen;
}
