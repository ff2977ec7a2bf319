import type { Setup } from '../../../shared/battle.ts';
import type { Rule } from '../../engine/rule.ts';
import type { Content } from './content/schema.ts';
import { rostersFor } from './content/starters.ts';
import { rollOff } from './rules/checks.ts';
import { endPhase } from './rules/end-phase.ts';
import { enlist, is, note, onTable, unmark } from './rules/fighters.ts';
import { isSentry } from './rules/stealth.ts';
import { firefight, rescue, scrapRush } from './scenarios/plain.ts';
import { raid } from './scenarios/raid.ts';
import { award } from './scenarios/raid-rewards.ts';
import type { Scenario } from './scenarios/scenario.ts';
import { type Fight, type Gang, otherSide, SIDES, type Side, type State } from './state.ts';
import { nextActors, takeTurn } from './turns.ts';

export const SCENARIOS = [raid, firefight, scrapRush, rescue];

export function scenarioIn({ setup }: Fight): Scenario {
  return SCENARIOS.find(({ info }) => info.id === setup.scenario) ?? raid;
}

export function start(setup: Setup, content: Content): State {
  const rosters = rostersFor(content, setup);
  const gangOf = (side: Side): Gang => ({
    name:
      side === 1 && rosters[0].name === rosters[1].name
        ? `Rival ${rosters[1].name}`
        : rosters[side].name,
    hand: [],
    deck: content.tactics.map(({ id }) => id),
    played: [],
    size: 0,
    rating: 0,
    bottled: false,
    homeTurf: false,
    score: 0,
    rewards: [],
  });
  return {
    phase: 'setup',
    stage: 0,
    round: 0,
    lastRound: SCENARIOS.find(({ info }) => info.id === setup.scenario)?.lastRound,
    map: setup.map ?? content.maps[0]?.id ?? '',
    priority: 0,
    turn: 0,
    turns: 0,
    started: [],
    group: [],
    gangs: [gangOf(0), gangOf(1)],
    fighters: SIDES.flatMap((side) =>
      rosters[side].fighters.map((each) => enlist(content, side, rosters[side].faction, each)),
    ),
    structures: [],
    doors: {},
    clouds: [],
    shocks: [],
    objectives: [],
  };
}

/** The higher D6. A tie goes to the side that did not have it, and is rolled again in round one. */
function* rollPriority(battle: Fight): Rule<Side> {
  const { round, priority, seized, raid: raiding, attacker } = battle.state;
  if (seized !== undefined) return seized;
  if (round === 1 && raiding && attacker !== undefined) return attacker;
  return (yield* rollOff(battle, 'Priority', { ties: round > 1 ? otherSide(priority) : undefined }))
    .winner;
}

function* priorityPhase(battle: Fight): Rule {
  const { state } = battle;
  state.round++;
  battle.log({ kind: 'phase', text: `Round ${state.round}` });
  state.priority = yield* rollPriority(battle);
  delete state.seized;
  note(battle, `${state.gangs[state.priority].name} have priority.`);
  for (const fighter of onTable(battle)) {
    const idling =
      isSentry(battle, fighter) && fighter.role === 'Lollygagger' && !is(fighter, 'Alerted');
    fighter.ready = !idling && !is(fighter, 'Dazed');
    unmark(fighter, 'Dazed');
  }
  state.turn = state.priority;
  state.started = [];
  state.group = [];
  state.phase = 'action';
}

function* actionPhase(battle: Fight): Rule {
  const { state } = battle;
  const actors = nextActors(battle);
  const [first] = actors;
  if (first) return yield* takeTurn(battle, actors, first);
  delete state.activation;
  if (state.phase === 'recon') {
    state.phase = 'end';
    return;
  }
  state.phase = 'recon';
  const { afterActions } = scenarioIn(battle);
  if (afterActions) yield* afterActions(battle);
}

export function* step(battle: Fight): Rule {
  const { state } = battle;
  const scenario = scenarioIn(battle);
  switch (state.phase) {
    case 'setup': {
      const stage = scenario.stages[state.stage++];
      if (stage) yield* stage(battle);
      else state.phase = 'priority';
      return;
    }
    case 'priority':
      return yield* priorityPhase(battle);
    case 'action':
    case 'recon':
      return yield* actionPhase(battle);
    case 'end':
      yield* endPhase(battle);
      state.phase = 'closing';
      return;
    case 'closing':
      yield* scenario.endOfRound(battle);
      if (state.winner === undefined) state.phase = 'priority';
      return;
    case 'rewards':
      for (const side of SIDES) award(battle, side, 'Took part');
      yield* scenario.reward(battle);
      state.phase = 'over';
      return;
    case 'over':
      return;
  }
}
