import { Refusal } from '../../../../shared/refusal.ts';
import type { Objective, Scenario } from '../mission.ts';
import type { Fight } from '../state.ts';
import { OUTBREAK } from './outbreak.ts';
import { STRATEGIC } from './strategic.ts';

export const SCENARIOS: Scenario[] = [...OUTBREAK, ...STRATEGIC];

export function scenarioNamed(id: string): Scenario {
  const scenario = SCENARIOS.find((each) => each.id === id);
  if (!scenario) throw new Refusal(`Sedition Wars has no scenario "${id}".`);
  return scenario;
}

export function scenarioOf(battle: Fight): Scenario {
  return scenarioNamed(battle.state.scenario);
}

export function objectivesOf(battle: Fight): Objective[] {
  return scenarioOf(battle).objectives;
}

/** Where a side wants to take civilians or, under an Override, an enemy. */
export function havenOf(battle: Fight, side: number): number[] {
  return objectivesOf(battle).flatMap((objective) => objective.haven?.(battle, side) ?? []);
}
