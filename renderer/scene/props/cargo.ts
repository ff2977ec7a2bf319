import { BOTH_SIDES, type Kit } from '../kit/kit.ts';
import type { Triple } from '../kit/mesher.ts';
import { IRON, metal, panel, ribbed, STEEL, wood } from '../kit/paints.ts';
import { cornersOf } from './modeller.ts';

export function crate(
  kit: Kit,
  length: number,
  width: number,
  height: number,
  steel = false,
): void {
  const body = steel
    ? panel(kit.chance.pick(['#68794c', '#b8722e', '#587890']))
    : wood(kit.chance.pick(['#c49a5e', '#b08650']));
  const batten = steel ? IRON : wood('#86603a');
  const bar = Math.min(length, width, height) * 0.14;
  kit.box(body, [0, 0, 0], [length - bar / 2, height - bar / 4, width - bar / 2], { bevel: 0 });
  for (const [x, z] of cornersOf(length - bar, width - bar)) {
    kit.box(batten, [x, 0, z], [bar, height - bar, bar], { bevel: 0 });
  }
  for (const side of BOTH_SIDES) {
    const [x, z] = [(side * (length - bar)) / 2, (side * (width - bar)) / 2];
    kit.box(batten, [0, height - bar, z], [length, bar, bar], { bevel: 0 });
    kit.box(batten, [x, height - bar, 0], [bar, bar, width - bar * 2], { bevel: 0 });
    if (!steel) kit.rod(batten, [-x, bar / 2, z], [x, height - bar, z], bar * 0.6);
  }
}

export function barrel(kit: Kit, at: Triple, radius: number, height: number): void {
  const paint = metal(kit.chance.pick(['#b0432f', '#3a6a9a', '#c79a2c', '#567548']));
  const [x, y, z] = at;
  kit.cylinder(paint, at, radius, height);
  for (const share of [0.3, 0.65]) {
    kit.cylinder(IRON, [x, y + height * share, z], radius * 1.05, height * 0.05);
  }
  kit.hoop(STEEL, [x, y + height + 0.005, z], radius * 0.86, radius * 1.03, 10);
}

export function shippingContainer(kit: Kit, length: number, width: number, height: number): void {
  const colour = kit.chance.pick(['#b8482f', '#33709c', '#cf9430', '#47856a']);
  const bar = Math.min(0.16, width * 0.09);
  kit.box(ribbed(colour), [0, 0, 0], [length - bar / 2, height - bar / 4, width - bar / 2]);
  for (const [x, z] of cornersOf(length - bar, width - bar)) {
    kit.box(metal(colour), [x, 0, z], [bar, height + 0.005, bar]);
  }
  for (const side of BOTH_SIDES) {
    const [x, z] = [(side * (length - bar)) / 2, (side * (width - bar)) / 2];
    for (const y of [0, height - bar]) kit.box(metal(colour), [0, y, z], [length - bar, bar, bar]);
    kit.box(metal(colour), [x, height - bar, 0], [bar, bar, width - bar]);
    kit.box(STEEL, [length / 2, bar, side * width * 0.12], [0.04, height - bar * 2, 0.04]);
    kit.box(metal('#ddd6c4'), [length * 0.22, height * 0.55, z], [length * 0.2, height * 0.2, bar]);
  }
}
