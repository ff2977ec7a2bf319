import { z } from 'zod';
import { gameDataSchema, idSchema, nameSchema } from '../roster.ts';
import type { Workshop, WorkshopEntry } from '../workshop.ts';
import type { ExportedFile } from './files.ts';
import { returning } from './method.ts';

const table = z.object({ game: idSchema, table: idSchema });

export const WORKSHOP_METHODS = {
  'workshop.open': returning<Workshop>()(z.object({ game: idSchema })),
  'workshop.table': returning<WorkshopEntry[]>()(table),
  'workshop.entry': returning<WorkshopEntry>()(table.extend({ id: idSchema })),
  /** Into the player's workshop pack for that game. It is refused if the content would not load. */
  'workshop.save': returning<WorkshopEntry>()(table.extend({ entry: gameDataSchema })),
  /** Out of the workshop pack. A card that it corrected comes back. */
  'workshop.remove': returning<null>()(table.extend({ id: idSchema })),
  'workshop.rename': returning<null>()(z.object({ pack: idSchema, name: nameSchema.min(1) })),
  /** A table as a spreadsheet, in the shape that is read back in. */
  'workshop.csv': returning<ExportedFile>()(table),
};
