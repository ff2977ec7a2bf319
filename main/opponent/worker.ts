import { parentPort } from 'node:worker_threads';
import { Cache, type Context } from '../engine/battle.ts';
import { gameOf } from '../games/registry.ts';
import type { Job, Verdict } from './job.ts';
import { decide } from './levels.ts';

let context: Context | undefined;

function work({ brief, battle }: Job): Verdict {
  try {
    if (battle) context = { ...battle, cache: new Cache() };
    if (!context) return { fault: 'The worker was told of no battle.' };
    return { move: decide(gameOf(context.setup.game), context, brief) };
  } catch (error) {
    return { fault: error instanceof Error ? (error.stack ?? error.message) : String(error) };
  }
}

parentPort?.on('message', (job: Job) => {
  parentPort?.postMessage(work(job));
});
