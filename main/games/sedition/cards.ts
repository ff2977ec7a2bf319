import { z } from 'zod';
import { mapSchema } from '../../../shared/board.ts';
import { figureSchema } from '../../../shared/figure.ts';
import { entrySchema } from '../../../shared/pack.ts';

/** How many squares each range band reaches. */
export const RANGES = { close: 1, short: 4, medium: 8, long: 12 } as const;
export const TACTICS_LIMITS = { trooper: 1, elite: 2, hero: 3, commander: 4 } as const;

const count = (most: number): z.ZodInt => z.int().min(0).max(most);

/** An attack that has a cost, or must be focused, is an attack ability. */
export const attackSchema = z.object({
  name: z.string().min(1),
  modifier: z.int().min(-20).max(20),
  range: z.enum(['close', 'short', 'medium', 'long']),
  damage: count(99),
  staging: count(20),
  effects: z.array(z.string()).default([]),
  tactics: count(4).default(0),
  nano: count(10).default(0),
  focused: z.boolean().default(false),
  style: z.enum(['melee', 'bullet', 'beam', 'flame', 'lob']).optional(),
  house: z.array(z.string()).default(['all']),
});
export type Attack = z.infer<typeof attackSchema>;

const unitSchema = entrySchema.extend({
  faction: z.enum(['vanguard', 'strain', 'civilian']),
  rank: z.enum(['trooper', 'elite', 'hero', 'commander']).default('trooper'),
  /** A Strain form's phase: 1 is a Necro-form, and the rest are Exo-Forms. */
  phase: count(5).default(0),
  cost: count(500),
  size: z.enum(['normal', 'large']).default('normal'),
  mobility: count(20),
  defense: count(40),
  wounds: z.int().min(1).max(200),
  attacks: z.array(attackSchema).default([]),
  abilities: z.array(z.string()).default([]),
  traits: z.array(z.string()).default([]),
  evolution: z.object({ into: z.string(), cost: z.int().min(1).max(50) }).optional(),
  recruitable: z.boolean().default(true),
  text: z.string().default(''),
  figure: figureSchema,
});
export type Unit = z.infer<typeof unitSchema>;

const laidTileSchema = z.object({
  tile: z.string(),
  x: z.int(),
  y: z.int(),
  /** Quarter turns, clockwise. */
  turns: count(3).default(0),
});
export type LaidTile = z.infer<typeof laidTileSchema>;

/** A map that is made of tiles, with rectangles marked on it. */
const layoutSchema = entrySchema.extend({
  tiles: z.array(laidTileSchema).min(1).max(12),
  features: z
    .array(
      z.object({
        role: z.string(),
        x: count(160),
        y: count(160),
        width: z.int().min(1).max(160).default(1),
        height: z.int().min(1).max(160).default(1),
      }),
    )
    .default([]),
});
export type Layout = z.infer<typeof layoutSchema>;

const boardEntrySchema = mapSchema.extend(entrySchema.shape);

export const contentSchema = z.object({
  units: z.array(unitSchema).default([]),
  tiles: z.array(boardEntrySchema).default([]),
  layouts: z.array(layoutSchema).default([]),
  maps: z.array(boardEntrySchema).default([]),
});
export type Content = z.infer<typeof contentSchema>;

export function isUnique(unit: Unit): boolean {
  return unit.rank === 'hero' || unit.rank === 'commander';
}

export function isAttackAbility(attack: Attack): boolean {
  return attack.tactics > 0 || attack.nano > 0 || attack.focused;
}
