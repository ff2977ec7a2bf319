import { findEntry } from '../../content/lookup.ts';
import { pickOne } from '../../engine/prompts.ts';
import type { Rule } from '../../engine/rule.ts';
import type { Cell } from '../../grid/grid.ts';
import { isUnique, type Unit } from './cards.ts';
import { pickCell, pickSpot, rollD6, towardsEnemy } from './choices.ts';
import {
  anchorsOver,
  christen,
  enter,
  flash,
  forceOf,
  freeBeside,
  isFree,
  isLarge,
  middleOf,
  modelsIn,
  nearestPlace,
  newModel,
  setPlace,
  single,
  unitOf,
} from './models.ts';
import { addNano, holdsNano, nanoBeside, reactorRange, spendNano } from './nano.ts';
import { largePlace } from './pressing.ts';
import { cellsWithin, pointOf, shapeOf } from './site.ts';
import {
  best,
  type Fight,
  give,
  has,
  type Model,
  ORDERS,
  type Place,
  STRAIN,
  type Token,
} from './state.ts';
import { canBeInfected, feelGravity, knockDown, MAX_INFECTION } from './statuses.ts';
import { removeToken } from './tokens.ts';
import { around, walkField } from './ways.ts';
import { recordLoss, remove } from './wounds.ts';

/** How the Strain makes its models: by spawning, mutation and evolution. */

export const NECRO_FORM = 1;
const EXO_FORM = 2;
const MUTATION_LEVEL = 3;
const NANO_FROM_LEVEL_THREE = 2;
const NANO_FROM_METABOLIZING = 4;
const EXPEL_RANGE = 2;
const REACTOR_FIELD = 3;

export function formsOf(battle: Fight, phase: number): Unit[] {
  return battle.content.units.filter(
    (unit) => unit.faction === 'strain' && unit.phase === phase && unit.size === 'normal',
  );
}

export function spawnCost(unit: Pick<Unit, 'phase'>): number {
  return unit.phase === NECRO_FORM ? 1 : 3;
}

/** The phases of Strain that a token can spawn. */
export function spawnPhases({ kind }: Token): number[] {
  if (kind === 'quarantine') return [NECRO_FORM, EXO_FORM];
  if (kind === 'exocyst') return [EXO_FORM];
  return kind === 'necrocyst' || kind === 'corpse' ? [NECRO_FORM] : [];
}

function spawnCells(battle: Fight, token: Token): Cell[] {
  const inPlace = token.kind === 'corpse' && isFree(battle, token.cell);
  return inPlace ? [token.cell] : freeBeside(battle, [token.cell]);
}

/** Why a spawn point cannot be used, however much Nano it has. */
export function spawnPointRefusal(battle: Fight, token: Token): string | undefined {
  if (!token.secured) return 'The Vanguard has shut it down.';
  if (token.used) return 'It has already spawned this turn.';
  return spawnCells(battle, token).length === 0 ? 'There is no room beside it.' : undefined;
}

export function spawnRefusal(battle: Fight, token: Token, unit: Unit): string | undefined {
  const [cost, nano] = [spawnCost(unit), nanoBeside(battle, [token.cell])];
  const short = nano < cost ? `Needs ${cost} Nano on or next to it, and has ${nano}.` : undefined;
  return spawnPointRefusal(battle, token) ?? short;
}

/** A new form has only one action in its first turn. */
export function bear(battle: Fight, unit: Unit, place: Place, origin: string): Model {
  const model = newModel(battle, unit, STRAIN);
  give(model, 'newborn');
  enter(battle, model, place, `${model.name} ${origin}.`);
  return model;
}

export function* spawn(battle: Fight, token: Token, unit: Unit): Rule {
  const cell = yield* pickSpot(battle, STRAIN, `the ${unit.name}`, spawnCells(battle, token));
  if (cell === undefined) return;
  spendNano(battle, [token.cell], spawnCost(unit));
  token.used = true;
  if (token.kind === 'corpse') removeToken(battle, token);
  const origin = token.kind === 'corpse' ? 'rises from a corpse' : `crawls from the ${token.name}`;
  const model = bear(battle, unit, single(cell), origin);
  battle.state.news.push({ kind: 'spawned', model: model.id, from: token.kind });
  feelGravity(battle, model);
}

/** New Nano goes in one of these squares or, if the player would rather, a counter at a time. */
export function* releaseNano(battle: Fight, cells: readonly Cell[], count: number): Rule {
  const open = cells.filter((cell) => holdsNano(battle, cell));
  const spread = count > 1 && open.length > 1 ? 'Place them one by one' : undefined;
  const cell = yield* pickSpot(battle, STRAIN, `${count} Nano`, open, spread);
  if (cell !== undefined) return addNano(battle, cell, count);
  if (!spread) return;
  for (let placed = 0; placed < count; placed++) yield* releaseNano(battle, open, 1);
}

export function canMutate(battle: Fight, model: Model): boolean {
  const spared =
    has(model, 'vip') || (model.side === null && battle.state.rules.civiliansNeverMutate);
  return model.side !== STRAIN && model.infection >= MUTATION_LEVEL && !spared;
}

export function mutationPhase(model: Model): number {
  return model.infection === MAX_INFECTION ? EXO_FORM : NECRO_FORM;
}

const LASTING = ['bleeding', 'burning', 'corrosion', 'prone', 'crush', 'inversion'] as const;

export function mutate(battle: Fight, victim: Model, unit: Unit): void {
  remove(battle, victim, 'mutated', `${victim.name} mutates.`, { into: unit.id });
  const origin = `stands where ${victim.name} stood`;
  const model = bear(battle, unit, single(victim.cells[0] ?? victim.cell), origin);
  for (const flag of LASTING) if (has(victim, flag)) give(model, flag);
  model.rads = victim.rads;
  model.crushedBy = victim.crushedBy;
}

export function* dissolve(battle: Fight, victim: Model): Rule {
  const ripe = victim.infection === MAX_INFECTION;
  const count = ripe ? yield* rollD6(battle, 'Nano released') : NANO_FROM_LEVEL_THREE;
  remove(battle, victim, 'mutated', `${victim.name} dissolves into ${count} Nano.`);
  yield* releaseNano(battle, around(battle, victim.cells), count);
}

interface Evolution {
  unit: Unit;
  cost: number;
}

/** Near the reactor the cost is doubled. Nothing evolves into a unique model that is in play. */
export function evolutionOf(battle: Fight, model: Model, price?: number): Evolution | undefined {
  const { evolution } = unitOf(battle, model);
  const unit = evolution && findEntry(battle.content.units, evolution.into);
  if (!unit || model.side !== STRAIN || unit.phase > (battle.state.rules.maxPhase ?? Infinity)) {
    return undefined;
  }
  if (isUnique(unit) && forceOf(battle, STRAIN).some((each) => each.unit === unit.id))
    return undefined;
  const factor = reactorRange(battle, model.cells) <= REACTOR_FIELD ? 2 : 1;
  return { unit, cost: (price ?? evolution.cost) * factor };
}

/** The new base covers the old. The player chooses among the roomiest, and of those the emptiest. */
function* growInto(battle: Fight, model: Model): Rule<Place> {
  const anchors = anchorsOver(battle, model.cell);
  const places = anchors.map((anchor) => largePlace(battle, anchor, model.cell));
  const merit = (place: Place): number => {
    const others = modelsIn(battle, place.cells).filter((other) => other !== model);
    if (others.some((other) => isLarge(battle, other))) return -Infinity;
    return (place.stuck ? 0 : 100) + 10 * place.cells.length - others.length;
  };
  const most = Math.max(...places.map(merit));
  if (most === -Infinity) return { ...single(model.cell), stuck: true };
  const origin = pointOf(battle, model.cell);
  const offset = (cell: Cell): number => {
    const { x, y } = pointOf(battle, cell);
    return Math.hypot(x - origin.x, y - origin.y);
  };
  // Each base is picked by its square furthest from the old one.
  const choices = new Map(
    places
      .filter((place) => merit(place) === most)
      .map((place) => [best(place.cells, offset) ?? place.cell, place]),
  );
  const cell = yield* pickCell(battle, {
    seat: STRAIN,
    topic: 'spot',
    order: ORDERS.details,
    piece: model.id,
    text: `Choose which way ${model.name} grows.`,
    label: 'Grow this way',
    cells: [...choices.keys()],
    score: towardsEnemy(battle, STRAIN),
    preview: (each) => ({
      areas: [{ id: 'base', shape: shapeOf(battle, choices.get(each)?.cells ?? []), tone: 'warn' }],
    }),
  });
  return choices.get(cell ?? model.cell) ?? { ...single(model.cell), stuck: true };
}

function shoveAside(battle: Fight, grown: Model): void {
  for (const other of modelsIn(battle, grown.cells).filter((each) => each !== grown)) {
    const place = nearestPlace(battle, other, other.cells, grown.cells);
    if (!place) {
      remove(battle, other, 'killed', `${other.name} is crushed under ${grown.name}.`);
      continue;
    }
    const path = [middleOf(battle, other), middleOf(battle, place)];
    setPlace(other, place);
    const text = `${other.name} is shoved aside.`;
    battle.log({ kind: 'move', text, piece: other.id, path, facing: other.facing });
    if (other.side !== null && other.side !== grown.side) knockDown(battle, other);
    feelGravity(battle, other);
  }
}

/** It keeps its counters and statuses, and comes into play unhurt. */
export function* evolve(battle: Fight, model: Model, { unit, cost }: Evolution): Rule {
  const [before, grows] = [model.name, unit.size === 'large' && !isLarge(battle, model)];
  const grown = grows ? yield* growInto(battle, model) : undefined;
  spendNano(battle, model.cells, cost);
  model.unit = unit.id;
  model.name = christen(battle, unit).name;
  model.wounds = unit.wounds;
  give(model, 'newborn');
  if (unit.size === 'normal') setPlace(model, single(model.cells[0] ?? model.cell));
  if (grown) setPlace(model, grown);
  flash(battle, model, 'Evolves', `${before} evolves into ${model.name}, for ${cost} Nano.`);
  battle.log({ kind: 'appear', piece: model.id, text: '' });
  shoveAside(battle, model);
  feelGravity(battle, model);
}

/** What becomes of a swallowed model is decided before any Nano moves. */
export function* exogenesis(battle: Fight, eater: Model): Rule {
  const victim = eater.engulfed?.model;
  if (!victim) return;
  const field = walkField(battle, eater.cells);
  const outside = cellsWithin(battle, eater.cell, EXPEL_RANGE + 1).filter(
    (cell) => (field[cell] ?? Infinity) <= EXPEL_RANGE && isFree(battle, cell),
  );
  const ripe = victim.infection === MAX_INFECTION;
  const safe =
    eater.wounds > unitOf(battle, eater).wounds * 0.9 && unitOf(battle, victim).cost < 10;
  const fate = yield* pickOne({
    seat: STRAIN,
    topic: 'exogenesis',
    piece: eater.id,
    text: `${eater.name} has ${victim.name} inside it. Choose its fate.`,
    options: [
      {
        id: 'gestate',
        label: 'Gestate',
        hint: 'It stays inside, at Infection 4.',
        ruledOut: canBeInfected(battle, victim) ? undefined : 'A machine cannot be infected.',
        value: 'Gestate',
      },
      {
        id: 'expel',
        label: 'Expel',
        hint: 'Put it back on the board within 2 squares.',
        ruledOut: outside.length === 0 ? 'There is no room.' : undefined,
        value: 'Expel',
      },
      {
        id: 'metabolize',
        label: 'Metabolize',
        hint: 'It is gone, and leaves 4 Nano.',
        value: 'Metabolize',
      },
    ],
    score(value) {
      if (value === 'Expel') return ripe && !has(victim, 'vip') ? 3 : 0;
      // In Tactical Retreat every model absorbed is a third of a victory.
      const patient = safe && !ripe && battle.state.tally.absorbed === undefined;
      return value === 'Gestate' && patient ? 2 : Number(value === 'Metabolize');
    },
  });
  battle.used(fate);
  if (fate === 'Gestate') {
    victim.infection = MAX_INFECTION;
    flash(battle, eater, 'Gestate', `${victim.name} reaches Infection 4 inside ${eater.name}.`);
  } else if (fate === 'Expel') {
    const cell = (yield* pickSpot(battle, STRAIN, victim.name, outside)) ?? victim.cell;
    delete eater.engulfed;
    enter(battle, victim, single(cell), `${eater.name} spits out ${victim.name}.`);
    feelGravity(battle, victim);
  } else {
    delete eater.engulfed;
    battle.log({
      kind: 'fall',
      piece: victim.id,
      by: eater.id,
      text: `${eater.name} digests ${victim.name}.`,
    });
    recordLoss(battle, victim, 'absorbed', { by: eater });
    const beside = around(battle, eater.cells).filter((cell) => !eater.cells.includes(cell));
    yield* releaseNano(battle, beside, NANO_FROM_METABOLIZING);
  }
}
