import { isDeepStrictEqual } from 'node:util';
import type { Palette } from '../../shared/figure.ts';
import type { Pack } from '../../shared/pack.ts';
import type { Mapped } from '../engine/catalogue.ts';

const LONGEST_SLUG = 60;

export function slugOf(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['unnamed'];
  return Array.from(words.join('-')).slice(0, LONGEST_SLUG).join('');
}

/** Makes the entries of a pack from another program's file, and keeps what must be told of it. */
export class Mint {
  readonly unmatched = new Set<string>();
  readonly notes = new Set<string>();
  readonly manual = new Set<string>();
  readonly #prefix: string;
  readonly #tables = new Map<string, Pack['tables'][string]>();
  readonly #made = new Map<string, unknown>();

  constructor(prefix: string) {
    this.#prefix = prefix;
  }

  /** Returns the entry's id. The same entry made twice is kept once. */
  add<Entry extends { name: string }>(table: string, entry: Entry): string {
    const stem = `${this.#prefix}:${slugOf(entry.name)}`;
    for (let variant = 1; ; variant++) {
      const id = variant === 1 ? stem : `${stem}~${variant}`;
      if (!this.#made.has(id)) return this.put(table, id, entry);
      if (isDeepStrictEqual(this.#made.get(id), entry)) return id;
    }
  }

  put(table: string, id: string, entry: object): string {
    const entries = this.#tables.get(table) ?? [];
    // Through JSON, so that what is checked now is what the store will give back.
    entries.push(JSON.parse(JSON.stringify({ id, ...entry })));
    this.#tables.set(table, entries);
    this.#made.set(id, entry);
    return id;
  }

  /** A figure from a card, or else a stand-in, which is noted. */
  figure(
    owner: string,
    label: string,
    text: string,
    range: { least: number; most: number; usual: number },
  ): number {
    const value = Number.parseInt(text, 10);
    if (value >= range.least && value <= range.most) return value;
    this.notes.add(
      `${owner}: ${label} is ${text ? `“${text}”` : 'blank'} in the file, so ${range.usual} is used.`,
    );
    return range.usual;
  }

  finish(): Mapped {
    return {
      tables: Object.fromEntries(this.#tables),
      manual: [...this.manual],
      unmatched: [...this.unmatched],
      notes: [...this.notes],
    };
  }
}

/** Splits at the commas that stand outside brackets. A lone dash is an empty list. */
export function splitList(text: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const character of text) {
    depth += Number(character === '(') - Number(character === ')');
    if (character === ',' && depth <= 0) parts.push('');
    else parts[parts.length - 1] += character;
  }
  return parts.map((part) => part.trim()).filter((part) => /[\p{L}\p{N}]/u.test(part));
}

/** What goes with the first pattern that the text matches. */
export function guess<T>(text: string, patterns: readonly (readonly [RegExp, T])[]): T | undefined {
  return patterns.find(([pattern]) => pattern.test(text))?.[1];
}

const LIVERIES = [
  ['#3f78a8', '#e4ddcb'],
  ['#9c2a24', '#2b2622'],
  ['#4f7034', '#8a6238'],
  ['#c9a227', '#4b2a66'],
  ['#2a8a80', '#d8b46a'],
  ['#43365e', '#9fb0c0'],
  ['#b85a22', '#3c3f45'],
] as const;

/** Colours for a faction that has none, always the same for its name. */
export function liveryOf(name: string): Pick<Palette, 'primary' | 'secondary'> {
  const sum = Array.from(name).reduce((total, letter) => total + (letter.codePointAt(0) ?? 0), 0);
  const [primary, secondary] = LIVERIES[sum % LIVERIES.length] ?? LIVERIES[0];
  return { primary, secondary };
}
