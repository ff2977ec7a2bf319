import type { Setup } from '../../../../shared/battle.ts';
import type { CampaignFighter, Member, Overview } from '../../../../shared/campaign.ts';
import { Refusal } from '../../../../shared/refusal.ts';
import type { Roster } from '../../../../shared/roster.ts';
import { entryOf } from '../../../content/lookup.ts';
import type { CampaignRules } from '../../../engine/campaign.ts';
import { drawFrom } from '../../../engine/dice.ts';
import type { Rule } from '../../../engine/rule.ts';
import type { Content } from '../content.ts';
import { recruitment } from '../recruitment.ts';
import { SCENARIOS, scenarioNamed } from '../scenarios/index.ts';
import { ARMY } from '../scenarios/supply-grab.ts';
import { itemCard } from '../view/cards.ts';
import { ADVANCES_AT, advance, explore, isDueToAdvance, rollInjury } from './aftermath.ts';
import { candidatesToLead, chooseLeader, trade } from './camp.ts';
import {
  type Chore,
  COMPANY_POINTS,
  type Company,
  companyOf,
  fighterOf,
  foundCompany,
  ratingOf,
  serving,
  type Veteran,
  type War,
  type WarState,
  warbandOf,
} from './company.ts';
import { muster } from './muster.ts';
import { campChores, questions, record, resultOf } from './results.ts';

const MOST_COMPANIES = 12;

function roundsOf({ setup }: War): number {
  return Number(setup.options.rounds);
}

function isOver(war: War): boolean {
  return war.state.round >= roundsOf(war) && war.state.fixtures.length === 0;
}

function veteranOf(war: War, member: number, id: string): Veteran {
  const veteran = companyOf(war, member).veterans.find((each) => each.id === id);
  if (!veteran) throw new Error(`There is no fighter "${id}".`);
  return veteran;
}

/** A chore that has come to nothing is passed over, and so is making camp after the last battle. */
function isDue(war: War, chore: Chore): boolean {
  const fightsAgain = (member: number): boolean =>
    war.state.round < roundsOf(war) ||
    war.state.fixtures.some(({ members }) => members.includes(member));
  switch (chore.kind) {
    case 'advance':
      return isDueToAdvance(veteranOf(war, chore.member, chore.fighter));
    case 'leader':
      return candidatesToLead(war, companyOf(war, chore.member)).length > 0;
    case 'market':
    case 'muster':
      return fightsAgain(chore.member);
    case 'draw':
      return war.state.round < roundsOf(war);
    default:
      return true;
  }
}

/** Everybody meets everybody in turn. With an odd number, one Company rests each round. */
function* drawRound(war: War): Rule {
  const { state } = war;
  const count = state.companies.length + (state.companies.length % 2);
  const seat = (place: number): number =>
    place === 0 ? count - 1 : (place + state.round) % (count - 1);
  const pairs = Array.from({ length: count / 2 }, (_, index) =>
    [seat(index), seat(count - 1 - index)].sort((a, b) => a - b),
  );
  state.round++;
  war.log({ kind: 'phase', text: `Round ${state.round} is drawn.` });
  for (const members of pairs.filter((pair) =>
    pair.every((member) => member < state.companies.length),
  )) {
    const scenario = yield* drawFrom(SCENARIOS.map(({ id }) => id));
    state.fixtures.push({ id: `${state.round}-${members.join('-')}`, scenario, members });
    const names = members.map((member) => companyOf(war, member).name).join(' against ');
    war.log({ kind: 'note', text: `${names}: ${scenarioNamed(scenario).name}.` });
  }
}

/** True if it is to be done again. */
function* attend(war: War, chore: Chore): Rule<boolean> {
  if (chore.kind === 'market') return yield* trade(war, chore.member);
  if (chore.kind === 'draw') yield* drawRound(war);
  if (chore.kind === 'leader') yield* chooseLeader(war, chore.member);
  if (chore.kind === 'muster') yield* muster(war, chore.member);
  if (chore.kind === 'explore') yield* explore(war, chore.member, chore.won);
  if (chore.kind === 'injury')
    yield* rollInjury(war, chore.member, veteranOf(war, chore.member, chore.fighter));
  if (chore.kind === 'advance')
    yield* advance(war, chore.member, veteranOf(war, chore.member, chore.fighter));
  return chore.kind === 'advance';
}

function* step(war: War): Rule {
  const { chores } = war.state;
  chores.splice(
    0,
    chores.findIndex((chore) => isDue(war, chore)),
  );
  const [chore] = chores;
  if (chore && !(yield* attend(war, chore))) chores.shift();
  if (!chores.some((each) => isDue(war, each))) chores.length = 0;
}

function start({ seats }: Setup, content: Content): WarState {
  const companies = seats.map(({ roster }) => {
    if (!roster) throw new Refusal('Every Company needs a warband to start from.');
    return foundCompany(content, roster);
  });
  return {
    round: 0,
    companies,
    fixtures: [],
    chores: [...companies.flatMap((_, member) => campChores(member)), { kind: 'draw' }],
  };
}

function rosterOf(company: Company): Roster {
  return warbandOf(
    company,
    serving(company).filter(({ id }) => company.fielded.includes(id)),
  );
}

function standingOf(
  company: Company,
  { id, status }: Veteran,
): Pick<CampaignFighter, 'status' | 'tone'> {
  if (status === 'dead') return { status: 'Dead', tone: 'bad' };
  if (status === 'dismissed') return { status: 'Dismissed', tone: 'bad' };
  if (status === 'recovering') return { status: 'Recovering', tone: 'warn' };
  if (!company.fielded.includes(id)) return { status: 'In camp', tone: 'warn' };
  return { status: company.leader === id ? 'Leader' : 'Fielded', tone: 'good' };
}

function memberOf({ content }: War, company: Company, member: number): Member {
  const sheet = { side: member, counters: [] };
  return {
    name: company.name,
    fighters: company.veterans.map((veteran) => ({
      id: veteran.id,
      card: recruitment.card(content, warbandOf(company, []), fighterOf(company, veteran)),
      ...standingOf(company, veteran),
      stats: [
        {
          label: 'XP',
          value: `${veteran.xp}`,
          hint: `Advances come at ${ADVANCES_AT.join(', ')} XP.`,
        },
        { label: 'Battles', value: `${veteran.battles}` },
        { label: 'Kills', value: `${veteran.kills}` },
      ],
    })),
    holdings: [
      {
        ...sheet,
        id: 'treasury',
        title: 'Treasury and stash',
        counters: [
          {
            id: 'gold',
            label: 'Gold',
            value: company.gold,
            hint: 'A gold piece buys a point of models or items.',
          },
        ],
        cards: company.stash.map((id, index) => ({
          ...itemCard(content, entryOf(content.items, id)),
          id: `${id}-${index}`,
        })),
      },
      {
        ...sheet,
        id: 'hooks',
        title: 'Kings of War hooks',
        cards: company.hooks.map((name, index) => ({ id: `hook-${index}`, name })),
      },
    ].filter(({ id, cards }) => id === 'treasury' || cards.length > 0),
  };
}

function overview(war: War): Overview {
  const { companies, round } = war.state;
  const lead = (a: Company, b: Company): number =>
    b.glory - a.glory || b.victoryPoints - a.victoryPoints;
  const ranked = companies.toSorted(lead);
  const [first, second] = ranked;
  const outright = first && second && lead(first, second) < 0 ? first : undefined;
  const ending = {
    winner: outright ? companies.indexOf(outright) : null,
    headline: outright ? `The campaign goes to ${outright.name}` : 'The campaign is drawn',
    text: ranked
      .map(({ name, glory, victoryPoints }) => `${name}: ${glory} Glory, ${victoryPoints} VP.`)
      .join(' '),
  };
  return {
    stage: round === 0 ? 'Raising the Companies' : `Round ${round} of ${roundsOf(war)}`,
    members: companies.map((company, member) => memberOf(war, company, member)),
    ranking: ranked.map((company) => companies.indexOf(company)),
    ending: isOver(war) ? ending : undefined,
  };
}

const MOST_ON_A_DIAL = 9999;

export const campaign: CampaignRules<WarState, Content> = {
  info: () => ({
    game: 'vanguard',
    name: 'Company campaign',
    text: 'Raise a Company of 400 points and field 200 of them in each battle. Fighters are hurt, learn skills and spells, and explore for gold. The most Glory wins.',
    members: [{ name: 'Company', limit: COMPANY_POINTS }],
    least: 2,
    most: MOST_COMPANIES,
    options: [
      {
        id: 'rounds',
        label: 'Length',
        initial: 6,
        choices: [3, 6, 9, 12, 24].map((value) => ({ value, label: `${value} rounds` })),
      },
      ARMY,
    ],
    measures: [
      { id: 'glory', label: 'Glory' },
      { id: 'rating', label: 'Rating' },
      { id: 'xp', label: 'XP' },
      { id: 'gold', label: 'Gold' },
    ],
  }),
  start,
  busy: (war) => war.state.chores.some((chore) => isDue(war, chore)),
  step,
  overview,
  totals: (war) =>
    war.state.companies.map((company) => ({
      glory: company.glory,
      rating: ratingOf(war, company),
      xp: serving(company).reduce((total, { xp }) => total + xp, 0),
      gold: company.gold,
    })),
  fixtures: ({ state }) =>
    state.fixtures.map((fixture) => {
      const { name, briefing } = scenarioNamed(fixture.scenario);
      return { ...fixture, name, text: briefing };
    }),
  muster: (war, { members }) => ({
    rosters: members.map((member) => rosterOf(companyOf(war, member))),
    options: { army: Number(war.setup.options.army) },
  }),
  record,
  questions,
  resultOf,
  activities: (war) =>
    war.state.companies.flatMap((_, member) =>
      isDue(war, { kind: 'market', member })
        ? [
            {
              id: `camp-${member}`,
              member,
              label: 'Make camp',
              hint: 'Recruit, equip and choose who fights next.',
            },
          ]
        : [],
    ),
  begin({ state }, { member }) {
    if (member !== undefined) state.chores.push(...campChores(member));
  },
  join({ state, content }, roster) {
    state.chores.push(...campChores(state.companies.length));
    state.companies.push(foundCompany(content, roster));
  },
  dials: ({ state }) =>
    state.companies.flatMap((company, member) => {
      const range = { member, min: 0, max: MOST_ON_A_DIAL };
      const purses = (['gold', 'glory'] as const).map((key) => ({
        ...range,
        id: `${key}-${member}`,
        label: key === 'gold' ? 'Gold' : 'Glory',
        value: company[key],
        set(value: number): void {
          company[key] = value;
        },
      }));
      const experience = serving(company).map((veteran) => ({
        ...range,
        id: `xp-${veteran.id}`,
        fighter: veteran.id,
        label: 'XP',
        value: veteran.xp,
        set(value: number): void {
          veteran.xp = value;
        },
      }));
      return [...purses, ...experience];
    }),
};
