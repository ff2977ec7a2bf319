import type { Fighter, Problem, Roster } from '../../../shared/roster.ts';
import { capitalised, counted } from '../../../shared/words.ts';
import { entryOf, findEntry } from '../../content/lookup.ts';
import type { Recruitment } from '../../engine/game.ts';
import type { Content, Item, Unit, UnitClass } from './content.ts';
import { kitOf } from './kits.ts';
import { profileFor } from './profile.ts';
import { itemCard, modelCard } from './view/cards.ts';

export const STANDARD_LIMIT = 200;
const SMALL_GAME = 100;
const LEAST_TROOPS = 5;
const TROOPS_A_SPECIALIST = 3;
const POINTS_A_LARGE = 150;
const POINTS_A_COPY = 40;
const SMALL_GAME_WARRIORS = 2;
const MOST_ITEMS = 2;

/** A mercenary serves any warband whose alignment is not the opposite of its own. */
export function canRecruit(content: Content, faction: string, unit: Unit): boolean {
  if (unit.prop) return false;
  if (unit.faction === faction) return true;
  const theirs =
    unit.alignment ?? findEntry(content.factions, unit.faction)?.alignment ?? 'neutral';
  const ours = findEntry(content.factions, faction)?.alignment ?? 'neutral';
  return unit.mercenary && (theirs === ours || theirs === 'neutral' || ours === 'neutral');
}

/** Why this unit can never carry this item. */
function itemRefusal(unit: Unit, item: Item, faction: string): string | undefined {
  const barred = item.barred.find((name) => unit.classes.includes(name));
  if (item.rarity === 'innate') return 'it cannot be bought';
  if (item.faction !== undefined && item.faction !== faction)
    return 'it belongs to another faction';
  if (item.units?.includes(unit.id) === false) return 'it is for other models';
  if (item.spell) return unit.classes.includes('spellcaster') ? undefined : 'it casts no spells';
  if (unit.classes.includes('beast')) return 'Beasts carry no equipment';
  if (unit.classes.includes('grunt') && item.rarity !== 'common')
    return 'Grunts carry only Common items';
  if (barred) return `it is not for ${capitalised(barred)} models`;
  if (item.weapon?.range && (unit.ranged === null || (item.weapon.dice ?? unit.rangedDice) === 0))
    return 'it cannot shoot';
  return item.slot === 'mount' && isMounted(unit) ? 'it is mounted already' : undefined;
}

function isMounted({ keywords }: Unit): boolean {
  return keywords.some((keyword) => /^cavalry/i.test(keyword));
}

function mostItems({ classes }: Unit): number {
  return classes.includes('grunt') ? 1 : MOST_ITEMS;
}

function clash(a: Item, b: Item): boolean {
  if (!a.spell && !b.spell) return a.slot === b.slot;
  return a.spell === b.spell || (!!a.spell && !!b.spell && a.cost + b.cost === 0);
}

export function equipmentProblems(content: Content, roster: Roster, fighter: Fighter): Problem[] {
  const unit = entryOf(content.units, fighter.unit);
  const name = fighter.name ?? unit.name;
  const chosen = fighter.items.map((id) => entryOf(content.items, id));
  const items = chosen.filter(({ spell }) => !spell);
  const problems: Problem[] = [];
  const add = (text: string, mend: string): number =>
    problems.push({ text, mend, fighter: fighter.id });
  if (!canRecruit(content, roster.faction, unit))
    add(`${name} will not fight for this faction.`, `Remove ${name}.`);
  if (items.length > mostItems(unit)) {
    add(
      `${name} has ${counted(items.length, 'item')}, and may have ${mostItems(unit)}.`,
      `Remove ${counted(items.length - mostItems(unit), 'item')}.`,
    );
  }
  for (const [index, item] of chosen.entries()) {
    const refusal = itemRefusal(unit, item, roster.faction);
    const rival = chosen.slice(0, index).find((earlier) => clash(earlier, item));
    if (refusal) add(`${name} cannot have ${item.name}: ${refusal}.`, `Remove ${item.name}.`);
    else if (item.rarity === 'unique' && !roster.state)
      add(`${item.name} is Unique, and is only found in campaigns.`, `Remove ${item.name}.`);
    else if (rival?.spell)
      add(
        `${name} may learn each spell once, and only one for free.`,
        `Remove ${rival.name} or ${item.name}.`,
      );
    else if (rival)
      add(`${name} has two ${item.slot} items.`, `Remove ${rival.name} or ${item.name}.`);
  }
  return problems;
}

function classProblems(units: Unit[], limit: number): Problem[] {
  const count = (...names: UnitClass[]): number =>
    units.filter(({ classes }) => names.some((name) => classes.includes(name))).length;
  const problems: Problem[] = [];
  function atLeast(least: number, have: number, what: string): void {
    if (have >= least) return;
    problems.push({
      text: `It needs at least ${least} ${what}, and has ${have}.`,
      mend: `Add ${least - have} more.`,
      shortfall: true,
    });
  }
  const small = limit <= SMALL_GAME;
  const largeCommand = units.some(
    ({ classes }) => classes.includes('large') && classes.includes('command'),
  );
  const mostLarge = small ? 1 : Math.floor(limit / POINTS_A_LARGE) + Number(largeCommand);
  if (count('large') > mostLarge) {
    problems.push({
      text: `It may have ${counted(mostLarge, 'Large model')} at ${limit} points, and has ${count('large')}.`,
      mend: `Remove ${count('large') - mostLarge}.`,
    });
  }
  if (small) {
    atLeast(SMALL_GAME_WARRIORS, count('warrior'), 'Warriors');
    return problems;
  }
  const troops = count('grunt', 'warrior');
  atLeast(LEAST_TROOPS, troops, 'Grunts and Warriors');
  atLeast(1, count('command'), 'Command model');
  for (const name of ['command', 'support', 'spellcaster'] as const) {
    const needed = count(name) * TROOPS_A_SPECIALIST;
    if (troops >= needed) continue;
    problems.push({
      text: `With ${counted(count(name), `${capitalised(name)} model`)} it needs ${needed} Grunts and Warriors, and has ${troops}.`,
      mend: `Add ${needed - troops} more, or remove a ${capitalised(name)} model.`,
      shortfall: true,
    });
  }
  return problems;
}

function duplicateProblems(content: Content, roster: Roster, units: Unit[]): Problem[] {
  const problems: Problem[] = [];
  for (const [unit, copies] of Map.groupBy(units, (each) => each)) {
    const most = unit.named ? 1 : Math.max(1, Math.floor(roster.limit / POINTS_A_COPY));
    if (copies.length > most)
      problems.push({
        text: `It may have ${most} of ${unit.name}, and has ${copies.length}.`,
        mend: `Remove ${copies.length - most}.`,
      });
  }
  const items = roster.fighters
    .flatMap((fighter) => fighter.items)
    .map((id) => entryOf(content.items, id));
  for (const [{ name, rarity }, copies] of Map.groupBy(items, (each) => each)) {
    if (rarity === 'common' || copies.length === 1) continue;
    problems.push({
      text: `${name} is ${capitalised(rarity)}: a warband may have only one.`,
      mend: `Remove ${copies.length - 1}.`,
    });
  }
  return problems;
}

export function pointsOf(content: Content, fighters: Fighter[]): number {
  return fighters.reduce((total, fighter) => total + profileFor(content, kitOf(fighter)).cost, 0);
}

function problems(content: Content, roster: Roster): Problem[] {
  const units = roster.fighters.map(({ unit }) => entryOf(content.units, unit));
  const over = pointsOf(content, roster.fighters) - roster.limit;
  const cost = {
    text: `It is ${counted(over, 'point')} over the limit of ${roster.limit}.`,
    mend: 'Remove a model or an item, or raise the limit.',
  };
  return [
    ...(over > 0 ? [cost] : []),
    ...classProblems(units, roster.limit),
    ...duplicateProblems(content, roster, units),
    ...roster.fighters.flatMap((fighter) => equipmentProblems(content, roster, fighter)),
  ];
}

export const recruitment: Recruitment<Content> = {
  noun: 'warband',
  currency: 'points',
  factions: (content) =>
    content.factions
      .filter(({ playable }) => playable)
      .map(({ id, name, text, ability }) => {
        const power = ability === undefined ? undefined : entryOf(content.abilities, ability);
        const about = [text, power && `${power.name} (${power.cost} Power): ${power.text}`]
          .filter(Boolean)
          .join(' ');
        return { id, name, text: about, limit: STANDARD_LIMIT };
      }),
  units: (content, faction) =>
    content.units
      .filter((unit) => canRecruit(content, faction, unit))
      .sort((a, b) => Number(a.faction !== faction) - Number(b.faction !== faction))
      .map(({ id }) => modelCard(content, { unit: id, items: [] }, { id })),
  items: (content, roster, fighter) =>
    content.items
      .filter(
        (item) =>
          item.rarity !== 'unique' &&
          (item.faction !== undefined || !findEntry(content.factions, roster.faction)?.ownItems) &&
          !itemRefusal(entryOf(content.units, fighter.unit), item, roster.faction),
      )
      .map((item) => itemCard(content, item)),
  card: (content, roster, fighter) =>
    modelCard(content, kitOf(fighter), { ...fighter, palette: fighter.palette ?? roster.palette }),
  receipt: (content, _, { unit, items }) =>
    [entryOf(content.units, unit), ...items.map((id) => entryOf(content.items, id))].map(
      ({ name, cost }) => ({ label: name, cost }),
    ),
  problems,
  starters: (content) =>
    content.warbands.map(({ id, name, faction, models }) => ({
      id: `vanguard-${id}`,
      game: 'vanguard',
      name,
      faction,
      limit: STANDARD_LIMIT,
      fighters: models.map(({ unit, items }, index) => ({
        id: `${unit}-${index + 1}`,
        unit,
        items: [...items],
      })),
    })),
};
