import type { Database, Statement } from 'better-sqlite3';

const compiled = new WeakMap<Database, Map<string, Statement>>();

/** A statement that is compiled only once, for the writes that every move makes. */
export function prepared<Row>(db: Database, sql: string): Statement<unknown[], Row>;
export function prepared(db: Database, sql: string): Statement {
  const statements = compiled.get(db) ?? new Map<string, Statement>();
  const statement = statements.get(sql) ?? db.prepare(sql);
  compiled.set(db, statements.set(sql, statement));
  return statement;
}
