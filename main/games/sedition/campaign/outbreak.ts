import type { FighterOutcome, Result } from '../../../../shared/battle.ts';
import type { Activity, CampaignInfo, Report } from '../../../../shared/campaign.ts';
import type { Roster } from '../../../../shared/roster.ts';
import type { CampaignRules } from '../../../engine/campaign.ts';
import { type Content, isUnique } from '../cards.ts';
import { enlist, factionOf, termsOf } from '../forces.ts';
import { OUTBREAK } from '../scenarios/outbreak.ts';
import { SPECIAL_TILES } from '../special-tiles.ts';
import { SIDES, sideName } from '../state.ts';
import { type Arc, type ArcState, nextForce, nextScenario } from './arc.ts';
import { betweenBattles } from './between.ts';
import { aftermathOf, overviewOf } from './overview.ts';

const MEASURES = [
  { id: 'chapters', label: 'Chapters won' },
  { id: 'interludes', label: 'Interludes won' },
  { id: 'kills', label: 'Kills' },
  { id: 'losses', label: 'Losses' },
] as const;

const INFO: CampaignInfo = {
  game: 'sedition',
  name: 'Outbreak',
  text: 'The Vanguard’s first meeting with the Strain, in nine chapters. The story goes on whoever wins each, and the side that wins more takes the campaign.',
  members: SIDES.map((side) => ({ name: sideName(side), factions: [] })),
  least: 2,
  most: 2,
  options: [
    {
      id: 'interludes',
      label: 'Strategic scenarios',
      hint: 'Rolled on the scenario tables. You can also slot one in by hand at any time.',
      initial: 0,
      choices: [
        { value: 0, label: 'Only when we ask for one' },
        { value: 3, label: 'After every third chapter' },
        { value: 1, label: 'Between all the chapters' },
      ],
    },
    SPECIAL_TILES,
  ],
  measures: [...MEASURES],
};

function rosterOf(arc: Arc, side: number): Roster | undefined {
  const scenario = nextScenario(arc);
  const terms = scenario && termsOf(arc.content, scenario, side);
  if (!terms || terms.fixed) return undefined;
  const [faction, name] = [factionOf(side), sideName(side)];
  return {
    id: `outbreak-${faction}`,
    game: 'sedition',
    name,
    faction,
    limit: terms.points,
    fighters: enlist(nextForce(arc, side)),
  };
}

function recordFighter(arc: Arc, { id, side, name, fate, kills }: FighterOutcome): void {
  const { totals, service } = arc.state;
  const lost = fate === 'dead' || fate === 'casualty';
  const total = totals[side];
  if (total) {
    total.kills += kills;
    total.losses += Number(lost);
  }
  const unit = arc.content.units.find((each) => isUnique(each) && id === `${each.id}-1`);
  if (!unit) return;
  const { battles = 0, kills: before = 0, deaths = 0 } = service[unit.id] ?? {};
  service[unit.id] = { battles: battles + 1, kills: before + kills, deaths: deaths + Number(lost) };
  const revival = unit.faction === 'vanguard' ? 'is recalled to a new body' : 'is grown again';
  if (lost) arc.log({ kind: 'note', text: `${name} falls, and ${revival}.`, piece: id });
}

/** Outbreak goes on to the next scenario whatever the result. */
function record(arc: Arc, result: Result): void {
  const { state, setup } = arc;
  const total = state.totals[result.winner ?? -1];
  if (state.interlude === null) {
    state.chapters.push(result.winner);
    if (total) total.chapters++;
    arc.log({ kind: 'note', text: aftermathOf(arc, state.chapters.length - 1) });
    const every = Number(setup.options.interludes);
    const due =
      every > 0 && state.chapters.length % every === 0 && state.chapters.length < OUTBREAK.length;
    if (due) state.pending = { kind: 'roll', member: 0 };
  } else {
    if (total) total.interludes++;
    state.interlude = null;
  }
  for (const fighter of result.fighters) recordFighter(arc, fighter);
  state.fought++;
  state.forces = [null, null];
}

function reported(arc: Arc, { winner, fighters }: Report): Result {
  const { members } = overviewOf(arc);
  const outcomes = fighters.flatMap((fighter) =>
    members.flatMap((member, side) =>
      member.fighters
        .filter(({ id }) => id === fighter.id)
        .map(({ card }) => ({ ...fighter, side, name: card.name, notes: [] })),
    ),
  );
  const headline = winner === null ? 'A stalemate.' : `The ${sideName(winner)} wins.`;
  return { winner, headline, lines: [], fighters: outcomes };
}

function activities(arc: Arc): Activity[] {
  const scenario = nextScenario(arc);
  if (!scenario) return [];
  const recruits = SIDES.map((member) => ({
    id: `recruit-${member}`,
    label: `Recruit the ${sideName(member)} force`,
    hint: 'Spend the next scenario’s force points yourself, in place of taking the usual force.',
    member,
    ruledOut: scenario.forces[member]?.fixed ? 'This scenario gives the force.' : undefined,
  }));
  if (arc.state.interlude !== null) {
    return [
      ...recruits,
      { id: 'skip', label: 'Skip the interlude', hint: 'Go straight on to the next chapter.' },
    ];
  }
  return [
    ...recruits,
    {
      id: 'roll',
      label: 'Roll an interlude',
      hint: 'Fight a strategic scenario from the tables before the next chapter.',
    },
    {
      id: 'choose',
      label: 'Choose an interlude',
      hint: 'Fight a strategic scenario of your choice before the next chapter.',
    },
  ];
}

export const outbreak: CampaignRules<ArcState, Content> = {
  info: () => INFO,
  start: () => ({
    chapters: [],
    fought: 0,
    interlude: null,
    pending: null,
    forces: [null, null],
    totals: SIDES.map(() => ({ chapters: 0, interludes: 0, kills: 0, losses: 0 })),
    service: {},
  }),
  busy: ({ state }) => state.pending !== null,
  step: betweenBattles,
  overview: overviewOf,
  totals: ({ state }) => state.totals.map((total) => ({ ...total })),
  fixtures(arc) {
    const scenario = nextScenario(arc);
    if (!scenario) return [];
    const { id, name, briefing } = scenario;
    return [
      {
        id: `${arc.state.fought + 1}-${id}`,
        name,
        text: briefing,
        scenario: id,
        members: [...SIDES],
      },
    ];
  },
  muster: (arc) => ({
    rosters: SIDES.map((side) => rosterOf(arc, side)),
    options: { special: arc.setup.options.special !== false },
  }),
  record: (arc, _, result) => record(arc, result),
  questions: () => [],
  resultOf: (arc, _, report) => reported(arc, report),
  activities,
  begin(arc, { id, member }) {
    const { state, setup } = arc;
    const person = Math.max(
      0,
      setup.seats.findIndex(({ player }) => player === 'person'),
    );
    if (id === 'skip') {
      Object.assign(state, { interlude: null, forces: [null, null] });
      arc.log({ kind: 'note', text: 'The interlude is passed over.' });
    } else if (id === 'roll' || id === 'choose') state.pending = { kind: id, member: person };
    else state.pending = { kind: 'recruit', member: member ?? person };
  },
  dials: ({ state }) =>
    state.totals.flatMap((total, member) =>
      MEASURES.map(({ id, label }) => ({
        id: `${id}-${member}`,
        label,
        member,
        value: total[id],
        min: 0,
        max: id === 'chapters' ? OUTBREAK.length : 9999,
        set(value: number) {
          total[id] = value;
        },
      })),
    ),
};
