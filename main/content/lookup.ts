import { Refusal } from '../../shared/refusal.ts';

const indexes = new WeakMap<readonly { id: string }[], Map<string, number>>();

/** An entry of a content table, which never changes once it is loaded. */
export function findEntry<T extends { id: string }>(
  table: readonly T[],
  id: string,
): T | undefined {
  const index = indexes.get(table) ?? new Map(table.map((each, place) => [each.id, place]));
  indexes.set(table, index);
  return table[index.get(id) ?? -1];
}

export function entryOf<T extends { id: string }>(table: readonly T[], id: string): T {
  const entry = findEntry(table, id);
  if (!entry) throw new Refusal(`The card "${id}" is missing. Import the pack that it came from.`);
  return entry;
}

/** Whether a field of an entry is our own figure, and not the book's. */
export function isHouse({ house }: { house: string[] }, field: string): boolean {
  return house.includes('all') || house.includes(field);
}
