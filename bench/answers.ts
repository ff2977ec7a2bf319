import type { Api } from '../main/api/api.ts';
import { Desk } from '../main/api/battles/desk.ts';
import type { Game } from '../main/engine/game.ts';
import { Store } from '../main/store/store.ts';
import type { BattleView } from '../shared/battle.ts';
import { nextAction, openBattle } from './battles.ts';
import { type Bench, duration, inScratchFolder, percentile, timed, withApi } from './measure.ts';

const ANSWERS = 120;
const EARLY = 50;
const LATE = 5000;
const LIMIT_MS = 16;
/** Two battles that go differently cost a little differently. */
const MOST_GROWTH = 1.5;

/** No real battle is 5,000 inputs long, so the referee sets a dial to its own value till this one is. */
function lengthen(dataDir: string, game: Game, view: BattleView, inputs: number): void {
  const store = new Store(dataDir);
  const session = new Desk(store, [game]).open(view.id);
  const piece = view.scene.pieces.find(({ side }) => side !== null)?.id;
  const [dial] = game.referee.dials(session.runner.battle, piece);
  if (!dial) throw new Error('The referee has no dial to set.');
  const override = { kind: 'dial', piece, dial: dial.id, value: dial.value } as const;
  session.change(() => {
    while (session.runner.inputs < inputs) session.feed({ kind: 'override', override });
  });
  store.close();
}

/** The answer is chosen off the clock. What is timed is the rules, the commit and the reply. */
async function answerOnce(bench: Bench, api: Api, id: string, samples: number[]): Promise<void> {
  const { revision, result } = (await api.ask('battle.open', { id })).view;
  if (result) return;
  const { answer } = await api.ask('battle.hint', { id });
  const apply = async (): Promise<string> =>
    JSON.stringify(await api.ask('battle.answer', { id, revision, answer }));
  samples.push(await timed(bench, apply));
}

async function benchGame(bench: Bench, api: Api, dataDir: string, game: Game): Promise<void> {
  const early: number[] = [];
  const late: number[] = [];
  for (let seed = 1; Math.min(early.length, late.length) < ANSWERS; seed++) {
    const short = await nextAction(api, await openBattle(api, game, { seed }));
    const long = await nextAction(api, await openBattle(api, game, { seed }));
    lengthen(dataDir, game, short, EARLY);
    lengthen(dataDir, game, long, LATE);
    for (let count = 0; count < ANSWERS; count++) {
      await answerOnce(bench, api, short.id, early);
      await answerOnce(bench, api, long.id, late);
    }
  }
  const [first, second] = [percentile(early, 0.95), percentile(late, 0.95)];
  const growth = percentile(late, 0.5) / percentile(early, 0.5);
  bench.report({
    work: `An answer applied and committed, ${game.info.id}`,
    result: `p95 ${duration(first)} from input 50, ${duration(second)} from 5,000; medians ${duration(percentile(early, 0.5))}, ${duration(percentile(late, 0.5))}`,
    target: 'p95 under 16 ms, the same for both',
    met: Math.max(first, second) < LIMIT_MS && growth < MOST_GROWTH,
  });
}

export async function benchAnswers(bench: Bench): Promise<void> {
  for (const game of bench.games) {
    await inScratchFolder((dataDir) =>
      withApi(dataDir, (api) => benchGame(bench, api, dataDir, game)),
    );
  }
}
