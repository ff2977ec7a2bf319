import type { BattleMap } from '../../../shared/board.ts';
import type { MapRules } from '../../engine/game.ts';
import { contains, gap, polygon } from '../../table/footprint.ts';
import { meetsLevel } from '../../table/table.ts';
import { fieldFor } from './battlefield.ts';
import type { Content } from './content.ts';
import { baggageTrain } from './scenarios/baggage-train.ts';
import { scenarioNamed } from './scenarios/index.ts';
import { cornersOfZone } from './setup/zones.ts';

/** The outer objectives lie 12" from the centre, and three wagons need a road of 36". */
const LEAST_WIDTH = 27;
const LEAST_ROAD = 34;
const LEAST_DEPTH = 20;

function problems(_: Content, { board }: BattleMap, id: string): string[] {
  if (board.kind !== 'table')
    return ['It is a board of squares, and Vanguard needs a measured table.'];
  const scenario = scenarioNamed(id);
  const needsRoad = scenario === baggageTrain;
  const width = needsRoad ? LEAST_ROAD : LEAST_WIDTH;
  if (board.width < width || board.height < LEAST_DEPTH)
    return [`It must be at least ${width}" wide and ${LEAST_DEPTH}" deep.`];
  const ground = fieldFor(board).prisms.filter((prism) => meetsLevel(prism, 0));
  return scenario.keepClear(board).flatMap((zone) => {
    const middle = { x: (zone.west + zone.east) / 2, y: (zone.north + zone.south) / 2 };
    const blocker = ground.find(({ kind, shape }) =>
      needsRoad
        ? ['impassable', 'block', 'obstacle', 'stairs', 'hill'].includes(kind) &&
          gap(shape, polygon(cornersOfZone(zone))) === 0
        : kind === 'impassable' && contains(shape, middle),
    );
    if (!blocker) return [];
    return [
      needsRoad
        ? `${blocker.name} is in the way of the road along the middle.`
        : `${blocker.name} stands where an objective belongs.`,
    ];
  });
}

export const maps: MapRules<Content> = {
  kind: 'table',
  roles: [],
  all: (content) => content.maps,
  problems,
};
