import type { Rule } from '../../engine/rule.ts';
import { opponentOf } from '../../engine/vocabulary.ts';
import { distanceAt, UNREACHED } from '../../grid/distance.ts';
import { beginActivation, finishActivation } from './activation.ts';
import { activate } from './activation-phase.ts';
import { canMutate, spawnCost, spawnPhases } from './forms.ts';
import { declare } from './mission.ts';
import { forceOf, inPlay, livingOf, modelsIn } from './models.ts';
import { totalNano } from './nano.ts';
import { manageStrain } from './nano-phase.ts';
import { objectivesOf, scenarioOf } from './scenarios/list.ts';
import { setUp } from './set-up/steps.ts';
import { bakeByReactor, runTrain } from './special-tiles.ts';
import { clear, type Fight, has, SIDES, STRAIN, sideName, VANGUARD } from './state.ts';
import { applyFirewalls, canBeInfected, feelGravity } from './statuses.ts';
import { designateTargets, distributeTactics, replenishTacNet } from './tac-net.ts';
import { air, fieldOver } from './ways.ts';

const TAC_NET_STAGES = [replenishTacNet, distributeTactics, designateTargets];

/** With no models, the Strain has a way back while it has an enemy to mutate, or a use for Nano. */
function canRegrow(battle: Fight): boolean {
  const { nano, tokens } = battle.state;
  const hosts = forceOf(battle, VANGUARD).filter((model) => canBeInfected(battle, model));
  const nurseries = tokens.filter(
    (token) =>
      token.secured && spawnPhases(token).some((phase) => spawnCost({ phase }) <= totalNano(nano)),
  );
  const field = fieldOver(
    air(battle),
    nano.map(({ cell }) => cell),
  );
  const reached = [...hosts, ...nurseries].some(({ cell }) => distanceAt(field, cell) < UNREACHED);
  return reached || hosts.some((model) => canMutate(battle, model));
}

function isBeaten(battle: Fight, side: number): boolean {
  if (livingOf(battle, side).length > 0) return false;
  if (objectivesOf(battle).some((objective) => objective.reinforces?.(battle, side))) return false;
  return side === VANGUARD || !canRegrow(battle);
}

/** Lets the scenario hear what has happened, and sees whether anyone has won. */
function settle(battle: Fight): void {
  const { state } = battle;
  if (state.phase === 'set-up') return;
  const objectives = objectivesOf(battle);
  // However a model came to be in a zone, the zone takes hold of it.
  for (const { cells } of state.zones) {
    for (const model of modelsIn(battle, cells))
      if (inPlay(battle, model)) feelGravity(battle, model);
  }
  applyFirewalls(battle);
  for (const news of state.news.splice(0)) {
    for (const objective of objectives) objective.hear?.(battle, news);
  }
  for (const objective of objectives) objective.watch?.(battle);
  for (const side of SIDES) {
    if (isBeaten(battle, side))
      declare(battle, opponentOf(side), `The ${sideName(side)} has nothing left.`);
  }
}

/** What a side laid down in its last Active mode ends as its next begins. */
function* beginTurn(battle: Fight): Rule {
  const { state } = battle;
  const { round, turn } = state;
  battle.log({ kind: 'phase', text: `Round ${round}: ${sideName(turn)}` });
  state.zones = state.zones.filter(({ side }) => side !== turn);
  state.overrideUsed = false;
  for (const token of state.tokens) token.used = false;
  for (const model of state.models.flatMap((each) => [
    each,
    ...(each.engulfed ? [each.engulfed.model] : []),
  ])) {
    clear(model, 'activated', 'reflexed', 'led', 'commanded');
    if (model.side === turn) clear(model, 'wired');
    if (model.crushedBy === turn) delete model.crushedBy;
    if (inPlay(battle, model)) feelGravity(battle, model);
  }
  for (const objective of objectivesOf(battle)) {
    if (objective.turnBegins) yield* objective.turnBegins(battle);
  }
  state.phase = 'management';
  state.stage = 0;
}

function endRound(battle: Fight): void {
  for (const objective of objectivesOf(battle)) objective.roundEnds?.(battle);
  if (battle.state.outcome) return;
  runTrain(battle);
  battle.state.round++;
}

/** A model that was not activated still takes its start and end of activation effects. */
function* endTurn(battle: Fight): Rule {
  const { state } = battle;
  yield* finishActivation(battle);
  for (const model of forceOf(battle, state.turn)) {
    if (!has(model, 'activated') && (yield* beginActivation(battle, model)))
      yield* finishActivation(battle);
    clear(model, 'newborn');
  }
  bakeByReactor(battle, opponentOf(state.turn));
  settle(battle);
  if (state.turn !== (scenarioOf(battle).first ?? VANGUARD)) endRound(battle);
  if (state.outcome) return;
  state.turn = opponentOf(state.turn);
  state.phase = 'begin';
}

function* manage(battle: Fight): Rule {
  const { state } = battle;
  if (state.turn === STRAIN) return yield* manageStrain(battle);
  const stage = TAC_NET_STAGES[state.stage];
  if (stage) yield* stage(battle);
  else state.phase = 'activation';
  state.stage++;
}

export function* step(battle: Fight): Rule {
  const { state } = battle;
  // The referee may have changed things since the last step.
  settle(battle);
  if (state.outcome) return;
  if (state.phase === 'set-up') yield* setUp(battle);
  else if (state.phase === 'begin') yield* beginTurn(battle);
  else if (state.phase === 'management') yield* manage(battle);
  else yield* activate(battle, () => endTurn(battle));
  settle(battle);
}
