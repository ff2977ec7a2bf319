import { bearing, type Point } from '../../../shared/geometry.ts';
import { inches } from '../../../shared/words.ts';
import { travelRadius } from '../../table/bases.ts';
import type { Mover } from '../../table/floors.ts';
import { type Edge, outward } from '../../table/footprint.ts';
import {
  ahead,
  between,
  distance,
  distanceToSegment,
  raised,
  shareNearest,
  TOLERANCE,
  turnBetween,
} from '../../table/plane.ts';
import {
  findRoute,
  type Journey,
  type Leg,
  type Obstacle,
  type Route,
  Routes,
} from '../../table/routes.ts';
import { settle } from '../../table/table.ts';
import { doorwaysOf, fieldOf } from './battlefield.ts';
import {
  type Body,
  bodiesOf,
  bodyAt,
  enemiesOf,
  isWithin,
  nearestTo,
  noRoom,
  othersOf,
  rangeBetween,
} from './bodies.ts';
import { canTradeBlows, obstaclesNear } from './engagement.ts';
import { hasClass, type Profile } from './profile.ts';
import { areEnemies, type Vanguard } from './state.ts';

/** No model comes closer than this to an enemy that it does not Engage. */
export const KEEP_AWAY = 1;
export const RUN_RATE = 2;
/** The id of the toggle that lets a route jump and fall. */
export const DARE = 'dare';
const OBSTACLE_COST = 2;
const DIFFICULT_RATE = 2;
/** A move that ends this close to an obstacle is taken to end against it. */
const SNAP = 0.2;
/** Room for stepping on and off a climb, which is free where it ends the move. */
const LAST_STEP = 1.5;

export interface Move {
  start: Body;
  end: Body;
  route: Route;
}

export interface Destination {
  at: Point;
  via?: Point[];
  facing?: number;
}

export interface Allowance {
  inches: number;
  /** It may jump gaps, and drop further than is safe. */
  daring?: boolean;
  /** A follow-up move may come within an inch of enemies. */
  closeUp?: boolean;
}

/** `direct` ignores what the ground costs, to find the straight way that a Charge must take. */
export type Gait = 'careful' | 'daring' | 'direct';

export function canClimb(profile: Profile): boolean {
  return !profile.rules.Cavalry && !hasClass(profile, 'beast');
}

export function moverOf(profile: Profile, gait: Gait = 'careful'): Mover {
  const { rules, height, speed } = profile;
  const climbs = canClimb(profile);
  const rate = rules.Pathfinder ? 1 : DIFFICULT_RATE;
  const climb = (tall: number): number => (climbs ? tall * rate : Infinity);
  const hurdle = (tall: number): number => (tall <= height ? OBSTACLE_COST : 2 * climb(tall));
  const daring = gait === 'daring';
  return {
    id: `vanguard ${gait} ${height} ${climbs} ${rate} ${daring ? speed : ''}`,
    radius: travelRadius(profile.base),
    flies: rules.Fly !== undefined,
    obstacle: ({ base, top }) =>
      gait === 'direct' && hurdle(top - base) < Infinity ? 0 : hurdle(top - base),
    rate: () => (gait === 'direct' ? 1 : rate),
    ladder: (tall) => (climbs ? tall : Infinity),
    climb,
    drop: (tall) => (daring || fallingHits(profile, tall) === 0 ? tall : Infinity),
    jump: (gap) => (daring && gap <= speed / 2 + TOLERANCE ? 0 : Infinity),
  };
}

/** A hit for each whole inch that a drop exceeds the model's Height by. */
export function fallingHits({ height, rules, speed }: Profile, drop: number): number {
  if (rules.Fly && drop <= speed) return 0;
  return Math.max(0, Math.floor(drop - height + TOLERANCE));
}

export function obstacleOf({ shape, at, profile }: Body, margin = 0): Obstacle {
  return { shape, base: at.z, top: at.z + profile.height, margin };
}

/** `mayNear` says which enemies the model may come within an inch of. */
export function journeyOf(
  battle: Vanguard,
  body: Body,
  limit: number,
  gait: Gait = 'careful',
  mayNear: (enemy: Body) => boolean = () => false,
): Journey {
  const table = fieldOf(battle);
  const obstacles = othersOf(battle, body).map((other) =>
    obstacleOf(other, areEnemies(body.model, other.model) && !mayNear(other) ? KEEP_AWAY : 0),
  );
  return {
    table,
    mover: moverOf(body.profile, gait),
    from: body.at,
    limit,
    obstacles,
    open: doorwaysOf(table),
  };
}

const searches = new WeakMap<Body, { bodies: Body[]; routes: Map<string, Routes> }>();

/** One search serves every destination, until any model moves. */
export function routesOf(battle: Vanguard, body: Body, allowance: Allowance): Routes {
  const bodies = bodiesOf(battle);
  let known = searches.get(body);
  if (
    known?.bodies.length !== bodies.length ||
    known.bodies.some((each, index) => each !== bodies[index])
  ) {
    known = { bodies, routes: new Map() };
    searches.set(body, known);
  }
  const { inches: limit, daring = false, closeUp = false } = allowance;
  const key = `${limit} ${daring} ${closeUp}`;
  const routes =
    known.routes.get(key) ??
    new Routes(journeyOf(battle, body, limit, daring ? 'daring' : 'careful', () => closeUp));
  known.routes.set(key, routes);
  return routes;
}

/** The base set square against an edge, as near as it can be to how and where it was. */
export function flushWith(battle: Vanguard, body: Body, edges: Edge[]): Body {
  const [edge] = edges.toSorted(
    (p, q) => distanceToSegment(body.at, p.a, p.b) - distanceToSegment(body.at, q.a, q.b),
  );
  if (!edge) return body;
  const out = bearing({ x: 0, y: 0 }, outward(edge));
  const quarters = Math.round(turnBetween(out, body.facing) / 90);
  const foot = between(edge.a, edge.b, shareNearest(body.at, edge.a, edge.b));
  const at = ahead(foot, out, (quarters % 2 === 0 ? body.depth : body.width) / 2);
  return bodyAt(
    battle,
    body.model,
    settle(fieldOf(battle), raised(at, body.at.z)),
    (out + quarters * 90 + 360) % 360,
  );
}

function tooClose(battle: Vanguard, start: Body, end: Body, closeUp: boolean): string | undefined {
  for (const enemy of enemiesOf(battle, end)) {
    const { name, down } = enemy.model;
    if (canTradeBlows(battle, end, enemy) && !(down && canTradeBlows(battle, start, enemy))) {
      return `That would Engage ${name}.`;
    }
    if (closeUp || !isWithin(end, enemy, KEEP_AWAY)) continue;
    const allowed = Math.min(KEEP_AWAY, rangeBetween(start, enemy));
    if (rangeBetween(end, enemy) < allowed - TOLERANCE)
      return `That is within ${inches(KEEP_AWAY)} of ${name}.`;
  }
  return undefined;
}

/** Where the base comes to rest. Unless told how to face, it looks to the nearest enemy. */
export function restingPlace(
  battle: Vanguard,
  start: Body,
  { at, facing }: Destination,
  closeUp = false,
): Body | string {
  const spot = settle(fieldOf(battle), at);
  const enemy = nearestTo(spot, enemiesOf(battle, start));
  const sensible = [bearing(spot, enemy?.at ?? ahead(spot, start.facing, 1)), start.facing];
  let refusal: string | undefined;
  for (const turned of facing === undefined ? sensible : [facing]) {
    const loose = bodyAt(battle, start.model, spot, turned);
    const end = flushWith(
      battle,
      loose,
      obstaclesNear(battle, loose, SNAP).flatMap(({ shape }) => shape.edges),
    );
    const problem = noRoom(battle, end) ?? tooClose(battle, start, end, closeUp);
    if (!problem) return end;
    refusal ??= problem;
  }
  return refusal ?? 'There is no room.';
}

function isClimb({ kind }: Leg): boolean {
  return kind === 'ladder' || kind === 'climb';
}

/** A model whose move runs out at the end of a climb is placed there. */
function endOfClimb(
  battle: Vanguard,
  journey: Journey,
  end: Body,
  via: Point[],
): Route | undefined {
  const route = findRoute({ ...journey, limit: journey.limit + LAST_STEP }, end.at, via);
  const legs = route?.legs.slice(0, route.legs.findLastIndex(isClimb) + 1) ?? [];
  const climb = legs.at(-1);
  if (!climb || distance(climb.to, end.at) > LAST_STEP) return undefined;
  const cost = legs.reduce((total, leg) => total + leg.cost, 0) - distance(climb.from, climb.to);
  if (cost > journey.limit + TOLERANCE || settle(fieldOf(battle), climb.to).z !== end.at.z)
    return undefined;
  return { legs, cost };
}

export function tooHighToFly(start: Body, end: Body): string | undefined {
  const { rules, speed } = start.profile;
  if (!rules.Fly || Math.abs(end.at.z - start.at.z) <= speed) return undefined;
  return `It can fly up or down at most ${inches(speed)}.`;
}

export function planMove(
  battle: Vanguard,
  start: Body,
  destination: Destination,
  allowance: Allowance,
): Move | string {
  const tooFar = `That is more than its ${inches(allowance.inches)} away.`;
  if (distance(start.at, destination.at) > allowance.inches + start.radius + LAST_STEP)
    return tooFar;
  const end = restingPlace(battle, start, destination, allowance.closeUp);
  if (typeof end === 'string') return end;
  const routes = routesOf(battle, start, allowance);
  const via = (destination.via ?? []).map((point) => settle(fieldOf(battle), point));
  const route = via.length > 0 ? findRoute(routes.journey, end.at, via) : routes.to(end.at);
  if (route) return tooHighToFly(start, end) ?? { start, end, route };
  const climbed =
    start.level === end.level ? undefined : endOfClimb(battle, routes.journey, end, via);
  const top = climbed?.legs.at(-1)?.to;
  const placed =
    top && restingPlace(battle, start, { at: top, facing: destination.facing }, allowance.closeUp);
  if (climbed && typeof placed === 'object') return { start, end: placed, route: climbed };
  if (distance(start.at, end.at) > allowance.inches) return tooFar;
  return `No way there costs ${inches(allowance.inches)} or less.`;
}

const RING_PLACES = 12;

/** Places round a model at shares of a move, on the highest floor at each. */
export function placesAround(
  battle: Vanguard,
  body: Body,
  reach: number,
  shares = [1, 0.6, 0.3],
): Point[] {
  const table = fieldOf(battle);
  return shares.flatMap((share) =>
    Array.from({ length: RING_PLACES }, (_, index) => {
      const at = ahead(
        body.at,
        body.facing + (index * 360) / RING_PLACES,
        reach * share - TOLERANCE,
      );
      return settle(table, raised(at, body.at.z + reach));
    }),
  );
}

/** Some of the Runs that are open to a model that has broken away. */
export function waysOut(battle: Vanguard, body: Body): Move[] {
  const allowance = { inches: body.profile.speed * RUN_RATE };
  return placesAround(battle, body, allowance.inches)
    .map((at) => planMove(battle, body, { at }, allowance))
    .filter((move) => typeof move !== 'string');
}
