import { type Pack, packSchema } from '../../shared/pack.ts';
import { tablesOf } from '../content/tables.ts';

/**
 * A roster carries a copy of each entry that it draws from a player's pack. The pack's own entry
 * wins while it exists, so edits reach the roster, and the copy stands in once it has gone.
 */
export type Tables = Pack['tables'];
type TableEntry = Tables[string][number];

export const cardsSchema = packSchema.shape.tables;

const indexes = new WeakMap<object, Map<string, Map<string, TableEntry>>>();

/** Any game's content, by table and id. */
function indexOf(content: unknown): Map<string, Map<string, TableEntry>> {
  if (typeof content !== 'object' || content === null) return new Map();
  const index =
    indexes.get(content) ??
    new Map(
      Object.entries(tablesOf(content)).map(([table, entries]) => [
        table,
        new Map(entries.map((entry) => [entry.id, entry])),
      ]),
    );
  indexes.set(content, index);
  return index;
}

export function entryIn(content: unknown, table: string, id: string): TableEntry | undefined {
  return indexOf(content).get(table)?.get(id);
}

/** The name of an entry of any table, or failing that its id. */
export function entryNamed(content: unknown, id: string): string {
  const names = [...indexOf(content).values()].map((table) => table.get(id)?.name);
  return names.find((name) => typeof name === 'string') ?? id;
}

export function filterTables(
  tables: Tables,
  wanted: (table: string, entry: TableEntry) => boolean,
): Tables {
  const kept = Object.entries(tables).map(
    ([table, entries]) => [table, entries.filter((entry) => wanted(table, entry))] as const,
  );
  return Object.fromEntries(kept.filter(([, entries]) => entries.length > 0));
}

function* stringsIn(value: unknown): Generator<string> {
  if (typeof value === 'string') yield value;
  if (typeof value !== 'object' || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    yield key;
    yield* stringsIn(inner);
  }
}

/** The entries that `user` names by id, those that they name, and so on. No schema is needed. */
export function entriesUsedBy(user: unknown, tables: Tables): Tables {
  const byId = Map.groupBy(Object.values(tables).flat(), ({ id }) => id);
  const named = new Set(stringsIn(user));
  // A set's iterator also visits what is added along the way.
  for (const id of named) {
    for (const next of stringsIn(byId.get(id))) named.add(next);
  }
  return filterTables(tables, (_, { id }) => named.has(id));
}

export function hasEntry(content: unknown, id: string): boolean {
  return [...indexOf(content).values()].some((table) => table.has(id));
}
