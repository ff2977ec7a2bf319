import type { Odds } from '../../../shared/preview.ts';
import { counted, percent } from '../../../shared/words.ts';
import type { Rule } from '../../engine/rule.ts';
import { type Body, heightOf, isInRearArc, woundsLeft } from './bodies.ts';
import { woundChances } from './chances.ts';
import { armourRoll, fateOf, knockDown, sufferWounds } from './damage.ts';
import { acrossObstacle, engagersOf } from './engagement.ts';
import type { Rules } from './keywords.ts';
import type { Weapon } from './profile.ts';
import { addDice, modify, type Test, testOf, throwDice } from './rolls.ts';
import type { Vanguard } from './state.ts';
import { type Fate, noteFortune } from './tactics/worth.ts';

const POUND_HITS = 3;
const ELEVATION_ADVANTAGE = 3;
const SNEAKY_EXPLODES_ON = 7;
const SWARM_DICE = 2;

/** Both rolls of an attack. The odds and the dice are read from this one description. */
export interface Attack {
  attacker: Body;
  target: Body;
  melee: boolean;
  hit: Test;
  armour: Test;
  pound: boolean;
  /** The rules that change how dice are read, by name. */
  notes: string[];
}

function isBracedAgainst({ model }: Body, fromRear: boolean): boolean {
  return model.braced && !fromRear;
}

export interface Aim {
  clear: boolean;
  boughtDie?: boolean;
  /** An Area Effect comes from its first target. */
  from?: Body;
}

export function rangedAttack(
  attacker: Body,
  target: Body,
  { dice, rules }: { dice: number; rules: Rules },
  aim: Aim,
): Attack {
  const theirs = target.profile.rules;
  // A caster without a Ra stat hits on natural 8s alone.
  const hit = testOf(dice, attacker.profile.ranged ?? 9);
  if (aim.clear) addDice(hit, 'Clear sight');
  if (aim.boughtDie) addDice(hit, 'Power');
  const above = heightOf(attacker) - target.at.z - target.profile.height;
  if (!aim.from && attacker.at.z > 0 && above >= ELEVATION_ADVANTAGE) modify(hit, 'Elevation', 1);
  if (theirs.Stealthy) modify(hit, 'Stealthy', -1);
  hit.rerollOnes = rules.Marksman !== undefined;
  hit.forcedReroll = theirs.Dodge !== undefined;

  const fromRear = target.model.down || isInRearArc(aim.from ?? attacker, target);
  const armour = testOf(0, target.profile.armour);
  modify(armour, 'Piercing', -(rules.Piercing ?? 0));
  if (fromRear) modify(armour, 'From the rear', -1);
  if (isBracedAgainst(target, fromRear)) modify(armour, 'Braced', 1);
  const notes = [hit.rerollOnes && 'Marksman', hit.forcedReroll && 'Dodge', rules.Pound && 'Pound'];
  const pound = rules.Pound !== undefined;
  return {
    attacker,
    target,
    melee: false,
    hit,
    armour,
    pound,
    notes: notes.filter((note) => typeof note === 'string'),
  };
}

/** How a blow comes to be struck. */
export interface Blow {
  /** `hindered` is a Charge through Difficult Terrain or over an obstacle. */
  charge?: 'clean' | 'hindered';
  /** The move to Engage was declared from the target's rear arc. */
  declaredBehind?: boolean;
  /** The models with Mob Assault that attack this target in one Group Assault. */
  mob?: number;
  boughtDie?: boolean;
}

function strikesRear(attacker: Body, target: Body, blow: Blow): boolean {
  return blow.declaredBehind === true || (!blow.charge && isInRearArc(attacker, target));
}

/** Whether the target's 6th Sense turns it to meet this blow. */
export function sensesBlow(battle: Vanguard, attacker: Body, target: Body, blow: Blow): boolean {
  if (!target.profile.rules['6th Sense'] || target.model.down) return false;
  if (!blow.declaredBehind && !isInRearArc(attacker, target)) return false;
  return engagersOf(battle, target).every(({ model }) => model === attacker.model);
}

function outnumberingDice(battle: Vanguard, attacker: Body, target: Body): number {
  const helpers = engagersOf(battle, target).filter(
    ({ model }) =>
      model !== attacker.model && model.side === attacker.model.side && !model.fatigued,
  );
  if (helpers.length === 0) return 0;
  return helpers.some(({ profile }) => profile.rules.Swarm) ? SWARM_DICE : 1;
}

export function meleeAttack(
  battle: Vanguard,
  attacker: Body,
  target: Body,
  { dice, rules }: Weapon,
  blow: Blow,
): Attack {
  const { down, damage } = target.model;
  const fromRear =
    down || (strikesRear(attacker, target, blow) && !sensesBlow(battle, attacker, target, blow));
  const defended = acrossObstacle(battle, attacker, target);

  const hit = testOf(dice, attacker.profile.melee);
  if (blow.charge === 'clean' && !defended) addDice(hit, 'Charge');
  const outnumbering = outnumberingDice(battle, attacker, target);
  if (outnumbering > 0) addDice(hit, 'Outnumbering', outnumbering);
  if (rules.Bloodlust && damage > 0) addDice(hit, 'Bloodlust');
  if (blow.boughtDie) addDice(hit, 'Power');
  if (down) modify(hit, 'Knocked-down', 1);
  if (rules.Cavalry && target.at.z + target.profile.height < heightOf(attacker))
    modify(hit, 'Cavalry', 1);
  const sneaky = rules.Sneaky !== undefined && fromRear;
  if (sneaky) hit.explodesOn = SNEAKY_EXPLODES_ON;
  hit.rerollOnes = rules.Vicious !== undefined;
  hit.forcedReroll = target.profile.rules.Parry !== undefined;

  const armour = testOf(0, target.profile.armour);
  modify(armour, 'Crushing Strength', -(rules['Crushing Strength'] ?? 0));
  if (rules['Mob Assault']) modify(armour, 'Mob Assault', -(blow.mob ?? 0));
  if (fromRear) modify(armour, 'From the rear', -1);
  if (isBracedAgainst(target, fromRear)) modify(armour, 'Braced', 1);
  if (defended && !fromRear) modify(armour, 'Defending an obstacle', 1);

  const pound =
    rules.Pound !== undefined || (rules.Smash !== undefined && blow.charge !== undefined);
  const notes = [
    hit.rerollOnes && 'Vicious',
    sneaky && 'Sneaky',
    hit.forcedReroll && 'Parry',
    pound && 'Pound',
  ];
  return {
    attacker,
    target,
    melee: true,
    hit,
    armour,
    pound,
    notes: notes.filter((note) => typeof note === 'string'),
  };
}

export function outcomeOf(battle: Vanguard, { target, hit, armour, melee }: Attack): Fate {
  return fateOf(battle, target, woundChances(hit, armour), melee);
}

export function hitRollOf({ hit, notes }: Attack): Odds['rolls'][number] {
  const rules = notes.length > 0 ? ` (${notes.join(', ')})` : '';
  return {
    label: `${hit.dice}D8 to hit${rules}`,
    target: `${hit.target}+`,
    modifiers: hit.reasons,
  };
}

export function oddsOf(battle: Vanguard, attack: Attack): Odds {
  const { target, hit, armour } = attack;
  const distribution = woundChances(hit, armour);
  const { killed, downed } = outcomeOf(battle, attack);
  const parts = [`${percent(killed)} to ${target.model.inert ? 'destroy' : 'kill'}`];
  const wounded = 1 - (distribution[0] ?? 0);
  if (wounded - killed - downed > 0.005) parts.push(`${percent(wounded)} to wound`);
  else if (downed > 0) parts.push(`${percent(downed)} Down But Not Out`);
  return {
    headline: parts.join(', '),
    unit: 'wounds',
    distribution,
    rolls: [
      hitRollOf(attack),
      { label: 'Armour', target: `${armour.target}+`, modifiers: armour.reasons },
    ],
    assumes:
      target.model.side === null || target.model.inert
        ? undefined
        : 'The target buys no Armour die.',
  };
}

export function rollToHit(
  battle: Vanguard,
  { attacker, target, hit, notes }: Attack,
): Rule<number> {
  const rules = notes.length > 0 ? ` (${notes.join(', ')})` : '';
  return throwDice(battle, attacker.model, hit, `To hit ${target.model.name}${rules}`, (hits) =>
    counted(hits, 'hit'),
  );
}

export function* resolveAttack(battle: Vanguard, attack: Attack): Rule {
  const { attacker, target, armour, melee, pound } = attack;
  const harm = { by: attacker.model, melee };
  const [expected, left] = [outcomeOf(battle, attack), woundsLeft(target)];
  const hits = yield* rollToHit(battle, attack);
  const wounds = yield* armourRoll(battle, target, hits, armour, harm);
  yield* sufferWounds(battle, target.model, wounds, harm);
  noteFortune(battle, attack, expected, Math.min(wounds, left), wounds >= left);
  if (pound && hits >= POUND_HITS) yield* knockDown(battle, target.model);
}
