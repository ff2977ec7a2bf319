import { z } from 'zod';
import { type Point, pointSchema, type Square, squareSchema } from './geometry.ts';
import type { Area, Card } from './scene.ts';

const id = z.string().max(200);

/** A reply to any prompt, by stable value. Each kind of prompt reads only its own fields. */
export const answerSchema = z.strictObject({
  actor: id.optional(),
  action: id.optional(),
  /** A piece or a marker. */
  target: id.optional(),
  square: squareSchema.optional(),
  at: pointSchema.optional(),
  via: z.array(pointSchema).max(32).optional(),
  facing: z.number().optional(),
  toggles: z.array(id).max(32).optional(),
  picks: z.array(id).max(500).optional(),
  amounts: z.record(id, z.int().min(0)).optional(),
  /** Real dice, typed in. */
  faces: z.array(z.int()).max(200).optional(),
});
export type Answer = z.infer<typeof answerSchema>;

export interface Option {
  id: string;
  label: string;
  hint?: string;
  ruledOut?: string;
  /** Clicking this piece or marker on the board picks the option. */
  piece?: string;
  /** Clicking this place on the board picks the option. */
  at?: Point;
  card?: Card;
}

export interface Bin {
  id: string;
  label: string;
  max: number;
  piece?: string;
  hint?: string;
}

export type AimKind = 'none' | 'piece' | 'square' | 'point' | 'facing';

export interface ActionView {
  id: string;
  label: string;
  hint?: string;
  /** In the game's words: `short`, `2 AP`, `1 Power`. */
  cost?: string;
  ruledOut?: string;
  /** A click on the board may mean this action without its button being pressed first. */
  primary?: boolean;
  /** Actions with the same group share a menu: `Spells`, `Items`. */
  group?: string;
  /** It ends a model's go or a side's turn. */
  ends?: boolean;
  toggles?: Option[];
  aim: AimKind;
  /** The player may also set a facing when aiming at a square or a point. */
  turns?: boolean;
}

/** What a selected actor can do. With no actor, what the seat itself can do. */
export interface Menu {
  actions: ActionView[];
  /** Reach bands, deployment zones and legal squares. */
  areas: Area[];
  /** The pieces and markers that a click would act on. */
  targets: string[];
}

/** One way to aim an action, for playing from lists with the keyboard. */
export interface AimChoice {
  label: string;
  answer: Answer;
}

/** What the pointer is over, and what the player has chosen so far. */
export interface Pointer {
  actor?: string;
  /** The action whose button is pressed. Without one, the primary actions are tried in order. */
  action?: string;
  target?: string;
  at?: Point;
  square?: Square;
  via?: Point[];
  facing?: number;
  toggles?: string[];
}

interface PromptBase {
  seat: number;
  /** A stable name for what is being asked. */
  topic: string;
  /** One line that says what can be done. */
  text: string;
  /** The piece that it is about. */
  piece?: string;
  /** The standing order that could answer prompts like this one. */
  order?: string;
}

export type Prompt = PromptBase &
  (
    | { kind: 'action'; actors: string[]; selected?: string }
    | { kind: 'options'; options: Option[]; min: number; max: number }
    | { kind: 'distribute'; bins: Bin[]; min: number; max: number; unit: string }
    | { kind: 'dice'; count: number; sides: number }
  );

/** The standing order that every game shares: give it to each prompt of set-up and deployment. */
export const SETUP_ORDER = 'setup';

export const ORDER_SETTINGS = ['ask', 'auto', 'never'] as const;
export type OrderSetting = (typeof ORDER_SETTINGS)[number];

/** A kind of optional prompt that a seat can have answered for it. */
export interface StandingOrder {
  id: string;
  label: string;
  /** What `auto` does. */
  hint: string;
  initial: OrderSetting;
}
