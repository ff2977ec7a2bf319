import type { Fighter, Problem, Roster } from '../../../shared/roster.ts';
import type { Card } from '../../../shared/scene.ts';
import { keywordKey } from '../../content/keywords.ts';
import { findEntry } from '../../content/lookup.ts';
import type { Recruitment } from '../../engine/game.ts';
import { kitCard, skillCard, wargearCard, weaponCards } from './content/cards.ts';
import { equip, type Kit, priceOf } from './content/kit.ts';
import { gangRecord } from './content/records.ts';
import type { Content, FighterType, Rank, Wargear, Weapon } from './content/schema.ts';
import { FOUNDING_BUDGET, starterRoster } from './content/starters.ts';
import { type Trait, traitNamed } from './content/traits.ts';

export const WEAPON_SLOTS = 3;
const CHAMPIONS = 2;
const REPUTATION_A_CHAMPION = 10;
const REPUTATION_A_HANGER_ON = 5;
const MOST_HANGERS_ON = 5;
/** The categories that only some ranks may carry. */
const RESTRICTED: Record<string, Rank[] | undefined> = {
  'Heavy weapons': ['leader', 'champion'],
  'Special weapons': ['leader', 'champion', 'ganger'],
};

export function typesFor(content: Content, gang: string): FighterType[] {
  const keepsHangersOn = findEntry(content.gangs, gang)?.hangersOn ?? true;
  return content.fighters.filter(
    (type) =>
      (type.gang ?? gang) === gang &&
      type.rank !== 'watchman' &&
      (keepsHangersOn || type.rank !== 'hanger-on'),
  );
}

export function mayCarry(rank: Rank, { category }: Weapon): boolean {
  return RESTRICTED[category]?.includes(rank) ?? true;
}

function isOnList(content: Content, gang: string, item: string): boolean {
  const prices = findEntry(content.gangs, gang)?.prices;
  const gear = findEntry(content.weapons, item) ?? findEntry(content.wargear, item);
  if (gear?.issued) return false;
  return gear?.gang === undefined ? !prices || item in prices : gear.gang === gang;
}

/** The weapons and wargear that this gang can buy. */
export function gearFor(content: Content, gang: string): (Weapon | Wargear)[] {
  return [...content.weapons, ...content.wargear].filter(({ id }) => isOnList(content, gang, id));
}

export function slotsUsed({ weapons }: Kit): number {
  return weapons.reduce((sum, weapon) => sum + weapon.slots, 0);
}

function canLoad({ weapons }: Kit, { ammoFor }: Weapon): boolean {
  return (
    ammoFor === undefined || weapons.some(({ name }) => keywordKey(name) === keywordKey(ammoFor))
  );
}

function leads({ rank }: Kit): boolean {
  return rank === 'leader' || rank === 'champion';
}

function items(content: Content, roster: Roster, fighter: Fighter): Card[] {
  const kit = equip(content, roster.faction, fighter);
  const weapons = content.weapons
    .filter((weapon) => mayCarry(kit.rank, weapon) && canLoad(kit, weapon))
    .flatMap((weapon): Card[] => {
      const cards = weaponCards(weapon);
      const { id, name, category } = weapon;
      return cards.length > 1 ? [{ id, name, subtitle: category, parts: cards }] : cards;
    });
  const gear = [...weapons, ...content.wargear.map(wargearCard)].filter(({ id }) =>
    isOnList(content, roster.faction, id),
  );
  const skills = leads(kit)
    ? content.skills.filter(({ set }) => learns(kit, set)).map(skillCard)
    : [];
  const prices = findEntry(content.gangs, roster.faction)?.prices;
  const listed = gear.filter(({ id }) => !prices || id in prices);
  const traded = gear
    .filter((card) => !listed.includes(card))
    .map((card) => ({ ...card, subtitle: `Trading Post: ${card.subtitle}` }));
  return [...listed, ...skills, ...traded].map((card) => ({
    ...card,
    cost: priceOf(content, roster.faction, card.id),
  }));
}

/** A gun from the gang's own list, or a pistol and a blade, in keeping with the fighter's price. */
function kits(content: Content, roster: Roster, fighter: Fighter): string[][] {
  const kit = equip(content, roster.faction, fighter);
  const prices = findEntry(content.gangs, roster.faction)?.prices;
  const price = (ids: string[]): number =>
    ids.reduce((sum, id) => sum + priceOf(content, roster.faction, id), 0);
  const stock = content.weapons.filter(
    (weapon) =>
      weapon.slots > 0 &&
      mayCarry(kit.rank, weapon) &&
      (prices ? weapon.id in prices : isOnList(content, roster.faction, weapon.id)),
  );
  const having = (trait: Trait): Weapon[] =>
    stock.filter(({ profiles }) =>
      profiles.some(({ traits }) => traits.map(traitNamed).includes(trait)),
    );
  const [pistols, blades] = [having('Sidearm'), having('Melee')];
  const guns = stock.filter((weapon) => !pistols.includes(weapon) && !blades.includes(weapon));
  const pairs = pistols.map((pistol, place) => [
    pistol,
    ...blades.slice(place % blades.length).slice(0, 1),
  ]);
  const choices = [...guns.map((gun) => [gun]), ...pairs].map((weapons) =>
    weapons.map(({ id }) => id),
  );
  const fitting = choices.filter((ids) => price(ids) <= kit.cost);
  if (kit.weapons.length > 0 || choices.length === 0) return [[]];
  return fitting.length > 0 ? fitting : choices.toSorted((a, b) => price(a) - price(b)).slice(0, 1);
}

/** A type that names no Primary sets, as an imported one may, learns from all. */
function learns({ type }: Kit, set: string): boolean {
  return type.primary.length === 0 || type.primary.includes(set);
}

function fighterProblems(content: Content, roster: Roster, fighter: Fighter, kit: Kit): Problem[] {
  const problems: Problem[] = [];
  const add = (text: string, mend: string): void => {
    problems.push({ text, mend, fighter: fighter.id });
  };
  if (!typesFor(content, roster.faction).includes(kit.type))
    add(`${kit.name} cannot join this gang.`, 'Remove the fighter.');
  const slots = slotsUsed(kit);
  if (slots > WEAPON_SLOTS)
    add(
      `${kit.name}’s weapons take ${slots} slots of ${WEAPON_SLOTS}.`,
      'Remove a weapon. A heavy one takes two slots.',
    );
  for (const weapon of kit.weapons.filter((each) => !mayCarry(kit.rank, each))) {
    add(
      `${kit.name} is not trusted with ${weapon.category.toLowerCase()}.`,
      `Remove the ${weapon.name}.`,
    );
  }
  for (const { name, ammoFor } of kit.weapons.filter((each) => !canLoad(kit, each))) {
    add(`${kit.name} has no ${ammoFor} to load.`, `Add one, or remove the ${name}.`);
  }
  if (kit.wargear.filter(({ save, issued }) => save !== undefined && !issued).length > 1)
    add(`${kit.name} wears two suits of armour.`, 'Remove one.');
  const skills = fighter.items.flatMap((id) => findEntry(content.skills, id) ?? []);
  if (skills.length > Number(leads(kit))) {
    add(
      leads(kit)
        ? `${kit.name} starts with only one chosen skill.`
        : 'Only a Leader or a Champion chooses a skill.',
      'Remove a skill.',
    );
  }
  for (const skill of skills.filter(({ set }) => !learns(kit, set))) {
    add(
      `${skill.name} is not among ${kit.name}’s Primary skills.`,
      `Choose from ${kit.type.primary.join(' or ')}.`,
    );
  }
  return problems;
}

/** What is wrong with a gang of these ranks. */
export function rankProblems(ranks: Rank[], reputation: number): Problem[] {
  const count = (...wanted: Rank[]): number => ranks.filter((rank) => wanted.includes(rank)).length;
  const problems: Problem[] = [];
  if (count('leader') === 0)
    problems.push({ text: 'The gang has no Leader.', mend: 'Add a Leader.', shortfall: true });
  if (count('leader') > 1)
    problems.push({ text: 'A gang has only one Leader.', mend: 'Remove the others.' });
  const champions = CHAMPIONS + Math.floor(reputation / REPUTATION_A_CHAMPION);
  if (count('champion') > champions) {
    problems.push({
      text: `At Reputation ${reputation}, a gang has at most ${champions} Champions.`,
      mend: 'Remove a Champion.',
    });
  }
  const lacking = count('leader', 'champion') - count('ganger', 'juve');
  if (lacking > 0) {
    const mend = `Add ${lacking} more ${lacking === 1 ? 'Ganger or Juve' : 'Gangers or Juves'}.`;
    problems.push({
      text: 'Gangers and Juves must number at least as many as the Leader and Champions.',
      mend,
      shortfall: true,
    });
  }
  const hangers = Math.min(MOST_HANGERS_ON, 1 + Math.floor(reputation / REPUTATION_A_HANGER_ON));
  if (count('hanger-on') > hangers) {
    const text = `At Reputation ${reputation}, a gang keeps at most ${hangers} ${hangers === 1 ? 'Hanger-on' : 'Hangers-on'}.`;
    problems.push({ text, mend: 'Remove a Hanger-on.' });
  }
  return problems;
}

function problems(content: Content, roster: Roster): Problem[] {
  const equipped = roster.fighters.map((fighter) => ({
    fighter,
    kit: equip(content, roster.faction, fighter),
  }));
  const over = equipped.reduce((sum, { kit }) => sum + kit.cost, 0) - roster.limit;
  const budget = {
    text: `The gang is ${over} credits over its limit of ${roster.limit}.`,
    mend: 'Remove a fighter or some equipment.',
  };
  return [
    ...(over > 0 ? [budget] : []),
    ...rankProblems(
      equipped.map(({ kit }) => kit.rank),
      gangRecord(roster).reputation,
    ),
    ...equipped.flatMap(({ fighter, kit }) => fighterProblems(content, roster, fighter, kit)),
  ];
}

export const recruitment: Recruitment<Content> = {
  noun: 'gang',
  currency: 'credits',
  factions: ({ gangs }) =>
    gangs.map(({ id, name, text }) => ({ id, name, text, limit: FOUNDING_BUDGET })),
  units: (content, gang) =>
    typesFor(content, gang).map(({ id }) =>
      kitCard(equip(content, gang, { id, unit: id, items: [] }), id),
    ),
  items,
  kits,
  card: (content, roster, fighter) =>
    kitCard(equip(content, roster.faction, fighter), fighter.id, fighter.palette ?? roster.palette),
  receipt: (content, roster, fighter) => equip(content, roster.faction, fighter).receipt,
  problems,
  starters: (content) => content.starters.map(starterRoster),
};
