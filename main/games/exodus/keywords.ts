import { keywordKey, parseKeyword } from '../../content/keywords.ts';
import { keywordList } from '../../engine/vocabulary.ts';

const EQUIPMENT = {
  'Semi Auto':
    'After an aimed shot, quick shots at the same target keep the aimed chart this turn.',
  'Single Shot': 'Quick shots never keep the aimed chart.',
  'Dual Wield': 'Two such pistols can be active at once, and quick fired together at one target.',
  'Area Effect': 'Attacks every infected in a 3 by 3 blast. No hero may be inside it.',
  Flame: 'Whatever it wounds can no longer regenerate.',
  Cure: 'Used once, for free, at any time in the hero move: removes all infection.',
  Armour: '+1 to bite tests while it is carried.',
};

const INFECTED = {
  Fresh: 'A hero who dies in Quick Play rises as one of these.',
  Dive: 'Once wounded, it dives at the start of a move in water, and cannot be attacked until it surfaces.',
  Unshakeable: 'Knockdowns and sweeps do nothing to it.',
  Regenerate: 'Heals one kill point at the start of its move, unless flame has wounded it.',
  'Brood Mother': 'Seekers spawn beside it, one for each, and die when the last one does.',
  Hunter: 'Always charges the closest hero, seen or not.',
  Drag: 'In a grapple it drags the hero 2 or 3 squares towards a siren, in place of biting.',
  Low: 'Does not block line of sight.',
};

const PERKS = {
  Sidestep: '+1 to grab tests.',
  'Kip Up': 'Standing up costs 1 AP.',
  Runner: 'A sprint covers 4 squares.',
  'Slip Past': 'Moves through grab zones without a test.',
  Adrenaline: '2 more AP this turn.',
  'Fast Hands': 'Reloading costs 1 AP.',
  'Double Tap': 'Spend one more round to turn a semi auto knockdown into a kill.',
  Vigilant: 'Alert costs 1 AP.',
  Marksman: '+1 to ballistic attack rolls.',
  'Dead Eye': 'Aimed fire costs 1 AP this turn.',
  'Kerb Stomp': 'Executes without a weapon.',
  Snap: 'Assassinates without a weapon.',
  Shove: 'A sweep costs 1 AP.',
  Brawler: '+1 to melee rolls.',
  Rampage: '+3 to melee rolls this turn.',
  Scavenger: 'Draws two cards when searching a room.',
  Tinkerer: 'Crafting costs 2 AP.',
  'Thick Skin': '+1 to bite tests.',
  Resistant: 'The infection dial advances only in even rounds.',
  'Break Free': 'Throws off every grappler, of any class, and stands up.',
};

const DIRECTOR = {
  'Damp Powder': 'Before the hero move: -1 to ballistic rolls this round.',
  Blackout: 'Before the hero move: nobody can shoot further than 3 squares this round.',
  'Full House': 'Before the hero move: +3 to room spawn rolls this round.',
  Fever: 'Before the hero move: every infected hero’s dial advances 2 squares.',
  'Direct Control': 'Before the infected move: take one infected and move it freely from now on.',
  'Blood Scent': 'Before the infected move: every infected charges this round.',
  Surge: 'Before the infected move: every infected moves 1 more square this round.',
  'Not Dead Yet': 'Before the infected move: all knocked down infected stand up at once.',
  Ravenous: 'Before the infected move: -1 to bite tests this round.',
  'Iron Grip': 'Before the infected move: -1 to grab tests this round.',
  Horde: 'Before the spawn roll: roll twice, and spawn both results.',
  'Stage Direction': 'Before the spawn roll: choose its result.',
  'Fresh Blood': 'Before the spawn roll: the first infected to arrive on land is a newborn.',
  Lurker: 'Before the spawn roll: place a roamer as well.',
};

export type PerkName = keyof typeof PERKS;
export type DirectorEffect = keyof typeof DIRECTOR;
export type KeywordName =
  keyof typeof EQUIPMENT | keyof typeof INFECTED | PerkName | DirectorEffect;

export const KEYWORDS = {
  equipment: keywordList(EQUIPMENT),
  items: keywordList({ Flame: EQUIPMENT.Flame }),
  infected: keywordList(INFECTED),
  perks: keywordList(PERKS),
  director: keywordList(DIRECTOR),
};

const SPELLINGS = new Map(
  Object.values(KEYWORDS)
    .flat()
    .map(({ name }) => [keywordKey(name), name]),
);
const known = new WeakMap<readonly string[], Set<string | undefined>>();

export function has({ keywords }: { keywords: readonly string[] }, name: KeywordName): boolean {
  let names = known.get(keywords);
  if (!names) {
    names = new Set(keywords.map((text) => SPELLINGS.get(parseKeyword(text).key)));
    known.set(keywords, names);
  }
  return names.has(name);
}
