import { z } from 'zod';
import type { GameSummary } from '../game-info.ts';
import { type GameData, gameDataSchema, idSchema, type RosterSummary } from '../roster.ts';
import { returning } from './method.ts';

/** A `system` is a BattleScribe game system file, kept for the catalogues that need it. */
export const ITEM_KINDS = ['battle', 'roster', 'campaign', 'pack', 'system'] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

/** Anything that is kept in the store. */
export interface Item {
  kind: ItemKind;
  id: string;
  game: string;
  name: string;
  updatedAt: string;
}

const item = z.object({ id: idSchema });

export const LIBRARY_METHODS = {
  'games.list': returning<GameSummary[]>()(z.object({})),
  /** The maps that a scenario can be played on. */
  'games.maps': returning<{ id: string; name: string }[]>()(
    z.object({ game: idSchema, scenario: idSchema }),
  ),
  /** The player's rosters and the starters. */
  'rosters.list': returning<RosterSummary[]>()(z.object({ game: idSchema.optional() })),
  'bin.list': returning<Item[]>()(z.object({})),
  'bin.put': returning<null>()(item),
  'bin.restore': returning<null>()(item),
  /** Deletes one thing in the bin for good. */
  'bin.purge': returning<null>()(item),
  /** The renderer owns the keys. `orders` holds the standing orders that new battles start with. */
  'settings.get': returning<GameData>()(z.object({})),
  'settings.set': returning<GameData>()(z.object({ values: gameDataSchema })),
  /** Pictures and meshes, by hash. */
  'blob.put': returning<{ hash: string }>()(z.object({ base64: z.base64() })),
  'blob.get': returning<{ base64: string }>()(z.object({ hash: idSchema })),
};
