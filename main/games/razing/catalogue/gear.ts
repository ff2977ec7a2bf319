import type { Held } from '../../../../shared/figure.ts';
import { keywordKey } from '../../../content/keywords.ts';
import { guess, splitList } from '../../../content/mint.ts';
import type { SourceEntry, SourceProfile } from '../../../engine/catalogue.ts';
import type { Content, ProfileEntry, Wargear, Weapon } from '../content/schema.ts';
import { traitNamed } from '../content/traits.ts';

export type WeaponDraft = Omit<Weapon, 'id' | 'house'>;
export type WargearDraft = Omit<Wargear, 'id' | 'house'>;
export type GearDraft = WeaponDraft | WargearDraft;

const HELD: [RegExp, Held][] = [
  [/pistol|stub gun|hand flamer/i, 'pistol'],
  [/launcher|harpoon|mortar/i, 'launcher'],
  [/grenade|charge|bomb|flare/i, 'grenade'],
  [/flamer|thrower/i, 'flamer'],
  [/heavy|cannon|multi|mining/i, 'heavy-gun'],
  [/plasma|melta|grav|needle/i, 'energy-gun'],
  [/shotgun/i, 'shotgun'],
  [/long|sniper/i, 'long-rifle'],
  [/chain|saw/i, 'chainblade'],
  [/knife/i, 'knife'],
  [/sword|sabre/i, 'sword'],
  [/axe|cleaver|pick/i, 'axe'],
  [/hammer/i, 'hammer'],
  [/claw|fist/i, 'claw'],
];

/** A profile says no more than "see the rulebook" of these, or says it in prose. */
const PROTECTION: [RegExp, Partial<WargearDraft>][] = [
  [/^flak/i, { save: 6, keywords: ['Flak'] }],
  [/^mesh/i, { save: 5, keywords: [] }],
  [/carapace.*light|light.*carapace/i, { save: 4, keywords: [] }],
  [/carapace/i, { save: 4 }],
  [/furnace plates|hazard suit/i, { save: 6 }],
  [/refractor field|conversion field/i, { field: 5 }],
  [/displacer field/i, { field: 4 }],
];

/** The house weapon that plays the part of one that is known only by its name. */
const STAND_INS: [RegExp, string][] = [
  [/(bolt|plasma) pistol|hand flamer/i, 'Hand cannon'],
  [/las\s?pistol/i, 'Las pistol'],
  [/auto\s?pistol/i, 'Machine pistol'],
  [/pistol|stub gun/i, 'Slug pistol'],
  [/launcher/i, 'Grenade launcher'],
  [/smoke/i, 'Smoke grenades'],
  [/krak|demo.* charge|melta bomb/i, 'Breaching charges'],
  [/grenade|blasting charge/i, 'Frag grenades'],
  [/flamer|burner|thrower/i, 'Flamer'],
  [/melta/i, 'Melta cutter'],
  [/plasma|lascannon|mining laser/i, 'Plasma rifle'],
  [/heavy (bolter|stubber)|cannon/i, 'Chain gun'],
  [/shotgun/i, 'Scattergun'],
  [/long|hunting|sniper/i, 'Long rifle'],
  [/las\s?(gun|carbine)/i, 'Las carbine'],
  [/gun\b|rifle|bolter/i, 'Autorifle'],
  [/saw\b/i, 'Rock saw'],
  [/chain/i, 'Chainblade'],
  [/power (sword|axe|knife)|sword/i, 'Power sabre'],
  [/hammer|fist|crusher/i, 'Slag hammer'],
  [/whip|flail|lash/i, 'Shock lash'],
  [/axe|cleaver/i, 'Cleaver'],
  [/club|maul|welder|baton/i, 'Pipe wrench'],
  [/knife|pincer|claw/i, 'Knife'],
];

const MOST_SLOTS = 3;

/** Spellings and plurals differ between printings and sites. */
export function gearKey(name: string): string {
  return keywordKey(name).replaceAll('armor', 'armour').replace(/s$/, '');
}

export function isWeapon(gear: GearDraft): gear is WeaponDraft {
  return 'profiles' in gear;
}

function first({ values }: SourceProfile, ...keys: string[]): string {
  return keys.map((key) => values.get(key)).find((value) => value !== undefined) ?? '';
}

function whole(text: string): number | null {
  const digits = /[+-]?\d+/.exec(text.replace(/[–−]/, '-'))?.[0];
  return digits === undefined ? null : Number(digits);
}

/** Files sometimes leave out the comma between two traits. */
function traitsIn(text: string): string[] {
  return splitList(text.replaceAll(/\)\s+(?=\p{L})/gu, '), ')).flatMap((trait) => {
    const words = trait.split(' ');
    return !traitNamed(trait) && words.every((word) => traitNamed(word)) ? words : [trait];
  });
}

function profileFrom(profile: SourceProfile, weapon: string): ProfileEntry {
  const [short, long] = [
    first(profile, 'rngs', 'ranges', 'short'),
    first(profile, 'rngl', 'rangel', 'long'),
  ];
  const strength = first(profile, 'str', 'strength', 's');
  const addsStrength = /^(S|\+|as user)/i.test(strength);
  const traits = traitsIn(first(profile, 'traits'));
  // A letter in place of a range means the same as a trait, which the file may then omit.
  const implied = guess(`${short} ${long}`, [
    [/\bE\b/, 'Melee'],
    [/\bT\b/, 'Template'],
    [/S\s?[x×]/i, 'Grenade'],
  ] as const);
  if (implied && !traits.some((trait) => traitNamed(trait) === implied)) traits.push(implied);
  const prefixed = profile.name.toLowerCase().startsWith(weapon.toLowerCase());
  return {
    name:
      (prefixed ? profile.name.slice(weapon.length).replace(/^\W+/, '') : profile.name) ||
      undefined,
    short: Math.abs(whole(short) ?? 0),
    long: Math.abs(whole(long) ?? 0),
    accuracyShort: whole(first(profile, 'accs', 'accuracys')) ?? 0,
    accuracyLong: whole(first(profile, 'accl', 'accuracyl')) ?? 0,
    strength: whole(strength) ?? (addsStrength ? 0 : null),
    addsStrength,
    ap: whole(first(profile, 'ap')) ?? 0,
    damage: whole(first(profile, 'd', 'damage', 'dmg')),
    ammo: whole(first(profile, 'ammo', 'am')),
    traits,
  };
}

function categoryOf({ groups, costs }: SourceEntry, profiles: ProfileEntry[]): string {
  const all = (trait: string): boolean =>
    profiles.every(({ traits }) => traits.some((each) => traitNamed(each) === trait));
  const listing = groups.join(' ');
  if (all('Grenade')) return 'Grenades';
  if (all('Melee')) return 'Close combat weapons';
  if (all('Sidearm') || /pistol/i.test(listing)) return 'Pistols';
  if (/heavy/i.test(listing) || costs.get('weaponslot') === 2) return 'Heavy weapons';
  return /special w/i.test(listing) ? 'Special weapons' : 'Basic weapons';
}

function weaponFrom(entry: SourceEntry, sources: SourceProfile[]): WeaponDraft {
  const name = entry.name.replace(/\s*\*$/, '');
  const profiles = sources.map((profile) => profileFrom(profile, name));
  const category = categoryOf(entry, profiles);
  const usual = category === 'Grenades' ? 0 : 1 + Number(entry.name.endsWith('*'));
  const slots = Math.min(MOST_SLOTS, Math.round(entry.costs.get('weaponslot') ?? 0) || usual);
  const held = guess(name, HELD) ?? (category === 'Close combat weapons' ? 'club' : 'rifle');
  return { name, category, cost: Math.round(entry.cost), slots, held, profiles };
}

/** Its own name is its keyword, so it works if we have that rule and is marked if we do not. */
export function wargearNamed(name: string, cost: number, content: Content): WargearDraft {
  const ours = content.wargear.find((each) => !each.gang && gearKey(each.name) === gearKey(name));
  const effect = ours
    ? { save: ours.save, field: ours.field, keywords: ours.keywords }
    : guess(name, PROTECTION);
  return { name, cost: Math.round(cost), keywords: [name], ...effect };
}

export function isArmour(name: string): boolean {
  return guess(name, PROTECTION) !== undefined;
}

/** Nothing, unless the entry has a profile. */
export function gearFrom(entry: SourceEntry, content: Content): GearDraft | undefined {
  const weapons = entry.profiles.filter(({ values }) => values.has('traits') && values.has('ap'));
  if (weapons.length > 0) return weaponFrom(entry, weapons);
  return entry.profiles.length > 0 ? wargearNamed(entry.name, entry.cost, content) : undefined;
}

export function standInFor(name: string, content: Content): Weapon | undefined {
  const wanted = guess(name, STAND_INS);
  return content.weapons.find((weapon) => !weapon.gang && weapon.name === wanted);
}
