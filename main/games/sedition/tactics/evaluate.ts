import { opponentOf } from '../../../engine/vocabulary.ts';
import { actionsLeft } from '../activation.ts';
import { RANGES } from '../cards.ts';
import { forceOf, unitOf } from '../models.ts';
import { mobilityLeft } from '../movement.ts';
import { totalNano } from '../nano.ts';
import { destinations } from '../reach.ts';
import { objectivesOf } from '../scenarios/list.ts';
import { rangeOf } from '../site.ts';
import { type Fight, has, type Model, STRAIN } from '../state.ts';
import { impendingDamage } from '../statuses.ts';
import { attackIdeas } from './ideas.ts';
import { standingOf, woundWorth } from './worth.ts';

const NANO_WORTH = 2;
/** What it is worth to be all the way to a victory, and to have one more of a count with no end. */
const VICTORY_WORTH = 60;
const STEP_WORTH = 8;
const PLACES_TRIED = 8;
/** Some of those who threaten a reply will not live to make it. */
const REPLY_SHARE = 0.7;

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

/** The best attack that a model could make, from where it stands or after one of a few moves. */
function bestBlow(battle: Fight, model: Model): number {
  const left = actionsLeft(battle, model);
  const enemies = forceOf(battle, opponentOf(model.side ?? STRAIN)).flatMap(({ cells }) => cells);
  const mobility = left > 1 ? mobilityLeft(battle, model) : 0;
  const reach = Math.max(0, ...unitOf(battle, model).attacks.map(({ range }) => RANGES[range]));
  if (left === 0 || rangeOf(battle, model.cells, enemies) > mobility + reach) return 0;
  const attacks = attackIdeas(battle, model, []);
  const near = (mobility > 0 ? destinations(battle, model, mobility) : []).filter(
    ({ cells }) => rangeOf(battle, cells, enemies) <= reach,
  );
  const stride = Math.ceil(near.length / PLACES_TRIED);
  const ideas = [
    ...attacks(model, left > 1),
    ...near.flatMap((place, index) => (index % stride === 0 ? attacks(place, false) : [])),
  ];
  return Math.max(0, ...ideas.map(({ worth }) => worth));
}

/** What a side's models can still do in this turn or, if it is not their turn, in their next. */
function promiseOf(battle: Fight, side: number): number {
  const ready = forceOf(battle, side).filter((model) => !has(model, 'activated'));
  const blows = ready.reduce((sum, model) => sum + bestBlow(battle, model), 0);
  return side === battle.state.turn ? blows : REPLY_SHARE * blows;
}

/**
 * Counting the blows yet to come lets a search compare a move with an attack, and shows it when one
 * model spoils another's shot or walks into the enemy's.
 */
export function evaluate(battle: Fight, side: number): number {
  const standing = (each: number): number => strengthOf(battle, each) + promiseOf(battle, each);
  return standing(side) - standing(opponentOf(side));
}
