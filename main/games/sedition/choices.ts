import type { Preview } from '../../../shared/preview.ts';
import type { Battle } from '../../engine/battle.ts';
import { rollOne } from '../../engine/dice.ts';
import { pickSquare } from '../../engine/pick-square.ts';
import type { Question } from '../../engine/prompts.ts';
import type { Rule } from '../../engine/rule.ts';
import { opponentOf } from '../../engine/vocabulary.ts';
import { distanceAt } from '../../grid/distance.ts';
import { type Cell, cellOf, squareOf } from '../../grid/grid.ts';
import { forceOf } from './models.ts';
import { SIX } from './open-roll.ts';
import { siteOf } from './site.ts';
import { type Fight, ORDERS } from './state.ts';
import { walkField } from './ways.ts';

export interface CellQuestion extends Question {
  label: string;
  cells: readonly Cell[];
  score(cell: Cell): number;
  preview?(cell: Cell): Preview;
  skip?: string;
}

export function* pickCell(battle: Fight, question: CellQuestion): Rule<Cell | undefined> {
  const { grid } = siteOf(battle);
  const square = yield* pickSquare(battle, {
    ...question,
    squares: question.cells.map((cell) => squareOf(grid, cell)),
    score: (each) => question.score(cellOf(grid, each)),
    preview: (each) => question.preview?.(cellOf(grid, each)) ?? {},
  });
  return square && cellOf(grid, square);
}

/** Keeps every square's score above that of the button that picks none. */
export const ABOVE_SKIP = 1e6;

/** A score for squares that rises towards a side's enemies. */
export function towardsEnemy(battle: Fight, side: number): (cell: Cell) => number {
  const enemies = forceOf(battle, opponentOf(side)).flatMap(({ cells }) => cells);
  return (cell) => -distanceAt(walkField(battle, enemies), cell);
}

/** Which of a few neighbouring squares something goes in. A standing order usually settles it. */
export function pickSpot(
  battle: Fight,
  seat: number,
  what: string,
  cells: readonly Cell[],
  skip?: string,
): Rule<Cell | undefined> {
  const nearness = towardsEnemy(battle, seat);
  return pickCell(battle, {
    seat,
    topic: 'spot',
    order: ORDERS.details,
    text: `Choose a square for ${what}.`,
    label: `Place ${what}`,
    cells,
    skip,
    score: (cell) => (skip ? ABOVE_SKIP : 0) + nearness(cell),
  });
}

/** Rolls and logs one die that neither succeeds nor fails. */
export function* rollD6(battle: Battle, text: string): Rule<number> {
  const face = yield* rollOne(SIX, text);
  battle.log({ kind: 'roll', text: `${text}: ${face}.`, sides: SIX, dice: [{ face }] });
  return face;
}
