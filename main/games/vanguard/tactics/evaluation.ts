import type { SearchBudget } from '../../../engine/game.ts';
import { opponentOf } from '../../../engine/vocabulary.ts';
import { bodiesOf, targetsOf, woundsLeft } from '../bodies.ts';
import { holderOf } from '../objectives.ts';
import { inPlay, SEATS, type Vanguard, warbandOf } from '../state.ts';
import { assignGoals, wayTo } from './goals.ts';
import { guessDanger, guessOffence } from './guesses.ts';
import { outlookOf } from './places.ts';
import { costOfFatigue, roundsToGo, VICTORY_POINT, worthOf, worthOfHolding } from './worth.ts';

/** A model this far from its goal is worth just its cost. */
const NEUTRAL_WAY = 8;
const PULL_SHARE = 0.5;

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
      ? (NEUTRAL_WAY - Math.max(slack, wayTo(battle, body, goal, body.at))) * pull * PULL_SHARE
      : 0;
    strength += worthOf(battle, body) * health + nearness - guessDanger(battle, body, enemies);
    if (model.fatigued) strength -= costOfFatigue(battle, body);
    // A model that has yet to act still has its move and its attack to come.
    if (!model.activated && battle.state.phase === 'turns') {
      const stride = goal
        ? Math.min(1.5 * profile.speed, Math.max(0, wayTo(battle, body, goal, body.at) - slack))
        : 0;
      strength += Math.max(
        0.7 * guessOffence(battle, body, targetsOf(battle, body)),
        stride * pull * PULL_SHARE,
      );
    }
  }
  return strength;
}

export function evaluate(battle: Vanguard, side: number): number {
  const luck = side === 0 ? battle.state.fortune : -battle.state.fortune;
  return strengthOf(battle, side) - strengthOf(battle, opponentOf(side)) - luck;
}

const NO_SEARCH: SearchBudget = { width: 1, samples: 1, depth: 0, trust: 0 };
const TO_THE_REPLY: SearchBudget = { width: 5, samples: 1, depth: 8, trust: 1, untilReply: true };
const TO_THE_END: SearchBudget = { width: 4, samples: 3, depth: 24, trust: 0.3 };
/** With so few models left to act in the last round, the battle can be played out. */
const ENDGAME_MODELS = 7;

/** The work goes into the choice of activation, and into the last few of the battle. */
export function searchAt(battle: Vanguard): SearchBudget {
  const { activation, finished } = battle.state;
  if (activation && activation.done.length > 0) return NO_SEARCH;
  const waiting = SEATS.flatMap((side) => inPlay(battle, side)).filter(
    ({ activated }) => !activated,
  );
  if (roundsToGo(battle) === 0 && waiting.length <= ENDGAME_MODELS) return TO_THE_END;
  return finished.length > 0 ? NO_SEARCH : TO_THE_REPLY;
}
