import { describe, expect, test } from 'vitest';
import { seeded } from '../../engine/random.ts';
import { footprintOf } from '../../table/bases.ts';
import { entry, gap, polygon } from '../../table/footprint.ts';
import { between } from '../../table/plane.ts';
import { box } from '../../table/test-tables.ts';
import { bodyOf, noRoom } from './bodies.ts';
import { sightBetween } from './sight.ts';
import { position } from './test-position.ts';

function look(terrain, a = {}, b = {}, more = {}) {
  const play = position(
    { a: { at: [5, 10], ...a }, b: { at: [15, 10], ...b }, ...more },
    { terrain },
  );
  return sightBetween(
    play.battle,
    bodyOf(play.battle, play.model('a')),
    bodyOf(play.battle, play.model('b')),
  );
}
const verdict = (...args) => look(...args).verdict;
const wall = (top, x = 10, kind = 'impassable') => box(kind, x, 5, 0.5, 10, 0, top);

describe('line of sight', () => {
  test('Clear LOS needs only one point of the base to see all of the target', () => {
    expect(verdict([box('impassable', 6, 5, 1, 5.2)])).toBe('clear');
  });

  test('is Partially Blocked by a corner, or by something lower than the target', () => {
    expect([verdict([box('impassable', 13, 5, 1, 5)]), verdict([wall(1)])]).toEqual([
      'cover',
      'cover',
    ]);
  });

  test('is Blocked by height, with the reason in words', () => {
    expect(look([wall(2)])).toMatchObject({
      verdict: 'blocked',
      reason: 'Blocked: impassable, Height 2',
    });
    expect(verdict([wall(2)], {}, { height: 3 })).toBe('cover');
  });

  test('passes over something for a taller model within 3" of it', () => {
    expect([8.5, 8.6].map((x) => verdict([wall(2, x)], { height: 3 }))).toEqual([
      'clear',
      'blocked',
    ]);
  });

  test('counts what a model stands on', () => {
    const hill = box('hill', 13, 8, 4, 4, 0, 2);
    expect(verdict([hill, wall(3)], {}, { at: [15, 10, 2] })).toBe('cover');
    expect(verdict([hill], {}, { at: [19, 10] })).toBe('blocked');
  });

  test('is blocked by other models, at half Height when Knocked-down', () => {
    const past = (is) =>
      verdict([], {}, {}, { a2: { at: [10, 10], base: { width: 50, depth: 50 }, is } });
    expect([past({}), past({ down: true })]).toEqual(['blocked', 'cover']);
  });

  test('ignores a lower obstacle that the model touches', () => {
    expect([5.5, 5.6].map((x) => verdict([wall(1, x, 'obstacle')]))).toEqual(['clear', 'cover']);
  });

  test('goes 3" into a wood, and a target inside is in cover', () => {
    const wood = (x, top = 5) => verdict([box('difficult', x, 0, 9, 20, 0, top)]);
    expect([wood(11.6), wood(11.4), wood(8, 1), wood(8, 0)]).toEqual([
      'cover',
      'blocked',
      'cover',
      'clear',
    ]);
  });

  test('ends at the Rear arc, only for what is wholly in it', () => {
    expect([4, 4.1].map((x) => verdict([], {}, { at: [x, 15] }))).toEqual(['blocked', 'clear']);
  });
});

describe('against a brute-force oracle', () => {
  const rim = (body, steps) =>
    footprintOf(body, 0.001).edges.flatMap(({ a, b }) =>
      Array.from({ length: steps }, (_, step) => between(a, b, step / steps)),
    );

  /** The book's rules, for one line at a time. */
  function oracle(a, b, things, steps) {
    const [eyes, head] = [a.profile.height, b.profile.height];
    const seesOver = ({ shape, top }) => eyes > top && gap(a.shape, shape) <= 3;
    const blocks = things.filter((thing) => thing.top >= head && !seesOver(thing));
    const breaks = [...blocks, ...things.filter(({ top }) => top < head)];
    const open = (list, from, end) =>
      list.every(({ shape }) => entry(shape, from, end) === Infinity);
    const [starts, ends] = [rim(a, steps), rim(b, steps)];
    if (starts.some((from) => ends.every((end) => open(breaks, from, end)))) return 'clear';
    return starts.some((from) => ends.some((end) => open(blocks, from, end))) ? 'cover' : 'blocked';
  }

  test('the verdicts agree on random tables', () => {
    const random = seeded(3);
    const within = (least, most) => least + random.float() * (most - least);
    const seen = { clear: 0, cover: 0, blocked: 0 };
    for (let table = 0; table < 200; table++) {
      const terrain = [0, 1].map(() =>
        box(
          'impassable',
          within(6, 12),
          within(7, 12),
          within(0.3, 2),
          within(0.3, 3),
          0,
          random.int(1, 4),
        ),
      );
      const model = (x, facing) => ({
        at: [x, within(8, 12)],
        facing,
        height: random.int(1, 3),
        base: { width: 25, depth: random.pick([25, 50]) },
      });
      const play = position(
        {
          a: model(4, within(-45, 45)),
          b: model(16, within(0, 360)),
          b2: model(within(7, 13), within(0, 360)),
        },
        { terrain },
      );
      const [a, b, other] = ['a', 'b', 'b2'].map((id) => bodyOf(play.battle, play.model(id)));
      expect(noRoom(play.battle, a) ?? noRoom(play.battle, b)).toBeUndefined();
      const things = [
        ...terrain.map(({ outline, top }) => ({ shape: polygon(outline), top })),
        { shape: other.shape, top: other.profile.height },
      ];
      const { verdict: found } = sightBetween(play.battle, a, b);
      // A coarse sample can miss a narrow chink, so a disagreement is looked at more closely.
      if (oracle(a, b, things, 6) !== found) expect(oracle(a, b, things, 80)).toBe(found);
      seen[found]++;
    }
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(20);
  });
});
