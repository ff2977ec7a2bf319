import type { BattleMap } from '../../../../shared/board.ts';
import type { Fighter } from '../../../../shared/roster.ts';
import { entryOf } from '../../../content/lookup.ts';
import { pickOne, SETUP_ORDER } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import { rollD6 } from '../choices.ts';
import { forceProblems, POINTS_PER_TILE, usualForce } from '../forces.ts';
import { mapProblems } from '../maps.ts';
import type { Scenario, SetUpStep } from '../mission.ts';
import { newModel, note } from '../models.ts';
import { SCENARIOS, scenarioNamed, scenarioOf } from '../scenarios/list.ts';
import { siteOf } from '../site.ts';
import { type Fight, SIDES, STRAIN, sideName, VANGUARD } from '../state.ts';
import { allMaps } from '../tiles.ts';
import { placeStartingNano } from './counters.ts';
import { layTile } from './laying.ts';

const THEMES = [
  { chooser: VANGUARD, missions: ['trigger-happy', 'trigger-happy', 'vip', 'vip'] },
  { chooser: STRAIN, missions: ['overrun', 'overrun', 'quarantine', 'quarantine'] },
  {
    chooser: VANGUARD,
    missions: ['deathmatch', 'extraction', 'hazard-duty', 'kill-count', 'hitman', 'doorcrasher'],
  },
];

function chosenMap({ setup, content }: Fight): BattleMap | undefined {
  return setup.map === undefined ? undefined : entryOf(allMaps(content), setup.map);
}

/** One die for the objective theme and one for the mission. One that the map cannot hold is rolled again. */
function* rollScenario(battle: Fight): Rule {
  const { state, setup } = battle;
  if (setup.options.roll !== true) return;
  const map = chosenMap(battle);
  const fits = (scenario: Scenario): boolean => !map || mapProblems(map, scenario).length === 0;
  for (;;) {
    const theme = THEMES[Math.ceil((yield* rollD6(battle, 'Objective theme')) / 2) - 1];
    const id = theme?.missions[(yield* rollD6(battle, 'Mission theme')) - 1];
    const scenario = id
      ? scenarioNamed(id)
      : yield* pickOne({
          seat: theme?.chooser ?? VANGUARD,
          topic: 'scenario',
          order: SETUP_ORDER,
          text: 'The dice give you the choice of scenario.',
          options: SCENARIOS.filter((each) => each.strategic && fits(each)).map((value) => ({
            id: value.id,
            label: value.name,
            hint: value.briefing,
            value,
          })),
          score: (_, random) => random.float(),
        });
    if (!fits(scenario)) continue;
    state.scenario = scenario.id;
    state.rules = { ...scenario.rules };
    if (state.map !== null && !map) state.map = scenario.map;
    battle.log({ kind: 'phase', text: `The scenario is ${scenario.name}` });
    return;
  }
}

function* layTiles(battle: Fight): Rule {
  const { state, setup, content } = battle;
  if (state.map !== null) return;
  const wanted = Math.max(Number(setup.options.tiles), scenarioOf(battle).needs.tile ?? 0);
  const stock = content.tiles.filter(({ tags }) => !tags.includes('train')).length;
  while (state.laid.length < Math.min(wanted, stock)) yield* layTile(battle);
}

function fightersOf(battle: Fight, side: number, points: number): Fighter[] {
  const { content, setup } = battle;
  const rule = scenarioOf(battle).forces[side] ?? { usual: [] };
  const faction = sideName(side).toLowerCase();
  const roster = rule.fixed ? undefined : setup.seats[side]?.roster;
  const enlist = (unit: string, index: number): Fighter => ({
    id: `${faction}-extra-${index + 1}`,
    unit,
    items: [],
  });
  if (!roster)
    return usualForce(content, faction, rule, points).map(({ id }, index) => enlist(id, index));
  for (const { text } of forceProblems(content, faction, roster.fighters, { ...rule, points })) {
    note(battle, `${roster.name} breaks a rule: ${text}`, undefined, 'warn');
  }
  const owed = [...new Set([...(rule.required ?? []), ...(rule.free ?? [])])];
  const missing = owed.filter((id) => !roster.fighters.some(({ unit }) => unit === id));
  return [
    ...missing.map(enlist),
    ...roster.fighters.map((each) => ({ ...each, palette: each.palette ?? roster.palette })),
  ];
}

/** Each side's force waits in reserve until it deploys. */
function* muster(battle: Fight): Rule {
  const { state, content } = battle;
  for (const side of SIDES) {
    const points =
      scenarioOf(battle).forces[side]?.points ?? POINTS_PER_TILE * siteOf(battle).tiles.length;
    state.tally[`budget-${side}`] = points;
    for (const { id, unit, name, palette } of fightersOf(battle, side, points)) {
      const model = newModel(battle, entryOf(content.units, unit), side);
      state.reserves.push({ ...model, name: name || model.name, fighter: id, palette });
    }
  }
}

/** One part of the set-up, or the start of the first round. */
export function* setUp(battle: Fight): Rule {
  const { state } = battle;
  const scenario = scenarioOf(battle);
  const steps: SetUpStep[] = [
    rollScenario,
    layTiles,
    muster,
    ...scenario.setUp,
    () => placeStartingNano(battle, scenario.nano),
  ];
  const next = steps[state.stage];
  if (next) {
    yield* next(battle);
    state.stage++;
    return;
  }
  state.round = 1;
  state.turn = scenario.first ?? VANGUARD;
  state.phase = 'begin';
  state.deployment = [];
}
