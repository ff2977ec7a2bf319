import { simulatedBattle } from '../main/api/commands.ts';
import { loadContent } from '../main/content/packs.ts';
import { Cache, type Context } from '../main/engine/battle.ts';
import type { Game } from '../main/engine/game.ts';
import { type Input, Runner } from '../main/engine/runner.ts';
import { firstCheckpoint } from '../main/engine/setup.ts';
import { selfPlay } from '../main/opponent/self-play.ts';
import { type Bench, duration, percentile, timed } from './measure.ts';

const INPUTS = 2000;
const LIMIT_MS = 2000;
/** Twice the inputs may take this many times as long, since inputs differ in cost. */
const MOST_GROWTH = 2.6;
const ROUNDS = 3;

interface Recording {
  context: Context;
  inputs: Input[];
}

/** Whole battles of the first scenario between `normal` players, with so many inputs in all. */
function record(game: Game, wanted: number): Recording[] {
  const content = loadContent(game.content);
  const simulation = { scenario: game.info.firstScenario, seed: 1, players: ['normal'] };
  const recordings: Recording[] = [];
  for (let count = 0; count < wanted; ) {
    const context = simulatedBattle(game, content, simulation, recordings.length);
    const inputs: Input[] = [];
    const { fault } = selfPlay(
      game,
      context,
      (_, input) => void inputs.push(structuredClone(input)),
    );
    if (fault) throw fault;
    recordings.push({ context, inputs });
    count += inputs.length;
  }
  return recordings;
}

/** Each battle starts from nothing, with an empty cache, as it would after a launch. */
function replay(game: Game, recordings: Recording[], count: number): void {
  let left = count;
  for (const recording of recordings) {
    if (left <= 0) return;
    const context = { ...recording.context, cache: new Cache() };
    const runner = new Runner(game, context, firstCheckpoint(game, context)).start();
    for (const input of recording.inputs.slice(0, left)) runner.feed(input);
    left -= recording.inputs.length;
  }
}

export async function benchReplay(bench: Bench): Promise<void> {
  for (const game of bench.games) {
    const recordings = record(game, 2 * INPUTS);
    const singles: number[] = [];
    const doubles: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      singles.push(await timed(bench, () => replay(game, recordings, INPUTS)));
      doubles.push(await timed(bench, () => replay(game, recordings, 2 * INPUTS)));
    }
    const [single, double] = [percentile(singles, 0.5), percentile(doubles, 0.5)];
    bench.report({
      work: `Replaying 2,000 inputs, ${game.info.id}`,
      result: `${duration(single)}; 4,000 take ${(double / single).toFixed(1)}x as long`,
      target: 'under 2 s, and in proportion',
      met: single < LIMIT_MS && double / single < MOST_GROWTH,
    });
  }
}
