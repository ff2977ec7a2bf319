import type { Keyword } from '../../../../shared/scene.ts';
import { parseKeyword } from '../../../content/keywords.ts';

/** Skills, and what wargear and Hangers-on do. Anything that names one has it. */
const ABILITIES = {
  Catfall: 'Jumps down without a test, and a fall counts as half its height.',
  Clamber: 'Climbs at no extra cost.',
  Dodge: 'Shrugs off an unsaved wound on a 6.',
  Sprint: 'A Double Move covers three times Movement.',
  'Spring Up': 'While Pinned, may test Initiative to stand up for free.',
  'Sure-footed': 'Ignores difficult ground, and leaps gaps without a test.',

  Berserker: '+1 attack die on a charge.',
  'Bull Charge': '+1 Strength on a charge.',
  'Iron Jaw': '+1 Toughness in close combat.',
  'Nerves of Steel': 'When shot, passes a Cool test to stay standing.',
  'True Grit': 'Rolls an extra Injury die and discards the worst.',
  Unstoppable: 'Rolls an extra die to recover and keeps the best.',

  'Combat Master': 'Suffers no interference in close combat. +1 to Detect.',
  'Counter-attack': '+1 die for reaction attacks.',
  Disarm: 'Close combat attacks have the Disarm trait.',
  Fearsome: 'An enemy must pass a Willpower test to charge this fighter.',
  Parry: 'Parries one more hit in close combat.',
  'Step Aside': 'Tests Initiative to avoid one hit in each close combat.',

  'Fast Shot': 'Shoot is a Simple action, so it may be taken twice.',
  Gunfighter: 'Fires two Sidearms with no penalty.',
  'Hip Shooting': 'After a Double Move, may shoot at -1 with a weapon that is not Unwieldy.',
  Marksman: 'Ignores target priority.',
  'Snap Shot': 'Blind Fire is at -1 in place of -2. +1 to Detect.',
  'Trick Shot': 'The penalty for cover is 1 less.',

  Backstab: 'Close combat weapons have the Backstab trait.',
  Evade: 'While standing in the open, is at -1 to be shot.',
  'Hive Attunement': 'Sees twice as far in low light. +1 to Detect.',
  Infiltrate: 'May join the Deep Recon deck. In a plain battle, deploys up to 6" further in.',
  'Lie Low': 'While Prone, cannot be shot from beyond a weapon’s Short range.',
  Overwatch:
    'While Ready, may give up its go to shoot an enemy that ends a move in its sight. +1 to Detect.',

  'Combat Focus': '+1 to Cool and Willpower tests. +1 to Detect.',
  'Commanding Presence': 'Takes one more fighter in a Group Activation.',
  Inspirational: 'While standing, gives friends within 6" +1 to Cool tests.',
  'Iron Will': 'While standing, takes 1 off the gang’s Bottle tests.',
  Medicae: 'A friend that it helps to recover rolls one more die.',
  Sentinel: 'Detects outside its vision arc with no penalty. +1 to Detect.',

  Watcher: '+1 to Detect.',
  Auspex: '+1 to Detect.',
  'Bio-scanner': '+1 to Detect.',
  Flak: 'The armour save is 5+ against Blasts and Templates.',
  Grapnel: 'Climbs to any platform from below, with no ladder.',
  Munitioneer: 'While it is on the roster, the gang has +1 to Ammo tests.',
  'Photo-goggles': 'Sees through smoke and in low light.',
  Respirator: '+2 Toughness against Gas.',
  Suspensor: 'Shooting an Unwieldy weapon is a Basic action.',
  'Telescopic Sight': 'Aim gives +2 in place of +1.',
} as const;
export type Ability = keyof typeof ABILITIES;

export const DETECT_AIDS: readonly Ability[] = [
  'Combat Focus',
  'Combat Master',
  'Overwatch',
  'Hive Attunement',
  'Sentinel',
  'Snap Shot',
  'Watcher',
  'Auspex',
  'Bio-scanner',
];

export function isAbility(name: string): name is Ability {
  return name in ABILITIES;
}

const NAMES = Object.keys(ABILITIES).filter(isAbility);
const BY_KEY = new Map(NAMES.map((name) => [parseKeyword(name).key, name]));

export const ABILITY_KEYWORDS: Keyword[] = NAMES.map((name) => ({ name, text: ABILITIES[name] }));

export function abilityNamed(text: string): Ability | undefined {
  return BY_KEY.get(parseKeyword(text).key);
}
