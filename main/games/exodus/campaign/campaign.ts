import type { Result, Setup } from '../../../../shared/battle.ts';
import type { Activity, CampaignInfo, Fixture } from '../../../../shared/campaign.ts';
import { Refusal } from '../../../../shared/refusal.ts';
import { entryOf } from '../../../content/lookup.ts';
import type { CampaignRules, Muster } from '../../../engine/campaign.ts';
import { pickOne } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import { carriedSchema, freshPiles, pilesSchema, startingKit } from '../carry.ts';
import type { Content } from '../content.ts';
import { recruitment } from '../recruitment.ts';
import { DIRECTOR_OPTION, FACTION, PARTNER_OPTION, USUAL_HEROES } from '../setup.ts';
import { HEROES, INFECTED } from '../state.ts';
import { supplyOf } from '../tactics/sharing.ts';
import { dials, questions, resultOf } from './by-hand.ts';
import { findSupplies, levelUp, lobby } from './lobby.ts';
import { overview } from './overview.ts';
import {
  describeFallback,
  type Exile,
  isRelaxed,
  nextMission,
  SAVE_TICKETS,
  type Saga,
  type Stage,
} from './saga.ts';

const INFO: CampaignInfo = {
  game: 'exodus',
  name: 'Escape from the island',
  text: 'Two heroes, eight missions and three save tickets. Ammunition, cards, perks and infection carry over, and a death sends you back to your last save.',
  members: [
    { name: 'Heroes', factions: [FACTION], limit: USUAL_HEROES },
    { name: 'Director', factions: [], needs: DIRECTOR_OPTION.id },
  ],
  least: 2,
  most: 2,
  options: [
    {
      id: 'relaxed',
      label: 'Relaxed',
      hint: 'A failed mission can be tried again, with no save ticket.',
      initial: false,
    },
    PARTNER_OPTION,
    DIRECTOR_OPTION,
  ],
  measures: [
    { id: 'missions', label: 'Missions' },
    { id: 'kills', label: 'Kills' },
    { id: 'ammunition', label: 'Ammunition' },
    { id: 'infection', label: 'Infection' },
  ],
};

function start(setup: Setup, content: Content): Saga {
  const roster = setup.seats[HEROES]?.roster ?? recruitment.starters(content)[0];
  if (roster?.fighters.length !== USUAL_HEROES)
    throw new Refusal('The campaign is for a team of exactly two heroes.');
  const heroes = roster.fighters.map(({ id, unit, name, palette }) => {
    const card = entryOf(content.heroes, unit);
    return {
      id,
      unit,
      name: name || card.name,
      palette: palette ?? roster.palette,
      perks: [],
      ...startingKit(content, card),
    };
  });
  const now = { finished: 0, heroes, piles: freshPiles(content, heroes) };
  const tally = { tickets: [], owed: [], attempts: 0, setbacks: 0, kills: {} };
  return { team: roster.name, stage: 'supplies', now, fallback: structuredClone(now), ...tally };
}

/** Back to the last save, or to the very start. A relaxed campaign only goes back to the lobby. */
function* setback(campaign: Exile): Rule {
  const { state } = campaign;
  state.setbacks++;
  campaign.log({
    kind: 'note',
    tone: 'bad',
    text: `The heroes go back to ${describeFallback(campaign)}.`,
  });
  if (!isRelaxed(campaign)) state.now = structuredClone(state.fallback);
  state.stage = isRelaxed(campaign) ? 'lobby' : 'supplies';
}

/** The computer spreads its tickets over the campaign, and does not save a dying hero. */
function isWorthSaving({ state, content }: Exile): boolean {
  const { now, fallback, tickets } = state;
  const stretch =
    (content.missions.length - fallback.finished) / (SAVE_TICKETS - tickets.length + 1);
  return (
    now.finished - fallback.finished >= Math.floor(stretch) &&
    now.heroes.every(({ infection }) => infection === 0)
  );
}

function* finishMission(campaign: Exile): Rule {
  const { state } = campaign;
  const left = SAVE_TICKETS - state.tickets.length;
  const needless = isRelaxed(campaign) ? 'A relaxed campaign needs no save tickets.' : undefined;
  const choice = yield* pickOne({
    seat: HEROES,
    topic: 'ticket',
    text: `Mission ${state.now.finished} is done. Continue, save or pause?`,
    options: [
      {
        id: 'continue',
        label: 'Continue',
        hint: `A failure would lead back to ${describeFallback(campaign)}.`,
        value: 'continue',
      },
      {
        id: 'save',
        label: `Use a save ticket (${left} left)`,
        hint: 'A failure will lead back to here.',
        ruledOut: left === 0 ? 'All three save tickets are used.' : needless,
        value: 'save',
      },
      {
        id: 'pause',
        label: 'Pause',
        hint: 'Stop here, and resume once. A pause is not a save.',
        value: 'pause',
      },
    ],
    score: (value) =>
      value === 'save' && isWorthSaving(campaign) ? 2 : Number(value === 'continue'),
  });
  state.stage = choice === 'pause' ? 'paused' : 'supplies';
  if (choice === 'save') {
    state.tickets.push(state.now.finished);
    state.fallback = structuredClone(state.now);
  }
  const saved = `Save ticket ${state.tickets.length} of ${SAVE_TICKETS} is used.`;
  const other =
    choice === 'pause' ? 'The campaign is paused.' : 'The heroes press on without saving.';
  campaign.log({ kind: 'note', text: choice === 'save' ? saved : other });
}

function* approach(campaign: Exile): Rule {
  const { state } = campaign;
  const mission = nextMission(campaign);
  yield* findSupplies(campaign);
  state.owed = mission?.levelUp ? state.now.heroes.map(({ id }) => id) : [];
  // Before the first mission there is nothing to reload or craft, so its lobby opens only on request.
  const after = state.now.finished === 0 ? 'ready' : 'lobby';
  state.stage = state.owed.length > 0 ? 'level-up' : after;
}

function* nextLevelUp(campaign: Exile): Rule {
  const { state } = campaign;
  const id = state.owed.shift();
  const hero = state.now.heroes.find((each) => each.id === id);
  if (hero) yield* levelUp(campaign, hero);
  if (state.owed.length === 0) state.stage = 'lobby';
}

const STEPS: Partial<Record<Stage, (campaign: Exile) => Rule>> = {
  setback,
  ticket: finishMission,
  supplies: approach,
  'level-up': nextLevelUp,
  lobby,
};

function fixtures(campaign: Exile): Fixture[] {
  const { stage, attempts } = campaign.state;
  const mission = nextMission(campaign);
  if (!mission || stage !== 'ready') return [];
  const { id: scenario, name, briefing: text } = mission;
  return [
    {
      id: `attempt-${attempts + 1}`,
      name,
      text,
      scenario,
      members: [HEROES, INFECTED],
      final: !isRelaxed(campaign),
    },
  ];
}

function muster({ state, setup }: Exile): Muster {
  const fighters = state.now.heroes.map(
    ({ id, unit, name, palette, perks, gear, cards, infection }) => ({
      id,
      unit,
      name,
      palette,
      items: perks,
      state: { gear, cards, infection },
    }),
  );
  const roster = {
    id: 'exodus-campaign',
    game: 'exodus',
    name: state.team,
    faction: FACTION,
    limit: USUAL_HEROES,
    fighters,
  };
  const options = {
    director: setup.options.director === true,
    partner: setup.options.partner === true,
  };
  return { rosters: [roster, undefined], options, carry: state.now.piles };
}

function record(campaign: Exile, result: Result): void {
  const { state } = campaign;
  state.attempts++;
  for (const { id, kills } of result.fighters) state.kills[id] = (state.kills[id] ?? 0) + kills;
  if (result.winner !== HEROES) {
    state.stage = 'setback';
    return;
  }
  for (const hero of state.now.heroes) {
    Object.assign(
      hero,
      carriedSchema.parse(result.fighters.find(({ id }) => id === hero.id)?.state ?? hero),
    );
  }
  state.now.piles = pilesSchema.parse(result.carry);
  state.now.finished++;
  state.stage = nextMission(campaign) ? 'ticket' : 'won';
}

function activities(campaign: Exile): Activity[] {
  const { stage } = campaign.state;
  if (stage === 'paused')
    return [
      {
        id: 'resume',
        label: 'Resume',
        hint: 'Uses up the pause, and goes on to the lobby.',
        member: HEROES,
      },
    ];
  if (stage !== 'ready') return [];
  return [
    { id: 'lobby', label: 'Open the lobby', hint: 'Reload, craft and exchange.', member: HEROES },
    {
      id: 'retire',
      label: 'Retire',
      hint: `Give up, and go back to ${describeFallback(campaign)}.`,
      member: HEROES,
      forfeits: true,
    },
  ];
}

function begin(campaign: Exile, { id }: Activity): void {
  const { state } = campaign;
  if (id === 'resume') {
    state.stage = 'supplies';
    campaign.log({ kind: 'note', text: 'The campaign is resumed.' });
  } else if (id === 'retire') {
    state.attempts++;
    state.stage = 'setback';
    campaign.log({ kind: 'note', text: 'The heroes retire.' });
  } else state.stage = 'lobby';
}

function totals({ state, content }: Exile): Record<string, number>[] {
  const { heroes, finished } = state.now;
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  const team = {
    missions: finished,
    kills: sum(Object.values(state.kills)),
    ammunition: sum(heroes.map((hero) => supplyOf(content, hero))),
    infection: sum(heroes.map(({ infection }) => infection)),
  };
  return [team, { missions: 0, kills: 0, ammunition: 0, infection: 0 }];
}

export const campaign: CampaignRules<Saga, Content> = {
  info: () => INFO,
  start,
  busy: ({ state }) => state.stage in STEPS,
  *step(exile) {
    const step = STEPS[exile.state.stage];
    if (step) yield* step(exile);
  },
  overview,
  totals,
  fixtures,
  muster,
  record: (exile, _, result) => record(exile, result),
  questions,
  resultOf: (exile, _, report) => resultOf(exile, report),
  activities,
  begin,
  dials,
};
