import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { corridor } from '../../engine/sample/corridor.ts';
import { GAMES } from '../../games/registry.ts';
import { testApi } from '../test-bench.ts';
import { campaignJsonSchema } from './campaign-files.ts';
import { simulateCampaign } from './simulate.ts';

const PUBLISHED = JSON.parse(
  readFileSync(new URL('../../../docs/schemas/campaign.json', import.meta.url), 'utf8'),
);

async function exported(api, id) {
  const { base64 } = await api.ask('files.export', { id, format: 'json' });
  return JSON.parse(Buffer.from(base64, 'base64').toString());
}

function filesOf(json) {
  return [{ name: 'feud.json', base64: Buffer.from(JSON.stringify(json)).toString('base64') }];
}

async function playOn(api, id) {
  const { revision, fixtures } = await api.ask('campaign.open', { id });
  return api.ask('campaign.resolve', { id, revision, fixture: fixtures[0].id });
}

async function feud(battles) {
  const api = testApi({ games: [corridor] });
  const { id } = await simulateCampaign(api, { game: 'corridor', battles, seed: 1 });
  return { api, id, file: await exported(api, id) };
}

test('docs/schemas/campaign.json is current: run `node scripts/campaign-schema.ts` if not', () => {
  expect(PUBLISHED).toEqual(JSON.parse(JSON.stringify(campaignJsonSchema())));
});

describe.each(
  [corridor, ...GAMES].filter((game) => game.campaign).map((game) => [game.info.id, game]),
)('%s', (gameId, game) => {
  test('a campaign comes back equal in an empty store, has every report, and plays on', async () => {
    const [here, there] = [testApi({ games: [game] }), testApi({ games: [game] })];
    const { id } = await simulateCampaign(here, { game: gameId, battles: 1, seed: 2 });
    const { revision, fixtures } = await here.ask('campaign.open', { id });
    const { battle } = await here.ask('campaign.fight', { id, revision, fixture: fixtures[0].id });
    const file = await exported(here, id);
    expect(file.battles).toHaveLength(2);
    expect(z.fromJSONSchema(PUBLISHED).safeParse(file).error).toBeUndefined();

    await there.ask('files.import', { files: filesOf(file) });
    expect(await exported(there, id)).toEqual({ ...file, exportedAt: expect.any(String) });
    const view = await here.ask('campaign.open', { id });
    expect(await there.ask('campaign.open', { id })).toEqual({ ...view, revision: 1 });
    const log = await here.ask('battle.log', { id: battle });
    expect(await there.ask('battle.log', { id: battle })).toEqual(log);
    for (const { format } of await there.ask('files.formats', { kind: 'campaign' })) {
      expect((await there.ask('files.export', { id, format })).base64, format).not.toBe('');
    }
    expect((await playOn(there, id)).battles).toBe(2);
  });
});

test('a step in progress travels with its dice', async () => {
  const [here, there] = [testApi({ games: [corridor] }), testApi({ games: [corridor] })];
  const members = [{ player: 'person' }, { player: 'person' }];
  const { id, revision } = await here.ask('campaign.create', {
    game: 'corridor',
    name: 'Feud',
    members,
  });
  const report = { winner: 0, fighters: [] };
  const { prompt } = await here.ask('campaign.report', { id, revision, fixture: '0', report });
  await there.ask('files.import', { files: filesOf(await exported(here, id)) });
  expect(prompt.text).toMatch(/Roll the \d again/);
  expect((await there.ask('campaign.open', { id })).prompt).toEqual(prompt);
});

describe('importing an older copy', () => {
  test('is previewed as such, and keeping both gives it battles of its own', async () => {
    const { api, id, file } = await feud(1);
    await playOn(api, id);
    const files = filesOf(file);
    const { found } = await api.ask('files.preview', { files });
    expect(found).toMatchObject([
      { existing: { id }, notes: [expect.stringContaining('older copy')] },
    ]);

    const [copy] = await api.ask('files.import', { files });
    await playOn(api, copy.id);
    const battles = [
      ...(await exported(api, id)).battles,
      ...(await exported(api, copy.id)).battles,
    ];
    expect(new Set(battles.map((battle) => battle.id)).size).toBe(4);
    const { view } = await api.ask('battle.open', { id: battles[2].id });
    expect(view.campaign).toBe(copy.id);
  });

  test('can replace the campaign, whose later battles go to the bin', async () => {
    const { api, id, file } = await feud(1);
    await playOn(api, id);
    const later = (await exported(api, id)).battles[1].id;
    await api.ask('files.import', { files: filesOf(file), replace: 'all' });
    expect((await api.ask('campaign.open', { id })).battles).toBe(1);
    expect(await api.ask('battle.list', {})).toMatchObject([{ id: file.battles[0].id }]);
    expect(await api.ask('bin.list', {})).toMatchObject([{ id: later }]);
  });
});

test('a battle that was deleted for good leaves its result', async () => {
  const { api, id, file } = await feud(2);
  await api.ask('bin.put', file.battles[0]);
  await api.ask('bin.purge', file.battles[0]);
  const there = testApi({ games: [corridor] });
  await there.ask('files.import', { files: filesOf(await exported(api, id)) });
  expect((await there.ask('campaign.open', { id })).battles).toBe(2);
  expect(await there.ask('battle.list', {})).toHaveLength(1);
  expect((await there.ask('files.export', { id, format: 'html' })).base64).not.toBe('');
});

test.each([
  ['a newer version', (file) => (file.version = 99), 'newer Sightline'],
  ['an unknown game', (file) => (file.setup.game = 'chess'), 'no game "chess"'],
  ['no ledger', (file) => (file.ledger = []), 'damaged at ledger'],
  [
    'a state that means nothing',
    (file) => file.ledger.map((entry) => (entry.changes = [])),
    'cannot take it up',
  ],
  ['a missing battle', (file) => file.battles.pop(), 'does not hold'],
  ['one battle twice', (file) => file.battles.push(file.battles[0]), 'twice'],
  [
    'a cut battle',
    (file) => (file.battles[0].record = file.battles[0].record.slice(0, 99)),
    'cut short',
  ],
  ['no content', (file) => (file.blobs = {}), 'missing'],
  ['altered content', (file) => (file.blobs[file.content] = btoa('[]')), 'damaged'],
])('a file with %s is refused, and leaves nothing behind', async (_, spoil, cause) => {
  const { file } = await feud(1);
  spoil(file);
  const api = testApi({ games: [corridor] });
  await expect(api.ask('files.import', { files: filesOf(file) })).rejects.toThrow(cause);
  expect(await api.ask('files.list', {})).toEqual([]);
});
