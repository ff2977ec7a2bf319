import {
  BOARD_LIMIT,
  type Edge,
  type GridBoard,
  type TableBoard,
  type Terrain,
} from '../../../shared/board.ts';
import { bearing, type Vec } from '../../../shared/geometry.ts';
import type { Theme } from '../../../shared/looks.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { edgeKey } from '../../../shared/tiling.ts';
import { cornersOf } from '../../table/bases.ts';
import { ahead, between, distance, distanceToSegment, shareNearest } from '../../table/plane.ts';
import type { FloorPlan, Segment } from './read.ts';

export interface Raising {
  theme: Theme;
  /** What a portal that the file does not mark as closed is. Tools disagree. */
  unclosed: 'door' | 'window';
}

type Place = Omit<Edge, 'kind'>;

/** In inches. The format holds no heights. */
const WALL = { height: 3, thickness: 0.2, sill: 1 };
const MOST_PRISMS = 800;
/** In squares: how far a wall is lengthened to close a gap that was never meant. */
const OVERLAP = 0.05;
/** Squares are sampled just off their middles, so that no wall runs exactly through a sample. */
const SAMPLE = { x: 0.5013, y: 0.5007 };

function lengthened([from, to]: Segment, by: number): Segment {
  return [ahead(from, bearing(to, from), by), ahead(to, bearing(from, to), by)];
}

/** The edges between neighbouring squares whose middles the segment parts. */
function edgesCut([from, to]: Segment): Place[] {
  return (['x', 'y'] as const).flatMap((axis) => {
    const other = axis === 'x' ? 'y' : 'x';
    const places: Place[] = [];
    const last = Math.max(from[axis], to[axis]) - SAMPLE[axis];
    for (let line = Math.ceil(Math.min(from[axis], to[axis]) - SAMPLE[axis]); line < last; line++) {
      const share = (line + SAMPLE[axis] - from[axis]) / (to[axis] - from[axis]);
      const across = Math.ceil(between(from, to, share)[other] - SAMPLE[other]);
      const place = axis === 'x' ? { x: line, y: across } : { x: across, y: line };
      // Adding zero turns a negative zero into a plain one.
      places.push({
        x: place.x + 0,
        y: place.y + 0,
        floor: 0,
        side: axis === 'x' ? 'north' : 'west',
      });
    }
    return places;
  });
}

/** A door too narrow to part any two squares still needs an edge. */
function nearestEdge([from, to]: Segment): Place {
  const { x, y } = between(from, to, 0.5);
  return Math.abs(to.x - from.x) >= Math.abs(to.y - from.y)
    ? { x: Math.floor(x), y: Math.round(y), floor: 0, side: 'north' }
    : { x: Math.round(x), y: Math.floor(y), floor: 0, side: 'west' };
}

/** Snaps walls to edges. A room that was sealed stays sealed, whatever its shape. */
export function gridBoardOf(plan: FloorPlan, { theme, unclosed }: Raising): GridBoard {
  const [width, height] = [Math.round(plan.width), Math.round(plan.height)];
  const edges = new Map<string, Edge>();
  for (const wall of [...plan.walls, ...plan.objects]) {
    for (const place of edgesCut(lengthened(wall, OVERLAP))) {
      edges.set(edgeKey(place), { ...place, kind: 'wall' });
    }
  }
  for (const [index, { span, closed }] of plan.portals.entries()) {
    const kind = closed ? 'door' : unclosed;
    const cut = edgesCut(span);
    for (const place of cut.length > 0 ? cut : [nearestEdge(span)]) {
      const id = kind === 'door' ? `door-${index + 1}` : undefined;
      edges.set(edgeKey(place), { ...place, kind, id });
    }
  }
  const onBoard = ({ x, y, side }: Edge): boolean =>
    x >= 0 && y >= 0 && (side === 'north' ? x < width && y <= height : x <= width && y < height);
  return {
    kind: 'grid',
    theme,
    width,
    height,
    floors: [Array.from({ length: height }, () => '.'.repeat(width))],
    legend: { '.': { ground: 'floor', surface: 'concrete' } },
    edges: [...edges.values()].filter(onBoard),
    stairs: [],
    props: [],
  };
}

/** Some tools run a wall straight through its doorway. */
function withoutDoorway(wall: Segment, doorway: Segment): Segment[] {
  const line = lengthened(wall, distance(...doorway));
  if (doorway.some((end) => distanceToSegment(end, ...line) > OVERLAP * 2)) return [wall];
  const shares = doorway.map((end) => shareNearest(end, ...wall));
  const rest: Segment[] = [
    [wall[0], between(...wall, Math.min(...shares))],
    [between(...wall, Math.max(...shares)), wall[1]],
  ];
  return rest.filter((part) => distance(...part) > OVERLAP / 5);
}

/** Raises every wall where it lies, with `scale` inches to a square. */
export function tableBoardOf(plan: FloorPlan, raising: Raising, scale: number): TableBoard {
  const [width, height] = [plan.width * scale, plan.height * scale];
  if (Math.max(width, height) > BOARD_LIMIT) {
    throw new Refusal(
      `At that scale it is ${width} by ${height} inches: the limit is ${BOARD_LIMIT}.`,
    );
  }
  const count = plan.walls.length + plan.objects.length + plan.portals.length;
  if (count > MOST_PRISMS) {
    throw new Refusal(
      `It has ${count} walls and doors, and a measured table takes ${MOST_PRISMS}. A game on squares can take it.`,
    );
  }
  const outlineOf = (segment: Segment, overlap: number): Vec[] => {
    const { x, y } = between(...segment, 0.5);
    const length = distance(...segment) * scale + overlap;
    return cornersOf({ x: x * scale, y: y * scale }, bearing(...segment), WALL.thickness, length);
  };
  const cut = plan.portals.reduce(
    (walls, { span }) => walls.flatMap((wall) => withoutDoorway(wall, span)),
    plan.walls,
  );
  const walls = [...cut, ...plan.objects].map(
    (wall, index): Terrain => ({
      id: `wall-${index + 1}`,
      name: 'Wall',
      kind: 'impassable',
      look: 'plain',
      outline: outlineOf(wall, WALL.thickness),
      base: 0,
      top: WALL.height,
    }),
  );
  const portals = plan.portals.map(({ span, closed }, index): Terrain => {
    const common = { id: `door-${index + 1}`, outline: outlineOf(span, 0), base: 0 };
    return closed || raising.unclosed === 'door'
      ? { ...common, name: 'Door', kind: 'door', look: 'door', top: WALL.height }
      : { ...common, name: 'Window', kind: 'obstacle', look: 'plain', top: WALL.sill };
  });
  return { kind: 'table', theme: raising.theme, width, height, terrain: [...walls, ...portals] };
}
