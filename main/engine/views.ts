import type { BattleEvent } from '../../shared/events.ts';
import type { Inspection } from '../../shared/preview.ts';
import type { Scene } from '../../shared/scene.ts';
import { Battle } from './battle.ts';
import type { Runner } from './runner.ts';

/** The one filter for state. A seat of null is an onlooker. */
function seenBy({ game, battle, context }: Runner, seat: number | null): Battle {
  return game.secrets ? new Battle(game.secrets.redact(battle.state, seat), context) : battle;
}

export function sceneFor(runner: Runner, seat: number | null): Scene {
  return runner.game.scene(seenBy(runner, seat), seat);
}

export function inspectFor(
  runner: Runner,
  piece: string,
  seat: number | null,
): Inspection | undefined {
  return runner.game.inspect(seenBy(runner, seat), piece, seat);
}

/** The one filter for events. */
export function eventsFor(events: BattleEvent[], seat: number | null): BattleEvent[] {
  return events.flatMap((event): BattleEvent[] => {
    if (!event.seenBy || (seat !== null && event.seenBy.includes(seat))) return [event];
    return event.veiled === undefined ? [] : [{ kind: 'note', text: event.veiled }];
  });
}
