import {
  centreOf,
  type Point,
  STOREY,
  sameSquare,
  squareAt,
  type Vec,
} from '../../shared/geometry.ts';
import type { Shape } from '../../shared/scene.ts';
import { Chance } from './kit/chance.ts';
import {
  circle,
  clockwise,
  contains,
  distance,
  edgesOf,
  mix,
  rectangle,
  scattered,
  triangles,
} from './kit/outline.ts';
import { beside, keyOf, STEPS } from './tiles/tiles.ts';

/** A shape ready to draw: convex clockwise patches, and border edges with the inside to the right. */
export interface Contour {
  z: number;
  patches: Vec[][];
  border: [Vec, Vec][];
}

type Runs = Extract<Shape, { kind: 'runs' }>;

/** Just under a half, so that a corridor one cell wide survives the smoothing. */
const WATERLINE = 0.45;
const TILE = 0.92;
const SAME_LEVEL = 0.3;

/** How much of the neighbourhood of each cell is flooded. */
function smoothedDepths(runs: Runs['runs']): (column: number, row: number) => number {
  const depths = new Map<number, number>();
  const key = (column: number, row: number): number => row * 4096 + column;
  const rows = Map.groupBy(runs, ([row]) => row);
  for (const [row, spans] of rows) {
    const columns = new Set(
      spans.flatMap(([, first, last]) =>
        Array.from({ length: last - first + 1 }, (_, i) => first + i),
      ),
    );
    for (const column of columns) {
      for (let down = -1; down <= 1; down++) {
        for (let across = -1; across <= 1; across++) {
          const cell = key(column + across, row + down);
          const weight = ((2 - Math.abs(across)) * (2 - Math.abs(down))) / 16;
          depths.set(cell, (depths.get(cell) ?? 0) + weight);
        }
      }
    }
  }
  return (column, row) => depths.get(key(column, row)) ?? 0;
}

/** Marching squares, which turns the staircase edge of a flood into a curve. */
function floodContour({ runs, size, z }: Runs): Contour {
  const contour: Contour = { z, patches: [], border: [] };
  const depthAt = smoothedDepths(runs);
  const rows = runs.map(([row]) => row);
  const left = Math.min(...runs.map(([, first]) => first)) - 1;
  const right = Math.max(...runs.map(([, , last]) => last)) + 1;
  const place = ({ x, y }: Vec): Vec => ({ x: (x + 0.5) * size, y: (y + 0.5) * size });
  for (let row = Math.min(...rows) - 1, last = Math.max(...rows); row <= last; row++) {
    let whole = 0;
    for (let column = left; column <= right; column++) {
      const corners = rectangle(1, 1, { x: column + 0.5, y: row + 0.5 });
      const wet = corners.filter(({ x, y }) => depthAt(x, y) > WATERLINE).length;
      if (wet === 4) {
        whole++;
        continue;
      }
      const middle = { x: column - whole / 2, y: row + 0.5 };
      if (whole > 0) contour.patches.push(rectangle(whole, 1, middle).map(place));
      whole = 0;
      if (wet === 0) continue;
      const shore = new Set<Vec>();
      const patch = edgesOf(corners).flatMap(([from, to]) => {
        const [a, b] = [depthAt(from.x, from.y) - WATERLINE, depthAt(to.x, to.y) - WATERLINE];
        const crossing = a * b < 0 ? [place(mix(from, to, a / (a - b)))] : [];
        for (const point of crossing) shore.add(point);
        return a > 0 ? [place(from), ...crossing] : crossing;
      });
      contour.patches.push(patch);
      contour.border.push(...edgesOf(patch).filter((edge) => edge.every((end) => shore.has(end))));
    }
  }
  return contour;
}

function outlineContour(outline: Vec[], z: number): Contour {
  if (outline.length < 3) return { z, patches: [], border: [] };
  return { z, patches: triangles(outline), border: edgesOf(clockwise(outline)) };
}

export function contoursOf(shape: Shape): Contour[] {
  switch (shape.kind) {
    case 'polygon':
      return [outlineContour(shape.outline, shape.z ?? 0)];
    case 'circle':
      return [outlineContour(circle(shape.radius, 64, shape.at), shape.at.z)];
    case 'runs':
      return [floodContour(shape)];
    case 'squares': {
      const members = new Map(shape.squares.map((square) => [keyOf(square), square]));
      return [...members.values()].map((square) => {
        // A rectangle's edges run north, east, south, west; the steps begin with east.
        const isOuter = (side: number): boolean =>
          STEPS.some(
            (step, i) => (i + 1) % 4 === side && !members.has(keyOf(beside(square, step))),
          );
        return {
          z: square.floor * STOREY,
          patches: [rectangle(TILE, TILE, centreOf(square))],
          border: edgesOf(rectangle(1, 1, centreOf(square))).filter((_, side) => isOuter(side)),
        };
      });
    }
  }
}

/** Places spread over a shape, about `gap` apart, or one to a square. */
export function pointsIn(shape: Shape, gap: number): Point[] {
  const spread = (outline: Vec[], z: number): Point[] =>
    outline.length < 3
      ? []
      : scattered(outline, gap, new Chance('area')).map((at) => ({ ...at, z }));
  switch (shape.kind) {
    case 'polygon':
      return spread(shape.outline, shape.z ?? 0);
    case 'circle':
      return spread(circle(Math.max(0.1, shape.radius - gap / 3), 16, shape.at), shape.at.z);
    case 'squares':
      return shape.squares.map((square) => centreOf(square));
    case 'runs': {
      const { size, z, runs } = shape;
      const stride = Math.max(1, Math.round(gap / size));
      return runs.flatMap(([row, first, last]) =>
        Array.from({ length: last - first + 1 }, (_, i) => first + i)
          .filter((column) => row % stride === 0 && column % stride === 0)
          .map((column) => ({ x: (column + 0.5) * size, y: (row + 0.5) * size, z })),
      );
    }
  }
}

export function shapeHolds(shape: Shape, at: Point): boolean {
  const level = (z: number): boolean => Math.abs(z - at.z) < SAME_LEVEL;
  switch (shape.kind) {
    case 'polygon':
      return level(shape.z ?? 0) && contains(shape.outline, at);
    case 'circle':
      return level(shape.at.z) && distance(shape.at, at) <= shape.radius;
    case 'squares':
      return shape.squares.some((square) => sameSquare(square, squareAt(at)));
    case 'runs': {
      const [x, y] = [Math.floor(at.x / shape.size), Math.floor(at.y / shape.size)];
      const holds = ([row, first, last]: Runs['runs'][number]): boolean =>
        row === y && first <= x && x <= last;
      return level(shape.z) && shape.runs.some(holds);
    }
  }
}
