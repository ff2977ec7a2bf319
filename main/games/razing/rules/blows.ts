import type { Modifier } from '../../../../shared/events.ts';
import { certainly, type Distribution, repeated, sum } from '../../../engine/distribution.ts';
import { totalOf } from '../../../engine/vocabulary.ts';
import { type Profile, plainProfile } from '../content/kit.ts';
import type { Trait } from '../content/traits.ts';
import type { Fight, Fighter, Target } from '../state.ts';
import { chanceOnD6, modifiersOf } from './checks.ts';
import { engagedWith, inArc, rangeBetween, touching } from './field.ts';
import { gunsOf, has, is, isLoaded, isSightless, kitOf } from './fighters.ts';
import { unsavedChance, woundsFromDie } from './odds.ts';
import { sightOf } from './sight.ts';
import { damageOf, type Hit } from './wounds.ts';

export const BARE_HANDS = plainProfile('Unarmed attack', {
  addsStrength: true,
  traits: ['Melee', 'Unarmed'],
});

/** The circumstances of a round of close combat. */
export interface Bout {
  charging?: boolean;
  /** The charge began with the target out of sight. */
  unsighted?: boolean;
  reaction?: boolean;
  turned?: boolean;
}

/** Attack dice with one weapon. */
export interface Blow {
  profile: Profile;
  dice: number;
}

export function armsOf(battle: Fight, fighter: Fighter): Profile[] {
  if (is(fighter, 'Freed')) return [];
  return kitOf(battle, fighter).arms.filter((profile) => isLoaded(fighter, profile));
}

function reaches(battle: Fight, fighter: Fighter, profile: Profile, target: Target): boolean {
  if (!profile.traits.has('Versatile') || rangeBetween(fighter, target) > profile.long)
    return false;
  return sightOf(battle, fighter, target).seen;
}

/** In base contact, or within the reach of a Versatile weapon. */
export function canStrike(battle: Fight, fighter: Fighter, target: Target): boolean {
  if (touching(battle, fighter, target)) return true;
  return armsOf(battle, fighter).some((profile) => reaches(battle, fighter, profile, target));
}

export function extraDice(battle: Fight, fighter: Fighter, bout: Bout): Modifier[] {
  const charging = bout.charging === true;
  return modifiersOf(
    ['Charging', 1, charging],
    ['Berserker', 1, charging && has(battle, fighter, 'Berserker')],
    ['Counter-attack', 1, bout.reaction === true && has(battle, fighter, 'Counter-attack')],
    ['Frenzy', 2, is(fighter, 'Frenzy')],
  );
}

/** Splits the dice evenly. A Sidearm takes one at most, and the rest go to a blade or to fists. */
function split(weapons: Profile[], dice: number): Blow[] {
  const sidearms = weapons.filter(({ traits }) => !traits.has('Melee'));
  const blades = weapons.filter(({ traits }) => traits.has('Melee'));
  const [first = BARE_HANDS, second] = blades;
  const left = dice - sidearms.length;
  const shared = second ? Math.floor(left / 2) : 0;
  return [
    { profile: first, dice: left - shared },
    ...(second ? [{ profile: second, dice: shared }] : []),
    ...sidearms.map((profile) => ({ profile, dice: 1 })),
  ].filter((blow) => blow.dice > 0);
}

/** Every choice of weapons that the fighter has against this target. */
export function loadouts(battle: Fight, fighter: Fighter, target: Target, bout: Bout): Blow[][] {
  const close = touching(battle, fighter, target);
  const held = bout.reaction && is(fighter, 'Disarmed') ? [] : armsOf(battle, fighter);
  const arms = held.filter((profile) => close || reaches(battle, fighter, profile, target));
  const dice = kitOf(battle, fighter).stats.attacks + totalOf(extraDice(battle, fighter, bout));
  const choices = arms.map((profile) => split([profile], dice));
  for (const [index, one] of arms.entries()) {
    for (const other of arms.slice(index + 1)) {
      const unwieldy = one.traits.has('Unwieldy') || other.traits.has('Unwieldy');
      if (!unwieldy && one.weapon !== other.weapon) choices.push(split([one, other], dice + 1));
    }
  }
  if (close || choices.length === 0) choices.push(split([], dice));
  if (close && target.kind !== 'fighter') {
    const charges = gunsOf(battle, fighter).filter(
      (gun) => gun.traits.has('Demolition') && isLoaded(fighter, gun),
    );
    choices.push(...charges.map((profile) => [{ profile, dice: 1 }]));
  }
  return choices;
}

function strikesFromBehind(fighter: Fighter, target: Target): boolean {
  return target.kind === 'fighter' && !inArc(target, { at: fighter.at, radius: 0 });
}

function ownsBackstab(battle: Fight, fighter: Fighter, { traits }: Profile): boolean {
  return traits.has('Backstab') || (traits.has('Melee') && has(battle, fighter, 'Backstab'));
}

function ganging(battle: Fight, fighter: Fighter, target: Target): Modifier[] {
  if (target.kind !== 'fighter') return [];
  const alone = (each: Fighter): boolean => engagedWith(battle, each).length === 1;
  const assists = engagedWith(battle, target).filter(
    (each) => each.id !== fighter.id && alone(each),
  );
  const meddlers = engagedWith(battle, fighter).filter((each) => each !== target && alone(each));
  return modifiersOf(
    ['Assist', assists.length],
    ['Interference', -meddlers.length],
    ['Combat Master', meddlers.length, has(battle, fighter, 'Combat Master')],
  );
}

/** The face needed to hit: 1 for a hit with no roll. A natural 6 always hits. */
export function blowNeed(
  battle: Fight,
  fighter: Fighter,
  profile: Profile,
  target: Target,
  bout: Bout,
): { need: number; modifiers: Modifier[] } {
  if (target.kind === 'door' || profile.traits.has('Demolition')) return { need: 1, modifiers: [] };
  if (isSightless(fighter)) return { need: 6, modifiers: [] };
  const reaction = bout.reaction === true;
  const ambush =
    is(fighter, 'Hidden') &&
    ownsBackstab(battle, fighter, profile) &&
    strikesFromBehind(fighter, target);
  const accuracy = touching(battle, fighter, target) ? profile.accuracyShort : profile.accuracyLong;
  const modifiers = [
    ...ganging(battle, fighter, target),
    ...modifiersOf(
      ['Accuracy', accuracy, profile.traits.has('Melee')],
      ['Turned to face', -1, bout.turned === true],
      ['Charged unsighted', -1, bout.unsighted === true],
      ['Broken', -2, reaction && is(fighter, 'Broken')],
      ['Entangled', -2, reaction && is(fighter, 'Entangled')],
      ['Hidden Backstab', 2, ambush],
    ),
  ];
  const need = kitOf(battle, fighter).stats.weaponSkill - totalOf(modifiers);
  return { need: Math.min(6, Math.max(2, need)), modifiers };
}

export function blowHit(
  battle: Fight,
  fighter: Fighter,
  weapon: Profile,
  target: Target,
  bout: Bout,
): Hit {
  const melee = weapon.traits.has('Melee');
  const disarms = melee && has(battle, fighter, 'Disarm');
  const profile = disarms
    ? { ...weapon, traits: new Set<Trait>([...weapon.traits, 'Disarm']) }
    : weapon;
  const stabs = ownsBackstab(battle, fighter, weapon) || (melee && is(fighter, 'Hidden'));
  const might = modifiersOf(
    ['Strength', kitOf(battle, fighter).stats.strength, weapon.addsStrength],
    ['Backstab', 1, stabs && strikesFromBehind(fighter, target)],
    ['Bull Charge', 1, melee && bout.charging === true && has(battle, fighter, 'Bull Charge')],
  );
  return { profile, by: fighter, from: fighter.at, might, melee: true, shortRange: true };
}

/** Unsaved wounds, before any parry. */
export function blowWounds(
  battle: Fight,
  fighter: Fighter,
  blows: Blow[],
  target: Target,
  bout: Bout,
): Distribution {
  let wounds = certainly(0);
  for (const { profile, dice } of blows) {
    const { need } = blowNeed(battle, fighter, profile, target, bout);
    const hit = blowHit(battle, fighter, profile, target, bout);
    const each = woundsFromDie(battle, hit, target, chanceOnD6(need), need > 1 ? 1 / 6 : 0);
    wounds = sum(wounds, repeated(each, dice));
  }
  return wounds;
}

/** The Damage to expect, by which weapons are compared. */
export function blowDamage(
  battle: Fight,
  fighter: Fighter,
  blows: Blow[],
  target: Target,
  bout: Bout,
): number {
  let damage = 0;
  for (const { profile, dice } of blows) {
    const hit = blowHit(battle, fighter, profile, target, bout);
    const hits = dice * chanceOnD6(blowNeed(battle, fighter, profile, target, bout).need);
    const each =
      damageOf(hit, target) ?? (target.kind === 'fighter' ? Math.max(1, target.wounds) : 0);
    damage += hits * unsavedChance(battle, hit, target) * each;
  }
  return damage;
}

export function bestBlows(
  battle: Fight,
  fighter: Fighter,
  target: Target,
  bout: Bout,
): { blows: Blow[]; damage: number } {
  let best = { blows: split([], 1), damage: -1 };
  for (const blows of loadouts(battle, fighter, target, bout)) {
    const damage = blowDamage(battle, fighter, blows, target, bout);
    if (damage > best.damage) best = { blows, damage };
  }
  return best;
}

export function describeBlows(blows: Blow[]): string {
  return blows.map(({ profile, dice }) => `${profile.name} ×${dice}`).join(', ');
}
