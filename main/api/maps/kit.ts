import { z } from 'zod';
import { mapSchema } from '../../../shared/board.ts';
import type { MapKit } from '../../../shared/contract/maps.ts';
import { tablesOf } from '../../content/tables.ts';
import type { Game } from '../../engine/game.ts';

const PLAIN_BOARD = { theme: 'town', width: 24, height: 24 } as const;

export function usualBoard(game: Game, content: unknown): MapKit['usual'] {
  const { theme, width, height } = game.maps.all(content)[0]?.board ?? PLAIN_BOARD;
  return { kind: game.maps.kind, theme, width, height };
}

/** Read off the game's own maps, so that a game declares nothing twice. */
export function kitOf(game: Game, content: unknown): MapKit {
  const maps = game.maps.all(content);
  const features = maps.flatMap((map) => map.features);
  const edges = maps.flatMap(({ board }) => (board.kind === 'grid' ? board.edges : []));
  const tiles = z.array(mapSchema).safeParse(tablesOf(content).tiles).data ?? maps;
  return {
    usual: usualBoard(game, content),
    roles: game.maps.roles.map((role) => ({
      ...role,
      // An id that only numbers its role means nothing to a scenario.
      ids: [
        ...new Set(
          features
            .filter((each) => each.role === role.role && !each.id.includes(`${role.role}-`))
            .map(({ id }) => id),
        ),
      ],
    })),
    doorVariants: [...new Set(edges.flatMap(({ variant }) => variant ?? []))],
    tiles: tiles.filter(({ board }) => board.kind === 'grid'),
  };
}
