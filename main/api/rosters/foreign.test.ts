import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { testApi } from '../test-bench.ts';
import { bring, bytesOf, exported, fileOf, filledRoster, fixture } from './test-files.ts';

const stats = (card) => card.stats.map(({ value }) => value).join(' ');
const names = (list) => list.map(({ name }) => name);
const edited = (name, from, to) =>
  fileOf(name, bytesOf(fixture(name)).toString().replace(from, to));

/** A roster of one model of an imported faction, with what it is offered. */
async function recruit(api, { game, id: faction }, name) {
  const { roster, revision } = await api.ask('rosters.create', { game, faction });
  const units = (await api.ask('rosters.units', { id: roster.id })).map(({ card }) => card);
  const fighter = { id: 'one', unit: units.find((card) => card.name === name).id, items: [] };
  let view = await api.ask('rosters.save', {
    roster: { ...roster, fighters: [fighter] },
    revision,
  });
  const offers = async () =>
    (await api.ask('rosters.items', { id: roster.id, fighter: 'one' })).map(({ card }) => card);
  async function buy(item) {
    fighter.items.push((await offers()).find((card) => card.name === item).id);
    view = await api.ask('rosters.save', {
      roster: { ...roster, fighters: [fighter] },
      revision: view.revision,
    });
    return view.fighters[0];
  }
  return { units, card: view.fighters[0].card, offers, buy };
}

describe('a Vanguard catalogue', () => {
  test('becomes a faction, with the mercenaries that would serve it', async () => {
    const api = testApi();
    const [, faction] = await bring(api, 'fenfolk.cat', 'vanguard.gst');
    expect(faction).toMatchObject({
      kind: 'catalogue',
      game: 'vanguard',
      name: 'Fenfolk',
      facts: { units: 4, mercenaries: 1 },
      unmatched: ['Lost Lantern'],
    });
    expect(faction.notes).toEqual([
      'Bog Witch: Base is blank in the file, so 20 is used.',
      'Bog Witch: Ar is “++” in the file, so 5 is used.',
    ]);
    expect(faction.manual).toEqual(
      expect.arrayContaining(['Inspiring: Grunts only', 'Muster', 'Rising Water']),
    );

    const { units, card } = await recruit(api, faction, 'Marsh Reeve');
    expect(names(units)).toContain('Ferryman');
    expect(names(units)).not.toContain('Grave Robber');
    expect([card.cost, stats(card)]).toEqual([38, '5 4+ - 4+ 4+ 3 2 4D8']);
    expect(names(card.keywords.filter(({ manual }) => !manual))).toEqual([
      'Crushing Strength (1)',
      'Power Dice: white, white',
    ]);
  });

  test('a built-in weapon is free, and a link sets its own price unless it has a condition', async () => {
    const api = testApi();
    const [, faction] = await bring(api, 'vanguard.gst', 'fenfolk.cat');
    const warden = await recruit(api, faction, 'Reed Warden');
    expect([warden.card.cost, names(warden.card.parts)]).toEqual([9, ['Sling']]);
    expect(names(warden.card.parts[0].keywords)).toEqual(['Piercing (1)', 'Reload']);
    expect(await warden.offers()).toEqual([]);
    const catcher = await recruit(api, faction, 'Eel Catcher');
    expect((await catcher.offers()).map(({ name, cost }) => [name, cost])).toEqual([
      ['Sling', 1],
      ['Eel Pike', 3],
    ]);
    expect((await catcher.buy('Eel Pike')).cost).toBe(17);
  });

  test('a Spellcaster has its book, and can buy more spells', async () => {
    const api = testApi();
    const [, faction] = await bring(api, 'vanguard.gst', 'fenfolk.cat');
    const witch = await recruit(api, faction, 'Bog Witch');
    expect(names(witch.card.parts)).toEqual(['Heal']);
    const { card } = await witch.buy('Marsh Light');
    expect([card.cost, names(card.parts), card.parts[1].subtitle]).toEqual([
      37,
      ['Heal', 'Marsh Light'],
      'Spell, long',
    ]);
    expect(card.parts[1].keywords.some(({ manual }) => manual)).toBe(false);
  });

  test('needs its system file, which may have come earlier or be zipped', async () => {
    const api = testApi();
    await expect(bring(api, 'fenfolk.cat')).rejects.toThrow(
      /^fenfolk.cat: .* needs its game system file/,
    );
    await bring(api, fileOf('a.gstz', zipSync({ 'a.gst': bytesOf(fixture('vanguard.gst')) })));
    expect(await bring(api, 'fenfolk.cat')).toMatchObject([{ facts: { units: 4 } }]);
  });

  test('can be kept twice, each copy with cards of its own', async () => {
    const api = testApi();
    await bring(api, 'vanguard.gst', 'fenfolk.cat');
    const [second] = await bring(api, edited('fenfolk.cat', 'value="38.0"', 'value="40.0"'));
    expect(second.name).toBe('Fenfolk (2)');
    expect((await recruit(api, second, 'Marsh Reeve')).card.cost).toBe(40);
    expect(
      (await recruit(api, { game: 'vanguard', id: second.existing.id }, 'Marsh Reeve')).card.cost,
    ).toBe(38);
  });

  test('whose links go round in a circle is still read', async () => {
    const looped = edited('vanguard.gst', 'targetId="pike"', 'targetId="items"');
    expect(await bring(testApi(), looped, 'fenfolk.cat')).toMatchObject([
      {},
      { facts: { units: 4 } },
    ]);
  });
});

describe('a Necromunda catalogue', () => {
  test('has the house’s own prices, and traits bound to our rules', async () => {
    const api = testApi();
    const [, house] = await bring(api, 'dredgers.cat', 'necromunda.gst');
    expect(house).toMatchObject({ game: 'razing', facts: { units: 2 }, manual: ['Barbed'] });
    const leader = await recruit(api, house, 'Leader');
    expect(stats(leader.card)).toBe('5" 3+ 3+ 3 3 2 3+ 2 5+ 5+ 6+ 6+ 5+');
    const gear = (await leader.offers()).filter(({ cost }) => cost > 0);
    expect(gear.map(({ name, cost, subtitle }) => [name, cost, subtitle])).toEqual([
      ['Spike Gun', 15, 'Basic weapons'],
      ['Boat Hook', 10, 'Close combat weapons'],
      ['Bilge Pistol', 5, 'Pistols'],
      ['Tar Grenade', 30, 'Trading Post: Grenades'],
    ]);
    expect(names(gear[0].keywords)).toEqual(['Pulverize', 'Rapid Fire (1)', 'Knockback']);
    expect(gear.map(stats)).toEqual([
      '8"/16" +1/– 4 -1 1 4+',
      'Melee –/– S+1 – 1 –',
      '6"/12" +2/– 3 – 1 4+',
      'S×3 –/– 3 – 1 4+',
    ]);
    await leader.buy('Spike Gun');
    expect((await leader.buy('Spike Gun - Hot spikes')).cost).toBe(135);
  });

  test('keeps its equipment from other gangs, and arms the fighters that fill a gang', async () => {
    const api = testApi();
    const [, house] = await bring(api, 'dredgers.cat', 'necromunda.gst');
    const rigger = await recruit(api, { game: 'razing', id: 'ironwrights' }, 'Rigger');
    expect(names(await rigger.offers())).not.toContain('Spike Gun');
    const gang = await filledRoster(api, 'razing', house.id);
    expect(gang.problems).toEqual([]);
    expect(
      gang.fighters.every(({ card }) =>
        card.parts.some((part) => part.stats[0]?.label === 'Range'),
      ),
    ).toBe(true);
  });
});

describe.each([
  ['alone', []],
  ['after its catalogue', ['vanguard.gst', 'fenfolk.cat', 'necromunda.gst', 'dredgers.cat']],
])('a roster imported %s', (_, catalogues) => {
  async function opened(file) {
    const api = testApi();
    const found = (await bring(api, file, ...catalogues)).at(-1);
    return { api, found, view: await api.ask('rosters.open', { id: found.id }) };
  }

  test.each(['night-watch.ros', 'night-watch.json'])('%s comes to its own total', async (file) => {
    const { found, view } = await opened(file);
    expect(found).toMatchObject({
      name: 'Night Watch of Þórsmörk',
      facts: { models: 7, points: 123 },
      unmatched: [],
    });
    expect(view.fighters.map(({ card, cost }) => [card.name, cost])).toEqual([
      ['Ωρίων', 41],
      ...Array.from({ length: 5 }, () => ['Reed Warden', 9]),
      ['Bog Witch', 37],
    ]);
    expect([view.factionName, view.roster.limit, view.problems.map(({ text }) => text)]).toEqual([
      'Fenfolk',
      150,
      ['It may have 3 of Reed Warden, and has 5.'],
    ]);
    expect(view.roster.fighters[0].unit.startsWith('bs-test-fenfolk')).toBe(catalogues.length > 0);
  });

  test('a gang keeps its advancements, skills and the prices that it paid', async () => {
    const { found, view } = await opened('silt-kings.ros');
    expect(found).toMatchObject({ facts: { models: 3, points: 265 }, unmatched: [] });
    const [leader, ganger] = view.fighters;
    expect(leader.receipt.map(({ label, cost }) => `${label} ${cost}`)).toEqual([
      'Leader 110',
      'Spike Gun 15',
      'Advancements 20',
    ]);
    expect([
      leader.card.stats[1].value,
      names(leader.card.keywords),
      view.roster.fighters[0].state.xp,
    ]).toEqual(['2+', ['Iron Will'], 4]);
    expect(ganger.receipt).toEqual([
      { label: 'Ganger', cost: 45 },
      { label: 'Boat Hook', cost: 15 },
    ]);
  });

  test('a YakTribe gang comes to its rating, without its dead', async () => {
    const { api, found, view } = await opened('yaktribe.json');
    expect(found).toMatchObject({
      name: 'Renée’s Rats & Co',
      game: 'razing',
      facts: { models: 3, points: 255 },
    });
    expect(found.unmatched).toEqual([
      ...(catalogues.length > 0 ? [] : ['Spike Gun']),
      'Sump Autogun',
      'Lucky Eel',
    ]);
    expect(found.manual).toEqual(['Lucky Eel', 'Sea Legs']);
    expect(found.notes).toContain('Old Tom is left out (dead).');
    expect(view.fighters.map(({ cost }) => cost)).toEqual([185, 70, 0]);
    expect(stats(view.fighters[0].card)).toBe('4" 4+ 3+ 3 3 1 4+ 1 7+ 7+ 7+ 7+ 5+');
    expect(await exported(api, found.id, 'text')).toMatch(
      /Territories: Old Sluice\nRenée: Hobbled/,
    );
  });
});

test('a total that does not add up is reported, and one that is absent is worked out', async () => {
  const [wrong] = await bring(testApi(), edited('night-watch.ros', 'value="123.0"', 'value="130"'));
  expect(wrong.notes).toContain(
    'The file gives a total of 130 points, but its models come to 123 points.',
  );
  const [absent] = await bring(testApi(), edited('night-watch.ros', /<costs>.*?<\/costs>/s, ''));
  expect(absent.summary).toBe('Fenfolk: 7 models, 123 points, as in the file');
});

test.each([
  [
    'gameSystemName="Vanguard"',
    'gameSystemName="Tiddlywinks 3"',
    /is for Tiddlywinks 3, which Sightline does not play/,
  ],
  ['battleScribeVersion="2.03"', 'battleScribeVersion="3.00"', /format 3.00, which is newer/],
  ['number="5"', 'number="5000000"', /more than the limit of 200 models/],
])('a roster with %s changed to %s is refused', async (from, to, message) => {
  await expect(bring(testApi(), edited('night-watch.ros', from, to))).rejects.toThrow(message);
});

test.each([
  ['night-watch.ros', 'vanguard.gst', 'fenfolk.cat', { models: 7, points: 123 }, 123],
  ['silt-kings.ros', 'necromunda.gst', 'dredgers.cat', { models: 3, points: 265 }, 235],
])(
  '%s without its profiles, or its prices, takes them from its catalogue',
  async (name, system, catalogue, facts, listed) => {
    const api = testApi();
    const bare = edited(name, /<(profiles|rules)>.*?<\/\1>/gs, '');
    await expect(bring(api, bare)).rejects.toThrow('import its catalogue first');
    expect((await bring(api, system, catalogue, bare)).at(-1)).toMatchObject({
      facts,
      unmatched: [],
    });
    const [unpriced] = await bring(api, edited(name, /<(profiles|rules|costs)>.*?<\/\1>/gs, ''));
    expect(unpriced.facts.points).toBe(listed);
  },
);
