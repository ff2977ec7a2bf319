import type { Status, Tone } from '../../../shared/scene.ts';
import { counted } from '../../../shared/words.ts';
import { type Flag, type Model } from './state.ts';

function badge(name: string, tone: Tone, text: string): Status {
  return { name, tone, text };
}

/** The flags that a player sees on a model, and that the referee can set. */
export const BADGES: Partial<Record<Flag, Status>> = {
  bleeding: badge(
    'Bleeding',
    'bad',
    'Loses 1 Wound as its activation starts. Any healing, or a status roll, ends it.',
  ),
  burning: badge(
    'Burning',
    'bad',
    'Loses 2 Wounds as its activation starts, until it passes a status roll.',
  ),
  corrosion: badge(
    'Corrosion',
    'bad',
    'Loses 3 Wounds as its activation starts, until it passes a status roll. Leaves no corpse.',
  ),
  prone: badge(
    'Prone',
    'warn',
    'Cannot move or fight in close combat until it stands. +3 Defense at range; close attacks on it gain a die.',
  ),
  inversion: badge(
    'Inversion',
    'warn',
    'Cannot take move actions, and other models do not hide it.',
  ),
  crush: badge('Crush', 'bad', 'Cannot take move actions or use a reflex.'),
  marked: badge('Target Mark', 'warn', 'One Vanguard attack can spend the mark for +3.'),
  field: badge(
    'Displacement Field',
    'good',
    'Staging against it is 1 lower. It can be spent to stop all the damage of one hit.',
  ),
  override: badge(
    'Override',
    'bad',
    'As it activates, the Strain may take one of its actions. Its friends may attack it.',
  ),
  reflexed: badge('Reflex used', 'neutral', 'It has had its one reflex this turn.'),
  newborn: badge('New form', 'info', 'Has only one action this turn.'),
  wired: badge('Wired', 'good', 'May shoot, as a reflex, at an enemy that moves in range.'),
  sealed: badge('Bio-Protocols', 'good', 'Its Infection holds at the end of this activation.'),
  vip: badge(
    'VIP',
    'info',
    'Cannot run or be mutated. At Infection 4 it gains an Override counter.',
  ),
  target: badge('Priority target', 'warn', 'Its side loses if it is destroyed.'),
  escapee: badge(
    'Escapee',
    'info',
    'Broke out of quarantine, and scores by reaching the assimilation point.',
  ),
  confined: badge('Contained', 'info', 'Cannot leave its cell.'),
};

export function statusesOf(model: Model): Status[] {
  const { infection, rads, tactics, nemesis, stuck, engulfed } = model;
  const counts = [
    infection > 0 &&
      badge(
        `Infection ${infection}`,
        'bad',
        'Rises on a failed status roll. From 3, the Strain can mutate it.',
      ),
    rads > 0 &&
      badge(
        `Rad ${rads}`,
        'bad',
        'Loses a Wound for each counter as its activation starts. A status roll removes one.',
      ),
    tactics > 0 &&
      badge(
        counted(tactics, 'Tactic'),
        'info',
        'Spent on abilities, reflexes and strategic points.',
      ),
    nemesis > 0 &&
      badge(`Nemesis ${nemesis}`, 'info', 'Its score. Whoever kills it takes this too.'),
    stuck &&
      badge(
        'Stuck',
        'warn',
        'Wedged in a tight space: attacks on it gain a die, and it has no reflex.',
      ),
    engulfed &&
      badge(
        `Holds ${engulfed.model.name}`,
        'warn',
        `10 damage frees its victim. It has taken ${engulfed.damage}.`,
      ),
  ];
  return [
    ...counts.flatMap((status) => status || []),
    ...model.flags.flatMap((flag) => BADGES[flag] ?? []),
  ];
}
