import type { Card } from '../../../shared/scene.ts';

function folded(text: string): string {
  return text.normalize('NFD').replaceAll(/\p{M}/gu, '').toLowerCase();
}

function wordsOn({ name, subtitle = '', keywords = [], parts = [] }: Card): string {
  return [name, subtitle, ...keywords.map((keyword) => keyword.name), ...parts.map(wordsOn)].join(
    ' ',
  );
}

/** Every word typed must be somewhere in the card's names and keywords. Accents do not count. */
export function matches(card: Card, typed: string): boolean {
  const words = folded(wordsOn(card));
  return folded(typed)
    .split(/\s+/)
    .every((word) => words.includes(word));
}
