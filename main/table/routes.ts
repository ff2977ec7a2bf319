import type { Point, Vec } from '../../shared/geometry.ts';
import {
  type Floor,
  floorAround,
  isClearOf,
  isOpen,
  type Mover,
  passes,
  walkCost,
} from './floors.ts';
import { distanceTo, middleOf, nearSegment, turningPoints } from './footprint.ts';
import type { LinkKind } from './links.ts';
import { isOnTable, type Network, type Node, networkOf } from './network.ts';
import { distance, raised, TOLERANCE } from './plane.ts';
import { groundHeight, HEADROOM, levelOf, type Solid, type Table } from './table.ts';

/** Something to go round that is not terrain: a base, with a keep-out zone of `margin` inches. */
export interface Obstacle extends Solid {
  margin?: number;
}

export interface Journey {
  table: Table;
  mover: Mover;
  from: Point;
  /** The most that may be spent. A low limit makes the search much quicker. */
  limit: number;
  obstacles?: readonly Obstacle[];
  /** The doors that are open, or that this mover opens as it goes. */
  open?: readonly string[];
}

export interface Leg {
  kind: 'walk' | LinkKind;
  from: Point;
  to: Point;
  cost: number;
}

export interface Route {
  legs: Leg[];
  cost: number;
}

interface Stop {
  at: Point;
  level: number;
  node: Node | undefined;
  cost: number;
  before: Stop | undefined;
  kind: Leg['kind'];
}

interface Barrier {
  solid: Solid;
  clearance: number;
}

interface Storey {
  floor: Floor;
  barriers: Barrier[];
}

function stopAt(at: Point, level: number, node?: Node): Stop {
  return { at, level, node, cost: Infinity, before: undefined, kind: 'walk' };
}

/**
 * The cheapest routes from one place. The search runs once, when first needed, so asking about many
 * destinations costs little more than asking about one. A route only gets there: whether the base
 * may stop there is for `misfit` and the game to say.
 */
export class Routes {
  readonly journey: Journey;
  readonly #network: Network;
  readonly #start: Stop;
  readonly #storeys = new Map<number, Storey>();
  readonly #only: Point | undefined;
  #reached: Stop[] | undefined;

  /** With `only`, the search leaves out whatever could not be on the way to that one place. */
  constructor(journey: Journey, only?: Point) {
    this.journey = journey;
    this.#only = only;
    this.#network = networkOf(journey.table, journey.mover);
    this.#start = { ...stopAt(journey.from, levelOf(journey.table, journey.from)), cost: 0 };
  }

  /** Infinity where there is no route within the limit. */
  costTo(to: Point): number {
    return this.#arrive(to)?.cost ?? Infinity;
  }

  to(to: Point): Route | undefined {
    const end = this.#arrive(to);
    if (!end) return undefined;
    const legs: Leg[] = [];
    for (let stop = end; stop.before; stop = stop.before) {
      const cost = stop.cost - stop.before.cost;
      if (cost > 0) legs.unshift({ kind: stop.kind, from: stop.before.at, to: stop.at, cost });
    }
    return { legs, cost: end.cost };
  }

  #arrive(to: Point): Stop | undefined {
    const { table, mover, from } = this.journey;
    const limit = this.journey.limit + TOLERANCE;
    const straight = distance(from, to);
    if (straight > limit || !isOnTable(table, to, mover.radius)) return undefined;
    const end = stopAt(to, levelOf(table, to));
    if (mover.flies) return { ...end, cost: straight, before: this.#start };
    const storey = this.#storey(end.level);
    if (end.level === this.#start.level) this.#relax(storey, this.#start, end, limit);
    if (end.cost <= straight + TOLERANCE) return end;
    if (!this.#hasRoom(storey, to)) return end.before && end;
    this.#reached ??= this.#search();
    for (const stop of this.#reached) {
      if (stop.cost >= end.cost) break;
      if (stop.level === end.level) this.#relax(storey, stop, end, limit);
    }
    return end.before && end;
  }

  #storey(level: number): Storey {
    const known = this.#storeys.get(level);
    if (known) return known;
    const { table, mover, from, limit, obstacles = [], open = [] } = this.journey;
    const closed: Obstacle[] = this.#network.doors.filter((door) => !open.includes(door.id));
    const barriers: Barrier[] = [];
    for (const solid of [...obstacles, ...closed]) {
      const wanted = mover.radius + (solid.margin ?? 0);
      if (!nearSegment(solid.shape, from, from, limit + wanted)) continue;
      const height = level || groundHeight(table, middleOf(solid.shape));
      if (solid.base >= height + HEADROOM || solid.top <= height) continue;
      const already = Math.max(mover.radius, distanceTo(solid.shape, from));
      barriers.push({ solid, clearance: Math.min(wanted, already) });
    }
    const storey = { floor: floorAround(this.#network.floorAt(level), from, limit), barriers };
    this.#storeys.set(level, storey);
    return storey;
  }

  #hasRoom({ floor, barriers }: Storey, at: Vec): boolean {
    if (!barriers.every(({ solid, clearance }) => isClearOf(solid.shape, at, clearance)))
      return false;
    return isOpen(floor, at);
  }

  /** Takes the straight walk between two stops if it is the best way yet to the second. */
  #relax(storey: Storey, from: Stop, to: Stop, limit: number): void {
    const least = from.cost + distance(from.at, to.at);
    if (least > limit || least >= to.cost - TOLERANCE) return;
    let walk = to.node && from.node?.walks.get(to.node.index);
    if (walk === undefined) {
      walk = walkCost(storey.floor, from.at, to.at);
      if (to.node) from.node?.walks.set(to.node.index, walk);
    }
    const cost = from.cost + walk;
    if (cost > limit || cost >= to.cost) return;
    for (const { solid, clearance } of storey.barriers) {
      if (!passes(solid.shape, from.at, to.at, clearance)) return;
    }
    to.cost = cost;
    to.before = from;
    to.kind = 'walk';
  }

  #inRange(at: Vec): boolean {
    const onward = this.#only ? distance(at, this.#only) : 0;
    return distance(this.journey.from, at) + onward <= this.journey.limit;
  }

  #stops(): Stop[] {
    const { table, mover } = this.journey;
    const stops = this.#network.nodes
      .filter(({ at }) => this.#inRange(at))
      .map((node) => stopAt(node.at, node.level, node));
    for (const level of new Set([this.#start.level, ...stops.map((stop) => stop.level)])) {
      for (const { solid, clearance } of this.#storey(level).barriers) {
        for (const at of turningPoints(solid.shape, clearance)) {
          if (!this.#inRange(at) || !isOnTable(table, at, mover.radius)) continue;
          stops.push(stopAt(raised(at, level || groundHeight(table, at)), level));
        }
      }
    }
    return stops.filter((stop) => this.#hasRoom(this.#storey(stop.level), stop.at));
  }

  /** Dijkstra's search. The graph is dense and small, so a scan beats a heap. */
  #search(): Stop[] {
    const waiting = this.#stops();
    const byNode = new Map(waiting.map((stop) => [stop.node, stop]));
    const limit = this.journey.limit + TOLERANCE;
    const reached: Stop[] = [];
    for (let current = this.#start; ; ) {
      for (const link of current.node?.links ?? []) {
        const next = byNode.get(link.to);
        const cost = current.cost + link.cost;
        if (!next || cost > limit || cost >= next.cost) continue;
        Object.assign(next, { cost, before: current, kind: link.kind });
      }
      const storey = this.#storey(current.level);
      let cheapest: Stop | undefined;
      for (const stop of waiting) {
        if (stop.level === current.level) this.#relax(storey, current, stop, limit);
        if (stop.cost < (cheapest?.cost ?? Infinity)) cheapest = stop;
      }
      if (!cheapest) return reached;
      waiting.splice(waiting.indexOf(cheapest), 1);
      reached.push(cheapest);
      current = cheapest;
    }
  }
}

/** The cheapest route to one place, through any waypoints in order. */
export function findRoute(
  journey: Journey,
  to: Point,
  via: readonly Point[] = [],
): Route | undefined {
  const whole: Route = { legs: [], cost: 0 };
  let from = journey.from;
  for (const next of [...via, to]) {
    const part = new Routes({ ...journey, from, limit: journey.limit - whole.cost }, next).to(next);
    if (!part) return undefined;
    whole.legs.push(...part.legs);
    whole.cost += part.cost;
    from = next;
  }
  return whole;
}
