import type { Answer } from '../../../shared/prompt.ts';
import { type Action, pieceAction, plainAction, squareAction } from '../../engine/actions.ts';
import type { Rule } from '../../engine/rule.ts';
import { takeAction } from '../../engine/take-action.ts';
import type { Cell } from '../../grid/grid.ts';
import type { Unit } from './cards.ts';
import {
  canMutate,
  dissolve,
  evolutionOf,
  evolve,
  exogenesis,
  formsOf,
  mutate,
  mutationPhase,
  releaseNano,
  spawn,
  spawnCost,
  spawnPhases,
  spawnRefusal,
} from './forms.ts';
import { forceOf, modelAt, modelsIn, note } from './models.ts';
import { addNano, driftCells, nanoBeside, stackId, stacksIn, takeNano } from './nano.ts';
import { cellAt, pointOf, shapeOf, squareFor } from './site.ts';
import { type Fight, type NanoStack, ORDERS, STRAIN, type Token } from './state.ts';
import { canBeInfected, infect } from './statuses.ts';
import { adviseNano, NANO_STAGE, SPLITS } from './tactics/nano.ts';
import { around } from './ways.ts';

/** The Strain's force management: exogenesis, moving Nano, spending it, and infection. */

function driftAction(battle: Fight, stack: NanoStack, count: number): Action {
  const all = count === stack.count - stack.moved;
  let known: Cell[] | undefined;
  const cells = (): Cell[] => (known ??= driftCells(battle, stack.cell));
  return squareAction({
    id: all ? 'drift' : `drift-${count}`,
    counts: 'Move Nano',
    label: all ? `Move ${count} Nano` : `Move ${count}`,
    hint: 'Up to 6 squares, through anything but walls, closed airlocks and section doors.',
    group: all ? undefined : 'Split the stack',
    primary: all,
    squares: () => cells().map((cell) => squareFor(battle, cell)),
    areas: () => [{ id: 'drift', shape: shapeOf(battle, cells()), tone: 'good' }],
    plan({ square }) {
      const cell = cellAt(battle, square);
      return cell !== undefined && cells().includes(cell) ? { cell } : 'Nano cannot get there.';
    },
    preview({ cell }) {
      const victim = modelAt(battle, cell);
      const infects = victim && canBeInfected(battle, victim);
      return {
        lines: infects ? [`One counter will infect ${victim.name} as the phase ends.`] : [],
        routes: [{ path: [pointOf(battle, stack.cell), pointOf(battle, cell)], tone: 'good' }],
      };
    },
    *run({ cell }) {
      stack.count -= count;
      battle.state.nano = battle.state.nano.filter((each) => each.count > 0);
      addNano(battle, cell, count, count);
      battle.log({
        kind: 'effect',
        style: 'status',
        at: pointOf(battle, cell),
        label: `${count} Nano`,
        text: '',
      });
    },
  });
}

type Thing = Pick<Token, 'id' | 'cell'>;

/** A model, a token and a stack can share a square, and a click on any of them means them all. */
function idsAt(battle: Fight, cell: Cell): string[] {
  const { tokens, nano } = battle.state;
  return [
    ...modelsIn(battle, [cell]).map(({ id }) => id),
    ...tokens.filter((token) => token.cell === cell).map(({ id }) => id),
    ...nano.filter((stack) => stack.cell === cell).map(stackId),
  ];
}

interface Spending<T extends Thing> {
  id: string;
  counts: string;
  label: string;
  hint: string;
  cost?: string;
  group?: string;
  primary?: boolean;
  things: T[];
  /** The reason when none of the things will do. */
  none: string;
  refusal?(thing: T): string | undefined;
  line?(thing: T): string;
  run(thing: T): Rule;
}

/** Once anything is mutated, spawned or evolved, the time for moving Nano is over. */
function spending<T extends Thing>(battle: Fight, spec: Spending<T>): Action {
  const { things, none } = spec;
  const waiting =
    battle.state.stage === NANO_STAGE.moving &&
    battle.state.nano.some((each) => each.count > each.moved);
  return pieceAction({
    ...spec,
    // While Nano can still move, a click on a model or a corpse sends it there.
    primary: spec.primary && !waiting,
    ruledOut: things.some((thing) => !spec.refusal?.(thing)) ? undefined : none,
    targets: () => [...new Set(things.flatMap(({ id, cell }) => [id, ...idsAt(battle, cell)]))],
    plan({ target }) {
      const thing =
        things.find(({ id }) => id === target) ??
        things.find(({ cell }) => idsAt(battle, cell).includes(target));
      return thing ? (spec.refusal?.(thing) ?? thing) : none;
    },
    preview: (thing) => ({
      lines: [
        spec.line?.(thing) ?? spec.hint,
        ...(waiting ? ['No Nano can move after this.'] : []),
      ],
    }),
    *run(thing) {
      battle.state.stage = NANO_STAGE.spending;
      yield* spec.run(thing);
    },
  });
}

function spawnAction(battle: Fight, unit: Unit): Action[] {
  const things = battle.state.tokens.filter((token) => spawnPhases(token).includes(unit.phase));
  if (things.length === 0) return [];
  const cost = `${spawnCost(unit)} Nano`;
  return [
    spending(battle, {
      id: `spawn:${unit.id}`,
      counts: 'Spawn',
      label: `Spawn ${unit.name}`,
      hint: `Spend ${cost} from on or next to a spawn point.`,
      cost,
      primary: true,
      things,
      none: `No spawn point is ready with ${cost} beside it.`,
      refusal: (token) => spawnRefusal(battle, token, unit),
      run: (token) => spawn(battle, token, unit),
    }),
  ];
}

function evolveAction(battle: Fight): Action {
  return spending(battle, {
    id: 'evolve',
    counts: 'Evolve',
    label: 'Evolve',
    hint: 'Spend a model’s evolution cost in Nano from on or next to it.',
    primary: true,
    things: forceOf(battle, STRAIN).filter((model) => evolutionOf(battle, model)),
    none: 'No model has enough Nano beside it.',
    refusal(model) {
      const [cost, nano] = [evolutionOf(battle, model)?.cost ?? 0, nanoBeside(battle, model.cells)];
      return nano < cost ? `Needs ${cost} Nano on or next to it, and has ${nano}.` : undefined;
    },
    line(model) {
      const next = evolutionOf(battle, model);
      return `Becomes a ${next?.unit.name} with full Wounds, for ${next?.cost} Nano.`;
    },
    *run(model) {
      const next = evolutionOf(battle, model);
      if (next) yield* evolve(battle, model, next);
    },
  });
}

function mutationActions(battle: Fight): Action[] {
  const ripe = battle.state.models.filter((model) => canMutate(battle, model));
  if (ripe.length === 0) return [];
  const shared = { group: 'Mutate', none: 'Nobody is infected enough.' };
  const forms = [...new Set(ripe.map(mutationPhase))].flatMap((phase) => formsOf(battle, phase));
  return [
    ...forms.map((unit) =>
      spending(battle, {
        ...shared,
        id: `mutate:${unit.id}`,
        counts: 'Mutate',
        label: `Into ${unit.name}`,
        hint: `Replace the infected model with a ${unit.name}.`,
        primary: true,
        things: ripe.filter((model) => mutationPhase(model) === unit.phase),
        *run(victim) {
          mutate(battle, victim, unit);
        },
      }),
    ),
    spending(battle, {
      ...shared,
      id: 'dissolve',
      counts: 'Dissolve',
      label: 'Into Nano',
      hint: 'Replace the infected model with 2 Nano, or with 1d6 at Infection 4.',
      things: ripe,
      run: (victim) => dissolve(battle, victim),
    }),
  ];
}

function spendingActions(battle: Fight): Action[] {
  const forms = [1, 2].flatMap((phase) => formsOf(battle, phase));
  return [
    ...mutationActions(battle),
    ...forms.flatMap((unit) => spawnAction(battle, unit)),
    evolveAction(battle),
  ];
}

function movableStacks(battle: Fight): NanoStack[] {
  const moving = battle.state.stage === NANO_STAGE.moving;
  return moving ? battle.state.nano.filter(({ count, moved }) => count > moved) : [];
}

function stackActions(battle: Fight, actor: string): Action[] {
  const stack = movableStacks(battle).find(({ cell }) => idsAt(battle, cell).includes(actor));
  if (!stack) return [];
  const all = stack.count - stack.moved;
  const parts = Array.from({ length: Math.min(all - 1, SPLITS) }, (_, index) => index + 1);
  return [all, ...parts].map((count) => driftAction(battle, stack, count));
}

/** A model that stands in Nano takes in one counter. */
function* finish(battle: Fight): Rule {
  for (const model of battle.state.models) {
    const [stack] = stacksIn(battle, model.cells);
    if (!stack || !canBeInfected(battle, model)) continue;
    takeNano(battle, stack, 1);
    battle.used('Nano infection');
    infect(battle, model);
  }
  for (const stack of battle.state.nano) stack.moved = 0;
  battle.state.phase = 'activation';
}

function* delegate(battle: Fight): Rule {
  const plan = (answer: Answer): ReturnType<Action['plan']> | undefined =>
    (answer.actor ? stackActions(battle, answer.actor) : spendingActions(battle))
      .find(({ view }) => view.id === answer.action)
      ?.plan(answer);
  for (;;) {
    const planned = adviseNano(battle)
      .map(({ answer }) => plan(answer))
      .find((each) => typeof each === 'object');
    if (!planned) return yield* finish(battle);
    yield* planned.run();
  }
}

export function* manageStrain(battle: Fight): Rule {
  const { state } = battle;
  if (state.stage === NANO_STAGE.opening) {
    for (const eater of forceOf(battle, STRAIN)) yield* exogenesis(battle, eater);
    const homes = forceOf(battle, STRAIN).flatMap(({ cells }) => cells);
    if (state.nano.length === 0 && homes.length > 0) {
      note(battle, 'With no Nano left, the Strain sheds a fresh counter.');
      yield* releaseNano(battle, around(battle, homes), 1);
    }
    state.stage = NANO_STAGE.moving;
    return;
  }
  const stacks = movableStacks(battle);
  const spends = spendingActions(battle);
  if (stacks.length === 0 && spends.every(({ view }) => view.ruledOut))
    return yield* finish(battle);
  const own = [
    ...spends,
    plainAction({
      id: 'delegate',
      label: 'Do the rest for me',
      hint: 'The computer moves and spends the rest of the Nano.',
      ends: true,
      run: () => delegate(battle),
    }),
    plainAction({
      id: 'finish',
      label: 'Finish',
      hint: 'Nano infects any enemy that stands in it, and then your models activate.',
      ends: true,
      run: () => finish(battle),
    }),
  ];
  yield* takeAction(battle, {
    seat: STRAIN,
    topic: 'nano',
    order: ORDERS.nano,
    text:
      stacks.length > 0
        ? 'Click a Nano stack to move it. Spawning, evolving or mutating ends the moving.'
        : 'Mutate, spawn and evolve, then finish.',
    actors: [
      ...new Set(
        stacks.flatMap((stack) => [
          stackId(stack),
          ...modelsIn(battle, [stack.cell]).map(({ id }) => id),
        ]),
      ),
    ],
    declined: { action: 'finish' },
    actions: (actor) => (actor === undefined ? own : stackActions(battle, actor)),
    advise: () => [
      ...adviseNano(battle),
      {
        answer: { action: 'finish' },
        score: 0,
        why: 'The Strain has nothing more to do with its Nano',
      },
    ],
  });
}
