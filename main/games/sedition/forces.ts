import type { Fighter, Problem } from '../../../shared/roster.ts';
import { counted } from '../../../shared/words.ts';
import { findEntry } from '../../content/lookup.ts';
import { type Content, isUnique, type Unit } from './cards.ts';
import type { ForceRule, Scenario } from './mission.ts';
import { sideName } from './state.ts';
import { allMaps } from './tiles.ts';

export const POINTS_PER_TILE = 20;
const POINTS_PER_MODEL = 10;
const TROOPERS: Record<string, string> = { vanguard: 'samaritan', strain: 'revenant' };

export type Terms = Omit<ForceRule, 'usual'> & { points: number };

export function factionOf(side: number): string {
  return sideName(side).toLowerCase();
}

/** What a side may recruit for a scenario, on its usual map. */
export function termsOf(content: Content, scenario: Scenario, side: number): ForceRule & Terms {
  const rule = scenario.forces[side] ?? { usual: [] };
  const features = findEntry(allMaps(content), scenario.map)?.features ?? [];
  const tiles = features.filter(({ role }) => role === 'tile').length;
  return { ...rule, points: rule.points ?? POINTS_PER_TILE * tiles };
}

/** The models that a scenario puts in a force, whatever else is recruited. */
export function givenUnits({ required = [], free = [] }: Omit<ForceRule, 'usual'>): string[] {
  return [...new Set([...required, ...free])];
}

export function unitsOf(content: Content, ids: string[]): Unit[] {
  return ids.flatMap((id) => findEntry(content.units, id) ?? []);
}

/** What a force pays for. The first of each free model costs nothing. */
export function priceOf(units: Unit[], free: string[] = []): number {
  const gifts = units.filter(
    (unit, index) => free.includes(unit.id) && units.indexOf(unit) === index,
  );
  const sum = (list: Unit[]): number => list.reduce((total, { cost }) => total + cost, 0);
  return sum(units) - sum(gifts);
}

/** Fighters for these units, each known by its unit and its number among them. */
export function enlist(units: string[]): Fighter[] {
  return units.map((unit, index) => {
    const copy = units.slice(0, index + 1).filter((each) => each === unit).length;
    return { id: `${unit}-${copy}`, unit, items: [] };
  });
}

function fewestModels(points: number): number {
  return Math.ceil(points / POINTS_PER_MODEL);
}

/** The usual models, for as long as troopers could still make up the numbers, and then troopers. */
export function usualForce(
  content: Content,
  faction: string,
  rule: ForceRule,
  points: number,
): Unit[] {
  const { free = [], maxModels = Infinity } = rule;
  const force = unitsOf(content, givenUnits(rule));
  if (rule.fixed) return [...force, ...unitsOf(content, rule.usual)];
  const [trooper] = unitsOf(content, [TROOPERS[faction] ?? '']);
  const fits = (unit: Unit): boolean => {
    const short = Math.max(0, fewestModels(points) - force.length - 1);
    return (
      force.length < maxModels &&
      priceOf([...force, unit], free) + short * (trooper?.cost ?? 0) <= points
    );
  };
  for (const unit of unitsOf(content, rule.usual)) if (fits(unit)) force.push(unit);
  while (trooper && trooper.cost > 0 && fits(trooper)) force.push(trooper);
  return force;
}

function fighterProblem(
  unit: Unit | undefined,
  faction: string,
  terms: Terms,
): Omit<Problem, 'fighter'> | undefined {
  if (!unit)
    return {
      text: 'A model’s card is missing.',
      mend: 'Import the pack that it came from, or remove it.',
    };
  const mend = 'Remove it.';
  if (unit.faction !== faction) return { text: `${unit.name} belongs to another faction.`, mend };
  if (!unit.recruitable) return { text: `${unit.name} cannot be recruited.`, mend };
  const barred = unit.phase > (terms.maxPhase ?? Infinity) && !terms.free?.includes(unit.id);
  return barred
    ? { text: `${unit.name} is above phase ${terms.maxPhase}, the limit here.`, mend }
    : undefined;
}

function requirementProblems(content: Content, units: Unit[], terms: Terms): Problem[] {
  const problems: Problem[] = [];
  const lacking = (text: string, mend: string): number =>
    problems.push({ text, mend, shortfall: true });
  for (const unit of unitsOf(content, terms.required ?? [])) {
    if (!units.includes(unit)) lacking(`The scenario needs ${unit.name}.`, `Add ${unit.name}.`);
  }
  if (terms.needsHero && !units.some(isUnique))
    lacking('The scenario needs a Hero or a Commander.', 'Add one.');
  const { prize } = terms;
  if (prize && !units.some(({ cost }) => cost >= prize)) {
    lacking(`The scenario needs a model worth ${prize} points or more.`, 'Add one.');
  }
  return problems;
}

/** Every rule of recruitment that a force breaks. */
export function forceProblems(
  content: Content,
  faction: string,
  fighters: Fighter[],
  terms: Terms,
): Problem[] {
  const problems: Problem[] = [];
  const units: Unit[] = [];
  for (const { id, unit: unitId } of fighters) {
    const unit = findEntry(content.units, unitId);
    const problem = fighterProblem(unit, faction, terms);
    if (problem) problems.push({ ...problem, fighter: id });
    if (unit && isUnique(unit) && units.includes(unit)) {
      problems.push({ text: `${unit.name} is unique.`, mend: 'Remove the copy.', fighter: id });
    }
    if (unit) units.push(unit);
  }
  const { points, maxModels = Infinity, free = [] } = terms;
  const over = priceOf(units, free) - points;
  if (over > 0) {
    problems.push({
      text: `The force is ${counted(over, 'point')} over its ${points}.`,
      mend: 'Remove a model, or take a cheaper one.',
    });
  }
  const size = fighters.length + free.filter((id) => !units.some((unit) => unit.id === id)).length;
  const short = fewestModels(points) - size;
  if (short > 0) {
    const text = `A force of ${points} points needs at least ${counted(fewestModels(points), 'model')}.`;
    problems.push({ text, mend: `Add ${short} more.`, shortfall: true });
  }
  if (size > maxModels) {
    problems.push({
      text: `The scenario allows at most ${maxModels} models.`,
      mend: `Remove ${size - maxModels}.`,
    });
  }
  return [...problems, ...requirementProblems(content, units, terms)];
}
