import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import type { Input } from '../../shared/contract/index.ts';
import type { Client } from './client.ts';
import { type Launched, launchInBrowser, launchInElectron } from './hosts.ts';

type Settings = Input<'settings.set'>['values'];

/** Software WebGL manages a few frames a second, so specs draw as little as they can. */
const QUICK_SETTINGS: Settings = { quality: 'low', speed: 'instant' };
const SCREENSHOTS = process.env.SIGHTLINE_SCREENSHOTS ?? join('test-results', 'screenshots');

/** The real app with an empty data folder of its own, already open at Home. */
export class App {
  readonly dataDir = mkdtempSync(join(tmpdir(), 'sightline-e2e-'));
  /** Console errors, uncaught exceptions and the main process's standard error. */
  readonly errors: string[] = [];
  readonly #launch: (dataDir: string) => Promise<Launched>;
  #current?: Launched;
  #running = false;

  constructor(launch: (dataDir: string) => Promise<Launched>) {
    this.#launch = launch;
  }

  /** Under Electron a restart opens a new page, so ask again after one. */
  get page(): Page {
    return this.#current!.page;
  }

  /** Calls the main process directly, to arrange a position or to check one. */
  readonly call: Client['call'] = (method, input) => this.#current!.call(method, input);

  async start(settings?: Settings): Promise<void> {
    const previousPage = this.#current?.page;
    this.#current = await this.#launch(this.dataDir);
    if (this.page !== previousPage) this.#watch(this.page);
    if (settings) await this.call('settings.set', { values: settings });
    await this.home();
    this.#running = true;
  }

  /** Loads the page afresh, which shows what `call` has changed. */
  async home(): Promise<void> {
    await this.page.goto(this.#current!.url);
  }

  /** Ends the main process with no warning. */
  async kill(): Promise<void> {
    await this.stop('SIGKILL');
  }

  /** Kills the app if it is running, and opens it again at Home on the same data. */
  async restart(): Promise<void> {
    await this.kill();
    await this.start();
  }

  async stop(signal?: NodeJS.Signals): Promise<void> {
    if (this.#running && this.#current?.complaints()) this.errors.push(this.#current.complaints());
    this.#running = false;
    await this.#current?.stop(signal);
  }

  async screenshot(name: string): Promise<void> {
    await this.page.evaluate(async () => {
      await document.fonts.ready;
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    });
    await this.page.screenshot({ path: join(SCREENSHOTS, `${name}.png`), timeout: 120_000 });
  }

  #watch(page: Page): void {
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    page.on('console', (message) => {
      const reconnecting = !this.#running && message.text().startsWith('WebSocket connection');
      if (message.type() === 'error' && !reconnecting) this.errors.push(message.text());
    });
  }
}

interface AppOptions {
  host: 'browser' | 'electron';
  /** Laid over the quick settings: `test.use({ settings: { quality: 'high' } })`. */
  settings: Settings;
}

export const test = base.extend<AppOptions & { app: App }>({
  host: ['browser', { option: true }],
  settings: [{}, { option: true }],
  app: async ({ host, settings, context }, provide) => {
    const app = new App((dataDir) =>
      host === 'electron' ? launchInElectron(dataDir) : launchInBrowser(dataDir, context),
    );
    try {
      await app.start({ ...QUICK_SETTINGS, ...settings });
      await provide(app);
    } finally {
      await app.stop();
      rmSync(app.dataDir, { recursive: true, force: true });
    }
    expect(app.errors, 'errors in the console or the main process').toEqual([]);
  },
  page: async ({ app }, provide) => provide(app.page),
});

export { expect };
