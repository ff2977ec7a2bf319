import { randomUUID } from 'node:crypto';
import type { Frame, Setup } from '../../../shared/battle.ts';
import { Refusal } from '../../../shared/refusal.ts';
import type { Game } from '../../engine/game.ts';
import { completeSetup, scenarioOf } from '../../engine/setup.ts';
import { gameOf } from '../../games/registry.ts';
import type { Store } from '../../store/store.ts';
import { Archive } from './archive.ts';
import { Session } from './session.ts';

const KEPT_OPEN = 3;

/** Opens battles, and keeps the last few to hand. */
export class Desk {
  readonly archive: Archive;
  readonly #games: Game[];
  readonly #open = new Map<string, Session>();

  constructor(store: Store, games: Game[]) {
    this.archive = new Archive(store);
    this.#games = games;
  }

  create(wanted: Setup, content: unknown, campaign?: string): [Session, Frame[]] {
    const game = gameOf(wanted.game, this.#games);
    const setup = completeSetup(game, content, wanted);
    const { name } = scenarioOf(game, content, setup.scenario);
    const battle = { id: randomUUID(), name, setup, content, campaign };
    const [session, frames] = Session.create(this.archive, game, battle);
    this.#keep(session);
    return [session, frames];
  }

  /** As the store has it now, even if another process has played on. */
  open(id: string): Session {
    const held = this.#open.get(id);
    if (held && !held.spoilt && held.revision === this.archive.store.items.revision(id))
      return held;
    return this.#keep(Session.open(this.archive, id, (game) => gameOf(game, this.#games)));
  }

  /** For a change that was chosen while looking at this revision. */
  current(id: string, revision: number): Session {
    const session = this.open(id);
    if (session.revision !== revision) throw new Refusal('The battle has moved on since then.');
    return session;
  }

  #keep(session: Session): Session {
    this.#open.delete(session.id);
    this.#open.set(session.id, session);
    for (const id of [...this.#open.keys()].slice(0, -KEPT_OPEN)) this.#open.delete(id);
    return session;
  }
}
