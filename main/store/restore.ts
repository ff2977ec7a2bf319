import { type Database, openDatabase } from './database.ts';

function schemaOf(db: Database): string {
  return db.prepare('SELECT sql FROM sqlite_schema ORDER BY name').pluck().all().join();
}

/** Migrates the file, and says whether it then has exactly our tables, and no views or triggers. */
export function upgradesToMatch(file: string, ours: Database): boolean {
  const theirs = openDatabase(file);
  try {
    return schemaOf(theirs) === schemaOf(ours) && !theirs.prepare('PRAGMA foreign_key_check').get();
  } finally {
    theirs.close();
  }
}

/**
 * Replaces every row with those of another file of the same version. Doing so in one transaction,
 * rather than swapping files, is safe against a kill and while another instance has the store open.
 */
export function replaceContents(db: Database, file: string): void {
  db.prepare('ATTACH ? AS backup').run(file);
  try {
    db.transaction(() => copyTables(db)).immediate();
  } finally {
    db.exec('DETACH backup');
  }
}

function copyTables(db: Database): void {
  const tables = db
    .prepare<[], string>(
      `SELECT name FROM main.sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'`,
    )
    .pluck()
    .all();
  const highest = db.prepare('SELECT coalesce(max(revision), 0) FROM main.items').pluck().get();
  db.pragma('defer_foreign_keys = ON');
  for (const table of tables) db.exec(`DELETE FROM main."${table}"`);
  for (const table of tables)
    db.exec(`INSERT INTO main."${table}" SELECT * FROM backup."${table}"`);
  // Revisions only rise, so that no open window takes a restored item for the one it holds.
  db.prepare('UPDATE main.items SET revision = revision + ?').run(highest);
}
