/** Entry n takes a database from version n to n + 1. A released entry never changes. */
export const MIGRATIONS: string[] = [
  `
  CREATE TABLE items (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    revision INTEGER NOT NULL,
    updated_at TEXT NOT NULL,
    binned INTEGER NOT NULL DEFAULT 0,
    version INTEGER NOT NULL,
    summary TEXT NOT NULL,
    body TEXT NOT NULL
  ) STRICT;
  CREATE INDEX items_by_kind ON items (kind, binned, updated_at);

  CREATE TABLE pictures (
    item TEXT PRIMARY KEY REFERENCES items ON DELETE CASCADE,
    url TEXT NOT NULL
  ) STRICT;

  -- What only grows: a battle's inputs, frames and checkpoints, and a campaign's ledger.
  CREATE TABLE journal (
    item TEXT NOT NULL REFERENCES items ON DELETE CASCADE,
    stream TEXT NOT NULL,
    position INTEGER NOT NULL,
    body ANY NOT NULL,
    PRIMARY KEY (item, stream, position)
  ) STRICT;

  CREATE TABLE blobs (hash TEXT PRIMARY KEY, bytes BLOB NOT NULL) STRICT;
  CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
  `,
];
