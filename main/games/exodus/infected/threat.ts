import { distanceAt } from '../../../grid/distance.ts';
import type { Cell } from '../../../grid/grid.ts';
import { inSight } from '../sight.ts';
import { classOf, type Exodus, type Infected } from '../state.ts';
import { fieldOf, siteOf, terrainOf } from '../terrain.ts';
import { speedOf } from './route.ts';
import { waysOf } from './senses.ts';

/** The infected that would sense a hero on this square, and whether a charge would get there. */
export function threatsAt(battle: Exodus, cell: Cell): { unit: Infected; reaches: boolean }[] {
  const scent = fieldOf(terrainOf(battle).ways('smell'), cell);
  return battle.state.infected.flatMap((unit) => {
    const smells = distanceAt(scent, unit.at) <= classOf(battle, unit).smell;
    if (unit.holding !== null || !(smells || inSight(battle, unit.at, cell))) return [];
    const speed = speedOf(battle, unit, true, siteOf(battle).water[unit.at] === 1);
    const away = distanceAt(fieldOf(waysOf(battle, unit), cell), unit.at);
    return [{ unit, reaches: !unit.prone && away <= speed + 1 }];
  });
}
