import type { FieldSchema } from '../../../shared/workshop.ts';
import { type Cell, writeCsv } from '../csv.ts';
import { isRecord } from '../json.ts';
import { type Column, columnsOf, isSize } from './columns.ts';

function cellOf(entry: unknown, { path, schema }: Column): Cell {
  const value = path.reduce((parent, name) => (isRecord(parent) ? parent[name] : undefined), entry);
  if (value === undefined || value === null) return undefined;
  if (typeof value === 'string' || typeof value === 'number') return value;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (isSize(schema) && isRecord(value)) return Object.values(value).join('x');
  const simple =
    Array.isArray(value) &&
    value.every((each) => typeof each === 'string' && /^[^,;[]+$/.test(each));
  return simple ? value.join(', ') : JSON.stringify(value);
}

/** A table of cards, a row each. What will not fit a plain cell is written as JSON. */
export function writeCardSheet(schema: FieldSchema, entries: unknown[]): string {
  const columns = columnsOf(schema);
  return writeCsv([
    columns.map(({ path }) => path.join('.')),
    ...entries.map((entry) => columns.map((column) => cellOf(entry, column))),
  ]);
}
