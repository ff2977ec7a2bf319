/** Small makers of what every game hands to the engine. */
import type { Modifier } from '../../shared/events.ts';
import type { Keyword } from '../../shared/scene.ts';
import type { Dial } from './game.ts';

export function dial(
  id: string,
  label: string,
  value: number,
  [min, max]: [number, number],
  set: (value: number) => unknown,
): Dial {
  return { id, label, value, min, max, set: (to) => void set(to) };
}

export function keywordList(texts: Record<string, string>): Keyword[] {
  return Object.entries(texts).map(([name, text]) => ({ name, text }));
}

export function totalOf(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((sum, { value }) => sum + value, 0);
}

export function opponentOf(side: number): number {
  return 1 - side;
}
