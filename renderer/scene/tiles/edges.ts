import type { Edge, EdgeKind } from '../../../shared/board.ts';
import { STOREY } from '../../../shared/geometry.ts';
import type { Doorway } from '../doors.ts';
import { BOTH_SIDES, type Kit } from '../kit/kit.ts';
import { glow, HAZARD, haze, IRON, plain, RUBBER, STEEL, stone } from '../kit/paints.ts';
import { handrail, SAFETY_YELLOW } from '../terrain/industry.ts';
import { THEME_LOOKS, type ThemeLook } from '../themes.ts';
import { beside, keyOf, type Tiles } from './tiles.ts';

/** Walls are cut away at about head height, so that rooms can be seen into. */
export const WALL_HEIGHT = 1;
const THICKNESS = 0.17;
const COPING = 0.07;
const SILL = 0.38;
const FULL_HEIGHT: EdgeKind[] = ['wall', 'door', 'window'];

type EdgeModeller = (kit: Kit, theme: ThemeLook, height: number) => void;

function wallUpTo(kit: Kit, theme: ThemeLook, height: number): void {
  kit.box(theme.wall, [0, 0, 0], [1, height - COPING, THICKNESS], { bevel: 0 });
  kit.box(theme.coping, [0, height - COPING, 0], [1, COPING, THICKNESS + 0.05]);
}

const MODELLERS: Record<EdgeKind, EdgeModeller> = {
  wall(kit, theme, height) {
    wallUpTo(kit, theme, height);
    if (kit.fine) kit.box(theme.coping, [0, 0, 0], [1, 0.11, THICKNESS + 0.05]);
    if (!theme.strip || !kit.chance.odds(0.3)) return;
    kit.box(glow(theme.strip), [0, 0.72, 0], [0.56, 0.06, THICKNESS + 0.04]);
    kit.box(glow(theme.strip), [0, height, 0], [0.4, 0.01, 0.05]);
    kit.lamp([0, 0.1, 0], 1.6, '#3aa8d8');
  },
  window(kit, theme, height) {
    wallUpTo(kit, theme, SILL);
    kit.box(haze('#a8dcf0'), [0, SILL, 0], [1, height - SILL - COPING, 0.03]);
    kit.box(theme.coping, [0, height - COPING, 0], [1, COPING, 0.08]);
    for (const x of [-0.47, 0, 0.47]) {
      kit.box(theme.coping, [x, SILL, 0], [0.05, height - SILL - COPING, 0.07]);
    }
  },
  cover(kit, theme) {
    const paint = theme.strip ? STEEL : stone('#b5b0a4');
    kit.box(paint, [0, 0, 0], [0.94, 0.42, 0.26], { taper: [1, 0.5] });
    kit.box(HAZARD, [0, 0.42, 0], [0.94, 0.08, 0.14]);
  },
  railing(kit, theme) {
    handrail(kit, theme.strip ? SAFETY_YELLOW : STEEL, 1, 0.55);
  },
  door(kit, theme) {
    kit.box(theme.doors === 'slide' ? HAZARD : IRON, [0, 0, 0], [1, 0.015, 0.3]);
  },
};

/** A railing on open water is a line of floats. */
function boom(kit: Kit): void {
  kit.rod(RUBBER, [-0.5, -0.08, 0], [0.5, -0.08, 0], 0.03);
  for (const side of BOTH_SIDES) {
    const float = plain(side > 0 ? '#e8e2d4' : '#e0502a');
    kit.rod(float, [side * 0.08, -0.06, 0], [side * 0.42, -0.06, 0], 0.11, 8);
  }
}

function middleOf({ x, y, side }: Edge): { x: number; y: number } {
  return side === 'north' ? { x: x + 0.5, y } : { x, y: y + 0.5 };
}

function across(edge: Edge): ReturnType<typeof beside> {
  return beside(edge, edge.side === 'north' ? { x: 0, y: -1 } : { x: -1, y: 0 });
}

/** One doorway for each door, however many edges wide it is. */
function doorwaysOf(edges: Edge[]): Doorway[] {
  const doors = edges.filter((edge) => edge.kind === 'door');
  const groups = Map.groupBy(doors, (edge) => {
    const line = edge.side === 'north' ? edge.y : edge.x;
    return `${edge.id ?? keyOf(edge)} ${edge.side} ${line} ${edge.floor}`;
  });
  return [...groups.values()].flatMap((group) => {
    const [first] = group;
    if (!first) return [];
    const middles = group.map(middleOf);
    const mean = (axis: 'x' | 'y'): number =>
      middles.reduce((sum, middle) => sum + middle[axis], 0) / group.length;
    return {
      id: first.id,
      variant: first.variant,
      middle: { x: mean('x'), y: mean('y') },
      turn: first.side === 'north' ? 0 : Math.PI / 2,
      length: group.length,
      width: 0.11,
      base: first.floor * STOREY,
      height: WALL_HEIGHT - 0.04,
    };
  });
}

export function modelEdges(kit: Kit, tiles: Tiles): Doorway[] {
  const { edges } = tiles.board;
  const theme = THEME_LOOKS[tiles.board.theme];
  const straight = new Map<string, number>();
  const endsOf = (edge: Edge): string[] =>
    [edge, beside(edge, edge.side === 'north' ? { x: 1, y: 0 } : { x: 0, y: 1 })].map(
      (corner) => `${keyOf(corner)} ${edge.side}`,
    );
  for (const end of edges.filter((edge) => edge.kind === 'wall').flatMap(endsOf)) {
    straight.set(end, (straight.get(end) ?? 0) + 1);
  }

  for (const edge of edges) {
    const level = edge.floor * STOREY;
    const sides = [edge, across(edge)];
    const [roof] = sides.flatMap((side) => tiles.deckOf({ ...side, floor: edge.floor + 1 }) ?? []);
    const afloat = sides.every((side) => tiles.at(side)?.ground === 'water');
    const height = WALL_HEIGHT;
    const deck = tiles.deckOf(edge) ?? tiles.deckOf(across(edge));
    const { x, y } = middleOf(edge);
    const placement = { turn: edge.side === 'north' ? 0 : Math.PI / 2 };
    kit.footing = level;
    kit.part(deck ?? `edge ${keyOf(edge)} ${edge.side}`, { level, fades: true }, () =>
      kit.within({ ...placement, at: [x, level, y] }, () => {
        if (afloat && edge.kind === 'railing') boom(kit);
        else MODELLERS[edge.kind](kit, theme, height);
        if (roof && FULL_HEIGHT.includes(edge.kind)) {
          // The rest of the wall goes when the floor above it does.
          kit.part(roof, { level: level + STOREY, fades: true }, () =>
            kit.box(theme.wall, [0, height, 0], [1, STOREY - height, THICKNESS], { bevel: 0 }),
          );
        }
        if (edge.kind !== 'wall') return;
        // A pier closes each corner and each free end of a wall.
        for (const [i, end] of endsOf(edge).entries()) {
          if (straight.get(end) !== 1) continue;
          const tall = height + (edge.side === 'north' ? 0.05 : 0.04);
          const girth = edge.side === 'north' ? 0.27 : 0.26;
          kit.box(theme.coping, [(BOTH_SIDES[i] ?? 0) / 2, 0, 0], [girth, tall, girth]);
        }
      }),
    );
  }
  return doorwaysOf(edges);
}
