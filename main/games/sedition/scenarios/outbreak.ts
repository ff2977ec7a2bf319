import type { Scenario } from '../mission.ts';
import { asShown, civiliansAsShown, placePoints } from '../set-up/counters.ts';
import {
  deploy,
  deploySide,
  zonesAround,
  zonesAsShown,
  zonesShownFor,
} from '../set-up/deployment.ts';
import { TRAIN_LEAVES } from '../special-tiles.ts';
import { STRAIN, VANGUARD } from '../state.ts';
import { annihilation, mustSurvive, timeLimit } from './common.ts';
import { catchingARide, heroEscapes, hurleyTeleports, lastTeleporter } from './escapes.ts';
import { scientists, survivors } from './escorts.ts';
import { absorption, killOrInfect, raiseTheDead } from './kills.ts';
import {
  amongTheDead,
  anyFivePoints,
  carDoorsOpen,
  clearOfBeachHead,
  cthonianArrives,
  cthonianWaits,
  FOUR_A_ZONE,
  graveCircumstances,
  grendlrIn,
  HEROES_IN_ZONE_ONE,
  karaMustLive,
  nanoAtEachZone,
  ONE_BROOD_A_ZONE,
  secondCarWindows,
  tiles,
  trainWaits,
  twoCorpsesATile,
} from './outbreak-set-up.ts';
import { firewallScan, powerUp, reactorKeys } from './terminals.ts';
import { infectedTunnels, wave } from './tunnels.ts';

const group = 'Outbreak';
const TRIP_ROUNDS = 4;
const REACTOR_ROUNDS = 10;

/** In the order of the campaign. */
export const OUTBREAK: Scenario[] = [
  {
    id: 'breach',
    name: 'Breach',
    group,
    briefing:
      'Alabaster has stopped answering. A squad docks to restart the life support, and finds the decks strewn with dead who are beginning to get up.',
    aims: ['secure the Life-Support Terminal, then power it up', 'raise 8 corpses as Revenants'],
    map: 'breach',
    needs: { tile: 3, 'vanguard-zone': 1 },
    nano: 2,
    forces: [
      { points: 30, maxModels: 6, usual: ['reaver'] },
      { points: 30, maxPhase: 2, usual: ['quasimodo', 'stalker'] },
    ],
    setUp: [
      zonesShownFor(VANGUARD),
      placePoints(
        { kind: 'life-support', where: tiles(3), unsecured: true },
        { kind: 'security-terminal', where: tiles(2) },
        { kind: 'spore-engine', where: tiles(3) },
        { kind: 'necrocyst', where: tiles(3) },
      ),
      zonesAround(STRAIN, 'points'),
      graveCircumstances,
      deploy(),
    ],
    objectives: [powerUp, raiseTheDead],
  },
  {
    id: 'steel-beach-head',
    name: 'Steel Beach-Head',
    group,
    briefing:
      'The Vanguard has a foothold, and wants to know who is still alive. The scan takes four rounds, and the Strain means to use them.',
    aims: [
      'start the scan and stay near the terminal for 4 rounds',
      'kill or infect every Vanguard model',
    ],
    map: 'steel-beach-head',
    needs: {
      tile: 4,
      'vanguard-zone': 3,
      'strain-zone': 1,
      'security-terminal': 1,
      'life-support': 1,
    },
    nano: 8,
    forces: [
      { points: 60, maxModels: 12, usual: ['vade'] },
      {
        points: 60,
        maxPhase: 2,
        usual: ['quasimodo', 'stalker', 'quasimodo', 'stalker', 'stalker'],
      },
    ],
    setUp: [
      zonesAsShown,
      asShown('security-terminal', VANGUARD),
      asShown('life-support', VANGUARD),
      placePoints(
        { kind: 'auto-doc' },
        ...(['spore-engine', 'necrocyst', 'exocyst', 'necrocyst', 'exocyst'] as const).map(
          (kind) => ({ kind, where: clearOfBeachHead }),
        ),
      ),
      deploy({ minEach: 3 }),
    ],
    objectives: [firewallScan, killOrInfect],
  },
  {
    id: 'terminal-station',
    name: 'Terminal Station',
    group,
    briefing:
      'The laboratories are a monorail ride away, and the platform is a nest. The train comes in as round 4 ends, and waits for two more.',
    aims: [
      'outnumber the Strain on the train when it leaves',
      'match the Vanguard’s numbers aboard',
    ],
    map: 'terminal-station',
    needs: { tile: 2, track: 1, 'vanguard-zone': 1, necrocyst: 2, exocyst: 2 },
    lastRound: TRAIN_LEAVES,
    rules: { train: 'timetable' },
    nano: 2,
    forces: [
      { points: 40, maxModels: 8, usual: ['grenadier'] },
      { points: 40, maxPhase: 2, usual: ['quasimodo', 'stalker', 'quasimodo'] },
    ],
    setUp: [
      zonesShownFor(VANGUARD),
      asShown('necrocyst', STRAIN),
      asShown('exocyst', STRAIN),
      amongTheDead,
      zonesAround(STRAIN, 'points'),
      deploy(),
    ],
    objectives: [catchingARide],
  },
  {
    id: 'ticket-to-die',
    name: 'Ticket to Die',
    group,
    briefing:
      'Kara, Akosha and Vade made the train. So did something else, and more of it is clinging to the roof. The ride lasts four rounds.',
    aims: ['keep one model alive for 4 rounds', 'kill all three heroes'],
    map: 'ticket-to-die',
    needs: { tile: 2, 'vanguard-zone': 1 },
    lastRound: TRIP_ROUNDS,
    rules: { scenicView: true, maxPhase: 3 },
    nano: 12,
    forces: [
      { points: 0, fixed: true, usual: ['kara', 'akosha', 'vade'] },
      { points: 0, fixed: true, usual: [] },
    ],
    setUp: [
      zonesShownFor(VANGUARD),
      secondCarWindows,
      carDoorsOpen,
      (battle) => deploySide(battle, VANGUARD),
      wave,
    ],
    objectives: [
      infectedTunnels,
      timeLimit(TRIP_ROUNDS, VANGUARD, 'The train reaches the laboratories.'),
    ],
  },
  {
    id: 'halfway-home',
    name: 'Halfway Home',
    group,
    briefing:
      'A Grendlr is caged in the laboratory, and four scientists know how to open the cage. Both sides want three of them, alive.',
    aims: ['lead 3 civilians onto the teleporter', 'lead 3 civilians to the Lock Console'],
    map: 'halfway-home',
    needs: {
      tile: 3,
      'vanguard-zone': 1,
      'strain-zone': 3,
      teleporter: 1,
      objective: 1,
      civilian: 4,
      cell: 1,
    },
    rules: { safeCivilians: true, freeLead: true, leadOnce: true, civiliansNeverMutate: true },
    nano: 0,
    forces: [
      { points: 40, maxModels: 6, usual: ['akosha'] },
      {
        points: 0,
        fixed: true,
        openPhases: [2, 3],
        usual: [
          'grendlr',
          'scythe-witch',
          'brimstone',
          'scythe-witch',
          'stalker',
          'quasimodo',
          'stalker',
          ...Array.from({ length: 6 }, () => 'revenant'),
        ],
      },
    ],
    setUp: [
      zonesAsShown,
      asShown('teleporter', VANGUARD),
      asShown('exit', STRAIN, 'objective', 'Lock Console'),
      civiliansAsShown,
      placePoints(
        { kind: 'auto-doc' },
        { kind: 'security-terminal' },
        { kind: 'gestation-vent', where: tiles(1, 2) },
        { kind: 'macrophage', where: tiles(1, 2) },
      ),
      twoCorpsesATile,
      grendlrIn('cell'),
      deploy({}, ONE_BROOD_A_ZONE),
      nanoAtEachZone,
    ],
    objectives: [scientists],
  },
  {
    id: 'tactical-retreat',
    name: 'Tactical Retreat',
    group,
    briefing:
      'The Grendlr is out, and it moves first. Kara must get across the gantry and away, or turn and kill everything that follows.',
    aims: [
      'get a Hero or Kara to an objective, or clear the board',
      'absorb 3 models, or kill Kara',
    ],
    map: 'tactical-retreat',
    needs: { tile: 3, 'vanguard-zone': 1, 'strain-zone': 1, lair: 1, objective: 1 },
    first: STRAIN,
    nano: 3,
    forces: [
      { points: 40, maxModels: 8, free: ['kara'], usual: ['reaver', 'grenadier'] },
      { points: 40, free: ['grendlr'], usual: ['stalker', 'quasimodo', 'stalker'] },
    ],
    setUp: [
      zonesAsShown,
      asShown('objective', VANGUARD),
      placePoints(
        { kind: 'life-support', where: tiles(2) },
        { kind: 'spore-engine' },
        { kind: 'exocyst' },
        { kind: 'macrophage' },
      ),
      grendlrIn('lair'),
      karaMustLive,
      deploy({}, { minEach: 1 }),
    ],
    objectives: [heroEscapes, absorption, mustSurvive('target'), annihilation(STRAIN)],
  },
  {
    id: 'three-trigger-monte',
    name: 'Three Trigger Monte',
    group,
    briefing:
      'Nothing here can be saved, so Kara means to blow the reactor. It takes three keys, turned in the same round. Hurley is waiting on the teleporter’s other end.',
    aims: ['have all 3 keys on as a round ends', 'prevent it for 10 rounds'],
    map: 'three-trigger-monte',
    needs: { 'vanguard-zone': 3, 'strain-zone': 1, lair: 1, objective: 3, teleporter: 1 },
    lastRound: REACTOR_ROUNDS,
    nano: 3,
    forces: [
      { points: 50, maxModels: 12, usual: ['reaver', 'lancer'] },
      { points: 50, free: ['grendlr'], usual: ['stalker', 'quasimodo'] },
    ],
    setUp: [
      zonesAsShown,
      asShown('teleporter', VANGUARD),
      asShown('objective', VANGUARD),
      grendlrIn('lair'),
      deploy(FOUR_A_ZONE, FOUR_A_ZONE),
    ],
    objectives: [
      reactorKeys,
      hurleyTeleports,
      timeLimit(REACTOR_ROUNDS, STRAIN, 'The reactor was not armed in 10 rounds.'),
    ],
  },
  {
    id: 'critical-mass',
    name: 'Critical Mass',
    group,
    briefing:
      'With the reactor climbing, the squad stumbles on nine survivors. The train can take them out. The Strain needs only six of them, infected and close together.',
    aims: [
      'lead 4 civilians aboard the train',
      'gather 6 infected civilians, each within 2 squares of another',
    ],
    map: 'critical-mass',
    needs: { track: 1, 'vanguard-zone': 1, 'strain-zone': 1, civilian: 6 },
    rules: { train: 'waiting', leadOnce: true, civiliansNeverMutate: true },
    forces: [
      { points: 60, usual: ['zosa', 'lancer'] },
      { points: 60, maxPhase: 3, usual: ['scythe-witch', 'stalker', 'stalker', 'quasimodo'] },
    ],
    setUp: [trainWaits, zonesAsShown, civiliansAsShown, deploy({ minEach: 1 })],
    objectives: [survivors],
  },
  {
    id: 'into-the-void',
    name: 'Into the Void',
    group,
    briefing:
      'One teleporter still has power. If Kara reaches it, the fleet hears the truth. If the Cthonian does, with a trooper under its will to throw the switch, the Strain reaches the stars.',
    aims: [
      'get Kara onto the teleporter and activate it',
      'have an overridden model teleport the Cthonian, or kill Kara',
    ],
    map: 'into-the-void',
    needs: { 'vanguard-zone': 1, 'strain-zone': 1, lair: 1, teleporter: 1 },
    nano: 3,
    forces: [
      { points: 100, required: ['kara'], usual: ['vade', 'hurley', 'reaver'] },
      {
        points: 100,
        free: ['cthonian'],
        usual: ['brimstone', 'brimstone', 'quasimodo', 'quasimodo', 'stalker', 'scythe-witch'],
      },
    ],
    setUp: [
      zonesAsShown,
      asShown('teleporter', VANGUARD),
      anyFivePoints,
      cthonianWaits,
      karaMustLive,
      deploy(HEROES_IN_ZONE_ONE, { minEach: 1 }),
    ],
    objectives: [lastTeleporter, cthonianArrives, mustSurvive('target')],
  },
];
