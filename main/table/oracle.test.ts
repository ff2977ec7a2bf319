import { describe, expect, it } from 'vitest';
import { seeded } from '../engine/random.ts';
import { baseSight } from './base-sight.ts';
import { cornersOf } from './bases.ts';
import { contains, polygon } from './footprint.ts';
import { findRoute, Routes } from './routes.ts';
import { sightPolygon } from './sight-polygon.ts';
import { isBlocked } from './solid-sight.ts';
import { box, tableWith, WALKER } from './test-tables.ts';

const at = (x, y, z = 0) => ({ x, y, z });
const base = { shape: 'rectangle', width: 1, depth: 1.5 };
const side = (a, b, c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
const sides = (corners) =>
  corners.map((corner, index) => [corner, corners[(index + 1) % corners.length]]);
const crosses = (walls, a, b) =>
  walls.some((corners) =>
    sides(corners).some(
      ([c, d]) => side(a, b, c) !== side(a, b, d) && side(c, d, a) !== side(c, d, b),
    ),
  );

function scene(seed) {
  const random = seeded(seed);
  const within = (least, most) => least + random.float() * (most - least);
  const model = (x) => ({ at: at(x, within(10, 14)), facing: within(0, 360), base });
  const walls = Array.from({ length: 3 }, () =>
    cornersOf(at(within(9, 15), within(9, 15)), within(0, 360), within(0.2, 1), within(0.5, 3)),
  );
  return { viewer: model(5), target: model(19), walls, within };
}
const verdictOf = ({ viewer, target, walls }) =>
  baseSight(
    viewer,
    target,
    walls.map((corners) => ({ shape: polygon(corners) })),
  );

describe('against slow oracles on random boards', () => {
  it('sight between bases finds all that dense sampling does, and proves whatever more it claims', () => {
    const rim = ({ at: middle, facing }, count) =>
      sides(cornersOf(middle, facing, 0.998, 1.498)).flatMap(([a, b]) =>
        Array.from({ length: count }, (_, step) =>
          at(a.x + ((b.x - a.x) * step) / count, a.y + ((b.y - a.y) * step) / count),
        ),
      );
    const verdicts = new Set();
    for (let seed = 0; seed < 120; seed++) {
      const board = scene(seed);
      const { verdict, rays } = verdictOf(board);
      const marks = rim(board.target, 8);
      const views = rim(board.viewer, 5).map(
        (eye) => marks.filter((mark) => !crosses(board.walls, eye, mark)).length,
      );
      verdicts.add(verdict);
      if (views.some((seen) => seen > 0)) expect(verdict).not.toBe('blocked');
      if (views.includes(marks.length)) expect(verdict).toBe('clear');
      if (verdict !== 'blocked') expect(crosses(board.walls, rays[0].from, rays[0].to)).toBe(false);
      if (verdict === 'clear')
        expect(marks.some((mark) => crosses(board.walls, rays[0].from, mark))).toBe(false);
    }
    expect(verdicts.size).toBe(3);
  });

  it('verdicts are the same under rotation, mirroring and translation', () => {
    const moves = [
      [
        ({ x, y }) => at(0.6 * x - 0.8 * y, 0.8 * x + 0.6 * y),
        (facing) => facing + (Math.atan2(0.8, 0.6) * 180) / Math.PI,
      ],
      [({ x, y }) => at(-x, y), (facing) => 180 - facing],
      [({ x, y }) => at(x + 101.3, y - 57.7), (facing) => facing],
    ];
    for (let seed = 0; seed < 100; seed++) {
      const board = scene(seed);
      for (const [move, turn] of moves) {
        const moved = (model) => ({ base, at: move(model.at), facing: turn(model.facing) });
        const other = {
          viewer: moved(board.viewer),
          target: moved(board.target),
          walls: board.walls.map((corners) => corners.map(move)),
        };
        expect(verdictOf(other).verdict).toBe(verdictOf(board).verdict);
      }
    }
  });

  it('a sight polygon holds the points that a ray reaches', () => {
    let wrong = 0;
    for (let seed = 0; seed < 20; seed++) {
      const { viewer, walls, within } = scene(seed);
      const seen = polygon(
        sightPolygon(
          viewer.at,
          walls.flatMap((corners) => polygon(corners).edges),
          { range: 40 },
        ),
      );
      for (let sample = 0; sample < 100; sample++) {
        const point = at(within(6, 22), within(4, 20));
        if (contains(seen, point) === crosses(walls, viewer.at, point)) wrong++;
      }
    }
    // Where two walls cross, the outline cuts the corner.
    expect(wrong).toBeLessThanOrEqual(4);
  });

  it('a route clears every wall, and is within 3% of the best over a fine lattice', () => {
    const ways = [-2, -1, 0, 1, 2].flatMap((dx) => [-2, -1, 0, 1, 2].map((dy) => [dx, dy]));
    for (let seed = 0; seed < 8; seed++) {
      const { within } = scene(seed);
      const walls = Array.from({ length: 5 }, () =>
        box('impassable', within(7, 15), within(6, 15), within(0.3, 2), within(1, 4)),
      );
      const room = (x, y) =>
        Math.min(
          ...walls.map(({ outline: [low, , high] }) =>
            Math.hypot(Math.max(low.x - x, 0, x - high.x), Math.max(low.y - y, 0, y - high.y)),
          ),
        );
      const costs = new Map([[10 * 100 + 24, 0]]);
      for (const queue = [[10, 24]]; queue.length > 0; ) {
        const [x, y] = queue.shift();
        for (const [dx, dy] of ways) {
          const [nx, ny, cost] = [x + dx, y + dy, costs.get(x * 100 + y) + Math.hypot(dx, dy) / 2];
          if (
            nx < 10 ||
            ny < 6 ||
            nx > 40 ||
            ny > 42 ||
            cost >= (costs.get(nx * 100 + ny) ?? Infinity) - 1e-9
          )
            continue;
          if (
            [0.25, 0.5, 0.75, 1].some(
              (share) => room((x + dx * share) / 2, (y + dy * share) / 2) < 0.55,
            )
          )
            continue;
          costs.set(nx * 100 + ny, cost);
          queue.push([nx, ny]);
        }
      }
      const route = findRoute(
        { table: tableWith(...walls), mover: WALKER, from: at(5, 12), limit: 60 },
        at(20, 12),
      );
      expect(route.cost).toBeLessThan(costs.get(40 * 100 + 24) * 1.03);
      for (const { from, to } of route.legs) {
        const rooms = Array.from({ length: 101 }, (_, step) =>
          room(from.x + ((to.x - from.x) * step) / 100, from.y + ((to.y - from.y) * step) / 100),
        );
        expect(Math.min(...rooms)).toBeGreaterThan(0.499);
      }
    }
  });
});

describe('a sealed room never leaks', () => {
  const wall = (...place) => box('impassable', ...place);
  const rooms = {
    L: [wall(8, 8, 7, 1), wall(15, 8, 1, 7), wall(9, 15, 7, 1), wall(8, 9, 1, 7)],
    T: [wall(5, 8, 14, 1), wall(5, 15, 14, 1), wall(8, 9, 1, 6), wall(15, 9, 1, 6)],
    X: [wall(9, 8, 6, 1), wall(9, 15, 6, 1), wall(8, 9, 1, 6), wall(15, 9, 1, 6)],
  };

  it.each(Object.keys(rooms))('at %s joints', (joint) => {
    const table = tableWith(...rooms[joint]);
    const inside = { at: at(12, 12), facing: 0, base };
    const routes = new Routes({
      table,
      mover: { ...WALKER, radius: 0.05 },
      from: inside.at,
      limit: 60,
    });
    for (let degrees = 0; degrees < 360; degrees += 15) {
      const outside = at(
        12 + 10 * Math.cos((degrees * Math.PI) / 180),
        12 + 10 * Math.sin((degrees * Math.PI) / 180),
      );
      expect(baseSight(inside, { at: outside, facing: degrees, base }, table.prisms).verdict).toBe(
        'blocked',
      );
      expect(isBlocked(table.prisms, at(12, 12, 1), { ...outside, z: 2 })).toBe(true);
      expect(routes.to(outside)).toBeUndefined();
    }
    const outline = sightPolygon(
      inside.at,
      table.prisms.flatMap(({ shape }) => shape.edges),
      { range: 30 },
    );
    expect(
      Math.max(...outline.flatMap(({ x, y }) => [Math.abs(x - 12), Math.abs(y - 12)])),
    ).toBeLessThan(3.001);
  });
});
