import { describe, expect, it } from 'vitest';
import { circle } from './footprint.ts';
import { pathOf } from './paths.ts';
import { reach } from './reach.ts';
import { findRoute, Routes } from './routes.ts';
import { misfit } from './table.ts';
import { box, tableWith, WALKER } from './test-tables.ts';

const at = (x, y, z = 0) => ({ x, y, z });
const journey = (table, from, more = {}) => ({ table, mover: WALKER, from, limit: 60, ...more });
const kinds = (route) => route.legs.map((leg) => leg.kind).filter((kind) => kind !== 'walk');

describe('routes', () => {
  it('go straight over open ground, and not beyond the limit', () => {
    const table = tableWith();
    expect(findRoute(journey(table, at(2, 2)), at(5, 6)).cost).toBeCloseTo(5);
    expect(findRoute(journey(table, at(2, 2), { limit: 4.9 }), at(5, 6))).toBeUndefined();
    expect(findRoute(journey(table, at(2, 2)), at(5, 6), [at(5, 2)]).cost).toBeCloseTo(7);
  });

  it('go round a wall, and through a door only when it is open', () => {
    const door = box('door', 10, 4, 1, 2);
    const table = tableWith(box('impassable', 10, 0, 1, 4), door, box('impassable', 10, 6, 1, 4));
    expect(findRoute(journey(table, at(8, 5)), at(13, 5)).cost).toBeGreaterThan(12);
    expect(findRoute(journey(table, at(8, 5), { open: [door.id] }), at(13, 5)).cost).toBeCloseTo(5);
  });

  it('pay for obstacles and difficult ground, or go round when that is cheaper', () => {
    const table = tableWith(box('obstacle', 5, 0, 0.5, 12, 0, 1), box('difficult', 8, 0, 2, 24));
    expect(findRoute(journey(table, at(3, 5)), at(12, 5)).cost).toBeCloseTo(9 + 2 + 2);
    expect(findRoute(journey(table, at(3, 11.8)), at(7, 11.8)).cost).toBeLessThan(5);
  });

  it('keep out of a zone, but let a model that starts inside it leave', () => {
    const obstacles = [{ shape: circle(at(10, 10), 0.5), base: 0, top: 1.5, margin: 1 }];
    const table = tableWith();
    expect(findRoute(journey(table, at(5, 10), { obstacles }), at(15, 10)).cost).toBeGreaterThan(
      10.7,
    );
    expect(findRoute(journey(table, at(5, 10), { obstacles }), at(8.5, 10))).toBeUndefined();
    expect(findRoute(journey(table, at(8.5, 10), { obstacles }), at(5, 10)).cost).toBeCloseTo(3.5);
    expect(findRoute(journey(table, at(8.5, 10), { obstacles }), at(8.8, 10))).toBeUndefined();
  });

  it('change floors by ladders, stairs, climbs, drops and jumps', () => {
    const table = tableWith(
      box('platform', 4, 4, 4, 4, 2.8, 3),
      box('ladder', 3.8, 5.5, 0.2, 1, 0, 3),
      box('platform', 10, 4, 4, 4, 2.8, 3),
      box('stairs', 14, 5, 4, 2, 0, 3),
      box('block', 4, 16, 4, 4, 0, 2),
    );
    const up = findRoute(journey(table, at(2, 6)), at(6, 6, 3));
    expect(kinds(up)).toEqual(['ladder']);
    expect(up.cost).toBeCloseTo(7);
    expect(pathOf(up)).toContainEqual(at(3.5, 6, 3));
    expect(kinds(findRoute(journey(table, at(20, 6)), at(12, 6, 3)))).toEqual(['stairs']);
    expect(kinds(findRoute(journey(table, at(6, 6, 3)), at(12, 6, 3)))).toEqual(['jump']);
    expect(kinds(findRoute(journey(table, at(2, 18)), at(6, 18, 2)))).toEqual(['climb']);
    expect(kinds(findRoute(journey(table, at(6, 18, 2)), at(2, 18)))).toEqual(['drop']);
    expect(findRoute(journey(table, at(2, 6)), at(9, 6)).cost).toBeCloseTo(7);
  });

  it('walk up hills freely', () => {
    const table = tableWith(box('hill', 5, 5, 6, 6, 0, 2));
    expect(findRoute(journey(table, at(2, 8)), at(8, 8, 2)).cost).toBeCloseTo(6);
  });

  it('flood in bands', () => {
    const [[near], [far]] = reach(
      new Routes(journey(tableWith(), at(12, 12), { limit: 8 })),
      [4, 8],
    );
    const area = ({ runs, size }) =>
      runs.reduce((sum, [, a, b]) => sum + (b - a + 1) * size ** 2, 0);
    expect(area(near) / (Math.PI * 16)).toBeCloseTo(1, 1);
    expect(area(far) / (Math.PI * 48)).toBeCloseTo(1, 1);
  });
});

describe('fit', () => {
  it('lets a base touch a wall, but not overlap it, hang in the air or leave the table', () => {
    const table = tableWith(box('impassable', 10, 0, 1, 10));
    const base = { shape: 'rectangle', width: 1, depth: 2 };
    const reason = (place, facing = 0) => misfit(table, { at: place, facing, base })?.reason;
    expect(reason(at(9, 5))).toBeUndefined();
    expect(reason(at(9.2, 5))).toMatch(/No room/);
    expect(reason(at(9.2, 5), 90)).toBeUndefined();
    expect(reason(at(5, 5, 3))).toMatch(/nothing to stand on/);
    expect(reason(at(0.8, 5))).toMatch(/off the table/);
  });
});
