import type { BattleEvent } from '../../shared/events.ts';
import type { Point } from '../../shared/geometry.ts';
import type { Area, Tone } from '../../shared/scene.ts';
import { placeOf, table, useStage } from './stage.ts';

/** A ring on the board around a place. */
export function ringAt(at: Point, tone: Tone, label?: string, radius = 0.5): Area {
  const id = `ring ${at.x} ${at.y} ${at.z}`;
  return { id, tone, label, shape: { kind: 'circle', at, radius } };
}

function ownPlace(event: BattleEvent): Point | undefined {
  return event.kind === 'move' ? event.path.at(-1) : event.at;
}

/** Where a piece stood at a moment: at the end of its last move, or the start of its next. */
function whereWas(log: BattleEvent[], index: number, piece: string): Point | undefined {
  const moved = (event: BattleEvent): boolean => event.kind === 'move' && event.piece === piece;
  const last = log.slice(0, index).findLast(moved);
  if (last) return ownPlace(last);
  const next = log.slice(index).find(moved);
  return next?.kind === 'move' ? next.path[0] : placeOf(piece);
}

/** An event that names no place, such as a roll, happened where the last one of its turn did. */
function whereHappened(log: BattleEvent[], index: number): Point | undefined {
  for (let earlier = index; earlier >= 0; earlier--) {
    const event = log[earlier];
    if (!event || event.kind === 'phase') return undefined;
    const at = ownPlace(event) ?? (event.piece ? whereWas(log, earlier, event.piece) : undefined);
    if (at) return at;
  }
  return undefined;
}

/** Marks where a log entry happened, and turns the camera to it. */
export function showWhere(index: number): void {
  const { log } = useStage.getState();
  const event = log[index];
  const at = whereHappened(log, index);
  if (!event || !at) return;
  const from = event.kind === 'attack' ? whereWas(log, index, event.piece) : undefined;
  useStage.setState({
    spot: {
      areas: [ringAt(at, 'warn', undefined, 0.9)],
      routes: event.kind === 'move' ? [{ path: event.path, tone: 'warn' }] : [],
      rays: from ? [{ from, to: at, verdict: 'clear' }] : [],
    },
  });
  table.current?.focus(at);
}
