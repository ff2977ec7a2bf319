import { atLeast, mean } from '../../../engine/distribution.ts';
import { type Attack, type Blow, meleeAttack, outcomeOf } from '../attacks.ts';
import type { Body } from '../bodies.ts';
import { successChances } from '../chances.ts';
import { touches } from '../objectives.ts';
import type { Volley } from '../ranged.ts';
import type { Model, Vanguard } from '../state.ts';
import { styleOf } from './style.ts';
import { costOfFate, costOfFatigue, worthOf, worthOfHolding } from './worth.ts';

export function canRetaliate({ where, down, activated, fatigued, inert }: Model): boolean {
  return where === 'table' && !inert && !down && !(activated && fatigued);
}

/** Negative where it would hit a friend. */
export function valueOfAttack(battle: Vanguard, attack: Attack): number {
  const value = costOfFate(battle, attack.target, outcomeOf(battle, attack));
  return attack.target.model.side === attack.attacker.model.side ? -1.2 * value : value;
}

/** The attack with whichever of its weapons does most. */
export function bestBlow(battle: Vanguard, attacker: Body, target: Body, blow: Blow): Attack {
  const [first, ...others] = attacker.profile.weapons;
  let best = meleeAttack(battle, attacker, target, first, blow);
  for (const weapon of others) {
    const attack = meleeAttack(battle, attacker, target, weapon, blow);
    if (valueOfAttack(battle, attack) > valueOfAttack(battle, best)) best = attack;
  }
  return best;
}

export function valueOfFight(battle: Vanguard, attack: Attack): number {
  const { attacker, target } = attack;
  const fate = outcomeOf(battle, attack);
  const gain = costOfFate(battle, target, fate);
  if (!canRetaliate(target.model)) return gain;
  const reply = valueOfAttack(battle, bestBlow(battle, target, attacker, {}));
  return gain - (1 - fate.killed - fate.downed) * reply * styleOf(battle).retaliation;
}

export function wantsToRetaliate(battle: Vanguard, body: Body, enemy: Body): boolean {
  const value = valueOfAttack(battle, bestBlow(battle, body, enemy, {}));
  // Its activation would most likely be this same attack, and then draw a Retaliation itself.
  return value > (body.model.activated ? costOfFatigue(battle, body) * 0.5 : 0.5);
}

export function valueOfVolley(battle: Vanguard, { shot, attacks, target }: Volley): number {
  if (shot.effect === 'damage')
    return attacks.reduce((total, attack) => total + valueOfAttack(battle, attack), 0);
  const hits = successChances(attacks[0].hit);
  const { down, fatigued, activated } = target.model;
  const worth = worthOf(battle, target);
  const held = battle.state.objectives.find((objective) => touches(target, objective));
  const dislodging = held && activated ? worthOfHolding(battle, held) * 0.6 : 0;
  if (shot.effect === 'fatigue')
    return fatigued ? 0 : atLeast(hits, 1) * worth * (activated ? 0.1 : 0.17);
  if (shot.effect === 'knock-down')
    return down ? 0 : atLeast(hits, 1) * (worth * 0.22 + dislodging);
  return Math.min(2, mean(hits)) * worth * 0.07 + atLeast(hits, 1) * dislodging;
}
