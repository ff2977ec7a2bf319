import type { Terrain } from '../../../shared/board.ts';
import type { Vec } from '../../../shared/geometry.ts';
import { type Kit, spaced } from '../kit/kit.ts';
import type { Triple } from '../kit/mesher.ts';
import {
  boundsOf,
  circle,
  clockwise,
  divided,
  grown,
  mix,
  rounded,
  runsOf,
  scattered,
} from '../kit/outline.ts';
import { ground, leaf, plain, stone } from '../kit/paints.ts';
import { along, heightOf, isArea, isStoodOn, type Modeller } from './modeller.ts';

const LEAVES = ['#5f9436', '#4f8634', '#7aa43c', '#5a8c3e', '#8fa83a', '#c2922e'] as const;
const SHRUBS = ['#4b7d33', '#568838', '#41722f'] as const;
const BARK = stone('#5c432d');

export function greyStone(kit: Kit): string {
  return kit.chance.pick(['#b0aa9c', '#9c988e', '#bdb4a0', '#8f8d84', '#a5a58c']);
}

export function broadleaf(kit: Kit, height: number, crown: number): void {
  const { chance } = kit;
  const foliage = leaf(chance.pick(LEAVES));
  const trunk: [number, number][] = [
    [crown * 0.24, 0],
    [crown * 0.12, height * 0.1],
    [crown * 0.08, height * 0.65],
  ];
  kit.lathe(BARK, [0, 0, 0], trunk, 6);
  const boughs = kit.fine ? 11 : 6;
  for (let i = 0; i < boughs; i++) {
    const rise = i / boughs;
    const reach = crown * (0.68 - rise * 0.3);
    const size = crown * chance.between(0.42, 0.56) * (kit.fine ? 0.88 : 1.05);
    const level = Math.max(height * 0.5, height - crown * 1.5);
    const at: Triple = [Math.cos(i * 2.4) * reach, level + rise * crown, Math.sin(i * 2.4) * reach];
    if (i < 3) kit.rod(BARK, [0, height * 0.3, 0], at, crown * 0.045);
    kit.blob(foliage, at, [size, size * 0.8, size], 0.2);
  }
  kit.blob(foliage, [0, height - crown * 0.5, 0], [crown * 0.56, crown * 0.5, crown * 0.56], 0.2);
}

function conifer(kit: Kit, height: number, crown: number): void {
  const needles = leaf(kit.chance.pick(['#35684a', '#2f5f3c', '#41744a']));
  kit.cylinder(BARK, [0, 0, 0], crown * 0.11, height * 0.4, 5);
  for (let tier = 0; tier < 5; tier++) {
    const skirt = circle(crown * (0.92 - tier * 0.15), 14).map((point, i) =>
      mix({ x: 0, y: 0 }, point, i % 2 === 0 ? 1 : 0.7),
    );
    const rings = [
      { outline: skirt, height: height * (0.22 + tier * 0.135), tone: 1.35 },
      { outline: circle(0, 14), height: height * (0.52 + tier * 0.12), tone: 0.5 + tier * 0.15 },
    ];
    kit.within({ turn: tier }, () => kit.loft(needles, rings, { cap: null }));
  }
}

export function tuft(kit: Kit, colour: string, at: Triple, height: number): void {
  for (let blade = 0; blade < 4; blade++) {
    const lean = { at, turn: kit.chance.spread(Math.PI), pitch: kit.chance.between(0.1, 0.55) };
    kit.within(lean, () => kit.cone(plain(colour), [0, 0, 0], 0.035, height, 3));
  }
}

export function boulder(kit: Kit, { x, y }: Vec, base: number, size: number): void {
  const radii: Triple = [size * kit.chance.between(0.9, 1.3), size * 0.75, size];
  kit.blob(stone(greyStone(kit)), [x, base + size * 0.25, y], radii, 0.25, false);
}

export const woodland: Modeller = (kit, terrain) => {
  const { chance } = kit;
  const outline = clockwise(terrain.outline);
  const trunks = scattered(grown(outline, -0.45), 1.9, chance);
  for (const [i, { x, y }] of trunks.entries()) {
    const height = heightOf(terrain) * (i === 0 ? 1 : chance.between(0.82, 1));
    const crown = Math.min(1.25, height * 0.34);
    const grow = chance.odds(0.35) ? conifer : broadleaf;
    kit.subpart(`tree ${i}`, () =>
      kit.within({ at: [x, terrain.base, y], turn: i }, () => grow(kit, height, crown)),
    );
  }
  for (const { x, y } of divided(outline, 1.1)) {
    const size = chance.between(0.14, 0.26);
    kit.blob(leaf(chance.pick(SHRUBS)), [x, terrain.base + 0.08, y], [size, size * 0.8, size]);
  }
};

export const hedge: Modeller = (kit, terrain) => {
  const height = heightOf(terrain);
  along(kit, runsOf(terrain.outline), terrain.base, (length, width) => {
    kit.box(leaf('#2f5426'), [0, 0, 0], [length - 0.1, height * 0.7, width * 0.8]);
    for (const x of spaced(length - 0.3, 0.42)) {
      const paint = leaf(kit.chance.pick(SHRUBS));
      const half = height * kit.chance.between(0.46, 0.52);
      kit.blob(paint, [x, half, kit.chance.spread(0.06)], [0.4, half, width * 0.62], 0.2);
      if (!kit.fine) continue;
      kit.blob(leaf('#79a548'), [x, height * 0.82, kit.chance.spread(width / 3)], [0.2, 0.16, 0.2]);
    }
  });
};

export function slopeWidth(terrain: Terrain): number {
  return Math.min(1, heightOf(terrain) * 0.7);
}

/** The top is the outline itself. The slope lies outside it, so a base on the hill never floats. */
export const hill: Modeller = (kit, terrain) => {
  const brow = rounded(divided(clockwise(terrain.outline), 1.6));
  const height = heightOf(terrain);
  const spread = slopeWidth(terrain);
  const contour = (share: number, rough: number): Vec[] =>
    grown(brow, spread * share).map(({ x, y }) => ({
      x: x + kit.chance.spread(rough),
      y: y + kit.chance.spread(rough),
    }));
  const rings = [
    { outline: contour(1, 0.08), height: terrain.base, tone: 0.75 },
    { outline: contour(0.62, 0.09), height: terrain.base + height * 0.3, tone: 0.72 },
    { outline: contour(0.25, 0.06), height: terrain.base + height * 0.84, tone: 1.05 },
    { outline: brow, height: terrain.top, tone: 1.25 },
  ];
  kit.loft(ground(0), rings, { smooth: true });
  for (const point of contour(0.55, 0.1)) {
    const size = Math.min(0.42, height * 0.4) * kit.chance.between(0.5, 1);
    if (kit.chance.odds(0.45)) boulder(kit, point, terrain.base + height * 0.3, size);
  }
};

export const rock: Modeller = (kit, terrain) => {
  const { chance } = kit;
  const height = heightOf(terrain);
  if (isArea(terrain)) {
    for (const point of scattered(terrain.outline, 0.9, chance)) {
      boulder(kit, point, terrain.base, Math.min(0.5, height) * chance.between(0.4, 1));
    }
    return;
  }
  const foot = divided(clockwise(terrain.outline), 0.8);
  const { middle } = boundsOf(foot);
  const narrowing = isStoodOn(terrain) ? 0.04 : 0.42;
  const rings = [0, 0.3, 0.36, 0.66, 0.72, 1].map((share, i) => ({
    outline: foot.map((point) =>
      mix(point, middle, share ** 2 * narrowing + (i % 2 === 0 ? 0.05 : 0) + chance.spread(0.06)),
    ),
    height: terrain.base + height * share,
    tone: i % 2 === 0 ? 0.75 : 1.2,
  }));
  kit.loft(stone('#9b978b'), rings, { cap: stone('#a3a688') });
  for (const point of foot) {
    if (chance.odds(0.6)) boulder(kit, point, terrain.base, chance.between(0.15, 0.4));
  }
};

export const marsh: Modeller = (kit, terrain) => {
  const banks = [...divided(terrain.outline, 0.6), ...scattered(terrain.outline, 1.4, kit.chance)];
  for (const { x, y } of banks) {
    const at: Triple = [x + kit.chance.spread(0.2), terrain.base, y + kit.chance.spread(0.2)];
    tuft(kit, kit.chance.pick(['#98a04e', '#6f8a3c']), at, kit.chance.between(0.3, 0.6));
  }
};

export const field: Modeller = (kit, terrain) => {
  const height = Math.max(0.3, Math.min(1, heightOf(terrain)));
  along(kit, [boundsOf(terrain.outline)], terrain.base, (length, width) => {
    for (const z of spaced(width - 0.3, 0.62)) {
      for (const x of spaced(length - 0.3, kit.fine ? 0.2 : 0.33)) {
        const straw = kit.chance.pick(['#e0bd5c', '#d0a845', '#e8cf7a']);
        tuft(kit, straw, [x, 0, z + kit.chance.spread(0.07)], height * kit.chance.between(0.8, 1));
      }
    }
  });
};
