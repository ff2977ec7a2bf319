import { type Action, plainAction } from '../../../engine/actions.ts';
import { activationOf, pay } from '../activation.ts';
import { RANGES } from '../cards.ts';
import { NECRO_FORM } from '../forms.ts';
import { enemiesOf, face, flash, modelAt, unitOf } from '../models.ts';
import { footingRefusal, lazyReach, travelAction } from '../movement.ts';
import { addNano, holdsNano, nanoBeside, spendNano } from '../nano.ts';
import { pointOf, rangeOf } from '../site.ts';
import { type Fight, give, has, type Model } from '../state.ts';
import { behindFirewall, canBeInfected, infect } from '../statuses.ts';
import { cellsInVector, viewpoint } from '../vectors.ts';
import { around } from '../ways.ts';
import { damageOn, heal } from '../wounds.ts';
import { type Abilities, onCell, onModel, type Use } from './use.ts';

const SPORE_CANNON_LOAD = 3;
const WOUNDS_PER_NANO = 2;
const MOST_MOUTHFULS = 8;

function sporeCannon(use: Use): Action {
  const { battle, model } = use;
  const load = Math.min(SPORE_CANNON_LOAD, nanoBeside(battle, model.cells));
  return onCell(use, {
    ruledOut: load === 0 ? 'Needs adjacent Nano.' : undefined,
    cells: () =>
      cellsInVector(battle, viewpoint(battle, model), RANGES.long).filter((cell) =>
        holdsNano(battle, cell),
      ),
    elsewhere: 'Choose a square in vector, within 12.',
    preview: () => ({ lines: [`Delivers ${load} Nano.`] }),
    *run(cell) {
      const at = pointOf(battle, cell);
      face(battle, model, at);
      spendNano(battle, model.cells, load);
      battle.log({
        kind: 'attack',
        piece: model.id,
        style: 'lob',
        at,
        text: `${model.name} fires ${load} Nano across the room.`,
      });
      const victim = modelAt(battle, cell);
      const infects = victim !== undefined && canBeInfected(battle, victim);
      if (infects) infect(battle, victim);
      addNano(battle, cell, load - Number(infects));
    },
  });
}

export function linkRefusal(battle: Fight, model: Model, enemy: Model): string | undefined {
  if (enemy.infection === 0) return 'It is not infected.';
  if (has(enemy, 'override')) return 'It already has an Override counter.';
  if (rangeOf(battle, model.cells, enemy.cells) > RANGES.medium)
    return 'It is over 8 squares away.';
  return behindFirewall(battle, enemy) ? 'A Firewall protects it.' : undefined;
}

export const STRAIN_ABILITIES: Abilities = {
  Skitter: ({ battle, model, view, cost }) =>
    travelAction(battle, model, {
      ...view,
      verb: 'skitters',
      ruledOut: view.ruledOut ?? footingRefusal(model),
      unseen: true,
      tone: 'info',
      reach: lazyReach(battle, model, unitOf(battle, model).mobility),
      spend: () => pay(battle, model, cost),
    }),
  'Spore Cannon': sporeCannon,
  'Empathic Link': (use) =>
    onModel(use, {
      candidates: enemiesOf(use.battle, use.model),
      none: 'No infected enemy within 8 squares can be linked.',
      refusal: (enemy) => linkRefusal(use.battle, use.model, enemy),
      *run(enemy) {
        give(enemy, 'override');
        flash(use.battle, enemy, 'Override', `${use.model.name} takes hold of ${enemy.name}.`);
      },
    }),
  Exude(use) {
    const { battle, model } = use;
    return onCell(use, {
      cells: () => around(battle, model.cells).filter((cell) => holdsNano(battle, cell)),
      elsewhere: 'Choose an adjacent square.',
      *run(cell) {
        addNano(battle, cell, 1);
        flash(battle, model, 'Exude', `${model.name} exudes 1 Nano.`);
      },
    });
  },
};

/** How much adjacent Nano an Exo-Form could heal with, before it takes any action. */
export function appetiteOf(battle: Fight, model: Model): number {
  const started = activationOf(battle, model).kinds.length > 0;
  if (started || unitOf(battle, model).phase <= NECRO_FORM) return 0;
  const wanted = Math.min(MOST_MOUTHFULS, Math.ceil(damageOn(battle, model) / WOUNDS_PER_NANO));
  return wanted === 0 ? 0 : Math.min(wanted, nanoBeside(battle, model.cells));
}

export function nanovoreActions(battle: Fight, model: Model): Action[] {
  return Array.from({ length: appetiteOf(battle, model) }, (_, index) => {
    const nano = index + 1;
    return plainAction({
      id: `nanovore-${nano}`,
      counts: 'Nanovore',
      label: `Heal ${nano * WOUNDS_PER_NANO}`,
      hint: 'Before its first action, an Exo-Form heals 2 Wounds for each adjacent Nano that it eats.',
      cost: `${nano} Nano`,
      group: 'Nanovore',
      *run() {
        spendNano(battle, model.cells, nano);
        heal(battle, model, nano * WOUNDS_PER_NANO);
      },
    });
  });
}
