import units from '../../../assets/sedition/units.json' with { type: 'json' };
import type { Setup } from '../../../shared/battle.ts';
import { figureSchema } from '../../../shared/figure.ts';
import type { GameInfo, ScenarioInfo, SetupOption } from '../../../shared/game-info.ts';
import { Refusal } from '../../../shared/refusal.ts';
import type { Game, OddsCommand } from '../../engine/game.ts';
import { HAVOK } from './attacks.ts';
import { outbreak } from './campaign/outbreak.ts';
import type { Content } from './cards.ts';
import { CONTENT } from './content.ts';
import { factionOf, termsOf } from './forces.ts';
import { ABILITIES } from './keywords.ts';
import { mapProblems, ROLES } from './maps.ts';
import type { Scenario } from './mission.ts';
import { damageDistribution } from './open-roll.ts';
import { POINT_ACTIONS } from './points.ts';
import { recruitment } from './recruitment.ts';
import { referee } from './referee.ts';
import { REFERENCE, TUTORIAL } from './reference.ts';
import { resultOf } from './result.ts';
import { SCENARIOS, scenarioNamed } from './scenarios/list.ts';
import { inspect, sceneOf } from './scene.ts';
import { siteOf } from './site.ts';
import { SPECIAL_TILES } from './special-tiles.ts';
import { ORDERS, type State, sideName, VANGUARD } from './state.ts';
import { evaluate } from './tactics/evaluate.ts';
import { allMaps } from './tiles.ts';
import { step } from './turn.ts';

const SHOWCASE = ['samaritan', 'kara', 'scythe-witch'];

const INFO: GameInfo = {
  id: 'sedition',
  name: 'Sedition Wars',
  tagline: 'Armoured troopers against a plague that evolves as it fights.',
  accent: '#4fc3e8',
  figures: units.tables.units
    .filter(({ id }) => SHOWCASE.includes(id))
    .map(({ figure }) => figureSchema.parse(figure)),
  firstScenario: 'breach',
  orders: [
    {
      id: ORDERS.tacNet,
      label: 'Tac-Net',
      hint: 'Hands Tactics to those who need them most, and marks the hardest targets.',
      initial: 'ask',
    },
    {
      id: ORDERS.nano,
      label: 'Nano',
      hint: 'Moves the Nano, and mutates, spawns and evolves with it.',
      initial: 'ask',
    },
    {
      id: ORDERS.reflex,
      label: 'Reflex attacks',
      hint: 'Takes every reflex attack, the best first.',
      initial: 'auto',
    },
    {
      id: ORDERS.leap,
      label: 'Spring Heeled',
      hint: 'Leaps as close to the attacker as she can.',
      initial: 'ask',
    },
    {
      id: ORDERS.field,
      label: 'Displacement Fields',
      hint: 'Spends a field on a hit that would kill, or that deals 5 or more.',
      initial: 'auto',
    },
    {
      id: ORDERS.details,
      label: 'Small choices',
      hint: 'Places new models and Nano towards the enemy, and aims Sustained Fire.',
      initial: 'auto',
    },
  ],
  tutorial: TUTORIAL,
  reference: REFERENCE,
};

function amounts(
  none: string,
  label: (value: number) => string,
  values: number[],
): SetupOption['choices'] {
  return [{ value: 0, label: none }, ...values.map((value) => ({ value, label: label(value) }))];
}

const STRATEGIC_OPTIONS: SetupOption[] = [
  {
    id: 'tiles',
    label: 'Board',
    hint: 'Each tile gives each side 20 force points. A scenario that needs more tiles gets them.',
    initial: 0,
    choices: amounts(
      'A ready-made layout',
      (count) => `Take turns to lay ${count} tiles`,
      [2, 3, 4, 5, 6],
    ),
  },
  {
    id: 'roll',
    label: 'Roll for the scenario',
    hint: 'The scenario tables choose the mission, in place of this one.',
    initial: false,
  },
  {
    id: 'corpses',
    label: 'Extra corpses',
    initial: 0,
    choices: amounts('None', (count) => `${count} each`, [1, 2, 3]),
  },
  {
    id: 'civilians',
    label: 'Extra civilians',
    initial: 0,
    choices: amounts('None', (count) => `${count} each`, [1, 2, 3]),
  },
];

function scenarioInfo(content: Content, scenario: Scenario): ScenarioInfo {
  const { id, name, group, briefing, forces, strategic } = scenario;
  const seats = forces.map(({ fixed }, side) =>
    fixed
      ? { name: sideName(side), factions: [] }
      : {
          name: sideName(side),
          factions: [factionOf(side)],
          limit: termsOf(content, scenario, side).points,
        },
  );
  return {
    id,
    name,
    group,
    briefing,
    seats,
    options: [SPECIAL_TILES, ...(strategic ? STRATEGIC_OPTIONS : [])],
  };
}

function start(setup: Setup): State {
  const scenario = scenarioNamed(setup.scenario);
  const laying = scenario.strategic && setup.map === undefined && Number(setup.options.tiles) > 0;
  return {
    scenario: scenario.id,
    rules: { ...scenario.rules },
    map: laying ? null : (setup.map ?? scenario.map),
    laid: [],
    train: false,
    round: 0,
    turn: VANGUARD,
    phase: 'set-up',
    stage: 0,
    deploysFirst: -1,
    deployment: [],
    models: [],
    reserves: [],
    fallen: [],
    tokens: [],
    nano: [],
    zones: [],
    openDoors: [],
    cutDoors: [],
    tacNet: 0,
    activation: null,
    overrideUsed: false,
    serials: {},
    tally: {},
    news: [],
    outcome: null,
  };
}

const ODDS: OddsCommand = {
  flags: { dice: null, attack: null, defense: null, damage: null, staging: null },
  distribution(flag) {
    const within = (name: string, least: number, most: number): number => {
      const value = flag(name);
      if (Number.isInteger(value) && value >= least && value <= most) return value;
      throw new Refusal(`--${name} must be a whole number from ${least} to ${most}.`);
    };
    return damageDistribution({
      dice: within('dice', 1, 100),
      attack: within('attack', -1000, 1000),
      defense: within('defense', 0, 1000),
      damage: within('damage', 0, 1000),
      staging: within('staging', 0, 100),
    });
  },
};

const COMMON_USES = [
  'move',
  'run',
  'stand',
  'Lead',
  'Target Mark',
  'Displacement Field',
  'Firewall',
  'Override',
  'Nanovore',
];
const STRAIN_USES = [
  'Move Nano',
  'Nano infection',
  'Spawn',
  'Evolve',
  'Mutate',
  'Dissolve',
  'Engulf',
  'Gestate',
  'Expel',
  'Metabolize',
];

export const sedition: Game<State, Content> = {
  info: INFO,
  content: CONTENT,
  maps: {
    kind: 'grid',
    roles: ROLES,
    all: allMaps,
    problems: (_, map, scenario) => mapProblems(map, scenarioNamed(scenario)),
  },
  recruitment,
  referee,
  campaign: outbreak,
  odds: ODDS,
  search: { width: 4, samples: 2, depth: 0, trust: 0.6 },
  scenarios: (content) => SCENARIOS.map((scenario) => scenarioInfo(content, scenario)),
  start,
  step,
  result: resultOf,
  round: (state) => state.round,
  board: (battle) => siteOf(battle).board,
  scene: sceneOf,
  inspect,
  evaluate,
  usables(content) {
    const attacks = [HAVOK, ...content.units.flatMap((unit) => unit.attacks)].map(
      ({ name }) => name,
    );
    return [
      ...new Set([
        ...COMMON_USES,
        ...STRAIN_USES,
        ...POINT_ACTIONS,
        ...Object.keys(ABILITIES),
        ...attacks,
      ]),
    ];
  },
};
