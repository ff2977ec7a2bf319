import type { Rule } from '../../../engine/rule.ts';
import { distanceTo, middleOf } from '../../../table/footprint.ts';
import { raised, TOLERANCE } from '../../../table/plane.ts';
import type { Prism } from '../../../table/table.ts';
import { NO_SAVE } from '../content/kit.ts';
import type { Fight, Fighter } from '../state.ts';
import { testInitiative } from './checks.ts';
import { roomNear } from './falling.ts';
import { mapOf, tableIn } from './field.ts';
import { note, onTable } from './fighters.ts';
import { takeOut } from './injury.ts';
import { isLocked } from './posts.ts';

const DOOR = { toughness: 5, wounds: 4, save: NO_SAVE, radius: 0.5 };

function doorsOf(battle: Fight): Prism[] {
  return tableIn(battle).prisms.filter(({ kind }) => kind === 'door');
}

/** Every door starts closed. A locked one can also be attacked. */
export function hangDoors(battle: Fight): void {
  const { state } = battle;
  state.doors = {};
  state.structures = [];
  for (const door of doorsOf(battle)) {
    const locked = isLocked(mapOf(battle), door);
    state.doors[door.id] = locked ? 'locked' : 'closed';
    const at = raised(middleOf(door.shape), door.base);
    if (locked)
      state.structures.push({ kind: 'door', id: door.id, name: 'The locked door', at, ...DOOR });
  }
}

export function doorsWithin(battle: Fight, fighter: Fighter, range: number): Prism[] {
  return doorsOf(battle).filter(
    ({ id, shape, base }) =>
      battle.state.doors[id] !== 'destroyed' &&
      Math.abs(base - fighter.at.z) < 1 &&
      distanceTo(shape, fighter.at) - fighter.radius <= range + TOLERANCE,
  );
}

/** Defenders have the codes to their own doors. */
export function isLockedTo({ state }: Fight, fighter: Fighter, door: Prism): boolean {
  return state.doors[door.id] === 'locked' && (state.attacker ?? fighter.side) === fighter.side;
}

export function openDoor(battle: Fight, door: Prism, text: string): void {
  battle.state.doors[door.id] = 'open';
  battle.log({ kind: 'note', at: raised(middleOf(door.shape), door.base), text });
}

/** Opens a door without its code. Its lock, if it has one, stays beaten. */
export function unlockDoor(battle: Fight, door: Prism, text: string): void {
  const { state } = battle;
  if (state.doors[door.id] === 'locked') state.unlocked = [...(state.unlocked ?? []), door.id];
  openDoor(battle, door, text);
}

/** Anyone in the doorway tests Initiative to get clear, or goes Out of Action. */
export function* closeDoor(battle: Fight, fighter: Fighter, door: Prism): Rule {
  const caught = onTable(battle).filter(
    ({ at, radius }) =>
      Math.abs(at.z - door.base) < 1 && distanceTo(door.shape, at) < radius - TOLERANCE,
  );
  const relocks =
    isLocked(mapOf(battle), door) &&
    !battle.state.unlocked?.includes(door.id) &&
    (battle.state.attacker ?? fighter.side) !== fighter.side;
  battle.state.doors[door.id] = relocks ? 'locked' : 'closed';
  note(battle, `${fighter.name} closes the door.`, fighter.id);
  for (const each of caught) {
    const clear =
      (yield* testInitiative(battle, each, 'in the doorway')) && roomNear(battle, each, each.at);
    if (clear) {
      battle.log({ kind: 'move', piece: each.id, path: [each.at, clear], text: '' });
      each.at = clear;
    } else takeOut(battle, each, fighter);
  }
}
