import { bearing, type Point } from '../../../../shared/geometry.ts';
import type { Rule } from '../../../engine/rule.ts';
import { circle, distanceTo, type Footprint, polygon } from '../../../table/footprint.ts';
import { ahead, distance, raised } from '../../../table/plane.ts';
import { firstHit } from '../../../table/solid-sight.ts';
import { settle } from '../../../table/table.ts';
import { CLOUD_RADIUS } from '../content/kit.ts';
import type { Cloud, Fight, Fighter, Target } from '../state.ts';
import { rollAndRead, rollDirection, succeeds } from './checks.ts';
import { solidsOf, tableIn, within } from './field.ts';
import { fighterById, kitOf, note, onTable } from './fighters.ts';
import { resolveHit } from './hits.ts';
import { hitOf, type Shot, TEMPLATE_LENGTH } from './shots.ts';
import { type Cover, exposureTo, eyeOf } from './sight.ts';
import { isThere } from './wounds.ts';

const TEMPLATE_RADIUS = 1.25;
const TEMPLATE_DEPTH = 2;
/** How high above the floor a blast goes off. */
const BURST_HEIGHT = 1;
const SCATTER_HIT = 5;

export interface Caught {
  target: Target;
  cover: Cover;
}

function exposed(battle: Fight, source: Point, touched: (target: Target) => boolean): Caught[] {
  const { structures, doors } = battle.state;
  const standing = structures.filter(
    (each) => isThere(each) && (each.kind === 'hvt' || doors[each.id] === 'locked'),
  );
  return [...onTable(battle), ...standing].filter(touched).flatMap((target) => {
    const { seen, cover } = exposureTo(battle, source, target);
    return seen ? [{ target, cover }] : [];
  });
}

export function caughtInBlast(battle: Fight, at: Point, radius: number): Caught[] {
  const source = raised(at, at.z + BURST_HEIGHT);
  return exposed(battle, source, (target) => within(target, { at, radius: 0 }, radius));
}

/** The teardrop, with its tip on the shooter's base and its middle through the target. */
export function templateOf({ shooter, at }: Shot): Footprint {
  const facing = bearing(shooter.at, at);
  const centre = ahead(shooter.at, facing, shooter.radius + TEMPLATE_LENGTH - TEMPLATE_RADIUS);
  const bulb = [-100, -75, -50, -25, 0, 25, 50, 75, 100].map((turn) =>
    ahead(centre, facing + turn, TEMPLATE_RADIUS),
  );
  return polygon([ahead(shooter.at, facing, shooter.radius), ...bulb]);
}

export function caughtInTemplate(battle: Fight, shot: Shot): Caught[] {
  const { shooter, at } = shot;
  const shape = templateOf(shot);
  const slope = (at.z - shooter.at.z) / (distance(shooter.at, at) || 1);
  return exposed(battle, eyeOf(shooter), (target) => {
    if (target.id === shooter.id || distanceTo(shape, target.at) > target.radius) return false;
    const height = shooter.at.z + slope * distance(shooter.at, target.at);
    return Math.abs(target.at.z - height) <= TEMPLATE_DEPTH;
  });
}

/** Where a missed Blast lands. A dud lands nowhere. */
function* scatter(battle: Fight, { shooter, at }: Shot): Rule<Point | undefined> {
  const read = ([face = 0, length = 0]: number[]): string =>
    `${face >= SCATTER_HIT ? 'Hit' : 'arrow'}, ${length}"`;
  const [face = 0, length = 0] = yield* rollAndRead(battle, 'Scatter die and distance', 2, read);
  if (face >= SCATTER_HIT && length === 1) {
    const words: [string, string] = ['a dud', `it goes off on ${shooter.name}`];
    return (yield* succeeds(battle, { text: 'Misfire', need: 2, words }))
      ? undefined
      : { ...shooter.at };
  }
  const facing = yield* rollDirection(battle);
  const start = raised(at, at.z + BURST_HEIGHT);
  const walls = solidsOf(battle).filter(({ kind }) => kind !== 'obstacle');
  const struck = firstHit(walls, start, raised(ahead(at, facing, length), start.z));
  const gone = struck ? Math.max(0, distance(at, struck.at) - 0.1) : length;
  const table = tableIn(battle);
  const landing = settle(table, raised(ahead(at, facing, gone), at.z));
  if (Math.min(landing.x, landing.y, table.width - landing.x, table.height - landing.y) >= 0)
    return landing;
  note(battle, 'The shot flies off the table.');
  return undefined;
}

/** Returns the marker, unless the shot came to nothing. */
export function* explode(
  battle: Fight,
  shot: Shot,
  onTarget: boolean,
): Rule<Footprint | undefined> {
  const { profile, shooter } = shot;
  const at = onTarget ? { ...shot.at } : yield* scatter(battle, shot);
  if (!at) return undefined;
  const marker = circle(at, profile.blast);
  if (profile.traits.has('Smoke')) {
    battle.state.clouds.push({ at });
    battle.log({ kind: 'note', at, text: 'Smoke billows out.' });
    return marker;
  }
  const style = profile.traits.has('Blaze') ? 'fire' : 'blast';
  battle.log({ kind: 'effect', style, at, radius: profile.blast, text: '' });
  if (profile.traits.has('Area')) {
    battle.state.clouds.push({ at, source: { by: shooter.id, profile: profile.key } });
  }
  for (const { target, cover } of caughtInBlast(battle, at, profile.blast)) {
    const from = distance(at, target.at) > 0 ? at : shooter.at;
    yield* resolveHit(battle, { ...hitOf(battle, shot), from, cover }, target);
  }
  return marker;
}

export function hazardsAt(battle: Fight, fighter: Fighter): Cloud[] {
  return battle.state.clouds.filter(
    ({ at, source }) => source && within(fighter, { at, radius: 0 }, CLOUD_RADIUS),
  );
}

/** A lingering Area hits a fighter who is in it. */
export function* sufferCloud(battle: Fight, fighter: Fighter, { at, source }: Cloud): Rule {
  const by = fighterById(battle, source?.by);
  const profile = by && kitOf(battle, by).guns.find(({ key }) => key === source?.profile);
  if (!profile || !isThere(fighter)) return;
  note(battle, `${fighter.name} is caught in the cloud.`, fighter.id, 'warn');
  yield* resolveHit(battle, { profile, by, from: at }, fighter);
}
