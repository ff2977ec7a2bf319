import type { Point } from '../../../../shared/geometry.ts';
import type { Answer } from '../../../../shared/prompt.ts';
import { percent } from '../../../../shared/words.ts';
import { mean } from '../../../engine/distribution.ts';
import type { Candidate } from '../../../engine/rule.ts';
import { distance } from '../../../table/plane.ts';
import { type Attack, type Blow, outcomeOf } from '../attacks.ts';
import { type Body, friendsOf, isWithin, targetsOf, woundsLeft } from '../bodies.ts';
import { type Approach, planCharge } from '../charge.ts';
import { opponentsOf } from '../engagement.ts';
import { healingChances, planHealing, shockwaveOf } from '../magic.ts';
import { type Allowance, DARE, fallingHits, RUN_RATE } from '../movement.ts';
import { touches } from '../objectives.ts';
import { BUY_DIE, POWER_COSTS, powerOf } from '../power.ts';
import type { Shot } from '../profile.ts';
import { isAttack, planVolley } from '../ranged.ts';
import { bestBlow, valueOfFight, valueOfVolley } from './blows.ts';
import { guessDanger, matchupOf, worthOfWounds } from './guesses.ts';
import { bestMoves, type Outlook, reasonForPlace, valueOfPlace } from './places.ts';
import { styleOf } from './style.ts';
import { priceOfPower, worthOf, worthOfHolding } from './worth.ts';

/** Only the most promising targets get the full sums. */
const TARGETS_WEIGHED = 3;

export function candidate(
  { body }: Outlook,
  action: string,
  score: number,
  why: string,
  aim: Answer = {},
): Candidate {
  return {
    answer: { actor: body.model.id, action, ...aim },
    score,
    why: `${body.model.name} ${why}`,
  };
}

export function priceFor({ battle, body }: Outlook, power: number): number {
  const { side } = body.model;
  if (power === 0) return 0;
  return side === null || powerOf(battle, side) < power
    ? Infinity
    : power * priceOfPower(battle, side);
}

function chanceInWords({ battle }: Outlook, attack: Attack): string {
  const { killed, wounds } = outcomeOf(battle, attack);
  return killed >= 0.15 ? `${percent(killed)} to kill` : `${wounds.toFixed(1)} wounds expected`;
}

/** Where wounds would count for most, among the targets that pass `near`. */
function likelyTargets(
  { battle, body }: Outlook,
  kind: 'melee' | 'ranged',
  near: (target: Body) => boolean,
): Body[] {
  const promise = (target: Body): number =>
    worthOfWounds(battle, target, matchupOf(body.profile, target.profile)[kind] + 0.1) -
    0.15 * distance(body.at, target.at);
  return targetsOf(battle, body)
    .filter(near)
    .sort((a, b) => promise(b) - promise(a));
}

function fightCandidate(
  outlook: Outlook,
  action: string,
  from: Body,
  target: Body,
  blow: Blow,
  extra: number,
): Candidate {
  const { battle } = outlook;
  const attack = bestBlow(battle, from, target, blow);
  const plain = valueOfFight(battle, attack);
  const price = priceFor(outlook, POWER_COSTS.die);
  const bought =
    price === Infinity
      ? -Infinity
      : valueOfFight(battle, bestBlow(battle, from, target, { ...blow, boughtDie: true })) - price;
  const why = `${blow.charge ? 'charges' : 'attacks'} ${target.model.name}: ${chanceInWords(outlook, attack)}`;
  const toggles = bought > plain ? [BUY_DIE] : [];
  return candidate(outlook, action, Math.max(plain, bought) + extra, why, {
    target: target.model.id,
    toggles,
  });
}

export function meleeOptions(outlook: Outlook, action = 'melee'): Candidate[] {
  const { battle, body } = outlook;
  return opponentsOf(battle, body).map((target) =>
    fightCandidate(outlook, action, body, target, {}, 0),
  );
}

/** An Engaged model holds nothing, so Engaging one denies its objective. */
function worthOfDenying({ battle }: Outlook, target: Body): number {
  const held = battle.state.objectives.find((objective) => touches(target, objective));
  return held ? styleOf(battle).contesting * worthOfHolding(battle, held) : 0;
}

export function approachCandidate(
  outlook: Outlook,
  action: string,
  { end, target, blow }: Approach,
): Candidate {
  const moved = valueOfPlace(outlook, end.at) - valueOfPlace(outlook, outlook.body.at);
  const extra =
    Math.min(moved, moved * styleOf(outlook.battle).pinnedGround) + worthOfDenying(outlook, target);
  if (blow.charge) return fightCandidate(outlook, action, end, target, blow, extra);
  return candidate(outlook, action, extra - 1, `Engages ${target.model.name}`, {
    target: target.model.id,
  });
}

export function targetsInReach(outlook: Outlook, reach: number): Body[] {
  return likelyTargets(outlook, 'melee', (target) => isWithin(outlook.body, target, reach + 0.5));
}

export function chargeOptions(outlook: Outlook): Candidate[] {
  const { battle, body } = outlook;
  const options: Candidate[] = [];
  for (const target of targetsInReach(outlook, body.profile.speed * RUN_RATE).slice(
    0,
    2 * TARGETS_WEIGHED,
  )) {
    const approach = planCharge(battle, body, target);
    if (typeof approach !== 'string') options.push(approachCandidate(outlook, 'charge', approach));
    if (options.length === TARGETS_WEIGHED) break;
  }
  return options;
}

function volleyOptions(outlook: Outlook, shot: Shot, from: Body, wanted: number): Candidate[] {
  const { battle } = outlook;
  const options: Candidate[] = [];
  for (const target of likelyTargets(outlook, 'ranged', (each) =>
    isWithin(from, each, shot.range),
  )) {
    const volley = planVolley(battle, from, shot, target);
    if (typeof volley === 'string') continue;
    const [first, ...others] = volley.attacks;
    const plain = valueOfVolley(battle, volley) - priceFor(outlook, shot.power);
    const better = { ...first, hit: { ...first.hit, dice: first.hit.dice + 1 } };
    const bought =
      valueOfVolley(battle, { ...volley, attacks: [better, ...others] }) -
      priceFor(outlook, shot.power + POWER_COSTS.die);
    const verb = shot.spell ? `casts ${shot.name} at` : 'shoots';
    const why = `${verb} ${target.model.name}${shot.effect === 'damage' ? `: ${chanceInWords(outlook, first)}` : ''}`;
    const aim = { target: target.model.id, toggles: bought > plain ? [BUY_DIE] : [] };
    options.push(candidate(outlook, shot.id, Math.max(plain, bought), why, aim));
    if (options.length === wanted) break;
  }
  return options;
}

function healOptions(outlook: Outlook, shot: Shot, from: Body): Candidate[] {
  const { battle } = outlook;
  return friendsOf(battle, from).flatMap((friend) => {
    const healing = planHealing(battle, from, shot, friend);
    if (typeof healing === 'string') return [];
    const wounds = Math.min(friend.model.damage, mean(healingChances(healing)));
    const score =
      (0.6 * worthOf(battle, friend) * wounds) / friend.profile.wounds -
      priceFor(outlook, shot.power);
    return [
      candidate(outlook, shot.id, score, `heals ${friend.model.name}`, { target: friend.model.id }),
    ];
  });
}

function valueOfShockwave(outlook: Outlook, shot: Shot, from: Body): number {
  const { battle } = outlook;
  return shockwaveOf(battle, from, shot).reduce((total, { start, end }) => {
    const dislodged = 1.4 * (worthOfDenying(outlook, start) - worthOfDenying(outlook, end));
    const value = dislodged + 0.03 * worthOf(battle, start) * distance(start.at, end.at);
    return total + (start.model.side === from.model.side ? -value : value);
  }, -priceFor(outlook, shot.power));
}

export function shotOptions(
  outlook: Outlook,
  shot: Shot,
  from = outlook.body,
  wanted = TARGETS_WEIGHED,
): Candidate[] {
  const { battle, enemies } = outlook;
  if (priceFor(outlook, shot.power) === Infinity) return [];
  if (isAttack(shot)) return volleyOptions(outlook, shot, from, wanted);
  if (shot.effect === 'heal') return healOptions(outlook, shot, from);
  if (shot.effect === 'shockwave')
    return [
      candidate(outlook, shot.id, valueOfShockwave(outlook, shot, from), `casts ${shot.name}`),
    ];
  if (shot.effect !== 'shield' || from.model.effects.some(({ name }) => name === shot.name))
    return [];
  return [
    candidate(outlook, shot.id, 0.3 * guessDanger(battle, from, enemies), `casts ${shot.name}`),
  ];
}

function guessShot(outlook: Outlook, shots: Shot[], targets: Body[], at: Point): number {
  const { battle, body } = outlook;
  const range = Math.max(0, ...shots.filter(isAttack).map((shot) => shot.range));
  const inRange = targets.filter((target) => distance(at, target.at) - 0.8 <= range);
  return Math.max(
    0,
    ...inRange.map((target) =>
      worthOfWounds(battle, target, matchupOf(body.profile, target.profile).ranged),
    ),
  );
}

/** `then` are the shots that it could go on to make, whose best counts towards each move. */
export function moveOptions(
  outlook: Outlook,
  action: string,
  allowance: Allowance,
  then: Shot[] = [],
): Candidate[] {
  const targets = then.length > 0 ? targetsOf(outlook.battle, outlook.body) : [];
  const moves = bestMoves(outlook, allowance, then.length > 0 ? 3 : 2, (at) =>
    guessShot(outlook, then, targets, at),
  );
  const safe = moves.map(({ move, at, gain }) => {
    const shot = Math.max(
      0,
      ...then.flatMap((each) => shotOptions(outlook, each, move.end, 1)).map(({ score }) => score),
    );
    const why = shot > Math.max(0, gain) ? 'moves for a better shot' : reasonForPlace(outlook, at);
    return candidate(outlook, action, gain + shot - 0.1, why, { at });
  });
  return [...safe, ...leapOptions(outlook, action, allowance)];
}

/** The share of its worth that a model risks on a jump, or on each hit of a fall. */
const LEAP_RISK = 0.2;

function leapOptions(outlook: Outlook, action: string, allowance: Allowance): Candidate[] {
  const { battle, body } = outlook;
  if (body.level === 0 || body.profile.rules.Fly) return [];
  return bestMoves(outlook, { ...allowance, daring: true }, 1).flatMap(({ move, at, gain }) => {
    const hazards = move.route.legs.reduce(
      (total, { kind, from, to }) =>
        total +
        Number(kind === 'jump') +
        (kind === 'drop' ? fallingHits(body.profile, from.z - to.z) : 0),
      0,
    );
    const risk = (hazards * LEAP_RISK * worthOf(battle, body)) / Math.sqrt(woundsLeft(body));
    const why = `leaps, and ${reasonForPlace(outlook, at)}`;
    return hazards === 0
      ? []
      : [candidate(outlook, action, gain - risk, why, { at, toggles: [DARE] })];
  });
}
