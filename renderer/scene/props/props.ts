import type { PropLook } from '../../../shared/looks.ts';
import { spaced } from '../kit/kit.ts';
import { glow, IRON, metal, plain, RUBBER, stone } from '../kit/paints.ts';
import { broadleaf } from '../terrain/nature.ts';
import { barrel, crate, shippingContainer } from './cargo.ts';
import { banner, bed, counter, shelf, shrine, sofa, table } from './furniture.ts';
import { generator, pod, reactor, teleporter, terminal, turret, vat, vent } from './machines.ts';
import { lengthwise, type PropModeller } from './modeller.ts';
import { boat, car, train, wagon } from './vehicles.ts';

/** Repeats a one-square prop over a larger footprint. */
function repeated(model: PropModeller): PropModeller {
  return (kit, length, width, theme) => {
    const size = Math.min(1, length, width);
    for (const x of spaced(length, 1)) {
      for (const z of spaced(width, 1)) {
        kit.within({ at: [x, 0, z], scale: [size, size, size] }, () => model(kit, 1, 1, theme));
      }
    }
  };
}

const streetLamp: PropModeller = (kit) => {
  kit.cylinder(IRON, [0, 0, 0], 0.1, 0.28, 8);
  kit.cylinder(IRON, [0, 0, 0], 0.04, 1.8, 6);
  kit.rod(IRON, [0, 1.78, 0], [0.34, 1.9, 0], 0.035);
  kit.cone(IRON, [0.36, 1.84, 0], 0.16, 0.14, 8);
  kit.blob(glow('#ffe6a8'), [0.36, 1.8, 0], [0.13, 0.09, 0.13], 0);
  kit.lamp([0.4, 0.1, 0], 2.6, '#e0a650');
};

const supplies: PropModeller = (kit, _length, _width, theme) => {
  kit.within({ at: [-0.14, 0, -0.12], turn: 0.25 }, () =>
    crate(kit, 0.52, 0.52, 0.46, theme.doors === 'slide'),
  );
  barrel(kit, [0.28, 0, 0.14], 0.16, 0.42);
  kit.blob(stone('#cdb888'), [-0.12, 0.1, 0.3], [0.25, 0.14, 0.15], 0.08);
};

const fuelCan: PropModeller = (kit) => {
  const red = metal('#cf3526');
  kit.box(red, [0, 0, 0], [0.38, 0.44, 0.2], { bevel: 0.05 });
  kit.box(red, [-0.04, 0.48, 0], [0.22, 0.04, 0.05]);
  kit.box(red, [-0.13, 0.42, 0], [0.04, 0.08, 0.05]);
  kit.rod(plain('#e8c23a'), [0.1, 0.42, 0], [0.2, 0.55, 0], 0.04, 6);
};

const column: PropModeller = (kit, length, width, theme) => {
  kit.box(theme.coping, [0, 0, 0], [length * 0.84, 0.2, width * 0.84]);
  kit.box(theme.wall, [0, 0.2, 0], [length * 0.66, 1.05, width * 0.66]);
  kit.box(theme.coping, [0, 1.2, 0], [length * 0.8, 0.16, width * 0.8]);
  if (theme.strip) kit.box(glow(theme.strip), [0, 0.9, 0], [length * 0.68, 0.05, width * 0.68]);
};

export const PROPS: Record<PropLook, PropModeller> = {
  crate: repeated((kit, _length, _width, theme) =>
    kit.within({ turn: kit.chance.spread(0.12) }, () =>
      crate(kit, 0.76, 0.76, 0.66, theme.doors === 'slide'),
    ),
  ),
  barrel: repeated((kit) => {
    barrel(kit, [-0.17, 0, -0.14], 0.23, 0.62);
    barrel(kit, [0.2, 0, 0.18], 0.23, 0.62);
  }),
  container: lengthwise((kit, length, width) =>
    shippingContainer(kit, length - 0.08, width - 0.08, 1.3),
  ),
  tree: (kit, length, width) => broadleaf(kit, 2.1, Math.min(length, width) * 0.66),
  bollard: repeated((kit) => {
    kit.cylinder(RUBBER, [0, 0, 0], 0.22, 0.05);
    kit.cylinder(IRON, [0, 0, 0], 0.13, 0.34);
    kit.cylinder(metal('#dcaa2c'), [0, 0.34, 0], 0.19, 0.09);
  }),
  lamp: streetLamp,
  'fuel-can': fuelCan,
  supplies: repeated(supplies),
  pillar: column,
  console: terminal,
  table,
  shelf,
  bed,
  sofa,
  counter,
  banner,
  shrine,
  car,
  boat,
  train,
  wagon,
  generator,
  vat,
  turret,
  teleporter,
  vent,
  pod,
  reactor,
};
