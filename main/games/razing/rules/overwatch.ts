import { percent } from '../../../../shared/words.ts';
import { offer } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import type { Fight, Fighter } from '../state.ts';
import { endActivation } from './falling.ts';
import { isActive } from './field.ts';
import { enemiesOf, gunsOf, has, is, isLoaded, isSightless, isStanding } from './fighters.ts';
import { shoot } from './shooting.ts';
import { aimAt, shotChance } from './shots.ts';
import { isSentry } from './stealth.ts';

const WORTH_A_GO = 0.5;

/** A Ready fighter with Overwatch may spend its go on an enemy who has just moved into view. */
export function* overwatch(battle: Fight, mover: Fighter): Rule {
  for (const watcher of enemiesOf(battle, mover)) {
    if (!isStanding(mover) || is(mover, 'Hidden')) return;
    if (!watcher.ready || !has(battle, watcher, 'Overwatch') || isSentry(battle, watcher)) continue;
    if (
      !isActive(battle, watcher) ||
      isSightless(watcher) ||
      is(watcher, 'Broken') ||
      is(watcher, 'Ablaze')
    )
      continue;
    const shot = gunsOf(battle, watcher)
      .filter(
        (gun) =>
          isLoaded(watcher, gun) && !gun.traits.has('Unwieldy') && !gun.traits.has('Grenade'),
      )
      .map((gun) => aimAt(battle, watcher, gun, mover, { turns: false }))
      .find((each) => typeof each !== 'string');
    if (!shot) continue;
    const chance = shotChance(battle, shot);
    const text = `Overwatch: give up ${watcher.name}’s go to shoot ${mover.name}, at ${percent(chance)} to hit?`;
    const question = {
      seat: watcher.side,
      topic: 'overwatch',
      order: 'overwatch',
      text,
      piece: watcher.id,
    };
    if (
      !(yield* offer({ ...question, yes: 'Shoot', no: 'Hold', wise: () => chance >= WORTH_A_GO }))
    )
      continue;
    watcher.ready = false;
    battle.used('Overwatch');
    yield* shoot(battle, shot);
    if (!isStanding(mover)) endActivation(battle, mover);
  }
}
