import { expect, test } from 'vitest';
import { loadContent } from '../../content/packs.ts';
import { GAMES } from '../../games/registry.ts';
import { probeSight } from './sight.ts';
import { mapProblems } from './survey.ts';

const ROLES = [
  { role: 'zone', name: 'Zone', hint: '', shape: 'area', holds: 4 },
  { role: 'objective', name: 'Objective', hint: '', shape: 'place' },
];
const square = (x, y) => ({ x, y, floor: 0 });
const point = (x, y) => ({ x, y, z: 0 });
const box = (x, y, width, depth) => [
  point(x, y),
  point(x + width, y),
  point(x + width, y + depth),
  point(x, y + depth),
];

/** Two rooms, with the given edges down the middle. */
function rooms(kinds, zone = [square(0, 0), square(1, 0), square(0, 1), square(1, 1)]) {
  const board = {
    kind: 'grid',
    width: 4,
    height: 2,
    floors: [['....', '....']],
    legend: { '.': { ground: 'floor', surface: 'deck' } },
    edges: kinds.map((kind, y) => ({ ...square(2, y), side: 'west', kind, id: 'd' })),
    stairs: [],
    props: [],
  };
  const features = [
    { id: 'a', role: 'zone', squares: zone },
    { id: 'b', role: 'objective', squares: [square(3, 0)] },
  ];
  return { board, features };
}

/** A table that is crossed by one piece of terrain. */
function divided(kind, top = 3, zone = box(0, 0, 4, 10)) {
  const terrain = [{ id: 'd', name: 'Wall', kind, outline: box(9.9, 0, 0.2, 10), base: 0, top }];
  const features = [
    { id: 'a', role: 'zone', outline: zone },
    { id: 'b', role: 'objective', at: point(10.8, 5) },
  ];
  return { board: { kind: 'table', width: 20, height: 10, terrain }, features };
}

test('an objective that is walled off is named, and one behind a door is not', () => {
  const problem = ['Objective “b” cannot be reached from Zone “a”.'];
  expect(mapProblems(rooms(['wall', 'wall']), ROLES)).toEqual(problem);
  expect(mapProblems(divided('impassable'), ROLES)).toEqual(problem);
  expect(mapProblems(rooms(['wall', 'door']), ROLES)).toEqual([]);
  expect(mapProblems(divided('door'), ROLES)).toEqual([]);
});

test('a zone that is too small, or off the board, is named', () => {
  const small = ['Zone “a” is too small: it has room for 1 of the 4 models it must hold.'];
  expect(mapProblems(rooms([], [square(0, 0)]), ROLES)).toEqual(small);
  expect(mapProblems(divided('door', 3, box(0, 0, 1, 2)), ROLES)).toEqual(small);
  expect(mapProblems(rooms([], [square(9, 9)]), ROLES)).toEqual([
    'Zone “a” has no ground that a model can stand on.',
  ]);
});

test.each(GAMES.map((game) => [game.info.name, game]))('no map of %s has a problem', (_, game) => {
  const maps = game.maps.all(loadContent(game.content));
  expect(maps.length).toBeGreaterThan(0);
  const problems = maps.flatMap((map) =>
    mapProblems(map, game.maps.roles).map((problem) => `${map.name}: ${problem}`),
  );
  expect(problems).toEqual([]);
});

test('the sight probe names what blocks or covers, and sees through an open door', () => {
  const onGrid = (kind, open = []) =>
    probeSight(rooms([kind]).board, point(0.5, 0.5), point(3.5, 0.5), open).label;
  expect(onGrid('wall')).toBe('Blocked: wall');
  expect(onGrid('door')).toBe('Blocked: closed door');
  expect(onGrid('door', ['d'])).toBe('Clear');
  expect(onGrid('window')).toBe('Cover: window');
  const onTable = (kind, top, open = []) =>
    probeSight(divided(kind, top).board, point(2, 5), point(12, 5), open).label;
  expect(onTable('door', 3)).toBe('Blocked: wall, height 3');
  expect(onTable('door', 3, ['d'])).toBe('Clear');
  expect(onTable('obstacle', 1)).toBe('Cover: wall, height 1');
});
