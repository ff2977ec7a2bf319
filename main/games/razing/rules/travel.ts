import type { Point } from '../../../../shared/geometry.ts';
import type { Route as DrawnRoute } from '../../../../shared/preview.ts';
import { inches, percent } from '../../../../shared/words.ts';
import type { Rule } from '../../../engine/rule.ts';
import { pathOf, terrainCrossed } from '../../../table/paths.ts';
import { between, distanceToSegment } from '../../../table/plane.ts';
import type { Leg, Route } from '../../../table/routes.ts';
import { CLOUD_RADIUS } from '../content/kit.ts';
import type { Cloud, Fight, Fighter } from '../state.ts';
import { hazardsAt, sufferCloud } from './blasts.ts';
import { chanceOnD6, initiativeNeed, testInitiative } from './checks.ts';
import { endActivation, fall, roomNear } from './falling.ts';
import { tableIn } from './field.ts';
import { uses } from './fighters.ts';
import { takeOut } from './injury.ts';
import { type Hazard, hazardOn } from './moves.ts';
import { type Sighting, sightings, spot } from './stealth.ts';

/** The lingering clouds that a route enters, other than those that it starts in. */
function cloudsOn(battle: Fight, fighter: Fighter, route: Route): Cloud[] {
  const already = hazardsAt(battle, fighter);
  const crosses = (at: Point, { from, to }: Leg): boolean =>
    Math.abs(from.z - at.z) <= CLOUD_RADIUS &&
    distanceToSegment(at, from, to) <= CLOUD_RADIUS + fighter.radius;
  return battle.state.clouds.filter(
    (cloud) =>
      cloud.source && !already.includes(cloud) && route.legs.some((leg) => crosses(cloud.at, leg)),
  );
}

/** Where each watcher first has the fighter in Plain Sight. */
export function sightingsOn(battle: Fight, fighter: Fighter, route: Route): Sighting[] {
  const all = route.legs.flatMap(({ from, to }) => sightings(battle, fighter, from, to));
  return all.filter(
    ({ watcher }, index) => all.findIndex((each) => each.watcher === watcher) === index,
  );
}

export function drawRoute(battle: Fight, fighter: Fighter, route: Route): DrawnRoute {
  const flags = sightingsOn(battle, fighter, route).map(({ watcher, at }) => ({
    at,
    label: `Plain Sight of ${watcher.name}`,
  }));
  for (const leg of route.legs) {
    const hazard = hazardOn(battle, fighter, leg);
    if (!hazard) continue;
    const safe = chanceOnD6(initiativeNeed(battle, fighter, hazard.modifiers));
    flags.push({ at: leg.from, label: `Initiative test ${hazard.why}: ${percent(safe)}` });
  }
  flags.push(
    ...cloudsOn(battle, fighter, route).map(({ at }) => ({ at, label: 'Hit by the cloud' })),
  );
  return {
    path: pathOf(route),
    tone: flags.length > 0 ? 'warn' : 'good',
    label: inches(route.cost),
    flags,
  };
}

function* comeToGrief(battle: Fight, fighter: Fighter, hazard: Hazard, { from, to }: Leg): Rule {
  if (hazard.kind === 'ground') takeOut(battle, fighter);
  else yield* fall(battle, fighter, hazard.kind === 'drop' ? to : between(from, to, 0.5));
  endActivation(battle, fighter);
}

function countSkills(battle: Fight, fighter: Fighter, route: Route): void {
  const kinds = route.legs.map(({ kind }) => kind);
  if (kinds.includes('climb') && !uses(battle, fighter, 'Clamber'))
    uses(battle, fighter, 'Grapnel');
  if (kinds.includes('drop')) uses(battle, fighter, 'Catfall');
  const rough = terrainCrossed(tableIn(battle), route).some(({ kind }) => kind === 'difficult');
  if (rough || kinds.includes('jump')) uses(battle, fighter, 'Sure-footed');
  for (const kind of kinds) if (kind !== 'walk') battle.used(kind);
}

/**
 * Follows a route. Plain Sight interrupts it, and a failed test ends it. Returns whether the
 * fighter arrived in the state that it set out in.
 */
export function* travel(
  battle: Fight,
  fighter: Fighter,
  route: Route,
  facing: number,
  text: string,
): Rule<boolean> {
  const { posture } = fighter;
  const clouds = cloudsOn(battle, fighter, route);
  const hazards = route.legs.map((leg) => hazardOn(battle, fighter, leg));
  let path = [fighter.at];
  let sentence = text;
  const advance = (finalFacing?: number): void => {
    const end = path.at(-1) ?? fighter.at;
    if (path.length > 1)
      battle.log({ kind: 'move', piece: fighter.id, path, facing: finalFacing, text: sentence });
    if (path.length > 1) sentence = '';
    fighter.at = { ...end };
    path = [fighter.at];
  };
  countSkills(battle, fighter, route);
  for (const [index, leg] of route.legs.entries()) {
    const hazard = hazards[index];
    if (hazard) {
      advance();
      if (!(yield* testInitiative(battle, fighter, hazard.why, hazard.modifiers))) {
        yield* comeToGrief(battle, fighter, hazard, leg);
        if (fighter.place === 'table')
          fighter.at = roomNear(battle, fighter, fighter.at) ?? fighter.at;
        return false;
      }
    }
    for (const { watcher, at } of sightings(battle, fighter, leg.from, leg.to)) {
      if (leg.kind === 'walk') path.push(at);
      advance();
      spot(battle, watcher, fighter);
    }
    path.push(...pathOf({ legs: [leg], cost: leg.cost }).slice(1));
  }
  advance(facing);
  fighter.facing = facing;
  for (const cloud of clouds) {
    // One that it ends in hits it as its activation ends.
    if (!hazardsAt(battle, fighter).includes(cloud)) yield* sufferCloud(battle, fighter, cloud);
  }
  const unharmed = fighter.place === 'table' && fighter.posture === posture;
  if (!unharmed) endActivation(battle, fighter);
  return unharmed;
}
