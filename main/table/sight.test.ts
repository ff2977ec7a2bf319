import { describe, expect, it } from 'vitest';
import { baseSight } from './base-sight.ts';
import { contains, polygon } from './footprint.ts';
import { sightPolygon } from './sight-polygon.ts';
import { firstHit } from './solid-sight.ts';
import { box, tableWith } from './test-tables.ts';

const at = (x, y, z = 0) => ({ x, y, z });
const model = (x, y) => ({
  at: at(x, y),
  facing: 0,
  base: { shape: 'rectangle', width: 1, depth: 1 },
});
const wall = (...place) => box('impassable', ...place);

describe('sight between bases', () => {
  const sight = (...walls) => baseSight(model(2, 10), model(12, 10), tableWith(...walls).prisms);

  it('is clear, partial or blocked, and names the blocker', () => {
    expect(sight().verdict).toBe('clear');
    expect(sight(wall(10, 10, 1, 3))).toMatchObject({
      verdict: 'partial',
      blocker: { id: 'impassable-10-10' },
    });
    expect(sight(wall(7, 8, 1, 4))).toMatchObject({
      verdict: 'blocked',
      blocker: { id: 'impassable-7-8' },
    });
  });

  it('finds a slit that no corner of either base sees through', () => {
    const slit = sight(wall(3, 5, 3, 5.2), wall(3, 10.22, 3, 5));
    expect(slit.verdict).toBe('partial');
    expect(slit.rays[0].stop).toBeUndefined();
  });
});

describe('a sight polygon', () => {
  it('is cut by walls, by its range and by its arc', () => {
    const walls = tableWith(wall(8, 9, 1, 2)).prisms.flatMap((prism) => prism.shape.edges);
    const seen = polygon(sightPolygon(at(5, 10), walls, { range: 9, facing: 0, arc: 90 }));
    const places = [at(7, 10), at(11, 14), at(11, 10), at(4, 10), at(14, 15)];
    expect(places.map((place) => contains(seen, place))).toEqual([true, true, false, false, false]);
  });
});

describe('sight in space', () => {
  it('passes over a low wall and under a platform, and stops at a floor', () => {
    const { prisms } = tableWith(wall(5, 0, 1, 20, 0, 1), box('platform', 8, 0, 4, 20, 2.8, 3));
    expect(firstHit(prisms, at(2, 5, 1.2), at(15, 5, 1.2))).toBeUndefined();
    expect(firstHit(prisms, at(2, 5, 0.5), at(15, 5, 0.5)).at.x).toBeCloseTo(5);
    expect(firstHit(prisms, at(10, 5, 1), at(10, 5, 4)).solid.kind).toBe('platform');
  });
});
