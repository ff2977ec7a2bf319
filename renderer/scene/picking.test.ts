import { Ray, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { rectangle } from './kit/outline.ts';
import { Landscape } from './landscape.ts';
import { pick } from './picking.ts';

const raised = (id, kind, x, base, top) => {
  return { id, name: id, kind, look: 'plain', outline: rectangle(6, 6, { x, y: 10 }), base, top };
};
const terrain = [raised('hill', 'hill', 5, 0, 1), raised('deck', 'platform', 15, 2.8, 3)];
const land = new Landscape({ kind: 'table', theme: 'meadow', width: 30, height: 30, terrain });
const base = { shape: 'circle', diameter: 1 };
const model = (id, x, y) => ({ id, at: { x, y, z: 0 }, facing: 0, base, height: 2, figure: {} });

/** Looks north and down at 45 degrees. */
function aimAt(x, y, z, table = {}) {
  const ray = new Ray(new Vector3(x, z + 50, y + 50), new Vector3(0, -1, -1).normalize());
  const empty = { pieces: [], markers: [], doorways: [], offered: [], targets: [] };
  return pick(ray, { land, ...empty, faded: new Set(), ceiling: Infinity, ...table });
}

test('the pointer lands on the true surface, and on nothing off the board', () => {
  expect(aimAt(25, 10, 0).at).toEqual({ x: 25, y: expect.closeTo(10), z: 0 });
  expect(aimAt(5, 10, 1).at).toEqual({ x: 5, y: expect.closeTo(10), z: 1 });
  expect(aimAt(15, 10, 3).at).toEqual({ x: 15, y: expect.closeTo(10), z: 3 });
  expect(aimAt(31, 10, 0)).toBeNull();
});

test("a hill's side counts as its top, and the ground under a platform can be reached", () => {
  expect(aimAt(5, 13, 0.5).at.z).toBe(1);
  expect(aimAt(15, 12, 0).at.z).toBe(0);
});

test('a faded or hidden floor is passed through, unless only it is on offer', () => {
  const faded = new Set(['deck']);
  const offered = [{ shape: { kind: 'circle', at: { x: 15, y: 10, z: 3 }, radius: 2 } }];
  expect(aimAt(15, 10, 3, { faded }).at.z).toBe(0);
  expect(aimAt(15, 10, 3, { ceiling: 2 }).at.z).toBe(0);
  expect(aimAt(15, 10, 3, { faded, offered }).at.z).toBe(3);
});

test('a model is picked by its body or its base, even just behind another', () => {
  const pieces = [model('front', 25, 11), model('back', 25, 10)];
  expect(aimAt(25, 11, 0, { pieces }).target).toBe('front');
  expect(aimAt(25, 10, 0, { pieces }).target).toBe('back');
  expect(aimAt(25, 10, 1.7, { pieces }).target).toBe('back');
  expect(aimAt(26, 10, 1.7, { pieces }).target).toBeUndefined();
});

test('an upper floor gives its own square, and a gap in it the square below', () => {
  const legend = { '.': { ground: 'floor', surface: 'deck' } };
  const floors = [Array(4).fill('..'), ['', '', '', '.']];
  const grid = new Landscape({ kind: 'grid', width: 2, height: 4, floors, legend });
  expect(aimAt(0.5, 3.5, 2, { land: grid }).square).toEqual({ x: 0, y: 3, floor: 1 });
  expect(aimAt(1.5, 3.5, 2, { land: grid }).square).toEqual({ x: 1, y: 1, floor: 0 });
});
