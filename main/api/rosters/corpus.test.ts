import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { testApi } from '../test-bench.ts';
import { bring, fight, fileAt, filledRoster } from './test-files.ts';

const CORPUS = process.env.SIGHTLINE_CORPUS;
const at = (...path) => fileAt(join(CORPUS, ...path));
const folder = (...path) => readdirSync(join(CORPUS, ...path)).map((name) => at(...path, name));

async function factions(api, name) {
  const found = await bring(api, ...folder('battlescribe', name));
  return Object.fromEntries(
    found.filter(({ kind }) => kind === 'catalogue').map((each) => [each.name, each]),
  );
}

describe.skipIf(!CORPUS)(
  'real files (skipped unless SIGHTLINE_CORPUS names a folder of them)',
  () => {
    test('six Vanguard factions import, and two of them fight to the end', async () => {
      const api = testApi();
      const found = await factions(api, 'vanguard');
      expect(
        Object.fromEntries(Object.values(found).map(({ name, facts }) => [name, facts.units])),
      ).toEqual({
        Basileans: 14,
        'Northern Alliance': 14,
        Nightstalkers: 13,
        'Forces of the Abyss': 14,
        Goblins: 17,
        'The Trident Realm': 17,
      });
      const north = await filledRoster(api, 'vanguard', found['Northern Alliance'].id);
      const goblins = await filledRoster(api, 'vanguard', found.Goblins.id);
      const units = await api.ask('rosters.units', { id: north.id });
      const { card } = units.find((offer) => offer.card.name === 'Snow Troll');
      expect([card.cost, card.subtitle, card.stats.map(({ value }) => value).join(' ')]).toEqual([
        34,
        'Troll, Large',
        '6 5+ - 4+ 4+ 5 3 4D8',
      ]);
      expect(card.keywords.filter(({ manual }) => !manual).map(({ name }) => name)).toEqual([
        'Vicious',
        'Crushing Strength (2)',
        'Regenerate (6+)',
        'Vicious Swipe',
      ]);
      expect([...north.problems, ...goblins.problems]).toEqual([]);
      expect(await fight(api, 'vanguard', [north.id, goblins.id])).toBeTruthy();
    });

    test('three houses import with their own prices, and two of them fight to the end', async () => {
      const api = testApi();
      const found = await factions(api, 'gang-war');
      expect(Object.values(found).map(({ facts }) => facts.units)).toEqual([4, 4, 4]);
      const gangs = [
        await filledRoster(api, 'razing', found.Escher.id),
        await filledRoster(api, 'razing', found.Goliath.id),
      ];
      async function price({ id, fighters }, name) {
        const offers = await api.ask('rosters.items', { id, fighter: fighters[0].id });
        return offers.find(({ card }) => card.name === name).card.cost;
      }
      expect([
        await price(gangs[0], 'Lasgun'),
        await price(gangs[0], 'Fighting Knife'),
        await price(gangs[1], 'Fighting Knife'),
      ]).toEqual([5, 15, 10]);
      expect(gangs.flatMap(({ problems }) => problems)).toEqual([]);
      expect(
        await fight(
          api,
          'razing',
          gangs.map(({ id }) => id),
          'firefight',
        ),
      ).toBeTruthy();
    });

    test('a YakTribe gang imports in either shape, and fights to the end', async () => {
      const api = testApi();
      const found = await bring(api, ...folder('yaktribe'));
      for (const gang of found) {
        expect(gang).toMatchObject({
          name: expect.stringContaining('Slagheap’s Diggers'),
          facts: { models: 13, points: 5780 },
        });
      }
      expect(
        await fight(api, 'razing', [found[0].id, 'razing-slagborn'], 'firefight'),
      ).toBeTruthy();
    });

    test.each([
      ['warcry.rosz', 'Warhammer Age of Sigmar: Warcry'],
      ['not-zipped.rosz', 'Warhammer 40,000 8th Edition'],
      ['from-new-recruit.rosz', 'Age of Sigmar 4.0'],
    ])('%s is refused as a roster for %s', async (name, system) => {
      await expect(bring(testApi(), at('battlescribe', 'other-games', name))).rejects.toThrow(
        `is for ${system},`,
      );
    });
  },
);
