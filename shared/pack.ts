import { z } from 'zod';
import { idSchema, nameSchema } from './roster.ts';

export const PACK_VERSION = 1;

/** What every entry of every content table has. A game extends it. */
export const entrySchema = z.object({
  id: idSchema,
  name: nameSchema,
  /** The fields whose values are our own rather than the rulebook's, or `all`. */
  house: z.array(z.string()).default([]),
});
export type Entry = z.infer<typeof entrySchema>;

/** Content for one game. An entry replaces one with the same id from an earlier pack. */
export const packSchema = z.object({
  format: z.literal('sightline-pack'),
  version: z.literal(PACK_VERSION),
  id: idSchema,
  name: nameSchema,
  game: idSchema,
  tables: z.record(z.string(), z.array(z.looseObject({ id: idSchema }))),
});
export type Pack = z.infer<typeof packSchema>;
