import { distanceAt, distances, type Field, UNREACHED } from '../../../grid/distance.ts';
import type { Cell } from '../../../grid/grid.ts';
import { neighbours } from '../../../grid/passages.ts';
import { leastBy, occupancy, ribCells } from '../position.ts';
import { classOf, type Exodus, type Infected, inEffect } from '../state.ts';
import { siteOf } from '../terrain.ts';
import { swims, waysOf } from './senses.ts';

/** The squares that it may not stop on. It may not count its own. */
export function obstaclesFor(battle: Exodus, unit: Infected): Uint8Array {
  const taken = occupancy(battle);
  for (const crate of battle.state.crates) taken[crate] = 1;
  const shared = battle.state.infected.some((other) => other !== unit && other.at === unit.at);
  taken[unit.at] = shared ? 1 : 0;
  return taken;
}

export interface Range {
  /** The movement that each square costs to reach. */
  costs: Field;
  stops: Cell[];
}

/** A charging unit passes through other infected and crates. Nothing passes through a hero. */
export function rangeOfMove(
  battle: Exodus,
  unit: Infected,
  left: number,
  charging: boolean,
): Range {
  const { grid, transitions } = siteOf(battle);
  const taken = obstaclesFor(battle, unit);
  const blocked = charging ? new Uint8Array(grid.size) : taken;
  for (const { at } of battle.state.survivors) blocked[at] = 1;
  for (const cell of ribCells(battle)) blocked[cell] = 1;
  // A swimmer's move ends on a transition square, so it cannot pass over a figure on one.
  if (swims(battle, unit)) for (const cell of transitions) blocked[cell] ||= taken[cell] ?? 0;
  const costs = distances(waysOf(battle, unit), [unit.at], { blocked, limit: left });
  return { costs, stops: grid.cells.filter((cell) => costs[cell] !== UNREACHED && !taken[cell]) };
}

/** The square that it would step to next, if nothing were in the way. */
export function nextCell(battle: Exodus, unit: Infected, trail: Field): Cell | undefined {
  const { stride } = siteOf(battle).grid;
  const closer = neighbours(waysOf(battle, unit), unit.at).filter(
    (cell) => distanceAt(trail, cell) < distanceAt(trail, unit.at),
  );
  return leastBy(closer, (cell) => Number(Math.abs(Math.abs(cell - unit.at) - stride) === 1))[0];
}

/** From a transition square, a swimmer moves by the rules of wherever it is heading. */
export function takesToWater(battle: Exodus, unit: Infected, trail: Field): boolean {
  const { water, transitions } = siteOf(battle);
  if (water[unit.at]) return true;
  if (!swims(battle, unit) || !transitions.includes(unit.at)) return false;
  return water[nextCell(battle, unit, trail) ?? unit.at] === 1;
}

export function speedOf(battle: Exodus, unit: Infected, charging: boolean, wet: boolean): number {
  const { walk, charge, swim } = classOf(battle, unit);
  const onLand = charging ? charge : walk;
  return (wet ? (swim ?? charge) : onLand) + (inEffect(battle, 'Surge') ? 1 : 0);
}
