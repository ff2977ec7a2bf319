import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { playBattle } from '../../e2e/harness/play.ts';
import { corridor } from '../engine/sample/corridor.ts';
import { GAMES } from '../games/registry.ts';
import { testApi, testFolder } from './test-bench.ts';

const FIXTURES = join(import.meta.dirname, 'fixtures');
const samples = (ending) => readdirSync(FIXTURES).filter((name) => name.endsWith(ending));
const games = [corridor, ...GAMES];

async function expectToPlayOn(api) {
  const kinds = new Set((await api.ask('files.list', {})).map(({ kind }) => kind));
  expect(kinds).toEqual(new Set(['battle', 'roster', 'campaign', 'pack']));
  expect((await api.ask('rosters.list', {})).some(({ starter }) => !starter)).toBe(true);
  const battles = await api.ask('battle.list', {});
  expect(battles.length).toBeGreaterThan(0);
  for (const { id, game } of battles) {
    const opened = await api.ask('battle.open', { id });
    const { update } = await playBattle({ call: (...args) => api.ask(...args) }, opened, 5);
    expect(update.view.revision, game).toBeGreaterThan(opened.view.revision);
    expect((await api.ask('replay.open', { id })).frames.length, game).toBeGreaterThan(0);
  }
  for (const { id, game } of await api.ask('campaign.list', {})) {
    const { revision, prompt, fixtures } = await api.ask('campaign.open', { id });
    if (prompt) await api.ask('campaign.answer', { id, revision });
    else await api.ask('campaign.fight', { id, revision, fixture: fixtures[0].id });
    expect((await api.ask('campaign.open', { id })).revision, game).toBeGreaterThan(revision);
  }
}

test.each(samples('.db.gz'))(
  '%s, from scripts/sample-saves.ts, opens and plays on',
  async (name) => {
    const dataDir = testFolder();
    writeFileSync(join(dataDir, 'sightline.db'), gunzipSync(readFileSync(join(FIXTURES, name))));
    await expectToPlayOn(testApi({ dataDir, games }));
  },
);

test.each(samples('.zip'))('%s, from the same script, imports and plays on', async (name) => {
  const api = testApi({ games });
  await api.ask('files.import', {
    files: [{ name, base64: readFileSync(join(FIXTURES, name), 'base64') }],
  });
  await expectToPlayOn(api);
});
