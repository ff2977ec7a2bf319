import { distanceAt, distances, type Field, UNREACHED } from '../../../grid/distance.ts';
import { type Cell, sidesOf } from '../../../grid/grid.ts';
import { memo } from '../../../grid/memo.ts';
import { compilePassages, type Passages } from '../../../grid/passages.ts';
import { type Berth, manoeuvresFrom } from '../heroes/rib.ts';
import { hullOf, landingsOf } from '../position.ts';
import { doorId, type Site } from '../site.ts';
import type { Exodus } from '../state.ts';
import { siteOf, type Terrain, terrainOf } from '../terrain.ts';

export const ANY_KEY = '*';
/** In squares: opening a door, and then dealing with what an unopened room may hold. */
const DOOR_TOLL = 1;
const ROOM_TOLL = 2;

const treks = memo<Terrain, Passages>(8);
const fields = memo<Passages, Field>(40);

/** A hero's way over several turns, through shut doors and through those that `key` unlocks. */
export function trekOf(battle: Exodus, key = ''): Passages {
  const terrain = terrainOf(battle);
  const { site, layout } = terrain;
  const onFoot = terrain.ways('walk').rule;
  return treks(terrain, key, () =>
    compilePassages(site.grid, {
      ...onFoot,
      edge(edge) {
        if (edge.kind !== 'door') return onFoot.edge(edge);
        const opens =
          layout.doors[doorId(edge)] !== 'locked' || key === ANY_KEY || key === edge.variant;
        return opens ? 'straight' : 'closed';
      },
      toll(edge) {
        if (edge.kind !== 'door' || layout.doors[doorId(edge)] === 'open') return 0;
        return sidesOf(site.grid, edge).every((cell) => terrain.isActive(cell))
          ? DOOR_TOLL
          : ROOM_TOLL;
      },
    }),
  );
}

export function trekField(battle: Exodus, goal: Cell[], key?: string): Field {
  const trek = trekOf(battle, key);
  return fields(trek, goal.join(), () => distances(trek, goal));
}

function indexOf({ at, heading }: Berth): number {
  return at * 4 + heading / 2;
}

interface Approach {
  from: number;
  ap: number;
}

const charts = memo<Site, Approach[][]>(1);
const voyages = memo<Site, Int16Array>(8);

function berthsOf({ grid, water }: Site): Berth[] {
  return grid.cells
    .filter((at) => water[at])
    .flatMap((at) => [0, 2, 4, 6].map((heading) => ({ at, heading })));
}

/** For each place and heading of the rib, the manoeuvres that end there. */
function chartOf(battle: Exodus): Approach[][] {
  const site = siteOf(battle);
  return charts(site, '', () => {
    const chart: Approach[][] = [];
    for (const berth of berthsOf(site)) {
      for (const move of manoeuvresFrom(battle, berth, () => true)) {
        (chart[indexOf(move)] ??= []).push({ from: indexOf(berth), ap: move.ap });
      }
    }
    return chart;
  });
}

/** The action points that the rib needs to reach a goal, or a landing from which it can be walked to. */
export function voyageTo(battle: Exodus, goal: Cell[]): (berth: Berth) => number {
  const site = siteOf(battle);
  const ashore = trekField(battle, goal, ANY_KEY);
  const docks = site.transitions.filter((cell) => distanceAt(ashore, cell) !== UNREACHED);
  const afloat = goal.filter((cell) => site.water[cell]);
  const costs = voyages(site, [...docks, ...afloat].join(), () => {
    const arrived = berthsOf(site).filter((berth) => {
      const hull = hullOf(battle, berth);
      return (
        hull.some((cell) => afloat.includes(cell)) ||
        landingsOf(battle, hull).some((cell) => docks.includes(cell))
      );
    });
    const chart = chartOf(battle);
    const best = new Int16Array(site.grid.size * 4).fill(UNREACHED);
    const queue = arrived.map(indexOf);
    for (const index of queue) best[index] = 0;
    for (const index of queue) {
      for (const { from, ap } of chart[index] ?? []) {
        const cost = distanceAt(best, index) + ap;
        if (cost >= distanceAt(best, from)) continue;
        best[from] = cost;
        queue.push(from);
      }
    }
    return best;
  });
  return (berth) => distanceAt(costs, indexOf(berth));
}
