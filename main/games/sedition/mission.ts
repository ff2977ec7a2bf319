import type { Counter } from '../../../shared/scene.ts';
import type { Rule } from '../../engine/rule.ts';
import type { Cell } from '../../grid/grid.ts';
import type { Cost } from './activation.ts';
import type { Fight, Model, News, SpecialRules, Token } from './state.ts';
import { padOf } from './tokens.ts';
import { around } from './ways.ts';

/** Something that a model can do at a strategic point or an objective. */
export interface Task {
  /** Its action's id is this and the token's. */
  kind: string;
  label: string;
  hint: string;
  token: Token;
  reach: 'on' | 'beside';
  cost: Cost;
  /** Whether it is offered to this model at all. */
  suits(model: Model): boolean;
  refusal?(model: Model): string | undefined;
  run(model: Model): Rule;
  /** What the computer would give to have this model do it. */
  worth(model: Model): number;
  /** How many models the computer sends. Without a number it is a side errand, for one. */
  crew?: number;
}

/** Squares that the computer wants models to stand in. */
export interface Goal {
  cells: readonly Cell[];
  /** What it is making for: `the train`. */
  name: string;
  worth: number;
  crew: number;
  /** Standing there is worth little without the action that is then taken. */
  errand?: boolean;
  suits?(model: Model): boolean;
}

/** A piece of a scenario: a way to win, with the rules, counters and tactics that go with it. */
export interface Objective {
  hear?(battle: Fight, news: News): void;
  /** Called after every step. */
  watch?(battle: Fight): void;
  turnBegins?(battle: Fight): Rule;
  roundEnds?(battle: Fight): void;
  tasks?(battle: Fight): Task[];
  /** What the Strain can make a model do under an Override. */
  overrideTasks?(battle: Fight): Task[];
  /** Each side's progress. */
  counters?(battle: Fight, side: number): Counter[];
  /** Whether this side has more models to come. */
  reinforces?(battle: Fight, side: number): boolean;
  goals?(battle: Fight, side: number): Goal[];
  /** Whether time is on this side's side, so that it has no need to seek out the enemy. */
  waits?(battle: Fight, side: number): boolean;
  /** Where this side wants to take civilians or, under an Override, an enemy. */
  haven?(battle: Fight, side: number): Cell[];
  /** What it is worth to the Strain, beyond the model, to spawn from a token or infect a model. */
  craving?(battle: Fight, thing: Token | Model): number;
}

export interface ForceRule {
  /** Without a figure, 20 for each tile. */
  points?: number;
  maxModels?: number;
  maxPhase?: number;
  /** The force must have these. */
  required?: string[];
  /** These join it at no cost. */
  free?: string[];
  /** The scenario gives the force: there is nothing to recruit. */
  fixed?: boolean;
  /** In a force that is given, the player picks the form of each model of these phases. */
  openPhases?: number[];
  /** It needs a model of at least this cost. */
  prize?: number;
  needsHero?: boolean;
  /** What the default force takes, for as long as it can afford to. Troopers fill the rest. */
  usual: string[];
}

export type SetUpStep = (battle: Fight) => Rule;

export interface Scenario {
  id: string;
  name: string;
  group: string;
  briefing: string;
  /** How each side wins, in a line. */
  aims: [string, string];
  map: string;
  /** How many features of each role its map must have. */
  needs: Record<string, number>;
  /** The players may lay the tiles, and force points follow from their number. */
  strategic?: boolean;
  first?: number;
  lastRound?: number;
  rules?: SpecialRules;
  /** The Strain's starting Nano, if not 3 for each tile. */
  nano?: number;
  forces: [ForceRule, ForceRule];
  setUp: SetUpStep[];
  objectives: Objective[];
}

export function taskId({ kind, token }: Task): string {
  return `${kind}:${token.id}`;
}

export function taskCells(battle: Fight, { token, reach }: Task): Cell[] {
  return reach === 'on' ? padOf(battle, token) : around(battle, [token.cell]);
}

/** The first side to meet its conditions wins. Null is a draw. */
export function declare(battle: Fight, winner: number | null, why: string): void {
  battle.state.outcome ??= { winner, why };
}

export function tally(battle: Fight, key: string): number {
  return battle.state.tally[key] ?? 0;
}

export function score(battle: Fight, key: string, amount = 1): number {
  const total = tally(battle, key) + amount;
  battle.state.tally[key] = total;
  return total;
}
