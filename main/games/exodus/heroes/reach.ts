import type { Cell } from '../../../grid/grid.ts';
import { neighbours } from '../../../grid/passages.ts';
import { grabZoneOf } from '../infected/grapple.ts';
import { hasPerk } from '../perks.ts';
import { landingsOf, occupancy, RIB_CAPACITY } from '../position.ts';
import type { Exodus, Survivor } from '../state.ts';
import { siteOf, terrainOf } from '../terrain.ts';
import { grabbersOf, hasFinds } from './steps.ts';

export const SPRINT_AP = 2;
const SPRINT_SQUARES = 3;

export function sprintOf(battle: Exodus, hero: Survivor): number {
  return SPRINT_SQUARES + (hasPerk(battle, hero, 'Runner') ? 1 : 0);
}

/** The cheapest mix of sprints and single moves. */
function costOfSquares(squares: number, sprint: number): number {
  return SPRINT_AP * Math.floor(squares / sprint) + Math.min(SPRINT_AP, squares % sprint);
}

/** The end of a route, linked back to its start. */
export interface Leg {
  cell: Cell;
  ap: number;
  tests: number;
  /** Lower is better between routes of equal price and risk: straight, and by way of crates. */
  taste: number;
  from?: Leg;
}

export function cellsOfLeg(leg: Leg): Cell[] {
  return leg.from ? [...cellsOfLeg(leg.from), leg.cell] : [];
}

/** The rib counts as one square, its centre, which lies next to each landing. */
export function exitsFrom(battle: Exodus, cell: Cell, landings: Cell[]): Cell[] {
  const { rib } = battle.state;
  if (cell === rib?.at) return landings;
  const onFoot = neighbours(terrainOf(battle).ways('walk'), cell);
  const boards = rib && rib.crew.length < RIB_CAPACITY && landings.includes(cell);
  return boards ? [...onFoot, rib.at] : onFoot;
}

/**
 * The best route to each square in reach: the fewest action points, then the fewest grab tests.
 * From a waypoint it goes on with the same sprint.
 */
export function reachOf(battle: Exodus, hero: Survivor, waypoint?: Leg): Map<Cell, Leg> {
  const start = waypoint ?? { cell: hero.at, ap: 0, tests: 0, taste: 0 };
  const { rib, infected } = battle.state;
  const { stride } = siteOf(battle).grid;
  const taken = occupancy(battle);
  taken[hero.at] = 0;
  const landings = landingsOf(battle);
  const zones = new Set(infected.flatMap((unit) => grabZoneOf(battle, unit)));
  const sprint = sprintOf(battle, hero);
  const best = new Map<Cell, Leg>([[start.cell, start]]);
  let ring = [...best.values()];
  const first = cellsOfLeg(start).length + 1;
  for (let squares = first; costOfSquares(squares, sprint) <= hero.turn.ap; squares++) {
    const price = costOfSquares(squares, sprint);
    const next = new Map<Cell, Leg>();
    for (const from of ring) {
      if (from.from && from.cell === rib?.at) continue;
      for (const cell of exitsFrom(battle, from.cell, landings)) {
        if (taken[cell] && cell !== rib?.at) continue;
        const risk = zones.has(cell) ? grabbersOf(battle, hero, from.cell, cell).length : 0;
        const tests = from.tests + risk;
        if (tests >= (best.get(cell)?.tests ?? Number.POSITIVE_INFINITY)) continue;
        const diagonal = Math.abs(Math.abs(cell - from.cell) - stride) === 1;
        const taste = from.taste + Number(diagonal) - (hasFinds(battle, hero, cell) ? 20 : 0);
        const rival = next.get(cell);
        if (rival && (rival.tests - tests || rival.taste - taste) <= 0) continue;
        next.set(cell, { cell, ap: price, tests, taste, from });
      }
    }
    ring = [...next.values()];
    for (const leg of ring)
      if ((best.get(leg.cell)?.ap ?? price) === price) best.set(leg.cell, leg);
  }
  if (!waypoint) best.delete(hero.at);
  return best;
}
