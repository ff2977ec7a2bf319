import type { ForceRule, Scenario, SetUpStep } from '../mission.ts';
import { freePoints } from '../set-up/counters.ts';
import { deploy, edgesFor, zonesAround } from '../set-up/deployment.ts';
import {
  optionalCounters,
  placeExtractionExits,
  placeQuarantine,
  placeStrongPoints,
  placeTriggers,
  placeVipExits,
  scatterBetween,
} from '../set-up/objectives.ts';
import { STRAIN, VANGUARD } from '../state.ts';
import { annihilation, mustSurvive, timeLimit } from './common.ts';
import { breakout, chooseVip, escortVip, extraction } from './escorts.ts';
import { bodyCount, chooseTargets, corpseRace, hunt, nemesis, PRIZE_COST } from './kills.ts';
import { doorControl, strongPoints, triggersInOrder } from './places.ts';

const LAST_ROUND = 8;

const SQUAD: ForceRule = { usual: ['vade', 'reaver', 'grenadier', 'lancer', 'kara', 'akosha'] };
const SWARM: ForceRule = {
  usual: ['scythe-witch', 'quasimodo', 'stalker', 'stalker', 'brimstone', 'quasimodo', 'grendlr'],
};

/** The usual order of set-up, with a scenario's own objectives in their place. */
function setUp(objectives: SetUpStep[] = []): SetUpStep[] {
  return [edgesFor(VANGUARD, STRAIN), ...objectives, optionalCounters, freePoints, deploy()];
}

const VANGUARD_THEME = { group: 'Vanguard strategic', strategic: true };
const STRAIN_THEME = { group: 'Strain strategic', strategic: true };
const HEAD_TO_HEAD = { group: 'Head to head', strategic: true };

export const STRATEGIC: Scenario[] = [
  {
    ...VANGUARD_THEME,
    id: 'trigger-happy',
    name: 'Trigger Happy',
    briefing:
      'This section is lost, so scuttle it. Three consoles arm the charges, and they must be thrown in order before round 8 is out.',
    aims: ['trigger the three objectives in order', 'hold them off for 8 rounds'],
    map: 'dog-leg',
    needs: { tile: 4 },
    lastRound: LAST_ROUND,
    nano: 6,
    forces: [SQUAD, SWARM],
    setUp: setUp([placeTriggers]),
    objectives: [
      triggersInOrder,
      timeLimit(LAST_ROUND, STRAIN, 'Time has run out on the self-destruct.'),
    ],
  },
  {
    ...VANGUARD_THEME,
    id: 'vip',
    name: 'VIP',
    briefing:
      'One of the Vanguard knows too much to lose, and cannot run. Walk them out. The Strain would rather infect them and walk them home.',
    aims: [
      'bring the VIP to your extraction point',
      'override the VIP and bring them to yours, or kill them',
    ],
    map: 'dog-leg',
    needs: { tile: 3 },
    forces: [{ usual: ['kara', 'reaver', 'grenadier', 'lancer', 'vade'], needsHero: true }, SWARM],
    setUp: [...setUp([placeVipExits]), chooseVip],
    objectives: [escortVip, mustSurvive('vip')],
  },
  {
    ...STRAIN_THEME,
    id: 'overrun',
    name: 'Overrun',
    briefing:
      'The Vanguard is dug in at three strong-points. One that has nobody beside it as a round ends is gone for good.',
    aims: ['keep a model next to a strong-point for 8 rounds', 'overrun all three strong-points'],
    map: 'long-deck',
    needs: { tile: 3 },
    lastRound: LAST_ROUND,
    nano: 12,
    forces: [{ usual: ['vade', 'reaver'] }, SWARM],
    setUp: [
      placeStrongPoints,
      zonesAround(VANGUARD, 'objectives'),
      edgesFor(STRAIN),
      optionalCounters,
      freePoints,
      deploy({ minEach: 3 }),
    ],
    objectives: [
      strongPoints,
      timeLimit(LAST_ROUND, VANGUARD, 'The Vanguard has held out for 8 rounds.'),
    ],
  },
  {
    ...STRAIN_THEME,
    id: 'quarantine',
    name: 'Quarantine',
    briefing:
      'Ten infected civilians are locked up behind the Vanguard’s line. If Nano reaches them they will turn, and run for the far end of the deck.',
    aims: [
      'kill 4 escapees, or hold for 8 rounds',
      'spawn at the Quarantine and get 2 escapees out',
    ],
    map: 'twin-decks',
    needs: { tile: 2 },
    lastRound: LAST_ROUND,
    nano: 9,
    forces: [SQUAD, SWARM],
    setUp: setUp([placeQuarantine]),
    // The point spawns once a round, so at least two of its ten civilians always see out the eighth.
    objectives: [
      breakout,
      timeLimit(LAST_ROUND, VANGUARD, 'The quarantine has held for 8 rounds.'),
    ],
  },
  {
    ...HEAD_TO_HEAD,
    id: 'deathmatch',
    name: 'Deathmatch',
    briefing:
      'No orders but one. Each kill scores the model’s cost, and each mutation the cost of the new form.',
    aims: [
      'score half your force points in kills',
      'score half your force points in kills and mutations',
    ],
    map: 'twin-decks',
    needs: { tile: 1 },
    nano: 27,
    forces: [SQUAD, SWARM],
    setUp: setUp(),
    objectives: [bodyCount, annihilation(VANGUARD, STRAIN)],
  },
  {
    ...HEAD_TO_HEAD,
    id: 'extraction',
    name: 'Extraction',
    briefing:
      'Ten survivors are stranded between the lines. Whoever reaches one can lead it away: to the shuttle, or to the vats.',
    aims: [
      'lead more civilians to your extraction point',
      'lead more civilians to your assimilation point',
    ],
    map: 'dog-leg',
    needs: { tile: 3 },
    rules: { safeCivilians: true },
    forces: [{ usual: ['vade', 'reaver', 'grenadier'] }, SWARM],
    setUp: setUp([placeExtractionExits, scatterBetween('civilian', 5)]),
    objectives: [extraction],
  },
  {
    ...HEAD_TO_HEAD,
    id: 'hitman',
    name: 'Hitman',
    briefing:
      'Each side names one enemy worth 15 points or more. The first of the two to fall decides it, if either does within 8 rounds.',
    aims: ['destroy your priority target', 'destroy your priority target'],
    map: 'twin-decks',
    needs: { tile: 1 },
    lastRound: LAST_ROUND,
    nano: 12,
    forces: [
      { usual: ['zosa', 'lancer'], prize: PRIZE_COST },
      { usual: ['grendlr', 'scythe-witch', 'stalker'], prize: PRIZE_COST },
    ],
    setUp: [...setUp(), chooseTargets],
    objectives: [
      mustSurvive('target'),
      hunt,
      timeLimit(LAST_ROUND, null, 'Both targets have lived through 8 rounds.'),
    ],
  },
  {
    ...HEAD_TO_HEAD,
    id: 'hazard-duty',
    name: 'Hazard Duty',
    briefing:
      'Twelve bodies lie between the lines. The Vanguard burns them and the Strain raises them, until none is left.',
    aims: ['neutralize more corpses', 'raise more corpses'],
    map: 'dog-leg',
    needs: { tile: 3 },
    forces: [{ usual: ['vade', 'reaver', 'grenadier'] }, SWARM],
    setUp: setUp([scatterBetween('corpse', 6)]),
    objectives: [corpseRace],
  },
  {
    ...HEAD_TO_HEAD,
    id: 'kill-count',
    name: 'Kill-Count',
    briefing:
      'A killer takes its victim’s cost and its victim’s score. The first single model to reach 30 wins for its side.',
    aims: ['get one model’s score to 30', 'get one model’s score to 30'],
    map: 'crossroads',
    needs: { tile: 1 },
    forces: [{ usual: ['akosha', 'hurley', 'reaver', 'lancer', 'vade'] }, SWARM],
    setUp: setUp(),
    objectives: [nemesis],
  },
  {
    ...HEAD_TO_HEAD,
    id: 'doorcrasher',
    name: 'Doorcrasher',
    briefing:
      'Whoever last went through a section door controls it. Hold three at once and the route through the facility is yours.',
    aims: ['control 3 section doors', 'control 3 section doors'],
    map: 'dog-leg',
    needs: { tile: 4, connection: 3 },
    forces: [SQUAD, SWARM],
    setUp: setUp(),
    objectives: [doorControl],
  },
];
