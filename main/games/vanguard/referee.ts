import type { Point } from '../../../shared/geometry.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { entryOf } from '../../content/lookup.ts';
import type { Dial, Referee } from '../../engine/game.ts';
import { dial } from '../../engine/vocabulary.ts';
import { settle } from '../../table/table.ts';
import { fieldOf } from './battlefield.ts';
import { bodyAt, noRoom, place } from './bodies.ts';
import type { Content } from './content.ts';
import { profileOf } from './profile.ts';
import { type Model, modelOf, newModel, type State, type Vanguard } from './state.ts';

const MOST_POWER = 20;
const MOST_ROUNDS = 12;
const FLAGS = {
  activated: 'Activated',
  fatigued: 'Fatigued',
  braced: 'Braced',
  down: 'Knocked-down',
} as const;

function putDown(battle: Vanguard, model: Model, at: Point, facing = model.facing): void {
  const body = bodyAt(battle, model, settle(fieldOf(battle), at), facing);
  const refusal = noRoom(battle, body);
  if (refusal) throw new Refusal(refusal);
  place(body);
  model.where = 'table';
}

function dialsOfModel(battle: Vanguard, model: Model): Dial[] {
  const { wounds } = profileOf(battle, model);
  const health = dial(
    'wounds',
    'Wounds',
    wounds - model.damage,
    [model.inert ? 0 : 1, wounds],
    (left) => {
      model.damage = wounds - left;
    },
  );
  const flags = (['activated', 'fatigued', 'braced', 'down'] as const).map((flag) =>
    dial(flag, FLAGS[flag], Number(model[flag]), [0, 1], (value) => {
      model[flag] = value === 1;
    }),
  );
  return model.inert ? [health] : [health, ...flags];
}

function dialsOfBattle({ state }: Vanguard): Dial[] {
  const sides = state.warbands.flatMap((warband, side) => [
    dial(
      `power-${side}`,
      `Power of ${warband.name}`,
      warband.power,
      [0, Math.max(MOST_POWER, warband.power)],
      (value) => {
        warband.power = value;
      },
    ),
    dial(`broken-${side}`, `Broken: ${warband.name}`, Number(warband.broken), [0, 1], (value) => {
      warband.broken = value === 1;
    }),
  ]);
  const length = dial(
    'last-round',
    'Last round',
    state.lastRound,
    [Math.max(1, state.round), MOST_ROUNDS],
    (value) => {
      state.lastRound = value;
    },
  );
  return [...sides, length];
}

export const referee: Referee<State, Content> = {
  move: (battle, piece, at, facing) => putDown(battle, modelOf(battle, piece), at, facing),
  remove(battle, piece) {
    modelOf(battle, piece).where = 'casualty';
  },
  units: ({ content }) =>
    content.units.filter(({ prop }) => !prop).map(({ id, name }) => ({ id, name })),
  add(battle, unit, side, at) {
    const { models } = battle.state;
    const model = newModel(
      `added-${models.length}`,
      entryOf(battle.content.units, unit).name,
      side,
      { unit, items: [] },
    );
    putDown(battle, model, at, at.y > fieldOf(battle).height / 2 ? 270 : 90);
    models.push(model);
  },
  dials: (battle, piece) =>
    piece === undefined ? dialsOfBattle(battle) : dialsOfModel(battle, modelOf(battle, piece)),
};
