import { bearing, type Point } from '../../../../shared/geometry.ts';
import { inches } from '../../../../shared/words.ts';
import { lengthInside, nearestOnRim } from '../../../table/footprint.ts';
import { ahead, distance, raised, TOLERANCE } from '../../../table/plane.ts';
import { type Route, Routes } from '../../../table/routes.ts';
import { settle } from '../../../table/table.ts';
import type { Fight, Fighter, Target } from '../state.ts';
import { armsOf, type Bout } from './blows.ts';
import {
  barricadesAt,
  CONTACT,
  KEEP_AWAY,
  near,
  rangeBetween,
  tableIn,
  touching,
  within,
} from './field.ts';
import { enemiesOf, is, isDown, movementOf } from './fighters.ts';
import { cannotStop, journeyOf } from './moves.ts';
import { lostInDark, sightOf } from './sight.ts';

const MOST_BONUS = 3;
/** Tried in this order, as turns from the side that faces the charger. */
const APPROACHES = [0, 30, -30, 60, -60, 90, -90, 120, -120, 150, -150, 180];

export interface Charge {
  target: Target;
  route: Route;
  end: Point;
  /** The chance that Movement + D3 covers the route. */
  chance: number;
  bout: Bout;
}

function contactSpots(battle: Fight, fighter: Fighter, target: Target, gap: number): Point[] {
  const apart = fighter.radius + target.radius + gap;
  const facing = bearing(target.at, fighter.at);
  const round = APPROACHES.map((turn) => ahead(target.at, facing + turn, apart));
  const across = barricadesAt(battle, target).map(({ shape }) => {
    const rim = nearestOnRim(shape, target.at);
    const through = bearing(target.at, rim);
    const thickness = lengthInside(shape, target.at, ahead(rim, through, 2));
    return ahead(rim, through, thickness + fighter.radius + CONTACT / 2);
  });
  return [...round, ...across].map((spot) => settle(tableIn(battle), raised(spot, target.at.z)));
}

function shortest(
  battle: Fight,
  fighter: Fighter,
  spots: Point[],
  limit: number,
  closing: Target[],
): Route | undefined {
  for (const daring of [false, true]) {
    const routes = new Routes(journeyOf(battle, fighter, limit, { closing, daring }));
    let best: Route | undefined;
    for (const spot of spots) {
      if (best && distance(fighter.at, spot) >= best.cost) continue;
      const route = routes.to(spot);
      if (route && route.cost < (best?.cost ?? Infinity)) best = route;
    }
    if (best) return best;
    if (fighter.at.z === 0) break;
  }
  return undefined;
}

/** The shortest route into contact, or to within an inch of a Seriously Injured enemy. */
export function planCharge(battle: Fight, fighter: Fighter, target: Target): Charge | string {
  const movement = movementOf(battle, fighter);
  const limit = movement + MOST_BONUS;
  const helpless = target.kind === 'fighter' && isDown(target);
  if (helpless ? within(fighter, target, KEEP_AWAY) : touching(battle, fighter, target)) {
    return `${fighter.name} is already within reach.`;
  }
  const tooFar = `Too far: a charge reaches ${inches(limit)} at most.`;
  if (rangeBetween(fighter, target) > limit + Number(helpless)) return tooFar;
  if (lostInDark(battle, fighter, target)) return 'It is too dark to charge that far.';
  const closing = enemiesOf(battle, fighter).filter((enemy) =>
    within(enemy, target, KEEP_AWAY + 2 * fighter.radius),
  );
  const spots = contactSpots(
    battle,
    fighter,
    target,
    helpless ? KEEP_AWAY - CONTACT : CONTACT / 2,
  ).filter(
    (at) =>
      !cannotStop(battle, fighter, at, closing) &&
      (helpless
        ? near(battle, { ...fighter, at }, target, KEEP_AWAY)
        : touching(battle, { ...fighter, at }, target)),
  );
  if (spots.length === 0) return `There is no room beside ${target.name}.`;
  const route = shortest(battle, fighter, spots, limit, closing);
  const end = route?.legs.at(-1)?.to;
  if (!route || !end) return tooFar;
  const need = Math.max(1, Math.ceil(route.cost - movement - TOLERANCE));
  const bout = { charging: true, unsighted: !sightOf(battle, fighter, target).seen };
  return { target, route, end, chance: (MOST_BONUS + 1 - need) / MOST_BONUS, bout };
}

/** The Seriously Injured enemies that this fighter could finish off where it stands. */
export function helplessNear(battle: Fight, fighter: Fighter): Fighter[] {
  return enemiesOf(battle, fighter).filter(
    (enemy) => isDown(enemy) && !is(enemy, 'Hidden') && near(battle, fighter, enemy, KEEP_AWAY),
  );
}

/** Whether it would sooner close in than shoot. */
export function isBrawler(battle: Fight, fighter: Fighter, longestGun: number): boolean {
  return longestGun <= 12 && armsOf(battle, fighter).some(({ traits }) => traits.has('Melee'));
}
