import type { TableBoard, Terrain } from '../../../shared/board.ts';
import type { TerrainLook } from '../../../shared/looks.ts';
import { clockwise, divided, grown, scattered } from '../kit/outline.ts';
import type { Brush } from '../paint/brush.ts';
import { surfacePattern } from '../paint/surfaces.ts';
import { THEME_LOOKS } from '../themes.ts';

interface Bed {
  colour: string;
  feather: number;
  /** Leaves, pebbles or scum, and how large they are. */
  flecks: readonly [string, ...string[]];
  fleck: number;
  bank?: string;
}

const EARTH: Bed = { colour: '#6a5c3c90', feather: 0.7, flecks: ['#8d8264'], fleck: 0.04 };
const GRIT: Bed = { colour: '#6b655a', feather: 0.4, flecks: ['#9a9484', '#45413a'], fleck: 0.06 };

/** What the ground is like under each look. An area's bed shows exactly where it ends. */
const BEDS: Partial<Record<TerrainLook, Bed>> = {
  wood: {
    colour: '#4a4526',
    feather: 0.25,
    flecks: ['#8a6a2c', '#56702e', '#2f3018'],
    fleck: 0.07,
  },
  field: { colour: '#7a5c32', feather: 0.2, flecks: ['#b8984c', '#54401f'], fleck: 0.05 },
  road: {
    colour: '#a08a60',
    feather: 0.45,
    flecks: ['#b9a67e', '#83704c', '#94805a'],
    fleck: 0.07,
  },
  marsh: {
    colour: '#3c6058',
    feather: 0.2,
    flecks: ['#5f8a7c70', '#66853c', '#2c4a4680'],
    fleck: 0.13,
    bank: '#51472a',
  },
  sludge: {
    colour: '#46661c',
    feather: 0.15,
    flecks: ['#8fbf3450', '#22381060', '#6f9a2860'],
    fleck: 0.22,
    bank: '#26281a',
  },
  rubble: GRIT,
  ruin: GRIT,
  rock: EARTH,
  house: EARTH,
  hedge: EARTH,
  'stone-wall': EARTH,
};

function paintBed(brush: Brush, terrain: Terrain, bed: Bed): void {
  const { chance } = brush;
  const outline = divided(clockwise(terrain.outline), 0.5).map(({ x, y }) => ({
    x: x + chance.spread(0.07),
    y: y + chance.spread(0.07),
  }));
  if (bed.bank) brush.patch(bed.bank, grown(outline, 0.15), 0.4);
  brush.patch(bed.colour, outline, bed.feather);
  for (const { x, y } of scattered(terrain.outline, bed.fleck * 3.2, chance)) {
    brush.dot(chance.pick(bed.flecks), x, y, bed.fleck * chance.between(0.3, 1));
  }
}

function paintMeadow(brush: Brush): void {
  brush.cloud('#a8a850', 5, 0.5);
  brush.cloud('#2f5226', 2.6, 0.42);
  for (let i = 0; i < (brush.width * brush.height) / 70; i++) {
    const { x, y } = brush.anywhere();
    for (let dab = 0; dab < 9; dab++) {
      const at = { x: x + brush.chance.spread(1.2), y: y + brush.chance.spread(0.8) };
      brush.spot('#7c7442', at, brush.chance.between(0.3, 0.9), 0.5);
    }
  }
}

/** Floor plates with drains, worn markings and spills. */
function paintWorks(brush: Brush): void {
  const { chance } = brush;
  brush.each(3, (x, y) => {
    if (chance.odds(0.16)) {
      brush.rect('#4a4843', x + 0.2, y + 0.2, 2.6, 2.6);
      for (let slot = 0.4; slot < 2.6; slot += 0.22) {
        for (const left of [0.38, 1.56]) brush.rect('#181817', x + left, y + slot, 1.06, 0.11);
      }
    } else if (chance.odds(0.25)) {
      brush.rect(chance.pick(['#46656450', '#7a462a48']), x + 0.06, y + 0.06, 2.92, 2.92);
    } else if (chance.odds(0.14)) {
      for (let dash = 0.2; dash < 2.8; dash += 0.7) {
        brush.rect('#d9ab2ca0', x + dash, y + 0.25, 0.45, 0.16);
      }
    }
  });
  brush.rivets(3, 0.22, 0.05);
  brush.cloud('#7a421e', 2.2, 0.42);
  brush.cloud('#1c1a18', 3.5, 0.4);
  for (let i = 0; i < (brush.width * brush.height) / 40; i++) {
    brush.spot('#17140f', brush.anywhere(), chance.between(0.2, 0.9), 0.55);
  }
}

export function paintTableGround(brush: Brush, board: TableBoard): void {
  brush.fill(surfacePattern(brush, THEME_LOOKS[board.theme].ground));
  if (board.theme === 'meadow') paintMeadow(brush);
  else paintWorks(brush);
  const roadsFirst = board.terrain.toSorted(
    (a, b) => Number(b.look === 'road') - Number(a.look === 'road'),
  );
  for (const terrain of roadsFirst) {
    const bed = BEDS[terrain.look];
    if (bed) paintBed(brush, terrain, bed);
    if (terrain.look !== 'hill') continue;
    const slope = grown(clockwise(terrain.outline), Math.min(0.5, terrain.top * 0.4));
    brush.line('#6f5c3890', 0.45, [...slope, ...slope.slice(0, 1)]);
    brush.patch('#c4c46a28', terrain.outline, 0.2);
  }
  brush.grain(0.16);
}
