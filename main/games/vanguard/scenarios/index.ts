import { Refusal } from '../../../../shared/refusal.ts';
import { SEATS, type Vanguard } from '../state.ts';
import { baggageTrain } from './baggage-train.ts';
import { beacons, wyrmsHoard } from './house-scenarios.ts';
import type { Scenario, Score } from './scenario.ts';
import { fiveSupplies, supplyGrab } from './supply-grab.ts';

export const SCENARIOS = [supplyGrab, fiveSupplies, baggageTrain, beacons, wyrmsHoard];

export function scenarioNamed(id: string): Scenario {
  const scenario = SCENARIOS.find((each) => each.id === id);
  if (!scenario) throw new Refusal(`Vanguard has no scenario "${id}".`);
  return scenario;
}

export function scenarioOf({ setup }: Vanguard): Scenario {
  return scenarioNamed(setup.scenario);
}

export function totalsOf(scores: Score[]): number[] {
  return SEATS.map((side) =>
    scores.reduce((total, score) => total + (score.side === side ? score.points : 0), 0),
  );
}
