import { bearing } from '../../../shared/geometry.ts';
import type { Preview } from '../../../shared/preview.ts';
import { inches } from '../../../shared/words.ts';
import type { Rule } from '../../engine/rule.ts';
import { ahead, distance, raised } from '../../table/plane.ts';
import { misfit, settle } from '../../table/table.ts';
import { doorwaysOf, fieldOf } from './battlefield.ts';
import {
  type Body,
  basesOverlap,
  bodiesOf,
  bodyAt,
  isWithin,
  noRoom,
  othersOf,
  rangeBetween,
} from './bodies.ts';
import { CONTACT, canTradeBlows } from './engagement.ts';
import { KEEP_AWAY } from './movement.ts';
import { areEnemies, type Model, type Vanguard } from './state.ts';
import { fall, moveAlong } from './travel.ts';

const WINDBLAST_PUSH = 3;
export const SHOCKWAVE_RADIUS = 3;
const SHOCKWAVE_PUSH = 3;
const STRIDE = 0.2;

export interface Push {
  start: Body;
  end: Body;
}

function shifted(battle: Vanguard, body: Body, direction: number, length: number): Body {
  const at = settle(fieldOf(battle), raised(ahead(body.at, direction, length), body.at.z));
  return bodyAt(battle, body.model, at, body.facing);
}

/** Only Impassable Terrain, the table's edge and other models stop a push. */
function isStopped(battle: Vanguard, start: Body, body: Body, others: Body[]): boolean {
  if (others.some((other) => basesOverlap(body, other))) return true;
  const table = fieldOf(battle);
  const obstacles = table.prisms.filter(({ kind }) => kind === 'obstacle').map(({ id }) => id);
  const hit = misfit(table, body, [...obstacles, ...doorwaysOf(table)]);
  // A base that has just gone over an edge still overlaps what it stood on.
  return (
    hit !== undefined && !(hit.terrain && hit.terrain.top <= start.at.z && body.at.z < start.at.z)
  );
}

/** Moves bases together as far as they can go, to the last place where `rests` lets them all stop. */
function slide(
  battle: Vanguard,
  group: Body[],
  direction: number,
  length: number,
  others: Body[],
  rests: (end: Body, start: Body) => boolean,
): Push[] {
  const at = (along: number): Push[] =>
    group.map((start) => ({ start, end: shifted(battle, start, direction, along) }));
  const stopped = (along: number): boolean =>
    at(along).some(({ start, end }) => isStopped(battle, start, end, others));
  let reached = 0;
  for (let stride = STRIDE; stride > CONTACT / 4 && reached < length; ) {
    const next = Math.min(length, reached + stride);
    if (stopped(next)) stride /= 2;
    else reached = next;
  }
  for (; reached > 0; reached -= STRIDE / 4) {
    const pushes = at(reached);
    if (pushes.every(({ start, end }) => !noRoom(battle, end, others) && rests(end, start)))
      return pushes;
  }
  return group.map((start) => ({ start, end: start }));
}

/** Straight away from the caster. A model that is blown into an enemy is Engaged. */
export function windblast(battle: Vanguard, caster: Body, target: Body, hits: number): Push[] {
  const direction = bearing(caster.at, target.at);
  return slide(
    battle,
    [target],
    direction,
    hits * WINDBLAST_PUSH,
    othersOf(battle, target),
    () => true,
  );
}

/** Models that are fighting each other, directly or through others. */
function meleeOf(battle: Vanguard, first: Body, among: Body[]): Body[] {
  const melee = [first];
  for (const body of melee) {
    const fights = (other: Body): boolean =>
      areEnemies(body.model, other.model) && canTradeBlows(battle, body, other);
    melee.push(...among.filter((other) => !melee.includes(other) && fights(other)));
  }
  return melee;
}

/** The furthest go first. A melee is thrown as one, and nobody is thrown into a new one. */
export function shockwave(battle: Vanguard, caster: Body, tallest: number): Push[] {
  let waiting = othersOf(battle, caster)
    .filter(
      (body) =>
        !body.model.inert &&
        body.profile.height <= tallest &&
        isWithin(caster, body, SHOCKWAVE_RADIUS),
    )
    .sort((a, b) => rangeBetween(caster, b) - rangeBetween(caster, a));
  let standing = bodiesOf(battle).filter((body) => !waiting.includes(body));
  const pushes: Push[] = [];
  for (let [first] = waiting; first; [first] = waiting) {
    const group = meleeOf(battle, first, waiting);
    waiting = waiting.filter((body) => !group.includes(body));
    const middle = {
      x: group.reduce((total, { at }) => total + at.x, 0) / group.length,
      y: group.reduce((total, { at }) => total + at.y, 0) / group.length,
    };
    const others = [...standing, ...waiting];
    const thrown = (rests: (end: Body, start: Body) => boolean): Push[] =>
      slide(battle, group, bearing(caster.at, middle), SHOCKWAVE_PUSH, others, rests);
    const foesOf = (body: Body): Body[] =>
      others.filter(({ model }) => areEnemies(body.model, model));
    let moved = thrown(() => true);
    const met = moved.flatMap(({ start, end }) =>
      foesOf(end).filter(
        (foe) => canTradeBlows(battle, end, foe) && !canTradeBlows(battle, start, foe),
      ),
    );
    if (met.length > 0) {
      moved = thrown((end) =>
        foesOf(end).every((foe) => !met.includes(foe) || rangeBetween(end, foe) >= KEEP_AWAY),
      );
    }
    standing = [...standing, ...moved.map(({ end }) => end)];
    pushes.push(...moved);
  }
  return pushes;
}

export function* applyPushes(battle: Vanguard, pushes: Push[], by: Model): Rule {
  for (const { start, end } of pushes) {
    const length = distance(start.at, end.at);
    if (length === 0) continue;
    moveAlong(battle, end, [start.at, end.at], `${start.model.name} is thrown ${inches(length)}.`);
  }
  for (const { start, end } of pushes) {
    if (start.level > end.level) yield* fall(battle, start.model, start.at.z - end.at.z, by);
  }
}

export function previewOfPushes(pushes: Push[], label?: string): Preview {
  return {
    ghosts: pushes.map(({ end }) => ({ piece: end.model.id, at: end.at, facing: end.facing })),
    routes: pushes.map(({ start, end }) => ({
      path: [start.at, end.at],
      tone: 'warn',
      label: label ?? inches(distance(start.at, end.at)),
      flags:
        start.level > end.level
          ? [{ at: end.at, label: `Drops ${inches(start.at.z - end.at.z)}` }]
          : [],
    })),
  };
}
