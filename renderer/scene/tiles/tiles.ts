import type { GridBoard } from '../../../shared/board.ts';
import type { Square } from '../../../shared/geometry.ts';

export type Tile = GridBoard['legend'][string];

/** East, south, west and north, each a quarter turn on from the last. */
export const STEPS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

/** How high the steps on a stairs square reach. A piece there stands halfway up. */
export const STEPS_HEIGHT = 0.4;

export function keyOf({ x, y, floor }: Square): string {
  return `${x},${y},${floor}`;
}

export function beside(square: Square, step: { x: number; y: number }): Square {
  return { x: square.x + step.x, y: square.y + step.y, floor: square.floor };
}

/** A square board, for looking things up by square. */
export class Tiles {
  readonly board: GridBoard;
  readonly all: { square: Square; tile: Tile }[] = [];
  private readonly decks = new Map<string, string>();

  constructor(board: GridBoard) {
    this.board = board;
    for (const [floor, rows] of board.floors.entries()) {
      for (const [y, row] of rows.entries()) {
        for (let x = 0; x < row.length; x++) {
          const tile = this.at({ x, y, floor });
          if (tile) this.all.push({ square: { x, y, floor }, tile });
        }
      }
    }
    for (const { square } of this.all) if (square.floor > 0) this.flood(square);
  }

  at({ x, y, floor }: Square): Tile | undefined {
    const letter = this.board.floors[floor]?.[y]?.[x];
    return letter === undefined || letter === ' ' ? undefined : this.board.legend[letter];
  }

  /** The name of the unbroken stretch of upper floor that a square is on, which fades as one. */
  deckOf(square: Square): string | undefined {
    return this.decks.get(keyOf(square));
  }

  private flood(start: Square): void {
    const queue = [start];
    for (const square of queue) {
      if (!this.at(square) || this.decks.has(keyOf(square))) continue;
      this.decks.set(keyOf(square), `deck ${keyOf(start)}`);
      queue.push(...STEPS.map((step) => beside(square, step)));
    }
  }
}
