import { bodiesOf, woundsLeft } from '../bodies.ts';
import { holderOf } from '../objectives.ts';
import { opponentOf, type Vanguard, warbandOf } from '../state.ts';
import { assignGoals, wayTo } from './goals.ts';
import { guessDanger } from './guesses.ts';
import { outlookOf } from './places.ts';
import { costOfFatigue, VICTORY_POINT, worthOf, worthOfHolding } from './worth.ts';

function strengthOf(battle: Vanguard, side: number): number {
  const { banked, power } = warbandOf(battle, side);
  const bounties = battle.state.models.reduce(
    (total, model) => total + (model.side === side ? model.deeds.bounty : 0),
    0,
  );
  let strength = (banked + bounties) * VICTORY_POINT + power;
  for (const objective of battle.state.objectives) {
    if (holderOf(battle, objective) === side) strength += worthOfHolding(battle, objective);
  }
  const goals = assignGoals(battle, side);
  for (const body of bodiesOf(battle)) {
    const { model, profile } = body;
    if (model.side !== side || model.inert) continue;
    const { goal, pull, slack, enemies } = outlookOf(battle, body, goals);
    const health = 0.55 + (0.45 * woundsLeft(body)) / profile.wounds - (model.down ? 0.2 : 0);
    const nearness = goal
      ? Math.max(0, 20 - Math.max(slack, wayTo(battle, body, goal, body.at))) * pull * 0.4
      : 0;
    strength += worthOf(battle, body) * health + nearness - guessDanger(battle, body, enemies);
    if (model.fatigued) strength -= costOfFatigue(battle, body);
  }
  return strength;
}

export function evaluate(battle: Vanguard, side: number): number {
  return strengthOf(battle, side) - strengthOf(battle, opponentOf(side));
}
