import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import {
  ARMOURS,
  BACKS,
  BODIES,
  BUILDS,
  type Figure,
  figureSchema,
  HEADS,
  HELD,
  POSES,
} from '../../shared/figure.ts';

export interface Entry {
  name: string;
  figure: Figure;
}

const PLAIN = figureSchema.parse({ palette: { primary: '#2f5fa8', secondary: '#c8452f' } });

function varied(field: keyof Figure, values: readonly string[], base: Partial<Figure>): Entry[] {
  return values.map((name) => ({
    name,
    figure: figureSchema.parse({ ...PLAIN, ...base, [field]: name }),
  }));
}

/** Every part that a recipe can name, on an otherwise plain figure. */
export function partSheets(): Map<string, Entry[]> {
  const bodies = BODIES.flatMap((body) => {
    const head = body === 'machine' ? 'sensor' : body === 'beast' ? 'wolf' : 'helm';
    const builds = varied('build', BUILDS, { body, head, pose: 'advance', right: 'axe' });
    return builds.map(({ name, figure }) => ({ name: `${name} ${body}`, figure }));
  });
  const poses = [
    ...varied('pose', POSES, { right: 'sword', left: 'shield', armour: 'mail', head: 'helm' }),
    ...varied('pose', POSES, { right: 'rifle', armour: 'flak', head: 'cap' }),
    ...varied('pose', POSES, { armour: 'rags', head: 'rotten' }),
  ];
  return new Map([
    ['parts-bodies', bodies],
    ['parts-poses', poses],
    ['parts-heads', varied('head', HEADS, {})],
    ['parts-outfits', [...varied('armour', ARMOURS, {}), ...varied('back', BACKS, {})]],
    ['parts-held', varied('right', HELD, { pose: 'guard', armour: 'leather' })],
  ]);
}

const owner = z.object({
  name: z.string().optional(),
  faction: z.string().optional(),
  figure: figureSchema,
});

function ownersIn(value: unknown): z.infer<typeof owner>[] {
  if (typeof value !== 'object' || value === null) return [];
  if ('figure' in value && typeof value.figure === 'object') return [owner.parse(value)];
  return Object.values(value).flatMap(ownersIn);
}

/** The figures in the content packs, by faction or else by file. */
export function factionSheets(assets: string): Map<string, Entry[]> {
  const sheets = new Map<string, Entry[]>();
  for (const file of globSync('**/*.json', { cwd: assets }).sort()) {
    const path = file.replace(/\.json$/, '').split(/[\\/]/);
    for (const found of ownersIn(JSON.parse(readFileSync(join(assets, file), 'utf8')))) {
      const title = (found.faction ? [path[0], found.faction] : path).join('-');
      const entry = { name: found.name ?? found.figure.body, figure: found.figure };
      sheets.set(title, [...(sheets.get(title) ?? []), entry]);
    }
  }
  return sheets;
}
