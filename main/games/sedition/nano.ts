import { distanceAt } from '../../grid/distance.ts';
import type { Cell } from '../../grid/grid.ts';
import { modelAt } from './models.ts';
import { featuresOf, rangeOf, siteOf, specialTiles } from './site.ts';
import { best, type Fight, type NanoStack, STRAIN } from './state.ts';
import { air, around, fieldOver } from './ways.ts';

export const NANO_MOVE = 6;

export function stackId({ cell }: Pick<NanoStack, 'cell'>): string {
  return `nano-${cell}`;
}

export function totalNano(stacks: readonly NanoStack[]): number {
  return stacks.reduce((total, { count }) => total + count, 0);
}

export function reactorRange(battle: Fight, cells: readonly Cell[]): number {
  const core = specialTiles(battle) ? featuresOf(battle, 'reactor') : [];
  return rangeOf(battle, cells, core.flat());
}

/** The reactor kills any Nano next to it. */
export function holdsNano(battle: Fight, cell: Cell): boolean {
  return air(battle).open[cell] === 1 && reactorRange(battle, [cell]) > 1;
}

export function addNano(battle: Fight, cell: Cell, count: number, moved = 0): void {
  if (count <= 0 || !holdsNano(battle, cell)) return;
  const stack = battle.state.nano.find((each) => each.cell === cell);
  if (!stack) {
    battle.state.nano.push({ cell, count, moved });
    return;
  }
  stack.count += count;
  stack.moved += moved;
}

export function takeNano(battle: Fight, stack: NanoStack, count: number): void {
  stack.count -= count;
  stack.moved = Math.min(stack.moved, stack.count);
  battle.state.nano = battle.state.nano.filter((each) => each.count > 0);
}

export function stacksIn(battle: Fight, cells: readonly Cell[]): NanoStack[] {
  return battle.state.nano.filter(({ cell }) => cells.includes(cell));
}

/** How much Nano lies on or next to these squares. */
export function nanoBeside(battle: Fight, cells: readonly Cell[]): number {
  return battle.state.nano.length === 0 ? 0 : totalNano(stacksIn(battle, around(battle, cells)));
}

/** Spends Nano from on or next to these squares, and last of all any that would infect a model. */
export function spendNano(battle: Fight, cells: readonly Cell[], count: number): void {
  const spareness = ({ cell, count: size }: NanoStack): number => {
    const infects = (modelAt(battle, cell)?.side ?? STRAIN) !== STRAIN && size === 1;
    return (infects ? -2 : 0) + (cells.includes(cell) ? 1 : 0);
  };
  for (let spent = 0; spent < count; spent++) {
    const stack = best(stacksIn(battle, around(battle, cells)), spareness);
    if (stack) takeNano(battle, stack, 1);
  }
}

/** Removes all the Nano in these squares, and says how much there was. */
export function purgeNano(battle: Fight, cells: readonly Cell[]): number {
  const purged = totalNano(stacksIn(battle, cells));
  battle.state.nano = battle.state.nano.filter(({ cell }) => !cells.includes(cell));
  return purged;
}

/** How many squares of drift part a cell from any other. From beside a vent, any vent is one. */
export function driftFrom(battle: Fight, cell: Cell): (to: Cell) => number {
  const passages = air(battle);
  const direct = fieldOver(passages, [cell]);
  const vents = specialTiles(battle) ? featuresOf(battle, 'vent').flat() : [];
  if (vents.length < 2) return (to) => distanceAt(direct, to);
  const fromVents = fieldOver(passages, vents);
  const toVent = Math.max(1, distanceAt(fromVents, cell));
  return (to) => Math.min(distanceAt(direct, to), toVent + distanceAt(fromVents, to));
}

export function driftCells(battle: Fight, from: Cell): Cell[] {
  const drift = driftFrom(battle, from);
  return siteOf(battle).grid.cells.filter(
    (cell) => cell !== from && drift(cell) <= NANO_MOVE && holdsNano(battle, cell),
  );
}
