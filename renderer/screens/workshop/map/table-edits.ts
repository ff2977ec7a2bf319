import { Vector2 } from 'three';
import type { TableBoard, Terrain } from '../../../../shared/board.ts';
import type { Point, Vec } from '../../../../shared/geometry.ts';
import type { TerrainLook } from '../../../../shared/looks.ts';
import { wordsOf } from '../../../../shared/workshop.ts';
import {
  boundsOf,
  circle,
  distance,
  mix,
  rectangle,
  type Strip,
} from '../../../scene/kit/outline.ts';
import { freshId } from './ids.ts';
import { PRESETS } from './terrain-kit.ts';

/** In inches. A shorter drag is a click. */
const SHORTEST_DRAG = 0.5;
const SNAP = 0.25;
const OVAL_SIDES = 12;

export function snapped({ x, y, z }: Point): Point {
  return { x: Math.round(x / SNAP) * SNAP, y: Math.round(y / SNAP) * SNAP, z };
}

export function isDrag(from: Vec, to: Vec): boolean {
  return distance(from, to) >= SHORTEST_DRAG;
}

/** Takes an outline that fills the unit square about the origin to where a strip lies. */
function laidOn({ middle, turn, length, width }: Strip, unit: Vec[]): Vec[] {
  return unit.map((corner) => {
    const { x, y } = new Vector2(corner.x * length, corner.y * width).rotateAround(
      new Vector2(),
      turn,
    );
    return { x: Number((middle.x + x).toFixed(3)), y: Number((middle.y + y).toFixed(3)) };
  });
}

export function boxBetween(from: Vec, to: Vec): Strip {
  const side = (axis: 'x' | 'y'): number =>
    Math.max(SHORTEST_DRAG, Math.abs(to[axis] - from[axis]));
  return { middle: mix(from, to, 0.5), turn: 0, length: side('x'), width: side('y') };
}

/** A new piece of terrain, standing on whatever the stroke began on. */
export function drawnTerrain(
  board: TableBoard,
  look: TerrainLook,
  from: Point,
  to: Point,
): Terrain {
  const { kind, form, length, width, height, lift = 0 } = PRESETS[look];
  const along = {
    middle: mix(from, to, 0.5),
    turn: Math.atan2(to.y - from.y, to.x - from.x),
    length: distance(from, to),
    width,
  };
  const dragged = form === 'line' ? along : boxBetween(from, to);
  const strip = isDrag(from, to) ? dragged : { middle: from, turn: 0, length, width };
  return {
    id: freshId(look, board.terrain),
    name: wordsOf(look),
    kind,
    look,
    outline: laidOn(strip, form === 'oval' ? circle(0.5, OVAL_SIDES) : rectangle(1, 1)),
    base: from.z + lift,
    top: from.z + lift + height,
  };
}

/** Moves, turns or stretches a piece by the rectangle around it, keeping its shape. */
export function reshaped(terrain: Terrain, change: (bounds: Strip) => Partial<Strip>): Terrain {
  const bounds = boundsOf(terrain.outline);
  const unit = terrain.outline.map(({ x, y }) =>
    new Vector2(x - bounds.middle.x, y - bounds.middle.y)
      .rotateAround(new Vector2(), -bounds.turn)
      .divide(new Vector2(bounds.length || 1, bounds.width || 1)),
  );
  return { ...terrain, outline: laidOn({ ...bounds, ...change(bounds) }, unit) };
}

export function shifted(terrain: Terrain, from: Vec, to: Vec): Terrain {
  return reshaped(terrain, ({ middle }) => ({
    middle: { x: middle.x + to.x - from.x, y: middle.y + to.y - from.y },
  }));
}

/** Adds a piece, or replaces the one with its id. */
export function withTerrain(board: TableBoard, piece: Terrain): TableBoard {
  const place = board.terrain.findIndex(({ id }) => id === piece.id);
  return {
    ...board,
    terrain: place < 0 ? [...board.terrain, piece] : board.terrain.with(place, piece),
  };
}

export function withoutTerrain(board: TableBoard, id: string | undefined): TableBoard {
  return { ...board, terrain: board.terrain.filter((piece) => piece.id !== id) };
}
