import type { Battle } from '../../../engine/battle.ts';
import { pickOne, SETUP_ORDER } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import { rollD6 } from '../choices.ts';
import type { Scenario } from '../mission.ts';
import { STRAIN, VANGUARD } from '../state.ts';
import { scenarioNamed } from './list.ts';
import { STRATEGIC } from './strategic.ts';

/** A row for each objective theme. A mission die that runs off its row gives `chooser` the choice. */
const THEMES = [
  { chooser: VANGUARD, missions: ['trigger-happy', 'trigger-happy', 'vip', 'vip'] },
  { chooser: STRAIN, missions: ['overrun', 'overrun', 'quarantine', 'quarantine'] },
  {
    chooser: VANGUARD,
    missions: ['deathmatch', 'extraction', 'hazard-duty', 'kill-count', 'hitman', 'doorcrasher'],
  },
];

export function chooseScenario(
  seat: number,
  scenarios = STRATEGIC,
  order?: string,
): Rule<Scenario> {
  return pickOne({
    seat,
    topic: 'scenario',
    order,
    text: 'Choose the scenario.',
    options: scenarios.map((value) => ({
      id: value.id,
      label: value.name,
      hint: value.briefing,
      value,
    })),
    score: (_, random) => random.float(),
  });
}

/** One die for the objective theme and one for the mission. One that is not allowed is rolled again. */
export function* rollOnTables(battle: Battle, allowed = STRATEGIC): Rule<Scenario> {
  for (;;) {
    const theme = THEMES[Math.ceil((yield* rollD6(battle, 'Objective theme')) / 2) - 1];
    const id = theme?.missions[(yield* rollD6(battle, 'Mission theme')) - 1];
    if (id === undefined)
      return yield* chooseScenario(theme?.chooser ?? VANGUARD, allowed, SETUP_ORDER);
    if (allowed.includes(scenarioNamed(id))) return scenarioNamed(id);
  }
}
