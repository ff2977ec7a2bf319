import { findEntry } from '../../../content/lookup.ts';
import type { Rule } from '../../../engine/rule.ts';
import { totalOf } from '../../../engine/vocabulary.ts';
import { modifiersOf, rollAndRead, rollD3, succeeds } from '../rules/checks.ts';
import { type Stat, shift } from './characteristics.ts';
import {
  type Aftermath,
  gainXp,
  kitFor,
  type Outfit,
  outfitOf,
  type Season,
  serving,
  type Task,
  tell,
  type Veteran,
} from './state.ts';

interface Injury {
  /** The highest D66 roll that gives it. */
  upTo: number;
  name: string;
  text: string;
  rest?: 'convalescent' | 'recovery';
  worsens?: Stat[];
  /** It stays on the fighter's card. */
  lasts?: boolean;
}

const OUT_COLD: Injury = { upTo: 26, name: 'Out Cold', text: 'no lasting harm' };

function crippling(upTo: number, name: string, text: string, ...worsens: Stat[]): Injury {
  return {
    upTo,
    name,
    text: `Recovery, and worse ${text}`,
    rest: 'recovery',
    worsens,
    lasts: true,
  };
}

const INJURIES: Injury[] = [
  { upTo: 11, name: 'Hard Lesson', text: 'Convalescence, and D3 XP', rest: 'convalescent' },
  { upTo: 12, name: 'Proud Scars', text: 'better Cool', lasts: true },
  { upTo: 13, name: 'Ghastly Scars', text: 'the Fearsome skill', lasts: true },
  { upTo: 14, name: 'Grudge', text: 'Berserker against that gang', lasts: true },
  OUT_COLD,
  { upTo: 36, name: 'Laid Up', text: 'Convalescence', rest: 'convalescent' },
  { upTo: 41, name: 'Old Wound', text: 'Convalescence on a 1 after each battle', lasts: true },
  { upTo: 42, name: 'Ringing Ears', text: 'worse Leadership if it happens again', lasts: true },
  {
    upTo: 43,
    name: 'Shamed',
    text: 'Convalescence, and worse Leadership and Cool',
    rest: 'convalescent',
    worsens: ['leadership', 'cool'],
    lasts: true,
  },
  crippling(44, 'Damaged Eye', 'Ballistic Skill', 'ballisticSkill'),
  crippling(45, 'Maimed Hand', 'Weapon Skill', 'weaponSkill'),
  crippling(46, 'Lamed', 'Movement', 'movement'),
  crippling(51, 'Wrenched Back', 'Strength', 'strength'),
  crippling(52, 'Wasted', 'Toughness', 'toughness'),
  crippling(53, 'Cracked Skull', 'Intelligence and Willpower', 'intelligence', 'willpower'),
  { upTo: 54, name: 'Many Wounds', text: 'D3 more rolls' },
  { upTo: 56, name: 'Left Behind', text: 'may be Captured' },
  { upTo: 65, name: 'Critical', text: 'dies without a medical escort' },
  { upTo: 66, name: 'Killed', text: 'dead' },
];

const STAYS_DOWN = 3;
const ESCAPES = 4;

function injuryAt(roll: number): Injury {
  return INJURIES.find(({ upTo }) => roll <= upTo) ?? OUT_COLD;
}

function* rollInjury(
  season: Season,
  veteran: Veteran,
  allowed: (roll: number) => boolean,
): Rule<Injury> {
  const d66 = ([tens = 1, units = 1]: number[]): number => 10 * tens + units;
  const read = (faces: number[]): string =>
    `${d66(faces)}${allowed(d66(faces)) ? '' : ', rolled again'}`;
  for (;;) {
    const roll = d66(
      yield* rollAndRead(season, `Lasting injury for ${veteran.name} (D66)`, 2, read),
    );
    if (allowed(roll)) return injuryAt(roll);
  }
}

function* rollCapture(season: Season, veteran: Veteran, after: Aftermath, webbed: boolean): Rule {
  if (veteran.captor !== undefined) return;
  const modifiers = modifiersOf(
    ['Draw', -1, after.outcome === 'drew'],
    ['Defeat', -2, after.outcome === 'lost'],
    ['Webbed', -2, webbed],
  );
  const test = {
    text: `${veteran.name} tries to crawl home`,
    need: Math.min(6, ESCAPES - totalOf(modifiers)),
    modifiers,
  };
  if (yield* succeeds(season, test)) {
    veteran.convalescent = true;
    return;
  }
  veteran.captor = after.enemy;
  veteran.captures++;
  veteran.forsaken = false;
  tell(
    season,
    `${veteran.name} is Captured by ${outfitOf(season, after.enemy).roster.name}.`,
    veteran,
    'bad',
  );
}

/** Its gear, but for its armour, goes to the Stash if someone could bring it home. */
export function die(season: Season, outfit: Outfit, veteran: Veteran, recovered: boolean): void {
  const { weapons, wargear } = season.content;
  const keeps = (id: string): boolean => {
    const gear = findEntry(wargear, id);
    return gear ? gear.save === undefined : findEntry(weapons, id) !== undefined;
  };
  const saved = recovered && veteran.captor === undefined;
  if (saved) outfit.stash.push(...veteran.items.filter(keeps));
  veteran.gone = 'Dead';
  veteran.critical = false;
  delete veteran.captor;
  tell(
    season,
    `${veteran.name} dies${saved ? ', and the gang keeps the weapons' : ''}.`,
    veteran,
    'bad',
  );
}

type Wounded = Extract<Task, { kind: 'injury' }>;

function* suffer(season: Season, veteran: Veteran, rolled: Injury, task: Wounded): Rule {
  const { after } = task;
  const outfit = outfitOf(season, after.member);
  const again = veteran.injuries.includes(rolled.name);
  const injury = again && rolled.upTo <= 14 ? OUT_COLD : rolled;
  tell(
    season,
    `${veteran.name}: ${injury.name} (${injury.text}).`,
    veteran,
    injury.rest === 'recovery' ? 'bad' : 'neutral',
  );
  if (injury.lasts) veteran.injuries.push(injury.name);
  if (injury.rest) veteran[injury.rest] = true;
  for (const stat of injury.worsens ?? []) shift(season, outfit, veteran, stat, -1);
  switch (injury.name) {
    case 'Hard Lesson':
      return gainXp(veteran, yield* rollD3(season, 'XP'));
    case 'Proud Scars':
      return shift(season, outfit, veteran, 'cool', 1);
    case 'Ghastly Scars':
      veteran.skills.push('Fearsome');
      return;
    case 'Grudge':
      veteran.grudges.push(after.enemy);
      return;
    case 'Ringing Ears':
      if (again) shift(season, outfit, veteran, 'leadership', -1);
      return;
    case 'Many Wounds':
      for (let left = yield* rollD3(season, 'Further injuries'); left > 0; left--) {
        yield* suffer(
          season,
          veteran,
          yield* rollInjury(season, veteran, (roll) => roll < 15 || (roll > 26 && roll < 54)),
          task,
        );
      }
      return;
    case 'Left Behind':
      return yield* rollCapture(season, veteran, after, task.webbed);
    case 'Critical':
      veteran.critical = true;
      return;
    case 'Killed': {
      const killer = outfitOf(season, after.enemy).fighters.find(({ id }) => id === task.by);
      if (killer) gainXp(killer, 1);
      return die(season, outfit, veteran, after.heldOn);
    }
  }
}

/** All that the battle's wounds do to one fighter. */
export function* treat(season: Season, veteran: Veteran, task: Wounded): Rule {
  tell(
    season,
    `${veteran.name} ${task.hurt ? 'was left Seriously Injured' : task.webbed ? 'was caught in a web' : 'went Out of Action'}.`,
    veteran,
  );
  const words: [string, string] = ['pulls through', 'succumbs'];
  const succumbs =
    task.hurt && !(yield* succeeds(season, { text: veteran.name, need: STAYS_DOWN, words }));
  for (let left = task.rolls + Number(succumbs); left > 0 && !veteran.gone; left--) {
    yield* suffer(season, veteran, yield* rollInjury(season, veteran, () => true), task);
  }
  if (task.webbed && !task.hurt && task.rolls === 0)
    yield* rollCapture(season, veteran, task.after, true);
}

/** The doctor's D6: 1 kills, 6 cures, and the rest leave a lasting injury. */
export function* operate(season: Season, member: number, veteran: Veteran): Rule {
  const read = ([face]: number[]): string =>
    face === 1 ? 'it fails' : face === 6 ? 'a full recovery' : 'stabilised';
  const [face] = yield* rollAndRead(season, `The doctor works on ${veteran.name}`, 1, read);
  if (face === 1) return die(season, outfitOf(season, member), veteran, true);
  veteran.critical = false;
  veteran.recovery = true;
  if (face === 6) return tell(season, `${veteran.name} goes into Recovery.`, veteran, 'good');
  const after: Aftermath = { member, enemy: member, outcome: 'drew', heldOn: true };
  const task: Wounded = {
    kind: 'injury',
    after,
    fighter: veteran.id,
    rolls: 1,
    hurt: false,
    webbed: false,
  };
  yield* suffer(season, veteran, yield* rollInjury(season, veteran, (roll) => roll < 55), task);
}

/** An Old Wound flares up on a 1. */
export function* checkOldWounds(season: Season, outfit: Outfit): Rule {
  for (const veteran of serving(outfit).filter(({ injuries }) => injuries.includes('Old Wound'))) {
    const words: [string, string] = ['it holds', 'it opens'];
    if (!(yield* succeeds(season, { text: `${veteran.name}’s Old Wound`, need: 2, words })))
      veteran.convalescent = true;
  }
}

/** A gang that has lost its Leader follows its best remaining fighter. */
export function succeedLeader(season: Season, outfit: Outfit): void {
  const kits = serving(outfit).map((veteran) => ({
    veteran,
    kit: kitFor(season, outfit, veteran),
  }));
  if (kits.some(({ kit }) => kit.rank === 'leader')) return;
  const claim = ({ kit }: (typeof kits)[number]): number =>
    (kit.rank === 'champion' ? 20 : 0) - kit.stats.leadership;
  const [heir] = kits
    .filter(({ kit }) => kit.rank !== 'hanger-on')
    .sort((a, b) => claim(b) - claim(a));
  if (!heir) return;
  heir.veteran.rank = 'leader';
  tell(season, `${heir.veteran.name} takes over ${outfit.roster.name}.`, heir.veteran);
}
