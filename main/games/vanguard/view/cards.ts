import { type Figure, type Held, type Paint, painted } from '../../../../shared/figure.ts';
import type { Card, Keyword, Stat } from '../../../../shared/scene.ts';
import { capitalised, inches } from '../../../../shared/words.ts';
import { entryOf, isHouse } from '../../../content/lookup.ts';
import type { Ability, Changes, Content, Item, Spell } from '../content.ts';
import { keywordOnCard } from '../keywords.ts';
import { type Profile, profileFor, spellsOf } from '../profile.ts';
import type { Kit } from '../state.ts';

const MANUAL: Keyword = {
  name: 'Not automated',
  text: 'Play it with the referee’s tools.',
  manual: true,
};

const CHANGE_NAMES: Record<keyof Changes, string> = {
  speed: 'Speed',
  melee: 'Me',
  ranged: 'Ra',
  armour: 'Ar',
  nerve: 'Ne',
  wounds: 'Wounds',
  height: 'Height',
  meleeDice: 'Melee dice',
  rangedDice: 'Ranged dice',
  spellRange: 'spell range',
};
const TARGET_NUMBERS: string[] = ['melee', 'ranged', 'armour', 'nerve'];

function changesInWords(changes: Changes): string[] {
  const given: Record<string, number | undefined> = changes;
  return Object.entries(CHANGE_NAMES).flatMap(([stat, name]) => {
    const value = given[stat];
    if (!value) return [];
    if (TARGET_NUMBERS.includes(stat))
      return [`${name} ${Math.abs(value)} ${value < 0 ? 'better' : 'worse'}.`];
    return [`${value > 0 ? '+' : ''}${value} ${name}.`];
  });
}

function keywordsOf(names: string[]): Keyword[] {
  return [...new Set(names)].map(keywordOnCard);
}

export function itemCard(content: Content, item: Item): Card {
  const { id, name, cost, weapon, use, slot, rarity } = item;
  if (item.spell)
    return {
      ...spellCard(entryOf(content.spells, item.spell)),
      id,
      name,
      cost,
      subtitle: 'Spells',
    };
  const stats: Stat[] = [];
  if (weapon?.range)
    stats.push({ label: 'Range', value: inches(weapon.range), house: isHouse(item, 'weapon') });
  if (weapon?.dice)
    stats.push({ label: 'Dice', value: `${weapon.dice}D8`, house: isHouse(item, 'weapon') });
  const text = [
    rarity === 'rare' || rarity === 'unique' ? `${capitalised(rarity)}.` : '',
    ...changesInWords(item.changes),
    use === undefined ? '' : `Once a battle: ${entryOf(content.abilities, use).text}`,
    item.text ?? '',
  ]
    .filter(Boolean)
    .join(' ');
  const keywords = keywordsOf([...(weapon?.keywords ?? []), ...item.keywords]);
  return { id, name, cost, subtitle: capitalised(slot), stats, keywords, text: text || undefined };
}

export function spellCard({
  id,
  name,
  action,
  range,
  dice,
  keywords,
  effect,
  text,
  boost,
}: Spell): Card {
  const price =
    boost && [boost.action, boost.power > 0 && `${boost.power} Power`].filter(Boolean).join(', ');
  return {
    id,
    name,
    subtitle: `Spell, ${action}`,
    stats: [
      ...(range > 0 ? [{ label: 'Range', value: inches(range) }] : []),
      ...(dice > 0 ? [{ label: 'Dice', value: `${dice}D8` }] : []),
    ],
    keywords: [...keywordsOf(keywords), ...(effect === 'manual' ? [MANUAL] : [])],
    text: boost ? `${text} Boosted (${price}): ${boost.text}` : text,
  };
}

function abilityCard({ id, name, cost, text, effect }: Ability): Card {
  return {
    id,
    name,
    subtitle: `Ability, ${cost} Power`,
    text,
    keywords: effect === 'manual' ? [MANUAL] : [],
  };
}

const LEFT_HANDED: Held[] = ['shield', 'round-shield', 'bow', 'horn'];

/** The unit's figure, holding what was bought for it. */
export function figureOf({ unit, items, rules }: Profile, palette?: Paint): Figure | undefined {
  if (!unit.figure) return undefined;
  const figure = { ...painted(unit.figure, palette) };
  for (const { held, slot } of items.slice(unit.equipment.length)) {
    if (held) figure[LEFT_HANDED.includes(held) ? 'left' : 'right'] = held;
    if (slot === 'mount' && rules.Cavalry && figure.body === 'humanoid') figure.body = 'rider';
  }
  return figure;
}

function statsOf(profile: Profile): Stat[] {
  const stat = (field: string, label: string, value: string, hint: string): Stat => ({
    label,
    value,
    hint,
    house: isHouse(profile.unit, field),
  });
  const { speed, melee, ranged, armour, nerve, wounds, height, meleeDice, rangedDice } = profile;
  return [
    stat('speed', 'Sp', `${speed}`, 'Speed: the inches that it Walks. It Runs twice as far.'),
    stat('melee', 'Me', `${melee}+`, 'Melee: what a die needs to hit.'),
    stat(
      'ranged',
      'Ra',
      ranged === null ? '-' : `${ranged}+`,
      'Ranged: what a die needs to hit with a shot or a spell.',
    ),
    stat('armour', 'Ar', `${armour}+`, 'Armour: what a die needs to save a hit.'),
    stat('nerve', 'Ne', `${nerve}+`, 'Nerve: what a Nerve test needs.'),
    stat('wounds', 'Wn', `${wounds}`, 'Wounds.'),
    stat('height', 'H', `${height}`, 'Height, for line of sight.'),
    stat('meleeDice', 'Melee', `${meleeDice}D8`, 'The dice of its Melee attack.'),
    stat(
      'rangedDice',
      'Ranged',
      rangedDice > 0 ? `${rangedDice}D8` : '-',
      'The dice of a ranged weapon that has none of its own.',
    ),
  ];
}

export interface Identity {
  id: string;
  name?: string;
  palette?: Paint;
}

export function modelCard(
  content: Content,
  kit: Kit,
  { id, name, palette }: Identity,
  profile = profileFor(content, kit),
): Card {
  const { unit, items } = profile;
  const dice = [...unit.powerDice, ...(kit.powerDice ?? [])].map((colour) =>
    entryOf(content.powerDice, colour).name.toLowerCase(),
  );
  const kind = [unit.race, ...unit.classes.map(capitalised), unit.mercenary && 'Mercenary']
    .filter(Boolean)
    .join(', ');
  const power =
    dice.length > 0
      ? [
          {
            name: `Power Dice: ${dice.join(', ')}`,
            text: 'Added to its warband’s roll for Power while it is on the table.',
          },
        ]
      : [];
  return {
    id,
    name: name ?? unit.name,
    subtitle: name === undefined || name.startsWith(unit.name) ? kind : `${unit.name}: ${kind}`,
    cost: unit.prop ? undefined : profile.cost,
    figure: figureOf(profile, palette),
    stats: unit.prop
      ? statsOf(profile).filter(({ label }) => ['Ar', 'Wn', 'H'].includes(label))
      : statsOf(profile).filter(({ label, value }) => label !== 'Ranged' || value !== '-'),
    keywords: [...keywordsOf(profile.keywords), ...power],
    text: unit.text,
    parts: [
      ...[...new Set(items)]
        .filter(({ spell }) => !spell)
        .map((item) => ({ ...itemCard(content, item), cost: undefined })),
      ...spellsOf(unit, items, kit).map((spell) => spellCard(entryOf(content.spells, spell))),
      ...unit.abilities.map((ability) => abilityCard(entryOf(content.abilities, ability))),
      ...(kit.traits ?? []).map((trait, index) => ({
        id: `trait-${index}`,
        name: trait.name,
        text: trait.text,
      })),
    ],
  };
}
