import { counted } from '../../../shared/words.ts';
import { distribute, pickMany, SETUP_ORDER } from '../../engine/prompts.ts';
import type { Rule } from '../../engine/rule.ts';
import { rollD6 } from './choices.ts';
import { flash, forceOf, note, tacticsLimit } from './models.ts';
import { type Fight, give, has, type Model, ORDERS, STRAIN, VANGUARD } from './state.ts';
import { marksToPlace, tacticsToGive } from './tactics/tac-net.ts';
import { vectorTo, viewpoint } from './vectors.ts';

/** The ranking model's Tactics Limit. The starting pool adds a d6, and stands in for the first. */
export function* replenishTacNet(battle: Fight): Rule {
  const { state } = battle;
  const limit = Math.max(
    0,
    ...forceOf(battle, VANGUARD).map((model) => tacticsLimit(battle, model)),
  );
  const gained = limit + (state.round === 1 ? yield* rollD6(battle, 'Starting Tac-Net') : 0);
  state.tacNet += gained;
  note(battle, `The Tac-Net gains ${counted(gained, 'Tactic')}, and holds ${state.tacNet}.`);
}

/** The first share-out goes with deployment, so that a quick battle opens on a model's move. */
function orderOf({ state }: Fight): string {
  return state.round === 1 ? SETUP_ORDER : ORDERS.tacNet;
}

export function* distributeTactics(battle: Fight): Rule {
  const { state } = battle;
  const room = (model: Model): number => tacticsLimit(battle, model) - model.tactics;
  const models = forceOf(battle, VANGUARD).filter((model) => room(model) > 0);
  const amounts = yield* distribute({
    seat: VANGUARD,
    topic: 'tac-net',
    order: orderOf(battle),
    text: 'Share out Tactics. What is left in the Tac-Net can mark targets, or wait.',
    unit: 'Tactics',
    min: 0,
    max: state.tacNet,
    bins: models.map((model) => ({
      id: model.id,
      label: model.name,
      piece: model.id,
      max: room(model),
      hint: `Holds ${model.tactics} of ${tacticsLimit(battle, model)}.`,
    })),
    advise: () => tacticsToGive(battle, models),
  });
  const before = state.tacNet;
  for (const model of models) {
    model.tactics += amounts[model.id] ?? 0;
    state.tacNet -= amounts[model.id] ?? 0;
  }
  if (state.tacNet < before)
    note(battle, `The squad draws ${counted(before - state.tacNet, 'Tactic')}.`);
}

export function* designateTargets(battle: Fight): Rule {
  const { state } = battle;
  if (state.tacNet === 0) return;
  const views = forceOf(battle, VANGUARD).map((model) => viewpoint(battle, model));
  const seen = forceOf(battle, STRAIN).filter(
    (enemy) => !has(enemy, 'marked') && views.some((view) => vectorTo(view, enemy)),
  );
  const targets = yield* pickMany({
    seat: VANGUARD,
    topic: 'target-marks',
    order: orderOf(battle),
    text: `Mark targets, for 1 of the Tac-Net’s ${state.tacNet} each. A mark gives one attack +3.`,
    options: seen.map((value) => ({ id: value.id, label: value.name, piece: value.id, value })),
    min: 0,
    max: state.tacNet,
    advise: () => marksToPlace(battle, seen),
  });
  for (const target of targets) {
    state.tacNet--;
    give(target, 'marked');
    battle.used('Target Mark');
    flash(battle, target, 'Marked', `${target.name} is marked as a target.`);
  }
}
