import type { Point } from '../../../../shared/geometry.ts';
import type { Fight, Side } from '../state.ts';
import { near } from './field.ts';
import { is, isDown, onTable } from './fighters.ts';

export const OBJECTIVE_RANGE = 3;

/** The side with more fighters near an objective who are neither down nor Broken. */
export function holderOf(battle: Fight, at: Point): Side | undefined {
  let lead = 0;
  for (const fighter of onTable(battle)) {
    if (
      isDown(fighter) ||
      is(fighter, 'Broken') ||
      !near(battle, fighter, { at, radius: 0 }, OBJECTIVE_RANGE)
    )
      continue;
    lead += fighter.side === 0 ? 1 : -1;
  }
  return lead === 0 ? undefined : lead > 0 ? 0 : 1;
}
