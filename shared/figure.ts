import { z } from 'zod';

export const BODIES = ['humanoid', 'brute', 'beast', 'rider', 'machine', 'horror'] as const;
export const BUILDS = ['small', 'slight', 'average', 'stocky', 'bloated', 'gaunt'] as const;
export const POSES = [
  'stand',
  'guard',
  'advance',
  'charge',
  'aim',
  'cast',
  'command',
  'crouch',
  'shamble',
  'scream',
  'crawl',
] as const;
export const HEADS = [
  'bare',
  'long-hair',
  'ponytail',
  'bearded',
  'mohawk',
  'cap',
  'hood',
  'wizard-hat',
  'crown',
  'helm',
  'great-helm',
  'horned-helm',
  'plumed-helm',
  'visor',
  'gas-mask',
  'skull',
  'rotten',
  'goblin',
  'troll',
  'wolf',
  'reptile',
  'horned',
  'maw',
  'tendrils',
  'sensor',
] as const;
export const ARMOURS = [
  'none',
  'rags',
  'clothes',
  'coat',
  'robe',
  'leather',
  'fur',
  'mail',
  'plate',
  'flak',
  'powered',
  'chitin',
] as const;
export const BACKS = [
  'none',
  'cloak',
  'quiver',
  'pack',
  'tanks',
  'banner',
  'wings',
  'spines',
  'tentacles',
] as const;
export const HELD = [
  'none',
  'sword',
  'greatsword',
  'knife',
  'axe',
  'hammer',
  'club',
  'spear',
  'halberd',
  'staff',
  'book',
  'orb',
  'torch',
  'banner',
  'horn',
  'shield',
  'round-shield',
  'bow',
  'crossbow',
  'pistol',
  'smg',
  'rifle',
  'long-rifle',
  'shotgun',
  'heavy-gun',
  'launcher',
  'flamer',
  'energy-gun',
  'grenade',
  'chainblade',
  'tool',
  'claw',
  'scythe',
  'tentacle',
] as const;
export type Held = (typeof HELD)[number];

const colour = z.string().regex(/^#[0-9a-f]{6}$/i);

export const paletteSchema = z.object({
  primary: colour,
  secondary: colour,
  metal: colour.default('#9aa0a8'),
  skin: colour.default('#d9a584'),
  hair: colour.default('#4a3222'),
  glow: colour.default('#7fe3ff'),
});
export type Palette = z.infer<typeof paletteSchema>;

/** The colours that a player has changed. The rest stay each figure's own, such as a troll's skin. */
export const paintSchema = z.partialRecord(paletteSchema.keyof(), colour);
export type Paint = z.infer<typeof paintSchema>;

/** The recipe that a miniature and its portrait are built from. */
export const figureSchema = z
  .object({
    body: z.enum(BODIES).default('humanoid'),
    build: z.enum(BUILDS).default('average'),
    pose: z.enum(POSES).default('stand'),
    head: z.enum(HEADS).default('bare'),
    armour: z.enum(ARMOURS).default('clothes'),
    back: z.enum(BACKS).default('none'),
    right: z.enum(HELD).default('none'),
    left: z.enum(HELD).default('none'),
    palette: paletteSchema,
    /** The hash of a player's own mesh, which is drawn in place of the recipe. */
    mesh: z.string().optional(),
  })
  .meta({ widget: 'figure' });
export type Figure = z.infer<typeof figureSchema>;

export function painted(figure: Figure, paint: Paint | undefined): Figure {
  return paint ? { ...figure, palette: { ...figure.palette, ...paint } } : figure;
}
