import { type Figure, figureSchema } from '../../../../shared/figure.ts';
import { guess, liveryOf, type Mint } from '../../../content/mint.ts';
import { profileWith } from '../../../content/source-entries.ts';
import type { SourceEntry, SourceProfile } from '../../../engine/catalogue.ts';
import type { Content, FighterType, Rank, Stats } from '../content/schema.ts';
import { type GearDraft, isArmour, isWeapon, wargearNamed } from './gear.ts';

export interface Workbench {
  mint: Mint;
  content: Content;
  gang: { id: string; name: string };
}

const RANKS: [RegExp, Rank][] = [
  [
    /hanger|brute|hired|bounty|scum|slopper|doc\b|ammo.?jack|dome runner|exo-|exotic|pet\b|ambot|mite\b/i,
    'hanger-on',
  ],
  [
    /leader|queen|tyrant|road captain|charter master|prime\b|priest|master of|captain|butcher|demagogue|adept|chieftain/i,
    'leader',
  ],
  [
    /champion|matriarch|maiden|boss|stimmer|sergeant|arms master|drill master|augmek|archeotek|deacon|phantom|nacht|cutter|disciple|acolyte|watcher/i,
    'champion',
  ],
  [
    /juve|prospect\b|little sister|bully|greenhorn|subtek|bonepicker|shadow\b|digger|initiate|rookie|wrecker|runner/i,
    'juve',
  ],
];

type Looks = Partial<Omit<Figure, 'palette'>>;

const HOUSES: [RegExp, Looks][] = [
  [/escher/i, { build: 'slight', head: 'mohawk', armour: 'leather' }],
  [/goliath|ogryn/i, { build: 'stocky', head: 'mohawk', armour: 'flak' }],
  [/orlock/i, { head: 'bearded', armour: 'leather' }],
  [/saar|enforcer/i, { head: 'visor', armour: 'powered' }],
  [/delaque/i, { build: 'gaunt', head: 'bare', armour: 'coat' }],
  [/cawdor|cult|nomad/i, { head: 'hood', armour: 'rags' }],
  [/squat/i, { build: 'stocky', head: 'bearded', armour: 'flak' }],
];
const BEARING: Partial<Record<Rank, Looks>> = {
  leader: { pose: 'command', back: 'cloak' },
  champion: { pose: 'aim', back: 'pack' },
  juve: { pose: 'charge', armour: 'clothes' },
};

export function statsProfile(entry: SourceEntry): SourceProfile | undefined {
  return profileWith(entry, 'ws', 'bs', 't');
}

export function rankOf({ categories, name }: SourceEntry): Rank {
  return guess(categories.join(' '), RANKS) ?? guess(name, RANKS) ?? 'ganger';
}

export function statsFrom(entry: SourceEntry, mint: Mint): Stats {
  const values = statsProfile(entry)?.values;
  const stat = (label: string, usual: number, least = 0): number =>
    mint.figure(entry.customName ?? entry.name, label, values?.get(label.toLowerCase()) ?? '', {
      least,
      most: 12,
      usual,
    });
  return {
    movement: stat('M', 5),
    weaponSkill: stat('WS', 4),
    ballisticSkill: stat('BS', 4),
    strength: stat('S', 3),
    toughness: stat('T', 3, 1),
    wounds: stat('W', 1, 1),
    initiative: stat('I', 4),
    attacks: stat('A', 1),
    leadership: stat('Ld', 7),
    cool: stat('Cl', 7),
    willpower: stat('Wil', 7),
    intelligence: stat('Int', 7),
  };
}

export function addGear(gear: GearDraft, { mint, gang }: Workbench): string {
  return mint.add(isWeapon(gear) ? 'weapons' : 'wargear', { ...gear, gang: gang.id });
}

function skillSets({ options }: SourceEntry, tier: RegExp): string[] {
  const sets = options.flatMap((option) => {
    const place = option.groups.findIndex((group) => tier.test(group));
    const set = place < 0 ? [] : (option.groups[place + 1]?.replace(/\s*skills$/i, '') ?? []);
    return [set, ...skillSets(option, tier)].flat();
  });
  return [...new Set(sets)];
}

/** The armour that a fighter is issued with is given as one of its rules. */
export function typeFrom(
  entry: SourceEntry,
  rank: Rank,
  bench: Workbench,
): Omit<FighterType, 'id' | 'house' | 'base'> {
  const { mint, content, gang } = bench;
  const rules = entry.rules.map(({ name }) => name);
  const looks = { pose: 'advance', head: 'cap', ...guess(gang.name, HOUSES), ...BEARING[rank] };
  return {
    name: entry.name,
    gang: gang.id,
    rank,
    cost: Math.round(entry.cost),
    stats: statsFrom(entry, mint),
    keywords: rules.filter((name) => !isArmour(name)),
    items: rules
      .filter(isArmour)
      .map((name) => addGear({ ...wargearNamed(name, 0, content), issued: true }, bench)),
    primary: skillSets(entry, /primary/i),
    secondary: skillSets(entry, /secondary/i),
    figure: figureSchema.parse({ ...looks, palette: liveryOf(gang.name) }),
  };
}
