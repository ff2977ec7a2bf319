import type { BattleMap } from '../../../shared/board.ts';
import type { MapRules } from '../../engine/game.ts';
import { distanceAt, distances, UNREACHED } from '../../grid/distance.ts';
import { compilePassages } from '../../grid/passages.ts';
import type { Content } from './cards.ts';
import type { Scenario } from './mission.ts';
import { isStandable, type Site, siteOfMap } from './site.ts';

const area = (role: string, name: string, hint: string): MapRules<Content>['roles'][number] => ({
  role,
  name,
  hint,
  shape: 'area',
});
const place = (role: string, name: string, hint: string): MapRules<Content>['roles'][number] => ({
  role,
  name,
  hint,
  shape: 'place',
});

export const ROLES = [
  area(
    'tile',
    'Tile',
    'One tile of the board, numbered in order. Without any, blocks of 12x12 squares are the tiles.',
  ),
  {
    ...area(
      'vanguard-zone',
      'Vanguard zone',
      'Where the Vanguard deploys in an Outbreak scenario.',
    ),
    holds: 9,
  },
  {
    ...area('strain-zone', 'Strain zone', 'Where the Strain deploys in an Outbreak scenario.'),
    holds: 9,
  },
  area('lair', 'Lair', 'Where the Grendlr or the Cthonian comes on.'),
  area('cell', 'Containment cell', 'The room that holds the Grendlr in Halfway Home.'),
  area('track', 'Track', 'Where the train stands.'),
  area('reactor', 'Reactor core', 'Kills Nano and irradiates models next to it.'),
  place('vent', 'Vent', 'Nano can drift from any vent to another.'),
  place('objective', 'Objective', 'A numbered objective counter.'),
  place('civilian', 'Civilian', 'Where a civilian starts.'),
  place('teleporter', 'Teleportation Control', 'The middle of the 3x3 pad.'),
  place('security-terminal', 'Security Terminal', 'The terminal of Steel Beach-Head.'),
  place('life-support', 'Life-Support Terminal', 'The life support of Steel Beach-Head.'),
  place('necrocyst', 'Necrocyst', 'A Necrocyst of Terminal Station.'),
  place('exocyst', 'Exocyst', 'An Exocyst of Terminal Station.'),
];

/** The section doors that join two tiles. */
export function connectionsOf({ doors, tileAt }: Site): Site['doors'] {
  return doors.filter(({ kind, beside }) => {
    const tiles = new Set(beside.map((cell) => tileAt[cell] ?? -1).filter((tile) => tile >= 0));
    return kind === 'section' && tiles.size > 1;
  });
}

/** Whether some square of every tile can be walked to from some square of the first. */
function isConnected({ grid, tiles }: Site): boolean {
  const onFoot = compilePassages(grid, {
    square: (cell) => isStandable(grid, cell),
    edge: ({ kind }) => (kind === 'wall' ? 'closed' : 'open'),
    corners: 'strict',
  });
  const field = distances(onFoot, tiles[0]?.cells ?? []);
  return tiles.every(({ cells }) => cells.some((cell) => distanceAt(field, cell) < UNREACHED));
}

export function mapProblems(map: BattleMap, scenario: Scenario): string[] {
  if (map.board.kind !== 'grid') return ['It is not a board of squares.'];
  const site = siteOfMap(map);
  if (site.floor.length === 0) return ['It has no floor.'];
  const problems = Object.entries(scenario.needs).flatMap(([role, needed]) => {
    const found =
      role === 'tile'
        ? site.tiles
        : role === 'connection'
          ? connectionsOf(site)
          : (site.features.get(role) ?? []);
    const name = ROLES.find((each) => each.role === role)?.name ?? 'Section door between tiles';
    return found.length < needed
      ? [`It needs ${needed} of “${name}”, and has ${found.length}.`]
      : [];
  });
  return isConnected(site) ? problems : [...problems, 'Its tiles are not all joined.'];
}
