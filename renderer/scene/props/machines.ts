import { BOTH_SIDES, spaced } from '../kit/kit.ts';
import { circle } from '../kit/outline.ts';
import {
  glow,
  grating,
  HAZARD,
  haze,
  IRON,
  metal,
  panel,
  plain,
  RUBBER,
  STEEL,
} from '../kit/paints.ts';
import { lengthwise, type PropModeller } from './modeller.ts';

const CASING = panel('#b7c0c9');
const DARK = metal('#343b45');
const SCREEN = '#62dcff';

export const terminal: PropModeller = (kit, length, width) => {
  kit.within({ turn: length > width ? Math.PI / 2 : 0 }, () => {
    const long = Math.max(length, width);
    kit.box(DARK, [-0.05, 0, 0], [0.55, 0.45, long - 0.14]);
    for (const z of spaced(long - 0.1, 0.9)) {
      kit.within({ at: [0.02, 0.46, z], pitch: -0.3 }, () => {
        kit.box(CASING, [0, -0.05, 0], [0.62, 0.09, 0.82]);
        kit.box(glow(SCREEN), [-0.04, 0.04, -0.12], [0.34, 0.01, 0.42]);
        for (const x of [-0.14, 0, 0.14]) {
          const lit = glow(kit.chance.pick(['#ff7a4a', '#8aff9a', '#ffd65a']));
          kit.box(lit, [x, 0.04, 0.25], [0.07, 0.015, 0.12]);
        }
      });
      kit.box(DARK, [-0.3, 0.45, z], [0.08, 0.48, 0.72]);
      kit.box(glow('#2f9fd0'), [-0.3, 0.6, z], [0.1, 0.27, 0.6]);
    }
  });
  kit.lamp([0.3, 0.1, 0], 1.4, '#2a8fc0');
};

export const vat: PropModeller = (kit, length, width) => {
  const radius = Math.min(length, width) * 0.43;
  for (const x of spaced(length, radius * 2.3)) {
    for (const z of spaced(width, radius * 2.3)) {
      kit.cylinder(DARK, [x, 0, z], radius, 0.25);
      kit.cylinder(glow('#3fbf78'), [x, 0.25, z], radius * 0.78, 0.72);
      kit.cylinder(CASING, [x, 0.97, z], radius * 0.92, 0.12);
      kit.cylinder(DARK, [x, 1.09, z], radius * 0.5, 0.08);
      for (const rib of circle(radius * 0.84, 4)) {
        kit.box(STEEL, [x + rib.x, 0.25, z + rib.y], [0.07, 0.72, 0.07]);
      }
      kit.lamp([x, 0.1, z], radius * 3.4, '#2fb068');
    }
  }
};

export const turret: PropModeller = (kit, length, width) => {
  const size = Math.min(length, width);
  kit.within({ scale: [size, size, size] }, () => {
    kit.cylinder(HAZARD, [0, 0, 0], 0.42, 0.08, 8);
    kit.cylinder(DARK, [0, 0.08, 0], 0.16, 0.34, 8);
    kit.box(CASING, [-0.04, 0.4, 0], [0.5, 0.3, 0.42], { taper: [0.75, 0.8] });
    kit.blob(glow('#ff5040'), [0.2, 0.63, 0], [0.05, 0.05, 0.05], 0);
    for (const side of BOTH_SIDES) {
      kit.rod(IRON, [0, 0.52, side * 0.12], [0.58, 0.52, side * 0.12], 0.045, 6);
      kit.box(DARK, [-0.08, 0.4, side * 0.26], [0.3, 0.2, 0.12]);
    }
  });
};

export const teleporter: PropModeller = (kit, length, width) => {
  const radius = Math.min(length, width) * 0.47;
  kit.cylinder(DARK, [0, 0, 0], radius, 0.04, 20);
  kit.hoop(glow('#b48cff'), [0, 0.045, 0], radius * 0.7, radius * 0.82);
  kit.hoop(glow('#e2d4ff'), [0, 0.045, 0], radius * 0.25, radius * 0.34);
  for (const { x, y } of circle(radius * 1.05, 4)) {
    kit.box(CASING, [x, 0, y], [0.12, 0.36, 0.12], { taper: [0.5, 0.5] });
  }
  kit.lamp([0, 0.1, 0], radius * 3, '#7a4fd6');
};

export const vent: PropModeller = (kit, length, width) => {
  kit.box(HAZARD, [0, 0, 0], [length * 0.88, 0.025, width * 0.88]);
  kit.box(RUBBER, [0, 0, 0], [length * 0.7, 0.03, width * 0.7]);
  for (const x of spaced(length * 0.7, 0.13)) kit.box(STEEL, [x, 0, 0], [0.05, 0.045, width * 0.7]);
};

export const pod = lengthwise((kit, length, width) => {
  kit.box(DARK, [0, 0, 0], [length * 0.82, 0.16, width * 0.66]);
  kit.box(CASING, [0, 0.14, 0], [length * 0.92, 0.28, width * 0.78], { bevel: 0.1 });
  kit.blob(glow('#6cc4e0'), [0.04, 0.42, 0], [length * 0.35, 0.17, width * 0.27], 0);
  kit.box(DARK, [-length * 0.4, 0, 0], [length * 0.14, 0.62, width * 0.56]);
  kit.lamp([0, 0.1, 0], length, '#2a7fa8');
});

export const reactor: PropModeller = (kit, length, width) => {
  const radius = Math.min(length, width) * 0.48;
  const height = 1 + radius * 0.6;
  kit.cylinder(HAZARD, [0, 0, 0], radius, 0.12, 16);
  kit.cylinder(DARK, [0, 0.12, 0], radius * 0.86, 0.22, 16);
  kit.cylinder(glow('#7dffe0'), [0, 0.3, 0], radius * 0.42, height - 0.25);
  kit.cylinder(haze('#3fe0c0'), [0, 0.3, 0], radius * 0.6, height - 0.45);
  for (const share of [0.45, 0.68, 0.9]) {
    kit.hoop(STEEL, [0, height * share, 0], radius * 0.5, radius * 0.74, 16);
  }
  for (const { x, y } of circle(radius * 0.75, 6)) {
    const stance = { turn: Math.atan2(y, x), taper: [0.5, 0.8] satisfies [number, number] };
    kit.box(CASING, [x, 0.2, y], [radius * 0.3, height - 0.2, radius * 0.18], stance);
  }
  kit.lamp([0, 0.1, 0], radius * 4, '#22c9a0');
};

export const generator = lengthwise((kit, length, width) => {
  kit.box(IRON, [0, 0, 0], [length * 0.9, 0.1, width * 0.72]);
  kit.box(panel('#d6a028'), [-length * 0.1, 0.1, 0], [length * 0.6, 0.5, width * 0.62]);
  kit.box(grating('#777777'), [-length * 0.1, 0.2, 0], [length * 0.4, 0.28, width * 0.65]);
  kit.rod(STEEL, [0, 0.33, 0], [length * 0.42, 0.33, 0], 0.21, 10);
  kit.cylinder(IRON, [-length * 0.28, 0.6, 0.1], 0.05, 0.28, 6);
  kit.cylinder(plain('#b5382c'), [0, 0.6, -0.08], 0.07, 0.05, 6);
  kit.box(glow('#8aff9a'), [0.05, 0.6, 0.14], [0.07, 0.02, 0.07]);
});
