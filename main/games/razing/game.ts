import { Refusal } from '../../../shared/refusal.ts';
import { chance } from '../../engine/distribution.ts';
import type { Game, OddsCommand } from '../../engine/game.ts';
import { campaign } from './campaign/campaign.ts';
import { catalogue } from './catalogue/mapping.ts';
import type { Content } from './content/schema.ts';
import { contentSpec } from './content/spec.ts';
import { info } from './info.ts';
import { maps } from './maps.ts';
import { evaluate } from './opponent/evaluate.ts';
import { recruitment } from './recruitment.ts';
import { referee } from './referee.ts';
import { result } from './result.ts';
import { SCENARIOS, start, step } from './rounds.ts';
import { chanceOnD6 } from './rules/checks.ts';
import { mapOf } from './rules/field.ts';
import { modifiedSave, woundTable } from './rules/wounds.ts';
import { secrets } from './secrets.ts';
import type { State } from './state.ts';
import { inspect, scene } from './views/scene.ts';

const ACTIONS = [
  'move',
  'double-move',
  'charge',
  'take-cover',
  'crawl',
  'stand-up',
  'turn',
  'escape',
  'shoot',
  'blind-fire',
  'smoke',
  'aim',
  'reload',
  'fight',
  'retreat',
  'coup-de-grace',
  'operate-door',
  'access-terminal',
  'force-door',
  'free-captive',
  'ladder',
  'stairs',
  'climb',
  'group-activation',
  'run-for-cover',
  'endure',
  'quit',
  'detect',
  'patrol',
  'raise-alarm',
  'reinforcements',
];

const odds: OddsCommand = {
  flags: { hit: null, strength: null, toughness: null, save: 7, ap: 0 },
  distribution(flag) {
    const read = (name: string, least: number, most: number): number => {
      const value = flag(name);
      if (Number.isInteger(value) && value >= least && value <= most) return value;
      throw new Refusal(`--${name} must be a whole number from ${least} to ${most}.`);
    };
    const hits = chanceOnD6(Math.max(2, read('hit', 1, 6)));
    const wounds = chanceOnD6(woundTable(read('strength', 1, 100), read('toughness', 1, 100)));
    const saves = chanceOnD6(modifiedSave(read('save', 1, 7), -read('ap', 0, 100)));
    return chance(hits * wounds * (1 - saves));
  },
};

export const razing: Game<State, Content> = {
  info,
  content: contentSpec,
  maps,
  recruitment,
  catalogue,
  referee,
  secrets,
  odds,
  campaign,
  // Candidates are scored by exact odds, so a few noisy play-outs only settle close calls.
  search: { width: 3, samples: 3, depth: 0, trust: 0.1 },
  scenarios: () => SCENARIOS.map((scenario) => scenario.info),
  start,
  step,
  result,
  round: (state) => state.round,
  board: (battle) => mapOf(battle).board,
  scene,
  inspect,
  evaluate: (battle, side) => evaluate(battle, side === 0 ? 0 : 1),
  usables: ({ skills, tactics }) => [
    ...ACTIONS,
    ...[...skills, ...tactics].map(({ name }) => name),
  ],
};
