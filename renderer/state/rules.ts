import { create } from 'zustand';
import type { ReferenceEntry } from '../../shared/game-info.ts';

/** The rules reference is open in a dialog while there is a search, even an empty one. */
export const useRules = create<{ search?: string }>(() => ({}));

export function openRules(search = ''): void {
  useRules.setState({ search });
}

/** The entry for a keyword, which may carry a value: `Piercing (2)`, `Rapid Fire 1`. */
export function entryFor(entries: ReferenceEntry[], name: string): ReferenceEntry | undefined {
  const bare = (text: string): string => text.replace(/\s*(\(.*\)|[\d+"]+)$/, '').toLowerCase();
  const exact = entries.find(({ title }) => title.toLowerCase() === name.toLowerCase());
  return exact ?? entries.find(({ title }) => bare(title) === bare(name));
}

/** The entries that hold every word, with the best matches by title first. */
export function searchRules(entries: ReferenceEntry[], search: string): ReferenceEntry[] {
  const wanted = search.trim().toLowerCase();
  if (!wanted) return entries;
  const words = wanted.split(/\s+/);
  const rank = ({ title }: ReferenceEntry): number =>
    Number(title.toLowerCase() === wanted) + Number(title.toLowerCase().includes(wanted));
  const found = entries.filter(({ section, title, text }) => {
    const all = `${section} ${title} ${text}`.toLowerCase();
    return words.every((word) => all.includes(word));
  });
  return found.toSorted((a, b) => rank(b) - rank(a));
}

const patterns = new WeakMap<ReferenceEntry[], RegExp>();

/** Splits a sentence so that every second part is the title of an entry. */
export function splitAtRules(entries: ReferenceEntry[], text: string): string[] {
  if (entries.length === 0) return [text];
  let pattern = patterns.get(entries);
  if (!pattern) {
    const titles = entries.map(({ title }) => title.replace(/\s*\(.*\)$/, ''));
    const longestFirst = titles.toSorted((a, b) => b.length - a.length);
    const escaped = longestFirst.map((title) => title.replaceAll(/[.*+?^${}()|[\]\\]/g, '\\$&'));
    pattern = new RegExp(`(?<![\\w-])(${escaped.join('|')})(?![\\w-])`);
    patterns.set(entries, pattern);
  }
  return text.split(pattern);
}
