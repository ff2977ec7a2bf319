import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Context } from '../engine/battle.ts';
import type { Game } from '../engine/game.ts';
import type { Candidate } from '../engine/rule.ts';
import type { Brief } from './brief.ts';
import type { Job, Verdict } from './job.ts';
import { decide } from './levels.ts';

/** Far beyond any budget: a worker that takes this long is stuck. */
const PATIENCE_MS = 60_000;

/** Thinks in a worker thread, one brief at a time. Without a worker's URL, it thinks here. */
export class Thinker {
  readonly #url: URL | string | undefined;
  #worker: Worker | undefined;
  #told: Context | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #thinking: AbortController | undefined;

  constructor(url: URL | string | undefined) {
    this.#url = url;
  }

  async think(game: Game, context: Context, brief: Brief): Promise<Candidate | undefined> {
    const url = this.#url;
    if (url === undefined) return decide(game, context, brief);
    const move = this.#queue.then(() => this.#ask(url, context, brief));
    this.#queue = move.catch(() => undefined);
    return await move;
  }

  /** Stops the thought in progress, which then rejects. */
  cancel(): void {
    this.#thinking?.abort();
  }

  async close(): Promise<void> {
    this.cancel();
    const worker = this.#worker;
    this.#worker = undefined;
    this.#told = undefined;
    await worker?.terminate();
  }

  #spawn(url: URL | string): Worker {
    const worker = new Worker(typeof url === 'string' && URL.canParse(url) ? new URL(url) : url);
    worker.on('error', () => {
      if (this.#worker === worker) this.#worker = this.#told = undefined;
    });
    return worker;
  }

  async #ask(url: URL | string, context: Context, brief: Brief): Promise<Candidate | undefined> {
    this.#worker ??= this.#spawn(url);
    const { setup, content } = context;
    const job: Job = { brief, battle: this.#told === context ? undefined : { setup, content } };
    this.#told = context;
    this.#thinking = new AbortController();
    const signal = AbortSignal.any([this.#thinking.signal, AbortSignal.timeout(PATIENCE_MS)]);
    try {
      this.#worker.postMessage(job);
      const verdict: Verdict = (await once(this.#worker, 'message', { signal }))[0];
      if ('fault' in verdict) throw new Error(verdict.fault);
      return verdict.move;
    } catch (error) {
      await this.close();
      throw error;
    } finally {
      this.#thinking = undefined;
    }
  }
}
