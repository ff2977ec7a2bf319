import { z } from 'zod';
import { type Pack, packSchema } from '../../shared/pack.ts';
import type { FieldSchema, Meaning, Suggestion, TableInfo } from '../../shared/workshop.ts';
import type { ContentSpec } from '../engine/game.ts';
import { parseKeyword } from './keywords.ts';

type Tables = Pack['tables'];

/** Loaded content, as the plain tables that it is. */
export function tablesOf(content: unknown): Tables {
  return packSchema.shape.tables.parse(content);
}

/** The JSON Schema of a game's tables, as a pack's author writes them. */
function tablesSchema(spec: ContentSpec<unknown>): FieldSchema {
  return JSON.parse(JSON.stringify(z.toJSONSchema(spec.schema, { io: 'input' })));
}

/** Every string in a value, with the names on the way to it. Boards are passed over. */
export function* strings(value: unknown, path: string): Iterable<[path: string, text: string]> {
  if (typeof value === 'string') yield [path, value];
  else if (Array.isArray(value)) for (const each of value) yield* strings(each, path);
  else if (typeof value === 'object' && value !== null) {
    for (const [name, each] of Object.entries(value)) {
      if (name !== 'board') yield* strings(each, path === '' ? name : `${path}.${name}`);
    }
  }
}

const featuredSchema = z.object({
  features: z.array(z.object({ id: z.string(), name: z.string().optional() })).catch([]),
});

export function featuresOf(tables: Tables): Record<string, Suggestion[]> {
  return Object.fromEntries(
    (tables.maps ?? []).map((map) => [
      map.id,
      featuredSchema.parse(map).features.map(({ id, name }) => ({ value: id, label: name ?? id })),
    ]),
  );
}

/** A field names a kind of thing if at least this share of its shipped values do. */
const AGREEMENT = 0.6;
const PLAIN_FIELDS = /(^|\.)(id|name|house|text)$|^figure\./;

/** Read off the shipped entries, so that a game declares nothing twice. */
function meaningsOf(tables: Tables, table: string, keywords: Suggestion[]): TableInfo['meanings'] {
  const keys = new Set(keywords.map(({ value }) => parseKeyword(value).key));
  const features = new Set(
    Object.values(featuresOf(tables)).flatMap((list) => list.map(({ value }) => value)),
  );
  const ids = Object.entries(tables).map(([name, entries]) => ({
    name,
    has: new Set(entries.map(({ id }) => id)),
  }));

  function meaningOf(texts: string[]): Meaning | undefined {
    const most = (fits: (text: string) => boolean): boolean =>
      texts.filter(fits).length >= texts.length * AGREEMENT;
    const whole = ids.find(({ has }) => texts.every((text) => has.has(text)));
    if (whole) return { kind: 'entry', tables: [whole.name] };
    if (most((text) => keys.has(parseKeyword(text).key))) return { kind: 'keyword' };
    if (texts.every((text) => features.has(text))) return { kind: 'feature' };
    const holders = ids.filter(({ has }) => texts.some((text) => has.has(text)));
    const named = most((text) => holders.some(({ has }) => has.has(text)));
    return named ? { kind: 'entry', tables: holders.map(({ name }) => name) } : undefined;
  }

  const fields = Map.groupBy(strings(tables[table], ''), ([path]) => path);
  return Object.fromEntries(
    [...fields].flatMap(([path, values]) => {
      const meaning = !PLAIN_FIELDS.test(path) && meaningOf(values.map(([, text]) => text));
      return meaning ? [[path, meaning]] : [];
    }),
  );
}

/** What an editor or a spreadsheet needs to know of each table. */
export function describeTables(
  spec: ContentSpec<unknown>,
  shipped: Tables,
  current: Tables,
): TableInfo[] {
  return Object.entries(tablesSchema(spec).properties ?? {}).map(([id, { items = {} }]) => {
    const keywords = (spec.keywords[id] ?? []).map(({ name, text }) => ({
      value: name,
      label: name,
      hint: text,
    }));
    return {
      id,
      schema: items,
      boards: items.properties?.board !== undefined,
      entries: (current[id] ?? []).map((entry) => ({ value: entry.id, label: String(entry.name) })),
      keywords,
      meanings: meaningsOf(shipped, id, keywords),
    };
  });
}
