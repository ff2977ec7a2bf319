import { boardSchema } from '../../../shared/board.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { aimsOf, menuOf, point, previewOf } from '../../engine/pointing.ts';
import { eventsFor, inspectFor, sceneFor } from '../../engine/views.ts';
import type { Handlers } from '../services.ts';
import { think } from './computer.ts';
import { personAsked, viewerOf } from './view.ts';

/** Only the newest battles are listed with their pictures. */
const PICTURED = 24;

type Names =
  | 'battle.list'
  | 'battle.board'
  | 'battle.log'
  | 'battle.hint'
  | 'battle.menu'
  | 'battle.aims'
  | 'battle.point'
  | 'battle.inspect'
  | 'battle.referee'
  | 'battle.picture';

export const queryHandlers: Handlers<Names> = {
  'battle.list': (_, { store, desk }) =>
    store.items.list('battle').map((item, index) => ({
      ...desk.archive.summary(item),
      picture: index < PICTURED ? store.items.picture(item.id) : undefined,
    })),

  'battle.board'({ hash }, { store }) {
    const board = boardSchema.safeParse(store.blobs.getJson(hash));
    if (!board.success) throw new Refusal('The board of this battle is damaged.');
    return board.data;
  },

  'battle.log'({ id }, { desk }) {
    const events = desk.archive.frames.read(id).flatMap((frame) => frame.events);
    return eventsFor(events, viewerOf(desk.open(id))).filter(({ text }) => text !== '');
  },

  async 'battle.hint'({ id }, { desk, thinker }) {
    const session = desk.open(id);
    const { revision } = session;
    const ask = personAsked(session);
    if (!ask) throw new Refusal('There is no choice to give a hint on.');
    const { answer, why } = await think(thinker, session, ask, 'normal');
    desk.current(id, revision);
    return { answer, why, preview: previewOf(ask, answer) };
  },

  'battle.menu'({ id, ...selection }, { desk }) {
    const ask = personAsked(desk.open(id));
    return ask ? menuOf(ask, selection) : { actions: [], areas: [], targets: [] };
  },

  'battle.aims'({ id, ...selection }, { desk }) {
    const session = desk.open(id);
    const ask = personAsked(session);
    return ask ? aimsOf(ask, selection, sceneFor(session.runner, ask.prompt.seat)) : [];
  },

  'battle.point'({ id, pointer }, { desk }) {
    const session = desk.open(id);
    const ask = personAsked(session);
    if (!ask) return { preview: {} };
    return point(ask, pointer, () => sceneFor(session.runner, ask.prompt.seat));
  },

  'battle.inspect'({ id, piece }, { desk }) {
    const session = desk.open(id);
    return inspectFor(session.runner, piece, viewerOf(session)) ?? null;
  },

  'battle.referee'({ id, piece }, { desk }) {
    const { game, runner } = desk.open(id);
    const { pieces } = sceneFor(runner, null);
    const there = piece === undefined || pieces.some((each) => each.id === piece);
    const dials = there ? game.referee.dials(runner.battle, piece) : [];
    return {
      units: game.referee.units(runner.battle),
      dials: dials.map(({ id: dial, label, value, min, max }) => ({
        id: dial,
        label,
        value,
        min,
        max,
      })),
    };
  },

  'battle.picture'({ id, picture }, { store }) {
    store.items.setPicture(store.items.get('battle', id).id, picture);
    return null;
  },
};
