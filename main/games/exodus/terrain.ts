import type { Edge } from '../../../shared/board.ts';
import { centreOf, type Point, type Square } from '../../../shared/geometry.ts';
import type { Shape } from '../../../shared/scene.ts';
import { distances, type Field } from '../../grid/distance.ts';
import { type Cell, cellOf, onBoard, sidesOf, squareOf } from '../../grid/grid.ts';
import { memo } from '../../grid/memo.ts';
import {
  type Crossing,
  compilePassages,
  type PassageRule,
  type Passages,
} from '../../grid/passages.ts';
import { viewFrom } from '../../grid/view.ts';
import { doorId, mapOf, type Site, siteFor } from './site.ts';
import type { Exodus, Layout } from './state.ts';

/**
 * - `walk`: a hero's steps. `reach`: melee and grabs, which also cross the shore at transitions.
 * - `prowl` and `swim`: an infected's steps through active areas, where a shut door costs 1.
 * - `count`: how far an infected is from a hero, which cuts corners and ignores shut doors.
 */
type Travel = 'walk' | 'reach' | 'sight' | 'smell' | 'prowl' | 'swim' | 'count' | 'boat';

/** The board with its doors and rooms as they now stand. */
export class Terrain {
  readonly site: Site;
  readonly layout: Layout;
  readonly #passages: Partial<Record<Travel, Passages>> = {};

  constructor(site: Site, layout: Layout) {
    this.site = site;
    this.layout = layout;
  }

  ways(travel: Travel): Passages {
    return (this.#passages[travel] ??= this.#compile(travel));
  }

  isActive(cell: Cell): boolean {
    const region = this.site.regionAt[cell];
    return region !== undefined && (region.corridor || this.layout.active.includes(region.index));
  }

  #compile(travel: Travel): Passages {
    const passages = compilePassages(this.site.grid, this.#rule(travel));
    if (travel === 'reach' || travel === 'swim') closeShore(this.site, passages);
    return passages;
  }

  #rule(travel: Travel): PassageRule {
    const { grid, land, water } = this.site;
    const door = (edge: Edge): string | undefined => this.layout.doors[doorId(edge)];
    const dry = (cell: Cell): boolean => land[cell] === 1;
    const wet = (cell: Cell): boolean => water[cell] === 1;
    const either = (cell: Cell): boolean => dry(cell) || wet(cell);
    const airy = (cell: Cell): boolean => either(cell) || grid.ground[cell] === 'chasm';
    const dryAndActive = (cell: Cell): boolean => dry(cell) && this.isActive(cell);
    // A water obstacle stops only the rib.
    const fence = (edge: Edge): Crossing =>
      edge.kind !== 'wall' && sidesOf(grid, edge).every(wet) ? 'open' : 'closed';
    const onFoot = (edge: Edge): Crossing => {
      if (edge.kind !== 'door') return fence(edge);
      return door(edge) === 'open' ? 'straight' : 'closed';
    };
    const pushing = (edge: Edge): Crossing => {
      if (edge.kind !== 'door') return fence(edge);
      return door(edge) === 'locked' ? 'closed' : 'straight';
    };
    const toll = (edge: Edge): number => (edge.kind === 'door' && door(edge) !== 'open' ? 1 : 0);
    const strict = { corners: 'strict', brush: airy } as const;
    switch (travel) {
      case 'walk':
        return { ...strict, square: dry, edge: onFoot };
      case 'reach':
        return { ...strict, square: either, edge: onFoot };
      case 'prowl':
        return { ...strict, square: dryAndActive, edge: pushing, toll };
      case 'swim':
        return { ...strict, square: (at) => either(at) && this.isActive(at), edge: pushing, toll };
      case 'count': {
        const edge = (each: Edge): Crossing => (pushing(each) === 'closed' ? 'closed' : 'open');
        return { corners: 'loose', brush: airy, square: dryAndActive, edge };
      }
      case 'boat':
        return { corners: 'loose', square: wet, edge: () => 'closed' };
      default: {
        const edge = (each: Edge): Crossing =>
          each.kind === 'wall' || toll(each) > 0 ? 'closed' : 'open';
        return { corners: 'loose', square: airy, edge };
      }
    }
  }
}

/** Land and water meet only at transition squares. */
function closeShore({ grid, water, transitions }: Site, { steps }: Passages): void {
  for (const cell of grid.cells) {
    for (const [direction, offset] of grid.offsets.entries()) {
      const next = cell + offset;
      if (water[cell] === water[next] || transitions.includes(water[cell] ? next : cell)) continue;
      steps[cell] = (steps[cell] ?? 0) & ~(1 << direction);
    }
  }
}

const byKey = memo<Site, Terrain>(24);
const byLayout = new WeakMap<Layout, Terrain>();

export function terrainOf(battle: Exodus): Terrain {
  const { layout } = battle.state;
  let terrain = byLayout.get(layout);
  if (!terrain) {
    const site = siteFor(mapOf(battle));
    terrain = byKey(site, JSON.stringify(layout), () => new Terrain(site, layout));
    byLayout.set(layout, terrain);
  }
  return terrain;
}

export function siteOf(battle: Exodus): Site {
  return terrainOf(battle).site;
}

const fields = memo<Passages, Field>(300);
const views = memo<Passages, Uint8Array>(300);

/** Squares to the nearest source, whoever is in the way. A shut door adds nothing. */
export function fieldOf(passages: Passages, sources: Cell | Cell[]): Field {
  const key = typeof sources === 'number' ? sources : sources.join();
  return fields(passages, key, () =>
    distances({ ...passages, tolls: undefined }, [sources].flat()),
  );
}

/** What walls and doors leave in sight of a square. */
export function viewOf(terrain: Terrain, cell: Cell): Uint8Array {
  const sight = terrain.ways('sight');
  return views(sight, cell, () => viewFrom(sight, cell));
}

export function squareIn(battle: Exodus, cell: Cell): Square {
  return squareOf(siteOf(battle).grid, cell);
}

export function pointOf(battle: Exodus, cell: Cell): Point {
  return centreOf(squareIn(battle, cell));
}

export function shapeOf(battle: Exodus, cells: Iterable<Cell>): Shape {
  return { kind: 'squares', squares: [...cells].map((cell) => squareIn(battle, cell)) };
}

export function cellAt(battle: Exodus, square: Square): Cell | undefined {
  const { grid } = siteOf(battle);
  return onBoard(grid, square) ? cellOf(grid, square) : undefined;
}
