import { z } from 'zod';
import { mapSchema } from '../../../../shared/board.ts';
import { figureSchema, HELD, paletteSchema } from '../../../../shared/figure.ts';
import { entrySchema } from '../../../../shared/pack.ts';

const stat = z.int().min(0).max(12);
const cost = z.int().min(0);
/** What a campaign's trading roll must reach to find it. Common goods have none. */
const rarity = z.int().min(2).max(15).optional();
const names = z.array(z.string()).default([]);

/** Skills, Initiative and the four mental characteristics are target numbers: 4 means 4+. */
export const statsSchema = z.object({
  movement: stat,
  weaponSkill: stat,
  ballisticSkill: stat,
  strength: stat,
  toughness: stat.min(1),
  wounds: stat.min(1),
  initiative: stat,
  attacks: stat,
  leadership: stat,
  cool: stat,
  willpower: stat,
  intelligence: stat,
});
export type Stats = z.infer<typeof statsSchema>;

const gangSchema = entrySchema.extend({
  text: z.string().default(''),
  /** Adds 1 to the roll-off for who attacks. */
  stealthy: z.boolean().default(false),
  /** It may keep Hangers-on, and so hire Watchmen. */
  hangersOn: z.boolean().default(true),
  /** Its own equipment list, by item id. Without one it buys anything at the usual price. */
  prices: z.record(z.string(), cost).optional(),
});
export type GangType = z.infer<typeof gangSchema>;

export const RANKS = ['leader', 'champion', 'ganger', 'juve', 'hanger-on', 'watchman'] as const;
export type Rank = (typeof RANKS)[number];

const fighterTypeSchema = entrySchema.extend({
  /** Without a gang, any gang may hire it. */
  gang: z.string().optional(),
  rank: z.enum(RANKS),
  cost,
  stats: statsSchema,
  /** The base's diameter in millimetres. */
  base: z.number().min(20).max(60).default(25),
  /** Its own skills and abilities, by name. */
  keywords: names,
  /** The ids of equipment that its price includes. */
  items: names,
  /** The skill sets that it learns most easily, and next most easily. */
  primary: names,
  secondary: names,
  figure: figureSchema,
});
export type FighterType = z.infer<typeof fighterTypeSchema>;

const profileSchema = z.object({
  /** Needed only where a weapon has several profiles. */
  name: z.string().optional(),
  short: z.number().min(0).default(0),
  /** For a grenade, a multiple of the thrower's Strength. For a Versatile weapon, its reach. */
  long: z.number().min(0).default(0),
  accuracyShort: z.int().default(0),
  accuracyLong: z.int().default(0),
  /** Null for a weapon that makes no wound roll. */
  strength: z.int().nullable(),
  /** `strength` is added to the wielder's own. */
  addsStrength: z.boolean().default(false),
  /** As on a card: -1 worsens a save by 1. */
  ap: z.int().default(0),
  /** Null for a weapon that removes no Wounds and goes straight to an Injury die. */
  damage: z.int().min(0).nullable(),
  ammo: z.int().nullable().default(null),
  traits: names,
});
export type ProfileEntry = z.infer<typeof profileSchema>;

const gearSchema = entrySchema.extend({
  /** Only this gang can buy it. If it is not on the gang's list, it comes from the Trading Post. */
  gang: z.string().optional(),
  /** It comes with a type of fighter, and is not for sale. */
  issued: z.boolean().optional(),
});

const weaponSchema = gearSchema.extend({
  /** It is ammunition for the weapon with this name. */
  ammoFor: z.string().optional(),
  category: z.string().default('Weapons'),
  cost,
  rarity,
  /** Of a fighter's three. Grenades take none. */
  slots: z.int().min(0).max(3).default(1),
  held: z.enum(HELD).default('rifle'),
  profiles: z.array(profileSchema).min(1),
});
export type Weapon = z.infer<typeof weaponSchema>;

const wargearSchema = gearSchema.extend({
  cost,
  rarity,
  /** An armour save: 5 means 5+. */
  save: z.int().min(2).max(7).optional(),
  /** A save that nothing modifies. */
  field: z.int().min(2).max(6).optional(),
  keywords: names,
});
export type Wargear = z.infer<typeof wargearSchema>;

/** A skill and a Tactics Card find their behaviour by name. `text` serves one that has none. */
const skillSchema = entrySchema.extend({ set: z.string(), text: z.string().optional() });
export type Skill = z.infer<typeof skillSchema>;

const tacticSchema = entrySchema.extend({ text: z.string().optional() });

const starterSchema = entrySchema.extend({
  gang: z.string(),
  palette: paletteSchema.optional(),
  fighters: z.array(z.object({ unit: z.string(), name: z.string(), items: names })),
});

export const contentSchema = z.object({
  gangs: z.array(gangSchema).default([]),
  fighters: z.array(fighterTypeSchema).default([]),
  weapons: z.array(weaponSchema).default([]),
  wargear: z.array(wargearSchema).default([]),
  skills: z.array(skillSchema).default([]),
  tactics: z.array(tacticSchema).default([]),
  starters: z.array(starterSchema).default([]),
  maps: z.array(mapSchema).default([]),
});
export type Content = z.infer<typeof contentSchema>;
