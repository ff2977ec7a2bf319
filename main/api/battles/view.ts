import type { BattleView, Frame, SeatView, Update } from '../../../shared/battle.ts';
import type { Prompt } from '../../../shared/prompt.ts';
import type { Ask } from '../../engine/rule.ts';
import { orderSetting, ordersOf, scenarioOf } from '../../engine/setup.ts';
import { eventsFor, sceneFor } from '../../engine/views.ts';
import type { Session } from './session.ts';

function seatsOf({ game, setup, runner }: Session): SeatView[] {
  const scenario = scenarioOf(game, runner.context.content, setup.scenario);
  return setup.seats.map(({ player }, seat) => {
    const { name = '', needs } = scenario.seats[seat] ?? {};
    const orders = ordersOf(game).map((order) => ({
      ...order,
      setting: orderSetting(game, setup, seat, order.id),
    }));
    return { name, player, idle: needs !== undefined && !setup.options[needs], orders };
  });
}

function peopleOf(session: Session): number[] {
  return seatsOf(session).flatMap(({ player, idle }, seat) =>
    player === 'person' && !idle ? [seat] : [],
  );
}

/** The question that a person is being asked. */
export function personAsked({ runner: { request }, setup }: Session): Ask | undefined {
  if (request?.kind !== 'ask') return undefined;
  return setup.seats[request.prompt.seat]?.player === 'person' ? request : undefined;
}

/** The person who is asked, or the only one at the table. Otherwise the screen is an onlooker's. */
export function viewerOf(session: Session): number | null {
  const [first = null, second] = peopleOf(session);
  return personAsked(session)?.prompt.seat ?? (second === undefined ? first : null);
}

function promptOf(session: Session): Prompt | undefined {
  const { request } = session.runner;
  if (request?.kind !== 'roll') return personAsked(session)?.prompt;
  const { count, sides, text } = request;
  return { kind: 'dice', seat: viewerOf(session) ?? 0, topic: 'dice', text, count, sides };
}

function viewOf(session: Session): BattleView {
  const { id, name, revision, runner, setup, game, campaign } = session;
  const { request, result } = runner;
  const viewer = viewerOf(session);
  const scene = sceneFor(runner, viewer);
  const prompt = promptOf(session);
  const undo = session.undoPoint();
  const busy = runner.atCheckpoint ? undefined : 'Finish this action first.';
  return {
    id,
    name,
    game: setup.game,
    scenario: setup.scenario,
    revision,
    seats: seatsOf(session),
    viewer,
    secret:
      game.secrets !== undefined &&
      JSON.stringify(scene) !== JSON.stringify(sceneFor(runner, null)),
    scene,
    board: session.boardHash,
    prompt,
    thinking: request?.kind === 'ask' && !prompt ? request.prompt.seat : undefined,
    result,
    noUndo: typeof undo === 'string' ? undo : undefined,
    noOverride: result ? 'The battle is over.' : busy,
    realDice: setup.realDice,
    campaign,
  };
}

export function updateOf(session: Session, frames: Frame[] = []): Update {
  const view = viewOf(session);
  const { notice } = session;
  session.notice = undefined;
  // Two people both watch the frames, so only someone alone at the screen gets their secrets.
  const watcher = peopleOf(session).length === 1 ? view.viewer : null;
  const ownSheets = watcher !== null && view.secret ? { sheets: view.scene.sheets } : {};
  const shown = frames.map(({ events, scene, board }) => ({
    events: eventsFor(events, watcher),
    scene: { ...scene, ...ownSheets },
    board,
  }));
  return { frames: shown, view, notice };
}
