import { Box3, BufferAttribute, BufferGeometry, Color, MathUtils, Vector3 } from 'three';
import type { PaintedMesh } from './clay.ts';
import type { Paint } from './paints.ts';

const CELLS = 72;
const OUTSIDE = CELLS ** 3;
/** Distances, in cells, at which a ray looks for something that shades its vertex. */
const RAY_STEPS = [0.8, 1.6, 2.5, 3.5, 5, 6.5, 8, 10];
const RAYS = Array.from({ length: 20 }, (_, ray) =>
  new Vector3().setFromSphericalCoords(1, Math.acos(1 - (ray + 0.5) / 10), ray * 2.39996),
);
const HIGHLIGHT = new Color('#fff1d8');
const WASH = new Color('#17101c');

/** The index of the cell so far along a line. */
function cellAlong(from: Vector3, way: Vector3, steps: number): number {
  const x = from.x + way.x * steps;
  const y = from.y + way.y * steps;
  const z = from.z + way.z * steps;
  if (x < 0 || y < 0 || z < 0 || x >= CELLS || y >= CELLS || z >= CELLS) return OUTSIDE;
  return (Math.trunc(x) * CELLS + Math.trunc(y)) * CELLS + Math.trunc(z);
}

/** A coarse map of where the surface is, which is far cheaper to cast rays at than triangles. */
class Voxels {
  private readonly filled = new Uint8Array(OUTSIDE + 1);
  private readonly corner: Vector3;
  readonly cell: number;

  constructor(positions: BufferAttribute, indices: Uint32Array) {
    const bounds = new Box3().setFromBufferAttribute(positions);
    this.corner = bounds.min;
    this.cell = Math.max(...bounds.getSize(new Vector3()).toArray()) / (CELLS - 1);
    const [a, b, c] = [new Vector3(), new Vector3(), new Vector3()];
    for (let index = 0; index < indices.length; index += 3) {
      this.toCells(a.fromBufferAttribute(positions, indices[index] ?? 0));
      this.toCells(b.fromBufferAttribute(positions, indices[index + 1] ?? 0)).sub(a);
      this.toCells(c.fromBufferAttribute(positions, indices[index + 2] ?? 0)).sub(a);
      const steps = Math.max(1, Math.ceil(Math.max(b.length(), c.length())));
      b.divideScalar(steps);
      c.divideScalar(steps);
      for (let u = 0; u <= steps; u++) {
        for (let v = 0; u + v <= steps; v++) this.filled[cellAlong(a, c, v)] = 1;
        a.add(b);
      }
    }
    this.filled[OUTSIDE] = 0;
  }

  /** The share of the sky over a point that nothing nearby hides. */
  openness(at: Vector3, normal: Vector3): number {
    const start = this.toCells(at.clone()).add(normal);
    let open = 0;
    let total = 0;
    for (const ray of RAYS) {
      const weight = ray.dot(normal);
      if (weight < 0.15) continue;
      total += weight;
      if (!this.blocks(start, ray)) open += weight;
    }
    return total > 0 ? open / total : 1;
  }

  private blocks(start: Vector3, ray: Vector3): boolean {
    for (const step of RAY_STEPS) if (this.filled[cellAlong(start, ray, step)] === 1) return true;
    return false;
  }

  /** Changes a point in place, to cells in which rounding down finds the nearest. */
  private toCells(point: Vector3): Vector3 {
    return point.sub(this.corner).divideScalar(this.cell).addScalar(0.5);
  }
}

function shade(paint: Paint, up: number, openness: number): Color {
  const colour = paint.colour.clone();
  if (paint.finish === 'glow') return colour.multiplyScalar(1.5);
  const contrast = paint.finish === 'metal' ? 0.62 : 0.38;
  colour.multiplyScalar((paint.finish === 'metal' ? 0.78 : 0.98) + contrast * up);
  colour.lerp(HIGHLIGHT, Math.max(0, up) ** 2 * openness * contrast * 0.1);
  return colour.lerp(WASH, 0.86 * (1 - openness ** 1.35));
}

/** Paints as a hobbyist would: base coat, a dark wash in the recesses, highlights from above. */
export function paintMesh(
  positions: Float32Array,
  indices: Uint32Array,
  paintOf: (vertex: number) => Paint,
): PaintedMesh {
  const points = new BufferAttribute(positions, 3);
  const normals = new Float32Array(positions.length);
  const directions = new BufferAttribute(normals, 3);
  new BufferGeometry()
    .setAttribute('position', points)
    .setAttribute('normal', directions)
    .setIndex(new BufferAttribute(indices, 1))
    .computeVertexNormals();
  const voxels = new Voxels(points, indices);
  const colours = new Float32Array(positions.length);
  const [at, normal] = [new Vector3(), new Vector3()];
  for (let vertex = 0; vertex < points.count; vertex++) {
    at.fromBufferAttribute(points, vertex);
    normal.fromBufferAttribute(directions, vertex);
    // Faces that cancel out leave no normal, which a shader would turn into NaN.
    if (normal.lengthSq() === 0) normal.setY(1).toArray(normals, vertex * 3);
    shade(paintOf(vertex), normal.y, voxels.openness(at, normal)).toArray(colours, vertex * 3);
  }
  const clamped = colours.map((channel) => MathUtils.clamp(channel, 0, 1));
  return { positions, normals, colours: clamped, indices };
}
