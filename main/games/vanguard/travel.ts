import type { Point } from '../../../shared/geometry.ts';
import type { Preview } from '../../../shared/preview.ts';
import type { Tone } from '../../../shared/scene.ts';
import { counted, inches, percent } from '../../../shared/words.ts';
import { rollOne } from '../../engine/dice.ts';
import type { Rule } from '../../engine/rule.ts';
import { pathOf } from '../../table/paths.ts';
import { ahead, between, distance, raised } from '../../table/plane.ts';
import type { Leg } from '../../table/routes.ts';
import { STEP_HEIGHT, settle } from '../../table/table.ts';
import { fieldOf } from './battlefield.ts';
import { type Body, bodyAt, bodyOf, noRoom, place } from './bodies.ts';
import { SIDES } from './chances.ts';
import { armourRoll, knockDown, sufferWounds } from './damage.ts';
import { fallingHits, type Move } from './movement.ts';
import { modify, testOf } from './rolls.ts';
import type { Model, Vanguard } from './state.ts';

const SEARCH_STEP = 0.25;
const SEARCH_RADIUS = 6;
/** As a share of a jump. */
const LANDING_STEP = 0.02;

/** The nearest place to `at` where the base fits, on that floor or below it. */
export function roomNear(battle: Vanguard, model: Model, at: Point): Body | undefined {
  for (let radius = 0; radius <= SEARCH_RADIUS; radius += SEARCH_STEP) {
    for (let angle = 0; angle < (radius === 0 ? 1 : 360); angle += 30) {
      const spot = settle(fieldOf(battle), raised(ahead(at, angle, radius), at.z));
      const body = bodyAt(battle, model, spot, model.facing);
      if (!noRoom(battle, body)) return body;
    }
  }
  return undefined;
}

export function moveAlong(battle: Vanguard, end: Body, path: Point[], text: string): void {
  const { model } = end;
  const line = path.length > 1 ? path : [model.at, end.at];
  place(end);
  battle.log({ kind: 'move', text, piece: model.id, path: line, facing: model.facing });
}

/** Whether the fall hurt it, which ends its action. */
export function* fall(battle: Vanguard, model: Model, drop: number, by?: Model): Rule<boolean> {
  const body = bodyOf(battle, model);
  const hits = fallingHits(body.profile, drop);
  if (hits === 0) return false;
  battle.used('Falling');
  battle.log({
    kind: 'note',
    tone: 'warn',
    piece: model.id,
    text: `${model.name} falls ${inches(drop)} and takes ${counted(hits, 'hit')}.`,
  });
  const armour = testOf(0, body.profile.armour);
  modify(armour, 'Falling', -hits);
  const harm = { by, melee: false };
  const wounds = yield* armourRoll(battle, body, hits, armour, harm);
  if (wounds === 0) return false;
  yield* sufferWounds(battle, model, wounds, harm);
  yield* knockDown(battle, model);
  return true;
}

/** The highest face that clears a gap: an 8 always fails, and a 1 never does. */
function jumpTarget({ profile }: Body): number {
  return Math.min(SIDES - 1, Math.max(1, profile.speed));
}

function* clearsGap(battle: Vanguard, body: Body): Rule<boolean> {
  const { name, id, side } = body.model;
  const face = yield* rollOne(SIDES, `${name} jumps`);
  const cleared = face <= jumpTarget(body);
  battle.used('Jumping');
  battle.log({
    kind: 'roll',
    text: `${name} jumps: ${cleared ? 'it clears the gap' : 'it falls short'}.`,
    piece: id,
    sides: SIDES,
    dice: [{ face, outcome: cleared ? 'success' : 'failure' }],
    target: `${jumpTarget(body)} or less`,
    side: side ?? undefined,
    successes: Number(cleared),
    expected: jumpTarget(body) / SIDES,
  });
  return cleared;
}

/** A failed jump ends under the place that it began, or as little further on as there is room. */
function belowTakeOff(battle: Vanguard, model: Model, { from, to }: Leg): Body | undefined {
  const under = (share: number): Point =>
    raised(between(from, to, share), from.z - 2 * STEP_HEIGHT);
  for (let share = 0; share < 0.5; share += LANDING_STEP) {
    const body = bodyAt(battle, model, settle(fieldOf(battle), under(share)), model.facing);
    if (body.at.z < from.z && !noRoom(battle, body)) return body;
  }
  return roomNear(battle, model, under(0.5));
}

function dropOf({ kind, from, to }: Leg): number {
  return kind === 'drop' ? from.z - to.z : 0;
}

/** Makes a move, with its jumps and falls. False if one of them cut it short. */
export function* travel(
  battle: Vanguard,
  { start, end, route }: Move,
  text: string,
): Rule<boolean> {
  const { model, profile } = start;
  let legs: Leg[] = [];
  let line = text;
  function stopAt(body: Body | undefined): void {
    if (body) moveAlong(battle, body, pathOf({ legs, cost: 0 }), line);
    [legs, line] = [[], ''];
  }
  for (const leg of route.legs) {
    if (leg.kind === 'ladder' || leg.kind === 'climb') battle.used('Climb');
    if (leg.kind === 'jump') {
      stopAt(roomNear(battle, model, leg.from));
      if (!(yield* clearsGap(battle, start))) {
        stopAt(belowTakeOff(battle, model, leg));
        yield* fall(battle, model, leg.from.z - model.at.z);
        return false;
      }
    }
    legs.push(leg);
    if (fallingHits(profile, dropOf(leg)) > 0) {
      stopAt(roomNear(battle, model, leg.to));
      if (yield* fall(battle, model, dropOf(leg))) return false;
    }
  }
  stopAt(end);
  return true;
}

function flagOf(body: Body, leg: Leg): string | undefined {
  const height = inches(Math.abs(leg.to.z - leg.from.z));
  const hits = fallingHits(body.profile, dropOf(leg));
  if (leg.kind === 'jump') return `Jump: ${percent(jumpTarget(body) / SIDES)} to clear`;
  if (hits > 0) return `Falls ${height}: ${counted(hits, 'hit')}`;
  return {
    walk: undefined,
    ladder: `Ladder, ${height}`,
    stairs: 'Stairs',
    climb: `Climb, ${height}`,
    drop: `Drop, ${height}`,
  }[leg.kind];
}

export function previewOfMove({ start, end, route }: Move, tone: Tone): Preview {
  const flags = route.legs.flatMap((leg) => {
    const label = flagOf(start, leg);
    return label ? [{ at: leg.from, label }] : [];
  });
  const moves = distance(start.at, end.at) > 0 || route.cost > 0;
  return {
    ghosts: [{ piece: start.model.id, at: end.at, facing: end.facing }],
    routes: moves ? [{ path: pathOf(route), tone, label: inches(route.cost), flags }] : [],
  };
}
