import { counted } from '../../../shared/words.ts';
import { roll } from '../../engine/dice.ts';
import { offer } from '../../engine/prompts.ts';
import type { Rule } from '../../engine/rule.ts';
import { isRanged, type Shot } from './aim.ts';
import { applyHit } from './attack-effects.ts';
import { face, flash, middleOf } from './models.ts';
import { prospectOf, SIX, stagedDamage } from './open-roll.ts';
import { clear, type Fight, has, type Model, ORDERS } from './state.ts';

/** Every 6 earns another die, for as long as they come. */
function* openRoll(dice: number, text: string): Rule<number[]> {
  const faces: number[] = [];
  for (let count = dice; count > 0; ) {
    const rolled = yield* roll(
      count,
      SIX,
      faces.length === 0 ? text : `${text}: roll again for each 6`,
    );
    faces.push(...rolled);
    count = rolled.filter((each) => each === SIX).length;
  }
  return faces;
}

/** The damage of a hit, or nothing for a miss. */
function* rollToHit(battle: Fight, shot: Shot): Rule<number | undefined> {
  const { attacker, target, weapon } = shot;
  if (target.side === null) return shot.damage;
  const faces = yield* openRoll(shot.dice, `${attacker.name}: ${weapon.name}`);
  const total = faces.reduce((sum, each) => sum + each, shot.attack);
  const hit = total >= shot.defense;
  const outcome = hit ? 'success' : 'failure';
  battle.log({
    kind: 'roll',
    text: `A total of ${total}: ${hit ? 'a hit' : 'a miss'}.`,
    piece: attacker.id,
    sides: SIX,
    dice: faces.map((each) => ({ face: each, outcome: each === SIX ? 'critical' : outcome })),
    target: `Defense ${shot.defense}`,
    modifiers: [
      ...shot.bonuses,
      ...shot.defenses.map(({ name, value }) => ({ name: `${name}, to Defense`, value })),
    ],
    side: attacker.side ?? undefined,
    successes: Number(hit),
    expected: prospectOf(shot, target.wounds).hit,
  });
  return hit ? stagedDamage(shot, faces.filter((each) => each === SIX).length) : undefined;
}

const WORTH_A_FIELD = 5;

function* spendField(battle: Fight, target: Model, damage: number): Rule<boolean> {
  if (!has(target, 'field') || target.side === null || damage === 0) return false;
  const spent = yield* offer({
    seat: target.side,
    topic: 'field',
    order: ORDERS.field,
    piece: target.id,
    text: `${target.name} has ${counted(target.wounds, 'Wound')} and is hit for ${damage}. Spend the Displacement Field?`,
    yes: 'Stop the damage',
    no: 'Keep the field',
    wise: () => damage >= Math.min(target.wounds, WORTH_A_FIELD),
  });
  if (!spent) return false;
  clear(target, 'field');
  battle.used('Displacement Field');
  flash(
    battle,
    target,
    'Displaced',
    `The Displacement Field of ${target.name} takes the hit and fails.`,
  );
  return true;
}

/** One attack, from the roll to the removal of the dead. */
export function* strike(battle: Fight, shot: Shot): Rule {
  const { attacker, target, weapon } = shot;
  const at = middleOf(battle, target);
  face(battle, attacker, at);
  if (shot.usesMark) clear(target, 'marked');
  const whom = target === attacker ? 'itself' : target.name;
  const focused = shot.extraDice.includes('Focused') ? ', focused' : '';
  battle.log({
    kind: 'attack',
    text: `${attacker.name} attacks ${whom}: ${weapon.name}${focused}.`,
    piece: attacker.id,
    target: target.id,
    style: weapon.style ?? (isRanged(weapon) ? 'bullet' : 'melee'),
    at,
  });
  const damage = yield* rollToHit(battle, shot);
  if (damage === undefined) return;
  applyHit(battle, shot, (yield* spendField(battle, target, damage)) ? 0 : damage);
}
