import type { Edge } from '../../shared/board.ts';
import { centreOf, type Point } from '../../shared/geometry.ts';
import { type Cell, directionOf, edgeOf, floorOf, squareOf, xOf, yOf } from './grid.ts';
import { canStep, type Passages } from './passages.ts';

/**
 * A line from centre to centre is a walk: a straight step wherever it crosses an edge, and a
 * diagonal one wherever it passes exactly through a corner. It is clear if the passages allow every
 * step. So sight shares its corner rules with movement, and needs only whole numbers.
 */

/** Says whether something in a square that the line enters stops it. Never asked about the ends. */
export type Screen = (cell: Cell) => boolean;

export type Blocker = { at: Point } & (
  | { kind: 'edge'; edge: Edge; corner: boolean }
  | { kind: 'square'; cell: Cell; corner: boolean }
  | { kind: 'screen'; cell: Cell }
  | { kind: 'floor' }
);

export interface Line {
  /** The squares that it enters before it is stopped, without the first. */
  cells: Cell[];
  /** The edges that it crosses or, at a corner, touches. */
  edges: { edge: Edge; corner: boolean }[];
  blocker?: Blocker;
}

/** The quick verdict. Squares on different floors never see each other. */
export function sees(passages: Passages, from: Cell, to: Cell, screen?: Screen): boolean {
  const { grid, steps } = passages;
  if (floorOf(grid, from) !== floorOf(grid, to)) return false;
  const dx = xOf(grid, to) - xOf(grid, from);
  const dy = yOf(grid, to) - yOf(grid, from);
  const across = Math.abs(dx);
  const down = Math.abs(dy);
  // Positive while the next upright edge comes before the next level one.
  let lead = across - down;
  for (let cell = from; cell !== to; ) {
    const stepX = lead >= 0 ? Math.sign(dx) : 0;
    const stepY = lead <= 0 ? Math.sign(dy) : 0;
    if ((((steps[cell] ?? 0) >> directionOf(stepX, stepY)) & 1) === 0) return false;
    lead += (stepY === 0 ? 0 : 2 * across) - (stepX === 0 ? 0 : 2 * down);
    cell += stepX + stepY * grid.stride;
    if (screen && cell !== to && screen(cell)) return false;
  }
  return true;
}

/** The edges that a step crosses, or that meet at its corner, and the squares that it brushes. */
function passedBy({ grid }: Passages, cell: Cell, direction: number): [Edge[], Cell[]] {
  if (direction % 2 === 0) {
    const edge = edgeOf(grid, cell, direction);
    return [edge ? [edge] : [], []];
  }
  const [left, right] = [direction - 1, (direction + 1) % 8];
  const one = cell + (grid.offsets[left] ?? 0);
  const other = cell + (grid.offsets[right] ?? 0);
  const arms = [
    edgeOf(grid, cell, left),
    edgeOf(grid, cell, right),
    edgeOf(grid, one, right),
    edgeOf(grid, other, left),
  ];
  return [arms.filter((edge) => edge !== undefined), [one, other]];
}

function blockerOf(passages: Passages, cell: Cell, direction: number, at: Point): Blocker {
  const [edges, brushed] = passedBy(passages, cell, direction);
  const corner = brushed.length > 0;
  const edge = edges.find((each) => passages.rule.edge(each) !== 'open');
  const next = cell + (passages.grid.offsets[direction] ?? 0);
  if (edge && (corner || passages.rule.edge(edge) === 'closed')) {
    return { kind: 'edge', edge, corner, at };
  }
  const solid = [cell, next, ...brushed].find((each) => !passages.open[each]) ?? next;
  return { kind: 'square', cell: solid, corner: brushed.includes(solid), at };
}

/** The same verdict as `sees`, with what the line passes and what stops it. */
export function trace(passages: Passages, from: Cell, to: Cell, screen?: Screen): Line {
  const { grid } = passages;
  const start = centreOf(squareOf(grid, from));
  const line: Line = { cells: [], edges: [] };
  if (floorOf(grid, from) !== floorOf(grid, to)) {
    return { ...line, blocker: { kind: 'floor', at: start } };
  }
  const dx = xOf(grid, to) - xOf(grid, from);
  const dy = yOf(grid, to) - yOf(grid, from);
  let [columns, rows] = [0, 0];
  for (let cell = from; cell !== to; ) {
    const lead = (2 * rows + 1) * Math.abs(dx) - (2 * columns + 1) * Math.abs(dy);
    const share = lead >= 0 ? (columns + 0.5) / Math.abs(dx) : (rows + 0.5) / Math.abs(dy);
    const at = { x: start.x + dx * share, y: start.y + dy * share, z: start.z };
    const direction = directionOf(lead >= 0 ? Math.sign(dx) : 0, lead <= 0 ? Math.sign(dy) : 0);
    if (!canStep(passages, cell, direction)) {
      return { ...line, blocker: blockerOf(passages, cell, direction, at) };
    }
    const [edges] = passedBy(passages, cell, direction);
    line.edges.push(...edges.map((edge) => ({ edge, corner: lead === 0 })));
    if (lead >= 0) columns++;
    if (lead <= 0) rows++;
    cell += grid.offsets[direction] ?? 0;
    if (cell !== to && screen?.(cell)) return { ...line, blocker: { kind: 'screen', cell, at } };
    line.cells.push(cell);
  }
  return line;
}
