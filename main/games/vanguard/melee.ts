import type { Preview } from '../../../shared/preview.ts';
import { percent } from '../../../shared/words.ts';
import { offer, pickOne } from '../../engine/prompts.ts';
import type { Rule } from '../../engine/rule.ts';
import {
  type Attack,
  type Blow,
  meleeAttack,
  oddsOf,
  outcomeOf,
  resolveAttack,
  sensesBlow,
} from './attacks.ts';
import { type Body, bodyOf, woundsLeft } from './bodies.ts';
import {
  canTradeBlows,
  engagersOf,
  opponentsOf,
  turnedToFight,
  turnOnTheSpot,
} from './engagement.ts';
import { offerFollowUp } from './free-moves.ts';
import { buyDie, POWER_COSTS, powerOf } from './power.ts';
import type { Model, Vanguard } from './state.ts';
import { bestBlow, canRetaliate, valueOfAttack, wantsToRetaliate } from './tactics/blows.ts';
import { priceOfPower } from './tactics/worth.ts';

function* chooseAttack(battle: Vanguard, attacker: Body, target: Body, blow: Blow): Rule<Attack> {
  const { side, id, name } = attacker.model;
  const { weapons } = attacker.profile;
  if (side === null || weapons.length === 1) return bestBlow(battle, attacker, target, blow);
  return yield* pickOne({
    seat: side,
    topic: 'weapon',
    order: 'weapon',
    piece: id,
    text: `Which weapon does ${name} use?`,
    options: weapons.map((weapon) => {
      const value = meleeAttack(battle, attacker, target, weapon, blow);
      return { id: weapon.id, label: weapon.name, hint: oddsOf(battle, value).headline, value };
    }),
    score: (attack) => valueOfAttack(battle, attack),
  });
}

function* strike(battle: Vanguard, attacker: Model, target: Model, blow: Blow, verb: string): Rule {
  const turned = turnedToFight(battle, bodyOf(battle, attacker), bodyOf(battle, target));
  if (turned) turnOnTheSpot(battle, turned);
  const boughtDie = blow.boughtDie === true && buyDie(battle, attacker.side);
  const [body, victim] = [bodyOf(battle, attacker), bodyOf(battle, target)];
  const attack = yield* chooseAttack(battle, body, victim, { ...blow, boughtDie });
  const sensed = sensesBlow(battle, body, victim, blow) && turnedToFight(battle, victim, body);
  if (sensed)
    turnOnTheSpot(battle, sensed, `${target.name} turns to meet the blow, by its 6th Sense.`);
  const text = `${attacker.name} ${verb} ${target.name}.`;
  battle.log({
    kind: 'attack',
    text,
    style: 'melee',
    piece: attacker.id,
    target: target.id,
    at: target.at,
  });
  yield* resolveAttack(battle, attack);
}

function* offerRetaliationDie(battle: Vanguard, body: Body, enemy: Body): Rule<boolean> {
  const { side, id, name } = body.model;
  if (side === null || powerOf(battle, side) < POWER_COSTS.die) return false;
  const valueWith = (boughtDie: boolean): number =>
    valueOfAttack(battle, bestBlow(battle, body, enemy, { boughtDie }));
  return yield* offer({
    seat: side,
    topic: 'retaliation-die',
    order: 'retaliation-die',
    piece: id,
    text: `Buy a die for the Retaliation of ${name}?`,
    yes: `+1 die (${POWER_COSTS.die} Power)`,
    no: 'Keep the Power',
    wise: () => valueWith(true) - valueWith(false) > priceOfPower(battle, side),
  });
}

/** A survivor may strike back. The effort Fatigues it or, if it is Fatigued, uses its activation. */
function* retaliate(battle: Vanguard, defender: Model, attacker: Model): Rule {
  const enemy = bodyOf(battle, attacker);
  const body = canRetaliate(defender)
    ? turnedToFight(battle, bodyOf(battle, defender), enemy)
    : undefined;
  if (!body || attacker.where !== 'table') return;
  if (defender.side !== null) {
    const price = defender.fatigued ? 'It will lose its activation' : 'It will be Fatigued';
    const { headline } = oddsOf(battle, bestBlow(battle, body, enemy, {}));
    const agreed = yield* offer({
      seat: defender.side,
      topic: 'retaliate',
      order: defender.fatigued ? 'costly-retaliation' : 'retaliation',
      piece: defender.id,
      text: `Retaliate against ${attacker.name} with ${defender.name}? ${headline}. ${price}.`,
      yes: 'Retaliate',
      no: 'Hold back',
      wise: () => wantsToRetaliate(battle, body, enemy),
    });
    if (!agreed) return;
  }
  battle.used('Retaliate');
  const boughtDie = yield* offerRetaliationDie(battle, body, enemy);
  yield* strike(battle, defender, attacker, { boughtDie }, 'retaliates against');
  if (defender.fatigued) defender.activated = true;
  else defender.fatigued = true;
  if (isGone(attacker)) yield* followUp(battle, defender);
}

function isGone(model: Model): boolean {
  return model.where !== 'table';
}

/** After a kill, a model that touches no enemy may move on. One that does may turn to it. */
export function* followUp(battle: Vanguard, model: Model): Rule {
  if (isGone(model) || model.down) return;
  const body = bodyOf(battle, model);
  const touching = opponentsOf(battle, body).filter((other) => !other.model.inert);
  if (touching.length === 0) return yield* offerFollowUp(battle, body);
  const [next] = engagersOf(battle, body);
  const turned = next && turnedToFight(battle, body, next);
  if (turned) turnOnTheSpot(battle, turned);
}

/** An attack and its Retaliation. True if the target was killed. */
export function* fight(
  battle: Vanguard,
  attacker: Model,
  target: Model,
  blow: Blow,
): Rule<boolean> {
  if (isGone(attacker) || isGone(target) || attacker.down) return false;
  const victim = bodyOf(battle, target);
  if (woundsLeft(victim) === 0 || !canTradeBlows(battle, bodyOf(battle, attacker), victim))
    return false;
  yield* strike(battle, attacker, target, blow, 'attacks');
  if (isGone(target)) return true;
  yield* retaliate(battle, target, attacker);
  return false;
}

export function* meleeAction(battle: Vanguard, attacker: Model, target: Model, blow: Blow): Rule {
  if (yield* fight(battle, attacker, target, blow)) yield* followUp(battle, attacker);
}

export function previewOfBlow(battle: Vanguard, attacker: Body, target: Body, blow: Blow): Preview {
  const lines: string[] = [];
  if (blow.charge === 'hindered') lines.push('The ground on the way costs it the Charge die.');
  if (canRetaliate(target.model)) {
    const { killed } = outcomeOf(battle, bestBlow(battle, target, attacker, {}));
    lines.push(
      `If it survives, it may Retaliate: ${percent(killed)} to kill ${attacker.model.name}.`,
    );
  }
  return { lines, odds: oddsOf(battle, bestBlow(battle, attacker, target, blow)) };
}
