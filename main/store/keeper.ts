import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import type { SavesStatus } from '../../shared/contract/saves.ts';
import { Refusal } from '../../shared/refusal.ts';
import { Backups, timeStamp } from './backups.ts';
import { type Database, examine, openDatabase } from './database.ts';
import { replaceContents, upgradesToMatch } from './restore.ts';
import { explained } from './troubles.ts';

const FILE = 'sightline.db';
/** Names the file that was set aside, for as long as the offer of a backup is unanswered. */
const OFFER = 'recovery-pending';
const BACKUP_EVERY_MS = 10 * 60 * 1000;

/** Looks after the database as a file: its opening, its backups, and recovery from damage. */
export class Keeper {
  readonly db: Database;
  readonly #folder: string;
  readonly #backups: Backups;
  readonly #timer: NodeJS.Timeout;
  #foundDamage = false;
  #changesBackedUp: unknown;

  constructor(folder: string) {
    this.#folder = folder;
    this.#backups = new Backups(folder);
    try {
      this.db = this.#open();
    } catch (error) {
      throw explained(error, folder);
    }
    this.#changesBackedUp = this.#changes();
    this.#timer = setInterval(() => this.#backUpIfChanged(), BACKUP_EVERY_MS).unref();
  }

  status(): SavesStatus {
    const offer = join(this.#folder, OFFER);
    const damage = existsSync(offer)
      ? { keptAs: join(this.#folder, readFileSync(offer, 'utf8')), justNow: this.#foundDamage }
      : undefined;
    return { folder: this.#folder, backups: this.#backups.list(), damage };
  }

  backUp(): void {
    this.#backups.add(this.db, 'manual');
  }

  restore(id: string): void {
    const backup = this.#backups.list().find((each) => each.id === id);
    if (!backup) throw new Refusal(`There is no backup "${id}".`);
    this.restoreFrom(readFileSync(this.#backups.fileOf(backup)));
  }

  /** The whole database as a file, with nothing that has been deleted left in its free pages. */
  copy(): Buffer {
    return this.#withScratchFile((file) => {
      this.db.prepare('VACUUM INTO ?').run(file);
      return readFileSync(file);
    });
  }

  restoreFrom(database: Uint8Array): void {
    // An older backup must be migrated, and that must happen to a copy.
    this.#withScratchFile((copy) => {
      writeFileSync(copy, database);
      if (examine(copy, 'That backup') !== 'sound' || !upgradesToMatch(copy, this.db)) {
        throw new Refusal('That backup is damaged, or is not one of Sightline’s. Try another.');
      }
      if (this.#hasItems()) this.#backups.add(this.db, 'before-restore');
      replaceContents(this.db, copy);
    });
    this.startAfresh();
  }

  /** Withdraws the offer of a backup. The damaged file stays where it was put. */
  startAfresh(): void {
    rmSync(join(this.#folder, OFFER), { force: true });
  }

  close(): void {
    if (!this.db.open) return;
    clearInterval(this.#timer);
    this.#backUpIfChanged();
    this.db.close();
  }

  #open(): Database {
    mkdirSync(this.#folder, { recursive: true });
    const file = join(this.#folder, FILE);
    if (existsSync(file)) {
      const condition = examine(file);
      // SQLite takes a file that was cut to nothing for a new one. Its backups say otherwise.
      const emptied = condition === 'empty' && this.#backups.list().length > 0;
      if (condition === 'damaged' || emptied) this.#setAside(file);
    }
    return openDatabase(file, (db) => this.#backups.add(db, 'before-upgrade'));
  }

  #setAside(file: string): void {
    const name = `damaged-${timeStamp()}.db`;
    writeFileSync(join(this.#folder, OFFER), name);
    // The log goes first: left behind, it would be taken for the new database's.
    for (const suffix of ['-wal', '-shm', '']) {
      if (existsSync(file + suffix)) renameSync(file + suffix, join(this.#folder, name + suffix));
    }
    this.#foundDamage = true;
  }

  #withScratchFile<T>(work: (file: string) => T): T {
    const scratch = mkdtempSync(join(this.#folder, 'scratch-'));
    try {
      return work(join(scratch, FILE));
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  }

  #changes(): unknown {
    return this.db.prepare('SELECT total_changes()').pluck().get();
  }

  #hasItems(): boolean {
    return this.db.prepare('SELECT 1 FROM items').get() !== undefined;
  }

  /** While a backup is on offer, copies of the new database must not push it out. */
  #backUpIfChanged(): void {
    try {
      const changes = this.#changes();
      if (changes === this.#changesBackedUp || !this.#hasItems() || this.status().damage) return;
      this.#backups.add(this.db, 'automatic');
      this.#changesBackedUp = changes;
    } catch (error) {
      // The saves themselves are unharmed, so play goes on.
      const trouble = explained(error, this.#folder);
      console.error('No backup was made.', trouble instanceof Refusal ? trouble.message : trouble);
    }
  }
}
