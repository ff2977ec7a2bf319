import { bearing, type Point } from '../../../../shared/geometry.ts';
import { ahead, distance, raised } from '../../../table/plane.ts';
import { type Body, enemiesOf, friendsOf, nearestTo } from '../bodies.ts';
import { type Allowance, type Move, placesAround, planMove } from '../movement.ts';
import { OBJECTIVE_RADIUS, touches } from '../objectives.ts';
import type { Objective, Vanguard } from '../state.ts';
import { assignGoals, type Goal, waypointsTo, wayTo } from './goals.ts';
import { guessDanger } from './guesses.ts';
import { styleOf } from './style.ts';
import { roundsToGo, VICTORY_POINT, worthOfHolding } from './worth.ts';

/** What one model makes of the table, worked out once for all the places that it weighs. */
export interface Outlook {
  battle: Vanguard;
  body: Body;
  enemies: Body[];
  goal: Goal | undefined;
  /** What each inch from its goal costs. */
  pull: number;
  /** It is content to stay this far from its goal. */
  slack: number;
  /** What it throws away by ending too far from an objective that no friend is on. */
  prize: number;
  /** How far it can count on moving in the rounds after this one. */
  rangeLeft: number;
  /** Towards the nearest enemy. */
  threatFacing: number;
  /** What its touching each objective would add. */
  stakes: { objective: Objective; worth: number }[];
}

const SECOND_HOLDER_SHARE = 0.2;
/** The cost of each inch by which it would fail to reach its objective in time. */
const LATE_INCH = 3;
const SAFE_PACE = 1.3;

export function outlookOf(
  battle: Vanguard,
  body: Body,
  goals = assignGoals(battle, body.model.side),
): Outlook {
  const goal = goals.get(body.model);
  const friends = friendsOf(battle, body).filter(({ model }) => !model.down);
  const stakes = battle.state.objectives.map((objective) => {
    const share = friends.some((friend) => touches(friend, objective)) ? SECOND_HOLDER_SHARE : 1;
    return { objective, worth: worthOfHolding(battle, objective) * share };
  });
  const shoots = body.profile.shots.some(({ effect }) => effect === 'damage');
  const slack = shoots && (roundsToGo(battle) > 1 || !goal?.fixed) ? 6 : 1.5;
  const { huntPull, goalPull, pullEachRound, forfeit } = styleOf(battle);
  const pull = (goal?.fixed === false ? huntPull : goalPull) + pullEachRound * battle.state.round;
  const enemies = enemiesOf(battle, body);
  const nearest = nearestTo(body.at, enemies);
  const threatFacing = nearest ? bearing(body.at, nearest.at) : body.facing;
  const wanted = stakes.find(({ objective }) => objective.at === goal?.at)?.objective;
  const vacant = wanted && !friends.some((friend) => touches(friend, wanted));
  const prize = vacant && roundsToGo(battle) > 0 ? forfeit * wanted.points * VICTORY_POINT : 0;
  const rangeLeft = roundsToGo(battle) * body.profile.speed * SAFE_PACE;
  return { battle, body, enemies, prize, rangeLeft, threatFacing, goal, pull, slack, stakes };
}

function stakeAt({ body, stakes }: Outlook, at: Point): Outlook['stakes'][number] | undefined {
  const reach = OBJECTIVE_RADIUS + Math.min(body.width, body.depth) / 2;
  return stakes.find(({ objective }) =>
    at === body.at
      ? touches(body, objective)
      : objective.at.z === at.z && distance(at, objective.at) <= reach,
  );
}

export function valueOfPlace(outlook: Outlook, at: Point): number {
  const { battle, body, enemies, goal, pull, slack } = outlook;
  const way = goal ? Math.max(0, wayTo(battle, body, goal, at) - slack) : 0;
  const late = Math.min(outlook.prize, Math.max(0, way - outlook.rangeLeft) * LATE_INCH);
  return (
    (stakeAt(outlook, at)?.worth ?? 0) - way * pull - late - guessDanger(battle, body, enemies, at)
  );
}

export function reasonForPlace(outlook: Outlook, at: Point): string {
  const { battle, body, goal } = outlook;
  const stake = stakeAt(outlook, at);
  if (stake) return `takes ${stake.objective.name}`;
  const closer = goal && wayTo(battle, body, goal, at) < wayTo(battle, body, goal, body.at);
  return closer ? `makes for ${goal.name}` : 'looks for safer ground';
}

function placesToTry({ battle, body, goal, stakes }: Outlook, reach: number): Point[] {
  const edge = OBJECTIVE_RADIUS + Math.min(body.width, body.depth) / 2 - 0.05;
  const onObjectives = stakes
    .filter(({ objective }) => distance(body.at, objective.at) <= reach + edge)
    .flatMap(({ objective: { at } }) => [
      at,
      ...[0, 60, 120, 180, 240, 300].map((angle) => raised(ahead(at, angle, edge), at.z)),
    ]);
  const onTheWay = goal
    ? waypointsTo(
        battle,
        body,
        goal,
        [0.98, 0.85, 0.7, 0.5].map((share) => reach * share),
      )
    : [];
  return [...onObjectives, ...onTheWay, ...placesAround(battle, body, reach, [0.97, 0.6])];
}

export interface WeighedMove {
  move: Move;
  /** The place as it is given in an answer. */
  at: Point;
  gain: number;
}

/** Proving a move legal is the costly part, so only so many are tried. */
const MOST_TRIES = 14;

/** The few best legal moves. `bonus` adds what the model could go on to do from a place. */
export function bestMoves(
  outlook: Outlook,
  allowance: Allowance,
  wanted: number,
  bonus: (at: Point) => number = () => 0,
): WeighedMove[] {
  const { battle, body } = outlook;
  const here = valueOfPlace(outlook, body.at);
  const ranked = placesToTry(outlook, allowance.inches)
    .filter((at) => distance(body.at, at) <= allowance.inches)
    .map((at) => {
      const gain = valueOfPlace(outlook, at) - here - 0.02 * distance(body.at, at);
      return { at, gain, promise: gain + bonus(at) };
    })
    .sort((a, b) => b.promise - a.promise);
  const moves: WeighedMove[] = [];
  let tries = 0;
  for (const { at, gain, promise } of ranked) {
    if (moves.length === wanted || tries === MOST_TRIES || (promise <= 0 && moves.length > 0))
      break;
    if (moves.some((other) => distance(other.at, at) < 1.5)) continue;
    tries++;
    const move = planMove(battle, body, { at }, allowance);
    if (typeof move !== 'string') moves.push({ move, at: { ...at }, gain });
  }
  return moves;
}
