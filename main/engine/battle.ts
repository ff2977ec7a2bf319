import type { Setup } from '../../shared/battle.ts';
import type { BattleEvent } from '../../shared/events.ts';

const CACHE_ENTRIES = 20_000;

/** Shared by a battle and by every copy of it that a search or an undo makes. */
export class Cache {
  readonly #values = new Map<string, unknown>();

  get<T>(key: string, work: () => T): T {
    if (!this.#values.has(key)) {
      if (this.#values.size >= CACHE_ENTRIES) this.#values.clear();
      this.#values.set(key, work());
    }
    // A key names one kind of value, which a map's type cannot say.
    return this.#values.get(key) as T;
  }
}

/** What stays the same through a battle. */
export interface Context<Content = unknown> {
  content: Content;
  setup: Setup;
  cache: Cache;
}

/** What a rule is given. `state` is plain JSON, which it changes in place. */
export class Battle<State = unknown, Content = unknown> {
  readonly state: State;
  readonly content: Content;
  readonly setup: Setup;
  /** The events and uses that the runner has yet to collect. */
  readonly events: BattleEvent[] = [];
  readonly uses: string[] = [];
  revealed = false;
  /** Set while the `hard` player thinks about this battle. Tactics may read it, and rules never do. */
  shrewd = false;
  /** Set inside its play-outs, where tactics weigh no more moves than `normal` would. */
  hurried = false;
  readonly #cache: Cache;

  constructor(state: State, context: Context<Content>) {
    this.state = state;
    this.content = context.content;
    this.setup = context.setup;
    this.#cache = context.cache;
  }

  /** The event is copied, so it may point into the state. */
  log(event: BattleEvent): void {
    this.events.push(JSON.parse(JSON.stringify(event)));
  }

  /** Counts an ability, a spell or a card for `simulate`. Actions are counted by themselves. */
  used(name: string): void {
    this.uses.push(name);
  }

  /** A secret has come out, so undo may not go back past this. Rolls and draws need no call. */
  reveal(): void {
    this.revealed = true;
  }

  /** Keeps costly work. The key must name everything in the state that the work depends on. */
  cached<T>(key: string, work: () => T): T {
    return this.#cache.get(key, work);
  }
}
