import type { Point } from '../../../../shared/geometry.ts';
import type { Preview } from '../../../../shared/preview.ts';
import type { Area, Tone } from '../../../../shared/scene.ts';
import { inches } from '../../../../shared/words.ts';
import { type Action, facingAction, plainAction, pointAction } from '../../../engine/actions.ts';
import type { Random } from '../../../engine/random.ts';
import type { Rule } from '../../../engine/rule.ts';
import { ahead, distance, raised } from '../../../table/plane.ts';
import { reach } from '../../../table/reach.ts';
import { type Route, Routes } from '../../../table/routes.ts';
import { activationOf, type Pace, spend, terms, turnTo } from '../rules/activation.ts';
import { testInitiative } from '../rules/checks.ts';
import { endActivation, pin } from '../rules/falling.ts';
import { edgeDistance, inArc, mapOf, tableIn } from '../rules/field.ts';
import {
  announce,
  enemiesOf,
  has,
  is,
  isStanding,
  movementOf,
  note,
  uses,
} from '../rules/fighters.ts';
import { leaveTable } from '../rules/injury.ts';
import { journeyOf, planMove, usualFacing } from '../rules/moves.ts';
import { overwatch } from '../rules/overwatch.ts';
import { postsOf } from '../rules/posts.ts';
import { COVER_NAMES, sightOf } from '../rules/sight.ts';
import { isSneaking } from '../rules/stealth.ts';
import { drawRoute, travel } from '../rules/travel.ts';
import type { Fight, Fighter } from '../state.ts';

export interface Move {
  route: Route;
  to: Point;
  facing: number;
}

export interface MoveSpec {
  id: string;
  label: string;
  hint: string;
  limit: number;
  cost?: string;
  ruledOut?: string;
  primary?: boolean;
  group?: string;
  /** It may be taken on the spot. */
  still?: boolean;
  areas?(): Area[];
  run(move: Move): Rule;
}

const SAMPLES = 24;

function samplesAround(battle: Fight, fighter: Fighter, limit: number, random: Random): Point[] {
  const posts = postsOf(mapOf(battle)).all.filter(({ at }) => distance(at, fighter.at) <= limit);
  const ring = [0, 90, 180, 270].map((facing) =>
    raised(ahead(fighter.at, facing, limit / 2), fighter.at.z),
  );
  return [
    ...random
      .shuffle(posts)
      .slice(0, SAMPLES)
      .map(({ at }) => at),
    ...ring,
  ];
}

/** Who would see the fighter at the end of its move. */
function watchers(battle: Fight, fighter: Fighter, at: Point): Preview['marks'] {
  const ghost = { ...fighter, at };
  return enemiesOf(battle, fighter).flatMap((enemy) => {
    if (!isStanding(enemy) || (isSneaking(battle) && !inArc(enemy, ghost))) return [];
    const { seen, cover } = sightOf(battle, enemy, ghost);
    const label = cover > 0 ? `Sees you: ${COVER_NAMES[cover].toLowerCase()}` : 'Sees you';
    return seen ? [{ piece: enemy.id, tone: cover > 0 ? 'warn' : 'bad', label }] : [];
  });
}

function bands(
  battle: Fight,
  fighter: Fighter,
  limits: number[],
): (band: number, tone: Tone, label: string) => Area[] {
  let flooded: ReturnType<typeof reach> | undefined;
  return (band, tone, label) => {
    flooded ??= reach(
      new Routes(journeyOf(battle, fighter, Math.max(...limits), { daring: true })),
      limits,
    );
    return (flooded[band] ?? []).map((shape) => ({
      id: `reach-${band}-${shape.z}`,
      shape,
      tone,
      label,
    }));
  };
}

export function moveAction(battle: Fight, fighter: Fighter, spec: MoveSpec): Action {
  const { limit } = spec;
  return pointAction<Move>({
    areas: () => bands(battle, fighter, [limit])(0, 'good', spec.label),
    ...spec,
    turns: isStanding(fighter),
    samples: (random) => samplesAround(battle, fighter, limit, random),
    plan({ at, via, facing }) {
      if (spec.still && at.z === fighter.at.z && distance(at, fighter.at) < fighter.radius) {
        return { route: { legs: [], cost: 0 }, to: fighter.at, facing: fighter.facing };
      }
      const route = planMove(battle, fighter, at, limit, via);
      if (typeof route === 'string') return route;
      const to = route.legs.at(-1)?.to ?? at;
      return { route, to, facing: facing ?? usualFacing(battle, fighter, to) };
    },
    preview: ({ route, to, facing }) => ({
      lines: [`${inches(route.cost)} of ${inches(limit)}`],
      ghosts: [{ piece: fighter.id, at: to, facing }],
      routes: [drawRoute(battle, fighter, route)],
      marks: watchers(battle, fighter, to),
    }),
  });
}

function* go(
  battle: Fight,
  fighter: Fighter,
  name: string,
  pace: Pace,
  verb: string,
  move: Move,
): Rule {
  spend(battle, fighter, name, pace, { moves: true });
  const text = `${fighter.name} ${verb} ${inches(move.route.cost)}.`;
  if (yield* travel(battle, fighter, move.route, move.facing, text))
    yield* overwatch(battle, fighter);
}

export function runningDistance(battle: Fight, fighter: Fighter): number {
  return movementOf(battle, fighter) * (has(battle, fighter, 'Sprint') ? 3 : 2);
}

export function halfMove(battle: Fight, fighter: Fighter): number {
  return Math.ceil(movementOf(battle, fighter) / 2);
}

export function walks(battle: Fight, fighter: Fighter): Action[] {
  const movement = movementOf(battle, fighter);
  const double = terms(battle, fighter, 'Double Move', 'Double');
  const running = runningDistance(battle, fighter);
  const band = bands(battle, fighter, double.ruledOut ? [movement] : [movement, running]);
  return [
    moveAction(battle, fighter, {
      id: 'move',
      label: 'Move',
      hint: `Move up to ${inches(movement)}, and face any way.`,
      limit: movement,
      primary: true,
      ...terms(battle, fighter, 'Move', 'Simple'),
      areas: () => band(0, 'good', 'Move'),
      run: (move) => go(battle, fighter, 'Move', 'Simple', 'moves', move),
    }),
    moveAction(battle, fighter, {
      id: 'double-move',
      label: 'Double Move',
      hint: `Spend both actions to move up to ${inches(running)}.`,
      limit: running,
      primary: !double.ruledOut,
      ...double,
      areas: () => band(1, 'info', 'Double Move'),
      *run(move) {
        if (move.route.cost > 2 * movement) uses(battle, fighter, 'Sprint');
        yield* go(battle, fighter, 'Double Move', 'Double', 'runs', move);
        const { activation } = battle.state;
        if (activation && isStanding(fighter) && has(battle, fighter, 'Hip Shooting'))
          activation.freeShot = true;
      },
    }),
  ];
}

export function takeCover(battle: Fight, fighter: Fighter): Action {
  const limit = halfMove(battle, fighter);
  return moveAction(battle, fighter, {
    id: 'take-cover',
    label: 'Take Cover',
    hint: `Move up to ${inches(limit)} and go Prone. A Prone fighter in cover cannot be shot.`,
    group: 'More',
    limit,
    still: true,
    ...terms(battle, fighter, 'Take Cover', 'Basic'),
    *run({ route, facing }) {
      spend(battle, fighter, 'Take Cover', 'Basic');
      if (yield* travel(battle, fighter, route, facing, `${fighter.name} dives for cover.`))
        yield* pin(battle, fighter);
    },
  });
}

export function crawl(battle: Fight, fighter: Fighter): Action {
  const limit = halfMove(battle, fighter);
  return moveAction(battle, fighter, {
    id: 'crawl',
    label: 'Crawl',
    hint: `Move up to ${inches(limit)} and stay Prone.`,
    limit,
    primary: true,
    ...terms(battle, fighter, 'Crawl', 'Double'),
    run: (move) => go(battle, fighter, 'Crawl', 'Double', 'crawls', move),
  });
}

export function stand(battle: Fight, fighter: Fighter): void {
  fighter.posture = 'standing';
  turnTo(battle, fighter, usualFacing(battle, fighter, fighter.at));
  announce(battle, fighter, 'Stands', `${fighter.name} stands up.`);
}

export function risings(battle: Fight, fighter: Fighter): Action[] {
  const standUp = plainAction({
    id: 'stand-up',
    label: 'Stand Up',
    hint: 'Become Active, facing any way.',
    ...terms(battle, fighter, 'Stand Up', 'Basic'),
    *run() {
      spend(battle, fighter, 'Stand Up', 'Basic', { moves: true });
      stand(battle, fighter);
    },
  });
  if (!has(battle, fighter, 'Spring Up') || activationOf(battle, fighter).taken.length > 0)
    return [standUp];
  const springUp = plainAction({
    id: 'spring-up',
    counts: 'Spring Up',
    label: 'Spring Up',
    hint: 'Test Initiative to stand without spending an action.',
    cost: 'Free',
    *run() {
      spend(battle, fighter, 'Spring Up', 'Free');
      if (yield* testInitiative(battle, fighter, 'to spring up')) stand(battle, fighter);
    },
  });
  return [springUp, standUp];
}

export function turn(battle: Fight, fighter: Fighter): Action {
  const { mayTurn, taken } = activationOf(battle, fighter);
  const done = !mayTurn || taken.at(-1) === 'Turn';
  return facingAction({
    id: 'turn',
    label: 'Turn',
    hint: 'Face any way. A fighter also turns by itself to shoot, while it is free to.',
    group: 'More',
    cost: 'Free',
    ruledOut: done ? 'A fighter turns as it activates, or after a move.' : undefined,
    plan: (choice) => choice,
    preview: ({ facing }) => ({ ghosts: [{ piece: fighter.id, at: fighter.at, facing }] }),
    *run({ facing }) {
      spend(battle, fighter, 'Turn', 'Free');
      turnTo(battle, fighter, facing);
    },
  });
}

/** The shortest way to step off the table within `limit`. */
function wayOut(battle: Fight, fighter: Fighter, limit: number): Route | undefined {
  const table = tableIn(battle);
  const { at, radius } = fighter;
  const routes = new Routes(journeyOf(battle, fighter, limit));
  const exits = [0, -2, 2].flatMap((aside) => [
    { x: radius, y: at.y + aside, z: 0 },
    { x: table.width - radius, y: at.y + aside, z: 0 },
    { x: at.x + aside, y: radius, z: 0 },
    { x: at.x + aside, y: table.height - radius, z: 0 },
  ]);
  return exits.flatMap((exit) => routes.to(exit) ?? []).sort((a, b) => a.cost - b.cost)[0];
}

/** On offer near an edge: after the alarm in The Razing, and to a freed captive. */
export function escapes(battle: Fight, fighter: Fighter): Action[] {
  const allowed = battle.state.raid?.alarm !== undefined || is(fighter, 'Freed');
  // It costs what a Move does or, for a Prone fighter, a Crawl.
  const pace = isStanding(fighter) ? 'Simple' : 'Double';
  const limit = isStanding(fighter) ? movementOf(battle, fighter) : halfMove(battle, fighter);
  if (!allowed || edgeDistance(tableIn(battle), fighter.at) - fighter.radius > limit) return [];
  const route = wayOut(battle, fighter, limit);
  if (!route) return [];
  const escape = plainAction({
    id: 'escape',
    label: 'Escape',
    hint: 'Leave by the nearest table edge, unharmed. It counts as a loss for Bottle tests.',
    group: is(fighter, 'Freed') ? undefined : 'More',
    ...terms(battle, fighter, 'Escape', pace),
    preview: () => ({ routes: [drawRoute(battle, fighter, route)] }),
    *run() {
      spend(battle, fighter, 'Escape', pace);
      if (!(yield* travel(battle, fighter, route, fighter.facing, ''))) return;
      endActivation(battle, fighter);
      leaveTable(fighter, 'escaped');
      note(battle, `${fighter.name} escapes from the battlefield.`, fighter.id);
    },
  });
  return [escape];
}
