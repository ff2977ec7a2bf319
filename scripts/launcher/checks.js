import { findElectron, installChromiumIfMissing } from './browsers.js';
import { runForeground, SetupError, say, toolScript } from './run.js';

/** Each check is a package, its command, and the arguments. Quick ones come first. */
const CHECKS = {
  format: ['@biomejs/biome', 'biome', 'check'],
  types: ['typescript', 'tsc'],
  lint: ['oxlint', 'oxlint', '--type-aware'],
  imports: ['dependency-cruiser', 'depcruise', 'main', 'renderer', 'shared'],
  unused: ['knip', 'knip'],
  unit: ['vitest', 'vitest', 'run'],
  e2e: ['@playwright/test', 'playwright', 'test'],
};

function prepareBrowsers(node) {
  installChromiumIfMissing(node);
  if (!findElectron()) say('Skipped: the Electron project, since its binary is not installed.');
}

/** Runs every check, or the named one with extra arguments. A failure does not hide the rest. */
export async function runChecks(node, [only, ...extra]) {
  const known = Object.keys(CHECKS);
  if (only && !known.includes(only)) {
    throw new SetupError(`There is no check called "${only}". Choose from: ${known.join(', ')}.`);
  }
  const failed = [];
  for (const name of only ? [only] : known) {
    const [packageName, command, ...args] = CHECKS[name];
    say(`\n== ${name}`);
    if (name === 'e2e') prepareBrowsers(node);
    const started = Date.now();
    const exit = await runForeground(node, [toolScript(packageName, command), ...args, ...extra]);
    if (exit.interrupted) return 1;
    if (exit.code !== 0) failed.push(name);
    const seconds = Math.round((Date.now() - started) / 1000);
    say(`== ${name} ${exit.code === 0 ? 'passed' : 'FAILED'} in ${seconds} s`);
  }
  if (failed.length > 0) say(`\nFailed: ${failed.join(', ')}`);
  return failed.length > 0 ? 1 : 0;
}
