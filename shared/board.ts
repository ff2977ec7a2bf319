import { z } from 'zod';
import { pointSchema, squareSchema, vecSchema } from './geometry.ts';
import { PROP_LOOKS, SURFACES, TERRAIN_LOOKS, THEMES } from './looks.ts';

/** The longest side of a board, in inches or squares. */
export const BOARD_LIMIT = 160;

export const TERRAIN_KINDS = [
  /** Solid, and never stood on. */
  'impassable',
  /** Solid, with a top that can be climbed to and stood on. */
  'block',
  /** A thin floor with room beneath it. */
  'platform',
  /** Raised ground that is walked up freely. */
  'hill',
  /** Low and narrow: crossed, and gives cover. */
  'obstacle',
  'difficult',
  'dangerous',
  /** Solid while it is closed. */
  'door',
  'ladder',
  'stairs',
  'decoration',
] as const;
export type TerrainKind = (typeof TERRAIN_KINDS)[number];

/** A prism: a simple outline, raised from `base` to `top`, in inches. */
export const terrainSchema = z.object({
  id: z.string(),
  name: z.string(),
  kind: z.enum(TERRAIN_KINDS),
  look: z.enum(TERRAIN_LOOKS),
  outline: z.array(vecSchema).min(3),
  base: z.number(),
  top: z.number(),
});
export type Terrain = z.infer<typeof terrainSchema>;

const common = {
  theme: z.enum(THEMES),
  width: z.number().positive().max(BOARD_LIMIT),
  height: z.number().positive().max(BOARD_LIMIT),
  /** The hash of a stored picture that is stretched over the ground. */
  picture: z.string().optional(),
};

export const tableBoardSchema = z.object({
  kind: z.literal('table'),
  ...common,
  terrain: z.array(terrainSchema),
});
export type TableBoard = z.infer<typeof tableBoardSchema>;

export const GROUNDS = ['floor', 'water', 'chasm', 'solid', 'stairs'] as const;
export type Ground = (typeof GROUNDS)[number];

export const EDGE_KINDS = ['wall', 'door', 'window', 'cover', 'railing'] as const;
export type EdgeKind = (typeof EDGE_KINDS)[number];

/** Something on the north or west edge of a square. */
export const edgeSchema = squareSchema.extend({
  side: z.enum(['north', 'west']),
  kind: z.enum(EDGE_KINDS),
  /** A door's id, which the edges of a wide door share. */
  id: z.string().optional(),
  /** A game's own sort of door, such as `locked` or `airlock`. */
  variant: z.string().optional(),
});
export type Edge = z.infer<typeof edgeSchema>;

/** Furniture. `square` is its north-west square; `width` runs east and `depth` south. */
export const propSchema = z.object({
  look: z.enum(PROP_LOOKS),
  square: squareSchema,
  width: z.int().positive().default(1),
  depth: z.int().positive().default(1),
  facing: z.number().default(0),
  blocks: z.enum(['nothing', 'movement', 'sight']).default('movement'),
});
export type Prop = z.infer<typeof propSchema>;

export const gridBoardSchema = z.object({
  kind: z.literal('grid'),
  ...common,
  /** Rows of letters for each floor, from the lowest. A space is off the board. */
  floors: z.array(z.array(z.string())).min(1),
  legend: z.record(z.string(), z.object({ ground: z.enum(GROUNDS), surface: z.enum(SURFACES) })),
  edges: z.array(edgeSchema),
  /** Squares that are one step apart although they lie on different floors. */
  stairs: z.array(z.object({ foot: squareSchema, head: squareSchema })).default([]),
  props: z.array(propSchema).default([]),
});
export type GridBoard = z.infer<typeof gridBoardSchema>;

export const boardSchema = z.discriminatedUnion('kind', [tableBoardSchema, gridBoardSchema]);
export type Board = z.infer<typeof boardSchema>;

/** A place that a scenario gives a meaning: a deployment zone, a spawn point, an objective. */
export const featureSchema = z.object({
  id: z.string(),
  /** One of the roles that the game declares for its maps. */
  role: z.string(),
  name: z.string().optional(),
  squares: z.array(squareSchema).optional(),
  outline: z.array(vecSchema).optional(),
  at: pointSchema.optional(),
});
export type Feature = z.infer<typeof featureSchema>;

export const mapSchema = z.object({
  id: z.string(),
  name: z.string(),
  board: boardSchema,
  features: z.array(featureSchema).default([]),
  tags: z.array(z.string()).default([]),
});
export type BattleMap = z.infer<typeof mapSchema>;

/** A kind of feature that a game's maps can have. */
export interface MapRole {
  role: string;
  name: string;
  hint: string;
  shape: 'area' | 'place';
  /** How many models its features must have room for between them. */
  holds?: number;
}
