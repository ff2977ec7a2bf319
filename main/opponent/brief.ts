import type { Level } from '../../shared/battle.ts';
import { mood } from '../engine/automatic.ts';
import { Battle, type Context } from '../engine/battle.ts';
import type { Game } from '../engine/game.ts';
import type { Random } from '../engine/random.ts';
import { Runner } from '../engine/runner.ts';

/** All that a computer player is told: its own seat's view of a checkpoint. */
export interface Brief {
  /** Redacted, as JSON. */
  state: string;
  seat: number;
  level: Level;
  mood: number;
}

export function briefOf(runner: Runner, seat: number, level: Level): Brief {
  const { secrets } = runner.game;
  const { state } = runner.checkpoint;
  const seen = secrets ? JSON.stringify(secrets.redact(JSON.parse(state), seat)) : state;
  return { state: seen, seat, level, mood: mood(runner) };
}

/** A battle that fits the brief, with the secrets dealt afresh, at its first request. */
export function imagine(game: Game, context: Context, brief: Brief, random: Random): Runner {
  let { state } = brief;
  if (game.secrets) {
    const battle = new Battle(JSON.parse(state), context);
    game.secrets.imagine(battle, brief.seat, random);
    state = JSON.stringify(battle.state);
  }
  const runner = new Runner(game, context, { state, inputs: 0 });
  runner.battle.shrewd = brief.level === 'hard';
  return runner.start();
}
