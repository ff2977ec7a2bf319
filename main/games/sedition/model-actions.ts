import { type Action, plainAction } from '../../engine/actions.ts';
import { nanovoreActions, STRAIN_ABILITIES } from './abilities/strain.ts';
import { useOf } from './abilities/use.ts';
import { VANGUARD_ABILITIES } from './abilities/vanguard.ts';
import { costLabel, costRefusal, pay } from './activation.ts';
import { armsOf, attackAction } from './attacks.ts';
import { leadAction } from './civilians.ts';
import { ABILITIES, type AbilityName } from './keywords.ts';
import { type Task, taskCells, taskId } from './mission.ts';
import { forceOf, knows } from './models.ts';
import { movementActions } from './movement.ts';
import { pointTasks } from './points.ts';
import { havenOf, objectivesOf } from './scenarios/list.ts';
import { rangeOf } from './site.ts';
import { type Fight, type Model, VANGUARD } from './state.ts';
import { mention } from './tokens.ts';

/** A task's button shows, with its reason, from this far away. */
const TASK_IN_VIEW = 2;

const BEHAVIOURS = { ...VANGUARD_ABILITIES, ...STRAIN_ABILITIES };
const ABILITY_NAMES = Object.keys(ABILITIES).filter(
  (name): name is AbilityName => name in BEHAVIOURS,
);

export function abilitiesOf(battle: Fight, model: Model): AbilityName[] {
  return ABILITY_NAMES.filter((name) => knows(battle, model, name));
}

/** The scenario's tasks, and those at strategic points that it does not replace. */
export function tasksOf(battle: Fight): Task[] {
  const own = objectivesOf(battle).flatMap((objective) => objective.tasks?.(battle) ?? []);
  const ids = own.map(taskId);
  return [...own, ...pointTasks(battle).filter((task) => !ids.includes(taskId(task)))];
}

export function taskActions(battle: Fight, model: Model, tasks: Task[]): Action[] {
  const near = tasks.filter(
    (task) => rangeOf(battle, model.cells, [task.token.cell]) <= TASK_IN_VIEW && task.suits(model),
  );
  return near.map((task) => {
    const { label, hint, cost, token, reach } = task;
    const there = taskCells(battle, task).some((cell) => model.cells.includes(cell));
    const away = `It must be ${reach === 'on' ? 'on' : 'next to'} ${mention(token)}.`;
    return plainAction({
      id: taskId(task),
      counts: label,
      label,
      hint,
      cost: costLabel(cost),
      ruledOut: there ? (task.refusal?.(model) ?? costRefusal(battle, model, cost)) : away,
      *run() {
        pay(battle, model, cost);
        yield* task.run(model);
      },
    });
  });
}

/** Everything that a model could do in its activation, those that are ruled out included. */
export function modelActions(battle: Fight, model: Model): Action[] {
  const seat = model.side ?? VANGUARD;
  const leads =
    forceOf(battle, null).length > 0 ? [leadAction(battle, model, havenOf(battle, seat))] : [];
  return [
    ...movementActions(battle, model),
    ...leads,
    ...armsOf(battle, model).map((arm) => attackAction(battle, model, arm, seat)),
    ...taskActions(battle, model, tasksOf(battle)),
    ...abilitiesOf(battle, model).flatMap(
      (name) => BEHAVIOURS[name]?.(useOf(battle, model, name)) ?? [],
    ),
    ...nanovoreActions(battle, model),
  ];
}
