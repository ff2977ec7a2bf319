import { MathUtils, Matrix4, Vector3 } from 'three';
import type { PaintedMesh } from './clay.ts';

/** An orthographic view. Turn 0 looks the figure in the face. */
export interface Shot {
  turn: number;
  tilt: number;
  /** The point of the figure that lands in the middle of the picture. */
  centre: Vector3;
  /** The width of the picture, in figure heights. */
  span: number;
}

const SAMPLES = 2;
const KEY_LIGHT = new Vector3(-0.55, 0.6, 0.58).normalize();
const RIM_LIGHT = new Vector3(0.85, 0.35, -0.4).normalize();
/** Per vertex: x and y in samples, depth, then red, green and blue. */
const STRIDE = 6;

function project(mesh: PaintedMesh, shot: Shot, side: number): Float32Array {
  const view = new Matrix4()
    .makeRotationX(MathUtils.degToRad(shot.tilt))
    .multiply(new Matrix4().makeRotationY(MathUtils.degToRad(shot.turn - 90)));
  const projected = new Float32Array((mesh.positions.length / 3) * STRIDE);
  const [at, normal] = [new Vector3(), new Vector3()];
  for (let offset = 0; offset < mesh.positions.length; offset += 3) {
    at.fromArray(mesh.positions, offset).sub(shot.centre).applyMatrix4(view);
    at.set((0.5 + at.x / shot.span) * side, (0.5 - at.y / shot.span) * side, at.z);
    at.toArray(projected, offset * 2);
    normal.fromArray(mesh.normals, offset).applyMatrix4(view);
    const key = 0.36 + 1.05 * Math.max(0, normal.dot(KEY_LIGHT));
    const rim = Math.max(0, normal.dot(RIM_LIGHT)) ** 2;
    for (let channel = 0; channel < 3; channel++) {
      const lit = (mesh.colours[offset + channel] ?? 0) * (key + rim) + rim * 0.05 * (channel + 1);
      projected[offset * 2 + 3 + channel] = 255 * Math.min(1, lit) ** (1 / 2.2);
    }
  }
  return projected;
}

interface Film {
  side: number;
  depths: Float32Array;
  colours: Uint8Array;
}

function fillTriangle(film: Film, points: Float32Array, a: number, b: number, c: number): void {
  const [ax, ay] = [points[a] ?? 0, points[a + 1] ?? 0];
  const [bx, by] = [(points[b] ?? 0) - ax, (points[b + 1] ?? 0) - ay];
  const [cx, cy] = [(points[c] ?? 0) - ax, (points[c + 1] ?? 0) - ay];
  const area = bx * cy - by * cx;
  if (area >= 0) return;
  const left = Math.max(0, Math.ceil(ax + Math.min(0, bx, cx)));
  const right = Math.min(film.side - 1, ax + Math.max(0, bx, cx));
  const bottom = Math.min(film.side - 1, ay + Math.max(0, by, cy));
  for (let y = Math.max(0, Math.ceil(ay + Math.min(0, by, cy))); y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const v = ((x - ax) * cy - (y - ay) * cx) / area;
      const w = (bx * (y - ay) - by * (x - ax)) / area;
      const u = 1 - v - w;
      if (u < 0 || v < 0 || w < 0) continue;
      const sample = y * film.side + x;
      const depth = u * (points[a + 2] ?? 0) + v * (points[b + 2] ?? 0) + w * (points[c + 2] ?? 0);
      if (depth <= (film.depths[sample] ?? 0)) continue;
      film.depths[sample] = depth;
      for (let k = 3; k < STRIDE; k++) {
        film.colours[sample * 3 + k - 3] =
          u * (points[a + k] ?? 0) + v * (points[b + k] ?? 0) + w * (points[c + k] ?? 0);
      }
    }
  }
}

/** Averages each pixel's samples, and turns their coverage into alpha. */
function develop(film: Film, size: number): Uint8ClampedArray<ArrayBuffer> {
  const pixels = new Uint8ClampedArray(size * size * 4);
  for (let pixel = 0; pixel < size * size; pixel++) {
    const corner = (Math.floor(pixel / size) * film.side + (pixel % size)) * SAMPLES;
    let red = 0;
    let green = 0;
    let blue = 0;
    let covered = 0;
    for (let step = 0; step < SAMPLES * SAMPLES; step++) {
      const sample = corner + Math.floor(step / SAMPLES) * film.side + (step % SAMPLES);
      if (film.depths[sample] === -Infinity) continue;
      red += film.colours[sample * 3] ?? 0;
      green += film.colours[sample * 3 + 1] ?? 0;
      blue += film.colours[sample * 3 + 2] ?? 0;
      covered++;
    }
    if (covered === 0) continue;
    pixels[pixel * 4] = red / covered;
    pixels[pixel * 4 + 1] = green / covered;
    pixels[pixel * 4 + 2] = blue / covered;
    pixels[pixel * 4 + 3] = (255 * covered) / (SAMPLES * SAMPLES);
  }
  return pixels;
}

/**
 * Square RGBA pixels on a clear ground. It is drawn without WebGL: browsers allow few contexts,
 * the table needs its own, and starting one on software rendering costs more than all this.
 */
export function photograph(
  meshes: PaintedMesh[],
  shot: Shot,
  size: number,
): Uint8ClampedArray<ArrayBuffer> {
  const side = size * SAMPLES;
  const depths = new Float32Array(side * side).fill(-Infinity);
  const film = { side, depths, colours: new Uint8Array(side * side * 3) };
  for (const mesh of meshes) {
    const points = project(mesh, shot, side);
    const corner = (index: number): number => (mesh.indices[index] ?? 0) * STRIDE;
    for (let index = 0; index < mesh.indices.length; index += 3) {
      fillTriangle(film, points, corner(index), corner(index + 1), corner(index + 2));
    }
  }
  return develop(film, size);
}
