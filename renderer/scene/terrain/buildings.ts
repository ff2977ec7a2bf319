import { BOTH_SIDES, type Kit, posts, spaced } from '../kit/kit.ts';
import {
  areaOf,
  boundsOf,
  clockwise,
  divided,
  grown,
  isBoxy,
  rimOf,
  runsOf,
  scattered,
} from '../kit/outline.ts';
import {
  brick,
  glow,
  IRON,
  leaf,
  type Paint,
  PLANKS,
  shingle,
  stone,
  TIMBER,
  wood,
} from '../kit/paints.ts';
import { along, heightOf, isArea, isStoodOn, type Modeller } from './modeller.ts';
import { boulder, greyStone } from './nature.ts';

const THICKEST_WALL = 1.3;

/** Lays a wall stone by stone. A ragged one loses some of its top course. */
function masonry(kit: Kit, length: number, height: number, width: number, ragged: boolean): void {
  const { chance } = kit;
  const courses = Math.max(2, Math.round(height / (height > 1.5 ? 0.42 : 0.3)));
  const rise = height / courses;
  kit.box(stone('#4d4a42'), [0, 0, 0], [length - 0.1, height - rise, width - 0.1], { bevel: 0 });
  for (let course = 0; course < courses; course++) {
    const topmost = course === courses - 1;
    for (let x = -length / 2; x < length / 2 - 0.01; ) {
      const wanted = rise * chance.between(1.3, 2.4);
      const span = length / 2 - x - wanted < rise * 0.7 ? length / 2 - x : wanted;
      const tall = topmost && ragged ? rise * chance.pick([1, 1, 0.65, 0.3]) : rise;
      const mossy = course === 0 && chance.odds(0.4);
      kit.box(
        stone(mossy ? '#7d8a5e' : greyStone(kit)),
        [x + span / 2, course * rise, chance.spread(0.025)],
        [span - 0.03, tall - 0.02, width + chance.spread(0.04)],
        { turn: chance.spread(0.04), bevel: kit.fine || topmost ? 0.04 : 0 },
      );
      x += span;
    }
  }
}

function ivy(kit: Kit, length: number, height: number, width: number): void {
  for (const x of spaced(length, 2.2)) {
    const side = kit.chance.pick([-1, 1]) * width * 0.45;
    for (let y = 0.2; y < height * 0.7; y += 0.3) {
      kit.blob(leaf('#4d8034'), [x + kit.chance.spread(0.35), y, side], [0.24, 0.24, 0.14]);
    }
  }
}

export const stoneWall: Modeller = (kit, terrain) => {
  const { outline, base, top } = terrain;
  const height = heightOf(terrain);
  const runs = runsOf(outline);
  const thick = runs.some((run) => run.width > THICKEST_WALL);
  const ragged = terrain.look === 'ruin' && !isStoodOn(terrain);
  if (thick) kit.prism(brick('#a29c8c'), grown(clockwise(outline), -0.3), base, top - 0.02);
  for (const [i, run] of (thick ? rimOf(outline, 0.45) : runs).entries()) {
    const build = (): void =>
      along(kit, [run], base, (length, width) => {
        masonry(kit, length, height, width, ragged);
        if (height >= 1.5) ivy(kit, length, height, width);
      });
    if (thick) build();
    else kit.subpart(`run ${i}`, build);
  }
};

export const rubble: Modeller = (kit, terrain) => {
  const { chance } = kit;
  const tallest = Math.max(0.2, Math.min(0.55, heightOf(terrain)));
  for (const point of scattered(terrain.outline, 0.62, chance)) {
    const size = tallest * chance.between(0.3, 0.9);
    const { x, y } = point;
    const lie = { turn: chance.spread(3), pitch: chance.spread(0.45) };
    if (chance.odds(0.45)) boulder(kit, point, terrain.base, size * 0.7);
    else if (chance.odds(0.15)) kit.box(TIMBER, [x, terrain.base + 0.1, y], [1, 0.1, 0.14], lie);
    else kit.box(stone(greyStone(kit)), [x, terrain.base - 0.05, y], [size * 1.6, size, size], lie);
  }
};

export const ruin: Modeller = (kit, terrain, theme) => {
  if (!isArea(terrain)) {
    stoneWall(kit, terrain, theme);
    return;
  }
  rubble(kit, terrain, theme);
  const corners = divided(grown(clockwise(terrain.outline), -0.4), 3);
  for (const [i, { x, y }] of corners.entries()) {
    const height = heightOf(terrain) * (i % 2 === 0 ? 1 : 0.55);
    kit.within({ at: [x, terrain.base, y] }, () => masonry(kit, 0.65, height, 0.6, true));
  }
};

function gable(kit: Kit, length: number, width: number, eaves: number, ridge: number): void {
  const tiles = shingle(kit.chance.pick(['#a8553a', '#66707f', '#b08d4c']));
  const rise = ridge - eaves;
  kit.box(stone('#e6d8b8'), [0, eaves, 0], [length, rise - 0.2, width - 0.3], { taper: [1, 0.01] });
  const slope = Math.atan2(rise, width / 2);
  const run = Math.hypot(rise, width / 2) + 0.3;
  for (const side of BOTH_SIDES) {
    kit.within({ at: [0, ridge - 0.1, 0], roll: side * slope }, () => {
      kit.box(tiles, [0, 0, (side * run) / 2], [length + 0.4, 0.1, run]);
      for (const end of BOTH_SIDES) {
        kit.box(TIMBER, [end * (length / 2 + 0.2), -0.04, (side * run) / 2], [0.13, 0.18, run]);
      }
    });
    kit.box(TIMBER, [(side * length) / 2, eaves, 0], [0.08, rise - 0.2, 0.14]);
  }
  kit.box(TIMBER, [0, ridge - 0.14, 0], [length + 0.5, 0.14, 0.2]);
  kit.box(brick('#a59c8a'), [length * 0.28, eaves, width * 0.22], [0.6, rise, 0.6]);
  kit.box(IRON, [length * 0.28, ridge - 0.01, width * 0.22], [0.36, 0.02, 0.36]);
}

function timberFrame(kit: Kit, length: number, eaves: number, entrance: boolean): void {
  const plinth = Math.min(0.6, eaves * 0.25);
  masonry(kit, length, plinth, 0.2, false);
  for (const y of [plinth, eaves - 0.14]) kit.box(TIMBER, [0, y, 0], [length, 0.14, 0.14]);
  for (const x of posts(length - 0.12, 1.2)) kit.box(TIMBER, [x, 0, 0], [0.14, eaves, 0.13]);
  const sill = plinth + (eaves - plinth) * 0.35;
  for (const [bay, x] of spaced(length, 1.2).entries()) {
    if (entrance && bay === 1) {
      kit.box(wood('#7d4a2a'), [x, 0, -0.04], [0.8, Math.min(1.7, eaves - 0.2), 0.2]);
    } else if (bay % 2 === 0) {
      kit.box(TIMBER, [x, sill - 0.06, 0], [0.6, 0.67, 0.12]);
      for (const pane of BOTH_SIDES) {
        kit.box(glow('#ffc76b'), [x + pane * 0.125, sill, -0.01], [0.2, 0.55, 0.12]);
      }
      kit.lamp([x, 0.1, -0.7], 1, '#b8772a');
    } else {
      kit.rod(TIMBER, [x - 0.5, plinth, 0], [x + 0.5, eaves - 0.1, 0], 0.07);
    }
  }
}

export const house: Modeller = (kit, terrain) => {
  const { outline, base } = terrain;
  const height = heightOf(terrain);
  const pitched = !isStoodOn(terrain) && isBoxy(outline);
  const bounds = boundsOf(outline);
  const eaves = pitched ? height - Math.min(height * 0.42, bounds.width * 0.5) : height;
  kit.prism(stone('#e6d8b8'), grown(clockwise(outline), -0.04), base, base + eaves, PLANKS);
  for (const [i, wall] of rimOf(outline, 0.1).entries()) {
    along(kit, [wall], base, (length) => timberFrame(kit, length, eaves, i % 2 === 0));
  }
  if (!pitched) return;
  along(kit, [bounds], base, (length, width) => gable(kit, length, width, eaves, height));
};

export const fence: Modeller = (kit, terrain) => {
  const height = heightOf(terrain);
  const weathered = wood('#97774e');
  along(kit, runsOf(terrain.outline), terrain.base, (length) => {
    for (const x of posts(length - 0.16, 1.1)) {
      kit.box(TIMBER, [x, 0, 0], [0.17, height, 0.17], { roll: kit.chance.spread(0.06) });
    }
    for (const share of [0.2, 0.47, 0.74]) {
      const sag = { pitch: kit.chance.spread(0.08 / length) };
      kit.box(weathered, [0, height * share, 0.09], [length, height * 0.17, 0.06], sag);
    }
  });
};

export const timberFloor: Modeller = (kit, { outline, base, top }) => {
  const underside = Math.min(base, top - 0.15);
  kit.prism(TIMBER, outline, underside, top + 0.005, PLANKS);
  along(kit, rimOf(outline, 0.2), underside - 0.14, (length) => {
    for (const x of spaced(length, 0.9)) kit.box(TIMBER, [x, 0, 0], [0.16, 0.16, 0.36]);
  });
};

export const windowFrame: Modeller = (kit, terrain) => {
  const height = heightOf(terrain);
  const sill = height > 1.4 ? Math.min(1, height * 0.35) : height;
  along(kit, [boundsOf(terrain.outline)], terrain.base, (length, width) => {
    masonry(kit, length, sill, width, false);
    if (sill === height) return;
    for (const x of posts(length - 0.16, 0.9)) {
      kit.box(TIMBER, [x, sill, 0], [0.14, height - sill - 0.2, width * 0.6]);
    }
    kit.box(stone(greyStone(kit)), [0, height - 0.3, 0], [length, 0.3, width]);
  });
};

/** Two rails and their rungs, standing on the origin and spread along the east axis. */
export function rungs(kit: Kit, paint: Paint, width: number, height: number): void {
  for (const side of BOTH_SIDES) {
    kit.box(paint, [(side * width) / 2, 0, 0], [0.08, height, 0.09]);
  }
  for (const y of spaced(height, 0.3)) {
    kit.rod(paint, [-width / 2, y + height / 2, 0], [width / 2, y + height / 2, 0], 0.04);
  }
}

/** Solid steps that rise towards the east. */
export function steps(
  kit: Kit,
  paint: Paint,
  length: number,
  height: number,
  width: number,
  nosing?: Paint,
): void {
  const treads = spaced(length, Math.max(0.25, (length / height) * 0.28));
  for (const [i, x] of treads.entries()) {
    const rise = (height * (i + 1)) / treads.length;
    kit.box(paint, [x, 0, 0], [length / treads.length, rise, width], { bevel: 0.025 });
    const front = x - length / treads.length / 2 + 0.03;
    if (nosing) kit.box(nosing, [front, rise, 0], [0.06, 0.01, width]);
  }
}

export const plainBlock: Modeller = (kit, terrain, theme) => {
  if (areaOf(terrain.outline) === 0) return;
  const top = terrain.base + heightOf(terrain);
  kit.prism(theme.wall, terrain.outline, terrain.base, top, theme.coping);
};
