import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { findOnPath, runSetupStep, SetupError } from './run.js';

/** Older releases cannot run TypeScript files, and better-sqlite3 crashes on Node 20. */
export function isNewEnough(version) {
  const [major, minor] = version.split('.').map(Number);
  return major >= 24 || (major === 22 && minor >= 18);
}

function cacheFolder() {
  if (process.platform === 'win32') return process.env.LOCALAPPDATA || homedir();
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches');
  return process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
}

/** The path of a Node that can run Sightline: this one, or a private copy from conda-forge. */
export function findNode() {
  if (isNewEnough(process.versions.node)) return process.execPath;
  const prefix = join(cacheFolder(), 'sightline', 'node-24');
  const node = join(prefix, process.platform === 'win32' ? 'node.exe' : 'bin/node');
  if (existsSync(node)) return node;

  const micromamba = findOnPath('micromamba');
  if (!micromamba) {
    throw new SetupError(
      `Sightline needs Node 24 (or 22.18 and later), and this is Node ${process.versions.node}. ` +
        'Install it from https://nodejs.org and run this command again.',
    );
  }
  const create = ['create', '--yes', '--quiet', '--prefix', prefix];
  const source = ['--override-channels', '--channel', 'conda-forge', 'nodejs=24'];
  runSetupStep(`Fetching Node 24 into ${prefix}`, micromamba, [...create, ...source]);
  return node;
}
