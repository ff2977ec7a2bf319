import units from '../../../assets/exodus/units.json' with { type: 'json' };
import { figureSchema } from '../../../shared/figure.ts';
import type { GameInfo, ReferenceEntry } from '../../../shared/game-info.ts';
import { ORDERS } from './choices.ts';
import { KEYWORDS } from './keywords.ts';

const RULES: Record<string, Record<string, string>> = {
  'A round': {
    'Hero move':
      'The heroes take their turns in any order, each with 4 action points (AP). Acting with another hero ends the turn of the last.',
    'Infected move':
      'Grapplers bite. Then every standing infected moves by itself, the closest to a hero first.',
    'Infected spawn':
      'One D8 on the mission’s chart. New arrivals move and attack at once; roamers and seekers wait a round.',
    'End phase':
      'Infection dials advance a square, alerts end, and knocked down infected stand up.',
  },
  Moving: {
    Move: '1 AP a square, in any of eight directions, but never diagonally past a corner or through a doorway. A sprint is 3 squares for 2 AP. A click takes the cheapest mix.',
    'Move & act':
      'A quick shot, a melee attack or a reload comes with one free square of movement. The attack may be made from either square, and the step is taken whatever the die shows.',
    Dive: 'Two squares in a straight line for 1 AP, ending prone.',
    Prone:
      'A prone hero can crawl (2 AP), shoot, reload, go on alert or stand up (2 AP). It blocks no shots, and an infected that reaches it needs no grab test.',
    'Grab zone':
      'The five squares beside and in front of an infected. Stepping from one of them to another means a grab test.',
    Stairs:
      'Every square at the foot of a stairway is adjacent to every square at its head, for steps, sight, melee, grabs, smell and blasts.',
    'The rib':
      'Boarded from a transition square, and driven on one hero’s AP: 1 square or a turn for 1, 3 squares or a reverse for 2. Water obstacles can be passed on a diagonal.',
  },
  Fighting: {
    'Line of sight':
      'From centre to centre. Walls, closed doors and standing figures block it, but a line may graze a corner. Land blocks a line that starts or ends on water.',
    'Quick fire':
      '1 AP and one round. A D8 on the weapon’s quick chart says whether the target dies, falls or is unhurt.',
    'Aimed fire': '2 AP and one round, on the better chart. It cannot be combined with a step.',
    Melee:
      '1 AP against an adjacent infected, not across a corner or doorway. Without a melee weapon, 7 knocks down and 8 kills.',
    Execute:
      '2 AP: a certain kill of an adjacent infected that is prone or grappling another hero. It needs a weapon.',
    Assassination:
      'A quick attack from directly behind kills without a roll, if the hero has not been in front of that infected this turn.',
    Alert:
      '2 AP, and the turn ends. The hero may attack each time an infected moves a square in the half of the board that it faces.',
    Grapple:
      'A hero who is taken down can only switch weapon, quick fire, melee or sweep, and takes a bite test for each grappler every round.',
    Sweep: '2 AP: one grappler is thrown prone onto an adjacent square.',
    Infection:
      'A bite starts the dial, and each further bite skips a stage. Stage 4 leaves 3 AP and stage 5 leaves 2. Untreated, one bite kills in 15 rounds.',
  },
  'Rooms and gear': {
    Doors:
      '1 AP from the square directly in front. The first opening or knock activates the room and rolls for what is inside. A locked door needs the key of its colour.',
    Search:
      'A whole turn in a room with no infected draws a search card, once for each room. Walking through a crate draws one for nothing.',
    Task: 'A whole turn spent on an objective’s square.',
    Craft: 'A whole turn turns the search cards of a recipe into equipment.',
    Reload: '2 AP and an ammunition card, for an active weapon. Rounds that do not fit are lost.',
    Exchange:
      'Free between adjacent heroes, but not for a weapon used this turn. One thing can also be handed off in passing.',
    'Power perks': 'Three uses a mission, and one a turn.',
  },
  'The infected': {
    Walking:
      'An infected that senses nobody walks towards the closest hero, through active areas only. Opening a door costs it a square.',
    Charging:
      'As soon as it sees or smells a hero it uses its charge move instead, and can pass through other infected and crates.',
    Roamer: 'A zombie that appears on the closest active square that no hero can see.',
    Director:
      'A second player, who plays one secret card a round, places spawns and settles the infected’s ties.',
  },
};

const reference: ReferenceEntry[] = [
  ...Object.entries(RULES).flatMap(([section, rules]) =>
    Object.entries(rules).map(([title, text]) => ({ section, title, text })),
  ),
  ...KEYWORDS.equipment.map(({ name, text }) => ({ section: 'Equipment', title: name, text })),
  ...KEYWORDS.infected.map(({ name, text }) => ({
    section: 'Infected abilities',
    title: name,
    text,
  })),
  ...KEYWORDS.perks.map(({ name, text }) => ({ section: 'Perks', title: name, text })),
  ...KEYWORDS.director.map(({ name, text }) => ({ section: 'Director cards', title: name, text })),
];

const [kira, mike] = units.tables.heroes;
const [zombie] = units.tables.infected;

export const info: GameInfo = {
  id: 'exodus',
  name: 'Exodus',
  tagline: 'Two veterans, an island of infected, and never enough bullets.',
  accent: '#8fb84a',
  figures: [mike, kira, zombie].flatMap((unit) => (unit ? figureSchema.parse(unit.figure) : [])),
  firstScenario: 'last-orders',
  orders: [
    {
      id: ORDERS.alert,
      label: 'Alert fire',
      hint: 'Fires at what threatens, and keeps the last rounds for a charge.',
      initial: 'auto',
    },
    {
      id: ORDERS.doubleTap,
      label: 'Double Tap',
      hint: 'Always spends the round.',
      initial: 'auto',
    },
    {
      id: ORDERS.routes,
      label: 'Ties in infected moves',
      hint: 'The infected take the most direct of their equal routes.',
      initial: 'auto',
    },
    {
      id: ORDERS.placing,
      label: 'Placing spawns',
      hint: 'Puts a room’s infected where the hero can see them.',
      initial: 'auto',
    },
    {
      id: ORDERS.partner,
      label: 'Computer partners',
      hint: 'The computer takes their turns, if the mission was set up with partners.',
      initial: 'auto',
    },
  ],
  tutorial: [
    {
      title: 'The way out',
      text: 'Search the pharmacy, use the police radio, and get both heroes to the harbour road. The infected never stop coming, so speed is safety.',
      show: 'marker',
    },
    {
      title: 'Choose a hero',
      text: 'Click Kira or Mike. Each has 4 action points, and finishes before the other starts.',
      show: 'own-piece',
      until: 'select',
    },
    {
      title: 'Move',
      text: 'Click a tinted square. A square costs 1 AP, and three cost only 2. Walk through a crate for a free card.',
      show: 'reach',
      until: 'move',
    },
    {
      title: 'Know your enemy',
      text: 'Point at a zombie to see what it can see and smell, and where it will go. One that senses you charges 4 squares and grabs.',
      show: 'enemy',
    },
    {
      title: 'Shoot',
      text: 'With a hero chosen, click a zombie to quick fire for 1 AP. Aimed fire costs 2 and wastes fewer bullets.',
      show: 'enemy',
      until: 'attack',
    },
    {
      title: 'Count your rounds',
      text: 'The hero boards show ammunition, cards and infection. Alert spends your last 2 AP on a shot for every square that a charger moves.',
      show: 'sheets',
    },
    {
      title: 'Their turn',
      text: 'End the turn. The infected move by themselves, and the log says why each did what it did.',
      show: 'actions',
      until: 'round',
    },
    {
      title: 'Doors',
      text: 'Stand directly in front of a door to open it. Do it early in a turn: there may be something behind it. Searching and tasks take a whole turn.',
      show: 'actions',
    },
  ],
  reference,
};
