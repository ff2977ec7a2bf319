import { parse } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pdfText } from '../../formats/test-pdf.ts';
import { GAMES } from '../../games/registry.ts';
import { testApi } from '../test-bench.ts';
import { bring, bytesOf, exported, fileOf, filledRoster } from './test-files.ts';

const GAME_IDS = GAMES.map(({ info }) => info.id);
const NAMES = ['Zoë “Ω” Жук', '=SUM(A1)', '<b>a, "b"</b>', ''];
const sum = (values) => values.reduce((total, value) => total + value, 0);
const save = (api, { roster, revision }, change) =>
  api.ask('rosters.save', { roster: { ...roster, ...change }, revision });
const pdf = async (api, id, format, paper = 'A4') =>
  bytesOf(await api.ask('files.export', { id, format, paper }));
const pages = (bytes) => bytes.toString('latin1').match(/\/Type \/Page\n/g).length;

describe.each(GAME_IDS)('%s', (game) => {
  test('fills each faction to a legal roster near its limit, which one click plays', async () => {
    const api = testApi();
    for (const { id, limit } of await api.ask('rosters.factions', { game })) {
      const view = await filledRoster(api, game, id);
      expect(view.problems, id).toEqual([]);
      expect(view.points, id).toBeGreaterThanOrEqual(limit * 0.95);
    }
    const [newest] = await api.ask('rosters.list', { game });
    const { view } = await api.ask('rosters.play', { id: newest.id, seed: 1 });
    expect(view.seats.filter(({ player }) => player === 'person')).toHaveLength(1);
    expect(view.scene.round).toBeGreaterThan(0);
  });

  test('after random edits every total agrees, and a copy or a round trip changes nothing', async () => {
    const [api, elsewhere] = [testApi(), testApi()];
    const factions = await api.ask('rosters.factions', { game });
    const pick = (list, number) => list[number % list.length];
    async function apply(view, [kind, a, b], step) {
      const { id, fighters } = view.roster;
      const one = pick(fighters, a);
      const amend = (change) =>
        fighters.map((each) => (each === one ? { ...one, ...change } : each));
      if (kind === 'add' || !one) {
        const { card } = pick(await api.ask('rosters.units', { id }), b);
        return [...fighters, { id: `n${step}`, unit: card.id, items: [] }];
      }
      if (kind === 'remove') return fighters.filter((each) => each !== one);
      if (kind === 'name') return amend({ name: pick(NAMES, b) || undefined });
      if (kind === 'copy') return [{ ...one, id: `n${step}` }, ...fighters];
      const offer = pick(await api.ask('rosters.items', { id, fighter: one.id }), b);
      return offer ? amend({ items: [...one.items, offer.card.id] }) : fighters.toReversed();
    }
    const edit = fc.tuple(
      fc.constantFrom('add', 'add', 'equip', 'equip', 'name', 'copy', 'remove'),
      fc.nat(99),
      fc.nat(99),
    );
    const property = fc.asyncProperty(
      fc.nat(9),
      fc.array(edit, { minLength: 4, maxLength: 14 }),
      async (faction, edits) => {
        let view = await api.ask('rosters.create', { game, faction: pick(factions, faction).id });
        for (const [step, each] of edits.entries())
          view = await save(api, view, { fighters: await apply(view, each, step) });
        const { id, points } = view;
        const headline = `${points} of ${view.roster.limit}`;
        expect(sum(view.fighters.flatMap(({ receipt }) => receipt.map(({ cost }) => cost)))).toBe(
          points,
        );
        expect(
          (await api.ask('rosters.list', { game })).find((each) => each.id === id).points,
        ).toBe(points);
        const rows = parse(await exported(api, id, 'csv'), { bom: true, columns: true });
        expect([rows.length, sum(rows.map(({ Cost }) => Number(Cost)))]).toEqual([
          view.models,
          points,
        ]);
        expect(await exported(api, id, 'text')).toContain(headline);
        expect(await exported(api, id, 'html')).toContain(headline);
        expect(pdfText(await pdf(api, id, pick(['pdf', 'sheet'], faction)))).toContain(headline);

        const copy = await api.ask('rosters.duplicate', { id });
        expect({ ...copy.roster, id, name: view.name }).toEqual(view.roster);
        const json = await exported(api, id, 'json');
        expect(await bring(elsewhere, fileOf('roster.json', json))).toMatchObject([
          { facts: { points } },
        ]);
        expect(await exported(elsewhere, id, 'json')).toBe(json);
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 5 });
  });
});

describe('building', () => {
  test('an illegal roster is kept, each broken rule has its mend, and an offer warns first', async () => {
    const api = testApi();
    const full = await filledRoster(api, 'vanguard', 'frostmark-clans');
    expect((await api.ask('rosters.units', { id: full.id })).every(({ warning }) => warning)).toBe(
      true,
    );
    const over = await save(api, full, { limit: 160 });
    expect(over.problems[0]).toMatchObject({
      text: expect.stringContaining('over the limit of 160'),
      mend: expect.any(String),
    });
    expect(
      (await api.ask('rosters.play', { id: over.id })).view.scene.pieces.length,
    ).toBeGreaterThan(over.models);
  });

  test('filling keeps those who are there already', async () => {
    const api = testApi();
    const fighters = [{ id: 'f2', unit: 'clan-raider', name: 'Astrid', items: [] }];
    const view = await save(
      api,
      await api.ask('rosters.create', { game: 'vanguard', faction: 'frostmark-clans' }),
      { fighters },
    );
    const filled = await api.ask('rosters.fill', { id: view.id, seed: 3 });
    expect(filled.fighters[0]).toEqual(fighters[0]);
    expect((await save(api, view, filled)).problems).toEqual([]);
  });

  test('a stale save, a missing card and a change to a starter are refused', async () => {
    const api = testApi();
    const view = await api.ask('rosters.create', { game: 'vanguard', faction: 'frostmark-clans' });
    await expect(
      save(api, view, { fighters: [{ id: 'a', unit: 'nobody', items: [] }] }),
    ).rejects.toThrow('"nobody" is missing');
    await save(api, view, { name: 'First' });
    await expect(save(api, view, { name: 'Second' })).rejects.toThrow('changed in another window');
    const starter = await api.ask('rosters.open', { id: 'sedition-boarding-party' });
    await expect(save(api, starter, { name: 'Mine' })).rejects.toThrow('revision');
  });

  test('a scheme changes only the colours that it names', async () => {
    const api = testApi();
    const view = await api.ask('rosters.duplicate', { id: 'sedition-hunting-brood' });
    const painted = await save(api, view, { palette: { primary: '#112233' } });
    const palettes = ({ fighters }) => fighters.map(({ card }) => card.figure.palette);
    expect(palettes(painted)).toEqual(
      palettes(view).map((own) => ({ ...own, primary: '#112233' })),
    );
  });

  test('a force is played in the scenario that it was built for', async () => {
    const api = testApi();
    const view = await api.ask('rosters.duplicate', { id: 'sedition-hunting-brood' });
    const scenario = view.options[0].choices.at(-1).value;
    await save(api, view, { state: { scenario } });
    const battle = (await api.ask('rosters.play', { id: view.id, seed: 1 })).view;
    expect([battle.scenario, battle.seats[1].player]).toEqual([scenario, 'person']);
  });
});

describe.each([
  ['vanguard', 'vanguard.gst', 'fenfolk.cat'],
  ['razing', 'necromunda.gst', 'dredgers.cat'],
])('a %s roster of imported cards', (game, ...files) => {
  test('opens, exports, plays and can be edited after its pack is deleted for good', async () => {
    const api = testApi();
    const [, pack] = await bring(api, ...files);
    const view = await filledRoster(api, game, pack.id);
    const json = await exported(api, view.id, 'json');
    await api.ask('bin.put', { id: pack.id });
    await api.ask('bin.purge', { id: pack.id });

    expect((await api.ask('rosters.open', { id: view.id })).fighters).toEqual(view.fighters);
    expect(await exported(api, view.id, 'json')).toBe(json);
    expect((await api.ask('rosters.play', { id: view.id })).view.scene.round).toBe(1);
    const emptied = await save(api, view, { fighters: [] });
    expect((await save(api, emptied, view.roster)).points).toBe(view.points);
    const seats = [{ player: 'person', rosterId: view.id }, { player: 'normal' }];
    const { firstScenario: scenario } = GAMES.find(({ info }) => info.id === game).info;
    await expect(api.ask('battle.create', { game, scenario, seats })).resolves.toBeDefined();
  });

  test('imports into an empty store', async () => {
    const [api, elsewhere] = [testApi(), testApi()];
    const view = await filledRoster(api, game, (await bring(api, ...files))[1].id);
    await bring(elsewhere, fileOf('mine.txt', await exported(api, view.id, 'json')));
    expect({
      ...(await elsewhere.ask('rosters.open', { id: view.id })),
      revision: view.revision,
    }).toEqual(view);
  });
});

test('an edit to a pack reaches the roster, and a card that the edit removes stays with it', async () => {
  const api = testApi();
  const [, pack, { id }] = await bring(api, 'vanguard.gst', 'fenfolk.cat', 'night-watch.ros');
  const file = JSON.parse(await exported(api, pack.id, 'json'));
  file.tables.units = file.tables.units.filter(({ name }) => name !== 'Bog Witch');
  file.tables.units.find(({ name }) => name === 'Reed Warden').cost = 10;
  await api.ask('files.import', {
    files: [fileOf('pack.json', JSON.stringify(file))],
    replace: 'all',
  });
  expect(await api.ask('rosters.open', { id })).toMatchObject({ models: 7, points: 128 });
});

describe('exports', () => {
  async function awkward(api, copies = 1) {
    const view = await api.ask('rosters.duplicate', { id: 'razing-slagborn' });
    const crowd = Array.from({ length: copies }, () => view.roster.fighters).flat();
    const fighters = crowd.map((each, place) => ({
      ...each,
      id: `f${place}`,
      name: NAMES[place] || `Number ${place}`,
    }));
    return save(api, view, { name: '../Ἀθηνᾶ: <i>Ёж</i>?', fighters });
  }

  test('keep a player’s text as text', async () => {
    const api = testApi();
    const { id } = await awkward(api);
    const rows = parse(await exported(api, id, 'csv'), { bom: true, columns: true });
    expect(rows.slice(0, 3).map(({ Name }) => Name)).toEqual([NAMES[0], `'${NAMES[1]}`, NAMES[2]]);
    expect(await exported(api, id, 'html')).not.toMatch(/<i>|<b>a,/);
    expect((await api.ask('files.export', { id, format: 'csv' })).name).toBe('Ἀθηνᾶ i Ёж i.csv');
  });

  test.each(['A4', 'LETTER'])('on %s hold every name, and the sheet is one page', async (paper) => {
    const api = testApi();
    const { id, fighters, name } = await awkward(api, 4);
    const [cards, sheet] = [await pdf(api, id, 'pdf', paper), await pdf(api, id, 'sheet', paper)];
    for (const text of [pdfText(cards), pdfText(sheet)]) {
      for (const wanted of [name, ...fighters.map(({ card }) => card.name)])
        expect(text).toContain(wanted);
    }
    expect([pages(cards) > 2, pages(sheet)]).toEqual([true, 1]);
    expect(sheet.toString('latin1')).toContain(paper === 'A4' ? '595.28 841.89' : '612 792');
  });
});
