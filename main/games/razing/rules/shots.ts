import type { Modifier } from '../../../../shared/events.ts';
import { bearing, type Point } from '../../../../shared/geometry.ts';
import { inches } from '../../../../shared/words.ts';
import type { Distribution } from '../../../engine/distribution.ts';
import { totalOf } from '../../../engine/vocabulary.ts';
import { distance, distanceToSegment, shareNearest } from '../../../table/plane.ts';
import type { Profile } from '../content/kit.ts';
import type { Fight, Fighter, Target } from '../state.ts';
import { activationOf } from './activation.ts';
import { modifiersOf } from './checks.ts';
import { engagedWith, inArc, isEngaged, rangeBetween, within } from './field.ts';
import { has, is, kitOf, onTable, targetsOf } from './fighters.ts';
import { hitChance, woundsFromDie } from './odds.ts';
import {
  COVER_NAMES,
  lostInDark,
  type Sight,
  sightOf,
  sightOfGround,
  sightRange,
} from './sight.ts';
import type { Hit } from './wounds.ts';

export const TEMPLATE_LENGTH = 8;

/** How a shot is being taken. */
export interface Stance {
  /** It may face any way first. */
  turns: boolean;
  aimed?: boolean;
  blind?: boolean;
  hip?: boolean;
  twin?: boolean;
}

export interface Shot {
  shooter: Fighter;
  profile: Profile;
  stance: Stance;
  /** A Blast may be aimed at the ground. */
  target?: Target;
  at: Point;
  range: number;
  sight: Sight;
  modifiers: Modifier[];
}

export function stanceOf(battle: Fight, fighter: Fighter): Stance {
  const { mayTurn, taken, freeShot } = activationOf(battle, fighter);
  const blind = fighter.posture === 'pinned';
  const aimed = taken.lastIndexOf('Aim') > taken.lastIndexOf('Shoot');
  return { turns: mayTurn || blind, blind, hip: freeShot, aimed };
}

export function longRange(battle: Fight, shooter: Fighter, { traits, long }: Profile): number {
  if (traits.has('Template')) return TEMPLATE_LENGTH;
  return traits.has('Grenade') ? long * kitOf(battle, shooter).stats.strength : long;
}

function ownModifiers(
  battle: Fight,
  shooter: Fighter,
  profile: Profile,
  stance: Stance,
  range: number,
): Modifier[] {
  const short = range <= profile.short;
  const aimed = stance.aimed === true;
  const blind = stance.blind === true;
  const twin = stance.twin === true;
  return modifiersOf(
    short ? ['Short range', profile.accuracyShort] : ['Long range', profile.accuracyLong],
    ['Aim', 1, aimed],
    ['Telescopic Sight', 1, aimed && has(battle, shooter, 'Telescopic Sight')],
    ['Blind Fire', -2, blind],
    ['Snap Shot', 1, blind && has(battle, shooter, 'Snap Shot')],
    ['Hip Shooting', -1, stance.hip === true],
    ['Two Sidearms', -1, twin],
    ['Gunfighter', 1, twin && has(battle, shooter, 'Gunfighter')],
    ['Dead Eye', 1, is(shooter, 'Dead Eye')],
  );
}

function targetModifiers(
  battle: Fight,
  shooter: Fighter,
  target: Target,
  { cover }: Sight,
  long: boolean,
): Modifier[] {
  const modifiers = modifiersOf(
    [COVER_NAMES[cover], -cover],
    ['Trick Shot', 1, cover > 0 && has(battle, shooter, 'Trick Shot')],
  );
  if (target.kind !== 'fighter') return modifiers;
  const prone = target.posture !== 'standing';
  return [
    ...modifiers,
    ...modifiersOf(
      ['Target is Engaged', -1, isEngaged(battle, target)],
      ['Prone at Long range', -1, prone && long],
      ['Evade', -1, !prone && cover === 0 && has(battle, target, 'Evade')],
    ),
  ];
}

/** Why this target cannot be picked at all, whatever the weapon. */
function ineligible(
  battle: Fight,
  shooter: Fighter,
  target: Target,
  stance: Stance,
  sight: Sight,
): string | undefined {
  if (!sight.seen) return `${target.name} is out of sight.`;
  if (!stance.turns && !inArc(shooter, target)) return `${target.name} is outside the vision arc.`;
  if (lostInDark(battle, shooter, target))
    return `It is too dark to see beyond ${inches(sightRange(battle, shooter))}.`;
  const prone = target.kind === 'fighter' && target.posture !== 'standing';
  return prone && sight.cover > 0 ? `${target.name} is Prone behind cover.` : undefined;
}

function liesLow(battle: Fight, shooter: Fighter, profile: Profile, target: Target): boolean {
  if (profile.blast > 0 || profile.traits.has('Template')) return false;
  if (target.kind !== 'fighter' || target.posture === 'standing') return false;
  return has(battle, target, 'Lie Low') && rangeBetween(shooter, target) > profile.short;
}

/** Whether Lie Low is all that kept this weapon off some enemy. */
export function deniedByLieLow(battle: Fight, { shooter, profile, stance }: Shot): boolean {
  return targetsOf(battle, shooter).some(
    (each) =>
      liesLow(battle, shooter, profile, each) &&
      within(shooter, each, longRange(battle, shooter, profile)) &&
      !ineligible(battle, shooter, each, stance, sightOf(battle, shooter, each)),
  );
}

export function aimAt(
  battle: Fight,
  shooter: Fighter,
  profile: Profile,
  target: Target,
  stance: Stance,
  sight = sightOf(battle, shooter, target),
): Shot | string {
  const refusal = ineligible(battle, shooter, target, stance, sight);
  if (refusal) return refusal;
  const range = rangeBetween(shooter, target);
  const reach = longRange(battle, shooter, profile);
  if (range > reach) return `Out of range: ${inches(range)}, and it reaches ${inches(reach)}.`;
  const long = range > profile.short;
  if (liesLow(battle, shooter, profile, target)) {
    return `${target.name} is lying low: get within Short range.`;
  }
  const modifiers = [
    ...ownModifiers(battle, shooter, profile, stance, range),
    ...targetModifiers(battle, shooter, target, sight, long),
  ];
  return { shooter, profile, stance, target, at: target.at, range, sight, modifiers };
}

export function aimAtGround(
  battle: Fight,
  shooter: Fighter,
  profile: Profile,
  at: Point,
  stance: Stance,
): Shot | string {
  const spot = { at, radius: 0 };
  const range = rangeBetween(shooter, spot);
  const reach = Math.min(longRange(battle, shooter, profile), sightRange(battle, shooter));
  if (range > reach) return `Out of range: ${inches(range)}, and it reaches ${inches(reach)}.`;
  if (!stance.turns && !inArc(shooter, spot)) return 'That is outside the vision arc.';
  const sight = sightOfGround(battle, shooter, at);
  if (!sight.seen) return 'That place is out of sight.';
  const smoke = profile.traits.has('Smoke');
  const under = onTable(battle).filter(
    (each) => each.side !== shooter.side && within(each, spot, profile.blast),
  );
  if (!smoke && under.length > 0 && under.every((each) => is(each, 'Hidden'))) {
    return 'A Blast may not be aimed just to catch a Hidden fighter.';
  }
  const modifiers = [
    ...ownModifiers(battle, shooter, profile, stance, range),
    ...modifiersOf(['Aimed at the ground', -2, !smoke]),
  ];
  return { shooter, profile, stance, at, range, sight, modifiers };
}

export function isAutomatic({ profile, target }: Shot): boolean {
  return profile.traits.has('Template') || target?.kind === 'door';
}

/** The face needed. Above 6, the shot is Improbable. */
export function shotNeed(battle: Fight, { shooter, modifiers }: Shot): number {
  return Math.max(2, kitOf(battle, shooter).stats.ballisticSkill - totalOf(modifiers));
}

export function shotChance(battle: Fight, shot: Shot): number {
  if (isAutomatic(shot)) return 1;
  return hitChance(kitOf(battle, shot.shooter).stats.ballisticSkill, totalOf(shot.modifiers));
}

export function hitOf(battle: Fight, { shooter, profile, range, target }: Shot): Hit {
  const behind = target?.kind === 'fighter' && !inArc(target, shooter);
  const might = modifiersOf(
    ['Strength', kitOf(battle, shooter).stats.strength, profile.addsStrength],
    ['Backstab', 1, behind && profile.traits.has('Backstab')],
  );
  return { profile, by: shooter, from: shooter.at, might, shortRange: range <= profile.short };
}

/** Unsaved wounds on the target. */
export function shotWounds(battle: Fight, shot: Shot, target: Target): Distribution {
  const hits = shotChance(battle, shot);
  const rolled = !isAutomatic(shot) && shot.profile.blast === 0;
  const sixes = !rolled ? 0 : shotNeed(battle, shot) > 6 ? hits : 1 / 6;
  const cover = shot.profile.traits.has('Template') ? shot.sight.cover : 0;
  return woundsFromDie(battle, { ...hitOf(battle, shot), cover }, target, hits, sixes);
}

/** The shot that target priority calls for, if that is not this one. */
export function priorityShot(battle: Fight, shot: Shot): Shot | undefined {
  const { shooter, profile, stance, target } = shot;
  if (!target || profile.traits.has('Template') || has(battle, shooter, 'Marksman'))
    return undefined;
  const facing = bearing(shooter.at, shot.at);
  const turned = stance.turns && !stance.blind ? { ...shooter, facing } : shooter;
  const fixed = { ...stance, turns: stance.blind === true };
  const nearer = targetsOf(battle, shooter)
    .filter((each) => each.kind === 'fighter' && each.posture !== 'injured')
    .filter(
      (each) => rangeBetween(shooter, each) < shot.range && (fixed.turns || inArc(turned, each)),
    )
    .sort((a, b) => rangeBetween(shooter, a) - rangeBetween(shooter, b));
  for (const each of nearer) {
    const other = aimAt(battle, turned, profile, each, fixed);
    if (typeof other === 'string' || totalOf(other.modifiers) < totalOf(shot.modifiers)) continue;
    return { ...other, shooter };
  }
  return undefined;
}

const STRAY_MARGIN = 1;
/** The roll on which a stray shot flies past. */
export const STRAY_MISSES = 4;

/** Those whom a miss might hit, nearest the shooter first. */
export function inLineOfFire(battle: Fight, { shooter, target, at }: Shot): Fighter[] {
  const grappling = target?.kind === 'fighter' ? engagedWith(battle, target) : [];
  const beside = (fighter: Fighter): boolean => {
    const share = shareNearest(fighter.at, shooter.at, at);
    const height = shooter.at.z + (at.z - shooter.at.z) * share;
    if (share <= 0 || share >= 1 || Math.abs(fighter.at.z - height) > 2 * STRAY_MARGIN)
      return false;
    if (distanceToSegment(fighter.at, shooter.at, at) > STRAY_MARGIN + fighter.radius) return false;
    return sightOf(battle, shooter, fighter).seen;
  };
  return onTable(battle)
    .filter((each) => each.id !== shooter.id && each.id !== target?.id && !is(each, 'Hidden'))
    .filter((each) => grappling.includes(each) || beside(each))
    .sort((a, b) => distance(shooter.at, a.at) - distance(shooter.at, b.at));
}
