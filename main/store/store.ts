import type { GameData } from '../../shared/roster.ts';
import { Blobs } from './blobs.ts';
import type { Database } from './database.ts';
import { Items } from './items.ts';
import { Journal } from './journal.ts';
import { Keeper } from './keeper.ts';

/** The one SQLite file. */
export class Store {
  readonly items: Items;
  readonly blobs: Blobs;
  readonly keeper: Keeper;
  readonly #db: Database;

  constructor(folder: string) {
    this.keeper = new Keeper(folder);
    this.#db = this.keeper.db;
    this.items = new Items(this.#db);
    this.blobs = new Blobs(this.#db);
  }

  journal<Entry>(stream: string): Journal<Entry> {
    return new Journal(this.#db, stream);
  }

  /** All of it is written, or none. Transactions may nest. */
  transaction<T>(work: () => T): T {
    return this.#db.transaction(work).immediate();
  }

  /** Reads as of one moment, whatever another instance writes meanwhile. */
  snapshot<T>(read: () => T): T {
    return this.#db.transaction(read).deferred();
  }

  /** Does the work and takes it all back, to learn what it would do. */
  rehearse<T>(work: () => T): T {
    this.#db.exec('BEGIN IMMEDIATE');
    try {
      return work();
    } finally {
      if (this.#db.inTransaction) this.#db.exec('ROLLBACK');
    }
  }

  settings(): GameData {
    const rows = this.#db.prepare<[], { key: string; value: string }>('SELECT * FROM settings');
    return Object.fromEntries(rows.all().map(({ key, value }) => [key, JSON.parse(value)]));
  }

  saveSettings(values: GameData): void {
    const write = this.#db.prepare('INSERT OR REPLACE INTO settings VALUES (?, ?)');
    this.transaction(() => {
      for (const [key, value] of Object.entries(values)) write.run(key, JSON.stringify(value));
    });
  }

  close(): void {
    this.keeper.close();
  }
}
