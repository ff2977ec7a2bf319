import { forceOf } from '../models.ts';
import { totalNano } from '../nano.ts';
import { objectivesOf } from '../scenarios/list.ts';
import { type Fight, opponentOf, STRAIN } from '../state.ts';
import { impendingDamage } from '../statuses.ts';
import { standingOf, woundWorth } from './worth.ts';

const NANO_WORTH = 2;
/** What it is worth to be all the way to a victory, and to have one more of a count with no end. */
const VICTORY_WORTH = 60;
const STEP_WORTH = 8;

function progressOf(battle: Fight, side: number): number {
  const counters = objectivesOf(battle).flatMap(
    (objective) => objective.counters?.(battle, side) ?? [],
  );
  const steps = counters.filter(({ id }) => id === 'progress');
  return steps.reduce(
    (sum, { value, max }) => sum + (max ? (VICTORY_WORTH * value) / max : STEP_WORTH * value),
    0,
  );
}

function strengthOf(battle: Fight, side: number): number {
  const models = forceOf(battle, side).reduce(
    (sum, model) =>
      sum + standingOf(battle, model) - impendingDamage(model) * woundWorth(battle, model),
    0,
  );
  return (
    models +
    progressOf(battle, side) +
    (side === STRAIN ? NANO_WORTH * totalNano(battle.state.nano) : 0)
  );
}

export function evaluate(battle: Fight, side: number): number {
  return strengthOf(battle, side) - strengthOf(battle, opponentOf(side));
}
