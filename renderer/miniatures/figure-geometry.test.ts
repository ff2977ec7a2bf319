import * as fc from 'fast-check';
import { Box3, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import * as parts from '../../shared/figure.ts';
import { figureGeometry, figureMesh } from './figure-geometry.ts';
import { Recent } from './recent.ts';
import { closeUp, onPlinth } from './studio.ts';

const palette = { primary: '#0000ff', secondary: '#ff0000' };
const figure = (recipe = {}) => parts.figureSchema.parse({ palette, ...recipe });
const bounds = (recipe) => new Box3().setFromArray(figureMesh(figure(recipe)).positions);

const FIELDS = {
  body: parts.BODIES,
  build: parts.BUILDS,
  pose: parts.POSES,
  head: parts.HEADS,
  armour: parts.ARMOURS,
  back: parts.BACKS,
  right: parts.HELD,
};

function pointsWhere(mesh, wanted) {
  const points = [];
  for (let at = 0; at < mesh.positions.length; at += 3) {
    if (wanted(...mesh.colours.subarray(at, at + 3))) {
      points.push(new Vector3().fromArray(mesh.positions, at));
    }
  }
  return points;
}

describe('figures', () => {
  it.each(Object.entries(FIELDS))('gives every %s a shape of its own', (field, values) => {
    const shapes = values.map((value) => figureMesh(figure({ [field]: value })).positions.join());
    expect(new Set(shapes).size).toBe(values.length);
  });

  it('builds a sound mesh within budget from any recipe', async () => {
    const fields = Object.entries({ ...FIELDS, left: parts.HELD });
    const recipes = fc.record(
      Object.fromEntries(fields.map(([field, values]) => [field, fc.constantFrom(...values)])),
    );
    const sound = fc.property(recipes, (recipe) => {
      const { positions, normals, colours, indices } = figureMesh(figure(recipe));
      expect([positions, normals].every((values) => values.every(Number.isFinite))).toBe(true);
      expect(colours.every((channel) => channel >= 0 && channel <= 1)).toBe(true);
      expect(indices.every((vertex) => vertex < positions.length / 3)).toBe(true);
      expect(indices.length / 3).toBeGreaterThan(500);
      expect(indices.length / 3).toBeLessThan(4600);
      expect(bounds(recipe).min.y).toBeGreaterThanOrEqual(0);
      expect(bounds(recipe).min.y).toBeLessThan(0.02);
    });
    await fc.assert(sound, { seed: 1, numRuns: 60 });
  });

  it('stands one unit tall, crouches lower, and aims along +x', () => {
    expect(bounds({}).max.y).toBeCloseTo(1, 1);
    expect(bounds({ pose: 'crouch' }).max.y).toBeLessThan(0.85);
    expect(bounds({ pose: 'aim', right: 'long-rifle' }).max.x).toBeGreaterThan(0.6);
  });

  it('takes a rifle in both hands unless the other is full', () => {
    const green = { ...palette, skin: '#00ff00' };
    const leftmostSkin = (left) => {
      const recipe = { pose: 'aim', right: 'rifle', armour: 'coat', left, palette: green };
      const skin = pointsWhere(figureMesh(figure(recipe)), (r, g, b) => g > 3 * (r + b));
      return Math.min(...skin.map((point) => point.z));
    };
    expect(leftmostSkin('none')).toBeGreaterThan(-0.12);
    expect(leftmostSkin('knife')).toBeLessThan(-0.25);
  });

  it('paints the same cloth lighter on top than underneath', () => {
    const { normals, colours } = figureMesh(figure());
    const blues = { top: [], under: [] };
    for (let at = 0; at < colours.length; at += 3) {
      if (colours[at + 2] < 4 * colours[at] || Math.abs(normals[at + 1]) < 0.5) continue;
      blues[normals[at + 1] > 0 ? 'top' : 'under'].push(colours[at + 2]);
    }
    const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
    expect(mean(blues.top)).toBeGreaterThan(1.3 * mean(blues.under));
  });

  it('hands out geometries that can be changed without touching the next', () => {
    const first = figureGeometry(figure());
    expect(Object.keys(first.attributes)).toEqual(['position', 'normal', 'color']);
    first.scale(9, 9, 9);
    expect(bounds({}).max.y).toBeCloseTo(1, 1);
  });
});

describe('pictures', () => {
  const SIZE = 64;
  const pixel = (pixels, x, y) => Array.from(pixels.subarray((y * SIZE + x) * 4).slice(0, 4));

  it('shows the figure in its colours on a clear ground', () => {
    const pixels = closeUp(figureMesh(figure({ armour: 'robe' })), 0, SIZE);
    const [red, , blue, alpha] = pixel(pixels, 32, 58);
    expect(alpha).toBe(255);
    expect(blue).toBeGreaterThan(2 * red);
    expect(pixel(pixels, 0, 0)).toEqual([0, 0, 0, 0]);
  });

  it('keeps a banner and wings inside the turntable at every angle', () => {
    const draw = onPlinth(figureMesh(figure({ right: 'banner', back: 'wings' })));
    for (let turn = 0; turn < 360; turn += 45) {
      const pixels = draw(turn, SIZE);
      const edges = Array.from({ length: SIZE }, (_, at) => [
        pixel(pixels, at, 0),
        pixel(pixels, 0, at),
        pixel(pixels, SIZE - 1, at),
      ]);
      expect(Math.max(...edges.flat(2))).toBe(0);
    }
    expect(draw(0, SIZE)).not.toEqual(draw(90, SIZE));
  });
});

it('forgets the cached value that was used longest ago', () => {
  const cache = new Recent(2);
  for (const key of ['a', 'b', 'a', 'c']) cache.get(key, () => 'old');
  expect(['a', 'b'].map((key) => cache.get(key, () => 'new'))).toEqual(['old', 'new']);
});
