import type { Cell } from './grid.ts';
import { neighbours, type Passages, stepCost } from './passages.ts';

export const UNREACHED = 0x7fff;

/** The cost of reaching each cell from the nearest source, or `UNREACHED`. */
export type Field = Int16Array;

export interface FloodOptions {
  /** Cells that are not zero here cannot be entered. A source is always left. */
  blocked?: Uint8Array;
  limit?: number;
}

export function distanceAt(field: Field, cell: Cell): number {
  return field[cell] ?? UNREACHED;
}

/** Steps cost small whole numbers, so a list of cells for each cost does the work of a heap. */
export function distances(
  passages: Passages,
  sources: readonly Cell[],
  { blocked, limit = UNREACHED - 1 }: FloodOptions = {},
): Field {
  const { steps, tolls, open } = passages;
  const { offsets, links, size } = passages.grid;
  const field = new Int16Array(size).fill(UNREACHED);
  const rings: (Cell[] | undefined)[] = [[...sources]];
  for (const source of sources) field[source] = 0;

  const reach = (cell: Cell, cost: number): void => {
    if (cost > limit || blocked?.[cell]) return;
    field[cell] = cost;
    (rings[cost] ??= []).push(cell);
  };

  for (let cost = 0; cost < rings.length && cost < limit; cost++) {
    for (const cell of rings[cost] ?? []) {
      if (field[cell] !== cost) continue;
      for (let ways = steps[cell] ?? 0; ways !== 0; ways &= ways - 1) {
        const direction = 31 - Math.clz32(ways & -ways);
        const next = cell + (offsets[direction] ?? 0);
        const total = cost + 1 + (tolls ? (tolls[cell * 8 + direction] ?? 0) : 0);
        if (total < (field[next] ?? 0)) reach(next, total);
      }
      const linked = links[cell];
      if (!linked) continue;
      for (const next of linked) {
        if (open[next] && cost + 1 < (field[next] ?? 0)) reach(next, cost + 1);
      }
    }
  }
  return field;
}

function isDiagonal({ grid }: Passages, from: Cell, to: Cell): boolean {
  return Math.abs(Math.abs(from - to) - grid.stride) === 1;
}

/** A cheapest route from a source of the field to `goal`, both included. Empty if there is none. */
export function pathTo(passages: Passages, field: Field, goal: Cell): Cell[] {
  if (distanceAt(field, goal) === UNREACHED) return [];
  const path = [goal];
  for (let cell = goal; distanceAt(field, cell) > 0; ) {
    const here = cell;
    const nearer = neighbours(passages, here).filter(
      (next) => distanceAt(field, next) + (stepCost(passages, next, here) ?? 0) === field[here],
    );
    // Straight steps first, or the route zigzags across open ground.
    const next = nearer.find((other) => !isDiagonal(passages, here, other)) ?? nearer[0];
    if (next === undefined) return [];
    path.push(next);
    cell = next;
  }
  return path.reverse();
}
