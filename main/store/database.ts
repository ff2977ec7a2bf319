import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Refusal } from '../../shared/refusal.ts';
import { MIGRATIONS } from './migrations.ts';

export type Database = Sqlite.Database;

const FILE = 'sightline.db';

function migrate(db: Database, folder: string): void {
  const version = Number(db.pragma('user_version', { simple: true }));
  if (version > MIGRATIONS.length) {
    throw new Refusal(`${db.name} was saved by a newer Sightline. Update to open it.`);
  }
  db.pragma('journal_mode = WAL');
  if (version === MIGRATIONS.length) return;
  if (version > 0) db.prepare('VACUUM INTO ?').run(join(folder, `before-${Date.now()}.db`));
  db.transaction(() => {
    const reached = Number(db.pragma('user_version', { simple: true }));
    for (const migration of MIGRATIONS.slice(reached)) db.exec(migration);
    db.pragma(`user_version = ${MIGRATIONS.length}`);
  }).immediate();
}

export function openDatabase(folder: string): Database {
  mkdirSync(folder, { recursive: true });
  const db = new Sqlite(join(folder, FILE));
  try {
    migrate(db, folder);
    db.pragma('synchronous = FULL');
    db.pragma('foreign_keys = ON');
  } catch (error) {
    db.close();
    throw error;
  }
  return db;
}
