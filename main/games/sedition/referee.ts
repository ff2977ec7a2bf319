import { type Point, squareAt } from '../../../shared/geometry.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { entryOf } from '../../content/lookup.ts';
import type { Dial, Referee } from '../../engine/game.ts';
import { dial } from '../../engine/vocabulary.ts';
import { BADGES } from './badges.ts';
import type { Content } from './cards.ts';
import {
  anchorsOver,
  enter,
  isLarge,
  modelOf,
  newModel,
  placeAt,
  setPlace,
  tacticsLimit,
  unitOf,
} from './models.ts';
import { addNano, holdsNano, takeNano } from './nano.ts';
import { cellAt } from './site.ts';
import {
  clear,
  type Fight,
  type Flag,
  give,
  has,
  type Model,
  type Place,
  type State,
} from './state.ts';
import { feelGravity, MAX_INFECTION } from './statuses.ts';
import { addToken } from './tokens.ts';
import { remove } from './wounds.ts';

const SWITCHES: Flag[] = [
  'bleeding',
  'burning',
  'corrosion',
  'prone',
  'marked',
  'field',
  'override',
  'reflexed',
  'newborn',
  'activated',
];
const COUNTERS = [
  { id: 'counter:nano', name: 'Nano counter' },
  { id: 'counter:corpse', name: 'Corpse counter' },
];
const MOST = 99;

function found(battle: Fight, id: string): Model {
  const model = modelOf(battle, id);
  if (!model) throw new Refusal('That model is not on the board.');
  return model;
}

function placeFor(battle: Fight, model: Model, at: Point): Place {
  const cell = cellAt(battle, squareAt(at));
  const anchors =
    cell === undefined
      ? []
      : isLarge(battle, model)
        ? anchorsOver(battle, cell).toReversed()
        : [cell];
  const [place] = anchors.flatMap((anchor) => placeAt(battle, model, anchor) ?? []);
  if (!place) throw new Refusal(`${model.name} does not fit there.`);
  return place;
}

function modelDials(battle: Fight, model: Model): Dial[] {
  const count = (
    id: 'wounds' | 'tactics' | 'infection' | 'rads',
    label: string,
    range: [number, number],
  ): Dial =>
    dial(id, label, model[id], range, (value) => {
      model[id] = value;
    });
  const limit = tacticsLimit(battle, model);
  return [
    count('wounds', 'Wounds', [1, unitOf(battle, model).wounds]),
    ...(limit > 0 ? [count('tactics', 'Tactics', [0, limit])] : []),
    count('infection', 'Infection', [0, MAX_INFECTION]),
    count('rads', 'Rad counters', [0, MOST]),
    ...SWITCHES.map((flag) =>
      dial(flag, BADGES[flag]?.name ?? 'Activated', Number(has(model, flag)), [0, 1], (value) => {
        if (value === 1) give(model, flag);
        else clear(model, flag);
      }),
    ),
  ];
}

function battleDials(battle: Fight): Dial[] {
  const { state } = battle;
  const pool = dial(
    'tac-net',
    'Tac-Net',
    state.tacNet,
    [0, Math.max(MOST, state.tacNet)],
    (value) => {
      state.tacNet = value;
    },
  );
  const stacks = state.nano.map((stack, index) =>
    dial(
      `nano-${stack.cell}`,
      `Nano stack ${index + 1}`,
      stack.count,
      [0, Math.max(MOST, stack.count)],
      (value) => takeNano(battle, stack, stack.count - value),
    ),
  );
  return [pool, ...stacks];
}

export const referee: Referee<State, Content> = {
  move(battle, piece, at, facing) {
    const model = found(battle, piece);
    setPlace(model, placeFor(battle, model, at));
    model.facing = facing ?? model.facing;
    feelGravity(battle, model);
  },
  remove(battle, piece) {
    remove(battle, found(battle, piece), 'removed', '');
  },
  units: ({ content }) => [...content.units.map(({ id, name }) => ({ id, name })), ...COUNTERS],
  add(battle, id, side, at) {
    if (battle.state.map === null && battle.state.reserves.length + battle.state.round === 0) {
      throw new Refusal('Lay the tiles first.');
    }
    if (COUNTERS.some((counter) => counter.id === id)) {
      const cell = cellAt(battle, squareAt(at));
      if (cell === undefined || !holdsNano(battle, cell))
        throw new Refusal('A counter cannot go there.');
      if (id === 'counter:nano') addNano(battle, cell, 1);
      else addToken(battle, 'corpse', cell, null);
      return;
    }
    const unit = entryOf(battle.content.units, id);
    const model = newModel(battle, unit, unit.faction === 'civilian' ? null : side);
    enter(battle, model, placeFor(battle, model, at), '');
  },
  dials: (battle, piece) =>
    piece === undefined ? battleDials(battle) : modelDials(battle, found(battle, piece)),
};
