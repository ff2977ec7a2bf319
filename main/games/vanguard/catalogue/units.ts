import { guess, type Mint } from '../../../content/mint.ts';
import { profileWith } from '../../../content/source-entries.ts';
import type { SourceEntry, SourceProfile, SourceRule } from '../../../engine/catalogue.ts';
import { CLASSES, type Content, type Unit } from '../content.ts';
import { keywordOnCard } from '../keywords.ts';
import { figureFor } from './figures.ts';
import { diceIn, isBookkeeping, itemFrom, plainName, spellFor, spellProfile } from './gear.ts';

export interface Workbench {
  mint: Mint;
  content: Content;
  faction: { id: string; name: string };
}

type Alignment = NonNullable<Unit['alignment']>;

const CAVALRY_BASE = { width: 25, depth: 50 };
const USUAL_BASE = { small: 20, large: 40 };
const TARGET = { least: 1, most: 9, usual: 5 };
/** No die of eight sides reaches it. */
const NEVER = 9;
const POWER_DICE = /^power dice (red|white|blue)\W*(\d)?/i;
/** An ability is written in capitals, with its cost in Power. */
const ABILITY = /^([^a-z]+?)\s*\((\d)\)$/;
const ALIGNMENTS: [RegExp, Alignment][] = [
  [/good/i, 'good'],
  [/evil/i, 'evil'],
];

export function statsOf(entry: SourceEntry): SourceProfile | undefined {
  return (
    profileWith(entry, 'sp', 'me', 'ar', 'race') ?? profileWith(entry, 'sp', 'me', 'ar', 'base')
  );
}

export function alignmentOf(entry: SourceEntry): Alignment {
  return guess(statsOf(entry)?.values.get('alignment') ?? '', ALIGNMENTS) ?? 'neutral';
}

export function abilityFrom({ name, text }: SourceRule, mint: Mint): string | undefined {
  const [, shouted, cost] = ABILITY.exec(name) ?? [];
  if (shouted === undefined) return undefined;
  const title = shouted
    .toLowerCase()
    .replaceAll(/(^|[\s-])\p{L}/gu, (start) => start.toUpperCase());
  mint.manual.add(title);
  return mint.add('abilities', { name: title, cost: Number(cost), effect: 'manual', text });
}

function baseOf(name: string, text: string, large: boolean, mint: Mint): Unit['base'] {
  if (/^cav/i.test(text)) return CAVALRY_BASE;
  const usual = large ? USUAL_BASE.large : USUAL_BASE.small;
  const width = mint.figure(name, 'Base', text, { least: 10, most: 150, usual });
  const depth = Number(/x\s*(\d\d\d?)/i.exec(text)?.[1] ?? width);
  return { width, depth };
}

function readStats(
  name: string,
  { values }: SourceProfile,
  mint: Mint,
): Pick<
  Unit,
  | 'speed'
  | 'melee'
  | 'ranged'
  | 'armour'
  | 'nerve'
  | 'wounds'
  | 'height'
  | 'meleeDice'
  | 'rangedDice'
> {
  const text = (label: string): string => values.get(label.toLowerCase()) ?? '';
  const isDash = (label: string): boolean => /^[-–—]$/.test(text(label));
  const target = (label: string): number =>
    isDash(label) ? NEVER : mint.figure(name, label, text(label), TARGET);
  function dice(label: string): number {
    if (isDash(label)) return 0;
    const count = mint.figure(name, label, text(label), { least: 0, most: 20, usual: 1 });
    if (diceIn(text(label)) === undefined && /^\d+D/i.test(text(label))) {
      mint.notes.add(`${name}: ${label} is “${text(label)}” in the file, so ${count}D8 is used.`);
    }
    return count;
  }
  return {
    speed: mint.figure(name, 'Sp', text('Sp'), { least: 0, most: 20, usual: 5 }),
    melee: target('Me'),
    ranged: isDash('Ra') ? null : target('Ra'),
    armour: target('Ar'),
    nerve: target('Ne'),
    wounds: mint.figure(name, 'Wn', text('Wn'), { least: 1, most: 30, usual: 1 }),
    height: mint.figure(name, 'H', text('H'), { least: 1, most: 10, usual: 2 }),
    meleeDice: dice('Melee'),
    rangedDice: dice('Ranged'),
  };
}

function sortRules(
  rules: SourceRule[],
  mint: Mint,
): Pick<Unit, 'keywords' | 'abilities' | 'powerDice' | 'text'> {
  const [keywords, abilities, powerDice, texts]: [string[], string[], string[], string[]] = [
    [],
    [],
    [],
    [],
  ];
  for (const rule of rules.filter((each) => !isBookkeeping(each) && !/^is also/i.test(each.name))) {
    const [, colour, count = 1] = POWER_DICE.exec(rule.name) ?? [];
    const ability = abilityFrom(rule, mint);
    // Our Inspiring helps every friend, so one that helps only some must not pass for it.
    const keyword = plainName(rule.name).replace(/\s*\(\s*([^()]*only)\s*\)/i, ': $1');
    if (colour)
      powerDice.push(...Array.from({ length: Number(count) }, () => colour.toLowerCase()));
    else if (ability) abilities.push(ability);
    else keywords.push(keyword);
    if (!colour && !ability && rule.text && keywordOnCard(keyword).manual)
      texts.push(`${keyword}: ${rule.text}`);
  }
  return {
    keywords: [...new Set(keywords)],
    abilities,
    powerDice,
    text: texts.join('\n') || undefined,
  };
}

/** Makes the card of a model that always has these options, and returns its id. */
export function unitFrom(
  entry: SourceEntry,
  innate: SourceEntry[],
  { mint, content, faction }: Workbench,
): string {
  const { name } = entry;
  const profile = statsOf(entry) ?? { type: '', name, values: new Map<string, string>() };
  const race = profile.values.get('race') ?? '';
  const also = entry.rules.filter((rule) => /^is also/i.test(rule.name)).map((rule) => rule.name);
  const labels = [...entry.categories, ...also].join(' ').toLowerCase();
  const classes = CLASSES.filter((each) =>
    each === 'beast' ? /beast/i.test(race) : labels.includes(each),
  );
  const spells: string[] = [];
  const equipment: string[] = [];
  for (const option of innate) {
    const spell = classes.includes('spellcaster') && spellProfile(option);
    if (spell) spells.push(spellFor(option, spell, content, mint));
    else
      equipment.push(
        mint.add('items', { ...itemFrom(option), cost: 0, rarity: 'innate', faction: faction.id }),
      );
  }
  const rules = sortRules(entry.rules, mint);
  const weapons = innate.filter((option) => !spellProfile(option)).map((option) => option.name);
  return mint.add('units', {
    name,
    faction: faction.id,
    race,
    classes,
    cost: Math.round(innate.reduce((total, { cost }) => total + cost, entry.cost)),
    base: baseOf(name, profile.values.get('base') ?? '', classes.includes('large'), mint),
    ...readStats(name, profile, mint),
    ...rules,
    equipment,
    spells: [...new Set(spells)],
    alignment: alignmentOf(entry),
    named: entry.most === 1,
    figure: figureFor({
      faction: faction.name,
      name,
      race,
      classes,
      keywords: rules.keywords,
      weapons,
    }),
  });
}
