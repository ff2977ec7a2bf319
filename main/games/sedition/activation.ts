import { counted } from '../../../shared/words.ts';
import type { Rule } from '../../engine/rule.ts';
import { inPlay, modelOf } from './models.ts';
import { nanoBeside, spendNano } from './nano.ts';
import { type Activation, type Fight, give, has, type Model } from './state.ts';
import { statusRolls, sufferStatuses } from './statuses.ts';

const ACTIONS = 2;

/** What an action takes out of an activation. */
export interface Cost {
  /** `move`, `attack`, `free`, `secure`, `use`, or an ability's name. Each is taken only once. */
  kind: string;
  /** How many actions it takes: 1 unless given, and all of them if it is focused. */
  actions?: number;
  focused?: boolean;
  tactics?: number;
  nano?: number;
}

const REPEATS: Record<string, string> = {
  move: 'It has already moved.',
  attack: 'It has already attacked.',
  free: 'It has already used a free ability.',
  secure: 'It has already secured a point.',
  use: 'It has already used a strategic point.',
};

function fresh(model: Model): Activation {
  return { model: model.id, actions: 0, kinds: [], moved: 0, moving: false };
}

export function isActive(battle: Fight, model: Model): boolean {
  return battle.state.activation?.model === model.id;
}

/** What a model has done in its activation: nothing, if that has not begun. */
export function activationOf(battle: Fight, model: Model): Activation {
  const { activation } = battle.state;
  return activation?.model === model.id ? activation : fresh(model);
}

export function actionsLeft(battle: Fight, model: Model): number {
  const allowance = has(model, 'newborn') ? 1 : ACTIONS;
  return Math.max(0, allowance - activationOf(battle, model).actions);
}

export function focusRefusal(battle: Fight, model: Model): string | undefined {
  if (has(model, 'newborn')) return 'A new form has only one action this turn.';
  return actionsLeft(battle, model) < ACTIONS ? 'A focused action takes both actions.' : undefined;
}

export function costRefusal(battle: Fight, model: Model, cost: Cost): string | undefined {
  const { kind, actions = 1, focused, tactics = 0, nano = 0 } = cost;
  if (activationOf(battle, model).kinds.includes(kind)) {
    return REPEATS[kind] ?? 'Only once in an activation.';
  }
  if (actionsLeft(battle, model) < actions) return 'It has no actions left.';
  if (model.tactics < tactics)
    return `Needs ${counted(tactics, 'Tactic')}, and has ${model.tactics}.`;
  if (nano > 0 && nanoBeside(battle, model.cells) < nano) return `Needs ${nano} adjacent Nano.`;
  return focused ? focusRefusal(battle, model) : undefined;
}

export function costLabel({ actions = 1, focused, tactics = 0, nano = 0 }: Cost): string {
  const time = focused ? 'focused' : actions === 0 ? 'free' : counted(actions, 'action');
  const counters = [tactics > 0 && counted(tactics, 'Tactic'), nano > 0 && `${nano} Nano`];
  return [time, ...counters].filter(Boolean).join(', ');
}

/** Counters are paid once the action is announced, before it is resolved. */
export function pay(battle: Fight, model: Model, cost: Cost): void {
  const { kind, actions = 1, focused, tactics = 0, nano = 0 } = cost;
  const activation = activationOf(battle, model);
  activation.kinds.push(kind);
  activation.actions += focused ? ACTIONS : actions;
  if (actions > 0) activation.moving = false;
  model.tactics -= tactics;
  spendNano(battle, model.cells, nano);
}

/** Leaves a model with nothing more that it can do. */
export function exhaust(battle: Fight, model: Model): void {
  const activation = activationOf(battle, model);
  activation.actions = ACTIONS;
  activation.moving = false;
  activation.kinds.push('free');
}

export function* finishActivation(battle: Fight): Rule {
  const model = modelOf(battle, battle.state.activation?.model);
  battle.state.activation = null;
  if (!model) return;
  give(model, 'activated');
  yield* statusRolls(battle, model);
}

/** Ends any other model's activation first. False if its own statuses kill it. */
export function* beginActivation(battle: Fight, model: Model): Rule<boolean> {
  if (isActive(battle, model)) return true;
  yield* finishActivation(battle);
  battle.state.activation = fresh(model);
  sufferStatuses(battle, model);
  return inPlay(battle, model);
}
