import type { BattleMap, Edge, Feature, GridBoard, Prop } from '../../../shared/board.ts';
import type { Square } from '../../../shared/geometry.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { quarterTurn } from '../../../shared/tiling.ts';
import { entryOf } from '../../content/lookup.ts';
import type { Content, LaidTile, Layout } from './cards.ts';

interface Tile {
  name: string;
  board: GridBoard;
  features: Feature[];
}

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';

function rectangle(x: number, y: number, width: number, height: number): Square[] {
  return Array.from({ length: width * height }, (_, index) => ({
    x: x + (index % width),
    y: y + Math.floor(index / width),
    floor: 0,
  }));
}

export function turnedTile(content: Content, id: string, turns: number): Tile {
  const { name, board, features } = entryOf(content.tiles, id);
  if (board.kind !== 'grid') throw new Refusal(`The tile ${name} has no squares.`);
  let tile: Tile = { name, board, features };
  for (let turn = 0; turn < turns; turn++) tile = { name, ...quarterTurn(tile) };
  return tile;
}

function isSection(edge: Edge): boolean {
  return edge.kind === 'door' && edge.variant === 'section';
}

/** Two section doors that meet are one door. One that meets nothing, or a wall, is a wall. */
function joinEdges(edges: Edge[]): Edge[] {
  const meetings = Map.groupBy(edges, ({ x, y, side }) => `${x},${y},${side}`);
  return [...meetings.values()].flatMap(([first, second]): Edge[] => {
    if (!first) return [];
    const joined = second ? isSection(first) && isSection(second) : !isSection(first);
    const { x, y, floor, side } = first;
    return [joined ? first : { x, y, floor, side, kind: 'wall' }];
  });
}

/** One board from several tiles. Each is marked as a `tile` feature, in the order given. */
export function assemble(content: Content, laid: LaidTile[]): Omit<Tile, 'name'> {
  const left = Math.min(...laid.map(({ x }) => x));
  const top = Math.min(...laid.map(({ y }) => y));
  const rows: string[][] = [];
  const letters = new Map<string, string>();
  const legend: GridBoard['legend'] = {};
  const [edges, props, features]: [Edge[], Prop[], Feature[]] = [[], [], []];

  for (const [index, { tile: id, x, y, turns }] of laid.entries()) {
    const { name, board, features: own } = turnedTile(content, id, turns);
    const prefix = `tile-${index + 1}`;
    const shift = <T extends Square>(at: T): T => ({
      ...at,
      x: at.x + x - left,
      y: at.y + y - top,
    });
    const squares = rectangle(0, 0, board.width, board.height);
    for (const square of squares) {
      const ground = board.legend[board.floors[0]?.[square.y]?.[square.x] ?? ' '];
      if (!ground) continue;
      const key = `${ground.ground} ${ground.surface}`;
      const letter = letters.get(key) ?? LETTERS.charAt(letters.size);
      letters.set(key, letter);
      legend[letter] = ground;
      (rows[shift(square).y] ??= [])[shift(square).x] = letter;
    }
    for (const edge of board.edges) {
      edges.push(edge.id ? { ...shift(edge), id: `${prefix}-${edge.id}` } : shift(edge));
    }
    props.push(...board.props.map((prop) => ({ ...prop, square: shift(prop.square) })));
    features.push({ id: prefix, role: 'tile', name, squares: squares.map(shift) });
    for (const feature of own) {
      const moved = feature.squares?.map(shift);
      features.push({ ...feature, id: `${prefix}-${feature.id}`, squares: moved });
    }
  }

  const lines = Array.from(rows, (row?: string[]) =>
    Array.from(row ?? [], (letter?: string) => letter ?? ' ').join(''),
  );
  const width = Math.max(...lines.map((line) => line.length));
  const board: GridBoard = {
    kind: 'grid',
    theme: 'station',
    width,
    height: lines.length,
    floors: [lines.map((line) => line.padEnd(width))],
    legend,
    edges: joinEdges(edges),
    stairs: [],
    props,
  };
  return { board, features };
}

function mapOfLayout(content: Content, layout: Layout): BattleMap {
  const { board, features } = assemble(content, layout.tiles);
  const marked = layout.features.map(({ role, x, y, width, height }, index) => ({
    id: `${role}-${index + 1}`,
    role,
    squares: rectangle(x, y, width, height),
  }));
  return { id: layout.id, name: layout.name, board, features: [...features, ...marked], tags: [] };
}

const assembled = new WeakMap<Content, BattleMap[]>();

/** The layouts, assembled, and the whole maps. A map replaces a layout with the same id. */
export function allMaps(content: Content): BattleMap[] {
  let maps = assembled.get(content);
  if (!maps) {
    const layouts = content.layouts.filter(({ id }) => !content.maps.some((map) => map.id === id));
    maps = [...layouts.map((layout) => mapOfLayout(content, layout)), ...content.maps];
    assembled.set(content, maps);
  }
  return maps;
}

/** Along a car's side come a wall, two windows and a double doorway, and then the same reversed. */
const CAR_SIDE = ['wall', 'window', 'window', 'open', 'open', 'window'] as const;

/** The board with a train standing on these squares. Its doorways are always open. */
export function withTrain(board: GridBoard, track: Square[]): GridBoard {
  const key = ({ x, y, floor }: Square): string => `${x},${y},${floor}`;
  const aboard = new Set(track.map(key));
  const taken = new Set(board.edges.map((edge) => `${key(edge)},${edge.side}`));
  const edges = [...board.edges];
  for (const square of track) {
    for (const [dx, dy] of [
      [0, -1],
      [0, 1],
      [-1, 0],
      [1, 0],
    ] as const) {
      if (aboard.has(key({ ...square, x: square.x + dx, y: square.y + dy }))) continue;
      const side = dx === 0 ? 'north' : 'west';
      const at = { ...square, x: square.x + Math.max(0, dx), y: square.y + Math.max(0, dy) };
      const along = (dx === 0 ? square.x : square.y) % (2 * CAR_SIDE.length);
      const kind = CAR_SIDE[Math.min(along, 2 * CAR_SIDE.length - 1 - along)] ?? 'open';
      if (kind !== 'open' && !taken.has(`${key(at)},${side}`)) edges.push({ ...at, side, kind });
    }
  }
  const floors = board.floors.map((rows, floor) =>
    rows.map((row, y) =>
      row.replace(/./g, (letter, x: number) => (aboard.has(key({ x, y, floor })) ? '≡' : letter)),
    ),
  );
  const legend = { ...board.legend, '≡': { ground: 'floor', surface: 'carpet' } } as const;
  return { ...board, floors, legend, edges };
}
