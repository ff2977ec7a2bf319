import type { Item, ItemKind } from '../../shared/contract/library.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Database } from './database.ts';
import { prepared } from './prepared.ts';

/** A battle, roster, campaign or pack. Its owner checks `body` against the schema of `version`. */
export interface Document {
  id: string;
  kind: ItemKind;
  game: string;
  name: string;
  version: number;
  /** The little that a list shows, so that listing reads no body. */
  summary?: unknown;
  body: unknown;
}

export interface Listed extends Item {
  revision: number;
  summary: unknown;
}

export interface Stored extends Listed, Omit<Document, 'summary'> {}

type ListedRow = Omit<Listed, 'summary'> & { summary: string };
type StoredRow = ListedRow & { version: number; body: string };

const LISTED = 'id, kind, game, name, revision, updated_at AS updatedAt, summary';

export class Items {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** The newest first. */
  list(kind?: ItemKind, { binned = false } = {}): Listed[] {
    return this.#db
      .prepare<[{ kind: string | null; binned: number }], ListedRow>(
        `SELECT ${LISTED} FROM items WHERE (:kind IS NULL OR kind = :kind) AND binned = :binned
         ORDER BY updated_at DESC, rowid DESC`,
      )
      .all({ kind: kind ?? null, binned: Number(binned) })
      .map((row) => ({ ...row, summary: JSON.parse(row.summary) }));
  }

  /** Whether it is in the bin or not. */
  find(id: string): Stored | undefined {
    const row = this.#db
      .prepare<[string], StoredRow>(`SELECT ${LISTED}, version, body FROM items WHERE id = ?`)
      .get(id);
    return row && { ...row, summary: JSON.parse(row.summary), body: JSON.parse(row.body) };
  }

  get(kind: ItemKind, id: string): Stored {
    const stored = this.find(id);
    if (stored?.kind !== kind) throw new Refusal(`There is no ${kind} "${id}".`);
    return stored;
  }

  /** 0 if there is no such item. */
  revision(id: string): number {
    const select = this.#db.prepare<[string], number>('SELECT revision FROM items WHERE id = ?');
    return select.pluck().get(id) ?? 0;
  }

  /** Writes over `revision`, which is 0 for a new item, and returns the next one. */
  save(document: Document, revision: number): number {
    const row = {
      ...document,
      revision,
      summary: JSON.stringify(document.summary ?? null),
      body: JSON.stringify(document.body),
      now: new Date().toISOString(),
    };
    const write =
      revision === 0
        ? `INSERT OR IGNORE INTO items (id, kind, game, name, revision, updated_at, version, summary, body)
           VALUES (:id, :kind, :game, :name, 1, :now, :version, :summary, :body)`
        : `UPDATE items SET game = :game, name = :name, revision = revision + 1, updated_at = :now,
             version = :version, summary = :summary, body = :body
           WHERE id = :id AND kind = :kind AND revision = :revision`;
    if (prepared(this.#db, write).run(row).changes === 0) {
      throw new Refusal(`This ${document.kind} was changed in another window. Open it again.`);
    }
    return revision + 1;
  }

  setBinned(id: string, binned: boolean): void {
    const update = this.#db.prepare('UPDATE items SET binned = ? WHERE id = ?');
    if (update.run(Number(binned), id).changes === 0) throw new Refusal('It is no longer there.');
  }

  /** Only what is in the bin can be deleted for good. */
  purge(id: string): void {
    const remove = this.#db.prepare('DELETE FROM items WHERE id = ? AND binned');
    if (remove.run(id).changes === 0) throw new Refusal('It is not in the bin.');
  }

  /** Readies an item to be written afresh. */
  clearJournals(id: string): void {
    this.#db.prepare('DELETE FROM journal WHERE item = ?').run(id);
  }

  picture(id: string): string | undefined {
    const select = this.#db.prepare<[string], string>('SELECT url FROM pictures WHERE item = ?');
    return select.pluck().get(id);
  }

  setPicture(id: string, url: string): void {
    this.#db.prepare('INSERT OR REPLACE INTO pictures VALUES (?, ?)').run(id, url);
  }
}
