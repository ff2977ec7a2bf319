import { type Pack, packSchema } from '../../shared/pack.ts';
import { loadUsable, type Usable } from '../content/packs.ts';
import type { Game } from '../engine/game.ts';
import type { Listed } from '../store/items.ts';
import type { Store } from '../store/store.ts';

/** Each game's content as it stands now: the shipped packs and the player's own. */
export class Contents {
  readonly #store: Store;
  readonly #loaded = new Map<string, Usable<unknown> & { signature: string }>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** In the order in which they are laid: the one changed last wins. */
  packs(game: Game): Pack[] {
    return this.#listed(game).map(({ id }) =>
      packSchema.parse(this.#store.items.get('pack', id).body),
    );
  }

  of(game: Game): unknown {
    return this.usable(game).content;
  }

  usable(game: Game): Usable<unknown> {
    const signature = this.#listed(game)
      .map(({ id, revision }) => `${id}@${revision}`)
      .join();
    const loaded = this.#loaded.get(game.info.id);
    if (loaded?.signature === signature) return loaded;
    const usable = loadUsable(game.content, this.packs(game));
    this.#loaded.set(game.info.id, { signature, ...usable });
    return usable;
  }

  #listed({ info }: Game): Listed[] {
    return this.#store.items
      .list('pack')
      .filter(({ game }) => game === info.id)
      .reverse();
  }
}
