import { distanceAt, distances, pathTo } from '../../grid/distance.ts';
import type { Cell } from '../../grid/grid.ts';
import { isLarge, single } from './models.ts';
import { type LargeStop, largeStops, type Stop } from './pressing.ts';
import { featuresOf, siteOf } from './site.ts';
import { best, type Fight, has, type Model } from './state.ts';
import { walking } from './ways.ts';

/** A square that a move can end in. */
export interface Destination extends Stop {
  /** Every place on the way, from where the model stands. */
  route(): Stop[];
}

function flood(battle: Fight, model: Model, blocked: Uint8Array, limit: number): Destination[] {
  if (isLarge(battle, model)) {
    const trail = (stop?: LargeStop): Stop[] => (stop ? [...trail(stop.before), stop] : []);
    return largeStops(battle, model, blocked, limit).map((stop) => {
      const { cell, cells, stuck, cost } = stop;
      return { cell, cells, stuck, cost, route: () => trail(stop) };
    });
  }
  const passages = walking(battle);
  const field = distances(passages, [model.cell], { blocked, limit });
  const stopAt = (cell: Cell): Stop => ({ ...single(cell), cost: distanceAt(field, cell) });
  const found: Destination[] = [];
  for (const cell of siteOf(battle).floor) {
    const cost = distanceAt(field, cell);
    if (cost > limit) continue;
    const route = (): Stop[] => pathTo(passages, field, cell).map(stopAt);
    found.push({ cell, cells: [cell], stuck: false, cost, route });
  }
  return found;
}

/**
 * Where a model can end a move of so much Mobility. It passes through civilians and normal-sized
 * friends, and goes round a zone unless that is the only way.
 */
export function destinations(battle: Fight, model: Model, limit: number): Destination[] {
  const { size } = siteOf(battle).grid;
  const [blocked, taken] = [new Uint8Array(size), new Uint8Array(size)];
  if (has(model, 'confined')) {
    blocked.fill(1);
    for (const cell of featuresOf(battle, 'cell').flat()) blocked[cell] = 0;
  }
  for (const other of battle.state.models) {
    if (other === model) continue;
    const hostile = other.side !== model.side && other.side !== null && model.side !== null;
    for (const cell of other.cells) {
      taken[cell] = 1;
      // A zone would stop it in the friend's square.
      const zoned = battle.state.zones.some(({ cells }) => cells.includes(cell));
      if (hostile || zoned || isLarge(battle, other)) blocked[cell] = 1;
    }
  }
  let found = flood(battle, model, blocked, limit);
  if (battle.state.zones.length > 0) {
    for (const { cells } of battle.state.zones) for (const cell of cells) blocked[cell] = 1;
    const safe = new Map(
      flood(battle, model, blocked, limit).map((each) => [each.cells.join(), each]),
    );
    found = found.map((each) => safe.get(each.cells.join()) ?? each);
  }
  return found.filter(({ cost, cells }) => cost > 0 && !cells.some((cell) => taken[cell]));
}

/** What a click on a square means. A large model would rather fit than be stuck. */
export function destinationAt(
  found: Destination[],
  cell: Cell | undefined,
): Destination | undefined {
  const covering = found.filter(({ cells }) => cell !== undefined && cells.includes(cell));
  return best(covering, (each) => (each.stuck ? 0 : each.cell === cell ? 200 : 100) - each.cost);
}
