import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { corridor } from '../engine/sample/corridor.ts';
import { testApi, testFolder } from './test-bench.ts';

async function withBattle() {
  const api = testApi({ games: [corridor] });
  const { view } = await api.ask('battle.quick', { game: 'corridor', seed: 1 });
  return { api, view };
}

function otherDatabase(sql) {
  const file = join(testFolder(), 'other.db');
  new Sqlite(file).exec(sql).close();
  return readFileSync(file, 'base64');
}

test('everything goes to another computer in one file, the bin and settings included', async () => {
  const { api, view } = await withBattle();
  const binned = (await api.ask('battle.quick', { game: 'corridor', seed: 2 })).view.id;
  await api.ask('bin.put', { id: binned });
  await api.ask('settings.set', { values: { speed: 'fast' } });
  const { base64 } = await api.ask('saves.toFile', {});

  const { api: other } = await withBattle();
  const { backups } = await other.ask('saves.fromFile', { base64 });
  expect(await other.ask('battle.list', {})).toEqual(await api.ask('battle.list', {}));
  expect((await other.ask('battle.open', { id: view.id })).view.scene).toEqual(view.scene);
  expect(await other.ask('bin.list', {})).toMatchObject([{ id: binned }]);
  expect(await other.ask('settings.get', {})).toEqual({ speed: 'fast' });
  expect(backups).toMatchObject([{ reason: 'before-restore' }]);
});

test('anything but a whole backup is refused, and changes nothing', async () => {
  const { api, view } = await withBattle();
  const { base64: good } = await api.ask('saves.toFile', {});
  for (const [base64, cause] of [
    [btoa('{"format":"sightline-roster"}'), 'not a Sightline backup'],
    [good.slice(0, good.length / 2), 'cut short'],
    [otherDatabase('CREATE TABLE recipes (name)'), 'not one of Sightline’s'],
    [otherDatabase('CREATE VIEW items AS SELECT 1; PRAGMA user_version = 1'), 'not one of'],
    [otherDatabase('PRAGMA user_version = 999'), 'That backup was saved by a newer Sightline'],
  ]) {
    await expect(api.ask('saves.fromFile', { base64 })).rejects.toThrow(cause);
  }
  expect(await api.ask('battle.list', {})).toMatchObject([{ id: view.id }]);
});

test('importing a backup points to restoring it', async () => {
  const { api } = await withBattle();
  const files = [await api.ask('saves.toFile', {})];
  await expect(api.ask('files.import', { files })).rejects.toThrow('Restore it under Settings');
});
