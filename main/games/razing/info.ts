import { figureSchema } from '../../../shared/figure.ts';
import type { GameInfo, ReferenceEntry } from '../../../shared/game-info.ts';
import type { StandingOrder } from '../../../shared/prompt.ts';
import type { Keyword } from '../../../shared/scene.ts';
import { ABILITY_KEYWORDS } from './content/abilities.ts';
import { MARKS } from './content/marks.ts';
import { TACTIC_KEYWORDS } from './content/tactics.ts';
import { TRAIT_KEYWORDS } from './content/traits.ts';

const RULES: Record<string, Record<string, string>> = {
  'The round': {
    Priority:
      'Each gang rolls a D6, and the higher activates first. A tie goes to the gang that went second last round.',
    Activation:
      'The gangs take turns to activate one Ready fighter, who may turn and then has two actions. A Simple action can be repeated, a Basic one cannot, and a Double one takes both.',
    'Group Activation':
      'A Leader can take two Ready friends within 3" along, and a Champion one. They all act before the enemy does.',
    'End phase':
      'Gangs test their Bottle, fighters flee, the Seriously Injured roll to recover, and the Broken try to rally.',
  },
  Moving: {
    Move: 'Up to Movement, by any route, keeping 1" from enemies. Difficult ground and climbing cost double. A barricade costs its height, and a ladder its length.',
    Charge:
      'Movement + D3" by the shortest route. A fighter who reaches base contact Fights at once, with an extra die.',
    Falling:
      'Jumping down or across a wide gap takes an Initiative test, as does going Prone at an edge. A fall of 3" or more is a hit, and a longer one a harder hit.',
    Doors:
      'A fighter within 1" opens or closes a door. A locked one yields to its terminal, to force, or to 4 Damage at Toughness 5.',
  },
  Attacking: {
    Shoot:
      'Pick an enemy in sight and in the 90° vision arc. To pass over a nearer one that is no harder to hit, test Cool. Roll Ballistic Skill or more: a hit pins the target.',
    Cover:
      'Sight is drawn to twelve points on the target. If some are hidden the shot is at -1, and if half or more, at -2.',
    Ammo: 'Each shot also rolls the Firepower die. On its Ammo face, roll the weapon’s Ammo value or it must be reloaded.',
    'Stray shots':
      'A miss hits the first fighter within 1" of the line, or fighting the target, who rolls 1-3.',
    Fight:
      'Roll Attacks dice against Weapon Skill, with one more for two weapons. An enemy who is still standing strikes back.',
    Wounds:
      'Wound on 4+ at equal Strength and Toughness, 3+ if stronger and 2+ at double, 5+ if weaker and 6 at half. Then one save. Damage that takes the last Wound rolls Injury dice.',
    'Injury dice': '1-2 is a Flesh Wound, 3-5 a Serious Injury, and 6 Out of Action.',
  },
  Morale: {
    Nerve:
      'When a friend within 3" goes down, test Cool, with +1 for each steady friend within 3". A fighter who fails is Broken and runs for cover.',
    Bottle:
      'A gang bottles out when a D6 plus its losses is more than its crew. From then on, each fighter tests Cool every round or flees.',
  },
  'The Razing': {
    'Plain Sight':
      'A sentry is Alerted by a Hidden fighter within 9", in its arc and in its sight, who is out of cover, within 3", or ablaze.',
    Detect:
      'A Lookout tests Intelligence to spot one intruder: -4 out of sight, -2 outside its arc, +1 if it carries an Unwieldy weapon, +4 if it is ablaze, and +1 for each aid.',
    Noise:
      'An attack alerts sentries within 3" of its target: 6" for Blasts, flames and Demolition, and 1" for bare hands. Nobody hears an isolated target go down. A Noisy weapon alerts everyone.',
    'Raise the Alarm':
      'An Alerted sentry’s action. Nobody is Hidden any more, the round ends, and Reinforcements arrive at the end of every round.',
    'Deep Recon':
      'At the end of each Action phase the attacker may draw an infiltrator, set it up Hidden at least 6" from every defender, and activate it.',
    'Home Turf':
      'The defender keeps the better of two Bottle dice, has +1 to Cool and Willpower tests, and has its Hangers-on at hand.',
  },
};

function listed(section: string, keywords: Keyword[]): ReferenceEntry[] {
  return keywords.map(({ name, text }) => ({ section, title: name, text }));
}

const ORDERS: StandingOrder[] = [
  {
    id: 'weapons',
    label: 'Close combat weapons',
    hint: 'Uses the weapons that do most damage, all on the chosen target.',
    initial: 'auto',
  },
  {
    id: 'spread',
    label: 'Rapid Fire',
    hint: 'Rolls every Firepower die, and gives one extra hit to a standing enemy nearby.',
    initial: 'auto',
  },
  {
    id: 'press-on',
    label: 'After winning a fight',
    hint: 'Delivers a Coup de Grace if it can, and otherwise stays put.',
    initial: 'ask',
  },
  {
    id: 'follow-up',
    label: 'Follow, drag, drop and roll',
    hint: 'Follows a Knockback, uses Drag, and goes Prone when burning.',
    initial: 'auto',
  },
  {
    id: 'overwatch',
    label: 'Overwatch',
    hint: 'Shoots when the chance to hit is at least even.',
    initial: 'ask',
  },
  {
    id: 'reaction-card',
    label: 'Tactics Cards that answer',
    hint: 'Plays one at the first chance.',
    initial: 'ask',
  },
  {
    id: 'steer',
    label: 'Steering Leggers',
    hint: 'Points them towards the intruders as defender, and away as attacker.',
    initial: 'ask',
  },
  {
    id: 'bottle',
    label: 'Bottling out by choice',
    hint: 'Always rolls the test.',
    initial: 'auto',
  },
];

export const info: GameInfo = {
  id: 'razing',
  name: 'The Razing',
  tagline: 'Gang war in the underhive: slip past the sentries, wreck the prize, and get out.',
  accent: '#e0862f',
  figures: [
    {
      build: 'gaunt',
      pose: 'aim',
      head: 'visor',
      armour: 'coat',
      right: 'long-rifle',
      palette: { primary: '#2d3142', secondary: '#3fb8a5' },
    },
    {
      build: 'stocky',
      pose: 'charge',
      head: 'mohawk',
      armour: 'plate',
      right: 'chainblade',
      left: 'pistol',
      palette: { primary: '#a8321f', secondary: '#2b2623', hair: '#f08a24' },
    },
    {
      pose: 'guard',
      head: 'gas-mask',
      armour: 'flak',
      back: 'tanks',
      right: 'flamer',
      palette: { primary: '#35608f', secondary: '#d9a521' },
    },
  ].map((figure) => figureSchema.parse(figure)),
  firstScenario: 'the-razing',
  orders: ORDERS,
  tutorial: [
    {
      title: 'Wreck the HVT',
      text: 'The reactor near the centre is a High Value Target. Take its five Wounds and you win.',
      show: 'counters',
    },
    {
      title: 'Your crew is Hidden',
      text: 'Nobody can attack them until a sentry raises the alarm. Click one of your fighters.',
      show: 'own-piece',
      until: 'select',
    },
    {
      title: 'Keep out of the cones',
      text: 'A sentry notices anyone in the open inside its cone. A route flags where that would happen. Click the floor to move: the outer band takes both actions.',
      show: 'reach',
      until: 'move',
    },
    {
      title: 'Lookouts and Leggers',
      text: 'A Lookout tries to spot anyone it can see, however far off, so keep walls between you. A Legger wanders, and if you win the roll-off you steer it.',
      show: 'enemy',
    },
    {
      title: 'Tactics Cards',
      text: 'Your hand is secret. The acting fighter plays a card for free, from the Tactics button.',
      show: 'sheets',
    },
    {
      title: 'Strike',
      text: 'Point at the HVT or a sentry to see the odds and who would hear. Click to attack.',
      show: 'enemy',
      until: 'attack',
    },
  ],
  reference: [
    ...Object.entries(RULES).flatMap(([section, rules]) =>
      Object.entries(rules).map(([title, text]) => ({ section, title, text })),
    ),
    ...listed(
      'Conditions',
      Object.entries(MARKS)
        .map(([name, { text }]) => ({ name, text }))
        .filter(({ name }) => !TACTIC_KEYWORDS.some((card) => card.name === name)),
    ),
    ...listed('Weapon traits', TRAIT_KEYWORDS),
    ...listed('Skills and wargear', ABILITY_KEYWORDS),
    ...listed('Tactics Cards', TACTIC_KEYWORDS),
  ],
};
