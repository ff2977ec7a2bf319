import { BOTH_SIDES, type Kit, posts, spaced } from '../kit/kit.ts';
import { boundsOf, clockwise, grown, isBoxy, rimOf, runsOf, scattered } from '../kit/outline.ts';
import {
  glow,
  grating,
  HAZARD,
  IRON,
  metal,
  type Paint,
  panel,
  ribbed,
  STEEL,
  stone,
} from '../kit/paints.ts';
import { crate, shippingContainer } from '../props/cargo.ts';
import { along, heightOf, isStoodOn, type Modeller } from './modeller.ts';

const RUST = metal('#9a5630');
export const SAFETY_YELLOW = metal('#dcaa2c');

export const bulkhead: Modeller = (kit, terrain, theme) => {
  const { outline, base, top } = terrain;
  const height = heightOf(terrain);
  const light = theme.strip ?? '#ffb454';
  const ring = clockwise(outline);
  kit.prism(theme.wall, grown(ring, -0.06), base, top - 0.14);
  kit.prism(IRON, ring, top - 0.22, top, panel('#77706a'));
  along(kit, rimOf(outline, 0.12), base, (length) => {
    kit.box(HAZARD, [0, 0, 0], [length, Math.min(0.35, height / 4), 0.12]);
    if (length < 1.4) return;
    for (const x of posts(length - 0.3, 2)) kit.box(RUST, [x, 0, -0.02], [0.28, height - 0.1, 0.2]);
    const duct = height * kit.chance.pick([0.3, 0.42, 0.8]);
    kit.rod(STEEL, [-length / 2, duct, 0], [length / 2, duct, 0], 0.08, 6);
    for (const x of spaced(length - 0.3, 2)) {
      if (kit.chance.odds(0.45)) {
        kit.box(glow(light), [x, height * 0.64, -0.02], [0.5, 0.12, 0.12]);
        kit.lamp([x, 0.1, -0.6], 1.7, light);
      } else if (kit.chance.odds(0.6)) {
        kit.box(grating('#8a8a84'), [x, height * 0.48, 0], [0.8, height * 0.25, 0.1]);
      }
    }
  });
  if (isStoodOn(terrain)) return;
  along(kit, runsOf(outline), top, (length, width) => {
    for (const x of spaced(length, 3)) {
      kit.box(grating('#8f8a80'), [x, 0, 0], [Math.min(1.4, length * 0.6), 0.03, width * 0.5]);
    }
  });
};

export const gantry: Modeller = (kit, { outline, base, top }) => {
  const underside = Math.min(base, top - 0.2);
  kit.prism(RUST, outline, underside, top, grating('#86888a'));
  along(kit, rimOf(outline, 0.2), underside, (length, width) => {
    const lift = kit.chance.between(0.006, 0.014);
    kit.box(HAZARD, [0, top - underside - 0.06, 0], [length, 0.06 + lift, width + 0.02]);
    kit.box(RUST, [0, -0.34, 0], [length, 0.07, 0.1]);
    for (const [i, x] of spaced(length, 0.5).entries()) {
      const lean = i % 2 === 0 ? 0.25 : -0.25;
      kit.rod(RUST, [x - lean, -0.3, 0], [x + lean, 0, 0], 0.04);
    }
  });
};

export const pillar: Modeller = (kit, terrain, theme) => {
  const height = heightOf(terrain);
  const industrial = theme.doors === 'slide';
  along(kit, [boundsOf(terrain.outline)], terrain.base, (length, width) => {
    const [cap, shaft] = industrial ? [IRON, RUST] : [theme.coping, theme.coping];
    const collar = Math.min(0.4, height / 5);
    kit.box(industrial ? HAZARD : cap, [0, 0, 0], [length, collar, width]);
    kit.box(cap, [0, height - collar - 0.02, 0], [length, collar, width]);
    if (!isBoxy(terrain.outline) || !industrial) {
      kit.cylinder(shaft, [0, 0, 0], width * 0.44, height - 0.05);
      return;
    }
    kit.box(panel('#7a4e34'), [0, 0, 0], [length * 0.78, height - 0.05, width * 0.78]);
    for (const y of spaced(height, 1.1)) {
      kit.box(cap, [0, y + height / 2, 0], [length * 0.9, 0.12, width * 0.9]);
    }
  });
};

export function handrail(kit: Kit, paint: Paint, length: number, height: number): void {
  const radius = Math.min(0.05, height * 0.05);
  for (const x of posts(length - 0.06, 1)) kit.rod(paint, [x, 0, 0], [x, height, 0], radius);
  for (const y of [height * 0.52, height - radius]) {
    kit.rod(paint, [-length / 2, y, 0], [length / 2, y, 0], radius);
  }
}

export const railing: Modeller = (kit, terrain) => {
  const height = heightOf(terrain);
  along(kit, runsOf(terrain.outline), terrain.base, (length) => {
    handrail(kit, SAFETY_YELLOW, length, height);
    for (const x of spaced(length, 1)) {
      if (!kit.chance.odds(0.55)) continue;
      const sheet = ribbed(kit.chance.pick(['#8a4a30', '#56726f', '#7d7a70']));
      kit.box(sheet, [x, 0.05, 0], [Math.min(0.85, length), height * 0.7, 0.05]);
    }
  });
};

export const pipe: Modeller = (kit, terrain) => {
  const height = heightOf(terrain);
  const paint = metal(kit.chance.pick(['#5f8a78', '#a5633a', '#8a9096']));
  along(kit, runsOf(terrain.outline), terrain.base, (length, width) => {
    if (length < width * 1.5) {
      kit.cylinder(paint, [0, 0, 0], width * 0.44, height);
      for (const y of posts(height - 0.15, 1.2)) {
        kit.cylinder(IRON, [0, y + height / 2 - 0.07, 0], width / 2, 0.15);
      }
      return;
    }
    const bore = Math.min(width, height);
    for (const level of spaced(height, bore)) {
      const y = level + height / 2;
      kit.rod(paint, [-length / 2, y, 0], [length / 2, y, 0], bore * 0.43, 12);
      for (const x of posts(length - 0.2, 2)) {
        kit.rod(IRON, [x - 0.08, y, 0], [x + 0.08, y, 0], bore * 0.52, 12);
      }
    }
    for (const x of spaced(length, 2)) kit.box(RUST, [x, 0, 0], [0.3, height * 0.45, width]);
  });
};

export const tank: Modeller = (kit, terrain) => {
  const height = heightOf(terrain);
  const paint = panel(kit.chance.pick(['#a8503a', '#5f8a84', '#b89a4a']));
  const shoulder = isStoodOn(terrain) ? height - 0.04 : height * 0.86;
  along(kit, [boundsOf(terrain.outline)], terrain.base, (length, width) => {
    if (isBoxy(terrain.outline)) kit.box(IRON, [0, 0, 0], [length, 0.25, width]);
    kit.within({ scale: [length / 2, 1, width / 2] }, () => {
      kit.cylinder(HAZARD, [0, 0, 0], 1, Math.min(0.5, height / 5), 20);
      kit.cylinder(paint, [0, 0, 0], 0.96, shoulder, 20);
      for (const y of [height * 0.45, shoulder - 0.16]) kit.cylinder(IRON, [0, y, 0], 1, 0.14, 20);
      const dome: [number, number][] = [
        [0.95, shoulder],
        [0.7, (shoulder + height * 2) / 3 - 0.02],
        [0.3, height - 0.02],
      ];
      kit.lathe(paint, [0, 0, 0], dome, 20);
      kit.cylinder(IRON, [0, height - 0.1, 0], 0.28, 0.11);
      kit.hoop(SAFETY_YELLOW, [0, height + 0.015, 0], 0.14, 0.19);
    });
    for (const side of BOTH_SIDES) {
      kit.cylinder(STEEL, [side * 0.2, 0, width * 0.48], 0.08, shoulder * 0.9, 6);
    }
  });
};

export const container: Modeller = (kit, terrain) => {
  along(kit, runsOf(terrain.outline), terrain.base, (length, width) =>
    shippingContainer(kit, length, width, heightOf(terrain)),
  );
};

export const crates: Modeller = (kit, terrain, theme) => {
  const height = heightOf(terrain);
  const tiers = spaced(height, 1).length;
  along(kit, runsOf(terrain.outline), terrain.base, (length, width) => {
    const [columns, rows] = [spaced(length, 1.05), spaced(width, 1.05)];
    for (let tier = 0; tier < tiers; tier++) {
      for (const [x, z] of columns.flatMap((x) => rows.map((z) => [x, z] as const))) {
        kit.within({ at: [x, (tier * height) / tiers, z], turn: kit.chance.spread(0.07) }, () => {
          const [long, wide] = [length / columns.length - 0.06, width / rows.length - 0.06];
          crate(kit, long, wide, height / tiers, theme.doors === 'slide');
        });
      }
    }
  });
};

export const barricade: Modeller = (kit, terrain) => {
  const height = heightOf(terrain);
  along(kit, runsOf(terrain.outline), terrain.base, (length, width) => {
    kit.box(stone('#96928a'), [0, 0, 0], [length, height * 0.35, width], { taper: [1, 0.6] });
    const plates = spaced(length, 0.8);
    for (const [i, x] of plates.entries()) {
      const scrap = ribbed(kit.chance.pick(['#a3502f', '#5a807c', '#8c8a80']));
      const tall = height * kit.chance.between(0.88, 1);
      const paint = i % 3 === 1 ? HAZARD : scrap;
      const lean = { roll: kit.chance.spread(0.08) };
      kit.box(paint, [x, 0, (i % 2) * 0.07], [length / plates.length + 0.04, tall, 0.1], lean);
    }
    for (const x of posts(length - 0.14, 1.6)) kit.box(IRON, [x, 0, -0.08], [0.13, height, 0.16]);
  });
};

export const sludge: Modeller = (kit, terrain) => {
  for (const { x, y } of scattered(terrain.outline, 0.9, kit.chance)) {
    const size = kit.chance.between(0.05, 0.14);
    kit.blob(glow('#a9e04a'), [x, terrain.base, y], [size, size * 0.8, size], 0);
    kit.lamp([x, terrain.base, y], 1.2, '#1e3a08');
  }
};
