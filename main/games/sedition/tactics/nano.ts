import type { Answer } from '../../../../shared/prompt.ts';
import type { Candidate } from '../../../engine/rule.ts';
import { distanceAt } from '../../../grid/distance.ts';
import type { Cell } from '../../../grid/grid.ts';
import {
  canMutate,
  evolutionOf,
  formsOf,
  mutationPhase,
  NECRO_FORM,
  spawnCost,
  spawnPhases,
  spawnPointRefusal,
} from '../forms.ts';
import { forceOf, unitOf } from '../models.ts';
import { driftCells, driftFrom, NANO_MOVE, stackId, totalNano } from '../nano.ts';
import { objectivesOf } from '../scenarios/list.ts';
import { rangeOf, squareFor } from '../site.ts';
import {
  best,
  type Fight,
  type Model,
  type NanoStack,
  STRAIN,
  type Token,
  VANGUARD,
} from '../state.ts';
import { canBeInfected } from '../statuses.ts';
import { around, walkField } from '../ways.ts';
import { styleOf } from './style.ts';
import { infectionWorth, standingOf, woundWorth } from './worth.ts';

export const NANO_STAGE = { opening: 0, moving: 1, spending: 2 };
/** The largest part of a stack that can be moved on its own. */
export const SPLITS = 10;
/** A use that is worth less than this for each counter is not worth the Nano. */
const FLOOR = 0.7;
const DELAY = 0.55;
const LONGEST_WAIT = 5;

/** Somewhere that Nano would do good. */
interface Demand {
  centre: Cell;
  cells: readonly Cell[];
  amount: number;
  worth: number;
  /** What the Nano is to do: `spawn a Revenant`. */
  why: string;
  /** What spends the Nano, where standing there is not enough. */
  answer?: Answer;
}

/** Some of a stack's counters: those that may still move, or those that may not. */
interface Supply {
  stack: NanoStack;
  free: boolean;
  count: number;
  drift: (to: Cell) => number;
}

function craving(battle: Fight, thing: Token | Model): number {
  return objectivesOf(battle).reduce(
    (sum, objective) => sum + (objective.craving?.(battle, thing) ?? 0),
    0,
  );
}

function tokenDemands(battle: Fight, token: Token): Demand[] {
  const site = { centre: token.cell, cells: around(battle, [token.cell]) };
  const tended = (): boolean =>
    forceOf(battle, STRAIN).some(({ cells }) => rangeOf(battle, cells, [token.cell]) <= 4);
  if (token.kind === 'spore-engine' && token.secured && tended()) {
    return [{ ...site, cells: [token.cell], amount: 1, worth: 30, why: 'feed the Spore Engine' }];
  }
  if (token.kind === 'gestation-vent' && token.secured && tended()) {
    return [{ ...site, amount: 3, worth: 4, why: 'stock the Gestation Vent' }];
  }
  const phase = spawnPhases(token).at(-1);
  if (phase === undefined || spawnPointRefusal(battle, token)) return [];
  const forms = formsOf(battle, phase);
  const unit =
    token.kind === 'quarantine'
      ? best(forms, ({ mobility }) => mobility)
      : forms[battle.state.round % forms.length];
  if (!unit) return [];
  const answer = { action: `spawn:${unit.id}`, target: token.id };
  const keenness = phase === NECRO_FORM ? styleOf(battle).spawning : 1;
  const worth = (unit.cost + 2) * keenness + craving(battle, token);
  return [{ ...site, amount: spawnCost(unit), worth, why: `spawn a ${unit.name}`, answer }];
}

function modelDemands(battle: Fight, model: Model): Demand[] {
  const centre = model.cells[0] ?? model.cell;
  if (model.side !== STRAIN) {
    if (!canBeInfected(battle, model) || canMutate(battle, model)) return [];
    const own = model.side === VANGUARD ? 1.5 * infectionWorth(battle, model, 1) : 0;
    return [
      {
        centre,
        cells: model.cells,
        amount: 1,
        worth: own + craving(battle, model) * styleOf(battle).craving,
        why: `infect ${model.name}`,
      },
    ];
  }
  const demands: Demand[] = [];
  const site = { centre, cells: around(battle, model.cells) };
  const next = evolutionOf(battle, model);
  if (next) {
    const keenness = unitOf(battle, model).phase === NECRO_FORM ? styleOf(battle).evolving : 1;
    const worth = (1.3 * (next.unit.cost + 2) - standingOf(battle, model)) * keenness;
    const answer = { action: 'evolve', target: model.id };
    demands.push({
      ...site,
      amount: next.cost,
      worth,
      why: `evolve ${model.name} into a ${next.unit.name}`,
      answer,
    });
  }
  const { phase, wounds } = unitOf(battle, model);
  if (phase > 1 && wounds - model.wounds >= 4) {
    demands.push({
      ...site,
      amount: 2,
      worth: 4 * woundWorth(battle, model),
      why: `feed ${model.name}`,
    });
  }
  return demands;
}

/** How many more phases it would take a supply to meet a demand. -1 if it is there already. */
function waitFor({ stack, free, drift }: Supply, demand: Demand): number {
  if (demand.cells.includes(stack.cell)) return -1;
  const squares = Math.max(1, drift(demand.centre) - (demand.cells.length > 4 ? 1 : 0));
  return Math.ceil(squares / NANO_MOVE) - Number(free);
}

/** The counters that would meet a demand soonest, if there are enough. */
function claim(
  supplies: Supply[],
  demand: Demand,
): { supply: Supply; count: number; wait: number }[] {
  const ranked = supplies
    .filter(({ count }) => count > 0)
    .map((supply) => ({ supply, wait: waitFor(supply, demand) }))
    .filter(({ wait }) => wait <= LONGEST_WAIT)
    .sort((a, b) => a.wait - b.wait || Number(a.supply.free) - Number(b.supply.free));
  let wanted = demand.amount;
  const claims = ranked.flatMap(({ supply, wait }) => {
    const count = Math.min(wanted, supply.count);
    wanted -= count;
    return count > 0 ? [{ supply, count, wait }] : [];
  });
  return wanted === 0 ? claims : [];
}

function urgency(supplies: Supply[], demand: Demand): number {
  const slowest = claim(supplies, demand).at(-1);
  return slowest ? (demand.worth / demand.amount) * DELAY ** Math.max(0, slowest.wait) : 0;
}

function move(
  battle: Fight,
  stack: NanoStack,
  count: number,
  remoteness: (cell: Cell) => number,
): Answer | undefined {
  const to = best(driftCells(battle, stack.cell), (cell) => -remoteness(cell));
  if (to === undefined || remoteness(to) >= remoteness(stack.cell)) return undefined;
  const action = count === stack.count - stack.moved ? 'drift' : `drift-${Math.min(count, SPLITS)}`;
  return { actor: stackId(stack), action, square: squareFor(battle, to) };
}

function mutations(battle: Fight): Candidate[] {
  const starved = totalNano(battle.state.nano) < 2 && forceOf(battle, STRAIN).length > 5;
  return battle.state.models
    .filter((model) => canMutate(battle, model))
    .map((victim) => {
      const forms = formsOf(battle, mutationPhase(victim));
      const unit = starved ? undefined : forms[battle.state.round % forms.length];
      const answer = { action: unit ? `mutate:${unit.id}` : 'dissolve', target: victim.id };
      return {
        answer,
        score: 30,
        why: `The Strain turns ${victim.name} into ${unit ? `a ${unit.name}` : 'Nano'}`,
      };
    });
}

/**
 * Shares the Nano among its uses, the best for each counter first, and gives the next thing to do
 * about it: moves, then mutations, then spending. Best first.
 */
export function adviseNano(battle: Fight): Candidate[] {
  const { nano, stage, tokens, models } = battle.state;
  const supplies = nano.flatMap((stack): Supply[] => {
    const fixed = stage === NANO_STAGE.moving ? stack.moved : stack.count;
    const drift = driftFrom(battle, stack.cell);
    return [
      { stack, drift, free: false, count: fixed },
      { stack, drift, free: true, count: stack.count - fixed },
    ];
  });
  const demands = [
    ...tokens.flatMap((token) => tokenDemands(battle, token)),
    ...models.flatMap((model) => modelDemands(battle, model)),
  ]
    .filter(({ worth, amount }) => worth / amount >= FLOOR)
    .map((demand) => ({ demand, rank: urgency(supplies, demand) }))
    .filter(({ rank }) => rank > 0)
    .sort((a, b) => b.rank - a.rank);

  const spends: Candidate[] = [];
  for (const { demand } of demands) {
    const claims = claim(supplies, demand);
    for (const { supply, count, wait } of claims) {
      supply.count -= count;
      if (wait < 0 || !supply.free) continue;
      const drift = driftFrom(battle, demand.centre);
      const answer = move(battle, supply.stack, count, drift);
      if (answer) return [{ answer, score: 40, why: `Nano drifts to ${demand.why}` }];
    }
    if (demand.answer && claims.length > 0 && claims.every(({ wait }) => wait < 0)) {
      spends.push({
        answer: demand.answer,
        score: 20 - spends.length / 100,
        why: `Nano is spent to ${demand.why}`,
      });
    }
  }
  const prey = [
    ...tokens.filter((token) => craving(battle, token) > 0),
    ...forceOf(battle, VANGUARD),
  ];
  const field = walkField(
    battle,
    prey.map(({ cell }) => cell),
  );
  for (const { stack, free, count } of supplies) {
    // Spare Nano gathers near its prey, but not on it.
    const answer =
      free &&
      count > 0 &&
      move(battle, stack, count, (cell) => Math.abs(distanceAt(field, cell) - 3));
    if (answer) return [{ answer, score: 35, why: 'Spare Nano drifts forward' }];
  }
  return [...mutations(battle), ...spends];
}
