import { z } from 'zod';
import type { Fighter, Roster } from '../../../../shared/roster.ts';
import { statsSchema } from './schema.ts';

/** What a campaign or an import keeps in a roster fighter's `state`. Other fields pass through. */
const fighterRecordSchema = z.looseObject({
  /** The characteristics that differ from its type's, as they now stand. */
  stats: statsSchema.partial().default({}),
  /** Skills that it has learnt, by name. */
  skills: z.array(z.string()).default([]),
  /** What advancements have added to its cost. */
  value: z.number().default(0),
  xp: z.int().default(0),
  /** It has been promoted. */
  rank: z.enum(['leader', 'champion', 'ganger']).optional(),
  recovery: z.boolean().default(false),
  captured: z.boolean().default(false),
});
export type FighterRecord = z.infer<typeof fighterRecordSchema>;

/** What a campaign keeps in a roster's `state`. */
const gangRecordSchema = z.looseObject({
  reputation: z.int().default(1),
  /** Its Stash. A gang that has none is in a skirmish. */
  credits: z.number().optional(),
  /** By name: `Settlement`, `Turf`, `Stronghold`. Absent where territory is not used. */
  territories: z.array(z.string()).optional(),
  /** The ids of the rosters that it has fought. Absent outside a campaign. */
  fought: z.array(z.string()).optional(),
});
export type GangRecord = z.infer<typeof gangRecordSchema>;

export function fighterRecord(fighter: Fighter): FighterRecord {
  return fighterRecordSchema.safeParse(fighter.state ?? {}).data ?? fighterRecordSchema.parse({});
}

export function gangRecord(roster: Roster): GangRecord {
  return gangRecordSchema.safeParse(roster.state ?? {}).data ?? gangRecordSchema.parse({});
}
