import { counted } from '../../../shared/words.ts';
import { type Action, plainAction } from '../../engine/actions.ts';
import { seeded } from '../../engine/random.ts';
import type { Rule } from '../../engine/rule.ts';
import { takeAction } from '../../engine/take-action.ts';
import { actionsLeft, beginActivation, finishActivation, isActive } from './activation.ts';
import { modelActions } from './model-actions.ts';
import { forceOf, modelOf, traitOf } from './models.ts';
import { override, overridePending } from './override.ts';
import { type Fight, has, type Model, sideName } from './state.ts';
import { adviseActivation } from './tactics/activation.ts';

function readyModels(battle: Fight): Model[] {
  return forceOf(battle, battle.state.turn).filter(
    (model) =>
      !has(model, 'activated') && (has(model, 'commanded') || !traitOf(battle, model, 'Drone')),
  );
}

/** With its actions spent, a model may still have a door to close or something free to do. */
function hasMoreToDo(battle: Fight, model: Model): boolean {
  if (actionsLeft(battle, model) > 0) return true;
  return modelActions(battle, model).some((action) => {
    const { ruledOut, aim } = action.view;
    if (ruledOut !== undefined || aim === 'square') return false;

    return action.aims(seeded(0)).some((answer) => typeof action.plan(answer) !== 'string');
  });
}

/** A model's first action begins its activation, and its last ends it. */
function activating(battle: Fight, model: Model, action: Action): Action {
  return {
    ...action,
    plan(answer) {
      const planned = action.plan(answer);
      if (typeof planned === 'string') return planned;
      return {
        ...planned,
        *run() {
          if (yield* beginActivation(battle, model)) yield* planned.run();
          if (isActive(battle, model) && !hasMoreToDo(battle, model))
            yield* finishActivation(battle);
        },
      };
    },
  };
}

function actionsOf(battle: Fight, model: Model): Action[] {
  const hint = 'It has an Override counter, so the Strain may take one of its actions first.';
  const actions = overridePending(battle, model)
    ? [plainAction({ id: 'activate', label: 'Activate', hint, run: () => override(battle, model) })]
    : [
        ...modelActions(battle, model),
        plainAction({
          id: 'done',
          label: 'Done',
          hint: 'End this model’s activation.',
          ends: true,
          run: () => finishActivation(battle),
        }),
      ];
  return actions.map((action) => activating(battle, model, action));
}

/** One action, by the active model or by one that has yet to go. */
export function* activate(battle: Fight, endTurn: () => Rule): Rule {
  const { turn, activation } = battle.state;
  const ready = readyModels(battle);
  if (ready.length === 0) return yield* endTurn();
  const active = modelOf(battle, activation?.model);
  const left = active ? actionsLeft(battle, active) : 0;
  yield* takeAction(battle, {
    seat: turn,
    topic: 'activation',
    piece: active?.id,
    text: active
      ? `${active.name} has ${left === 0 ? 'no actions' : counted(left, 'action')} left. Go on, or choose another model.`
      : `Choose a ${sideName(turn)} model to activate: ${ready.length} ready.`,
    actors: ready.map(({ id }) => id),
    actions(actor) {
      const model = modelOf(battle, actor);
      if (model) return actionsOf(battle, model);
      const hint = 'Models that have not gone lose their actions.';
      return [plainAction({ id: 'end-turn', label: 'End turn', hint, ends: true, run: endTurn })];
    },
    advise: () => adviseActivation(battle, ready, (model) => overridePending(battle, model)),
  });
}
