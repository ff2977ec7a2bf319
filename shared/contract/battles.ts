import { z } from 'zod';
import {
  type BattleSummary,
  type DialView,
  type Frame,
  ordersSchema,
  overrideSchema,
  playerSchema,
  type Replay,
  seatSchema,
  setupSchema,
  type Update,
} from '../battle.ts';
import type { Board } from '../board.ts';
import type { BattleEvent } from '../events.ts';
import { pointSchema, squareSchema } from '../geometry.ts';
import type { Inspection, Preview } from '../preview.ts';
import { type AimChoice, type Answer, answerSchema, type Menu } from '../prompt.ts';
import { idSchema } from '../roster.ts';
import { returning } from './method.ts';

const battle = z.object({ id: idSchema });
const current = battle.extend({ revision: z.int() });
const selection = battle.extend({ actor: idSchema.optional(), action: idSchema.optional() });
const frame = battle.extend({ frame: z.int().min(0) });

const pointerSchema = answerSchema
  .pick({ actor: true, action: true, target: true, via: true, facing: true, toggles: true })
  .extend({ at: pointSchema.optional(), square: squareSchema.optional() });

/** What a click here would do. There is an answer only if it is legal. */
export interface Pointed {
  preview: Preview;
  action?: string;
  answer?: Answer;
}

export interface Hint {
  why: string;
  answer: Answer;
  preview: Preview;
}

const PICTURE_LIMIT = 400_000;

export const BATTLE_METHODS = {
  'battle.list': returning<BattleSummary[]>()(z.object({})),
  /** Starter forces, already deployed, with the computer opposite. */
  'battle.quick': returning<Update>()(
    z.object({
      game: idSchema,
      scenario: idSchema.optional(),
      map: idSchema.optional(),
      seed: z.int().optional(),
    }),
  ),
  /** A seat's standing order `setup` set to `auto` deploys for it. */
  'battle.create': returning<Update>()(
    setupSchema.extend({
      seed: z.int().optional(),
      seats: z
        .array(seatSchema.extend({ rosterId: idSchema.optional() }))
        .min(1)
        .max(4),
    }),
  ),
  'battle.open': returning<Update>()(battle),
  'battle.board': returning<Board>()(z.object({ hash: idSchema })),
  'battle.log': returning<BattleEvent[]>()(battle),
  'battle.answer': returning<Update>()(current.extend({ answer: answerSchema })),
  /** The computer takes its next decision. */
  'battle.think': returning<Update>()(current),
  /** The computer answers a person's prompt, or rolls the dice that were to be typed in. */
  'battle.auto': returning<Update>()(current),
  'battle.hint': returning<Hint>()(battle),
  'battle.undo': returning<Update>()(current),
  'battle.menu': returning<Menu>()(selection),
  'battle.aims': returning<AimChoice[]>()(selection),
  'battle.point': returning<Pointed>()(battle.extend({ pointer: pointerSchema })),
  'battle.inspect': returning<Inspection | null>()(battle.extend({ piece: idSchema })),
  /** Hands a seat over, or changes its standing orders. It cancels any thinking. */
  'battle.seat': returning<Update>()(
    battle.extend({
      seat: z.int().min(0),
      player: playerSchema.optional(),
      orders: ordersSchema.optional(),
    }),
  ),
  'battle.realDice': returning<Update>()(battle.extend({ on: z.boolean() })),
  /** The units that can be added, and the dials of a piece or, without one, of the battle. */
  'battle.referee': returning<{ dials: DialView[]; units: { id: string; name: string }[] }>()(
    battle.extend({ piece: idSchema.optional() }),
  ),
  'battle.override': returning<Update>()(current.extend({ override: overrideSchema })),
  'battle.picture': returning<null>()(
    battle.extend({
      picture: z
        .string()
        .max(PICTURE_LIMIT)
        .regex(/^data:image\/(png|jpeg|webp);base64,[\w+/=]+$/),
    }),
  ),
  'replay.open': returning<Replay>()(battle),
  'replay.frame': returning<Frame>()(frame),
  /** A new battle that goes on from this frame, with fresh dice. */
  'replay.branch': returning<Update>()(frame),
};
