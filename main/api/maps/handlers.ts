import type { MAP_METHODS } from '../../../shared/contract/maps.ts';
import { gameOf } from '../../games/registry.ts';
import type { Handlers } from '../services.ts';
import { kitOf } from './kit.ts';
import { probeSight } from './sight.ts';
import { mapProblems } from './survey.ts';

export const mapHandlers: Handlers<keyof typeof MAP_METHODS> = {
  'maps.kit'(input, { games, contents }) {
    const game = gameOf(input.game, games);
    return kitOf(game, contents.of(game));
  },

  'maps.check'({ map, ...input }, { games, contents }) {
    const game = gameOf(input.game, games);
    const content = contents.of(game);
    return {
      problems: mapProblems(map, game.maps.roles),
      scenarios: game
        .scenarios(content)
        .map(({ id, name }) => ({ id, name, problems: game.maps.problems(content, map, id) })),
    };
  },

  'maps.sight': ({ board, from, to, open }) => probeSight(board, from, to, open),
};
