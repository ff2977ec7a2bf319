import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { BACKUP_REASONS, type Backup, type BackupReason } from '../../shared/contract/saves.ts';

/** Of each reason, so that routine backups never push out the one from before an upgrade. */
const NEWEST_KEPT = 5;
const DAYS_KEPT = 7;
const ABANDONED_AFTER_MS = 60 * 60 * 1000;
const PARTIAL = '.partial';
const FILE_NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)-([a-z-]+)\.db$/;

/** The time, in a form that sorts and that Windows allows in a file name. */
export function timeStamp(): string {
  return new Date().toISOString().replaceAll(':', '-');
}

function flush(file: string): void {
  const descriptor = openSync(file, 'r+');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** The folder of whole copies of the database. Files that it did not name are left alone. */
export class Backups {
  readonly #folder: string;

  constructor(dataFolder: string) {
    this.#folder = join(dataFolder, 'backups');
  }

  fileOf({ id }: Pick<Backup, 'id'>): string {
    return join(this.#folder, `${id}.db`);
  }

  /** The newest first. */
  list(): Backup[] {
    const names = existsSync(this.#folder) ? readdirSync(this.#folder) : [];
    return names
      .sort()
      .reverse()
      .flatMap((name) => this.#describe(name) ?? []);
  }

  /** A copy gets its name only once it is whole, so a kill or a full disk leaves no bad backup. */
  add(db: Sqlite.Database, reason: BackupReason): void {
    mkdirSync(this.#folder, { recursive: true });
    const file = this.fileOf({ id: `${timeStamp()}-${reason}` });
    const partial = `${file}.${process.pid}${PARTIAL}`;
    try {
      db.prepare('VACUUM INTO ?').run(partial);
      flush(partial);
      renameSync(partial, file);
    } finally {
      rmSync(partial, { force: true });
    }
    this.#prune(reason);
    this.#sweep();
  }

  #describe(name: string): Backup | undefined {
    const [, hour, minute, second, word] = FILE_NAME.exec(name) ?? [];
    const reason = BACKUP_REASONS.find((each) => each === word);
    const stats = statSync(join(this.#folder, name), { throwIfNoEntry: false });
    if (!reason || !stats) return undefined;
    const id = name.replace(/\.db$/, '');
    return { id, at: `${hour}:${minute}:${second}`, reason, bytes: stats.size };
  }

  /** Keeps the newest few, and the last of each of the latest days that have one. */
  #prune(reason: BackupReason): void {
    const backups = this.list().filter((backup) => backup.reason === reason);
    const days = [...Map.groupBy(backups, ({ at }) => at.split('T')[0]).values()];
    const daily = days.slice(0, DAYS_KEPT).map(([last]) => last);
    for (const backup of backups.slice(NEWEST_KEPT)) {
      if (!daily.includes(backup)) rmSync(this.fileOf(backup), { force: true });
    }
  }

  /** Removes what a killed process left half written, but not what a live one is writing. */
  #sweep(): void {
    for (const name of readdirSync(this.#folder).filter((each) => each.includes(PARTIAL))) {
      const file = join(this.#folder, name);
      const written = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (Date.now() - written > ABANDONED_AFTER_MS) rmSync(file, { force: true });
    }
  }
}
