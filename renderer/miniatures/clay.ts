import type { Vector3 } from 'three';
import { type Paint, tone } from './paints.ts';

/** An indexed triangle mesh with linear RGB vertex colours, as plain arrays. */
export interface PaintedMesh {
  positions: Float32Array;
  normals: Float32Array;
  colours: Float32Array;
  indices: Uint32Array;
}

export interface Vertex {
  at: Vector3;
  paint: Paint;
}

const LINING_TONE = 0.55;

/** The one growing mesh that all the parts of a figure are added to. */
export class Clay {
  readonly vertices: Vertex[] = [];
  readonly indices: number[] = [];

  /** A flat face, given its corners and its triangles. */
  face(corners: Vertex[], triangles: number[][], flipped: boolean): void {
    const first = this.vertices.length;
    this.vertices.push(...corners);
    for (const [a = 0, b = 0, c = 0] of triangles) {
      this.triangle(first + a, first + b, first + c, flipped);
    }
  }

  /** A smooth skin over rings of equal length. A repeated ring makes a crease. */
  skin(rings: Vertex[][], closed: boolean, flipped: boolean): void {
    const width = rings[0]?.length ?? 0;
    const first = this.vertices.length;
    this.vertices.push(...rings.flat());
    for (let ring = 0; ring < rings.length - 1; ring++) {
      const row = first + ring * width;
      for (let side = 0; side < (closed ? width : width - 1); side++) {
        const here = row + side;
        const next = row + ((side + 1) % width);
        this.triangle(here, here + width, next, flipped);
        this.triangle(next, here + width, next + width, flipped);
      }
    }
  }

  /** Cloth and other sheets are seen from both sides. */
  sheet(rings: Vertex[][], closed: boolean, flipped: boolean): void {
    const lining = rings.map((ring) =>
      ring.map(({ at, paint }) => ({ at, paint: tone(paint, LINING_TONE) })),
    );
    this.skin(rings, closed, flipped);
    this.skin(lining, closed, !flipped);
  }

  private triangle(a: number, b: number, c: number, flipped: boolean): void {
    if (this.coincide(a, b) || this.coincide(b, c) || this.coincide(c, a)) return;
    this.indices.push(a, flipped ? c : b, flipped ? b : c);
  }

  private coincide(a: number, b: number): boolean {
    const [first, second] = [this.vertices[a], this.vertices[b]];
    return !first || !second || first.at.distanceToSquared(second.at) < 1e-6;
  }
}
