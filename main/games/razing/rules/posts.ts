import type { BattleMap } from '../../../../shared/board.ts';
import type { Point, Vec } from '../../../../shared/geometry.ts';
import { walkCost } from '../../../table/floors.ts';
import { contains, entry, outward } from '../../../table/footprint.ts';
import { type Network, networkOf } from '../../../table/network.ts';
import { between, distance, raised } from '../../../table/plane.ts';
import {
  levelOf,
  misfit,
  type Prism,
  settle,
  surfacesAt,
  type Table,
  tableOf,
} from '../../../table/table.ts';
import { boardOf, edgeDistance } from './field.ts';
import { moverOf } from './moves.ts';

/** A likely place to stand. Deployment, panic and the computer choose among these. */
export interface Post {
  index: number;
  at: Point;
  level: number;
  /** It is up against a barricade, a wall or a door. */
  sheltered: boolean;
  next: { post: Post; cost: number }[];
}

export interface Posts {
  all: Post[];
  table: Table;
  network: Network;
  /** The walking distance of every post from a set of posts, by the set's name. */
  fields: Map<string, Float32Array>;
}

const SPACING = 1.5;
const NEIGHBOURHOOD = 2.3;
/** Far enough from a wall for the widest usual base. */
const STAND_OFF = 0.68;
const WALKER = moverOf({ radius: 0.49 });
const DOOR_DELAY = 3;
const LOCK_DELAY = 6;

export function isLocked(map: BattleMap, door: Prism): boolean {
  return map.features.some(({ role, at }) => role === 'lock' && at && contains(door.shape, at));
}

function shelters(table: Table): Point[] {
  const sides = table.prisms
    .filter(({ kind }) => ['obstacle', 'door', 'block', 'impassable'].includes(kind))
    .flatMap((prism) =>
      prism.shape.edges.map((edge) => ({ prism, edge, length: distance(edge.a, edge.b) })),
    );
  return sides.flatMap(({ prism, edge, length }) => {
    if (length < 1.2) return [];
    const out = outward(edge);
    const shares = length > 3.5 ? [0.3 / length, 1 - 0.3 / length] : [0.5];
    return shares.map((share) => {
      const { x, y } = between(edge.a, edge.b, share);
      return settle(table, { x: x + out.x * STAND_OFF, y: y + out.y * STAND_OFF, z: prism.base });
    });
  });
}

function lattice(table: Table): Point[] {
  const points: Point[] = [];
  for (let x = SPACING / 2; x < table.width; x += SPACING) {
    for (let y = SPACING / 2; y < table.height; y += SPACING) {
      points.push(...surfacesAt(table, { x, y }).map((z) => raised({ x, y }, z)));
    }
  }
  return points;
}

function survey(map: BattleMap): Posts {
  const table = tableOf(boardOf(map));
  const network = networkOf(table, WALKER);
  const all: Post[] = [];
  const add = (at: Point, sheltered: boolean): Post => {
    const post = { index: all.length, at, level: levelOf(table, at), sheltered, next: [] };
    all.push(post);
    return post;
  };
  const base = { shape: 'circle', diameter: 2 * WALKER.radius } as const;
  const perils = table.prisms.filter(({ kind }) => kind === 'dangerous');
  const fits = (at: Point): boolean =>
    !misfit(table, { at, facing: 0, base }) &&
    !perils.some(({ shape, top }) => at.z <= top && contains(shape, at));
  for (const at of shelters(table).filter(fits)) add(at, true);
  for (const at of lattice(table).filter(fits)) add(at, false);
  const ends = new Map(
    network.nodes
      .filter(({ links }) => links.length > 0)
      .map((node) => [node, add(node.at, false)]),
  );
  for (const [node, post] of ends) {
    for (const link of node.links) {
      const far = ends.get(link.to);
      if (far) post.next.push({ post: far, cost: link.cost });
    }
  }
  const delay = (from: Vec, to: Vec): number => {
    const door = network.doors.find(({ shape }) => entry(shape, from, to) < Infinity);
    return !door ? 0 : isLocked(map, door) ? LOCK_DELAY : DOOR_DELAY;
  };
  const byX = all.toSorted((a, b) => a.at.x - b.at.x);
  for (const [index, one] of byX.entries()) {
    for (let place = index + 1; place < byX.length; place++) {
      const other = byX[place];
      if (!other || other.at.x - one.at.x > NEIGHBOURHOOD) break;
      if (other.level !== one.level || distance(one.at, other.at) > NEIGHBOURHOOD) continue;
      const cost = walkCost(network.floorAt(one.level), one.at, other.at) + delay(one.at, other.at);
      if (cost === Infinity) continue;
      one.next.push({ post: other, cost });
      other.next.push({ post: one, cost });
    }
  }
  return { all, table, network, fields: new Map() };
}

const surveys = new WeakMap<BattleMap, Posts>();

export function postsOf(map: BattleMap): Posts {
  const posts = surveys.get(map) ?? survey(map);
  surveys.set(map, posts);
  return posts;
}

/** The nearest post that can be walked to in a straight line, or failing that the nearest. */
export function postAt({ all, table, network }: Posts, at: Point): Post | undefined {
  const level = levelOf(table, at);
  const close = all
    .filter(
      (post) => post.level === level && Math.abs(post.at.x - at.x) < 3 && distance(post.at, at) < 3,
    )
    .sort((a, b) => distance(a.at, at) - distance(b.at, at));
  const direct = (post: Post): boolean =>
    walkCost(network.floorAt(level), at, post.at) < Infinity &&
    network.doors.every(({ shape }) => entry(shape, at, post.at) === Infinity);
  return close.find(direct) ?? close[0];
}

/** How far every post is from the nearest of `goals`, on foot and through doors. */
export function fieldFrom(posts: Posts, name: string, goals: () => Post[]): Float32Array {
  const known = posts.fields.get(name);
  if (known) return known;
  const field = new Float32Array(posts.all.length).fill(Infinity);
  const queue = goals();
  for (const goal of queue) field[goal.index] = 0;
  // Costs are nearly even, so a plain queue settles in few passes.
  for (const post of queue) {
    for (const { post: next, cost } of post.next) {
      const through = (field[post.index] ?? Infinity) + cost;
      if (through >= (field[next.index] ?? Infinity) - 0.01) continue;
      field[next.index] = through;
      queue.push(next);
    }
  }
  posts.fields.set(name, field);
  return field;
}

export function fieldFromEdges(posts: Posts): Float32Array {
  const onEdge = ({ at, level }: Post): boolean => level === 0 && edgeDistance(posts.table, at) < 1;
  return fieldFrom(posts, 'edges', () => posts.all.filter(onEdge));
}
