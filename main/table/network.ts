import type { Point, Vec } from '../../shared/geometry.ts';
import { type Floor, floorOf, isOpen, type Mover } from './floors.ts';
import { contains, turningPoints } from './footprint.ts';
import { type LinkKind, linksOf } from './links.ts';
import { raised, TOLERANCE } from './plane.ts';
import { groundHeight, levelOf, type Prism, type Table } from './table.ts';

/** A place where a shortest route may bend or change floors. */
export interface Node {
  index: number;
  at: Point;
  level: number;
  links: { kind: LinkKind; to: Node; cost: number }[];
  /** The cost of walking to other nodes, by their index, filled in as routes ask for it. */
  walks: Map<number, number>;
}

/** The visibility graph of a table's fixed terrain, for one mover. */
export interface Network {
  nodes: Node[];
  doors: Prism[];
  floorAt: (level: number) => Floor;
}

const networks = new WeakMap<Table, Map<string, Network>>();

export function networkOf(table: Table, mover: Mover): Network {
  const known = networks.get(table) ?? new Map<string, Network>();
  networks.set(table, known);
  const key = `${mover.id} ${mover.radius}`;
  const network = known.get(key) ?? buildNetwork(table, mover);
  known.set(key, network);
  return network;
}

export function isOnTable(table: Table, at: Vec, radius: number): boolean {
  return Math.min(at.x, at.y, table.width - at.x, table.height - at.y) >= radius - TOLERANCE;
}

function bends(floor: Floor): Vec[] {
  const hurdles = floor.hurdles.map(({ prism }) => prism);
  // Where two decks join, a route may have to cut the inner corner.
  const joints = floor.decks.flatMap((deck) =>
    deck.shape.outline.filter(
      (corner) =>
        deck.shape.outline.length > 4 ||
        floor.decks.some((other) => other !== deck && contains(other.shape, corner)),
    ),
  );
  return [
    ...[...floor.walls, ...hurdles].flatMap(({ shape }) => turningPoints(shape, floor.radius)),
    ...floor.bogs.flatMap(({ prism }) => turningPoints(prism.shape, 10 * TOLERANCE)),
    ...joints,
  ].filter((at) => isOpen(floor, at) && !hurdles.some(({ shape }) => contains(shape, at)));
}

function buildNetwork(table: Table, mover: Mover): Network {
  const floors = new Map<number, Floor>();
  const floorAt = (level: number): Floor => {
    const floor = floors.get(level) ?? floorOf(table, mover, level);
    floors.set(level, floor);
    return floor;
  };
  const nodes = new Map<string, Node>();
  const nodeAt = (at: Point): Node => {
    const key = [at.x, at.y, at.z].map((value) => value.toFixed(3)).join();
    const level = levelOf(table, at);
    const node = nodes.get(key) ?? { index: nodes.size, at, level, links: [], walks: new Map() };
    nodes.set(key, node);
    return node;
  };
  for (const level of new Set([0, ...table.decks.map((deck) => deck.top)])) {
    for (const at of bends(floorAt(level))) {
      if (isOnTable(table, at, mover.radius)) nodeAt(raised(at, level || groundHeight(table, at)));
    }
  }
  for (const { kind, from, to, cost } of linksOf(table, mover, floorAt)) {
    nodeAt(from).links.push({ kind, to: nodeAt(to), cost });
  }
  const doors = table.prisms.filter(({ kind }) => kind === 'door');
  return { nodes: [...nodes.values()], doors, floorAt };
}
