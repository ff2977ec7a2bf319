import { z } from 'zod';
import { type DialView, FATES, type Player, type Result } from './battle.ts';
import type { BattleEvent } from './events.ts';
import type { Figure } from './figure.ts';
import type { SetupOption } from './game-info.ts';
import type { Theme } from './looks.ts';
import type { Prompt } from './prompt.ts';
import { idSchema, nameSchema } from './roster.ts';
import type { Card, Sheet, Stat, Tone } from './scene.ts';

/** What the screen for a new campaign offers. */
export interface CampaignInfo {
  game: string;
  name: string;
  text: string;
  /** The first `least` members, and then what any further one is like. */
  members: { name: string; factions?: string[]; limit?: number; needs?: string }[];
  least: number;
  most: number;
  options: SetupOption[];
  /** The totals that the standings show and the charts follow. */
  measures: { id: string; label: string }[];
}

/** An illustrated page: the figures stand in a place. */
export interface StoryPage {
  title: string;
  text: string;
  theme: Theme;
  figures: Figure[];
}

export interface CampaignFighter {
  id: string;
  card: Card;
  /** `Ready`, `In Recovery`, `Dead`. */
  status: string;
  tone: Tone;
  /** Experience, injuries, ammunition. */
  stats: Stat[];
}

export interface Member {
  name: string;
  /** Those who have left it too. */
  fighters: CampaignFighter[];
  /** Territories, the stash, save tickets. */
  holdings: Sheet[];
}

/** A campaign as its game describes it. */
export interface Overview {
  /** `Round 2 of 6`, `Mission 3: The Harbour`. */
  stage: string;
  story?: StoryPage;
  members: Member[];
  /** Members, from the leader down. */
  ranking: number[];
  ending?: { headline: string; text: string; winner: number | null };
}

/** A battle that can be fought now. */
export interface Fixture {
  id: string;
  name: string;
  text: string;
  scenario: string;
  /** The member in each of the scenario's seats. */
  members: number[];
  /** Once begun, it cannot be begun again. */
  final?: boolean;
}

/** Something that players may do between battles: trade, save, retire. */
export interface Activity {
  id: string;
  label: string;
  hint: string;
  member?: number;
  ruledOut?: string;
  /** It may be done in the middle of a battle, which it gives up. */
  forfeits?: boolean;
}

export const optionValuesSchema = z.record(
  idSchema,
  z.union([nameSchema, z.number(), z.boolean()]),
);

/** A battle that was played on a real table. Sides are the fixture's seats. */
export const reportSchema = z.object({
  winner: z.int().min(0).nullable(),
  /** Those who took part. */
  fighters: z
    .array(z.object({ id: idSchema, fate: z.enum(FATES), kills: z.int().min(0).max(99) }))
    .max(400),
  /** The answers to the game's own questions. */
  answers: optionValuesSchema.default({}),
});
export type Report = z.infer<typeof reportSchema>;

export const ENTRY_KINDS = ['start', 'join', 'battle', 'step', 'correction'] as const;

export interface BattleRecord {
  /** The stored battle. A battle on a real table has none. */
  id?: string;
  scenario: string;
  members: number[];
  result: Result;
}

export interface LedgerEntry {
  kind: (typeof ENTRY_KINDS)[number];
  text: string;
  at: string;
  /** An event's `piece` is the fighter that it is about. */
  events: BattleEvent[];
  battle?: BattleRecord;
  /** Each member's measures after it, if they changed. */
  totals?: Record<string, number>[];
  /** A correction that voids every entry from this position up to itself. */
  voidsFrom?: number;
}

export interface TimelineEntry extends LedgerEntry {
  position: number;
  voided: boolean;
}

export interface Standing {
  member: number;
  name: string;
  player: Player;
  won: number;
  drawn: number;
  lost: number;
  totals: Record<string, number>;
}

export interface CampaignView {
  id: string;
  game: string;
  name: string;
  revision: number;
  info: CampaignInfo;
  overview: Overview;
  /** From the leader down. */
  standings: Standing[];
  battles: number;
  /** Each member's measures at the start, and after each battle with what followed it. */
  history: Record<string, number>[][];
  /** While there is a prompt, there are no fixtures or activities. Its seat is a member. */
  prompt?: Prompt;
  /** What has happened so far in the step that the prompt is part of. */
  events: BattleEvent[];
  fixtures: (Fixture & { automatic: boolean; battle?: string })[];
  activities: Activity[];
  mayJoin: boolean;
  realDice: boolean;
  entries: number;
  notice?: string;
}

export interface CampaignSummary {
  id: string;
  game: string;
  name: string;
  stage: string;
  members: string[];
  updatedAt: string;
}

export interface CampaignDial extends DialView {
  member: number;
  fighter?: string;
}
