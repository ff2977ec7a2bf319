import type { Answer } from '../../../../shared/prompt.ts';
import type { Cell } from '../../../grid/grid.ts';
import { appetiteOf, linkRefusal } from '../abilities/strain.ts';
import { abilityCost, abilityId } from '../abilities/use.ts';
import { dronesOf, FIRE_ORDER_RANGE, orderedShots } from '../abilities/vanguard.ts';
import { costRefusal } from '../activation.ts';
import { RANGES } from '../cards.ts';
import type { AbilityName } from '../keywords.ts';
import { abilitiesOf } from '../model-actions.ts';
import { adjacentTo, enemiesOf, forceOf, modelsIn, unitOf } from '../models.ts';
import { doorsBeside } from '../movement.ts';
import { holdsNano, nanoBeside, stacksIn, totalNano } from '../nano.ts';
import { rangeOf, squareFor } from '../site.ts';
import { type Fight, has, type Model, VANGUARD } from '../state.ts';
import { isPinned } from '../statuses.ts';
import { areaOfEffect, seesCell, vectorTo, viewpoint } from '../vectors.ts';
import { around } from '../ways.ts';
import { damageOn } from '../wounds.ts';
import { COUNTER_WORTH, type Idea } from './ideas.ts';
import { infectionWorth, patience, purgeWorth, shotWorth, worthOf, woundWorth } from './worth.ts';

/** One way to aim an ability, and what it would gain. */
interface Notion {
  aim?: Answer;
  worth: number;
  on?: string;
}

type Notions = (battle: Fight, model: Model) => Notion[];

function enemyRange(battle: Fight, model: Model): number {
  return rangeOf(
    battle,
    model.cells,
    enemiesOf(battle, model).flatMap(({ cells }) => cells),
  );
}

function each(models: Model[], worth: (target: Model) => number): Notion[] {
  return models.map((target) => ({
    aim: { target: target.id },
    worth: worth(target),
    on: target.name,
  }));
}

function friendsBeside(battle: Fight, model: Model): Model[] {
  return adjacentTo(battle, model.cells, forceOf(battle, model.side));
}

/** Bursts centred on or next to some squares, rated by what they would catch. */
function bursts(
  battle: Fight,
  model: Model,
  near: Cell[],
  worth: (area: Cell[]) => number,
): Notion[] {
  const view = viewpoint(battle, model);
  const inRange = near.filter((cell) => rangeOf(battle, model.cells, [cell]) <= RANGES.medium + 1);
  return around(battle, inRange)
    .filter((cell) => seesCell(view, cell, RANGES.medium))
    .map((cell) => ({
      aim: { square: squareFor(battle, cell) },
      worth: worth(areaOfEffect(battle, cell)),
    }));
}

function zones(share: number): Notions {
  return (battle, model) =>
    bursts(
      battle,
      model,
      enemiesOf(battle, model).map(({ cell }) => cell),
      (area) =>
        modelsIn(battle, area).reduce((sum, caught) => {
          const hostile = caught.side !== null && caught.side !== model.side;
          return sum + worthOf(battle, caught) * (!hostile ? -1 : isPinned(caught) ? 0 : share);
        }, 0),
    );
}

function deployDrone(unit: string): Notions {
  return (battle, model) => {
    const drones = dronesOf(battle, model);
    return drones.length >= 3
      ? []
      : [{ worth: drones.some((drone) => drone.unit === unit) ? 2 : 4 }];
  };
}

const NOTIONS: Partial<Record<AbilityName, Notions>> = {
  'Bio-Protocols'(battle, model) {
    if (has(model, 'sealed') || model.infection === 0) return [];
    // The same Tactic would pay for a Threat Response.
    const price = model.tactics === 1 && enemyRange(battle, model) <= 8 ? 0.8 : 0;
    return [{ worth: 0.5 * infectionWorth(battle, model, 1) - price }];
  },
  'Hull Cutter': (battle, model) =>
    doorsBeside(battle, model).some(({ id }) => !battle.state.openDoors.includes(id))
      ? [{ worth: 0.5 }]
      : [],
  'Singularity Grenade': zones(0.38),
  'Inversion Grenade': zones(0.24),
  'Rad Grenade': (battle, model) =>
    bursts(
      battle,
      model,
      battle.state.nano.map(({ cell }) => cell),
      (area) =>
        modelsIn(battle, area).reduce(
          (sum, caught) =>
            sum +
            (caught.side === null
              ? -10
              : (caught.side === model.side ? -2 : 2) * woundWorth(battle, caught)),
          1.2 * purgeWorth(battle, totalNano(stacksIn(battle, area))),
        ),
    ),
  'Fire Order': (battle, model) =>
    each(
      forceOf(battle, model.side).filter(
        (friend) =>
          friend !== model && rangeOf(battle, model.cells, friend.cells) <= FIRE_ORDER_RANGE,
      ),
      (gunner) =>
        Math.max(
          0,
          ...orderedShots(battle, gunner).map((shot) =>
            shotWorth(battle, shot, model.side ?? VANGUARD),
          ),
        ),
    ),
  'Recharge Field': (battle, model) =>
    has(model, 'field') ? [] : [{ worth: enemyRange(battle, model) <= 10 ? 4 : 2 }],
  'Combat Medic': (battle, model) =>
    each(friendsBeside(battle, model), (patient) => {
      const healed =
        Math.min(model.tactics, damageOn(battle, patient)) + (has(patient, 'bleeding') ? 2 : 0);
      return healed * (woundWorth(battle, patient) - 0.2);
    }),
  Immunotherapy: (battle, model) =>
    each(
      friendsBeside(battle, model),
      (patient) => -1.3 * infectionWorth(battle, patient, -1) * patience(battle),
    ),
  Wired: (battle, model) =>
    has(model, 'wired') || enemyRange(battle, model) > 16 ? [] : [{ worth: 3 }],
  'Deploy Gun Drone': deployDrone('gun-drone'),
  'Deploy Defense Drone': deployDrone('defense-drone'),
  'Command Drones': (battle, model) => [{ worth: 2 * dronesOf(battle, model).length }],
  Spotter(battle, model) {
    const view = viewpoint(battle, model);
    const seen = enemiesOf(battle, model).filter(
      (enemy) => !has(enemy, 'marked') && vectorTo(view, enemy),
    );
    return each(seen, (enemy) => (unitOf(battle, enemy).defense - 10) / 4);
  },
  'Field Relay': (battle, model) =>
    each(
      friendsBeside(battle, model).filter((friend) => friend !== model && !has(friend, 'field')),
      () => 3,
    ),
  'Spore Cannon'(battle, model) {
    const load = nanoBeside(battle, model.cells);
    const view = viewpoint(battle, model);
    const seen =
      load === 0
        ? []
        : enemiesOf(battle, model).filter((enemy) => vectorTo(view, enemy, RANGES.long));
    return seen.map((enemy) => ({
      aim: { square: squareFor(battle, enemy.cell) },
      worth: infectionWorth(battle, enemy, 1) - COUNTER_WORTH,
      on: enemy.name,
    }));
  },
  'Empathic Link': (battle, model) =>
    each(
      enemiesOf(battle, model).filter((enemy) => !linkRefusal(battle, model, enemy)),
      (enemy) => 2 + worthOf(battle, enemy) / 5,
    ),
  Exude: (battle, model) =>
    around(battle, model.cells)
      .filter((cell) => !model.cells.includes(cell) && holdsNano(battle, cell))
      .slice(-1)
      .map((cell) => ({ aim: { square: squareFor(battle, cell) }, worth: 2 })),
};

function nanovore(battle: Fight, model: Model): Idea[] {
  const nano = Math.min(appetiteOf(battle, model), Math.floor(damageOn(battle, model) / 2));
  const worth = nano * (2 * woundWorth(battle, model) - COUNTER_WORTH);
  return nano > 0
    ? [
        {
          answer: { action: `nanovore-${nano}` },
          worth,
          why: 'feeds on Nano',
          kind: 'nanovore',
          actions: 0,
        },
      ]
    : [];
}

/** The abilities that a model could use from where it stands. */
export function abilityIdeas(battle: Fight, model: Model): Idea[] {
  const ideas = abilitiesOf(battle, model).flatMap((name) => {
    const cost = abilityCost(name);
    if (costRefusal(battle, model, cost)) return [];
    return (NOTIONS[name]?.(battle, model) ?? []).map(({ aim, worth, on }) => ({
      answer: { action: abilityId(name), ...aim },
      worth: worth - COUNTER_WORTH * (cost.tactics ?? 0),
      why: `uses ${name}${on ? ` on ${on}` : ''}`,
      kind: cost.kind,
      actions: cost.actions ?? 1,
    }));
  });
  return [...ideas, ...nanovore(battle, model)];
}
