import type { Keyword } from '../../../../shared/scene.ts';
import { parseKeyword } from '../../../content/keywords.ts';

const TRAITS = {
  Area: 'Leaves a cloud 5" across that hits anyone who enters it, or starts or ends a go in it. It clears on 1-3 each End phase.',
  Backstab: '+1 Strength from outside the target’s vision arc.',
  Blast: 'Hits everyone under a marker of this width. A miss scatters D6".',
  Blaze: 'A fighter who is hit catches fire on 4+.',
  Blinding: 'A fighter who is hit tests Initiative or is blinded until rolling 3+ on activating.',
  Combi: 'Each profile has its own ammunition. An Ammo test takes the worse of two dice.',
  Concussion: 'A fighter who is hit has Initiative worsened by 2 for the round.',
  Demolition: 'Can be planted on a structure in base contact: one automatic hit.',
  Disarm: 'After a natural 6 to hit, the target reacts unarmed this round.',
  Drag: 'On a D6 of at least the target’s Strength, it may be pulled D3" closer.',
  Entangle: 'Cannot be parried. After a natural 6 to hit, the target’s reactions are at -2.',
  Flash: 'No wound roll. The target tests Initiative or is blind and loses a go.',
  Gas: 'No pinning and no save. A D6 of at least Toughness, or a 6, rolls an Injury die.',
  Grenade: 'Thrown a multiple of Strength. Every throw tests Ammo, and it cannot be reloaded.',
  Impale: 'After an unsaved wound, the next fighter in line is hit on 3+ at -1 Strength.',
  Knockback:
    'A hit roll of at least the target’s Strength pushes it 1", or adds 1 Damage if it is blocked.',
  Limited: 'A failed Ammo test uses up this ammunition for good.',
  Melee: 'Used in close combat.',
  Melta:
    'At Short range its Injury dice are all Out of Action. It re-rolls a failed wound roll against a structure.',
  Noisy: 'Attacking with it ends Hidden and alerts every sentry.',
  Parry: 'An enemy must re-roll one close combat hit.',
  Plentiful: 'Reloading always succeeds.',
  Power: 'Only Power weapons parry it. A natural 6 to hit adds 1 Damage and ignores armour.',
  Pulverise: 'On a D6 of at least Toughness, or a 6, one Flesh Wound becomes a Serious Injury.',
  'Rad-phage': 'A fighter who is hit also takes a Flesh Wound on 4+.',
  'Rapid Fire':
    'A hit scores the total of this many Firepower dice. Extra hits may go to enemies within 3".',
  Rending: 'A 6 to wound adds 1 Damage.',
  Scarce: 'Cannot be reloaded.',
  Scattershot: 'Each hit makes D6 wound rolls.',
  Sever: 'Its Injury dice are all Out of Action.',
  Shock: 'A natural 6 to hit wounds automatically.',
  Sidearm: 'A gun that also gives one attack in close combat. Two may be fired together at -1.',
  Silent: 'A miss alerts nobody and a hit only the target. It does not show the firer in the dark.',
  Smoke: 'Leaves a cloud 5" across that blocks sight. It clears on 1-4 each End phase.',
  Template: 'Hits everyone under an 8" teardrop, with no hit roll.',
  Toxin:
    'In place of the wound roll, a D6 of at least Toughness, or a 6, rolls an Injury die. Saves apply.',
  Unarmed: 'Bare hands: heard only within 1" of the target.',
  Unstable: 'When the Firepower die shows Ammo, the user goes Out of Action on 1-3.',
  Unwieldy: 'Shooting is a Double action. In close combat no second weapon may be used.',
  Versatile: 'Fights at up to its Long range in its wielder’s own activation.',
  Web: 'A wound leaves the target Webbed, with no save.',
} as const;
export type Trait = keyof typeof TRAITS;

/** Other printings' names for the same traits. */
const ALIASES: Record<string, Trait> = {
  Pistol: 'Sidearm',
  Demolitions: 'Demolition',
  Pulverize: 'Pulverise',
};

function isTrait(name: string): name is Trait {
  return name in TRAITS;
}

const SPELLINGS: [string, Trait][] = [
  ...Object.keys(TRAITS)
    .filter(isTrait)
    .map((name): [string, Trait] => [name, name]),
  ...Object.entries(ALIASES),
];
const BY_KEY = new Map(SPELLINGS.map(([name, trait]) => [parseKeyword(name).key, trait]));

export const TRAIT_KEYWORDS: Keyword[] = SPELLINGS.map(([name, trait]) => ({
  name,
  text: TRAITS[trait],
}));

export function traitNamed(text: string): Trait | undefined {
  return BY_KEY.get(parseKeyword(text).key);
}
