import { bearing, type Point, type Vec } from '../../../shared/geometry.ts';
import { inches } from '../../../shared/words.ts';
import { passes, walkCost } from '../../table/floors.ts';
import { type Edge, outward } from '../../table/footprint.ts';
import { networkOf } from '../../table/network.ts';
import { terrainCrossed } from '../../table/paths.ts';
import { ahead, between, distance, raised, shareNearest, TOLERANCE } from '../../table/plane.ts';
import { findRoute, type Route, Routes } from '../../table/routes.ts';
import { levelOf, settle } from '../../table/table.ts';
import type { Blow } from './attacks.ts';
import { fieldOf } from './battlefield.ts';
import { type Body, bodyAt, enemiesOf, isInRearArc, isWithin, noRoom, othersOf } from './bodies.ts';
import { canTradeBlows, inBaseContact, longEdgesOf, obstaclesNear } from './engagement.ts';
import {
  journeyOf,
  KEEP_AWAY,
  type Move,
  moverOf,
  obstacleOf,
  RUN_RATE,
  tooHighToFly,
} from './movement.ts';
import { sightBetween } from './sight.ts';
import { areEnemies, type Vanguard } from './state.ts';

/** How far a base slides along an edge at a time, in search of room. */
const SLIDE = 0.15;
/** The least that two edges share for the bases to be more than corner to corner. */
const LEAST_SHARED = 0.1;

interface Spot {
  end: Body;
  /** Members of its Group Assault that shuffle along to make room. */
  shifted: Body[];
}

export interface Approach extends Move, Spot {
  target: Body;
  blow: Blow;
}

/** The model facing an edge with its front flush to it, `offset` inches along from `centre`. */
function against(
  battle: Vanguard,
  body: Body,
  edge: Edge,
  centre: Vec,
  offset: number,
  z: number,
): Body {
  const out = bearing({ x: 0, y: 0 }, outward(edge));
  const at = ahead(ahead(centre, bearing(edge.a, edge.b), offset), out, body.depth / 2);
  return bodyAt(battle, body.model, settle(fieldOf(battle), raised(at, z)), (out + 180) % 360);
}

function along({ a, b }: Edge, point: Vec): number {
  return ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / distance(a, b);
}

function mostCentral(
  battle: Vanguard,
  body: Body,
  target: Body,
  edge: Edge,
  others: Body[],
): Spot[] {
  const centre = between(edge.a, edge.b, shareNearest(target.at, edge.a, edge.b));
  const shadow = target.shape.outline.map((corner) => along(edge, corner));
  const most = (Math.max(...shadow) - Math.min(...shadow) + body.width) / 2 - LEAST_SHARED;
  const nearer = along(edge, body.at) < along(edge, centre) ? -1 : 1;
  for (let slide = 0; slide <= most; slide += SLIDE) {
    for (const offset of slide === 0 ? [0] : [nearer * slide, -nearer * slide]) {
      const end = against(battle, body, edge, centre, offset, target.at.z);
      if (!noRoom(battle, end, others) && canTradeBlows(battle, end, target))
        return [{ end, shifted: [] }];
    }
  }
  return [];
}

/** Group members that come at one side of a target line up evenly along it. */
function sharingEdge(
  battle: Vanguard,
  body: Body,
  target: Body,
  edge: Edge,
  mates: Body[],
): Spot | undefined {
  const out = outward(edge);
  const there = mates.filter(
    (mate) =>
      inBaseContact(mate, target) &&
      Math.abs((mate.at.x - edge.a.x) * out.x + (mate.at.y - edge.a.y) * out.y - mate.depth / 2) <
        LEAST_SHARED / 10,
  );
  if (there.length === 0) return undefined;
  const centre = between(edge.a, edge.b, 0.5);
  const rank = there.toSorted((p, q) => along(edge, p.at) - along(edge, q.at));
  rank.splice(along(edge, body.at) < along(edge, centre) ? 0 : rank.length, 0, body);
  let offset = -rank.reduce((total, { width }) => total + width, 0) / 2;
  const lined = rank.map((each) => {
    offset += each.width;
    return against(battle, each, edge, centre, offset - each.width / 2, target.at.z);
  });
  const others = othersOf(battle, body).filter((other) => !there.includes(other));
  const end = lined.find(({ model }) => model === body.model);
  if (!end || lined.some((each) => noRoom(battle, each, others) || !inBaseContact(each, target)))
    return undefined;
  return { end, shifted: lined.filter((each) => each !== end) };
}

/** A place for each side of the target and of the obstacles that it defends, nearest first. */
function* spotsAgainst(
  battle: Vanguard,
  body: Body,
  target: Body,
  from: Vec,
  mates: Body[],
): Iterable<Spot> {
  const others = othersOf(battle, body).filter((other) =>
    isWithin(other, target, 2 * body.radius + 2),
  );
  const walls = target.model.inert ? [] : obstaclesNear(battle, target).flatMap(longEdgesOf);
  const away = (edge: Edge): number => {
    const foot = between(edge.a, edge.b, shareNearest(target.at, edge.a, edge.b));
    return distance(from, ahead(foot, bearing({ x: 0, y: 0 }, outward(edge)), body.depth / 2));
  };
  for (const edge of [...target.shape.edges, ...walls].sort((p, q) => away(p) - away(q))) {
    const shared = walls.includes(edge)
      ? undefined
      : sharingEdge(battle, body, target, edge, mates);
    yield* shared ? [shared] : mostCentral(battle, body, target, edge, others);
  }
}

interface Way extends Spot {
  route: Route;
}

/** The cheapest of the ways that `routeTo` finds, or why there is none. */
function bestWay(
  spots: Iterable<Spot>,
  start: Body,
  limit: number,
  routeTo: (spot: Spot, limit: number) => Route | undefined,
): Way | string {
  let best: Way | undefined;
  let room = false;
  for (const spot of spots) {
    room = true;
    const most = best?.route.cost ?? limit;
    const straight = distance(start.at, spot.end.at);
    if (straight > most + TOLERANCE || tooHighToFly(start, spot.end)) continue;
    const route = routeTo(spot, most);
    if (route && (!best || route.cost < most)) best = { ...spot, route };
    if (best && best.route.cost <= straight + TOLERANCE) break;
  }
  return (
    best ??
    (room
      ? `No way to it costs ${inches(limit)} or less.`
      : 'There is no room for the base against it.')
  );
}

function outOfReach(
  battle: Vanguard,
  start: Body,
  target: Body,
  limit: number,
): string | undefined {
  if (canTradeBlows(battle, start, target)) return 'It is in contact already.';
  const slack = start.radius + (obstaclesNear(battle, target).length > 0 ? 2 : 0);
  return isWithin(start, target, limit + slack)
    ? undefined
    : `It is more than ${inches(limit)} away.`;
}

/** A Walk or a Run into contact, by any route. It earns no free Melee action. */
export function planEngage(
  battle: Vanguard,
  start: Body,
  target: Body,
  limit: number,
  via: Point[] = [],
  mates: Body[] = [],
): Approach | string {
  const refusal = outOfReach(battle, start, target, limit);
  if (refusal) return refusal;
  const stops = via.map((point) => settle(fieldOf(battle), point));
  const spots = spotsAgainst(battle, start, target, stops.at(-1) ?? start.at, mates);
  const way = bestWay(spots, start, limit, ({ end, shifted }, most) => {
    const journey = journeyOf(
      battle,
      start,
      most,
      'careful',
      (enemy) => enemy === target || isWithin(end, enemy, KEEP_AWAY),
    );
    const leaving = mates.filter((mate) => shifted.some(({ model }) => model === mate.model));
    const obstacles = journey.obstacles?.filter(
      ({ shape }) => !leaving.some((mate) => mate.shape === shape),
    );
    return findRoute({ ...journey, obstacles }, end.at, stops);
  });
  if (typeof way === 'string') return way;
  return { ...way, start, target, blow: { declaredBehind: isInRearArc(start, target) } };
}

/** What the straight way really costs, over the obstacles and through the terrain on it. */
function paidFor(battle: Vanguard, start: Body, route: Route): Route {
  const table = fieldOf(battle);
  const mover = moverOf(start.profile);
  if (mover.flies) return route;
  const { floorAt } = networkOf(table, mover);
  const legs = route.legs.map((leg) =>
    leg.kind === 'walk'
      ? { ...leg, cost: walkCost(floorAt(levelOf(table, leg.from)), leg.from, leg.to) }
      : leg,
  );
  return { legs, cost: legs.reduce((total, { cost }) => total + cost, 0) };
}

function enemyInWay(
  battle: Vanguard,
  start: Body,
  target: Body,
  { end, route }: Way,
): Body | undefined {
  const { radius, flies } = moverOf(start.profile);
  if (flies) return undefined;
  const table = fieldOf(battle);
  return enemiesOf(battle, start).find((enemy) => {
    if (enemy === target) return false;
    const clearance = radius + (isWithin(end, enemy, KEEP_AWAY) ? 0 : KEEP_AWAY);
    return route.legs.some(
      ({ from, to }) =>
        levelOf(table, from) === enemy.level && !passes(enemy.shape, from, to, clearance),
    );
  });
}

function isHindered(battle: Vanguard, { profile }: Body, route: Route): boolean {
  if (profile.rules.Fly) return false;
  const crossed = terrainCrossed(fieldOf(battle), route).map(({ kind }) => kind);
  const rough =
    crossed.includes('difficult') ||
    crossed.includes('dangerous') ||
    route.legs.some(({ kind }) => kind === 'climb');
  return crossed.includes('obstacle') || (rough && !profile.rules.Pathfinder);
}

/** A Run at a model in sight that swerves only for Impassable Terrain and for friends. */
export function planCharge(
  battle: Vanguard,
  start: Body,
  target: Body,
  mates: Body[] = [],
): Approach | string {
  const limit = start.profile.speed * RUN_RATE;
  const refusal = outOfReach(battle, start, target, limit);
  if (refusal) return refusal;
  const sight = sightBetween(battle, start, target);
  if (sight.verdict === 'blocked') return `${sight.reason}.`;
  const journey = journeyOf(battle, start, limit, 'direct');
  const solid = othersOf(battle, start).filter(
    (other) => other === target || !areEnemies(start.model, other.model),
  );
  const way = bestWay(
    spotsAgainst(battle, start, target, start.at, mates),
    start,
    limit,
    ({ end, shifted }, most) => {
      const obstacles = solid
        .filter((other) => !shifted.some(({ model }) => model === other.model))
        .map((other) => obstacleOf(other));
      return new Routes({ ...journey, obstacles, limit: most }, end.at).to(end.at);
    },
  );
  if (typeof way === 'string') return way;
  const inWay = enemyInWay(battle, start, target, way);
  if (inWay) return `The direct route passes within ${inches(KEEP_AWAY)} of ${inWay.model.name}.`;
  const route = paidFor(battle, start, way.route);
  if (route.cost > limit + TOLERANCE)
    return `The direct route costs ${inches(route.cost)}, and it Runs ${inches(limit)}.`;
  const charge = isHindered(battle, start, route) ? 'hindered' : 'clean';
  return {
    ...way,
    route,
    start,
    target,
    blow: { charge, declaredBehind: isInRearArc(start, target) },
  };
}
