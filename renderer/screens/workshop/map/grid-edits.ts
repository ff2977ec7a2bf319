import {
  type BattleMap,
  BOARD_LIMIT,
  type Edge,
  type EdgeKind,
  type GridBoard,
  type Prop,
} from '../../../../shared/board.ts';
import { type Point, type Square, sameSquare, squareAt } from '../../../../shared/geometry.ts';
import { edgeKey, quarterTurn, type Tiling } from '../../../../shared/tiling.ts';
import { freshId } from './ids.ts';

export type Tile = GridBoard['legend'][string];
export type EdgePlace = Omit<Edge, 'kind'>;

export const MOST_FLOORS = 6;
const FIRST_LETTER = 0x61;
const FIRST_ACCENTED = 0xc0;
const ALPHABET = 26;

function steps(from: number, to: number): number[] {
  const way = to < from ? -1 : 1;
  return Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => from + step * way);
}

/** The rectangle of squares between two points, starting from the first. */
export function squaresBetween(from: Point, to: Point): Square[] {
  const [a, b] = [squareAt(from), squareAt(to)];
  return steps(a.y, b.y).flatMap((y) => steps(a.x, b.x).map((x) => ({ x, y, floor: a.floor })));
}

/** A click means the nearest edge. A drag between corners means a line, or the sides of a room. */
export function edgesBetween(from: Point, to: Point): EdgePlace[] {
  const { floor } = squareAt(from);
  const corners = (axis: 'x' | 'y'): number[] =>
    [Math.round(from[axis]), Math.round(to[axis])].sort((a, b) => a - b);
  const [[west = 0, east = 0], [north = 0, south = 0]] = [corners('x'), corners('y')];
  if (west === east && north === south) {
    return Math.abs(from.x - west) < Math.abs(from.y - north)
      ? [{ x: west, y: Math.floor(from.y), floor, side: 'west' }]
      : [{ x: Math.floor(from.x), y: north, floor, side: 'north' }];
  }
  const level = [...new Set([north, south])].flatMap((y) =>
    steps(west, east)
      .slice(0, -1)
      .map((x): EdgePlace => ({ x, y, floor, side: 'north' })),
  );
  const upright = [...new Set([west, east])].flatMap((x) =>
    steps(north, south)
      .slice(0, -1)
      .map((y): EdgePlace => ({ x, y, floor, side: 'west' })),
  );
  return [...level, ...upright];
}

export function tileAt(board: GridBoard, { x, y, floor }: Square): Tile | undefined {
  return board.legend[board.floors[floor]?.[y]?.[x] ?? ' '];
}

function letterFor(legend: GridBoard['legend'], tile: Tile): string {
  const known = Object.entries(legend).find(
    ([, { ground, surface }]) => ground === tile.ground && surface === tile.surface,
  );
  if (known) return known[0];
  for (let index = 0; ; index++) {
    const letter = String.fromCharCode(index + (index < ALPHABET ? FIRST_LETTER : FIRST_ACCENTED));
    if (letter in legend) continue;
    legend[letter] = tile;
    return letter;
  }
}

/** Every row at full length, as arrays of letters. */
function lettersOf({ floors, width, height }: GridBoard, count = floors.length): string[][][] {
  return Array.from({ length: count }, (_, floor) =>
    Array.from({ length: height }, (__, y) =>
      (floors[floor]?.[y] ?? '').padEnd(width).slice(0, width).split(''),
    ),
  );
}

function joined(letters: string[][][]): string[][] {
  return letters.map((rows) => rows.map((row) => row.join('')));
}

/** Sets the ground of squares. Where `tileOf` gives nothing, the square leaves the board. */
export function painted(
  board: GridBoard,
  squares: Square[],
  tileOf: (square: Square) => Tile | undefined,
): GridBoard {
  const legend = { ...board.legend };
  const floors = squares.reduce(
    (most, { floor }) => Math.max(most, floor + 1),
    board.floors.length,
  );
  const letters = lettersOf(board, floors);
  for (const square of squares) {
    const row = letters[square.floor]?.[square.y];
    const tile = tileOf(square);
    if (row?.[square.x] !== undefined) row[square.x] = tile ? letterFor(legend, tile) : ' ';
  }
  return { ...board, legend, floors: joined(letters) };
}

/** Without a kind, it clears the edges. The edges of one stroke are one door. */
export function withEdges(
  board: GridBoard,
  places: EdgePlace[],
  kind: EdgeKind | undefined,
  variant?: string,
): GridBoard {
  const taken = new Set(places.map(edgeKey));
  const kept = board.edges.filter((edge) => !taken.has(edgeKey(edge)));
  const door = kind === 'door' ? { id: freshId('door', board.edges), variant } : {};
  const added = kind ? places.map((place): Edge => ({ ...place, kind, ...door })) : [];
  return { ...board, edges: [...kept, ...added] };
}

function covers({ square, width, depth }: Prop, { x, y, floor }: Square): boolean {
  const [east, south] = [x - square.x, y - square.y];
  return floor === square.floor && east >= 0 && east < width && south >= 0 && south < depth;
}

export function withProp(
  board: GridBoard,
  squares: Square[],
  traits: Pick<Prop, 'look' | 'facing' | 'blocks'>,
): GridBoard {
  const [first, last] = [squares[0], squares.at(-1)];
  if (!first || !last) return board;
  const square = { ...first, x: Math.min(first.x, last.x), y: Math.min(first.y, last.y) };
  const size = { width: Math.abs(last.x - first.x) + 1, depth: Math.abs(last.y - first.y) + 1 };
  const kept = board.props.filter((prop) => !squares.some((each) => covers(prop, each)));
  return { ...board, props: [...kept, { ...traits, square, ...size }] };
}

/** Joins a square to one on the floor above, which is made if need be. */
export function withStairs(board: GridBoard, foot: Square, under: Square): GridBoard {
  const head = { ...under, floor: foot.floor + 1 };
  if (head.floor >= MOST_FLOORS) return board;
  const surface = tileAt(board, foot)?.surface ?? 'concrete';
  const kept = board.stairs.filter((flight) => !sameSquare(flight.foot, foot));
  const stepped = painted(board, [foot, head], () => ({ ground: 'stairs', surface }));
  return { ...stepped, stairs: [...kept, { foot, head }] };
}

/** Takes away the furniture, stairs and marks on these squares, and the walls between them. */
export function cleared({ board, features }: Tiling, squares: Square[]): Tiling {
  const keyOf = ({ x, y, floor }: Square): string => `${x},${y},${floor}`;
  const keys = new Set(squares.map(keyOf));
  const has = (square: Square): boolean => keys.has(keyOf(square));
  const isInside = (edge: Edge): boolean =>
    has(edge) &&
    has(edge.side === 'north' ? { ...edge, y: edge.y - 1 } : { ...edge, x: edge.x - 1 });
  const [gone, stairs] = [true, false].map((wanted) =>
    board.stairs.filter(({ foot, head }) => (has(foot) || has(head)) === wanted),
  );
  const levelled = painted(
    board,
    (gone ?? []).flatMap(({ foot, head }) => [foot, head]),
    (square) => ({ ground: 'floor', surface: tileAt(board, square)?.surface ?? 'concrete' }),
  );
  return {
    board: {
      ...levelled,
      edges: board.edges.filter((edge) => !isInside(edge)),
      props: board.props.filter((prop) => !squares.some((square) => covers(prop, square))),
      stairs: stairs ?? [],
    },
    features: features
      .map((feature) => ({ ...feature, squares: feature.squares?.filter((each) => !has(each)) }))
      .filter((feature) => feature.squares?.length !== 0),
  };
}

/** Grows or crops the board at its east and south sides, and at the top. */
export function resized(
  { board, features }: Tiling,
  size: { width: number; height: number; floors: number },
): Tiling {
  const { width, height, floors } = size;
  const fits = ({ x, y, floor }: Square): boolean => x < width && y < height && floor < floors;
  const edgeFits = (edge: Edge): boolean =>
    fits(edge.side === 'north' ? { ...edge, y: edge.y - 1 } : { ...edge, x: edge.x - 1 });
  const propFits = ({ square, ...prop }: Prop): boolean =>
    fits({ ...square, x: square.x + prop.width - 1, y: square.y + prop.depth - 1 });
  return {
    board: {
      ...board,
      width,
      height,
      floors: joined(lettersOf({ ...board, width, height }, floors)),
      edges: board.edges.filter(edgeFits),
      props: board.props.filter(propFits),
      stairs: board.stairs.filter(({ foot, head }) => fits(foot) && fits(head)),
    },
    features: features
      .map((feature) => ({ ...feature, squares: feature.squares?.filter(fits) }))
      .filter(({ squares }) => squares?.length !== 0),
  };
}

export function turned({ board, features }: BattleMap, turns: number): Tiling | undefined {
  if (board.kind !== 'grid') return undefined;
  let tile: Tiling = { board, features };
  for (let turn = 0; turn < turns; turn++) tile = quarterTurn(tile);
  return tile;
}

export function allSquares({ floors, width, height }: GridBoard): Square[] {
  return floors.flatMap((_, floor) =>
    steps(0, height - 1).flatMap((y) => steps(0, width - 1).map((x) => ({ x, y, floor }))),
  );
}

/** Lays a tile with its north-west corner on a square. The board grows to hold it. */
export function withTile(plan: Tiling, tile: Tiling, corner: Square): Tiling {
  const moved = <T extends Square>(at: T, way = 1): T => ({
    ...at,
    x: at.x + corner.x * way,
    y: at.y + corner.y * way,
    floor: at.floor + corner.floor * way,
  });
  const size = {
    width: Math.min(BOARD_LIMIT, Math.max(plan.board.width, corner.x + tile.board.width)),
    height: Math.min(BOARD_LIMIT, Math.max(plan.board.height, corner.y + tile.board.height)),
    floors: Math.min(
      MOST_FLOORS,
      Math.max(plan.board.floors.length, corner.floor + tile.board.floors.length),
    ),
  };
  const squares = allSquares(tile.board).map((square) => moved(square));
  const { board, features } = cleared(resized(plan, size), squares);
  const prefix = freshId('tile', [...features, ...board.edges]);
  const edges = new Map(board.edges.map((edge) => [edgeKey(edge), edge]));
  for (const own of tile.board.edges) {
    const edge = { ...moved(own), id: own.id && `${prefix}-${own.id}` };
    const met = edges.get(edgeKey(edge));
    // Where two tiles meet, a door stays a door only if both have one there.
    if (!met) edges.set(edgeKey(edge), edge);
    else if (met.kind !== edge.kind) {
      edges.set(edgeKey(edge), {
        x: edge.x,
        y: edge.y,
        floor: edge.floor,
        side: edge.side,
        kind: 'wall',
      });
    }
  }
  const marks = tile.features.map((feature) => ({
    ...feature,
    id: features.some(({ id }) => id === feature.id) ? `${prefix}-${feature.id}` : feature.id,
    squares: feature.squares?.map((square) => moved(square)),
  }));
  const { props, stairs } = tile.board;
  const laid: GridBoard = {
    ...painted(board, squares, (square) => tileAt(tile.board, moved(square, -1))),
    edges: [...edges.values()],
    props: [...board.props, ...props.map((prop) => ({ ...prop, square: moved(prop.square) }))],
    stairs: [
      ...board.stairs,
      ...stairs.map(({ foot, head }) => ({ foot: moved(foot), head: moved(head) })),
    ],
  };
  return resized({ board: laid, features: [...features, ...marks] }, size);
}
