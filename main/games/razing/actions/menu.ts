import { type Action, plainAction } from '../../../engine/actions.ts';
import { pickMany } from '../../../engine/prompts.ts';
import { activationOf, begin, spend } from '../rules/activation.ts';
import { affliction, endure } from '../rules/afflictions.ts';
import { isBrawler } from '../rules/charges.ts';
import { quit } from '../rules/end-phase.ts';
import { endActivation } from '../rules/falling.ts';
import { isEngaged, near } from '../rules/field.ts';
import { friendsOf, gunsOf, has, is, isDown, kitOf, note, uses } from '../rules/fighters.ts';
import { runForCover } from '../rules/nerve.ts';
import { isSentry } from '../rules/stealth.ts';
import type { Fight, Fighter, Side } from '../state.ts';
import { charge, coups, fights, retreat } from './fighting.ts';
import { doorActions, rescues } from './handling.ts';
import { crawl, escapes, risings, takeCover, turn, walks } from './moving.ts';
import { sentryActions } from './sentries.ts';
import { aim, lobs, reloads, shots } from './shooting.ts';
import { tacticActions } from './tactics.ts';

const GROUP_RANGE = 3;
const GROUP_SIZES: Record<string, number | undefined> = { leader: 2, champion: 1 };

function end(battle: Fight, fighter: Fighter): Action {
  return plainAction({
    id: 'end',
    label: 'End',
    hint: `End ${fighter.name}’s activation.`,
    ends: true,
    *run() {
      begin(battle, fighter);
      endActivation(battle, fighter);
    },
  });
}

/** The Ready friends that this fighter could take along, before it acts. */
export function followersOf(battle: Fight, leader: Fighter): Fighter[] {
  const { activation, group } = battle.state;
  if (activation || group.length > 0 || !GROUP_SIZES[kitOf(battle, leader).rank]) return [];
  return friendsOf(battle, leader).filter(
    (each) => each.ready && near(battle, leader, each, GROUP_RANGE),
  );
}

function groupActivations(battle: Fight, leader: Fighter): Action[] {
  const followers = followersOf(battle, leader);
  if (followers.length === 0) return [];
  const most =
    (GROUP_SIZES[kitOf(battle, leader).rank] ?? 0) +
    Number(has(battle, leader, 'Commanding Presence'));
  const action = plainAction({
    id: 'group',
    counts: 'group-activation',
    label: 'Group',
    hint: `Group Activation: up to ${most} Ready within ${GROUP_RANGE}" act with ${leader.name} before the enemy does.`,
    cost: 'Free',
    *run() {
      const chosen = yield* pickMany({
        seat: leader.side,
        topic: 'group',
        text: `Who acts with ${leader.name}? Choose up to ${most}.`,
        options: followers.map((value) => ({
          id: value.id,
          label: value.name,
          piece: value.id,
          value,
        })),
        min: 1,
        max: most,
        advise: () =>
          followers.toSorted((a, b) => Number(isDown(a)) - Number(isDown(b))).slice(0, most),
      });
      uses(battle, leader, 'Commanding Presence');
      battle.state.group = [leader, ...chosen].map(({ id }) => id);
      note(
        battle,
        `${leader.name} leads ${chosen.map(({ name }) => name).join(' and ')}.`,
        leader.id,
      );
    },
  });
  return [action];
}

/** The one thing that a burning, blinded or Broken fighter must do. */
function compulsion(battle: Fight, fighter: Fighter): Action | undefined {
  const { taken, points } = activationOf(battle, fighter);
  const label =
    battle.state.activation?.fighter === fighter.id ? undefined : affliction(battle, fighter);
  if (label) {
    return plainAction({
      id: 'endure',
      label,
      hint: 'This comes before anything else in its activation.',
      *run() {
        begin(battle, fighter);
        yield* endure(battle, fighter);
      },
    });
  }
  if (!is(fighter, 'Broken') || points < 2 || taken.includes('Run for Cover')) return undefined;
  return plainAction({
    id: 'run-for-cover',
    label: 'Run for Cover',
    hint: 'A Broken fighter runs 2D6" away from the enemy and out of sight.',
    cost: 'Double',
    *run() {
      spend(battle, fighter, 'Run for Cover', 'Double');
      yield* runForCover(battle, fighter);
      endActivation(battle, fighter);
    },
  });
}

function activeActions(battle: Fight, fighter: Fighter): Action[] {
  const guns = gunsOf(battle, fighter);
  const longest = Math.max(
    0,
    ...guns.map(({ long, traits }) => (traits.has('Template') ? Infinity : long)),
  );
  const attacks = [charge(battle, fighter), ...shots(battle, fighter)];
  // A click on an enemy means the first of these that can be done.
  if (!isBrawler(battle, fighter, longest)) attacks.push(...attacks.splice(0, 1));
  return [
    ...walks(battle, fighter),
    ...rescues(battle, fighter),
    ...coups(battle, fighter),
    ...fights(battle, fighter),
    ...attacks,
    ...(guns.length > 0 ? [aim(battle, fighter)] : []),
    ...reloads(battle, fighter),
    ...doorActions(battle, fighter),
    ...groupActivations(battle, fighter),
    takeCover(battle, fighter),
    turn(battle, fighter),
    ...lobs(battle, fighter),
    ...escapes(battle, fighter),
  ];
}

export function actionsOf(battle: Fight, fighter: Fighter): Action[] {
  const compelled = compulsion(battle, fighter);
  if (compelled) return [compelled];
  const done = end(battle, fighter);
  if (is(fighter, 'Broken')) return [done];
  if (isDown(fighter)) return [crawl(battle, fighter), ...escapes(battle, fighter), done];
  if (isSentry(battle, fighter)) {
    const { actions, mayPass } = sentryActions(battle, fighter);
    return mayPass ? [...actions, done] : actions;
  }
  const cards = tacticActions(battle, fighter);
  if (fighter.posture === 'pinned') {
    const blindFire = [...shots(battle, fighter), ...lobs(battle, fighter)];
    return [
      ...risings(battle, fighter),
      crawl(battle, fighter),
      ...blindFire,
      ...reloads(battle, fighter),
      ...groupActivations(battle, fighter),
      ...escapes(battle, fighter),
      ...cards,
      done,
    ];
  }
  if (isEngaged(battle, fighter))
    return [
      ...fights(battle, fighter),
      retreat(battle, fighter),
      ...groupActivations(battle, fighter),
      ...cards,
      done,
    ];
  return [...activeActions(battle, fighter), ...cards, done];
}

/** What a gang can do in place of its first activation of a round. */
export function gangActions(battle: Fight, side: Side): Action[] {
  const { gangs, started, group } = battle.state;
  if (!gangs[side].bottled || started.includes(side) || group.length > 0) return [];
  const flee = plainAction({
    id: 'quit',
    label: 'Quit the Field',
    hint: 'The gang has bottled out, so it may leave now. Engaged fighters test Initiative or are Seriously Injured.',
    run: () => quit(battle, side),
  });
  return [flee];
}
