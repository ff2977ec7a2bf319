import type { Point } from '../../../../shared/geometry.ts';
import { distance } from '../../../table/plane.ts';
import { type Body, bodiesOf, nearestTo } from '../bodies.ts';
import type { Vanguard } from '../state.ts';
import { type Goal, goalsOf, wayTo } from './goals.ts';

/** Scores places for one model: near the goal that has the fewest friends for its worth. */
export function weighDeployment(battle: Vanguard, body: Body): (at: Point) => number {
  const own = bodiesOf(battle).filter(({ model }) => model.side === body.model.side);
  const friends = own.filter(({ model }) => !model.inert);
  const wagons = own
    .filter(({ model }) => model.inert)
    .map(({ model, at }): Goal => ({ name: model.name, at, weight: 1, fixed: false }));
  const goals = wagons.length > 0 ? wagons : goalsOf(battle, body.model.side);
  const level = goals.map((goal) => ({ goal, at: { x: goal.at.x, y: 0 } }));
  const crowding = (goal: Goal): number =>
    (friends.filter(({ at }) => nearestTo({ x: at.x, y: 0 }, level)?.goal === goal).length + 0.5) /
    goal.weight;
  const [goal] = goals.toSorted((a, b) => crowding(a) - crowding(b));
  const { profile } = body;
  const shy = profile.shots.length > 0;
  return (at) => {
    if (!goal) return 0;
    const way = wayTo(battle, body, goal, at);
    const crowd = friends.filter(
      (friend) => distance(friend.at, at) < body.radius + friend.radius + 0.2,
    ).length;
    return -(profile.rules.Scout && shy ? Math.abs(way - 6) : way) - 3 * crowd;
  };
}
