import { expect, test } from 'vitest';
import { seeded } from '../../../engine/random.ts';
import { box } from '../../../table/test-tables.ts';
import { sightOf } from '../rules/sight.ts';
import { A, at, duel, who, X } from './arena.ts';

/** Walks the line in tiny steps, with every box grown by `slack`. */
function marched(boxes, from, to, slack) {
  for (let step = 0; step <= 2000; step++) {
    const [x, y, z] = ['x', 'y', 'z'].map(
      (axis) => from[axis] + ((to[axis] - from[axis]) * step) / 2000,
    );
    const inside = ({ outline: [low, , high], base, top }) =>
      x >= low.x - slack &&
      x <= high.x + slack &&
      y >= low.y - slack &&
      y <= high.y + slack &&
      z >= base - slack &&
      z <= top + slack;
    if (boxes.some(inside)) return true;
  }
  return false;
}

test('sight and the share hidden match a brute-force oracle on random boards', () => {
  const random = seeded(7);
  const within = (least, most) => least + random.float() * (most - least);
  const covers = new Set();
  for (let board = 0; board < 60; board++) {
    const terrain = Array.from({ length: 4 }, () => {
      const base = random.pick([0, 0, 2.8]);
      return box(
        'impassable',
        within(7, 13),
        within(6, 13),
        within(0.2, 1.5),
        within(0.2, 2),
        base,
        base + within(0.2, 1.8),
      );
    });
    const play = duel(
      { at: at(5, within(7, 13), random.pick([0, 3])) },
      { at: at(16, within(7, 13), random.pick([0, 0, 3])) },
      0,
      { terrain },
    );
    const sight = sightOf(play.battle, who(play, A), who(play, X));
    const hidden = (slack) =>
      sight.points.filter((point) => marched(terrain, sight.eye, point, slack)).length / 12;
    expect(sight.hidden).toBeGreaterThanOrEqual(hidden(0));
    expect(sight.hidden).toBeLessThanOrEqual(hidden(0.01));
    covers.add(sight.seen ? sight.cover : 'unseen');
  }
  expect(covers.size).toBe(4);
});
