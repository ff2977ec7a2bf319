import { z } from 'zod';
import { BOARD_LIMIT } from '../../../shared/board.ts';
import type { Vec } from '../../../shared/geometry.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { between, distance, distanceToSegment } from '../../table/plane.ts';
import { checked, isRecord } from '../json.ts';
import { type Picture, readPicture } from '../picture.ts';

export type Segment = [Vec, Vec];

/** A Universal VTT map, in squares from the picture's top left corner. */
export interface FloorPlan {
  width: number;
  height: number;
  walls: Segment[];
  /** The outlines of pillars, statues and the like. */
  objects: Segment[];
  portals: { span: Segment; closed: boolean }[];
  picture?: Picture;
  /** Whether the file held walls or doors that lie beyond the picture. */
  cropped: boolean;
}

const MOST_POINTS = 100_000;
/** In squares: a bend this slight is straightened, and a wall this far outside is still kept. */
const SLACK = 0.04;
/** Straightening looks back over this many points at most, to keep it quick. */
const LONGEST_RUN = 64;

const number = z.union([z.number(), z.string().trim().min(1).pipe(z.coerce.number())]);
const pointSchema = z.object({ x: number, y: number });
const linesSchema = z.array(z.array(pointSchema)).nullish();

const fileSchema = z.object({
  resolution: z.object({ map_origin: pointSchema.nullish(), map_size: pointSchema }),
  line_of_sight: linesSchema,
  objects_line_of_sight: linesSchema,
  portals: z
    .array(z.object({ bounds: z.array(pointSchema).min(2), closed: z.boolean().nullish() }))
    .nullish(),
  image: z.string().nullish(),
});

export function isUniversalVtt(json: unknown): boolean {
  return isRecord(json) && isRecord(json.resolution) && 'map_size' in json.resolution;
}

/** A polyline as few straight segments. Curves are exported as a great many short ones. */
function straightened(line: Vec[]): Segment[] {
  const segments: Segment[] = [];
  let run: Vec[] = [];
  for (const point of line) {
    const [start, last] = [run[0], run.at(-1)];
    if (start && last) {
      const bends = run.some((passed) => distanceToSegment(passed, start, point) > SLACK);
      if (bends || run.length >= LONGEST_RUN) {
        segments.push([start, last]);
        run = [last];
      }
    }
    run.push(point);
  }
  const [start, last] = [run[0], run.at(-1)];
  return start && last ? [...segments, [start, last]] : segments;
}

/** The part of a segment that lies on the picture, if it has any length. */
function clipped([from, to]: Segment, size: Vec): Segment[] {
  let [enter, leave] = [0, 1];
  for (const axis of ['x', 'y'] as const) {
    const change = to[axis] - from[axis];
    if (Math.abs(change) < SLACK) {
      if (from[axis] < -SLACK || from[axis] > size[axis] + SLACK) return [];
      continue;
    }
    const shares = [-from[axis] / change, (size[axis] - from[axis]) / change];
    enter = Math.max(enter, Math.min(...shares));
    leave = Math.min(leave, Math.max(...shares));
  }
  const kept: Segment = [between(from, to, enter), between(from, to, leave)];
  return enter < leave && distance(...kept) > SLACK / 4 ? [kept] : [];
}

export function readFloorPlan(json: unknown): FloorPlan {
  const file = checked(fileSchema, json, 'map');
  const { map_size: size, map_origin: origin } = file.resolution;
  if (Math.min(size.x, size.y) < 1 || Math.max(size.x, size.y) > BOARD_LIMIT) {
    throw new Refusal(
      `It is ${size.x} by ${size.y} squares, and a side must be from 1 to ${BOARD_LIMIT}.`,
    );
  }
  const [walls, objects] = [file.line_of_sight ?? [], file.objects_line_of_sight ?? []];
  const portals = file.portals ?? [];
  const points = [...walls, ...objects, ...portals.map(({ bounds }) => bounds)].flat();
  if (points.length > MOST_POINTS) {
    throw new Refusal(`Its walls have ${points.length} points: the limit is ${MOST_POINTS}.`);
  }
  const placed = ({ x, y }: Vec): Vec => ({ x: x - (origin?.x ?? 0), y: y - (origin?.y ?? 0) });
  const segmentsOf = (line: Vec[]): Segment[] =>
    straightened(line.map(placed)).flatMap((segment) => clipped(segment, size));
  const base64 = file.image?.replace(/^data:[^,]*,/, '');
  return {
    width: size.x,
    height: size.y,
    walls: walls.flatMap(segmentsOf),
    objects: objects.flatMap(segmentsOf),
    portals: portals.flatMap(({ bounds, closed }) =>
      segmentsOf(bounds).map((span) => ({ span, closed: closed ?? true })),
    ),
    picture: base64 ? readPicture(Buffer.from(base64, 'base64')) : undefined,
    cropped: points.map(placed).some(({ x, y }) => Math.min(x, y, size.x - x, size.y - y) < -SLACK),
  };
}
