import type { Point } from '../../../shared/geometry.ts';
import type { ClientPoint } from '../../scene/contract.ts';
import { previewSettled } from '../../state/aiming.ts';
import { type BattleState, useBattle } from '../../state/battle.ts';
import { table } from '../../state/stage.ts';

/** A canvas has no elements for a script to find, so this says where things are. */
export interface Probe {
  state(): BattleState;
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
    previewSettled,
    project: (point) => table.current?.project(point),
    focus: (point) => table.current?.focus(point),
  };
}
