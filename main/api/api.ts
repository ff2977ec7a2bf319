import {
  type Checked,
  type Input,
  METHODS,
  type MethodName,
  type Output,
  type Push,
  type Reply,
} from '../../shared/contract/index.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Game } from '../engine/game.ts';
import { GAMES } from '../games/registry.ts';
import { Thinker } from '../opponent/thinker.ts';
import { Store } from '../store/store.ts';
import { explained } from '../store/troubles.ts';
import { Desk } from './battles/desk.ts';
import { playHandlers } from './battles/play.ts';
import { queryHandlers } from './battles/queries.ts';
import { replayHandlers } from './battles/replays.ts';
import { startHandlers } from './battles/start.ts';
import { campaignHandlers } from './campaigns/handlers.ts';
import { Contents } from './contents.ts';
import { fileHandlers } from './files/handlers.ts';
import { libraryHandlers } from './library.ts';
import { mapHandlers } from './maps/handlers.ts';
import { rosterHandlers } from './rosters/handlers.ts';
import { savesHandlers } from './saves.ts';
import type { Handlers, Services } from './services.ts';
import { workshopHandlers } from './workshop/handlers.ts';

const HANDLERS: Handlers<MethodName> = {
  ...libraryHandlers,
  ...fileHandlers,
  ...rosterHandlers,
  ...savesHandlers,
  ...startHandlers,
  ...playHandlers,
  ...queryHandlers,
  ...replayHandlers,
  ...workshopHandlers,
  ...mapHandlers,
  ...campaignHandlers,
};

export interface ApiOptions {
  dataDir: string;
  /** The built `main/opponent/worker.ts`. Without it, computer players think in this thread. */
  workerUrl?: URL | string;
  games?: Game[];
}

/** The whole application, behind whichever door a host puts on it. */
export interface Api {
  /** For a transport. It checks everything and never throws. */
  call(method: string, input: unknown): Promise<Reply<unknown>>;
  /** For our own code. It throws a `Refusal`. */
  ask<M extends MethodName>(method: M, input: Input<M>): Promise<Output<M>>;
  onPush(listener: (event: Push) => void): () => void;
  close(): Promise<void>;
}

function isMethod(name: string): name is MethodName {
  return Object.hasOwn(METHODS, name);
}

function check<M extends MethodName>(method: M, input: unknown): Checked<M> {
  const parsed = METHODS[method].input.safeParse(input);
  // The checker cannot tie a schema looked up by `method` to `M`.
  if (parsed.success) return parsed.data as Checked<M>;
  const [issue] = parsed.error.issues;
  const place = issue?.path.map(String).join('.') || 'input';
  throw new Refusal(`${method} was given a bad ${place}: ${issue?.message}`);
}

function failure(error: unknown): Reply<never> {
  if (error instanceof Refusal) return { ok: false, error: error.message };
  console.error(error);
  const cause = error instanceof Error ? error.message : String(error);
  return { ok: false, error: `Sightline hit a fault, and changed nothing: ${cause}` };
}

export function createApi({ dataDir, workerUrl, games = GAMES }: ApiOptions): Api {
  const store = new Store(dataDir);
  const listeners = new Set<(event: Push) => void>();
  const services: Services = {
    store,
    games,
    contents: new Contents(store),
    desk: new Desk(store, games),
    thinker: new Thinker(workerUrl),
    push(event) {
      for (const listener of listeners) listener(event);
    },
  };

  async function run<M extends MethodName>(method: M, input: unknown): Promise<Output<M>> {
    try {
      return await HANDLERS[method](check(method, input), services);
    } catch (error) {
      throw explained(error, dataDir);
    }
  }

  return {
    ask: run,
    async call(method, input) {
      try {
        if (!isMethod(method)) throw new Refusal('There is no such method.');
        return { ok: true, value: await run(method, input) };
      } catch (error) {
        return failure(error);
      }
    },
    onPush(listener) {
      listeners.add(listener);
      return () => {
        listeners.delete(listener);
      };
    },
    async close() {
      await services.thinker.close();
      store.close();
    },
  };
}
