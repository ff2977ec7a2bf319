import type { Preview } from '../../../../shared/preview.ts';
import type { ActionView } from '../../../../shared/prompt.ts';
import { type Action, pieceAction, plainAction, squareAction } from '../../../engine/actions.ts';
import type { Rule } from '../../../engine/rule.ts';
import type { Cell } from '../../../grid/grid.ts';
import { type Cost, costLabel, costRefusal, pay } from '../activation.ts';
import { ABILITIES, type AbilityName } from '../keywords.ts';
import { cellAt, shapeOf, squareFor } from '../site.ts';
import type { Fight, Model } from '../state.ts';

/** A model's ability, with what its button says and what it costs. */
export interface Use {
  battle: Fight;
  model: Model;
  cost: Cost;
  view: Pick<ActionView, 'ruledOut' | 'toggles'> &
    Required<Pick<ActionView, 'id' | 'label' | 'hint' | 'cost' | 'group'>> & { counts: string };
}

export type Abilities = Partial<Record<AbilityName, (use: Use) => Action>>;

export function abilityId(name: AbilityName): string {
  return name.toLowerCase().replaceAll(' ', '-');
}

/** An attack ability takes the place of an attack, and a movement ability that of a move. */
export function abilityCost(name: AbilityName): Cost {
  const { kind, tactics } = ABILITIES[name];
  if (kind === 'free') return { kind, tactics, actions: 0 };
  return { kind: kind === 'movement' ? 'move' : kind === 'attack' ? kind : name, tactics };
}

export function useOf(battle: Fight, model: Model, name: AbilityName): Use {
  const cost = abilityCost(name);
  const view = {
    id: abilityId(name),
    counts: name,
    label: name,
    hint: ABILITIES[name].text,
    cost: costLabel(cost),
    group: 'Abilities',
    ruledOut: costRefusal(battle, model, cost),
  };
  return { battle, model, cost, view };
}

/** An ability that needs no aiming. */
export function atOnce(use: Use, refusal: string | undefined, run: () => Rule): Action {
  return plainAction({
    ...use.view,
    ruledOut: use.view.ruledOut ?? refusal,
    *run() {
      pay(use.battle, use.model, use.cost);
      yield* run();
    },
  });
}

interface OnModel {
  candidates: Model[];
  refusal(target: Model): string | undefined;
  /** The reason when no candidate will do. */
  none: string;
  preview?(target: Model, focused: boolean): Preview;
  run(target: Model, focused: boolean): Rule;
}

export function onModel(use: Use, spec: OnModel): Action {
  const { battle, model, cost, view } = use;
  const idle = (): boolean => spec.candidates.every((target) => spec.refusal(target) !== undefined);
  return pieceAction({
    ...view,
    ruledOut: view.ruledOut ?? (idle() ? spec.none : undefined),
    targets: () => spec.candidates.map(({ id }) => id),
    plan({ target: id, toggles }) {
      const target = spec.candidates.find((each) => each.id === id);
      if (!target) return spec.none;
      return spec.refusal(target) ?? { target, focused: toggles.includes('focus') };
    },
    preview: ({ target, focused }) => spec.preview?.(target, focused) ?? { lines: [view.hint] },
    *run({ target, focused }) {
      pay(battle, model, { ...cost, focused });
      yield* spec.run(target, focused);
    },
  });
}

interface OnCell {
  ruledOut?: string;
  cells(): Cell[];
  /** The reason for refusing any other square. */
  elsewhere: string;
  preview?(cell: Cell): Preview;
  run(cell: Cell): Rule;
}

export function onCell(use: Use, spec: OnCell): Action {
  const { battle, model, cost, view } = use;
  let known: Cell[] | undefined;
  const cells = (): Cell[] => (known ??= spec.cells());
  return squareAction({
    ...view,
    ruledOut: view.ruledOut ?? spec.ruledOut,
    squares: () => cells().map((cell) => squareFor(battle, cell)),
    areas: () => [{ id: view.id, shape: shapeOf(battle, cells()), tone: 'info' }],
    plan({ square }) {
      const cell = cellAt(battle, square);
      return cell !== undefined && cells().includes(cell) ? { cell } : spec.elsewhere;
    },
    preview: ({ cell }) => spec.preview?.(cell) ?? {},
    *run({ cell }) {
      pay(battle, model, cost);
      yield* spec.run(cell);
    },
  });
}
