import { MILLIMETRES_PER_INCH } from '../../../shared/geometry.ts';
import { distanceTo } from '../../table/footprint.ts';
import { distance, TOLERANCE } from '../../table/plane.ts';
import { type Body, bodiesOf } from './bodies.ts';
import { isEngaged } from './engagement.ts';
import type { Objective, Vanguard } from './state.ts';

/** A counter is 40mm across. */
export const OBJECTIVE_RADIUS = 20 / MILLIMETRES_PER_INCH;

export function touches(body: Body, { at }: Objective): boolean {
  if (body.at.z !== at.z || distance(body.at, at) > body.radius + OBJECTIVE_RADIUS + TOLERANCE)
    return false;
  return distanceTo(body.shape, at) <= OBJECTIVE_RADIUS + TOLERANCE;
}

/** The side with a standing, unengaged model in contact, when no enemy is in contact too. */
export function holderOf(battle: Vanguard, objective: Objective): number | undefined {
  const touching = bodiesOf(battle).filter((body) => !body.model.inert && touches(body, objective));
  const side = touching[0]?.model.side ?? undefined;
  if (touching.some(({ model }) => model.side !== side)) return undefined;
  return touching.some((body) => !body.model.down && !isEngaged(battle, body)) ? side : undefined;
}
