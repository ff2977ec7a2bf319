import type { Point } from '../../shared/geometry.ts';
import { spansInside } from './footprint.ts';
import { between, raised, TOLERANCE } from './plane.ts';
import type { Leg, Route } from './routes.ts';
import { levelOf, meetsLevel, type Prism, settle, type Table } from './table.ts';

const VERTICAL: readonly Leg['kind'][] = ['ladder', 'climb', 'drop'];

/** The line that the middle of the base follows, for drawing. It is empty for a route of no length. */
export function pathOf(route: Route): Point[] {
  const path = route.legs.slice(0, 1).map((leg) => leg.from);
  for (const { kind, from, to } of route.legs) {
    if (VERTICAL.includes(kind)) path.push(from.z < to.z ? raised(from, to.z) : raised(to, from.z));
    path.push(to);
  }
  return path;
}

/** The first `budget` of a route. It never stops part of the way up a ladder or across a gap. */
export function shorten(table: Table, route: Route, budget: number): Route {
  const legs: Leg[] = [];
  let cost = 0;
  for (const leg of route.legs) {
    const left = budget - cost;
    if (leg.cost <= left + TOLERANCE) {
      legs.push(leg);
      cost += leg.cost;
      continue;
    }
    if (leg.kind !== 'walk' || left <= TOLERANCE) break;
    // The cost is spread evenly along the leg, so over mixed ground the cut is an estimate.
    const at = raised(between(leg.from, leg.to, left / leg.cost), levelOf(table, leg.from));
    legs.push({ ...leg, to: settle(table, at), cost: left });
    return { legs, cost: budget };
  }
  return { legs, cost };
}

/** The terrain that the middle of the base walks through or over: obstacles, woods, doorways. */
export function terrainCrossed(table: Table, route: Route): Prism[] {
  const walks = route.legs.filter((leg) => leg.kind === 'walk');
  return table.prisms.filter((prism) =>
    walks.some(
      ({ from, to }) =>
        spansInside(prism.shape, from, to).length > 0 && meetsLevel(prism, levelOf(table, from)),
    ),
  );
}
