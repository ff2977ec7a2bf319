import type { Frame, Level } from '../../../shared/battle.ts';
import { mood } from '../../engine/automatic.ts';
import { SETUP_ORDER } from '../../engine/prompts.ts';
import { seeded } from '../../engine/random.ts';
import type { Ask, Candidate } from '../../engine/rule.ts';
import type { Runner } from '../../engine/runner.ts';
import { briefOf } from '../../opponent/brief.ts';
import { anyMove } from '../../opponent/levels.ts';
import { chooseMove, settle, takesThought } from '../../opponent/player.ts';
import type { Thinker } from '../../opponent/thinker.ts';
import type { Session } from './session.ts';

/** A battle between computer players that has gone on this long is given up. */
const LAST_ROUND = 200;

/** The question that a computer player is being asked, and its level. */
export function computerAsked({ runner, setup }: Session): [Ask, Level] | undefined {
  const { request } = runner;
  if (request?.kind !== 'ask') return undefined;
  const player = setup.seats[request.prompt.seat]?.player ?? 'normal';
  return player === 'person' ? undefined : [request, player];
}

/** A move without the worker or, if the fault is in the tactics themselves, any legal move. */
function fallback(runner: Runner, ask: Ask): Candidate {
  try {
    return chooseMove(runner, ask, 'normal');
  } catch {
    return { ...anyMove(ask, seeded(mood(runner))), why: 'loses its thread and plays at random' };
  }
}

/** Never fails while a legal move exists. */
export async function think(
  thinker: Thinker,
  session: Session,
  ask: Ask,
  level: Level,
): Promise<Candidate> {
  const { runner, game } = session;
  try {
    const thought = takesThought(runner, level)
      ? await thinker.think(game, runner.context, briefOf(runner, ask.prompt.seat, level))
      : undefined;
    return settle(runner, ask, level, thought);
  } catch (fault) {
    const cancelled = fault instanceof Error && fault.name === 'AbortError';
    if (!cancelled) console.error('The computer player failed:', fault);
    return fallback(runner, ask);
  }
}

/** Only inside `change`. */
export function playMove(session: Session, ask: Ask, { answer, why }: Candidate): void {
  // The reason for a pick among options could name a secret card.
  if (why && ask.prompt.kind === 'action' && ask.prompt.order !== SETUP_ORDER) {
    session.runner.battle.log({ kind: 'note', text: why, thought: true, piece: answer.actor });
  }
  session.feed({ kind: 'answer', by: 'computer', answer });
}

/** Plays the computer's seats in this thread, for as long as `goesOn` and no person is asked. */
export function playComputers(session: Session, goesOn: (ask: Ask) => boolean): Frame[] {
  const { runner, game } = session;
  return session.change(() => {
    for (let asked = computerAsked(session); asked; asked = computerAsked(session)) {
      const [ask, level] = asked;
      if (!goesOn(ask) || game.round(runner.battle.state) > LAST_ROUND) return;
      playMove(session, ask, chooseMove(runner, ask, level));
      session.playAutomatic();
    }
  });
}
