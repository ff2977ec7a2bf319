// Installs Sightline outside the checkout, from a tarball and from a git URL, and plays a battle
// with each. It needs the npm registry, so it is not part of `npm test`.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { playBattle } from '../e2e/harness/play.ts';
import { startServer } from '../e2e/harness/server.ts';
import manifest from '../package.json' with { type: 'json' };

const CHECKOUT = fileURLToPath(new URL('..', import.meta.url));
const MOST_DECISIONS = 5000;
const scratch = mkdtempSync(join(tmpdir(), 'sightline-install-'));

function output(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd, encoding: 'utf8' }).trim();
}

async function checkInstall(label: string, source: string): Promise<void> {
  const prefix = mkdtempSync(join(scratch, 'prefix-'));
  output(prefix, 'npm', 'install', '--prefix', prefix, '--no-audit', '--no-fund', source);
  const sightline = join(prefix, 'node_modules', '.bin', 'sightline');
  assert.equal(output(prefix, sightline, '--version'), manifest.version);
  assert.match(output(prefix, sightline, '--help'), /sightline simulate/);

  const server = await startServer(join(prefix, 'data'), [sightline]);
  try {
    assert.match(await (await fetch(server.url)).text(), /<title>Sightline/);
    const [game] = await server.call('games.list', {});
    assert.ok(game);
    const opening = await server.call('battle.quick', { game: game.id, seed: 1 });
    const { update } = await playBattle(server, opening, MOST_DECISIONS);
    assert.ok(update.view.result, 'The battle did not end');
    console.log(`${label}: served the app and played a battle (${update.view.result.headline})`);
  } finally {
    await server.stop();
  }
}

try {
  const tarball = output(CHECKOUT, 'npm', 'pack', '--silent', '--pack-destination', scratch);
  await checkInstall('Tarball', join(scratch, tarball));
  const commit = output(CHECKOUT, 'git', 'rev-parse', 'HEAD');
  await checkInstall('Git URL', `git+${pathToFileURL(CHECKOUT).href}#${commit}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
