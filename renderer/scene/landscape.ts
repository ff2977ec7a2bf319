import { MathUtils, Vector3 } from 'three';
import type { Board, Terrain } from '../../shared/board.ts';
import { type Point, type Square, STOREY, squareAt } from '../../shared/geometry.ts';
import { contains, gapTo } from './kit/outline.ts';
import { FRAME } from './surround.ts';
import { isStoodOn } from './terrain/modeller.ts';
import { slopeWidth } from './terrain/nature.ts';
import { BOARD_THICKNESS } from './themes.ts';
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
    // A ray that meets the side of a hill or a block arrives under it, where nothing can stand.
    const over = here.find(
      (solid) =>
        isStoodOn(solid) && solid.kind !== 'platform' && solid.base <= at.z && at.z < solid.top,
    );
    const level = at.z === 0 || here.some((terrain) => isStoodOn(terrain) && terrain.top === at.z);
    if (!level) return undefined;
    if (over) return this.footingAt({ ...at, z: over.top });
    const raised = here.find((terrain) => isStoodOn(terrain) && terrain.top === at.z);

    const resting = here.findLast(({ base }) => base === at.z);
    const part = raised?.kind === 'platform' ? raised.id : undefined;
    return { at, terrain: (resting ?? raised)?.id, part };
  }

  /** The hills, for laying a flat shape over. */
  hills(): Terrain[] {
    const { board } = this;
    return board.kind === 'table' ? board.terrain.filter(({ kind }) => kind === 'hill') : [];
  }

  /** Where to draw something that the rules put at this point: higher on steps or a slope. */
  drawnAt(point: Point): Vector3 {
    const { width, height } = this.board;
    // Models that wait to be deployed stand on the table beside the board.
    if (Math.min(point.x, point.y, width - point.x, height - point.y) < -FRAME) {
      return toWorld({ ...point, z: point.z - BOARD_THICKNESS });
    }
    const onSteps = this.tiles?.at(squareAt(point))?.ground === 'stairs';
    const slopes = this.hills()
      .filter(({ top }) => top > point.z)
      .map((hill) => {
        const down = MathUtils.smoothstep(gapTo(hill.outline, point), 0, slopeWidth(hill) * 1.3);
        return MathUtils.lerp(hill.top, hill.base, down) * Number(down < 1);
      });
    const z = Math.max(point.z + (onSteps ? STEPS_HEIGHT * 0.8 : 0), ...slopes);
    return toWorld({ ...point, z });
  }

  /** The height above which everything is hidden while looking at a floor. */
  ceilingOver(floor: number | null): number {
    if (floor === null) return Infinity;
    const next = this.floors[MathUtils.clamp(floor, 0, this.floors.length) + 1];
    return next === undefined ? Infinity : next - 0.01;
  }
}
