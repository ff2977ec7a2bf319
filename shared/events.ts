import type { Point } from './geometry.ts';
import type { Card, Tone } from './scene.ts';

export interface Modifier {
  name: string;
  value: number;
}

export interface Die {
  face: number;
  outcome?: 'success' | 'failure' | 'critical';
  /** The colour of a special die, such as `red`. */
  colour?: string;
  /** What the face shows, where that is not its number. */
  label?: string;
}

export interface RollFacts {
  sides: number;
  dice: Die[];
  /** As a player would say it: `5+`, `12 or more`. */
  target?: string;
  modifiers?: Modifier[];
  /** The side that rolled, with the successes it got and could expect, for the measure of luck. */
  side?: number;
  successes?: number;
  expected?: number;
}

export type AttackStyle = 'melee' | 'arrow' | 'bullet' | 'beam' | 'flame' | 'lob' | 'spell';
export type EffectStyle = 'blast' | 'fire' | 'heal' | 'spell' | 'alarm' | 'noise' | 'status';

type Facts =
  /** A `thought` is a computer player's reason for its move. */
  | { kind: 'note'; tone?: Tone; thought?: boolean }
  /** A new round, phase or turn: a heading in the log. */
  | { kind: 'phase' }
  /** `path` holds the middle of the base, from where it started. */
  | { kind: 'move'; piece: string; path: Point[]; facing?: number }
  | { kind: 'attack'; piece: string; style: AttackStyle; target?: string; at: Point }
  | ({ kind: 'roll' } & RollFacts)
  | { kind: 'damage'; piece: string; amount: number; by?: string }
  /** A casualty. */
  | { kind: 'fall'; piece: string; by?: string }
  | { kind: 'appear'; piece: string }
  | { kind: 'card'; card: Card }
  /** `label` floats over the place for a moment. */
  | { kind: 'effect'; style: EffectStyle; at: Point; radius?: number; label?: string };

/** A stored fact. The log, the animations and replays read these, and never the rules. */
export type BattleEvent = Facts & {
  /** A sentence for the log. An empty one is played out but not logged. */
  text: string;
  piece?: string;
  at?: Point;
  /** The only seats that may see it. Absent for a public event. */
  seenBy?: number[];
  /** What the other seats read in its place. */
  veiled?: string;
  /** It plays out at the same time as the event before it, as a boat's crew moves with the boat. */
  together?: boolean;
  /** It plays out this many times as fast, as each move of a large horde does. */
  haste?: number;
  /** The referee did this, or typed in these dice. */
  referee?: boolean;
};
