import type { Campaign } from '../../../engine/campaign.ts';
import type { Content } from '../cards.ts';
import { factionOf, termsOf, usualForce } from '../forces.ts';
import type { Scenario } from '../mission.ts';
import { scenarioNamed } from '../scenarios/list.ts';
import { OUTBREAK } from '../scenarios/outbreak.ts';

/** The record of a named character. Death does not end it: there is always another body. */
interface Service {
  battles: number;
  kills: number;
  deaths: number;
}

export interface ArcState {
  /** The winner of each Outbreak scenario so far, or null for a stalemate. */
  chapters: (number | null)[];
  fought: number;
  /** A strategic scenario that comes before the next chapter. */
  interlude: string | null;
  pending: { kind: 'roll' | 'choose' | 'recruit'; member: number } | null;
  /** The units that each side has recruited for the next battle, in place of its usual force. */
  forces: (string[] | null)[];
  totals: { chapters: number; interludes: number; kills: number; losses: number }[];
  /** By unit. */
  service: Record<string, Service>;
}

export type Arc = Campaign<ArcState, Content>;

/** Nothing, once the ninth chapter has been fought. */
export function nextScenario({ state }: Arc): Scenario | undefined {
  return state.interlude === null
    ? OUTBREAK[state.chapters.length]
    : scenarioNamed(state.interlude);
}

/** The units that a side will field next. */
export function nextForce(arc: Arc, side: number): string[] {
  const scenario = nextScenario(arc);
  if (!scenario) return [];
  const terms = termsOf(arc.content, scenario, side);
  return (
    arc.state.forces[side] ??
    usualForce(arc.content, factionOf(side), terms, terms.points).map(({ id }) => id)
  );
}
