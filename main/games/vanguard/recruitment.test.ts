import { describe, expect, test } from 'vitest';
import { CLASSES } from './content.ts';
import { KEYWORDS, keywordOnCard, rulesOf } from './keywords.ts';
import { recruitment } from './recruitment.ts';
import { CONTENT } from './test-position.ts';

const CORE = ['jarl', 'clan-raider', 'clan-raider', 'clan-raider', 'clan-hunter', 'ice-wolf'];
function problems(models, limit = 200) {
  const fighters = models.map((model, index) => ({
    id: `f${index}`,
    unit: model.split(' ')[0],
    items: model.split(' ').slice(1),
  }));
  return recruitment
    .problems(CONTENT, { faction: 'frostmark-clans', limit, fighters })
    .map(({ text }) => text)
    .join(' ');
}

describe('recruitment', () => {
  test.each([
    [CORE, 200, /^$/],
    [CORE.slice(1), 200, /1 Command/],
    [CORE.slice(0, 5), 200, /at least 5 Grunts and Warriors/],
    [[...CORE, 'skald', 'skald'], 200, /2 Support models it needs 6/],
    [[...CORE, 'skald', 'skald', 'berserker'], 200, /^$/],
    [[...CORE, 'snow-troll', 'snow-troll'], 299, /1 Large model/],
    [[...CORE, 'snow-troll', 'snow-troll'], 300, /^$/],
    [[...CORE, 'clan-raider', 'clan-raider', 'clan-raider'], 200, /5 of Clan Raider/],
    [[...CORE, 'snow-troll'], 110, /8 points over/],
    [['berserker', 'berserker', 'snow-troll'], 100, /^$/],
    [['berserker', 'snow-troll'], 100, /2 Warriors/],
    [[...CORE, 'berserker maul oath-ring bandages'], 200, /3 items, and may have 2/],
    [[...CORE, 'berserker maul lance'], 200, /two melee items/],
    [[...CORE, 'clan-raider maul bandages'], 200, /may have 1/],
    [[...CORE, 'clan-raider runeblade'], 200, /only Common/],
    [[...CORE, 'ice-wolf maul'], 200, /Beasts/],
    [[...CORE, 'berserker bow'], 200, /cannot shoot/],
    [[...CORE, 'berserker runeblade', 'hearthguard runeblade'], 200, /Rare/],
    [[...CORE, 'berserker crown-of-the-old-kings'], 200, /campaigns/],
  ])('%j at %i points: %s', (models, limit, expected) => {
    expect(problems(models, limit)).toMatch(expected);
  });

  test('a Mercenary serves any warband whose alignment does not oppose its own', () => {
    expect(problems([...CORE, 'free-blade', 'dwarf-firewright'])).toBe('');
    expect(problems([...CORE, 'hedge-witch'])).toMatch(/will not fight/);
    expect(problems([...CORE, 'penitent'])).toMatch(/will not fight/);
  });
});

describe('the content', () => {
  test('has four factions of ten units or more, over all six classes', () => {
    const factions = recruitment.factions(CONTENT);
    expect(factions).toHaveLength(4);
    for (const { id } of factions) {
      const units = CONTENT.units.filter(({ faction }) => faction === id);
      expect(units.length).toBeGreaterThanOrEqual(10);
      expect(units.flatMap(({ classes }) => classes)).toEqual(
        expect.arrayContaining(CLASSES.slice(0, 6)),
      );
    }
  });

  test('uses every special rule and spell, and no keyword that lacks code', () => {
    const named = [...CONTENT.units, ...CONTENT.items, ...CONTENT.abilities].flatMap((entry) => [
      ...entry.keywords,
      ...(entry.weapon?.keywords ?? []),
    ]);
    expect(Object.keys(rulesOf(named))).toEqual(
      expect.arrayContaining(KEYWORDS.map(({ name }) => name)),
    );
    expect(named.filter((keyword) => keywordOnCard(keyword).manual)).toEqual([]);
    expect(new Set(CONTENT.units.flatMap(({ spells }) => spells)).size).toBe(10);
  });

  test('prints the Snow Troll as the book does', () => {
    const card = recruitment
      .units(CONTENT, 'frostmark-clans')
      .find(({ id }) => id === 'snow-troll');
    expect(card.stats.map(({ value }) => value)).toEqual([
      '6',
      '5+',
      '-',
      '4+',
      '4+',
      '5',
      '3',
      '4D8',
    ]);
    expect([card.cost, card.stats.some(({ house }) => house)]).toEqual([34, false]);
  });

  test('reads nested keywords, and marks unknown or incomplete ones as not automated', () => {
    expect(rulesOf(['Area Effect (2" / 2D8 / Piercing (1))']).area).toEqual({
      range: 2,
      dice: 2,
      rules: { Piercing: 1 },
    });
    expect(['Frozen', 'Piercing', 'piercing(2)'].map((name) => keywordOnCard(name).manual)).toEqual(
      [true, true, undefined],
    );
  });
});
