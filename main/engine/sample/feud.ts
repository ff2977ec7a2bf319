import type { CampaignRules } from '../campaign.ts';
import { rollOne } from '../dice.ts';
import { offer } from '../prompts.ts';

const DUELS = 3;

interface Feud {
  fought: number;
  purses: number[];
  /** The member who has a prize to roll for. */
  owed: number | null;
}

/** Corridor's campaign: three duels, each with a prize that the winner may roll again. */
export const feud: CampaignRules<Feud, object> = {
  info: () => ({
    game: 'corridor',
    name: 'Feud',
    text: '',
    members: [{ name: 'Duellist', factions: [] }],
    least: 2,
    most: 2,
    options: [],
    measures: [{ id: 'purse', label: 'Purse' }],
  }),
  start: () => ({ fought: 0, purses: [0, 0], owed: null }),
  busy: ({ state }) => state.owed !== null,
  *step(campaign) {
    const { state } = campaign;
    const seat = state.owed ?? 0;
    const first = yield* rollOne(6, 'Prize');
    const question = { seat, topic: 'prize', text: `Roll the ${first} again?`, yes: 'Roll again' };
    const again = yield* offer({ ...question, wise: () => first <= 3 });
    const prize = again ? yield* rollOne(6, 'Prize') : first;
    state.purses[seat] = (state.purses[seat] ?? 0) + prize;
    state.owed = null;
    campaign.log({ kind: 'note', text: `A prize of ${prize}.` });
  },
  overview: ({ state }) => ({
    stage: `Duel ${state.fought + 1}`,
    members: ['West', 'East'].map((name) => ({ name, fighters: [], holdings: [] })),
    ranking: [0, 1],
  }),
  totals: ({ state }) => state.purses.map((purse) => ({ purse })),
  fixtures: ({ state }) =>
    state.fought < DUELS
      ? [
          {
            id: `${state.fought}`,
            name: 'Duel',
            text: '',
            scenario: 'duel',
            members: [0, 1],
            final: true,
          },
        ]
      : [],
  muster: () => ({ rosters: [] }),
  record({ state }, _, { winner }) {
    state.fought++;
    state.owed = winner;
  },
  questions: () => [],
  resultOf: (_, __, { winner }) => ({ winner, headline: 'Reported', lines: [], fighters: [] }),
  activities: () => [],
  begin() {},
  dials: ({ state }) =>
    state.purses.map((value, member) => ({
      id: `purse-${member}`,
      label: 'Purse',
      member,
      value,
      min: 0,
      max: 99,
      set(purse) {
        state.purses[member] = purse;
      },
    })),
};
