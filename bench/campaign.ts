import type { Api } from '../main/api/api.ts';
import { type Bench, duration, inScratchFolder, timed, withApi } from './measure.ts';

const FEW = 50;
const MANY = 500;
const OPEN_LIMIT_MS = 1000;
const MOST_GROWTH = 13;
const FORMATS = ['json', 'html', 'pdf'];

async function playUpTo(api: Api, id: string, battles: number): Promise<void> {
  let view = await api.ask('campaign.open', { id });
  while (view.battles < battles) {
    const fixture = view.fixtures[0]?.id;
    if (fixture === undefined) throw new Error(`The campaign ended after ${view.battles} battles.`);
    view = await api.ask('campaign.resolve', { id, revision: view.revision, fixture });
  }
}

async function exportsOf(
  bench: Bench,
  api: Api,
  id: string,
): Promise<{ ms: number; bytes: number }[]> {
  const results = [];
  for (const format of FORMATS) {
    let bytes = 0;
    const ms = await timed(bench, async () => {
      bytes = Buffer.byteLength((await api.ask('files.export', { id, format })).base64, 'base64');
    });
    results.push({ ms, bytes });
  }
  return results;
}

/** Exodus heroes who play at random never escape, so their campaign can be as long as we like. */
async function run(bench: Bench, dataDir: string): Promise<void> {
  const { id, few } = await withApi(dataDir, async (api) => {
    const members = [{ player: 'random' as const }, { player: 'normal' as const }];
    const { id } = await api.ask('campaign.create', {
      game: 'exodus',
      name: 'Long',
      members,
      seed: 1,
    });
    await playUpTo(api, id, FEW);
    await exportsOf(bench, api, id);
    const few = await exportsOf(bench, api, id);
    await playUpTo(api, id, MANY);
    return { id, few };
  });

  const started = bench.now();
  await withApi(dataDir, async (api) => {
    await api.ask('campaign.open', { id });
    await api.ask('campaign.timeline', { id });
    const opening = bench.now() - started;
    const work = `Opening the store and a campaign of ${MANY} battles`;
    bench.report({
      work,
      result: duration(opening),
      target: 'under 1 s',
      met: opening < OPEN_LIMIT_MS,
    });

    for (const [index, { ms, bytes }] of (await exportsOf(bench, api, id)).entries()) {
      const growth = ms / (few[index]?.ms ?? 0);
      bench.report({
        work: `Exporting ${MANY} battles as ${FORMATS[index]}`,
        result: `${duration(ms)}, ${(bytes / 1e6).toFixed(1)} MB: ${growth.toFixed(1)}x the time for ${FEW}`,
        target: 'about 10x',
        met: growth < MOST_GROWTH,
      });
    }
  });
}

export function benchCampaign(bench: Bench): Promise<void> {
  return inScratchFolder((dataDir) => run(bench, dataDir));
}
