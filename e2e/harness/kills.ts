import assert from 'node:assert/strict';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { type Random, seeded } from '../../main/engine/random.ts';
import type { Client } from './client.ts';
import { PASTIMES, type Pastime } from './pastimes.ts';
import { startServer } from './server.ts';

const LONGEST_LIFE_MS = 400;

/** `integrity_check` looks at every page and index; read-only, so recovery is left to the app. */
function checkFile(dataDir: string): void {
  const db = new Sqlite(join(dataDir, 'sightline.db'), { readonly: true });
  try {
    assert.equal(db.pragma('integrity_check', { simple: true }), 'ok');
    assert.deepEqual(db.pragma('foreign_key_check'), []);
  } finally {
    db.close();
  }
}

/** Keeps every pastime going at once, and kills the server at a random moment among their writes. */
async function liveAndDie(
  server: Client & { stop(signal: 'SIGKILL'): Promise<void> },
  pastimes: Pastime[],
  random: Random,
): Promise<number> {
  let killed = false;
  let acknowledged = 0;
  const firstWrite = Promise.withResolvers<void>();
  const loops = pastimes.map(async (pastime) => {
    try {
      while (!killed) {
        await pastime.step(server);
        acknowledged++;
        firstWrite.resolve();
      }
    } catch (error) {
      if (!killed) throw error;
    }
  });
  const kill = firstWrite.promise.then(async () => {
    await setTimeout(random.int(0, LONGEST_LIFE_MS));
    killed = true;
    await server.stop('SIGKILL');
  });
  await Promise.all([kill, ...loops]);
  return acknowledged;
}

/** Throws if any kill loses an acknowledged write. Returns how many writes were acknowledged. */
export async function killRepeatedly(dataDir: string, kills: number, seed: number) {
  const pastimes = PASTIMES.map((begin, index) => begin(seeded(seed, index)));
  const random = seeded(seed);
  let acknowledged = 0;
  for (let life = 0; life <= kills; life++) {
    const server = await startServer(dataDir);
    try {
      assert.equal((await server.call('saves.status', {})).damage, undefined);
      for (const pastime of pastimes) await pastime.check(server);
      if (life < kills) acknowledged += await liveAndDie(server, pastimes, random);
    } finally {
      await server.stop('SIGKILL');
    }
    checkFile(dataDir);
  }
  return acknowledged;
}
