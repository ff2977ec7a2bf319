import { z } from 'zod';
import type { BattleEvent } from './events.ts';
import { pointSchema } from './geometry.ts';
import { ORDER_SETTINGS, type Prompt, type StandingOrder } from './prompt.ts';
import { gameDataSchema, idSchema, nameSchema, rosterSchema } from './roster.ts';
import type { Scene } from './scene.ts';

export const LEVELS = ['random', 'easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export const playerSchema = z.enum(['person', ...LEVELS]);
export type Player = z.infer<typeof playerSchema>;

export const ordersSchema = z.record(idSchema, z.enum(ORDER_SETTINGS));

export const seatSchema = z.object({
  player: playerSchema,
  /** A snapshot. Without one, the game fields its default force. */
  roster: rosterSchema.optional(),
  orders: ordersSchema.default({}),
});
export type Seat = z.infer<typeof seatSchema>;

export const setupSchema = z.object({
  game: idSchema,
  scenario: idSchema,
  seed: z.int(),
  seats: z.array(seatSchema).min(1).max(4),
  /** The id of a map. Without one, the scenario chooses. */
  map: idSchema.optional(),
  options: z.record(idSchema, z.union([nameSchema, z.number(), z.boolean()])).default({}),
  /** What a campaign brings from earlier battles. */
  carry: gameDataSchema.optional(),
  freeUndo: z.boolean().default(false),
  realDice: z.boolean().default(false),
});
export type Setup = z.infer<typeof setupSchema>;

export const FATES = ['standing', 'hurt', 'fled', 'casualty', 'dead', 'captured'] as const;

export const fighterOutcomeSchema = z.object({
  /** The fighter's id in its roster. */
  id: idSchema,
  side: z.int(),
  name: z.string(),
  fate: z.enum(FATES),
  kills: z.int().default(0),
  xp: z.int().optional(),
  /** Its deeds and rewards, itemised. */
  notes: z.array(z.string()).default([]),
  state: gameDataSchema.optional(),
});
export type FighterOutcome = z.infer<typeof fighterOutcomeSchema>;

export const resultSchema = z.object({
  /** A side, or null for a draw. */
  winner: z.int().nullable(),
  headline: z.string(),
  /** Scores and rewards, itemised. */
  lines: z.array(z.object({ side: z.int().optional(), label: z.string(), value: z.string() })),
  fighters: z.array(fighterOutcomeSchema),
  /** What a campaign needs to know, for its own game to read. */
  carry: gameDataSchema.optional(),
});
export type Result = z.infer<typeof resultSchema>;

export const overrideSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('move'),
    piece: idSchema,
    at: pointSchema,
    facing: z.number().optional(),
  }),
  z.object({ kind: z.literal('add'), unit: idSchema, side: z.int().min(0), at: pointSchema }),
  z.object({ kind: z.literal('remove'), piece: idSchema }),
  z.object({ kind: z.literal('dial'), piece: idSchema.optional(), dial: idSchema, value: z.int() }),
]);
export type Override = z.infer<typeof overrideSchema>;

/** A number that the referee may set. One that runs from 0 to 1 is a switch. */
export interface DialView {
  id: string;
  label: string;
  value: number;
  min: number;
  max: number;
}

/** Events, and the scene that they leave behind. */
export interface Frame {
  events: BattleEvent[];
  scene: Scene;
  /** The hash of the board. */
  board: string;
}

export interface SeatView {
  name: string;
  player: Player;
  /** The seat takes no decisions in this battle. */
  idle: boolean;
  orders: (StandingOrder & { setting: StandingOrder['initial'] })[];
}

export interface BattleView {
  id: string;
  game: string;
  scenario: string;
  name: string;
  /** Goes up with every change. A call that cites an older one is refused. */
  revision: number;
  seats: SeatView[];
  /** Whose eyes this is, or null for an onlooker's. */
  viewer: number | null;
  /** It shows something that the other seat may not see. */
  secret: boolean;
  scene: Scene;
  board: string;
  /** What a person is being asked. */
  prompt?: Prompt;
  /** The computer's seat that is to move: call `battle.think`. */
  thinking?: number;
  result?: Result;
  /** Why undo is not possible now. */
  noUndo?: string;
  /** Why the referee cannot step in now. */
  noOverride?: string;
  realDice: boolean;
  /** The campaign that this battle is part of. */
  campaign?: string;
}

/** What a change to a battle brings: frames to play out in order, and then the view. */
export interface Update {
  frames: Frame[];
  view: BattleView;
  /** Earlier events no longer stand, so the log must be read again. */
  rewound?: boolean;
  /** Something to tell the player once. */
  notice?: string;
}

export interface BattleSummary {
  id: string;
  game: string;
  scenario: string;
  name: string;
  round: number;
  sides: string[];
  /** The result's headline, once there is one. */
  outcome?: string;
  updatedAt: string;
  /** A data URL. */
  picture?: string;
}

export interface SideSummary {
  name: string;
  kills: number;
  damage: number;
  /** Successes rolled, and the number that the odds promised. */
  successes: number;
  expected: number;
}

export interface Replay {
  battle: BattleSummary;
  frames: { round: number; events: BattleEvent[] }[];
  sides: SideSummary[];
  fighters: { name: string; side: number | null; kills: number; damage: number }[];
}
