import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { setupSchema } from '../../shared/battle.ts';
import { testApi, testFolder } from '../api/test-bench.ts';
import { breadth } from '../engine/advice.ts';
import { Cache } from '../engine/battle.ts';
import { roll } from '../engine/dice.ts';
import { pickOne } from '../engine/prompts.ts';
import { Runner } from '../engine/runner.ts';
import { corridor } from '../engine/sample/corridor.ts';
import { briefOf } from './brief.ts';
import { chooseMove, settle } from './player.ts';
import { selfPlay } from './self-play.ts';
import { Thinker } from './thinker.ts';

/** One choice. Each move has a `look`, which is its score, and a `worth` that only playing it shows. */
function wager(moves, rest = {}) {
  return {
    ...corridor,
    secrets: undefined,
    start: () => ({}),
    round: () => 1,
    *step(battle) {
      const options = Object.entries(moves).map(([id, value]) => ({ id, label: id, value }));
      const score = ({ look }) => (typeof look === 'function' ? look(battle) : look);
      const move = yield* pickOne({ seat: 0, topic: 'wager', text: 'Choose.', options, score });
      const [face] = move.rolls ? yield* roll(1, 6, 'Luck') : [0];
      battle.state.worth = (move.worth ?? 0) + face;
    },
    result: ({ state }) =>
      'worth' in state ? { winner: null, headline: '', lines: [], fighters: [] } : undefined,
    evaluate: ({ state }) => state.worth,
    ...rest,
  };
}

function contextFor(player, seed = 1) {
  const seats = [{ player }, { player }];
  const setup = setupSchema.parse({ game: 'corridor', scenario: 'duel', seed, seats });
  return { content: {}, setup, cache: new Cache() };
}

function opened(game, level, seed = 1) {
  return new Runner(game, contextFor(level, seed), { state: '{}', inputs: 0 }).start();
}

function choice(game, level, seed = 1) {
  const runner = opened(game, level, seed);
  return chooseMove(runner, runner.request, level).answer.picks[0];
}

describe('the levels', () => {
  test('`normal` takes the move that looks best, and `hard` the one that turns out best', () => {
    const game = wager({ bait: { look: 2, worth: -10 }, sound: { look: 1, rolls: true } });
    expect([choice(game, 'normal'), choice(game, 'hard')]).toEqual(['bait', 'sound']);
  });

  test('`hard` tries a sure move once, and a chancy one as often as its budget allows', () => {
    const evaluate = vi.fn(({ state }) => state.worth);
    const search = { width: 2, samples: 5, depth: 0, trust: 1 };
    const moves = { sure: { look: 3 }, chancy: { look: 2, rolls: true }, dull: { look: 1 } };
    choice(wager(moves, { evaluate, search }), 'hard');
    expect(evaluate).toHaveBeenCalledTimes(1 + 5);
  });

  test('only `hard` is shrewd, within a step too, and the battle is left as it was', () => {
    const game = wager({ plain: { look: 1 }, deep: { look: ({ shrewd }) => (shrewd ? 2 : 0) } });
    expect([choice(game, 'normal'), choice(game, 'hard')]).toEqual(['plain', 'deep']);
    const runner = opened(game, 'hard');
    expect(settle(runner, runner.request, 'hard').answer.picks).toEqual(['deep']);
    expect(runner.battle.shrewd).toBe(false);
  });

  test('`hard` weighs more moves for its own choice than inside a play-out', () => {
    const widths = { usually: 1, pondering: 5 };
    const seen = { choosing: new Set(), playingOut: new Set() };
    const look = (battle) => seen.choosing.add(breadth(battle, widths)).size;
    const evaluate = (battle) => seen.playingOut.add(breadth(battle, widths)).size;
    choice(wager({ one: { look }, two: { look } }, { evaluate }), 'hard');
    expect(seen).toEqual({ choosing: new Set([5]), playingOut: new Set([1]) });
  });

  test('`easy` slips as often as its game says, and only among the best few', () => {
    const moves = { best: { look: 3 }, fair: { look: 2 }, absurd: { look: 1 } };
    const game = wager(moves, { slips: { chance: 0.5, width: 2 } });
    const choices = Array.from({ length: 400 }, (_, seed) => choice(game, 'easy', seed));
    expect(choices).not.toContain('absurd');
    expect(choices.filter((id) => id === 'fair').length / 400).toBeCloseTo(0.25, 1);
  });
});

function workerThat(source) {
  const file = join(testFolder(), 'worker.mjs');
  writeFileSync(file, source);
  return pathToFileURL(file);
}

describe('when thinking goes wrong', () => {
  const broken = wager({ one: { look: () => JSON.parse('{') }, two: { look: 0 } });

  async function firstMove(options) {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => logged.mockRestore());
    const api = testApi(options);
    const seats = [{ player: 'hard' }, { player: 'hard' }];
    const setup = { game: 'corridor', scenario: 'duel', seed: 1, seats };
    const { id, revision } = (await api.ask('battle.create', setup)).view;
    const { view } = await api.ask('battle.think', { id, revision });
    expect(view.revision).toBeGreaterThan(revision);
    expect(logged).toHaveBeenCalledWith('The computer player failed:', expect.any(Error));
    return (await api.ask('battle.log', { id })).map(({ text }) => text);
  }

  test('a worker that dies is logged, and the move is made without it', async () => {
    const workerUrl = workerThat('throw new Error("Dead.");');
    expect(await firstMove({ games: [corridor], workerUrl })).toContain('closes in');
  });

  test('a fault in the tactics is logged, and a legal move is played', async () => {
    function* step(battle) {
      for (const request of corridor.step(battle)) {
        yield request.kind === 'ask' ? { ...request, advise: () => JSON.parse('{') } : request;
      }
    }
    const log = await firstMove({ games: [{ ...corridor, step }] });
    expect(log).toContain('loses its thread and plays at random');
  });

  test('a simulated battle counts as crashed', () => {
    expect(selfPlay(broken, contextFor('normal')).ending).toBe('crashed');
  });

  test('a thought that never ends can be cancelled', async () => {
    const thinker = new Thinker(workerThat('for (;;);'));
    onTestFinished(() => thinker.close());
    const runner = opened(broken, 'hard');
    const thought = thinker.think(broken, runner.context, briefOf(runner, 0, 'hard'));
    await setImmediate();
    thinker.cancel();
    await expect(thought).rejects.toMatchObject({ name: 'AbortError' });
  });
});
