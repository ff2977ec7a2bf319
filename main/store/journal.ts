import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Database } from './database.ts';
import { prepared } from './prepared.ts';

/** Shorter entries gain too little from being deflated. */
const DEFLATE_FROM = 2_000;

type Body = string | Buffer;

function encode(entry: unknown): Body {
  const json = JSON.stringify(entry);
  return json.length < DEFLATE_FROM ? json : deflateRawSync(json, { level: 3 });
}

function jsonOf(body: Body): string {
  return typeof body === 'string' ? body : inflateRawSync(body).toString();
}

/** One numbered stream of entries for each item. `Entry` is what its owner writes there. */
export class Journal<Entry> {
  readonly #db: Database;
  readonly #stream: string;

  constructor(db: Database, stream: string) {
    this.#db = db;
    this.#stream = stream;
  }

  /** Writes entries at consecutive positions. A position that is taken is an error. */
  write(item: string, position: number, entries: readonly Entry[]): void {
    const insert = prepared(this.#db, 'INSERT INTO journal VALUES (?, ?, ?, ?)');
    for (const [offset, entry] of entries.entries()) {
      insert.run(item, this.#stream, position + offset, encode(entry));
    }
  }

  /** From one position up to another, which is left out. */
  read(item: string, from = 0, to = Number.MAX_SAFE_INTEGER): Entry[] {
    return this.#db
      .prepare<[string, string, number, number], Body>(
        `SELECT body FROM journal WHERE item = ? AND stream = ? AND position >= ? AND position < ?
         ORDER BY position`,
      )
      .pluck()
      .all(item, this.#stream, from, to)
      .map((body) => JSON.parse(jsonOf(body)));
  }

  length(item: string): number {
    const last = prepared<number | null>(
      this.#db,
      'SELECT max(position) FROM journal WHERE item = ? AND stream = ?',
    );
    return (last.pluck().get(item, this.#stream) ?? -1) + 1;
  }

  append(item: string, entries: readonly Entry[]): void {
    if (entries.length > 0) this.write(item, this.length(item), entries);
  }

  truncate(item: string, length: number): void {
    this.#db
      .prepare('DELETE FROM journal WHERE item = ? AND stream = ? AND position >= ?')
      .run(item, this.#stream, length);
  }

  /** Drops entries from the end for as long as they match. */
  dropLast(item: string, matches: (entry: Entry) => boolean): void {
    let length = this.length(item);
    while (length > 0 && this.read(item, length - 1, length).every(matches)) length--;
    this.truncate(item, length);
  }
}
