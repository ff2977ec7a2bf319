import { chmodSync, cpSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Refusal } from '../../shared/refusal.ts';
import { testFolder } from '../api/test-bench.ts';
import { MIGRATIONS } from './migrations.ts';
import { Store } from './store.ts';
import { explained } from './troubles.ts';

const MINUTE = 60_000;
const NOBODY = 65_534;

afterEach(() => vi.useRealTimers());

function open(folder) {
  const store = new Store(folder);
  onTestFinished(() => store.close());
  return store;
}

function save(store, id, body = 'x'.repeat(5000)) {
  const document = { id, kind: 'roster', game: 'g', name: id, version: 1, body };
  return store.items.save(document, store.items.revision(id));
}

const names = (store) => store.items.list().map(({ id }) => id);
const backups = (store) => store.keeper.status().backups;

/** A folder from an earlier run, which saved one roster and closed properly. */
function usedFolder() {
  const folder = testFolder();
  const store = open(folder);
  save(store, 'first');
  store.journal('log').append('first', ['one', 'two']);
  store.close();
  return { folder, file: join(folder, 'sightline.db') };
}

function troubleFrom(work, folder) {
  try {
    work();
  } catch (error) {
    return explained(error, folder);
  }
}

describe('a damaged database', () => {
  test.each([
    ['overwritten with text', (file) => writeFileSync(file, 'not a database '.repeat(500))],
    ['cut short', (file) => truncateSync(file, 10_000)],
    ['cut to nothing', (file) => truncateSync(file, 0)],
    ['with a bad page', (file) => writeFileSync(file, readFileSync(file).fill(0xff, 4096, 8192))],
  ])('%s is set aside whole, and the last backup restores', (_, harm) => {
    const { folder, file } = usedFolder();
    harm(file);
    const harmed = readFileSync(file);

    const store = open(folder);
    const { damage, backups } = store.keeper.status();
    expect(damage.justNow).toBe(true);
    expect(names(store)).toEqual([]);

    store.keeper.restore(backups[0].id);
    expect(names(store)).toEqual(['first']);
    expect(store.journal('log').read('first')).toEqual(['one', 'two']);
    expect(store.keeper.status().damage).toBeUndefined();
    expect(readFileSync(damage.keptAs).equals(harmed)).toBe(true);
  });

  test('keeps its offer, and its backups, until the player answers', () => {
    const { folder, file } = usedFolder();
    truncateSync(file, 10_000);
    const first = open(folder);
    const offered = backups(first);
    save(first, 'new');
    first.close();

    const second = open(folder);
    expect(second.keeper.status()).toMatchObject({ damage: { justNow: false }, backups: offered });
    second.keeper.startAfresh();
    expect(second.keeper.status().damage).toBeUndefined();
  });
});

test('a database from a newer release is refused untouched', () => {
  const { folder, file } = usedFolder();
  const db = new Sqlite(file);
  db.pragma(`user_version = ${MIGRATIONS.length + 1}`);
  db.close();
  const before = readFileSync(file);
  expect(() => new Store(folder)).toThrow('newer Sightline');
  expect(readFileSync(file).equals(before)).toBe(true);
});

test('a rollback journal left by a kill is rolled back, not taken for trouble', () => {
  const { folder, file } = usedFolder();
  const db = new Sqlite(file);
  db.exec('PRAGMA journal_mode = DELETE; PRAGMA cache_size = 1; BEGIN');
  db.exec(`INSERT INTO blobs VALUES ('unfinished', zeroblob(1000000))`);
  const atTheKill = testFolder();
  cpSync(folder, atTheKill, { recursive: true });
  db.close();
  const store = open(atTheKill);
  expect(names(store)).toEqual(['first']);
  expect(store.blobs.has('unfinished')).toBe(false);
});

test('an upgrade is backed up first, and that older backup still restores', () => {
  const { folder } = usedFolder();
  MIGRATIONS.push('ALTER TABLE items ADD COLUMN later TEXT');
  onTestFinished(() => MIGRATIONS.pop());
  const store = open(folder);
  save(store, 'second');
  store.keeper.restore(backups(store).find(({ reason }) => reason === 'before-upgrade').id);
  expect(names(store)).toEqual(['first']);
});

test.skipIf(process.platform === 'win32')('a read-only folder is refused by name', () => {
  const { folder, file } = usedFolder();
  const before = readFileSync(file);
  const isRoot = process.geteuid() === 0;
  chmodSync(folder, 0o555);
  // Permissions do not bind root.
  if (isRoot) process.seteuid(NOBODY);
  try {
    expect(() => new Store(folder)).toThrow(`cannot write to ${folder}`);
  } finally {
    if (isRoot) process.seteuid(0);
    chmodSync(folder, 0o700);
  }
  expect(readFileSync(file).equals(before)).toBe(true);
});

test('a file in place of the folder is refused by name', () => {
  const { file } = usedFolder();
  expect(() => new Store(file)).toThrow(`${file} is not a folder`);
});

test('a full disk refuses the write whole, and saving goes on once there is room', () => {
  const { folder } = usedFolder();
  const store = open(folder);
  const saveBoth = () =>
    store.transaction(() => [save(store, 'small', ''), save(store, 'big', 'x'.repeat(1e6))]);
  store.keeper.db.pragma('max_page_count = 40');
  const trouble = troubleFrom(saveBoth, folder);
  expect(trouble).toBeInstanceOf(Refusal);
  expect(trouble.message).toContain('is full');
  expect(names(store)).toEqual(['first']);

  store.keeper.db.pragma('max_page_count = 100000');
  saveBoth();
  expect(names(store)).toHaveLength(3);
});

test('two instances share the store, and a stale or blocked write is refused', () => {
  const { folder } = usedFolder();
  const [one, two] = [open(folder), open(folder)];
  const stale = one.items.get('roster', 'first');
  save(two, 'first', 'changed');
  expect(() => one.items.save(stale, stale.revision)).toThrow('another window');
  expect(one.items.get('roster', 'first').body).toBe('changed');

  one.keeper.db.pragma('busy_timeout = 1');
  const trouble = two.transaction(() => troubleFrom(() => save(one, 'blocked'), folder));
  expect(trouble.message).toContain('Another program is busy');
});

describe('backups', () => {
  test('are made every ten minutes, but only if something changed', () => {
    vi.useFakeTimers();
    const store = open(testFolder());
    save(store, 'first');
    vi.advanceTimersByTime(9 * MINUTE);
    expect(backups(store)).toHaveLength(0);
    vi.advanceTimersByTime(60 * MINUTE);
    expect(backups(store)).toHaveLength(1);
  });

  test('roll: the newest five stay, and the last of each of seven days', () => {
    vi.useFakeTimers();
    const store = open(testFolder());
    for (let day = 1; day <= 9; day++) {
      for (const hour of [10, 11, 12]) {
        vi.setSystemTime(Date.UTC(2030, 0, day, hour));
        store.keeper.backUp();
      }
    }
    expect(backups(store).map(({ at }) => at.slice(8, 13))).toEqual(
      '09T12 09T11 09T10 08T12 08T11 07T12 06T12 05T12 04T12 03T12'.split(' '),
    );
  });

  test('restoring can be undone, and never reuses a revision', () => {
    const { folder } = usedFolder();
    const [store, other] = [open(folder), open(folder)];
    const seen = save(store, 'first', 'later');
    store.keeper.restore(backups(store)[0].id);
    expect(other.items.get('roster', 'first').body).not.toBe('later');
    expect(other.items.revision('first')).toBeGreaterThan(seen);

    store.keeper.restore(backups(store).find(({ reason }) => reason === 'before-restore').id);
    expect(other.items.get('roster', 'first').body).toBe('later');
  });

  test('a damaged or unknown one is refused, and changes nothing', () => {
    const { folder } = usedFolder();
    const store = open(folder);
    const [{ id }] = backups(store);
    truncateSync(join(folder, 'backups', `${id}.db`), 10_000);
    expect(() => store.keeper.restore(id)).toThrow('That backup is damaged');
    expect(() => store.keeper.restore('../sightline')).toThrow('There is no backup');
    expect(names(store)).toEqual(['first']);
    expect(readdirSync(folder).filter((name) => name.startsWith('scratch'))).toEqual([]);
  });
});
