import { offer } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import { totalOf } from '../../../engine/vocabulary.ts';
import { plainProfile } from '../content/kit.ts';
import type { Fight, Fighter } from '../state.ts';
import { hazardsAt, sufferCloud } from './blasts.ts';
import { modifiersOf, rollD3, rollDirection, rollTotal, succeeds } from './checks.ts';
import { endActivation, pin } from './falling.ts';
import { isActive, near } from './field.ts';
import { friendsOf, is, unmark } from './fighters.ts';
import { cannotStop } from './moves.ts';
import { shove, slide } from './shoves.ts';
import { isThere, wound } from './wounds.ts';

const FIRE = plainProfile('The fire', { strength: 3, ap: -1 });
const PUTS_OUT = 6;
const EYES_CLEAR = 3;

/** Runs in a random direction, stopping at anything in the way and short of any enemy. */
function* stagger(battle: Fight, fighter: Fighter, distance: number, text: string): Rule {
  const facing = yield* rollDirection(battle);
  let length = distance;
  while (length > 0 && cannotStop(battle, fighter, slide(battle, fighter, facing, length).to))
    length -= 0.5;
  fighter.facing = facing;
  yield* shove(battle, fighter, facing, length, text);
}

function* burn(battle: Fight, fighter: Fighter): Rule {
  endActivation(battle, fighter);
  yield* wound(battle, { profile: FIRE, from: fighter.at }, fighter);
  if (!isThere(fighter)) return;
  if (fighter.posture === 'pinned') fighter.posture = 'standing';
  if (isActive(battle, fighter)) {
    yield* stagger(
      battle,
      fighter,
      yield* rollTotal(battle, 'Running in flames', 2),
      `${fighter.name} runs in flames.`,
    );
    const text = `${fighter.name} is burning. Drop and roll, for +2 to put it out?`;
    const question = {
      seat: fighter.side,
      topic: 'drop-and-roll',
      order: 'follow-up',
      text,
      piece: fighter.id,
    };
    if (
      isActive(battle, fighter) &&
      (yield* offer({ ...question, yes: 'Go Prone', wise: () => true }))
    ) {
      yield* pin(battle, fighter);
    }
  }
  if (!isThere(fighter)) return;
  const helpers = friendsOf(battle, fighter).filter(
    (each) => near(battle, each, fighter, 1) && isActive(battle, each),
  );
  const modifiers = modifiersOf(
    ['Friends helping', helpers.length],
    ['Prone', 2, fighter.posture !== 'standing'],
  );
  const test = {
    text: `${fighter.name} beats at the flames`,
    need: PUTS_OUT - totalOf(modifiers),
    modifiers,
  };
  if (
    yield* succeeds(battle, { ...test, words: ['they go out', 'they burn on'], side: fighter.side })
  ) {
    unmark(fighter, 'Ablaze');
  }
}

function* blink(battle: Fight, fighter: Fighter): Rule {
  const test = { text: `${fighter.name} blinks`, need: EYES_CLEAR, side: fighter.side };
  if (yield* succeeds(battle, { ...test, words: ['sight returns', 'still blinded'] })) {
    unmark(fighter, 'Blinded');
    return;
  }
  endActivation(battle, fighter);
  if (!isActive(battle, fighter)) return;
  yield* stagger(
    battle,
    fighter,
    yield* rollD3(battle, 'Stumbling'),
    `${fighter.name} stumbles blindly.`,
  );
}

/** What a fighter must get through before it can act, in words. */
export function affliction(battle: Fight, fighter: Fighter): string | undefined {
  if (is(fighter, 'Ablaze')) return 'Fight the flames';
  if (is(fighter, 'Blinded')) return 'Try to see';
  return hazardsAt(battle, fighter).length > 0 ? 'Endure the cloud' : undefined;
}

export function* endure(battle: Fight, fighter: Fighter): Rule {
  for (const cloud of hazardsAt(battle, fighter)) yield* sufferCloud(battle, fighter, cloud);
  if (!isThere(fighter)) return;
  if (is(fighter, 'Ablaze')) yield* burn(battle, fighter);
  else if (is(fighter, 'Blinded')) yield* blink(battle, fighter);
}
