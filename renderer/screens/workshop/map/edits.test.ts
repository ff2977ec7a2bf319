import { expect, test } from 'vitest';
import { edgeKey } from '../../../../shared/tiling.ts';
import { boundsOf } from '../../../scene/kit/outline.ts';
import * as grid from './grid-edits.ts';
import { drawnTerrain, reshaped } from './table-edits.ts';

const at = (x, y, z = 0) => ({ x, y, z });
const square = (x, y, floor = 0) => ({ x, y, floor });
const blank = (width, height) => ({
  kind: 'grid',
  width,
  height,
  floors: [Array(height).fill('a'.repeat(width))],
  legend: { a: { ground: 'floor', surface: 'deck' } },
  edges: [],
  stairs: [],
  props: [],
});
const keys = (edges) => edges.map(edgeKey).sort();

test('a click means the nearest edge, a drag a line, and a slanting drag a room', () => {
  expect(keys(grid.edgesBetween(at(2.1, 1.6), at(2.1, 1.6)))).toEqual(['2,1,0,west']);
  expect(keys(grid.edgesBetween(at(3, 1.1), at(0.9, 0.9)))).toEqual(['1,1,0,north', '2,1,0,north']);
  expect(grid.edgesBetween(at(0, 0), at(3, 2))).toHaveLength(10);
});

test('a door replaces the wall, and the edges of one stroke share its id', () => {
  const walled = grid.withEdges(blank(4, 4), grid.edgesBetween(at(0, 2), at(4, 2)), 'wall');
  const { edges } = grid.withEdges(walled, grid.edgesBetween(at(1, 2), at(3, 2)), 'door');
  expect(edges.map(({ kind, id }) => id ?? kind)).toEqual(['wall', 'wall', 'door-1', 'door-1']);
});

test('painting changes only its squares, and can take them off the board', () => {
  const water = { ground: 'water', surface: 'water' };
  const wet = grid.painted(blank(3, 2), grid.squaresBetween(at(1, 0), at(2, 0)), () => water);
  expect(grid.painted(wet, [square(0, 1)], () => undefined).floors).toEqual([['abb', ' aa']]);
  expect(wet.legend.b).toEqual(water);
});

test('stairs make the floor above, and erasing them takes both ends', () => {
  const board = grid.withStairs(blank(2, 2), square(0, 0), square(1, 0));
  expect(board.stairs).toEqual([{ foot: square(0, 0), head: square(1, 0, 1) }]);
  const after = grid.cleared({ board, features: [] }, [square(0, 0)]).board;
  expect(after.stairs).toEqual([]);
  expect(grid.tileAt(after, square(1, 0, 1)).ground).toBe('floor');
});

test('a turned tile grows the board, and its door survives only against another door', () => {
  const door = (x, y, side) => ({ ...square(x, y), side, kind: 'door', id: `${side}${y}` });
  const wall = { ...square(2, 1), side: 'west', kind: 'wall' };
  const plan = { board: { ...blank(2, 2), edges: [door(2, 0, 'west'), wall] }, features: [] };
  const south = { ...blank(2, 3), edges: [door(0, 3, 'north'), door(1, 3, 'north')] };
  const { board } = grid.withTile(
    plan,
    grid.turned({ board: south, features: [] }, 1),
    square(2, 0),
  );
  expect(board.floors).toEqual([['aaaaa', 'aaaaa']]);
  expect(board.edges.map(({ kind }) => kind)).toEqual(['door', 'wall']);
});

test('cropping drops what no longer fits, and keeps the new outer edge', () => {
  const board = grid.withEdges(blank(4, 1), grid.edgesBetween(at(2, 0), at(4, 1)), 'wall');
  const features = [{ id: 'f', role: 'zone', squares: [square(3, 0)] }];
  const cropped = grid.resized({ board, features }, { width: 2, height: 1, floors: 1 });
  expect([keys(cropped.board.edges), cropped.features]).toEqual([['2,0,0,west'], []]);
});

test('terrain stands on what it is drawn on, and keeps its size when it is turned', () => {
  const piece = drawnTerrain({ terrain: [] }, 'hedge', at(2, 5, 1), at(8, 5, 1));
  expect(piece).toMatchObject({ kind: 'obstacle', base: 1, top: 2 });
  const { outline } = reshaped(piece, ({ turn }) => ({ turn: turn + Math.PI / 2 }));
  expect(boundsOf(outline).length).toBeCloseTo(6);
  expect(Math.max(...outline.map(({ y }) => y))).toBeCloseTo(8);
});
