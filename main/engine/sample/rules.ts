import { centreOf, type Point } from '../../../shared/geometry.ts';
import { percent } from '../../../shared/words.ts';
import { type Action, pieceAction, plainAction, squareAction } from '../actions.ts';
import type { Battle } from '../battle.ts';
import { draw, rollOne } from '../dice.ts';
import { chance } from '../distribution.ts';
import { offer } from '../prompts.ts';
import type { Candidate, Rule } from '../rule.ts';
import { takeAction } from '../take-action.ts';

/**
 * Corridor is the smallest game that uses the whole engine. Two duellists close along a row of
 * squares. Each holds a secret card, and a snare stops the other in the middle of a move.
 */
export interface Duellist {
  id: string;
  side: number;
  x: number;
  wounds: number;
}

export interface State {
  round: number;
  turn: number;
  duellists: Duellist[];
  /** Null is a card that this seat may not read. */
  hands: (string | null)[][];
  deck: (string | null)[];
  played: string[];
}

type Corridor = Battle<State>;

export const LENGTH = 9;
export const DECK = ['snare', 'snare', 'bluff', 'bluff'];
const SPEED = 3;
const HIT_ON = 4;
const HIT_CHANCE = (7 - HIT_ON) / 6;

export function placeOf(x: number): Point {
  return centreOf({ x, y: 0, floor: 0 });
}

function enemiesOf({ state }: Corridor, duellist: Duellist): Duellist[] {
  return state.duellists.filter(({ side }) => side !== duellist.side);
}

function* deal(battle: Corridor): Rule {
  const { state } = battle;
  const pile = state.deck.filter((card) => card !== null);
  for (const [seat, hand] of state.hands.entries()) {
    const card = yield* draw(pile);
    if (card === undefined) continue;
    hand.push(card);
    const veiled = 'A card is drawn.';
    battle.log({ kind: 'note', text: `You draw a ${card}.`, seenBy: [seat], veiled });
  }
  state.deck = pile;
}

/** An interrupt is a nested rule that asks the other seat. */
function* springSnare(battle: Corridor, mover: Duellist): Rule<boolean> {
  const seat = 1 - mover.side;
  const hand = battle.state.hands[seat] ?? [];
  if (!hand.includes('snare')) return false;
  const text = 'Spring your snare?';
  const question = { seat, topic: 'snare', order: 'snare', text, yes: 'Spring it' };
  if (!(yield* offer({ ...question, wise: () => true }))) return false;
  hand.splice(hand.indexOf('snare'), 1);
  battle.state.played.push('snare');
  battle.reveal();
  battle.used('snare');
  battle.log({ kind: 'note', text: 'A snare stops the move.', piece: mover.id });
  return true;
}

function move(battle: Corridor, mover: Duellist): Action {
  const squares = Array.from({ length: LENGTH }, (_, x) => ({ x, y: 0, floor: 0 }));
  return squareAction({
    id: 'move',
    label: 'Move',
    primary: true,
    squares: () => squares,
    plan({ square: { x, y } }) {
      if (y !== 0 || x < 0 || x >= LENGTH) return 'That is off the board.';
      if (x === mover.x || Math.abs(x - mover.x) > SPEED) return `Move 1 to ${SPEED} squares.`;
      const inWay = enemiesOf(battle, mover).some(
        (enemy) => (enemy.x - mover.x) * (x - enemy.x) >= 0,
      );
      return inWay ? 'An enemy is in the way.' : { x };
    },
    preview: ({ x }) => ({ routes: [{ path: [placeOf(mover.x), placeOf(x)], tone: 'good' }] }),
    *run({ x }) {
      while (mover.x !== x) {
        const from = placeOf(mover.x);
        mover.x += Math.sign(x - mover.x);
        battle.log({ kind: 'move', text: '', piece: mover.id, path: [from, placeOf(mover.x)] });
        if (yield* springSnare(battle, mover)) return;
      }
    },
  });
}

function strike(battle: Corridor, attacker: Duellist): Action {
  const enemies = enemiesOf(battle, attacker);
  return pieceAction({
    id: 'strike',
    label: 'Strike',
    primary: true,
    targets: () => enemies.map(({ id }) => id),
    plan: ({ target }) =>
      enemies.find(({ id, x }) => id === target && Math.abs(x - attacker.x) === 1) ??
      'It is out of reach.',
    preview: () => ({
      odds: {
        headline: `${percent(HIT_CHANCE)} to wound`,
        unit: 'wounds',
        distribution: chance(HIT_CHANCE),
        rolls: [{ label: 'To hit', target: `${HIT_ON}+`, modifiers: [] }],
      },
    }),
    *run(enemy) {
      const face = yield* rollOne(6, 'To hit');
      const hit = face >= HIT_ON;
      const dice = [{ face, outcome: hit ? 'success' : 'failure' } as const];
      const luck = { side: attacker.side, successes: Number(hit), expected: HIT_CHANCE };
      battle.log({ kind: 'roll', text: 'To hit', sides: 6, dice, target: `${HIT_ON}+`, ...luck });
      if (!hit) return;
      const blow = { piece: enemy.id, by: attacker.id };
      enemy.wounds--;
      battle.log({ kind: 'damage', text: 'A wound.', amount: 1, ...blow });
      if (enemy.wounds > 0) return;
      battle.state.duellists = battle.state.duellists.filter((each) => each !== enemy);
      battle.log({ kind: 'fall', text: 'A duellist falls.', ...blow });
    },
  });
}

function candidates(battle: Corridor, duellist: Duellist): Candidate[] {
  const actor = duellist.id;
  return enemiesOf(battle, duellist).flatMap((enemy) => [
    { answer: { actor, action: 'strike', target: enemy.id }, score: 10, why: 'strikes' },
    ...Array.from({ length: LENGTH }, (_, x) => ({
      answer: { actor, action: 'move', square: { x, y: 0, floor: 0 } },
      score: -Math.abs(enemy.x - x),
      why: 'closes in',
    })),
  ]);
}

export function* step(battle: Corridor): Rule {
  const { state } = battle;
  if (state.round === 0) {
    yield* deal(battle);
    state.round = 1;
    return;
  }
  const own = state.duellists.filter(({ side }) => side === state.turn);
  yield* takeAction(battle, {
    seat: state.turn,
    topic: 'turn',
    text: 'Move or strike.',
    actors: own.map(({ id }) => id),
    actions(actor) {
      const duellist = own.find(({ id }) => id === actor);
      if (duellist) return [strike(battle, duellist), move(battle, duellist)];
      return [plainAction({ id: 'wait', label: 'Wait', ends: true, *run() {} })];
    },
    advise: () => [
      ...own.flatMap((duellist) => candidates(battle, duellist)),
      { answer: { action: 'wait' }, score: -LENGTH, why: 'waits' },
    ],
  });
  state.turn = 1 - state.turn;
  if (state.turn === 0) state.round++;
}
