import type { Figure } from './figure.ts';
import type { Base, Point, Square, Vec } from './geometry.ts';
import type { MarkerLook, PropLook } from './looks.ts';

/** What a colour and a line style mean. The renderer chooses the look. */
export type Tone = 'neutral' | 'good' | 'warn' | 'bad' | 'info';

/** A word on a card or a piece, with its meaning for a tooltip. */
export interface Keyword {
  name: string;
  text: string;
  /** No code plays this keyword: the players apply it as referees. */
  manual?: boolean;
}

export interface Counter {
  id: string;
  label: string;
  value: number;
  /** With a maximum, a counter is drawn as pips or a track. */
  max?: number;
  hint?: string;
  tone?: Tone;
}

export interface Stat {
  label: string;
  value: string;
  hint?: string;
  /** The rulebook does not give this value: it is our own. */
  house?: boolean;
}

/** A unit, a weapon, a spell or a card in a hand. */
export interface Card {
  id: string;
  name: string;
  subtitle?: string;
  cost?: number;
  figure?: Figure;
  stats?: Stat[];
  keywords?: Keyword[];
  text?: string;
  /** Weapons, spells and abilities. */
  parts?: Card[];
}

export interface Status extends Keyword {
  tone: Tone;
}

export interface Piece {
  id: string;
  name: string;
  /** An index into `Scene.sides`, or null for a neutral piece. */
  side: number | null;
  /** The middle of the base. */
  at: Point;
  facing: number;
  base: Base;
  /** In board units, as drawn. */
  height: number;
  figure?: Figure;
  prop?: PropLook;
  wounds?: { left: number; max: number };
  prone?: boolean;
  /** It has had its go this round. */
  spent?: boolean;
  /** It is in the middle of its go. */
  active?: boolean;
  statuses: Status[];
}

export interface Marker {
  id: string;
  look: MarkerLook;
  name: string;
  at: Point;
  hint?: string;
  side?: number;
  /** The size of a stack. */
  count?: number;
  radius?: number;
}

export type Shape =
  | { kind: 'polygon'; outline: Vec[]; z?: number }
  | { kind: 'circle'; at: Point; radius: number }
  | { kind: 'squares'; squares: Square[] }
  /** A flood over a table: each run is [row, first column, last column], in cells of `size`. */
  | { kind: 'runs'; size: number; z: number; runs: [number, number, number][] };

export interface Area {
  id: string;
  shape: Shape;
  tone: Tone;
  /** Tints it in a side's colour in place of the tone. */
  side?: number;
  label?: string;
  /** Fills it with smoke, fire or a field in place of a flat tint. */
  look?: MarkerLook;
}

export interface Side {
  name: string;
  counters: Counter[];
}

/** A panel beside the table: a hero board, a hand, a deck, the reserves. */
export interface Sheet {
  id: string;
  title: string;
  side: number | null;
  /** The piece that it describes, if any. */
  piece?: string;
  counters: Counter[];
  cards: Card[];
  /** How many cards it holds that this seat may not read. */
  faceDown?: number;
}

/** Everything that one seat sees at one moment, in the words that all games share. */
export interface Scene {
  round: number;
  lastRound?: number;
  phase: string;
  /** How to win, in a line or two. */
  objective: string;
  goals?: { text: string; done: boolean }[];
  sides: Side[];
  counters: Counter[];
  pieces: Piece[];
  markers: Marker[];
  areas: Area[];
  /** By door id. A door that is not listed is closed. */
  doors: Record<string, 'open' | 'closed' | 'locked' | 'destroyed'>;
  sheets: Sheet[];
  dark?: boolean;
}
