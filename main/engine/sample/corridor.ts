import { z } from 'zod';
import type { GridBoard } from '../../../shared/board.ts';
import { squareAt } from '../../../shared/geometry.ts';
import type { Scene } from '../../../shared/scene.ts';
import type { Game, Referee, Secrets } from '../game.ts';
import { feud } from './feud.ts';
import { DECK, LENGTH, placeOf, type State, step } from './rules.ts';

const WOUNDS = 2;
const LAST_ROUND = 12;
const SIDES = ['West', 'East'];

const BOARD: GridBoard = {
  kind: 'grid',
  theme: 'station',
  width: LENGTH,
  height: 1,
  floors: [['.'.repeat(LENGTH)]],
  legend: { '.': { ground: 'floor', surface: 'deck' } },
  edges: [],
  stairs: [],
  props: [],
};

function scene(state: State): Scene {
  return {
    round: state.round,
    lastRound: LAST_ROUND,
    phase: 'Duel',
    objective: 'Fell the other duellist.',
    sides: SIDES.map((name) => ({ name, counters: [] })),
    counters: [],
    pieces: state.duellists.map(({ id, side, x, wounds }) => ({
      id,
      name: `${SIDES[side]} duellist`,
      side,
      at: placeOf(x),
      facing: side * 180,
      base: { shape: 'circle', diameter: 0.9 },
      height: 1.3,
      wounds: { left: wounds, max: WOUNDS },
      statuses: [],
    })),
    markers: [],
    areas: [],
    doors: {},
    sheets: state.hands.map((hand, side) => ({
      id: `hand-${side}`,
      title: 'Hand',
      side,
      counters: [],
      cards: hand.filter((card) => card !== null).map((card) => ({ id: card, name: card })),
      faceDown: hand.filter((card) => card === null).length,
    })),
  };
}

const secrets: Secrets<State, object> = {
  redact: ({ round, turn, duellists, hands, deck, played }, seat) => ({
    round,
    turn,
    duellists,
    played,
    hands: hands.map((hand, owner) => (owner === seat ? hand : hand.map(() => null))),
    deck: deck.map(() => null),
  }),
  imagine({ state }, seat, random) {
    const unseen = random.shuffle(DECK);
    for (const card of [...state.played, ...(state.hands[seat] ?? [])]) {
      if (card !== null) unseen.splice(unseen.indexOf(card), 1);
    }
    state.hands = state.hands.map((hand) => hand.map((card) => card ?? unseen.pop() ?? null));
    state.deck = unseen;
  },
};

const referee: Referee<State, object> = {
  move({ state }, piece, at) {
    for (const duellist of state.duellists) if (duellist.id === piece) duellist.x = squareAt(at).x;
  },
  remove({ state }, piece) {
    state.duellists = state.duellists.filter(({ id }) => id !== piece);
  },
  units: () => [{ id: 'duellist', name: 'Duellist' }],
  add({ state }, _, side, at) {
    const id = `${state.duellists.map((each) => each.id).join('+')}+`;
    state.duellists.push({ id, side, x: squareAt(at).x, wounds: WOUNDS });
  },
  dials: ({ state }, piece) =>
    state.duellists
      .filter(({ id }) => id === piece)
      .map((duellist) => ({
        id: 'wounds',
        label: 'Wounds',
        value: duellist.wounds,
        min: 1,
        max: WOUNDS,
        set(value) {
          duellist.wounds = value;
        },
      })),
};

export const corridor: Game<State, object> = {
  info: {
    id: 'corridor',
    name: 'Corridor',
    tagline: 'A duel that tests the engine.',
    accent: '#888888',
    figures: [],
    firstScenario: 'duel',
    orders: [{ id: 'snare', label: 'Snare', hint: 'Springs it at once.', initial: 'ask' }],
    tutorial: [],
    reference: [],
  },
  content: { schema: z.object({}), packs: [], faults: () => [], keywords: {} },
  maps: { kind: 'grid', roles: [], all: () => [], problems: () => [] },
  recruitment: {
    noun: 'duellist',
    currency: 'points',
    factions: () => [],
    units: () => [],
    items: () => [],
    card: (_, __, { id }) => ({ id, name: 'Duellist' }),
    receipt: () => [],
    problems: () => [],
    starters: () => [],
  },
  referee,
  secrets,
  campaign: feud,
  step,
  scenarios: () => [
    { id: 'duel', name: 'Duel', briefing: '', seats: SIDES.map((name) => ({ name })), options: [] },
  ],
  start: () => ({
    round: 0,
    turn: 0,
    duellists: [
      { id: 'west', side: 0, x: 0, wounds: WOUNDS },
      { id: 'east', side: 1, x: LENGTH - 1, wounds: WOUNDS },
    ],
    hands: [[], []],
    deck: [...DECK],
    played: [],
  }),
  result({ state }) {
    const standing = [...new Set(state.duellists.map(({ side }) => side))];
    if (standing.length > 1 && state.round <= LAST_ROUND) return undefined;
    const winner = standing.length === 1 ? (standing[0] ?? null) : null;
    const headline = winner === null ? 'A draw' : `${SIDES[winner]} wins`;
    return { winner, headline, lines: [], fighters: [] };
  },
  round: (state) => state.round,
  board: () => BOARD,
  scene: ({ state }) => scene(state),
  inspect: ({ state }, piece) =>
    state.duellists.some(({ id }) => id === piece)
      ? { card: { id: piece, name: 'Duellist' } }
      : undefined,
  evaluate: ({ state }, side) =>
    state.duellists.reduce((total, each) => total + each.wounds * (each.side === side ? 5 : -5), 0),
  usables: () => ['move', 'strike', 'wait', 'snare'],
};
