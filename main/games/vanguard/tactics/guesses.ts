/** Quick estimates that ignore sight and routes. They decide what is worth a closer look. */

import type { Vec } from '../../../../shared/geometry.ts';
import { mean } from '../../../engine/distribution.ts';
import { distance } from '../../../table/plane.ts';
import { type Body, woundsLeft } from '../bodies.ts';
import { plainThrow, woundChances } from '../chances.ts';
import { RUN_RATE } from '../movement.ts';
import type { Profile, Weapon } from '../profile.ts';
import type { Vanguard } from '../state.ts';
import { styleOf } from './style.ts';
import { VICTORY_POINT, worthOf } from './worth.ts';

/** The wounds that one card can expect to deal another. */
interface Matchup {
  melee: number;
  ranged: number;
  range: number;
}

const matchups = new WeakMap<Profile, WeakMap<Profile, Matchup>>();

function expectedWounds(
  { dice, rules }: Weapon,
  hitOn: number,
  armour: number,
  melee: boolean,
): number {
  const hit = {
    ...plainThrow(dice + 1, hitOn),
    rerollOnes: (melee ? rules.Vicious : rules.Marksman) !== undefined,
  };
  const piercing = (melee ? rules['Crushing Strength'] : rules.Piercing) ?? 0;
  return mean(woundChances(hit, plainThrow(0, armour, -piercing)));
}

export function matchupOf(attacker: Profile, target: Profile): Matchup {
  const row = matchups.get(attacker) ?? new WeakMap<Profile, Matchup>();
  const known = row.get(target);
  if (known) return known;
  const shots = attacker.shots.filter(({ effect }) => effect === 'damage');
  const rangedOn = (attacker.ranged ?? 9) + (target.rules.Stealthy ?? 0);
  const matchup = {
    melee: Math.max(
      ...attacker.weapons.map((weapon) =>
        expectedWounds(weapon, attacker.melee, target.armour, true),
      ),
    ),
    ranged: Math.max(
      0,
      ...shots.map((shot) => expectedWounds(shot, rangedOn, target.armour, false)),
    ),
    range: Math.max(0, ...shots.map(({ range }) => range)),
  };
  matchups.set(attacker, row.set(target, matchup));
  return matchup;
}

export function worthOfWounds(battle: Vanguard, target: Body, wounds: number): number {
  const left = woundsLeft(target);
  const share = 0.8 * (1 - Math.exp(-wounds / left));
  return (
    worthOf(battle, target) * share + Math.min(left, wounds) * target.model.bounty * VICTORY_POINT
  );
}

/** The best that a model could hope to do to these targets, by a Charge or a shot. */
export function guessOffence(
  battle: Vanguard,
  body: Body,
  targets: Body[],
  profile = body.profile,
  moves = true,
): number {
  let best = 0;
  for (const target of targets) {
    const { melee, ranged, range } = matchupOf(profile, target.profile);
    const away = distance(body.at, target.at) - (body.depth + target.depth) / 2;
    const stride = moves ? profile.speed : 0;
    const wounds = Math.max(
      away <= stride * RUN_RATE + 0.3 ? melee : 0,
      away <= range + stride / 2 ? ranged : 0,
    );
    if (wounds > 0) best = Math.max(best, worthOfWounds(battle, target, wounds));
  }
  return best;
}

/** What a model stands to lose at a place before it acts again. */
export function guessDanger(
  battle: Vanguard,
  body: Body,
  enemies: Body[],
  at: Vec = body.at,
  profile = body.profile,
): number {
  const last = battle.state.round >= battle.state.lastRound;
  let wounds = 0;
  for (const enemy of enemies) {
    if (last && enemy.model.activated) continue;
    const { melee, ranged, range } = matchupOf(enemy.profile, profile);
    const away = distance(at, enemy.at) - 1;
    const { speed } = enemy.profile;
    const charge = enemy.model.down || enemy.model.fatigued ? 0.3 : speed * RUN_RATE;
    const threat = Math.max(
      away <= charge ? melee : 0,
      away <= range + speed / 2 ? ranged * 0.6 : 0,
    );
    wounds += threat * (enemy.model.activated ? 0.7 : 1);
  }
  return wounds === 0 ? 0 : worthOfWounds(battle, body, wounds * styleOf(battle).attention);
}
