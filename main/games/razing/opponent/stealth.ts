import { bearing } from '../../../../shared/geometry.ts';
import { distance, turnBetween } from '../../../table/plane.ts';
import { mindChance } from '../rules/checks.ts';
import { enemiesOf, is, isStanding } from '../rules/fighters.ts';
import { detection, inPlainSight, isSneaking, unwarySentries } from '../rules/stealth.ts';
import type { Fight, Fighter } from '../state.ts';

const SURPRISE = 18;
const PATIENCE = 8;

/** What staying unnoticed is still worth. It wanes, so that the attacker does not wait for ever. */
export function surpriseWorth(battle: Fight, fighter: Fighter): number {
  if (!isSneaking(battle) || fighter.side !== battle.state.attacker) return 0;
  if (enemiesOf(battle, fighter).some((each) => is(each, 'Alerted'))) return 0;
  return SURPRISE * Math.max(0, 1 - battle.state.round / PATIENCE);
}

/** The chance that a sentry notices this fighter where it stands. */
export function exposure(battle: Fight, sneak: Fighter): number {
  let unseen = 1;
  for (const sentry of unwarySentries(battle).filter(isStanding)) {
    if (inPlainSight(battle, sentry, sneak)) return 1;
    if (sentry.role !== 'Lookout' && sentry.role !== 'Legger') continue;
    const turned = { ...sentry, facing: bearing(sentry.at, sneak.at) };
    if (sentry.role === 'Legger') {
      if (inPlainSight(battle, turned, sneak)) unseen *= 0.5;
      continue;
    }
    const modifiers = detection(battle, turned, sneak);
    if (typeof modifiers !== 'string')
      unseen *= 1 - mindChance(battle, sentry, 'intelligence', modifiers);
  }
  return 1 - unseen;
}

/** How well placed a sentry is to catch an intruder. */
export function watchfulness(battle: Fight, sentry: Fighter): number {
  let best = 0;
  for (const sneak of enemiesOf(battle, sentry)) {
    const off = Math.abs(turnBetween(sentry.facing, bearing(sentry.at, sneak.at)));
    const promise = (20 / (5 + distance(sentry.at, sneak.at))) * (1.2 - off / 180);
    best = Math.max(best, promise + (inPlainSight(battle, sentry, sneak) ? 5 : 0));
  }
  return best;
}
