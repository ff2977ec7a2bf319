import type { Keyword } from '../../shared/scene.ts';

export interface ParsedKeyword {
  /** Lower case, letters and digits only, so that spellings such as `Knock-back` agree. */
  key: string;
  /** What stands in brackets. */
  argument?: string;
  /** The first number in the brackets. */
  value?: number;
}

export function keywordKey(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** Reads `Crushing Strength (2)`. */
export function parseKeyword(text: string): ParsedKeyword {
  const argument = /\(([^)]*)\)/.exec(text)?.[1]?.trim();
  const digits = argument && /-?\d+/.exec(argument)?.[0];
  const key = keywordKey(text.replace(/\(.*/s, ''));
  return { key, argument, value: digits ? Number(digits) : undefined };
}

/** A keyword as a card shows it. One that has no code stays, and is marked so. */
export function describeKeyword(text: string, known: readonly Keyword[]): Keyword {
  const { key } = parseKeyword(text);
  const match = known.find(({ name }) => parseKeyword(name).key === key);
  if (match) return { ...match, name: text };
  return { name: text, text: 'Not automated: play it with the referee’s tools.', manual: true };
}
