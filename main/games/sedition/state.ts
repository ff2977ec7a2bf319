import type { Paint } from '../../../shared/figure.ts';
import type { Battle } from '../../engine/battle.ts';
import type { Cell } from '../../grid/grid.ts';
import type { Content, LaidTile } from './cards.ts';

export const VANGUARD = 0;
export const STRAIN = 1;
export const SIDES = [VANGUARD, STRAIN];

export function sideName(side: number): string {
  return side === VANGUARD ? 'Vanguard' : 'Strain';
}

/** The standing orders. */
export const ORDERS = {
  tacNet: 'tac-net',
  nano: 'nano',
  reflex: 'reflex',
  leap: 'leap',
  field: 'field',
  details: 'details',
};

export type Flag =
  | 'bleeding'
  | 'burning'
  | 'corrosion'
  | 'prone'
  | 'inversion'
  | 'crush'
  | 'marked'
  | 'field'
  | 'override'
  | 'activated'
  | 'reflexed'
  | 'newborn'
  | 'wired'
  | 'sealed'
  | 'commanded'
  | 'led'
  | 'vip'
  | 'target'
  | 'escapee'
  | 'confined';

/** Where a model stands. A large one is anchored at its north-west square. */
export interface Place {
  cell: Cell;
  /** Its base squares: fewer than four for a large model in a tight space. */
  cells: Cell[];
  stuck: boolean;
}

export interface Model extends Place {
  id: string;
  unit: string;
  name: string;
  /** Null for a civilian. */
  side: number | null;
  facing: number;
  wounds: number;
  tactics: number;
  infection: number;
  rads: number;
  flags: Flag[];
  kills: number;
  /** Its score in Kill-Count. */
  nemesis: number;
  /** The side whose attack has crushed it, until that side's next turn. */
  crushedBy?: number;
  engulfed?: { model: Model; damage: number };
  /** Its id in its roster. */
  fighter?: string;
  palette?: Paint;
}

export const VANGUARD_POINTS = [
  'auto-doc',
  'life-support',
  'havok',
  'security-terminal',
  'teleporter',
] as const;
export const STRAIN_POINTS = [
  'necrocyst',
  'exocyst',
  'gestation-vent',
  'macrophage',
  'spore-engine',
] as const;
export type PointKind = (typeof VANGUARD_POINTS)[number] | (typeof STRAIN_POINTS)[number];
export type TokenKind = PointKind | 'corpse' | 'objective' | 'exit' | 'quarantine';

/** A strategic point, a corpse or an objective counter. */
export interface Token {
  id: string;
  kind: TokenKind;
  name: string;
  cell: Cell;
  side: number | null;
  /** A strategic point works, or an objective is switched on, while this holds. */
  secured: boolean;
  used: boolean;
}

export interface NanoStack {
  cell: Cell;
  count: number;
  /** How many of them have moved in this phase. */
  moved: number;
}

export interface Zone {
  effect: 'crush' | 'inversion';
  side: number;
  cells: Cell[];
}

export interface Activation {
  model: string;
  actions: number;
  /** Each kind of action can be taken once. */
  kinds: string[];
  /** Mobility spent so far. */
  moved: number;
  /** Its last action was a move, whose Mobility it may go on spending. */
  moving: boolean;
}

export type Loss = 'killed' | 'mutated' | 'absorbed' | 'removed';

/** What has happened in this step, for the scenario to hear when it ends. */
export type News =
  | { kind: 'lost'; model: Model; how: Loss; by?: { id: string; side: number }; into?: string }
  | { kind: 'spawned'; model: string; from: TokenKind }
  | { kind: 'crossed'; door: string; side: number };

/** What a scenario changes in the general rules. */
export interface SpecialRules {
  /** The highest phase of Strain that may come into play. */
  maxPhase?: number;
  safeCivilians?: boolean;
  /** Leading a civilian takes no action, but follows a move. */
  freeLead?: boolean;
  leadOnce?: boolean;
  civiliansNeverMutate?: boolean;
  scenicView?: boolean;
  /** Whether the train keeps the timetable or waits, whatever the option on special tiles. */
  train?: 'timetable' | 'waiting';
}

export interface State {
  scenario: string;
  rules: SpecialRules;
  /** A map's id, or nothing where the players lay the tiles. */
  map: string | null;
  laid: LaidTile[];
  train: boolean;
  round: number;
  turn: number;
  phase: 'set-up' | 'begin' | 'management' | 'activation';
  /** How many parts of the set-up, or of force management, are done. */
  stage: number;
  /** The side that deploys first, or -1 until that is decided. */
  deploysFirst: number;
  deployment: { side: number; cells: Cell[] }[];
  models: Model[];
  /** Those yet to be deployed. */
  reserves: Model[];
  fallen: (Pick<Model, 'id' | 'name' | 'side' | 'kills' | 'fighter'> & { how: Loss })[];
  tokens: Token[];
  nano: NanoStack[];
  zones: Zone[];
  /** Airlocks and section doors. */
  openDoors: string[];
  cutDoors: string[];
  tacNet: number;
  activation: Activation | null;
  overrideUsed: boolean;
  /** The last number given to each kind of model and token. */
  serials: Record<string, number>;
  /** The scenario's own counts. */
  tally: Record<string, number>;
  news: News[];
  outcome: { winner: number | null; why: string } | null;
}

export type Fight = Battle<State, Content>;

export function has(model: Model, flag: Flag): boolean {
  return model.flags.includes(flag);
}

export function give(model: Model, flag: Flag): void {
  if (!has(model, flag)) model.flags.push(flag);
}

export function clear(model: Model, ...flags: Flag[]): void {
  model.flags = model.flags.filter((flag) => !flags.includes(flag));
}

export function nextSerial({ serials }: State, kind: string): number {
  const serial = (serials[kind] ?? 0) + 1;
  serials[kind] = serial;
  return serial;
}

/** The item with the highest score, the earliest of equals. */
export function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  let found: T | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const value = score(item);
    if (value > highest || found === undefined) [found, highest] = [item, value];
  }
  return found;
}
