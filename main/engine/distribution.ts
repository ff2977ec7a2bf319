/** Index i is the chance of exactly i. */
export type Distribution = number[];

/** An exploding tail is cut where it falls under this. */
export const NEGLIGIBLE = 1e-9;

export function certainly(value: number): Distribution {
  return Array.from({ length: value + 1 }, (_, index) => (index === value ? 1 : 0));
}

/** One with this chance, else nothing. */
export function chance(probability: number): Distribution {
  return [1 - probability, probability];
}

/** Draws a value from `first`, and then one from the distribution that it leads to. */
export function chain(first: Distribution, next: (value: number) => Distribution): Distribution {
  const result: Distribution = [];
  for (const [value, weight] of first.entries()) {
    if (weight === 0) continue;
    for (const [outcome, share] of next(value).entries()) {
      result[outcome] = (result[outcome] ?? 0) + weight * share;
    }
  }
  return result;
}

/** The sum of two independent values. */
export function sum(a: Distribution, b: Distribution): Distribution {
  const result: Distribution = Array.from({ length: a.length + b.length - 1 }, () => 0);
  for (const [i, p] of a.entries()) {
    for (const [j, q] of b.entries()) result[i + j] = (result[i + j] ?? 0) + p * q;
  }
  return result;
}

/** The sum of so many independent draws. */
export function repeated(one: Distribution, times: number): Distribution {
  let result = certainly(0);
  for (let count = 0; count < times; count++) result = trimmed(sum(result, one));
  return result;
}

/** Without the tail that weighs less than `NEGLIGIBLE` in all. */
export function trimmed(distribution: Distribution): Distribution {
  let length = distribution.length;
  let tail = distribution[length - 1] ?? 0;
  while (length > 1 && tail < NEGLIGIBLE) tail += distribution[--length - 1] ?? 0;
  return distribution.slice(0, length);
}

export function atLeast(distribution: Distribution, value: number): number {
  return distribution.slice(Math.max(0, value)).reduce((total, share) => total + share, 0);
}

export function mean(distribution: Distribution): number {
  return distribution.reduce((total, share, value) => total + share * value, 0);
}
