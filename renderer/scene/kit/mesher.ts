import {
  Box3,
  BufferGeometry,
  Color,
  Euler,
  Float32BufferAttribute,
  MathUtils,
  Matrix4,
  Quaternion,
  Vector3,
} from 'three';
import { FINISH_SPANS, type Finish, type Paint } from './paints.ts';

/** East, up and south. */
export type Triple = [number, number, number];

export interface Placement {
  at?: Triple;
  /** Radians from east towards south. */
  turn?: number;
  /** Radians about the east axis, then the south axis. */
  roll?: number;
  pitch?: number;
  scale?: Triple;
}

export interface Corner {
  at: Vector3;
  /** Set on curved faces. */
  normal?: Vector3;
  /** Lightens an edge or darkens a recess, as a brush would. */
  tone?: number;
}

/** A thing that fades or is hidden as a whole. */
export interface Part {
  key: string;
  /** The height of the floor that it belongs to. */
  level: number;
  fades: boolean;
  box: Box3;
  indices: Map<Finish, number[]>;
}

interface Vertices {
  position: number[];
  normal: number[];
  color: number[];
  uv: number[];
}

const FOOT_SHADE = 0.66;
const FOOT_HEIGHT = 0.7;

export function matrixOf({ at, turn = 0, roll = 0, pitch = 0, scale }: Placement): Matrix4 {
  return new Matrix4().compose(
    new Vector3(...(at ?? [0, 0, 0])),
    new Quaternion().setFromEuler(new Euler(roll, -turn, pitch, 'YXZ')),
    new Vector3(...(scale ?? [1, 1, 1])),
  );
}

function newPart(key: string, level: number, fades: boolean): Part {
  return { key, level, fades, box: new Box3(), indices: new Map() };
}

/** Collects faces into one vertex list per finish, so that a whole board is a few draw calls. */
export class Mesher {
  readonly vertices = new Map<Finish, Vertices>();
  private current = newPart('', 0, false);
  readonly parts = new Map<string, Part>([['', this.current]]);
  /** The height of what is being built on. Paint darkens towards it. */
  footing = 0;
  protected matrix = new Matrix4();
  private readonly colours = new Map<string, Color>();

  within(placement: Placement | Matrix4, build: () => void): void {
    const outer = this.matrix;
    const inner = placement instanceof Matrix4 ? placement : matrixOf(placement);
    this.matrix = outer.clone().multiply(inner);
    build();
    this.matrix = outer;
  }

  part(key: string, traits: { level: number; fades: boolean }, build: () => void): void {
    const outer = this.current;
    this.current = this.parts.get(key) ?? newPart(key, traits.level, traits.fades);
    this.parts.set(key, this.current);
    build();
    this.current = outer;
  }

  /** Splits off a piece of the current part, to fade by itself. */
  subpart(name: string, build: () => void): void {
    this.part(`${this.current.key} ${name}`, { level: this.current.level, fades: true }, build);
  }

  place(point: Triple): Vector3 {
    return new Vector3(...point).applyMatrix4(this.matrix);
  }

  /** A flat convex face, anticlockwise from outside. */
  sheet(paint: Paint, points: Triple[], tone = 1): void {
    this.face(
      paint,
      points.map((point) => ({ at: this.place(point), tone })),
    );
  }

  /** As `sheet`, with corners that have been placed already. */
  face(paint: Paint, corners: Corner[]): void {
    const [a, b, c, d = a] = corners;
    if (!a || !b || !c || !d) return;
    const flat = c.at.clone().sub(a.at).cross(d.at.clone().sub(b.at));
    if (flat.lengthSq() === 0) return;
    flat.normalize();

    const { finish } = paint;
    const list = this.vertices.get(finish) ?? { position: [], normal: [], color: [], uv: [] };
    this.vertices.set(finish, list);
    const colour = this.colours.get(paint.colour) ?? new Color(paint.colour);
    this.colours.set(paint.colour, colour);
    const shaded = typeof finish === 'string' && finish !== 'glow' && finish !== 'haze';
    const first = list.position.length / 3;
    for (const { at, normal = flat, tone = 1 } of corners) {
      const light = shaded ? tone * this.footShade(at.y) : tone;
      list.position.push(at.x, at.y, at.z);
      list.normal.push(normal.x, normal.y, normal.z);
      list.color.push(colour.r * light, colour.g * light, colour.b * light);
      list.uv.push(...textureAt(finish, at, flat));
      this.current.box.expandByPoint(at);
    }

    const indices = this.current.indices.get(finish) ?? [];
    this.current.indices.set(finish, indices);
    for (let i = 2; i < corners.length; i++) indices.push(first, first + i - 1, first + i);
  }

  /** Everything as one untextured geometry, for things that move. */
  merged(): BufferGeometry {
    const lists = [...this.vertices.values()];
    const indices: number[][] = [];
    let offset = 0;
    for (const [finish, list] of this.vertices) {
      for (const part of this.parts.values()) {
        indices.push((part.indices.get(finish) ?? []).map((index) => index + offset));
      }
      offset += list.position.length / 3;
    }
    const geometry = new BufferGeometry().setIndex(indices.flat());
    for (const name of ['position', 'normal', 'color'] as const) {
      const values = lists.flatMap((list) => list[name]);
      geometry.setAttribute(name, new Float32BufferAttribute(values, 3));
    }
    return geometry;
  }

  private footShade(height: number): number {
    const rise = Math.abs(height - this.footing) / FOOT_HEIGHT;
    return MathUtils.lerp(FOOT_SHADE, 1, Math.min(1, rise));
  }
}

/** Textures are projected along the face's normal, so nothing needs unwrapping. */
function textureAt(finish: Finish, at: Vector3, normal: Vector3): [number, number] {
  if (typeof finish === 'number') return [at.x, at.z];
  const span = FINISH_SPANS[finish];
  if (Math.abs(normal.y) > 0.92) return [at.x / span, at.z / span];
  const level = Math.hypot(normal.x, normal.z);
  return [(at.x * normal.z - at.z * normal.x) / level / span, at.y / level / span];
}
