import type { BattleMap } from '../../../shared/board.ts';
import type { MapRules } from '../../engine/game.ts';
import { distance } from '../../table/plane.ts';
import { misfit } from '../../table/table.ts';
import type { Content } from './content/schema.ts';
import { fieldFromEdges, postsOf } from './rules/posts.ts';
import { centreOf } from './scenarios/deployment.ts';
import { HVT_FROM_CENTRE, HVT_RADIUS } from './scenarios/raid-ground.ts';

const SMALLEST = 24;

function problems(_: Content, map: BattleMap, scenario: string): string[] {
  const { board } = map;
  if (board.kind !== 'table') return ['It has squares, and this game needs a measured table.'];
  if (Math.min(board.width, board.height) < SMALLEST)
    return [`Each side must be at least ${SMALLEST}" long.`];
  const posts = postsOf(map);
  const { table } = posts;
  const outside = fieldFromEdges(posts);
  const central = posts.all.filter(
    ({ at, index }) =>
      distance(at, centreOf(table)) <= HVT_FROM_CENTRE && (outside[index] ?? Infinity) < Infinity,
  );
  if (central.length === 0) return ['There is no way on foot from the edges to the centre.'];
  const base = { shape: 'circle', diameter: 2 * HVT_RADIUS } as const;
  const roomy = central.some(({ at }) => at.z === 0 && !misfit(table, { at, facing: 0, base }));
  return scenario === 'the-razing' && !roomy
    ? [`There is no room for the HVT within ${HVT_FROM_CENTRE}" of the centre.`]
    : [];
}

export const maps: MapRules<Content> = {
  kind: 'table',
  roles: [
    {
      role: 'hvt',
      name: 'HVT site',
      hint: 'Where the HVT or a captive is put, unless the defender moves it. Optional.',
      shape: 'place',
    },
    {
      role: 'objective',
      name: 'Heap of scrap',
      hint: 'An objective of Scrap Rush. Without any, three lie across the middle.',
      shape: 'place',
    },
    { role: 'lock', name: 'Lock', hint: 'Put it on a door to lock that door.', shape: 'place' },
  ],
  all: (content) => content.maps,
  problems,
};
