import type { Point } from '../../shared/geometry.ts';
import type { Shape } from '../../shared/scene.ts';
import { TOLERANCE } from './plane.ts';
import type { Routes } from './routes.ts';
import { surfacesAt, type Table } from './table.ts';

export type Runs = Extract<Shape, { kind: 'runs' }>;

export interface Window {
  west: number;
  east: number;
  north: number;
  south: number;
}

const CELL = 0.25;

/**
 * Sorts the middle of each cell, on every floor, into one of `count` bands, or into none with -1.
 * Each band comes back as a shape for each height.
 */
export function flood(
  table: Table,
  count: number,
  bandOf: (at: Point) => number,
  window: Window = { west: 0, east: table.width, north: 0, south: table.height },
  size = CELL,
): Runs[][] {
  const bands = Array.from({ length: count }, () => new Map<number, Runs>());
  const flat = table.decks.length + table.rises.length === 0;
  const cell = (inches: number, most: number): number =>
    Math.floor(Math.min(Math.max(inches, 0), most - TOLERANCE) / size);
  const lastRow = cell(window.south, table.height);
  const lastColumn = cell(window.east, table.width);
  for (let row = cell(window.north, table.height); row <= lastRow; row++) {
    for (let column = cell(window.west, table.width); column <= lastColumn; column++) {
      const x = (column + 0.5) * size;
      const y = (row + 0.5) * size;
      for (const z of flat ? [0] : surfacesAt(table, { x, y })) {
        const band = bands[bandOf({ x, y, z })];
        if (!band) continue;
        const shape = band.get(z) ?? { kind: 'runs', size, z, runs: [] };
        band.set(z, shape);
        const last = shape.runs.at(-1);
        if (last?.[0] === row && last[2] === column - 1) last[2] = column;
        else shape.runs.push([row, column, column]);
      }
    }
  }
  return bands.map((band) => [...band.values()]);
}

/** Where the middle of a base can get to, in bands that end at each of `limits`, lowest first. */
export function reach(routes: Routes, limits: readonly number[], size = CELL): Runs[][] {
  const { table, from, limit } = routes.journey;
  const window = {
    west: from.x - limit,
    east: from.x + limit,
    north: from.y - limit,
    south: from.y + limit,
  };
  const bandOf = (at: Point): number => {
    const cost = routes.costTo(at);
    return limits.findIndex((most) => cost <= most + TOLERANCE);
  };
  return flood(table, limits.length, bandOf, window, size);
}
