import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, readJson, runSetupStep } from './run.js';

/** Compares versions rather than times, so that a checkout or a copied folder installs nothing. */
export function isInstalled(root) {
  const record = join(root, 'node_modules', '.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = readJson(record).packages;
  const wanted = readJson(join(root, 'package-lock.json')).packages;
  return Object.entries(wanted)
    .filter(([path, entry]) => path !== '' && !entry.optional && !entry.devOptional)
    .every(([path, entry]) => installed[path]?.version === entry.version);
}

export function installIfStale(node, cwd = ROOT) {
  if (isInstalled(cwd)) return;
  // better-sqlite3 ships its binaries, but its install script would still ask for Python.
  // `npm install --global` of a git URL builds the package here, and hands its flag down.
  const args = [
    'ci',
    '--ignore-scripts',
    '--include=dev',
    '--no-global',
    '--no-audit',
    '--no-fund',
  ];
  const npm = process.env.npm_execpath;
  const description = 'Installing dependencies';
  if (npm?.endsWith('npm-cli.js')) runSetupStep(description, node, [npm, ...args], { cwd });
  else runSetupStep(description, `npm ${args.join(' ')}`, [], { cwd, shell: true });
}
