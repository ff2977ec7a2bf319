import type { LIBRARY_METHODS } from '../../shared/contract/library.ts';
import { gameOf } from '../games/registry.ts';
import { rosterSummaries } from './roster-shelf.ts';
import type { Handlers } from './services.ts';

export const libraryHandlers: Handlers<keyof typeof LIBRARY_METHODS> = {
  'games.list': (_, { games, contents }) =>
    games.map((game) => ({
      ...game.info,
      scenarios: game.scenarios(contents.of(game)),
      rosterNoun: game.recruitment.noun,
      currency: game.recruitment.currency,
    })),

  'games.maps'(input, { games, contents }) {
    const game = gameOf(input.game, games);
    const content = contents.of(game);
    return game.maps
      .all(content)
      .filter((map) => game.maps.problems(content, map, input.scenario).length === 0)
      .map(({ id, name }) => ({ id, name }));
  },

  'rosters.list'({ game }, services) {
    const games = game === undefined ? services.games : [gameOf(game, services.games)];
    return games.flatMap((each) => rosterSummaries(services, each));
  },

  'bin.list': (_, { store }) =>
    store.items
      .list(undefined, { binned: true })
      .map(({ kind, id, game, name, updatedAt }) => ({ kind, id, game, name, updatedAt })),

  'bin.put'({ id }, { store }) {
    store.items.setBinned(id, true);
    return null;
  },

  'bin.restore'({ id }, { store }) {
    store.items.setBinned(id, false);
    return null;
  },

  'bin.purge'({ id }, { store }) {
    store.items.purge(id);
    return null;
  },

  'settings.get': (_, { store }) => store.settings(),

  'settings.set'({ values }, { store }) {
    store.saveSettings(values);
    return store.settings();
  },

  'blob.put': ({ base64 }, { store }) => ({ hash: store.blobs.put(Buffer.from(base64, 'base64')) }),

  'blob.get': ({ hash }, { store }) => ({ base64: store.blobs.get(hash).toString('base64') }),
};
