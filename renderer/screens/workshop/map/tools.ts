import {
  BrickWall,
  Eraser,
  Eye,
  Flag,
  Footprints,
  LayoutGrid,
  type LucideIcon,
  MousePointer2,
  Paintbrush,
  Sofa,
  Trees,
} from 'lucide-react';
import type { BattleMap, Board, EdgeKind, Ground, Prop } from '../../../../shared/board.ts';
import type { MapKit } from '../../../../shared/contract/maps.ts';
import { type Point, type Square, STOREY, squareAt } from '../../../../shared/geometry.ts';
import type { PropLook, Surface, TerrainLook } from '../../../../shared/looks.ts';
import type { Preview } from '../../../../shared/preview.ts';
import type { Shape } from '../../../../shared/scene.ts';
import type { Tiling } from '../../../../shared/tiling.ts';
import { shapeHolds } from '../../../scene/contour.ts';
import { rectangle } from '../../../scene/kit/outline.ts';
import { drawnFeature, shapeOf } from './features.ts';
import * as grid from './grid-edits.ts';
import { freshId } from './ids.ts';
import * as table from './table-edits.ts';

/** What the tools are set to draw. */
export interface Brush {
  ground: Ground | 'none';
  surface: Surface;
  edge: EdgeKind | 'none';
  /** Empty for an ordinary door. */
  variant: string;
  prop: PropLook;
  blocks: Prop['blocks'];
  /** Quarter turns, clockwise. */
  turns: number;
  tile: string;
  look: TerrainLook;
  role: string;
}

/** A press and where it has been dragged to. */
export interface Stroke {
  from: Point;
  to: Point;
  /** The terrain that was pressed on. */
  terrain?: string;
}

export interface Work {
  map: BattleMap;
  kit: MapKit;
  brush: Brush;
}

export interface Tool {
  id: string;
  label: string;
  icon: LucideIcon;
  hint: string;
  boards: Board['kind'][];
  /** Which of the brush's settings it uses. */
  settings: (keyof Brush)[];
  /** What the stroke would cover. */
  preview?(work: Work, stroke: Stroke): Preview;
  apply?(work: Work, stroke: Stroke): BattleMap;
}

function tinted(...shapes: Shape[]): Preview {
  return { areas: shapes.map((shape, index) => ({ id: `${index}`, shape, tone: 'neutral' })) };
}

function squaresOf({ from, to }: Stroke): Square[] {
  return grid.squaresBetween(from, to);
}

function coveredSquares(_: Work, stroke: Stroke): Preview {
  return tinted({ kind: 'squares', squares: squaresOf(stroke) });
}

function onGrid(map: BattleMap, change: (plan: Tiling) => Partial<Tiling>): BattleMap {
  const { board, features } = map;
  return board.kind === 'grid' ? { ...map, ...change({ board, features }) } : map;
}

/** The chosen tile, and its corner: on the lattice of such tiles, so that they meet exactly. */
function tileUnder({ kit, brush }: Work, { to }: Stroke): [Tiling, Square, string] | undefined {
  const chosen = kit.tiles.find(({ id }) => id === brush.tile);
  const tile = chosen && grid.turned(chosen, brush.turns);
  if (!tile) return undefined;
  const { x, y, floor } = squareAt(to);
  const near = (along: number, size: number): number => {
    const aligned = Math.round(along / size) * size;
    return Math.abs(aligned - along) <= 2 ? aligned : along;
  };
  return [
    tile,
    { x: near(x, tile.board.width), y: near(y, tile.board.height), floor },
    chosen.name,
  ];
}

function movedTerrain({ map }: Work, stroke: Stroke): ReturnType<typeof table.shifted> | undefined {
  const { board } = map;
  const piece = board.kind === 'table' && board.terrain.find(({ id }) => id === stroke.terrain);
  if (!piece || !table.isDrag(stroke.from, stroke.to)) return undefined;
  return table.shifted(piece, table.snapped(stroke.from), table.snapped(stroke.to));
}

function newTerrain({ map, brush }: Work, { from, to }: Stroke): ReturnType<typeof movedTerrain> {
  if (map.board.kind !== 'table') return undefined;
  return table.drawnTerrain(map.board, brush.look, table.snapped(from), table.snapped(to));
}

/** A tool that puts one piece of terrain down. */
function placing(pieceOf: typeof movedTerrain): Pick<Tool, 'preview' | 'apply'> {
  return {
    preview(work, stroke) {
      const piece = pieceOf(work, stroke);
      return piece ? tinted({ kind: 'polygon', outline: piece.outline, z: piece.base }) : {};
    },
    apply(work, stroke) {
      const { map } = work;
      const piece = pieceOf(work, stroke);
      if (!piece || map.board.kind !== 'table') return map;
      return { ...map, board: table.withTerrain(map.board, piece) };
    },
  };
}

function newFeatures({ map, kit, brush }: Work, { from, to }: Stroke): BattleMap['features'] {
  const role = kit.roles.find((each) => each.role === brush.role);
  return role ? [drawnFeature(map, role, from, to)] : [];
}

export const SELECT: Tool = {
  id: 'select',
  label: 'Select',
  icon: MousePointer2,
  hint: 'Click something to change it. Drag terrain to move it, or the ground to look around.',
  boards: ['grid', 'table'],
  settings: [],
  ...placing(movedTerrain),
};

export const SIGHT: Tool = {
  id: 'sight',
  label: 'Sight',
  icon: Eye,
  hint: 'Drag from one place to another to test the line. Click a door to open or shut it.',
  boards: ['grid', 'table'],
  settings: [],
};

export const TOOLS: Tool[] = [
  SELECT,
  {
    id: 'ground',
    label: 'Ground',
    icon: Paintbrush,
    hint: 'Drag over squares to paint them.',
    boards: ['grid'],
    settings: ['ground', 'surface'],
    preview: coveredSquares,
    apply: ({ map, brush: { ground, surface } }, stroke) =>
      onGrid(map, ({ board }) => ({
        board: grid.painted(board, squaresOf(stroke), () =>
          ground === 'none' ? undefined : { ground, surface },
        ),
      })),
  },
  {
    id: 'edges',
    label: 'Walls',
    icon: BrickWall,
    hint: 'Click an edge, or drag from corner to corner. A slanting drag makes a room.',
    boards: ['grid'],
    settings: ['edge', 'variant'],
    preview: (_, { from, to }) =>
      tinted(
        ...grid.edgesBetween(from, to).map(({ x, y, floor, side }): Shape => {
          const outline =
            side === 'north'
              ? rectangle(1, 0.4, { x: x + 0.5, y })
              : rectangle(0.4, 1, { x, y: y + 0.5 });
          return { kind: 'polygon', outline, z: floor * STOREY };
        }),
      ),
    apply: ({ map, brush: { edge, variant } }, { from, to }) =>
      onGrid(map, ({ board }) => {
        const kind = edge === 'none' ? undefined : edge;
        return {
          board: grid.withEdges(board, grid.edgesBetween(from, to), kind, variant || undefined),
        };
      }),
  },
  {
    id: 'stairs',
    label: 'Stairs',
    icon: Footprints,
    hint: 'Click a square for stairs to the one above it, or drag to where they come out.',
    boards: ['grid'],
    settings: [],
    preview: (_, { from, to }) => tinted({ kind: 'squares', squares: [from, to].map(squareAt) }),
    apply: ({ map }, { from, to }) =>
      onGrid(map, ({ board }) => ({ board: grid.withStairs(board, squareAt(from), squareAt(to)) })),
  },
  {
    id: 'props',
    label: 'Furniture',
    icon: Sofa,
    hint: 'Click a square, or drag over several for one large piece.',
    boards: ['grid'],
    settings: ['prop', 'blocks', 'turns'],
    preview: coveredSquares,
    apply: ({ map, brush: { prop, blocks, turns } }, stroke) =>
      onGrid(map, ({ board }) => ({
        board: grid.withProp(board, squaresOf(stroke), { look: prop, blocks, facing: turns * 90 }),
      })),
  },
  {
    id: 'tiles',
    label: 'Tiles',
    icon: LayoutGrid,
    hint: 'Click where the tile’s top left corner goes. The board grows to hold it.',
    boards: ['grid'],
    settings: ['tile', 'turns'],
    preview(work, stroke) {
      const [tile, corner] = tileUnder(work, stroke) ?? [];
      if (!tile || !corner) return {};
      const { width, height } = tile.board;
      const middle = { x: corner.x + width / 2, y: corner.y + height / 2 };
      return tinted({ kind: 'polygon', outline: rectangle(width, height, middle), z: stroke.to.z });
    },
    apply: (work, stroke) =>
      onGrid(work.map, (plan) => {
        const [tile, corner, name] = tileUnder(work, stroke) ?? [];
        if (!tile || !corner) return plan;
        const counted = work.kit.roles.some(({ role }) => role === 'tile');
        const whole = { id: freshId('tile', plan.features), role: 'tile', name };
        const marks = counted ? [{ ...whole, squares: grid.allSquares(tile.board) }] : [];
        return grid.withTile(plan, { ...tile, features: [...marks, ...tile.features] }, corner);
      }),
  },
  {
    id: 'terrain',
    label: 'Terrain',
    icon: Trees,
    hint: 'Click to place a piece, or drag to size it. On a hill or a floor, it stands on top.',
    boards: ['table'],
    settings: ['look'],
    ...placing(newTerrain),
  },
  {
    id: 'zones',
    label: 'Zones',
    icon: Flag,
    hint: 'Drag out a zone, or click for a spawn point or an objective.',
    boards: ['grid', 'table'],
    settings: ['role'],
    preview: (work, stroke) => tinted(...newFeatures(work, stroke).map(shapeOf)),
    apply: (work, stroke) => ({
      ...work.map,
      features: [...work.map.features, ...newFeatures(work, stroke)],
    }),
  },
  {
    id: 'erase',
    label: 'Erase',
    icon: Eraser,
    hint: 'Drag over squares to clear their walls, furniture, stairs and zones.',
    boards: ['grid'],
    settings: [],
    preview: coveredSquares,
    apply: ({ map }, stroke) => onGrid(map, (plan) => grid.cleared(plan, squaresOf(stroke))),
  },
  {
    id: 'remove',
    label: 'Erase',
    icon: Eraser,
    hint: 'Click a piece of terrain or a zone to take it away.',
    boards: ['table'],
    settings: [],
    apply({ map }, { terrain, from }) {
      if (terrain !== undefined && map.board.kind === 'table') {
        return { ...map, board: table.withoutTerrain(map.board, terrain) };
      }
      const gone = map.features.findLast((feature) => shapeHolds(shapeOf(feature), from));
      return gone ? { ...map, features: map.features.filter((each) => each !== gone) } : map;
    },
  },
  SIGHT,
];
