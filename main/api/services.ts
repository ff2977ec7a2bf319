import type { Checked, MethodName, Output, Push } from '../../shared/contract/index.ts';
import type { Game } from '../engine/game.ts';
import type { Thinker } from '../opponent/thinker.ts';
import type { Store } from '../store/store.ts';
import type { Desk } from './battles/desk.ts';
import type { Contents } from './contents.ts';

/** What every handler is given. */
export interface Services {
  store: Store;
  games: Game[];
  contents: Contents;
  desk: Desk;
  thinker: Thinker;
  push(event: Push): void;
}

export type Handlers<Names extends MethodName> = {
  [M in Names]: (input: Checked<M>, services: Services) => Output<M> | Promise<Output<M>>;
};
