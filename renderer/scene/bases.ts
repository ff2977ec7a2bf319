import { type BufferGeometry, PlaneGeometry } from 'three';
import type { Base, Vec } from '../../shared/geometry.ts';
import { Kit } from './kit/kit.ts';
import type { Triple } from './kit/mesher.ts';
import { circle, divided, edgesOf, grown, mix, rectangle } from './kit/outline.ts';
import { glow, plain } from './kit/paints.ts';

export const BASE_HEIGHT = 0.11;
const RIM = 0.075;
const IVORY = '#fff6e0';

/** Along the facing, and across it. */
export function sizeOf(base: Base): [number, number] {
  return base.shape === 'circle' ? [base.diameter, base.diameter] : [base.depth, base.width];
}

function outlineOf(base: Base): Vec[] {
  return base.shape === 'circle' ? circle(base.diameter / 2, 20) : rectangle(...sizeOf(base));
}

function level(points: Vec[], height: number): Triple[] {
  return points.toReversed().map(({ x, y }) => [x, height, y]);
}

/** Fills every `period`th step of the band between two outlines that have equal counts. */
function band(
  kit: Kit,
  colour: string,
  outer: Vec[],
  inner: Vec[],
  height: number,
  period = 1,
): void {
  for (const [i, [from, to]] of edgesOf(outer).entries()) {
    const inside = [inner[(i + 1) % inner.length], inner[i]].filter((p) => p !== undefined);
    if (i % period === 0) kit.sheet(glow(colour), level([from, to, ...inside], height));
  }
}

/** The first side's rim is plain and the others' are notched, each at its own spacing. */
export function baseGeometry(
  base: Base,
  side: number | null,
  rim: string,
  top: string,
): BufferGeometry {
  const kit = new Kit('base', false);
  kit.footing = -1;
  const outline = outlineOf(base);
  const rings = [
    { outline, height: 0, tone: 0.6 },
    { outline: grown(outline, -0.025), height: BASE_HEIGHT, tone: 0.72 },
    { outline: grown(outline, -0.025 - RIM), height: BASE_HEIGHT, tone: 0.72 },
  ];
  kit.loft(plain(rim), rings, { cap: plain(top) });
  if (side !== null && side > 0) {
    const steps = base.shape === 'circle' ? outline : divided(outline, base.width / 5);
    const [outer, inner] = [grown(steps, -0.02), grown(steps, -0.025 - RIM)];
    band(kit, '#241a18', outer, inner, BASE_HEIGHT + 0.004, side * 2 + 2);
  }
  const [length, width] = sizeOf(base);
  const tip = { x: length / 2 + 0.02, y: 0 };
  const back = tip.x - Math.min(0.3, length * 0.24);
  const wing = Math.min(0.2, width * 0.17);
  const arrow = [tip, { x: back, y: wing }, { x: back, y: -wing }];
  kit.sheet(plain(IVORY), level(arrow, BASE_HEIGHT + 0.008));
  return kit.merged();
}

/** A white line on the ground around a base: whole for the selection, broken for a target. */
export function ringGeometry(base: Base, broken: boolean): BufferGeometry {
  const kit = new Kit('ring', false);
  const round = base.shape === 'circle';
  const outline = round ? circle(base.diameter / 2, 32) : outlineOf(base);
  const [inner, outer] = [grown(outline, 0.06), grown(outline, broken ? 0.15 : 0.18)];
  if (!broken) {
    band(kit, '#ffffff', outer, inner, 0);
    return kit.merged();
  }
  const insides = edgesOf(inner);
  for (const [i, [from, to]] of edgesOf(outer).entries()) {
    const [start, end] = insides[i] ?? [from, to];
    const whole = i % 8 > 0 && i % 8 < 7 ? [[0, 1]] : [];
    const corners = [
      [0, 0.33],
      [0.67, 1],
    ];
    for (const [a = 0, b = 1] of round ? whole : corners) {
      const quad = [mix(from, to, a), mix(from, to, b), mix(start, end, b), mix(start, end, a)];
      kit.sheet(glow('#ffffff'), level(quad, 0));
    }
  }
  return kit.merged();
}

export function blobGeometry(): BufferGeometry {
  return new PlaneGeometry(1, 1).rotateX(-Math.PI / 2);
}
