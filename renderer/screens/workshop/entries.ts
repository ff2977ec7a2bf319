import type { ContentEntry, WorkshopEntry } from '../../../shared/workshop.ts';
import { loadGames } from '../../state/games.ts';
import { refreshQueries } from '../../state/query.ts';
import { call } from '../../transport.ts';
import { attempt, toast } from '../../ui/toasts.tsx';

export interface Shelf {
  game: string;
  table: string;
}

export const ORIGIN_LABELS: Record<WorkshopEntry['origin'], string> = {
  shipped: 'Shipped',
  imported: 'Imported',
  own: 'Yours',
  corrected: 'Corrected',
};

export function isMine({ origin }: WorkshopEntry): boolean {
  return origin === 'own' || origin === 'corrected';
}

/** Content decides which scenarios there are, as well as what is on screen. */
export async function contentChanged(): Promise<void> {
  refreshQueries();
  await loadGames();
}

export async function saveEntry(shelf: Shelf, entry: ContentEntry): Promise<WorkshopEntry> {
  const saved = await call('workshop.save', { ...shelf, entry });
  await contentChanged();
  return saved;
}

/** Returns the copy's id. */
export async function copyEntry(shelf: Shelf, entry: ContentEntry): Promise<string> {
  const id = `own-${crypto.randomUUID()}`;
  await saveEntry(shelf, { ...entry, id, name: `${entry.name} (copy)` });
  return id;
}

export async function removeEntry(shelf: Shelf, { entry, origin }: WorkshopEntry): Promise<void> {
  await call('workshop.remove', { ...shelf, id: entry.id });
  await contentChanged();
  toast(`${entry.name} is ${origin === 'own' ? 'deleted' : 'as it was'}.`, 'info', {
    label: 'Undo',
    run: () => attempt(saveEntry(shelf, entry)),
  });
}
