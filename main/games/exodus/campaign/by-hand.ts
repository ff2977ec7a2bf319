import type { Result } from '../../../../shared/battle.ts';
import type { Report } from '../../../../shared/campaign.ts';
import type { SetupOption } from '../../../../shared/game-info.ts';
import { entryOf } from '../../../content/lookup.ts';
import type { CampaignRules } from '../../../engine/campaign.ts';
import type { Content } from '../content.ts';
import { DEATH } from '../infection.ts';
import { carriedBy } from '../result.ts';
import { HEROES, INFECTED, takeOut } from '../state.ts';
import type { Exile, Saga, Veteran } from './saga.ts';

/** What can be told to the campaign about a hero, after a mission on a real table or as a correction. */

type Dial = ReturnType<CampaignRules<Saga, Content>['dials']>[number];

type Books = Pick<Exile, 'state' | 'content'>;

const MOST_COPIES = 9;

function dial(
  hero: Veteran,
  id: string,
  label: string,
  value: number,
  max: number,
  set: Dial['set'],
): Dial {
  return {
    id: `${hero.id}:${id}`,
    label,
    member: HEROES,
    fighter: hero.id,
    value,
    min: 0,
    max,
    set,
  };
}

function gauges({ content }: Books, hero: Veteran): Dial[] {
  const guns = hero.gear.flatMap((gun, index) => {
    const { kind, name, rounds } = entryOf(content.equipment, gun.card);
    if (kind !== 'ballistic') return [];
    return dial(hero, `rounds-${index}`, `${name} rounds`, gun.rounds, rounds, (to) => {
      gun.rounds = to;
    });
  });
  const infection = dial(hero, 'infection', 'Infection dial', hero.infection, DEATH - 1, (to) => {
    hero.infection = to;
  });
  return [infection, ...guns];
}

/** Cards come from the deck and go back beneath it, so that none is made or lost. */
function holdings({ content, state }: Books, hero: Veteran): Dial[] {
  const { piles } = state.now;
  const cards = content.search.map(({ id, name, count }) => {
    const held = hero.cards.filter((card) => card === id).length;
    return dial(
      hero,
      `card-${id}`,
      name,
      held,
      Math.max(held, Math.min(MOST_COPIES, count)),
      (to) => {
        for (let more = held; more < to; more++) {
          takeOut(piles.fresh.includes(id) ? piles.fresh : piles.under, id);
          hero.cards.push(id);
        }
        for (let fewer = held; fewer > to; fewer--)
          piles.under.push(...hero.cards.splice(hero.cards.indexOf(id), 1));
      },
    );
  });
  const crafted = content.equipment.filter(
    ({ recipe, kind }) => recipe.length > 0 && kind !== 'melee',
  );
  const gear = crafted.map(({ id, name, rounds, copies }) => {
    const held = hero.gear.filter(({ card }) => card === id).length;
    return dial(hero, `gear-${id}`, name, held, Math.max(held, copies), (to) => {
      const others = hero.gear.filter(({ card }) => card !== id);
      hero.gear = [...others, ...Array.from({ length: to }, () => ({ card: id, rounds }))];
    });
  });
  return [...cards, ...gear];
}

export function dials(campaign: Books): Dial[] {
  return campaign.state.now.heroes.flatMap((hero) => [
    ...gauges(campaign, hero),
    ...holdings(campaign, hero),
  ]);
}

export function questions(campaign: Exile): SetupOption[] {
  const { heroes } = campaign.state.now;
  return dials(campaign).map(({ id, label, value, max, fighter }) => ({
    id,
    label: `${heroes.find((hero) => hero.id === fighter)?.name}: ${label}`,
    initial: value,
    choices: Array.from({ length: max + 1 }, (_, count) => ({ value: count, label: `${count}` })),
  }));
}

/** The answers are set on a copy of the campaign, which the result then carries back. */
export function resultOf(campaign: Exile, report: Report): Result {
  const copy = { content: campaign.content, state: structuredClone(campaign.state) };
  for (const each of dials(copy)) {
    const answer = report.answers[each.id];
    if (typeof answer === 'number' && answer !== each.value) each.set(answer);
  }
  const { heroes, piles } = copy.state.now;
  const fighters = heroes.map((hero) => {
    const { fate = 'standing', kills = 0 } = report.fighters.find(({ id }) => id === hero.id) ?? {};
    return {
      id: hero.id,
      side: HEROES,
      name: hero.name,
      fate,
      kills,
      notes: [],
      state: carriedBy(campaign, hero),
    };
  });
  const won =
    report.winner === HEROES &&
    fighters.every(({ fate }) => fate !== 'dead' && fate !== 'casualty');
  const headline = won ? 'The heroes get through' : 'Mission failed';
  return { winner: won ? HEROES : INFECTED, headline, lines: [], fighters, carry: piles };
}
