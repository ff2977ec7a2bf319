import type { Point, Vec } from '../../../../shared/geometry.ts';
import { inches } from '../../../../shared/words.ts';
import type { Rule } from '../../../engine/rule.ts';
import { distanceTo } from '../../../table/footprint.ts';
import { ahead, distance, raised } from '../../../table/plane.ts';
import { levelOf, STEP_HEIGHT, settle } from '../../../table/table.ts';
import { plainProfile } from '../content/kit.ts';
import type { Fight, Fighter } from '../state.ts';
import { modifiersOf, testInitiative } from './checks.ts';
import { noRoom, tableIn } from './field.ts';
import { announce, isStanding, onTable, uses } from './fighters.ts';
import { wound } from './wounds.ts';

/** The least height in whole inches for each hit, worst first. */
const FALLS = [
  { height: 10, strength: 9, ap: -3, damage: 3 },
  { height: 8, strength: 7, ap: -2, damage: 2 },
  { height: 6, strength: 5, ap: -1, damage: 1 },
  { height: 3, strength: 3, ap: 0, damage: 1 },
];
const BRINK = 0.5;
const EIGHT_WAYS = [0, 90, 180, 270, 45, 135, 225, 315];
const SEARCH_RINGS = [0, 0.5, 1, 1.5, 2, 3, 4];

/** The nearest place on this floor where the base fits. */
export function roomNear(battle: Fight, fighter: Fighter, at: Point): Point | undefined {
  for (const ring of SEARCH_RINGS) {
    for (const facing of ring === 0 ? [0] : EIGHT_WAYS) {
      const spot = settle(tableIn(battle), raised(ahead(at, facing, ring), at.z));
      if (Math.abs(spot.z - at.z) <= STEP_HEIGHT && !noRoom(battle, fighter, spot)) return spot;
    }
  }
  return undefined;
}

/** The place in the air that a fighter within half an inch of an edge would topple into. */
export function brinkOf(battle: Fight, fighter: Fighter): Vec | undefined {
  const table = tableIn(battle);
  const { at, radius } = fighter;
  if (levelOf(table, at) === 0) return undefined;
  return EIGHT_WAYS.map((facing) => ahead(at, facing, radius + BRINK)).find(
    (spot) => settle(table, raised(spot, at.z)).z < at.z - STEP_HEIGHT,
  );
}

export function endActivation(battle: Fight, fighter: Fighter): void {
  const { activation } = battle.state;
  if (activation?.fighter !== fighter.id) return;
  activation.points = 0;
  activation.freeShot = false;
}

/** Falls from its own height onto whatever is under `over`. */
export function* fall(battle: Fight, fighter: Fighter, over: Vec): Rule {
  const from = fighter.at;
  const below = settle(tableIn(battle), raised(over, from.z - 2 * STEP_HEIGHT));
  const landing = roomNear(battle, fighter, below);
  endActivation(battle, fighter);
  if (fighter.posture === 'standing') fighter.posture = 'pinned';
  if (!landing) return;
  const beneath = onTable(battle).filter(
    (each) =>
      each !== fighter &&
      each.at.z === below.z &&
      distance(each.at, below) < each.radius + fighter.radius,
  );
  fighter.at = landing;
  const text = `${fighter.name} falls ${inches(from.z - landing.z)}.`;
  battle.log({
    kind: 'move',
    piece: fighter.id,
    path: [from, raised(landing, from.z), landing],
    text,
  });
  const height = Math.ceil((from.z - landing.z) / (uses(battle, fighter, 'Catfall') ? 2 : 1));
  const row = FALLS.find((each) => height >= each.height);
  for (const each of [fighter, ...beneath]) {
    if (each.posture === 'standing') each.posture = 'pinned';
    if (row) yield* wound(battle, { profile: plainProfile('The fall', row), from }, each);
  }
  yield* teeter(battle, fighter);
}

/** A fighter who goes Prone by an edge tests Initiative or falls. A railing helps. */
export function* teeter(battle: Fight, fighter: Fighter): Rule {
  const brink = fighter.place === 'table' && brinkOf(battle, fighter);
  if (!brink) return;
  const railed = tableIn(battle).prisms.some(
    ({ kind, base, shape }) =>
      kind === 'obstacle' && base === fighter.at.z && distanceTo(shape, brink) <= 1,
  );
  const modifiers = modifiersOf(['Railing', 1, railed]);
  if (yield* testInitiative(battle, fighter, 'at the edge', modifiers)) return;
  yield* fall(battle, fighter, brink);
}

export function* pin(battle: Fight, fighter: Fighter): Rule {
  if (!isStanding(fighter)) return;
  fighter.posture = 'pinned';
  announce(battle, fighter, 'Pinned', `${fighter.name} is Pinned.`);
  yield* teeter(battle, fighter);
}
