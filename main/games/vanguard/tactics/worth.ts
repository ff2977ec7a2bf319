/** What things are worth to the computer player. The unit is a point of recruitment cost. */

import type { Body } from '../bodies.ts';
import { touches } from '../objectives.ts';
import { inPlay, type Objective, type Vanguard, warbandOf } from '../state.ts';
import { styleOf } from './style.ts';

export const VICTORY_POINT = 14;

const NEUTRAL_MODEL = 6;
/** How much of an objective's final score is won by holding it with so many rounds to go. */
const HOLDING_SHARES = [1, 0.4, 0.2, 0.12, 0.08];
const RECURRING_SHARE = 0.8;
const DOWNED_SHARE = 0.25;
const WOUNDED_SHARE = 0.45;
const DEAREST_POWER = 2.5;

/** What some wounds would do to a model. */
export interface Fate {
  killed: number;
  /** Down But Not Out. */
  downed: number;
  /** The wounds that it can expect to lose. */
  wounds: number;
}

export function roundsToGo({ state }: Vanguard): number {
  return Math.max(0, state.lastRound - state.round);
}

export function worthOfHolding(battle: Vanguard, objective: Objective): number {
  const share = objective.recurring
    ? RECURRING_SHARE
    : (HOLDING_SHARES[roundsToGo(battle)] ?? 0.05);
  return objective.points * VICTORY_POINT * share;
}

export function worthOf(battle: Vanguard, body: Body): number {
  const { model, profile } = body;
  if (model.inert) return 0;
  if (model.side === null) return NEUTRAL_MODEL;
  // An attacker of the baggage train is worth Victory Points to the defender, however late.
  const scores = battle.state.attacker === model.side;
  const life = scores ? 1.5 : Math.min(1, 0.3 + 0.27 * roundsToGo(battle));
  const style = styleOf(battle);
  return (profile.cost + style.presence) * life * style.life;
}

export function costOfFate(battle: Vanguard, body: Body, { killed, downed, wounds }: Fate): number {
  const held = battle.state.objectives.find((objective) => touches(body, objective));
  const { ousting, forestalling } = styleOf(battle);
  const hold = held ? worthOfHolding(battle, held) * ousting * (killed + downed) : 0;
  const share =
    killed * (1 - WOUNDED_SHARE) +
    downed * DOWNED_SHARE +
    (wounds / body.profile.wounds) * WOUNDED_SHARE;
  const loss = worthOf(battle, body) * share * (body.model.activated ? 1 : forestalling);
  return loss + hold + wounds * body.model.bounty * VICTORY_POINT;
}

/** Power is dear while many models have yet to act, and cheap when it is about to be lost. */
export function priceOfPower(battle: Vanguard, side: number): number {
  const uses = inPlay(battle, side).reduce(
    (total, model) => total + Number(!model.activated) + Number(model.fatigued) * 2,
    1,
  );
  const price = (0.5 * uses) / Math.max(1, warbandOf(battle, side).power);
  return Math.min(DEAREST_POWER, price) * styleOf(battle).thrift;
}

export function costOfFatigue(battle: Vanguard, { profile }: Body): number {
  return roundsToGo(battle) === 0 ? 0.8 : (2 + profile.cost / 12) * styleOf(battle).freshness;
}

/** The look-ahead takes this off its evaluations, so that a few play-outs are as good as many. */
export function noteFortune(
  battle: Vanguard,
  { attacker, target }: { attacker: Body; target: Body },
  expected: Fate,
  wounds: number,
  felled: boolean,
): void {
  const killed = felled && (target.model.inert || target.model.where !== 'table');
  const actual = { killed: Number(killed), downed: Number(felled && !killed), wounds };
  const surprise = costOfFate(battle, target, actual) - costOfFate(battle, target, expected);
  const favoursFirst =
    target.model.side === null ? attacker.model.side === 0 : target.model.side === 1;
  battle.state.fortune += favoursFirst ? surprise : -surprise;
}
