import type { Level, Result } from '../../shared/battle.ts';
import { automaticInput } from '../engine/automatic.ts';
import type { Context } from '../engine/battle.ts';
import type { Game } from '../engine/game.ts';
import { type Input, Runner, Stall } from '../engine/runner.ts';
import { firstCheckpoint } from '../engine/setup.ts';
import { chooseMove } from './player.ts';

const LAST_ROUND = 60;
const MAX_INPUTS_IN_A_ROUND = 10_000;

export interface Played {
  ending: 'finished' | 'capped' | 'stalled' | 'crashed';
  result?: Result;
  fault?: unknown;
  rounds: number;
  /** For each seat: its decisions, and the time that they took. */
  thinking: { decisions: number; ms: number; slowestMs: number }[];
  used: Record<string, number>;
}

/** Plays a whole battle between computer players, and keeps none of it but what `watch` takes. */
export function selfPlay(
  game: Game,
  context: Context,
  watch?: (runner: Runner, input: Input) => void,
  choose: typeof chooseMove = chooseMove,
): Played {
  const { seats } = context.setup;
  const thinking = seats.map(() => ({ decisions: 0, ms: 0, slowestMs: 0 }));
  const played: Played = { ending: 'finished', rounds: 0, thinking, used: {} };

  function decision(runner: Runner): Input {
    const ask = runner.request;
    if (ask?.kind !== 'ask') throw new Error('Computer players cannot type in dice.');
    const player = seats[ask.prompt.seat]?.player;
    const clock = thinking[ask.prompt.seat];
    if (!player || !clock) throw new Error(`"${ask.prompt.topic}" asks a seat that is not there.`);
    const level: Level = player === 'person' ? 'normal' : player;
    const started = performance.now();
    const { answer } = choose(runner, ask, level);
    const ms = performance.now() - started;
    clock.decisions++;
    clock.ms += ms;
    clock.slowestMs = Math.max(clock.slowestMs, ms);
    return { kind: 'answer', by: 'computer', answer };
  }

  try {
    const runner = new Runner(game, context, firstCheckpoint(game, context)).start();
    let roundBegan = 0;
    while (runner.request) {
      const round = game.round(runner.battle.state);
      if (round !== played.rounds) [played.rounds, roundBegan] = [round, runner.inputs];
      if (round > LAST_ROUND) return { ...played, ending: 'capped' };
      if (runner.inputs - roundBegan > MAX_INPUTS_IN_A_ROUND) {
        throw new Stall(`Round ${round} never ends.`);
      }
      const input = automaticInput(runner) ?? decision(runner);
      runner.feed(input);
      watch?.(runner, input);
      runner.battle.events.length = 0;
      for (const name of runner.battle.uses.splice(0)) {
        played.used[name] = (played.used[name] ?? 0) + 1;
      }
    }
    return { ...played, result: runner.result };
  } catch (fault) {
    return { ...played, ending: fault instanceof Stall ? 'stalled' : 'crashed', fault };
  }
}
