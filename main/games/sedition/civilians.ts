import { type Action, pieceAction } from '../../engine/actions.ts';
import { distanceAt } from '../../grid/distance.ts';
import type { Cell } from '../../grid/grid.ts';
import { activationOf, type Cost, costLabel, costRefusal, pay } from './activation.ts';
import { pickCell } from './choices.ts';
import { forceOf } from './models.ts';
import { type Destination, destinationAt, destinations } from './reach.ts';
import { type Fight, give, has, type Model, VANGUARD } from './state.ts';
import { isPinned } from './statuses.ts';
import { previewTravel, travel } from './travel.ts';
import { touches, walkField } from './ways.ts';

const CIVILIAN_MOVE = 6;

export function leadCost(battle: Fight): Cost {
  return { kind: 'lead', actions: battle.state.rules.freeLead ? 0 : 1 };
}

/** Why nobody can move this civilian now. */
export function stayRefusal(battle: Fight, civilian: Model): string | undefined {
  if (isPinned(civilian)) return 'A zone holds it fast.';
  return battle.state.rules.leadOnce && has(civilian, 'led')
    ? 'It has already been moved this turn.'
    : undefined;
}

export function civilianReach(battle: Fight, civilian: Model): Destination[] {
  return destinations(battle, civilian, CIVILIAN_MOVE);
}

/** `haven` is where the computer would take it. */
export function leadAction(battle: Fight, model: Model, haven: readonly Cell[]): Action {
  const cost = leadCost(battle);
  const civilians = forceOf(battle, null);
  const unmoved = cost.actions === 0 && !activationOf(battle, model).kinds.includes('move');
  return pieceAction({
    id: 'lead',
    counts: 'Lead',
    label: 'Lead civilian',
    hint: 'Move an adjacent civilian up to 6 squares.',
    cost: costLabel(cost),
    primary: true,
    ruledOut:
      costRefusal(battle, model, cost) ??
      (unmoved ? 'It must move up to a civilian first.' : undefined),
    targets: () => civilians.map(({ id }) => id),
    plan({ target }) {
      const civilian = civilians.find(({ id }) => id === target);
      if (!civilian || !touches(battle, model.cells, civilian.cells)) return 'It is not adjacent.';
      return stayRefusal(battle, civilian) ?? civilian;
    },
    preview: ({ name }) => ({ lines: [`Then choose where ${name} goes.`] }),
    *run(civilian) {
      pay(battle, model, cost);
      const reach = civilianReach(battle, civilian);
      const cell = yield* pickCell(battle, {
        seat: model.side ?? VANGUARD,
        topic: 'lead',
        piece: civilian.id,
        text: `Choose where ${civilian.name} goes.`,
        label: 'Send here',
        cells: reach.map((each) => each.cell),
        score: (each) => -distanceAt(walkField(battle, haven), each),
        preview(each) {
          const to = destinationAt(reach, each);
          return to ? previewTravel(battle, civilian, to, true) : {};
        },
      });
      const to = destinationAt(reach, cell);
      give(civilian, 'led');
      if (to) yield* travel(battle, civilian, to.route(), { verb: 'is led', unseen: true });
    },
  });
}
