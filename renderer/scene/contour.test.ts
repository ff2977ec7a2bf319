import { expect, test } from 'vitest';
import { contoursOf } from './contour.ts';
import { areaOf, contains, distance } from './kit/outline.ts';

const flood = (runs) => contoursOf({ kind: 'runs', size: 0.5, z: 0, runs })[0];
const covers = ({ patches }, x, y) => patches.some((patch) => contains(patch, { x, y }));
const rows = (from, to, first, last) =>
  Array.from({ length: to - from + 1 }, (_, i) => [from + i, first, last]);

test('a smoothed flood keeps its area, and its border is as long as its edge', () => {
  const { patches, border } = flood(rows(0, 19, 0, 19));
  expect(patches.reduce((sum, patch) => sum + areaOf(patch), 0) / 100).toBeCloseTo(1, 1);
  expect(border.reduce((sum, [a, b]) => sum + distance(a, b), 0) / 40).toBeCloseTo(1, 1);
});

test('a flood keeps a hole, and a corridor one cell wide', () => {
  const ring = flood([...rows(0, 3, 0, 11), ...rows(4, 7, 0, 3), ...rows(4, 7, 8, 11)]);
  expect(covers(ring, 3.01, 3.01)).toBe(false);
  expect(covers(ring, 1.01, 3.01)).toBe(true);
  expect(covers(flood([[4, 0, 20]]), 5.01, 2.26)).toBe(true);
});

test('an empty flood draws nothing', () => {
  expect(flood([])).toEqual({ z: 0, patches: [], border: [] });
});

test('neighbouring squares have no border between them', () => {
  const squares = [0, 1].map((x) => ({ x, y: 0, floor: 0 }));
  const border = contoursOf({ kind: 'squares', squares }).flatMap((contour) => contour.border);
  expect(border).toHaveLength(6);
  expect(border.filter(([a, b]) => a.x === 1 && b.x === 1)).toEqual([]);
});
