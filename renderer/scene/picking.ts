import { Box3, MathUtils, Plane, type Ray, Vector3 } from 'three';
import { type Point, STOREY, squareAt } from '../../shared/geometry.ts';
import type { Area, Marker, Piece } from '../../shared/scene.ts';
import { BASE_HEIGHT, sizeOf } from './bases.ts';
import { shapeHolds } from './contour.ts';
import type { Hit } from './contract.ts';
import type { Doorway } from './doors.ts';
import { matrixOf } from './kit/mesher.ts';
import { contains, distance } from './kit/outline.ts';
import type { Footing, Landscape } from './landscape.ts';
import { statureOf } from './pieces.ts';

/** What is on the table now, as far as the pointer cares. */
export interface Pickable {
  land: Landscape;
  pieces: Piece[];
  markers: Marker[];
  /** The doors that are shut, or that can be clicked now. */
  doorways: Doorway[];
  /** Where the player is being invited to click. */
  offered: Area[];
  targets: string[];
  faded: Set<string>;
  ceiling: number;
  editing?: number;
}

const UP = new Vector3(0, 1, 0);
/** A body's half-width as a share of its height. */
const GIRTH = 0.17;
const SLICES = Array.from({ length: 21 }, (_, slice) => slice / 20);
const MARKER_RADIUS = 0.42;

function crossing(ray: Ray, z: number): Point | undefined {
  const point = ray.intersectPlane(new Plane(UP, -z), new Vector3());
  return point ? { x: point.x, y: point.z, z } : undefined;
}

/** The first surface along the ray. A faded one is passed through, unless only it is on offer. */
function surfaceUnder(ray: Ray, table: Pickable): Footing | undefined {
  const footings = table.land.heights.flatMap((height) => {
    const at = crossing(ray, height);
    const footing = at && table.land.footingAt(at);
    return footing && (footing.part === undefined || height <= table.ceiling) ? [footing] : [];
  });
  const solid = footings.findIndex(({ part }) => part === undefined || !table.faded.has(part));
  const seen = solid < 0 ? footings : footings.slice(0, solid + 1);
  const isOffered = ({ at }: Footing): boolean =>
    table.offered.some(({ shape }) => shapeHolds(shape, at));
  return seen.findLast(isOffered) ?? seen.at(-1);
}

/** For an editor: any square of its floor, built or not, or the surface with the terrain in front. */
function draftUnder(ray: Ray, table: Pickable, floor: number): Footing | undefined {
  const { board } = table.land;
  if (board.kind === 'table') {
    const surface = surfaceUnder(ray, table);
    const struck = board.terrain.flatMap(({ id, outline, base, top }) => {
      const z = SLICES.map((share) => MathUtils.lerp(top, base, share)).find((height) => {
        const at = crossing(ray, height);
        return at && contains(outline, at);
      });
      return z === undefined ? [] : [{ id, z }];
    });
    return surface && { ...surface, terrain: struck.sort((a, b) => a.z - b.z).at(-1)?.id };
  }
  const point = crossing(ray, floor * STOREY);
  if (!point) return undefined;
  // The outer edges are drawn on from just outside as well.
  const x = MathUtils.clamp(point.x, 0, board.width - 0.001);
  const y = MathUtils.clamp(point.y, 0, board.height - 0.001);
  const at = { ...point, x, y };
  return distance(point, at) < 1 ? { at, square: squareAt(at) } : undefined;
}

function isOverBase(ray: Ray, piece: Piece, foot: Vector3): boolean {
  const point = ray.intersectPlane(new Plane(UP, -foot.y - BASE_HEIGHT / 2), new Vector3());
  if (!point) return false;
  const local = point.sub(foot).applyAxisAngle(UP, MathUtils.degToRad(piece.facing));
  const [length, width] = sizeOf(piece.base);
  if (piece.base.shape === 'circle') return Math.hypot(local.x, local.z) <= length / 2;
  return Math.abs(local.x) <= length / 2 && Math.abs(local.z) <= width / 2;
}

function missBy(ray: Ray, foot: Vector3, height: number): number {
  return Math.sqrt(ray.distanceSqToSegment(foot, foot.clone().addScaledVector(UP, height)));
}

/** Of the pieces that the ray touches, the one that it is aimed at most squarely. */
function pieceUnder(ray: Ray, table: Pickable): { piece: Piece; onBase: boolean } | undefined {
  const touched = table.pieces.flatMap((piece) => {
    const foot = table.land.drawnAt(piece.at);
    const miss = missBy(ray, foot, statureOf(piece) * (1 - GIRTH));
    const onBase = isOverBase(ray, piece, foot);
    if (!onBase && miss > piece.height * GIRTH) return [];
    // A vehicle yields to its passengers, and a body to a base that the ray also meets squarely.
    const rank = miss + (piece.figure ? 0 : 10) + (onBase ? 0 : 0.1);
    return [{ piece, onBase, rank }];
  });
  return touched.toSorted((a, b) => a.rank - b.rank)[0];
}

function markerUnder(ray: Ray, table: Pickable): Marker | undefined {
  const touched = table.markers.filter(
    ({ at }) => at.z <= table.ceiling && missBy(ray, table.land.drawnAt(at), 0.2) < MARKER_RADIUS,
  );
  return touched.find(({ id }) => table.targets.includes(id)) ?? touched.at(-1);
}

function doorUnder(ray: Ray, table: Pickable): Doorway | undefined {
  return table.doorways.find(({ middle, base, turn, length, width, height }) => {
    const inverse = matrixOf({ at: [middle.x, base, middle.y], turn }).invert();
    const corner = new Vector3(length / 2, 0, width / 2 + 0.05);
    const box = new Box3(corner.clone().negate(), corner.setY(height));
    return base <= table.ceiling && ray.clone().applyMatrix4(inverse).intersectsBox(box);
  });
}

export function pick(ray: Ray, table: Pickable): Omit<Hit, 'client'> | null {
  const squareOf = (at: Point): Hit['square'] => (table.land.tiles ? squareAt(at) : undefined);
  const found = pieceUnder(ray, table);
  if (found) {
    const { piece, onBase } = found;
    const touched = onBase ? crossing(ray, piece.at.z) : undefined;
    const large = Math.max(...sizeOf(piece.base)) > 1;
    return { at: piece.at, square: squareOf((large && touched) || piece.at), target: piece.id };
  }
  const surface =
    table.editing === undefined ? surfaceUnder(ray, table) : draftUnder(ray, table, table.editing);
  if (!surface) return null;
  const { at, square, terrain } = surface;
  const target = markerUnder(ray, table)?.id ?? doorUnder(ray, table)?.id;
  return { at, square, terrain, target };
}
