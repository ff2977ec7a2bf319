import { type Action, plainAction } from '../../engine/actions.ts';
import type { Rule } from '../../engine/rule.ts';
import { takeAction } from '../../engine/take-action.ts';
import { activationOf, isActive } from './activation.ts';
import { armsOf, attackAction } from './attacks.ts';

import { taskActions } from './model-actions.ts';
import { flash, forceOf, unitOf } from './models.ts';
import { walkAction } from './movement.ts';
import { objectivesOf } from './scenarios/list.ts';
import { type Fight, has, type Model, STRAIN, VANGUARD } from './state.ts';
import { adviseOverride } from './tactics/override.ts';

const VIP_MASTERS = [3, 4];

/** Once a turn, as such a model is activated. The VIP obeys only a phase 3 or 4 Exo-Form. */
export function overridePending(battle: Fight, model: Model): boolean {
  if (model.side !== VANGUARD || !has(model, 'override') || battle.state.overrideUsed) return false;
  const mastered = (): boolean =>
    forceOf(battle, STRAIN).some((each) => VIP_MASTERS.includes(unitOf(battle, each).phase));
  return !isActive(battle, model) && (!has(model, 'vip') || mastered());
}

/** The Strain takes one of the model's actions: a move, or an attack on its friends or itself. */
export function* override(battle: Fight, model: Model): Rule {
  const tasks = objectivesOf(battle).flatMap(
    (objective) => objective.overrideTasks?.(battle) ?? [],
  );
  const arms = armsOf(battle, model).filter(({ weapon }) => !weapon.focused);
  const seized = (action: Action): Action => ({
    ...action,
    counts: 'Override',
    plan(answer) {
      const planned = action.plan(answer);
      if (typeof planned === 'string') return planned;
      return {
        ...planned,
        *run() {
          battle.state.overrideUsed = true;
          flash(battle, model, 'Override', `The Strain seizes control of ${model.name}.`);
          yield* planned.run();
          activationOf(battle, model).moving = false;
        },
      };
    },
  });
  const pass = plainAction({ id: 'pass', label: 'Let it be', ends: true, *run() {} });
  yield* takeAction(battle, {
    seat: STRAIN,
    topic: 'override',
    piece: model.id,
    text: `Override: move ${model.name}, or turn its weapons on its own side.`,
    actors: [model.id],
    declined: { action: 'pass' },
    actions: (actor) =>
      actor === undefined
        ? [pass]
        : [
            walkAction(battle, model, true),
            ...arms.map((arm) => attackAction(battle, model, arm, STRAIN)),
            ...taskActions(battle, model, tasks),
          ].map(seized),
    advise: () => adviseOverride(battle, model, tasks),
  });
}
