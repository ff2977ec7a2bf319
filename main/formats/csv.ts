import { stringify } from 'csv-stringify/sync';

export type Cell = string | number | undefined;

/** Spreadsheets skip leading spaces, and take the full-width signs too. */
const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r])/;

function defused(cell: Cell): Cell {
  return typeof cell === 'string' && FORMULA.test(cell) ? `'${cell}` : cell;
}

/** CSV that a spreadsheet opens as UTF-8, and in which no text can run as a formula. */
export function writeCsv(rows: Cell[][]): string {
  const safe = rows.map((row) => row.map(defused));
  return stringify(safe, { bom: true, record_delimiter: 'windows', quoted_match: /[\r\n;]/ });
}
