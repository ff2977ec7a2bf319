import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { type Random, seeded } from '../main/engine/random.ts';
import { distanceAt, distances, UNREACHED } from '../main/grid/distance.ts';
import { readDrawing } from '../main/grid/drawing.ts';
import { type Cell, cellOf, gridOf, squareOf } from '../main/grid/grid.ts';
import { compilePassages, type Passages } from '../main/grid/passages.ts';
import { viewFrom } from '../main/grid/view.ts';
import { sightPolygon } from '../main/table/sight-polygon.ts';
import type { Vec } from '../shared/geometry.ts';
import { type Bench, duration, percentile } from './measure.ts';

// The peers are installed only for a run, so the type checker must not look for them.
const require = createRequire(import.meta.url);
const rot = require('rot-js');
const visibility = require('visibility-polygon');

const SIDE = 48;
const WALL_SHARE = 0.2;
const SEGMENTS = 200;
const ORIGINS = 40;
const ROUNDS = 9;
const SHORTEST_BATCH_MS = 40;

interface Race<Input> {
  work: string;
  peerName: string;
  /** How many times as fast as the peer ours must be. */
  factor: number;
  inputs: Input[];
  ours: (input: Input) => unknown;
  peer: (input: Input) => unknown;
}

function batch<Input>(bench: Bench, inputs: Input[], run: (input: Input) => unknown): number {
  const started = bench.now();
  let calls = 0;
  while (bench.now() - started < SHORTEST_BATCH_MS) {
    for (const input of inputs) run(input);
    calls += inputs.length;
  }
  return (bench.now() - started) / calls;
}

/** The two take turns, so that a busy moment falls on both, and the median drops the warm-up. */
function race<Input>(bench: Bench, { work, peerName, factor, inputs, ...runs }: Race<Input>): void {
  const rounds = Array.from({ length: ROUNDS }, () => ({
    ours: batch(bench, inputs, runs.ours),
    peer: batch(bench, inputs, runs.peer),
  }));
  const ours = percentile(
    rounds.map((round) => round.ours),
    0.5,
  );
  const peer = percentile(
    rounds.map((round) => round.peer),
    0.5,
  );
  bench.report({
    work,
    result: `${duration(ours)} against ${duration(peer)}: ${(peer / ours).toFixed(1)}x`,
    target: `${factor}x ${peerName}`,
    met: peer / ours >= factor,
  });
}

function randomBoard(random: Random): {
  passages: Passages;
  open: (x: number, y: number) => boolean;
} {
  const rows = Array.from({ length: SIDE }, () =>
    Array.from({ length: SIDE }, () => (random.float() < WALL_SHARE ? '#' : '.')).join(''),
  );
  const grid = gridOf({
    ...readDrawing('+\n .\n+').board,
    width: SIDE,
    height: SIDE,
    floors: [rows],
    edges: [],
  });
  // rot-js lets a diagonal pass between two walls, so here ours does too.
  const passages = compilePassages(grid, {
    square: (cell) => grid.ground[cell] === 'floor',
    edge: () => 'open',
    corners: 'loose',
    brush: () => true,
  });
  const flat = Uint8Array.from(rows.join(''), (letter) => Number(letter === '.'));
  const open = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < SIDE && y < SIDE && flat[y * SIDE + x] === 1;
  return { passages, open };
}

function raceOnGrid(bench: Bench): void {
  const random = seeded(1);
  const { passages, open } = randomBoard(random);
  const { grid } = passages;
  const floor = grid.cells.filter((cell) => passages.open[cell]);
  const inputs = random
    .shuffle(floor)
    .slice(0, ORIGINS)
    .map((origin) => {
      const field = distances(passages, [origin]);
      const far = (cell: Cell): number => distanceAt(field, cell);
      const [furthest = origin] = floor
        .filter((cell) => far(cell) < UNREACHED)
        .sort((a, b) => far(b) - far(a));
      return { origin, from: squareOf(grid, origin), to: squareOf(grid, furthest) };
    });
  const peerSteps = ({ from, to }: { from: Vec; to: Vec }): number => {
    let squares = 0;
    new rot.Path.Dijkstra(from.x, from.y, open).compute(to.x, to.y, () => squares++);
    return squares - 1;
  };
  for (const input of inputs) {
    const ours = distanceAt(distances(passages, [input.origin]), cellOf(grid, input.to));
    assert.equal(ours, peerSteps(input), 'The two disagree on a distance');
  }
  race(bench, {
    work: `Distances from one square to all, ${SIDE}x${SIDE}, 20% walls`,
    peerName: 'rot-js `Path.Dijkstra`',
    factor: 20,
    inputs,
    ours: ({ origin }) => distances(passages, [origin]),
    peer: peerSteps,
  });

  const shadowcaster = new rot.FOV.PreciseShadowcasting(open);
  race(bench, {
    work: 'Squares in sight of one square, same board',
    peerName: 'rot-js `PreciseShadowcasting`',
    factor: 2,
    inputs,
    ours: ({ origin }) => viewFrom(passages, origin),
    peer({ from }) {
      const seen = new Uint8Array(SIDE * SIDE);
      shadowcaster.compute(
        from.x,
        from.y,
        SIDE,
        (x: number, y: number) => (seen[y * SIDE + x] = 1),
      );
    },
  });
}

function areaOf(outline: Vec[]): number {
  const crosses = outline.map((a, index) => {
    const b = outline[(index + 1) % outline.length] ?? a;
    return a.x * b.y - b.x * a.y;
  });
  return Math.abs(crosses.reduce((sum, each) => sum + each)) / 2;
}

/** The table's four edges, and one wall in each cell of a lattice: the peer lets no walls cross. */
function raceOnTable(bench: Bench): void {
  const random = seeded(2);
  const cells = Math.sqrt(SEGMENTS - 4);
  const within = (cell: number): Vec => ({
    x: (cell % cells) + 0.05 + 0.9 * random.float(),
    y: Math.floor(cell / cells) + 0.05 + 0.9 * random.float(),
  });
  const corner = (index: number): Vec => ({
    x: (index + 1) & 2 ? cells : 0,
    y: index & 2 ? cells : 0,
  });
  const walls = [
    ...[0, 1, 2, 3].map((index) => ({ a: corner(index), b: corner(index + 1) })),
    ...Array.from({ length: SEGMENTS - 4 }, (_, cell) => ({ a: within(cell), b: within(cell) })),
  ];
  const segments = walls.map(({ a, b }) => [a, b].map(({ x, y }) => [x, y]));
  const inputs = Array.from({ length: ORIGINS }, () => within(random.int(0, SEGMENTS - 5)));
  const ours = (eye: Vec): Vec[] => sightPolygon(eye, walls, { range: 2 * cells });
  const peer = ({ x, y }: Vec): [number, number][] => visibility.compute([x, y], segments);
  for (const eye of inputs) {
    const theirs = areaOf(peer(eye).map(([x, y]) => ({ x, y })));
    assert.ok(Math.abs(areaOf(ours(eye)) / theirs - 1) < 0.001, 'The two disagree on an area');
  }
  const work = `Sight polygon among ${SEGMENTS} segments`;
  race(bench, { work, peerName: 'visibility-polygon', factor: 1, inputs, ours, peer });
}

export function benchGeometry(bench: Bench): void {
  raceOnGrid(bench);
  raceOnTable(bench);
}
