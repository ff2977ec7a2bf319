import { existsSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { Refusal } from '../../shared/refusal.ts';
import { MIGRATIONS } from './migrations.ts';
import { isBusy, isDamage } from './troubles.ts';

export type Database = Sqlite.Database;

const WAL_ATTEMPTS = 100;
const WAL_PAUSE_MS = 20;

function versionOf(db: Database): number {
  return Number(db.pragma('user_version', { simple: true }));
}

function conditionOf(db: Database, name: string): 'sound' | 'empty' | 'damaged' {
  const version = versionOf(db);
  if (version > MIGRATIONS.length) {
    throw new Refusal(`${name} was saved by a newer Sightline. Update to open it.`);
  }
  if (db.pragma('integrity_check(1)', { simple: true }) !== 'ok') return 'damaged';
  if (version > 0) return 'sound';
  return db.prepare('SELECT 1 FROM sqlite_schema').get() ? 'damaged' : 'empty';
}

/** Looks without writing, so that a newer release's file or a damaged one stays as it is. */
export function examine(file: string, name = file): ReturnType<typeof conditionOf> {
  // A kill during the switch to WAL leaves a journal, which only a writer can roll back.
  const db = new Sqlite(file, { readonly: !existsSync(`${file}-journal`) });
  try {
    // One snapshot, since another instance may be creating the tables right now.
    return db.transaction(() => conditionOf(db, name))();
  } catch (error) {
    if (isDamage(error)) return 'damaged';
    throw error;
  } finally {
    db.close();
  }
}

/** SQLite does not wait for this one lock, which two first launches can want at once. */
function switchToWal(db: Database): void {
  for (let attempt = 1; ; attempt++) {
    try {
      db.pragma('journal_mode = WAL');
      return;
    } catch (error) {
      if (!isBusy(error) || attempt === WAL_ATTEMPTS) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, WAL_PAUSE_MS);
    }
  }
}

function migrate(db: Database): void {
  db.transaction(() => {
    for (const migration of MIGRATIONS.slice(versionOf(db))) db.exec(migration);
    db.pragma(`user_version = ${MIGRATIONS.length}`);
  }).immediate();
}

/** Opens a file that has been examined, and brings it up to this release's version. */
export function openDatabase(file: string, beforeUpgrade?: (db: Database) => void): Database {
  const db = new Sqlite(file);
  try {
    switchToWal(db);
    db.pragma('synchronous = FULL');
    const version = versionOf(db);
    if (version < MIGRATIONS.length) {
      if (version > 0) beforeUpgrade?.(db);
      migrate(db);
    }
    db.pragma('foreign_keys = ON');
  } catch (error) {
    db.close();
    throw error;
  }
  return db;
}
