import { breadth } from '../../../engine/advice.ts';
import type { Candidate } from '../../../engine/rule.ts';
import { distance } from '../../../table/plane.ts';
import { activationOf, openingRolls, termsOf } from '../activation.ts';
import { type Body, bodyOf, targetsOf } from '../bodies.ts';
import { planEngage } from '../charge.ts';
import type { Length } from '../content.ts';
import { engagersOf, isEngaged, isPinned } from '../engagement.ts';
import { RUN_RATE, waysOut } from '../movement.ts';
import { POWER_COSTS, powerOf } from '../power.ts';
import { inPlay, modelOf, type Vanguard } from '../state.ts';
import { abilityOptions } from './abilities.ts';
import { bestBlow, valueOfAttack, valueOfFight } from './blows.ts';
import { assignGoals } from './goals.ts';
import { groupOptions } from './groups.ts';
import { guessDanger, guessOffence, worthOfWounds } from './guesses.ts';
import {
  approachCandidate,
  candidate,
  chargeOptions,
  meleeOptions,
  moveOptions,
  priceFor,
  shotOptions,
  targetsInReach,
} from './options.ts';
import { bestMoves, type Outlook, outlookOf } from './places.ts';
import { styleOf } from './style.ts';
import { costOfFatigue, priceOfPower } from './worth.ts';

/** How many of the ready models are thought through at the start of a Turn. */
const MODELS_WEIGHED = { usually: 2, pondering: 6 };

/** What an action would cost in Fatigue, or nothing if it cannot be taken. */
type Budget = (action: string, length: Length) => number | undefined;

function best(options: Candidate[]): number {
  return Math.max(0, ...options.map(({ score }) => score));
}

function plus(options: Candidate[], extra: number): Candidate[] {
  return options.map((option) => ({ ...option, score: option.score + extra }));
}

/** A Walk into contact is the only way to fight for a model that cannot Charge. */
function engageOptions(
  outlook: Outlook,
  reach: number,
  blowCosts: number | undefined,
): Candidate[] {
  const { battle, body } = outlook;
  return targetsInReach(outlook, reach)
    .slice(0, 2)
    .flatMap((target) => {
      const approach = planEngage(battle, body, target, reach);
      if (typeof approach === 'string') return [];
      const { end, blow } = approach;
      // With no blow of its own to strike, it only hands the enemy the first one.
      const fight =
        blowCosts === undefined
          ? -valueOfAttack(battle, bestBlow(battle, target, end, {}))
          : valueOfFight(battle, bestBlow(battle, end, target, blow)) - blowCosts;
      return plus([approachCandidate(outlook, 'engage', approach)], fight);
    });
}

function breakAwayOption(outlook: Outlook): Candidate[] {
  const { battle, body } = outlook;
  const { speed, armour } = body.profile;
  const risk =
    worthOfWounds(battle, body, (engagersOf(battle, body).length * (armour - 1)) / 8) * 1.3;
  const stake = Math.max(0, ...outlook.stakes.map(({ worth }) => worth));
  if (stake < risk && best(meleeOptions(outlook)) > 0) return [];
  const [escape] = bestMoves(outlook, { inches: speed * RUN_RATE }, 1);
  return escape ? [candidate(outlook, 'break-away', escape.gain - risk, 'breaks away')] : [];
}

function freeOptions(outlook: Outlook, budget: Budget, shorts: number): Candidate[] {
  const { battle, body, enemies } = outlook;
  const { speed, shots, rules } = body.profile;
  const [walk, run] = [budget('walk', 'short'), budget('run', 'long')];
  const ready = shots.filter((shot) => budget(shot.action, shot.length) !== undefined);
  const quick = ready.filter(({ length }) => length === 'short');
  const fired = ready.map((shot) => ({
    shot,
    options: plus(shotOptions(outlook, shot), -(budget(shot.action, shot.length) ?? 0)),
  }));
  const walks =
    walk === undefined
      ? []
      : plus(moveOptions(outlook, 'walk', { inches: speed }, shorts > 1 ? quick : []), -walk);
  const charges = run === undefined ? [] : chargeOptions(outlook);
  const options = [...walks, ...charges];
  for (const { shot, options: aimed } of fired) {
    // A short shot leaves a second short action, which a long one must outweigh.
    const second = fired.filter(
      (other) => other.shot.action !== shot.action && other.shot.length === 'short',
    );
    const spare =
      shorts > 1 && shot.length === 'short'
        ? Math.max(0.5, best(second.flatMap((each) => each.options)))
        : 0;
    options.push(
      ...plus(
        aimed.filter(({ score }) => score > 0),
        spare,
      ),
    );
  }
  if (run !== undefined)
    options.push(...plus(moveOptions(outlook, 'run', { inches: speed * RUN_RATE }), -0.3));
  if (walk !== undefined && charges.length === 0) {
    const tired =
      activationOf(battle, body.model).mayFatigue && shorts === 1
        ? costOfFatigue(battle, body)
        : undefined;
    const blow = budget('melee', 'short') === undefined ? undefined : shorts > 1 ? 0 : tired;
    options.push(...plus(engageOptions(outlook, speed, blow), -walk));
  }
  const brace = budget('brace', rules.Defender ? 'short' : 'long');
  if (brace !== undefined) {
    const early = rules.Defender && shorts > 1 && best(options) > 0;
    const score = early ? -1 : 0.2 * guessDanger(battle, body, enemies) - brace;
    options.push(
      candidate(outlook, 'brace', score, 'braces for what is coming', {
        facing: outlook.threatFacing,
      }),
    );
  }
  return options;
}

function actionOptions(outlook: Outlook, budget: Budget, shorts: number): Candidate[] {
  const { battle, body } = outlook;
  if (body.model.down) {
    const cost = budget('stand-up', 'short');
    return cost === undefined
      ? []
      : [candidate(outlook, 'stand-up', 2 + body.profile.cost / 5 - cost, 'stands up')];
  }
  const melee = budget('melee', 'short');
  const blows = melee === undefined ? [] : plus(meleeOptions(outlook), -melee);
  if (!isEngaged(battle, body)) return [...blows, ...freeOptions(outlook, budget, shorts)];
  const breaks = isPinned(battle, body) && budget('break-away', 'long') !== undefined;
  return [...blows, ...(breaks ? breakAwayOption(outlook) : [])];
}

function optionsOf(outlook: Outlook): Candidate[] {
  const { battle, body } = outlook;
  const { shorts, escaping } = activationOf(battle, body.model);
  const holding = candidate(outlook, 'end', 0, 'has nothing to gain by moving');
  // Ending an activation that has done its work needs no explaining.
  const end = battle.state.activation ? { ...holding, why: '' } : holding;
  if (escaping)
    return [
      ...moveOptions(outlook, 'run', { inches: body.profile.speed * RUN_RATE }),
      ...waysOut(battle, body).map(({ end: { at, facing } }) =>
        candidate(outlook, 'run', -40, 'gets clear', { at, facing }),
      ),
      { ...end, score: -50 },
    ];
  if (openingRolls(battle, body).length > 0) {
    return [
      candidate(
        outlook,
        'activate',
        guessOffence(battle, body, targetsOf(battle, body)),
        'activates',
      ),
    ];
  }
  const budget: Budget = (action, length) => {
    const { ruledOut, tiring } = termsOf(battle, body, action, length);
    if (ruledOut) return undefined;
    return tiring ? costOfFatigue(battle, body) : 0;
  };
  return [...actionOptions(outlook, budget, shorts), end];
}

function forcedOptions(outlook: Outlook): Candidate[] {
  const cost =
    costOfFatigue(outlook.battle, outlook.body) + priceFor(outlook, POWER_COSTS.forcedFatigue);
  const options = actionOptions(outlook, (_, length) => (length === 'short' ? 0 : undefined), 1);
  return [candidate(outlook, 'forced-fatigue', best(options) - cost, 'is pushed to act again')];
}

/** Those with an enemy in reach go first, and then those in front, who would block the rest. */
function mostUrgent(battle: Vanguard, outlooks: Outlook[], moves: boolean): Outlook[] {
  const urgency = ({ body, goal, stakes }: Outlook): number => {
    const offence = guessOffence(battle, body, targetsOf(battle, body), body.profile, moves);
    const near = stakes.filter(
      ({ objective }) => distance(body.at, objective.at) <= body.profile.speed + 1,
    );
    const stake = moves ? 0 : Math.max(0, ...near.map(({ worth }) => worth)) / 2;
    return offence + stake - (goal ? distance(body.at, goal.at) / 20 : 0);
  };
  return outlooks
    .map((outlook) => ({ outlook, urgency: urgency(outlook) }))
    .sort((a, b) => b.urgency - a.urgency)
    .slice(0, breadth(battle, MODELS_WEIGHED))
    .map(({ outlook }) => outlook);
}

export function worthOfSecondActivation(battle: Vanguard, side: number, first: Body): number {
  const waiting = inPlay(battle, side).filter((model) => !model.activated && model !== first.model);
  const fresh = targetsOf(battle, first).filter(({ model }) => !model.activated);
  const offence = Math.max(
    0,
    ...waiting.map((model) => guessOffence(battle, bodyOf(battle, model), fresh)),
  );
  return offence * styleOf(battle).tempo - priceOfPower(battle, side) * 1.2;
}

function secondActivation(battle: Vanguard, side: number, active: Outlook): Candidate {
  const score = Math.min(0.01, worthOfSecondActivation(battle, side, active.body));
  return candidate(active, 'again', score, 'makes way for a second activation');
}

/** What the computer would consider in a Turn. */
export function adviseTurn(battle: Vanguard, side: number): Candidate[] {
  const goals = assignGoals(battle, side);
  const look = (body: Body): Outlook => outlookOf(battle, body, goals);
  const { activation } = battle.state;
  if (activation) {
    const outlook = look(bodyOf(battle, modelOf(battle, activation.model)));
    const options = optionsOf(outlook);
    return [
      ...options,
      secondActivation(battle, side, outlook),
      ...abilityOptions(outlook, best(options)),
    ];
  }
  const own = inPlay(battle, side).map((model) => look(bodyOf(battle, model)));
  const ready = own.filter(({ body }) => !body.model.activated);
  if (ready.length === 0) {
    const fresh =
      powerOf(battle, side) < POWER_COSTS.forcedFatigue
        ? []
        : own.filter(({ body }) => !body.model.fatigued);
    const finish = { answer: { action: 'finish' }, score: 0, why: 'Has finished for the round' };
    return [finish, ...mostUrgent(battle, fresh, false).flatMap(forcedOptions)];
  }
  return mostUrgent(battle, ready, true).flatMap((outlook) => {
    const options = optionsOf(outlook);
    return [
      ...options,
      ...groupOptions(outlook, options),
      ...abilityOptions(outlook, best(options)),
    ];
  });
}
