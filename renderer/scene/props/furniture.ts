import { BOTH_SIDES, spaced } from '../kit/kit.ts';
import { glow, IRON, metal, PLANKS, plain, STEEL, stone, TIMBER, wood } from '../kit/paints.ts';
import { cornersOf, lengthwise, type PropModeller } from './modeller.ts';

const GOODS = ['#b5483a', '#3f6f9c', '#d6b04a', '#5c8a54', '#ddd6c4'] as const;
const LINEN = plain('#e4dfd0');

export const table: PropModeller = (kit, length, width, theme) => {
  const [top, leg] = theme.doors === 'slide' ? [STEEL, IRON] : [PLANKS, TIMBER];
  kit.box(top, [0, 0.44, 0], [length - 0.16, 0.07, width - 0.2], { bevel: 0.02 });
  for (const [x, z] of cornersOf(length - 0.34, width - 0.38)) {
    kit.box(leg, [x, 0, z], [0.07, 0.44, 0.07]);
  }
  for (const x of spaced(length - 0.3, 0.6)) {
    const z = kit.chance.spread(width * 0.2);
    kit.box(LINEN, [x, 0.51, z], [0.2, 0.01, 0.26], { turn: kit.chance.spread(1) });
    kit.cylinder(plain(kit.chance.pick(GOODS)), [x + 0.15, 0.51, -z], 0.04, 0.1, 6);
  }
};

export const shelf = lengthwise((kit, length, width) => {
  const depth = width * 0.62;
  kit.box(TIMBER, [0, 0, 0], [length - 0.12, 1.1, 0.05]);
  for (const side of BOTH_SIDES) {
    kit.box(TIMBER, [side * (length / 2 - 0.07), 0, 0], [0.06, 1.14, depth]);
  }
  for (const y of [0.05, 0.4, 0.75, 1.08]) {
    kit.box(PLANKS, [0, y, 0], [length - 0.14, 0.04, depth]);
    for (const x of y < 1 ? spaced(length - 0.24, 0.2) : []) {
      const tall = kit.chance.between(0.12, 0.26);
      if (kit.chance.odds(0.25)) continue;
      kit.box(plain(kit.chance.pick(GOODS)), [x, y + 0.04, 0], [0.13, tall, depth * 0.9]);
    }
  }
});

export const bed = lengthwise((kit, length, width) => {
  const blanket = plain(kit.chance.pick(['#4a6c94', '#8a4a44', '#5f7f58']));
  kit.box(TIMBER, [0, 0, 0], [length - 0.1, 0.18, width - 0.16]);
  kit.box(TIMBER, [0.08 - length / 2, 0, 0], [0.07, 0.55, width - 0.14]);
  kit.box(LINEN, [0, 0.18, 0], [length - 0.2, 0.14, width - 0.22], { bevel: 0.05 });
  kit.box(blanket, [length * 0.13, 0.16, 0], [length * 0.64, 0.19, width - 0.18], { bevel: 0.06 });
  kit.blob(LINEN, [0.3 - length / 2, 0.35, 0], [0.15, 0.06, width * 0.28], 0.04);
});

export const sofa: PropModeller = (kit, length, width) => {
  const cloth = plain(kit.chance.pick(['#4f7068', '#8f5a3a', '#5a6088']));
  const soft = { bevel: 0.05 };
  kit.within({ turn: length > width ? Math.PI / 2 : 0 }, () => {
    const [deep, long] = [Math.min(length, width) - 0.25, Math.max(length, width) - 0.12];
    kit.box(cloth, [0.09 - deep / 2, 0, 0], [0.2, 0.58, long], soft);
    const seats = spaced(long - 0.3, 0.6);
    for (const z of seats) {
      kit.box(cloth, [0.05, 0, z], [deep - 0.1, 0.3, (long - 0.32) / seats.length], soft);
    }
    for (const side of BOTH_SIDES) {
      kit.box(cloth, [0, 0, side * (long / 2 - 0.08)], [deep, 0.43, 0.16], soft);
    }
  });
};

export const counter = lengthwise((kit, length, width) => {
  kit.box(wood('#8a6440'), [0, 0, 0], [length - 0.1, 0.54, width - 0.3]);
  kit.box(stone('#dcd6c6'), [0, 0.54, 0], [length - 0.02, 0.06, width - 0.2], { bevel: 0.02 });
  kit.box(IRON, [length / 2 - 0.35, 0.6, 0], [0.28, 0.16, 0.26], { taper: [0.7, 0.9] });
  kit.cylinder(plain('#4f8a5c'), [0.25 - length / 2, 0.6, 0.1], 0.04, 0.18, 6);
});

export const banner: PropModeller = (kit) => {
  const gold = metal('#e0b84e');
  kit.blob(stone('#9c988e'), [0, 0.05, 0], [0.3, 0.2, 0.3], 0.2, false);
  kit.cylinder(TIMBER, [0, 0, 0], 0.035, 1.8, 6);
  kit.cone(gold, [0, 1.8, 0], 0.07, 0.22);
  kit.rod(gold, [0.04, 1.68, -0.36], [0.04, 1.68, 0.36], 0.025);
  for (const [i, z] of spaced(0.64, 0.16).entries()) {
    const drop = i % 3 === 0 ? 0.95 : 0.8;
    const fold = { turn: i % 2 === 0 ? 0.3 : -0.3 };
    kit.box(plain('#b0322c'), [0.06, 1.68 - drop, z], [0.02, drop, 0.17], fold);
  }
  kit.blob(gold, [0.06, 1.3, 0], [0.05, 0.14, 0.14], 0);
};

export const shrine: PropModeller = (kit, length, width) => {
  const marble = stone('#c4bdaa');
  kit.box(marble, [0, 0, 0], [length * 0.92, 0.14, width * 0.92]);
  kit.box(marble, [0, 0.14, 0], [length * 0.66, 0.2, width * 0.66]);
  kit.box(marble, [0, 0.34, 0], [length * 0.36, 0.85, width * 0.36], { taper: [0.65, 0.65] });
  kit.cone(metal('#e0b84e'), [0, 1.19, 0], Math.min(length, width) * 0.17, 0.25, 4);
  for (const [x, z] of cornersOf(length * 0.76, width * 0.76)) {
    kit.cylinder(LINEN, [x, 0.14, z], 0.035, 0.14, 5);
    kit.cone(glow('#ffd27a'), [x, 0.28, z], 0.03, 0.09, 4);
  }
  kit.lamp([0, 0.1, 0], 1.4, '#c98a34');
};
