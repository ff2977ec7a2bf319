import type { Rule } from '../../../engine/rule.ts';
import { distanceAt, pathTo } from '../../../grid/distance.ts';
import type { Cell } from '../../../grid/grid.ts';
import { pickCell } from '../choices.ts';
import { grabIfAble, hop, logAdvance, startAdvance } from '../infected/move.ts';
import { rangeOfMove, speedOf } from '../infected/route.ts';
import { trailTo, waysOf } from '../infected/senses.ts';
import { canTouch, isForward, survivorsInPlay } from '../position.ts';
import { type Exodus, INFECTED, type Infected, type Survivor } from '../state.ts';
import { siteOf } from '../terrain.ts';

/** The computer goes for the weakest hero that it can reach, from behind an alert if it can. */
function appealOf(battle: Exodus, unit: Infected, hero: Survivor, cell: Cell): number {
  const weakness = (hero.npc ? 6 : 0) + (hero.prone ? 3 : 0) + hero.infection / 4;
  const covered = hero.alert !== null && isForward(battle, hero.at, hero.alert, cell);
  const grabs = canTouch(battle, cell, hero) ? 10 + weakness : 0;
  return grabs - distanceAt(trailTo(battle, unit, hero), cell) - (covered ? 0.5 : 0);
}

/** It goes wherever the Director likes in the active areas, at its charge speed. */
export function* moveControlled(battle: Exodus, unit: Infected): Rule {
  const speed = speedOf(battle, unit, true, siteOf(battle).water[unit.at] === 1);
  const { costs, stops } = rangeOfMove(battle, unit, speed, true);
  const heroes = survivorsInPlay(battle);
  const end = yield* pickCell(battle, {
    seat: INFECTED,
    topic: 'direct-control',
    piece: unit.id,
    text: `Move ${unit.name}. It grabs a hero that it ends beside.`,
    label: 'Move here',
    cells: stops,
    score: (cell) =>
      Math.max(...heroes.map((hero) => appealOf(battle, unit, hero, cell))) -
      distanceAt(costs, cell) / 10,
  });
  const advance = startAdvance(unit);
  advance.doing = 'moves at the Director’s bidding';
  advance.ahead = pathTo(waysOf(battle, unit), costs, end ?? unit.at).slice(1);
  let going = true;
  while (going && advance.ahead.length > 0) going = yield* hop(battle, advance);
  logAdvance(battle, advance);
  yield* grabIfAble(battle, advance);
}
