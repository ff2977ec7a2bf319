import type { Stats } from '../content/schema.ts';
import { kitFor, type Outfit, type Season, type Veteran } from './state.ts';

export type Stat = keyof Stats;

/** The best and the worst that each characteristic can be, and how far it can rise above its type's. */
const LIMITS: Record<Stat, { best: number; worst: number; rise?: number }> = {
  movement: { best: 8, worst: 1, rise: 2 },
  weaponSkill: { best: 2, worst: 6 },
  ballisticSkill: { best: 2, worst: 6 },
  strength: { best: 6, worst: 1, rise: 2 },
  toughness: { best: 6, worst: 1, rise: 2 },
  wounds: { best: 6, worst: 1, rise: 1 },
  initiative: { best: 2, worst: 6 },
  attacks: { best: 10, worst: 1, rise: 1 },
  leadership: { best: 3, worst: 10 },
  cool: { best: 3, worst: 10 },
  willpower: { best: 3, worst: 10 },
  intelligence: { best: 3, worst: 10 },
};

export function canImprove(season: Season, outfit: Outfit, veteran: Veteran, stat: Stat): boolean {
  const { stats, type } = kitFor(season, outfit, veteran);
  const { best, worst, rise = Infinity } = LIMITS[stat];
  if (best < worst) return stats[stat] > best;
  return stats[stat] < Math.min(best, type.stats[stat] + rise);
}

/** One step better with 1, or worse with -1, unless it is at its limit. */
export function shift(
  season: Season,
  outfit: Outfit,
  veteran: Veteran,
  stat: Stat,
  steps: 1 | -1,
): void {
  const { best, worst } = LIMITS[stat];
  const value = kitFor(season, outfit, veteran).stats[stat];
  const upward = Math.sign(best - worst);
  const room = steps > 0 ? (best - value) * upward : (value - worst) * upward;
  if (room > 0) veteran.stats[stat] = value + steps * upward;
}
