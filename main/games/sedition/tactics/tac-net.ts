import { forceOf, knows, tacticsLimit, traitOf, unitOf } from '../models.ts';
import { rangeOf } from '../site.ts';
import { best, type Fight, type Model, STRAIN, VANGUARD } from '../state.ts';
import { tokensOf } from '../tokens.ts';

/** A target this hard to hit is worth a mark before the last trooper gets its Tactic. */
const ELUSIVE = 15;

function nearestRange(battle: Fight, model: Model, side: number): number {
  return rangeOf(
    battle,
    model.cells,
    forceOf(battle, side).flatMap(({ cells }) => cells),
  );
}

function need(battle: Fight, model: Model): number {
  const terminal = tokensOf(battle, 'security-terminal').some(
    ({ cell }) => rangeOf(battle, model.cells, [cell]) <= 5,
  );
  const medic =
    knows(battle, model, 'Immunotherapy') &&
    forceOf(battle, VANGUARD).some(({ infection }) => infection > 0);
  const idle = traitOf(battle, model, 'Drone') && !knows(battle, model, 'Field Relay');
  const near = Math.max(0, 14 - nearestRange(battle, model, STRAIN)) / 4;
  const special = (terminal ? 3 : 0) + (medic ? 3 : 0) + (idle ? -9 : 0);
  return tacticsLimit(battle, model) + near + 1.5 * model.infection + special;
}

export function tacticsToGive(battle: Fight, models: Model[]): Record<string, number> {
  const elusive = forceOf(battle, STRAIN).some(
    (enemy) =>
      unitOf(battle, enemy).defense >= ELUSIVE && nearestRange(battle, enemy, VANGUARD) <= 9,
  );
  const needs = new Map(models.map((model) => [model, need(battle, model)]));
  const amounts: Record<string, number> = {};
  const held = (model: Model): number => model.tactics + (amounts[model.id] ?? 0);
  const { tacNet } = battle.state;
  for (let left = tacNet - Number(elusive && tacNet > 2); left > 0; left--) {
    const open = models.filter(
      (model) => held(model) < tacticsLimit(battle, model) && (needs.get(model) ?? 0) > 0,
    );
    const next = best(open, (model) => (needs.get(model) ?? 0) - 1.2 * held(model));
    if (next) amounts[next.id] = (amounts[next.id] ?? 0) + 1;
  }
  return amounts;
}

export function marksToPlace(battle: Fight, seen: Model[]): Model[] {
  const { tacNet } = battle.state;
  const defense = (model: Model): number => unitOf(battle, model).defense;
  return seen
    .filter(
      (enemy) =>
        nearestRange(battle, enemy, VANGUARD) <= 11 &&
        (defense(enemy) >= ELUSIVE - 1 || tacNet > 4),
    )
    .toSorted((a, b) => defense(b) - defense(a))
    .slice(0, tacNet);
}
