import type { Board } from '../../../shared/board.ts';
import type { Point } from '../../../shared/geometry.ts';
import type { ClientPoint, Hit } from '../../scene/contract.ts';
import { previewSettled } from '../../state/aiming.ts';
import { type BattleState, useBattle } from '../../state/battle.ts';
import { hitUnderPointer } from '../../state/gestures.ts';
import { table, useStage } from '../../state/stage.ts';

/** A canvas has no elements for a script to find, so this says where things are. */
export interface Probe {
  state(): BattleState;
  board(): Board | undefined;
  hit(): Hit | null;
  previewSettled(): boolean;
  project(point: Point): ClientPoint | undefined;
  /** Turns the camera to a place. */
  focus(point: Point): void;
}

declare global {
  interface Window {
    sightlineProbe: Probe;
  }
}

export function installProbe(): void {
  window.sightlineProbe = {
    state: () => useBattle.getState(),
    board: () => useStage.getState().setting?.board,
    hit: hitUnderPointer,
    previewSettled,
    project: (point) => table.current?.project(point),
    focus: (point) => table.current?.focus(point),
  };
}
