import type { Point } from '../../../shared/geometry.ts';
import type { Battle } from '../../engine/battle.ts';
import type { Mark } from './content/marks.ts';
import type { Content } from './content/schema.ts';

export type Side = 0 | 1;
export const SIDES: readonly Side[] = [0, 1];

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

/** `deck` is the Deep Recon or the Reinforcements deck, and `crew` is waiting to be set up. */
export type Place = 'unused' | 'deck' | 'crew' | 'table' | 'out' | 'fled' | 'escaped';
export type Role = 'Lookout' | 'Legger' | 'Lollygagger';

export interface Deed {
  label: string;
  xp: number;
}

export interface Fighter {
  kind: 'fighter';
  id: string;
  name: string;
  side: Side;
  unit: string;
  /** Its id in its roster. A hired fighter has none. */
  member?: string;
  place: Place;
  at: Point;
  facing: number;
  radius: number;
  posture: 'standing' | 'pinned' | 'injured';
  wounds: number;
  fleshWounds: number;
  ready: boolean;
  marks: Mark[];
  /** The weapons or profiles that are Out of Ammo, and those that will not fire again. */
  empty: string[];
  ruined: string[];
  role?: Role;
  /** The other half of its Legger team. */
  mate?: string;
  deeds: Deed[];
  kills: number;
  /** The lasting injuries that it has to roll for. */
  lasting: number;
  /** Who Seriously Injured it, and in which activation. */
  felled?: { by: string; turn: number };
  /** The roster id of the enemy who took it Out of Action. */
  killer?: string;
  /** A web held it until the enemy dragged it away. */
  taken?: boolean;
}

/** The HVT, or a locked door: something that can be attacked but is no fighter. */
export interface Structure {
  kind: 'hvt' | 'door';
  id: string;
  name: string;
  at: Point;
  radius: number;
  toughness: number;
  wounds: number;
  save: number;
}

export type Target = Fighter | Structure;

export interface Cloud {
  at: Point;
  /** Who laid it and with what. Smoke has no source. */
  source?: { by: string; profile: string };
}

export interface Reward {
  label: string;
  reputation?: number;
  credits?: number;
  gains?: string;
  loses?: string;
}

export interface Gang {
  name: string;
  /** Tactics Cards. A seat that may not read them sees an empty list and the count beside it. */
  hand: string[];
  deck: string[];
  unseen?: { hand: number; deck: number; fighters: number };
  played: string[];
  /** The crew's size for Bottle tests, and its Crew Rating. */
  size: number;
  rating: number;
  bottled: boolean;
  homeTurf: boolean;
  underdog?: 'reputation' | 'xp';
  score: number;
  rewards: Reward[];
}

export interface Activation {
  fighter: string;
  points: number;
  taken: string[];
  /** It has done nothing but move, so it may still face any way. */
  mayTurn: boolean;
  /** Hip Shooting has earned it a shot. */
  freeShot?: boolean;
}

/** What only The Razing itself keeps track of. */
export interface Raid {
  /** The rounds in which these first happened. */
  alarm?: number;
  damaged?: number;
  destroyed?: number;
  /** The last round in which the HVT was attacked. */
  attacked?: number;
  /** It fell before the alarm. */
  silent?: boolean;
  undefended?: boolean;
}

export type DoorState = 'open' | 'closed' | 'locked' | 'destroyed';

export interface State {
  /** `recon` is the rest of the Action phase once Deep Recon has had its chance. */
  phase: 'setup' | 'priority' | 'action' | 'recon' | 'end' | 'closing' | 'rewards' | 'over';
  /** How far through set-up it is. */
  stage: number;
  round: number;
  lastRound?: number;
  map: string;
  /** How far fighters see in low light. */
  visibility?: number;
  attacker?: Side;
  priority: Side;
  /** The side that will have priority next round without a roll. */
  seized?: Side;
  turn: Side;
  /** The number of activations so far, and the sides that have had one this round. */
  turns: number;
  started: Side[];
  activation?: Activation;
  /** Those of a Group Activation who have yet to act. */
  group: string[];
  gangs: [Gang, Gang];
  fighters: Fighter[];
  structures: Structure[];
  doors: Record<string, DoorState>;
  /** The doors whose locks have been beaten, which never lock again. */
  unlocked?: string[];
  clouds: Cloud[];
  /** Fighters who have just gone down, whose friends must test their nerve. */
  shocks: { fighter: string; spareVeterans: boolean }[];
  objectives: Point[];
  raid?: Raid;
  winner?: Side | null;
  headline?: string;
}

export type Fight = Battle<State, Content>;
