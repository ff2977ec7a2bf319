import type { TableBoard, Terrain } from '../../../shared/board.ts';
import type { Vec } from '../../../shared/geometry.ts';
import type { TerrainLook } from '../../../shared/looks.ts';
import type { Doorway } from '../doors.ts';
import type { Kit } from '../kit/kit.ts';
import { boundsOf, contains, distance, rectangle, scattered } from '../kit/outline.ts';
import { glow, ground, metal, plain, TIMBER } from '../kit/paints.ts';
import { THEME_LOOKS } from '../themes.ts';
import * as buildings from './buildings.ts';
import * as industry from './industry.ts';
import { along, heightOf, isStoodOn, type Modeller } from './modeller.ts';
import * as nature from './nature.ts';

const SAME_HEIGHT = 0.35;

/** For looks that are only paint on the ground, or that move. */
const nothing: Modeller = () => {};

const ladder: Modeller = (kit, terrain, theme) => {
  const paint = theme.doors === 'slide' ? industry.SAFETY_YELLOW : TIMBER;
  along(kit, [boundsOf(terrain.outline)], terrain.base, (length) =>
    buildings.rungs(kit, paint, Math.min(0.8, length), heightOf(terrain) + 0.3),
  );
};

/** Stairs rise towards whichever end is nearer a floor at their top. */
function stairsOn(board: TableBoard): Modeller {
  return (kit, terrain, theme) => {
    const strip = boundsOf(terrain.outline);
    const landings = board.terrain.filter(
      (other) => isStoodOn(other) && Math.abs(other.top - terrain.top) < SAME_HEIGHT,
    );
    const gap = (turn: number): number => {
      const reach = strip.length / 2 + 0.3;
      const { x, y } = strip.middle;
      const end = { x: x + Math.cos(turn) * reach, y: y + Math.sin(turn) * reach };
      if (landings.some(({ outline }) => contains(outline, end))) return 0;
      return Math.min(...landings.map(({ outline }) => distance(boundsOf(outline).middle, end)));
    };
    const turn = gap(strip.turn) <= gap(strip.turn + Math.PI) ? strip.turn : strip.turn + Math.PI;
    along(kit, [{ ...strip, turn }], terrain.base, (length, width) =>
      buildings.steps(
        kit,
        theme.coping,
        length,
        heightOf(terrain),
        width,
        theme.strip ? industry.SAFETY_YELLOW : undefined,
      ),
    );
  };
}

function modellers(board: TableBoard): Record<TerrainLook, Modeller> {
  return {
    hill: nature.hill,
    wood: nature.woodland,
    hedge: nature.hedge,
    rock: nature.rock,
    marsh: nature.marsh,
    field: nature.field,
    fence: buildings.fence,
    'stone-wall': buildings.stoneWall,
    ruin: buildings.ruin,
    house: buildings.house,
    rubble: buildings.rubble,
    'timber-floor': buildings.timberFloor,
    window: buildings.windowFrame,
    plain: buildings.plainBlock,
    bulkhead: industry.bulkhead,
    gantry: industry.gantry,
    pillar: industry.pillar,
    railing: industry.railing,
    pipe: industry.pipe,
    tank: industry.tank,
    container: industry.container,
    crates: industry.crates,
    barricade: industry.barricade,
    sludge: industry.sludge,
    ladder,
    stairs: stairsOn(board),
    road: nothing,
    door: nothing,
  };
}

/** The height of the ground, hills included. */
export function groundHeight(board: TableBoard, point: Vec): number {
  const hills = board.terrain.filter(
    ({ kind, outline }) => kind === 'hill' && contains(outline, point),
  );
  return Math.max(0, ...hills.map((hill) => hill.top));
}

/** Flock and litter, too low to be mistaken for cover. */
function dress(kit: Kit, board: TableBoard): void {
  const { chance } = kit;
  const middle = { x: board.width / 2, y: board.height / 2 };
  const gap = Math.max(kit.fine ? 1.3 : 2.1, Math.sqrt(board.width * board.height) / 36);
  for (const point of scattered(
    rectangle(board.width - 1, board.height - 1, middle),
    gap,
    chance,
  )) {
    const covered = board.terrain.some(
      ({ kind, outline }) => kind !== 'hill' && contains(outline, point),
    );
    if (covered || chance.odds(0.3)) continue;
    const { x, y } = point;
    const height = groundHeight(board, point);
    if (chance.odds(0.2)) {
      nature.boulder(kit, point, height, chance.between(0.05, 0.11));
    } else if (board.theme === 'meadow') {
      nature.tuft(kit, chance.pick(['#a9b85a', '#86a548', '#c4bd6c']), [x, height, y], 0.26);
      const petals = glow(chance.pick(['#e8e2c8', '#e0c040', '#b58ad0']));
      if (chance.odds(0.3)) kit.blob(petals, [x, height + 0.2, y], [0.05, 0.04, 0.05]);
    } else if (chance.odds(0.1)) {
      const scrap = chance.odds(0.5) ? metal('#7a5238') : plain('#77736a');
      kit.box(scrap, [x, height, y], [chance.between(0.2, 0.6), 0.03, 0.2], { turn: x * y });
    }
  }
}

export function modelTable(kit: Kit, board: TableBoard): Doorway[] {
  const looks = modellers(board);
  const middle = { x: board.width / 2, y: board.height / 2 };
  kit.slab(ground(0), rectangle(board.width, board.height, middle), 0);
  if (board.picture === undefined) dress(kit, board);
  for (const terrain of board.terrain) {
    if (isDoor(terrain)) continue;
    const onHill = terrain.base <= groundHeight(board, boundsOf(terrain.outline).middle);
    const standing = onHill ? 0 : terrain.base;
    const level = terrain.kind === 'platform' ? terrain.top : standing;
    const fades = terrain.kind !== 'hill' && terrain.look !== 'wood' && terrain.top > 1.2;
    kit.footing = terrain.kind === 'platform' ? 0 : terrain.base;
    kit.part(terrain.id, { level, fades }, () =>
      looks[terrain.look](kit, terrain, THEME_LOOKS[board.theme]),
    );
  }
  return board.terrain.filter(isDoor).map((terrain) => ({
    ...boundsOf(terrain.outline),
    id: terrain.id,
    base: terrain.base,
    height: heightOf(terrain),
  }));
}

function isDoor({ kind, look }: Terrain): boolean {
  return kind === 'door' || look === 'door';
}
