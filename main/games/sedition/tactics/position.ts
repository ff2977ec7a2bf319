import { type Field, UNREACHED } from '../../../grid/distance.ts';
import type { Cell } from '../../../grid/grid.ts';
import { stayRefusal } from '../civilians.ts';
import { type Goal, type Task, taskCells } from '../mission.ts';
import { enemiesOf, forceOf, isLarge, knows, unitOf } from '../models.ts';
import { reactorRange } from '../nano.ts';
import { havenOf, objectivesOf } from '../scenarios/list.ts';
import { keepsTimetable, TRAIN_ARRIVES, TRAIN_LEAVES, trackOf } from '../special-tiles.ts';
import { best, type Fight, has, type Model, type Place, STRAIN, VANGUARD } from '../state.ts';
import { mention } from '../tokens.ts';
import { around, walkField } from '../ways.ts';
import { planOf } from './plans.ts';
import { styleOf } from './style.ts';
import { distanceOf, partingCost, threatTo } from './threat.ts';
import { infectionWorth, onlyNanoLeft, patience, purgeWorth } from './worth.ts';

/** What closing with the enemy is worth, against which every other goal is weighed. */
const HUNT = 6;
const SMALLEST_ERRAND = 4;
const CIVILIAN_ERRAND = 16;
/** How much each side minds the harm that it could come to. The Strain has bodies to spare. */
const CAUTION = [0.65, 0.22];

const OPENING_ROUNDS = 4;

/** The squares from which a grenade could be thrown at each stack, without being caught by it. */
function nanoGoals(battle: Fight, model: Model): Goal[] {
  return battle.state.nano.map(({ cell, count }) => ({
    cells: around(battle, around(battle, [cell])),
    name: 'the Nano',
    worth: purgeWorth(battle, count),
    crew: 1,
    errand: true,
    suits: (other) => other === model,
  }));
}

function goalsOf(battle: Fight, model: Model, tasks: Task[]): Goal[] {
  const side = model.side ?? VANGUARD;
  const goals = objectivesOf(battle).flatMap((objective) => objective.goals?.(battle, side) ?? []);
  const mopsUp = side === VANGUARD && onlyNanoLeft(battle);
  if (mopsUp && knows(battle, model, 'Rad Grenade')) goals.push(...nanoGoals(battle, model));
  for (const task of tasks) {
    const full = task.suits(model) ? task.worth(model) : 0;
    const worth = task.crew === undefined && !mopsUp ? full * patience(battle) : full;
    if (worth < SMALLEST_ERRAND) continue;
    const suits = (other: Model): boolean => task.suits(other) && task.worth(other) >= full;
    goals.push({
      cells: taskCells(battle, task),
      name: mention(task.token),
      worth,
      crew: task.crew ?? 1,
      errand: true,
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
      errand: true,
      suits: (other) => !has(other, 'activated'),
    });
  }
  if (model.tactics > 0 && knows(battle, model, 'Immunotherapy')) {
    for (const patient of forceOf(battle, side).filter(({ infection }) => infection > 0)) {
      const worth = -2 * infectionWorth(battle, patient, -1) * patience(battle);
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
  const { crew } = planOf(battle, model.side ?? VANGUARD);
  const appeal = (worth: number, distance: number): number => worth / (1 + distance / 10);
  const rated = goalsOf(battle, model, tasks).flatMap((goal) => {
    if (goal.suits?.(model) === false) return [];
    const field = walkField(battle, goal.cells, isLarge(battle, model));
    const distance = distanceOf(field, model);
    const nearer = friends.filter(
      (other) => distanceOf(field, other) < distance && goal.suits?.(other) !== false,
    );
    const open = distance < UNREACHED && nearer.length < goal.crew * crew;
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
  const errand = has(model, 'vip') || has(model, 'escapee');
  const haven = errand ? [] : havenOf(battle, model.side ?? VANGUARD);
  return [
    ...zones.flatMap(({ cells }) => cells),
    ...(doomed && keepsTimetable(battle) ? trackOf(battle) : []),
    // A friend on a one-square haven keeps everybody else off it.
    ...(haven.length === 1 ? haven : []),
  ];
}

/** In the opening rounds a fast form gains nothing by getting far ahead of most of its pack. */
function packFront(battle: Fight, model: Model, toEnemy: Field): number {
  if (battle.state.round > OPENING_ROUNDS) return 0;
  const fronts = forceOf(battle, model.side)
    .map(
      (each) =>
        distanceOf(toEnemy, each) -
        (has(each, 'activated') ? 0 : 2 * unitOf(battle, each).mobility),
    )
    .sort((a, b) => a - b);
  return Math.min(100, fronts[Math.floor(fronts.length / 3)] ?? 0) - 1;
}

/** How a model rates the squares that it might stand in. */
interface Outlook {
  /** What it is making for, in words. */
  heading: string;
  /** Enemies in these squares are in its way. */
  wanted: readonly Cell[];
  /** How far a place is from there. */
  distance(place: Place): number;
  /** Progress, less hazards and danger. */
  value(place: Place): number;
}

export function outlookOf(battle: Fight, model: Model, tasks: Task[]): Outlook {
  const unit = unitOf(battle, model);
  const large = unit.size === 'large';
  const enemies = enemiesOf(battle, model).flatMap(({ cells }) => cells);
  const toEnemy = walkField(battle, enemies, large);
  const goal = chooseGoal(battle, model, tasks, distanceOf(toEnemy, model));
  const field = goal ? walkField(battle, goal.cells, large) : toEnemy;
  // The more a Strain form costs, the more is lost while it is out of the fight.
  const hunted = has(model, 'target');
  const eagerness = model.side === STRAIN && !hunted ? Math.min(0.7, unit.cost / 30) : 0;
  const side = model.side ?? VANGUARD;
  const waits = !goal && objectivesOf(battle).some((objective) => objective.waits?.(battle, side));
  const plan = planOf(battle, side);
  const urge = Math.min(1, Math.max(0.25, eagerness, (goal?.worth ?? 0) / 60));
  const pull = waits ? 0 : urge * (goal ? plan.haste : plan.chase);
  const threat = threatTo(battle, model);
  const caution = (CAUTION[hunted ? VANGUARD : side] ?? 0) * patience(battle) * plan.caution;
  const prize = goal ? (goal.worth / (goal.errand ? 15 : 4)) * styleOf(battle).arrival : 0;
  const parting = partingCost(battle, model);
  const front = goal || side === VANGUARD ? 0 : packFront(battle, model, toEnemy);
  const hazards = new Set(hazardsOf(battle, model));
  const reactor = reactorRange(battle, model.cells) <= 2 * unit.mobility + 1;
  return {
    heading: goal?.name ?? 'the enemy',
    wanted: goal?.cells ?? [],
    distance: (place) => distanceOf(field, place),
    value(place) {
      const distance = Math.max(0, front, Math.min(200, distanceOf(field, place)));
      const arrival = distance === 0 ? prize : 0;
      const hazard = place.cells.some((cell) => hazards.has(cell)) ? 30 : 0;
      const rads = reactor && reactorRange(battle, place.cells) <= 1 ? 1 : 0;
      const danger = caution * threat(place) + (place === model ? 0 : parting);
      return arrival - pull * distance - hazard - danger - rads - (place.stuck ? 1.5 : 0);
    },
  };
}
