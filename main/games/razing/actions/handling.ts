import { percent } from '../../../../shared/words.ts';
import { type Action, plainAction } from '../../../engine/actions.ts';
import { totalOf } from '../../../engine/vocabulary.ts';
import { distanceTo } from '../../../table/footprint.ts';
import type { Prism } from '../../../table/table.ts';
import { spend, terms } from '../rules/activation.ts';
import { chanceOnD6, mindChance, modifiersOf, succeeds, testMind } from '../rules/checks.ts';
import { closeDoor, doorsWithin, isLockedTo, openDoor, unlockDoor } from '../rules/doors.ts';
import { HUGGING, near } from '../rules/field.ts';
import { announce, friendsOf, is, isStanding, kitOf, mark, unmark } from '../rules/fighters.ts';
import type { Fight, Fighter } from '../state.ts';

const FORCES_DOOR = 9;
const TERMINAL = modifiersOf(['Terminal', -2]);

export function forcing(
  battle: Fight,
  fighter: Fighter,
  door: Prism,
): { need: number; modifiers: typeof TERMINAL } {
  const helpers = friendsOf(battle, fighter).filter(
    (each) => isStanding(each) && distanceTo(door.shape, each.at) - each.radius <= HUGGING,
  );
  const modifiers = modifiersOf(
    ['Strength', kitOf(battle, fighter).stats.strength],
    ['Friends', 2 * helpers.length],
  );
  return { need: FORCES_DOOR - totalOf(modifiers), modifiers };
}

export function terminalChance(battle: Fight, fighter: Fighter): number {
  return mindChance(battle, fighter, 'intelligence', TERMINAL);
}

function lockActions(battle: Fight, fighter: Fighter, door: Prism): Action[] {
  const force = forcing(battle, fighter, door);
  return [
    plainAction({
      id: `terminal:${door.id}`,
      counts: 'access-terminal',
      label: 'Access Terminal',
      hint: `Test Intelligence at -2 to unlock the door: ${percent(terminalChance(battle, fighter))}.`,
      ...terms(battle, fighter, 'Access Terminal', 'Basic'),
      *run() {
        spend(battle, fighter, 'Access Terminal', 'Basic');
        if (!(yield* testMind(battle, fighter, 'intelligence', 'at the terminal', TERMINAL)))
          return;
        unlockDoor(battle, door, `${fighter.name} unlocks the door.`);
      },
    }),
    plainAction({
      id: `force:${door.id}`,
      counts: 'force-door',
      label: 'Force Door',
      hint: `D6 + Strength, +2 for each friend at the door, must reach ${FORCES_DOOR}: ${percent(chanceOnD6(force.need))}.`,
      ...terms(battle, fighter, 'Force Door', 'Basic'),
      *run() {
        spend(battle, fighter, 'Force Door', 'Basic');
        if (
          !(yield* succeeds(battle, {
            text: `${fighter.name} heaves at the door`,
            ...force,
            side: fighter.side,
          }))
        )
          return;
        unlockDoor(battle, door, `${fighter.name} forces the door.`);
      },
    }),
  ];
}

export function doorActions(battle: Fight, fighter: Fighter): Action[] {
  return doorsWithin(battle, fighter, 1).flatMap((door) => {
    if (isLockedTo(battle, fighter, door)) return lockActions(battle, fighter, door);
    const open = battle.state.doors[door.id] === 'open';
    return plainAction({
      id: `door:${door.id}`,
      counts: 'operate-door',
      label: open ? 'Close Door' : 'Open Door',
      hint: open
        ? 'Anyone in the doorway tests Initiative or goes Out of Action.'
        : 'Open the door within 1".',
      group: open ? 'More' : undefined,
      ...terms(battle, fighter, 'Operate Door', 'Simple'),
      preview: () => ({
        areas: [{ id: door.id, tone: 'info', shape: { kind: 'polygon', outline: door.outline } }],
      }),
      *run() {
        spend(battle, fighter, 'Operate Door', 'Simple');
        if (open) yield* closeDoor(battle, fighter, door);
        else openDoor(battle, door, `${fighter.name} opens the door.`);
      },
    });
  });
}

export function rescues(battle: Fight, fighter: Fighter): Action[] {
  const captive = battle.state.fighters.find(
    (each) => is(each, 'Captive') && each.side === fighter.side,
  );
  if (captive?.place !== 'table' || !near(battle, fighter, captive, 1)) return [];
  const free = plainAction({
    id: 'free-captive',
    label: 'Free Captive',
    hint: 'Cut the chains. The captive is Ready at once, with no weapons.',
    ...terms(battle, fighter, 'Free Captive', 'Basic'),
    *run() {
      spend(battle, fighter, 'Free Captive', 'Basic');
      unmark(captive, 'Captive');
      mark(captive, 'Freed');
      captive.posture = 'standing';
      captive.ready = true;
      fighter.deeds.push({ label: `Freed ${captive.name}`, xp: 1 });
      announce(battle, captive, 'Freed', `${fighter.name} frees ${captive.name}.`);
    },
  });
  return [free];
}
