import type { Candidate } from '../../../engine/rule.ts';
import { PLAYS, pinnedNear } from '../actions/tactics.ts';
import { type TacticName, tacticNamed } from '../content/tactics.ts';
import { activationOf } from '../rules/activation.ts';
import { doorsWithin } from '../rules/doors.ts';
import { hvtOf, inArc, within } from '../rules/field.ts';
import { enemiesOf, is, isDown, kitOf } from '../rules/fighters.ts';
import { isSneaking } from '../rules/stealth.ts';
import type { Fight, Fighter, Side } from '../state.ts';
import { styleOf } from './style.ts';
import { worthOf } from './worth.ts';

/** What the fighter means to do, and what it fears. */
interface Moment {
  battle: Fight;
  user: Fighter;
  best: Candidate;
  threat: number;
}

function means({ best }: Moment, least: number, ...actions: string[]): boolean {
  return best.score >= least && actions.some((action) => best.answer.action?.startsWith(action));
}

function isFresh({ battle, user }: Moment): boolean {
  return activationOf(battle, user).points >= 2;
}

function inTheThick({ battle, user }: Moment): boolean {
  return (
    !isSneaking(battle) &&
    enemiesOf(battle, user).some((each) => !isDown(each) && within(user, each, 12))
  );
}

/** When each card is worth playing, on its best target if it takes one. */
const TIMING: Partial<Record<TacticName, (moment: Moment, target: Fighter) => boolean>> = {
  'Adrenaline Surge': (moment) => isFresh(moment) && means(moment, 3, 'move', 'shoot', 'aim'),
  'Dead Eye': (moment) => means(moment, 2.5, 'shoot'),
  'Hot Loads': (moment) => means(moment, 2.5, 'shoot'),
  Frenzy: (moment) => means(moment, 2, 'charge', 'fight'),
  'Weak Spot': (moment) =>
    means(moment, 2.5, 'shoot', 'charge', 'fight') &&
    moment.best.answer.target === (hvtOf(moment.battle)?.id ?? moment.best.answer.target),
  'Muffled Shots': (moment) =>
    means(moment, 0.5, 'shoot') && (isSneaking(moment.battle) || moment.battle.state.round > 2),
  'Fleet of Foot': (moment) => isFresh(moment) && means(moment, 2, 'double-move', 'charge'),
  'Hunker Down': ({ threat }) => threat > 4,
  Unflinching: ({ threat }) => threat > 3.5,
  'Smoke Screen': (moment) =>
    moment.threat > 4 && !means(moment, 0, 'shoot', 'aim', 'charge', 'fight', 'move'),
  'Spare Magazine': inTheThick,
  'On Your Feet': ({ battle, user }) =>
    pinnedNear(battle, user).some((each) => each.ready || each === user),
  'Field Dressing': () => true,
  'Rallying Cry': () => true,
  'Seize the Initiative': inTheThick,
  'Master Key': ({ battle, user, best }) =>
    /^(door|terminal|force)/.test(best.answer.action ?? '') &&
    doorsWithin(battle, user, 1).length > 0,
  'Stimm Shot': () => true,
  'Second Wind': (moment, target) => inTheThick(moment) && kitOf(moment.battle, target).cost > 80,
  'Dud Rounds': ({ battle }, target) => !isSneaking(battle) && kitOf(battle, target).cost > 100,
  'Falling Debris': ({ battle }, target) => !isSneaking(battle) && target.ready,
  Hesitation: ({ battle }, target) => !isSneaking(battle) || is(target, 'Alerted'),
  'Thrown Bolt': (moment, target) =>
    inArc(target, moment.user) &&
    (isSneaking(moment.battle) || moment.best.answer.target === target.id),
};

/** A card is free, so one that suits the moment goes just ahead of the action that it helps. */
export function cardCandidates(
  battle: Fight,
  user: Fighter,
  best: Candidate,
  threat: number,
): Candidate[] {
  const moment = { battle, user, best, threat };
  return battle.state.gangs[user.side].hand.flatMap((id) => {
    const name = tacticNamed(battle.content, id);
    const suits = name && TIMING[name];
    if (!name || !suits) return [];
    const targets = PLAYS[name]?.targets?.(battle, user);
    const [target] = (targets ?? [user])
      .filter((each) => suits(moment, each))
      .sort((a, b) => worthOf(battle, b) - worthOf(battle, a));
    if (!target) return [];
    const answer = {
      actor: user.id,
      action: `tactic:${id}`,
      ...(targets && { target: target.id }),
    };
    return {
      answer,
      score: best.score + 0.3,
      why: `plays ${name}${targets ? ` on ${target.name}` : ''}`,
    };
  });
}

const FAVOURITES: TacticName[] = [
  'Weak Spot',
  'Adrenaline Surge',
  'Second Wind',
  'Lucky Escape',
  'Stand Firm',
  'Stimm Shot',
];

/** What `hard` expects of a card, in the points of its scores. It has no use for the others. */
const PROMISE: Partial<Record<TacticName, number>> = {
  'Stimm Shot': 8,
  'Second Wind': 7,
  'Stand Firm': 4,
  Hesitation: 4,
  'Dud Rounds': 4,
  'Lucky Escape': 3,
  'Seize the Initiative': 3,
  'Falling Debris': 2,
  'Weak Spot': 2,
  'On Your Feet': 2,
  'Adrenaline Surge': 2,
  Frenzy: 1,
  'Dead Eye': 1,
  'Hot Loads': 1,
  'Field Dressing': 1,
  'Spare Magazine': 1,
};

function promiseOf(battle: Fight, side: Side, name: TacticName): number {
  const { raid, attacker } = battle.state;
  const wrecks = name === 'Weak Spot' && raid !== undefined && side === attacker;
  return wrecks ? styleOf(battle).hvtWound : (PROMISE[name] ?? -1);
}

/** How gladly the computer takes a card into its hand, before a little chance is added. */
export function cardAppeal(battle: Fight, side: Side, id: string): number {
  const name = tacticNamed(battle.content, id);
  if (!name) return -1;
  if (battle.shrewd) return promiseOf(battle, side, name);
  return FAVOURITES.includes(name) ? 0.15 : 0;
}
