import type { z } from 'zod';
import { type Pack, packSchema } from '../../shared/pack.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { ContentSpec } from '../engine/game.ts';
import { tablesOf } from './tables.ts';

type Tables = Pack['tables'];

/** An entry replaces an earlier one with its id. */
export function mergeTables(layers: Tables[]): Tables {
  const tables = new Map<string, Map<string, Tables[string][number]>>();
  for (const [name, entries] of layers.flatMap((layer) => Object.entries(layer))) {
    const table = tables.get(name) ?? new Map();
    tables.set(name, table);
    for (const entry of entries) table.set(entry.id, entry);
  }
  return Object.fromEntries([...tables].map(([name, table]) => [name, [...table.values()]]));
}

/** `units, "snow-troll", speed: Too small` */
function describe(issue: z.core.$ZodIssue, tables: Tables): string {
  const [table, index, ...field] = issue.path;
  const entry = tables[String(table)]?.[Number(index)];
  const place = [table, entry && `"${entry.id}"`, field.join('.')].filter(Boolean);
  return `${place.map(String).join(', ')}: ${issue.message}`;
}

/** A game's shipped packs with a player's own laid over them, checked as a whole. */
export function loadContent<Content>(spec: ContentSpec<Content>, own: Pack[] = []): Content {
  const packs = [...spec.packs.map((pack) => packSchema.parse(pack)), ...own];
  const tables = mergeTables(packs.map((pack) => pack.tables));
  const parsed = spec.schema.safeParse(tables);
  if (!parsed.success) {
    const [first, ...others] = parsed.error.issues.map((issue) => describe(issue, tables));
    throw new Refusal(`${first}${others.length > 0 ? ` (and ${others.length} more)` : ''}`);
  }
  const [fault] = spec.faults(parsed.data);
  if (fault !== undefined) throw new Refusal(fault);
  return parsed.data;
}

/** A kept copy of some content, with the entries that it lacks taken from a later one. */
export function extendContent<Content>(
  spec: ContentSpec<Content>,
  kept: Content,
  later: Content,
): Content {
  return spec.schema.parse(mergeTables([tablesOf(later), tablesOf(kept)]));
}

export interface Usable<Content> {
  content: Content;
  /** Why each pack that was left out does not load, by its id. */
  problems: Map<string, string>;
}

/** The content with every pack that loads. One that needs a pack which has gone is left out. */
export function loadUsable<Content>(spec: ContentSpec<Content>, own: Pack[]): Usable<Content> {
  function attempt(packs: Pack[]): Usable<Content> | string {
    try {
      return { content: loadContent(spec, packs), problems: new Map() };
    } catch (error) {
      if (error instanceof Refusal && packs.length > 0) return error.message;
      throw error;
    }
  }
  const whole = attempt(own);
  if (typeof whole !== 'string') return whole;
  const problems = new Map(own.map(({ id }) => [id, whole]));
  let content = loadContent(spec);
  // A pack may need one that comes after it, so go round until no more can be let in.
  for (let left = Infinity; problems.size < left; ) {
    left = problems.size;
    for (const pack of own.filter(({ id }) => problems.has(id))) {
      const outcome = attempt(own.filter((each) => each === pack || !problems.has(each.id)));
      if (typeof outcome === 'string') problems.set(pack.id, outcome);
      else if (problems.delete(pack.id)) content = outcome.content;
    }
  }
  return { content, problems };
}
