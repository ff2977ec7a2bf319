import { Vector2 } from 'three';
import type { Rig } from './camera.ts';
import type { Stage } from './stage.ts';

function slide(right: number, down: number): (rig: Rig, share: number) => void {
  return (rig, share) => {
    const middle = rig.size.clone().multiplyScalar(0.5);
    rig.pan(middle, new Vector2(right, down).multiplyScalar(-70 * share).add(middle));
  };
}

/** By the key's place, so that the cluster is the same on every layout. */
const MOVES: Record<string, (rig: Rig, share: number) => void> = {
  KeyW: slide(0, -1),
  KeyA: slide(-1, 0),
  KeyS: slide(0, 1),
  KeyD: slide(1, 0),
  KeyQ: (rig, share) => rig.orbit(-0.16 * share, 0),
  KeyE: (rig, share) => rig.orbit(0.16 * share, 0),
  Equal: (rig, share) => rig.zoom(0.86 ** share),
  NumpadAdd: (rig, share) => rig.zoom(0.86 ** share),
  Minus: (rig, share) => rig.zoom(1.16 ** share),
  NumpadSubtract: (rig, share) => rig.zoom(1.16 ** share),
};
const FLOOR_STEPS: Record<string, number> = { PageUp: 1, PageDown: -1 };
const STEP_TIME = 100;
const TAKES_KEYS = 'input, textarea, select, [contenteditable], [role=dialog], [role=menu]';

/** Moves the camera while keys are down. Returns the keys that are held. */
export function listenToKeys(stage: Stage, signal: AbortSignal): ReadonlySet<string> {
  const held = new Set<string>();

  function move(code: string): void {
    const step = MOVES[code];
    if (!step || signal.aborted) return;
    let done = 0;
    stage.clock.start(
      STEP_TIME,
      (share) => {
        stage.viewpoint.steer((rig) => step(rig, share - done));
        done = share;
      },
      () => {
        if (held.has(code)) setTimeout(() => move(code));
      },
    );
  }

  function press(event: KeyboardEvent): void {
    const typing = event.target instanceof Element && event.target.closest(TAKES_KEYS) !== null;
    if (typing || event.ctrlKey || event.metaKey || event.altKey || held.has(event.code)) return;
    held.add(event.code);
    move(event.code);
    const climb = FLOOR_STEPS[event.code];
    if (climb === undefined || stage.floors < 2) return;
    // One step above the top floor is the automatic view.
    const level = Math.max(0, (stage.floor ?? stage.floors) + climb);
    stage.setFloor(level < stage.floors ? level : null);
  }

  window.addEventListener('keydown', press, { signal });
  window.addEventListener('keyup', (event) => void held.delete(event.code), { signal });
  window.addEventListener('blur', () => held.clear(), { signal });
  signal.addEventListener('abort', () => held.clear());
  return held;
}
