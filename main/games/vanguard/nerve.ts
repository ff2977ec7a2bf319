import type { Rule } from '../../engine/rule.ts';
import { type Body, friendsOf, isWithin } from './bodies.ts';
import { testChance } from './chances.ts';
import { check } from './rolls.ts';
import { inPlay, SEATS, type Vanguard, warbandOf } from './state.ts';

const INSPIRING_RANGE = 6;
const VERY_INSPIRING_RANGE = 9;

function inspires(source: Body, body: Body): boolean {
  const { rules } = source.profile;
  if (rules['Very Inspiring']) return isWithin(source, body, VERY_INSPIRING_RANGE);
  return rules.Inspiring !== undefined && isWithin(source, body, INSPIRING_RANGE);
}

/** Why it may roll a failed Nerve test again. */
function secondChance(battle: Vanguard, body: Body): string | undefined {
  if (body.profile.rules.Stubborn) return `${body.model.name} is Stubborn`;
  const source = [body, ...friendsOf(battle, body)].find((each) => inspires(each, body));
  return source && `${source.model.name} is Inspiring`;
}

/** The chance of passing, for each number of wounds past its last. */
export function nerveChances(battle: Vanguard, body: Body): (excess: number) => number {
  const reroll = secondChance(battle, body) !== undefined;
  return (excess) => testChance(body.profile.nerve + excess, reroll);
}

export function* nerveTest(battle: Vanguard, body: Body, name: string, excess = 0): Rule<boolean> {
  const test = {
    text: `${name} for ${body.model.name}`,
    target: body.profile.nerve,
    modifiers: excess > 0 ? [{ name: 'Wounds past the last', value: -excess }] : [],
    passed: 'passed',
    failed: 'failed',
  };
  if (yield* check(battle, body.model, test)) return true;
  const reason = secondChance(battle, body);
  if (!reason) return false;
  return yield* check(battle, body.model, { ...test, text: `Re-roll, as ${reason}` });
}

/** At the start of a round, a warband with under half of its models left is broken. */
export function checkMorale(battle: Vanguard): void {
  for (const side of SEATS) {
    const warband = warbandOf(battle, side);
    const broken = inPlay(battle, side).length < warband.size / 2;
    if (broken && !warband.broken) {
      battle.log({
        kind: 'note',
        tone: 'bad',
        text: `Broken: ${warband.name} must now make Fallback Checks.`,
      });
    }
    warband.broken = broken;
  }
}
