import type { Status } from '../../../../shared/scene.ts';

interface MarkText extends Omit<Status, 'name'> {
  /** It is cleared in the End phase. */
  passing?: boolean;
}

/** Conditions, and the effects of Tactics Cards, that a fighter can be marked with. */
export const MARKS = {
  Hidden: { tone: 'info', text: 'Cannot be targeted. Its close combat weapons have Backstab.' },
  Alerted: { tone: 'warn', text: 'Can Raise the Alarm when it next activates.' },
  Broken: { tone: 'bad', text: 'Can only Run for Cover until it rallies. Reactions are at -2.' },
  Ablaze: { tone: 'bad', text: 'Takes a hit and runs wild each go, until the fire is put out.' },
  Blind: { tone: 'warn', text: 'Until it next activates, it only reacts, hitting on a 6.' },
  Blinded: { tone: 'warn', text: 'Stumbles about until it rolls 3+ on activating. Reacts on a 6.' },
  Dazed: { tone: 'warn', text: 'Will not be Ready next round.' },
  Webbed: { tone: 'bad', text: 'Counts as Seriously Injured until it works free.' },
  Captive: { tone: 'neutral', text: 'In chains. A friend within 1" can free it.' },
  Freed: { tone: 'info', text: 'Has no weapons, and must escape by a table edge.' },
  Revealed: { tone: 'warn', text: 'Its shot showed it up in the dark.', passing: true },
  Concussed: { tone: 'warn', text: 'Initiative is 2 worse this round.', passing: true },
  Disarmed: { tone: 'warn', text: 'Reacts unarmed this round.', passing: true },
  Entangled: { tone: 'warn', text: 'Reactions are at -2 this round.', passing: true },
  'Off Balance': {
    tone: 'warn',
    text: 'Hauled to its feet: -1 to its next reaction.',
    passing: true,
  },
  'Dead Eye': { tone: 'good', text: '+1 to hit when shooting this round.', passing: true },
  'Hot Loads': { tone: 'good', text: 'Its shots have 1 better AP this round.', passing: true },
  Frenzy: { tone: 'good', text: '+2 attack dice this round.', passing: true },
  'Fleet of Foot': { tone: 'good', text: '+2" Movement this round.', passing: true },
  'Hunker Down': { tone: 'good', text: '+2 to armour saves this round.', passing: true },
  'Muffled Shots': { tone: 'good', text: 'Its attacks are Silent this round.', passing: true },
  'Weak Spot': { tone: 'good', text: 'Its hits do +1 Damage this round.', passing: true },
  Unflinching: { tone: 'good', text: 'Shots do not pin it this round.', passing: true },
} as const satisfies Record<string, MarkText>;
export type Mark = keyof typeof MARKS;

export function isPassing(mark: Mark): boolean {
  return 'passing' in MARKS[mark];
}
