import { type ReactElement, useCallback, useEffect, useState } from 'react';
import { type BattleMap, type Board, mapSchema } from '../../../../shared/board.ts';
import type { MapKit } from '../../../../shared/contract/maps.ts';
import { THEME_LOOKS } from '../../../scene/themes.ts';
import { useGameTheme } from '../../../state/games.ts';
import { hrefOf, type Route } from '../../../state/route.ts';
import { call } from '../../../transport.ts';
import { Await } from '../../../ui/Await.tsx';
import { messageOf } from '../../../ui/toasts.tsx';
import { isMine, type Shelf } from '../entries.ts';
import { MapEditor } from './MapEditor.tsx';

interface Opened {
  shelf: Shelf;
  kit: MapKit;
  map: BattleMap;
  kept: boolean;
}

function blankBoard({ usual, tiles }: MapKit, table: string): Board {
  const { width, height } = table === 'maps' ? usual : (tiles[0]?.board ?? usual);
  const common = { theme: usual.theme, width, height };
  if (usual.kind === 'table') return { kind: 'table', ...common, terrain: [] };
  return {
    kind: 'grid',
    ...common,
    floors: [Array.from({ length: height }, () => 'a'.repeat(width))],
    legend: { a: { ground: 'floor', surface: THEME_LOOKS[usual.theme].ground } },
    edges: [],
    stairs: [],
    props: [],
  };
}

/** The player's own map as it is, a copy of anyone else's, or a blank one. */
async function open(shelf: Shelf, id: string): Promise<Opened> {
  const kit = await call('maps.kit', { game: shelf.game });
  const ownId = `own-${crypto.randomUUID()}`;
  if (id === 'new') {
    const name = shelf.table === 'maps' ? 'New map' : 'New tile';
    const map = { id: ownId, name, board: blankBoard(kit, shelf.table), features: [], tags: [] };
    return { shelf, kit, map, kept: false };
  }
  const found = await call('workshop.entry', { ...shelf, id });
  const map = mapSchema.parse(found.entry);
  if (isMine(found)) return { shelf, kit, map, kept: true };
  return { shelf, kit, map: { ...map, id: ownId, name: `${map.name} (copy)` }, kept: false };
}

/** `#/map/GAME/ID`, with `?table=tiles` for a tile. */
export function MapScreen({ args: [game = '', id = 'new'], query }: Route): ReactElement {
  useGameTheme(game);
  const table = query.get('table') ?? 'maps';
  const [outcome, setOutcome] = useState<{ data?: Opened; error?: string }>({});
  const [tries, setTries] = useState(0);
  const ownId = outcome.data?.map.id;
  const isOpen = id === ownId;

  useEffect(() => {
    if (isOpen) return undefined;
    let wanted = true;
    open({ game, table }, id).then(
      (data) => wanted && setOutcome({ data }),
      (error: unknown) => wanted && setOutcome({ error: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [game, table, id, isOpen, tries]);

  // Once a new map or a copy is saved, a reload must come back to it.
  const onKept = useCallback(() => {
    const suffix = table === 'maps' ? '' : `?table=${table}`;
    if (ownId !== undefined) location.replace(hrefOf('map', game, ownId) + suffix);
  }, [game, table, ownId]);

  return (
    <Await query={{ ...outcome, reload: () => setTries(tries + 1) }}>
      {({ map, ...opened }) => <MapEditor key={map.id} {...opened} initial={map} onKept={onKept} />}
    </Await>
  );
}
