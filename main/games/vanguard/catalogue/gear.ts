import { keywordKey, parseKeyword } from '../../../content/keywords.ts';
import { guess, type Mint, splitList } from '../../../content/mint.ts';
import { profileWith } from '../../../content/source-entries.ts';
import type { SourceEntry, SourceProfile } from '../../../engine/catalogue.ts';
import { type Changes, CLASSES, type Content, type Item } from '../content.ts';
import { keywordOnCard } from '../keywords.ts';
import { heldFor } from './figures.ts';

export type ItemDraft = Omit<Item, 'id' | 'house'>;

const SLOTS: [RegExp, Item['slot']][] = [
  [/shooting|ranged/i, 'ranged'],
  [/melee/i, 'melee'],
  [/armour/i, 'armour'],
  [/mount/i, 'mount'],
  [/magic/i, 'magic'],
];
const CHANGED_STATS: [string, keyof Changes][] = [
  ['sp', 'speed'],
  ['wn', 'wounds'],
  ['h', 'height'],
];
const DICE = /^(\d+)\s*D8/i;

/** `02 pts - Bow (Common)`, `Equipment - Reload` and `Heal (short)` lose their trimmings. */
export function plainName(name: string): string {
  const trimmed = name.replace(/^\d+\s*pts?\s*-\s*|^(equipment|weapon|spell)\s*-\s*/i, '');
  return trimmed.replace(/\s*\((common|rare|unique|short|long)\)\s*$/i, '') || name;
}

export function isBookkeeping({ name }: { name: string }): boolean {
  return /^(rule check|items warning|warband - |kings of war)/i.test(name);
}

function isAutomated(keyword: string): boolean {
  return !keywordOnCard(keyword).manual;
}

export function diceIn(text = ''): number | undefined {
  const dice = DICE.exec(text)?.[1];
  return dice === undefined ? undefined : Number(dice);
}

function rangeOf({ values }: SourceProfile): number | undefined {
  return Number.parseFloat(values.get('range') ?? '') || undefined;
}

function textOf({ rules, profiles }: SourceEntry): string {
  const texts = rules.filter((rule) => !isBookkeeping(rule)).map(({ text }) => text);
  return [...texts, ...profiles.map(({ values }) => values.get('notes'))].filter(Boolean).join(' ');
}

/** Those of its profile and those that it links to, each once. */
function keywordsOf(entry: SourceEntry, written: string[]): string[] {
  const linked = entry.rules.map(({ name }) => plainName(name)).filter(isAutomated);
  const spelt = [...linked, ...written.filter((each) => !/^\d+\s*D8$/i.test(each))];
  return [...new Map(spelt.map((each) => [parseKeyword(each).key, each])).values()];
}

export function spellProfile({ profiles }: SourceEntry): SourceProfile | undefined {
  return profiles.find(({ type }) => /spell/i.test(type));
}

/** A spell from the rulebook is ours. Another is automated only if it is a plain attack. */
export function spellFor(
  entry: SourceEntry,
  profile: SourceProfile,
  content: Content,
  mint: Mint,
): string {
  const name = plainName(entry.name);
  const ours = content.spells.find((spell) => spell.id === name.toLowerCase().replaceAll(' ', '-'));
  if (ours) return ours.id;
  const keywords = keywordsOf(entry, splitList(profile.values.get('rules') ?? ''));
  const [range, dice] = [rangeOf(profile), diceIn(profile.values.get('diceroll'))];
  const text = textOf(entry);
  const attacks = range && dice && keywords.length > 0 && !text;
  if (!attacks) mint.manual.add(name);
  const action = /\(long\)/i.test(entry.name + profile.name) ? 'long' : 'short';
  return mint.add('spells', {
    name,
    action,
    effect: attacks ? 'damage' : 'manual',
    range,
    dice,
    keywords,
    text,
  });
}

/** What a mount does to its rider's profile. */
function changesOf(entry: SourceEntry): Pick<Item, 'changes' | 'keywords'> {
  const values = profileWith(entry, 'sp', 'rules')?.values ?? new Map<string, string>();
  const changes = CHANGED_STATS.flatMap(([key, stat]) => {
    const change = /^[+-]\d+/.exec(values.get(key) ?? '')?.[0];
    return change ? [[stat, Number(change)]] : [];
  });
  const gained = splitList(values.get('rules') ?? '').filter((rule) => rule.startsWith('+'));
  return { changes: Object.fromEntries(changes), keywords: gained.map((rule) => rule.slice(1)) };
}

function barredBy(text: string): Item['barred'] {
  const excluded = /cannot be\s?taken by ([^.]*)/i.exec(text)?.[1]?.toLowerCase() ?? '';
  return CLASSES.filter((name) => excluded.includes(name));
}

export function itemFrom(entry: SourceEntry): ItemDraft {
  const name = plainName(entry.name);
  const profile = entry.profiles.find(({ type }) => /^(equipment|attack|spell)/i.test(type));
  const written = splitList(profile?.values.get('rules') ?? '');
  const kinds = [profile?.type, ...entry.profiles.map(({ type }) => type), entry.groups.at(-1)];
  const slot = kinds.map((kind) => guess(kind ?? '', SLOTS)).find(Boolean) ?? 'sundry';
  const text = textOf(entry);
  const once = /single use|once per game/i.test(text);
  const keywords = once ? [] : keywordsOf(entry, written);
  const range = slot === 'ranged' && profile ? rangeOf(profile) : undefined;
  const dice = [profile?.values.get('diceroll'), ...written].map(diceIn).find(Boolean);
  const isWeapon = !once && (range !== undefined || slot === 'melee');
  const mount = changesOf(entry);
  // Rules that are only prose, or that the file leaves out, are marked under the item's own name.
  const plain = range !== undefined || keywords.length > 0;
  const prose = entry.rules.some((rule) => rule.text && !isAutomated(plainName(rule.name)));
  const manual =
    (!plain || prose) && !keywords.some((each) => keywordKey(each) === keywordKey(name));
  return {
    name,
    cost: Math.round(entry.cost),
    slot,
    rarity:
      guess(entry.name, [
        [/\(rare\)/i, 'rare'],
        [/\(unique\)/i, 'unique'],
      ] as const) ?? 'common',
    barred: barredBy(text),
    weapon: isWeapon
      ? { range, dice, keywords, style: heldFor(name) === 'grenade' ? 'lob' : 'arrow' }
      : undefined,
    keywords: [...(isWeapon ? [] : keywords), ...mount.keywords, ...(manual ? [name] : [])],
    changes: mount.changes,
    held: heldFor(name),
    text: text || undefined,
  };
}
