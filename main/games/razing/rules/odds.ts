import type { Odds } from '../../../../shared/preview.ts';
import { percent } from '../../../../shared/words.ts';
import {
  atLeast,
  certainly,
  chain,
  chance,
  type Distribution,
  repeated,
} from '../../../engine/distribution.ts';
import type { Fight, Target } from '../state.ts';
import { chanceOnD6 } from './checks.ts';
import { has } from './fighters.ts';
import { bears, type Hit, IMPOSSIBLE, saveNeed, woundNeed } from './wounds.ts';

/** The hits on each face of the Firepower die. The first also shows the Ammo symbol. */
export const FIREPOWER = [1, 1, 1, 2, 2, 3];
const FIREPOWER_DIE: Distribution = [0, 3 / 6, 2 / 6, 1 / 6];
const D6: Distribution = [0, ...FIREPOWER.map(() => 1 / 6)];

/** A natural 1 misses. Where 7 or more is needed, a 6 and then the unmodified skill hits. */
export function hitChance(skill: number, modifier: number): number {
  const need = skill - modifier;
  return need > 6 ? chanceOnD6(Math.max(2, skill)) / 6 : chanceOnD6(Math.max(2, need));
}

/** The chance that one wound roll wounds and is not saved. */
export function unsavedChance(battle: Fight, hit: Hit, target: Target): number {
  const once = chanceOnD6(woundNeed(battle, hit, target).need);
  const rerolls = target.kind !== 'fighter' && bears(hit, target, 'Melta');
  const wounds = rerolls ? 1 - (1 - once) ** 2 : once;
  const dodges = target.kind === 'fighter' && has(battle, target, 'Dodge') ? 1 / 6 : 0;
  return wounds * (1 - chanceOnD6(saveNeed(battle, hit, target).need)) * (1 - dodges);
}

/** Unsaved wounds from an attack that has hit. */
function woundsFromHit(battle: Fight, hit: Hit, target: Target): Distribution {
  const one = chance(unsavedChance(battle, hit, target));
  const each = bears(hit, target, 'Scattershot') ? chain(D6, (rolls) => repeated(one, rolls)) : one;
  if (hit.profile.rapid === 0 || hit.melee) return each;
  return chain(repeated(FIREPOWER_DIE, hit.profile.rapid), (hits) => repeated(each, hits));
}

/** Unsaved wounds from one hit die, of which `sixes` is the share of a natural 6. */
export function woundsFromDie(
  battle: Fight,
  hit: Hit,
  target: Target,
  hits: number,
  sixes: number,
): Distribution {
  return chain([1 - hits, hits - sixes, sixes], (outcome) => {
    if (outcome === 0) return certainly(0);
    return woundsFromHit(battle, outcome === 2 ? { ...hit, face: 6 } : hit, target);
  });
}

function needText(need: number): string {
  return need >= IMPOSSIBLE ? 'none' : `${Math.max(2, need)}+`;
}

export function woundRolls(battle: Fight, hit: Hit, target: Target): Odds['rolls'] {
  const wounding = woundNeed(battle, hit, target);
  const saving = saveNeed(battle, hit, target);
  return [
    { label: 'To wound', target: needText(wounding.need), modifiers: wounding.modifiers },
    { label: 'Save', target: needText(saving.need), modifiers: saving.modifiers },
  ];
}

export function oddsOf(distribution: Distribution, rolls: Odds['rolls'], assumes?: string): Odds {
  const headline = `${percent(atLeast(distribution, 1))} to wound`;
  return { headline, unit: 'unsaved wounds', distribution, rolls, assumes };
}
