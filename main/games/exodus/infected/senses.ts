import { distanceAt, type Field, UNREACHED } from '../../../grid/distance.ts';
import { type Cell, floorOf } from '../../../grid/grid.ts';
import type { Passages } from '../../../grid/passages.ts';
import { has } from '../keywords.ts';
import {
  angleTo,
  cellsOf,
  crowFlies,
  isForward,
  landingsOf,
  leastBy,
  straighten,
  survivorsInPlay,
} from '../position.ts';
import { inSight } from '../sight.ts';
import {
  classOf,
  type Exodus,
  type Infected,
  inEffect,
  isAboard,
  type Survivor,
} from '../state.ts';
import { fieldOf, siteOf, terrainOf } from '../terrain.ts';

export function swims(battle: Exodus, unit: Infected): boolean {
  return classOf(battle, unit).swim !== undefined;
}

export function waysOf(battle: Exodus, unit: Infected): Passages {
  return terrainOf(battle).ways(swims(battle, unit) ? 'swim' : 'prowl');
}

/** One that cannot swim gets at the rib's crew only from a transition square alongside. */
function approachesTo(battle: Exodus, unit: Infected, hero: Survivor): Cell | Cell[] {
  if (!isAboard(battle, hero)) return hero.at;
  return swims(battle, unit) ? cellsOf(battle, hero) : landingsOf(battle);
}

export function trailTo(battle: Exodus, unit: Infected, hero: Survivor): Field {
  return fieldOf(waysOf(battle, unit), approachesTo(battle, unit, hero));
}

/** The count that decides who is closest. `UNREACHED` if it has no way to the hero. */
function distanceTo(battle: Exodus, unit: Infected, hero: Survivor): number {
  const onFoot = distanceAt(trailTo(battle, unit, hero), unit.at);
  if (onFoot === UNREACHED) return UNREACHED;
  const count = fieldOf(terrainOf(battle).ways('count'), approachesTo(battle, unit, hero));
  const intoRib = isAboard(battle, hero) && !swims(battle, unit) ? 1 : 0;
  return Math.min(onFoot, distanceAt(count, unit.at)) + intoRib;
}

export function distanceToHeroes(battle: Exodus, unit: Infected): number {
  const each = survivorsInPlay(battle).map((hero) => distanceTo(battle, unit, hero));
  return Math.min(UNREACHED, ...each);
}

function smells(battle: Exodus, unit: Infected, hero: Survivor): boolean {
  const scent = fieldOf(terrainOf(battle).ways('smell'), cellsOf(battle, hero));
  return distanceAt(scent, unit.at) <= classOf(battle, unit).smell;
}

function senseOf(battle: Exodus, unit: Infected, hero: Survivor): 'sees' | 'smells' | undefined {
  if (inSight(battle, unit.at, hero.at)) return 'sees';
  return smells(battle, unit, hero) ? 'smells' : undefined;
}

export interface Quarry {
  /** Equally close, if there are several. Empty if no hero can be reached. */
  heroes: Survivor[];
  charging: boolean;
}

/** The nearest hero that it sees or smells, or else the nearest of all. */
export function quarryOf(battle: Exodus, unit: Infected): Quarry {
  const away = (hero: Survivor): number => distanceTo(battle, unit, hero);
  const viable = survivorsInPlay(battle).filter((hero) => away(hero) !== UNREACHED);
  const hunts = has(classOf(battle, unit), 'Hunter');
  const afloat = siteOf(battle).water[unit.at] === 1;
  const sensed = hunts || afloat ? viable : viable.filter((hero) => senseOf(battle, unit, hero));
  const charging = sensed.length > 0 || (viable.length > 0 && inEffect(battle, 'Blood Scent'));
  return { heroes: leastBy(sensed.length > 0 ? sensed : viable, away), charging };
}

/** Why it charges, for the log: `sees Kira`. */
export function reasonToCharge(battle: Exodus, unit: Infected, hero: Survivor): string {
  return `${senseOf(battle, unit, hero) ?? 'hunts'} ${hero.name}`;
}

/** On a floor with no heroes: the far ends of the stairs that lead towards one that has some. */
export function stairsToTake(battle: Exodus, unit: Infected): Cell[] {
  const { grid } = siteOf(battle);
  const floor = floorOf(grid, unit.at);
  const climbs = survivorsInPlay(battle).map(({ at }) => Math.sign(floorOf(grid, at) - floor));
  if (climbs.includes(0)) return [];
  return grid.cells
    .filter((cell) => grid.links[cell] && floorOf(grid, cell) === floor)
    .flatMap((cell) => grid.links[cell] ?? [])
    .filter((end) => climbs.includes(Math.sign(floorOf(grid, end) - floor)));
}

/** Cut off by water, it waits at the transition square that is closest to a hero. */
export function shoreToWaitAt(battle: Exodus, unit: Infected): Cell[] {
  const ways = waysOf(battle, unit);
  const within = siteOf(battle).transitions.filter(
    (cell) => fieldOf(ways, cell)[unit.at] !== UNREACHED,
  );
  const heroes = survivorsInPlay(battle);
  return leastBy(within, (cell) =>
    Math.min(...heroes.map(({ at }) => crowFlies(battle, cell, at))),
  );
}

export function faceClosestHero(battle: Exodus, unit: Infected): void {
  const [hero] = leastBy(
    survivorsInPlay(battle),
    (each) => distanceTo(battle, unit, each) + crowFlies(battle, unit.at, each.at) / 100,
  );
  if (hero) unit.facing = straighten(angleTo(battle, unit.at, hero.at));
}

export function inForwardSight(battle: Exodus, unit: Infected, cell: Cell): boolean {
  return isForward(battle, unit.at, unit.facing, cell) && inSight(battle, unit.at, cell);
}
