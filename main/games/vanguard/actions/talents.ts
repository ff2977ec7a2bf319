import { inches } from '../../../../shared/words.ts';
import { type Action, pieceAction, plainAction } from '../../../engine/actions.ts';
import type { Rule } from '../../../engine/rule.ts';
import { audienceOf, effectOf, immunityOf, isAimed, type Talent } from '../abilities.ts';
import { type Body, bodyOf } from '../bodies.ts';
import { announce, heal } from '../damage.ts';
import { offerMove } from '../free-moves.ts';
import { addEffect } from '../magic.ts';
import { spendPower } from '../power.ts';
import { type Model, type Vanguard, warbandOf } from '../state.ts';
import { idsOf, targetOf } from './fighting.ts';

function* affect(battle: Vanguard, { ability }: Talent, model: Model): Rule {
  const { effect, name, amount } = ability;
  if (effect === 'heal') heal(battle, model, amount);
  if (effect === 'grant') {
    addEffect(model, effectOf(ability));
    announce(battle, model, name, `${model.name} is under ${name} until the round ends.`);
  }
  if (effect === 'rally') {
    model.fatigued = false;
    announce(battle, model, name, `${model.name} is no longer Fatigued.`);
  }
  if (effect === 'move') {
    const hint = `it may move up to ${inches(amount)}.`;
    yield* offerMove(battle, bodyOf(battle, model), {
      id: 'free-move',
      label: 'Move',
      hint,
      verb: 'moves',
      allowance: { inches: amount },
    });
  }
}

function* use(battle: Vanguard, talent: Talent, on: Body[]): Rule {
  const { ability, side, user } = talent;
  const name = user?.model.name ?? warbandOf(battle, side).name;
  const manual =
    ability.effect === 'manual' ? ' It is not automated: play it with the referee’s tools.' : '';
  talent.markUsed();
  battle.log({ kind: 'note', piece: user?.model.id, text: `${name}: ${ability.name}.${manual}` });
  spendPower(battle, side, ability.cost, ability.name);
  for (const { model } of on) yield* affect(battle, talent, model);
}

export function talentAction(battle: Vanguard, talent: Talent): Action {
  const { id, ability, user } = talent;
  const audience = audienceOf(battle, talent);
  const open = audience.filter((body) => !immunityOf(battle, talent, body));
  const [only] = audience.length === 1 ? audience : [];
  const nobody = only ? immunityOf(battle, talent, only) : 'There is nobody that it would affect.';
  const view = {
    id,
    counts: ability.name,
    label: ability.name,
    hint: ability.text,
    cost: ability.cost > 0 ? `${ability.cost} Power` : 'free',
    ruledOut:
      talent.ruledOut ?? (open.length === 0 && ability.effect !== 'manual' ? nobody : undefined),
    group: user ? 'Abilities' : undefined,
  };
  if (!isAimed(talent)) {
    return plainAction({
      ...view,
      preview: () => ({
        lines: [ability.text],
        marks: open.map(({ model }) => ({ piece: model.id, tone: 'good' })),
      }),
      run: () => use(battle, talent, open),
    });
  }
  return pieceAction({
    ...view,
    targets: () => idsOf(audience),
    plan: (choice) =>
      immunityOf(battle, talent, targetOf(battle, choice)) ?? targetOf(battle, choice),
    preview: () => ({ lines: [ability.text] }),
    run: (body) => use(battle, talent, [body]),
  });
}
