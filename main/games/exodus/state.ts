import type { Paint } from '../../../shared/figure.ts';
import { entryOf } from '../../content/lookup.ts';
import type { Battle } from '../../engine/battle.ts';
import type { Cell } from '../../grid/grid.ts';
import type { Content, EquipmentCard, InfectedCard, Mission } from './content.ts';
import type { DirectorEffect } from './keywords.ts';

/** The two seats, which are also the two sides. */
export const HEROES = 0;
export const INFECTED = 1;

/** An equipment card in a hero's deck. */
export interface Gear {
  id: string;
  card: string;
  rounds: number;
}

/** What a hero has done this round. */
export interface Turn {
  ap: number;
  over: boolean;
  switched: boolean;
  /** The weapons that have attacked, and so cannot change hands. */
  used: string[];
  /** The last aimed shot, while its bonus lasts. */
  aim: { target: string; gear: string } | null;
  /** The infected whose forward sight the hero has been in. */
  seenBy: string[];
  /** The power perk in use. */
  power: string | null;
  /** It has searched, crafted or done a task, which leaves a cure no action points to give back. */
  toiled?: boolean;
}

/** A hero or an NPC. */
export interface Survivor {
  id: string;
  unit: string;
  name: string;
  npc: boolean;
  palette?: Paint;
  /** Aboard the rib, this is the rib's centre. */
  at: Cell;
  /** In degrees, and only for show. */
  facing: number;
  prone: boolean;
  /** The square of the infection dial. 0 is safe. */
  infection: number;
  gear: Gear[];
  /** The active weapon, or two pistols. */
  active: string[];
  cards: string[];
  item: string | null;
  perks: string[];
  powersLeft: number;
  /** The grid direction that an alert covers. */
  alert: number | null;
  kills: number;
  turn: Turn;
}

export interface Infected {
  id: string;
  unit: string;
  name: string;
  at: Cell;
  /** A straight grid direction. */
  facing: number;
  prone: boolean;
  wounds: number;
  /** The survivor that it is locked in a grapple with, on whose square it is. */
  holding: string | null;
  burnt?: boolean;
  submerged?: boolean;
  controlled?: boolean;
  /** The hero that it used to be. */
  risen?: string;
}

/** An item that lies on the board. */
export interface Token {
  id: string;
  item: string;
  at: Cell;
}

export interface Rib {
  at: Cell;
  heading: number;
  /** From the stern. */
  crew: string[];
  /** Who has driven it in this hero move. */
  driver: string | null;
}

export type DoorState = 'open' | 'closed' | 'locked';

/** Replaced rather than changed, since the passages of the board are cached by its identity. */
export interface Layout {
  readonly doors: Readonly<Record<string, DoorState>>;
  /** The rooms that have been activated. */
  readonly active: readonly number[];
}

export type Phase =
  'setup' | 'opening' | 'heroes' | 'stirring' | 'infected' | 'spawn' | 'arrivals' | 'end';

export interface State {
  round: number;
  phase: Phase;
  survivors: Survivor[];
  fallen: Survivor[];
  infected: Infected[];
  tokens: Token[];
  crates: Cell[];
  rib: Rib | null;
  layout: Layout;
  searched: number[];
  /** `under` is the face-up pile that earlier missions left beneath the deck. */
  deck: { fresh: string[]; under: string[]; discards: string[] };
  /** The hero whose turn it is. */
  acting: string | null;
  /** The computer's heroes are taking their turns. */
  partnersUp: boolean;
  /** The infected that have yet to move, and those that have yet to step onto the board. */
  queue: string[];
  arrivals: { unit: string; point: string }[];
  /** The round in which each objective was met. */
  achieved: Record<string, number>;
  /** Why the mission has failed. */
  failure: string | null;
  /** Null in the hand is a card that this seat may not read. */
  director: {
    hand: (string | null)[];
    played: string[];
    spent: boolean;
    effects: DirectorEffect[];
  };
  serial: number;
}

export type Exodus = Battle<State, Content>;

export function missionOf({ content, setup }: Exodus): Mission {
  return entryOf(content.missions, setup.scenario);
}

/** Only a campaign brings anything from an earlier battle. */
export function inCampaign({ setup }: Exodus): boolean {
  return setup.carry !== undefined;
}

export function hasDirector({ setup }: Exodus): boolean {
  return setup.options.director === true;
}

export function inEffect({ state }: Exodus, effect: DirectorEffect): boolean {
  return state.director.effects.includes(effect);
}

export function classOf({ content }: Exodus, unit: Infected): InfectedCard {
  return entryOf(content.infected, unit.unit);
}

export function cardOf({ content }: Exodus, gear: Gear): EquipmentCard {
  return entryOf(content.equipment, gear.card);
}

export function activeGear(hero: Survivor): Gear[] {
  return hero.active.flatMap((id) => hero.gear.filter((gear) => gear.id === id));
}

export function grapplersOf({ state }: Exodus, hero: Survivor): Infected[] {
  return state.infected.filter((unit) => unit.holding === hero.id);
}

export function isGrappled({ state }: Exodus, hero: Survivor): boolean {
  return state.infected.some((unit) => unit.holding === hero.id);
}

export function isAboard({ state }: Exodus, hero: Survivor): boolean {
  return state.rib?.crew.includes(hero.id) ?? false;
}

/** On its feet, on the board and in view. */
export function isStanding(unit: Infected): boolean {
  return !unit.prone && unit.holding === null && !unit.submerged;
}

export function nextId(state: State, prefix: string): string {
  return `${prefix}-${++state.serial}`;
}

/** Takes one copy out of a list. */
export function takeOut<T>(list: T[], entry: T): void {
  const index = list.indexOf(entry);
  if (index >= 0) list.splice(index, 1);
}
