import { Box3, BufferAttribute, Matrix4, Quaternion, Triangle, Vector3 } from 'three';
import { Refusal } from '../../../shared/refusal.ts';
import type { Shape } from './shape.ts';

const Y_UP = new Vector3(0, 1, 0);
const Z_UP = new Vector3(0, 0, 1);
/** The widest that a figure may be, in heights, before it is shrunk to stay near its base. */
const MAX_SPREAD = 1.4;
/** A flat underside counts as a base once it is this share of the whole surface. */
const BASE_SHARE = 0.02;

/** The share of the surface that would lie on the table with this axis up. */
function footing({ positions, indices }: Shape, up: Vector3): number {
  const points = new BufferAttribute(positions, 3);
  const bounds = new Box3().setFromBufferAttribute(points);
  const floor = bounds.min.dot(up) + 0.005 * bounds.getSize(new Vector3()).dot(up);
  const face = new Triangle();
  let resting = 0;
  let total = 0;
  for (let at = 0; at < indices.length; at += 3) {
    const [a = 0, b = 0, c = 0] = indices.subarray(at, at + 3);
    const area = face.setFromAttributeAndIndices(points, a, b, c).getArea();
    total += area;
    if (Math.max(face.a.dot(up), face.b.dot(up), face.c.dot(up)) <= floor) resting += area;
  }
  return resting / total;
}

/** STL names no up. Print files have z up, unless the flat underside plainly says y. */
export function guessUp(shape: Shape): Vector3 {
  const [onY, onZ] = [footing(shape, Y_UP), footing(shape, Z_UP)];
  return onY > BASE_SHARE && onZ < BASE_SHARE ? Y_UP : Z_UP;
}

/** Turns a shape to stand like a recipe's figure: y up, feet at 0, facing +x and 1 tall. */
export function standUpright({ positions, indices }: Shape, up = Y_UP): Shape {
  const points = new BufferAttribute(positions.slice(), 3);
  const raise = new Quaternion().setFromUnitVectors(up, Y_UP);
  points.applyMatrix4(new Matrix4().makeRotationFromQuaternion(raise));
  // By the custom of both formats, the front is now +z.
  points.applyMatrix4(new Matrix4().makeRotationY(Math.PI / 2));
  const bounds = new Box3().setFromBufferAttribute(points);
  const size = bounds.getSize(new Vector3());
  if (size.y < size.length() * 0.001) throw new Refusal('This mesh is flat: it has no height.');
  const scale = Math.min(1 / size.y, MAX_SPREAD / Math.max(size.x, size.z));
  const feet = bounds.getCenter(new Vector3()).setY(bounds.min.y);
  points.applyMatrix4(new Matrix4().makeTranslation(feet.negate()));
  return { positions: Float32Array.from(points.array, (value) => value * scale), indices };
}
