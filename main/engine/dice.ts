import { type Rule, request } from './rule.ts';

/**
 * Rolls dice. `text` says what for, in case real dice are typed in. The caller logs the `roll`
 * event, since only it knows what the faces mean.
 */
export function* roll(
  count: number,
  sides: number,
  text: string,
  { secret = false } = {},
): Rule<number[]> {
  if (count <= 0) return [];
  return yield* request<number[]>((accept) => ({
    kind: 'roll',
    count,
    sides,
    text,
    secret,
    accept,
  }));
}

export function* rollOne(sides: number, text: string): Rule<number> {
  const [face = 1] = yield* roll(1, sides, text);
  return face;
}

/** One of these, at random. */
export function* drawFrom(cards: readonly string[]): Rule<string> {
  if (cards.length === 0) throw new Error('There is nothing to draw.');
  return yield* request<string>((accept) => ({ kind: 'draw', from: cards, accept }));
}

/** Takes a card out of a pile. A pile has no order, so there is no future to leak. */
export function* draw(pile: string[]): Rule<string | undefined> {
  if (pile.length === 0) return undefined;
  const card = yield* drawFrom(pile);
  pile.splice(pile.indexOf(card), 1);
  return card;
}
