import { bearing, type Point } from '../../../shared/geometry.ts';
import { inches } from '../../../shared/words.ts';
import type { Rule } from '../../engine/rule.ts';
import { pathOf, shorten } from '../../table/paths.ts';
import { distance, TOLERANCE } from '../../table/plane.ts';
import { type Route, Routes } from '../../table/routes.ts';
import { settle } from '../../table/table.ts';
import { fieldOf } from './battlefield.ts';
import { type Body, bodyOf } from './bodies.ts';
import { announce } from './damage.ts';
import { isEngaged } from './engagement.ts';
import { journeyOf, type Move, RUN_RATE, restingPlace } from './movement.ts';
import { nerveTest } from './nerve.ts';
import { type Edge, type Model, type Vanguard, warbandOf } from './state.ts';
import { moveAlong } from './travel.ts';

const FACINGS: Record<Edge, number> = { east: 0, south: 90, west: 180, north: 270 };
/** Where along the edge it tries for, when the nearest point is blocked. */
const DETOURS = [0, 1.5, -1.5, 3, -3, 6, -6];
const DETOUR_ALLOWANCE = 10;
const BACK_OFF = 0.25;

export function mustCheckFallback(battle: Vanguard, model: Model): boolean {
  if (model.side === null || model.begun || !warbandOf(battle, model.side).broken) return false;
  const body = bodyOf(battle, model);
  return !body.profile.rules.Unbreakable && !isEngaged(battle, body);
}

export function* fallbackCheck(battle: Vanguard, model: Model): Rule<boolean> {
  const body = bodyOf(battle, model);
  return (
    body.profile.rules.Unbreakable !== undefined ||
    (yield* nerveTest(battle, body, 'Fallback Check'))
  );
}

function gapTo(battle: Vanguard, { shape }: Body, edge: Edge): number {
  const { width, height } = fieldOf(battle);
  return {
    north: shape.north,
    west: shape.west,
    south: height - shape.south,
    east: width - shape.east,
  }[edge];
}

function pointOn(battle: Vanguard, { at, depth }: Body, edge: Edge, aside: number): Point {
  const table = fieldOf(battle);
  const spot = {
    north: { x: at.x + aside, y: depth / 2 },
    south: { x: at.x + aside, y: table.height - depth / 2 },
    west: { x: depth / 2, y: at.y + aside },
    east: { x: table.width - depth / 2, y: at.y + aside },
  }[edge];
  return settle(table, { ...spot, z: 0 });
}

function wayHome(battle: Vanguard, body: Body, edge: Edge): Route | undefined {
  const limit = 2 * gapTo(battle, body, edge) + body.at.z + DETOUR_ALLOWANCE;
  const routes = new Routes(journeyOf(battle, body, limit));
  for (const aside of DETOURS) {
    const route = routes.to(pointOn(battle, body, edge, aside));
    if (route) return route;
  }
  return undefined;
}

/** As far along the way home as there is room to stop. */
function retreatOf(battle: Vanguard, start: Body, edge: Edge, allowance: number): Move | undefined {
  const whole = wayHome(battle, start, edge);
  if (!whole) return undefined;
  for (let budget = Math.min(allowance, whole.cost); budget > 0; budget -= BACK_OFF) {
    const route = shorten(fieldOf(battle), whole, budget);
    const last = route.legs.at(-1);
    if (!last) break;
    const facing = budget === whole.cost ? FACINGS[edge] : bearing(last.from, last.to);
    const end = restingPlace(battle, start, { at: last.to, facing });
    if (typeof end !== 'string' && distance(end.at, start.at) > 0) return { start, end, route };
  }
  return undefined;
}

export function nearestFallbackEdge(battle: Vanguard, model: Model): Edge | undefined {
  if (model.side === null) return undefined;
  const body = bodyOf(battle, model);
  return warbandOf(battle, model.side).fallbackEdges.toSorted(
    (a, b) => gapTo(battle, body, a) - gapTo(battle, body, b),
  )[0];
}

/** It runs for its nearest edge. There it tests again, and flees the battle if it fails. */
export function* fallBack(
  battle: Vanguard,
  model: Model,
  speed = bodyOf(battle, model).profile.speed,
  edge = nearestFallbackEdge(battle, model),
): Rule {
  if (!edge) return;
  battle.used('Fallback');
  const allowance = model.down ? speed : speed * RUN_RATE;
  if (model.down) announce(battle, model, 'Stands up', `${model.name} stands up.`);
  model.down = false;
  const body = bodyOf(battle, model);
  const atEdge = (): boolean => gapTo(battle, bodyOf(battle, model), edge) <= 10 * TOLERANCE;
  const move = atEdge() ? undefined : retreatOf(battle, body, edge, allowance);
  if (move)
    moveAlong(
      battle,
      move.end,
      pathOf(move.route),
      `${model.name} falls back ${inches(move.route.cost)}.`,
    );
  if (!atEdge() || (yield* fallbackCheck(battle, model))) return;
  model.where = 'fled';
  battle.log({
    kind: 'fall',
    text: `${model.name} flees the battle.`,
    piece: model.id,
    at: model.at,
  });
}
