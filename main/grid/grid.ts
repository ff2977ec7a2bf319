import type { Edge, GridBoard, Ground, Prop } from '../../shared/board.ts';
import type { Square } from '../../shared/geometry.ts';

/** A square as an index into the grid's arrays. */
export type Cell = number;

/** The eight directions run clockwise from east, so direction d has a facing of 45d degrees. */
export const DX: readonly number[] = [1, 1, 0, -1, -1, -1, 0, 1];
export const DY: readonly number[] = [0, 1, 1, 1, 0, -1, -1, -1];
const DIRECTION_BY_STEP = [5, 6, 7, 4, -1, 0, 3, 2, 1];

/** The direction of a step whose parts are each -1, 0 or 1. No step at all gives -1. */
export function directionOf(dx: number, dy: number): number {
  return DIRECTION_BY_STEP[dy * 3 + dx + 4] ?? -1;
}

/** A board, indexed. Each floor has a margin one square wide, so that no loop checks bounds. */
export interface Grid {
  board: GridBoard;
  /** The cells in a row, in a floor, and in all. */
  stride: number;
  layer: number;
  size: number;
  /** What to add to a cell to go one square in each direction. */
  offsets: Int32Array;
  /** The cells that are on the board. */
  cells: Cell[];
  ground: (Ground | undefined)[];
  props: (Prop | undefined)[];
  north: (Edge | undefined)[];
  west: (Edge | undefined)[];
  /** The cells on other floors that are one step away. */
  links: (Cell[] | undefined)[];
}

type Extent = Pick<Grid, 'stride' | 'layer'>;

export function cellOf(grid: Extent, square: Square): Cell {
  return square.floor * grid.layer + (square.y + 1) * grid.stride + square.x + 1;
}

export function xOf(grid: Extent, cell: Cell): number {
  return (cell % grid.stride) - 1;
}

export function yOf(grid: Extent, cell: Cell): number {
  return Math.floor((cell % grid.layer) / grid.stride) - 1;
}

export function floorOf(grid: Extent, cell: Cell): number {
  return Math.floor(cell / grid.layer);
}

export function squareOf(grid: Extent, cell: Cell): Square {
  return { x: xOf(grid, cell), y: yOf(grid, cell), floor: floorOf(grid, cell) };
}

function withinMargin({ board }: Grid, { x, y, floor }: Square): boolean {
  const onFloor = x >= 0 && y >= 0 && x <= board.width && y <= board.height;
  return onFloor && floor >= 0 && floor < board.floors.length;
}

/** Check a square from outside with this before `cellOf`, which would wrap it onto another row. */
export function onBoard(grid: Grid, square: Square): boolean {
  return withinMargin(grid, square) && grid.ground[cellOf(grid, square)] !== undefined;
}

/** Squares apart, with diagonals counted as one and walls and floors ignored. */
export function rangeBetween(grid: Extent, a: Cell, b: Cell): number {
  return Math.max(Math.abs(xOf(grid, a) - xOf(grid, b)), Math.abs(yOf(grid, a) - yOf(grid, b)));
}

/** What stands on the side of a cell that lies in a straight direction (0, 2, 4 or 6). */
export function edgeOf(grid: Grid, cell: Cell, direction: number): Edge | undefined {
  if (direction === 0) return grid.west[cell + 1];
  if (direction === 2) return grid.north[cell + grid.stride];
  return direction === 4 ? grid.west[cell] : grid.north[cell];
}

/** The two cells that an edge separates: the northern or western one first. */
export function sidesOf(grid: Extent, edge: Edge): [Cell, Cell] {
  const cell = cellOf(grid, edge);
  return [cell - (edge.side === 'north' ? grid.stride : 1), cell];
}

/** The cells under a piece that stands on `cell` and is `size` squares across. */
export function footprint(grid: Extent, cell: Cell, size: number): Cell[] {
  const cells: Cell[] = [];
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) cells.push(cell + y * grid.stride + x);
  }
  return cells;
}

function emptyGrid(board: GridBoard): Grid {
  const stride = Math.ceil(board.width) + 2;
  const layer = stride * (Math.ceil(board.height) + 2);
  const size = layer * board.floors.length;
  const blank = <T>(): (T | undefined)[] => Array.from({ length: size }, () => undefined);
  return {
    board,
    stride,
    layer,
    size,
    offsets: Int32Array.from(DX, (dx, direction) => dx + (DY[direction] ?? 0) * stride),
    cells: [],
    ground: blank(),
    props: blank(),
    north: blank(),
    west: blank(),
    links: blank(),
  };
}

function layGround(grid: Grid): void {
  const { floors, legend, width, height } = grid.board;
  for (const [floor, rows] of floors.entries()) {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const ground = legend[rows[y]?.[x] ?? ' ']?.ground;
        if (!ground) continue;
        const cell = cellOf(grid, { x, y, floor });
        grid.ground[cell] = ground;
        grid.cells.push(cell);
      }
    }
  }
}

function placeProp(grid: Grid, prop: Prop): void {
  for (let y = 0; y < prop.depth; y++) {
    for (let x = 0; x < prop.width; x++) {
      const square = { x: prop.square.x + x, y: prop.square.y + y, floor: prop.square.floor };
      if (onBoard(grid, square)) grid.props[cellOf(grid, square)] = prop;
    }
  }
}

function compile(board: GridBoard): Grid {
  const grid = emptyGrid(board);
  layGround(grid);
  for (const edge of board.edges) {
    if (withinMargin(grid, edge)) grid[edge.side][cellOf(grid, edge)] = edge;
  }
  for (const prop of board.props) placeProp(grid, prop);
  for (const { foot, head } of board.stairs) {
    if (!onBoard(grid, foot) || !onBoard(grid, head)) continue;
    const [lower, upper] = [cellOf(grid, foot), cellOf(grid, head)];
    (grid.links[lower] ??= []).push(upper);
    (grid.links[upper] ??= []).push(lower);
  }
  return grid;
}

const compiled = new WeakMap<GridBoard, Grid>();

/** Compiled once for each board object, which must not change afterwards. */
export function gridOf(board: GridBoard): Grid {
  const grid = compiled.get(board) ?? compile(board);
  compiled.set(board, grid);
  return grid;
}
