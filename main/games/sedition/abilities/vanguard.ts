import { counted, percent } from '../../../../shared/words.ts';
import { findEntry } from '../../../content/lookup.ts';
import type { Action } from '../../../engine/actions.ts';
import { pickOne } from '../../../engine/prompts.ts';
import type { Cell } from '../../../grid/grid.ts';
import { focusRefusal } from '../activation.ts';
import type { Shot } from '../aim.ts';
import { attack } from '../attacks.ts';
import { RANGES } from '../cards.ts';
import { pickSpot } from '../choices.ts';
import {
  enemiesOf,
  enter,
  face,
  flash,
  forceOf,
  freeBeside,
  modelsIn,
  newModel,
  note,
  single,
  traitOf,
} from '../models.ts';
import { doorsBeside } from '../movement.ts';
import { purgeNano } from '../nano.ts';
import { plainShot } from '../reflex.ts';
import { pointOf, rangeOf, shapeOf } from '../site.ts';
import { type Fight, type Flag, give, has, type Model, VANGUARD, type Zone } from '../state.ts';
import { cure, feelGravity, irradiate, MAX_INFECTION } from '../statuses.ts';
import { quickProspect, shotWorth } from '../tactics/worth.ts';
import { doorName, setDoor } from '../travel.ts';
import { areaOfEffect, cellsInVector, vectorTo, viewpoint } from '../vectors.ts';
import { touches } from '../ways.ts';
import { damageOn, heal } from '../wounds.ts';
import { type Abilities, atOnce, onCell, onModel, type Use } from './use.ts';

const MAX_DRONES = 3;
export const FIRE_ORDER_RANGE = 4;

function friendsOf({ battle, model }: Use): Model[] {
  return forceOf(battle, model.side);
}

function farRefusal({ battle, model }: Use, target: Model): string | undefined {
  return touches(battle, model.cells, target.cells) ? undefined : 'It is not adjacent.';
}

function switchOn(use: Use, flag: Flag, already: string, deed: string): Action {
  const { battle, model, view } = use;
  return atOnce(use, has(model, flag) ? already : undefined, function* () {
    give(model, flag);
    flash(battle, model, view.label, `${model.name} ${deed}.`);
  });
}

function grenade(use: Use, burst: (area: Cell[]) => void): Action {
  const { battle, model, view } = use;
  return onCell(use, {
    cells: () => cellsInVector(battle, viewpoint(battle, model), RANGES.medium),
    elsewhere: 'Choose a square in vector, within 8.',
    preview(cell) {
      const area = areaOfEffect(battle, cell);
      return {
        lines: [view.hint],
        areas: [{ id: 'burst', shape: shapeOf(battle, area), tone: 'bad' }],
        marks: modelsIn(battle, area).map(({ id, side }) => ({
          piece: id,
          tone: side === model.side ? 'bad' : 'warn',
        })),
      };
    },
    *run(cell) {
      const at = pointOf(battle, cell);
      face(battle, model, at);
      battle.log({
        kind: 'attack',
        piece: model.id,
        style: 'lob',
        at,
        text: `${model.name} fires: ${view.label}.`,
      });
      battle.log({ kind: 'effect', style: 'blast', at, radius: 1.5, text: '' });
      burst(areaOfEffect(battle, cell));
    },
  });
}

function zoneGrenade(use: Use, effect: Zone['effect']): Action {
  const { battle, model } = use;
  return grenade(use, (cells) => {
    battle.state.zones.push({ effect, side: model.side ?? VANGUARD, cells });
    for (const caught of modelsIn(battle, cells)) feelGravity(battle, caught, model);
  });
}

/** The ranged attacks that a Fire Order could draw from a model. */
export function orderedShots(battle: Fight, gunner: Model): Shot[] {
  return enemiesOf(battle, gunner).flatMap((enemy) => plainShot(battle, gunner, enemy, true) ?? []);
}

function fireOrder(use: Use): Action {
  const { battle, model } = use;
  const seat = model.side ?? VANGUARD;
  return onModel(use, {
    candidates: friendsOf(use).filter((friend) => friend !== model),
    none: 'No friend within 4 squares has a shot.',
    refusal(gunner) {
      if (rangeOf(battle, model.cells, gunner.cells) > FIRE_ORDER_RANGE)
        return 'It is over 4 squares away.';
      return orderedShots(battle, gunner).length === 0 ? 'It has nothing to shoot at.' : undefined;
    },
    *run(gunner) {
      flash(battle, model, 'Fire Order', `${model.name} orders ${gunner.name} to fire.`);
      const shot = yield* pickOne({
        seat,
        topic: 'fire-order',
        piece: gunner.id,
        text: `Choose a target for ${gunner.name}.`,
        options: orderedShots(battle, gunner).map((value) => {
          const { hit, kill } = quickProspect(value);
          const hint = `${percent(hit)} to hit, ${percent(kill)} to kill`;
          return {
            id: value.target.id,
            label: value.target.name,
            hint,
            piece: value.target.id,
            value,
          };
        }),
        score: (each) => shotWorth(battle, each, seat),
      });
      yield* attack(battle, shot, seat);
    },
  });
}

function combatMedic(use: Use): Action {
  const { battle, model } = use;
  const hint = 'Spend both actions to heal 2 Wounds for each Tactic.';
  const toggles = [{ id: 'focus', label: 'Focus', hint, ruledOut: focusRefusal(battle, model) }];
  return onModel(
    { ...use, view: { ...use.view, toggles } },
    {
      candidates: friendsOf(use),
      none: 'Nobody within reach is hurt.',
      refusal: (patient) =>
        farRefusal(use, patient) ?? (damageOn(battle, patient) === 0 ? 'It is unhurt.' : undefined),
      *run(patient, focused) {
        const each = focused ? 2 : 1;
        // The first Tactic was paid with the action.
        const most = Math.min(model.tactics + 1, Math.ceil(damageOn(battle, patient) / each));
        const spent = yield* pickOne({
          seat: model.side ?? VANGUARD,
          topic: 'combat-medic',
          piece: patient.id,
          text: `How many Tactics does ${model.name} spend?`,
          options: Array.from({ length: most }, (_, index) => {
            const value = index + 1;
            return {
              id: String(value),
              label: `${counted(value, 'Tactic')}: heal ${value * each}`,
              value,
            };
          }),
          score: (value) => value,
        });
        model.tactics -= spent - 1;
        heal(battle, patient, spent * each);
      },
    },
  );
}

export function dronesOf(battle: Fight, { side }: Model): Model[] {
  return forceOf(battle, side).filter((each) => traitOf(battle, each, 'Drone') > 0);
}

function deployDrone(use: Use, id: string): Action {
  const { battle, model } = use;
  const unit = findEntry(battle.content.units, id);
  const cells = freeBeside(battle, model.cells);
  const full =
    dronesOf(battle, model).length >= MAX_DRONES ? 'Three drones are out already.' : undefined;
  return atOnce(use, full ?? (cells.length === 0 ? 'There is no room.' : undefined), function* () {
    const cell = yield* pickSpot(battle, model.side ?? VANGUARD, 'the drone', cells);
    if (!unit || cell === undefined) return;
    const drone = newModel(battle, unit, model.side);
    if (has(model, 'commanded')) give(drone, 'commanded');
    enter(battle, drone, single(cell), `${model.name} launches ${drone.name}.`);
    feelGravity(battle, drone);
  });
}

export const VANGUARD_ABILITIES: Abilities = {
  'Bio-Protocols'(use) {
    const { model, view } = use;
    const idle = model.infection === 0 || model.infection === MAX_INFECTION;
    const ruledOut = view.ruledOut ?? (idle ? 'It has no Infection roll to make.' : undefined);
    return switchOn(
      { ...use, view: { ...view, ruledOut } },
      'sealed',
      'They are already running.',
      'runs Bio-Protocols',
    );
  },
  'Recharge Field': (use) =>
    switchOn(use, 'field', 'Its field is already up.', 'raises a Displacement Field'),
  Wired: (use) =>
    switchOn(use, 'wired', 'It is already Wired.', 'is Wired, and waits for a target'),
  'Singularity Grenade': (use) => zoneGrenade(use, 'crush'),
  'Inversion Grenade': (use) => zoneGrenade(use, 'inversion'),
  'Rad Grenade': (use) =>
    grenade(use, (area) => {
      const purged = purgeNano(use.battle, area);
      if (purged > 0) note(use.battle, `The radiation destroys ${purged} Nano.`);
      for (const caught of modelsIn(use.battle, area)) irradiate(use.battle, caught);
    }),
  'Fire Order': fireOrder,
  'Combat Medic': combatMedic,
  Immunotherapy: (use) =>
    onModel(use, {
      candidates: friendsOf(use),
      none: 'Nobody within reach is infected.',
      refusal: (patient) =>
        farRefusal(use, patient) ?? (patient.infection === 0 ? 'It is not infected.' : undefined),
      *run(patient) {
        cure(use.battle, patient, 1);
      },
    }),
  'Hull Cutter'(use) {
    const { battle, model } = use;
    const [door] = doorsBeside(battle, model);
    return atOnce(
      use,
      door ? undefined : 'It is not at an airlock or a section door.',
      function* () {
        if (!door) return;
        setDoor(battle, door, true);
        battle.state.cutDoors.push(door.id);
        flash(battle, model, 'Hull Cutter', `${model.name} cuts away the ${doorName(door)}.`);
      },
    );
  },
  'Deploy Gun Drone': (use) => deployDrone(use, 'gun-drone'),
  'Deploy Defense Drone': (use) => deployDrone(use, 'defense-drone'),
  'Command Drones'(use) {
    const { battle, model } = use;
    const drones = dronesOf(battle, model);
    return atOnce(use, drones.length === 0 ? 'No drone is out.' : undefined, function* () {
      for (const each of [model, ...drones]) give(each, 'commanded');
      flash(battle, model, 'Command Drones', `${model.name} sends the drones their orders.`);
    });
  },
  Spotter(use) {
    const { battle, model } = use;
    const view = viewpoint(battle, model);
    return onModel(use, {
      candidates: enemiesOf(battle, model),
      none: 'No unmarked enemy is in vector.',
      refusal(enemy) {
        if (has(enemy, 'marked')) return 'It is already marked.';
        return vectorTo(view, enemy) ? undefined : 'There is no vector to it.';
      },
      *run(enemy) {
        give(enemy, 'marked');
        flash(battle, enemy, 'Marked', `${model.name} marks ${enemy.name}.`);
      },
    });
  },
  'Field Relay': (use) =>
    onModel(use, {
      candidates: friendsOf(use).filter((friend) => friend !== use.model),
      none: 'No adjacent friend lacks a field.',
      refusal: (friend) =>
        farRefusal(use, friend) ?? (has(friend, 'field') ? 'It has a field.' : undefined),
      *run(friend) {
        give(friend, 'field');
        flash(use.battle, friend, 'Field', `${friend.name} gains a Displacement Field.`);
      },
    }),
};
