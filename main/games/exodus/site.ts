import type { BattleMap, Edge, GridBoard } from '../../../shared/board.ts';
import type { Square } from '../../../shared/geometry.ts';
import { entryOf } from '../../content/lookup.ts';
import { distances, UNREACHED } from '../../grid/distance.ts';
import { type Cell, cellOf, type Grid, gridOf, onBoard, sidesOf } from '../../grid/grid.ts';
import { compilePassages } from '../../grid/passages.ts';
import { type Exodus, missionOf } from './state.ts';

export interface Door {
  id: string;
  /** The colour of its key. */
  lock: string | undefined;
  /** The pairs of squares that face each other through it. */
  sides: [Cell, Cell][];
}

/** What walls and doors enclose. A corridor is active from the start, and cannot be searched. */
export interface Region {
  index: number;
  name: string;
  corridor: boolean;
  cells: Cell[];
}

/** All that never changes about a map. */
export interface Site {
  grid: Grid;
  land: Uint8Array;
  water: Uint8Array;
  doors: Door[];
  regions: Region[];
  regionAt: (Region | undefined)[];
  transitions: Cell[];
  spawns: Cell[];
  /** The squares of each feature, by its id. */
  places: Map<string, Cell[]>;
  withRole(role: string): Cell[];
}

const OPEN_AIR_ROLES = ['start', 'spawn', 'corridor'];

export function doorId(edge: Edge): string {
  return edge.id ?? `door-${edge.x}-${edge.y}-${edge.floor}-${edge.side}`;
}

function doorsOf(grid: Grid): Door[] {
  const doors = new Map<string, Door>();
  for (const edge of grid.board.edges) {
    if (edge.kind !== 'door') continue;
    const id = doorId(edge);
    const door = doors.get(id) ?? { id, lock: edge.variant, sides: [] };
    door.sides.push(sidesOf(grid, edge));
    doors.set(id, door);
  }
  return [...doors.values()];
}

function findRegions(site: Site, map: BattleMap): void {
  const { grid, land, water } = site;
  const enclosed = compilePassages(grid, {
    corners: 'strict',
    square: (cell) => land[cell] === 1 || water[cell] === 1,
    edge: ({ kind }) => (kind === 'railing' || kind === 'cover' ? 'open' : 'closed'),
  });
  const outdoors = new Set(OPEN_AIR_ROLES.flatMap((role) => site.withRole(role)));
  for (const seed of grid.cells) {
    if (!enclosed.open[seed] || site.regionAt[seed]) continue;
    const field = distances(enclosed, [seed]);
    const cells = grid.cells.filter((cell) => field[cell] !== UNREACHED);
    const label = map.features.find(
      ({ id, role }) => role === 'room' && site.places.get(id)?.some((at) => cells.includes(at)),
    );
    const corridor = cells.some((cell) => outdoors.has(cell) || water[cell] === 1);
    const region = { index: site.regions.length, name: label?.name ?? 'Room', corridor, cells };
    site.regions.push(region);
    for (const cell of cells) site.regionAt[cell] = region;
  }
}

type Stair = GridBoard['stairs'][number];

function touches(one: Square, other: Square): boolean {
  return one.floor === other.floor && Math.abs(one.x - other.x) + Math.abs(one.y - other.y) === 1;
}

/** Stairs side by side are one stairway, in which each foot is adjacent to each head. */
function withStairways(board: GridBoard): GridBoard {
  const stairwayOf = (first: Stair): Stair[] => {
    const found = new Set([first]);
    for (const { foot, head } of found) {
      for (const other of board.stairs)
        if (touches(foot, other.foot) && touches(head, other.head)) found.add(other);
    }
    return [...found];
  };
  const across = board.stairs.flatMap((stair) =>
    stairwayOf(stair)
      .slice(1)
      .map(({ head }) => ({ ...stair, head })),
  );
  return { ...board, stairs: [...board.stairs, ...across] };
}

function compile(map: BattleMap): Site {
  if (map.board.kind !== 'grid') throw new Error(`${map.name} is not a board of squares.`);
  const grid = gridOf(withStairways(map.board));
  const land = new Uint8Array(grid.size);
  const water = new Uint8Array(grid.size);
  for (const cell of grid.cells) {
    // Furniture is only for show, unless it is as good as a wall.
    if (grid.props[cell]?.blocks === 'sight') continue;
    const ground = grid.ground[cell];
    land[cell] = ground === 'floor' || ground === 'stairs' ? 1 : 0;
    water[cell] = ground === 'water' ? 1 : 0;
  }
  const places = new Map(
    map.features.map(({ id, squares = [] }) => [
      id,
      squares.filter((square) => onBoard(grid, square)).map((square) => cellOf(grid, square)),
    ]),
  );
  const withRole = (wanted: string): Cell[] =>
    map.features.flatMap(({ id, role }) => (role === wanted ? (places.get(id) ?? []) : []));
  const site: Site = {
    grid,
    land,
    water,
    places,
    withRole,
    doors: doorsOf(grid),
    regions: [],
    regionAt: Array.from({ length: grid.size }, () => undefined),
    transitions: withRole('transition'),
    spawns: withRole('spawn'),
  };
  findRegions(site, map);
  return site;
}

const sites = new WeakMap<BattleMap, Site>();

export function siteFor(map: BattleMap): Site {
  let site = sites.get(map);
  if (!site) {
    site = compile(map);
    sites.set(map, site);
  }
  return site;
}

export function mapOf(battle: Exodus): BattleMap {
  return entryOf(battle.content.maps, battle.setup.map ?? missionOf(battle).map);
}

export function placeOf(site: Site, feature: string | undefined): Cell[] {
  return site.places.get(feature ?? '') ?? [];
}
