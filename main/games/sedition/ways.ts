import type { Edge } from '../../../shared/board.ts';
import { distances, type Field } from '../../grid/distance.ts';
import type { Cell, Grid } from '../../grid/grid.ts';
import { memo } from '../../grid/memo.ts';
import {
  type Crossing,
  compilePassages,
  neighbours,
  type Passages,
  widen,
} from '../../grid/passages.ts';
import { doorIdOf, doorKindOf, gap, isStandable, type Site, siteOf } from './site.ts';
import type { Fight } from './state.ts';

/** The ways across the board for feet, Nano and vectors, as the doors stand now. */

const compiled = memo<Site, Passages>(400);
const fields = memo<Passages, Field>(600);

export function isCovering({ kind }: Edge): boolean {
  return kind === 'cover' || kind === 'window' || kind === 'railing';
}

function isClear(grid: Grid, cell: Cell): boolean {
  return grid.ground[cell] !== 'solid' && grid.props[cell]?.blocks !== 'sight';
}

function isShut(edge: Edge, open: readonly string[]): boolean {
  return edge.kind === 'door' && doorKindOf(edge) !== 'standard' && !open.includes(doorIdOf(edge));
}

function onFoot(site: Site, open: readonly string[], windows: Crossing): Passages {
  const { grid } = site;
  return compiled(site, `foot ${windows} ${open.join()}`, () =>
    compilePassages(grid, {
      square: (cell) => isStandable(grid, cell),
      edge: ({ kind }) => (kind === 'wall' ? 'closed' : kind === 'window' ? windows : 'open'),
      brush: (cell) => isClear(grid, cell),
      corners: 'strict',
      // A covering feature costs a square more, and so does opening a door on the way.
      toll: (edge) => (isCovering(edge) || isShut(edge, open) ? 1 : 0),
    }),
  );
}

export function walking(battle: Fight): Passages {
  return onFoot(siteOf(battle), battle.state.openDoors, 'straight');
}

/** A large model cannot press through a window. */
export function pressing(battle: Fight): Passages {
  return onFoot(siteOf(battle), battle.state.openDoors, 'closed');
}

/** Where a large model fits, and steps, with no pressing. */
export function striding(battle: Fight): Passages {
  const key = `wide ${battle.state.openDoors.join()}`;
  return compiled(siteOf(battle), key, () => widen(pressing(battle)));
}

function throughAir(
  battle: Fight,
  key: string,
  shut: (edge: Edge) => boolean,
  openDoors = battle.state.openDoors,
): Passages {
  const site = siteOf(battle);
  const { grid } = site;
  return compiled(site, `${key} ${openDoors.join()}`, () =>
    compilePassages(grid, {
      square: (cell) => isClear(grid, cell),
      edge: (edge) =>
        edge.kind === 'wall' || isShut(edge, openDoors) || shut(edge) ? 'closed' : 'open',
      corners: 'strict',
    }),
  );
}

/** What Nano drifts through and a hand can reach across: standard doors are no obstacle. */
export function air(battle: Fight, openDoors = battle.state.openDoors): Passages {
  return throughAir(battle, 'air', () => false, openDoors);
}

/** The standard doors that a model, or something in the `extra` squares, holds open. */
export function heldOpen(battle: Fight, extra: readonly Cell[] = []): string[] {
  const { opensAt } = siteOf(battle);
  const open = new Set<string>();
  const hold = (cell: Cell): void => {
    for (const id of opensAt.get(cell) ?? []) open.add(id);
  };
  for (const { cells } of battle.state.models) cells.forEach(hold);
  extra.forEach(hold);
  return [...open].sort();
}

export function sight(battle: Fight, extra: readonly Cell[] = []): Passages {
  const open = heldOpen(battle, extra);
  const shut = (edge: Edge): boolean =>
    edge.kind === 'door' && doorKindOf(edge) === 'standard' && !open.includes(doorIdOf(edge));
  return throughAir(battle, `sight ${open.join()}`, shut);
}

/** These squares and those adjacent to them, with no wall between. */
export function around(battle: Fight, cells: readonly Cell[]): Cell[] {
  const passages = air(battle);
  const found = [...cells];
  for (const cell of cells) {
    for (const next of neighbours(passages, cell)) if (!found.includes(next)) found.push(next);
  }
  return found;
}

/** Whether two groups of squares overlap, or touch with no wall between. */
export function touches(battle: Fight, a: readonly Cell[], b: readonly Cell[]): boolean {
  const range = gap(siteOf(battle).grid, a, b);
  return range === 0 || (range === 1 && around(battle, a).some((cell) => b.includes(cell)));
}

export function fieldOver(passages: Passages, cells: readonly Cell[]): Field {
  return fields(passages, cells.join(), () => distances(passages, cells));
}

/** How far every square is from these on foot, with models ignored and all doors shut. */
export function walkField(battle: Fight, cells: readonly Cell[], large = false): Field {
  return fieldOver(onFoot(siteOf(battle), [], large ? 'closed' : 'straight'), cells);
}
