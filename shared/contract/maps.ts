import { z } from 'zod';
import { type BattleMap, type Board, boardSchema, type MapRole, mapSchema } from '../board.ts';
import { pointSchema } from '../geometry.ts';
import type { Ray } from '../preview.ts';
import { idSchema } from '../roster.ts';
import { returning } from './method.ts';

/** What the map editor offers for one game. */
export interface MapKit {
  /** The kind, theme and size that a new board starts with. */
  usual: Pick<Board, 'kind' | 'theme' | 'width' | 'height'>;
  /** `ids` are those that the game's maps give this role, which its scenarios may ask for. */
  roles: (MapRole & { ids: string[] })[];
  doorVariants: string[];
  /** Boards of squares that can be laid on another. */
  tiles: BattleMap[];
}

export interface MapReport {
  /** What would spoil any battle on it. */
  problems: string[];
  /** A scenario with no problems can be played on it. */
  scenarios: { id: string; name: string; problems: string[] }[];
}

export const MAP_METHODS = {
  'maps.kit': returning<MapKit>()(z.object({ game: idSchema })),
  'maps.check': returning<MapReport>()(z.object({ game: idSchema, map: mapSchema })),
  /** What the scenery alone does to a line between two standing models. */
  'maps.sight': returning<Ray>()(
    z.object({ board: boardSchema, from: pointSchema, to: pointSchema, open: z.array(z.string()) }),
  ),
};
