import { z } from 'zod';
import { type Figure, paintSchema } from './figure.ts';

export const LONGEST_NAME = 200;
export const LONGEST_NOTES = 20_000;
export const MAX_FIGHTERS = 200;
export const MAX_ITEMS = 100;

export const nameSchema = z.string().max(LONGEST_NAME);
export const idSchema = z.string().min(1).max(200);

/** Data that only its own game reads, through that game's schema. */
export const gameDataSchema = z.record(z.string(), z.json());
export type GameData = z.infer<typeof gameDataSchema>;

export const fighterSchema = z.object({
  /** Stays the same through every battle and campaign. */
  id: idSchema,
  /** The id of a content entry. */
  unit: idSchema,
  name: nameSchema.optional(),
  /** The ids of the weapons, gear, spells, skills and perks chosen for it. */
  items: z.array(idSchema).max(MAX_ITEMS).default([]),
  palette: paintSchema.optional(),
  /** What a campaign has done to it: experience, injuries, ammunition. */
  state: gameDataSchema.optional(),
});
export type Fighter = z.infer<typeof fighterSchema>;

/** A warband, a gang, a force or a team of heroes. */
export const rosterSchema = z.object({
  id: idSchema,
  game: idSchema,
  name: nameSchema,
  faction: idSchema,
  limit: z.number().min(0),
  fighters: z.array(fighterSchema).max(MAX_FIGHTERS),
  palette: paintSchema.optional(),
  notes: z.string().max(LONGEST_NOTES).optional(),
  /** What a campaign has done to it: reputation, territory. */
  state: gameDataSchema.optional(),
});
export type Roster = z.infer<typeof rosterSchema>;

export interface Faction {
  id: string;
  name: string;
  text?: string;
  /** The usual size of a roster. */
  limit: number;
}

export interface ReceiptLine {
  label: string;
  cost: number;
}

/** A broken recruitment rule, and what would mend it. */
export interface Problem {
  text: string;
  mend: string;
  fighter?: string;
  /** Adding fighters could mend it. */
  shortfall?: boolean;
}

export interface RosterSummary {
  id: string;
  game: string;
  name: string;
  faction: string;
  factionName: string;
  models: number;
  points: number;
  starter: boolean;
  /** Its dearest few models. */
  figures: Figure[];
  problems: Problem[];
}
