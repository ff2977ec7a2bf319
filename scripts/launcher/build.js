import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runSetupStep, toolScript } from './run.js';

const COMMON_SOURCES = ['shared', 'package.json', 'package-lock.json', 'vite.config.ts'];

/** The modes of vite.config.ts, and what each is built from. */
const BUNDLES = {
  main: ['main', 'assets'],
  preload: ['main/hosts/electron'],
  renderer: ['renderer', 'assets'],
};

function describeFiles(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || /\.test\.tsx?$/.test(path)) return [];
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
  return readdirSync(path).flatMap((name) => describeFiles(join(path, name)));
}

function fingerprint(sources) {
  const files = sources.flatMap((source) => describeFiles(join(ROOT, source)));
  return createHash('sha256').update(files.join('\n')).digest('hex');
}

export function buildIfStale(node, bundles = Object.keys(BUNDLES)) {
  for (const bundle of bundles) {
    const stamp = join(ROOT, 'out', bundle, '.stamp');
    const current = fingerprint([...BUNDLES[bundle], ...COMMON_SOURCES]);
    if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) continue;
    const args = [toolScript('vite'), 'build', '--mode', bundle, '--configLoader', 'native'];
    // Test runners set NODE_ENV, which would select React's slow development build.
    const env = { ...process.env, NODE_ENV: 'production' };
    runSetupStep(`Building the ${bundle} bundle`, node, args, { env });
    writeFileSync(stamp, current);
  }
}
