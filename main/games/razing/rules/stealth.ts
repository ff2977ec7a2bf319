import type { Modifier } from '../../../../shared/events.ts';
import type { Point } from '../../../../shared/geometry.ts';
import { between3, distance3, distanceToSegment } from '../../../table/plane.ts';
import { DETECT_AIDS } from '../content/abilities.ts';
import { type Fight, type Fighter, otherSide, type Side } from '../state.ts';
import { modifiersOf } from './checks.ts';
import { inArc, rangeBetween, within } from './field.ts';
import {
  announce,
  has,
  is,
  isDown,
  isSightless,
  isStanding,
  kitOf,
  mark,
  onTable,
  unmark,
} from './fighters.ts';
import { isInSmoke, lostInDark, sightOf } from './sight.ts';

export const PLAIN_SIGHT_RANGE = 9;
const POINT_BLANK = 3;
const WATCH_STRIDE = 0.5;

/** The Razing, before the alarm. */
export function isSneaking({ state }: Fight): boolean {
  return state.raid !== undefined && state.raid.alarm === undefined;
}

export function attackerOf({ state }: Fight): Side {
  return state.attacker ?? 0;
}

export function defenderOf(battle: Fight): Side {
  return otherSide(attackerOf(battle));
}

export function isSentry(battle: Fight, fighter: Fighter): boolean {
  return isSneaking(battle) && fighter.side === defenderOf(battle);
}

/** The defenders who could still be Alerted. */
export function unwarySentries(battle: Fight): Fighter[] {
  if (!isSneaking(battle)) return [];
  return onTable(battle, defenderOf(battle)).filter(
    (each) => !isDown(each) && !is(each, 'Alerted'),
  );
}

export function alert(battle: Fight, sentry: Fighter, why: string): void {
  if (!unwarySentries(battle).includes(sentry)) return;
  mark(sentry, 'Alerted');
  if (sentry.role === 'Lollygagger') sentry.ready = true;
  const text = `${sentry.name} ${why} and is Alerted.`;
  battle.log({
    kind: 'effect',
    style: 'noise',
    at: sentry.at,
    piece: sentry.id,
    label: 'Alerted',
    text,
  });
}

export function unhide(battle: Fight, fighter: Fighter): void {
  if (!is(fighter, 'Hidden')) return;
  unmark(fighter, 'Hidden');
  announce(battle, fighter, 'Spotted', `${fighter.name} is no longer Hidden.`);
}

/** Nobody is Hidden any more, and the round's Action phase ends. */
export function soundAlarm(battle: Fight, at: Point, text: string): void {
  const { state } = battle;
  if (state.raid) state.raid.alarm = state.round;
  state.group = [];
  for (const fighter of state.fighters) {
    fighter.ready = false;
    unmark(fighter, 'Hidden', 'Alerted');
  }
  battle.log({ kind: 'effect', style: 'alarm', at, radius: 12, label: 'Alarm!', text });
}

export function inPlainSight(battle: Fight, watcher: Fighter, sneak: Fighter): boolean {
  if (!within(watcher, sneak, PLAIN_SIGHT_RANGE) || !inArc(watcher, sneak)) return false;
  if (isSightless(watcher) || lostInDark(battle, watcher, sneak)) return false;
  const { seen, cover } = sightOf(battle, watcher, sneak);
  return seen && (cover === 0 || within(watcher, sneak, POINT_BLANK) || is(sneak, 'Ablaze'));
}

function watchersOf(battle: Fight, sneak: Fighter): Fighter[] {
  // An intruder who has given itself away is no harder to notice than one who is Hidden.
  const intruding = isSneaking(battle) && sneak.side === attackerOf(battle);
  if (!intruding && !is(sneak, 'Hidden')) return [];
  return onTable(battle, otherSide(sneak.side)).filter(
    (each) => isStanding(each) && !is(each, 'Alerted'),
  );
}

/** Before the alarm the watcher is Alerted. After it, the sneak is found out. */
export function spot(battle: Fight, watcher: Fighter, sneak: Fighter): void {
  if (isSneaking(battle)) alert(battle, watcher, `has ${sneak.name} in Plain Sight`);
  else unhide(battle, sneak);
}

/** Plain Sight, for everyone where they now stand. */
export function keepWatch(battle: Fight): void {
  for (const sneak of onTable(battle)) {
    for (const watcher of watchersOf(battle, sneak)) {
      if (inPlainSight(battle, watcher, sneak)) spot(battle, watcher, sneak);
    }
  }
}

export interface Sighting {
  watcher: Fighter;
  at: Point;
}

/** Where each watcher would first have this fighter in Plain Sight on a straight line, in order. */
export function sightings(battle: Fight, sneak: Fighter, from: Point, to: Point): Sighting[] {
  let watchers = watchersOf(battle, sneak).filter(
    (each) =>
      distanceToSegment(each.at, from, to) <= PLAIN_SIGHT_RANGE + each.radius + sneak.radius,
  );
  const found: Sighting[] = [];
  const strides = Math.ceil(distance3(from, to) / WATCH_STRIDE);
  for (let stride = 1; stride <= strides && watchers.length > 0; stride++) {
    const at = between3(from, to, stride / strides);
    const ghost = { ...sneak, at };
    const seeing = watchers.filter((watcher) => inPlainSight(battle, watcher, ghost));
    found.push(...seeing.map((watcher) => ({ watcher, at })));
    watchers = watchers.filter((watcher) => !seeing.includes(watcher));
  }
  return found;
}

export function detectAids(battle: Fight, fighter: Fighter): Modifier[] {
  return DETECT_AIDS.filter((aid) => has(battle, fighter, aid)).map((name) => ({ name, value: 1 }));
}

/** The modifiers of an attempt to Detect, or why there can be none. */
export function detection(battle: Fight, lookout: Fighter, sneak: Fighter): Modifier[] | string {
  if (isSightless(lookout)) return `${lookout.name} is blinded.`;
  if (isInSmoke(battle, lookout)) return `${lookout.name} is in smoke.`;
  if (lostInDark(battle, lookout, sneak)) return 'It is too dark to see that far.';
  const ahead = inArc(lookout, sneak);
  const close = rangeBetween(lookout, sneak) <= PLAIN_SIGHT_RANGE;
  const seen = (ahead || close) && sightOf(battle, lookout, sneak).seen;
  if (!close && !seen)
    return `${sneak.name} is out of sight and more than ${PLAIN_SIGHT_RANGE}" away.`;
  const { guns, arms } = kitOf(battle, sneak);
  return [
    ...detectAids(battle, lookout),
    ...modifiersOf(
      ['Ablaze', 4, is(sneak, 'Ablaze')],
      [
        'Carrying an Unwieldy weapon',
        1,
        [...guns, ...arms].some(({ traits }) => traits.has('Unwieldy')),
      ],
      ['Not in line of sight', -4, !seen],
      ['Not in vision arc', -2, !ahead && !has(battle, lookout, 'Sentinel')],
    ),
  ];
}
