import type { TableBoard, Terrain, TerrainKind } from '../../shared/board.ts';
import type { Point, Vec } from '../../shared/geometry.ts';
import { footprintOf, overlaps, type Placed } from './bases.ts';
import { contains, type Footprint, middleOf, polygon } from './footprint.ts';
import { TOLERANCE } from './plane.ts';

/** A footprint raised from `base` to `top`. */
export interface Solid {
  shape: Footprint;
  base: number;
  top: number;
}

export interface Prism extends Terrain, Solid {
  /** The ground under it, which is above 0 on a hill. */
  ground: number;
}

/** A board with its outlines prepared for measuring. */
export interface Table {
  width: number;
  height: number;
  prisms: Prism[];
  /** Hills and low steps, which are walked over as part of the ground. */
  rises: Prism[];
  /** Blocks and platforms, whose tops are stood on. */
  decks: Prism[];
}

/** A rise no higher than this is stepped onto. */
export const STEP_HEIGHT = 0.5;

/** The clear height that a model needs in order to pass beneath something. */
export const HEADROOM = 1.5;

const tables = new WeakMap<TableBoard, Table>();

/** Compiles a board once: pass the same object each time, and never change it. */
export function tableOf(board: TableBoard): Table {
  const known = tables.get(board);
  if (known) return known;
  const prisms = board.terrain.map((piece) => ({
    ...piece,
    shape: polygon(piece.outline),
    ground: 0,
  }));
  const raisedFloors = prisms.filter(({ kind }) => kind === 'block' || kind === 'platform');
  const table: Table = {
    width: board.width,
    height: board.height,
    prisms,
    rises: [
      ...prisms.filter(({ kind }) => kind === 'hill'),
      ...raisedFloors.filter(({ top }) => top <= STEP_HEIGHT),
    ],
    decks: raisedFloors.filter(({ top }) => top > STEP_HEIGHT),
  };
  for (const prism of prisms) prism.ground = groundHeight(table, middleOf(prism.shape));
  tables.set(board, table);
  return table;
}

export function groundHeight(table: Table, at: Vec): number {
  let height = 0;
  for (const rise of table.rises) {
    if (rise.top > height && contains(rise.shape, at)) height = rise.top;
  }
  return height;
}

/** The heights at which there is a floor at this place, from the ground up. */
export function surfacesAt(table: Table, at: Vec): number[] {
  const tops = table.decks.filter((deck) => contains(deck.shape, at)).map((deck) => deck.top);
  return [...new Set([groundHeight(table, at), ...tops])].sort((a, b) => a - b);
}

/** Puts a point on the floor under it. A floor up to a step above it counts too. */
export function settle(table: Table, point: Point): Point {
  let z = groundHeight(table, point);
  for (const { top, shape } of table.decks) {
    if (top > z && top <= point.z + STEP_HEIGHT && contains(shape, point)) z = top;
  }
  return { x: point.x, y: point.y, z };
}

/** 0 anywhere on the ground, hills included; else the height of the deck. */
export function levelOf(table: Table, point: Point): number {
  return point.z <= 0 || point.z <= groundHeight(table, point) + TOLERANCE ? 0 : point.z;
}

/** Whether a piece of terrain is in the way of, or underfoot for, a model on this level. */
export function meetsLevel(prism: Prism, level: number): boolean {
  const floor = level === 0 ? prism.ground : level;
  if (prism.base >= floor + HEADROOM) return false;
  const underfoot = prism.kind === 'difficult' || prism.kind === 'dangerous';
  if (underfoot) return level === 0 || prism.base >= floor - TOLERANCE;
  // A pool of lava is impassable although it has no height.
  return prism.top > floor + TOLERANCE || (prism.kind === 'impassable' && prism.base >= floor);
}

const UNSTANDABLE: readonly TerrainKind[] = [
  'impassable',
  'block',
  'platform',
  'obstacle',
  'door',
  'stairs',
];

export interface Misfit {
  /** A phrase for the player. */
  reason: string;
  terrain?: Prism;
}

/** Why a base cannot stand here, other models aside. Doors that are not `open` are closed. */
export function misfit(
  table: Table,
  placed: Placed,
  open: readonly string[] = [],
): Misfit | undefined {
  const { west, east, north, south } = footprintOf(placed, TOLERANCE);
  if (west < 0 || north < 0 || east > table.width || south > table.height) {
    return { reason: 'That is off the table' };
  }
  if (Math.abs(settle(table, placed.at).z - placed.at.z) > TOLERANCE) {
    return { reason: 'There is nothing to stand on there' };
  }
  const level = levelOf(table, placed.at);
  for (const prism of table.prisms) {
    const { shape } = prism;
    if (shape.east < west || shape.west > east || shape.south < north || shape.north > south)
      continue;
    if (!UNSTANDABLE.includes(prism.kind) || !meetsLevel(prism, level)) continue;
    if (open.includes(prism.id) || table.rises.includes(prism)) continue;
    if (overlaps(placed, shape)) return { reason: `No room: ${prism.name}`, terrain: prism };
  }
  return undefined;
}
