import type { Edge, Feature, GridBoard, Prop } from './board.ts';
import type { Square } from './geometry.ts';

/** A board of squares with what is marked on it. */
export interface Tiling {
  board: GridBoard;
  features: Feature[];
}

/** Clockwise. */
export function quarterTurn({ board, features }: Tiling): Tiling {
  const { width, height } = board;
  const turn = ({ x, y, floor }: Square): Square => ({ x: height - 1 - y, y: x, floor });
  const floors = board.floors.map((rows) =>
    Array.from({ length: width }, (_, x) =>
      Array.from({ length: height }, (__, y) => rows[height - 1 - y]?.[x] ?? ' ').join(''),
    ),
  );
  const edges = board.edges.map((edge): Edge => {
    const { x, y } = turn(edge);
    return edge.side === 'north'
      ? { ...edge, x: x + 1, y, side: 'west' }
      : { ...edge, x, y, side: 'north' };
  });
  const props = board.props.map(
    (prop): Prop => ({
      ...prop,
      square: turn({ ...prop.square, y: prop.square.y + prop.depth - 1 }),
      width: prop.depth,
      depth: prop.width,
      facing: (prop.facing + 90) % 360,
    }),
  );
  const stairs = board.stairs.map(({ foot, head }) => ({ foot: turn(foot), head: turn(head) }));
  return {
    board: { ...board, width: height, height: width, floors, edges, props, stairs },
    features: features.map((feature) => ({ ...feature, squares: feature.squares?.map(turn) })),
  };
}

/** The name of the place where an edge lies. */
export function edgeKey({ x, y, floor, side }: Omit<Edge, 'kind'>): string {
  return `${x},${y},${floor},${side}`;
}
