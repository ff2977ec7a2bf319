import type { Answer } from '../../../../shared/prompt.ts';
import { percent } from '../../../../shared/words.ts';
import { distanceAt } from '../../../grid/distance.ts';
import type { Cell } from '../../../grid/grid.ts';
import { costRefusal, focusRefusal } from '../activation.ts';
import { aim, type Shot } from '../aim.ts';
import { armsOf, sweptUp } from '../attacks.ts';
import { RANGES } from '../cards.ts';
import { civilianReach, leadCost, stayRefusal } from '../civilians.ts';
import { type Task, taskCells, taskId } from '../mission.ts';
import { enemiesOf, forceOf } from '../models.ts';
import { havenOf } from '../scenarios/list.ts';
import { rangeOf } from '../site.ts';
import { type Fight, type Model, type Place, VANGUARD } from '../state.ts';
import { mention } from '../tokens.ts';
import { movedTo, viewpoint } from '../vectors.ts';
import { around, walkField } from '../ways.ts';
import { styleOf } from './style.ts';
import { patience, quickProspect, shotWorth } from './worth.ts';

/** Something that a model could do without moving. */
export interface Idea {
  answer: Answer;
  worth: number;
  why: string;
  /** The kind of action, of which it gets one. */
  kind: string;
  /** How many of its actions it takes. */
  actions: number;
}

/** What a Tactic or a Nano counter could be worth elsewhere. */
export const COUNTER_WORTH = 0.6;

function describe(shot: Shot): string {
  const { hit, kill } = quickProspect(shot);
  const odds = kill >= 0.25 ? `${percent(kill)} to kill` : `${percent(hit)} to hit`;
  return `attacks ${shot.target.name} with the ${shot.weapon.name}: ${odds}`;
}

const FAR_OFF = 8;

/** What harm to this enemy counts for, given where it stands. */
function priorityOf(battle: Fight, enemy: Model, wanted: readonly Cell[]): number {
  const { inTheWay, proximity } = styleOf(battle);
  const blocking = enemy.cells.some((cell) => wanted.includes(cell)) ? inTheWay : 1;
  if (proximity === 1) return blocking;
  const prey = enemiesOf(battle, enemy).flatMap(({ cells }) => cells);
  const range = Math.min(FAR_OFF, rangeOf(battle, enemy.cells, prey));
  return blocking * proximity ** (0.5 - range / FAR_OFF);
}

/** A model's attacks from any place, worked out from one view of the board. */
export function attackIdeas(
  battle: Fight,
  model: Model,
  wanted: readonly Cell[],
): (place: Place, focus: boolean, explain?: boolean) => Idea[] {
  const side = model.side ?? VANGUARD;
  const base = viewpoint(battle, model);
  const enemies = enemiesOf(battle, model);
  const canFocus = focusRefusal(battle, model) === undefined;
  const priorities = new Map(enemies.map((enemy) => [enemy, priorityOf(battle, enemy, wanted)]));
  const affordable = new Map<string, boolean>();
  return (place, focus, explain = false) => {
    const ideas: Idea[] = [];
    if (focus && !canFocus) return ideas;
    const near = enemies.map((enemy) => ({
      enemy,
      range: rangeOf(battle, place.cells, enemy.cells),
    }));
    if (near.every(({ range }) => range > RANGES.long)) return ideas;
    const view = place === model ? base : movedTo(battle, base, place.cells);
    for (const { id, weapon, cost } of armsOf(battle, model, place)) {
      if (!affordable.has(id)) affordable.set(id, costRefusal(battle, model, cost) === undefined);
      if (!affordable.get(id) || (weapon.focused && !focus)) continue;
      for (const { enemy, range } of near) {
        const shot =
          range <= RANGES[weapon.range] ? aim(battle, view, enemy, weapon, { focus }) : undefined;
        if (!shot) continue;
        const more = sweptUp(battle, shot, place.cells).flatMap(
          (other) => aim(battle, view, other, weapon) ?? [],
        );
        const harm = [shot, ...more].reduce((sum, each) => sum + shotWorth(battle, each, side), 0);
        const worth =
          harm * (priorities.get(enemy) ?? 1) - COUNTER_WORTH * (weapon.tactics + weapon.nano);
        const toggles = focus && !weapon.focused ? ['focus'] : undefined;
        const answer = { action: id, target: enemy.id, toggles };
        ideas.push({
          answer,
          worth,
          why: explain ? describe(shot) : '',
          kind: 'attack',
          actions: focus ? 2 : 1,
        });
      }
    }
    return ideas;
  };
}

/** An idea that can be carried out from any of some squares. */
interface Errand extends Idea {
  cells: readonly Cell[];
}

const LEAD_PER_SQUARE = 1.6;
const DELIVERY = 14;

function leadErrands(battle: Fight, model: Model, range: number): Errand[] {
  const cost = leadCost(battle);
  const civilians = forceOf(battle, null).filter(
    (civilian) =>
      rangeOf(battle, model.cells, civilian.cells) <= range && !stayRefusal(battle, civilian),
  );
  if (civilians.length === 0 || costRefusal(battle, model, cost)) return [];
  const field = walkField(battle, havenOf(battle, model.side ?? VANGUARD));
  return civilians.map((civilian) => {
    const now = distanceAt(field, civilian.cell);
    const then = Math.min(
      now,
      ...civilianReach(battle, civilian).map(({ cell }) => distanceAt(field, cell)),
    );
    return {
      answer: { action: 'lead', target: civilian.id },
      worth:
        LEAD_PER_SQUARE * Math.max(0.1, patience(battle)) * (now - then) +
        (then === 0 && now > 0 ? DELIVERY : 0),
      why: `leads ${civilian.name} away`,
      kind: cost.kind,
      actions: cost.actions ?? 1,
      cells: around(battle, civilian.cells),
    };
  });
}

/** The tasks and the civilians within a range. */
export function errandsOf(battle: Fight, model: Model, tasks: Task[], range: number): Errand[] {
  const open = tasks.filter(
    (task) =>
      rangeOf(battle, model.cells, [task.token.cell]) <= range &&
      task.suits(model) &&
      !task.refusal?.(model) &&
      !costRefusal(battle, model, task.cost),
  );
  const errands = open.map((task) => ({
    answer: { action: taskId(task) },
    worth: task.worth(model),
    why: `goes to work at ${mention(task.token)}: ${task.label}`,
    kind: task.cost.kind,
    actions: 1,
    cells: taskCells(battle, task),
  }));
  return [...errands, ...leadErrands(battle, model, range)].filter(({ worth }) => worth > 0);
}
