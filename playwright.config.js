import { defineConfig } from '@playwright/test';
import { CHROMIUM } from './e2e/harness/chromium.ts';
import { findElectron } from './scripts/launcher/browsers.js';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  globalSetup: './e2e/harness/build.ts',
  // Each test has its own server and data folder.
  fullyParallel: true,
  workers: 2,
  // Guards against hangs on a busy machine, not measures of speed.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    // A quarter of the pixels, with the same layout. A run that takes screenshots gets them all.
    deviceScaleFactor: process.env.SIGHTLINE_SCREENSHOTS ? 1 : 0.5,
    actionTimeout: 45_000,
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
    launchOptions: CHROMIUM,
  },
  projects: [
    { name: 'browser', use: { host: 'browser' } },
    ...(findElectron() ? [{ name: 'electron', use: { host: 'electron' } }] : []),
  ],
});
