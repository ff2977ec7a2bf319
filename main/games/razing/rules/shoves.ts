import type { Point } from '../../../../shared/geometry.ts';
import type { Rule } from '../../../engine/rule.ts';
import { ahead, raised } from '../../../table/plane.ts';
import { STEP_HEIGHT, settle } from '../../../table/table.ts';
import type { Fight, Fighter } from '../state.ts';
import { testInitiative } from './checks.ts';
import { fall } from './falling.ts';
import { noRoom, tableIn } from './field.ts';

const STRIDE = 0.125;

export interface Slide {
  to: Point;
  length: number;
  /** It met terrain or another base. */
  blocked: boolean;
  /** It reached an edge, and this is the place beyond. */
  brink?: Point;
}

/** How far a base goes in a straight line before something stops it. */
export function slide(battle: Fight, fighter: Fighter, facing: number, length: number): Slide {
  const table = tableIn(battle);
  let to = fighter.at;
  for (let gone = 0; gone < length; gone += STRIDE) {
    const next = settle(
      table,
      raised(ahead(fighter.at, facing, Math.min(length, gone + STRIDE)), to.z),
    );
    if (next.z < to.z - STEP_HEIGHT) {
      return {
        to,
        length: gone,
        blocked: false,
        brink: raised(ahead(next, facing, fighter.radius), to.z),
      };
    }
    if (noRoom(battle, fighter, next)) return { to, length: gone, blocked: true };
    to = next;
  }
  return { to, length, blocked: false };
}

/** Moves a fighter against its will. At an edge it tests Initiative or falls. */
export function* shove(
  battle: Fight,
  fighter: Fighter,
  facing: number,
  length: number,
  text: string,
): Rule<Slide> {
  const moved = slide(battle, fighter, facing, length);
  if (moved.length > 0)
    battle.log({ kind: 'move', piece: fighter.id, path: [fighter.at, moved.to], text });
  fighter.at = { ...moved.to };
  if (moved.brink && !(yield* testInitiative(battle, fighter, 'at the edge'))) {
    yield* fall(battle, fighter, moved.brink);
  }
  return moved;
}
