import type { Update } from '../../../shared/battle.ts';
import type { Answer } from '../../../shared/prompt.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { chanceInput, dice } from '../../engine/automatic.ts';
import { withOwner } from '../../engine/pointing.ts';
import type { Input } from '../../engine/runner.ts';
import type { Handlers } from '../services.ts';
import { computerAsked, playMove, think } from './computer.ts';
import type { Session } from './session.ts';
import { personAsked, updateOf } from './view.ts';

function refuseTurn({ runner }: Session): never {
  throw new Refusal(runner.result ? 'The battle is over.' : 'It is not your move.');
}

function play(session: Session, input: Input): Update {
  const frames = session.change(() => {
    if (input.kind === 'faces' && input.typed) {
      const text = `Real dice: ${input.faces.join(', ')}.`;
      session.runner.battle.log({ kind: 'note', text, referee: true });
    }
    session.feed(input);
  });
  return updateOf(session, frames);
}

function personsInput(session: Session, given: Answer): Input {
  if (session.runner.request?.kind === 'roll') {
    return { kind: 'faces', faces: given.faces ?? [], typed: true };
  }
  const ask = personAsked(session) ?? refuseTurn(session);
  const answer = withOwner(ask, given);
  const refusal = ask.refusal(answer);
  if (refusal !== undefined) throw new Refusal(refusal);
  return { kind: 'answer', by: 'person', answer };
}

type Names =
  | 'battle.open'
  | 'battle.answer'
  | 'battle.think'
  | 'battle.auto'
  | 'battle.undo'
  | 'battle.seat'
  | 'battle.realDice'
  | 'battle.override';

export const playHandlers: Handlers<Names> = {
  'battle.open': ({ id }, { desk }) => updateOf(desk.open(id)),

  'battle.answer'({ id, revision, answer }, { desk }) {
    const session = desk.current(id, revision);
    return play(session, personsInput(session, answer));
  },

  async 'battle.think'({ id, revision }, { desk, thinker }) {
    const session = desk.current(id, revision);
    const asked = computerAsked(session);
    if (!asked) throw new Refusal('It is not the computer’s move.');
    const move = await think(thinker, session, ...asked);
    const now = desk.open(id);
    // A seat was handed over, or a move undone, while it thought.
    if (now !== session || now.revision !== revision) return updateOf(now);
    const frames = session.change(() => playMove(session, asked[0], move));
    return updateOf(session, frames);
  },

  async 'battle.auto'({ id, revision }, { desk, thinker }) {
    const session = desk.current(id, revision);
    const { request } = session.runner;
    if (request?.kind === 'roll') return play(session, chanceInput(request, dice(session.runner)));
    const ask = personAsked(session) ?? refuseTurn(session);
    const { answer } = await think(thinker, session, ask, 'normal');
    return play(desk.current(id, revision), { kind: 'answer', by: 'person', answer });
  },

  'battle.undo'({ id, revision }, { desk, thinker }) {
    const session = desk.current(id, revision);
    const point = session.undoPoint();
    if (typeof point === 'string') throw new Refusal(point);
    thinker.cancel();
    session.change(() => session.rewind(point));
    return { ...updateOf(session), rewound: true };
  },

  'battle.seat'({ id, seat, player, orders }, { desk, thinker }) {
    const session = desk.open(id);
    const was = session.setup.seats[seat];
    if (!was) throw new Refusal('There is no such seat.');
    thinker.cancel();
    const now = { ...was, player: player ?? was.player, orders: { ...was.orders, ...orders } };
    const seats = session.setup.seats.with(seat, now);
    const frames = session.change(() => session.amend({ seats }));
    return updateOf(session, frames);
  },

  'battle.realDice'({ id, on }, { desk }) {
    const session = desk.open(id);
    const frames = session.change(() => session.amend({ realDice: on }));
    return updateOf(session, frames);
  },

  'battle.override': ({ id, revision, override }, { desk }) =>
    play(desk.current(id, revision), { kind: 'override', override }),
};
