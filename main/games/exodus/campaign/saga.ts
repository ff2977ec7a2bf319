import type { Paint } from '../../../../shared/figure.ts';
import type { Campaign } from '../../../engine/campaign.ts';
import type { Carried, Piles } from '../carry.ts';
import type { Content, Mission } from '../content.ts';

export const SAVE_TICKETS = 3;

export interface Veteran extends Carried {
  id: string;
  unit: string;
  name: string;
  palette?: Paint;
  perks: string[];
}

/** What a save ticket records. */
export interface Progress {
  /** The number of missions finished. */
  finished: number;
  heroes: Veteran[];
  piles: Piles;
}

/** The steps between two missions, in order. Nothing happens by itself at the last three. */
export type Stage =
  'setback' | 'ticket' | 'supplies' | 'level-up' | 'lobby' | 'paused' | 'ready' | 'won';

export interface Saga {
  team: string;
  stage: Stage;
  now: Progress;
  /** Where a failure leads: the last save ticket, or else the very beginning. */
  fallback: Progress;
  /** The missions after which a save ticket was used. */
  tickets: number[];
  /** The heroes who have yet to level up for this mission. */
  owed: string[];
  attempts: number;
  setbacks: number;
  kills: Record<string, number>;
}

export type Exile = Campaign<Saga, Content>;

export function nextMission({ state, content }: Exile): Mission | undefined {
  return content.missions[state.now.finished];
}

export function isRelaxed({ setup }: Exile): boolean {
  return setup.options.relaxed === true;
}

export function describeFallback(campaign: Exile): string {
  if (isRelaxed(campaign)) return 'the lobby of this mission';
  const { finished } = campaign.state.fallback;
  return finished === 0 ? 'the start of the campaign' : `the save ticket after mission ${finished}`;
}
