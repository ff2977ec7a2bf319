import type { Card, Keyword } from '../../../../shared/scene.ts';
import { keywordKey } from '../../../content/keywords.ts';
import { entryOf } from '../../../content/lookup.ts';
import type { Content } from './schema.ts';

const TACTICS = {
  'Adrenaline Surge': 'The acting fighter has one more action.',
  'Dead Eye': 'The acting fighter has +1 to hit when shooting this round.',
  'Hot Loads': 'The acting fighter’s shots have 1 better AP this round.',
  Frenzy: 'The acting fighter has 2 more attack dice this round.',
  'Fleet of Foot': 'The acting fighter has +2" Movement this round.',
  'Hunker Down': 'The acting fighter has +2 to armour saves this round.',
  'Muffled Shots': 'The acting fighter’s attacks are Silent this round, even with a Noisy weapon.',
  'Weak Spot': 'The acting fighter’s hits do +1 Damage this round.',
  Unflinching: 'Shots do not pin the acting fighter this round.',
  'Spare Magazine': 'Reload all the acting fighter’s weapons, even Scarce ones and grenades.',
  'On Your Feet': 'The acting fighter and every friend within 6" stand up if Pinned.',
  'Field Dressing': 'The acting fighter loses its Flesh Wounds and regains a Wound.',
  'Rallying Cry': 'Every Broken fighter in the gang rallies.',
  'Smoke Screen': 'A cloud of smoke forms on the acting fighter.',
  'Seize the Initiative': 'The gang has priority next round.',
  'Master Key': 'Every door within 6" of the acting fighter is unlocked and opens.',
  'Stimm Shot': 'A Seriously Injured friend within 12" becomes Pinned.',
  'Second Wind': 'A friend within 6" who has had its go is Ready again.',
  'Dud Rounds': 'On 3+, the best gun of an enemy within 18" is Out of Ammo.',
  'Falling Debris': 'An enemy within 18" tests Initiative or takes a Strength 3 hit and is Pinned.',
  Hesitation: 'A Ready enemy within 18" tests Willpower at -2 or loses its go.',
  'Thrown Bolt': 'An enemy within 12" who is not Engaged turns its back on the acting fighter.',
  'Lucky Escape':
    'When a fighter’s Injury dice would put it Out of Action, it is Seriously Injured.',
  'Stand Firm': 'When the gang fails a Bottle test, it passes.',
} as const;
export type TacticName = keyof typeof TACTICS;

function isTactic(name: string): name is TacticName {
  return name in TACTICS;
}

const NAMES = Object.keys(TACTICS).filter(isTactic);
const BY_KEY = new Map(NAMES.map((name) => [keywordKey(name), name]));

export const TACTIC_KEYWORDS: Keyword[] = NAMES.map((name) => ({ name, text: TACTICS[name] }));

export function tacticNamed(content: Content, id: string): TacticName | undefined {
  return BY_KEY.get(keywordKey(entryOf(content.tactics, id).name));
}

export function tacticCard(content: Content, id: string): Card {
  const { name, text } = entryOf(content.tactics, id);
  const known = tacticNamed(content, id);
  if (known) return { id, name, subtitle: 'Tactics Card', text: TACTICS[known] };
  return { id, name, subtitle: 'Tactics Card, not automated', text };
}
