import { Box2, Vector2, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { eyeShot, OVERHEAD, Rig, USUAL_PITCH } from './camera.ts';

function fitted(width, height, pitch = USUAL_PITCH) {
  const rig = new Rig({ width, height });
  rig.resize(1440, 900, { left: 300, top: 60 });
  rig.set(rig.fitted(0, pitch));
  return rig;
}

test.each([
  [36, 36, USUAL_PITCH],
  [36, 36, OVERHEAD],
  [160, 12, USUAL_PITCH],
  [14, 30, USUAL_PITCH],
])('a board of %d by %d fills the part of the view that panels leave', (width, height, pitch) => {
  const rig = fitted(width, height, pitch);
  const corners = [0, width].flatMap((x) => [0, height].map((z) => new Vector3(x, 0, z)));
  const seen = new Box2().setFromPoints(corners.map((corner) => rig.toPixels(corner)));
  expect(new Box2(new Vector2(300, 60), new Vector2(1440, 900)).containsBox(seen)).toBe(true);
  const { x, y } = seen.getSize(new Vector2());
  expect(Math.max(x / 1140, y / 840)).toBeGreaterThan(0.85);
});

test('zooming keeps the ground under the pointer, and panning carries it along', () => {
  const rig = fitted(36, 36);
  const [pointer, later] = [new Vector2(700, 300), new Vector2(760, 380)];
  const ground = rig.onPlane(pointer, 0);
  rig.zoom(0.5, pointer);
  expect(rig.toPixels(ground).distanceTo(pointer)).toBeLessThan(0.01);
  rig.pan(pointer, later);
  expect(rig.toPixels(ground).distanceTo(later)).toBeLessThan(0.01);
});

test("a model's eyes look the way that it faces", () => {
  const rig = fitted(36, 36);
  rig.set(eyeShot(new Vector3(10, 1, 10), 90));
  expect(rig.sees(new Vector3(10, 1, 20))).toBe(true);
  expect(rig.sees(new Vector3(10, 1, 0))).toBe(false);
});
