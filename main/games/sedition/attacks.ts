import type { Preview } from '../../../shared/preview.ts';
import type { Option } from '../../../shared/prompt.ts';
import { type Action, pieceAction } from '../../engine/actions.ts';
import { pickOne } from '../../engine/prompts.ts';
import type { Rule } from '../../engine/rule.ts';
import {
  activationOf,
  type Cost,
  costLabel,
  costRefusal,
  focusRefusal,
  pay,
} from './activation.ts';
import { type AimOptions, aim, oddsOf, type Shot, targetsOf, whyNoShot } from './aim.ts';
import { splashOf } from './attack-effects.ts';
import { type Attack, attackSchema, isAttackAbility } from './cards.ts';
import { ratingOf } from './keywords.ts';
import { adjacentTo, enemiesOf, forceOf, inPlay, modelOf, note, unitOf } from './models.ts';
import { canSpring, springHeeled } from './reflex.ts';
import { rangeOf } from './site.ts';
import { type Fight, has, type Model, ORDERS, type Place, type Token, VANGUARD } from './state.ts';
import { strike } from './strike.ts';
import { shotWorth } from './tactics/worth.ts';
import { rayOf, rayTo, viewpoint } from './vectors.ts';

const SUSTAINED_SPREAD = 2;

export const HAVOK = attackSchema.parse({
  name: 'HAVOK Defense Gun',
  modifier: 0,
  range: 'short',
  damage: 6,
  staging: 3,
  effects: ['Sustained Fire (2)'],
});

/** An attack that a model could choose. */
interface Arm {
  id: string;
  weapon: Attack;
  cost: Cost;
  emplacement?: Token;
}

/** The attacks on a model's card, and a HAVOK that it stands on. */
export function armsOf(battle: Fight, model: Model, place: Place = model): Arm[] {
  const { attacks } = unitOf(battle, model);
  const arms: Arm[] = attacks.map((weapon, index) => {
    const { tactics, nano, focused } = weapon;
    return { id: `attack-${index + 1}`, weapon, cost: { kind: 'attack', tactics, nano, focused } };
  });
  const emplacement = battle.state.tokens.find(
    ({ kind, cell, secured, used }) =>
      kind === 'havok' && secured && !used && place.cells.includes(cell),
  );
  const plain = attacks.filter((weapon) => !isAttackAbility(weapon));
  if (emplacement && model.side === VANGUARD && plain.length > 0) {
    const weapon = { ...HAVOK, modifier: Math.max(...plain.map(({ modifier }) => modifier)) };
    arms.unshift({ id: 'havok', weapon, cost: { kind: 'attack' }, emplacement });
  }
  return arms;
}

/** The target may react first. The attack goes ahead if it can still be made. */
function* declareAttack(
  battle: Fight,
  { attacker, target, weapon }: Pick<Shot, 'attacker' | 'target' | 'weapon'>,
  options: AimOptions = {},
): Rule {
  yield* springHeeled(battle, target, attacker);
  if (!inPlay(battle, attacker) || !inPlay(battle, target)) return;
  const shot = aim(battle, viewpoint(battle, attacker), target, weapon, options);
  if (shot) yield* strike(battle, shot);
  else note(battle, `${attacker.name} has lost its vector to ${target.name}.`, attacker);
}

/** Whom a seat can have a model attack. Under an Override that is the model's own side. */
function victimsOf(battle: Fight, model: Model, seat: number): Model[] {
  return seat === model.side ? targetsOf(battle, model) : forceOf(battle, model.side);
}

/** Those that a Barrage or a Whirl attacks after its first target. */
export function sweptUp(battle: Fight, shot: Shot, from: readonly number[]): Model[] {
  const { attacker, target, weapon } = shot;
  const [barrage, whirl] = [ratingOf(weapon.effects, 'Barrage'), ratingOf(weapon.effects, 'Whirl')];
  if (barrage + whirl === 0) return [];
  const others = enemiesOf(battle, attacker).filter((model) => model !== target);
  return adjacentTo(battle, barrage ? target.cells : from, others);
}

function* sustainFire(battle: Fight, first: Shot, seat: number): Rule {
  const { attacker, weapon, vector } = first;
  const activation = activationOf(battle, attacker);
  if (activation.kinds.includes('free')) return;
  for (let burst = 0; burst < ratingOf(weapon.effects, 'Sustained Fire'); burst++) {
    if (!inPlay(battle, attacker)) return;
    const view = viewpoint(battle, attacker);
    const shots = victimsOf(battle, attacker, seat)
      .filter(
        (enemy) =>
          rangeOf(battle, enemy.cells, [vector.to]) <= SUSTAINED_SPREAD || enemy === first.target,
      )
      .flatMap((enemy) => aim(battle, view, enemy, weapon) ?? []);
    const options = shots.map((value) => {
      const { id, name } = value.target;
      return { id, label: name, piece: id, value };
    });
    const shot = yield* pickOne<Shot | null>({
      seat,
      topic: 'sustained-fire',
      order: ORDERS.details,
      piece: attacker.id,
      text: `${attacker.name} can keep firing. Choose a target.`,
      options: [...options, { id: 'cease', label: 'Cease fire', value: null }],
      score: (each) => (each ? shotWorth(battle, each, seat) : 0),
    });
    if (!shot) return;
    if (burst === 0) pay(battle, attacker, { kind: 'free', actions: 0 });
    yield* declareAttack(battle, shot);
  }
}

/** An attack with all that follows from it. Only the first roll gains by being focused. */
export function* attack(battle: Fight, shot: Shot, seat: number, options: AimOptions = {}): Rule {
  const others = sweptUp(battle, shot, shot.attacker.cells);
  yield* declareAttack(battle, shot, options);
  for (const target of others) yield* declareAttack(battle, { ...shot, target });
  yield* sustainFire(battle, shot, seat);
}

function profileOf({ modifier, range, damage, staging, effects }: Attack): string {
  const sign = modifier < 0 ? '' : '+';
  return [`${sign}${modifier}`, `${range} range`, `damage ${damage}|${staging}`, ...effects].join(
    ', ',
  );
}

function previewShot(battle: Fight, shot: Shot): Preview {
  const { attacker, target, weapon, vector } = shot;
  const splash = splashOf(battle, shot);
  const lines = [`Range ${vector.range}. ${profileOf(weapon)}.`];
  if (target.side === attacker.side || target.side === null) lines.push('This is not an enemy.');
  if (canSpring(battle, target)) lines.push(`${target.name} can leap at the attacker first.`);
  return {
    title: `${weapon.name} at ${target.name}`,
    lines,
    rays: [rayOf(battle, vector)],
    odds: oddsOf(battle, shot),
    marks: [
      ...splash.models.map(({ id, side }) => ({
        piece: id,
        tone: side === attacker.side || side === null ? ('bad' as const) : ('warn' as const),
        label: `${splash.damage} damage`,
      })),
      ...sweptUp(battle, shot, attacker.cells).map(({ id }) => ({
        piece: id,
        tone: 'warn' as const,
        label: 'Also attacked',
      })),
    ],
  };
}

function togglesOf(battle: Fight, model: Model, weapon: Attack): Option[] {
  const toggles: Option[] = [];
  if (!weapon.focused) {
    const hint = 'Spend both actions to roll one more die.';
    toggles.push({ id: 'focus', label: 'Focus', hint, ruledOut: focusRefusal(battle, model) });
  }
  if (model.side === VANGUARD && battle.state.models.some((each) => has(each, 'marked'))) {
    const hint = 'Leave the Target Mark, and its +3, for another attack.';
    toggles.push({ id: 'save-mark', label: 'Save the mark', hint });
  }
  return toggles;
}

/** Under an Override the Strain's seat attacks the model's own side, and cannot focus. */
export function attackAction(battle: Fight, model: Model, arm: Arm, seat: number): Action {
  const { id, weapon, cost, emplacement } = arm;
  const overridden = seat !== model.side;
  const special = isAttackAbility(weapon);

  return pieceAction({
    id,
    counts: weapon.name,
    label: weapon.name,
    hint: `${profileOf(weapon)}.`,
    cost: costLabel(cost),
    group: special ? 'Abilities' : undefined,
    primary: !special,
    ruledOut: costRefusal(battle, model, cost),
    toggles: overridden ? undefined : togglesOf(battle, model, weapon),
    targets: () => victimsOf(battle, model, seat).map((each) => each.id),
    plan({ target: targetId, toggles }) {
      const target = modelOf(battle, targetId);
      if (!target) return 'That model is not on the board.';
      const view = viewpoint(battle, model);
      const options = { focus: toggles.includes('focus'), saveMark: toggles.includes('save-mark') };
      const shot = aim(battle, view, target, weapon, options);
      return shot ? { shot, options } : whyNoShot(battle, view, target, weapon);
    },
    preview: ({ shot }) => previewShot(battle, shot),
    explain({ target: targetId }) {
      const target = modelOf(battle, targetId);
      return target ? { rays: [rayTo(battle, viewpoint(battle, model), target)] } : {};
    },
    *run({ shot, options }) {
      pay(battle, model, { ...cost, focused: cost.focused === true || options.focus });
      if (emplacement) emplacement.used = true;
      yield* attack(battle, shot, seat, options);
    },
  });
}
