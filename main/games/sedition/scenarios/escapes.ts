import { findEntry } from '../../../content/lookup.ts';
import { isUnique } from '../cards.ts';
import { declare, type Objective, type Task } from '../mission.ts';
import { enter, modelsIn, nearestPlace, newModel, unitOf } from '../models.ts';
import { pointRefusal } from '../points.ts';
import { TRAIN_ARRIVES, TRAIN_LEAVES, trackOf } from '../special-tiles.ts';
import { type Fight, type Model, STRAIN, type Token, VANGUARD } from '../state.ts';
import { padOf, tokensOf } from '../tokens.ts';
import { around } from '../ways.ts';
import { isVanguard, progress, WINNING } from './common.ts';

/** Objectives that turn on the train, the teleporter or the way out. */

function aboard(battle: Fight, side: number): number {
  return battle.state.train
    ? modelsIn(battle, trackOf(battle)).filter((model) => model.side === side).length
    : 0;
}

/** Terminal Station: the Vanguard must outnumber the Strain on the train as it leaves. */
export const catchingARide: Objective = {
  roundEnds(battle) {
    if (battle.state.round < TRAIN_LEAVES) return;
    const [vanguard, strain] = [aboard(battle, VANGUARD), aboard(battle, STRAIN)];
    declare(
      battle,
      vanguard > strain ? VANGUARD : STRAIN,
      `The train leaves with ${vanguard} Vanguard and ${strain} Strain aboard.`,
    );
  },
  waits: (_, side) => side === VANGUARD,
  goals(battle, side) {
    const { train, round } = battle.state;
    const track = trackOf(battle);
    if (train)
      return [
        {
          cells: track,
          name: 'the train',
          worth: round === TRAIN_LEAVES ? 60 : side === VANGUARD ? 25 : 8,
          crew: 99,
        },
      ];
    const platform = around(battle, track).filter((cell) => !track.includes(cell));
    return side === VANGUARD && round >= TRAIN_ARRIVES
      ? [{ cells: platform, name: 'the platform', worth: 9, crew: 99 }]
      : [];
  },
  counters: (battle, side) => progress('Aboard', aboard(battle, side)),
};

/** Tactical Retreat: a Hero or a Commander escapes by reaching an objective. */
export const heroEscapes: Objective = {
  watch(battle) {
    const exits = tokensOf(battle, 'objective').map(({ cell }) => cell);
    const hero = modelsIn(battle, exits).find(
      (model) => isVanguard(model) && isUnique(unitOf(battle, model)),
    );
    if (hero) declare(battle, VANGUARD, `${hero.name} has escaped.`);
  },
  goals(battle, side) {
    const cells = tokensOf(battle, 'objective').map(({ cell }) => cell);
    if (side === STRAIN) return [];
    const suits = (model: Model): boolean => isUnique(unitOf(battle, model));
    return [
      { cells, name: 'the way out', worth: 24, crew: 9, suits },
      {
        cells: around(battle, cells).filter((cell) => !cells.includes(cell)),
        name: 'the way out',
        worth: 12,
        crew: 9,
      },
    ];
  },
};

/** Three Trigger Monte: the Teleportation Control brings in Hurley, once, ready to act. */
export const hurleyTeleports: Objective = {
  tasks(battle) {
    const unit = findEntry(battle.content.units, 'hurley');
    if (!unit || battle.state.serials.hurley) return [];
    return tokensOf(battle, 'teleporter').map((token) => ({
      kind: 'summon',
      label: 'Call Hurley',
      hint: 'Hurley arrives on the pad, and may activate this turn.',
      token,
      reach: 'on',
      cost: { kind: 'use' },
      suits: isVanguard,
      refusal: () => pointRefusal(token),
      worth: () => 25,
      *run() {
        token.used = true;
        const hurley = newModel(battle, unit, VANGUARD);
        const place = nearestPlace(battle, hurley, [token.cell]);
        if (place) enter(battle, hurley, place, 'Hurley teleports into action.');
      },
    }));
  },
};

function evacuation(battle: Fight, token: Token, unit: string, side: number): Task {
  const passenger = (): Model | undefined =>
    modelsIn(battle, padOf(battle, token)).find((model) => model.unit === unit);
  const name = findEntry(battle.content.units, unit)?.name ?? unit;
  return {
    kind: 'evacuate',
    label: 'Teleport out',
    hint: `With ${name} on the pad, this wins the battle.`,
    token,
    reach: 'on',
    cost: { kind: 'use' },
    suits: isVanguard,
    refusal: () => (passenger() ? undefined : `${name} is not on the pad.`),
    worth: (model) => (passenger() ? 3 * WINNING : model.unit === unit ? 45 : 0),
    *run() {
      declare(battle, side, `${name} has teleported out.`);
    },
  };
}

/** Into the Void: Kara leaves by the teleporter, or an overridden trooper sends the Cthonian. */
export const lastTeleporter: Objective = {
  tasks: (battle) =>
    tokensOf(battle, 'teleporter').map((token) => evacuation(battle, token, 'kara', VANGUARD)),
  overrideTasks: (battle) =>
    tokensOf(battle, 'teleporter').map((token) => evacuation(battle, token, 'cthonian', STRAIN)),
  haven: (battle, side) =>
    side === STRAIN ? tokensOf(battle, 'teleporter').flatMap((token) => padOf(battle, token)) : [],
  goals: (battle, side) =>
    tokensOf(battle, 'teleporter').map((token) => ({
      cells: padOf(battle, token),
      name: 'the teleporter',
      worth: side === VANGUARD ? 12 : 20,
      crew: 99,
      suits: (model) => side === VANGUARD || model.unit === 'cthonian',
    })),
};
