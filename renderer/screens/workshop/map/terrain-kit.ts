import type { TerrainKind } from '../../../../shared/board.ts';
import type { TerrainLook } from '../../../../shared/looks.ts';

/** How a look starts out, in inches. A `line` is drawn from end to end, the others corner to corner. */
export interface Preset {
  kind: TerrainKind;
  form: 'line' | 'box' | 'oval';
  length: number;
  width: number;
  height: number;
  /** How far its underside is above what it is placed on. */
  lift?: number;
}

function line(kind: TerrainKind, length: number, width: number, height: number): Preset {
  return { kind, form: 'line', length, width, height };
}

function box(kind: TerrainKind, length: number, width: number, height: number): Preset {
  return { kind, form: 'box', length, width, height };
}

function oval(kind: TerrainKind, length: number, width: number, height: number): Preset {
  return { kind, form: 'oval', length, width, height };
}

export const PRESETS: Record<TerrainLook, Preset> = {
  hill: oval('hill', 9, 7, 1),
  wood: oval('difficult', 7, 6, 4),
  hedge: line('obstacle', 6, 0.7, 1),
  fence: line('obstacle', 6, 0.4, 1),
  'stone-wall': line('obstacle', 6, 0.6, 1),
  ruin: line('impassable', 5, 0.6, 3),
  house: box('impassable', 6, 4, 5),
  rock: oval('impassable', 3, 2.5, 2),
  marsh: oval('difficult', 6, 4, 0),
  field: box('difficult', 6, 5, 1),
  road: line('decoration', 12, 2, 0),
  'timber-floor': { ...box('platform', 4, 4, 0.25), lift: 2.75 },
  window: line('obstacle', 2, 0.6, 1),
  ladder: line('ladder', 1, 0.5, 3),
  stairs: line('stairs', 4, 2, 3),
  door: line('door', 2, 0.5, 3),
  bulkhead: line('impassable', 6, 1, 3),
  gantry: { ...box('platform', 8, 3, 0.25), lift: 2.75 },
  pillar: box('impassable', 1, 1, 2.75),
  railing: line('obstacle', 6, 0.2, 0.8),
  pipe: line('obstacle', 6, 0.8, 0.8),
  tank: oval('impassable', 4, 4, 4),
  container: box('block', 6, 2.5, 2.5),
  crates: box('obstacle', 2, 1, 1),
  barricade: line('obstacle', 3, 0.5, 1),
  rubble: oval('difficult', 4, 3, 0.5),
  sludge: oval('dangerous', 5, 4, 0),
  plain: box('block', 3, 3, 2),
};

export const KIND_HINTS: Record<TerrainKind, string> = {
  impassable: 'Solid, and never stood on.',
  block: 'Solid, with a top that can be climbed to.',
  platform: 'A floor with room beneath it.',
  hill: 'Raised ground that is walked up freely.',
  obstacle: 'Low and narrow: crossed, and gives cover.',
  difficult: 'Slows whoever crosses it.',
  dangerous: 'May hurt whoever crosses it.',
  door: 'Solid while it is closed.',
  ladder: 'Leads to the floor at its top.',
  stairs: 'Lead to the floor at their top.',
  decoration: 'Has no effect on play.',
};
