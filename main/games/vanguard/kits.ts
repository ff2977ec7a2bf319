import { z } from 'zod';
import type { Fighter } from '../../../shared/roster.ts';
import { changesSchema } from './content.ts';
import type { Kit } from './state.ts';

/** What a campaign has done to a fighter, as a roster carries it. */
const growthSchema = z.object({
  traits: z
    .array(
      z.object({
        name: z.string(),
        text: z.string(),
        keywords: z.array(z.string()),
        changes: changesSchema,
      }),
    )
    .optional(),
  spells: z.array(z.string()).optional(),
  powerDice: z.array(z.string()).optional(),
});

export function kitOf({ unit, items, state }: Fighter): Kit {
  return { unit, items: [...items], ...(state && growthSchema.safeParse(state).data) };
}
