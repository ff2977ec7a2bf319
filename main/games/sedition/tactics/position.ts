import { distanceAt, type Field, UNREACHED } from '../../../grid/distance.ts';
import type { Cell } from '../../../grid/grid.ts';
import { isRanged } from '../aim.ts';
import { stayRefusal } from '../civilians.ts';
import { type Goal, type Task, taskCells } from '../mission.ts';
import { enemiesOf, forceOf, isLarge, knows, unitOf } from '../models.ts';
import { reactorRange } from '../nano.ts';
import { havenOf, objectivesOf } from '../scenarios/list.ts';
import { keepsTimetable, TRAIN_ARRIVES, TRAIN_LEAVES, trackOf } from '../special-tiles.ts';
import { best, type Fight, has, type Model, type Place, VANGUARD } from '../state.ts';
import { around, walkField } from '../ways.ts';
import { infectionWorth, worthOf } from './worth.ts';

/** What closing with the enemy is worth, against which every other goal is weighed. */
const HUNT = 6;
const SMALLEST_ERRAND = 4;
const CIVILIAN_ERRAND = 16;
/** How far a gun likes to stand from the nearest enemy. */
const STAND_OFF = 6;

function distanceOf(field: Field, { cells }: Pick<Place, 'cells'>): number {
  let least = UNREACHED;
  for (const cell of cells) least = Math.min(least, distanceAt(field, cell));
  return least;
}

function goalsOf(battle: Fight, model: Model, tasks: Task[]): Goal[] {
  const side = model.side ?? VANGUARD;
  const goals = objectivesOf(battle).flatMap((objective) => objective.goals?.(battle, side) ?? []);
  for (const task of tasks) {
    const worth = task.suits(model) ? task.worth(model) : 0;
    if (worth < SMALLEST_ERRAND) continue;
    const suits = (other: Model): boolean => task.suits(other) && task.worth(other) >= worth;
    goals.push({
      cells: taskCells(battle, task),
      name: `the ${task.token.name}`,
      worth,
      crew: task.crew ?? 1,
      suits,
    });
  }
  const civilians = forceOf(battle, null);
  const haven = civilians.length > 0 ? havenOf(battle, side) : [];
  for (const civilian of haven.length > 0 ? civilians : []) {
    if (haven.includes(civilian.cell) || stayRefusal(battle, civilian)) continue;
    goals.push({
      cells: around(battle, civilian.cells),
      name: civilian.name,
      worth: CIVILIAN_ERRAND,
      crew: 2,
      suits: (other) => !has(other, 'activated'),
    });
  }
  if (model.tactics > 0 && knows(battle, model, 'Immunotherapy')) {
    for (const patient of forceOf(battle, side).filter(({ infection }) => infection > 0)) {
      const worth = -2 * infectionWorth(battle, patient, -1);
      goals.push({
        cells: around(battle, patient.cells),
        name: patient.name,
        worth,
        crew: 1,
        suits: (other) => other === model,
      });
    }
  }
  return goals;
}

/** The goal that is worth most for how far off it is, of those that nearer friends do not cover. */
function chooseGoal(
  battle: Fight,
  model: Model,
  tasks: Task[],
  enemyDistance: number,
): Goal | undefined {
  const friends = forceOf(battle, model.side);
  const appeal = (worth: number, distance: number): number => worth / (1 + distance / 10);
  const rated = goalsOf(battle, model, tasks).flatMap((goal) => {
    if (goal.suits?.(model) === false) return [];
    const field = walkField(battle, goal.cells, isLarge(battle, model));
    const distance = distanceOf(field, model);
    const nearer = friends.filter(
      (other) => distanceOf(field, other) < distance && goal.suits?.(other) !== false,
    );
    const open = distance < UNREACHED && nearer.length < goal.crew;
    return open ? [{ goal, appeal: appeal(goal.worth, distance) }] : [];
  });
  const top = best(rated, (each) => each.appeal);
  return top && top.appeal > appeal(HUNT, enemyDistance) ? top.goal : undefined;
}

/** Squares where no model of this side should end its move. */
function hazardsOf(battle: Fight, model: Model): Cell[] {
  const { round, zones, rules, train } = battle.state;
  const doomed = train
    ? rules.train === undefined && round >= TRAIN_LEAVES - 1
    : round >= TRAIN_ARRIVES - 1 && round <= TRAIN_ARRIVES;
  const errand =
    has(model, 'vip') || has(model, 'escapee') || battle.state.scenario === 'into-the-void';
  const haven = errand ? [] : havenOf(battle, model.side ?? VANGUARD);
  return [
    ...zones.flatMap(({ cells }) => cells),
    ...(doomed && keepsTimetable(battle) ? trackOf(battle) : []),
    // A friend on a one-square haven keeps everybody else off it.
    ...(haven.length === 1 ? haven : []),
  ];
}

/** How a model rates the squares that it might stand in. */
export interface Outlook {
  /** What it is making for, in words. */
  heading: string;
  /** Enemies in these squares are in its way. */
  wanted: readonly Cell[];
  /** Progress, less hazards. */
  value(place: Place): number;
  /** What a gun fears from standing there. It counts in full only when it has something to shoot. */
  danger(place: Place): number;
}

export function outlookOf(battle: Fight, model: Model, tasks: Task[]): Outlook {
  const unit = unitOf(battle, model);
  const large = unit.size === 'large';
  const enemies = enemiesOf(battle, model).flatMap(({ cells }) => cells);
  const toEnemy = walkField(battle, enemies, large);
  const goal = chooseGoal(battle, model, tasks, distanceOf(toEnemy, model));
  const field = goal ? walkField(battle, goal.cells, large) : toEnemy;
  const pull = goal ? Math.min(1.5, Math.max(0.3, goal.worth / 25)) : 0.3;
  const [first] = unit.attacks;
  const gun = !first || (isRanged(first) && first.range !== 'short');
  const timid = (model.side === VANGUARD ? 1 : 0.3) * Math.min(3, worthOf(battle, model) / 8);
  const prized = has(model, 'target');
  const hazards = new Set(hazardsOf(battle, model));
  const reactor = reactorRange(battle, model.cells) <= 2 * unit.mobility + 1;
  return {
    heading: goal?.name ?? 'the enemy',
    wanted: goal?.cells ?? [],
    value(place) {
      const distance = Math.min(200, distanceOf(field, place));
      const arrival = goal && distance === 0 ? goal.worth / 4 : 0;
      const hazard = place.cells.some((cell) => hazards.has(cell)) ? 30 : 0;
      const rads = reactor && reactorRange(battle, place.cells) <= 1 ? 1 : 0;
      return arrival - pull * distance - hazard - rads - (place.stuck ? 1.5 : 0);
    },
    danger(place) {
      if (!gun) return 0;
      const closeness = Math.max(0, STAND_OFF + (prized ? 3 : 1) - distanceOf(toEnemy, place));
      return closeness * (0.25 * timid + (goal ? 0 : pull));
    },
  };
}
