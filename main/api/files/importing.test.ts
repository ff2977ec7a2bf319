import { randomBytes } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { playBattle } from '../../../e2e/harness/play.ts';
import { corridor } from '../../engine/sample/corridor.ts';
import { LIMITS } from '../../formats/limits.ts';
import { GAMES } from '../../games/registry.ts';
import { bring, bytesOf, exported, fileOf, fixture } from '../rosters/test-files.ts';
import { testApi } from '../test-bench.ts';

const textOf = (name) => bytesOf(fixture(name)).toString();
const held = (api) => api.ask('files.list', {});
const withCorridor = () => testApi({ games: [corridor, ...GAMES] });
const client = (api) => ({ call: (...args) => api.ask(...args) });

/** A zip whose directory says that its one file is this large. */
function zipClaiming(size) {
  const zip = Buffer.from(zipSync({ 'a.ros': randomBytes(200_000) }));
  zip.writeUInt32LE(size, zip.indexOf('PK\x01\x02', 0, 'latin1') + 24);
  return zip;
}

describe.each(['night-watch.ros', 'night-watch.json', 'roster-v1.json'])('%s', (name) => {
  const text = textOf(name);
  test('is read however it was saved, and whatever it is called', async () => {
    const api = testApi();
    const preview = async (bytes) =>
      (await api.ask('files.preview', { files: [fileOf('x.bin', bytes)] })).found;
    const plain = await preview(text);
    expect(plain).toMatchObject([{ name: 'Night Watch of Þórsmörk', facts: { points: 123 } }]);
    const wide = Buffer.from(`\ufeff${text}`, 'utf16le');
    const saved = [
      `\ufeff${text}`,
      `\n${text.replaceAll('\n', '\r\n')}`,
      wide,
      wide.subarray(2),
      Buffer.from(wide).swap16(),
      gzipSync(text),
      zipSync({ 'folder/a': Buffer.from(text), '__MACOSX/._a': Buffer.from([0, 5]) }),
    ];
    for (const bytes of saved) expect(await preview(bytes)).toEqual(plain);
  });
});

test.each([
  ['empty', '', 'The file is empty.'],
  ['cut-short XML', textOf('night-watch.ros').slice(0, 900), 'XML is cut short or damaged'],
  ['cut-short JSON', textOf('yaktribe.json').slice(0, 300), 'JSON is cut short or damaged'],
  [
    'cut-short zip',
    zipSync({ a: Buffer.from(textOf('night-watch.ros')) }).slice(0, 300),
    'archive is cut short',
  ],
  ['picture', Buffer.from('89504e470d0a1a0a0000', 'hex'), 'This is not a'],
  ['other JSON', '{"name": "left-pad"}', 'This is not a'],
  [
    'newer',
    textOf('roster-v1.json').replace('"version": 1', '"version": 2'),
    'from a newer Sightline',
  ],
  ['entity', '<!DOCTYPE roster [<!ENTITY a "b">]><roster name="&a;"/>', 'does not expand'],
  ['deep XML', '<a>'.repeat(LIMITS.nesting + 1), 'nested too deeply'],
  ['deep JSON', '['.repeat(LIMITS.nesting + 1), 'nested too deeply'],
  ['vast zip', zipClaiming(LIMITS.unzippedBytes + 1), 'unzips to more than'],
])(
  '%s: the file is refused in one line, and the good file beside it is not imported',
  async (_, content, cause) => {
    const api = testApi();
    const before = await held(api);
    const files = [fixture('yaktribe.json'), fileOf('bad', content)];
    const { error } = await api.call('files.import', { files });
    expect(error).toMatch(/^bad: .*\.$/);
    expect(error).toContain(cause);
    expect(await held(api)).toEqual(before);
  },
);

test('a preview changes nothing, and the rest can be imported past a bad file', async () => {
  const api = testApi();
  const before = await held(api);
  const files = [fixture('fenfolk.cat'), fileOf('bad', ''), fixture('vanguard.gst')];
  const { found, refused } = await api.ask('files.preview', { files });
  expect([found.length, refused]).toEqual([2, ['bad: The file is empty.']]);
  expect(await held(api)).toEqual(before);
  await expect(bring(api, 'fenfolk.cat')).rejects.toThrow('needs its game system file');
  expect(await api.ask('files.import', { files, skipRefused: true })).toEqual(found);
});

test('a second import keeps both, or replaces the first', async () => {
  const api = testApi();
  const [first] = await bring(api, 'yaktribe.json');
  const [second] = await bring(api, 'yaktribe.json');
  expect([first.existing, second.existing.id, second.name]).toEqual([
    undefined,
    first.id,
    `${first.name} (2)`,
  ]);
  const renamed = fileOf('again', textOf('yaktribe.json').replace('Rats', 'Eels'));
  await api.ask('files.import', { files: [renamed], replace: [first.id] });
  const own = (await api.ask('rosters.list', {})).filter(({ starter }) => !starter);
  expect(own.map(({ name }) => name).sort()).toEqual([
    'Renée’s Eels & Co',
    'Renée’s Rats & Co (2)',
  ]);
});

test('an exported starter comes back as a roster of the player’s own', async () => {
  const api = testApi();
  const [{ id }] = await bring(api, fileOf('a', await exported(api, 'exodus-veterans', 'json')));
  expect((await api.ask('rosters.open', { id })).revision).toBe(1);
  expect((await api.ask('rosters.open', { id: 'exodus-veterans' })).revision).toBe(0);
});

describe('a battle file', () => {
  test.each(GAMES.map(({ info }) => info.id))(
    'of %s replays and plays on elsewhere',
    async (game) => {
      const [api, elsewhere] = [testApi(), testApi()];
      const { update } = await playBattle(
        client(api),
        await api.ask('battle.quick', { game, seed: 2 }),
        8,
      );
      const { id, board } = update.view;
      await bring(elsewhere, fileOf('battle', await exported(api, id, 'json')));
      const seen = async (where) => {
        const opened = await where.ask('battle.open', { id });
        const { frames } = await where.ask('replay.open', { id });
        const next = await playBattle(client(where), opened, 3);
        return JSON.stringify([
          frames,
          await where.ask('battle.board', { hash: board }),
          next.update.view.scene,
        ]);
      };
      expect(JSON.parse(await seen(elsewhere))).toEqual(JSON.parse(await seen(api)));
    },
  );

  test('of version 1 opens, and can replace an earlier import of itself', async () => {
    const api = withCorridor();
    const [{ id }] = await bring(api, 'battle-v1.json');
    const { frames } = await api.ask('replay.open', { id });
    await playBattle(client(api), await api.ask('battle.open', { id }), 3);
    await api.ask('files.import', { files: [fixture('battle-v1.json')], replace: 'all' });
    expect((await api.ask('replay.open', { id })).frames).toEqual(frames);
  });

  test.each([
    ['board', (file) => Object.assign(file.blobs, { [file.frames[0].board]: 'AAAA' })],
    ['state', (file) => Object.assign(file.header.checkpoint, { state: '{}' })],
    ['scene', (file) => file.frames[1].changes.push([['pieces'], 7])],
    ['list of moves', (file) => file.inputs.splice(0)],
  ])('with a damaged %s is refused', async (_, damage) => {
    const api = withCorridor();
    const file = JSON.parse(textOf('battle-v1.json'));
    damage(file);
    await expect(bring(api, fileOf('battle', JSON.stringify(file)))).rejects.toThrow('damaged');
    expect(await api.ask('battle.list', {})).toEqual([]);
  });
});

const ODD_VALUES = [
  '',
  '-1',
  '0.5',
  '1e99',
  'null',
  '[]',
  '{}',
  '__proto__',
  'constructor',
  'é'.repeat(300),
];

test.each([
  'fenfolk.cat',
  'dredgers.cat',
  'night-watch.ros',
  'silt-kings.ros',
  'night-watch.json',
  'yaktribe.json',
  'roster-v1.json',
  'battle-v1.json',
])('a mangled %s is read or refused, and never causes a fault', async (name) => {
  const api = withCorridor();
  await bring(api, 'vanguard.gst', 'necromunda.gst');
  const before = await held(api);
  // Odd pieces are the values, so most manglings leave the syntax whole and reach the reader.
  const pieces = textOf(name).split(/((?<=[=:] ?")[^"]*(?=")|(?<=": ?)\d+|(?<=>)[^<\s]+(?=<))/);
  const change = fc.tuple(fc.nat(10_000), fc.oneof(fc.constantFrom(...ODD_VALUES), fc.nat(10_000)));
  const property = fc.asyncProperty(
    fc.array(change, { minLength: 1, maxLength: 5 }),
    async (changes) => {
      const mangled = [...pieces];
      const place = (number) => (number % (pieces.length >> 1)) * 2 + 1;
      for (const [at, value] of changes)
        mangled[place(at)] = typeof value === 'string' ? value : pieces[place(value)];
      const { found, refused } = await api.ask('files.preview', {
        files: [fileOf(name, mangled.join(''))],
      });
      expect(found.length + refused.length).toBe(1);
    },
  );
  await fc.assert(property, { seed: 11, numRuns: Number(process.env.FUZZ_RUNS ?? 15) });
  expect(await held(api)).toEqual(before);
});
