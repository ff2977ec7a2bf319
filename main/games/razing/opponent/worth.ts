import type { Point } from '../../../../shared/geometry.ts';
import type { Profile } from '../content/kit.ts';
import { type Bout, bestBlows } from '../rules/blows.ts';
import { chanceOnD6 } from '../rules/checks.ts';
import { rangeBetween, within } from '../rules/field.ts';
import {
  enemiesOf,
  gunsOf,
  is,
  isDown,
  isLoaded,
  isStanding,
  kitOf,
  movementOf,
  onTable,
} from '../rules/fighters.ts';
import { canReact } from '../rules/melee.ts';
import { unsavedChance } from '../rules/odds.ts';
import {
  aimAt,
  hitOf,
  inLineOfFire,
  longRange,
  type Shot,
  STRAY_MISSES,
  shotChance,
} from '../rules/shots.ts';
import { sightOf } from '../rules/sight.ts';
import { isSneaking } from '../rules/stealth.ts';
import { damageOf } from '../rules/wounds.ts';
import type { Fight, Fighter, Target } from '../state.ts';
import { styleOf } from './style.ts';

/** Scores are in points, of which an ordinary ganger is worth about ten. */
const DOWN_SHARE = 0.65;
const MEAN_FIREPOWER = 10 / 6;
const MEAN_D6 = 3.5;
const THREATS_WEIGHED = 3;

export function worthOf(battle: Fight, fighter: Fighter): number {
  const prize = is(fighter, 'Freed') ? 30 : 0;
  const witness = is(fighter, 'Alerted') ? 8 : 0;
  return 6 + kitOf(battle, fighter).cost * styleOf(battle).credit + prize + witness;
}

/** What so much expected Damage to a target is worth. */
function harm(battle: Fight, target: Target, damage: number): number {
  if (target.kind !== 'fighter')
    return target.kind === 'hvt' ? styleOf(battle).hvtWound * Math.min(damage, target.wounds) : 0;
  const share = 1 - Math.exp((-1.3 * damage) / Math.max(1, target.wounds));
  return worthOf(battle, target) * DOWN_SHARE * share * (isDown(target) ? 0.35 : 1);
}

function hitWorth(battle: Fight, shot: Shot, target: Target, hits: number): number {
  const { profile } = shot;
  const hit = hitOf(battle, { ...shot, target });
  const isFighter = target.kind === 'fighter';
  const rolls =
    (profile.rapid * MEAN_FIREPOWER || 1) *
    (isFighter && profile.traits.has('Scattershot') ? MEAN_D6 : 1);
  const damage = damageOf(hit, target) ?? (isFighter ? Math.max(1, target.wounds) : 0);
  const wounding = hits * harm(battle, target, rolls * unsavedChance(battle, hit, target) * damage);
  if (!isFighter || isDown(target)) return wounding;
  const { traits } = profile;
  const afflicts = traits.has('Blaze') || traits.has('Blinding') || traits.has('Flash') ? 1.5 : 0;
  return wounding + hits * (afflicts + (isStanding(target) ? styleOf(battle).pinning : 0));
}

/** What a miss would do to those in the line of fire, friend or enemy. */
function strayWorth(battle: Fight, shot: Shot, misses: number): number {
  const passes = chanceOnD6(STRAY_MISSES);
  let [worth, flying] = [0, misses];
  for (const each of inLineOfFire(battle, shot)) {
    const sign = each.side === shot.shooter.side ? -1 : 1;
    worth += sign * hitWorth(battle, shot, each, flying * (1 - passes));
    flying *= passes;
  }
  return worth;
}

export function shotWorth(battle: Fight, shot: Shot): number {
  const { shooter, profile, target, at } = shot;
  if (!target) return 0;
  const hits = shotChance(battle, shot);
  let worth = hitWorth(battle, shot, target, hits);
  const spread = profile.traits.has('Template') ? 1 : profile.blast;
  if (spread > 0) {
    for (const each of onTable(battle)) {
      const body = each.id === shooter.id ? shooter : each;
      if (each.id === target.id || !within(body, { at, radius: 0 }, spread)) continue;
      if (body === shooter && profile.blast === 0) continue;
      worth += hitWorth(battle, shot, each, hits) * (each.side === shooter.side ? -1.5 : 1);
    }
    return worth;
  }
  return worth + strayWorth(battle, shot, 1 - hits);
}

/** The attack, less the answer to it. */
export function boutWorth(battle: Fight, fighter: Fighter, target: Target, bout: Bout): number {
  const dealt = harm(battle, target, bestBlows(battle, fighter, target, bout).damage);
  if (target.kind !== 'fighter') return dealt;
  const upright: Fighter = { ...target, posture: 'standing' };
  if (!canReact(upright, fighter)) return styleOf(battle).melee * dealt;
  const survives = 1 - dealt / worthOf(battle, target);
  const answer = harm(
    battle,
    fighter,
    bestBlows(battle, upright, fighter, { reaction: true }).damage,
  );
  return styleOf(battle).melee * (dealt - 0.8 * survives * answer);
}

export function loadedGuns(battle: Fight, fighter: Fighter): Profile[] {
  return gunsOf(battle, fighter).filter(
    (gun) => isLoaded(fighter, gun) && !gun.traits.has('Smoke'),
  );
}

export function nearest<T extends Target>(
  fighter: { at: Point; radius: number },
  targets: T[],
  count: number,
): T[] {
  return targets
    .map((target) => ({ target, range: rangeBetween(fighter, target) }))
    .sort((a, b) => a.range - b.range)
    .slice(0, count)
    .map(({ target }) => target);
}

/** What the nearest enemies could do to this fighter, which may be imagined somewhere else. */
export function threatTo(battle: Fight, fighter: Fighter): number {
  if (isSneaking(battle) || is(fighter, 'Hidden')) return 0;
  const able = enemiesOf(battle, fighter).filter((each) => !isDown(each) && !is(each, 'Broken'));
  let threat = 0;
  for (const enemy of nearest(fighter, able, THREATS_WEIGHED)) {
    const range = rangeBetween(enemy, fighter);
    const [gun] = loadedGuns(battle, enemy).filter(
      (each) => longRange(battle, enemy, each) >= range,
    );
    const lunges = isStanding(enemy) && range <= movementOf(battle, enemy) + 2;
    if (!gun && !lunges) continue;
    const sight = sightOf(battle, enemy, fighter);
    const shot = gun && aimAt(battle, enemy, gun, fighter, { turns: true }, sight);
    const shooting =
      typeof shot === 'object' ? hitWorth(battle, shot, fighter, shotChance(battle, shot)) : 0;
    const { arms, stats } = kitOf(battle, enemy);
    const blades = arms.some(({ traits }) => traits.has('Melee')) ? 0.45 : 0.15;
    const charging = lunges
      ? harm(battle, fighter, blades * (stats.attacks + 1)) * (sight.seen ? 0.7 : 0.3)
      : 0;
    threat += Math.max(shooting, charging) * (enemy.ready ? 1 : styleOf(battle).spentThreat);
  }
  return threat;
}
