import { MathUtils, Vector3 } from 'three';
import type { Board } from '../../shared/board.ts';
import { type Point, type Square, STOREY, squareAt, type Vec } from '../../shared/geometry.ts';
import { contains } from './kit/outline.ts';
import { isStoodOn } from './terrain/modeller.ts';
import { STEPS_HEIGHT, Tiles } from './tiles/tiles.ts';

/** A place where a model could stand. */
export interface Footing {
  at: Point;
  square?: Square;
  terrain?: string;
  /** The part of the scenery that it is the top of, if that can fade. */
  part?: string;
}

export function toWorld({ x, y, z }: Point): Vector3 {
  return new Vector3(x, z, y);
}

/** The level surfaces of a board, whichever kind it is. */
export class Landscape {
  readonly board: Board;
  readonly tiles?: Tiles;
  /** The height of each floor, from the lowest. */
  readonly floors: number[];
  /** Every height at which there is something to stand on, from the highest. */
  readonly heights: number[];

  constructor(board: Board) {
    this.board = board;
    if (board.kind === 'grid') {
      this.tiles = new Tiles(board);
      this.floors = board.floors.map((_, floor) => floor * STOREY);
      this.heights = this.floors.toReversed();
      return;
    }
    const tops = (kinds: string[]): number[] => {
      const raised = board.terrain.filter(({ kind }) => kinds.includes(kind));
      return [...new Set([0, ...raised.map(({ top }) => top)])].sort((a, b) => a - b);
    };
    this.floors = tops(['platform']);
    this.heights = tops(['platform', 'block', 'hill']).reverse();
  }

  /** The surface at exactly this place, if there is one. */
  footingAt(at: Point): Footing | undefined {
    const { board } = this;
    if (at.x < 0 || at.y < 0 || at.x >= board.width || at.y >= board.height) return undefined;
    if (board.kind === 'grid') {
      const square = squareAt(at);
      const tile = this.tiles?.at(square);
      const solid = square.floor === 0 || (tile !== undefined && tile.ground !== 'chasm');
      return solid ? { at, square, part: this.tiles?.deckOf(square) } : undefined;
    }
    const here = board.terrain.filter(({ outline }) => contains(outline, at));
    const raised = here.find((terrain) => isStoodOn(terrain) && terrain.top === at.z);
    if (!raised && at.z !== 0) return undefined;
    const resting = here.findLast(({ base }) => base === at.z);
    const part = raised?.kind === 'platform' ? raised.id : undefined;
    return { at, terrain: (resting ?? raised)?.id, part };
  }

  /** The hills, for laying a flat shape over. */
  hills(): { outline: Vec[]; top: number }[] {
    const { board } = this;
    return board.kind === 'table' ? board.terrain.filter(({ kind }) => kind === 'hill') : [];
  }

  /** Where to draw something that the rules put at this point: on steps, a little higher. */
  drawnAt(point: Point): Vector3 {
    const onSteps = this.tiles?.at(squareAt(point))?.ground === 'stairs';
    return toWorld({ ...point, z: point.z + (onSteps ? STEPS_HEIGHT * 0.8 : 0) });
  }

  /** The height above which everything is hidden while looking at a floor. */
  ceilingOver(floor: number | null): number {
    if (floor === null) return Infinity;
    const next = this.floors[MathUtils.clamp(floor, 0, this.floors.length) + 1];
    return next === undefined ? Infinity : next - 0.01;
  }
}
