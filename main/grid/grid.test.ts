import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { distances, pathTo, UNREACHED } from './distance.ts';
import { readDrawing } from './drawing.ts';
import { cellOf, gridOf, onBoard, squareOf } from './grid.ts';
import { compilePassages, neighbours, stepCost, widen } from './passages.ts';
import { sees, trace } from './sight.ts';
import { viewFrom } from './view.ts';

const RULES = ['strict', 'loose'] as const;

function passagesOf(board, corners, doorsOpen = false) {
  const grid = gridOf(board);
  return compilePassages(grid, {
    corners,
    square: (cell) => grid.ground[cell] !== 'solid',
    edge: ({ kind }) => {
      if (kind === 'wall' || (kind === 'door' && !doorsOpen)) return 'closed';
      return kind === 'window' ? 'straight' : 'open';
    },
    toll: ({ kind }) => (kind === 'cover' ? 1 : 0),
  });
}

function drawn(text, corners = 'strict', doorsOpen = false) {
  const { board, marks } = readDrawing(text);
  const passages = passagesOf(board, corners, doorsOpen);
  return { passages, at: (letter) => cellOf(passages.grid, marks[letter][0]) };
}

const SIDE = 8;

/** The letters of a random drawing, row by row. */
const pictures = fc
  .array(fc.nat(99), { minLength: (2 * SIDE + 1) ** 2, maxLength: (2 * SIDE + 1) ** 2 })
  .map((rolls) =>
    Array.from({ length: 2 * SIDE + 1 }, (_, row) =>
      Array.from({ length: 2 * SIDE + 1 }, (_, column) => {
        const roll = rolls[row * (2 * SIDE + 1) + column];
        if (row % 2 && column % 2) return roll > 40 && roll < 49 ? '#' : '.';
        if (row % 2 === column % 2) return '+';
        if (roll > 40 && roll < 53) return '|';
        return roll > 60 && roll < 70 ? ':' : ' ';
      }),
    ),
  );
const boardOf = (picture) => readDrawing(picture.map((row) => row.join('')).join('\n')).board;
const forPictures = (check) => fc.assert(fc.property(pictures, check), { seed: 3, numRuns: 12 });

/** Plain segment geometry, in half squares, with solid squares as four walls. */
function oracleSees(picture, a, b, corners) {
  const [ax, ay, bx, by] = [a.x, a.y, b.x, b.y].map((value) => 2 * value + 1);
  if (picture[ay][ax] === '#' || picture[by][bx] === '#') return false;
  const side = (x, y) => Math.sign((bx - ax) * (y - ay) - (by - ay) * (x - ax));
  const touches = new Map();
  for (let y = Math.min(ay, by); y <= Math.max(ay, by); y++) {
    for (let x = Math.min(ax, bx); x <= Math.max(ax, bx); x++) {
      if (x % 2 === y % 2) continue;
      const [dx, dy] = [x % 2, y % 2];
      const beside = [picture[y - dx][x - dy], picture[y + dx][x + dy]];
      if (picture[y][x] !== '|' && !beside.includes('#')) continue;
      const [one, other] = [side(x - dx, y - dy), side(x + dx, y + dy)];
      if (one * other < 0) return false;
      if (one * other > 0) continue;
      const corner = one === 0 ? `${x - dx},${y - dy}` : `${x + dx},${y + dy}`;
      if (corners === 'strict' || touches.get(corner) === -(one + other)) return false;
      touches.set(corner, one + other);
    }
  }
  return true;
}

describe.each(RULES)('sight with %s corners', (corners) => {
  it('agrees with plain geometry, by line, by trace and by sweep', async () => {
    await forPictures((picture) => {
      const passages = passagesOf(boardOf(picture), corners);
      const { grid } = passages;
      for (const from of grid.cells) {
        const view = viewFrom(passages, from);
        const wrong = grid.cells.filter((to) => {
          if (to === from) return false;
          const truth = oracleSees(picture, squareOf(grid, from), squareOf(grid, to), corners);
          const verdicts = [sees(passages, from, to), !trace(passages, from, to).blocker];
          return [...verdicts, view[to] === 1].includes(!truth);
        });
        expect(wrong).toEqual([]);
      }
    });
  });

  it('gives equal verdicts when the board is turned, mirrored or shifted', async () => {
    const margin = Array.from({ length: 2 * SIDE + 1 }, () => '+');
    const floor = margin.map((_, column) => (column % 2 ? '.' : ' '));
    const blank = margin.map((_, column) => (column % 2 ? ' ' : '+'));
    const changes = [
      [(p) => p.map((_, y) => p.map((row) => row[y]).reverse()), (x, y) => [SIDE - 1 - y, x]],
      [(p) => p.map((row) => row.toReversed()), (x, y) => [SIDE - 1 - x, y]],
      [(p) => [blank, floor, ...p], (x, y) => [x, y + 1]],
    ];
    await forPictures((picture) => {
      const before = passagesOf(boardOf(picture), corners);
      for (const [redraw, move] of changes) {
        const after = passagesOf(boardOf(redraw(picture)), corners);
        const moved = (cell) => {
          const square = squareOf(before.grid, cell);
          const [x, y] = move(square.x, square.y);
          return cellOf(after.grid, { x, y, floor: 0 });
        };
        const { cells } = before.grid;
        const differs = (a, b) => sees(before, a, b) !== sees(after, moved(b), moved(a));
        expect(cells.filter((a) => cells.some((b) => differs(a, b)))).toEqual([]);
      }
    });
  });

  it('never leaks from a sealed room at L, T and X joints', () => {
    const { board, marks } = readDrawing(`
      + + + + + + + +
       . . . . . . .
      + +-+-+-+-+ + +
       .|a a|b b|. .
      + + + + + + + +
       .|a a|b b|. .
      + +-+-+-+-+-+ +
       .|c c|d d d|.
      + +-+-+-+-+-+ +
       . . . . . . .
      + + + + + + + +`);
    const passages = passagesOf(board, corners);
    for (const squares of Object.values(marks)) {
      const room = squares.map((square) => cellOf(passages.grid, square));
      for (const cell of room) {
        const [view, field] = [viewFrom(passages, cell), distances(passages, [cell])];
        expect(passages.grid.cells.filter((other) => view[other])).toEqual(room);
        expect(passages.grid.cells.filter((other) => field[other] < UNREACHED)).toEqual(room);
      }
    }
  });
});

describe('a traced line', () => {
  const corner = `
    + + +
     a|.
    + + +
     . b
    + + +`;

  it('grazes the end of a wall only with loose corners', () => {
    const loose = drawn(corner, 'loose');
    expect(trace(loose.passages, loose.at('a'), loose.at('b')).blocker).toBeUndefined();
    const { passages, at } = drawn(corner);
    expect(trace(passages, at('a'), at('b')).blocker).toMatchObject({
      kind: 'edge',
      corner: true,
      at: { x: 1, y: 1 },
    });
  });

  it('lists what it crosses and names what stops it', () => {
    const text = '+ + + + +\n a:m nDb\n+ + + + +';
    const { passages, at } = drawn(text);
    const line = trace(passages, at('a'), at('b'));
    expect(line.cells).toEqual([at('m'), at('n')]);
    expect(line.edges.map(({ edge }) => edge.kind)).toEqual(['cover']);
    expect(line.blocker).toMatchObject({ edge: { kind: 'door' }, at: { x: 3, y: 0.5 } });
    const open = drawn(text, 'strict', true).passages;
    expect(sees(open, at('a'), at('b'))).toBe(true);
    expect(trace(open, at('a'), at('b'), () => true).blocker).toMatchObject({ cell: at('m') });
  });
});

describe('distances', () => {
  it.each(RULES)(
    'match repeated relaxation, and paths cost as much (%s corners)',
    async (corners) => {
      await forPictures((picture) => {
        const passages = passagesOf(boardOf(picture), corners);
        const { cells } = passages.grid;
        const source = cells.find((cell) => passages.open[cell]);
        const best = new Map([[source, 0]]);
        for (let pass = 0; pass < cells.length; pass++) {
          for (const [cell, cost] of best) {
            for (const next of neighbours(passages, cell)) {
              const total = cost + stepCost(passages, cell, next);
              if (total < (best.get(next) ?? UNREACHED)) best.set(next, total);
            }
          }
        }
        const field = distances(passages, [source]);
        expect(cells.map((cell) => field[cell])).toEqual(
          cells.map((c) => best.get(c) ?? UNREACHED),
        );
        for (const [goal, cost] of best) {
          const path = pathTo(passages, field, goal);
          const costs = path.slice(1).map((cell, index) => stepCost(passages, path[index], cell));
          expect(costs.reduce((sum, each) => sum + each, 0)).toBe(cost);
        }
      });
    },
  );

  it('climb stairs, and respect a limit and blocked squares', () => {
    const { passages, at } = drawn(['+ + + +\n a m 1\n+', '+ + + +\n b . 1\n+']);
    expect(distances(passages, [at('a')])[at('b')]).toBe(5);
    expect(distances(passages, [at('a')], { limit: 4 })[at('b')]).toBe(UNREACHED);
    const blocked = new Uint8Array(passages.grid.size);
    blocked[at('m')] = 1;
    expect(pathTo(passages, distances(passages, [at('a')], { blocked }), at('b'))).toEqual([]);
    expect(trace(passages, at('a'), at('b')).blocker.kind).toBe('floor');
  });

  it('take a large piece through a wide door but not a narrow one', () => {
    const reach = (wall) => {
      const text = `+ + + +\n a . .\n+\n . . .\n${wall}\n b . .\n+\n . . .\n+`;
      const { passages, at } = drawn(text, 'strict', true);
      return distances(widen(passages), [at('a')])[at('b')];
    };
    expect(reach('+D+D+-+')).toBe(2);
    expect(reach('+D+-+D+')).toBe(UNREACHED);
  });
});

it('keeps squares beyond the edge off the board', () => {
  const { grid } = drawn('+ + +\n . .\n+\n . .\n+').passages;
  expect(onBoard(grid, { x: 1, y: 1, floor: 0 })).toBe(true);
  expect(onBoard(grid, { x: 4, y: 0, floor: 0 })).toBe(false);
});
