import type {
  Board,
  Edge,
  EdgeKind,
  GridBoard,
  Ground,
  TableBoard,
  TerrainKind,
} from '../../../shared/board.ts';
import { type Point, squareAt, type Vec } from '../../../shared/geometry.ts';
import type { TerrainLook, Theme } from '../../../shared/looks.ts';
import type { Piece, Scene } from '../../../shared/scene.ts';
import { cornersOf } from '../../table/bases.ts';
import { box, circle, type Drawing, line, type Paint, paint, polygon } from './drawing.ts';
import { INK } from './inks.ts';

/** How a battle went, as an onlooker saw it. */
export interface Course {
  board: Board;
  /** As it ended. */
  scene: Scene;
  moves: { side: number | null; path: Point[] }[];
  falls: { side: number | null; at: Point }[];
}

/** Where a place on the board is in the picture, which shows a grid's floors side by side. */
type Place = (point: Point) => Vec;

const MARGIN = 0.4;
const FLOOR_GAP = 1.5;
const WALL = '#3a352d';
const OBJECTIVE = '#e8b92e';

const GROUND_BY_THEME: Record<Theme, string> = {
  meadow: '#d5e0b4',
  town: '#e3ded2',
  harbour: '#dfddd3',
  ship: '#d9dee0',
  station: '#dbe0e6',
  underhive: '#ddd3c3',
};
const SPECIAL_GROUND: Partial<Record<Ground, string>> = {
  water: '#a9cbe0',
  chasm: '#56525c',
  solid: '#857d70',
  stairs: '#c9b98f',
};
const TERRAIN_BY_KIND: Record<TerrainKind, string> = {
  impassable: '#857d70',
  block: '#aaa292',
  platform: '#bcb5a6',
  hill: '#bfcd92',
  obstacle: '#75684f',
  difficult: '#c3b48d',
  dangerous: '#b6c356',
  door: '#b5793a',
  ladder: '#d9a93c',
  stairs: '#c9b98f',
  decoration: '#d2c8ad',
};
const TERRAIN_BY_LOOK: Partial<Record<TerrainLook, string>> = {
  wood: '#86a86f',
  hedge: '#5f8650',
  marsh: '#9fbfb0',
};
const EDGE_PAINT: Record<EdgeKind, Paint> = {
  wall: { stroke: WALL, width: 0.2 },
  door: { stroke: '#c4873d', width: 0.2 },
  window: { stroke: '#5da2c9', width: 0.16 },
  cover: { stroke: '#8d8474', width: 0.14 },
  railing: { stroke: '#8d8474', width: 0.07 },
};

function drawTable(drawing: Drawing, board: TableBoard, place: Place): void {
  const ground = box(place({ x: 0, y: 0, z: 0 }), board.width, board.height);
  paint(drawing, [ground], { fill: GROUND_BY_THEME[board.theme], stroke: WALL, width: 0.12 });
  for (const { kind, look, outline } of board.terrain.toSorted((a, b) => a.top - b.top)) {
    const shape = polygon(outline.map((corner) => place({ ...corner, z: 0 })));
    const fill = TERRAIN_BY_LOOK[look] ?? TERRAIN_BY_KIND[kind];
    const opacity = kind === 'platform' ? 0.7 : undefined;
    paint(drawing, [shape], { fill, stroke: INK.muted, width: 0.05, opacity });
  }
}

function drawFloor(drawing: Drawing, board: GridBoard, floor: number, origin: Vec): void {
  const at = (x: number, y: number): Vec => ({ x: origin.x + x, y: origin.y + y });
  const runs = (board.floors[floor] ?? []).flatMap((row, y) =>
    [...row.matchAll(/(\S)\1*/g)].map(({ 0: run, index }) => ({
      ground: board.legend[run.charAt(0)]?.ground ?? 'floor',
      shape: box(at(index, y), run.length, 1),
    })),
  );
  for (const [ground, same] of Map.groupBy(runs, (run) => run.ground)) {
    const fill = SPECIAL_GROUND[ground] ?? GROUND_BY_THEME[board.theme];
    paint(
      drawing,
      same.map(({ shape }) => shape),
      { fill },
    );
  }
  const props = board.props
    .filter(({ square }) => square.floor === floor)
    .map(({ square, width, depth }) =>
      box(at(square.x + 0.12, square.y + 0.12), width - 0.24, depth - 0.24),
    );
  paint(drawing, props, { fill: TERRAIN_BY_KIND.block });

  const segment = ({ x, y, side }: Edge): string =>
    line([at(x, y), side === 'north' ? at(x + 1, y) : at(x, y + 1)]);
  const edges = board.edges.filter((edge) => edge.floor === floor);
  for (const [kind, same] of Map.groupBy(edges, (edge) => edge.kind)) {
    paint(drawing, same.map(segment), EDGE_PAINT[kind]);
  }
}

function baseOutline({ base, at, facing }: Piece, place: Place): string {
  if (base.shape === 'circle') return circle(place(at), base.diameter / 2);
  return polygon(
    cornersOf(at, facing, base.width, base.depth).map((corner) => place({ ...corner, z: at.z })),
  );
}

function cross({ x, y }: Vec): string {
  const reach = 0.3;
  const stroke = (slope: number): string =>
    line([-reach, reach].map((along) => ({ x: x + along, y: y + along * slope })));
  return stroke(1) + stroke(-1);
}

function drawFight(
  drawing: Drawing,
  { scene, moves, falls }: Course,
  place: Place,
  colourOf: (side: number | null) => string,
): void {
  for (const [side, same] of Map.groupBy(moves, (move) => move.side)) {
    const trails = new Set(same.map(({ path }) => line(path.map(place))));
    paint(drawing, [...trails], { stroke: colourOf(side), width: 0.13, opacity: 0.35 });
  }
  const goals = scene.markers.filter(({ look }) =>
    ['objective', 'task', 'loot', 'exit'].includes(look),
  );
  const rings = goals.map(({ at }) => circle(place(at), 0.32));
  paint(drawing, rings, { fill: OBJECTIVE, stroke: WALL, width: 0.06 });
  for (const [side, same] of Map.groupBy(falls, (fall) => fall.side)) {
    paint(
      drawing,
      same.map(({ at }) => cross(place(at))),
      { stroke: colourOf(side), width: 0.15 },
    );
  }
  for (const [side, same] of Map.groupBy(scene.pieces, (piece) => piece.side)) {
    const bases = same.map((piece) => baseOutline(piece, place));
    paint(drawing, bases, { fill: colourOf(side), stroke: INK.paper, width: 0.09 });
  }
}

/** A move between floors is drawn as one trail on each. */
function byFloor({ side, path }: Course['moves'][number]): Course['moves'] {
  const parts = Map.groupBy(path, (point) => squareAt(point).floor);
  return [...parts.values()].map((part) => ({ side, path: part }));
}

/** The board from above: where each side went, where it lost fighters, and who was left. */
export function battleMap(
  title: string,
  course: Course,
  colourOf: (side: number | null) => string,
): Drawing {
  const { board } = course;
  const floors = board.kind === 'grid' ? board.floors.length : 1;
  const across = board.width > board.height * 1.5 ? 1 : Math.ceil(Math.sqrt(floors));
  const originOf = (floor: number): Vec => ({
    x: MARGIN + (floor % across) * (board.width + FLOOR_GAP),
    y: MARGIN + Math.floor(floor / across) * (board.height + FLOOR_GAP),
  });
  const place: Place = (point) => {
    const origin = originOf(Math.max(0, Math.min(squareAt(point).floor, floors - 1)));
    return { x: origin.x + point.x, y: origin.y + point.y };
  };
  const width = originOf(across - 1).x + board.width + MARGIN;
  const height = originOf(floors - 1).y + board.height + MARGIN;
  const drawing: Drawing = { title, width, height, paths: [], labels: [] };

  if (board.kind === 'table') drawTable(drawing, board, place);
  else for (const floor of board.floors.keys()) drawFloor(drawing, board, floor, originOf(floor));
  const moves = floors > 1 ? course.moves.flatMap(byFloor) : course.moves;
  drawFight(drawing, { ...course, moves }, place, colourOf);
  return drawing;
}
