import type { Terrain } from '../../shared/board.ts';
import type { Vec } from '../../shared/geometry.ts';
import {
  contains,
  distanceTo,
  type Footprint,
  lengthInside,
  nearSegment,
  segmentGap,
  spansInside,
} from './footprint.ts';
import { distance, TOLERANCE } from './plane.ts';
import { meetsLevel, type Prism, type Table } from './table.ts';

/**
 * How one sort of model moves, in its game's costs. Infinity forbids. Route graphs are kept by
 * `id`, so two movers with the same id must behave alike.
 */
export interface Mover {
  id: string;
  radius: number;
  /** What crossing an obstacle adds. */
  obstacle: (terrain: Terrain) => number;
  /** What each inch in difficult or dangerous terrain costs: at least 1. */
  rate: (terrain: Terrain) => number;
  /** The vertical part of using a ladder, up or down. */
  ladder: (height: number) => number;
  /** The vertical part of climbing the side of a block or a platform, up or down. */
  climb: (height: number, terrain: Terrain) => number;
  drop: (height: number) => number;
  /** What leaping a gap between two decks of one height adds to the distance. */
  jump: (gap: number) => number;
  /** It passes over all terrain, and pays only for the distance across the table. */
  flies?: boolean;
}

/** The terrain that matters to one mover on one level. */
export interface Floor {
  level: number;
  radius: number;
  /** What must be underfoot. On the ground it is empty. */
  decks: Prism[];
  walls: Prism[];
  hurdles: { prism: Prism; cost: number }[];
  bogs: { prism: Prism; rate: number }[];
}

export function floorOf(table: Table, mover: Mover, level: number): Floor {
  const decks = table.decks.filter((deck) => deck.top === level);
  const floor: Floor = { level, radius: mover.radius, decks, walls: [], hurdles: [], bogs: [] };
  for (const prism of table.prisms) {
    if (!meetsLevel(prism, level) || table.rises.includes(prism)) continue;
    if (prism.kind === 'obstacle') {
      const cost = mover.obstacle(prism);
      if (cost === Infinity) floor.walls.push(prism);
      else floor.hurdles.push({ prism, cost });
    } else if (prism.kind === 'difficult' || prism.kind === 'dangerous') {
      const rate = mover.rate(prism);
      if (rate === Infinity) floor.walls.push(prism);
      else floor.bogs.push({ prism, rate });
    } else if (['impassable', 'block', 'platform', 'stairs'].includes(prism.kind)) {
      floor.walls.push(prism);
    }
  }
  return floor;
}

/** The part of a floor within `range` of a place, which is all that a short move need test. */
export function floorAround(floor: Floor, at: Vec, range: number): Floor {
  const near = ({ shape }: Prism): boolean => nearSegment(shape, at, at, range + floor.radius);
  return {
    ...floor,
    walls: floor.walls.filter(near),
    hurdles: floor.hurdles.filter(({ prism }) => near(prism)),
    bogs: floor.bogs.filter(({ prism }) => near(prism)),
  };
}

export function isClearOf(shape: Footprint, at: Vec, clearance: number): boolean {
  return !nearSegment(shape, at, at, clearance) || distanceTo(shape, at) >= clearance - TOLERANCE;
}

/** Whether the mover's disc may pass through this place. */
export function isOpen(floor: Floor, at: Vec): boolean {
  if (floor.level > 0 && !floor.decks.some((deck) => contains(deck.shape, at))) return false;
  return floor.walls.every((wall) => isClearOf(wall.shape, at, floor.radius));
}

/** A disc that starts too close to something may move, so long as it gets no closer. */
export function passes(shape: Footprint, from: Vec, to: Vec, clearance: number): boolean {
  if (!nearSegment(shape, from, to, clearance)) return true;
  const least = segmentGap(shape, from, to);
  if (least >= clearance - TOLERANCE) return true;
  return least > 0 && least >= distanceTo(shape, from) - TOLERANCE;
}

/** The length of a segment that has no deck under it. */
export function unsupported(decks: readonly Prism[], from: Vec, to: Vec): number {
  const spans = decks.flatMap((deck) => spansInside(deck.shape, from, to));
  let reached = 0;
  let missing = 0;
  for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
    missing += Math.max(0, start - reached);
    reached = Math.max(reached, end);
  }
  return (missing + 1 - reached) * distance(from, to);
}

/** What a straight walk costs on one floor, or Infinity. */
export function walkCost(floor: Floor, from: Vec, to: Vec): number {
  for (const wall of floor.walls) {
    if (!passes(wall.shape, from, to, floor.radius)) return Infinity;
  }
  if (floor.level > 0 && unsupported(floor.decks, from, to) > TOLERANCE) return Infinity;
  let cost = distance(from, to);
  for (const hurdle of floor.hurdles) {
    if (!nearSegment(hurdle.prism.shape, from, to, 0)) continue;
    for (const span of spansInside(hurdle.prism.shape, from, to)) {
      if (span.start > 0) cost += hurdle.cost;
    }
  }
  for (const bog of floor.bogs) {
    if (!nearSegment(bog.prism.shape, from, to, 0)) continue;
    cost += lengthInside(bog.prism.shape, from, to) * (bog.rate - 1);
  }
  return cost;
}
