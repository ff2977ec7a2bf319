import type { Figure } from './figure.ts';
import type { StandingOrder } from './prompt.ts';

export type OptionValue = string | number | boolean;

/** A choice on the set-up screen. A switch has no `choices`. */
export interface SetupOption {
  id: string;
  label: string;
  hint?: string;
  initial: OptionValue;
  choices?: { value: OptionValue; label: string }[];
}

export interface SeatInfo {
  name: string;
  /** The factions whose rosters may sit here: any if absent, and no roster at all if empty. */
  factions?: string[];
  /** The scenario's own limit on a roster. */
  limit?: number;
  /** The seat takes decisions only while this option is on. */
  needs?: string;
}

export interface ScenarioInfo {
  id: string;
  name: string;
  /** A heading in the list of scenarios. */
  group?: string;
  briefing: string;
  seats: SeatInfo[];
  options: SetupOption[];
}

export interface ReferenceEntry {
  section: string;
  /** Keywords, statuses and actions with this name link to it. */
  title: string;
  text: string;
}

export interface TutorialStep {
  title: string;
  text: string;
  /** What the step points at. */
  show?: 'own-piece' | 'enemy' | 'marker' | 'reach' | 'actions' | 'counters' | 'sheets' | 'log';
  /** What the player does to go on. Without it, there is a Next button. */
  until?: 'select' | 'move' | 'attack' | 'answer' | 'round';
}

export interface GameInfo {
  id: string;
  name: string;
  tagline: string;
  accent: string;
  /** The figures on the game's card. */
  figures: Figure[];
  /** The scenario of a quick battle and of the guided first battle. */
  firstScenario: string;
  orders: StandingOrder[];
  tutorial: TutorialStep[];
  reference: ReferenceEntry[];
}

export interface GameSummary extends GameInfo {
  scenarios: ScenarioInfo[];
  /** `warband`, `gang` */
  rosterNoun: string;
  /** `points`, `credits` */
  currency: string;
}
