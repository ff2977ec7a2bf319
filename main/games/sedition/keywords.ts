import type { Keyword } from '../../../shared/scene.ts';
import { keywordKey, parseKeyword } from '../../content/keywords.ts';
import { keywordList } from '../../engine/vocabulary.ts';

interface AbilityTerms {
  kind: 'action' | 'free' | 'attack' | 'movement' | 'reflex';
  tactics: number;
  text: string;
}

function terms(kind: AbilityTerms['kind'], tactics: number, text: string): AbilityTerms {
  return { kind, tactics, text };
}

export const ABILITIES = {
  'Threat Response': terms(
    'reflex',
    1,
    'When an enemy moves to within 4 squares and in vector, shoot it.',
  ),
  'Bio-Protocols': terms(
    'free',
    1,
    'Hold its Infection at the end of this activation, with no status roll.',
  ),
  'Hull Cutter': terms('action', 0, 'Cut away an adjacent airlock or section door for good.'),
  'Singularity Grenade': terms(
    'attack',
    2,
    'Lay a 3x3 zone of Crush within 8 squares. It lasts until your next turn.',
  ),
  'Inversion Grenade': terms(
    'attack',
    1,
    'Lay a 3x3 zone of Inversion within 8 squares. It lasts until your next turn.',
  ),
  'Rad Grenade': terms(
    'attack',
    1,
    'A 3x3 blast within 8 squares destroys all Nano and gives each model a Rad counter.',
  ),
  'Fire Order': terms('action', 1, 'Another friend within 4 squares makes a ranged attack.'),
  'Recharge Field': terms('action', 2, 'Regain a Displacement Field.'),
  'Combat Medic': terms(
    'action',
    1,
    'Heal yourself or an adjacent friend 1 Wound for each Tactic spent, or 2 if focused.',
  ),
  Immunotherapy: terms('action', 1, 'Lower your own or an adjacent friend’s Infection by 1.'),
  Wired: terms(
    'action',
    1,
    'Until your next turn, you may shoot as a reflex at an enemy that moves in range and vector.',
  ),
  'Deploy Gun Drone': terms('action', 1, 'Place a Gun Drone beside you. Three drones at most.'),
  'Deploy Defense Drone': terms(
    'action',
    1,
    'Place a Defense Drone beside you. Three drones at most.',
  ),
  'Command Drones': terms('action', 0, 'Every friendly drone may activate this turn.'),
  Spotter: terms('action', 0, 'Put a Target Mark on an enemy in vector.'),
  'Field Relay': terms('action', 1, 'Give an adjacent friend a Displacement Field.'),
  Clutch: terms('reflex', 0, 'When an adjacent enemy moves away, strike it before it goes.'),
  'Spring Heeled': terms(
    'reflex',
    0,
    'When attacked, first leap up to 6 squares towards the attacker, over cover and models.',
  ),
  Skitter: terms('movement', 0, 'Move up to your Mobility without setting off any reflex.'),
  'Spore Cannon': terms(
    'attack',
    0,
    'Fire up to 3 adjacent Nano to a square within 12. An enemy there is infected by one.',
  ),
  'Empathic Link': terms(
    'action',
    0,
    'Put an Override counter on an infected enemy within 8 squares. No vector is needed.',
  ),
  Exude: terms('action', 0, 'Place 1 Nano in an adjacent square.'),
} satisfies Record<string, AbilityTerms>;
export type AbilityName = keyof typeof ABILITIES;

const TRAITS = {
  'Displacement Field':
    'Starts with a field: staging against it is 1 lower, and it can be spent to stop all the damage of one hit.',
  Dauntless: 'Rolls two dice for each status roll, and passes if either does.',
  'Target Lock': 'Gains a die as well as +3 when it spends a Target Mark.',
  Machine: 'Cannot be infected, never bleeds and leaves no corpse.',
  Drone: 'Activates only in a turn in which Command Drones has been used.',
  Firewall: 'Friends within this many squares lose any Override counter.',
  Carapace: 'Ranged attacks against it have 1 less staging.',
  Regenerate: 'Heals this many Wounds at the start of its activation.',
};
export type TraitName = keyof typeof TRAITS;

const EFFECTS = {
  Blast: 'On a hit, every other model next to the target takes this much damage.',
  Beam: 'On a hit, every model along the vector takes this much damage.',
  Bleeding: 'The target loses 1 Wound as each of its activations starts.',
  Burning: 'The target loses 2 Wounds as each of its activations starts.',
  Corrosion: 'The target loses 3 Wounds as each of its activations starts, and leaves no corpse.',
  Crush: 'The target falls prone, loses 1 Wound and is pinned until the attacker’s next turn.',
  Infect: 'The target gains an Infection counter, or as many as the number given.',
  Knockdown: 'A normal-sized target falls prone.',
  Knockback: 'A normal-sized target is thrown this many squares straight back.',
  Engulf: 'Swallows a normal-sized target. 10 damage to the swallower frees it.',
  'Sustained Fire':
    'A free ability: this many more attacks, at the target or at enemies within 2 squares of it.',
  Precise: 'Ignores cover and firing into close combat.',
  Barrage: 'Also attacks every enemy next to the target.',
  Whirl: 'Also attacks every other enemy next to the attacker.',
};
export type EffectName = keyof typeof EFFECTS;

function abilityText({ kind, tactics, text }: AbilityTerms): string {
  const sort =
    kind === 'action' ? 'Ability' : `${kind.charAt(0).toUpperCase()}${kind.slice(1)} ability`;
  const price = tactics > 0 ? `, ${tactics} ${tactics === 1 ? 'Tactic' : 'Tactics'}` : '';
  return `${sort}${price}. ${text}`;
}

export const KEYWORDS: Keyword[] = [
  ...Object.entries(ABILITIES).map(([name, each]) => ({ name, text: abilityText(each) })),
  ...keywordList(TRAITS),
  ...keywordList(EFFECTS),
];

const NAMES = new Map(KEYWORDS.map(({ name }) => [keywordKey(name), name]));
const parsed = new WeakMap<readonly string[], Map<string, number>>();

/** The number of a keyword in a card's list: 1 if it has none, and 0 if it is not there. */
export function ratingOf(
  list: readonly string[],
  name: AbilityName | TraitName | EffectName,
): number {
  let ratings = parsed.get(list);
  if (!ratings) {
    const keywords = list.map(parseKeyword);
    ratings = new Map(keywords.map(({ key, value }) => [NAMES.get(key) ?? key, value ?? 1]));
    parsed.set(list, ratings);
  }
  return Math.max(0, ratings.get(name) ?? 0);
}
