import { z } from 'zod';
import type { Board } from '../board.ts';
import type { SetupOption } from '../game-info.ts';
import { idSchema } from '../roster.ts';
import { ITEM_KINDS, type Item } from './library.ts';
import { returning } from './method.ts';

export const MAX_FILES = 200;
export const PAPERS = ['A4', 'LETTER'] as const;
export type Paper = (typeof PAPERS)[number];

/** One thing that a file holds, as the preview and the command line report it. */
export interface Imported {
  kind: 'roster' | 'catalogue' | 'system' | 'map' | 'campaign' | 'battle' | 'pack';
  id: string;
  name: string;
  game: string;
  file: string;
  /** `13 models, 5,780 credits` */
  summary: string;
  /** Figures for scripts, such as `models` and `points`. */
  facts: Record<string, number | string>;
  /** Rules that came in, but that the players must apply themselves. */
  manual: string[];
  /** Names that matched no card. */
  unmatched: string[];
  /** Anything else that was changed, guessed or left out. */
  notes: string[];
  /** What the player may choose about how it is read. */
  options: SetupOption[];
  /** A map as it would be, over its picture as a data URL. */
  sketch?: { board: Board; picture?: string };
  /** The earlier import of the same thing, if there is one. */
  existing?: { id: string; name: string };
}

export interface ImportPreview {
  found: Imported[];
  /** A sentence for each file that cannot be imported. It starts with the file's name. */
  refused: string[];
}

export interface ExportFormat {
  format: string;
  label: string;
  hint?: string;
  /** It is laid out on pages. */
  paged?: boolean;
  /** It shows portraits, if it is given them. */
  illustrated?: boolean;
}

export interface ExportedFile {
  name: string;
  mediaType: string;
  base64: string;
}

const importing = z.object({
  files: z
    .array(z.object({ name: z.string().max(1000), base64: z.string() }))
    .min(1)
    .max(MAX_FILES),
  /** The ids of earlier imports to write over, or `all`. Otherwise both are kept. */
  replace: z.union([z.literal('all'), z.array(idSchema)]).default([]),
  options: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).default({}),
});

export const FILE_METHODS = {
  /** What importing would do. It changes nothing. */
  'files.preview': returning<ImportPreview>()(importing),
  /** One transaction. Unless `skipRefused` is set, one bad file stops them all. */
  'files.import': returning<Imported[]>()(
    importing.extend({ skipRefused: z.boolean().default(false) }),
  ),
  /** Everything that can be exported, the starter rosters included. */
  'files.list': returning<Omit<Item, 'updatedAt'>[]>()(z.object({})),
  'files.formats': returning<ExportFormat[]>()(z.object({ kind: z.enum(ITEM_KINDS) })),
  'files.export': returning<ExportedFile>()(
    z.object({
      id: idSchema,
      format: z.string(),
      paper: z.enum(PAPERS).default('A4'),
      /** PNG data URLs by fighter id. The main process cannot draw figures itself. */
      portraits: z.record(z.string(), z.string()).default({}),
    }),
  ),
};
