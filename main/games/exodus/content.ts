import { z } from 'zod';
import { mapSchema } from '../../../shared/board.ts';
import { figureSchema, HELD } from '../../../shared/figure.ts';
import { MARKER_LOOKS } from '../../../shared/looks.ts';
import { entrySchema } from '../../../shared/pack.ts';
import { idSchema } from '../../../shared/roster.ts';

export const D8 = 8;
export const PERK_CLASSES = ['agility', 'ballistic', 'melee', 'survival'] as const;
/** From the lowest. */
export const RATINGS = ['red', 'amber', 'green'] as const;
export const COMPASS = ['east', 'south', 'west', 'north'] as const;

const face = z.int().min(1).max(D8);
const amount = z.int().min(0).max(99);
const squares = z.int().min(0).max(20);
const text = z.string().max(2000).optional();
const keywords = z.array(z.string()).default([]);
const rating = z.enum(RATINGS);

/** The lowest rolls that knock down and that kill. */
const chartSchema = z.object({ knockdown: face.optional(), kill: face });
export type Chart = z.infer<typeof chartSchema>;

const heroSchema = entrySchema.extend({
  text,
  figure: figureSchema,
  ratings: z.object({ agility: rating, ballistic: rating, melee: rating, survival: rating }),
  equipment: z.array(idSchema),
  unarmed: chartSchema,
});
export type HeroCard = z.infer<typeof heroSchema>;

const npcSchema = entrySchema.extend({ text, figure: figureSchema });

const infectedSchema = entrySchema.extend({
  text,
  figure: figureSchema,
  height: z.number().positive().max(4).default(1.3),
  walk: squares,
  smell: squares,
  charge: squares,
  /** Its speed in open water. Without one, it keeps to the land. */
  swim: squares.optional(),
  killPoints: z.int().min(1).max(99),
  /** The highest rolls that fail its grab and bite tests. */
  grab: face,
  bite: face,
  bites: z.int().min(1).max(9),
  miniatures: amount,
  keywords,
});
export type InfectedCard = z.infer<typeof infectedSchema>;

const equipmentSchema = entrySchema.extend({
  text,
  kind: z.enum(['ballistic', 'melee', 'thrown', 'gear']),
  quick: chartSchema.optional(),
  aimed: chartSchema.optional(),
  range: z.int().min(1).max(99).optional(),
  rounds: amount.default(0),
  /** The search cards that it is crafted from. */
  recipe: z.array(idSchema).default([]),
  /** The one hero who can use it. */
  only: idSchema.optional(),
  copies: amount,
  held: z.enum(HELD).default('none'),
  keywords,
});
export type EquipmentCard = z.infer<typeof equipmentSchema>;

const searchSchema = entrySchema.extend({
  text,
  count: amount,
  ammunition: z.object({ weapon: idSchema, rounds: amount }).optional(),
});

const itemSchema = entrySchema.extend({
  text,
  look: z.enum(MARKER_LOOKS),
  /** The colour of the doors that it unlocks. */
  opens: z.string().optional(),
  /** It explodes when it is shot. */
  blast: chartSchema.optional(),
  keywords,
});
export type ItemCard = z.infer<typeof itemSchema>;

const perkSchema = entrySchema.extend({
  text,
  class: z.enum(PERK_CLASSES),
  rating,
  power: z.boolean().default(false),
  keywords,
});
export type PerkCard = z.infer<typeof perkSchema>;

const directorSchema = entrySchema.extend({ text, count: amount, keywords });
export type DirectorCard = z.infer<typeof directorSchema>;

/** `at` is always the id of a feature of the map. */
const objectiveSchema = z.object({
  id: idSchema,
  kind: z.enum(['task', 'search', 'deliver', 'rescue', 'kill', 'survive', 'escape']),
  text: z.string().max(300),
  at: idSchema.optional(),
  /** What a task uses up, or what is delivered. */
  item: idSchema.optional(),
  /** The NPC to rescue, or the class of infected to wipe out. */
  unit: idSchema.optional(),
  rounds: amount.optional(),
  /** Objectives that come first. An escape waits for every other. */
  after: z.array(idSchema).default([]),
});
export type Objective = z.infer<typeof objectiveSchema>;

const turnSpawnSchema = z.object({
  /** A `seeker` result places its `unit` as a roamer when no seeker can be spawned. */
  kind: z.enum(['point', 'roamer', 'seeker', 'nothing']),
  unit: idSchema.default('zombie'),
  count: amount.default(1),
  point: idSchema.optional(),
});
export type TurnSpawn = z.infer<typeof turnSpawnSchema>;

const roomSpawnSchema = z.object({ unit: idSchema, count: amount, distance: squares.min(1) });

const missionSchema = entrySchema.extend({
  briefing: z.string().max(4000),
  /** The page that leads into it in a campaign. */
  story: text,
  map: idSchema,
  objectives: z.array(objectiveSchema).min(1),
  /** One row for each face of the die. */
  turnSpawn: z.array(turnSpawnSchema).length(D8),
  roomSpawn: z.array(roomSpawnSchema).length(D8),
  levelUp: z.boolean().default(false),
  /** Search cards that each hero finds on the way to it in a campaign. */
  supplies: amount.default(0),
  /** Perks for each hero in Quick Play. */
  perks: amount.default(0),
  directorCards: amount.default(3),
  lastRound: z.int().min(1).max(60).default(30),
  /** Each of these puts one on every square of its feature. */
  infected: z
    .array(z.object({ unit: idSchema, at: idSchema, facing: z.enum(COMPASS).optional() }))
    .default([]),
  items: z.array(z.object({ unit: idSchema, at: idSchema })).default([]),
  npcs: z.array(z.object({ unit: idSchema, at: idSchema })).default([]),
});
export type Mission = z.infer<typeof missionSchema>;

export const contentSchema = z.object({
  heroes: z.array(heroSchema).default([]),
  npcs: z.array(npcSchema).default([]),
  infected: z.array(infectedSchema).default([]),
  equipment: z.array(equipmentSchema).default([]),
  search: z.array(searchSchema).default([]),
  items: z.array(itemSchema).default([]),
  perks: z.array(perkSchema).default([]),
  director: z.array(directorSchema).default([]),
  missions: z.array(missionSchema).default([]),
  maps: z.array(mapSchema.extend(entrySchema.shape)).default([]),
});
export type Content = z.infer<typeof contentSchema>;
