import type { Edge } from '../../shared/board.ts';
import { type Cell, edgeOf, footprint, type Grid } from './grid.ts';

/** `straight` can be crossed, but not on a diagonal. */
export type Crossing = 'open' | 'straight' | 'closed';

/** What stops one kind of travel: walking, swimming, smell, sight. Door states enter here. */
export interface PassageRule {
  /** Whether a square of the board can be entered. */
  square(cell: Cell): boolean;
  edge(edge: Edge): Crossing;
  /**
   * A diagonal passes a point with a way round it on either hand. `strict` needs both ways to be
   * open. `loose` needs one, so it may graze the end of a wall but never slips between two.
   */
  corners: 'strict' | 'loose';
  /** Whether a diagonal may brush a square. By default, if it could enter it. */
  brush?(cell: Cell): boolean;
  /** What an edge adds to the cost of a step. A diagonal pays for its cheaper way round. */
  toll?(edge: Edge): number;
}

/** A rule, worked out for every square. */
export interface Passages {
  grid: Grid;
  rule: PassageRule;
  open: Uint8Array;
  /** Bit d is set where a step in direction d is possible. */
  steps: Uint8Array;
  /** The extra cost of each step, at eight times the cell plus the direction. */
  tolls: Uint8Array | undefined;
}

const SHUT = Number.POSITIVE_INFINITY;

function edgeToll(rule: PassageRule, edge: Edge | undefined, diagonal: boolean): number {
  if (!edge) return 0;
  const crossing = rule.edge(edge);
  if (crossing === 'closed' || (diagonal && crossing === 'straight')) return SHUT;
  return rule.toll?.(edge) ?? 0;
}

/** The toll of making a diagonal as two straight steps, `first` and then `second`. */
function wayRound(passages: Passages, cell: Cell, first: number, second: number): number {
  const { grid, rule, open } = passages;
  const beside = cell + (grid.offsets[first] ?? 0);
  if (!open[beside] && !(grid.ground[beside] && rule.brush?.(beside))) return SHUT;
  const near = edgeToll(rule, edgeOf(grid, cell, first), true);
  return Math.max(near, edgeToll(rule, edgeOf(grid, beside, second), true));
}

function stepToll(passages: Passages, cell: Cell, direction: number): number {
  const { grid, rule } = passages;
  if (direction % 2 === 0) return edgeToll(rule, edgeOf(grid, cell, direction), false);
  const [left, right] = [direction - 1, (direction + 1) % 8];
  const one = wayRound(passages, cell, left, right);
  const other = wayRound(passages, cell, right, left);
  if (rule.corners === 'strict' && Math.max(one, other) === SHUT) return SHUT;
  return Math.min(one, other);
}

export function compilePassages(grid: Grid, rule: PassageRule): Passages {
  const open = new Uint8Array(grid.size);
  const steps = new Uint8Array(grid.size);
  const tolls = rule.toll ? new Uint8Array(grid.size * 8) : undefined;
  const passages = { grid, rule, open, steps, tolls };
  for (const cell of grid.cells) open[cell] = rule.square(cell) ? 1 : 0;
  for (const cell of grid.cells) {
    if (!open[cell]) continue;
    // Every step can be retraced, so four directions settle all eight.
    for (let direction = 0; direction < 4; direction++) {
      const next = cell + (grid.offsets[direction] ?? 0);
      const toll = open[next] ? stepToll(passages, cell, direction) : SHUT;
      if (toll === SHUT) continue;
      steps[cell] = (steps[cell] ?? 0) | (1 << direction);
      steps[next] = (steps[next] ?? 0) | (16 << direction);
      if (!tolls) continue;
      tolls[cell * 8 + direction] = toll;
      tolls[next * 8 + direction + 4] = toll;
    }
  }
  return passages;
}

export function canStep(passages: Passages, cell: Cell, direction: number): boolean {
  return (((passages.steps[cell] ?? 0) >> direction) & 1) === 1;
}

/** The cells that are one step away, stairs included. */
export function neighbours(passages: Passages, cell: Cell): Cell[] {
  const { offsets, links } = passages.grid;
  const found: Cell[] = [];
  for (let direction = 0; direction < 8; direction++) {
    if (canStep(passages, cell, direction)) found.push(cell + (offsets[direction] ?? 0));
  }
  for (const linked of links[cell] ?? []) if (passages.open[linked]) found.push(linked);
  return found;
}

/** The cost of one step, or undefined where there is none from `from` to `to`. */
export function stepCost(passages: Passages, from: Cell, to: Cell): number | undefined {
  const { grid, open, tolls } = passages;
  const direction = grid.offsets.indexOf(to - from);
  if (direction >= 0 && canStep(passages, from, direction)) {
    return 1 + (tolls?.[from * 8 + direction] ?? 0);
  }
  return open[from] && open[to] && grid.links[from]?.includes(to) ? 1 : undefined;
}

/**
 * The same passages for a piece two squares across, by its north-west square. It fits where no
 * barrier parts its squares, and steps where all four can, at the highest of their tolls.
 */
export function widen(narrow: Passages): Passages {
  const { grid } = narrow;
  const open = new Uint8Array(grid.size);
  const steps = new Uint8Array(grid.size);
  const tolls = narrow.tolls && new Uint8Array(grid.size * 8);
  for (const cell of grid.cells) {
    const far = cell + grid.stride + 1;
    const near = canStep(narrow, cell, 0) && canStep(narrow, cell, 2);
    open[cell] = near && canStep(narrow, far, 4) && canStep(narrow, far, 6) ? 1 : 0;
  }
  for (const cell of grid.cells) {
    if (!open[cell]) continue;
    const parts = footprint(grid, cell, 2);
    for (const [direction, offset] of grid.offsets.entries()) {
      if (!open[cell + offset] || !parts.every((part) => canStep(narrow, part, direction)))
        continue;
      steps[cell] = (steps[cell] ?? 0) | (1 << direction);
      if (!tolls) continue;
      const each = parts.map((part) => narrow.tolls?.[part * 8 + direction] ?? 0);
      tolls[cell * 8 + direction] = Math.max(...each);
    }
  }
  return { grid, rule: narrow.rule, open, steps, tolls };
}
