import type { Api } from '../main/api/api.ts';
import { loadContent } from '../main/content/packs.ts';
import type { Game } from '../main/engine/game.ts';
import type { BattleView } from '../shared/battle.ts';
import type { Board } from '../shared/board.ts';
import type { Vec } from '../shared/geometry.ts';
import { PACK_VERSION } from '../shared/pack.ts';
import { busiestScenario, nextAction, openBattle } from './battles.ts';

/** Twelve copies: the nearest to ten that fits within the longest side of a board. */
const ACROSS = 3;
const DOWN = 4;
const COPIES = ACROSS * DOWN;

function offsetsOf({ width, height }: Board): Vec[] {
  return Array.from({ length: COPIES }, (_, copy) => ({
    x: (copy % ACROSS) * width,
    y: Math.floor(copy / ACROSS) * height,
  }));
}

function moved<Place extends Vec>(place: Place, by: Vec): Place {
  return { ...place, x: place.x + by.x, y: place.y + by.y };
}

function tiled(board: Board): Board {
  const size = { width: board.width * ACROSS, height: board.height * DOWN };
  const copied = <T>(items: T[], copy: (item: T, by: Vec, suffix: string) => T): T[] =>
    offsetsOf(board).flatMap((by, index) =>
      items.map((item) => copy(item, by, index ? `-${index}` : '')),
    );
  if (board.kind === 'table') {
    const terrain = copied(board.terrain, (piece, by, suffix) => ({
      ...piece,
      id: piece.id + suffix,
      outline: piece.outline.map((corner) => moved(corner, by)),
    }));
    return { ...board, ...size, terrain };
  }
  const floors = board.floors.map((rows) =>
    Array.from({ length: size.height }, (_, y) =>
      (rows[y % board.height] ?? '').padEnd(board.width).repeat(ACROSS),
    ),
  );
  return {
    ...board,
    ...size,
    floors,
    edges: copied(board.edges, (edge, by, suffix) => ({
      ...moved(edge, by),
      id: edge.id && edge.id + suffix,
    })),
    props: copied(board.props, (prop, by) => ({ ...prop, square: moved(prop.square, by) })),
    stairs: copied(board.stairs, ({ foot, head }, by) => ({
      foot: moved(foot, by),
      head: moved(head, by),
    })),
  };
}

/** The busiest scenario on a tiled map, with its models copied onto every tile by the referee. */
export async function enlargedBattle(
  api: Api,
  game: Game,
): Promise<{ view: BattleView; models: number }> {
  const content = loadContent(game.content);
  const scenario = busiestScenario(game);
  const usual = await openBattle(api, game, { scenario });
  const board = await api.ask('battle.board', { hash: usual.board });
  const suited = game.maps
    .all(content)
    .filter((map) => game.maps.problems(content, map, scenario).length === 0);
  const source = suited.find(
    (map) => map.board.width === board.width && map.board.height === board.height,
  );
  const map = {
    features: [],
    ...source,
    id: 'enlarged',
    name: 'Enlarged',
    board: tiled(source?.board ?? board),
  };
  const pack = {
    format: 'sightline-pack',
    version: PACK_VERSION,
    id: map.id,
    name: map.name,
    game: game.info.id,
    tables: { maps: [map] },
  };
  const base64 = Buffer.from(JSON.stringify(pack)).toString('base64');
  await api.ask('files.import', { files: [{ name: 'enlarged.json', base64 }] });

  let view = await nextAction(api, await openBattle(api, game, { scenario, map: map.id }));
  const { id, scene } = view;
  const { units } = await api.ask('battle.referee', { id });
  const originals = scene.pieces.filter(({ side }) => side !== null);
  const width = board.width * ACROSS;
  const height = board.height * DOWN;
  for (const by of offsetsOf(board).slice(1)) {
    for (const [index, piece] of originals.entries()) {
      const named =
        units.find(({ name }) => piece.name.includes(name)) ?? units[index % units.length];
      const at = { ...piece.at, x: (piece.at.x + by.x) % width, y: (piece.at.y + by.y) % height };
      const override = { kind: 'add', unit: named?.id, side: piece.side, at };
      // A copy that would stand on terrain or another model is refused, and left out.
      const reply = await api.call('battle.override', { id, revision: view.revision, override });
      if (reply.ok) view = await nextAction(api, (await api.ask('battle.open', { id })).view);
    }
  }
  return { view, models: scene.pieces.length };
}
