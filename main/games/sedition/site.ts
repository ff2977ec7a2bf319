import type { BattleMap, Edge, Feature, GridBoard } from '../../../shared/board.ts';
import { centreOf, type Point, type Square, squareAt } from '../../../shared/geometry.ts';
import { Refusal } from '../../../shared/refusal.ts';
import type { Shape } from '../../../shared/scene.ts';
import { entryOf } from '../../content/lookup.ts';
import { distances, UNREACHED } from '../../grid/distance.ts';
import {
  type Cell,
  cellOf,
  floorOf,
  type Grid,
  gridOf,
  onBoard,
  rangeBetween,
  sidesOf,
  squareOf,
  xOf,
  yOf,
} from '../../grid/grid.ts';
import { memo } from '../../grid/memo.ts';
import { compilePassages } from '../../grid/passages.ts';
import type { Content } from './cards.ts';
import type { Fight } from './state.ts';
import { allMaps, assemble, withTrain } from './tiles.ts';

export interface Door {
  id: string;
  kind: 'standard' | 'airlock' | 'section';
  edges: Edge[];
  /** The squares that touch it. */
  beside: Cell[];
}

/** What never changes about a board. */
export interface Site {
  board: GridBoard;
  grid: Grid;
  /** The squares that a model can stand on. */
  floor: Cell[];
  tiles: { name: string; cells: Cell[] }[];
  /** An index into `tiles`, for each cell. */
  tileAt: Int16Array;
  /** Squares with the same number lie in one room. */
  roomAt: Int16Array;
  roomSizes: number[];
  doors: Door[];
  /** The standard doors that a model opens by standing in a cell. */
  opensAt: Map<Cell, string[]>;
  /** The squares of each feature, by role. */
  features: Map<string, Cell[][]>;
}

/** A map that marks no tiles is divided into blocks of this size. */
const TILE_SIZE = 12;
const SMALLEST_TILE = 16;

export function isStandable(grid: Grid, cell: Cell): boolean {
  const ground = grid.ground[cell];
  const firm = ground !== undefined && ground !== 'chasm' && ground !== 'solid';
  return firm && (grid.props[cell]?.blocks ?? 'nothing') === 'nothing';
}

export function doorIdOf(edge: Edge): string {
  return edge.id ?? `${edge.x},${edge.y},${edge.floor},${edge.side}`;
}

export function doorKindOf({ variant }: Edge): Door['kind'] {
  if (variant === undefined || variant === 'standard') return 'standard';
  return variant === 'section' ? 'section' : 'airlock';
}

/** The six squares that share a corner with an edge. */
export function cellsTouching(grid: Grid, edge: Edge): Cell[] {
  const along = edge.side === 'north' ? 1 : grid.stride;
  return sidesOf(grid, edge).flatMap((cell) => [cell, cell - along, cell + along]);
}

function doorsOf(grid: Grid): Door[] {
  const edges = grid.board.edges.filter(({ kind }) => kind === 'door');
  return [...Map.groupBy(edges, doorIdOf)].map(([id, own]) => ({
    id,
    kind: own.map(doorKindOf)[0] ?? 'standard',
    edges: own,
    beside: [...new Set(own.flatMap((edge) => cellsTouching(grid, edge)))],
  }));
}

function roomsOf(grid: Grid): Pick<Site, 'roomAt' | 'roomSizes'> {
  const indoors = compilePassages(grid, {
    square: (cell) => grid.ground[cell] !== 'solid',
    edge: ({ kind }) => (kind === 'cover' || kind === 'railing' ? 'open' : 'closed'),
    corners: 'strict',
  });
  const roomAt = new Int16Array(grid.size).fill(-1);
  const roomSizes: number[] = [];
  for (const seed of grid.cells) {
    if (roomAt[seed] !== -1 || !indoors.open[seed]) continue;
    const field = distances(indoors, [seed]);
    const room = grid.cells.filter((cell) => field[cell] !== UNREACHED);
    for (const cell of room) roomAt[cell] = roomSizes.length;
    roomSizes.push(room.length);
  }
  return { roomAt, roomSizes };
}

function squaresOf({ squares, at }: Feature): Square[] {
  return squares ?? (at ? [squareAt(at)] : []);
}

function survey(board: GridBoard, marked: Feature[]): Site {
  const grid = gridOf(board);
  const floor = grid.cells.filter((cell) => isStandable(grid, cell));
  const cellsOf = (feature: Feature): Cell[] =>
    squaresOf(feature).flatMap((square) => (onBoard(grid, square) ? cellOf(grid, square) : []));
  const features = new Map<string, Cell[][]>();
  for (const [role, own] of Map.groupBy(marked, (feature) => feature.role)) {
    features.set(
      role,
      own.map(cellsOf).filter((cells) => cells.length > 0),
    );
  }
  const blockOf = (cell: Cell): string =>
    [xOf(grid, cell), yOf(grid, cell)].map((along) => Math.floor(along / TILE_SIZE)).join();
  const blocks = [...Map.groupBy(floor, blockOf).values()];
  const wide = blocks.filter((cells) => cells.length >= SMALLEST_TILE);
  const names = marked.filter(({ role }) => role === 'tile').map(({ name }) => name);
  const tiles = (features.get('tile') ?? (wide.length > 0 ? wide : [floor])).map(
    (cells, index) => ({
      name: names[index] ?? `Tile ${index + 1}`,
      cells,
    }),
  );
  const tileAt = new Int16Array(grid.size).fill(-1);
  for (const [index, { cells }] of tiles.entries()) for (const cell of cells) tileAt[cell] = index;
  const doors = doorsOf(grid);
  const opensAt = new Map<Cell, string[]>();
  for (const { id, beside } of doors.filter(({ kind }) => kind === 'standard')) {
    for (const cell of beside) opensAt.set(cell, [...(opensAt.get(cell) ?? []), id]);
  }
  return { board, grid, floor, tiles, tileAt, ...roomsOf(grid), doors, opensAt, features };
}

type Plan = Pick<BattleMap, 'board' | 'features'>;

const surveyed = memo<Plan, Site>(2);
const laidPlans = memo<Content, Plan>(64);

export function siteOfMap(map: Plan, train = false): Site {
  return surveyed(map, Number(train), () => {
    const { board, features } = map;
    if (board.kind !== 'grid') throw new Refusal('Sedition Wars is played on squares.');
    const track = features.filter(({ role }) => role === 'track').flatMap(squaresOf);
    return survey(train ? withTrain(board, track) : board, features);
  });
}

function planOf({ state, content }: Fight): Plan {
  if (state.map !== null) return entryOf(allMaps(content), state.map);
  // Until a tile is laid there must still be a table to look at.
  const laid = state.laid.length > 0 ? state.laid : [{ tile: 'docking-bay', x: 0, y: 0, turns: 0 }];
  return laidPlans(content, JSON.stringify(laid), () => assemble(content, laid));
}

const current = new WeakMap<Fight, { version: string | number; train: boolean; site: Site }>();

export function siteOf(battle: Fight): Site {
  const { map, laid, train } = battle.state;
  const version = map ?? laid.length;
  const known = current.get(battle);
  if (known?.version === version && known.train === train) return known.site;
  const site = siteOfMap(planOf(battle), train);
  current.set(battle, { version, train, site });
  return site;
}

export function featuresOf(battle: Fight, role: string): Cell[][] {
  return siteOf(battle).features.get(role) ?? [];
}

/** The cell of a square from outside, if it is on the board. */
export function cellAt(battle: Fight, square: Square): Cell | undefined {
  const { grid } = siteOf(battle);
  return onBoard(grid, square) ? cellOf(grid, square) : undefined;
}

export function squareFor(battle: Fight, cell: Cell): Square {
  return squareOf(siteOf(battle).grid, cell);
}

export function pointOf(battle: Fight, cell: Cell): Point {
  return centreOf(squareFor(battle, cell));
}

export function shapeOf(battle: Fight, cells: readonly Cell[]): Shape {
  const { grid } = siteOf(battle);
  return { kind: 'squares', squares: cells.map((cell) => squareOf(grid, cell)) };
}

/** Another floor is out of every range. */
const ANOTHER_FLOOR = 50;

/** The range between the nearest squares of two groups. */
export function gap(grid: Grid, from: readonly Cell[], to: readonly Cell[]): number {
  let least = UNREACHED;
  const storeyed = grid.size > grid.layer;
  for (const a of from) {
    for (const b of to) {
      const climb = storeyed && floorOf(grid, a) !== floorOf(grid, b) ? ANOTHER_FLOOR : 0;
      least = Math.min(least, rangeBetween(grid, a, b) + climb);
    }
  }
  return least;
}

export function rangeOf(battle: Fight, from: readonly Cell[], to: readonly Cell[]): number {
  return gap(siteOf(battle).grid, from, to);
}

/** The squares of the board within a range of a cell, walls ignored. */
export function cellsWithin(battle: Fight, centre: Cell, range: number): Cell[] {
  const { grid } = siteOf(battle);
  const { x, y, floor } = squareOf(grid, centre);
  const cells: Cell[] = [];
  for (let row = y - range; row <= y + range; row++) {
    for (let column = x - range; column <= x + range; column++) {
      const square = { x: column, y: row, floor };
      if (onBoard(grid, square)) cells.push(cellOf(grid, square));
    }
  }
  return cells;
}

export function specialTiles(battle: Fight): boolean {
  return battle.setup.options.special !== false;
}
