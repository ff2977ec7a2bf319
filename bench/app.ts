import { execFileSync } from 'node:child_process';
import { type Browser, chromium } from '@playwright/test';
import { CHROMIUM } from '../e2e/harness/chromium.ts';
import { playBattle } from '../e2e/harness/play.ts';
import { startServer } from '../e2e/harness/server.ts';
import { type Bench, duration, inScratchFolder, percentile, wallTime } from './measure.ts';

const LAUNCHES = 3;
const DECISIONS = 30;
const LIMIT_MS = 2000;
const LIMIT_MB = 200;

interface Launch {
  home: number;
  board: number;
  megabytes: number;
}

async function saveBattle(dataDir: string, game: string): Promise<void> {
  const server = await startServer(dataDir);
  await playBattle(server, await server.call('battle.quick', { game, seed: 1 }), DECISIONS);
  await server.stop();
}

/** Always in wall time, since the work is spread over several processes. */
async function launch(browser: Browser, dataDir: string): Promise<Launch> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const started = wallTime();
  const server = await startServer(dataDir);
  try {
    await page.goto(server.url, { waitUntil: 'commit' });
    const link = page.getByRole('link', { name: /^Continue/ });
    await page.waitForFunction(
      () => document.querySelector('body')?.innerText.includes('Continue'),
      null,
      {
        polling: 10,
      },
    );
    const home = wallTime() - started;

    await link.hover();
    const clicked = wallTime();
    await page.mouse.down();
    await page.mouse.up();
    await page.waitForFunction(() => window.sightlineTable?.stats().ready, null, { polling: 10 });
    const board = wallTime() - clicked;
    await page.close();

    // Memory is read after some play, when the computer player's thread is running too.
    const [{ id } = { id: '' }] = await server.call('battle.list', {});
    await playBattle(server, await server.call('battle.open', { id }), DECISIONS);
    const kilobytes = execFileSync('ps', ['-o', 'rss=', '-p', String(server.pid)], {
      encoding: 'utf8',
    });
    return { home, board, megabytes: Number(kilobytes) / 1024 };
  } finally {
    await server.stop();
  }
}

async function benchGame(bench: Bench, browser: Browser, game: string): Promise<void> {
  const launches: Launch[] = [];
  for (let count = 0; count < LAUNCHES; count++) {
    await inScratchFolder(async (dataDir) => {
      await saveBattle(dataDir, game);
      launches.push(await launch(browser, dataDir));
    });
  }
  const median = (key: keyof Launch): number =>
    percentile(
      launches.map((each) => each[key]),
      0.5,
    );
  const [home, board, megabytes] = [median('home'), median('board'), median('megabytes')];
  bench.report({
    work: `Built app, ${game}: launch to Home; Continue to a drawn board; main process`,
    result: `${duration(home)}; ${duration(board)}; ${Math.round(megabytes)} MB`,
    target: 'under 2 s; 2 s; 200 MB',
    met: Math.max(home, board) < LIMIT_MS && megabytes < LIMIT_MB,
  });
}

export async function benchApp(bench: Bench): Promise<void> {
  const browser = await chromium.launch(CHROMIUM);
  try {
    for (const { info } of bench.games) await benchGame(bench, browser, info.id);
  } finally {
    await browser.close();
  }
}
