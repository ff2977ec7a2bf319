import type { Point, Square } from '../../shared/geometry.ts';
import type { Preview } from '../../shared/preview.ts';
import type { ActionView, Answer } from '../../shared/prompt.ts';
import type { Area } from '../../shared/scene.ts';
import type { Random } from './random.ts';
import type { Action, Rule } from './rule.ts';

export type { Action };

interface Spec<Choice, Plan> extends Omit<ActionView, 'aim'> {
  /** The name to count it under, where its id holds more, as `shoot:bow` does. */
  counts?: string;
  /** Works out all that the preview and the rule need, or says why not. It changes nothing. */
  plan(choice: Choice): Plan | string;
  preview?(plan: Plan): Preview;
  explain?(choice: Choice): Preview;
  run(plan: Plan): Rule;
  /** Drawn once the actor is selected: reach bands, ranges, legal squares. */
  areas?(): Area[];
}

interface Toggled {
  toggles: string[];
}
export interface PieceChoice extends Toggled {
  target: string;
  /** Where the pointer was, for an action that cares which side it comes from. */
  at?: Point;
  via: Point[];
}
export interface SquareChoice extends Toggled {
  square: Square;
  via: Point[];
  facing?: number;
}
export interface PointChoice extends Toggled {
  at: Point;
  via: Point[];
  facing?: number;
}
export interface FacingChoice extends Toggled {
  facing: number;
}

function toggleRefusal(view: ActionView, toggles: string[]): string | undefined {
  if (new Set(toggles).size < toggles.length) return 'An option is given twice.';
  for (const id of toggles) {
    const toggle = view.toggles?.find((option) => option.id === id);
    if (!toggle) return `${view.label} has no such option.`;
    if (toggle.ruledOut) return toggle.ruledOut;
  }
  return undefined;
}

function build<Choice extends object, Plan extends object>(
  spec: Spec<Choice, Plan>,
  aim: ActionView['aim'],
  read: (answer: Answer, toggles: string[]) => Choice | string,
  aims: (random: Random) => Answer[],
): Action {
  const { id, label, hint, cost, ruledOut, primary, group, ends, toggles, turns } = spec;
  const view = { id, label, hint, cost, ruledOut, primary, group, ends, toggles, turns, aim };
  return {
    view,
    counts: spec.counts ?? id,
    aims,
    areas: () => spec.areas?.() ?? [],
    plan(answer) {
      const chosen = answer.toggles ?? [];
      const choice = ruledOut ?? toggleRefusal(view, chosen) ?? read(answer, chosen);
      if (typeof choice === 'string') return choice;
      const plan = spec.plan(choice);
      if (typeof plan === 'string') return plan;
      return { preview: () => spec.preview?.(plan) ?? {}, run: () => spec.run(plan) };
    },
    explain(answer) {
      const choice = ruledOut ?? read(answer, []);
      return typeof choice === 'string' ? {} : (spec.explain?.(choice) ?? {});
    },
  };
}

function normalFacing(facing: number | undefined): number | undefined {
  return facing === undefined ? undefined : ((facing % 360) + 360) % 360;
}

/** An action that needs no aiming. */
export function plainAction(spec: Omit<Spec<Toggled, Toggled>, 'plan'>): Action {
  return build(
    { ...spec, plan: (choice) => choice },
    'none',
    (_, toggles) => ({ toggles }),
    () => [{}],
  );
}

/** Aimed at a piece or a marker. `plan` is only given those in `targets`, and may refuse them. */
export function pieceAction<Plan extends object>(
  spec: Spec<PieceChoice, Plan> & { targets(): string[] },
): Action {
  let targets: string[] | undefined;
  return build(
    spec,
    'piece',
    ({ target, at, via = [] }, toggles) => {
      if (target === undefined) return `${spec.label} needs a target.`;
      targets ??= spec.targets();
      if (!targets.includes(target)) return `That is not a target for ${spec.label}.`;
      return { target, at, via, toggles };
    },
    () => (targets ??= spec.targets()).map((target) => ({ target })),
  );
}

/** Aimed at a square. `squares` lists the likely ones; `plan` may be given any. */
export function squareAction<Plan extends object>(
  spec: Spec<SquareChoice, Plan> & { squares(): Square[] },
): Action {
  return build(
    spec,
    'square',
    ({ square, via = [], facing }, toggles) =>
      square
        ? { square, via, facing: normalFacing(facing), toggles }
        : `${spec.label} needs a square.`,
    () => spec.squares().map(({ x, y, floor }) => ({ square: { x, y, floor } })),
  );
}

/** Aimed at a place. `samples` gives some likely ones, for random play and for the keyboard. */
export function pointAction<Plan extends object>(
  spec: Spec<PointChoice, Plan> & { samples(random: Random): Point[] },
): Action {
  return build(
    spec,
    'point',
    ({ at, via = [], facing }, toggles) =>
      at ? { at, via, facing: normalFacing(facing), toggles } : `${spec.label} needs a place.`,
    (random) => spec.samples(random).map(({ x, y, z }) => ({ at: { x, y, z } })),
  );
}

const COMPASS_FACINGS = [0, 45, 90, 135, 180, 225, 270, 315];

/** Aimed in a direction. The player points at any angle, which `plan` may round. */
export function facingAction<Plan extends object>(spec: Spec<FacingChoice, Plan>): Action {
  return build(
    spec,
    'facing',
    (answer, toggles) => {
      const facing = normalFacing(answer.facing);
      return facing === undefined ? `${spec.label} needs a direction.` : { facing, toggles };
    },
    () => COMPASS_FACINGS.map((facing) => ({ facing })),
  );
}
