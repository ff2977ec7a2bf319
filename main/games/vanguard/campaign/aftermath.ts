/** What follows a battle. The rulebook has no campaign tables, so all of these are our own. */

import { entryOf } from '../../../content/lookup.ts';
import { drawFrom, roll, rollOne } from '../../../engine/dice.ts';
import { type Choice, pickOne } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import { SIDES } from '../chances.ts';
import type { Changes, Item } from '../content.ts';
import { keywordOnCard } from '../keywords.ts';
import { type Profile, profileFor } from '../profile.ts';
import type { Effect } from '../state.ts';
import { spellCard } from '../view/cards.ts';
import { type Company, companyOf, unitOf, type Veteran, type War } from './company.ts';

function trait(name: string, text: string, changes: Changes = {}): Effect {
  return { name, text, keywords: [], changes };
}

function skill(name: string): Effect {
  return { name, text: keywordOnCard(name).text, keywords: [name], changes: {} };
}

function logRoll(war: War, faces: number[], text: string, piece?: string): void {
  war.log({ kind: 'roll', text, piece, sides: SIDES, dice: faces.map((face) => ({ face })) });
}

const GRUNT_DIES_ON = 2;
const LASTING_INJURIES: Record<number, Effect> = {
  2: trait('Lamed', 'Speed is 1 less.', { speed: -1 }),
  3: trait('Shaken', 'Nerve is 1 worse.', { nerve: 1 }),
};
const LAID_UP_TO = 5;

function sufferInjury(war: War, company: Company, veteran: Veteran, face: number): string {
  const grunt = unitOf(war, veteran).classes.includes('grunt');
  if (face <= (grunt ? GRUNT_DIES_ON : 1)) {
    veteran.status = 'dead';
    company.stash.push(...veteran.items.splice(0));
    return 'dies of its wounds';
  }
  if (grunt) return 'recovers';
  const lasting = LASTING_INJURIES[face];
  if (lasting && !veteran.traits.some(({ name }) => name === lasting.name)) {
    veteran.traits.push(structuredClone(lasting));
    return `is ${lasting.name}: ${lasting.text.slice(0, -1)}`;
  }
  if (face <= LAID_UP_TO) {
    veteran.status = 'recovering';
    return 'misses the next battle';
  }
  if (face < SIDES) return 'recovers';
  veteran.xp++;
  return 'recovers, and gains 1 XP from the lesson';
}

export function* rollInjury(war: War, member: number, veteran: Veteran): Rule {
  const face = yield* rollOne(SIDES, `Injury for ${veteran.name}`);
  logRoll(
    war,
    [face],
    `${veteran.name} ${sufferInjury(war, companyOf(war, member), veteran, face)}.`,
    veteran.id,
  );
}

/** The experience at which each advance is earned. */
export const ADVANCES_AT = [4, 9, 15, 22, 30];

export function isDueToAdvance({ xp, advances, status }: Veteran): boolean {
  return status !== 'dead' && status !== 'dismissed' && xp >= (ADVANCES_AT[advances] ?? Infinity);
}

/** For each face, what it offers: the first of these that the model can take. */
const ADVANCES: Effect[][] = [
  [trait('Resolute', 'Nerve is 1 better.', { nerve: -1 }), skill('Stubborn')],
  [skill('Pathfinder'), skill('Steady')],
  [trait('Fleet', 'Speed is 1 more.', { speed: 1 }), skill('Headstrong')],
  [skill('Dodge'), skill('Parry')],
  [skill('Marksman'), skill('Vicious'), skill('Bloodlust')],
  [trait('Fierce', 'One more Melee die.', { meleeDice: 1 }), skill('6th Sense')],
  [
    trait('Deadeye', 'Ra is 1 better.', { ranged: -1 }),
    trait('Swordmaster', 'Me is 1 better.', { melee: -1 }),
  ],
  [
    trait('Tough', 'One more wound.', { wounds: 1 }),
    trait('Hardened', 'Armour is 1 better.', { armour: -1 }),
  ],
];

function suits(advance: Effect, veteran: Veteran, { keywords, shots }: Profile): boolean {
  if (keywords.includes(advance.name) || veteran.traits.some(({ name }) => name === advance.name))
    return false;
  return shots.length > 0 || (advance.name !== 'Marksman' && advance.changes.ranged === undefined);
}

interface Lesson {
  gain: string;
  worth: number;
  learn(): void;
}

const NEW_SPELL_WORTH = 5.5;

/** Two dice offer two advances, and a Spellcaster may learn a spell in their place. */
export function* advance(war: War, member: number, veteran: Veteran): Rule {
  const { content } = war;
  const faces = yield* roll(2, SIDES, `Advance for ${veteran.name}`);
  const profile = profileFor(content, veteran);
  const open = (face: number): Effect[] =>
    (ADVANCES[face - 1] ?? []).filter((each) => suits(each, veteran, profile)).slice(0, 1);
  const rolled = [...new Set(faces)].filter((face) => open(face).length > 0);
  const offered = rolled.length > 0 ? rolled : ADVANCES.map((_, index) => index + 1);
  const skills = offered.flatMap((face) =>
    open(face).map((each): Choice<Lesson> => {
      function learn(): void {
        veteran.traits.push(structuredClone(each));
      }
      return {
        id: each.name,
        label: each.name,
        hint: each.text,
        value: { gain: `gains ${each.name}`, worth: face, learn },
      };
    }),
  );
  const known = [...profile.unit.spells, ...veteran.spells];
  const teachable = profile.unit.classes.includes('spellcaster')
    ? content.spells.filter(({ id, effect }) => effect !== 'manual' && !known.includes(id))
    : [];
  const spells = teachable.map((spell): Choice<Lesson> => {
    function learn(): void {
      veteran.spells.push(spell.id);
    }
    const worth = NEW_SPELL_WORTH + spell.dice / 4;
    return {
      id: spell.id,
      label: `Learn ${spell.name}`,
      card: spellCard(spell),
      value: { gain: `learns ${spell.name}`, worth, learn },
    };
  });
  logRoll(war, faces, `${veteran.name} has earned an advance.`, veteran.id);
  const text = `Choose an advance for ${veteran.name}.`;
  const lesson = yield* pickOne({
    seat: member,
    topic: 'advance',
    text,
    options: [...skills, ...spells],
    score: ({ worth }) => worth,
  });
  lesson.learn();
  veteran.advances++;
  war.log({
    kind: 'note',
    tone: 'good',
    piece: veteran.id,
    text: `${veteran.name} ${lesson.gain}.`,
  });
}

const WAGES = 10;
const GOLD_A_PIP = 3;
const FINDS: Record<number, { place: string; rarity: Item['rarity'] }> = {
  6: { place: 'an abandoned camp', rarity: 'common' },
  7: { place: 'an abandoned camp', rarity: 'common' },
  8: { place: 'a sealed tomb', rarity: 'rare' },
  9: { place: 'the barrow of a king', rarity: 'unique' },
};

/** A die, with 1 added for a victory, brings gold and perhaps an item. */
export function* explore(war: War, member: number, won: boolean): Rule {
  const company = companyOf(war, member);
  const face = yield* rollOne(SIDES, `Exploration for ${company.name}`);
  const total = face + Number(won);
  const gold = WAGES + GOLD_A_PIP * total;
  company.gold += gold;
  logRoll(war, [face], `Exploration by ${company.name} brings in ${gold} gold.`);
  const find = FINDS[total];
  if (!find) return;
  const owned = war.state.companies.flatMap(({ stash, veterans }) => [
    ...stash,
    ...veterans.flatMap(({ items }) => items),
  ]);
  const ofRarity = (wanted: Item['rarity']): string[] =>
    war.content.items
      .filter(
        ({ id, rarity, faction }) =>
          rarity === wanted &&
          (faction ?? company.faction) === company.faction &&
          !(rarity === 'unique' && owned.includes(id)),
      )
      .map(({ id }) => id);
  const pile = ofRarity(find.rarity).length > 0 ? ofRarity(find.rarity) : ofRarity('rare');
  const item = entryOf(war.content.items, yield* drawFrom(pile));
  company.stash.push(item.id);
  war.log({ kind: 'note', tone: 'good', text: `In ${find.place} they find: ${item.name}.` });
}
