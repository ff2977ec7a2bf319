import barrowCourt from '../../../assets/vanguard/barrow-court.json' with { type: 'json' };
import core from '../../../assets/vanguard/core.json' with { type: 'json' };
import frostmarkClans from '../../../assets/vanguard/frostmark-clans.json' with { type: 'json' };
import lanternOrder from '../../../assets/vanguard/lantern-order.json' with { type: 'json' };
import mirefangHorde from '../../../assets/vanguard/mirefang-horde.json' with { type: 'json' };
import scenery from '../../../assets/vanguard/scenery.json' with { type: 'json' };
import tables from '../../../assets/vanguard/tables.json' with { type: 'json' };
import wanderers from '../../../assets/vanguard/wanderers.json' with { type: 'json' };
import { Refusal } from '../../../shared/refusal.ts';
import type { Game, OddsCommand } from '../../engine/game.ts';
import type { Rule } from '../../engine/rule.ts';
import { boardOf } from './battlefield.ts';
import { campaign } from './campaign/campaign.ts';
import { catalogue } from './catalogue/mapping.ts';
import { plainThrow, SIDES, woundChances } from './chances.ts';
import { type Content, contentFaults, contentSchema } from './content.ts';
import { info } from './info.ts';
import { KEYWORDS } from './keywords.ts';
import { maps } from './maps.ts';
import { recruitment } from './recruitment.ts';
import { referee } from './referee.ts';
import { resultOf } from './result.ts';
import { beginRound, endPhase } from './rounds.ts';
import { SCENARIOS } from './scenarios/index.ts';
import { deploy } from './setup/deployment.ts';
import { chooseEdges, chooseFirstTurn, chooseRoles, placeWagon } from './setup/sides.ts';
import { placeObjective, placeTerrain } from './setup/table.ts';
import { start, TABLE_OPTIONS } from './start.ts';
import type { Phase, State, Vanguard } from './state.ts';
import { evaluate, searchAt } from './tactics/evaluation.ts';
import { takeTurn } from './turns.ts';
import { inspect, sceneOf } from './view/scene.ts';

const STEPS: Record<Phase, (battle: Vanguard) => Rule> = {
  terrain: placeTerrain,
  objectives: placeObjective,
  edges: chooseEdges,
  roles: chooseRoles,
  wagons: placeWagon,
  deployment: deploy,
  scouts: deploy,
  'first-turn': chooseFirstTurn,
  power: beginRound,
  turns: takeTurn,
  end: endPhase,
  *over() {},
};

const MOST_DICE = 40;

const odds: OddsCommand = {
  flags: { dice: null, hit: null, armour: null, piercing: 0 },
  distribution(flag) {
    function within(name: string, least: number, most: number): number {
      const value = flag(name);
      if (Number.isInteger(value) && value >= least && value <= most) return value;
      throw new Refusal(`--${name} must be a whole number from ${least} to ${most}.`);
    }
    const attack = plainThrow(within('dice', 0, MOST_DICE), within('hit', 1, SIDES + 1));
    return [
      ...woundChances(
        attack,
        plainThrow(0, within('armour', 1, SIDES + 1), -within('piercing', 0, SIDES)),
      ),
    ];
  },
};

const ACTIONS = [
  'walk',
  'run',
  'charge',
  'engage',
  'melee',
  'shoot',
  'brace',
  'break-away',
  'stand-up',
  'again',
  'forced-fatigue',
];
const GROUP_ACTIONS = ['group-assault', 'group-shoot', 'group-defence'];
const RULES = [
  'follow-up',
  'Retaliate',
  'Fatigue Action',
  'Clear Fatigue',
  '+1 Die',
  'Fallback',
  'Climb',
  'Falling',
  'Jumping',
];

function usables({ spells, abilities }: Content): string[] {
  const cast = spells.flatMap(({ name, boost }) => (boost ? [name, `Boosted ${name}`] : [name]));
  return [...ACTIONS, ...GROUP_ACTIONS, ...RULES, ...cast, ...abilities.map(({ name }) => name)];
}

export const vanguard: Game<State, Content> = {
  info,
  content: {
    schema: contentSchema,
    packs: [
      core,
      frostmarkClans,
      lanternOrder,
      mirefangHorde,
      barrowCourt,
      wanderers,
      scenery,
      tables,
    ],
    faults: contentFaults,
    keywords: { units: KEYWORDS, items: KEYWORDS, spells: KEYWORDS, abilities: KEYWORDS },
  },
  maps,
  recruitment,
  catalogue,
  referee,
  odds,
  campaign,
  scenarios: () =>
    SCENARIOS.map(({ id, name, group, briefing, options }) => ({
      id,
      name,
      group,
      briefing,
      seats: [{ name: 'First warband' }, { name: 'Second warband' }],
      options: [...options, ...TABLE_OPTIONS],
    })),
  start,
  step: (battle) => STEPS[battle.state.phase](battle),
  result: resultOf,
  round: (state) => state.round,
  board: boardOf,
  scene: sceneOf,
  inspect,
  evaluate,
  searchAt,
  usables,
};
