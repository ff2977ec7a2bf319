import { z } from 'zod';
import { mapSchema, terrainSchema } from '../../../shared/board.ts';
import { figureSchema, HELD } from '../../../shared/figure.ts';
import { PROP_LOOKS } from '../../../shared/looks.ts';
import { entrySchema } from '../../../shared/pack.ts';
import { findEntry } from '../../content/lookup.ts';

export const CLASSES = [
  'grunt',
  'warrior',
  'support',
  'command',
  'spellcaster',
  'large',
  'beast',
] as const;
export type UnitClass = (typeof CLASSES)[number];

const alignment = z.enum(['good', 'neutral', 'evil']);
const length = z.enum(['short', 'long']);
export type Length = z.infer<typeof length>;

const names = z.array(z.string()).default([]);
const targetNumber = z.int().min(1).max(9);
const diceCount = z.int().min(0).max(20);
const inches = z.number().min(0).max(72);
const millimetres = z.object({
  width: z.number().min(10).max(150),
  depth: z.number().min(10).max(150),
});

/** What is added to a stat. Lower is better for a target number, so -1 improves Armour. */
export const changesSchema = z.partialRecord(
  z.enum([
    'speed',
    'melee',
    'ranged',
    'armour',
    'nerve',
    'wounds',
    'height',
    'meleeDice',
    'rangedDice',
    'spellRange',
  ]),
  z.int().min(-12).max(12),
);
export type Changes = z.infer<typeof changesSchema>;

const factionSchema = entrySchema.extend({
  alignment: alignment.default('neutral'),
  /** The Warband Special Ability. */
  ability: z.string().optional(),
  /** It has a list of items of its own, and is not offered the common ones. */
  ownItems: z.boolean().default(false),
  playable: z.boolean().default(true),
  text: z.string().optional(),
});

const unitSchema = entrySchema.extend({
  faction: z.string(),
  race: z.string().default(''),
  classes: z.array(z.enum(CLASSES)),
  cost: z.int().min(0),
  base: millimetres,
  speed: z.int().min(0).max(20),
  melee: targetNumber,
  /** Null is the dash of a model that can never shoot. */
  ranged: targetNumber.nullable(),
  armour: targetNumber,
  nerve: targetNumber,
  wounds: z.int().min(1).max(30),
  height: z.int().min(1).max(10),
  meleeDice: diceCount,
  rangedDice: diceCount.default(0),
  keywords: names,
  equipment: names,
  spells: names,
  abilities: names,
  powerDice: names,
  /** Without one, it has its faction's. */
  alignment: alignment.optional(),
  mercenary: z.boolean().default(false),
  named: z.boolean().default(false),
  figure: figureSchema.optional(),
  /** It is a thing rather than a fighter, and is drawn as this. */
  prop: z.enum(PROP_LOOKS).optional(),
  text: z.string().optional(),
});
export type Unit = z.infer<typeof unitSchema>;

const itemSchema = entrySchema.extend({
  cost: z.int().min(0),
  slot: z.enum(['melee', 'ranged', 'armour', 'mount', 'magic', 'sundry']),
  /** An innate item comes with a unit and cannot be bought. */
  rarity: z.enum(['common', 'rare', 'unique', 'innate']).default('common'),
  /** Without one, every faction may buy it. */
  faction: z.string().optional(),
  /** Only these units may buy it. */
  units: z.array(z.string()).optional(),
  /** It is a spell that a Spellcaster learns, and does not count as one of its items. */
  spell: z.string().optional(),
  barred: z.array(z.enum(CLASSES)).default([]),
  /** A weapon with a range shoots. Its `dice` replace the model's own. */
  weapon: z
    .object({
      range: inches.optional(),
      dice: diceCount.optional(),
      keywords: names,
      style: z.enum(['arrow', 'bullet', 'flame', 'lob']).default('arrow'),
    })
    .optional(),
  /** Given to the bearer. */
  keywords: names,
  changes: changesSchema.default({}),
  base: millimetres.optional(),
  /** An ability that the bearer may use once in a battle. */
  use: z.string().optional(),
  held: z.enum(HELD).optional(),
  text: z.string().optional(),
});
export type Item = z.infer<typeof itemSchema>;

const spellSchema = entrySchema.extend({
  action: length,
  effect: z.enum([
    'damage',
    'knock-down',
    'fatigue',
    'push',
    'heal',
    'shield',
    'shockwave',
    'manual',
  ]),
  range: inches.default(0),
  dice: diceCount.default(0),
  keywords: names,
  needsSight: z.boolean().default(true),
  /** What a die must show to heal. */
  target: targetNumber.optional(),
  /** The tallest model that a shockwave moves. */
  height: z.int().min(1).optional(),
  /** What differs in the boosted version. */
  boost: z
    .object({
      action: length.optional(),
      power: z.int().min(0).default(0),
      keywords: names,
      target: targetNumber.optional(),
      height: z.int().min(1).optional(),
      text: z.string().default(''),
    })
    .optional(),
  text: z.string().default(''),
});
export type Spell = z.infer<typeof spellSchema>;

const groupKind = z.enum(['assault', 'shoot', 'defence']);
export type GroupKind = z.infer<typeof groupKind>;

const abilitySchema = entrySchema.extend({
  /** In Power. */
  cost: z.int().min(0),
  effect: z.enum(['grant', 'rally', 'heal', 'move', 'group', 'manual']),
  who: z.enum(['self', 'friend', 'friends', 'enemy']).default('self'),
  /** Without one, it reaches the whole table. */
  range: inches.optional(),
  /** What `grant` gives until the round ends. */
  keywords: names,
  changes: changesSchema.default({}),
  /** Wounds healed, or inches moved. */
  amount: z.int().min(1).max(12).default(1),
  group: groupKind.optional(),
  text: z.string().default(''),
});
export type Ability = z.infer<typeof abilitySchema>;

export const contentSchema = z.object({
  factions: z.array(factionSchema).default([]),
  units: z.array(unitSchema).default([]),
  items: z.array(itemSchema).default([]),
  spells: z.array(spellSchema).default([]),
  abilities: z.array(abilitySchema).default([]),
  /** The swords on each face. */
  powerDice: z.array(entrySchema.extend({ faces: z.array(z.int().min(0)).length(6) })).default([]),
  warbands: z
    .array(
      entrySchema.extend({
        faction: z.string(),
        models: z.array(z.object({ unit: z.string(), items: names })).min(1),
      }),
    )
    .default([]),
  /** Pieces for the terrain generator and for placing in turn, each laid out around (0, 0). */
  scenery: z
    .array(
      entrySchema.extend({
        parts: z.array(terrainSchema).min(1),
        /** Only a scenario sets it out. */
        landmark: z.boolean().default(false),
      }),
    )
    .default([]),
  maps: z.array(mapSchema).default([]),
});
export type Content = z.infer<typeof contentSchema>;

export function contentFaults(content: Content): string[] {
  const faults: string[] = [];
  function check(owner: { name: string }, table: keyof Content, ids: (string | undefined)[]): void {
    for (const id of ids) {
      if (id === undefined || findEntry<{ id: string }>(content[table], id)) continue;
      faults.push(`${owner.name} names "${id}", which is not among the ${table}.`);
    }
  }
  for (const unit of content.units) {
    check(unit, 'factions', [unit.faction]);
    check(unit, 'items', unit.equipment);
    check(unit, 'spells', unit.spells);
    check(unit, 'abilities', unit.abilities);
    check(unit, 'powerDice', unit.powerDice);
  }
  for (const faction of content.factions) check(faction, 'abilities', [faction.ability]);
  for (const item of content.items) {
    check(item, 'abilities', [item.use]);
    check(item, 'spells', [item.spell]);
  }
  for (const warband of content.warbands) {
    check(warband, 'factions', [warband.faction]);
    check(
      warband,
      'units',
      warband.models.map(({ unit }) => unit),
    );
    check(
      warband,
      'items',
      warband.models.flatMap(({ items }) => items),
    );
  }
  return faults;
}
