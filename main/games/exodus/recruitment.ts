import { painted } from '../../../shared/figure.ts';
import type { Fighter, Problem, Roster } from '../../../shared/roster.ts';
import type { Card } from '../../../shared/scene.ts';
import { entryOf, findEntry } from '../../content/lookup.ts';
import type { Recruitment } from '../../engine/game.ts';
import type { Content, HeroCard } from './content.ts';
import { canLearn } from './perks.ts';
import { FACTION, MOST_HEROES, USUAL_HEROES } from './setup.ts';
import { equipmentView, heroView, perkView } from './view/cards.ts';

function unitCard(content: Content, hero: HeroCard, perks: string[] = []): Card {
  const gear = hero.equipment.map((id) => equipmentView(content, id));
  const learnt = perks.flatMap((id) => findEntry(content.perks, id) ?? []).map(perkView);
  return { ...heroView(hero, [...gear, ...learnt]), cost: 1 };
}

function perkProblems(content: Content, fighter: Fighter): Problem[] {
  const hero = entryOf(content.heroes, fighter.unit);
  const name = fighter.name || hero.name;
  const most = Math.max(...content.missions.map(({ perks }) => perks));
  const problems = fighter.items.flatMap((id, index) => {
    const perk = entryOf(content.perks, id);
    const mend = `Remove ${perk.name}.`;
    if (fighter.items.indexOf(id) < index)
      return [{ text: `${name} has ${perk.name} twice.`, mend }];
    const rated = `${name} is rated ${hero.ratings[perk.class]} for ${perk.class}`;
    return canLearn(hero, perk)
      ? []
      : [{ text: `${perk.name} is ${perk.rating}, and ${rated}.`, mend }];
  });
  if (fighter.items.length > most) {
    problems.push({
      text: `No mission allows ${name} more than ${most} perks.`,
      mend: `Remove ${fighter.items.length - most}.`,
    });
  }
  return problems.map((problem) => ({ ...problem, fighter: fighter.id }));
}

function problemsOf(content: Content, { fighters, limit }: Roster): Problem[] {
  const most = Math.min(limit, MOST_HEROES);
  const problems: Problem[] = fighters.flatMap((fighter) => perkProblems(content, fighter));
  if (fighters.length === 0)
    problems.push({ text: 'The team has no heroes.', mend: 'Add a hero.', shortfall: true });
  if (fighters.length > most) {
    problems.push({
      text: `The team has room for ${most} heroes.`,
      mend: `Remove ${fighters.length - most}.`,
    });
  }
  for (const [index, { id, unit }] of fighters.entries()) {
    if (fighters.findIndex((other) => other.unit === unit) === index) continue;
    const text = `There is only one ${entryOf(content.heroes, unit).name}.`;
    problems.push({ text, mend: 'Remove the copy.', fighter: id });
  }
  return problems;
}

function team(id: string, name: string, heroes: HeroCard[]): Roster {
  const fighters = heroes.map((hero) => ({ id: hero.id, unit: hero.id, items: [] }));
  return {
    id: `exodus-${id}`,
    game: 'exodus',
    name,
    faction: FACTION,
    limit: heroes.length,
    fighters,
  };
}

export const recruitment: Recruitment<Content> = {
  noun: 'team',
  currency: 'heroes',
  factions: () => [
    {
      id: FACTION,
      name: 'Survivors',
      text: 'Up to four heroes. Each brings as many of its perks as the mission allows, from the first.',
      limit: MOST_HEROES,
    },
  ],
  units: (content) => content.heroes.map((hero) => unitCard(content, hero)),
  items(content, _, fighter) {
    const hero = entryOf(content.heroes, fighter.unit);
    return content.perks
      .filter((perk) => canLearn(hero, perk))
      .map((perk) => ({ ...perkView(perk), cost: 0 }));
  },
  card(content, roster, fighter) {
    const hero = entryOf(content.heroes, fighter.unit);
    const figure = painted(hero.figure, fighter.palette ?? roster.palette);
    return { ...unitCard(content, hero, fighter.items), name: fighter.name || hero.name, figure };
  },
  receipt: (content, _, { unit, items }) => [
    { label: entryOf(content.heroes, unit).name, cost: 1 },
    ...items.map((id) => ({ label: entryOf(content.perks, id).name, cost: 0 })),
  ],
  problems: problemsOf,
  starters: ({ heroes }) => [
    team('veterans', 'The Veterans', heroes.slice(0, USUAL_HEROES)),
    team('islanders', 'The Islanders', heroes.slice(USUAL_HEROES, MOST_HEROES)),
    team('everyone', 'Everyone Left', heroes.slice(0, MOST_HEROES)),
  ],
};
