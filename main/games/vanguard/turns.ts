import { type Action, plainAction } from '../../engine/actions.ts';
import { offer } from '../../engine/prompts.ts';
import type { Rule } from '../../engine/rule.ts';
import { takeAction } from '../../engine/take-action.ts';
import { opponentOf } from '../../engine/vocabulary.ts';
import { talentsOf, warbandTalents } from './abilities.ts';
import { actionsOf, obligationOf } from './actions/menu.ts';
import { talentAction } from './actions/talents.ts';
import { begin, endActivation } from './activation.ts';
import { type Body, bodyOf } from './bodies.ts';
import { groupActions } from './groups.ts';
import { POWER_COSTS, shortOfPower, spendPower } from './power.ts';
import { enter, inPlay, type Model, modelOf, type Vanguard, warbandOf } from './state.ts';
import { adviseTurn, worthOfSecondActivation } from './tactics/activations.ts';

function readyModels(battle: Vanguard, side: number): Model[] {
  return inPlay(battle, side).filter(({ activated }) => !activated);
}

/** The Turn goes to the other side, unless that has finished for the round. */
function passTurn(battle: Vanguard): void {
  const { state } = battle;
  const other = opponentOf(state.turn);
  state.extra = false;
  if (!state.finished.includes(other)) state.turn = other;
  else if (state.finished.includes(state.turn)) enter(battle, 'end');
}

/** Why no other model can be activated in this Turn, after `first`. */
function noSecondActivation(battle: Vanguard, side: number, first: Model): string | undefined {
  if (battle.state.extra) return 'You have had a second activation this Turn.';
  if (readyModels(battle, side).every((each) => each === first)) return 'No other model is ready.';
  return shortOfPower(battle, side, POWER_COSTS.activation);
}

function buySecondActivation(battle: Vanguard, side: number): void {
  spendPower(battle, side, POWER_COSTS.activation, 'a second activation');
  battle.state.extra = true;
}

/** The acting model has died or fled. Its side may still buy a second activation. */
function* endWithout(battle: Vanguard, side: number, lost: Model): Rule {
  endActivation(battle);
  if (noSecondActivation(battle, side, lost)) return passTurn(battle);
  const bought = yield* offer({
    seat: side,
    topic: 'again',
    text: `${lost.name} is lost. Activate a second model in this Turn?`,
    yes: `+1 Activation (${POWER_COSTS.activation} Power)`,
    no: 'End the Turn',
    wise: () => worthOfSecondActivation(battle, side, bodyOf(battle, lost)) > 0,
  });
  if (!bought) return passTurn(battle);
  battle.used('again');
  buySecondActivation(battle, side);
}

function endings(battle: Vanguard, side: number, body: Body): Action[] {
  const { model } = body;
  const obligation = obligationOf(battle, body);
  function end(): void {
    if (!battle.state.activation)
      battle.log({ kind: 'note', piece: model.id, text: `${model.name} holds its ground.` });
    begin(battle, model);
    endActivation(battle);
  }
  const finish = plainAction({
    id: 'end',
    label: 'End activation',
    hint: 'Marks the model as Activated and ends your Turn.',
    ends: true,
    ruledOut: obligation,
    *run() {
      end();
      passTurn(battle);
    },
  });
  const again = plainAction({
    id: 'again',
    label: '+1 Activation',
    hint: 'Ends this activation and activates another model in the same Turn.',
    cost: `${POWER_COSTS.activation} Power`,
    // Seldom wanted before the model has done anything, when the bar is at its fullest.
    group: battle.state.activation ? undefined : 'More',
    ruledOut: obligation ?? noSecondActivation(battle, side, model),
    *run() {
      end();
      buySecondActivation(battle, side);
    },
  });
  return [again, finish];
}

function finishAction(battle: Vanguard, side: number): Action {
  return plainAction({
    id: 'finish',
    label: 'Finish round',
    hint: 'You take no more Turns this round. The first side to finish starts the next.',
    ends: true,
    *run() {
      battle.state.finished.push(side);
      battle.log({
        kind: 'note',
        text: `Finished for the round: ${warbandOf(battle, side).name}.`,
      });
      passTurn(battle);
    },
  });
}

function menuOf(battle: Vanguard, side: number, model: Model | undefined): Action[] {
  const { activation } = battle.state;
  if (!model) {
    const done = !activation && readyModels(battle, side).length === 0;
    return [
      ...warbandTalents(battle, side).map((talent) => talentAction(battle, talent)),
      ...(done ? [finishAction(battle, side)] : []),
    ];
  }
  const body = bodyOf(battle, model);
  if (activation) return [...actionsOf(battle, body), ...endings(battle, side, body)];
  if (model.activated) return actionsOf(battle, body);
  return [
    ...actionsOf(battle, body),
    ...groupActions(battle, side, body),
    ...endings(battle, side, body),
  ];
}

function actorsOf(battle: Vanguard, side: number): Model[] {
  const { activation, extra } = battle.state;
  if (activation) return [modelOf(battle, activation.model)];
  const forces = !extra && !shortOfPower(battle, side, POWER_COSTS.forcedFatigue);
  const spent = inPlay(battle, side).filter(
    (model) =>
      model.activated &&
      ((forces && !model.fatigued) ||
        talentsOf(battle, bodyOf(battle, model)).some(({ ruledOut }) => !ruledOut)),
  );
  return [...readyModels(battle, side), ...spent];
}

function promptText(battle: Vanguard, side: number): string {
  const { activation, extra } = battle.state;
  if (!activation) {
    if (readyModels(battle, side).length === 0)
      return 'All your models are Activated. Force Fatigue on one, or finish the round.';
    return extra
      ? 'Activate a second model.'
      : 'Activate a model: click it, and then the ground or an enemy.';
  }
  const { name, fatigued } = modelOf(battle, activation.model);
  if (activation.escaping) return `${name} has broken away: make its Run.`;
  if (activation.shorts > 1) return `${name} has two short actions or one long one.`;
  if (activation.shorts === 1) return `${name} has one short action left.`;
  return activation.mayFatigue && !fatigued
    ? `${name} may take a Fatigue Action, or end its activation.`
    : `${name} has no actions left.`;
}

/** One action of a Turn. */
export function* takeTurn(battle: Vanguard): Rule {
  const { turn: side, activation } = battle.state;
  const active = activation && modelOf(battle, activation.model);
  if (active && active.where !== 'table') return yield* endWithout(battle, side, active);
  const actors = actorsOf(battle, side);
  yield* takeAction(battle, {
    seat: side,
    topic: 'turn',
    text: promptText(battle, side),
    piece: activation?.model,
    actors: actors.map(({ id }) => id),
    actions: (actor) =>
      menuOf(
        battle,
        side,
        actors.find(({ id }) => id === actor),
      ),
    advise: () => adviseTurn(battle, side),
  });
}
