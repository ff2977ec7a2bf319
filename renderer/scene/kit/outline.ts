import { MathUtils, ShapeUtils, Vector2 } from 'three';
import type { Vec } from '../../../shared/geometry.ts';
import type { Chance } from './chance.ts';

/** A turned rectangle, whose length runs along `turn`. */
export interface Strip {
  middle: Vec;
  turn: number;
  length: number;
  width: number;
}

export function rectangle(width: number, depth: number, middle: Vec = { x: 0, y: 0 }): Vec[] {
  const [west, east] = [middle.x - width / 2, middle.x + width / 2];
  const [north, south] = [middle.y - depth / 2, middle.y + depth / 2];
  return [
    { x: west, y: north },
    { x: east, y: north },
    { x: east, y: south },
    { x: west, y: south },
  ];
}

export function circle(radius: number, sides: number, middle: Vec = { x: 0, y: 0 }): Vec[] {
  return Array.from({ length: sides }, (_, i) => {
    const angle = ((i + 0.5) / sides) * Math.PI * 2;
    return { x: middle.x + Math.cos(angle) * radius, y: middle.y + Math.sin(angle) * radius };
  });
}

export function edgesOf(outline: Vec[]): [Vec, Vec][] {
  return outline.map((from, i) => [from, outline[(i + 1) % outline.length] ?? from]);
}

export function distance(a: Vec, b: Vec): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

export function mix(a: Vec, b: Vec, share: number): Vec {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function areaOf(outline: Vec[]): number {
  return Math.abs(ShapeUtils.area(outline));
}

/** Clockwise on a map, where y runs south. */
export function clockwise(outline: Vec[]): Vec[] {
  return ShapeUtils.area(outline) < 0 ? outline.toReversed() : outline;
}

export function triangles(outline: Vec[]): Vec[][] {
  const points = outline.map(({ x, y }) => new Vector2(x, y));
  return ShapeUtils.triangulateShape(points, []).map((corners) =>
    clockwise(corners.flatMap((index) => points[index] ?? [])),
  );
}

export function contains(outline: Vec[], { x, y }: Vec): boolean {
  const crossings = edgesOf(outline).filter(
    ([a, b]) => a.y > y !== b.y > y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x),
  );
  return crossings.length % 2 === 1;
}

/** How far a point is from the nearest edge of an outline. */
export function gapTo(outline: Vec[], point: Vec): number {
  const gaps = edgesOf(outline).map(([a, b]) => {
    const reach = (point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y);
    const share = MathUtils.clamp(reach / (distance(a, b) ** 2 || 1), 0, 1);
    return distance(point, mix(a, b, share));
  });
  return Math.min(...gaps);
}

function outward(from: Vec, to: Vec): Vec {
  const length = distance(from, to) || 1;
  return { x: (to.y - from.y) / length, y: (from.x - to.x) / length };
}

/** A clockwise outline with each edge moved out by `margin`. */
export function grown(outline: Vec[], margin: number): Vec[] {
  return edgesOf(outline).map(([corner, next], i) => {
    const a = outward(outline.at(i - 1) ?? corner, corner);
    const b = outward(corner, next);
    const mitre = margin / Math.max(0.4, 1 + a.x * b.x + a.y * b.y);
    return { x: corner.x + (a.x + b.x) * mitre, y: corner.y + (a.y + b.y) * mitre };
  });
}

/** The same outline with a point at least every `step`. */
export function divided(outline: Vec[], step: number): Vec[] {
  return edgesOf(outline).flatMap(([from, to]) => {
    const count = Math.max(1, Math.ceil(distance(from, to) / step));
    return Array.from({ length: count }, (_, i) => mix(from, to, i / count));
  });
}

/** The same outline with its corners cut. */
export function rounded(outline: Vec[]): Vec[] {
  return edgesOf(outline).flatMap(([from, to]) => [mix(from, to, 0.25), mix(from, to, 0.75)]);
}

/** The part of an outline that lies within a convex, clockwise window. */
export function clipped(outline: Vec[], window: Vec[]): Vec[] {
  return edgesOf(window).reduce((kept, [a, b]) => {
    const depth = (p: Vec): number => (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
    return edgesOf(kept).flatMap(([from, to]) => {
      const [start, end] = [depth(from), depth(to)];
      const crossing = start * end < 0 ? [mix(from, to, start / (start - end))] : [];
      return start >= 0 ? [from, ...crossing] : crossing;
    });
  }, outline);
}

function boundsAlong(outline: Vec[], turn: number): Strip {
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const along = outline.map(({ x, y }) => x * cos + y * sin);
  const across = outline.map(({ x, y }) => y * cos - x * sin);
  const u = (Math.min(...along) + Math.max(...along)) / 2;
  const v = (Math.min(...across) + Math.max(...across)) / 2;
  return {
    middle: { x: u * cos - v * sin, y: u * sin + v * cos },
    turn,
    length: (Math.max(...along) - u) * 2,
    width: (Math.max(...across) - v) * 2,
  };
}

/** The smallest rectangle around an outline. */
export function boundsOf(outline: Vec[]): Strip {
  const best = edgesOf(outline)
    .map(([a, b]) => boundsAlong(outline, Math.atan2(b.y - a.y, b.x - a.x)))
    .reduce((a, b) => (b.length * b.width < a.length * a.width - 1e-6 ? b : a));
  return best.length >= best.width ? best : boundsAlong(outline, best.turn + Math.PI / 2);
}

export function isBoxy(outline: Vec[]): boolean {
  const { length, width } = boundsOf(outline);
  return areaOf(outline) > length * width * 0.88;
}

/** A strip just inside each edge. Seen along its length, the outside is towards negative south. */
export function rimOf(outline: Vec[], width: number): Strip[] {
  return edgesOf(clockwise(outline)).map(([from, to]) => {
    const { x, y } = mix(from, to, 0.5);
    const out = outward(from, to);
    return {
      middle: { x: x - (out.x * width) / 2, y: y - (out.y * width) / 2 },
      turn: Math.atan2(to.y - from.y, to.x - from.x),
      length: distance(from, to),
      width,
    };
  });
}

function covers({ middle, turn, length, width }: Strip, point: Vec): boolean {
  const local = new Vector2(point.x - middle.x, point.y - middle.y);
  local.rotateAround(new Vector2(), -turn);
  return Math.abs(local.x) <= length / 2 && Math.abs(local.y) <= width / 2;
}

/** The straight runs of a thin outline, such as the two arms of an L-shaped wall. */
export function runsOf(outline: Vec[]): Strip[] {
  if (isBoxy(outline)) return [boundsOf(outline)];
  const perimeter = edgesOf(outline).reduce((sum, [a, b]) => sum + distance(a, b), 0);
  const thickness = (areaOf(outline) * 2.15) / perimeter;
  const runs: Strip[] = [];
  for (const strip of rimOf(outline, thickness).toSorted((a, b) => b.length - a.length)) {
    if (!runs.some((run) => covers(run, strip.middle))) runs.push(strip);
  }
  return runs;
}

/** Points inside an outline, about `gap` apart. */
export function scattered(outline: Vec[], gap: number, chance: Chance): Vec[] {
  const { middle, length } = boundsOf(outline);
  const reach = length * 0.72;
  const points: Vec[] = [];
  for (let y = middle.y - reach; y < middle.y + reach; y += gap) {
    for (let x = middle.x - reach; x < middle.x + reach; x += gap) {
      const point = { x: x + chance.spread(gap * 0.35), y: y + chance.spread(gap * 0.35) };
      if (contains(outline, point)) points.push(point);
    }
  }
  return points.length > 0 ? points : [middle];
}
