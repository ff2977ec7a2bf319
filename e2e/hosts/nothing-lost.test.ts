import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import build from '../harness/build.ts';
import { scratchFolders } from '../harness/folders.ts';
import { killRepeatedly } from '../harness/kills.ts';
import { playOnce } from '../harness/play.ts';
import { BUILT_CLI, runCli, startServer } from '../harness/server.ts';

const scratch = scratchFolders();
beforeAll(build);

async function serve(dataDir, command?) {
  const server = await startServer(dataDir, command);
  onTestFinished(() => server.stop());
  return server;
}

async function quickBattle(server) {
  const [game] = await server.call('games.list', {});
  return server.call('battle.quick', { game: game.id, seed: 1 });
}

test('kills at random moments lose no acknowledged write', async () => {
  expect(await killRepeatedly(scratch(), 4, 1)).toBeGreaterThanOrEqual(4);
});

test.skipIf(process.platform === 'win32')(
  'when the disk takes no more, a move is refused plainly and the battle stays as it was',
  async () => {
    const dataDir = scratch();
    const limited = ['sh', '-c', 'ulimit -f 2000 && exec "$0" "$@"', process.execPath, BUILT_CLI];
    const server = await serve(dataDir, limited);
    let update = await quickBattle(server);
    const playOn = async () => {
      for (;;) update = await (update.view.result ? quickBattle(server) : playOnce(server, update));
    };
    await expect(playOn()).rejects.toThrow(`The disk that holds ${dataDir} may be full`);
    const { id } = update.view;
    expect((await server.call('battle.open', { id })).view).toEqual(update.view);
    await server.stop('SIGKILL');
    expect((await (await serve(dataDir)).call('battle.open', { id })).view).toEqual(update.view);
  },
);

test('two instances can start together, and the one that falls behind is told', async () => {
  const dataDir = scratch();
  const [one, two] = await Promise.all([serve(dataDir), serve(dataDir)]);
  const opening = await quickBattle(one);
  const { view } = await playOnce(two, opening);
  await expect(playOnce(one, opening)).rejects.toThrow('moved on');
  expect((await one.call('battle.open', { id: view.id })).view).toEqual(view);
});

test('the command line restores the last backup after damage', async () => {
  const dataDir = scratch();
  const first = await serve(dataDir);
  const { view } = await quickBattle(first);
  await first.stop();
  writeFileSync(join(dataDir, 'sightline.db'), 'damaged');

  const second = await serve(dataDir);
  const { damage } = await second.call('saves.status', {});
  expect(runCli('restore', '--data', dataDir)).toMatchObject({ status: 0, stderr: '' });
  expect(await second.call('battle.list', {})).toMatchObject([{ id: view.id }]);
  expect(readFileSync(damage.keptAs, 'utf8')).toBe('damaged');
});
