import type { TableBoard, Terrain } from '../../../../shared/board.ts';
import type { Random } from '../../../engine/random.ts';
import { contains, type Footprint, gap, polygon } from '../../../table/footprint.ts';
import { boardFor, terrainOf } from '../battlefield.ts';
import type { Content } from '../content.ts';
import type { Scenario, Size } from '../scenarios/scenario.ts';
import type { Placement } from '../state.ts';
import { cornersOfZone, DEPLOYMENT_DEPTH } from './zones.ts';

export const LEAST_COVERAGE = 0.25;
/** Room for a model to pass between two pieces. */
const LANE = 1.1;
const SAMPLE = 0.5;

export interface Placed extends Size {
  placed: readonly Placement[];
}

function counts({ kind }: Terrain): boolean {
  return kind !== 'decoration';
}

/** The share of the table that lies under terrain, by a grid of half inches. */
export function coverageOf({ width, height, terrain }: TableBoard): number {
  const covered = new Set<number>();
  const columns = Math.ceil(width / SAMPLE);
  for (const shape of terrain.filter(counts).map(({ outline }) => polygon(outline))) {
    for (
      let row = Math.max(0, Math.floor(shape.north / SAMPLE));
      row * SAMPLE < Math.min(height, shape.south);
      row++
    ) {
      for (
        let column = Math.max(0, Math.floor(shape.west / SAMPLE));
        column * SAMPLE < Math.min(width, shape.east);
        column++
      ) {
        if (contains(shape, { x: (column + 0.5) * SAMPLE, y: (row + 0.5) * SAMPLE }))
          covered.add(row * columns + column);
      }
    }
  }
  return (covered.size * SAMPLE * SAMPLE) / (width * height);
}

function isSolid({ kind }: Terrain): boolean {
  return kind === 'impassable' || kind === 'block' || kind === 'obstacle' || kind === 'stairs';
}

function near(one: Footprint, other: Footprint, range: number): boolean {
  if (one.west > other.east + range || other.west > one.east + range) return false;
  if (one.north > other.south + range || other.north > one.south + range) return false;
  return gap(one, other) <= range;
}

/** Tests places for new scenery against what is on a table already. */
export function surveyor(
  content: Content,
  scenario: Scenario,
  layout: Placed,
): (placement: Placement) => string | undefined {
  const standing = boardFor(content, layout)
    .terrain.filter(counts)
    .map(({ name, outline }) => ({ name, shape: polygon(outline) }));
  const clear = scenario.keepClear(layout).map((zone) => polygon(cornersOfZone(zone)));
  return (placement) => {
    for (const part of terrainOf(content, placement, 0).filter(counts)) {
      const shape = polygon(part.outline);
      if (
        shape.west < 0 ||
        shape.north < 0 ||
        shape.east > layout.width ||
        shape.south > layout.height
      )
        return 'It would hang over the edge.';
      const deep = Math.min(shape.north, layout.height - shape.south) < DEPLOYMENT_DEPTH;
      if (deep && isSolid(part)) return 'Walls and buildings stay out of the deployment areas.';
      if (clear.some((zone) => near(shape, zone, 0)))
        return 'The scenario needs that ground clear.';
      const neighbour = standing.find((other) => near(shape, other.shape, LANE));
      if (neighbour) return `It is too close to ${neighbour.name}.`;
    }
    return undefined;
  };
}

export function bareTable(scenario: Scenario, size: Size): Placed {
  const placed =
    scenario.landmarks?.(size).map(({ scenery, at, facing }) => ({ scenery, ...at, facing })) ?? [];
  return { ...size, placed };
}

export function randomPlacement(
  content: Content,
  { width, height }: Size,
  random: Random,
): Placement {
  const { id } = random.pick(content.scenery.filter(({ landmark }) => !landmark));
  return {
    scenery: id,
    x: random.int(4, width * 2 - 4) / 2,
    y: random.int(4, height * 2 - 4) / 2,
    facing: random.int(0, 23) * 15,
  };
}

const TRIES_A_PAIR = 150;
const TRIES_A_TABLE = 40;

function mirrored({ width, height }: Size, { scenery, x, y, facing }: Placement): Placement {
  return { scenery, x: width - x, y: height - y, facing: (facing + 180) % 360 };
}

function withPair(
  content: Content,
  scenario: Scenario,
  layout: Placed,
  random: Random,
): Placed | undefined {
  const refusalOf = surveyor(content, scenario, layout);
  let { scenery } = randomPlacement(content, layout, random);
  for (let attempt = 1; attempt <= TRIES_A_PAIR; attempt++) {
    // It keeps to one piece for a while, or small pieces, which fit most easily, would crowd out the rest.
    const drawn = randomPlacement(content, layout, random);
    if (attempt % 25 === 0) scenery = drawn.scenery;
    const first = { ...drawn, scenery };
    if (refusalOf(first)) continue;
    const half = { ...layout, placed: [...layout.placed, first] };
    const second = mirrored(layout, first);
    if (!surveyor(content, scenario, half)(second))
      return { ...half, placed: [...half.placed, second] };
  }
  return undefined;
}

/** Every piece has a twin, turned half round the centre, so both sides face the same table. */
export function generateTable(
  content: Content,
  scenario: Scenario,
  size: Size,
  random: Random,
): Placed {
  const coverage = (layout: Placed): number => coverageOf(boardFor(content, layout));
  let best = bareTable(scenario, size);
  for (let attempt = 0; attempt < TRIES_A_TABLE && coverage(best) < LEAST_COVERAGE; attempt++) {
    let layout = bareTable(scenario, size);
    while (coverage(layout) < LEAST_COVERAGE) {
      const fuller = withPair(content, scenario, layout, random);
      if (!fuller) break;
      layout = fuller;
    }
    if (coverage(layout) > coverage(best)) best = layout;
  }
  return best;
}
