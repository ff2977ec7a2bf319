import { inches } from '../../../shared/words.ts';
import { plainAction } from '../../engine/actions.ts';
import type { Rule } from '../../engine/rule.ts';
import { takeAction } from '../../engine/take-action.ts';
import { type MoveSpec, moveAction } from './actions/moves.ts';
import { FREE } from './activation.ts';
import { aheadOf, type Body } from './bodies.ts';
import type { Vanguard } from './state.ts';
import { candidate, moveOptions } from './tactics/options.ts';
import { outlookOf } from './tactics/places.ts';

const FOLLOW_UP = 3;

/** A move that costs no action, and that the player may decline. */
export function* offerMove(
  battle: Vanguard,
  body: Body,
  spec: Omit<MoveSpec, 'terms' | 'tone'>,
  order?: string,
): Rule {
  const { side, id, name } = body.model;
  if (side === null) return;
  const stay = plainAction({ id: 'stay', label: 'Stay put', ends: true, *run() {} });
  yield* takeAction(battle, {
    seat: side,
    topic: spec.id,
    order,
    piece: id,
    text: `${name}: ${spec.hint}`,
    actors: [id],
    actions: (actor) =>
      actor ? [moveAction(battle, body, { ...spec, tone: 'good', terms: FREE }), stay] : [],
    declined: { actor: id, action: 'stay' },
    advise() {
      const outlook = outlookOf(battle, body);
      return [
        ...moveOptions(outlook, spec.id, spec.allowance),
        candidate(outlook, 'stay', 0, 'stays put'),
      ];
    },
  });
}

export function offerFollowUp(battle: Vanguard, body: Body): Rule {
  return offerMove(
    battle,
    body,
    {
      id: 'follow-up',
      label: 'Follow up',
      hint: `it may follow up ${inches(FOLLOW_UP)} into its front arc.`,
      verb: 'follows up',
      allowance: { inches: FOLLOW_UP, closeUp: true },
      refusal: ({ end }) =>
        aheadOf(body, end.at) < -body.depth / 2
          ? 'A follow-up goes into its front arc.'
          : undefined,
    },
    'follow-up',
  );
}
