import { bearing, type Point } from '../../../shared/geometry.ts';
import { distanceAt, UNREACHED } from '../../grid/distance.ts';
import { type Cell, DX, DY, xOf, yOf } from '../../grid/grid.ts';
import { stepCost } from '../../grid/passages.ts';
import { type Exodus, grapplersOf, isAboard, type Rib, type Survivor } from './state.ts';
import { fieldOf, pointOf, siteOf, terrainOf } from './terrain.ts';

export const RIB_CAPACITY = 3;
export const DEGREES = 45;

/** Stern, centre and bow. */
export function hullOf(battle: Exodus, rib: Pick<Rib, 'at' | 'heading'>): Cell[] {
  const ahead = siteOf(battle).grid.offsets[rib.heading] ?? 0;
  return [rib.at - ahead, rib.at, rib.at + ahead];
}

export function ribCells(battle: Exodus): Cell[] {
  return battle.state.rib ? hullOf(battle, battle.state.rib) : [];
}

/** The squares from which a survivor can be reached: the whole rib, for one who is aboard. */
export function cellsOf(battle: Exodus, hero: Survivor): Cell[] {
  return isAboard(battle, hero) ? ribCells(battle) : [hero.at];
}

/** Where a survivor is drawn. */
export function seatOf(battle: Exodus, hero: Survivor): Point {
  const seat = battle.state.rib?.crew.indexOf(hero.id) ?? -1;
  return pointOf(battle, ribCells(battle)[seat] ?? hero.at);
}

/** Next to each other for melee and grabs: not across a wall, a corner or a doorway. */
export function inReach(battle: Exodus, from: Cell, to: Cell): boolean {
  return stepCost(terrainOf(battle).ways('reach'), from, to) !== undefined;
}

export function canTouch(battle: Exodus, from: Cell, hero: Survivor): boolean {
  return cellsOf(battle, hero).some((cell) => inReach(battle, from, cell));
}

/** The transition squares alongside a rib. */
export function landingsOf(battle: Exodus, hull: Cell[] = ribCells(battle)): Cell[] {
  return siteOf(battle).transitions.filter((at) => hull.some((cell) => inReach(battle, at, cell)));
}

/** An NPC waits in its room until that is activated. */
export function survivorsInPlay(battle: Exodus): Survivor[] {
  const terrain = terrainOf(battle);
  return battle.state.survivors.filter((each) => !each.npc || terrain.isActive(each.at));
}

/** Marks each square that holds a figure or the rib. */
export function occupancy(battle: Exodus): Uint8Array {
  const taken = new Uint8Array(siteOf(battle).grid.size);
  for (const { at } of battle.state.survivors) taken[at] = 1;
  for (const { at } of battle.state.infected) taken[at] = 1;
  for (const cell of ribCells(battle)) taken[cell] = 1;
  return taken;
}

/** The free squares that are closest to a square, on the same sort of ground where possible. */
export function freeCellsNear(battle: Exodus, cell: Cell): Cell[] {
  const terrain = terrainOf(battle);
  const { grid, water } = terrain.site;
  const field = fieldOf(terrain.ways(water[cell] ? 'reach' : 'walk'), cell);
  const taken = occupancy(battle);
  const free = grid.cells.filter((at) => !taken[at] && field[at] !== UNREACHED);
  return leastBy(free, (at) => distanceAt(field, at));
}

/** All that share the lowest measure. */
export function leastBy<T>(all: readonly T[], measure: (each: T) => number): T[] {
  let least = Number.POSITIVE_INFINITY;
  let found: T[] = [];
  for (const each of all) {
    const value = measure(each);
    if (value < least) [least, found] = [value, [each]];
    else if (value === least) found.push(each);
  }
  return found;
}

/** The half of the board that lies ahead, with the figure's own row. */
export function isForward(battle: Exodus, from: Cell, facing: number, to: Cell): boolean {
  const { grid } = siteOf(battle);
  const [dx, dy] = [xOf(grid, to) - xOf(grid, from), yOf(grid, to) - yOf(grid, from)];
  return dx * (DX[facing] ?? 0) + dy * (DY[facing] ?? 0) >= 0;
}

/** The straight direction nearest to an angle. */
export function straighten(degrees: number): number {
  return (Math.round(degrees / 90) % 4) * 2;
}

export function angleTo(battle: Exodus, from: Cell, to: Cell): number {
  return bearing(pointOf(battle, from), pointOf(battle, to));
}

export function crowFlies(battle: Exodus, from: Cell, to: Cell): number {
  const { grid } = siteOf(battle);
  return Math.hypot(xOf(grid, to) - xOf(grid, from), yOf(grid, to) - yOf(grid, from));
}

/** Grapplers go wherever their victim does. */
export function putSurvivor(battle: Exodus, hero: Survivor, cell: Cell): void {
  hero.at = cell;
  for (const unit of grapplersOf(battle, hero)) unit.at = cell;
}
