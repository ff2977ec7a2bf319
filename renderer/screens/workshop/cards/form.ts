import { createContext, use } from 'react';
import type { GameData } from '../../../../shared/roster.ts';
import {
  type FieldSchema,
  type Meaning,
  type Suggestion,
  type TableInfo,
  tablesNamed,
} from '../../../../shared/workshop.ts';

export type Value = GameData[string] | undefined;

export interface FieldProps {
  schema: FieldSchema;
  /** The names on the way to it. */
  path: string[];
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

interface Form {
  tables: TableInfo[];
  table?: TableInfo;
  /** Those of the entry's map. */
  features: Suggestion[];
  house: string[];
}

export const FormContext = createContext<Form>({ tables: [], features: [], house: [] });

export function recordOf(value: Value): GameData {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? value : {};
}

/** What a text field can name, if it names anything. */
export function useSuggestions(
  path: string[],
): { kind: Meaning['kind']; all: Suggestion[] } | undefined {
  const { tables, table, features } = use(FormContext);
  const meaning = table?.meanings[path.join('.')];
  if (!meaning) return undefined;
  const { kind } = meaning;
  if (kind === 'entry')
    return { kind, all: tablesNamed(tables, meaning).flatMap(({ entries }) => entries) };
  return { kind, all: kind === 'keyword' ? table.keywords : features };
}
