import { bestCandidates } from '../engine/advice.ts';
import { chanceInput } from '../engine/automatic.ts';
import { Battle, type Context } from '../engine/battle.ts';
import type { Game, SearchBudget } from '../engine/game.ts';
import { seeded } from '../engine/random.ts';
import type { Ask, Candidate, Request } from '../engine/rule.ts';
import { type Brief, imagine } from './brief.ts';

const USUAL_BUDGET: SearchBudget = { width: 4, samples: 4, depth: 2, trust: 1 };
const VICTORY = 100;
const MAX_INPUTS = 400;

function accepts(request: Request | undefined, { answer }: Candidate): boolean {
  return request?.kind === 'ask' && request.refusal(answer) === undefined;
}

interface Outcome {
  value: number;
  /** Dice, cards or secrets had a part in it, so another try could end otherwise. */
  chancy: boolean;
}

/** Plays a candidate and what follows it through the real rules, and evaluates the outcome. */
function playOut(
  game: Game,
  context: Context,
  brief: Brief,
  candidate: Candidate,
  sample: number,
  budget: SearchBudget,
): Outcome | undefined {
  // Every candidate meets the same guesses and the same dice, so that luck cancels out.
  const runner = imagine(game, context, brief, seeded(brief.mood, 2, sample));
  runner.battle.hurried = true;
  const [luck, whim] = [seeded(brief.mood, 3, sample), seeded(brief.mood, 4, sample)];
  if (!accepts(runner.request, candidate)) return undefined;
  runner.feed({ kind: 'answer', by: 'computer', answer: candidate.answer });
  let { depth } = budget;
  let replied = false;
  let chancy = game.secrets !== undefined;
  while (runner.inputs < MAX_INPUTS) {
    const { request } = runner;
    if (!request) break;
    if (request.kind !== 'ask') {
      runner.feed(chanceInput(request, luck));
      chancy = true;
      continue;
    }
    const only = request.only();
    if (!only && runner.atCheckpoint) {
      const ours = request.prompt.seat === brief.seat;
      if (depth-- === 0 || (budget.untilReply && replied && ours)) break;
      replied ||= !ours;
    }
    const answer = only ?? bestCandidates(request, whim, 1)[0]?.answer;
    if (!answer) return undefined;
    runner.feed({ kind: 'answer', by: 'computer', answer });
  }
  const winner = runner.result?.winner ?? null;
  const ending = winner === null ? 0 : winner === brief.seat ? VICTORY : -VICTORY;
  return { value: game.evaluate(runner.battle, brief.seat) + ending, chancy };
}

/** The mean of so many tries, or of one if chance plays no part. Nothing, if none could be played. */
function meanOf(
  samples: number,
  play: (sample: number) => Outcome | undefined,
): number | undefined {
  const values: number[] = [];
  for (let sample = 0; sample < samples; sample++) {
    const outcome = play(sample);
    if (outcome) values.push(outcome.value);
    if (outcome?.chancy === false) break;
  }
  if (values.length === 0) return undefined;
  return values.reduce((total, value) => total + value, 0) / values.length;
}

/** The best candidate once each has been tried. The budget is work, so a seed repeats a game. */
export function search(
  game: Game,
  context: Context,
  brief: Brief,
  ask: Ask,
): Candidate | undefined {
  const budget =
    game.searchAt?.(new Battle(JSON.parse(brief.state), context)) ?? game.search ?? USUAL_BUDGET;
  const { width, samples, trust } = budget;
  const candidates = bestCandidates(ask, seeded(brief.mood), width);
  if (candidates.length <= 1) return candidates[0];
  const judged = candidates.flatMap((candidate) => {
    const mean = meanOf(samples, (sample) =>
      playOut(game, context, brief, candidate, sample, budget),
    );
    return mean === undefined ? [] : [{ ...candidate, score: candidate.score + trust * mean }];
  });
  return judged.toSorted((a, b) => b.score - a.score)[0];
}
