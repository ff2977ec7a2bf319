import type { Preview } from '../../shared/preview.ts';
import type { ActionView, Answer, Prompt } from '../../shared/prompt.ts';
import type { Area } from '../../shared/scene.ts';
import type { Random } from './random.ts';

/** A rule reads in rulebook order, and `yield*`s whenever it needs a choice, a roll or a card. */
export type Rule<T = void> = Generator<Request, T, void>;

/** A move that a computer player would consider. One that proves illegal is passed over. */
export interface Candidate {
  answer: Answer;
  score: number;
  /** A line for the player: `charges the archer: 71% to kill`. */
  why: string;
}

/** A legal use of an action. */
export interface Planned {
  preview(): Preview;
  run(): Rule;
}

export interface Action {
  view: ActionView;
  /** The name that `simulate` counts it under. */
  counts: string;
  /** The one test of legality. A string is the reason for refusing. */
  plan(answer: Answer): Planned | string;
  /** What to draw beside a refusal, such as a blocked ray. */
  explain(answer: Answer): Preview;
  /** Ways to aim it, not all of which need be legal. */
  aims(random: Random): Answer[];
  areas(): Area[];
}

/** A question for a seat. People, computer players and previews all go through `refusal`. */
export interface Ask {
  kind: 'ask';
  prompt: Prompt;
  refusal(answer: Answer): string | undefined;
  accept(answer: Answer): void;
  /** The answer, if there is only one. */
  only(): Answer | undefined;
  /** The answer of the standing order `never`. */
  declined?: Answer;
  anyAnswer(random: Random): Answer | undefined;
  advise(random: Random): Candidate[];
  /** Set on a prompt to take an action. */
  actions?(actor: string | undefined): Action[];
}

export interface Roll {
  kind: 'roll';
  count: number;
  sides: number;
  text: string;
  /** The other seats may not see it, so it is never typed in. */
  secret: boolean;
  accept(faces: number[]): void;
}

export interface Draw {
  kind: 'draw';
  from: readonly string[];
  accept(card: string): void;
}

export type Request = Ask | Roll | Draw;

/** Yields a request and returns what was given to its `accept`. */
export function* request<T>(make: (accept: (value: T) => void) => Request): Rule<T> {
  const given: T[] = [];
  yield make((value) => {
    given.push(value);
  });
  const [value] = given;
  if (value === undefined) throw new Error('A rule was resumed without its input.');
  return value;
}
