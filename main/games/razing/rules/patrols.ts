import type { Point } from '../../../../shared/geometry.ts';
import { distanceTo } from '../../../table/footprint.ts';
import { ahead, distance, raised } from '../../../table/plane.ts';
import { levelOf, meetsLevel, settle } from '../../../table/table.ts';
import type { Fight, Fighter } from '../state.ts';
import { affliction } from './afflictions.ts';
import { bodiesBeside, edgeDistance, isActive, noRoom, tableIn } from './field.ts';
import { fighterById, is } from './fighters.ts';

const STRIDE = 0.25;
const STAND_OFF = 1;
const WALKED_OVER = ['difficult', 'ladder', 'decoration', 'hill'];

/** A Legger, with its mate if they still walk together. */
export function teamOf(battle: Fight, legger: Fighter): Fighter[] {
  const mate = fighterById(battle, legger.mate);
  if (!mate?.ready || !isActive(battle, mate)) return [legger];
  const busy = is(mate, 'Alerted') || is(mate, 'Broken') || affliction(battle, mate) !== undefined;
  return busy ? [legger] : [legger, mate];
}

/** How far a Legger walks before it stops 1" short of something. It passes unlocked doors. */
function clearRun(
  battle: Fight,
  legger: Fighter,
  team: Fighter[],
  facing: number,
  length: number,
): number {
  const table = tableIn(battle);
  const { at: start, radius } = legger;
  const level = levelOf(table, start);
  const terrain = table.prisms.filter((prism) => {
    if (WALKED_OVER.includes(prism.kind) || !meetsLevel(prism, level)) return false;
    if (prism.kind === 'door' && battle.state.doors[prism.id] !== 'locked') return false;
    return distanceTo(prism.shape, start) <= length + STAND_OFF + radius;
  });
  const bodies = bodiesBeside(battle, legger.id).filter(
    (body) => body.at.z === start.z && !team.some(({ id }) => id === body.id),
  );
  for (let gone = STRIDE; gone <= length + STAND_OFF; gone += STRIDE) {
    const at = raised(ahead(start, facing, gone), start.z);
    const stopped =
      edgeDistance(table, at) < radius ||
      levelOf(table, settle(table, at)) !== level ||
      terrain.some(({ shape }) => distanceTo(shape, at) < radius) ||
      bodies.some((body) => distance(body.at, at) < body.radius + radius);
    if (stopped) return Math.max(0, gone - STRIDE - STAND_OFF);
  }
  return length;
}

/** Where each of a team ends. They go the same way and the same distance, so they stay together. */
export function patrolEnds(
  battle: Fight,
  team: Fighter[],
  facing: number,
  length: number,
): Point[] {
  const table = tableIn(battle);
  let run = Math.min(...team.map((legger) => clearRun(battle, legger, team, facing, length)));
  const endOf = ({ at }: Fighter): Point => settle(table, raised(ahead(at, facing, run), at.z));
  while (run > 0 && team.some((legger) => noRoom(battle, legger, endOf(legger))))
    run = Math.max(0, run - STRIDE);
  return team.map(endOf);
}
