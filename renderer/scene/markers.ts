import type { Point } from '../../shared/geometry.ts';
import type { MarkerLook } from '../../shared/looks.ts';
import type { Area, Marker } from '../../shared/scene.ts';
import { pointsIn } from './contour.ts';
import { Chance } from './kit/chance.ts';
import { BOTH_SIDES, Kit } from './kit/kit.ts';
import type { Triple } from './kit/mesher.ts';
import { circle } from './kit/outline.ts';
import { glow, haze, IRON, metal, plain, STEEL, stone, TIMBER, wood } from './kit/paints.ts';
import type { Landscape } from './landscape.ts';
import { type Colours, sideColour } from './palette.ts';

/** Models a marker of radius 0.5 about the origin. `colour` is its side's, if it has one. */
type MarkerModeller = (kit: Kit, colour: string | undefined) => void;

const GOLD = metal('#ffcf52');
const ORIGIN: Triple = [0, 0, 0];

function chit(kit: Kit, colour: string, radius = 0.42): void {
  kit.cylinder(plain('#22242a'), ORIGIN, radius, 0.05, 16);
  kit.hoop(glow(colour), [0, 0.055, 0], radius * 0.8, radius * 0.96, 16);
}

function around(kit: Kit, count: number, build: (index: number) => void): void {
  for (let i = 0; i < count; i++) kit.within({ turn: (i / count) * Math.PI * 2 }, () => build(i));
}

function gem(kit: Kit, colour: string, at: Triple, size: number): void {
  const rings = [
    { outline: circle(0, 4), height: 0, tone: 0.3 },
    { outline: circle(size * 0.5, 4), height: size * 0.7, tone: 0.7 },
    { outline: circle(0, 4), height: size * 1.6, tone: 1.6 },
  ];
  kit.within({ at, turn: 0.5 }, () => kit.loft(glow(colour), rings, { cap: null }));
}

const MODELLERS: Record<MarkerLook, MarkerModeller> = {
  objective(kit, colour = '#ffc93d') {
    chit(kit, colour, 0.48);
    kit.cylinder(stone('#b0aa9c'), ORIGIN, 0.16, 0.16, 6);
    kit.cylinder(GOLD, ORIGIN, 0.03, 1.3, 6);
    kit.cone(GOLD, [0, 1.3, 0], 0.06, 0.16);
    kit.box(plain(colour), [0.16, 0.88, 0], [0.3, 0.38, 0.03]);
    kit.box(plain(colour), [0.43, 0.91, 0.04], [0.28, 0.32, 0.03], { turn: 0.35 });
  },
  loot(kit, colour = '#ffc93d') {
    chit(kit, colour, 0.48);
    kit.within({ turn: 0.35 }, () => {
      kit.box(wood('#a06a38'), [0, 0.05, 0], [0.58, 0.26, 0.4]);
      kit.box(TIMBER, [0, 0.31, 0], [0.6, 0.14, 0.42], { taper: [1, 0.55] });
      for (const side of BOTH_SIDES) {
        kit.box(GOLD, [side * 0.19, 0.05, 0], [0.06, 0.27, 0.43]);
        kit.box(GOLD, [side * 0.19, 0.32, 0], [0.06, 0.145, 0.44], { taper: [1, 0.55] });
      }
      kit.box(GOLD, [0, 0.22, 0.2], [0.09, 0.11, 0.04]);
    });
  },
  key(kit, colour = '#ffd75e') {
    chit(kit, colour);
    kit.hoop(glow(colour), [-0.14, 0.07, 0], 0.06, 0.13, 10);
    kit.box(glow(colour), [0.12, 0.05, 0], [0.3, 0.02, 0.06]);
    for (const x of [0.14, 0.24]) kit.box(glow(colour), [x, 0.05, 0.06], [0.05, 0.02, 0.1]);
  },
  task(kit, colour = '#62c4ff') {
    chit(kit, colour);
    kit.cylinder(STEEL, ORIGIN, 0.17, 0.11, 12);
    around(kit, 6, () => kit.box(STEEL, [0.2, 0, 0], [0.1, 0.1, 0.09]));
    gem(kit, colour, [0, 0.3, 0], 0.3);
  },
  spawn(kit, colour = '#ff5040') {
    chit(kit, colour, 0.46);
    around(kit, 3, () => kit.hoop(glow(colour), [0.13, 0.06, 0], 0.1, 0.15, 10));
  },
  exit(kit, colour = '#5fe08a') {
    chit(kit, colour, 0.46);
    kit.box(glow(colour), [0, 0.05, 0.12], [0.13, 0.015, 0.28]);
    kit.within({ turn: Math.PI / 6 }, () => kit.slab(glow(colour), circle(0.24, 3), 0.068));
  },
  nano(kit) {
    kit.blob(haze('#59e8b0'), [0, 0.16, 0], [0.42, 0.26, 0.42]);
    around(kit, 6, (i) => gem(kit, '#7dffc4', [0.08 + i * 0.045, (i % 3) * 0.14, 0], 0.15));
  },
  corpse(kit) {
    kit.blob(plain('#6a1616'), ORIGIN, [0.42, 0.025, 0.34], 0.25);
    kit.within({ turn: kit.chance.spread(Math.PI) }, () => {
      const cloth = plain('#77808c');
      kit.blob(cloth, [0.06, 0.06, 0], [0.2, 0.08, 0.13], 0.05);
      kit.blob(plain('#d2b49a'), [0.31, 0.07, 0.02], [0.075, 0.07, 0.07], 0);
      for (const side of BOTH_SIDES) {
        kit.rod(cloth, [-0.05, 0.05, side * 0.05], [-0.4, 0.04, side * 0.13], 0.045);
        kit.rod(cloth, [0.17, 0.05, side * 0.1], [0.17 + side * 0.14, 0.03, side * 0.32], 0.035);
      }
    });
  },
  smoke(kit) {
    around(kit, 4, (i) => {
      const size = kit.chance.between(0.3, 0.42);
      kit.blob(haze('#d4d7dc'), [0.24 - i * 0.05, 0.22 + i * 0.17, 0], [size, size * 0.85, size]);
    });
  },
  fire(kit) {
    kit.blob(haze('#ff7a1e'), [0, 0.06, 0], [0.48, 0.2, 0.48]);
    around(kit, 6, (i) => {
      const tall = kit.chance.between(0.35, 0.6) + (i === 0 ? 0.3 : 0);
      const at: Triple = [i === 0 ? 0 : 0.22, 0, 0];
      kit.within({ at, pitch: kit.chance.spread(0.2) }, () => {
        kit.cone(glow(i % 2 === 0 ? '#ffb428' : '#ff5a14'), ORIGIN, 0.14, tall, 5);
      });
    });
  },
  acid(kit) {
    kit.blob(glow('#6fae1e'), ORIGIN, [0.44, 0.03, 0.42], 0.25);
    around(kit, 4, (i) =>
      kit.blob(glow('#c8f55a'), [0.08 + i * 0.07, 0.03, 0], [0.06, 0.06, 0.06]),
    );
  },
  field(kit, colour = '#62c4ff') {
    kit.hoop(glow(colour), [0, 0.03, 0], 0.45, 0.5);
    const dome = [0, 0.4, 0.8, 1.2, 1.5].map((angle): [number, number] => [
      Math.cos(angle) * 0.5,
      Math.sin(angle) * 0.6,
    ]);
    kit.lathe(haze(colour), ORIGIN, dome, 16);
  },
  target(kit, colour = '#ff5a4d') {
    kit.hoop(glow(colour), [0, 0.03, 0], 0.33, 0.4);
    kit.hoop(glow(colour), [0, 0.03, 0], 0, 0.07, 8);
    around(kit, 4, () => kit.box(glow(colour), [0.36, 0.02, 0], [0.28, 0.015, 0.06]));
  },
  spell(kit, colour = '#c08cff') {
    kit.hoop(glow(colour), [0, 0.03, 0], 0.44, 0.49);
    around(kit, 6, () => kit.box(glow(colour), [0.22, 0.02, 0], [0.025, 0.012, 0.78]));
    gem(kit, colour, [0, 0.3, 0], 0.3);
  },
  mine(kit, colour = '#ff5040') {
    kit.cylinder(metal('#66744a'), ORIGIN, 0.26, 0.1, 12);
    around(kit, 4, () => kit.box(IRON, [0.28, 0, 0], [0.14, 0.06, 0.08]));
    kit.blob(glow(colour), [0, 0.11, 0], [0.08, 0.06, 0.08], 0);
  },
  terminal(kit, colour = '#8a93a0') {
    chit(kit, colour, 0.48);
    kit.box(IRON, [0, 0.05, -0.26], [0.16, 0.5, 0.12]);
    kit.box(STEEL, [0, 0.42, -0.2], [0.56, 0.05, 0.24]);
    kit.box(IRON, [0, 0.47, -0.31], [0.6, 0.42, 0.05]);
    kit.box(glow(colour), [0, 0.51, -0.28], [0.52, 0.34, 0.02]);
  },
  medical(kit, colour = '#8a93a0') {
    chit(kit, colour, 0.48);
    for (const turn of [0, Math.PI / 2]) {
      kit.box(glow('#7dffb0'), [0, 0.05, 0], [0.5, 0.02, 0.16], { turn });
    }
    for (const side of BOTH_SIDES) kit.box(plain('#e8edf2'), [side * 0.4, 0, -0.3], [0.08, 1, 0.1]);
    kit.box(plain('#e8edf2'), [0, 1, -0.3], [0.88, 0.1, 0.14]);
  },
  gun(kit, colour = '#8a93a0') {
    chit(kit, colour, 0.48);
    kit.cylinder(IRON, [0.18, 0, 0], 0.1, 0.45, 8);
    kit.box(STEEL, [0.16, 0.45, 0], [0.34, 0.2, 0.3]);
    kit.box(plain(colour), [0.35, 0.3, 0], [0.04, 0.44, 0.6]);
    for (const side of BOTH_SIDES) {
      kit.rod(IRON, [0.3, 0.55, side * 0.08], [0.75, 0.55, side * 0.08], 0.035);
    }
  },
  cyst(kit, colour = '#6c7078') {
    kit.blob(plain('#4a2230'), ORIGIN, [0.5, 0.06, 0.5], 0.25);
    kit.blob(plain('#9a4a5c'), [0, 0.2, 0], [0.26, 0.28, 0.26]);
    around(kit, 5, (i) => {
      kit.blob(plain('#7d3a4c'), [0.3, 0.08, 0], [0.13, 0.1 + i * 0.02, 0.13]);
      kit.blob(glow(colour), [0.19, 0.28 + (i % 2) * 0.1, 0], [0.07, 0.07, 0.07], 0);
    });
  },
  organ(kit, colour = '#6c7078') {
    kit.blob(plain('#3a2a3e'), ORIGIN, [0.5, 0.06, 0.5], 0.25);
    around(kit, 5, (i) => {
      const tip: Triple = [0.3, 0.35 + i * 0.09, 0];
      kit.rod(plain('#7a5a86'), [0.16, 0, 0], tip, 0.075);
      kit.blob(glow(colour), tip, [0.08, 0.06, 0.08], 0);
    });
  },
  token(kit, colour = '#e8dfc8') {
    chit(kit, colour, 0.36);
    kit.cylinder(plain(colour), ORIGIN, 0.16, 0.08, 6);
  },
};

/** Looks that fill their radius. The others keep their size, inside a ring that shows it. */
const SPREADING: MarkerLook[] = ['smoke', 'fire', 'acid', 'field', 'target', 'spell'];

function stand(kit: Kit, land: Landscape, at: Point, scale: Triple, build: () => void): void {
  const place = land.drawnAt(at);
  // Each marker has its own seed, so that one coming or going leaves the others as they were.
  kit.chance = new Chance(`${at.x} ${at.y}`);
  kit.footing = place.y - 1;
  kit.part(`${at.z}`, { level: at.z, fades: false }, () =>
    kit.within({ at: place.toArray(), scale }, build),
  );
}

export function modelMarkers(
  land: Landscape,
  markers: Marker[],
  areas: Area[],
  colours: Colours,
): Kit {
  const kit = new Kit('markers', false);
  const tint = (side?: number): string | undefined =>
    side === undefined ? undefined : sideColour(colours, side);
  const usual = land.tiles ? 0.95 : 1.25;
  for (const { look, at, side, radius } of markers) {
    const spreads = radius !== undefined && SPREADING.includes(look);
    const size = spreads ? radius * 2 : usual;
    stand(kit, land, at, [size, Math.min(size, 2.4), size], () => MODELLERS[look](kit, tint(side)));
    if (radius === undefined || spreads || radius <= usual / 2) continue;
    stand(kit, land, at, [1, 1, 1], () =>
      kit.hoop(haze(tint(side) ?? '#ffe9b0'), [0, 0.03, 0], radius - 0.07, radius, 48),
    );
  }
  for (const { shape, look, side } of areas) {
    if (!look) continue;
    const size = look === 'smoke' ? usual * 1.45 : usual;
    for (const at of pointsIn(shape, usual * 1.1)) {
      stand(kit, land, at, [size, size, size], () => MODELLERS[look](kit, tint(side)));
    }
  }
  return kit;
}
