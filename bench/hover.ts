import type { Api } from '../main/api/api.ts';
import type { Game } from '../main/engine/game.ts';
import { type Random, seeded } from '../main/engine/random.ts';
import type { BattleView } from '../shared/battle.ts';
import type { Pointer } from '../shared/prompt.ts';
import { busiestScenario, nextAction, openBattle, playOn } from './battles.ts';
import { enlargedBattle } from './enlarge.ts';
import { type Bench, duration, inScratchFolder, percentile, timed, withApi } from './measure.ts';

const PROMPTS = 100;
const ENLARGED_PROMPTS = 15;
const PLACES = 12;
const TARGETS = 6;
/** Most hovering is within a move or two of the model. */
const NEARBY = 10;

/** Selects a model, as a click does, and then times hovers over the ground and over enemies. */
async function hoverAround(
  bench: Bench,
  api: Api,
  view: BattleView,
  random: Random,
): Promise<number[]> {
  const { id, prompt, scene } = view;
  const own =
    prompt?.kind === 'action'
      ? scene.pieces.filter((piece) => prompt.actors.includes(piece.id))
      : [];
  if (own.length === 0) return [];
  const { id: actor, at, side } = random.pick(own);
  const { targets } = await api.ask('battle.menu', { id, actor });
  const near = (value: number): number => Math.abs(value + NEARBY * (2 * random.float() - 1));
  const enemies = random.shuffle(scene.pieces.filter((piece) => piece.side !== side));
  const likeliest = enemies.toSorted(
    (a, b) => Number(targets.includes(b.id)) - Number(targets.includes(a.id)),
  );
  const pointers: Pointer[] = [
    ...Array.from({ length: PLACES }, () => ({
      actor,
      at: { ...at, x: near(at.x), y: near(at.y) },
    })),
    ...likeliest.slice(0, TARGETS).map((enemy) => ({ actor, target: enemy.id, at: enemy.at })),
  ];
  const samples: number[] = [];
  for (const pointer of pointers) {
    samples.push(
      await timed(bench, async () =>
        JSON.stringify(await api.ask('battle.point', { id, pointer })),
      ),
    );
  }
  return samples;
}

async function hoverThrough(
  bench: Bench,
  api: Api,
  from: BattleView,
  prompts: number,
): Promise<number[]> {
  const random = seeded(1);
  const samples: number[] = [];
  let view = await nextAction(api, from);
  for (let prompt = 0; prompt < prompts && !view.result; prompt++) {
    samples.push(...(await hoverAround(bench, api, view, random)));
    view = await nextAction(api, await playOn(api, view));
  }
  return samples;
}

function report(bench: Bench, work: string, samples: number[], limit: number): void {
  const p95 = percentile(samples, 0.95);
  const result = `p95 ${duration(p95)}, median ${duration(percentile(samples, 0.5))}, of ${samples.length}`;
  bench.report({ work, result, target: `p95 under ${limit} ms`, met: p95 < limit });
}

async function benchGame(bench: Bench, api: Api, game: Game): Promise<void> {
  const scenario = busiestScenario(game);
  const usual = await hoverThrough(bench, api, await openBattle(api, game, { scenario }), PROMPTS);
  report(bench, `Hover, ${game.info.id} (${scenario})`, usual, 4);

  const { view, models } = await enlargedBattle(api, game);
  const { width, height } = await api.ask('battle.board', { hash: view.board });
  const size = `${width}x${height}, ${view.scene.pieces.length} models from ${models}`;
  report(
    bench,
    `Hover, ${game.info.id} enlarged (${size})`,
    await hoverThrough(bench, api, view, ENLARGED_PROMPTS),
    16,
  );
}

export async function benchHover(bench: Bench): Promise<void> {
  for (const game of bench.games) {
    await inScratchFolder((dataDir) => withApi(dataDir, (api) => benchGame(bench, api, game)));
  }
}
