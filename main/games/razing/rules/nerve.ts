import type { Modifier } from '../../../../shared/events.ts';
import { bearing, type Point } from '../../../../shared/geometry.ts';
import type { Rule } from '../../../engine/rule.ts';
import { distance } from '../../../table/plane.ts';
import { Routes } from '../../../table/routes.ts';
import type { Fight, Fighter } from '../state.ts';
import { modifiersOf, rollTotal, testInitiative, testMind } from './checks.ts';
import { endActivation } from './falling.ts';
import { engagedWith, mapOf, near, rangeBetween } from './field.ts';
import {
  announce,
  enemiesOf,
  fighterById,
  friendsOf,
  is,
  isDown,
  kitOf,
  mark,
  movementOf,
} from './fighters.ts';
import { partingBlows } from './melee.ts';
import { cannotStop, journeyOf } from './moves.ts';
import { postsOf } from './posts.ts';
import { sightOf } from './sight.ts';
import { travel } from './travel.ts';

const NERVE_RANGE = 3;
const SAFE_DISTANCE = 3;
/** How many of the places furthest from the enemy are tested for sight and cover. */
const REFUGES_TRIED = 16;

export function steadyFriends(battle: Fight, fighter: Fighter): Modifier[] {
  const steady = friendsOf(battle, fighter).filter(
    (friend) =>
      !isDown(friend) && !is(friend, 'Broken') && near(battle, fighter, friend, NERVE_RANGE),
  );
  return modifiersOf(['Friends nearby', steady.length]);
}

function clearance(enemies: Fighter[], fighter: Fighter, at: Point): number {
  return Math.min(
    99,
    ...enemies.map((enemy) => rangeBetween(enemy, { at, radius: fighter.radius })),
  );
}

/** In order: over 3" from enemies, out of their sight, in cover, and as far off as can be. */
function safety(battle: Fight, enemies: Fighter[], fighter: Fighter, at: Point): number {
  const away = clearance(enemies, fighter, at);
  const sights = enemies.map((enemy) => sightOf(battle, enemy, { ...fighter, at }));
  const goals = [
    away > SAFE_DISTANCE,
    sights.every(({ seen }) => !seen),
    sights.every(({ cover }) => cover > 0),
  ];
  return goals.reduce((rank, met) => rank * 2 + Number(met), 0) * 100 + away;
}

export function* runForCover(battle: Fight, fighter: Fighter): Rule {
  const closing = engagedWith(battle, fighter);
  if (closing.length > 0) {
    if (!(yield* testInitiative(battle, fighter, 'to break away'))) return;
    yield* partingBlows(battle, fighter);
    if (isDown(fighter)) return;
  }
  const limit =
    fighter.posture === 'standing'
      ? yield* rollTotal(battle, `${fighter.name} runs for cover`, 2)
      : Math.ceil(movementOf(battle, fighter) / 2);
  const enemies = enemiesOf(battle, fighter).filter((enemy) => !isDown(enemy));
  const routes = new Routes(journeyOf(battle, fighter, limit, { closing }));
  const places = postsOf(mapOf(battle))
    .all.filter(({ at }) => distance(at, fighter.at) <= limit)
    .map(({ at }) => ({ at, away: clearance(enemies, fighter, at) }))
    .sort((a, b) => b.away - a.away)
    .values()
    .filter(({ at }) => routes.costTo(at) < Infinity && !cannotStop(battle, fighter, at))
    .take(REFUGES_TRIED)
    .toArray();
  const [best] = [fighter, ...places]
    .map(({ at }) => ({ at, rank: safety(battle, enemies, fighter, at) }))
    .sort((a, b) => b.rank - a.rank);
  const route = best && routes.to(best.at);
  if (!best || !route || route.legs.length === 0) return;
  yield* travel(
    battle,
    fighter,
    route,
    bearing(fighter.at, best.at),
    `${fighter.name} runs for cover.`,
  );
}

/** The friends near each fighter who has gone down test Cool, or break and run. */
export function* testNerves(battle: Fight): Rule {
  for (let shock = battle.state.shocks.shift(); shock; shock = battle.state.shocks.shift()) {
    const fallen = fighterById(battle, shock.fighter);
    if (!fallen) continue;
    for (const friend of friendsOf(battle, fallen)) {
      if (isDown(friend) || is(friend, 'Broken') || !near(battle, friend, fallen, NERVE_RANGE))
        continue;
      if (shock.spareVeterans && kitOf(battle, friend).rank !== 'juve') continue;
      if (yield* testMind(battle, friend, 'cool', 'for Nerve', steadyFriends(battle, friend)))
        continue;
      mark(friend, 'Broken');
      friend.ready = false;
      endActivation(battle, friend);
      announce(battle, friend, 'Broken', `${friend.name} is Broken.`);
      yield* runForCover(battle, friend);
    }
  }
}
