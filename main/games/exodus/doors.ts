import type { Cell } from '../../grid/grid.ts';
import type { Door } from './site.ts';
import type { DoorState, Exodus } from './state.ts';
import { siteOf } from './terrain.ts';

export interface Doorway {
  door: Door;
  /** The square on its far side. */
  beyond: Cell;
  state: DoorState;
}

/** The doors that a square stands directly in front of. */
export function doorwaysAt(battle: Exodus, cell: Cell): Doorway[] {
  const found: Doorway[] = [];
  for (const door of siteOf(battle).doors) {
    for (const [one, other] of door.sides) {
      if (one !== cell && other !== cell) continue;
      const state = battle.state.layout.doors[door.id] ?? 'closed';
      found.push({ door, beyond: one === cell ? other : one, state });
    }
  }
  return found;
}

export function setDoor({ state }: Exodus, door: Door, to: DoorState): void {
  state.layout = { ...state.layout, doors: { ...state.layout.doors, [door.id]: to } };
}
