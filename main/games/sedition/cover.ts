import type { Edge } from '../../../shared/board.ts';
import { type Cell, type Grid, rangeBetween, xOf, yOf } from '../../grid/grid.ts';
import type { Passages } from '../../grid/passages.ts';
import { trace } from '../../grid/sight.ts';
import { cellsTouching } from './site.ts';
import { isCovering } from './ways.ts';

const FEATURE_NAMES: Record<Edge['kind'], string> = {
  cover: 'low cover',
  railing: 'railing',
  window: 'window',
  door: 'doorway',
  wall: 'wall',
};

/** Whether the point at the north-west of a cell is the end of a wall, or a turn in one. */
function isCorner({ grid, open, rule }: Passages, cell: Cell): boolean {
  const [north, west, northWest] = [cell - grid.stride, cell - 1, cell - grid.stride - 1];
  const walled = (edge: Edge | undefined, a: Cell, b: Cell): boolean =>
    open[a] !== open[b] || (open[a] === 1 && edge !== undefined && rule.edge(edge) === 'closed');
  const upright = [walled(grid.west[north], northWest, north), walled(grid.west[cell], west, cell)];
  const level = [walled(grid.north[west], northWest, west), walled(grid.north[cell], north, cell)];
  const straight = upright.every(Boolean) || level.every(Boolean);
  return !straight && [...upright, ...level].includes(true);
}

/** Whether the vector passes within half a square of a corner that only the defender is next to. */
function shavesCorner(
  passages: Passages,
  from: Cell,
  to: Cell,
  attacker: readonly Cell[],
): boolean {
  const { grid } = passages;
  const dx = xOf(grid, from) - xOf(grid, to);
  const dy = yOf(grid, from) - yOf(grid, to);
  for (const east of [-1, 1]) {
    for (const south of [-1, 1]) {
      // In half squares, the corner lies at (east, south) from the defender's centre.
      const ahead = east * dx + south * dy > 0;
      const aside = east * dy - south * dx;
      if (!ahead || aside * aside > dx * dx + dy * dy) continue;
      const corner = to + (east > 0 ? 1 : 0) + (south > 0 ? grid.stride : 0);
      if (isCorner(passages, corner) && !cornerTouched(grid, corner, attacker)) return true;
    }
  }
  return false;
}

function cornerTouched({ stride }: Grid, corner: Cell, cells: readonly Cell[]): boolean {
  return [0, 1, stride, stride + 1].some((offset) => cells.includes(corner - offset));
}

/** What shelters the defender in `to` from a clear vector, for an attacker on these squares. */
export function coverOf(
  passages: Passages,
  from: Cell,
  to: Cell,
  attacker: readonly Cell[],
): string | undefined {
  const { grid } = passages;
  if (rangeBetween(grid, from, to) <= 1) return undefined;
  const line = trace(passages, from, to);
  for (const { edge } of line.edges) {
    if (!isCovering(edge) && edge.kind !== 'door') continue;
    const beside = cellsTouching(grid, edge);
    const shared = attacker.some((cell) => beside.includes(cell));
    if (beside.includes(to) && !shared) return FEATURE_NAMES[edge.kind];
  }
  for (const cell of line.cells) {
    const prop = grid.props[cell];
    if (prop?.blocks !== 'movement' || rangeBetween(grid, cell, to) > 1) continue;
    if (attacker.every((own) => rangeBetween(grid, own, cell) > 1)) return prop.look;
  }
  return shavesCorner(passages, from, to, attacker) ? 'corner' : undefined;
}
