import type { Vec } from '../../shared/geometry.ts';
import {
  between,
  cross,
  distance,
  distanceToSegment,
  meeting,
  shareNearest,
  TOLERANCE,
} from './plane.ts';

export interface Edge {
  a: Vec;
  b: Vec;
}

/**
 * A shape seen from above: everything within `radius` of a simple polygon. A circle is a polygon of
 * one point. Outlines run clockwise, so the outside of each edge is on its left.
 */
export interface Footprint {
  outline: Vec[];
  edges: Edge[];
  radius: number;
  west: number;
  east: number;
  north: number;
  south: number;
}

function edgesOf(outline: readonly Vec[]): Edge[] {
  return outline.map((a, index) => ({ a, b: outline[(index + 1) % outline.length] ?? a }));
}

export function polygon(points: readonly Vec[], radius = 0): Footprint {
  let area = 0;
  let [west, east, north, south] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const { a, b } of edgesOf(points)) {
    area += a.x * b.y - b.x * a.y;
    west = Math.min(west, a.x - radius);
    east = Math.max(east, a.x + radius);
    north = Math.min(north, a.y - radius);
    south = Math.max(south, a.y + radius);
  }
  const outline = area < 0 ? points.toReversed() : [...points];
  return { outline, edges: edgesOf(outline), radius, west, east, north, south };
}

export function circle(at: Vec, radius: number): Footprint {
  const a = { x: at.x, y: at.y };
  return {
    outline: [a],
    edges: [{ a, b: a }],
    radius,
    west: a.x - radius,
    east: a.x + radius,
    north: a.y - radius,
    south: a.y + radius,
  };
}

export function middleOf(shape: Footprint): Vec {
  return { x: (shape.west + shape.east) / 2, y: (shape.north + shape.south) / 2 };
}

/** A quick test that rules most shapes out: does its box come within `margin` of the segment's? */
export function nearSegment(shape: Footprint, a: Vec, b: Vec, margin: number): boolean {
  const west = shape.west - margin;
  const east = shape.east + margin;
  if ((a.x < west && b.x < west) || (a.x > east && b.x > east)) return false;
  const north = shape.north - margin;
  const south = shape.south + margin;
  return !((a.y < north && b.y < north) || (a.y > south && b.y > south));
}

/** A second quick test, for long slanting segments: is the box within `margin` of their line? */
export function nearLine(shape: Footprint, a: Vec, b: Vec, margin: number): boolean {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const { west, east, north, south } = shape;
  const offset = dx * ((north + south) / 2 - a.y) - dy * ((west + east) / 2 - a.x);
  const halfWidth = (east - west) / 2 + margin + TOLERANCE;
  const halfDepth = (south - north) / 2 + margin + TOLERANCE;
  return Math.abs(offset) <= Math.abs(dx) * halfDepth + Math.abs(dy) * halfWidth;
}

function insideOutline(shape: Footprint, point: Vec): boolean {
  let inside = false;
  for (const { a, b } of shape.edges) {
    if (a.y > point.y !== b.y > point.y && cross(a, b, point) > 0 === b.y > a.y) inside = !inside;
  }
  return inside;
}

/** From the outline, not counting the radius: 0 inside it. */
function coreDistance(shape: Footprint, point: Vec): number {
  if (insideOutline(shape, point)) return 0;
  let least = Infinity;
  for (const { a, b } of shape.edges) least = Math.min(least, distanceToSegment(point, a, b));
  return least;
}

export function distanceTo(shape: Footprint, point: Vec): number {
  return Math.max(0, coreDistance(shape, point) - shape.radius);
}

/** The rim counts as inside. */
export function contains(shape: Footprint, point: Vec): boolean {
  return nearSegment(shape, point, point, TOLERANCE) && distanceTo(shape, point) <= TOLERANCE;
}

/** The point of the shape's rim that is nearest to `point`. */
export function nearestOnRim(shape: Footprint, point: Vec): Vec {
  let nearest = point;
  let least = Infinity;
  for (const { a, b } of shape.edges) {
    const candidate = between(a, b, shareNearest(point, a, b));
    const length = distance(candidate, point);
    if (length < least) [nearest, least] = [candidate, length];
  }
  return least === 0 ? nearest : between(nearest, point, shape.radius / least);
}

/** The least distance between a segment and a shape: 0 where they meet. */
export function segmentGap(shape: Footprint, from: Vec, to: Vec): number {
  let least = Infinity;
  for (const { a, b } of shape.edges) {
    least = Math.min(least, distanceToSegment(a, from, to));
    if (a === b) continue;
    if (meeting(from, to, a, b) < Infinity) return 0;
    least = Math.min(least, distanceToSegment(from, a, b), distanceToSegment(to, a, b));
  }
  return insideOutline(shape, from) ? 0 : Math.max(0, least - shape.radius);
}

/** The least distance between two shapes: 0 where they touch or overlap. */
export function gap(first: Footprint, second: Footprint): number {
  let least = Infinity;
  for (const { a, b } of first.edges) least = Math.min(least, segmentGap(second, a, b));
  const [corner] = second.outline;
  if (corner && insideOutline(first, corner)) return 0;
  return Math.max(0, least - first.radius);
}

/** Where a segment crosses the rim, as shares of its length, unsorted. */
function rimCrossings(shape: Footprint, from: Vec, to: Vec): number[] {
  const [centre] = shape.outline;
  if (shape.outline.length > 1 || !centre) {
    return shape.edges.map(({ a, b }) => meeting(from, to, a, b)).filter(Number.isFinite);
  }
  const length = distance(from, to);
  const aside = cross(from, to, centre) / length;
  const half = Math.sqrt(shape.radius ** 2 - aside ** 2);
  const along = (centre.x - from.x) * (to.x - from.x) + (centre.y - from.y) * (to.y - from.y);
  const shares = [(along / length - half) / length, (along / length + half) / length];
  return shares.filter((share) => share >= 0 && share <= 1);
}

/** How far along a segment it first touches a polygon or a circle, from 0 to 1, or Infinity. */
export function entry(shape: Footprint, from: Vec, to: Vec): number {
  if (!nearSegment(shape, from, to, TOLERANCE)) return Infinity;
  if (shape.radius > 0) {
    return contains(shape, from) ? 0 : Math.min(...rimCrossings(shape, from, to));
  }
  if (insideOutline(shape, from)) return 0;
  let first = Infinity;
  for (const { a, b } of shape.edges) first = Math.min(first, meeting(from, to, a, b));
  return first;
}

export interface Span {
  start: number;
  end: number;
}

/** The stretches of a segment that lie in a polygon or a circle, as shares of its length. */
export function spansInside(shape: Footprint, from: Vec, to: Vec): Span[] {
  const spans: Span[] = [];
  if (!nearSegment(shape, from, to, TOLERANCE)) return spans;
  let start = 0;
  for (const end of [...rimCrossings(shape, from, to).sort((a, b) => a - b), 1]) {
    if (end > start && contains(shape, between(from, to, (start + end) / 2))) {
      const last = spans.at(-1);
      if (last?.end === start) last.end = end;
      else spans.push({ start, end });
    }
    start = Math.max(start, end);
  }
  return spans;
}

export function lengthInside(shape: Footprint, from: Vec, to: Vec): number {
  const share = spansInside(shape, from, to).reduce((sum, span) => sum + span.end - span.start, 0);
  return share * distance(from, to);
}

/** The unit vector that points out of the shape from one of its edges. */
export function outward({ a, b }: Edge): Vec {
  const length = distance(a, b) || 1;
  return { x: (b.y - a.y) / length, y: (a.x - b.x) / length };
}

const WIDEST_BEND = Math.PI / 4;

/** Places round a shape's corners, set so that the line from each to the next stays `clearance` off. */
export function turningPoints(shape: Footprint, clearance: number): Vec[] {
  const points: Vec[] = [];
  let before = shape.edges.at(-1);
  for (const edge of shape.edges) {
    const from = outward(before ?? edge);
    const to = outward(edge);
    before = edge;
    const bend = Math.atan2(from.x * to.y - from.y * to.x, from.x * to.x + from.y * to.y);
    const sweep = shape.outline.length === 1 ? 2 * Math.PI : bend;
    const count = Math.ceil(sweep / WIDEST_BEND - TOLERANCE);
    const reach = (shape.radius + clearance) / Math.cos(sweep / count / 2) + TOLERANCE;
    for (let index = 0; index < count; index++) {
      const angle = Math.atan2(from.y, from.x) + (sweep * (index + 0.5)) / count;
      points.push({ x: edge.a.x + Math.cos(angle) * reach, y: edge.a.y + Math.sin(angle) * reach });
    }
  }
  return points;
}
