import type { Shot } from '../aim.ts';
import { splashOf } from '../attack-effects.ts';
import { type EffectName, ratingOf } from '../keywords.ts';
import { forceOf, isLarge, unitOf } from '../models.ts';
import { totalNano } from '../nano.ts';
import { type Prospect, prospectOf, type Strike } from '../open-roll.ts';
import { type Fight, has, type Model, STRAIN } from '../state.ts';
import { AILMENTS, canBeInfected, MAX_INFECTION } from '../statuses.ts';
import { DISGORGE_DAMAGE } from '../wounds.ts';
import { styleOf } from './style.ts';

/** Every score is in force points: what a move is expected to gain or destroy. */

const CIVILIAN_WORTH = 10;
/** The share of a model's worth that lies in its Wounds. The rest goes when it dies. */
const WOUNDS_SHARE = 0.65;
/** The share that has gone over to the Strain at each level of Infection. */
const INFECTION_SHARES = [0, 0.25, 0.55, 1.1, 1.3];

const PATIENT_ROUNDS = 25;

/** Falls from 1 to 0 as a battle drags on, and with it caution and side errands, so that no stand-off lasts. */
export function patience(battle: Fight): number {
  return Math.max(0, 1 - battle.state.round / PATIENT_ROUNDS);
}

const NANO_WORTH = 1.5;
const LAST_NANO_WORTH = 30;

/** With its models gone, the Strain lives on in its Nano, and destroying that wins the battle. */
export function onlyNanoLeft(battle: Fight): boolean {
  return forceOf(battle, STRAIN).length === 0 && battle.state.nano.length > 0;
}

/** What the Vanguard gains by destroying so much Nano. */
export function purgeWorth(battle: Fight, count: number): number {
  const share = onlyNanoLeft(battle) ? count / totalNano(battle.state.nano) : 0;
  return NANO_WORTH * count + LAST_NANO_WORTH * share;
}

export function worthOf(battle: Fight, model: Model): number {
  if (model.side === null) return CIVILIAN_WORTH;
  const prized = has(model, 'vip') || has(model, 'target') || has(model, 'escapee');
  return unitOf(battle, model).cost + 2 + model.nemesis / 2 + (prized ? 20 : 0);
}

export function woundWorth(battle: Fight, model: Model): number {
  return (worthOf(battle, model) * WOUNDS_SHARE) / unitOf(battle, model).wounds;
}

/** What it costs its side for a model's Infection to change by so many levels. */
export function infectionWorth(battle: Fight, model: Model, levels: number): number {
  if (!canBeInfected(battle, model)) return 0;
  const after = Math.max(0, Math.min(MAX_INFECTION, model.infection + levels));
  const share = (INFECTION_SHARES[after] ?? 0) - (INFECTION_SHARES[model.infection] ?? 0);
  return worthOf(battle, model) * share;
}

/** What is left of a model. */
export function standingOf(battle: Fight, model: Model): number {
  const lost = (unitOf(battle, model).wounds - model.wounds) * woundWorth(battle, model);
  return worthOf(battle, model) - lost + infectionWorth(battle, model, -model.infection) * 0.7;
}

const prospects = new Map<number, Prospect>();

/** `prospectOf`, remembered. */
export function prospectFor(strike: Strike, wounds: number): Prospect {
  const { dice, damage, staging } = strike;
  const needed = Math.max(0, Math.min(99, strike.defense - strike.attack));
  const key = (((dice * 100 + needed) * 100 + damage) * 100 + staging) * 256 + wounds;
  const prospect = prospects.get(key) ?? prospectOf(strike, wounds);
  prospects.set(key, prospect);
  return prospect;
}

export function quickProspect(shot: Shot): Prospect {
  return prospectFor(shot, shot.target.wounds);
}

function effectsWorth(battle: Fight, { attacker, target, weapon }: Shot): number {
  if (weapon.effects.length === 0) return 0;
  const rating = (name: EffectName): number => ratingOf(weapon.effects, name);
  const whole = worthOf(battle, target);
  let worth = infectionWorth(battle, target, rating('Infect'));
  for (const { flag, name, damage } of AILMENTS) {
    if (rating(name) && !has(target, flag)) worth += 1.6 * damage * woundWorth(battle, target);
  }
  if (rating('Crush')) worth += whole * 0.2;
  if (isLarge(battle, target)) return worth;
  if (rating('Knockdown') && !has(target, 'prone')) worth += whole * 0.12;
  if (rating('Engulf') && !attacker.engulfed) worth += whole * 0.9;
  return worth + rating('Knockback') * 0.3;
}

/** What one attack is worth to `side`, which under an Override is not the attacker's own. */
export function shotWorth(battle: Fight, shot: Shot, side: number): number {
  const { target, weapon } = shot;
  const sign = (model: Model): number => (model.side === side || model.side === null ? -1 : 1);
  const { hit, kill, damage } = quickProspect(shot);
  const shielded = has(target, 'field') ? 0.6 : 1;
  const fatal = kill * worthOf(battle, target) * (1 - WOUNDS_SHARE);
  const captive = target.engulfed?.model;
  const rescue = captive ? (damage / DISGORGE_DAMAGE) * worthOf(battle, captive) : 0;
  const direct = (damage * woundWorth(battle, target) + fatal) * shielded + rescue;
  const bursts = 1 + 0.85 * ratingOf(weapon.effects, 'Sustained Fire');
  const lasting = (hit - kill) * effectsWorth(battle, shot) * styleOf(battle).effects;
  let worth = sign(target) * (direct + lasting) * bursts;
  const splash = splashOf(battle, shot);
  for (const model of splash.models) {
    const harm =
      model.wounds <= splash.damage
        ? standingOf(battle, model)
        : splash.damage * woundWorth(battle, model);
    worth += hit * sign(model) * harm;
  }
  return worth;
}
