import { inches } from '../../../../shared/words.ts';
import { type Action, facingAction, plainAction } from '../../../engine/actions.ts';
import { talentsOf } from '../abilities.ts';
import {
  activate,
  activateForced,
  activationOf,
  openingRolls,
  type Terms,
  termsOf,
  unlessEngaged,
} from '../activation.ts';
import { type Body, bodyAt, noRoom } from '../bodies.ts';
import { announce } from '../damage.ts';
import { isEngaged, isPinned, obstaclesNear, turnOnTheSpot } from '../engagement.ts';
import { flushWith, RUN_RATE, waysOut } from '../movement.ts';
import { POWER_COSTS, shortOfPower, spendPower } from '../power.ts';
import type { Vanguard } from '../state.ts';
import { breakAwayAction, chargeAction, engageAction, strikeAction } from './fighting.ts';
import { moveAction, tiringLines, walkAction } from './moves.ts';
import { shotAction } from './shooting.ts';
import { talentAction } from './talents.ts';

export function brace(battle: Vanguard, { model }: Body): void {
  model.braced = true;
  announce(battle, model, 'Braced', `${model.name} Braces.`);
}

function braceAction(battle: Vanguard, body: Body): Action {
  const terms = unlessEngaged(
    battle,
    body,
    termsOf(battle, body, 'brace', body.profile.rules.Defender ? 'short' : 'long'),
  );
  return facingAction({
    id: 'brace',
    label: 'Brace',
    hint: 'Face any way. Armour is 1 better against attacks from the front until it next activates.',
    cost: terms.cost,
    ruledOut: terms.ruledOut,
    plan({ facing }) {
      const edges = obstaclesNear(battle, body).flatMap(({ shape }) => shape.edges);
      const turned = flushWith(battle, bodyAt(battle, body.model, body.at, facing), edges);
      return noRoom(battle, turned) || isEngaged(battle, turned) ? body : turned;
    },
    preview: ({ model, at, facing }) => ({
      ghosts: [{ piece: model.id, at, facing }],
      lines: tiringLines(terms),
    }),
    *run(turned) {
      terms.pay();
      turnOnTheSpot(battle, turned);
      brace(battle, body);
    },
  });
}

function standUpAction(battle: Vanguard, body: Body): Action {
  const { model } = body;
  const terms = termsOf(battle, body, 'stand-up', 'short');
  return plainAction({
    id: 'stand-up',
    label: 'Stand Up',
    hint: 'A Knocked-down model must do this before anything else.',
    cost: terms.cost,
    ruledOut: terms.ruledOut,
    *run() {
      terms.pay();
      model.down = false;
      announce(battle, model, 'Stands up', `${model.name} stands up.`);
    },
  });
}

function runAction(battle: Vanguard, body: Body, terms: Terms, walk: Terms): Action {
  const { speed } = body.profile;
  return moveAction(battle, body, {
    id: 'run',
    label: 'Run',
    hint: `Move up to ${inches(speed * RUN_RATE)} and face any way.`,
    verb: 'runs',
    tone: 'warn',
    allowance: { inches: speed * RUN_RATE },
    beyond: walk.ruledOut ? 0 : speed,
    terms,
  });
}

function runTerms(battle: Vanguard, body: Body): Terms {
  const activation = activationOf(battle, body.model);
  if (!activation.escaping)
    return unlessEngaged(battle, body, termsOf(battle, body, 'run', 'long'), isPinned);
  return {
    cost: 'free',
    pay() {
      delete activation.escaping;
      activation.done.push('run');
    },
  };
}

function shotActions(battle: Vanguard, body: Body): Action[] {
  const offers = body.profile.shots.map((shot) => ({
    shot,
    terms: unlessEngaged(battle, body, termsOf(battle, body, shot.action, shot.length)),
  }));
  const usual = offers.find(
    ({ shot, terms }) =>
      shot.effect === 'damage' && !terms.ruledOut && !shot.id.startsWith('boost'),
  );
  return offers.map((offer) =>
    shotAction(battle, body, offer.shot, { terms: offer.terms, primary: offer === usual }),
  );
}

/** In the order in which a click on the board tries them. */
function basicActions(battle: Vanguard, body: Body): Action[] {
  if (body.model.down) return [standUpAction(battle, body)];
  const walk = unlessEngaged(battle, body, termsOf(battle, body, 'walk', 'short'), isPinned);
  const run = runTerms(battle, body);
  return [
    walkAction(battle, body, walk),
    runAction(battle, body, run, walk),
    strikeAction(battle, body),
    ...shotActions(battle, body),
    chargeAction(battle, body, run),
    engageAction(battle, body, walk, run),
    isPinned(battle, body) ? breakAwayAction(battle, body) : braceAction(battle, body),
  ];
}

function activateAction(battle: Vanguard, { model }: Body, rolls: string[]): Action {
  const hint = `It must roll before it acts: ${rolls.join(', ')}.`;
  return plainAction({
    id: 'activate',
    label: 'Activate',
    hint,
    preview: () => ({ lines: [hint] }),
    run: () => activate(battle, model),
  });
}

function forcedFatigueAction(battle: Vanguard, { model }: Body): Action {
  const cost = POWER_COSTS.forcedFatigue;
  const second = battle.state.extra
    ? 'A second activation is for a model that has not been activated.'
    : undefined;
  return plainAction({
    id: 'forced-fatigue',
    label: 'Force Fatigue',
    hint: 'In place of an activation, this model takes one more short action and is then Fatigued.',
    cost: `${cost} Power`,
    ruledOut: model.fatigued
      ? 'It is Fatigued already.'
      : (second ?? shortOfPower(battle, model.side, cost)),
    *run() {
      spendPower(battle, model.side, cost, `a Forced Fatigue Action for ${model.name}`);
      yield* activateForced(battle, model);
    },
  });
}

/** Why its activation cannot end yet. */
export function obligationOf(battle: Vanguard, body: Body): string | undefined {
  const { shorts, done, escaping } = activationOf(battle, body.model);
  if (openingRolls(battle, body).length > 0) return 'It must Activate first.';
  if (escaping && waysOut(battle, body).length > 0) return 'It must finish Breaking Away.';
  if (shorts === 0) return undefined;
  if (body.model.down) return done.length === 0 ? 'It must Stand Up first.' : undefined;
  return isEngaged(battle, body) && !done.includes('melee')
    ? 'It is Engaged, and must attack or leave.'
    : undefined;
}

/** What a model can do by itself: everything but Group Actions and ending the Turn. */
export function actionsOf(battle: Vanguard, body: Body): Action[] {
  const { model } = body;
  const talents = talentsOf(battle, body).map((talent) => talentAction(battle, talent));
  if (model.activated && battle.state.activation?.model !== model.id)
    return [forcedFatigueAction(battle, body), ...talents];
  const rolls = openingRolls(battle, body);
  return [
    ...(rolls.length > 0 ? [activateAction(battle, body, rolls)] : basicActions(battle, body)),
    ...talents,
  ];
}
