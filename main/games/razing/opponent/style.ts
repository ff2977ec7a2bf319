import type { Fight } from '../state.ts';

/** The weights in which `hard` differs from the other levels. A ganger is worth about ten. */
const USUAL = {
  /** What each credit of a fighter's cost adds to its worth. */
  credit: 0.05,
  /** What an attack gains by wounding the HVT, and by pinning a fighter. */
  hvtWound: 12,
  pinning: 0.9,
  /** What close combat counts for: a fighter who falls in it is usually finished off. */
  melee: 1.3,
  /** The share of a fighter that is won by a Coup de Grace. */
  coup: 0.45,
  /** What an enemy's threat counts for once it has acted. */
  spentThreat: 0.7,
  /** How much of the threat to a fighter counts towards its acting first. */
  forestalling: 0,
  /** It leads a group only under a threat above this. */
  groupThreat: 1,
  /** How keenly it closes with the enemy, with raiders, with the HVT, a captive and scrap. */
  hunting: 1,
  defending: 1,
  raiding: 1,
  rescuing: 1,
  scavenging: 1,
};

const SHREWD: typeof USUAL = {
  credit: 0.075,
  hvtWound: 28,
  pinning: 1.6,
  melee: 2.2,
  coup: 0.6,
  spentThreat: 0.5,
  forestalling: 0.3,
  groupThreat: 4,
  hunting: 0.65,
  defending: 1.5,
  raiding: 0.6,
  rescuing: 0.5,
  scavenging: 0.85,
};

export function styleOf({ shrewd }: Fight): typeof USUAL {
  return shrewd ? SHREWD : USUAL;
}
