import type { SetupOption } from '../../../../shared/game-info.ts';
import { fieldOf } from '../battlefield.ts';
import type { Vanguard } from '../state.ts';
import {
  capturedObjectives,
  onTopmostFloor,
  type Scenario,
  squareRound,
  threePlaces,
} from './scenario.ts';

const CENTRE_POINTS = 3;
const OUTER_POINTS = 2;
const ROOM_ROUND_COUNTER = 1.5;

export const ARMY: SetupOption = {
  id: 'army',
  label: 'Kings of War army',
  hint: 'The size of your next linked battle, which the supplies add to.',
  initial: 2000,
  choices: [1000, 1500, 2000, 2300, 2500, 3000].map((value) => ({
    value,
    label: `${value.toLocaleString('en')} points`,
  })),
};

function setOut(battle: Vanguard, count: number): void {
  const table = fieldOf(battle);
  const names = ['Centre', 'West', 'East'];
  battle.state.objectives = threePlaces(table)
    .slice(0, count)
    .map((at, index) => ({
      id: `supplies-${index}`,
      name: `${names[index]} Supplies`,
      at: onTopmostFloor(table, at),
      points: index === 0 ? CENTRE_POINTS : OUTER_POINTS,
    }));
}

export const supplyGrab: Scenario = {
  id: 'supply-grab',
  name: 'Supply Grab',
  group: 'From the rulebook',
  briefing:
    'Three caches lie between the warbands. When the game ends, the centre one is worth 3 VP and each of the others 2, to a side that touches it with a standing, unengaged model while no enemy does.',
  maps: ['millers-green', 'greywood-crossing', 'kings-road'],
  options: [ARMY],
  keepClear: (size) => threePlaces(size).map((at) => squareRound(at, ROOM_ROUND_COUNTER)),
  prepare(battle) {
    setOut(battle, 3);
    return 'edges';
  },
  objective: () =>
    'End the game touching the supplies, standing and unengaged, with no enemy touching them. Centre 3 VP, others 2.',
  scores: capturedObjectives,
  /** Each Victory Point adds 1% to the army. */
  hooks: ({ totals, army }) =>
    totals.map((points, side) => {
      const extra = Math.floor((army * points) / 100);
      return {
        side,
        label: 'Next Kings of War army',
        value: `${(army + extra).toLocaleString('en')} points (+${extra})`,
      };
    }),
};

export const fiveSupplies: Scenario = {
  ...supplyGrab,
  id: 'supply-grab-five',
  name: 'Supply Grab: Five Objectives',
  briefing:
    'One cache lies in the centre and is worth 3 VP. The players take turns to place four more, worth 1 VP each.',
  keepClear: (size) => supplyGrab.keepClear(size).slice(0, 1),
  prepare(battle) {
    setOut(battle, 1);
    return 'objectives';
  },
  objective: () =>
    'End the game touching the supplies, standing and unengaged, with no enemy touching them. Centre 3 VP, others 1.',
};
