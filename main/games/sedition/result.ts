import type { FighterOutcome, Result } from '../../../shared/battle.ts';
import { livingOf } from './models.ts';
import { objectivesOf, scenarioOf } from './scenarios/list.ts';
import { type Fight, type Loss, SIDES, sideName } from './state.ts';
import { damageOn } from './wounds.ts';

const ENDS: Record<Loss, string> = {
  killed: 'Killed',
  mutated: 'Mutated by the Strain',
  absorbed: 'Swallowed and digested',
  removed: 'Taken out of the battle',
};

function fightersOf(battle: Fight, side: number): FighterOutcome[] {
  const living = livingOf(battle, side).flatMap((model): FighterOutcome[] => {
    const { fighter, name, kills, infection } = model;
    const fate = infection > 0 || damageOn(battle, model) > 0 ? 'hurt' : 'standing';
    const notes = infection > 0 ? [`Infection ${infection}`] : [];
    return fighter === undefined ? [] : [{ id: fighter, side, name, fate, kills, notes }];
  });
  const fallen = battle.state.fallen
    .filter((each) => each.side === side)
    .map(({ id, fighter = id, name, kills, how }): FighterOutcome => {
      return {
        id: fighter,
        side,
        name,
        fate: how === 'removed' ? 'casualty' : 'dead',
        kills,
        notes: [ENDS[how]],
      };
    });
  return [...living, ...fallen];
}

export function resultOf(battle: Fight): Result | undefined {
  const { outcome, round } = battle.state;
  if (!outcome) return undefined;
  const { winner, why } = outcome;
  const lines = SIDES.flatMap((side) => [
    ...objectivesOf(battle)
      .flatMap((objective) => objective.counters?.(battle, side) ?? [])
      .map(({ label, value, max }) => ({
        side,
        label,
        value: max ? `${value} of ${max}` : String(value),
      })),
    { side, label: 'Models left', value: String(livingOf(battle, side).length) },
  ]);
  return {
    winner,
    headline: `${winner === null ? 'A draw' : `The ${sideName(winner)} wins`}. ${why}`,
    lines: [{ label: scenarioOf(battle).name, value: `Round ${round}` }, ...lines],
    fighters: SIDES.flatMap((side) => fightersOf(battle, side)),
  };
}
