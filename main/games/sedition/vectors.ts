import type { Ray } from '../../../shared/preview.ts';
import { type Cell, rangeBetween } from '../../grid/grid.ts';
import type { Passages } from '../../grid/passages.ts';
import { type Blocker, type Screen, sees, trace } from '../../grid/sight.ts';
import { coverOf } from './cover.ts';
import { isLarge, modelAt } from './models.ts';
import { cellsWithin, pointOf, siteOf } from './site.ts';
import { best, type Fight, has, type Model } from './state.ts';
import { sight } from './ways.ts';

/** A model looking out from where it stands, or from where it might. */
export interface Viewpoint {
  model: Model;
  cells: readonly Cell[];
  passages: Passages;
  /** The squares of the models that are large enough to block it. */
  blockers: Uint8Array;
}

export interface Vector {
  from: Cell;
  to: Cell;
  range: number;
  /** The covering feature that the target is behind. */
  cover?: string;
}

export function viewpoint(battle: Fight, model: Model): Viewpoint {
  const blockers = new Uint8Array(siteOf(battle).grid.size);
  const large = isLarge(battle, model);
  for (const other of battle.state.models) {
    if (other === model || (large && !isLarge(battle, other))) continue;
    for (const cell of other.cells) blockers[cell] = 1;
  }
  return { model, cells: model.cells, passages: sight(battle), blockers };
}

/** The same model's view from other squares, where it may open a door by standing there. */
export function movedTo(battle: Fight, view: Viewpoint, cells: readonly Cell[]): Viewpoint {
  const { opensAt } = siteOf(battle);
  const opens = cells.some((cell) => opensAt.has(cell));
  return { ...view, cells, passages: opens ? sight(battle, cells) : view.passages };
}

/** Models do not block the vector to one that floats in an Inversion zone. */
function screenOf({ blockers }: Viewpoint, target?: Model): Screen | undefined {
  if (target && has(target, 'inversion')) return undefined;
  return (cell) => blockers[cell] === 1 && !target?.cells.includes(cell);
}

/** The best vector within a range. Any base square of a large model will do, at either end. */
export function vectorTo(view: Viewpoint, target: Model, reach = Infinity): Vector | undefined {
  const { passages, cells } = view;
  const screen = screenOf(view, target);
  let covered: Vector | undefined;
  for (const from of cells) {
    for (const to of target.cells) {
      const range = rangeBetween(passages.grid, from, to);
      if (range > reach || !sees(passages, from, to, screen)) continue;
      const cover = coverOf(passages, from, to, cells);
      if (!cover) return { from, to, range };
      covered ??= { from, to, range, cover };
    }
  }
  return covered;
}

export function seesCell(view: Viewpoint, cell: Cell, reach: number): boolean {
  const { passages } = view;
  return view.cells.some(
    (from) =>
      rangeBetween(passages.grid, from, cell) <= reach &&
      sees(passages, from, cell, screenOf(view)),
  );
}

/** The squares that can be aimed at. A chasm cannot. */
export function cellsInVector(battle: Fight, view: Viewpoint, reach: number): Cell[] {
  const { ground } = siteOf(battle).grid;
  return cellsWithin(battle, view.model.cell, reach + 1).filter(
    (cell) => ground[cell] !== 'chasm' && seesCell(view, cell, reach),
  );
}

/** The 3x3 template, less what walls and closed doors hide from its middle. */
export function areaOfEffect(battle: Fight, centre: Cell): Cell[] {
  const passages = sight(battle);
  return cellsWithin(battle, centre, 1).filter((cell) => sees(passages, centre, cell));
}

function blockerName(battle: Fight, blocker: Blocker): string {
  switch (blocker.kind) {
    case 'floor':
      return 'another floor';
    case 'screen':
      return modelAt(battle, blocker.cell)?.name ?? 'a model';
    case 'square':
      return siteOf(battle).grid.props[blocker.cell]?.look ?? 'bulkhead';
    case 'edge':
      if (blocker.edge.kind === 'door') return 'closed door';
      return blocker.corner ? 'corner of a wall' : 'wall';
  }
}

export function rayOf(battle: Fight, { from, to, cover }: Vector): Ray {
  const ends = { from: pointOf(battle, from), to: pointOf(battle, to) };
  return cover
    ? { ...ends, verdict: 'cover', label: `Cover: ${cover}` }
    : { ...ends, verdict: 'clear' };
}

/** The vector to draw, whether or not it gets there. */
export function rayTo(battle: Fight, view: Viewpoint, target: Model): Ray {
  const vector = vectorTo(view, target);
  if (vector) return rayOf(battle, vector);
  const { grid } = view.passages;
  const from = best(view.cells, (cell) => -rangeBetween(grid, cell, target.cell)) ?? 0;
  const to = best(target.cells, (cell) => -rangeBetween(grid, from, cell)) ?? 0;
  const { blocker } = trace(view.passages, from, to, screenOf(view, target));
  return {
    from: pointOf(battle, from),
    to: pointOf(battle, to),
    verdict: 'blocked',
    stop: blocker?.at,
    label: blocker && `Blocked: ${blockerName(battle, blocker)}`,
  };
}
