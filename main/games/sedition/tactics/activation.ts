import type { Candidate } from '../../../engine/rule.ts';
import { opponentOf } from '../../../engine/vocabulary.ts';
import { distanceAt } from '../../../grid/distance.ts';
import { actionsLeft, activationOf, isActive } from '../activation.ts';
import type { Task } from '../mission.ts';
import { tasksOf } from '../model-actions.ts';
import { enemiesOf, forceOf, knows, single, unitOf } from '../models.ts';
import { mobilityLeft, runRefusal, scenicCells, windowSeats } from '../movement.ts';
import { destinations } from '../reach.ts';
import { squareFor } from '../site.ts';
import { best, type Fight, has, type Model, type Place } from '../state.ts';
import { isPinned } from '../statuses.ts';
import { walkField } from '../ways.ts';
import { abilityIdeas } from './abilities.ts';
import { doorIdeas } from './doors.ts';
import { attackIdeas, errandsOf, type Idea } from './ideas.ts';
import { planOf } from './plans.ts';
import { outlookOf } from './position.ts';

/** Anything worth less than this is not worth doing. */
const TRIFLE = 0.05;
/** Free actions come first, since they cost the rest of the plan nothing. */
const FIRST = 100;
/** How many squares get their attacks worked out, and how many moves are put forward. */
const SQUARES_TRIED = 36;
const MOVES_OFFERED = 6;

interface Move {
  action: string;
  place: Place;
  /** Whether it takes both actions. */
  runs: boolean;
}

function movesOf(battle: Fight, model: Model): Move[] {
  const walk = mobilityLeft(battle, model);
  if (walk === 0 || activationOf(battle, model).moving) return [];
  const limit = runRefusal(battle, model) ? walk : 2 * walk;
  const stealthy = knows(battle, model, 'Skitter');
  const moves = destinations(battle, model, limit).map((place): Move => {
    const runs = place.cost > walk;
    return { action: runs ? 'run' : stealthy ? 'skitter' : 'move', place, runs };
  });
  const { phase, size } = unitOf(battle, model);
  const climbs =
    battle.state.rules.scenicView &&
    phase > 1 &&
    size === 'normal' &&
    windowSeats(battle).includes(model.cell);
  const outside = climbs ? scenicCells(battle, model) : [];
  return [
    ...outside.map((cell) => ({ action: 'scenic-view', place: single(cell), runs: false })),
    ...moves,
  ];
}

/** An even spread of a list, so that far squares are tried as well as near ones. */
function thinned<T>(items: T[], most: number): T[] {
  const half = Math.floor(most / 2);
  const stride = Math.ceil((items.length - half) / half);
  return items.filter((_, index) => index < half || index % stride === 0);
}

/** Each thing that a model could do next, scored with the best of what could follow it. */
function planFor(battle: Fight, model: Model, tasks: Task[]): Candidate[] {
  const left = actionsLeft(battle, model);
  const { kinds } = activationOf(battle, model);
  const outlook = outlookOf(battle, model, tasks);
  const attacks = attackIdeas(battle, model, outlook.wanted);
  const moves = movesOf(battle, model);
  const errands = errandsOf(battle, model, tasks, mobilityLeft(battle, model) + 2);
  const errandsAt = ({ cells }: Place): Idea[] =>
    errands.filter((errand) => cells.some((cell) => errand.cells.includes(cell)));
  const unmoved = battle.state.rules.freeLead === true && !kinds.includes('move');
  const ideas = [
    ...attacks(model, false, true),
    ...attacks(model, true, true),
    ...errandsAt(model).filter(({ kind }) => kind !== 'lead' || !unmoved),
    ...abilityIdeas(battle, model),
    ...doorIdeas(battle, model),
  ].filter(({ worth }) => worth > TRIFLE);

  const here = outlook.value(model);
  const scored = moves
    .map((move) => ({ move, score: outlook.value(move.place) - here, purpose: '' }))
    .sort((a, b) => b.score - a.score);
  const walks = scored.filter(({ move }) => !move.runs);
  const retreat = Math.max(0, walks[0]?.score ?? 0);
  const tried = new Set(thinned(walks, SQUARES_TRIED));
  for (const entry of scored) {
    const { place, runs } = entry.move;
    const spare = runs ? 0 : left - 1;
    const shots = spare > 0 && tried.has(entry) ? attacks(place, false) : [];
    const options = [...shots, ...errandsAt(place).filter(({ actions }) => actions <= spare)];
    const next = best(options, ({ worth }) => worth);
    if (!next || next.worth <= 0) continue;
    entry.score += next.worth;
    if (next.kind === 'attack') entry.purpose = ' to attack';
  }

  const candidates = ideas.map(({ answer, worth, why, kind, actions }): Candidate => {
    if (actions === 0) return { answer, score: FIRST + worth, why };
    const others = ideas.filter((other) => other.actions === 1 && other.kind !== kind);
    const after =
      left > actions ? Math.max(retreat, ...others.map((other) => 0.99 * other.worth)) : 0;
    return { answer, score: worth + after + TRIFLE, why };
  });
  for (const { move, score, purpose } of scored
    .sort((a, b) => b.score - a.score)
    .slice(0, MOVES_OFFERED)) {
    const { action, place, runs } = move;
    const square = squareFor(battle, place.stuck ? (place.cells[0] ?? place.cell) : place.cell);
    const way =
      outlook.distance(place) < outlook.distance(model)
        ? `towards ${outlook.heading}`
        : 'to better ground';
    const why = `${runs ? 'runs' : 'moves'} ${way}${purpose}`;
    candidates.push({ answer: { action, square }, score, why });
  }
  if (has(model, 'prone') && !isPinned(model)) {
    const ranged = Math.max(
      0,
      ...ideas.filter(({ actions }) => actions === 1).map(({ worth }) => worth),
    );
    candidates.push({ answer: { action: 'stand' }, score: 2.5 + ranged, why: 'stands up' });
  }
  return candidates;
}

/** Those at the front go first as a rule, so that they clear the way and the shots of the rest. */
function nextUp(battle: Fight, ready: Model[], tasks: Task[]): Model | undefined {
  const enemies = forceOf(battle, opponentOf(battle.state.turn)).flatMap(({ cells }) => cells);
  const field = walkField(battle, enemies);
  const order = planOf(battle, battle.state.turn).rearFirst ? 1 : -1;
  // One that waits for an enemy to be shot off a strategic point goes last.
  const waits = (model: Model): boolean =>
    tasks.some(
      (task) =>
        task.kind === 'secure' &&
        task.suits(model) &&
        distanceAt(walkField(battle, [task.token.cell]), model.cell) <= 1 &&
        task.refusal?.(model),
    );
  return best(
    ready,
    (model) =>
      order * distanceAt(field, model.cell) -
      (enemiesOf(battle, model).length > 0 && waits(model) ? 100 : 0),
  );
}

/** The plans of one model: the active one, or the next that should go. */
export function adviseActivation(
  battle: Fight,
  ready: Model[],
  overridden: (model: Model) => boolean,
): Candidate[] {
  const tasks = tasksOf(battle);
  const model = ready.find((each) => isActive(battle, each)) ?? nextUp(battle, ready, tasks);
  if (!model) return [{ answer: { action: 'end-turn' }, score: 0, why: 'ends the turn' }];
  const actor = model.id;
  if (overridden(model))
    return [{ answer: { actor, action: 'activate' }, score: 0, why: `activates ${model.name}` }];
  const plans = [
    ...planFor(battle, model, tasks),
    { answer: { action: 'done' }, score: TRIFLE, why: 'holds its ground' },
  ];
  return plans.map(({ answer, score, why }) => ({
    answer: { actor, ...answer },
    score,
    why: `${model.name} ${why}`,
  }));
}
