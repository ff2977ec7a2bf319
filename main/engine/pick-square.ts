import { type Square, sameSquare } from '../../shared/geometry.ts';
import type { Preview } from '../../shared/preview.ts';
import { plainAction, squareAction } from './actions.ts';
import type { Battle } from './battle.ts';
import type { Question } from './prompts.ts';
import type { Rule } from './rule.ts';
import { takeAction } from './take-action.ts';

interface SquareQuestion extends Question {
  /** What a click does: `Place the spawn`. */
  label: string;
  squares: Square[];
  /** The computer takes the highest. */
  score(square: Square): number;
  preview?(square: Square): Preview;
  /** The label of a button that picks nothing. Its score is 0. */
  skip?: string;
}

/** One of these squares, by a click on the board. Nothing, if there is none or it is skipped. */
export function* pickSquare(battle: Battle, question: SquareQuestion): Rule<Square | undefined> {
  const { topic, label, squares, skip } = question;
  if (squares.length <= (skip === undefined ? 1 : 0)) return squares[0];
  const picked: Square[] = [];
  const pick = squareAction({
    id: topic,
    label,
    primary: true,
    squares: () => squares,
    areas: () => [{ id: topic, shape: { kind: 'squares', squares }, tone: 'good' }],
    plan: ({ square }) =>
      squares.find((each) => sameSquare(each, square)) ?? 'Choose a highlighted square.',
    preview: (square) => question.preview?.(square) ?? {},
    *run(square) {
      picked.push({ ...square });
    },
  });
  const skips = skip === undefined ? [] : [{ answer: { action: 'skip' }, score: 0, why: skip }];
  yield* takeAction(battle, {
    ...question,
    actors: [],
    declined: skips[0]?.answer,
    actions: () => [
      pick,
      ...skips.map(({ why }) => plainAction({ id: 'skip', label: why, ends: true, *run() {} })),
    ],
    advise: () => [
      ...skips,
      ...squares.map((square) => ({
        answer: { action: topic, square: { x: square.x, y: square.y, floor: square.floor } },
        score: question.score(square),
        why: label,
      })),
    ],
  });
  return picked[0];
}
