import { type Figure, type Held, type Paint, painted } from '../../../../shared/figure.ts';
import type { Card, Stat } from '../../../../shared/scene.ts';
import { describeKeyword } from '../../../content/keywords.ts';
import { isHouse } from '../../../content/lookup.ts';
import { ABILITY_KEYWORDS } from './abilities.ts';
import { type Kit, NO_SAVE } from './kit.ts';
import type { ProfileEntry, Rank, Skill, Stats, Wargear, Weapon } from './schema.ts';
import { TRAIT_KEYWORDS, traitNamed } from './traits.ts';

export const STAT_NAMES: { stat: keyof Stats; label: string; name: string; suffix: string }[] = [
  { stat: 'movement', label: 'M', name: 'Movement', suffix: '"' },
  { stat: 'weaponSkill', label: 'WS', name: 'Weapon Skill', suffix: '+' },
  { stat: 'ballisticSkill', label: 'BS', name: 'Ballistic Skill', suffix: '+' },
  { stat: 'strength', label: 'S', name: 'Strength', suffix: '' },
  { stat: 'toughness', label: 'T', name: 'Toughness', suffix: '' },
  { stat: 'wounds', label: 'W', name: 'Wounds', suffix: '' },
  { stat: 'initiative', label: 'I', name: 'Initiative', suffix: '+' },
  { stat: 'attacks', label: 'A', name: 'Attacks', suffix: '' },
  { stat: 'leadership', label: 'Ld', name: 'Leadership', suffix: '+' },
  { stat: 'cool', label: 'Cl', name: 'Cool', suffix: '+' },
  { stat: 'willpower', label: 'Wil', name: 'Willpower', suffix: '+' },
  { stat: 'intelligence', label: 'Int', name: 'Intelligence', suffix: '+' },
];

const RANK_NAMES: Record<Rank, string> = {
  leader: 'Leader',
  champion: 'Champion',
  ganger: 'Ganger',
  juve: 'Juve',
  'hanger-on': 'Hanger-on',
  watchman: 'Hired sentry',
};

function orDash(value: number): string {
  return value === 0 ? '–' : value > 0 ? `+${value}` : `${value}`;
}

function rangeText({ traits, short, long }: ProfileEntry): string {
  const named = traits.map(traitNamed);
  if (named.includes('Template')) return 'Template';
  if (named.includes('Grenade')) return `S×${long}`;
  if (named.includes('Melee')) return long > 0 ? `${long}"` : 'Melee';
  return short > 0 ? `${short}"/${long}"` : `${long}"`;
}

function profileFace(profile: ProfileEntry, house: boolean): Pick<Card, 'stats' | 'keywords'> {
  const { strength, addsStrength, damage, ammo } = profile;
  const own = strength ? `S${orDash(strength)}` : 'S';
  const stats: Stat[] = [
    { label: 'Range', value: rangeText(profile), hint: 'Short and Long range' },
    {
      label: 'Acc',
      value: `${orDash(profile.accuracyShort)}/${orDash(profile.accuracyLong)}`,
      hint: 'To hit, at Short and Long range',
    },
    { label: 'S', value: addsStrength ? own : `${strength ?? '–'}`, hint: 'Strength' },
    { label: 'AP', value: orDash(profile.ap), hint: 'Armour Piercing' },
    { label: 'D', value: `${damage ?? '–'}`, hint: 'Damage' },
    { label: 'Ammo', value: ammo === null ? '–' : `${ammo}+`, hint: 'To pass an Ammo test' },
  ];
  return {
    stats: stats.map((stat) => ({ ...stat, house })),
    keywords: profile.traits.map((trait) => describeKeyword(trait, TRAIT_KEYWORDS)),
  };
}

/** A card for each profile. The first has the weapon's id. */
export function weaponCards({ id, name, category, profiles, house }: Weapon): Card[] {
  return profiles.map((profile, index) => ({
    id: index === 0 ? id : `${id}/${index}`,
    name: profiles.length > 1 ? `${name} (${profile.name ?? index + 1})` : name,
    subtitle: category,
    ...profileFace(profile, isHouse({ house }, 'profiles')),
  }));
}

export function wargearCard({ id, name, save, field, keywords }: Wargear): Card {
  const stats = [
    ...(save ? [{ label: 'Save', value: `${save}+` }] : []),
    ...(field
      ? [{ label: 'Field', value: `${field}+`, hint: 'A save that nothing modifies' }]
      : []),
  ];
  const named = keywords.length + stats.length > 0 ? keywords : [name];
  const subtitle = stats.length > 0 ? 'Armour' : 'Wargear';
  return {
    id,
    name,
    subtitle,
    stats,
    keywords: named.map((each) => describeKeyword(each, ABILITY_KEYWORDS)),
  };
}

export function skillCard({ id, name, set, text }: Skill): Card {
  return {
    id,
    name,
    subtitle: `${set} skill`,
    text,
    keywords: [describeKeyword(name, ABILITY_KEYWORDS)],
  };
}

const TWO_HANDED: readonly Held[] = [
  'rifle',
  'long-rifle',
  'shotgun',
  'heavy-gun',
  'launcher',
  'flamer',
  'energy-gun',
  'greatsword',
  'halberd',
  'smg',
];

/** The type's figure, holding the weapons that were chosen. */
export function figureOf({ type, weapons }: Kit, palette?: Paint): Figure {
  const held = weapons
    .toSorted((a, b) => b.slots - a.slots || b.cost - a.cost)
    .map((weapon) => weapon.held);
  const big = held.find((each) => TWO_HANDED.includes(each));
  const [right = type.figure.right, left = 'none'] = big ? [big] : held;
  return painted({ ...type.figure, right, left }, palette);
}

export function kitCard(kit: Kit, id: string, palette?: Paint): Card {
  const { type, stats } = kit;
  const house = isHouse(type, 'stats');
  const save = Math.min(kit.save, kit.field);
  const parts = [...kit.weapons.flatMap(weaponCards), ...kit.wargear.map(wargearCard)];
  return {
    id,
    name: kit.name,
    subtitle:
      kit.name === type.name ? RANK_NAMES[kit.rank] : `${type.name}, ${RANK_NAMES[kit.rank]}`,
    cost: kit.cost,
    figure: figureOf(kit, palette),
    stats: [
      ...STAT_NAMES.map(({ stat, label, name, suffix }) => ({
        label,
        value: `${stats[stat]}${suffix}`,
        hint: name,
        house,
      })),
      ...(save < NO_SAVE ? [{ label: 'Sv', value: `${save}+`, hint: 'Save' }] : []),
    ],
    keywords: kit.keywords.map((each) => describeKeyword(each, ABILITY_KEYWORDS)),
    parts: parts.map((part, index) => ({ ...part, id: `${part.id}:${index}` })),
  };
}
