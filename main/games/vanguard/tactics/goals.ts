import type { Point } from '../../../../shared/geometry.ts';
import { bearing } from '../../../../shared/geometry.ts';
import type { Mover } from '../../../table/floors.ts';
import { shorten } from '../../../table/paths.ts';
import { ahead, distance, raised } from '../../../table/plane.ts';
import { type Leg, Routes } from '../../../table/routes.ts';
import { levelOf, settle, type Table } from '../../../table/table.ts';
import { doorwaysOf, fieldOf } from '../battlefield.ts';
import { type Body, bodiesOf, enemiesOf, nearestTo, woundsLeft } from '../bodies.ts';
import { isPinned } from '../engagement.ts';
import { canClimb } from '../movement.ts';
import type { Model, Vanguard } from '../state.ts';

/** Where a model is making for. */
export interface Goal {
  name: string;
  at: Point;
  /** How much of the warband it deserves. */
  weight: number;
  /** It stays put, so the way to it is worth mapping. */
  fixed: boolean;
}

interface Field {
  routes: Routes;
  costs: Map<number, number>;
}

const fields = new WeakMap<Table, Map<string, Field>>();

/** One typical walker stands for all, so that a table needs only a few searches. */
function typicalMover(climbs: boolean): Mover {
  const climb =
    (rate: number) =>
    (height: number): number =>
      climbs ? height * rate : Infinity;
  return {
    id: `vanguard typical ${climbs}`,
    radius: 0.5,
    obstacle: () => 2,
    rate: () => 2,
    ladder: climb(1),
    climb: climb(2),
    drop: () => Infinity,
    jump: () => Infinity,
  };
}

function fieldTo(battle: Vanguard, body: Body, { at }: Goal): Field {
  const table = fieldOf(battle);
  const known = fields.get(table) ?? new Map<string, Field>();
  fields.set(table, known);
  const climbs = canClimb(body.profile);
  const from = { x: Math.round(at.x), y: Math.round(at.y), z: at.z };
  const key = `${climbs} ${from.x} ${from.y} ${from.z}`;
  const limit = table.width + table.height;
  const field = known.get(key) ?? {
    routes: new Routes({
      table,
      mover: typicalMover(climbs),
      from,
      limit,
      open: doorwaysOf(table),
    }),
    costs: new Map(),
  };
  known.set(key, field);
  return field;
}

/** A guess at the detour from a place that the map of ways does not cover. */
const UNMAPPED_DETOUR = 1.3;
const CELLS_ACROSS = 200;

/** The inches of movement between a place and a goal. */
export function wayTo(battle: Vanguard, body: Body, goal: Goal, at: Point): number {
  const straight = distance(at, goal.at);
  if (!goal.fixed || body.profile.rules.Fly) return straight;
  const { routes, costs } = fieldTo(battle, body, goal);
  const { table, from } = routes.journey;
  const cell = { x: Math.floor(at.x) + 0.5, y: Math.floor(at.y) + 0.5, z: levelOf(table, at) };
  const key = (cell.z * CELLS_ACROSS + cell.y) * CELLS_ACROSS + cell.x;
  const detour = costs.get(key) ?? routes.costTo(settle(table, cell)) - distance(cell, from);
  costs.set(key, detour);
  return detour < Infinity
    ? straight + detour
    : (straight + 2) * UNMAPPED_DETOUR + 4 * Math.abs(goal.at.z - at.z);
}

/** Where the best way to a goal has got to after each of these distances. Models are ignored. */
export function waypointsTo(battle: Vanguard, body: Body, goal: Goal, lengths: number[]): Point[] {
  const table = fieldOf(battle);
  const back =
    goal.fixed && !body.profile.rules.Fly
      ? fieldTo(battle, body, goal).routes.to(body.at)
      : undefined;
  const legs = back?.legs.map((leg): Leg => ({ ...leg, from: leg.to, to: leg.from })).toReversed();
  return lengths.map((length) => {
    const end = legs && shorten(table, { legs, cost: 0 }, length).legs.at(-1)?.to;
    const straight = ahead(
      body.at,
      bearing(body.at, goal.at),
      Math.min(length, distance(body.at, goal.at)),
    );
    return end ?? settle(table, raised(straight, goal.at.z));
  });
}

export function goalsOf(battle: Vanguard, side: number | null): Goal[] {
  const quarry = bodiesOf(battle).filter(
    (body) => body.model.bounty > 0 && body.model.side !== side && woundsLeft(body) > 0,
  );
  return [
    ...battle.state.objectives.map(({ name, at, points }) => ({
      name,
      at,
      weight: points,
      fixed: true,
    })),
    ...quarry.map(({ model, at }) => ({ name: model.name, at, weight: 3, fixed: model.inert })),
  ];
}

/** Shares a warband out among its goals, nearest first, in proportion to what each is worth. */
export function assignGoals(battle: Vanguard, side: number | null): Map<Model, Goal> {
  const own = bodiesOf(battle).filter(({ model }) => model.side === side && !model.inert);
  const goals = goalsOf(battle, side);
  // A model in a melee is going nowhere, so it takes up no goal's share.
  const free = own.filter((body) => !isPinned(battle, body));
  const total = goals.reduce((sum, { weight }) => sum + weight, 0);
  const room = new Map(
    goals.map((goal) => [goal, Math.max(1, Math.round((free.length * goal.weight) / total))]),
  );
  const pairs = own
    .flatMap((body) =>
      goals.map((goal) => ({ model: body.model, goal, way: wayTo(battle, body, goal, body.at) })),
    )
    .sort((a, b) => a.way - b.way);
  const assigned = new Map<Model, Goal>();
  for (const crowded of [false, true]) {
    for (const { model, goal } of pairs) {
      const left = room.get(goal) ?? 0;
      const entitled = left > 0 && free.some((body) => body.model === model);
      if (assigned.has(model) || !(entitled || crowded)) continue;
      assigned.set(model, goal);
      room.set(goal, left - 1);
    }
  }
  for (const body of own) {
    const enemy = assigned.has(body.model)
      ? undefined
      : nearestTo(body.at, enemiesOf(battle, body));
    if (enemy)
      assigned.set(body.model, { name: enemy.model.name, at: enemy.at, weight: 1, fixed: false });
  }
  return assigned;
}
