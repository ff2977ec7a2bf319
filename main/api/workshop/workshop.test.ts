import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../games/registry.ts';
import { testApi } from '../test-bench.ts';
import { packJsonSchema } from './pack-files.ts';

const units = { game: 'sedition', table: 'units' };
const file = (name, content) => ({ name, base64: Buffer.from(content).toString('base64') });
const importing = (api, ...files) => api.ask('files.import', { files });

async function entryNamed(api, shelf, name) {
  return (await api.ask('workshop.table', shelf)).find(({ entry }) => entry.name === name);
}

async function exportPack(api, game) {
  const { packs } = await api.ask('workshop.open', { game });
  return api.ask('files.export', { id: packs.at(-1).id, format: 'json' });
}

describe('a corrected card', () => {
  test('is no longer a house value, and can be reverted', async () => {
    const api = testApi();
    const shipped = await entryNamed(api, units, 'Samaritan');
    const saved = await api.ask('workshop.save', {
      ...units,
      entry: { ...shipped.entry, wounds: 19 },
    });
    expect(saved.origin).toBe('corrected');
    expect(saved.entry.house).toEqual(shipped.entry.house.filter((field) => field !== 'wounds'));
    expect(saved.card.stats).toContainEqual(
      expect.objectContaining({ label: 'Wounds', value: '19' }),
    );
    await api.ask('workshop.remove', { ...units, id: shipped.entry.id });
    expect(await entryNamed(api, units, 'Samaritan')).toEqual(shipped);
  });

  test('is played in new battles and not in saved ones', async () => {
    const api = testApi();
    const quick = async () => (await api.ask('battle.quick', { game: 'sedition', seed: 1 })).view;
    const before = await quick();
    const { entry } = await entryNamed(api, units, 'Samaritan');
    await api.ask('workshop.save', { ...units, entry: { ...entry, wounds: 19 } });
    expect((await quick()).scene.pieces.map(({ wounds }) => wounds?.max)).toContain(19);
    const later = testApi({ dataDir: api.dataDir });
    expect((await later.ask('battle.open', { id: before.id })).view.scene).toEqual(before.scene);
  });

  test('that would not load is refused by field, and changes nothing', async () => {
    const api = testApi();
    const { entry } = await entryNamed(api, units, 'Samaritan');
    const saving = api.ask('workshop.save', { ...units, entry: { ...entry, wounds: 0 } });
    await expect(saving).rejects.toThrow(/wounds: Too small/);
    expect((await api.ask('workshop.open', { game: 'sedition' })).packs).toEqual([]);
  });
});

describe('a pack', () => {
  const sheet = 'Name,Faction,Cost,Mobility,Defense,Wounds\nHusk,Strain,3,4,11,6\n';

  /** A workshop card with a mesh, which evolves into a card from an imported sheet. */
  async function dependent() {
    const api = testApi();
    const [imported] = await importing(api, file('husks.csv', sheet));
    const { entry: husk } = await entryNamed(api, units, 'Husk');
    const { hash } = await api.ask('blob.put', { base64: 'AQID' });
    const figure = { ...husk.figure, mesh: hash };
    const entry = {
      ...husk,
      id: 'grub',
      name: 'Grub',
      figure,
      evolution: { into: husk.id, cost: 2 },
    };
    await api.ask('workshop.save', { ...units, entry });
    return { api, imported, hash };
  }

  test('carries its meshes, and the cards that it needs, to an empty store', async () => {
    const { api, hash } = await dependent();
    const other = testApi();
    await importing(other, await exportPack(api, 'sedition'));
    expect((await entryNamed(other, units, 'Grub')).entry).toEqual(
      (await entryNamed(api, units, 'Grub')).entry,
    );
    expect(await other.ask('blob.get', { hash })).toEqual({ base64: 'AQID' });
  });

  test('that needs a binned one is set aside with the reason, and the game plays on', async () => {
    const { api, imported } = await dependent();
    await api.ask('bin.put', { id: imported.id });
    const { packs } = await api.ask('workshop.open', { game: 'sedition' });
    expect(packs).toEqual([expect.objectContaining({ problem: expect.stringContaining('husk') })]);
    expect((await api.ask('battle.quick', { game: 'sedition' })).view.result).toBeUndefined();
    await api.ask('bin.restore', { id: imported.id });
    expect(await entryNamed(api, units, 'Grub')).toBeDefined();
  });

  test.each([
    [{ version: 2 }, /newer Sightline/],
    [{ game: 'chess' }, /no game "chess"/],
    [{ tables: { pawns: [] } }, /no table "pawns"/],
    [{ tables: { units: [{ id: 'a', name: 'A' }] } }, /units, "a", faction/],
    [{ blobs: { ['0'.repeat(64)]: 'AQID' } }, /damaged/],
  ])('with %j is refused', async (change, reason) => {
    const pack = {
      format: 'sightline-pack',
      version: 1,
      id: 'p',
      name: 'P',
      game: 'sedition',
      tables: {},
    };
    await expect(
      importing(testApi(), file('p.json', JSON.stringify({ ...pack, ...change }))),
    ).rejects.toThrow(reason);
  });
});

describe('a sheet of cards', () => {
  const rows = [
    ['My forces', '', '', '', '', '', '', ''],
    [],
    ['NAME', 'faction', 'Pts', 'Mobility', 'Defence', 'W', 'Traits', 'Painted'],
    ['Łucja', 'vanguard', '12', '5"', '16', '9', 'Juggling (2)', 'yes'],
    ['', '', '', '', '', '', '', ''],
  ];
  const joined = (delimiter) =>
    rows
      .map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(delimiter))
      .join('\r\n');

  test.each([
    ['commas', joined(',')],
    ['semicolons and a byte-order mark', `\ufeff${joined(';')}`],
    ['tabs in UTF-16', Buffer.from(`\ufeff${joined('\t')}`, 'utf16le')],
  ])('is read with %s', async (_, content) => {
    const api = testApi();
    const [imported] = await importing(api, file('forces.csv', content));
    expect(imported).toMatchObject({ game: 'sedition', manual: ['Juggling (2)'] });
    expect(imported.notes).toEqual(['The column "Painted" is no field, and was left out.']);
    const { entry } = await entryNamed(api, units, 'Łucja');
    expect(entry).toMatchObject({ cost: 12, mobility: 5, defense: 16, wounds: 9 });
  });

  test('names each fault by row and column', async () => {
    const sheet =
      'Name,Faction,Cost,Mobility,Defense,Wounds\n\nA,Elves,3,4,11,6\nB,Strain,3,fast,11,\n';
    await expect(importing(testApi(), file('a.csv', sheet))).rejects.toThrow(
      /row 3, column B \(Faction\): "Elves" is not one of .*row 4, column D \(Mobility\): "fast" is not a number; row 4, column F \(Wounds\): it is empty/,
    );
  });

  test.each(GAMES.map(({ info }) => info.id))(
    'exported from %s reads back the same',
    async (game) => {
      const api = testApi();
      const { tables } = await api.ask('workshop.open', { game });
      const shelf = { game, table: tables.find(({ schema }) => schema.properties.figure).id };
      const entries = async () =>
        (await api.ask('workshop.table', shelf)).map(({ entry }) => ({ ...entry, house: [] }));
      const before = await entries();
      const [imported] = await importing(api, await api.ask('workshop.csv', shelf));
      expect(imported).toMatchObject({ game, facts: { entries: before.length } });
      expect(await entries()).toEqual(before);
    },
  );
});

test.each(GAMES.map((game) => [game.info.id, game]))(
  'the published schema of %s packs is current',
  (id, game) => {
    const published = new URL(`../../../docs/schemas/pack-${id}.json`, import.meta.url);
    expect(JSON.parse(readFileSync(published, 'utf8'))).toEqual(packJsonSchema(game));
  },
);

test('a pack of the first format version still imports', async () => {
  const api = testApi();
  const sample = readFileSync(new URL('fixtures/pack-v1.json', import.meta.url));
  await importing(api, file('pack.json', sample));
  const { entry, card } = await entryNamed(api, units, 'Husk');
  expect(card.cost).toBe(3);
  expect(await api.ask('blob.get', { hash: entry.figure.mesh })).toEqual({ base64: 'AQID' });
});
