import type { TableBoard, Terrain } from '../../../shared/board.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { entryOf } from '../../content/lookup.ts';
import { radians } from '../../table/plane.ts';
import { type Table, tableOf } from '../../table/table.ts';
import type { Content } from './content.ts';
import type { Layout, Placement, Vanguard } from './state.ts';

/** A piece of scenery as it lies on the table. `index` keeps the ids of its parts apart. */
export function terrainOf(content: Content, placement: Placement, index: number): Terrain[] {
  const cos = Math.cos(radians(placement.facing));
  const sin = Math.sin(radians(placement.facing));
  return entryOf(content.scenery, placement.scenery).parts.map((part) => ({
    ...part,
    id: `${placement.scenery}-${index}-${part.id}`,
    outline: part.outline.map(({ x, y }) => ({
      x: placement.x + x * cos - y * sin,
      y: placement.y + x * sin + y * cos,
    })),
  }));
}

export function boardFor(content: Content, layout: Layout): TableBoard {
  if ('placed' in layout) {
    const terrain = layout.placed.flatMap((each, index) => terrainOf(content, each, index));
    return { kind: 'table', theme: 'meadow', width: layout.width, height: layout.height, terrain };
  }
  const { board, name } = entryOf(content.maps, layout.map);
  if (board.kind !== 'table') throw new Refusal(`${name} is a board of squares, not a table.`);
  return board;
}

const boards = new WeakMap<Layout, TableBoard>();

export function boardOf(battle: Vanguard): TableBoard {
  const { layout } = battle.state;
  const known = boards.get(layout);
  if (known) return known;
  const board = battle.cached(`board ${JSON.stringify(layout)}`, () =>
    boardFor(battle.content, layout),
  );
  boards.set(layout, board);
  return board;
}

/** A window is drawn with its frame, and plays as an obstacle as high as its sill. */
const SILL_HEIGHT = 1;

const fields = new WeakMap<TableBoard, Table>();

export function fieldFor(board: TableBoard): Table {
  const known = fields.get(board);
  if (known) return known;
  const terrain = board.terrain.map((piece) =>
    piece.look === 'window' && piece.kind === 'obstacle'
      ? { ...piece, top: Math.min(piece.top, piece.base + SILL_HEIGHT) }
      : piece,
  );
  const field = tableOf({ ...board, terrain });
  fields.set(board, field);
  return field;
}

export function fieldOf(battle: Vanguard): Table {
  return fieldFor(boardOf(battle));
}

/** Vanguard has no doors, so those of an imported map stand open. */
export function doorwaysOf(table: Table): string[] {
  return table.prisms.filter(({ kind }) => kind === 'door').map(({ id }) => id);
}
