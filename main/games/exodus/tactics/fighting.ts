import type { Answer } from '../../../../shared/prompt.ts';
import { percent } from '../../../../shared/words.ts';
import { breadth } from '../../../engine/advice.ts';
import type { Cell } from '../../../grid/grid.ts';
import { BOTH_GUNS, SECOND_GUN } from '../heroes/attack-actions.ts';
import { type Blow, chancesOf } from '../heroes/blows.ts';
import { costOf } from '../heroes/costs.ts';
import { stopRefusal } from '../heroes/steps.ts';
import { activeOfKind, canAssassinate, loadedGuns, shotOf, strikeOf } from '../heroes/weapons.ts';
import { hasPerk } from '../perks.ts';
import { DEGREES, isForward } from '../position.ts';
import { inSight, rangeOf } from '../sight.ts';
import type { Gear, Infected, Survivor } from '../state.ts';
import { pointOf } from '../terrain.ts';
import { stepped } from './moves.ts';
import type { Outlook, Plan } from './outlook.ts';
import { supplyOf } from './sharing.ts';
import { styleOf } from './style.ts';

/** A knockdown buys a round, where a kill buys them all. */
const KNOCKDOWN_SHARE = 0.7;
const TARGETS_TRIED = { usually: 2, pondering: 4 };
const STEPS_TRIED = 3;

interface Volley {
  /** Indexes of the guns that fire. None for melee. */
  guns: number[];
  toggles: string[];
}

/** One hero's attacks with the weapons that it has in hand. */
export class Fighter {
  readonly #outlook: Outlook;
  readonly #hero: Survivor;
  readonly guns: Gear[];
  readonly #volleys: Volley[];
  readonly #price: number;
  readonly #armed: boolean;
  readonly #chances = new Map<string, { kill: number; fall: number }>();

  constructor(outlook: Outlook, hero: Survivor) {
    const { battle } = outlook;
    this.#outlook = outlook;
    this.#hero = hero;
    this.guns = loadedGuns(battle, hero);
    this.#armed = activeOfKind(battle, hero, 'melee').length > 0;
    this.#price = (0.25 + 8 / (supplyOf(battle.content, hero) + 6)) * styleOf(battle).thrift;
    const pair = [
      { guns: [1], toggles: [SECOND_GUN] },
      { guns: [0, 1], toggles: [BOTH_GUNS] },
    ];
    const shots =
      this.guns.length === 0
        ? []
        : [{ guns: [0], toggles: [] }, ...(this.guns.length > 1 ? pair : [])];
    this.#volleys = [...shots, { guns: [], toggles: [] }];
  }

  #chance(gun: number | undefined, aimed: boolean, unit: Infected): { kill: number; fall: number } {
    const key = `${gun}${aimed}${unit.id}`;
    let chance = this.#chances.get(key);
    if (!chance) {
      const { battle } = this.#outlook;
      const gear = this.guns[gun ?? -1];
      const blow: Blow = gear
        ? shotOf(battle, this.#hero, gear, aimed)
        : strikeOf(battle, this.#hero);
      chance = chancesOf(battle, this.#hero, blow, unit);
      this.#chances.set(key, chance);
    }
    return chance;
  }

  /** A plan's state after some dice, each of which is rolled only if the target is still there. */
  #struck(plan: Plan, index: number, guns: number[], shares: number[]): Partial<Plan> {
    const points = this.#outlook.threats[index]?.points ?? 1;
    const before = plan.left[index] ?? 0;
    const left = shares.reduce((rest, share) => rest - share * Math.min(1 / points, rest), before);
    const used = Math.min(1, before * points);
    const rounds = plan.rounds.map((count, gun) => (guns.includes(gun) ? count - 1 : count));
    const price = guns.reduce((total, gun) => total + this.#price * (gun === 0 ? 1 : 1.3), 0);
    return { left: plan.left.with(index, left), rounds, gain: plan.gain - used * price - 0.02 };
  }

  #quick(plan: Plan, index: number, unit: Infected, volley: Volley, step?: Cell): Plan[] {
    const [outlook, hero] = [this.#outlook, this.#hero];
    const { battle } = outlook;
    const gun = this.guns[volley.guns[0] ?? -1];
    const from = [step, plan.cell].find(
      (cell) => cell !== undefined && outlook.canAttack(hero, cell, unit, gun),
    );
    if (from === undefined) return [];
    const sure = !plan.first && canAssassinate(battle, hero, from, unit, gun);
    const dice = (gun ? volley.guns : [undefined]).map((each) =>
      this.#chance(each, plan.aim === index && each === 0, unit),
    );
    const shares = sure ? [1] : dice.map(({ kill, fall }) => kill + KNOCKDOWN_SHARE * fall);
    const struck = { ...plan, ...this.#struck(plan, index, volley.guns, shares) };
    const moved = step === undefined ? {} : stepped(outlook, hero, struck, step);
    const change = { ...moved, ap: plan.ap - 1, aim: plan.aim === index ? index : -1 };
    const next = outlook.after(struck, change, () => {
      const kills = sure ? 1 : 1 - dice.reduce((miss, { kill }) => miss * (1 - kill), 1);
      const via = step === undefined ? undefined : [pointOf(battle, step)];
      const answer: Answer = {
        action: gun ? 'quick' : 'melee',
        target: unit.id,
        toggles: volley.toggles,
        via,
      };
      return {
        answer,
        why: `${via ? 'steps and ' : ''}${gun ? 'fires at' : 'strikes'} ${unit.name}: ${percent(kills)} to kill`,
      };
    });
    return [next];
  }

  #deliberate(plan: Plan, index: number, unit: Infected): Plan[] {
    const [outlook, hero] = [this.#outlook, this.#hero];
    const { battle } = outlook;
    const plans: Plan[] = [];
    const loaded =
      (plan.rounds[0] ?? 0) > 0 && outlook.canAttack(hero, plan.cell, unit, this.guns[0]);
    const ap = plan.ap - costOf(battle, hero, 'aimed');
    for (const gun of loaded && ap >= 0 ? this.guns.keys() : []) {
      const { kill, fall } = this.#chance(gun, true, unit);
      const change = {
        ...this.#struck(plan, index, [gun], [kill + KNOCKDOWN_SHARE * fall]),
        ap,
        aim: gun === 0 ? index : -1,
      };
      const answer = { action: 'aimed', target: unit.id, toggles: gun === 0 ? [] : [SECOND_GUN] };
      plans.push(
        outlook.after(plan, change, () => ({
          answer,
          why: `aims at ${unit.name}: ${percent(kill)} to kill`,
        })),
      );
    }
    const afoot = !plan.prone && !outlook.isAfloat(plan.cell);
    if (
      !afoot ||
      plan.ap < 2 ||
      !(unit.prone || unit.holding) ||
      rangeOf(battle, plan.cell, unit.at) > 1
    )
      return plans;
    const byHand =
      (this.#armed || hasPerk(battle, hero, 'Kerb Stomp')) &&
      outlook.canAttack(hero, plan.cell, unit);
    if (!byHand && !loaded) return plans;
    const change = { ...this.#struck(plan, index, byHand ? [] : [0], [1]), ap: plan.ap - 2 };
    const first = { answer: { action: 'execute', target: unit.id }, why: `executes ${unit.name}` };
    return [...plans, outlook.after(plan, change, () => first)];
  }

  /** `steps` are the plan's single moves, the best first. */
  attacks(plan: Plan, steps: Plan[]): Plan[] {
    const outlook = this.#outlook;
    const exposures = outlook.exposures(plan);
    const afoot = !plan.prone && !outlook.isAfloat(plan.cell);
    const strides = steps
      .map(({ cell }) => cell)
      .filter((cell) => afoot && !outlook.isAfloat(cell) && !stopRefusal(outlook.battle, cell));
    const cells = [plan.cell, ...strides];
    const worth = (index: number): number =>
      (plan.left[index] ?? 0) * (exposures[index]?.cost ?? 0);
    const targets = [...outlook.threats.entries()]
      .filter(([, { unit }]) =>
        cells.some((cell) => outlook.canAttack(this.#hero, cell, unit, this.guns[0])),
      )
      .sort(([a], [b]) => worth(b) - worth(a))
      .slice(0, breadth(outlook.battle, TARGETS_TRIED));
    const volleys = this.#volleys.filter(({ guns }) =>
      guns.length === 0 ? afoot : guns.every((gun) => (plan.rounds[gun] ?? 0) > 0),
    );
    return targets.flatMap(([index, { unit }]) => [
      ...volleys.flatMap((volley) => {
        const gun = this.guns[volley.guns[0] ?? -1];
        const here = outlook.canAttack(this.#hero, plan.cell, unit, gun);
        const useful = strides.filter(
          (cell) => here || outlook.canAttack(this.#hero, cell, unit, gun),
        );
        return [undefined, ...useful.slice(0, STEPS_TRIED)].flatMap((step) =>
          this.#quick(plan, index, unit, volley, step),
        );
      }),
      ...this.#deliberate(plan, index, unit),
    ]);
  }

  /** Ends the turn facing one way. Each charger in front takes a shot for each square that it moves. */
  alerts(plan: Plan): Plan[] {
    const [outlook, hero] = [this.#outlook, this.#hero];
    const { battle, threats } = outlook;
    const exposures = outlook.exposures(plan);
    const supply = plan.rounds.reduce((total, rounds) => total + rounds, 0);
    const ready = supply > 0 || (this.#armed && !plan.prone);
    if (
      !ready ||
      plan.ap < costOf(battle, hero, 'alert') ||
      exposures.every(({ incoming }) => incoming === 0)
    )
      return [];
    return [0, 2, 4, 6].map((facing) => {
      let [rounds, gain] = [supply, plan.gain - 0.1];
      const left = threats.map(({ unit, points }, index) => {
        const [rest, exposure] = [plan.left[index] ?? 0, exposures[index]];
        const hidden =
          points < 2 && unit.wounds > 0 && outlook.isAfloat(unit.at) && !unit.submerged;
        if (!exposure?.incoming || hidden || !isForward(battle, plan.cell, facing, unit.at))
          return rest;
        const glimpse = exposure.mine ? Math.min(1, exposure.squares) : 0;
        const seen = supply > 0 && inSight(battle, plan.cell, unit.at) ? exposure.squares : glimpse;
        const shots = supply > 0 ? Math.min(seen, Math.max(0, rounds)) : seen;
        const { kill, fall } = this.#chance(supply > 0 ? 0 : undefined, false, unit);
        const stops = (kill + KNOCKDOWN_SHARE * fall) / points;
        const survives = (1 - stops) ** shots;
        const fired = supply > 0 && stops > 0 ? (rest * (1 - survives)) / stops : 0;
        rounds -= fired;
        gain -= fired * this.#price;
        return rest * survives;
      });
      const first = {
        answer: { action: 'alert', facing: facing * DEGREES },
        why: 'covers the approach',
      };
      return outlook.after(plan, { left, gain, ap: 0 }, () => first);
    });
  }
}
