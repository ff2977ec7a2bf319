import type { Board } from './board.ts';
import type { GameData } from './roster.ts';
import type { Card } from './scene.ts';

/** The part of JSON Schema that content tables use. */
export interface FieldSchema {
  type?: string;
  description?: string;
  default?: GameData[string];
  const?: GameData[string];
  enum?: string[];
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  maxLength?: number;
  pattern?: string;
  properties?: Record<string, FieldSchema>;
  required?: string[];
  propertyNames?: FieldSchema;
  additionalProperties?: FieldSchema | boolean;
  items?: FieldSchema;
  minItems?: number;
  maxItems?: number;
  anyOf?: FieldSchema[];
  oneOf?: FieldSchema[];
  widget?: string;
}

export interface Suggestion {
  value: string;
  label: string;
  hint?: string;
}

/** What a text field names. */
export type Meaning =
  | { kind: 'entry'; tables: string[] }
  | { kind: 'keyword' }
  /** A feature of the entry's own map. */
  | { kind: 'feature' };

export interface TableInfo {
  id: string;
  schema: FieldSchema;
  /** Its entries are boards, for the map editor. */
  boards: boolean;
  entries: Suggestion[];
  keywords: Suggestion[];
  /** By the names on the way to a field, joined with dots. */
  meanings: Record<string, Meaning>;
}

export interface PackInfo {
  id: string;
  name: string;
  summary: string;
  /** Why it is not in use. */
  problem?: string;
}

export interface Workshop {
  boardKind: Board['kind'];
  tables: TableInfo[];
  /** By map id. */
  features: Record<string, Suggestion[]>;
  packs: PackInfo[];
}

export type ContentEntry = GameData & { id: string; name: string };

export interface WorkshopEntry {
  entry: ContentEntry;
  /** `own` is in the player's workshop pack; `corrected` is too, and replaces a card from elsewhere. */
  origin: 'shipped' | 'imported' | 'own' | 'corrected';
  /** As it is played, if it is a unit that can be recruited. */
  card?: Card;
}

/** `meleeDice` and `melee-dice` become `Melee dice`. */
export function wordsOf(name: string): string {
  const words = name.replaceAll(/(?<=[a-z])(?=[A-Z])|-/g, ' ').toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A schema without its alternative of null, and whether it had one. */
export function withoutNull(schema: FieldSchema): [FieldSchema, boolean] {
  const [only, ...others] = schema.anyOf?.filter(({ type }) => type !== 'null') ?? [];
  return only && others.length === 0
    ? [{ ...schema, ...only, anyOf: undefined }, true]
    : [schema, false];
}

const PLAIN_FIGURE = { palette: { primary: '#3f6db5', secondary: '#b5893f' } };

/** The least that a schema accepts. */
export function blankOf(given: FieldSchema): GameData[string] {
  const [schema] = withoutNull(given);
  const first = schema.const ?? schema.default ?? schema.enum?.[0];
  if (first !== undefined) return structuredClone(first);
  if (schema.widget === 'figure') return structuredClone(PLAIN_FIGURE);
  const [alternative] = schema.oneOf ?? schema.anyOf ?? [];
  if (alternative) return blankOf(alternative);
  switch (schema.type) {
    case 'object':
      return Object.fromEntries(
        (schema.required ?? []).map((name) => [name, blankOf(schema.properties?.[name] ?? {})]),
      );
    case 'array':
      return Array.from({ length: schema.minItems ?? 0 }, () => blankOf(schema.items ?? {}));
    case 'integer':
    case 'number':
      return Math.max(0, schema.minimum ?? (schema.exclusiveMinimum ?? -1) + 1);
    case 'boolean':
      return false;
    default:
      return '';
  }
}

/** The tables whose entries a field can name. */
export function tablesNamed(tables: TableInfo[], meaning: Meaning | undefined): TableInfo[] {
  return meaning?.kind === 'entry' ? tables.filter(({ id }) => meaning.tables.includes(id)) : [];
}
