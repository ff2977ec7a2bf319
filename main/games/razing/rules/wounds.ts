import type { Modifier } from '../../../../shared/events.ts';
import type { Point } from '../../../../shared/geometry.ts';
import type { Rule } from '../../../engine/rule.ts';
import { totalOf } from '../../../engine/vocabulary.ts';
import { NO_SAVE, type Profile } from '../content/kit.ts';
import type { Trait } from '../content/traits.ts';
import type { Fight, Fighter, Structure, Target } from '../state.ts';
import { modifiersOf, rollAgainst, succeeds } from './checks.ts';
import { announce, has, is, kitOf, mark, toughnessOf, unmark, uses } from './fighters.ts';
import { applyInjuries, type Injury, injuryDice } from './injury.ts';
import type { Cover } from './sight.ts';

export interface Hit {
  profile: Profile;
  /** Where it comes from, which is the way that it pushes. */
  from: Point;
  by?: Fighter;
  /** What adds to the profile's Strength, the wielder's own included. */
  might?: Modifier[];
  /** The natural hit roll, where there was one. */
  face?: number;
  melee?: boolean;
  shortRange?: boolean;
  /** Cover from a Blast or a Template, which helps the save. */
  cover?: Cover;
  extraDamage?: number;
}

/** A structure feels no trait but Demolition and Melta. */
export function bears({ profile }: Hit, target: Target, trait: Trait): boolean {
  return profile.traits.has(trait) && (target.kind === 'fighter' || trait === 'Melta');
}

export function woundTable(strength: number, toughness: number): number {
  if (strength >= 2 * toughness) return 2;
  if (strength > toughness) return 3;
  if (strength === toughness) return 4;
  return 2 * strength <= toughness ? 6 : 5;
}

const AUTOMATIC = 1;
export const IMPOSSIBLE = 7;

export interface Need {
  need: number;
  modifiers: Modifier[];
}

export function woundNeed(battle: Fight, hit: Hit, target: Target): Need {
  const { strength, traits } = hit.profile;
  const might = hit.might ?? [];
  if (target.kind !== 'fighter') {
    const need =
      strength === null ? IMPOSSIBLE : woundTable(strength + totalOf(might), target.toughness);
    return { need, modifiers: might };
  }
  const hardiness = modifiersOf(
    ['Iron Jaw', 1, hit.melee === true && has(battle, target, 'Iron Jaw')],
    ['Respirator', 2, traits.has('Gas') && has(battle, target, 'Respirator')],
  );
  const toughness = toughnessOf(battle, target) + totalOf(hardiness);
  const modifiers = [...might, ...hardiness];
  if (traits.has('Gas') || traits.has('Toxin'))
    return { need: Math.min(6, toughness), modifiers: hardiness };
  if (strength === null || traits.has('Flash')) return { need: IMPOSSIBLE, modifiers: [] };
  if (traits.has('Shock') && hit.face === 6) return { need: AUTOMATIC, modifiers: [] };
  return { need: woundTable(strength + totalOf(might), toughness), modifiers };
}

/** A natural 1 fails, and nothing above 6 can be rolled. */
export function modifiedSave(save: number, modifier: number): number {
  return Math.min(IMPOSSIBLE, Math.max(2, save - modifier));
}

const FLAK_SAVE = 5;

export function saveNeed(battle: Fight, hit: Hit, target: Target): Need {
  const { profile, by } = hit;
  const modifiers = modifiersOf(
    ['AP', profile.ap],
    ['Hot Loads', -1, by !== undefined && !hit.melee && is(by, 'Hot Loads')],
  );
  if (target.kind !== 'fighter')
    return { need: modifiedSave(target.save, totalOf(modifiers)), modifiers };
  if (profile.traits.has('Gas') || profile.traits.has('Web'))
    return { need: IMPOSSIBLE, modifiers: [] };
  const { save, field } = kitOf(battle, target);
  const flak = (profile.blast > 0 || profile.traits.has('Template')) && has(battle, target, 'Flak');
  modifiers.push(
    ...modifiersOf(
      ['Flak', save - FLAK_SAVE, flak && save > FLAK_SAVE],
      ['Cover', hit.cover ?? 0],
      ['Hunker Down', 2, is(target, 'Hunker Down')],
    ),
  );
  const sheared = profile.traits.has('Power') && hit.face === 6;
  const armour = sheared ? NO_SAVE : modifiedSave(save, totalOf(modifiers));
  return field < armour ? { need: field, modifiers: [] } : { need: armour, modifiers };
}

/** Null where the hit removes no Wounds and goes straight to an Injury die. */
export function damageOf(hit: Hit, target: Target, woundFace = 0): number | null {
  const { damage } = hit.profile;
  if (damage === null || bears(hit, target, 'Gas') || bears(hit, target, 'Toxin')) return null;
  const bonuses = [
    bears(hit, target, 'Rending') && woundFace === 6,
    bears(hit, target, 'Power') && hit.face === 6,
    hit.by !== undefined && is(hit.by, 'Weak Spot'),
  ];
  return damage + (hit.extraDamage ?? 0) + bonuses.filter(Boolean).length;
}

/** The face that wounded, or nothing. */
function* rollToWound(battle: Fight, hit: Hit, target: Target): Rule<number | undefined> {
  const { need, modifiers } = woundNeed(battle, hit, target);
  if (need === IMPOSSIBLE) return undefined;
  if (need === AUTOMATIC) return 0;
  const tries = target.kind !== 'fighter' && bears(hit, target, 'Melta') ? 2 : 1;
  for (let attempt = 0; attempt < tries; attempt++) {
    const text = attempt === 0 ? `${hit.profile.name} against ${target.name}` : 'Melta re-roll';
    const words: [string, string] = ['a wound', 'no wound'];
    const test = { text, need, modifiers, words, side: hit.by?.side, piece: target.id };
    const [face = 0] = yield* rollAgainst(battle, test);
    if (face >= need) return face;
  }
  return undefined;
}

function* isSaved(battle: Fight, hit: Hit, target: Target): Rule<boolean> {
  const { need, modifiers } = saveNeed(battle, hit, target);
  const owner = { side: target.kind === 'fighter' ? target.side : undefined, piece: target.id };
  const text = `Save for ${target.name}`;
  if (need < IMPOSSIBLE && (yield* succeeds(battle, { text, need, modifiers, ...owner })))
    return true;
  if (target.kind !== 'fighter' || !uses(battle, target, 'Dodge')) return false;
  return yield* succeeds(battle, { text: `${target.name} tries to dodge`, need: 6, ...owner });
}

function logDamage(battle: Fight, target: Target, amount: number, by?: Fighter): void {
  const text = `${target.name} takes ${amount} Damage.`;
  battle.log({ kind: 'damage', piece: target.id, amount, by: by?.id, text });
}

export function wreck(battle: Fight, structure: Structure, by?: Fighter): void {
  const { raid, doors, round } = battle.state;
  structure.wounds = 0;
  if (structure.kind === 'door') doors[structure.id] = 'destroyed';
  else if (raid) {
    raid.destroyed = round;
    raid.silent = raid.alarm === undefined;
    if (by && by.side === battle.state.attacker)
      by.deeds.push({ label: 'Destroyed the HVT', xp: 1 });
  }
  const text = `${structure.name} is destroyed.`;
  battle.log({
    kind: 'effect',
    style: 'blast',
    at: structure.at,
    radius: 2,
    label: 'Destroyed',
    text,
  });
}

function damageStructure(battle: Fight, hit: Hit, structure: Structure): void {
  const amount = Math.min(structure.wounds, damageOf(hit, structure) ?? 0);
  if (amount === 0) return;
  const { raid, round } = battle.state;
  if (raid && structure.kind === 'hvt') raid.damaged ??= round;
  structure.wounds -= amount;
  logDamage(battle, structure, amount, hit.by);
  if (structure.wounds === 0) wreck(battle, structure, hit.by);
}

function* pulverise(battle: Fight, hit: Hit, fighter: Fighter, injuries: Injury[]): Rule {
  const mild = injuries.indexOf('Flesh Wound');
  if (mild < 0 || !bears(hit, fighter, 'Pulverise')) return;
  const need = Math.min(6, toughnessOf(battle, fighter));
  if (yield* succeeds(battle, { text: 'Pulverise', need })) injuries[mild] = 'Serious Injury';
}

function* damageFighter(battle: Fight, hit: Hit, fighter: Fighter, woundFace: number): Rule {
  if (bears(hit, fighter, 'Web')) {
    if (fighter.posture === 'injured') return;
    fighter.posture = 'injured';
    mark(fighter, 'Webbed');
    unmark(fighter, 'Alerted');
    announce(battle, fighter, 'Webbed', `${fighter.name} is Webbed.`);
    return;
  }
  const damage = damageOf(hit, fighter, woundFace);
  let dice = 1;
  if (damage !== null) {
    dice = damage - Math.max(0, fighter.wounds - 1);
    fighter.wounds = Math.max(0, fighter.wounds - damage);
    logDamage(battle, fighter, damage, hit.by);
  }
  if (dice <= 0) return;
  const lethal = bears(hit, fighter, 'Sever') || (bears(hit, fighter, 'Melta') && hit.shortRange);
  const injuries: Injury[] = lethal
    ? Array.from({ length: dice }, () => 'Out of Action')
    : yield* injuryDice(battle, fighter, dice);
  yield* pulverise(battle, hit, fighter, injuries);
  yield* applyInjuries(battle, fighter, injuries, hit.by);
}

export function isThere(target: Target): boolean {
  return target.kind === 'fighter' ? target.place === 'table' : target.wounds > 0;
}

/** The wound roll, the save and the damage. Returns whether a wound went unsaved. */
export function* wound(battle: Fight, hit: Hit, target: Target): Rule<boolean> {
  if (!isThere(target)) return false;
  const { raid, round } = battle.state;
  // A Blast or a Template may catch the HVT without being aimed at it.
  if (raid && target.kind === 'hvt') raid.attacked = round;
  const face = yield* rollToWound(battle, hit, target);
  if (face === undefined || (yield* isSaved(battle, hit, target))) return false;
  if (target.kind === 'fighter') yield* damageFighter(battle, hit, target, face);
  else damageStructure(battle, hit, target);
  return true;
}
