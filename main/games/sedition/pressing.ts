import { type Cell, footprint } from '../../grid/grid.ts';
import { type Passages, stepCost } from '../../grid/passages.ts';
import type { Fight, Place } from './state.ts';
import { pressing, striding } from './ways.ts';

/** A place on a route, with the Mobility that it takes to get there. */
export interface Stop extends Place {
  cost: number;
}

export interface LargeStop extends Stop {
  before?: LargeStop;
}

const PRESSING_COST = 2;

function shapeOn(narrow: Passages, wide: Passages, anchor: Cell, core: Cell): Place {
  const whole = footprint(narrow.grid, anchor, 2);
  if (wide.open[anchor]) return { cell: anchor, cells: whole, stuck: false };
  const cells = [core];
  for (const cell of cells) {
    for (const next of whole) {
      if (!cells.includes(next) && stepCost(narrow, cell, next) !== undefined) cells.push(next);
    }
  }
  return { cell: anchor, cells: cells.sort((a, b) => a - b), stuck: true };
}

/** A large model at `anchor` fills those of its four squares that it can reach from `core`. */
export function largePlace(battle: Fight, anchor: Cell, core: Cell): Place {
  return shapeOn(pressing(battle), striding(battle), anchor, core);
}

/**
 * Everywhere that a large model can get to, cheapest first. It strides where all four squares can
 * make the step, and presses through at double cost where only some can.
 */
export function largeStops(
  battle: Fight,
  start: Place,
  blocked: Uint8Array,
  limit: number,
): LargeStop[] {
  const [narrow, wide] = [pressing(battle), striding(battle)];
  const { offsets, size } = narrow.grid;
  const keyOf = ({ cell, cells }: Place): number => cell * size + (cells[0] ?? 0);
  const cheapest = new Map([[keyOf(start), 0]]);
  const first = { cell: start.cell, cells: start.cells, stuck: start.stuck, cost: 0 };
  const rings: (LargeStop[] | undefined)[] = [[first]];
  const stops: LargeStop[] = [];

  const visit = (before: LargeStop, offset: number, core: Cell, price: number): void => {
    const cost = before.cost + price;
    const anchor = before.cell + offset;
    if (
      cost > limit ||
      (wide.open[anchor] && (cheapest.get(anchor * size + anchor) ?? Infinity) <= cost)
    ) {
      return;
    }
    const place = shapeOn(narrow, wide, anchor, core);
    if ((cheapest.get(keyOf(place)) ?? Infinity) <= cost) return;
    if (place.cells.some((cell) => blocked[cell])) return;
    cheapest.set(keyOf(place), cost);
    (rings[cost] ??= []).push({ ...place, cost, before });
  };

  // Straight steps first, or a route zigzags across open ground.
  const steps = [0, 2, 4, 6, 1, 3, 5, 7].map((direction) => offsets[direction] ?? 0);
  for (let cost = 0; cost < rings.length; cost++) {
    for (const stop of rings[cost] ?? []) {
      if (cheapest.get(keyOf(stop)) !== cost) continue;
      stops.push(stop);
      for (const offset of steps) {
        const stride = stepCost(wide, stop.cell, stop.cell + offset);
        if (stride !== undefined) {
          visit(stop, offset, stop.cell + offset, stride);
          continue;
        }
        for (const cell of stop.cells) {
          const squeeze = stepCost(narrow, cell, cell + offset);
          if (squeeze !== undefined)
            visit(stop, offset, cell + offset, squeeze - 1 + PRESSING_COST);
        }
      }
    }
  }
  return stops;
}
