import { CatmullRomCurve3, MathUtils, Matrix4, ShapeUtils, Vector2, Vector3 } from 'three';
import { Clay, type Vertex } from './clay.ts';
import { blend, type Paint, tone } from './paints.ts';

/** Rows of numbers. Fixed shapes are written like SVG points: `'0 1, 2 3'`. */
export type Rows = string | number[][];

export function rowsOf(rows: Rows): number[][] {
  if (typeof rows !== 'string') return rows;
  return rows.split(',').map((row) => row.trim().split(/\s+/).map(Number));
}

export interface LoftStyle {
  sides?: number;
  /** Degrees left open at the front, or at the back when negative. Makes a two-sided sheet. */
  gap?: number;
  /** Depth of the pleats at the first ring, as a share of the radius. */
  folds?: number;
  /** How far the first ring is torn. */
  ragged?: number;
  /** Paint of the first strip. */
  hem?: Paint;
  /** From 0 for an ellipse to 1 for a rounded box. */
  square?: number;
  /** Darkens every other ring, for ribs, mail and hoses. */
  banded?: boolean;
}

interface TubeStyle {
  sides?: number;
  /** Resamples the path as a curve with this many segments. */
  steps?: number;
  tip?: Paint;
  banded?: boolean;
}

const BAND_TONE = 0.5;
const EDGE_HIGHLIGHT = 1.55;

/** A repeatable scatter in 0..1, so that a recipe always gives the same figure. */
export function scatter(seed: number): number {
  return MathUtils.euclideanModulo(Math.sin(seed * 12.9898 + 1) * 43758.5453, 1);
}

/**
 * A frame to model in: +x is forward, +y up and +z the figure's right, in hundredths of its height.
 * Moving or turning it gives a new frame onto the same clay.
 */
export class Sculpt {
  readonly clay: Clay;
  readonly matrix: Matrix4;

  constructor(clay = new Clay(), matrix = new Matrix4()) {
    this.clay = clay;
    this.matrix = matrix;
  }

  at(x: number, y: number, z = 0): Sculpt {
    return this.times(new Matrix4().makeTranslation(x, y, z));
  }

  /** Positive lifts the nose. */
  pitch(degrees: number): Sculpt {
    return this.times(new Matrix4().makeRotationZ(MathUtils.degToRad(degrees)));
  }

  /** Positive turns to the left. */
  yaw(degrees: number): Sculpt {
    return this.times(new Matrix4().makeRotationY(MathUtils.degToRad(degrees)));
  }

  /** Positive leans to the right. */
  roll(degrees: number): Sculpt {
    return this.times(new Matrix4().makeRotationX(MathUtils.degToRad(degrees)));
  }

  scale(x: number, y = x, z = x): Sculpt {
    return this.times(new Matrix4().makeScale(x, y, z));
  }

  /** This frame and its mirror image, for what comes in left and right pairs. */
  pair(): [Sculpt, Sculpt] {
    return [this, this.scale(1, 1, -1)];
  }

  /** A point of this frame, in the coordinates of another. */
  pointIn(other: Sculpt, x: number, y: number, z: number): Vector3 {
    return this.point(x, y, z).applyMatrix4(other.matrix.clone().invert());
  }

  point(x: number, y: number, z: number): Vector3 {
    return new Vector3(x, y, z).applyMatrix4(this.matrix);
  }

  /** A frame for a limb: y runs from 0 at `from` to `length` at `to`, and x faces `front`. */
  bone(from: Vector3, to: Vector3, front: Vector3, length: number): Sculpt {
    const along = to.clone().sub(from).divideScalar(length);
    const across = front.clone().cross(along).normalize();
    const forward = along.clone().cross(across).normalize();
    return this.times(new Matrix4().makeBasis(forward, along, across).setPosition(from));
  }

  /** Oval rings from the bottom up, each `y depth [width] [x]`. */
  loft(rows: Rows, paint: Paint, style: LoftStyle = {}): void {
    const { sides = 8, gap = 0, folds = 0, ragged = 0, square = 0, hem, banded } = style;
    const sections = rowsOf(rows);
    const start = gap < 0 ? 180 - gap / 2 : gap / 2;
    const rings = sections.map(([y = 0, depth = 0, width = depth, x = 0], ring) => {
      const pleat = folds * (1 - ring / sections.length);
      const coat = hem && ring < 2 ? hem : tone(paint, banded && ring % 2 ? BAND_TONE : 1);
      return Array.from({ length: gap ? sides + 1 : sides }, (_, side) => {
        const angle = MathUtils.degToRad(start + ((360 - Math.abs(gap)) * side) / sides);
        const wave = (side % 2 ? -1 : 1) * (0.6 + 0.6 * scatter(side)) * pleat;
        const swell = (1 + wave) * (1 + 0.22 * square * Math.sin(2 * angle) ** 2);
        const tear = ring === 0 ? ragged * ((side % 2) - 0.8 * scatter(side + 3)) : 0;
        const forward = x + Math.cos(angle) * depth * swell;
        const at = this.point(forward, y + tear, Math.sin(angle) * width * swell);
        return { at, paint: tone(coat, MathUtils.clamp(1 + wave * 5, 0.35, 1.3)) };
      });
    });
    if (gap || ragged) this.clay.sheet(rings, !gap, this.mirrored);
    else this.solid(rings);
  }

  /** A round section swept along points, each `x y z radius`. */
  tube(rows: Rows, paint: Paint, style: TubeStyle = {}): void {
    const knots = rowsOf(rows);
    const { sides = 6, steps = knots.length - 1, tip = paint, banded } = style;
    const path = new CatmullRomCurve3(knots.map(([x, y, z]) => new Vector3(x, y, z)));
    const across = new Vector3(0.13, 0.07, 1);
    const rings = Array.from({ length: steps + 1 }, (_, step) => {
      const share = step / steps;
      const knot = share * (knots.length - 1);
      const before = knots[Math.floor(knot)]?.[3] ?? 0;
      const after = knots[Math.ceil(knot)]?.[3] ?? 0;
      const groove = banded === true && step % 2 === 1;
      const radius = MathUtils.lerp(before, after, knot % 1) * (groove ? 0.85 : 1);
      const centre = path.getPoint(share);
      const tangent = path.getTangent(share);
      across.projectOnPlane(tangent).normalize();
      const coat = tone(blend(paint, tip, share ** 3), groove ? BAND_TONE : 1);
      return Array.from({ length: sides }, (_, side) => {
        const spoke = across.clone().applyAxisAngle(tangent, (-2 * Math.PI * side) / sides);
        const at = spoke.multiplyScalar(radius).add(centre).applyMatrix4(this.matrix);
        return { at, paint: coat };
      });
    });
    this.solid(rings);
  }

  /** Ellipsoids, each `x y z depth [height] [width]`. Small ones get fewer faces. */
  balls(rows: Rows, paint: Paint): void {
    for (const [x = 0, y = 0, z = 0, depth = 1, height = depth, width = depth] of rowsOf(rows)) {
      const size = Math.max(depth, height, width);
      const sides = MathUtils.clamp(Math.round(3.6 + size * 0.7), 4, 12);
      const bands = Math.ceil(sides * 0.6);
      const rings = Array.from({ length: bands + 1 }, (_, band) => {
        const angle = (Math.PI * band) / bands;
        return [-Math.cos(angle) * height, Math.sin(angle) * depth, Math.sin(angle) * width];
      });
      this.at(x, y, z).loft(rings, paint, { sides });
    }
  }

  /** Teeth, claws and tufts, each `x y z` of the root, `x y z` of the point, and a radius. */
  spikes(rows: Rows, paint: Paint, tip = tone(paint, 1.4)): void {
    for (const row of rowsOf(rows)) {
      const root = [...row.slice(0, 3), ...row.slice(6)];
      this.tube([root, [...row.slice(3, 6), 0]], paint, { sides: 4, tip });
    }
  }

  /** An `x y` outline given thickness, with a highlighted bevel. A wide bevel grinds a blade. */
  plate(outline: Rows, thickness: number, paint: Paint, bevel = 0.6, edge = paint): void {
    const outer = rowsOf(outline).map(([x, y]) => new Vector2(x, y));
    if (ShapeUtils.isClockWise(outer)) outer.reverse();
    const inner = inset(outer, bevel);
    const half = thickness / 2;
    const shoulder = Math.max(0, half - bevel);
    const lift = (points: Vector2[], z: number, coat: Paint): Vertex[] =>
      points.map(({ x, y }) => ({ at: this.point(x, y, z), paint: coat }));
    const triangles = ShapeUtils.triangulateShape(outer, []);
    const bright = tone(edge, EDGE_HIGHLIGHT);
    this.clay.face(lift(inner, half, paint), triangles, this.mirrored);
    this.clay.face(lift(inner, -half, paint), triangles, !this.mirrored);
    this.band(lift(inner, half, bright), lift(outer, shoulder, bright));
    if (shoulder > 0) this.band(lift(outer, shoulder, edge), lift(outer, -shoulder, edge));
    this.band(lift(outer, -shoulder, bright), lift(inner, -half, bright));
  }

  /** Chamfered blocks, each `x y z length height width`. */
  boxes(rows: Rows, paint: Paint): void {
    for (const [x = 0, y = 0, z = 0, length = 1, height = 1, width = 1] of rowsOf(rows)) {
      const corners = rowsOf('-1 -1, 1 -1, 1 1, -1 1');
      const outline = corners.map(([u = 0, v = 0]) => [(u * length) / 2, (v * height) / 2]);
      this.at(x, y, z).plate(outline, width, paint, Math.min(length, height, width) * 0.18);
    }
  }

  private get mirrored(): boolean {
    return this.matrix.determinant() < 0;
  }

  private times(matrix: Matrix4): Sculpt {
    return new Sculpt(this.clay, matrix.premultiply(this.matrix));
  }

  private solid(rings: Vertex[][]): void {
    const [bottom = [], top = []] = [rings[0], rings.at(-1)];
    const fan = bottom.slice(2).map((_, corner) => [0, corner + 1, corner + 2]);
    this.clay.skin(rings, true, this.mirrored);
    this.clay.face(bottom, fan, this.mirrored);
    this.clay.face(top, fan, !this.mirrored);
  }

  /** Flat facets between two outlines. */
  private band(near: Vertex[], far: Vertex[]): void {
    for (let corner = 0; corner < near.length; corner++) {
      const edges = [near, far].map((ring) => [...ring, ...ring].slice(corner, corner + 2));
      this.clay.skin(edges, false, this.mirrored);
    }
  }
}

/** Moves each corner of an anticlockwise outline inwards, without long mitres at sharp points. */
function inset(outline: Vector2[], distance: number): Vector2[] {
  return outline.map((corner, index) => {
    const before = outline.at(index - 1) ?? corner;
    const after = outline[(index + 1) % outline.length] ?? corner;
    const arriving = corner.clone().sub(before).normalize();
    const heading = after.clone().sub(corner).normalize().add(arriving).normalize();
    const mitre = distance / Math.max(0.4, heading.dot(arriving));
    return new Vector2(-heading.y, heading.x).multiplyScalar(mitre).add(corner);
  });
}
