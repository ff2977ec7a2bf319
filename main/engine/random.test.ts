import { expect, test } from 'vitest';
import { seeded } from './random.ts';

test('the first dice of neighbouring streams are even and unrelated', () => {
  const rolls = 64_000;
  const pairs = new Map();
  for (let input = 0; input < rolls; input++) {
    const pair = `${seeded(7, 1, input).int(1, 8)}${seeded(7, 1, input + 1).int(1, 8)}`;
    pairs.set(pair, (pairs.get(pair) ?? 0) + 1);
  }
  const expected = rolls / 64;
  const chiSquared = [...pairs.values()].reduce(
    (sum, n) => sum + (n - expected) ** 2 / expected,
    0,
  );
  expect(pairs.size).toBe(64);
  // The 99.9th percentile for 63 degrees of freedom.
  expect(chiSquared).toBeLessThan(103.4);
});

test('a shuffle keeps every item', () => {
  const items = [1, 2, 3, 4, 5, 6];
  const shuffled = seeded(1).shuffle(items);
  expect(shuffled).not.toEqual(items);
  expect(shuffled.toSorted((a, b) => a - b)).toEqual(items);
});
