import type { WebGLRenderer } from 'three';
import type { Point } from '../../shared/geometry.ts';
import type { ClientPoint } from './contract.ts';

interface TableStats {
  /** Whether a table is on screen and has been drawn. */
  ready: boolean;
  /** Since the page was loaded. */
  frames: number;
  /** In the last frame. */
  drawCalls: number;
  triangles: number;
  /** Held by the graphics card, with any that closed tables left behind. */
  geometries: number;
  textures: number;
}

declare global {
  interface Window {
    /** A read-only view of the table, for tests that click on it and check its budgets. */
    sightlineTable?: { project(point: Point): ClientPoint; stats(): TableStats };
  }
}

interface Watched {
  info: WebGLRenderer['info'];
  project(point: Point): ClientPoint;
}

let frames = 0;
let current: Watched | undefined;
const leftBehind = { geometries: 0, textures: 0 };

function stats(): TableStats {
  const info = current?.info;
  return {
    ready: current !== undefined,
    frames,
    drawCalls: info?.render.calls ?? 0,
    triangles: info?.render.triangles ?? 0,
    geometries: leftBehind.geometries + (info?.memory.geometries ?? 0),
    textures: leftBehind.textures + (info?.memory.textures ?? 0),
  };
}

function project(point: Point): ClientPoint {
  if (!current) throw new Error('No table is open.');
  return current.project(point);
}

export function reportFrame(table: Watched): void {
  frames++;
  current = table;
  if (!window.sightlineTable) window.sightlineTable = Object.freeze({ project, stats });
}

export function reportClosed(info: WebGLRenderer['info']): void {
  leftBehind.geometries += info.memory.geometries;
  leftBehind.textures += info.memory.textures;
  if (current?.info === info) current = undefined;
}
