import type { BattleMap } from '../../../shared/board.ts';
import type { Entry } from '../../../shared/pack.ts';
import { findEntry } from '../../content/lookup.ts';
import type { MapRules } from '../../engine/game.ts';
import type { Content, Mission, Objective } from './content.ts';
import { placeOf, type Site, siteFor } from './site.ts';

const PLACED_KINDS: Objective['kind'][] = ['task', 'search', 'deliver', 'escape'];

function ribProblems(site: Site): string[] {
  const hull = site.withRole('rib');
  const [stern = 0, centre = 0, bow = 0] = hull;
  const straight =
    centre - stern === bow - centre && [1, site.grid.stride].includes(Math.abs(centre - stern));
  const afloat = hull.length === 3 && straight && hull.every((cell) => site.water[cell]);
  return hull.length === 0 || afloat ? [] : ['the rib needs three squares of water in a line.'];
}

function mapProblems(content: Content, map: BattleMap, mission: Mission): string[] {
  if (map.board.kind !== 'grid') return ['it is not a board of squares.'];
  const site = siteFor(map);
  const spawns = mission.turnSpawn.flatMap(({ kind, unit, point = '' }) =>
    kind === 'point' ? [{ unit, at: point }] : [],
  );
  const placed = [...spawns, ...mission.infected, ...mission.items, ...mission.npcs];
  const named = [...placed, ...mission.objectives].flatMap(({ at }) => at ?? []);
  const missing = [...new Set(named)].filter((id) => placeOf(site, id).length === 0);
  const stranded = placed.filter(({ unit, at }) => {
    const swims = findEntry(content.infected, unit)?.swim !== undefined;
    return placeOf(site, at).some((cell) => !site.land[cell] && !(swims && site.water[cell]));
  });
  const starts = site.withRole('start');
  const roomless = mission.objectives.filter(
    ({ kind, at }) =>
      kind === 'search' &&
      placeOf(site, at).every((cell) => site.regionAt[cell]?.corridor !== false),
  );
  return [
    ...(starts.length > 0 && starts.every((cell) => site.land[cell])
      ? []
      : ['it needs hero start squares, on land.']),
    ...missing.map((id) => `it has no feature with the id "${id}".`),
    ...stranded.map(({ unit, at }) => `"${unit}" cannot stand on "${at}".`),
    ...roomless.map(({ at }) => `"${at}" is not in a room, so it cannot be searched.`),
    ...ribProblems(site),
  ];
}

function missingFrom(
  table: Entry[],
  noun: string,
  owner: Entry,
  ids: (string | undefined)[],
): string[] {
  const unknown = ids.filter((id) => id !== undefined && !findEntry(table, id));
  return unknown.map((id) => `${owner.name} names the ${noun} "${id}", which does not exist.`);
}

function objectiveFaults(content: Content, mission: Mission): string[] {
  return mission.objectives.flatMap(({ id, kind, at, item, unit, after }, index) => {
    const earlier = mission.objectives.slice(0, index).map((each) => each.id);
    const table =
      kind === 'rescue'
        ? mission.npcs.map((npc) => npc.unit)
        : content.infected.map((each) => each.id);
    const faults = [
      earlier.includes(id) && 'shares its id with another',
      PLACED_KINDS.includes(kind) && at === undefined && 'needs a place ("at")',
      kind === 'deliver' && item === undefined && 'needs an item',
      item !== undefined &&
        mission.items.every((each) => each.unit !== item) &&
        'needs an item that the mission does not place',
      (kind === 'rescue' || kind === 'kill') &&
        !table.includes(unit ?? '') &&
        'needs a unit that exists',
      after.some((other) => !earlier.includes(other)) &&
        'can wait only for objectives listed before it',
    ];
    return faults.flatMap((fault) =>
      fault ? `${mission.name}: the objective "${id}" ${fault}.` : [],
    );
  });
}

function missionFaults(content: Content, mission: Mission): string[] {
  const units = (rows: { unit: string }[]): string[] => rows.map(({ unit }) => unit);
  const map = findEntry(content.maps, mission.map);
  return [
    ...missingFrom(content.maps, 'map', mission, [mission.map]),
    ...missingFrom(
      content.infected,
      'infected',
      mission,
      units([...mission.turnSpawn, ...mission.roomSpawn, ...mission.infected]),
    ),
    ...missingFrom(content.items, 'item', mission, units(mission.items)),
    ...missingFrom(content.npcs, 'NPC', mission, units(mission.npcs)),
    ...objectiveFaults(content, mission),
    ...(map ? mapProblems(content, map, mission) : []).map(
      (problem) => `${mission.name} cannot be played on ${map?.name}: ${problem}`,
    ),
  ];
}

export function faults(content: Content): string[] {
  const { heroes, equipment, search, missions } = content;
  return [
    ...heroes.flatMap((hero) => missingFrom(equipment, 'equipment', hero, hero.equipment)),
    ...equipment.flatMap((card) => [
      ...missingFrom(search, 'search card', card, card.recipe),
      ...missingFrom(heroes, 'hero', card, [card.only]),
      ...(card.kind !== 'gear' && !card.quick
        ? [`${card.name} is a weapon, and needs a quick chart.`]
        : []),
    ]),
    ...search.flatMap((card) => missingFrom(equipment, 'weapon', card, [card.ammunition?.weapon])),
    ...missions.flatMap((mission) => missionFaults(content, mission)),
  ];
}

export const maps: MapRules<Content> = {
  kind: 'grid',
  roles: [
    {
      role: 'start',
      name: 'Hero start',
      hint: 'A square for each hero, in order.',
      shape: 'area',
      holds: 4,
    },
    {
      role: 'spawn',
      name: 'Spawn point',
      hint: 'The turn spawn chart names it by its id: A, B, C.',
      shape: 'place',
    },
    {
      role: 'place',
      name: 'Named place',
      hint: 'A mission puts an objective, an item or infected here, by its id.',
      shape: 'area',
    },
    { role: 'crate', name: 'Crates', hint: 'One crate on each square.', shape: 'area' },
    { role: 'room', name: 'Room name', hint: 'Names the room that it lies in.', shape: 'place' },
    {
      role: 'corridor',
      name: 'Corridor',
      hint: 'The walled area that it lies in is active from the start.',
      shape: 'place',
    },
    {
      role: 'transition',
      name: 'Transition squares',
      hint: 'Land from which the rib is boarded, and where reavers come ashore.',
      shape: 'area',
    },
    {
      role: 'rib',
      name: 'The rib',
      hint: 'Three squares of water in a line, from the stern.',
      shape: 'area',
    },
  ],
  all: (content) => content.maps,
  problems(content, map, scenario) {
    const mission = findEntry(content.missions, scenario);
    return mission ? mapProblems(content, map, mission) : ['there is no such mission.'];
  },
};
