import { createRef } from 'react';
import { create } from 'zustand';
import type { Frame } from '../../shared/battle.ts';
import type { Board } from '../../shared/board.ts';
import type { BattleEvent } from '../../shared/events.ts';
import type { Point } from '../../shared/geometry.ts';
import type { Preview } from '../../shared/preview.ts';
import type { Marker, Piece, Scene } from '../../shared/scene.ts';
import type { TabletopHandle } from '../scene/contract.ts';
import { playSound } from '../scene/sound.ts';
import { call } from '../transport.ts';
import { playSpeed } from './settings.ts';

export type TrayEvent = Extract<BattleEvent, { kind: 'roll' | 'card' }>;

/** What is on show, in a battle or a replay. It lags behind the rules while events play out. */
interface Stage {
  scene?: Scene;
  setting?: { hash: string; board: Board; pictureUrl?: string };
  log: BattleEvent[];
  /** The latest rolls and cards, each with its place in the log. */
  tray: { key: number; event: TrayEvent }[];
  banner?: string;
  /** The computer's reason for the move that is playing out. */
  thought?: string;
  /** Where a log entry happened. */
  spot?: Preview;
  ruler: boolean;
  panels: boolean;
}

const EMPTY: Stage = { log: [], tray: [], ruler: false, panels: true };
const TRAY_SIZE = 3;
/** How long an event that the table does not act out is left to be read, at normal speed. */
const PAUSE_MS: Partial<Record<BattleEvent['kind'], number>> = {
  roll: 950,
  card: 1600,
  phase: 700,
};

export const useStage = create<Stage>(() => EMPTY);
export const table = createRef<TabletopHandle>();

/** One run of frames. A skipped run finishes at once, and an abandoned one shows nothing more. */
let run = { skipped: false, abandoned: false, wake: (): void => undefined };

export function skipPlayback(): void {
  run.skipped = true;
  run.wake();
  table.current?.skip();
}

export function abandonPlayback(): void {
  run.abandoned = true;
  skipPlayback();
}

export function clearStage(): void {
  abandonPlayback();
  useStage.setState(EMPTY, true);
}

export function pieceOf(id: string | undefined): Piece | undefined {
  return useStage.getState().scene?.pieces.find((piece) => piece.id === id);
}

export function markerOf(id: string | undefined): Marker | undefined {
  return useStage.getState().scene?.markers.find((marker) => marker.id === id);
}

export function placeOf(id: string | undefined): Point | undefined {
  return (pieceOf(id) ?? markerOf(id))?.at;
}

/** Nothing, if the store no longer has it. */
export function pictureUrlOf(hash: string): Promise<string | undefined> {
  // Browsers tell a picture's real type from its bytes.
  return call('blob.get', { hash }).then(
    ({ base64 }) => `data:image/png;base64,${base64}`,
    () => undefined,
  );
}

async function settingOf(hash: string): Promise<Stage['setting']> {
  const { setting } = useStage.getState();
  if (setting?.hash === hash) return setting;
  const board = await call('battle.board', { hash });
  if (!board.picture) return { hash, board };
  return { hash, board, pictureUrl: await pictureUrlOf(board.picture) };
}

function record(events: BattleEvent[]): void {
  if (events.length === 0) return;
  useStage.setState(({ log, tray }) => {
    let shown = tray;
    for (const [index, event] of events.entries()) {
      if (event.kind === 'attack' || event.kind === 'move') shown = [];
      if (event.kind !== 'roll' && event.kind !== 'card') continue;
      shown = [...shown, { key: log.length + index, event }].slice(-TRAY_SIZE);
    }
    return { log: [...log, ...events], tray: shown };
  });
}

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => {
    run.wake = resolve;
    setTimeout(resolve, ms);
  });
}

async function playEvent(event: BattleEvent): Promise<void> {
  const speed = playSpeed() * (event.haste ?? 1);
  record([event]);
  if (event.kind === 'roll') playSound('dice');
  if (event.kind === 'card') playSound('card');
  if (event.kind === 'phase' && event.text) useStage.setState({ banner: event.text });
  if (event.kind === 'note' && event.thought) useStage.setState({ thought: event.text });
  const reading = pause((event.text ? (PAUSE_MS[event.kind] ?? 0) : 0) / speed);
  await Promise.all([table.current?.play(event, speed), reading]);
  if (event.kind === 'phase') useStage.setState({ banner: undefined });
}

/** Plays each frame's events and then shows its scene. A hurried run shows only the outcome. */
export async function playFrames(frames: Frame[], hurried = false): Promise<void> {
  abandonPlayback();
  const mine: typeof run = { skipped: hurried, abandoned: false, wake: () => undefined };
  run = mine;
  const unplayed: BattleEvent[] = [];
  const rushing = (): boolean => mine.skipped || playSpeed() === Infinity;
  const playing: Promise<void>[] = [];
  // A note takes no time, so it does not hold up a crowd that is moving together.
  let crowd = false;
  const joins = (event: BattleEvent | undefined): boolean =>
    event?.together ?? (crowd && event?.kind === 'note');
  for (const [index, frame] of frames.entries()) {
    for (const event of frame.events) {
      crowd = joins(event);
      if (!crowd) await Promise.all(playing.splice(0));
      if (rushing()) unplayed.push(event);
      else playing.push(playEvent(event));
    }
    // What plays together with the next frame's first event is shown by that frame's scene.
    if (joins(frames[index + 1]?.events[0])) continue;
    await Promise.all(playing.splice(0));
    if (rushing() && frame !== frames.at(-1)) continue;
    const setting = await settingOf(frame.board);
    if (mine.abandoned) return;
    record(unplayed.splice(0));
    useStage.setState({ scene: frame.scene, setting, spot: undefined });
  }
}
