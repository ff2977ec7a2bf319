import type { Rule } from '../../../engine/rule.ts';
import { opponentOf } from '../../../engine/vocabulary.ts';
import { distanceAt } from '../../../grid/distance.ts';
import type { Cell } from '../../../grid/grid.ts';
import type { SetUpStep } from '../mission.ts';
import { middleOf } from '../models.ts';
import { pointOf, siteOf } from '../site.ts';
import { best, type Fight, SIDES, STRAIN, type TokenKind, VANGUARD } from '../state.ts';
import { tokensOf } from '../tokens.ts';
import { walkField } from '../ways.ts';
import { put, scatter, turnAbout, vacantCells } from './counters.ts';
import { fromHome, homeTiles, narrowed, placer, type Test, zonesOf } from './placing.ts';

/** Where the strategic scenarios put their objectives. */

const OBJECTIVES = 3;

function offTiles(battle: Fight, tiles: number[]): Test {
  const { tileAt } = siteOf(battle);
  return (cell) => !tiles.includes(tileAt[cell] ?? -1);
}

function offHomeTiles(battle: Fight, ...sides: number[]): Test {
  return offTiles(
    battle,
    sides.flatMap((side) => homeTiles(battle, side)),
  );
}

function offTokenTiles(battle: Fight, kind: TokenKind): Test {
  const { tileAt } = siteOf(battle);
  return offTiles(
    battle,
    tokensOf(battle, kind).map(({ cell }) => tileAt[cell] ?? -1),
  );
}

function centreOfTile(battle: Fight, cells: Cell[]): Cell | undefined {
  const middle = middleOf(battle, { cells });
  const vacant = new Set(vacantCells(battle));
  return best(
    cells.filter((cell) => vacant.has(cell)),
    (cell) => {
      const { x, y } = pointOf(battle, cell);
      return -Math.hypot(x - middle.x, y - middle.y);
    },
  );
}

/** The squares of the tile that lies furthest from `from`, of those that pass a test. */
function furthestTile(battle: Fight, from: Cell[], allowed: Test = () => true): Test {
  const field = walkField(battle, from);
  const { tiles } = siteOf(battle);
  const open = tiles.filter(({ cells }) => cells.some(allowed));
  const tile = best(open, ({ cells }) => distanceAt(field, centreOfTile(battle, cells) ?? 0));
  return (cell) => tile?.cells.includes(cell) ?? true;
}

interface Marking {
  kind: TokenKind;
  side: number;
  name?: string;
  tests: Test[];
  /** Who places it, if not its own side. */
  seat?: number;
  score?: (cell: Cell) => number;
}

function* mark(battle: Fight, { kind, side, name, tests, seat = side, score }: Marking): Rule {
  const [home, away] = [fromHome(battle, seat), fromHome(battle, opponentOf(seat))];
  const label = `Place ${name ? `the ${name}` : 'an objective'}`;
  const cell = yield* placer(battle)({
    seat,
    topic: 'place-objective',
    text: `${label}.`,
    label,
    cells: narrowed(vacantCells(battle), tests),
    score: score ?? ((each) => 0.2 * away(each) - home(each)),
  });
  if (cell !== undefined) put(battle, kind, cell, side, name);
}

/** Trigger Happy: off the Vanguard's tile, and at most one to a tile. */
export function* placeTriggers(battle: Fight): Rule {
  for (let placed = 0; placed < OBJECTIVES; placed++) {
    const tests = [offHomeTiles(battle, VANGUARD), offTokenTiles(battle, 'objective')];
    yield* mark(battle, { kind: 'objective', side: VANGUARD, tests });
  }
}

/** Overrun: at the centres of the first three tiles. */
export function* placeStrongPoints(battle: Fight): Rule {
  for (const { cells } of siteOf(battle).tiles.slice(0, OBJECTIVES)) {
    const cell = centreOfTile(battle, cells);
    if (cell !== undefined) put(battle, 'objective', cell, VANGUARD);
  }
}

const EXIT_NAMES = ['Vanguard extraction point', 'Strain assimilation point'];

function exit(side: number, tests: Test[]): Marking {
  return { kind: 'exit', side, name: EXIT_NAMES[side], tests };
}

export function* placeVipExits(battle: Fight): Rule {
  const away = offHomeTiles(battle, STRAIN);
  yield* mark(
    battle,
    exit(VANGUARD, [furthestTile(battle, zonesOf(battle, VANGUARD).flat(), away)]),
  );
  yield* mark(battle, exit(STRAIN, [(cell) => !away(cell)]));
}

export function* placeQuarantine(battle: Fight): Rule {
  const away = offHomeTiles(battle, VANGUARD);
  yield* mark(battle, {
    kind: 'quarantine',
    side: VANGUARD,
    name: 'Quarantine',
    tests: [(cell) => !away(cell)],
  });
  const pen = tokensOf(battle, 'quarantine').map(({ cell }) => cell);
  const field = walkField(battle, pen);
  yield* mark(battle, {
    ...exit(STRAIN, [furthestTile(battle, pen)]),
    score: (cell) => -distanceAt(field, cell),
  });
}

/** The book does not say who places the assimilation point. The Vanguard does, or it could not win. */
export function* placeExtractionExits(battle: Fight): Rule {
  yield* mark(battle, exit(VANGUARD, [furthestTile(battle, zonesOf(battle, VANGUARD).flat())]));
  const field = walkField(
    battle,
    tokensOf(battle, 'exit').map(({ cell }) => cell),
  );
  const tests = [offHomeTiles(battle, VANGUARD), offTokenTiles(battle, 'exit')];
  yield* mark(battle, {
    ...exit(STRAIN, tests),
    seat: VANGUARD,
    score: (cell) => Math.min(99, distanceAt(field, cell)),
  });
}

/** Each player places so many, on tiles where nobody deploys. */
export function scatterBetween(kind: 'corpse' | 'civilian', each: number): SetUpStep {
  return (battle) => scatter(battle, kind, turnAbout(each), [offHomeTiles(battle, ...SIDES)]);
}

/** The corpses and civilians that the players have agreed to add for spice. */
export function* optionalCounters(battle: Fight): Rule {
  const { corpses = 0, civilians = 0 } = battle.setup.options;
  yield* scatter(battle, 'corpse', turnAbout(Number(corpses)));
  yield* scatter(battle, 'civilian', turnAbout(Number(civilians)));
}
