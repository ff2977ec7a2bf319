import { Box3, MathUtils, Vector3 } from 'three';
import type { Figure } from '../../shared/figure.ts';
import type { PaintedMesh } from './clay.ts';
import { BLACK, BOOT, blend, GOLD, tone } from './paints.ts';
import { GUNS } from './parts/guns.ts';
import { photograph } from './photograph.ts';
import { Sculpt } from './sculpt.ts';
import { paintMesh } from './shading.ts';

const FRONT_VIEW = 16;
const SIDE_VIEW = 44;

/** Mounts, beasts and levelled weapons read best from the side, and the rest nearly face on. */
export function bestTurn({ body, pose, right, left }: Figure): number {
  const shooting = [right, left].some((held) => held === 'bow' || held in GUNS);
  const long = body === 'beast' || body === 'rider' || pose === 'shamble';
  return long || shooting ? SIDE_VIEW : FRONT_VIEW;
}

function boundsOf(mesh: PaintedMesh): Box3 {
  return new Box3().setFromArray(mesh.positions);
}

function plinth(radius: number): PaintedMesh {
  const sculpt = new Sculpt().scale(radius, 1, radius);
  sculpt.loft('-0.07 1, -0.005 0.94', tone(BLACK, 2), { sides: 36 });
  sculpt.loft('-0.01 0.91, 0 0.89', blend(BOOT, GOLD, 0.05), { sides: 36 });
  const { vertices, indices } = sculpt.clay;
  const positions = Float32Array.from(vertices.flatMap(({ at }) => at.toArray()));
  return paintMesh(positions, Uint32Array.from(indices), (at) => vertices[at]?.paint ?? BLACK);
}

/** Draws the whole figure on a base, framed so that it fits however far it is turned. */
export function onPlinth(
  mesh: PaintedMesh,
): (turn: number, size: number) => Uint8ClampedArray<ArrayBuffer> {
  const point = new Vector3();
  let reach = 0;
  let stance = 0;
  for (let offset = 0; offset < mesh.positions.length; offset += 3) {
    const radius = Math.hypot(point.fromArray(mesh.positions, offset).x, point.z);
    reach = Math.max(reach, radius);
    if (point.y < 0.05) stance = Math.max(stance, radius);
  }
  const base = plinth(Math.max(0.36, stance * 1.08));
  const top = Math.max(1.05, boundsOf(mesh).max.y);
  const centre = new Vector3(0, top / 2 - 0.06, 0);
  const span = Math.max(top + 0.28, reach * 2, stance * 2.35);
  return (turn, size) => photograph([base, mesh], { turn, tilt: 14, centre, span }, size);
}

/** The middle of the figure's upper body, with little weight given to long thin weapons. */
function massOf(mesh: PaintedMesh): { centre: Vector3; top: number } {
  const [a, b, c, centre] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
  const top = MathUtils.clamp(boundsOf(mesh).max.y, 0.4, 1.08);
  let total = 0;
  for (let index = 0; index < mesh.indices.length; index += 3) {
    a.fromArray(mesh.positions, (mesh.indices[index] ?? 0) * 3);
    b.fromArray(mesh.positions, (mesh.indices[index + 1] ?? 0) * 3).sub(a);
    c.fromArray(mesh.positions, (mesh.indices[index + 2] ?? 0) * 3).sub(a);
    const weight = b.cross(c).length() * a.y * a.y;
    centre.addScaledVector(a, weight);
    total += weight;
  }
  return { centre: centre.divideScalar(total || 1), top };
}

/** From the knees up, so that a face and a weapon still read on a small card. */
export function closeUp(
  mesh: PaintedMesh,
  turn: number,
  size: number,
): Uint8ClampedArray<ArrayBuffer> {
  const { centre, top } = massOf(mesh);
  const span = 0.88;
  const underTheTop = top + 0.04 - span / 2;
  centre.y = Math.max(Math.min(top, span) / 2, Math.min(underTheTop, centre.y + 0.02));
  return photograph([mesh], { turn, tilt: 8, centre, span }, size);
}
