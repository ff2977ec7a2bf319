import type { Level } from '../../shared/battle.ts';
import { mood } from '../engine/automatic.ts';
import { seeded } from '../engine/random.ts';
import type { Ask, Candidate } from '../engine/rule.ts';
import type { Runner } from '../engine/runner.ts';
import { briefOf } from './brief.ts';
import { decide, decideAtOnce } from './levels.ts';

/** Whether this decision is taken from a brief. The others are quick, and taken on the spot. */
export function takesThought(runner: Runner, level: Level): boolean {
  return level !== 'random' && runner.atCheckpoint;
}

/** The move that was thought out, if the real battle accepts it, or else one made on the spot. */
export function settle(runner: Runner, ask: Ask, level: Level, thought?: Candidate): Candidate {
  if (thought && ask.refusal(thought.answer) === undefined) return thought;
  runner.battle.shrewd = level === 'hard';
  try {
    return decideAtOnce(runner.game, ask, level, seeded(mood(runner)));
  } finally {
    runner.battle.shrewd = false;
  }
}

/** The same decision as the worker's, in this thread. */
export function chooseMove(runner: Runner, ask: Ask, level: Level): Candidate {
  const { game, context } = runner;
  // With no secret to hide and no search, the brief would only rebuild the prompt that is here.
  const briefed = takesThought(runner, level) && (level === 'hard' || game.secrets);
  const thought = briefed && decide(game, context, briefOf(runner, ask.prompt.seat, level));
  return settle(runner, ask, level, thought || undefined);
}
