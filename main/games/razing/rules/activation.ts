import type { Activation, Fight, Fighter } from '../state.ts';
import { unmark } from './fighters.ts';

export type Pace = 'Simple' | 'Basic' | 'Double' | 'Free';

const ACTION_POINTS = 2;
const COSTS: Record<Pace, number> = { Simple: 1, Basic: 1, Double: 2, Free: 0 };

/** The fighter's activation or, if it has not begun, the one that it would have. */
export function activationOf({ state }: Fight, fighter: Fighter): Activation {
  if (state.activation?.fighter === fighter.id) return state.activation;
  return { fighter: fighter.id, points: ACTION_POINTS, taken: [], mayTurn: true };
}

export function begin(battle: Fight, fighter: Fighter): Activation {
  const { state } = battle;
  if (state.activation?.fighter === fighter.id) return state.activation;
  state.activation = activationOf(battle, fighter);
  state.group = state.group.filter((id) => id !== fighter.id);
  state.turns++;
  if (!state.started.includes(fighter.side)) state.started.push(fighter.side);
  fighter.ready = false;
  unmark(fighter, 'Blind');
  return state.activation;
}

/** An action's price, and the reason if it cannot be paid. */
export function terms(
  battle: Fight,
  fighter: Fighter,
  name: string,
  pace: Pace,
): { cost: string; ruledOut?: string } {
  const { points, taken } = activationOf(battle, fighter);
  if (pace !== 'Simple' && taken.includes(name)) {
    return { cost: pace, ruledOut: `${name} can be taken once in an activation.` };
  }
  if (points >= COSTS[pace]) return { cost: pace };
  return {
    cost: pace,
    ruledOut: points > 0 ? `${name} needs both actions.` : 'No actions are left.',
  };
}

/** Pays for an action. Only one that moves the fighter, or is free, leaves it free to turn. */
export function spend(
  battle: Fight,
  fighter: Fighter,
  name: string,
  pace: Pace,
  { moves = false } = {},
): void {
  const activation = begin(battle, fighter);
  activation.points -= COSTS[pace];
  activation.taken.push(name);
  if (pace !== 'Free' && name !== 'Aim') activation.mayTurn = moves;
}

export function turnTo(battle: Fight, fighter: Fighter, facing: number): void {
  if (fighter.facing === facing) return;
  fighter.facing = facing;
  battle.log({ kind: 'move', piece: fighter.id, path: [fighter.at], facing, text: '' });
}
