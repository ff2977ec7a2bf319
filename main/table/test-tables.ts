import type { Terrain, TerrainKind } from '../../shared/board.ts';
import type { Mover } from './floors.ts';
import { type Table, tableOf } from './table.ts';

/** An upright box of terrain for tests, placed by its north-west corner. */
export function box(
  kind: TerrainKind,
  x: number,
  y: number,
  width: number,
  depth: number,
  base = 0,
  top = 4,
): Terrain {
  const outline = [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + depth },
    { x, y: y + depth },
  ];
  return { id: `${kind}-${x}-${y}`, name: kind, kind, look: 'plain', outline, base, top };
}

export function tableWith(...terrain: Terrain[]): Table {
  return tableOf({ kind: 'table', theme: 'meadow', width: 24, height: 24, terrain });
}

export const WALKER: Mover = {
  id: 'walker',
  radius: 0.5,
  obstacle: () => 2,
  rate: () => 2,
  ladder: (height) => height,
  climb: (height) => 2 * height,
  drop: (height) => (height <= 2 ? height : Infinity),
  jump: (gap) => (gap <= 2.5 ? 0 : Infinity),
};
