import frostmark from '../../../assets/vanguard/frostmark-clans.json' with { type: 'json' };
import { figureSchema } from '../../../shared/figure.ts';
import type { GameInfo, ReferenceEntry } from '../../../shared/game-info.ts';
import type { StandingOrder } from '../../../shared/prompt.ts';
import { KEYWORDS } from './keywords.ts';

const ORDERS: StandingOrder[] = [
  {
    id: 'power-reroll',
    label: 'Power re-rolls',
    hint: 'Re-rolls the dice that can expect to gain most.',
    initial: 'auto',
  },
  {
    id: 'saving-die',
    label: 'Armour die, when a hit could kill',
    hint: 'Buys it when the life is worth the Power.',
    initial: 'ask',
  },
  {
    id: 'armour-die',
    label: 'Armour die, at other times',
    hint: 'Buys it when the wounds are worth the Power.',
    initial: 'never',
  },
  {
    id: 'retaliation',
    label: 'Retaliate',
    hint: 'Retaliates when the blow is worth the Fatigue.',
    initial: 'auto',
  },
  {
    id: 'costly-retaliation',
    label: 'Retaliate, when it costs the activation',
    hint: 'Retaliates if it can do any harm.',
    initial: 'ask',
  },
  {
    id: 'retaliation-die',
    label: 'Bought die for a Retaliation',
    hint: 'Buys it when it is worth the Power.',
    initial: 'never',
  },
  {
    id: 'follow-up',
    label: 'Follow-up moves',
    hint: 'Moves towards the objective, or out of danger.',
    initial: 'ask',
  },
  {
    id: 'weapon',
    label: 'Choice of Melee weapon',
    hint: 'Uses the one with the best odds.',
    initial: 'auto',
  },
  {
    id: 'assault-order',
    label: 'Order of a Group Assault',
    hint: 'The best attack goes first.',
    initial: 'auto',
  },
  {
    id: 'clear-fatigue',
    label: 'Clear Fatigue',
    hint: 'Spends leftover Power on the dearest models.',
    initial: 'auto',
  },
];

const RULES: Record<string, Record<string, string>> = {
  'The round': {
    Power:
      'Each round you roll three red Power Dice and any that your models add, and re-roll one for each Command model. The swords are your Power. What you do not spend is lost.',
    Turns:
      'The sides take turns to activate one model. When yours are all Activated you finish the round, and whoever finished first starts the next.',
    'End Phase':
      'Neutral models act, leftover Power clears Fatigue at 1 a model, and spell effects end.',
    Duration:
      'A game lasts five rounds, and a sixth on a roll of 6 or more. It also ends after a round in which a side is wiped out.',
    'Exploding 8s':
      'In hit and Armour rolls a natural 8 succeeds and earns another die. A natural 1 fails.',
  },
  Actions: {
    Activation: 'A model takes one long action or two different short ones.',
    Walk: 'Short. Move up to Speed and face any way, staying 1" from enemies.',
    Run: 'Long. Move up to twice Speed.',
    Charge:
      'A Run by the direct route into an enemy that was in sight. It gives a free attack, with a bonus die unless it crossed Difficult Terrain or an obstacle.',
    Engage: 'Walk or Run into contact by any route. There is no free attack.',
    Shoot:
      'Short. Attack an unengaged enemy that is in sight and within range. Clear sight adds a die, and standing 3 Heights above it adds 1.',
    Melee:
      'Short. Attack a model in contact. A friend that is standing, fresh and Engaging the same target adds a die.',
    Brace:
      'Long. Armour is 1 better against attacks from the front until the model next activates.',
    'Break Away':
      'Long. Make an Armour roll for each enemy that faces the model, two for a Large one, lose a wound for each failure, and then Run.',
    'Stand Up': 'Short. The first action of a Knocked-down model.',
    Fatigued:
      'After its actions, a model may take one more short action that it has not used. It is then Fatigued, and its next activation has only one short action.',
  },
  'Spending Power': {
    '+1 die': '1 Power adds one die to a hit or Armour roll.',
    '+1 Activation': '1 Power activates a second model in the same Turn.',
    'Force Fatigue':
      '1 Power, in place of an activation, gives an Activated model one short action and Fatigues it.',
    'Group Assault':
      '2 Power. Up to three models Run into contact with targets within 3" of each other, and then attack.',
    'Group Shoot':
      '2 Power. Up to three models Walk and Shoot, or Shoot and Walk, at targets within 3" of each other.',
    'Group Defence': '2 Power. Up to three models Walk and Brace, ending within 3" of each other.',
  },
  Fighting: {
    Engaged:
      'A model in contact with a standing enemy, or facing one across an obstacle that both touch. It must attack or leave, and cannot shoot or be shot at.',
    Armour: 'The target rolls a die for each hit. An attack from the rear arc makes each 1 worse.',
    'Down But Not Out':
      'At no wounds a Grunt dies. Any other model tests Nerve, at -1 for each extra wound, and if it passes it is Knocked-down and Fatigued with 1 wound.',
    'Knocked-down':
      'Half Height, always attacked as from the rear, +1 to hit in Melee, and no Nerve test against a Melee kill.',
    Retaliate:
      'A standing survivor may strike back. It becomes Fatigued or, if it was, Activated. One that is both cannot.',
    'Follow up':
      'After a kill in Melee, a model that touches no enemy may move 3" into its front arc.',
    Broken:
      'A warband that starts a round with under half of its models. Each unengaged model tests Nerve before it acts, and if it fails it Runs for its table edge.',
  },
  'The table': {
    'Rear arc':
      'Everything behind the line of the back edge of the base. A model cannot see what is wholly there.',
    'Line of sight':
      'Clear if one point of the base sees all of the target’s. Something as tall as the target blocks it, unless the viewer is taller still and within 3" of that thing. Something lower gives cover.',
    'Difficult Terrain':
      'Each inch costs two. A model inside is in cover, and sight ends 3" into a wood.',
    Obstacle:
      'Costs 2" to cross. A model against one sees over it, and has Armour 1 better against Melee attacks across it.',
    Climb:
      'A ladder costs its height, and a wall twice its height. Beasts and Cavalry cannot climb.',
    Falling:
      'A drop of more than the model’s Height deals a hit for each extra inch, with as much Crushing Strength. A wound knocks it down.',
    Jump: 'A gap of up to half its Speed is cleared on a roll of its Speed or less. Otherwise it falls.',
  },
};

const REFERENCE: ReferenceEntry[] = [
  ...Object.entries(RULES).flatMap(([section, entries]) =>
    Object.entries(entries).map(([title, text]) => ({ section, title, text })),
  ),
  ...KEYWORDS.map(({ name, text }) => ({ section: 'Special rules', title: name, text })),
];

export const info: GameInfo = {
  id: 'vanguard',
  name: 'Kings of War: Vanguard',
  tagline: 'Fantasy warbands, exploding dice and never quite enough Power.',
  accent: '#d9a441',
  figures: ['clan-hunter', 'snow-troll', 'jarl'].flatMap((id) =>
    frostmark.tables.units
      .filter((unit) => unit.id === id)
      .map(({ figure }) => figureSchema.parse(figure)),
  ),
  firstScenario: 'supply-grab',
  orders: ORDERS,
  tutorial: [
    {
      title: 'Take the supplies',
      text: 'After five rounds, whoever touches a cache with a standing, unengaged model scores it. The centre is worth most.',
      show: 'marker',
    },
    {
      title: 'Pick a model',
      text: 'The sides take turns to activate one model. Click one of yours.',
      show: 'own-piece',
      until: 'select',
    },
    {
      title: 'Move',
      text: 'The inner band is a Walk, which leaves a second short action. The outer band is a Run, which takes both. Click where it should go.',
      show: 'reach',
      until: 'move',
    },
    {
      title: 'End the activation',
      text: 'One more short action would leave the model Fatigued next round. For now, end its activation.',
      show: 'actions',
      until: 'answer',
    },
    {
      title: 'Power',
      text: 'You roll for Power each round. It buys extra dice, second activations, Group Actions and abilities.',
      show: 'counters',
    },
    {
      title: 'Attack',
      text: 'Select a model and point at an enemy to see sight, range and the exact odds. Click to shoot or Charge once one is in reach.',
      show: 'enemy',
      until: 'attack',
    },
    {
      title: 'Read the dice',
      text: 'Every 8 hits and rolls again. Open a roll in the log to see its faces and modifiers.',
      show: 'log',
    },
  ],
  reference: REFERENCE,
};
