import { entryOf } from '../../../content/lookup.ts';
import { pickMany, SETUP_ORDER } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import { opponentOf } from '../../../engine/vocabulary.ts';
import { type Cell, rangeBetween, sidesOf } from '../../../grid/grid.ts';
import type { SetUpStep } from '../mission.ts';
import { enter, forceOf, isFree, newModel, single } from '../models.ts';
import { addNano, holdsNano } from '../nano.ts';
import { featuresOf, isStandable, pointOf, rangeOf, siteOf } from '../site.ts';
import {
  type Fight,
  type PointKind,
  SIDES,
  STRAIN,
  STRAIN_POINTS,
  sideName,
  type TokenKind,
  VANGUARD,
  VANGUARD_POINTS,
} from '../state.ts';
import { addToken, isPoint, TOKENS, tokensOf } from '../tokens.ts';
import { fromHome, narrowed, placer, rollOff, type Test, zonesOf } from './placing.ts';

const POINTS_PER_SIDE = 4;
const POINTS_PER_TILE = 4;
const SMALL_ROOM = 64;
const FROM_DOORS = 3;
const APART_ON_A_TILE = 6;
const APART_ACROSS_TILES = 4;
const FROM_DEPLOYMENT = 6;
const COUNTERS_APART = 2;
const NANO_PER_TILE = 3;

/** Squares with no model and no counter in them, and that no train will run over. */
export function vacantCells(battle: Fight): Cell[] {
  const taken = new Set([
    ...battle.state.tokens.map(({ cell }) => cell),
    ...featuresOf(battle, 'track').flat(),
    ...featuresOf(battle, 'cell').flat(),
  ]);
  return siteOf(battle).floor.filter((cell) => !taken.has(cell) && isFree(battle, cell));
}

/** The book's four rules for where a strategic point may go, the most important first. */
function pointSpacing(battle: Fight): Test[] {
  const { grid, tileAt, roomAt, roomSizes, doors } = siteOf(battle);
  const points = battle.state.tokens.filter(isPoint).map(({ cell }) => cell);
  const thresholds = doors
    .filter(({ kind }) => kind !== 'standard')
    .flatMap(({ edges }) => edges.flatMap((edge) => sidesOf(grid, edge)));
  return [
    (cell) => points.filter((other) => tileAt[other] === tileAt[cell]).length < POINTS_PER_TILE,
    // The square in a doorway is the first square from the door.
    (cell) => rangeOf(battle, [cell], thresholds) + 1 >= FROM_DOORS,
    (cell) =>
      (roomSizes[roomAt[cell] ?? 0] ?? 0) >= SMALL_ROOM ||
      points.every((other) => roomAt[other] !== roomAt[cell]),
    (cell) =>
      points.every(
        (other) =>
          rangeBetween(grid, cell, other) >=
          (tileAt[other] === tileAt[cell] ? APART_ON_A_TILE : APART_ACROSS_TILES),
      ),
  ];
}

interface PointOrder {
  kind: PointKind;
  where?(battle: Fight): Test[];
  /** The scenario says that it must be secured before it is used. */
  unsecured?: boolean;
}

function sideOf(kind: PointKind): number {
  return VANGUARD_POINTS.some((each) => each === kind) ? VANGUARD : STRAIN;
}

export function put(
  battle: Fight,
  kind: TokenKind,
  cell: Cell,
  side: number | null,
  name?: string,
): void {
  const token = addToken(battle, kind, cell, side, name);
  if (kind !== 'corpse')
    battle.log({ kind: 'note', text: `${token.name} is placed.`, at: pointOf(battle, cell) });
}

/**
 * The sides take turns. A point that a scenario demands always finds a square, with the spacing
 * relaxed if it must be; one that was only chosen stays off the board.
 */
function* alternatePoints(battle: Fight, orders: PointOrder[], demanded: boolean): Rule {
  const queues = SIDES.map((side) => orders.filter(({ kind }) => sideOf(kind) === side));
  const place = placer(battle);
  let seat = queues.every((queue) => queue.length > 0)
    ? yield* rollOff(battle, 'places a strategic point')
    : VANGUARD;
  for (; queues.some((queue) => queue.length > 0); seat = opponentOf(seat)) {
    const order = queues[seat]?.shift();
    if (!order) continue;
    const tests = [...(order.where?.(battle) ?? []), ...pointSpacing(battle)];
    const vacant = vacantCells(battle);
    const [home, away] = [fromHome(battle, seat), fromHome(battle, opponentOf(seat))];
    const { name, text } = TOKENS[order.kind];
    const cell = yield* place({
      seat,
      topic: 'place-point',
      text: `Place the ${name}.`,
      label: `Place the ${name}`,
      cells: demanded
        ? narrowed(vacant, tests)
        : vacant.filter((each) => tests.every((test) => test(each))),
      score: (each) => -home(each) - (zonesOf(battle, seat).length > 0 ? 0.2 : -0.2) * away(each),
      preview: () => ({ lines: [text] }),
    });
    if (cell === undefined) {
      battle.log({ kind: 'note', text: `There is no room for the ${sideName(seat)}’s ${name}.` });
      continue;
    }
    put(battle, order.kind, cell, seat);
    for (const token of battle.state.tokens.slice(-1)) token.secured = !order.unsecured;
  }
}

export function placePoints(...orders: PointOrder[]): SetUpStep {
  return (battle) => alternatePoints(battle, orders, true);
}

const FAVOURITES: PointKind[][] = [
  ['security-terminal', 'auto-doc', 'havok', 'life-support', 'teleporter'],
  ['necrocyst', 'spore-engine', 'exocyst', 'gestation-vent', 'macrophage', 'necrocyst'],
];
/** The Vanguard's points as `hard` ranks them. Those named first are surest of a place. */
const SHREWD_POINTS: PointKind[] = ['life-support', 'havok', 'security-terminal', 'auto-doc'];

export function* choosePoints(
  battle: Fight,
  seat: number,
  most: number,
  copies: number,
): Rule<PointOrder[]> {
  const kinds: readonly PointKind[] = seat === VANGUARD ? VANGUARD_POINTS : STRAIN_POINTS;
  const options = kinds.flatMap((value) =>
    Array.from({ length: copies }, (_, copy) => ({
      id: `${value}-${copy + 1}`,
      label: copy === 0 ? TOKENS[value].name : `${TOKENS[value].name} (${copy + 1})`,
      hint: TOKENS[value].text,
      value,
    })),
  );
  const chosen = yield* pickMany({
    seat,
    topic: 'choose-points',
    order: SETUP_ORDER,
    text: `Choose up to ${most} strategic points.`,
    options,
    min: 0,
    max: most,
    advise(random) {
      if (battle.shrewd && seat === VANGUARD) return SHREWD_POINTS.slice(0, most);
      const favourites = FAVOURITES[seat] ?? [];
      return [...favourites.slice(0, 3), ...random.shuffle(favourites.slice(3))].slice(0, most);
    },
  });
  return chosen.map((kind) => ({ kind }));
}

/** Up to four each, and no more than two of a kind. */
export function* freePoints(battle: Fight): Rule {
  const vanguard = yield* choosePoints(battle, VANGUARD, POINTS_PER_SIDE, 2);
  const strain = yield* choosePoints(battle, STRAIN, POINTS_PER_SIDE, 2);
  yield* alternatePoints(battle, [...vanguard, ...strain], false);
}

/** Puts a token on each of the map's features of this role. */
export function asShown(
  kind: TokenKind,
  side: number | null,
  role: string = kind,
  name?: string,
): SetUpStep {
  return function* (battle) {
    for (const cells of featuresOf(battle, role)) {
      const open = cells.filter((cell) => isStandable(siteOf(battle).grid, cell));
      const cell = open[Math.floor(open.length / 2)];
      if (cell !== undefined) put(battle, kind, cell, side, name);
    }
  };
}

function addCivilian(battle: Fight, cell: Cell): void {
  enter(
    battle,
    newModel(battle, entryOf(battle.content.units, 'civilian'), null),
    single(cell),
    '',
  );
}

export function* civiliansAsShown(battle: Fight): Rule {
  for (const cell of featuresOf(battle, 'civilian').flat())
    if (isFree(battle, cell)) addCivilian(battle, cell);
}

/** Corpses or civilians, one at a time for each seat given, clear of deployment and of each other. */
export function* scatter(
  battle: Fight,
  kind: 'corpse' | 'civilian',
  seats: number[],
  where: Test[] = [],
): Rule {
  const place = placer(battle);
  const zones = battle.state.deployment.flatMap(({ cells }) => cells);
  const distant = new Set(
    siteOf(battle).floor.filter((cell) => rangeOf(battle, [cell], zones) > FROM_DEPLOYMENT),
  );
  for (const [index, seat] of seats.entries()) {
    const others = (kind === 'corpse' ? tokensOf(battle, kind) : forceOf(battle, null)).map(
      ({ cell }) => cell,
    );
    const spaced = (cell: Cell): boolean => rangeOf(battle, [cell], others) >= COUNTERS_APART;
    const [home, away] = [fromHome(battle, seat), fromHome(battle, opponentOf(seat))];
    const left = seats.slice(index).filter((each) => each === seat).length;
    const cell = yield* place({
      seat,
      topic: `place-${kind}`,
      text: `Place a ${kind}: ${left} to go.`,
      label: `Place a ${kind}`,
      cells: narrowed(vacantCells(battle), [...where, spaced, (each) => distant.has(each)]),
      score: (each) => away(each) - home(each),
    });
    if (cell === undefined) return;
    if (kind === 'corpse') put(battle, kind, cell, null);
    else addCivilian(battle, cell);
  }
}

/** The seats of two players who each place so many, turn about. */
export function turnAbout(each: number): number[] {
  return Array.from({ length: 2 * each }, (_, index) => index % 2);
}

/** In stacks of three, in the Strain's deployment zones. 3 for each tile, unless a number is given. */
export function* placeStartingNano(battle: Fight, total: number | undefined): Rule {
  const place = placer(battle);
  const away = fromHome(battle, VANGUARD);
  const zones = zonesOf(battle, STRAIN);
  let left = total ?? NANO_PER_TILE * siteOf(battle).tiles.length;
  for (let stack = 0; left > 0; stack++, left -= NANO_PER_TILE) {
    const count = Math.min(left, NANO_PER_TILE);
    // Stacks that lie together could be purged together.
    const others = battle.state.nano.map(({ cell }) => cell);
    const apart = (cell: Cell): number => 3 * Math.min(4, rangeOf(battle, [cell], others));
    const cell = yield* place({
      seat: STRAIN,
      topic: 'place-nano',
      text: `Place ${count} Nano: ${left} to go.`,
      label: 'Place Nano',
      cells: zones.flat().filter((each) => holdsNano(battle, each)),
      score: (each) =>
        (zones[stack % zones.length]?.includes(each) ? 100 : 0) +
        apart(each) -
        away(each) -
        (isFree(battle, each) ? 0 : 3),
    });
    if (cell !== undefined) addNano(battle, cell, count);
  }
}
