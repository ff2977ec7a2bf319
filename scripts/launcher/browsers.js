import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findOnPath, ROOT, runSetupStep, toolScript } from './run.js';

/** The same engine without the browser's own window, which halves what a test costs. */
const HEADLESS_SHELL = 'chromium-headless-shell';
const CHROMIUM_NAMES = [
  HEADLESS_SHELL,
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/** Undefined leaves the choice to Playwright, which uses its own download. */
export function findChromium() {
  return process.env.CHROMIUM_PATH || CHROMIUM_NAMES.map(findOnPath).find(Boolean);
}

export function installChromiumIfMissing(node) {
  if (findChromium()) return;
  const apt = findOnPath('apt-get');
  if (apt && process.getuid?.() === 0) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    const install = ['install', '-qq', '--yes', '--no-install-recommends', HEADLESS_SHELL];
    runSetupStep('Updating the package lists', apt, ['update', '-qq'], { env });
    runSetupStep('Installing Chromium', apt, install, { env });
    return;
  }
  const playwright = toolScript('@playwright/test', 'playwright');
  runSetupStep("Fetching Playwright's Chromium", node, [playwright, 'install', 'chromium']);
}

/** Looks for the binary without importing `electron`, which would start to download it. */
export function findElectron() {
  const folder = join(ROOT, 'node_modules', 'electron');
  const record = join(folder, 'path.txt');
  if (!existsSync(record)) return undefined;
  const binary = join(folder, 'dist', readFileSync(record, 'utf8'));
  return existsSync(binary) ? binary : undefined;
}
