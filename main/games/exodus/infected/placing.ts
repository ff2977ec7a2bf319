import { counted } from '../../../../shared/words.ts';
import { entryOf } from '../../../content/lookup.ts';
import { rollOne } from '../../../engine/dice.ts';
import type { Rule } from '../../../engine/rule.ts';
import { distanceAt, UNREACHED } from '../../../grid/distance.ts';
import type { Cell } from '../../../grid/grid.ts';
import { ORDERS, pickCell, seatForInfected, unluckiest } from '../choices.ts';
import { D8 } from '../content.ts';
import { has } from '../keywords.ts';
import {
  angleTo,
  cellsOf,
  crowFlies,
  freeCellsNear,
  leastBy,
  occupancy,
  straighten,
  survivorsInPlay,
} from '../position.ts';
import { inSight } from '../sight.ts';
import type { Region } from '../site.ts';
import {
  type Exodus,
  hasDirector,
  type Infected,
  inEffect,
  isAboard,
  missionOf,
  type Survivor,
} from '../state.ts';
import { fieldOf, pointOf, siteOf, terrainOf } from '../terrain.ts';
import { addInfected, miniaturesLeft, removeInfected, seekersOf, sirensOf } from './roster.ts';
import { distanceToHeroes, faceClosestHero } from './senses.ts';

const FULL_HOUSE_BONUS = 3;

/** With no miniature to spare, the one furthest from the heroes is dropped off and used again. */
function findMiniature(battle: Exodus, kind: string): boolean {
  if (miniaturesLeft(battle, kind) > 0) return true;
  const spare = battle.state.infected.filter(
    ({ unit, holding, risen, controlled }) => unit === kind && !holding && !risen && !controlled,
  );
  const [furthest] = leastBy(spare, (unit) => -distanceToHeroes(battle, unit));
  if (furthest) removeInfected(battle, furthest, `${furthest.name}, the furthest, is dropped off.`);
  return furthest !== undefined;
}

function appear(battle: Exodus, kind: string, at: Cell, how: string): Infected {
  const unit = addInfected(battle, kind, at);
  faceClosestHero(battle, unit);
  battle.log({
    kind: 'appear',
    text: `${unit.name} ${how}.`,
    piece: unit.id,
    at: pointOf(battle, at),
  });
  return unit;
}

function emptyOf(battle: Exodus, cells: Cell[]): Cell[] {
  const taken = occupancy(battle);
  return cells.filter((cell) => !taken[cell] && !battle.state.crates.includes(cell));
}

/** A Director always places them. The players' choice is a tie that can settle itself. */
function placer(battle: Exodus): { seat: number; order?: string } {
  return { seat: seatForInfected(battle), order: hasDirector(battle) ? undefined : ORDERS.placing };
}

/** Activates a room from the doorway between `outside` and `inside`. */
export function* activateRoom(battle: Exodus, room: Region, outside: Cell, inside: Cell): Rule {
  const { state } = battle;
  const active = [...state.layout.active, room.index].sort((a, b) => a - b);
  state.layout = { ...state.layout, active };
  const full = inEffect(battle, 'Full House');
  const modifiers = full ? [{ name: 'Full House', value: FULL_HOUSE_BONUS }] : [];
  const face = yield* rollOne(D8, `Room spawn: ${room.name}`);
  const row = missionOf(battle).roomSpawn[Math.min(D8, face + (full ? FULL_HOUSE_BONUS : 0)) - 1];
  if (!row) return;
  const name = entryOf(battle.content.infected, row.unit).name.toLowerCase();
  const found = `${counted(row.count, name)}, ${counted(row.distance, 'square')} away`;
  const text = `Room spawn, ${room.name}: ${row.count === 0 ? 'empty' : found}.`;
  battle.log({ kind: 'roll', text, sides: D8, dice: [{ face }], modifiers });
  const depth = fieldOf(terrainOf(battle).ways('smell'), inside);
  for (let placed = 0; placed < row.count; placed++) {
    const free = emptyOf(battle, room.cells);
    if (free.length === 0 || !findMiniature(battle, row.unit)) return;
    const at = yield* pickCell(battle, {
      ...placer(battle),
      topic: 'room-spawn',
      text: `Place a ${name} ${counted(row.distance, 'square')} from the door.`,
      label: 'Place it here',
      cells: leastBy(free, (cell) => Math.abs(distanceAt(depth, cell) + 1 - row.distance)),
      // The players want it in their sights, and the Director wants it out of them.
      score: (cell) =>
        Number(inSight(battle, outside, cell) !== hasDirector(battle)) -
        crowFlies(battle, outside, cell) / 100,
    });
    if (at === undefined) return;
    appear(battle, row.unit, at, 'is inside').facing = straighten(angleTo(battle, at, outside));
  }
}

function awayFrom(battle: Exodus, hero: Survivor, cell: Cell): number {
  const ways = terrainOf(battle).ways(isAboard(battle, hero) ? 'swim' : 'count');
  return distanceAt(fieldOf(ways, cellsOf(battle, hero)), cell);
}

/** On the closest active square that no hero can see, or on any such that a Director likes. */
export function* placeRoamer(battle: Exodus, kind: string): Rule {
  const terrain = terrainOf(battle);
  const heroes = survivorsInPlay(battle);
  const nearest = (cell: Cell): number =>
    Math.min(...heroes.map((hero) => awayFrom(battle, hero, cell)));
  let cells = emptyOf(battle, terrain.site.grid.cells).filter(
    (cell) =>
      terrain.site.land[cell] &&
      terrain.isActive(cell) &&
      !heroes.some(({ at }) => inSight(battle, at, cell)),
  );
  if (!hasDirector(battle)) {
    const closest = leastBy(cells, nearest).filter((cell) => nearest(cell) !== UNREACHED);
    const around = (hero: Survivor): Cell[] =>
      closest.filter((cell) => awayFrom(battle, hero, cell) === nearest(cell));
    const tied = heroes.filter((hero) => around(hero).length > 0);
    const victim = yield* unluckiest(battle, tied, 'the roamer');
    cells = victim ? around(victim) : [];
  }
  if (cells.length === 0 || !findMiniature(battle, kind)) {
    battle.log({ kind: 'note', text: 'There is nowhere for a roamer to hide.' });
    return;
  }
  const at = yield* pickCell(battle, {
    ...placer(battle),
    topic: 'roamer',
    text: 'Place the roamer on an active square that no hero can see.',
    label: 'Place it here',
    cells,
    score: (cell) => -nearest(cell),
  });
  if (at !== undefined) appear(battle, kind, at, 'roams in, just out of sight');
}

/** In front of the siren that is furthest from the heroes, if the sirens have a seeker to spare. */
export function placeSeeker(battle: Exodus): boolean {
  const kind = battle.content.infected.find((each) => has(each, 'Drag'));
  const sirens = sirensOf(battle);
  const [mother] = leastBy(sirens, (siren) => -distanceToHeroes(battle, siren));
  if (!kind || !mother || seekersOf(battle).length >= sirens.length) return false;
  const front = mother.at + (siteOf(battle).grid.offsets[mother.facing] ?? 0);
  const [at] = leastBy(freeCellsNear(battle, mother.at), (cell) => crowFlies(battle, cell, front));
  if (at === undefined || miniaturesLeft(battle, kind.id) <= 0) return false;
  appear(battle, kind.id, at, `crawls out of ${mother.name}`);
  return true;
}
