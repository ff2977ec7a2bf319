import { bearing, type Point } from '../../../shared/geometry.ts';
import type { Tone } from '../../../shared/scene.ts';
import { entryOf } from '../../content/lookup.ts';
import { distanceAt, UNREACHED } from '../../grid/distance.ts';
import { type Cell, footprint } from '../../grid/grid.ts';
import { isUnique, TACTICS_LIMITS, type Unit } from './cards.ts';
import { type AbilityName, ratingOf, type TraitName } from './keywords.ts';
import { isStandable, pointOf, siteOf } from './site.ts';
import { best, type Fight, give, type Model, nextSerial, type Place, VANGUARD } from './state.ts';
import { around, striding, touches, walkField } from './ways.ts';

export function unitOf(battle: Fight, model: Pick<Model, 'unit'>): Unit {
  return entryOf(battle.content.units, model.unit);
}

export function isLarge(battle: Fight, model: Pick<Model, 'unit'>): boolean {
  return unitOf(battle, model).size === 'large';
}

export function traitOf(battle: Fight, model: Model, name: TraitName): number {
  return ratingOf(unitOf(battle, model).traits, name);
}

export function knows(battle: Fight, model: Model, name: AbilityName): boolean {
  return ratingOf(unitOf(battle, model).abilities, name) > 0;
}

export function tacticsLimit(battle: Fight, model: Model): number {
  return model.side === VANGUARD ? TACTICS_LIMITS[unitOf(battle, model).rank] : 0;
}

export function modelOf(battle: Fight, id: string | undefined): Model | undefined {
  return battle.state.models.find((model) => model.id === id);
}

export function inPlay(battle: Fight, model: Model): boolean {
  return battle.state.models.includes(model);
}

export function forceOf(battle: Fight, side: number | null): Model[] {
  return battle.state.models.filter((model) => model.side === side);
}

/** A side's models, counting those that have been swallowed. */
export function livingOf(battle: Fight, side: number): Model[] {
  const swallowed = battle.state.models.flatMap(({ engulfed }) => engulfed?.model ?? []);
  return [...battle.state.models, ...swallowed].filter((model) => model.side === side);
}

export function enemiesOf(battle: Fight, { side }: Pick<Model, 'side'>): Model[] {
  return battle.state.models.filter((model) => model.side !== null && model.side !== side);
}

export function modelAt(battle: Fight, cell: Cell): Model | undefined {
  return battle.state.models.find(({ cells }) => cells.includes(cell));
}

export function modelsIn(battle: Fight, area: readonly Cell[]): Model[] {
  return battle.state.models.filter(({ cells }) => cells.some((cell) => area.includes(cell)));
}

export function adjacentTo(battle: Fight, cells: readonly Cell[], models: Model[]): Model[] {
  return models.filter((model) => touches(battle, cells, model.cells));
}

export function isFree(battle: Fight, cell: Cell, except?: Model): boolean {
  const occupant = modelAt(battle, cell);
  return isStandable(siteOf(battle).grid, cell) && (!occupant || occupant === except);
}

export function single(cell: Cell): Place {
  return { cell, cells: [cell], stuck: false };
}

/** The place of a model whose north-west square is `cell`, if it is clear and the model fits. */
export function placeAt(battle: Fight, model: Model, cell: Cell): Place | undefined {
  if (!isLarge(battle, model)) return isFree(battle, cell, model) ? single(cell) : undefined;
  const cells = footprint(siteOf(battle).grid, cell, 2);
  const fits = striding(battle).open[cell] && cells.every((each) => isFree(battle, each, model));
  return fits ? { cell, cells, stuck: false } : undefined;
}

/** The four north-west squares from which a large base would cover a cell. */
export function anchorsOver(battle: Fight, cell: Cell): Cell[] {
  const { grid } = siteOf(battle);
  return footprint(grid, cell - grid.stride - 1, 2).toReversed();
}

export function freeBeside(battle: Fight, cells: readonly Cell[]): Cell[] {
  return around(battle, cells).filter((cell) => !cells.includes(cell) && isFree(battle, cell));
}

/** The clear place nearest to these squares on foot. */
export function nearestPlace(
  battle: Fight,
  model: Model,
  cells: readonly Cell[],
  avoid: readonly Cell[] = [],
): Place | undefined {
  const field = walkField(battle, cells);
  const open = siteOf(battle).floor.filter(
    (cell) => distanceAt(field, cell) < UNREACHED && !avoid.includes(cell),
  );
  for (const cell of open.toSorted((a, b) => distanceAt(field, a) - distanceAt(field, b))) {
    const place = placeAt(battle, model, cell);
    if (place) return place;
  }
  return undefined;
}

/** The middle of a base. */
export function middleOf(battle: Fight, { cells }: Pick<Place, 'cells'>): Point {
  const points = cells.map((cell) => pointOf(battle, cell));
  const mean = (axis: keyof Point): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / Math.max(1, points.length);
  return { x: mean('x'), y: mean('y'), z: mean('z') };
}

export function setPlace(model: Model, { cell, cells, stuck }: Place): void {
  model.cell = cell;
  model.cells = [...cells];
  model.stuck = stuck;
}

export function face(battle: Fight, model: Model, toward: Point): void {
  const at = middleOf(battle, model);
  if (at.x !== toward.x || at.y !== toward.y) model.facing = Math.round(bearing(at, toward));
}

export function faceNearestEnemy(battle: Fight, model: Model): void {
  const field = walkField(battle, model.cells);
  const enemy = best(enemiesOf(battle, model), ({ cell }) => -distanceAt(field, cell));
  if (enemy) face(battle, model, middleOf(battle, enemy));
}

/** A fresh name and id: `Revenant 7`. */
export function christen(battle: Pick<Fight, 'state'>, unit: Unit): Pick<Model, 'id' | 'name'> {
  const serial = nextSerial(battle.state, unit.id);
  const name = isUnique(unit) && serial === 1 ? unit.name : `${unit.name} ${serial}`;
  return { id: `${unit.id}-${serial}`, name };
}

/** A model that is not on the board yet. */
export function newModel(battle: Pick<Fight, 'state'>, unit: Unit, side: number | null): Model {
  const model: Model = {
    ...christen(battle, unit),
    unit: unit.id,
    side,
    cell: 0,
    cells: [],
    stuck: false,
    facing: 90,
    wounds: unit.wounds,
    tactics: 0,
    infection: 0,
    rads: 0,
    flags: [],
    kills: 0,
    nemesis: 0,
  };
  if (ratingOf(unit.traits, 'Displacement Field')) give(model, 'field');
  return model;
}

export function enter(battle: Fight, model: Model, place: Place, text: string): void {
  setPlace(model, place);
  battle.state.reserves = battle.state.reserves.filter((each) => each !== model);
  battle.state.models.push(model);
  faceNearestEnemy(battle, model);
  battle.log({ kind: 'appear', piece: model.id, text, at: middleOf(battle, model) });
}

export function note(battle: Fight, text: string, model?: Model, tone?: Tone): void {
  battle.log({ kind: 'note', text, piece: model?.id, tone });
}

/** A word that floats over a model, with a sentence for the log. */
export function flash(battle: Fight, model: Model, label: string, text: string): void {
  const at = middleOf(battle, model);
  battle.log({ kind: 'effect', style: 'status', at, label, text, piece: model.id });
}
