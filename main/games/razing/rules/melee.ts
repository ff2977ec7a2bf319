import { bearing } from '../../../../shared/geometry.ts';
import { distribute, pickOne } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import { isAbility } from '../content/abilities.ts';
import type { Profile } from '../content/kit.ts';
import type { Fight, Fighter, Target } from '../state.ts';
import { turnTo } from './activation.ts';
import { checkAmmo, rollFirepower } from './ammo.ts';
import {
  armsOf,
  BARE_HANDS,
  type Blow,
  type Bout,
  blowDamage,
  blowHit,
  blowNeed,
  describeBlows,
  extraDice,
  loadouts,
} from './blows.ts';
import { rollAgainst, testInitiative } from './checks.ts';
import { engagedWith, inArc } from './field.ts';
import { has, is, isStanding, unmark, uses } from './fighters.ts';
import { resolveHit } from './hits.ts';
import { takeOut } from './injury.ts';
import { makeNoise, noiseOf, noisePreview } from './noise.ts';
import { isThere } from './wounds.ts';

interface Landed {
  profile: Profile;
  face: number;
  need: number;
}

function chooseWeapons(battle: Fight, fighter: Fighter, target: Target, bout: Bout): Rule<Blow[]> {
  const earshot = (blows: Blow[]): string | undefined => {
    if (bout.reaction) return undefined;
    const profiles = blows.map(({ profile }) => profile);
    return noisePreview(battle, noiseOf(battle, fighter, profiles, target.at, target)).lines[0];
  };
  return pickOne({
    seat: fighter.side,
    topic: 'weapons',
    order: 'weapons',
    text: `Choose ${fighter.name}’s weapons against ${target.name}.`,
    piece: fighter.id,
    options: loadouts(battle, fighter, target, bout).map((value, index) => ({
      id: `${index}`,
      label: describeBlows(value) || 'No attacks',
      hint: earshot(value),
      value,
    })),
    score: (blows) => blowDamage(battle, fighter, blows, target, bout),
  });
}

/** Each weapon's dice may be shared among the enemies who are Engaged and in the arc. */
function* assignDice(
  battle: Fight,
  fighter: Fighter,
  target: Target,
  blows: Blow[],
): Rule<Map<Target, Blow[]>> {
  const others = engagedWith(battle, fighter).filter(
    (each) => each !== target && inArc(fighter, each) && !is(each, 'Hidden'),
  );
  if (others.length === 0 || target.kind !== 'fighter') return new Map([[target, blows]]);
  const assigned = new Map<Target, Blow[]>([target, ...others].map((each) => [each, []]));
  for (const { profile, dice } of blows) {
    const amounts = yield* distribute({
      seat: fighter.side,
      topic: 'assign',
      order: 'weapons',
      text: `Share out the attacks with ${profile.name}.`,
      unit: 'attacks',
      bins: [target, ...others].map(({ id, name }) => ({ id, label: name, piece: id, max: dice })),
      min: dice,
      max: dice,
      advise: () => ({ [target.id]: dice }),
    });
    for (const [each, list] of assigned) {
      const share = amounts[each.id] ?? 0;
      if (share > 0) list.push({ profile, dice: share });
    }
  }
  return assigned;
}

/** Each parry makes the attacker roll one hit again, the highest first. */
function* parry(battle: Fight, defender: Fighter, landed: Landed[]): Rule<Landed[]> {
  if (!isStanding(defender)) return landed;
  const guards = armsOf(battle, defender)
    .filter(({ traits }) => traits.has('Parry'))
    .slice(0, 2);
  if (landed.length > 0 && uses(battle, defender, 'Parry')) guards.push(BARE_HANDS);
  const open = landed.toSorted((a, b) => b.face - a.face);
  const rerolled: Landed[] = [];
  for (const guard of guards) {
    const index = open.findIndex(
      ({ profile: { traits } }) =>
        !traits.has('Entangle') && (!traits.has('Power') || guard.traits.has('Power')),
    );
    const [hit] = index < 0 ? [] : open.splice(index, 1);
    if (!hit) continue;
    const words: [string, string] = ['it still hits', 'turned aside'];
    const test = { text: `${defender.name} parries`, need: hit.need, words, piece: defender.id };
    const [face = 0] = yield* rollAgainst(battle, test);
    if (face >= hit.need) rerolled.push({ ...hit, face });
  }
  const hits = [...open, ...rerolled];
  if (hits.length === 0 || !uses(battle, defender, 'Step Aside')) return hits;
  return (yield* testInitiative(battle, defender, 'to step aside')) ? hits.slice(1) : hits;
}

function* strikeOne(
  battle: Fight,
  fighter: Fighter,
  target: Target,
  blows: Blow[],
  bout: Bout,
): Rule {
  const noise = noiseOf(
    battle,
    fighter,
    blows.map(({ profile }) => profile),
    target.at,
    target,
  );
  const text = `${fighter.name} ${bout.reaction ? 'strikes back at' : 'attacks'} ${target.name}: ${describeBlows(blows)}.`;
  battle.log({
    kind: 'attack',
    piece: fighter.id,
    target: target.id,
    at: target.at,
    style: 'melee',
    text,
  });
  let landed: Landed[] = [];
  for (const { profile, dice } of blows) {
    const { need, modifiers } = blowNeed(battle, fighter, profile, target, bout);
    const words: [string, string] = ['a hit', 'a miss'];
    const test = { text: `${profile.name} to hit`, need, modifiers, words, count: dice };
    const faces =
      need === 1
        ? Array.from({ length: dice }, () => need)
        : yield* rollAgainst(battle, { ...test, side: fighter.side, piece: fighter.id });
    landed.push(...faces.filter((face) => face >= need).map((face) => ({ profile, face, need })));
  }
  if (target.kind === 'fighter') landed = yield* parry(battle, target, landed);
  noise.hit = landed.length > 0;
  const hits = landed.map(({ profile, face }) => ({
    ...blowHit(battle, fighter, profile, target, bout),
    face,
  }));
  for (const hit of hits) yield* resolveHit(battle, hit, target);
  makeNoise(battle, noise);
}

/** One fighter's attacks, with no answer to them. */
export function* strike(
  battle: Fight,
  fighter: Fighter,
  target: Target,
  circumstances: Bout,
): Rule {
  const turned = !inArc(fighter, target) || is(fighter, 'Off Balance');
  const bout = { ...circumstances, turned };
  if (!inArc(fighter, target)) turnTo(battle, fighter, bearing(fighter.at, target.at));
  unmark(fighter, 'Off Balance');
  const blows = yield* chooseWeapons(battle, fighter, target, bout);
  for (const { name } of extraDice(battle, fighter, bout)) if (isAbility(name)) battle.used(name);
  if (has(battle, fighter, 'Disarm')) battle.used('Disarm');
  for (const [each, share] of yield* assignDice(battle, fighter, target, blows)) {
    if (share.length > 0 && isThere(each)) yield* strikeOne(battle, fighter, each, share, bout);
  }
  for (const { profile } of blows.filter((blow) => !blow.profile.traits.has('Melee'))) {
    const { symbols } = yield* rollFirepower(battle, profile, 0);
    yield* checkAmmo(battle, fighter, profile, symbols);
  }
}

export function canReact(enemy: Fighter, against: Fighter): boolean {
  return isStanding(enemy) && !is(enemy, 'Ablaze') && isStanding(against) && !is(against, 'Hidden');
}

/** Every enemy who is still Standing and Engaged strikes back. */
export function* reactionAttacks(battle: Fight, fighter: Fighter): Rule {
  for (const enemy of engagedWith(battle, fighter)) {
    if (!canReact(enemy, fighter) || !engagedWith(battle, fighter).includes(enemy)) continue;
    yield* strike(battle, enemy, fighter, { reaction: true });
  }
}

/** Those whom a fighter tries to leave test Initiative to strike it. */
export function* partingBlows(battle: Fight, fighter: Fighter): Rule {
  for (const enemy of engagedWith(battle, fighter)) {
    if (!canReact(enemy, fighter) || !(yield* testInitiative(battle, enemy, 'to strike'))) continue;
    yield* strike(battle, enemy, fighter, { reaction: true });
  }
}

export function coupDeGrace(battle: Fight, fighter: Fighter, victim: Fighter): void {
  const noise = noiseOf(battle, fighter, [BARE_HANDS], victim.at, victim);
  turnTo(battle, fighter, bearing(fighter.at, victim.at));
  const text = `${fighter.name} delivers a Coup de Grace to ${victim.name}.`;
  battle.log({
    kind: 'attack',
    piece: fighter.id,
    target: victim.id,
    at: victim.at,
    style: 'melee',
    text,
  });
  takeOut(battle, victim, fighter);
  makeNoise(battle, { ...noise, hit: true });
}
