import type { Fighter } from '../../../../shared/roster.ts';
import { entryOf } from '../../../content/lookup.ts';
import { SETUP_ORDER } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import { enlist, factionOf, forceProblems, givenUnits, POINTS_PER_TILE } from '../forces.ts';
import { mapProblems } from '../maps.ts';
import type { SetUpStep } from '../mission.ts';
import { newModel, note } from '../models.ts';
import { scenarioOf } from '../scenarios/list.ts';
import { STRATEGIC } from '../scenarios/strategic.ts';
import { rollOnTables } from '../scenarios/tables.ts';
import { siteOf } from '../site.ts';
import { type Fight, SIDES, VANGUARD } from '../state.ts';
import { allMaps } from '../tiles.ts';
import { placeStartingNano } from './counters.ts';
import { layTile } from './laying.ts';
import { recruitForce } from './recruiting.ts';

function* rollScenario(battle: Fight): Rule {
  const { state, setup, content } = battle;
  if (setup.options.roll !== true || !scenarioOf(battle).strategic) return;
  const map = setup.map === undefined ? undefined : entryOf(allMaps(content), setup.map);
  const fitting = STRATEGIC.filter((each) => !map || mapProblems(map, each).length === 0);
  const scenario = yield* rollOnTables(battle, fitting);
  state.scenario = scenario.id;
  state.rules = { ...scenario.rules };
  if (state.map !== null && !map) state.map = scenario.map;
  battle.log({ kind: 'phase', text: `The scenario is ${scenario.name}` });
}

function* layTiles(battle: Fight): Rule {
  const { state, setup, content } = battle;
  if (state.map !== null) return;
  const wanted = Math.max(Number(setup.options.tiles), scenarioOf(battle).needs.tile ?? 0);
  const stock = content.tiles.filter(({ tags }) => !tags.includes('train')).length;
  while (state.laid.length < Math.min(wanted, stock)) yield* layTile(battle);
}

function* fightersOf(battle: Fight, side: number, points: number): Rule<Fighter[]> {
  const { content, setup } = battle;
  const rule = scenarioOf(battle).forces[side] ?? { usual: [] };
  const faction = factionOf(side);
  const roster = rule.fixed ? undefined : setup.seats[side]?.roster;
  if (!roster) return enlist(yield* recruitForce(content, side, { ...rule, points }, SETUP_ORDER));
  for (const { text } of forceProblems(content, faction, roster.fighters, { ...rule, points })) {
    note(battle, `${roster.name} breaks a rule: ${text}`, undefined, 'warn');
  }
  const missing = givenUnits(rule).filter((id) => !roster.fighters.some(({ unit }) => unit === id));
  return [
    ...enlist(missing),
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
    for (const { id, unit, name, palette } of yield* fightersOf(battle, side, points)) {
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
