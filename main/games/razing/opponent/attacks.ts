import { bearing } from '../../../../shared/geometry.ts';
import { percent } from '../../../../shared/words.ts';
import type { Candidate } from '../../../engine/rule.ts';
import { circle } from '../../../table/footprint.ts';
import { strikeable } from '../actions/fighting.ts';
import { shotTerms, twinOf } from '../actions/shooting.ts';
import type { Profile } from '../content/kit.ts';
import { activationOf } from '../rules/activation.ts';
import { bestBlows } from '../rules/blows.ts';
import { helplessNear, planCharge } from '../rules/charges.ts';
import { mindChance } from '../rules/checks.ts';
import { rangeBetween } from '../rules/field.ts';
import { has, isDown, movementOf, targetsOf } from '../rules/fighters.ts';
import { listeners, noiseOf } from '../rules/noise.ts';
import {
  aimAt,
  longRange,
  priorityShot,
  type Shot,
  type Stance,
  shotChance,
  stanceOf,
} from '../rules/shots.ts';
import { sightOf } from '../rules/sight.ts';
import type { Fight, Fighter, Target } from '../state.ts';
import { surpriseWorth } from './stealth.ts';
import { styleOf } from './style.ts';
import { boutWorth, loadedGuns, nearest, shotWorth, worthOf } from './worth.ts';

const CHARGES_TRIED = 2;

/** Targets worth thinking about: the nearest enemies, and the HVT. */
export function quarries(battle: Fight, fighter: Fighter, count: number): Target[] {
  const all = targetsOf(battle, fighter);
  return [
    ...nearest(
      fighter,
      all.filter(({ kind }) => kind === 'fighter'),
      count,
    ),
    ...all.filter(({ kind }) => kind === 'hvt'),
  ];
}

/** What an attack would throw away by being heard. */
function racket(battle: Fight, fighter: Fighter, profiles: Profile[], target: Target): number {
  const surprise = surpriseWorth(battle, fighter);
  if (surprise === 0) return 0;
  const blast = Math.max(0, ...profiles.map((profile) => profile.blast));
  const noise = noiseOf(battle, fighter, profiles, target.at, target);
  const heard = listeners(battle, {
    ...noise,
    marker: blast > 0 ? circle(target.at, blast) : undefined,
  });
  if (heard.length === 0) return 0;
  return surprise * (noise.isolated && heard.length === 1 ? 0.6 : 1);
}

export interface Option {
  shot: Shot;
  worth: number;
}

/** Every shot that this fighter, which may be imagined somewhere else, has at these targets. */
export function shotOptions(
  battle: Fight,
  fighter: Fighter,
  guns: Profile[],
  targets: Target[],
  stance: Stance,
): Option[] {
  const options: Option[] = [];
  for (const target of targets) {
    const range = rangeBetween(fighter, target);
    const inRange = guns.filter((gun) => longRange(battle, fighter, gun) >= range);
    const sight = inRange.length > 0 ? sightOf(battle, fighter, target) : undefined;
    if (!sight?.seen) continue;
    for (const gun of inRange) {
      const shot = aimAt(battle, fighter, gun, target, stance, sight);
      if (typeof shot === 'string') continue;
      const thrift = gun.traits.has('Grenade') ? 0.85 : 1;
      options.push({
        shot,
        worth: shotWorth(battle, shot) * thrift - racket(battle, fighter, [gun], target),
      });
    }
  }
  return options;
}

export function bestWorth(options: Option[]): number {
  return Math.max(0, ...options.map(({ worth }) => worth));
}

const SHOTS_OFFERED = 3;

export function shotCandidates(battle: Fight, fighter: Fighter): Candidate[] {
  const guns = loadedGuns(battle, fighter).filter(
    (gun) => !shotTerms(battle, fighter, gun).ruledOut,
  );
  const options = shotOptions(
    battle,
    fighter,
    guns,
    quarries(battle, fighter, 5),
    stanceOf(battle, fighter),
  );
  return options
    .filter(({ worth }) => worth > 0)
    .sort((a, b) => b.worth - a.worth)
    .slice(0, SHOTS_OFFERED)
    .flatMap(({ shot, worth }) => {
      const nearer = priorityShot(battle, shot);
      const cool = nearer ? mindChance(battle, fighter, 'cool') : 1;
      const score = cool * worth + (nearer ? (1 - cool) * shotWorth(battle, nearer) : 0);
      const answer = {
        actor: fighter.id,
        action: `shoot:${shot.profile.key}`,
        target: shot.target?.id,
      };
      const hits = shotChance(battle, shot);
      const why = `${fighter.name} shoots ${shot.target?.name}: ${percent(hits)} to hit`;
      if (!twinOf(battle, fighter, shot.profile)) return [{ answer, score, why }];
      const each = has(battle, fighter, 'Gunfighter') ? 1 : 1 - 1 / (6 * hits);
      const both = {
        answer: { ...answer, toggles: ['twin'] },
        score: 1.9 * each * score,
        why: `${why}, with both guns`,
      };
      return [{ answer, score, why }, both];
    });
}

function meleeWorth(
  battle: Fight,
  fighter: Fighter,
  target: Target,
  bout: { charging?: boolean },
): number {
  const worth = boutWorth(battle, fighter, target, bout);
  if (surpriseWorth(battle, fighter) === 0) return worth;
  const { blows } = bestBlows(battle, fighter, target, bout);
  return (
    worth -
    racket(
      battle,
      fighter,
      blows.map(({ profile }) => profile),
      target,
    )
  );
}

export function fightCandidates(battle: Fight, fighter: Fighter): Candidate[] {
  const actor = fighter.id;
  const fights = activationOf(battle, fighter).taken.includes('Fight')
    ? []
    : strikeable(battle, fighter);
  return [
    ...fights
      .filter(({ kind }) => kind !== 'door')
      .map((target) => ({
        answer: { actor, action: 'fight', target: target.id },
        score: Math.max(0.3, meleeWorth(battle, fighter, target, {})),
        why: `${fighter.name} attacks ${target.name}`,
      })),
    ...helplessNear(battle, fighter).map((victim) => ({
      answer: { actor, action: 'coup-de-grace', target: victim.id },
      score: styleOf(battle).coup * worthOf(battle, victim),
      why: `${fighter.name} finishes off ${victim.name}`,
    })),
  ];
}

/** `placeWorth` is what standing at the end of the charge is worth, against standing here. */
export function chargeCandidates(
  battle: Fight,
  fighter: Fighter,
  placeWorth: (there: Fighter) => number,
): Candidate[] {
  const reach = movementOf(battle, fighter) + 3;
  return quarries(battle, fighter, CHARGES_TRIED).flatMap((target) => {
    const charge = rangeBetween(fighter, target) <= reach && planCharge(battle, fighter, target);
    if (typeof charge !== 'object') return [];
    const there = { ...fighter, at: charge.end, facing: bearing(charge.end, target.at) };
    const helpless = target.kind === 'fighter' && isDown(target);
    const worth = helpless
      ? styleOf(battle).coup * worthOf(battle, target)
      : meleeWorth(battle, there, target, charge.bout);
    const fear =
      target.kind === 'fighter' && has(battle, target, 'Fearsome')
        ? mindChance(battle, fighter, 'willpower')
        : 1;
    return {
      answer: { actor: fighter.id, action: 'charge', target: target.id },
      score: fear * (charge.chance * worth + placeWorth(there) - (1 - charge.chance)),
      why: `${fighter.name} charges ${target.name}: ${percent(charge.chance)} to reach`,
    };
  });
}
