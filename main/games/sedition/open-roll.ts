/** The exact chances of an open roll, in which every 6 earns another die. */

export const BASE_DICE = 3;
export const SIX = 6;
const TAIL = 1e-9;

export interface Strike {
  dice: number;
  attack: number;
  defense: number;
  damage: number;
  staging: number;
}

const closingSums = new Map<number, number[]>();

/**
 * Each die ends on a face from 1 to 5 however many sixes came first, so the total is six times the
 * number of sixes plus an independent sum of five-sided dice. Index i is the chance of i or more.
 */
function closingTail(dice: number): number[] {
  const known = closingSums.get(dice);
  if (known) return known;
  let sums = [1];
  for (let die = 0; die < dice; die++) {
    const next = Array.from({ length: sums.length + SIX - 1 }, () => 0);
    sums.forEach((chance, sum) => {
      for (let face = 1; face < SIX; face++) {
        next[sum + face] = (next[sum + face] ?? 0) + chance / (SIX - 1);
      }
    });
    sums = next;
  }
  for (let sum = sums.length - 2; sum >= 0; sum--) {
    sums[sum] = (sums[sum] ?? 0) + (sums[sum + 1] ?? 0);
  }
  closingSums.set(dice, sums);
  return sums;
}

/** Calls back with each number of sixes, and the chances of hitting and of missing with it. */
function eachStage(
  strike: Pick<Strike, 'dice' | 'attack' | 'defense'>,
  visit: (sixes: number, hit: number, miss: number) => void,
): void {
  const tail = closingTail(strike.dice);
  let chance = ((SIX - 1) / SIX) ** strike.dice;
  let unseen = 1;
  for (let sixes = 0; unseen > TAIL && chance > 0; sixes++) {
    const needed = strike.defense - strike.attack - SIX * sixes;
    const hits = needed <= strike.dice ? 1 : (tail[needed] ?? 0);
    visit(sixes, chance * hits, chance * (1 - hits));
    unseen -= chance;
    chance *= (sixes + strike.dice) / (sixes + 1) / SIX;
  }
}

export function stagedDamage(strike: Pick<Strike, 'damage' | 'staging'>, sixes: number): number {
  return strike.damage + strike.staging * sixes;
}

/** Index i is the chance of exactly i damage; a miss is 0. */
export function damageDistribution(strike: Strike): number[] {
  const distribution = [0];
  eachStage(strike, (sixes, hit, miss) => {
    const damage = stagedDamage(strike, sixes);
    while (distribution.length <= damage) distribution.push(0);
    distribution[0] = (distribution[0] ?? 0) + miss;
    distribution[damage] = (distribution[damage] ?? 0) + hit;
  });
  return distribution;
}

export interface Prospect {
  hit: number;
  kill: number;
  /** The mean damage, counting none past the target's last Wound. */
  damage: number;
}

export function prospectOf(strike: Strike, wounds: number): Prospect {
  const prospect = { hit: 0, kill: 0, damage: 0 };
  eachStage(strike, (sixes, hit) => {
    const damage = stagedDamage(strike, sixes);
    prospect.hit += hit;
    prospect.damage += hit * Math.min(damage, wounds);
    if (damage >= wounds) prospect.kill += hit;
  });
  return prospect;
}
