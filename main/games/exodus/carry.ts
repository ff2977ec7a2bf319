import { z } from 'zod';
import { idSchema } from '../../../shared/roster.ts';
import { entryOf } from '../../content/lookup.ts';
import type { Content, HeroCard } from './content.ts';
import { DEATH } from './infection.ts';
import type { Kit } from './kit.ts';
import { takeOut } from './state.ts';

/** What a hero takes from one mission to the next. Its perks are its fighter's items. */
export const carriedSchema = z.object({
  gear: z.array(z.object({ card: idSchema, rounds: z.int().min(0) })),
  cards: z.array(idSchema),
  infection: z.int().min(0).max(DEATH),
});
export type Carried = z.infer<typeof carriedSchema>;

/** `under` is face up beneath `fresh`. */
export const pilesSchema = z.object({ fresh: z.array(idSchema), under: z.array(idSchema) });
export type Piles = z.infer<typeof pilesSchema>;

export function startingKit(content: Content, hero: HeroCard): Carried {
  const gear = hero.equipment.map((card) => ({
    card,
    rounds: entryOf(content.equipment, card).rounds,
  }));
  return { gear, cards: [], infection: 0 };
}

/** The whole search deck, but for what the heroes hold. */
export function freshPiles(content: Content, team: Kit[]): Piles {
  const fresh = content.search.flatMap(({ id, count }) => Array.from({ length: count }, () => id));
  for (const card of team.flatMap(({ cards }) => cards)) takeOut(fresh, card);
  return { fresh, under: [] };
}
