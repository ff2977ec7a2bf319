import type { Fight } from '../state.ts';

/** The weights in which `hard` differs from the other levels, whatever the scenario. */
const USUAL = {
  /** What a weapon's effects count for, beside its damage. */
  effects: 1,
  /** How much more it is worth to strike an enemy that stands on a goal. */
  inTheWay: 2,
  /** How much more it is worth to strike an enemy that is upon a friend than one far off. */
  proximity: 1,
  /** What standing on a goal counts for. */
  arrival: 1,
  /** The share of an enemy's blow that the Vanguard fears while it is still a run away. */
  looming: 0.35,
  /** It checks an enemy gun's real vector and cover, where others go by distance. */
  readsVectors: false,
  /** What Nano is worth in a new Necro-form, in evolving one, and in what the scenario wants. */
  spawning: 1,
  evolving: 1,
  craving: 1,
};

const SHREWD: typeof USUAL = {
  effects: 0.7,
  inTheWay: 2.9,
  proximity: 2.7,
  arrival: 1.45,
  looming: 0.24,
  readsVectors: true,
  spawning: 2.2,
  evolving: 0.7,
  craving: 1.45,
};

export function styleOf({ shrewd }: Fight): typeof USUAL {
  return shrewd ? SHREWD : USUAL;
}
