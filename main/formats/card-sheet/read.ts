import { parse } from 'csv-parse/sync';
import type { Pack } from '../../../shared/pack.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { blankOf, type TableInfo, tablesNamed, wordsOf } from '../../../shared/workshop.ts';
import { keywordKey } from '../../content/keywords.ts';
import { isRecord } from '../json.ts';
import { readCell } from './cells.ts';
import { type Column, columnFor, columnsOf } from './columns.ts';

const DELIMITERS = [',', ';', '\t'];
/** Titles and notes may stand above the headings. */
const HEADING_ROWS = 12;
const MAX_ROWS = 5_000;
const LISTED_ERRORS = 8;
const DASH = /^[-–—]?$/;

/** Where the headings of a table stand in a sheet, and how well they fit it. */
export interface SheetMatch {
  table: TableInfo;
  delimiter: string;
  headingRow: number;
  score: number;
}

function rowsOf(text: string, delimiter: string, to?: number): string[][] {
  const rows: string[][] = parse(text, {
    delimiter,
    to,
    relax_column_count: true,
    relax_quotes: true,
  });
  // A spreadsheet, or our own export, guards text that looks like a formula with an apostrophe.
  return rows.map((row) => row.map((cell) => cell.trim().replace(/^'(?=\s*[=+\-@])/, '')));
}

function firstRows(text: string, delimiter: string): string[][] {
  try {
    return rowsOf(text, delimiter, HEADING_ROWS);
  } catch {
    return [];
  }
}

/** The best fit among these tables. Nothing, if the text is no sheet of cards. */
export function matchSheet(text: string, tables: TableInfo[]): SheetMatch | undefined {
  const starts = DELIMITERS.map((delimiter) => ({ delimiter, rows: firstRows(text, delimiter) }));
  const matches = tables.flatMap((table) => {
    const columns = columnsOf(table.schema);
    const needed = columns.filter(({ required }) => required);
    return starts.flatMap(({ delimiter, rows }) =>
      rows.flatMap((row, headingRow) => {
        const found = new Set(row.flatMap((heading) => columnFor(columns, heading) ?? []));
        const missing = needed.filter((column) => !found.has(column)).length;
        const named = [...found].some(({ path }) => path.join() === 'name');
        const fits =
          named &&
          found.size >= 3 &&
          missing * 2 <= needed.length &&
          found.size * 2 >= row.filter(Boolean).length;
        return fits ? [{ table, delimiter, headingRow, score: found.size - missing / 2 }] : [];
      }),
    );
  });
  return matches.sort((a, b) => b.score - a.score)[0];
}

function columnLetter(index: number): string {
  const letter = String.fromCodePoint(65 + (index % 26));
  return index < 26 ? letter : columnLetter(Math.floor(index / 26) - 1) + letter;
}

function setAt(
  entry: Record<string, unknown>,
  [name = '', ...rest]: string[],
  value: unknown,
): void {
  if (rest.length === 0) {
    entry[name] = value;
    return;
  }
  const group = isRecord(entry[name]) ? entry[name] : {};
  entry[name] = group;
  setAt(group, rest, value);
}

function slugOf(name: string): string {
  return name
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]+/gu, '-')
    .replaceAll(/^-|-$/g, '')
    .slice(0, 100);
}

/** Reads a sheet's rows as entries. A row that is named like a card corrects that card. */
export function readSheet(
  text: string,
  { table, delimiter, headingRow }: SheetMatch,
  tables: TableInfo[],
  current: Pack['tables'],
): { tables: Pack['tables']; notes: string[] } {
  let rows: string[][];
  try {
    rows = rowsOf(text, delimiter);
  } catch {
    throw new Refusal('A quoted cell in this sheet is never closed.');
  }
  if (rows.length > MAX_ROWS) throw new Refusal(`It has more than the limit of ${MAX_ROWS} rows.`);
  const headings = rows[headingRow] ?? [];
  const all = columnsOf(table.schema);
  const columns = headings.map((heading) => columnFor(all, heading));
  const notes = headings.flatMap((heading, index) =>
    heading && !columns[index] ? [`The column "${heading}" is no field, and was left out.`] : [],
  );
  const made: Pack['tables'] = { [table.id]: [] };
  const errors: string[] = [];

  /** A card that needs only a name, such as a faction, is made if it is not there. */
  function resolve({ path }: Column, name: string): string {
    const named = tablesNamed(tables, table.meanings[path.join('.')]);
    const [other] = named;
    if (!other) return name;
    const entries = named.flatMap((each) => each.entries);
    const known =
      entries.find(({ value }) => value === name) ??
      entries.find(({ label }) => keywordKey(label) === keywordKey(name));
    if (known) return known.value;
    if (columnsOf(other.schema).filter(({ required }) => required).length > 1) {
      throw new Refusal(`"${name}" is not among the ${wordsOf(other.id).toLowerCase()}`);
    }
    const id = slugOf(name);
    const added = (made[other.id] ??= []);
    if (!added.some((entry) => entry.id === id)) added.push({ id, name });
    return id;
  }

  function readRow(row: string[], number: number): void {
    const cellFor = (field: string): string =>
      row[columns.findIndex((each) => each?.path.join() === field)] ?? '';
    const [given, name] = [cellFor('id'), cellFor('name')];
    const before = current[table.id]?.find((each) =>
      given ? each.id === given : keywordKey(String(each.name)) === keywordKey(name),
    );
    const id = before?.id ?? (given || `sheet-${slugOf(name)}`);
    const figure = table.schema.properties?.figure;
    const entry = {
      ...(structuredClone(before) ?? (figure && { figure: blankOf(figure) })),
      id,
      house: [],
    };
    if (made[table.id]?.some((each) => each.id === id))
      errors.push(`row ${number}: "${name}" is there twice`);
    for (const [index, column] of columns.entries()) {
      const cell = row[index] ?? '';
      try {
        if (!column) continue;
        if (!DASH.test(cell)) {
          setAt(
            entry,
            column.path,
            readCell(cell, column.schema, (each) => resolve(column, each)),
          );
        } else if (column.nullable) setAt(entry, column.path, null);
        else if (column.required && column.schema.type === 'array') setAt(entry, column.path, []);
        else if (column.required) throw new Refusal('it is empty');
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        errors.push(
          `row ${number}, column ${columnLetter(index)} (${headings[index]}): ${error.message}`,
        );
      }
    }
    const absent = before
      ? []
      : all.filter((column) => column.required && !columns.includes(column));
    for (const { path } of absent)
      errors.push(`row ${number}: there is no column "${wordsOf(path.join(' '))}"`);
    made[table.id]?.push(entry);
  }

  for (const [index, row] of rows.entries()) {
    if (index > headingRow && row.some(Boolean)) readRow(row, index + 1);
  }
  if (errors.length > 0) {
    const more = errors.length > LISTED_ERRORS ? `; and ${errors.length - LISTED_ERRORS} more` : '';
    throw new Refusal(`In ${errors.slice(0, LISTED_ERRORS).join('; ')}${more}.`);
  }
  if (made[table.id]?.length === 0) throw new Refusal('It has headings, but no rows.');
  return { tables: made, notes };
}
