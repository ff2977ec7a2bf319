import type { Vec } from '../../../shared/geometry.ts';
import { BOTH_SIDES, type Kit, spaced } from '../kit/kit.ts';
import { grown } from '../kit/outline.ts';
import {
  glow,
  HAZARD,
  IRON,
  metal,
  PLANKS,
  panel,
  plain,
  RUBBER,
  STEEL,
  TIMBER,
} from '../kit/paints.ts';
import { barrel, crate } from './cargo.ts';
import { cornersOf, lengthwise } from './modeller.ts';

const GLASS = plain('#2a4354');

function wheels(kit: Kit, length: number, width: number, radius: number, tyre = RUBBER): void {
  for (const [x, z] of cornersOf(length, width)) {
    kit.rod(tyre, [x, radius, z - 0.06], [x, radius, z + 0.06], radius, 12);
    kit.rod(STEEL, [x, radius, z - 0.075], [x, radius, z + 0.075], radius * 0.45, 6);
  }
}

export const car = lengthwise((kit, length, width) => {
  const paint = metal(kit.chance.pick(['#b53a30', '#3f6fa5', '#ddd8c8', '#d6a62e', '#4a7a62']));
  const [long, wide] = [length * 0.94, Math.min(width * 0.84, length * 0.48)];
  const cabin = -long * 0.07;
  wheels(kit, long * 0.6, wide - 0.08, 0.17);
  kit.box(paint, [0, 0.13, 0], [long, 0.33, wide], { bevel: 0.08, taper: [0.98, 0.96] });
  kit.box(GLASS, [cabin, 0.45, 0], [long * 0.58, 0.25, wide * 0.84], { taper: [0.66, 0.86] });
  kit.box(paint, [cabin, 0.69, 0], [long * 0.4, 0.04, wide * 0.75], { bevel: 0.025 });
  kit.box(paint, [cabin, 0.45, 0], [0.06, 0.25, wide * 0.86], { taper: [1, 0.86] });
  for (const side of BOTH_SIDES) {
    kit.box(STEEL, [side * long * 0.5, 0.14, 0], [0.07, 0.08, wide * 0.94]);
    kit.box(glow('#ffeeb8'), [long * 0.485, 0.28, side * wide * 0.32], [0.04, 0.08, 0.15]);
    kit.box(glow('#d8382a'), [-long * 0.485, 0.28, side * wide * 0.32], [0.04, 0.07, 0.15]);
  }
});

/** An inflatable. Its deck is at the waterline, so that passengers stand inside it. */
export const boat = lengthwise((kit, length, width) => {
  const tube = Math.min(0.17, width * 0.14);
  const [bow, beam] = [length / 2 - tube, width / 2 - tube];
  const port: Vec[] = [
    { x: -bow, y: -beam },
    { x: bow * 0.4, y: -beam },
    { x: bow * 0.8, y: -beam * 0.6 },
  ];
  const hull = [...port, { x: bow, y: 0 }, ...port.map(({ x, y }) => ({ x, y: -y })).toReversed()];
  const rubber = plain('#e0662a');
  kit.prism(RUBBER, grown(hull, tube / 2), -0.15, 0.02, metal('#6a7178'));
  for (const [i, { x, y }] of hull.entries()) {
    const next = hull[i + 1];
    kit.blob(next && i > 0 ? rubber : RUBBER, [x, 0.12, y], [tube, tube, tube], 0);
    if (next) kit.rod(rubber, [x, 0.12, y], [next.x, 0.12, next.y], tube, 10);
  }
  kit.box(IRON, [-bow, 0, 0], [0.08, 0.26, beam * 2]);
  kit.box(RUBBER, [-bow - 0.05, 0.2, 0], [0.32, 0.26, 0.24], { bevel: 0.06 });
});

export const train = lengthwise((kit, length, width) => {
  const [long, wide] = [length * 0.96, width * 0.84];
  const livery = panel('#c9cfd4');
  wheels(kit, long * 0.7, wide - 0.1, 0.16, IRON);
  kit.box(HAZARD, [0, 0.14, 0], [long, 0.14, wide]);
  kit.box(panel('#c8642a'), [0, 0.28, 0], [long * 0.98, 0.36, wide], { bevel: 0.03 });
  kit.box(GLASS, [-long * 0.03, 0.64, 0], [long * 0.9, 0.3, wide * 0.94], { taper: [0.92, 0.9] });
  kit.box(livery, [-long * 0.03, 0.94, 0], [long * 0.85, 0.14, wide * 0.88], { bevel: 0.08 });
  for (const x of spaced(long * 0.8, 0.7)) {
    kit.box(livery, [x - long * 0.03, 0.64, 0], [0.14, 0.3, wide * 0.96], { taper: [1, 0.9] });
    kit.box(IRON, [x - long * 0.03, 1.08, 0], [0.3, 0.05, wide * 0.4]);
  }
  for (const side of BOTH_SIDES) {
    kit.box(glow('#fff2c4'), [long * 0.49, 0.4, side * wide * 0.3], [0.05, 0.12, 0.2]);
  }
});

export const wagon = lengthwise((kit, length, width, theme) => {
  const industrial = theme.doors === 'slide';
  const [long, wide] = [length * 0.92, width * 0.76];
  const radius = industrial ? 0.16 : Math.min(0.42, long * 0.2);
  const [bed, boards] = industrial ? [IRON, panel('#7c8894')] : [TIMBER, PLANKS];
  wheels(kit, long * 0.58, wide + 0.12, radius, bed);
  kit.box(bed, [0, radius, 0], [long, 0.1, wide]);
  for (const side of BOTH_SIDES) {
    kit.box(boards, [0, radius + 0.1, (side * wide) / 2], [long, 0.32, 0.06]);
    kit.box(boards, [(side * long) / 2, radius + 0.1, 0], [0.06, 0.32, wide]);
  }
  const load = Math.min(wide * 0.7, long * 0.36);
  kit.within({ at: [-long * 0.22, radius + 0.1, 0], turn: 0.15 }, () =>
    crate(kit, load, load, load * 0.9, industrial),
  );
  barrel(kit, [long * 0.24, radius + 0.1, 0], load * 0.42, load);
});
