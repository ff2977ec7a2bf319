import type { Paint } from '../../../shared/figure.ts';
import type { Point, Vec } from '../../../shared/geometry.ts';
import type { Battle } from '../../engine/battle.ts';
import type { Changes, Content } from './content.ts';

export type Vanguard = Battle<State, Content>;

/** Something that lasts until the End Phase. */
export interface Effect {
  name: string;
  text: string;
  keywords: string[];
  changes: Changes;
  harmful?: boolean;
}

/** What a model is made of, in or out of a battle. */
export interface Kit {
  unit: string;
  items: string[];
  /** What a campaign has added: skills and injuries. */
  traits?: Effect[];
  /** Spells on top of its card's. */
  spells?: string[];
  /** Power Dice on top of its card's, such as a Leader's. */
  powerDice?: string[];
}

export interface Model extends Kit {
  id: string;
  /** Its id in the roster, if it came from one. */
  fighter?: string;
  name: string;
  /** Null for a neutral model. */
  side: number | null;
  palette?: Paint;
  where: 'reserve' | 'absent' | 'table' | 'casualty' | 'fled';
  /** Replaced, never changed: measurements are kept by its identity. So are `effects`. */
  at: Readonly<Point>;
  facing: number;
  effects: readonly Effect[];
  damage: number;
  activated: boolean;
  fatigued: boolean;
  braced: boolean;
  down: boolean;
  /** It has begun an activation this round. A Retaliation marks it Activated without one. */
  begun: boolean;
  /** The abilities that it has used this round. */
  used: string[];
  /** The single-use items that are gone. */
  consumed: string[];
  /** A wagon: terrain that can be attacked, and never acts. */
  inert: boolean;
  /** Victory Points for each wound that an enemy deals it. */
  bounty: number;
  deeds: { kills: string[]; wounds: number; bounty: number; knockedDown: number };
}

export type Edge = 'north' | 'south' | 'east' | 'west';

export interface Zone {
  west: number;
  east: number;
  north: number;
  south: number;
}

export interface Warband {
  name: string;
  faction: string;
  limit: number;
  /** How many models it started with. */
  size: number;
  power: number;
  broken: boolean;
  abilityUsed: boolean;
  zones: Zone[];
  fallbackEdges: Edge[];
  /** Victory Points that were scored during play. */
  banked: number;
}

export interface Objective {
  id: string;
  name: string;
  at: Point;
  points: number;
  /** It scores at the end of every round, rather than at the end of the game. */
  recurring?: boolean;
}

export interface Placement extends Vec {
  scenery: string;
  facing: number;
}

/** A map, or pieces of scenery on a bare table. Replaced, never changed. */
export type Layout =
  { map: string } | { width: number; height: number; placed: readonly Placement[] };

export interface Activation {
  model: string;
  /** The short actions left. A long one takes both. */
  shorts: number;
  done: string[];
  /** It may still take a Fatigue Action. */
  mayFatigue: boolean;
  /** What becomes of its Fatigue counter when the activation ends. */
  fatigue: 'gain' | 'lose' | 'keep';
  /** The enemy in whose rear arc it stood when it declared a move to Engage. */
  behind?: string;
  /** It is owed the Run of a Break Away from these models. */
  escaping?: string[];
  fellBack?: boolean;
}

export type Phase =
  | 'terrain'
  | 'objectives'
  | 'edges'
  | 'roles'
  | 'wagons'
  | 'deployment'
  | 'scouts'
  | 'first-turn'
  | 'power'
  | 'turns'
  | 'end'
  | 'over';

export interface State {
  round: number;
  lastRound: number;
  phase: Phase;
  layout: Layout;
  warbands: Warband[];
  models: Model[];
  objectives: Objective[];
  /** The side that is to place or to activate. */
  turn: number;
  /** The sides that have finished deploying, or finished this round, in that order. */
  finished: number[];
  /** This turn's second activation has been bought. */
  extra: boolean;
  activation?: Activation;
  attacker?: number;
  /** How much better than the odds the attacks have gone for the first side. No rule reads it. */
  fortune: number;
}

export const SEATS = [0, 1];

export function warbandOf({ state }: Vanguard, side: number): Warband {
  const warband = state.warbands[side];
  if (!warband) throw new Error(`There is no side ${side}.`);
  return warband;
}

export function modelOf({ state }: Vanguard, id: string): Model {
  const model = state.models.find((each) => each.id === id);
  if (!model) throw new Error(`There is no model "${id}".`);
  return model;
}

/** A side's fighters on the table. */
export function inPlay({ state }: Vanguard, side: number | null): Model[] {
  return state.models.filter(
    (model) => model.side === side && model.where === 'table' && !model.inert,
  );
}

export function areEnemies(one: Model, other: Model): boolean {
  return one.side !== other.side && !one.inert && !other.inert;
}

export function newModel(id: string, name: string, side: number | null, kit: Kit): Model {
  return {
    ...kit,
    id,
    name,
    side,
    where: 'reserve',
    at: { x: 0, y: 0, z: 0 },
    facing: 0,
    effects: [],
    damage: 0,
    activated: false,
    fatigued: false,
    braced: false,
    down: false,
    begun: false,
    used: [],
    consumed: [],
    inert: false,
    bounty: 0,
    deeds: { kills: [], wounds: 0, bounty: 0, knockedDown: 0 },
  };
}

/** The phase moves on to `next`, with this side to play. */
export function enter({ state }: Vanguard, next: Phase, side = state.turn): void {
  state.phase = next;
  state.turn = side;
}
