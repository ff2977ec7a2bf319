import type { Exodus } from '../state.ts';

/** The weights in which `hard` differs from the other levels. */
const USUAL = {
  /** What a square of progress is worth. Every round brings more infected, so it is a lot. */
  pace: 3.2,
  /** How dear it holds a round of ammunition. */
  thrift: 1,
  /** With so few rounds a hero goes out of its way for more, but only so many squares. */
  lowSupply: 5,
  foragingRange: 7,
  /** What one of a hero's three uses of a power could be worth later. */
  powerPrice: 4,
  /** How much it minds leaving an infected alive: one ahead, and one that follows. */
  ahead: 1,
  behind: 1,
  /** How much it minds being dragged out of a boat. */
  drowning: 1,
};

const SHREWD: typeof USUAL = {
  pace: 4.5,
  thrift: 0.5,
  lowSupply: 3,
  foragingRange: 4,
  powerPrice: 2.8,
  ahead: 1.4,
  behind: 1.6,
  drowning: 1.5,
};

export function styleOf({ shrewd }: Exodus): typeof USUAL {
  return shrewd ? SHREWD : USUAL;
}
