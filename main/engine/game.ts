import type { z } from 'zod';
import type { DialView, Result, Setup } from '../../shared/battle.ts';
import type { BattleMap, Board, MapRole } from '../../shared/board.ts';
import type { GameInfo, ScenarioInfo, SetupOption } from '../../shared/game-info.ts';
import type { Point } from '../../shared/geometry.ts';
import type { Inspection } from '../../shared/preview.ts';
import type { Faction, Fighter, Problem, ReceiptLine, Roster } from '../../shared/roster.ts';
import type { Card, Keyword, Scene } from '../../shared/scene.ts';
import type { Battle } from './battle.ts';
import type { CampaignRules } from './campaign.ts';
import type { CatalogueMapping } from './catalogue.ts';
import type { Distribution } from './distribution.ts';
import type { Random } from './random.ts';
import type { Rule } from './rule.ts';

export interface ContentSpec<Content> {
  /** An object of tables, each an array of entries that defaults to empty. One is `maps`. */
  schema: z.ZodType<Content>;
  /** The shipped packs, as imported from `assets/`. */
  packs: unknown[];
  /** Faults that a schema cannot see, such as a unit that names a missing weapon. */
  faults(content: Content): string[];
  /** The keywords that have code behind them, by the table whose entries may name them. */
  keywords: Record<string, Keyword[]>;
}

export interface MapRules<Content> {
  kind: Board['kind'];
  /** The features that this game's maps can have. */
  roles: MapRole[];
  all(content: Content): BattleMap[];
  /** Why this scenario cannot be played on this map. None, if it can. */
  problems(content: Content, map: BattleMap, scenario: string): string[];
}

export interface Recruitment<Content> {
  noun: string;
  currency: string;
  factions(content: Content): Faction[];
  /** What this faction can recruit. A card's id is the unit's, and it has a cost. */
  units(content: Content, faction: string): Card[];
  /** What this fighter can be given. A card's subtitle is its category. */
  items(content: Content, roster: Roster, fighter: Fighter): Card[];
  /** The fighter as equipped, with a figure that holds its weapons. */
  card(content: Content, roster: Roster, fighter: Fighter): Card;
  receipt(content: Content, roster: Roster, fighter: Fighter): ReceiptLine[];
  /** Every broken rule, the limit included. */
  problems(content: Content, roster: Roster): Problem[];
  /** Choices that change the rules of recruitment. Their values are in the roster's `state`. */
  options?(content: Content, roster: Roster): SetupOption[];
  /** Sensible sets of items for a new recruit, in a game where it would otherwise come unarmed. */
  kits?(content: Content, roster: Roster, fighter: Fighter): string[][];
  /** Their ids start with the game's. */
  starters(content: Content): Roster[];
}

export interface Dial extends DialView {
  set(value: number): void;
}

/** The engine logs each override. A method throws a `Refusal` for one that makes no sense. */
export interface Referee<State, Content> {
  move(battle: Battle<State, Content>, piece: string, at: Point, facing?: number): void;
  remove(battle: Battle<State, Content>, piece: string): void;
  units(battle: Battle<State, Content>): { id: string; name: string }[];
  add(battle: Battle<State, Content>, unit: string, side: number, at: Point): void;
  /** A piece's wounds, counters and statuses or, without a piece, the battle's counters. */
  dials(battle: Battle<State, Content>, piece: string | undefined): Dial[];
}

/** Scenes, cards and computer players are only ever given a redacted state. */
export interface Secrets<State, Content> {
  /** A copy that keeps only what this seat, or an onlooker, may know. It may share parts. */
  redact(state: State, seat: number | null): State;
  /** Deals the secrets that a redacted state lacks afresh, in place. */
  imagine(battle: Battle<State, Content>, seat: number, random: Random): void;
}

export interface OddsCommand {
  /** Each flag, with its default, or null if it must be given. */
  flags: Record<string, number | null>;
  /** Throws a `Refusal` for a value that is out of range. */
  distribution(flag: (name: string) => number): Distribution;
}

/** How much work the `hard` player puts into one decision. */
export interface SearchBudget {
  /** How many of the best candidates it tries. */
  width: number;
  /** How often it plays each of them out. */
  samples: number;
  /** How many further decisions it plays before it evaluates. */
  depth: number;
  /** What a point of evaluation is worth, in points of a candidate's own score. */
  trust: number;
  /** It stops short of `depth` once another seat has had its go and this one is asked again. */
  untilReply?: boolean;
}

/** How the `easy` player errs: with this chance, it takes any one of so many of the best moves. */
export interface Slips {
  chance: number;
  width: number;
}

/** Seat i plays side i. */
export interface Game<State = unknown, Content = unknown> {
  info: GameInfo;
  content: ContentSpec<Content>;
  maps: MapRules<Content>;
  recruitment: Recruitment<Content>;
  referee: Referee<State, Content>;
  secrets?: Secrets<State, Content>;
  catalogue?: CatalogueMapping<Content>;
  odds?: OddsCommand;
  slips?: Slips;
  search?: SearchBudget;
  /** In place of `search`, for a game in which some decisions deserve more work than others. */
  searchAt?(battle: Battle<State, Content>): SearchBudget;
  campaign?: CampaignRules<unknown, Content>;
  scenarios(content: Content): ScenarioInfo[];
  /** The state before set-up, whose rolls and choices are steps. Every option has a value. */
  start(setup: Setup, content: Content): State;
  /**
   * One step: an action with its interrupts, an automated model's move, or a part of a phase.
   * Search and the referee start from a step's first prompt, so ask before rolling anything.
   */
  step(battle: Battle<State, Content>): Rule;
  /** Asked between steps. Nothing, until the battle is over. */
  result(battle: Battle<State, Content>): Result | undefined;
  /** 0 during set-up. */
  round(state: State): number;
  /** The same object for as long as the board stays the same. */
  board(battle: Battle<State, Content>): Board;
  scene(battle: Battle<State, Content>, seat: number | null): Scene;
  inspect(
    battle: Battle<State, Content>,
    piece: string,
    seat: number | null,
  ): Inspection | undefined;
  /** How well this side stands between steps, on the scale of its candidates' scores. */
  evaluate(battle: Battle<State, Content>, side: number): number;
  /** Every name that `simulate` can count, so that it can list those that were never used. */
  usables(content: Content): string[];
}
