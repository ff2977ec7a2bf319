import { rollOne } from '../../engine/dice.ts';
import type { Rule } from '../../engine/rule.ts';
import { approach } from './actions/fighting.ts';
import { bodyOf, enemiesOf, rangeBetween } from './bodies.ts';
import { SIDES } from './chances.ts';
import { planCharge } from './charge.ts';
import { announce } from './damage.ts';
import { opponentsOf } from './engagement.ts';
import { fight } from './melee.ts';
import { checkMorale } from './nerve.ts';
import { holderOf } from './objectives.ts';
import { clearFatigue, rollForPower } from './power.ts';
import { enter, inPlay, type Model, SEATS, type Vanguard, warbandOf } from './state.ts';

export const STANDARD_ROUNDS = 5;
const EXTRA_ROUND_ON = 6;

export function* beginRound(battle: Vanguard): Rule {
  const { state } = battle;
  state.round++;
  state.finished = [];
  battle.log({ kind: 'phase', text: `Round ${state.round}` });
  checkMorale(battle);
  yield* rollForPower(battle, state.turn);
  enter(battle, 'turns');
}

/** A neutral model attacks whatever it is fighting, or else Charges the nearest model that it can. */
function* neutralActs(battle: Vanguard, model: Model): Rule {
  const stood = model.down;
  if (stood) announce(battle, model, 'Stands up', `${model.name} stands up.`);
  model.down = false;
  const body = bodyOf(battle, model);
  const [opponent] = opponentsOf(battle, body).sort((a, b) => b.profile.cost - a.profile.cost);
  if (opponent) {
    yield* fight(battle, model, opponent.model, {});
    return;
  }
  if (stood) return;
  for (const enemy of enemiesOf(battle, body).sort(
    (a, b) => rangeBetween(body, a) - rangeBetween(body, b),
  )) {
    const charge = planCharge(battle, body, enemy);
    if (typeof charge === 'string') continue;
    if (yield* approach(battle, charge)) yield* fight(battle, model, enemy.model, charge.blow);
    return;
  }
}

function scoreRecurring(battle: Vanguard): void {
  for (const objective of battle.state.objectives) {
    const side = objective.recurring ? holderOf(battle, objective) : undefined;
    if (side === undefined) continue;
    const warband = warbandOf(battle, side);
    warband.banked += objective.points;
    const text = `${objective.name} scores ${objective.points} VP for ${warband.name}.`;
    battle.log({
      kind: 'effect',
      style: 'fire',
      text,
      at: objective.at,
      label: `+${objective.points} VP`,
    });
  }
}

function* playsOn(battle: Vanguard): Rule<boolean> {
  const { state } = battle;
  if (SEATS.some((side) => inPlay(battle, side).length === 0)) return false;
  if (state.round !== STANDARD_ROUNDS || state.lastRound !== STANDARD_ROUNDS)
    return state.round < state.lastRound;
  const face = yield* rollOne(SIDES, 'Is there a sixth round?');
  const longer = face >= EXTRA_ROUND_ON;
  const text = longer ? 'The battle goes on for one last round.' : 'The battle ends.';
  battle.log({
    kind: 'roll',
    text,
    sides: SIDES,
    dice: [{ face, outcome: longer ? 'success' : 'failure' }],
    target: `${EXTRA_ROUND_ON}+`,
  });
  if (longer) state.lastRound++;
  return longer;
}

export function* endPhase(battle: Vanguard): Rule {
  const { state } = battle;
  battle.log({ kind: 'phase', text: 'End Phase' });
  for (const model of inPlay(battle, null)) {
    if (model.where === 'table') yield* neutralActs(battle, model);
  }
  scoreRecurring(battle);
  for (const side of state.finished) yield* clearFatigue(battle, side);
  for (const model of state.models) {
    Object.assign(model, { activated: false, begun: false, used: [] });
    if (model.effects.length > 0) model.effects = [];
    if (model.side === null) model.fatigued = false;
  }
  for (const warband of state.warbands) Object.assign(warband, { power: 0, abilityUsed: false });
  enter(battle, (yield* playsOn(battle)) ? 'power' : 'over', state.finished[0]);
}
