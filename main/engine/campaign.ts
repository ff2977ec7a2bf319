import type { Result, Setup } from '../../shared/battle.ts';
import type {
  Activity,
  CampaignDial,
  CampaignInfo,
  Fixture,
  Overview,
  Report,
} from '../../shared/campaign.ts';
import type { SetupOption } from '../../shared/game-info.ts';
import type { Roster } from '../../shared/roster.ts';
import type { Battle } from './battle.ts';
import type { Rule } from './rule.ts';

/**
 * A campaign runs on the same runner as a battle. Its seats are its members, its set-up holds
 * their first rosters and its options, and what it logs goes into the ledger.
 */
export type Campaign<State, Content> = Battle<State, Content>;

/** A fixture's battle. There is a roster, or a gap for the default force, for each seat. */
export interface Muster extends Partial<Pick<Setup, 'options' | 'carry' | 'map'>> {
  rosters: (Roster | undefined)[];
}

/**
 * The ledger records what each of these changes in the state, so nothing is ever worked out
 * twice. The state need hold no history: battles, standings and charts come from the ledger.
 */
export interface CampaignRules<State, Content> {
  info(content: Content): CampaignInfo;
  /** Every fighter's id is unique in the campaign, and every option has a value. */
  start(setup: Setup, content: Content): State;
  /** Whether `step` has work to do: a draw of fixtures, an after-battle sequence, a lobby. */
  busy(campaign: Campaign<State, Content>): boolean;
  /**
   * One ledger entry: one injury, purchase or advancement. It asks only for options and counters.
   * Its first event heads the entry, and an event's `piece` puts it in that fighter's story.
   */
  step(campaign: Campaign<State, Content>): Rule;
  overview(campaign: Campaign<State, Content>): Overview;
  /** For each member, its value of each of the measures. */
  totals(campaign: Campaign<State, Content>): Record<string, number>[];
  /** Asked while it is not busy. None, once the campaign is over. An id is never used twice. */
  fixtures(campaign: Campaign<State, Content>): Fixture[];
  muster(campaign: Campaign<State, Content>, fixture: Fixture): Muster;
  /** Takes in a result, whose sides are the fixture's seats. What needs dice is left to `step`. */
  record(campaign: Campaign<State, Content>, fixture: Fixture, result: Result): void;
  /** For a battle on a real table: what else to ask, and the result that the answers mean. */
  questions(campaign: Campaign<State, Content>, fixture: Fixture): SetupOption[];
  resultOf(campaign: Campaign<State, Content>, fixture: Fixture, report: Report): Result;
  activities(campaign: Campaign<State, Content>): Activity[];
  /** Does an activity, or makes the campaign busy with it. */
  begin(campaign: Campaign<State, Content>, activity: Activity): void;
  /** A late joiner, who takes the last seat of the set-up. */
  join?(campaign: Campaign<State, Content>, roster: Roster): void;
  /** The numbers that can be corrected. Their ids are unique across members. */
  dials(campaign: Campaign<State, Content>): (CampaignDial & { set(value: number): void })[];
}
