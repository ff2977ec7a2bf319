import { type Choice, pickOne } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import type { Item, Unit } from '../content.ts';
import { canRecruit, equipmentProblems } from '../recruitment.ts';
import { itemCard, modelCard } from '../view/cards.ts';
import {
  type Company,
  companyOf,
  costOf,
  enlist,
  serving,
  unitOf,
  type Veteran,
  type War,
  warbandOf,
} from './company.ts';

const LARGEST_COMPANY = 30;
/** The computer stops recruiting at this many, and keeps this much gold for replacements. */
const USEFUL_COMPANY = 16;
const RESERVE_GOLD = 45;

export function optionFor(war: War, veteran: Veteran): Choice<Veteran> {
  const hint = `${unitOf(war, veteran).name}, ${costOf(war, [veteran])} points, ${veteran.xp} XP`;
  return { id: veteran.id, label: veteran.name, hint, value: veteran };
}

export function hasClass(war: War, veteran: Veteran, ...names: Unit['classes']): boolean {
  return unitOf(war, veteran).classes.some((name) => names.includes(name));
}

export function candidatesToLead(war: War, company: Company): Veteran[] {
  const led = serving(company).some(({ id }) => id === company.leader);
  return led ? [] : serving(company).filter((veteran) => hasClass(war, veteran, 'command'));
}

export function* chooseLeader(war: War, member: number): Rule {
  const company = companyOf(war, member);
  const leader = yield* pickOne({
    seat: member,
    topic: 'leader',
    text: 'Choose the Company’s Leader, who adds a red Power Die.',
    options: candidatesToLead(war, company).map((veteran) => optionFor(war, veteran)),
    score: (veteran) => veteran.xp + costOf(war, [veteran]) / 10,
  });
  company.leader = leader.id;
  war.log({ kind: 'note', piece: leader.id, text: `${leader.name} leads ${company.name}.` });
}

/** How much the computer wants another of this unit. */
function needFor(war: War, company: Company, unit: Unit): number {
  const veterans = serving(company);
  const count = (...names: Unit['classes']): number =>
    veterans.filter((veteran) => hasClass(war, veteran, ...names)).length;
  if (unit.classes.includes('command') && count('command') === 0) return 20;
  if (veterans.length >= USEFUL_COMPANY) return -1;
  const copies = veterans.filter((veteran) => veteran.unit === unit.id).length;
  const troop = unit.classes.includes('grunt') || unit.classes.includes('warrior');
  return troop && count('grunt', 'warrior') < 8 ? 10 - copies : 3 - 2 * copies;
}

function* recruit(war: War, member: number, units: Unit[]): Rule {
  const company = companyOf(war, member);
  const options = units.map((unit) => ({
    id: unit.id,
    label: `${unit.name} (${unit.cost})`,
    card: modelCard(war.content, { unit: unit.id, items: [] }, unit),
    value: unit,
  }));
  const unit = yield* pickOne<Unit | undefined>({
    seat: member,
    topic: 'recruit',
    text: `Recruit whom? You have ${company.gold} gold.`,
    options: [...options, { id: 'back', label: 'Nobody', value: undefined }],
    score: (each, random) => (each ? needFor(war, company, each) + random.float() : -100),
  });
  if (!unit) return;
  company.gold -= unit.cost;
  const { id, name } = enlist(war.content, company, {
    id: `recruit-${member}-${company.veterans.length}`,
    unit: unit.id,
    items: [],
  });
  war.log({
    kind: 'note',
    piece: id,
    text: `${name} joins ${company.name} for ${unit.cost} gold.`,
  });
}

/** Those who could be given this item without breaking a rule of equipment. */
function bearersOf(war: War, company: Company, item: Item): Veteran[] {
  const taken =
    item.rarity !== 'common' && serving(company).some(({ items }) => items.includes(item.id));
  return serving(company).filter((veteran) => {
    const equipped = { id: veteran.id, unit: veteran.unit, items: [...veteran.items, item.id] };
    return !taken && equipmentProblems(war.content, warbandOf(company, []), equipped).length === 0;
  });
}

function priceOf(company: Company, item: Item): number {
  return company.stash.includes(item.id) ? 0 : item.cost;
}

function* equip(war: War, member: number, items: Item[]): Rule {
  const company = companyOf(war, member);
  const options = items.map((item) => ({
    id: item.id,
    label: `${item.name} (${company.stash.includes(item.id) ? 'in the stash' : item.cost})`,
    card: itemCard(war.content, item),
    value: item,
  }));
  const item = yield* pickOne<Item | undefined>({
    seat: member,
    topic: 'item',
    text: `Which item? You have ${company.gold} gold.`,
    options: [...options, { id: 'back', label: 'None', value: undefined }],
    score: (each, random) =>
      each ? each.cost - priceOf(company, each) + 0.9 * random.float() : -100,
  });
  if (!item) return;
  const bearer = yield* pickOne({
    seat: member,
    topic: 'bearer',
    text: `Who carries ${item.name}?`,
    options: bearersOf(war, company, item).map((veteran) => optionFor(war, veteran)),
    score: (veteran) => veteran.xp + costOf(war, [veteran]) / 10,
  });
  const price = priceOf(company, item);
  if (company.stash.includes(item.id)) company.stash.splice(company.stash.indexOf(item.id), 1);
  company.gold -= price;
  bearer.items.push(item.id);
  war.log({
    kind: 'note',
    piece: bearer.id,
    text: `${bearer.name} is given ${item.name}${price > 0 ? `, for ${price} gold` : ''}.`,
  });
}

function* release(war: War, member: number, leaves: boolean): Rule {
  const company = companyOf(war, member);
  const options = serving(company)
    .filter(({ items }) => leaves || items.length > 0)
    .map((each) => optionFor(war, each));
  const veteran = yield* pickOne<Veteran | undefined>({
    seat: member,
    topic: 'release',
    text: leaves
      ? 'Dismiss whom? Their items stay in the stash.'
      : 'Whose items go back to the stash?',
    options: [...options, { id: 'back', label: 'Nobody', value: undefined }],
    score: (each) => (each ? -1 : 0),
  });
  if (!veteran) return;
  company.stash.push(...veteran.items.splice(0));
  if (leaves) veteran.status = 'dismissed';
  war.log({
    kind: 'note',
    piece: veteran.id,
    text: `${veteran.name} ${leaves ? `leaves ${company.name}` : 'hands its items back'}.`,
  });
}

/** One piece of business. False once the player is done. */
export function* trade(war: War, member: number): Rule<boolean> {
  const { content } = war;
  const company = companyOf(war, member);
  const veterans = serving(company);
  const units = content.units.filter(
    (unit) =>
      canRecruit(content, company.faction, unit) &&
      unit.cost <= company.gold &&
      !(unit.named && veterans.some((each) => each.unit === unit.id)),
  );
  const items = content.items.filter(
    (item) =>
      (item.rarity !== 'unique' || company.stash.includes(item.id)) &&
      priceOf(company, item) <= company.gold &&
      bearersOf(war, company, item).length > 0,
  );
  const full =
    veterans.length >= LARGEST_COMPANY
      ? `A Company has at most ${LARGEST_COMPANY} models.`
      : undefined;
  const spare =
    company.gold > 2 * RESERVE_GOLD &&
    veterans.flatMap((each) => each.items).length < veterans.length / 3;
  const wishes = {
    recruit: Math.max(-1, ...units.map((unit) => needFor(war, company, unit))),
    equip: spare || items.some(({ id }) => company.stash.includes(id)) ? 0.5 : -1,
    unequip: -1,
    dismiss: -1,
    done: 0,
  };
  const business = yield* pickOne<keyof typeof wishes>({
    seat: member,
    topic: 'market',
    text: `${company.name}: ${company.gold} gold to spend.`,
    options: [
      {
        id: 'recruit',
        label: 'Recruit',
        ruledOut: full ?? (units.length === 0 ? 'You cannot afford anybody.' : undefined),
        value: 'recruit',
      },
      {
        id: 'equip',
        label: 'Equip',
        ruledOut: items.length === 0 ? 'There is nothing that you can give out.' : undefined,
        value: 'equip',
      },
      { id: 'unequip', label: 'Take items back', value: 'unequip' },
      { id: 'dismiss', label: 'Dismiss', value: 'dismiss' },
      { id: 'done', label: 'Done', value: 'done' },
    ],
    score: (each) => wishes[each],
  });
  if (business === 'recruit') yield* recruit(war, member, units);
  else if (business === 'equip') yield* equip(war, member, items);
  else if (business === 'done')
    war.log({ kind: 'note', text: `Camp is broken by ${company.name}.` });
  else yield* release(war, member, business === 'dismiss');
  return business !== 'done';
}
