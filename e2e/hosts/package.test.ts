import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { extractAll, listPackage } from '@electron/asar';
import { beforeAll, describe, expect, test } from 'vitest';
import { ROOT, toolScript } from '../../scripts/launcher/run.js';
import build from '../harness/build.ts';
import { scratchFolders } from '../harness/folders.ts';
import { playBattle } from '../harness/play.ts';
import { startServer } from '../harness/server.ts';

const scratch = scratchFolders();

/** Packages around an empty stand-in for Electron's binary, which has no fuses to flip. */
function packageApp(): string {
  const placeholder = scratch();
  mkdirSync(join(placeholder, 'resources'));
  writeFileSync(join(placeholder, 'electron'), '');
  const output = scratch();
  const config = join(scratch(), 'config.json');
  const overrides = { electronDist: placeholder, electronFuses: null, directories: { output } };
  writeFileSync(config, JSON.stringify({ extends: 'file:electron-builder.yml', ...overrides }));
  const args = [toolScript('electron-builder'), '--linux', 'dir', '--x64', '--config', config];
  execFileSync(process.execPath, args, { cwd: ROOT, env: { ...process.env, CI: 'true' } });
  return join(output, 'linux-unpacked', 'resources', 'app.asar');
}

describe.runIf(process.platform === 'linux')('the packaged archive', () => {
  let archive: string;
  let files: string[];

  beforeAll(async () => {
    await build();
    archive = packageApp();
    files = listPackage(archive, { isPack: false });
  });

  test('holds the bundles, the worker and the licences', () => {
    expect(files).toEqual(
      expect.arrayContaining([
        '/package.json',
        '/LICENSE',
        '/out/main/electron.js',
        '/out/main/worker.js',
        '/out/preload/preload.cjs',
        '/out/renderer/index.html',
        '/out/renderer/third-party-licences.md',
      ]),
    );
  });

  test('keeps the SQLite binary outside the archive, where the system can load it', () => {
    const binary = 'node_modules/better-sqlite3/prebuilds/linux-x64.node';
    expect(existsSync(join(`${archive}.unpacked`, binary))).toBe(true);
  });

  test('holds no sources, tests or build tools', () => {
    const own = files.filter((file) => !file.startsWith('/node_modules'));
    expect(own.filter((file) => !/^\/(out|docs|LICENSE|package\.json)/.test(file))).toEqual([]);
    expect(own.filter((file) => /\.(tsx?|map)$|\.test\./.test(file))).toEqual([]);
    for (const tool of ['vite', 'typescript', 'electron', 'better-sqlite3/deps']) {
      expect(files).not.toContain(`/node_modules/${tool}`);
    }
  });

  test('has the content and the libraries to start a battle of every game', async () => {
    const unpacked = scratch();
    extractAll(archive, unpacked);
    const command = [process.execPath, join(unpacked, 'out', 'main', 'cli.js')];
    const server = await startServer(scratch(), command);
    try {
      const games = await server.call('games.list', {});
      expect(games.length).toBeGreaterThan(0);
      for (const { id } of games) {
        const opening = await server.call('battle.quick', { game: id, seed: 1 });
        const { update } = await playBattle(server, opening, 3);
        expect(update.view.scene.pieces.length, id).toBeGreaterThan(0);
      }
    } finally {
      await server.stop();
    }
  });
});
