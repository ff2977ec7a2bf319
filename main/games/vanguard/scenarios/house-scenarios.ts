import { entryOf } from '../../../content/lookup.ts';
import { fieldOf } from '../battlefield.ts';
import { place } from '../bodies.ts';
import { newModel, SEATS, warbandOf } from '../state.ts';
import { roomNear } from '../travel.ts';
import {
  bountyOf,
  capturedObjectives,
  onTopmostFloor,
  type Scenario,
  squareRound,
  threePlaces,
} from './scenario.ts';

const GROUP = 'Our own';

export const beacons: Scenario = {
  id: 'light-the-beacons',
  name: 'Light the Beacons',
  group: GROUP,
  briefing:
    'Three beacons stand on the ruins of an old watch. At the end of every round each scores for the side that holds it: 2 VP for the centre and 1 VP for the others. Bring models that can climb.',
  maps: ['broken-watch'],
  options: [],
  keepClear: (size) => threePlaces(size).map((at) => squareRound(at, 1)),
  landmarks: (size) =>
    threePlaces(size).map((at, index) => ({
      scenery: index === 0 ? 'beacon-mound' : 'watchtower',
      at,
      facing: index === 2 ? 180 : 0,
    })),
  prepare(battle) {
    const table = fieldOf(battle);
    battle.state.objectives = threePlaces(table).map((at, index) => ({
      id: `beacon-${index}`,
      name: `${['Centre', 'West', 'East'][index]} Beacon`,
      at: onTopmostFloor(table, at),
      points: index === 0 ? 2 : 1,
      recurring: true,
    }));
    return 'edges';
  },
  objective: () =>
    'Hold beacons at the end of each round: touch one, standing and unengaged, with no enemy touching it. Centre 2 VP, others 1.',
  scores: (battle) =>
    SEATS.map((side) => ({ side, label: 'Beacons held', points: warbandOf(battle, side).banked })),
};

const WYRM = 'hoard-wyrm';
const HOARD_POINTS = 3;

export const wyrmsHoard: Scenario = {
  id: 'wyrms-hoard',
  name: 'The Wyrm’s Hoard',
  group: GROUP,
  briefing:
    'A neutral wyrm lies between two heaps of treasure. In each End Phase it attacks the dearest model that it is fighting, or Charges the nearest that it can see. Each wound on it scores 1 VP, and each heap held at the end 3 VP.',
  maps: ['greywood-crossing', 'millers-green'],
  options: [],
  keepClear: (size) => threePlaces(size).map((at) => squareRound(at, 1.5)),
  prepare(battle) {
    const table = fieldOf(battle);
    const [lair, ...heaps] = threePlaces(table);
    battle.state.objectives = heaps.map((at, index) => ({
      id: `hoard-${index}`,
      name: `${['West', 'East'][index]} Hoard`,
      at: onTopmostFloor(table, at),
      points: HOARD_POINTS,
    }));
    const wyrm = newModel('wyrm', entryOf(battle.content.units, WYRM).name, null, {
      unit: WYRM,
      items: [],
    });
    const body = roomNear(battle, wyrm, onTopmostFloor(table, lair));
    if (body) {
      place(body);
      battle.state.models.push(Object.assign(wyrm, { where: 'table', bounty: 1 }));
      battle.log({ kind: 'appear', piece: wyrm.id, text: `${wyrm.name} stirs in its lair.` });
    }
    return 'edges';
  },
  objective: () =>
    '1 VP for each wound on the wyrm, and 3 VP for each hoard held at the end. The wyrm acts in the End Phase.',
  scores: (battle) => [
    ...SEATS.map((side) => ({ side, label: 'Wounds on the wyrm', points: bountyOf(battle, side) })),
    ...capturedObjectives(battle),
  ],
};
