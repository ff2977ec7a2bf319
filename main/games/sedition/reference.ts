import type { ReferenceEntry, TutorialStep } from '../../../shared/game-info.ts';
import { BADGES } from './badges.ts';
import { KEYWORDS } from './keywords.ts';
import { TOKENS } from './tokens.ts';

function section(name: string, entries: Record<string, string>): ReferenceEntry[] {
  return Object.entries(entries).map(([title, text]) => ({ section: name, title, text }));
}

const RULES = [
  ...section('The round', {
    'Active mode':
      'Each round, each side has one turn: force management, and then its models activate one at a time.',
    Actions:
      'A model takes two different actions: move, attack, secure, use a strategic point, or an ability. It may also use one free ability.',
    Focus: 'One focused action takes the place of both. A focused attack rolls a fourth die.',
    Reflex:
      'On the enemy’s turn a model may use one reflex ability, which interrupts whatever set it off.',
    Secure:
      'A model on or next to a strategic point, with no enemy next to the point, spends an action to switch its own side’s on or the enemy’s off.',
  }),
  ...section('Moving', {
    Move: 'Up to its Mobility in squares, diagonals included. It may pass through normal-sized friends, but never cuts a wall’s corner.',
    Run: 'A focused move of up to twice its Mobility.',
    'Covering features':
      'Crossing low cover or a window costs a square more. Windows are crossed only straight on.',
    Doors:
      'A standard door is open while a model is next to it. An airlock or a section door takes 1 Mobility to open or close, and stays as it is left.',
    'Pressing through':
      'A large model pays double for each square in a space too small for it, and is stuck if it stops there. It cannot use windows.',
    'Lead civilian':
      'A model next to a civilian spends an action to move it up to 6 squares. Any attack on a civilian hits, and any damage kills it.',
  }),
  ...section('Attacking', {
    Vector:
      'A line from centre to centre. Walls, their corners, closed doors, tall machinery and models at least the attacker’s size block it.',
    Range: 'Close is 1 square, Short 4, Medium 8 and Long 12. A diagonal counts as one.',
    'Open roll':
      'Roll 3d6, and another die for every 6. Add the attack’s modifier. A total of the target’s Defense or more hits.',
    Staging: 'A hit deals its base damage, and its staging again for every 6 rolled.',
    Cover:
      '+3 Defense for a target next to low cover, furniture, a window, a doorway or a corner that the vector passes, unless the attacker is next to it too.',
    'Firing close': '+3 Defense against a ranged attack from a model that has an enemy next to it.',
    'Firing into close combat':
      'A target next to one of the attacker’s friends counts as in cover.',
    'Status roll':
      'As its activation ends, a model rolls a d6 for each status. On 4 or more the status ends.',
  }),
  ...section('The Vanguard', {
    'Tac-Net':
      'Each turn the pool gains the Tactics Limit of the ranking model, and a d6 more in the first. Hand Tactics out, or spend them on Target Marks.',
    'Infected Vanguard':
      'Its friends may attack a model that has an Override counter, or Infection 2 or more.',
  }),
  ...section('The Strain', {
    Nano: 'Each counter may drift 6 squares at the start of force management. As the phase ends, an enemy that stands in Nano takes in one counter and is infected. A killed Strain model leaves 1.',
    Infection: 'Runs from 1 to 4. A failed status roll raises it, and a passed one only holds it.',
    Mutation:
      'At Infection 3 a model can be turned into a Necro-form or 2 Nano, and at 4 into a phase 2 Exo-Form or 1d6 Nano.',
    Spawn:
      'A spawn point makes one model a turn, from Nano on or next to it: 1 for a Necro-form and 3 for a phase 2 Exo-Form.',
    Evolve:
      'A model becomes its next form, unhurt, for the Nano on its card. A new large form shoves others aside and knocks enemies prone.',
    Nanovore:
      'Before its first action, an Exo-Form may eat adjacent Nano to heal 2 Wounds a counter.',
    Exogenesis:
      'Each turn, the Strain gestates a swallowed model to Infection 4, expels it, or metabolizes it into 4 Nano.',
  }),
  ...section('Special tiles', {
    Gantry: 'A model that is thrown into the chasm is killed. Nano drifts across it.',
    Reactor:
      'Nano cannot lie next to the core, evolving within 3 squares costs double, and a model next to it as the enemy’s turn ends gains a Rad counter. Nano can pass from vent to vent.',
    Station:
      'The train arrives as round 4 ends, removing whatever is on the track, and leaves with everyone aboard as round 6 ends.',
  }),
];

const ENTRIES: ReferenceEntry[] = [
  ...RULES,
  ...Object.values(BADGES).map(({ name, text }) => ({ section: 'Statuses', title: name, text })),
  ...Object.values(TOKENS).map(({ name, text }) => ({
    section: 'Strategic points and counters',
    title: name,
    text,
  })),
  ...KEYWORDS.map(({ name, text }) => ({
    section: 'Abilities, traits and effects',
    title: name,
    text,
  })),
];

/** A name that is both a status and the keyword that causes it is listed once. */
export const REFERENCE = ENTRIES.filter(
  ({ title }, index) => ENTRIES.findIndex((entry) => entry.title === title) === index,
);

export const TUTORIAL: TutorialStep[] = [
  {
    title: 'The mission',
    text: 'Reach the Life-Support Terminal in the far room, secure it and power it up. The Strain wins if it first raises eight of the corpses.',
    show: 'marker',
  },
  {
    title: 'The Tac-Net',
    text: 'Each turn begins by handing out Tactics, as has just been done for you. A Samaritan that holds one can shoot at anything that comes close on the enemy’s turn.',
    show: 'counters',
  },
  {
    title: 'Choose a trooper',
    text: 'Click one of your models. Each has two actions.',
    show: 'own-piece',
    until: 'select',
  },
  {
    title: 'Move up',
    text: 'The near band is a move, which leaves an action for a shot. The far band is a run, which takes both. Doors open on the way.',
    show: 'reach',
    until: 'move',
  },
  {
    title: 'Open fire',
    text: 'Point at an enemy to see the vector and the odds, and click to shoot. Every 6 rolls again and adds damage.',
    show: 'enemy',
    until: 'attack',
  },
  {
    title: 'Beware the Nano',
    text: 'The green clouds drift six squares a turn. They raise the dead and infect the living, and at Infection 3 a trooper changes sides.',
    show: 'marker',
  },
  {
    title: 'End the turn',
    text: 'When everyone has gone, or you end the turn, the Strain moves.',
    show: 'actions',
    until: 'round',
  },
];
