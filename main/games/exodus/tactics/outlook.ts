import type { Answer } from '../../../../shared/prompt.ts';
import type { Cell } from '../../../grid/grid.ts';
import { exitsFrom } from '../heroes/reach.ts';
import { type Target, targetRefusal } from '../heroes/weapons.ts';
import { grabZoneOf } from '../infected/grapple.ts';
import { openObjectives, standsIn } from '../objectives.ts';
import { hullOf, landingsOf, occupancy } from '../position.ts';
import { placeOf } from '../site.ts';
import type { Exodus, Gear, Survivor } from '../state.ts';
import { siteOf } from '../terrain.ts';
import { type Exposure, exposureTo, type Threat, threatsTo } from './danger.ts';
import { type Errand, errandOf } from './errands.ts';
import { styleOf } from './style.ts';

const VICTORY = 60;
const PRONE_COST = 3;

/** A turn as planned so far. Attacks are not rolled: each leaves a fraction of its target. */
export interface Plan {
  cell: Cell;
  heading: number;
  ap: number;
  prone: boolean;
  /** The share of each threat that is left. */
  left: number[];
  /** The rounds in each active gun. */
  rounds: number[];
  /** The threat that the aim bonus is on. */
  aim: number;
  /** What has been gained and spent on the way. */
  gain: number;
  /** The crates that it has counted. */
  looted: Cell[];
  first?: { answer: Answer; why: string };
  danger: number;
  value: number;
}

/** The share of a plan's danger that each action point left is expected to remove. */
const RELIEF = 0.25;

function promiseOf({ value, danger, ap }: Plan): number {
  return value + danger * Math.min(1, RELIEF * ap);
}

/** Ranks unfinished plans, which can still shoot their way out of what they have walked into. */
export function byPromise(a: Plan, b: Plan): number {
  return promiseOf(b) - promiseOf(a);
}

/** What one survivor knows about its surroundings, worked out once for all the plans of a decision. */
export class Outlook {
  readonly battle: Exodus;
  readonly errand: Errand;
  readonly threats: Threat[];
  readonly #taken: Uint8Array;
  readonly #landings: Cell[];
  readonly #winning: Cell[];
  readonly #zones: Cell[][];
  readonly #exposures = new Map<number, Exposure[]>();
  readonly #exits = new Map<Cell, Cell[]>();
  readonly #lines = new Map<string, boolean>();

  constructor(battle: Exodus, hero: Survivor) {
    this.battle = battle;
    this.errand = errandOf(battle, hero);
    this.threats = threatsTo(battle, hero, this.errand);
    this.#taken = occupancy(battle);
    this.#taken[hero.at] = 0;
    if (battle.state.rib) this.#taken[battle.state.rib.at] = 0;
    this.#landings = landingsOf(battle);
    this.#zones = this.threats.map(({ unit }) => grabZoneOf(battle, unit));
    const exit = openObjectives(battle).find(({ kind }) => kind === 'escape');
    const last =
      exit && battle.state.survivors.every((each) => each === hero || standsIn(battle, each, exit));
    this.#winning = last ? placeOf(siteOf(battle), exit.at) : [];
  }

  exits(cell: Cell): Cell[] {
    let exits = this.#exits.get(cell);
    if (!exits) {
      exits = exitsFrom(this.battle, cell, this.#landings).filter((next) => !this.#taken[next]);
      this.#exits.set(cell, exits);
    }
    return exits;
  }

  isAfloat(cell: Cell): boolean {
    return siteOf(this.battle).water[cell] === 1;
  }

  exposures({ cell, heading }: Pick<Plan, 'cell' | 'heading'>): Exposure[] {
    const key = cell * 8 + heading;
    let exposures = this.#exposures.get(key);
    if (!exposures) {
      const cells = this.isAfloat(cell)
        ? [cell, ...hullOf(this.battle, { at: cell, heading })]
        : [cell];
      exposures = this.threats.map((threat) => exposureTo(this.battle, threat, cells));
      this.#exposures.set(key, exposures);
    }
    return exposures;
  }

  /** The expected cost of the grab tests that a step would bring. */
  riskOf(from: Cell, to: Cell, left: number[]): number {
    let risk = 0;
    for (const [index, zone] of this.#zones.entries()) {
      if (zone.includes(to) && zone.includes(from))
        risk += (left[index] ?? 0) * (this.threats[index]?.harm[0] ?? 0);
    }
    return risk;
  }

  canAttack(hero: Survivor, from: Cell, target: Target, gun?: Gear): boolean {
    const key = `${from}${target.id}${gun?.card}`;
    let open = this.#lines.get(key);
    if (open === undefined) {
      open = targetRefusal(this.battle, hero, from, target, gun) === undefined;
      this.#lines.set(key, open);
    }
    return open;
  }

  toGo({ cell, heading }: Pick<Plan, 'cell' | 'heading'>): number {
    const { voyage, toGo } = this.errand;
    const left = voyage && this.isAfloat(cell) ? voyage({ at: cell, heading }) : toGo(cell);
    const wins =
      this.#winning.includes(cell) ||
      (left === 0 && voyage && this.#winning.some((at) => this.isAfloat(at)));
    return wins ? left - VICTORY : left;
  }

  #dangerOf(plan: Plan): number {
    const exposures = this.exposures(plan);
    let danger = plan.prone ? PRONE_COST : 0;
    for (const [index, { cost, incoming }] of exposures.entries()) {
      danger += (plan.left[index] ?? 0) * (plan.prone ? cost + incoming : cost);
    }
    return danger;
  }

  /** The plan with one more action, valued as if the turn then ended. */
  after(plan: Plan, change: Partial<Plan>, first: () => NonNullable<Plan['first']>): Plan {
    const next = { ...plan, ...change };
    next.first ??= first();
    return this.valued(next);
  }

  valued(plan: Plan): Plan {
    plan.danger = this.#dangerOf(plan);
    plan.value = plan.gain - styleOf(this.battle).pace * this.toGo(plan) - plan.danger;
    return plan;
  }
}
