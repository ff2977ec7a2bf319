import { Matrix4, Quaternion, Vector3 } from 'three';
import type { Vec } from '../../../shared/geometry.ts';
import { Chance } from './chance.ts';
import { type Corner, Mesher, type Placement, type Triple } from './mesher.ts';
import { circle, clockwise, grown, rectangle, triangles } from './outline.ts';
import type { Paint } from './paints.ts';

interface Ring {
  outline: Vec[];
  height: number;
  tone?: number;
}

/** A pool of coloured light to paint on the ground. */
export interface Lamp {
  at: Vector3;
  radius: number;
  colour: string;
}

interface BoxOptions extends Omit<Placement, 'at'> {
  /** The top's size as a share of the bottom's, east and south. */
  taper?: [number, number];
  bevel?: number;
}

const UP = new Vector3(0, 1, 0);
const EDGE_HIGHLIGHT = 1.45;
const SMALLEST_BEVELLED = 0.14;

/** The solids that scenery is modelled from. Each stands on the point that it is given. */
export class Kit extends Mesher {
  chance: Chance;
  readonly lamps: Lamp[] = [];
  /** Whether to spend triangles on small things. */
  readonly fine: boolean;

  constructor(seed: string, fine: boolean) {
    super();
    this.chance = new Chance(seed);
    this.fine = fine;
  }

  /** Skins a stack of clockwise rings and caps the last. */
  loft(paint: Paint, rings: Ring[], options: { smooth?: boolean; cap?: Paint | null } = {}): void {
    const wash = typeof paint.finish === 'number' ? 1 : this.chance.between(0.93, 1.07);
    const rows = rings.map(({ outline, height, tone = 1 }) =>
      outline.map(({ x, y }): Corner => ({ at: this.place([x, height, y]), tone: tone * wash })),
    );
    if (options.smooth) smoothNormals(rows);
    for (const [level, row] of rows.entries()) {
      const above = rows[level + 1] ?? [];
      for (const [i, corner] of row.entries()) {
        const next = (i + 1) % row.length;
        const quad = [corner, above[i], above[next], row[next]].filter((c) => c !== undefined);
        if (quad.length === 4) this.face(paint, quad);
      }
    }
    const last = rings.at(-1);
    const cap = options.cap === undefined ? paint : options.cap;
    if (last && cap) this.slab(cap, last.outline, last.height, wash * (last.tone ?? 1) ** 0.4);
  }

  /** A level face of any simple outline. */
  slab(paint: Paint, outline: Vec[], height: number, tone = 1): void {
    for (const triangle of triangles(outline)) {
      const points = triangle.toReversed().map(({ x, y }): Triple => [x, height, y]);
      this.sheet(paint, points, tone);
    }
  }

  prism(paint: Paint, outline: Vec[], base: number, top: number, cap = paint): void {
    const ring = clockwise(outline);
    const bevel = Math.min(0.05, (top - base) / 3);
    const rings = [
      { outline: ring, height: base },
      { outline: ring, height: top - bevel },
      { outline: grown(ring, -bevel), height: top, tone: EDGE_HIGHLIGHT },
    ];
    this.loft(paint, rings, { cap });
    if (base > 0) this.underside(paint, ring, base);
  }

  box(paint: Paint, at: Triple, [width, height, depth]: Triple, options: BoxOptions = {}): void {
    const [east, south] = options.taper ?? [1, 1];
    const least = Math.min(width * east, height, depth * south);
    const bevel = options.bevel ?? (least < SMALLEST_BEVELLED ? 0 : Math.min(0.04, least / 6));
    const rings: Ring[] = [
      { outline: rectangle(width, depth), height: 0 },
      { outline: rectangle(width * east, depth * south), height: height - bevel, tone: 1.05 },
    ];
    if (bevel > 0) {
      const outline = rectangle(width * east - bevel * 2, depth * south - bevel * 2);
      rings.push({ outline, height, tone: EDGE_HIGHLIGHT });
    }
    this.within({ ...options, at }, () => {
      this.loft(paint, rings);
      const tipped = options.roll !== undefined || options.pitch !== undefined;
      if (tipped) this.underside(paint, rectangle(width, depth));
    });
  }

  /** Turns a profile of [radius, height] pairs about the upright. */
  lathe(paint: Paint, at: Triple, profile: [number, number][], sides = this.fine ? 16 : 10): void {
    const rings = profile.map(([radius, height]) => ({ outline: circle(radius, sides), height }));
    this.within({ at }, () => this.loft(paint, rings, { smooth: sides > 6 }));
  }

  cylinder(paint: Paint, at: Triple, radius: number, height: number, sides?: number): void {
    const profile: [number, number][] = [
      [radius, 0],
      [radius, height],
    ];
    this.lathe(paint, at, profile, sides);
  }

  cone(paint: Paint, at: Triple, radius: number, height: number, sides = 6): void {
    const rings = [
      { outline: circle(radius, sides), height: 0, tone: 0.7 },
      { outline: circle(0, sides), height, tone: 1.4 },
    ];
    this.within({ at }, () => this.loft(paint, rings, { cap: null }));
  }

  rod(paint: Paint, from: Triple, to: Triple, radius: number, sides = 4): void {
    const start = new Vector3(...from);
    const along = new Vector3(...to).sub(start);
    const aim = new Quaternion().setFromUnitVectors(UP, along.clone().normalize());
    this.within(new Matrix4().compose(start, aim, new Vector3(1, 1, 1)), () => {
      this.cylinder(paint, [0, 0, 0], radius, along.length(), sides);
      if (sides > 4) this.underside(paint, circle(radius, sides));
    });
  }

  /** A lump about its middle, dark below and light on top: foliage, smoke, a boulder. */
  blob(paint: Paint, at: Triple, radii: Triple, rough = 0.15, smooth = true): void {
    const large = Math.max(...radii) > 0.25;
    const sides = (large ? 7 : 5) + (this.fine && smooth ? 2 : 0);
    const heights = large || this.fine ? [-0.9, -0.45, 0.15, 0.7, 1] : [-0.8, 0, 0.7, 1];
    const rings = heights.map((height) => ({
      height,
      tone: 0.9 + height * (paint.finish === 'leaf' ? 0.5 : 0.25),
      outline: circle(Math.sqrt(1 - height * height), sides).map(({ x, y }) => {
        const bulge = 1 + this.chance.spread(rough);
        return { x: x * bulge, y: y * bulge };
      }),
    }));
    this.within({ at, scale: radii }, () => {
      this.within({ turn: this.chance.spread(Math.PI), roll: this.chance.spread(rough) }, () =>
        this.loft(paint, rings, { smooth, cap: null }),
      );
    });
  }

  /** A flat band around a point. */
  hoop(paint: Paint, at: Triple, inner: number, outer: number, sides = 24): void {
    const rings = [outer, inner].map((radius) => ({ outline: circle(radius, sides), height: 0 }));
    this.within({ at }, () => this.loft(paint, rings, { cap: null }));
  }

  lamp(at: Triple, radius: number, colour: string): void {
    this.lamps.push({ at: this.place(at), radius, colour });
  }

  underside(paint: Paint, outline: Vec[], height = 0): void {
    for (const triangle of triangles(outline)) {
      this.sheet(
        paint,
        triangle.map(({ x, y }): Triple => [x, height, y]),
      );
    }
  }
}

function smoothNormals(rows: Corner[][]): void {
  for (const [level, row] of rows.entries()) {
    for (const [i, corner] of row.entries()) {
      const before = row.at(i - 1) ?? corner;
      const after = row[(i + 1) % row.length] ?? corner;
      const below = rows[level - 1]?.[i] ?? corner;
      const above = rows[level + 1]?.[i] ?? corner;
      const normal = above.at.clone().sub(below.at).cross(after.at.clone().sub(before.at));
      corner.normal = normal.lengthSq() > 0 ? normal.normalize() : UP;
    }
  }
}

/** The middles of equal steps, about `step` long, across a length that is centred on zero. */
export function spaced(length: number, step: number): number[] {
  const count = Math.max(1, Math.round(length / step));
  return Array.from({ length: count }, (_, i) => ((i + 0.5) / count - 0.5) * length);
}

/** As `spaced`, but the ends of the steps, as for fence posts. */
export function posts(length: number, step: number): number[] {
  const count = Math.max(1, Math.round(length / step));
  return Array.from({ length: count + 1 }, (_, i) => (i / count - 0.5) * length);
}

export const BOTH_SIDES = [-1, 1];
