import type { Paint } from '../../../../shared/figure.ts';
import type { Card, Status } from '../../../../shared/scene.ts';
import { kitCard } from '../content/cards.ts';
import { MARKS } from '../content/marks.ts';
import { isEngaged } from '../rules/field.ts';
import { gunsOf, is, isLoaded, kitOf, rosterOf } from '../rules/fighters.ts';
import { isSentry } from '../rules/stealth.ts';
import type { Fight, Fighter, Role, Structure } from '../state.ts';

const ROLES: Record<Role, string> = {
  Lookout: 'Stands watch. Each round it may turn 90° and try to Detect an intruder.',
  Legger: 'Wanders about. Whoever wins a roll-off decides which way.',
  Lollygagger: 'Does nothing until it is Alerted.',
};

/** A badge shows only an initial, which the three roles share. */
const ROLE_NAMES: Record<Role, string> = {
  Lookout: 'Lookout',
  Legger: 'Wandering Legger',
  Lollygagger: 'Idle Lollygagger',
};

export function paletteOf(battle: Fight, { side, member }: Fighter): Paint | undefined {
  const roster = rosterOf(battle, side);
  const own = roster.fighters.find(({ id }) => id === member);
  return own && (own.palette ?? roster.palette);
}

export function fighterCard(battle: Fight, fighter: Fighter): Card {
  return kitCard(kitOf(battle, fighter), fighter.id, paletteOf(battle, fighter));
}

export function structureCard({ id, name, kind, toughness, wounds, save }: Structure): Card {
  return {
    id,
    name,
    subtitle: kind === 'hvt' ? 'High Value Target' : 'Door',
    stats: [
      { label: 'T', value: `${toughness}`, hint: 'Toughness' },
      { label: 'W', value: `${wounds}`, hint: 'Wounds left' },
      ...(kind === 'hvt' ? [{ label: 'Sv', value: `${save}+`, hint: 'Save' }] : []),
    ],
    text:
      kind === 'hvt'
        ? 'It can be shot, charged and fought. Of all weapon traits, it feels only Demolition and Melta.'
        : 'From within 1", access its terminal or force it. Attacks hit it automatically.',
  };
}

export function statusesOf(battle: Fight, fighter: Fighter): Status[] {
  const statuses: Status[] = [];
  const add = (name: string, tone: Status['tone'], text: string): void => {
    statuses.push({ name, tone, text });
  };
  const { posture, fleshWounds, role } = fighter;
  if (posture === 'injured' && !is(fighter, 'Webbed'))
    add('Seriously Injured', 'bad', 'Can only crawl, and rolls to recover in each End phase.');
  if (posture === 'pinned' && !is(fighter, 'Captive'))
    add('Pinned', 'warn', 'Prone. It takes an action to Stand Up. In cover, it cannot be shot.');
  if (isEngaged(battle, fighter))
    add('Engaged', 'warn', 'In close combat: it can only Fight or Retreat.');
  for (const name of fighter.marks) add(name, MARKS[name].tone, MARKS[name].text);
  if (role && isSentry(battle, fighter))
    add(fighter.mate ? 'Wandering Legger team' : ROLE_NAMES[role], 'neutral', ROLES[role]);
  if (fleshWounds > 0)
    add(
      fleshWounds > 1 ? `${fleshWounds} Flesh Wounds` : 'Flesh Wound',
      'warn',
      'Each takes 1 from Toughness. At 0, it goes Out of Action.',
    );
  const empty = gunsOf(battle, fighter).filter((gun) => !isLoaded(fighter, gun));
  if (empty.length > 0) add('Out of Ammo', 'warn', empty.map(({ name }) => name).join(', '));
  return statuses;
}
