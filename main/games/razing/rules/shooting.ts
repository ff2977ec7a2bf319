import type { AttackStyle } from '../../../../shared/events.ts';
import { bearing } from '../../../../shared/geometry.ts';
import { distribute, pickOne } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import { totalOf } from '../../../engine/vocabulary.ts';
import type { Profile } from '../content/kit.ts';
import type { Fight, Target } from '../state.ts';
import { turnTo } from './activation.ts';
import { checkAmmo, rollFirepower } from './ammo.ts';
import { caughtInTemplate, explode, templateOf } from './blasts.ts';
import { rollAgainst, succeeds, testMind } from './checks.ts';
import { within } from './field.ts';
import { kitOf, note, targetsOf, uses } from './fighters.ts';
import { resolveHit } from './hits.ts';
import { makeNoise, noiseOf } from './noise.ts';
import {
  aimAt,
  deniedByLieLow,
  hitOf,
  inLineOfFire,
  isAutomatic,
  priorityShot,
  type Shot,
  STRAY_MISSES,
  shotNeed,
} from './shots.ts';
import { isThere } from './wounds.ts';

const SPREAD_RANGE = 3;

function styleOf({ traits, blast, name }: Profile): AttackStyle {
  if (traits.has('Template')) return 'flame';
  if (blast > 0) return 'lob';
  return /las|plasma|melta/i.test(name) ? 'beam' : 'bullet';
}

/** The natural face that hit, 0 for a hit with no roll, or nothing for a miss. */
function* rollToHit(battle: Fight, shot: Shot): Rule<number | undefined> {
  if (isAutomatic(shot)) return 0;
  const { shooter, modifiers } = shot;
  const need = shotNeed(battle, shot);
  const words: [string, string] = ['a hit', 'a miss'];
  const test = { words, modifiers, side: shooter.side, piece: shooter.id };
  if (need <= 6) {
    const [face = 0] = yield* rollAgainst(battle, { ...test, text: 'To hit', need });
    return face >= need ? face : undefined;
  }
  const chanced = { ...test, text: 'Improbable shot', need: 6 };
  if (!(yield* succeeds(battle, { ...chanced, words: ['a chance', 'a miss'] }))) return undefined;
  const skill = Math.max(2, kitOf(battle, shooter).stats.ballisticSkill);
  return (yield* succeeds(battle, { ...test, text: 'To hit', need: skill, modifiers: [] }))
    ? 6
    : undefined;
}

function* strayShots(battle: Fight, shot: Shot, count: number): Rule {
  const bystanders = inLineOfFire(battle, shot);
  for (let round = 0; round < count; round++) {
    for (const fighter of bystanders.filter(isThere)) {
      const words: [string, string] = ['it flies past', 'it hits'];
      const test = {
        text: `Stray shot at ${fighter.name}`,
        need: STRAY_MISSES,
        words,
        piece: fighter.id,
      };
      if (yield* succeeds(battle, test)) continue;
      yield* resolveHit(battle, hitOf(battle, { ...shot, target: fighter }), fighter);
      break;
    }
  }
}

/** Rapid Fire's extra hits may go to enemies near the target who are no harder to hit. */
function* shareHits(battle: Fight, shot: Shot, target: Target, hits: number): Rule<Target[]> {
  const { shooter, profile, stance } = shot;
  if (hits === 1) return [target];
  const others = targetsOf(battle, shooter).filter((each) => {
    if (each === target || each.kind !== 'fighter' || !within(each, target, SPREAD_RANGE))
      return false;
    const other = aimAt(battle, shooter, profile, each, {
      ...stance,
      turns: stance.blind === true,
    });
    return typeof other !== 'string' && totalOf(other.modifiers) >= totalOf(shot.modifiers);
  });
  const all = [target, ...others];
  const extra = hits - 1;
  const upright = others.find((each) => each.kind === 'fighter' && each.posture === 'standing');
  const amounts = yield* distribute({
    seat: shooter.side,
    topic: 'spread',
    order: 'spread',
    text: `Share out the extra hits from ${profile.name}.`,
    unit: 'hits',
    bins: all.map(({ id, name }) => ({ id, label: name, piece: id, max: extra })),
    min: extra,
    max: extra,
    advise: () =>
      upright && target.kind === 'fighter'
        ? { [upright.id]: 1, [target.id]: extra - 1 }
        : { [target.id]: extra },
  });
  return [
    target,
    ...all.flatMap((each) => Array.from({ length: amounts[each.id] ?? 0 }, () => each)),
  ];
}

function firepowerDice({ shooter, profile }: Shot): Rule<number> {
  const counts = Array.from({ length: profile.rapid }, (_, index) => profile.rapid - index);
  return pickOne({
    seat: shooter.side,
    topic: 'firepower',
    order: 'spread',
    text: `How many Firepower dice for ${profile.name}?`,
    options: counts.map((value) => ({ id: `${value}`, label: `${value}`, value })),
    score: (value) => value,
  });
}

/** One weapon's attack, from the hit roll to the Ammo test. */
function* fire(battle: Fight, shot: Shot): Rule {
  const { shooter, profile, target, at } = shot;
  const noise = noiseOf(battle, shooter, [profile], at, target);
  const text = `${shooter.name} ${profile.traits.has('Grenade') ? 'throws' : 'fires'} ${profile.name} at ${target?.name ?? 'the ground'}.`;
  battle.log({
    kind: 'attack',
    piece: shooter.id,
    target: target?.id,
    at,
    style: styleOf(profile),
    text,
  });
  const dice = profile.rapid > 1 ? yield* firepowerDice(shot) : profile.rapid;
  const face = yield* rollToHit(battle, shot);
  const { hits, symbols } = yield* rollFirepower(battle, profile, dice);
  noise.hit = face !== undefined;
  if (profile.traits.has('Template')) {
    noise.marker = templateOf(shot);
    for (const caught of caughtInTemplate(battle, shot)) {
      yield* resolveHit(battle, { ...hitOf(battle, shot), cover: caught.cover }, caught.target);
    }
  } else if (profile.blast > 0) {
    noise.marker = yield* explode(battle, shot, noise.hit);
  } else if (face === undefined) {
    yield* strayShots(battle, shot, hits);
  } else if (target) {
    for (const each of yield* shareHits(battle, shot, target, hits)) {
      yield* resolveHit(battle, { ...hitOf(battle, { ...shot, target: each }), face }, each);
    }
  }
  makeNoise(battle, noise, { shot: true });
  yield* checkAmmo(battle, shooter, profile, symbols);
}

/** The Shoot action: target priority, and then the weapon, with a second Sidearm if there is one. */
export function* shoot(battle: Fight, declared: Shot, second?: Profile): Rule {
  const { shooter, stance } = declared;
  if (stance.turns && !stance.blind) turnTo(battle, shooter, bearing(shooter.at, declared.at));
  uses(battle, shooter, 'Marksman');
  if (declared.range > (battle.state.visibility ?? Infinity))
    uses(battle, shooter, 'Hive Attunement');
  if (deniedByLieLow(battle, declared)) battle.used('Lie Low');
  let shot = declared;
  const nearer = priorityShot(battle, declared);
  if (nearer && !(yield* testMind(battle, shooter, 'cool', 'for target priority'))) {
    note(
      battle,
      `${shooter.name} must shoot at ${nearer.target?.name}, who is nearer.`,
      shooter.id,
    );
    shot = nearer;
  }
  const twin = second && shot.target && aimAt(battle, shooter, second, shot.target, stance);
  yield* fire(battle, shot);
  if (typeof twin === 'object' && twin.target && isThere(twin.target) && isThere(shooter))
    yield* fire(battle, twin);
}
