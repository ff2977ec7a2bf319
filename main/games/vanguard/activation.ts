import type { Rule } from '../../engine/rule.ts';
import { type Body, bodyOf } from './bodies.ts';
import type { Length } from './content.ts';
import { heal } from './damage.ts';
import { isEngaged } from './engagement.ts';
import { fallBack, fallbackCheck, mustCheckFallback } from './fallback.ts';
import { check } from './rolls.ts';
import { type Activation, type Model, modelOf, type Vanguard } from './state.ts';

const SHORTS_IN_A_TURN = 2;
const HEADSTRONG_ON = 6;

/** On what terms a model may take an action. */
export interface Terms {
  ruledOut?: string;
  cost?: string;
  /** It would be a Fatigue Action. */
  tiring?: boolean;
  pay(): void;
}

/** Terms for a move or a shot that something else has already paid for. */
export const FREE: Terms = { pay() {} };

/** The model's activation, or the one that it would start with. */
export function activationOf({ state }: Vanguard, model: Model): Activation {
  if (state.activation?.model === model.id) return state.activation;
  return {
    model: model.id,
    shorts: model.fatigued ? 1 : SHORTS_IN_A_TURN,
    done: [],
    mayFatigue: !model.fatigued,
    fatigue: model.fatigued ? 'lose' : 'keep',
  };
}

export function begin(battle: Vanguard, model: Model): Activation {
  const activation = activationOf(battle, model);
  if (battle.state.activation !== activation) {
    battle.state.activation = activation;
    model.begun = true;
    model.braced = false;
  }
  return activation;
}

export function exhaust(activation: Activation): void {
  activation.shorts = 0;
  activation.mayFatigue = false;
}

export function endActivation(battle: Vanguard): void {
  const { activation } = battle.state;
  if (!activation) return;
  const model = modelOf(battle, activation.model);
  model.activated = true;
  if (activation.fatigue !== 'keep') model.fatigued = activation.fatigue === 'gain';
  delete battle.state.activation;
}

function refusalOf(
  activation: Activation,
  model: Model,
  action: string,
  length: Length,
): string | undefined {
  if (model.down && action !== 'stand-up') return 'It must Stand Up first.';
  if (activation.escaping) return 'It must finish Breaking Away.';
  if (activation.done.includes(action)) return 'It has done that already this Turn.';
  if (length === 'long' && activation.shorts < SHORTS_IN_A_TURN) {
    return activation.done.length === 0
      ? 'It has only one short action this Turn.'
      : 'A long action takes the whole activation.';
  }
  if (activation.shorts === 0 && (!activation.mayFatigue || model.fatigued))
    return 'It has no actions left.';
  return undefined;
}

/** One long action or two different short ones, and then one more short one for Fatigue. */
export function termsOf(battle: Vanguard, { model }: Body, action: string, length: Length): Terms {
  const activation = activationOf(battle, model);
  const ruledOut = refusalOf(activation, model, action, length);
  const tiring = !ruledOut && activation.shorts === 0;
  return {
    ruledOut,
    tiring,
    cost: tiring ? 'Fatigue' : length,
    pay() {
      const current = begin(battle, model);
      current.done.push(action);
      current.shorts = length === 'long' ? 0 : Math.max(0, current.shorts - 1);
      if (!tiring) return;
      battle.used('Fatigue Action');
      Object.assign(current, { mayFatigue: false, fatigue: 'gain' });
      battle.log({ kind: 'note', piece: model.id, text: `${model.name} takes a Fatigue Action.` });
    },
  };
}

/** The terms of an action that an Engaged model may not take. */
export function unlessEngaged(battle: Vanguard, body: Body, terms: Terms, held = isEngaged): Terms {
  return !terms.ruledOut && held(battle, body) ? { ...terms, ruledOut: 'It is Engaged.' } : terms;
}

function regenerates({ model, profile }: Body): boolean {
  return profile.rules.Regenerate !== undefined && model.damage > 0 && !model.begun;
}

function isHeadstrong({ model, profile }: Body): boolean {
  return profile.rules.Headstrong !== undefined && model.fatigued;
}

/** The rolls that it must make before it can choose its actions. */
export function openingRolls(battle: Vanguard, body: Body): string[] {
  if (battle.state.activation?.model === body.model.id) return [];
  const rolls = [
    regenerates(body) && 'Regenerate',
    isHeadstrong(body) && 'Headstrong',
    mustCheckFallback(battle, body.model) && 'Fallback Check',
  ];
  return rolls.filter((name) => name !== false);
}

export function* regenerate(battle: Vanguard, model: Model): Rule {
  const body = bodyOf(battle, model);
  if (!regenerates(body)) return;
  const target = body.profile.rules.Regenerate ?? 0;
  const test = {
    text: `${model.name} tries to Regenerate`,
    target,
    passed: 'it does',
    failed: 'it fails',
  };
  if (yield* check(battle, model, test)) heal(battle, model, 1);
}

export function* activate(battle: Vanguard, model: Model): Rule {
  yield* regenerate(battle, model);
  const test = {
    text: `${model.name} is Headstrong`,
    target: HEADSTRONG_ON,
    passed: 'it shakes off its Fatigue',
    failed: 'it stays Fatigued',
  };
  if (isHeadstrong(bodyOf(battle, model)) && (yield* check(battle, model, test)))
    model.fatigued = false;
  const wavers = mustCheckFallback(battle, model);
  const activation = begin(battle, model);
  if (!wavers || (yield* fallbackCheck(battle, model))) return;
  exhaust(activation);
  Object.assign(activation, { fatigue: 'keep', fellBack: true });
  yield* fallBack(battle, model);
}

/**
 * A Forced Fatigue Action is one short action. If a Retaliation took the model's own activation,
 * this is its first of the round, with the rolls that go with that.
 */
export function* activateForced(battle: Vanguard, model: Model): Rule {
  yield* activate(battle, model);
  const activation = begin(battle, model);
  activation.shorts = Math.min(activation.shorts, 1);
  activation.mayFatigue = false;
  activation.fatigue = 'gain';
}
