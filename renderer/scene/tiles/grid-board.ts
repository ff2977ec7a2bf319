import { MathUtils } from 'three';
import type { Ground, Prop } from '../../../shared/board.ts';
import { centreOf, type Square, STOREY, sameSquare } from '../../../shared/geometry.ts';
import type { Doorway } from '../doors.ts';
import { BOTH_SIDES, type Kit, spaced } from '../kit/kit.ts';
import type { Triple } from '../kit/mesher.ts';
import { distance, rectangle } from '../kit/outline.ts';
import { grating, ground, IRON, plain, STEEL, stone } from '../kit/paints.ts';
import { PROPS } from '../props/props.ts';
import { rungs, steps } from '../terrain/buildings.ts';
import { SAFETY_YELLOW } from '../terrain/industry.ts';
import { BOARD_THICKNESS, THEME_LOOKS } from '../themes.ts';
import { modelEdges, WALL_HEIGHT } from './edges.ts';
import { beside, keyOf, STEPS, STEPS_HEIGHT, type Tile, type Tiles } from './tiles.ts';

const SLAB = 0.14;
const DEPTHS: Record<Ground, number> = {
  floor: 0,
  stairs: 0,
  solid: 0,
  water: -0.14,
  chasm: 0.05 - BOARD_THICKNESS,
};

/** Runs a build for each side of a square, turned so that east points out of that side. */
function eachSide(kit: Kit, square: Square, build: (neighbour: Square) => void): void {
  for (const [quarter, step] of STEPS.entries()) {
    kit.within({ turn: (quarter * Math.PI) / 2 }, () => build(beside(square, step)));
  }
}

function sideFace(bottom: number, top: number): Triple[] {
  return [
    [0.5, bottom, -0.5],
    [0.5, top, -0.5],
    [0.5, top, 0.5],
    [0.5, bottom, 0.5],
  ];
}

function modelSolid(kit: Kit, tiles: Tiles, square: Square): void {
  const theme = THEME_LOOKS[tiles.board.theme];
  const roofed = tiles.at({ ...square, floor: square.floor + 1 });
  const height = roofed ? STOREY - SLAB : WALL_HEIGHT - 0.04;
  kit.slab(ground(square.floor), rectangle(1, 1), height, 0.45);
  eachSide(kit, square, (neighbour) => {
    if (tiles.at(neighbour)?.ground === 'solid') return;
    kit.sheet(theme.wall, sideFace(0, height));
    const lip = Math.abs(neighbour.x - square.x) * 0.004;
    kit.box(theme.coping, [0.43, height - 0.03, 0], [0.18, 0.06 + lip, 1.03]);
  });
}

function modelSquare(kit: Kit, tiles: Tiles, square: Square, tile: Tile): void {
  const { floor } = square;
  if (floor > 0 && tile.ground === 'chasm') return;
  const top = DEPTHS[tile.ground];
  if (tile.ground !== 'solid') kit.slab(ground(floor), rectangle(1, 1), top);
  if (floor > 0) kit.underside(stone('#8a8780'), rectangle(1, 1), -SLAB);
  eachSide(kit, square, (neighbour) => {
    const other = tiles.at(neighbour);
    const drop = other ? DEPTHS[other.ground] : -BOARD_THICKNESS;
    const bottom = floor > 0 ? Math.max(drop, -SLAB) : drop;
    if (bottom < top) kit.sheet(stone('#5c5a56'), sideFace(bottom, top));
  });
  if (tile.ground === 'stairs') {
    const turn = climbOf(tiles, square);
    kit.within({ turn }, () => steps(kit, stone('#77746e'), 1, STEPS_HEIGHT, 0.94, SAFETY_YELLOW));
  }
  if (tile.surface === 'growth' && kit.chance.odds(0.5)) {
    const at: Triple = [kit.chance.spread(0.4), 0, kit.chance.spread(0.4)];
    kit.blob(plain('#9a4f74'), at, [0.14, 0.09, 0.14]);
  }
}

/** The way that a stairs square rises: towards the head of the nearest flight. */
function climbOf(tiles: Tiles, square: Square): number {
  const [nearest] = tiles.board.stairs
    .filter(({ foot, head }) => foot.floor === square.floor || head.floor === square.floor)
    .toSorted((a, b) => distance(a.foot, square) - distance(b.foot, square));
  if (!nearest || distance(nearest.foot, nearest.head) === 0) return -Math.PI / 2;
  const from = nearest.foot.floor === square.floor ? square : nearest.foot;
  const turn = Math.atan2(nearest.head.y - from.y, nearest.head.x - from.x);
  return (Math.round(turn / (Math.PI / 2)) * Math.PI) / 2;
}

/** A steep open flight from the far side of the foot to the head, or a ladder if it is overhead. */
function modelFlight(kit: Kit, foot: Square, head: Square): void {
  const { x, y, z } = centreOf(foot);
  const rise = (head.floor - foot.floor) * STOREY;
  const turn = Math.atan2(head.y - foot.y, head.x - foot.x);
  kit.within({ at: [x, z, y], turn }, () => {
    if (sameSquare(foot, { ...head, floor: foot.floor })) {
      kit.within({ at: [0, 0, -0.42] }, () => rungs(kit, SAFETY_YELLOW, 0.5, rise + 0.4));
      return;
    }
    const [start, end] = [0.1, Math.max(0.55, distance(foot, head) - 0.45)];
    for (const tread of spaced(1, 1 / 8)) {
      const at: Triple = [MathUtils.lerp(start, end, tread + 0.5), rise * (tread + 0.5), 0];
      kit.box(grating('#b8b8b0'), at, [Math.max(0.18, (end - start) / 8), 0.04, 0.76]);
    }
    for (const side of BOTH_SIDES) {
      kit.rod(IRON, [start, 0, side * 0.4], [end, rise, side * 0.4], 0.05);
      kit.rod(SAFETY_YELLOW, [start - 0.2, 0.5, side * 0.4], [end, rise + 0.45, side * 0.4], 0.03);
    }
  });
}

/** Rails along whichever way the track runs farther. */
function modelRails(kit: Kit, tiles: Tiles, square: Square): void {
  const reach = (x: number, y: number): number => {
    let count = 0;
    const next = (): Square => beside(square, { x: x * (count + 1), y: y * (count + 1) });
    while (tiles.at(next())?.surface === 'track') count++;
    return count;
  };
  const eastward = reach(1, 0) + reach(-1, 0) >= reach(0, 1) + reach(0, -1);
  kit.within({ turn: eastward ? 0 : Math.PI / 2 }, () => {
    for (const side of BOTH_SIDES) kit.box(STEEL, [0, 0, side * 0.28], [1, 0.035, 0.06]);
  });
}

function modelProp(kit: Kit, tiles: Tiles, prop: Prop, index: number): void {
  const { square, width, depth, facing } = prop;
  const level = square.floor * STOREY;
  const sideways = Math.abs(Math.round(facing / 90)) % 2 === 1;
  const at: Triple = [square.x + width / 2, level, square.y + depth / 2];
  const [length, across] = sideways ? [depth, width] : [width, depth];
  kit.footing = level;
  kit.part(tiles.deckOf(square) ?? `prop ${index}`, { level, fades: true }, () =>
    kit.within({ at, turn: MathUtils.degToRad(facing) }, () =>
      PROPS[prop.look](kit, length, across, THEME_LOOKS[tiles.board.theme]),
    ),
  );
}

export function modelGrid(kit: Kit, tiles: Tiles): Doorway[] {
  for (const { square, tile } of tiles.all) {
    const { x, y, z } = centreOf(square);
    const deck = tiles.deckOf(square);
    kit.footing = z;
    kit.within({ at: [x, z, y] }, () => {
      kit.part(deck ?? '', { level: z, fades: true }, () => {
        modelSquare(kit, tiles, square, tile);
        if (tile.surface === 'track') modelRails(kit, tiles, square);
      });
      if (tile.ground !== 'solid') return;
      kit.part(deck ?? `solid ${keyOf(square)}`, { level: z, fades: deck !== undefined }, () =>
        modelSolid(kit, tiles, square),
      );
    });
  }
  for (const { foot, head } of tiles.board.stairs) {
    const [low, high] = foot.floor <= head.floor ? [foot, head] : [head, foot];
    const traits = { level: low.floor * STOREY, fades: true };
    kit.part(`flight ${keyOf(low)}`, traits, () => modelFlight(kit, low, high));
  }
  for (const [index, prop] of tiles.board.props.entries()) modelProp(kit, tiles, prop, index);
  return modelEdges(kit, tiles);
}
