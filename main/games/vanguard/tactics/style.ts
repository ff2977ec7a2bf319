import type { Vanguard } from '../state.ts';

/** The weights in which `hard` differs from the other levels. Worth is in points of cost. */
const USUAL = {
  /** Any model can hold an objective, so even the cheapest is worth this on top of its cost. */
  presence: 6,
  /** What a model's life counts for, against Victory Points. */
  life: 1,
  /** How much more it is worth to strike a model that has yet to act. */
  forestalling: 1,
  /** The share of an objective that is won by felling its holder, and by engaging it. */
  ousting: 0.6,
  contesting: 0.5,
  /** The share of an objective that is thrown away by ending too far from it to get there. */
  forfeit: 0.45,
  /** What each inch costs from an enemy and from a fixed goal, and how that grows each round. */
  huntPull: 0.45,
  goalPull: 0.7,
  pullEachRound: 0.15,
  /** An enemy has many targets to choose from, and may not see this one. */
  attention: 0.22,
  /** Retaliating tires the enemy and is sometimes declined, so its damage counts for less. */
  retaliation: 0.6,
  /** Ground gained by moving into a melee counts for less, since the model may be stuck there. */
  pinnedGround: 0.5,
  /** Striking again before the enemy can reply is worth this share of the blow. */
  tempo: 0.22,
  /** How keen it is on group actions, and how dear it holds Power and staying fresh. */
  grouping: 1,
  thrift: 1,
  freshness: 1,
};

const SHREWD: typeof USUAL = {
  presence: 9,
  life: 0.85,
  forestalling: 1.25,
  ousting: 0.4,
  contesting: 0.25,
  forfeit: 0.32,
  huntPull: 0.36,
  goalPull: 0.5,
  pullEachRound: 0.13,
  attention: 0.1,
  retaliation: 0.5,
  pinnedGround: 0.6,
  tempo: 0.18,
  grouping: 0.6,
  thrift: 1.7,
  freshness: 1.15,
};

export function styleOf({ shrewd }: Vanguard): typeof USUAL {
  return shrewd ? SHREWD : USUAL;
}
