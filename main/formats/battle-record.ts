import { z } from 'zod';
import type { BattleEvent } from '../../shared/events.ts';
import { figureSchema } from '../../shared/figure.ts';
import { baseSchema, pointSchema, squareSchema, vecSchema } from '../../shared/geometry.ts';
import { MARKER_LOOKS, PROP_LOOKS } from '../../shared/looks.ts';
import type { Card, Scene } from '../../shared/scene.ts';

// What a replay draws, checked because it may come from a file. Optional details pass through.

const text = z.string();
const number = z.number();
const tone = z.enum(['neutral', 'good', 'warn', 'bad', 'info']);
const side = z.int().nullable();
const keyword = z.looseObject({ name: text, text });
const counters = z.array(
  z.looseObject({ id: text, label: text, value: number, max: number.max(1000).optional() }),
);

const card: z.ZodType<Card> = z.looseObject({
  id: text,
  name: text,
  subtitle: text.optional(),
  text: text.optional(),
  figure: figureSchema.optional(),
  stats: z.array(z.looseObject({ label: text, value: text })).optional(),
  keywords: z.array(keyword).optional(),
  parts: z.lazy(() => z.array(card)).optional(),
});

const piece = z.looseObject({
  id: text,
  name: text,
  side,
  at: pointSchema,
  facing: number,
  base: baseSchema,
  height: number,
  figure: figureSchema.optional(),
  prop: z.enum(PROP_LOOKS).optional(),
  wounds: z.object({ left: number, max: number.max(1000) }).optional(),
  statuses: z.array(keyword.extend({ tone })),
});

const shape = z.discriminatedUnion('kind', [
  z.looseObject({ kind: z.literal('polygon'), outline: z.array(vecSchema) }),
  z.object({ kind: z.literal('circle'), at: pointSchema, radius: number }),
  z.object({ kind: z.literal('squares'), squares: z.array(squareSchema) }),
  z.object({
    kind: z.literal('runs'),
    size: number,
    z: number,
    runs: z.array(z.tuple([number, number, number])),
  }),
]);

export const sceneSchema: z.ZodType<Scene> = z.looseObject({
  round: number,
  phase: text,
  objective: text,
  goals: z.array(z.object({ text, done: z.boolean() })).optional(),
  sides: z.array(z.looseObject({ name: text, counters })),
  counters,
  pieces: z.array(piece),
  markers: z.array(
    z.looseObject({ id: text, look: z.enum(MARKER_LOOKS), name: text, at: pointSchema }),
  ),
  areas: z.array(z.looseObject({ id: text, shape, tone, look: z.enum(MARKER_LOOKS).optional() })),
  doors: z.record(text, z.enum(['open', 'closed', 'locked', 'destroyed'])),
  sheets: z.array(z.looseObject({ id: text, title: text, side, counters, cards: z.array(card) })),
});

const event = z.looseObject({
  text,
  piece: text.optional(),
  at: pointSchema.optional(),
  seenBy: z.array(z.int()).optional(),
  veiled: text.optional(),
});

export const eventSchema: z.ZodType<BattleEvent> = z.discriminatedUnion('kind', [
  event.extend({ kind: z.literal('note') }),
  event.extend({ kind: z.literal('phase') }),
  event.extend({ kind: z.literal('move'), piece: text, path: z.array(pointSchema) }),
  event.extend({
    kind: z.literal('attack'),
    piece: text,
    style: z.enum(['melee', 'arrow', 'bullet', 'beam', 'flame', 'lob', 'spell']),
    at: pointSchema,
  }),
  event.extend({
    kind: z.literal('roll'),
    sides: number,
    dice: z.array(z.looseObject({ face: number })),
    modifiers: z.array(z.looseObject({ name: text, value: number })).optional(),
  }),
  event.extend({ kind: z.literal('damage'), piece: text, amount: number }),
  event.extend({ kind: z.literal('fall'), piece: text }),
  event.extend({ kind: z.literal('appear'), piece: text }),
  event.extend({ kind: z.literal('card'), card }),
  event.extend({
    kind: z.literal('effect'),
    style: z.enum(['blast', 'fire', 'heal', 'spell', 'alarm', 'noise', 'status']),
    at: pointSchema,
  }),
]);
