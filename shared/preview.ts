import type { Modifier } from './events.ts';
import type { Point } from './geometry.ts';
import type { Area, Card, Tone } from './scene.ts';

export interface Ray {
  from: Point;
  to: Point;
  verdict: 'clear' | 'cover' | 'blocked';
  /** Where a blocked ray ends. */
  stop?: Point;
  /** The rule in words: `Blocked: wall, height 4`. */
  label?: string;
}

export interface Route {
  path: Point[];
  tone: Tone;
  label?: string;
  /** Places on the way that matter: a reflex shot, the step into plain sight. */
  flags?: { at: Point; label: string }[];
}

export interface Odds {
  /** `71% to kill` */
  headline: string;
  /** What is counted, in the plural: `wounds`. */
  unit: string;
  /** Index i is the chance of exactly i. */
  distribution: number[];
  /** Each roll on the way, with its target and what shifts it. */
  rolls: { label: string; target: string; modifiers: Modifier[] }[];
  /** The choices that the figures assume. */
  assumes?: string;
}

/** What to draw on the board and beside the pointer. */
export interface Preview {
  title?: string;
  /** Why this cannot be done. */
  refusal?: string;
  lines?: string[];
  ghosts?: { piece: string; at: Point; facing: number }[];
  routes?: Route[];
  rays?: Ray[];
  areas?: Area[];
  /** Pieces to ring: those caught in a blast, those who would hear. */
  marks?: { piece: string; tone: Tone; label?: string }[];
  odds?: Odds;
}

/** A piece's card, with its arcs, senses and the like to draw on the board. */
export interface Inspection {
  card: Card;
  preview?: Preview;
}
