import { expect, test } from 'vitest';
import { barsOf } from './odds-bars.ts';

const labels = (distribution) => barsOf(distribution).map(({ label }) => label);

test('a short distribution gets a bar for each outcome', () => {
  expect(barsOf([0.5, 0.25, 0.25])).toEqual([
    { label: '0', chance: 0.5 },
    { label: '1', chance: 0.25 },
    { label: '2', chance: 0.25 },
  ]);
});

test('a thin tail joins the last bar', () => {
  expect(labels([0.6, 0.3, 0.098, 0.0015, 0.0005])).toEqual(['0', '1', '2+']);
});

test('a wide distribution is grouped, and loses no chance', () => {
  const even = Array.from({ length: 13 }, () => 1 / 13);
  expect(labels(even)).toEqual(['0', '1–2', '3–4', '5–6', '7–8', '9+']);
  expect(barsOf(even).reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1);
});
