import type { SAVES_METHODS } from '../../shared/contract/saves.ts';
import type { Handlers } from './services.ts';

export const savesHandlers: Handlers<keyof typeof SAVES_METHODS> = {
  'saves.status': (_, { store }) => store.keeper.status(),

  'saves.backUp'(_, { store }) {
    store.keeper.backUp();
    return store.keeper.status();
  },

  'saves.restore'({ id }, { store, thinker }) {
    store.keeper.restore(id);
    thinker.cancel();
    return store.keeper.status();
  },

  'saves.startAfresh'(_, { store }) {
    store.keeper.startAfresh();
    return store.keeper.status();
  },
};
