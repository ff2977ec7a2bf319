import { once } from 'node:events';
import { _electron, type BrowserContext, type Page } from '@playwright/test';
import { findElectron } from '../../scripts/launcher/browsers.js';
import { ROOT } from '../../scripts/launcher/run.js';
import { BRIDGE_NAME } from '../../shared/wire.ts';
import { type Client, createClient } from './client.ts';
import { startServer } from './server.ts';

/** One run of the app, under either host. */
export interface Launched extends Client {
  page: Page;
  url: string;
  complaints(): string;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

export async function launchInBrowser(dataDir: string, context: BrowserContext): Promise<Launched> {
  return { ...(await startServer(dataDir)), page: context.pages()[0] ?? (await context.newPage()) };
}

export async function launchInElectron(dataDir: string): Promise<Launched> {
  const app = await _electron.launch({
    executablePath: findElectron(),
    args: [ROOT, '--data', dataDir, '--enable-unsafe-swiftshader'],
  });
  const page = await app.firstWindow();
  await page.waitForLoadState();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const client = createClient((request) => {
    page.evaluate(exchange, { bridge: BRIDGE_NAME, request }).then(
      (reply) => client.receive(reply),
      () => client.disconnect(),
    );
  });
  return {
    ...client,
    page,
    url: page.url(),
    complaints: () => '',
    async stop(signal) {
      if (page.isClosed()) return;
      if (signal !== 'SIGKILL') return app.close();
      const exited = once(app.process(), 'exit');
      app.process().kill(signal);
      await exited;
    },
  };
}

/** Runs in the page: one request over the preload's bridge, and its reply. */
function exchange({ bridge, request }: { bridge: typeof BRIDGE_NAME; request: string }) {
  return new Promise<string>((resolve) => {
    window[bridge]?.onMessage((message) => {
      if (JSON.parse(message).id === JSON.parse(request).id) resolve(message);
    });
    window[bridge]?.send(request);
  });
}
