import { MILLIMETRES_PER_INCH } from '../../../../shared/geometry.ts';
import type { Fighter, ReceiptLine } from '../../../../shared/roster.ts';
import { parseKeyword } from '../../../content/keywords.ts';
import { entryOf, findEntry } from '../../../content/lookup.ts';
import { type Ability, abilityNamed } from './abilities.ts';
import { type FighterRecord, fighterRecord } from './records.ts';
import type { Content, FighterType, ProfileEntry, Rank, Stats, Wargear, Weapon } from './schema.ts';
import { type Trait, traitNamed } from './traits.ts';

/** One way to use a weapon that a fighter carries. */
export interface Profile extends Omit<ProfileEntry, 'traits' | 'name'> {
  /** Unique among the fighter's profiles. */
  key: string;
  /** Unique among the fighter's weapons, and shared by that weapon's profiles. */
  weapon: string;
  name: string;
  traits: ReadonlySet<Trait>;
  /** The radius of its marker or cloud, or 0. */
  blast: number;
  /** How many Firepower dice it rolls for hits, or 0. */
  rapid: number;
}

/** A fighter as equipped: everything about it that a battle does not change. */
export interface Kit {
  name: string;
  type: FighterType;
  rank: Rank;
  record: FighterRecord;
  stats: Stats;
  radius: number;
  weapons: Weapon[];
  wargear: Wargear[];
  /** Skills and abilities as written, automated or not. */
  keywords: string[];
  abilities: ReadonlySet<Ability>;
  guns: Profile[];
  /** Melee weapons and Sidearms. */
  arms: Profile[];
  save: number;
  field: number;
  receipt: ReceiptLine[];
  cost: number;
}

export const NO_SAVE = 7;
export const CLOUD_RADIUS = 2.5;
const SMALL_BLAST = 3;

function profileOf(entry: ProfileEntry, name: string, weapon: string, key = weapon): Profile {
  const traits = new Set(entry.traits.flatMap((text) => traitNamed(text) ?? []));
  const valueOf = (trait: Trait, usual: number): number => {
    const text = entry.traits.find((each) => traitNamed(each) === trait);
    return text === undefined ? 0 : (parseKeyword(text).value ?? usual);
  };
  const cloud = traits.has('Smoke') || traits.has('Area');
  const blast = cloud ? CLOUD_RADIUS : valueOf('Blast', SMALL_BLAST) / 2;
  return { ...entry, key, weapon, name, traits, blast, rapid: valueOf('Rapid Fire', 1) };
}

/** A hit that no weapon makes: a fall, fire, bare hands. */
export function plainProfile(name: string, values: Partial<ProfileEntry>): Profile {
  const range = { short: 0, long: 0, accuracyShort: 0, accuracyLong: 0 };
  const effect = { strength: 0, addsStrength: false, ap: 0, damage: 1, ammo: null, traits: [] };
  return profileOf({ ...range, ...effect, ...values }, name, name);
}

function profilesOf(weapons: Weapon[]): Profile[] {
  return weapons.flatMap((weapon, index) => {
    const earlier = weapons.slice(0, index).filter(({ id }) => id === weapon.id).length;
    const id = earlier > 0 ? `${weapon.id}#${earlier + 1}` : weapon.id;
    return weapon.profiles.map((entry, place) => {
      if (weapon.profiles.length === 1) return profileOf(entry, weapon.name, id);
      return profileOf(entry, `${weapon.name} (${entry.name ?? place + 1})`, id, `${id}/${place}`);
    });
  });
}

/** The gang's own price for an item, or else the usual one. Skills cost nothing. */
export function priceOf(content: Content, gang: string, item: string): number {
  const entry = findEntry(content.weapons, item) ?? findEntry(content.wargear, item);
  return findEntry(content.gangs, gang)?.prices?.[item] ?? entry?.cost ?? 0;
}

export function itemName(content: Content, id: string): string {
  const gear = findEntry(content.weapons, id) ?? findEntry(content.wargear, id);
  return (gear ?? findEntry(content.skills, id))?.name ?? id;
}

export function equip(content: Content, gang: string, fighter: Fighter): Kit {
  const type = entryOf(content.fighters, fighter.unit);
  const record = fighterRecord(fighter);
  const items = [...type.items, ...fighter.items];
  const weapons = items.flatMap((id) => findEntry(content.weapons, id) ?? []);
  const wargear = items.flatMap((id) => findEntry(content.wargear, id) ?? []);
  const skills = items.flatMap((id) => findEntry(content.skills, id)?.name ?? []);
  const keywords = [...new Set([...type.keywords, ...skills, ...record.skills])];
  const named = [...keywords, ...wargear.flatMap((gear) => gear.keywords)];
  const profiles = profilesOf(weapons);
  const receipt = [
    { label: type.name, cost: type.cost },
    ...fighter.items.map((id) => ({
      label: itemName(content, id),
      cost: priceOf(content, gang, id),
    })),
    ...(record.value === 0 ? [] : [{ label: 'Advancements', cost: record.value }]),
  ];
  return {
    name: fighter.name || type.name,
    type,
    rank: record.rank ?? type.rank,
    record,
    stats: { ...type.stats, ...record.stats },
    radius: type.base / MILLIMETRES_PER_INCH / 2,
    weapons,
    wargear,
    keywords,
    abilities: new Set(named.flatMap((name) => abilityNamed(name) ?? [])),
    guns: profiles.filter(({ traits }) => !traits.has('Melee')),
    arms: profiles.filter(({ traits }) => traits.has('Melee') || traits.has('Sidearm')),
    save: Math.min(NO_SAVE, ...wargear.map(({ save }) => save ?? NO_SAVE)),
    field: Math.min(NO_SAVE, ...wargear.map(({ field }) => field ?? NO_SAVE)),
    receipt,
    cost: receipt.reduce((total, line) => total + line.cost, 0),
  };
}
