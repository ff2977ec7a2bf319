import type { Answer } from '../../../../shared/prompt.ts';
import { breadth } from '../../../engine/advice.ts';
import { gripsOf, isActiveGrip, switchId } from '../heroes/gear.ts';
import { ADRENALINE_AP, powerRefusal } from '../heroes/powers.ts';
import { has } from '../keywords.ts';
import { refillsFor } from '../kit.ts';
import { perksOf } from '../perks.ts';
import { cardOf, type Exodus, type Gear, type Survivor } from '../state.ts';
import { blasts, chores } from './chores.ts';
import { Fighter } from './fighting.ts';
import { crawls, dives, doorPlans, drives, knockPlans, standUp, walks } from './moves.ts';
import { byPromise, Outlook, type Plan } from './outlook.ts';
import { styleOf } from './style.ts';

/** How many plans are taken further, for each number of action points left. */
const BEAM = { usually: 5, pondering: 12 };

function byValue(a: Plan, b: Plan): number {
  return b.value - a.value;
}

function extend(outlook: Outlook, hero: Survivor, fighter: Fighter, plan: Plan): Plan[] {
  const moves = plan.prone
    ? [...standUp(outlook, hero, plan), ...crawls(outlook, hero, plan)]
    : [
        ...walks(outlook, hero, plan),
        ...doorPlans(outlook, hero, plan),
        ...knockPlans(outlook, hero, plan),
        ...dives(outlook, hero, plan),
      ];
  if (hero.npc) return moves;
  const steps = moves
    .filter(({ ap, cell, prone }) => ap === plan.ap - 1 && cell !== plan.cell && !prone)
    .sort(byPromise);
  const driving = plan.prone ? [] : drives(outlook, hero, plan);
  return [...moves, ...driving, ...fighter.attacks(plan, steps), ...fighter.alerts(plan)];
}

/** Every plan that a beam search meets, starting with the one that does nothing. */
function search(outlook: Outlook, hero: Survivor, gain = 0): Plan[] {
  const { battle, threats } = outlook;
  const fighter = new Fighter(outlook, hero);
  const idle: Plan = {
    cell: hero.at,
    heading: battle.state.rib?.heading ?? 0,
    ap: hero.turn.ap,
    prone: hero.prone,
    left: threats.map(() => 1),
    rounds: fighter.guns.map(({ rounds }) => rounds),
    aim: threats.findIndex(
      ({ unit }) => unit.id === hero.turn.aim?.target && hero.turn.aim.gear === fighter.guns[0]?.id,
    ),
    gain,
    looted: [],
    danger: 0,
    value: 0,
  };
  outlook.valued(idle);
  const plans = hero.npc
    ? [idle]
    : [idle, ...chores(outlook, hero, idle), ...blasts(outlook, hero, idle)];
  for (let ap = idle.ap; ap > 0; ap--) {
    const level = plans.filter((plan) => plan.ap === ap).sort(byPromise);
    const kept: Plan[] = [];
    for (const plan of level) {
      // Two plans to a square at most, so that the beam is not all one idea.
      if (kept.filter(({ cell }) => cell === plan.cell).length < 2) kept.push(plan);
      if (kept.length === breadth(battle, BEAM)) break;
    }
    for (const plan of kept) plans.push(...extend(outlook, hero, fighter, plan));
  }
  return plans;
}

interface Variant {
  hero: Survivor;
  price: number;
  first: { answer: Answer; why: string };
}

function otherGrips(battle: Exodus, hero: Survivor, pressed: boolean): Variant[] {
  if (hero.turn.switched || hero.npc) return [];
  const refillable = (gear: Gear): boolean =>
    gear.rounds < 3 && refillsFor(battle.content, hero, gear.card).length > 0;
  const usable = (gear: Gear): boolean =>
    refillable(gear) || (pressed && (gear.rounds > 0 || cardOf(battle, gear).kind !== 'ballistic'));
  const grips = gripsOf(battle, hero);
  const paired = grips.filter((grip) => grip.length > 1).flat();
  return grips
    .filter(
      (grip) =>
        !isActiveGrip(hero, grip) &&
        grip.some(usable) &&
        (grip.length > 1 || !grip.some((gear) => paired.includes(gear))),
    )
    .map((grip) => ({
      hero: { ...hero, active: grip.map(({ id }) => id), turn: { ...hero.turn, switched: true } },
      price: 0.3,
      first: {
        answer: { action: switchId(grip) },
        why: `draws the ${grip.map((gear) => cardOf(battle, gear).name).join(' and ')}`,
      },
    }));
}

function powers(battle: Exodus, hero: Survivor): Variant[] {
  return perksOf(battle, hero)
    .filter((perk) => perk.power && !powerRefusal(hero, perk))
    .map((perk) => {
      const ap = hero.turn.ap + (has(perk, 'Adrenaline') ? ADRENALINE_AP : 0);
      const prone = hero.prone && !has(perk, 'Break Free');
      return {
        hero: { ...hero, prone, turn: { ...hero.turn, ap, power: perk.id } },
        price: styleOf(battle).powerPrice + (ap > hero.turn.ap ? 4 : 0),
        first: { answer: { action: `power:${perk.id}` }, why: `uses ${perk.name}` },
      };
    });
}

export interface Intention {
  answer: Answer;
  why: string;
  /** How much better the turn would end than by doing nothing. */
  gain: number;
}

/** The best plan for each way of starting the rest of the survivor's turn. */
export function planTurn(battle: Exodus, hero: Survivor): Intention[] {
  const outlook = new Outlook(battle, hero);
  const plans = search(outlook, hero);
  const [idle] = plans;
  if (!idle) return [];
  const [best = idle] = plans.sort(byValue);
  const pressed = idle.danger > 4 || best.danger > 4;
  const variants = [...otherGrips(battle, hero, pressed), ...(pressed ? powers(battle, hero) : [])];
  for (const { hero: changed, price, first } of variants) {
    const [top] = search(outlook, changed, -price).sort(byValue);
    if (top) plans.push({ ...top, first });
  }
  const starts = new Map<Plan['first'], Intention>();
  for (const { first, value } of plans.sort(byValue)) {
    if (first && !starts.has(first)) starts.set(first, { ...first, gain: value - idle.value });
  }
  return [...starts.values()];
}
