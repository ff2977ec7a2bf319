import { bearing } from '../../../../shared/geometry.ts';
import { type Action, pieceAction, plainAction } from '../../../engine/actions.ts';
import type { Rule } from '../../../engine/rule.ts';
import { plainProfile } from '../content/kit.ts';
import type { Mark } from '../content/marks.ts';
import { type TacticName, tacticCard, tacticNamed } from '../content/tactics.ts';
import { begin, turnTo } from '../rules/activation.ts';
import { runOut } from '../rules/ammo.ts';
import { modifiersOf, succeeds, testInitiative, testMind } from '../rules/checks.ts';
import { doorsWithin, unlockDoor } from '../rules/doors.ts';
import { isActive, within } from '../rules/field.ts';
import {
  announce,
  enemiesOf,
  friendsOf,
  gunsOf,
  is,
  isDown,
  isLoaded,
  kitOf,
  mark,
  onTable,
  unmark,
} from '../rules/fighters.ts';
import { playFromHand } from '../rules/hand.ts';
import { resolveHit } from '../rules/hits.ts';
import { alert } from '../rules/stealth.ts';
import type { Fight, Fighter } from '../state.ts';
import { stand } from './moving.ts';

/** A card that the acting fighter plays. One with no `targets` is played on that fighter. */
interface Play {
  targets?(battle: Fight, user: Fighter): Fighter[];
  /** Why it would do nothing now. */
  idle?(battle: Fight, user: Fighter): string | undefined;
  run(battle: Fight, user: Fighter, target: Fighter): Rule;
}

const DEBRIS = plainProfile('Falling debris', { strength: 3 });

function boon(name: Mark): Play {
  return {
    *run(_, user) {
      mark(user, name);
    },
  };
}

function enemiesWithin(battle: Fight, user: Fighter, range: number): Fighter[] {
  return enemiesOf(battle, user).filter(
    (each) => !is(each, 'Hidden') && !isDown(each) && within(user, each, range),
  );
}

export function pinnedNear(battle: Fight, user: Fighter): Fighter[] {
  return onTable(battle, user.side).filter(
    (each) => each.posture === 'pinned' && within(user, each, 6),
  );
}

function broken(battle: Fight, user: Fighter): Fighter[] {
  return onTable(battle, user.side).filter((each) => is(each, 'Broken'));
}

function shutDoors(battle: Fight, user: Fighter): ReturnType<typeof doorsWithin> {
  return doorsWithin(battle, user, 6).filter(({ id }) => battle.state.doors[id] !== 'open');
}

/** The two cards that are absent answer something: see `react`. */
export const PLAYS: Partial<Record<TacticName, Play>> = {
  'Dead Eye': boon('Dead Eye'),
  'Hot Loads': boon('Hot Loads'),
  Frenzy: boon('Frenzy'),
  'Fleet of Foot': boon('Fleet of Foot'),
  'Hunker Down': boon('Hunker Down'),
  'Muffled Shots': boon('Muffled Shots'),
  'Weak Spot': boon('Weak Spot'),
  Unflinching: boon('Unflinching'),
  'Adrenaline Surge': {
    *run(battle, user) {
      begin(battle, user).points++;
    },
  },
  'Spare Magazine': {
    idle: (_, user) => (user.empty.length > 0 ? undefined : 'Nothing is Out of Ammo.'),
    *run(_, user) {
      user.empty = [];
    },
  },
  'On Your Feet': {
    idle: (battle, user) =>
      pinnedNear(battle, user).length > 0 ? undefined : 'Nobody near is Pinned.',
    *run(battle, user) {
      for (const each of pinnedNear(battle, user)) stand(battle, each);
    },
  },
  'Field Dressing': {
    idle: (battle, user) =>
      user.fleshWounds > 0 || user.wounds < kitOf(battle, user).stats.wounds
        ? undefined
        : `${user.name} is unhurt.`,
    *run(battle, user) {
      user.fleshWounds = 0;
      user.wounds = Math.min(user.wounds + 1, kitOf(battle, user).stats.wounds);
      battle.log({ kind: 'effect', style: 'heal', at: user.at, label: 'Patched up', text: '' });
    },
  },
  'Rallying Cry': {
    idle: (battle, user) => (broken(battle, user).length > 0 ? undefined : 'Nobody is Broken.'),
    *run(battle, user) {
      for (const each of broken(battle, user)) {
        unmark(each, 'Broken');
        announce(battle, each, 'Rallies', `${each.name} rallies.`);
      }
    },
  },
  'Smoke Screen': {
    *run({ state }, user) {
      state.clouds.push({ at: { ...user.at } });
    },
  },
  'Seize the Initiative': {
    *run({ state }, user) {
      state.seized = user.side;
    },
  },
  'Master Key': {
    idle: (battle, user) =>
      shutDoors(battle, user).length > 0 ? undefined : 'No closed door is within 6".',
    *run(battle, user) {
      for (const door of shutDoors(battle, user)) unlockDoor(battle, door, 'A door slides open.');
    },
  },
  'Stimm Shot': {
    targets: (battle, user) =>
      friendsOf(battle, user).filter((each) => isDown(each) && within(user, each, 12)),
    *run(battle, _, target) {
      target.posture = 'pinned';
      unmark(target, 'Webbed');
      battle.log({
        kind: 'effect',
        style: 'heal',
        at: target.at,
        label: 'Recovers',
        text: `${target.name} comes round.`,
      });
    },
  },
  'Second Wind': {
    targets: (battle, user) =>
      friendsOf(battle, user).filter(
        (each) => !each.ready && !isDown(each) && within(user, each, 6),
      ),
    *run(battle, _, target) {
      target.ready = true;
      announce(battle, target, 'Ready', `${target.name} is Ready again.`);
    },
  },
  'Dud Rounds': {
    targets: (battle, user) =>
      enemiesWithin(battle, user, 18).filter((each) =>
        gunsOf(battle, each).some((gun) => isLoaded(each, gun)),
      ),
    *run(battle, user, target) {
      const gun = gunsOf(battle, target).find((each) => isLoaded(target, each));
      if (gun && (yield* succeeds(battle, { text: 'Dud Rounds', need: 3, side: user.side })))
        runOut(battle, target, gun);
    },
  },
  'Falling Debris': {
    targets: (battle, user) => enemiesWithin(battle, user, 18),
    *run(battle, user, target) {
      if (!(yield* testInitiative(battle, target, 'to leap clear'))) {
        yield* resolveHit(battle, { profile: DEBRIS, from: user.at }, target);
      }
      alert(battle, target, 'is startled');
    },
  },
  Hesitation: {
    targets: (battle, user) => enemiesWithin(battle, user, 18).filter(({ ready }) => ready),
    *run(battle, _, target) {
      if (yield* testMind(battle, target, 'willpower', 'to act', modifiersOf(['Hesitation', -2])))
        return;
      target.ready = false;
      announce(battle, target, 'Hesitates', `${target.name} loses its go.`);
    },
  },
  'Thrown Bolt': {
    targets: (battle, user) =>
      enemiesWithin(battle, user, 12).filter((each) => isActive(battle, each)),
    *run(battle, user, target) {
      turnTo(battle, target, bearing(user.at, target.at));
    },
  },
};

function cardAction(battle: Fight, user: Fighter, id: string): Action {
  const name = tacticNamed(battle.content, id);
  const play = name && PLAYS[name];
  const card = tacticCard(battle.content, id);
  const view = {
    id: `tactic:${id}`,
    counts: name ?? card.name,
    label: card.name,
    hint: card.text,
    group: 'Tactics',
    cost: 'Free',
  };
  function* run(target: Fighter): Rule {
    begin(battle, user);
    playFromHand(battle, user.side, id);
    if (play) yield* play.run(battle, user, target);
  }
  const targets = play?.targets?.(battle, user);
  if (!targets) {
    const waits = name && !play ? 'You will be offered this card when it applies.' : undefined;
    return plainAction({
      ...view,
      ruledOut: waits ?? play?.idle?.(battle, user),
      run: () => run(user),
    });
  }
  return pieceAction<Fighter>({
    ...view,
    ruledOut: targets.length > 0 ? undefined : 'Nobody in range suits it.',
    targets: () => targets.map((each) => each.id),
    plan: ({ target }) => targets.find((each) => each.id === target) ?? 'That is not a target.',
    preview: () => ({ lines: [card.text ?? ''] }),
    run,
  });
}

export function tacticActions(battle: Fight, user: Fighter): Action[] {
  return battle.state.gangs[user.side].hand.map((id) => cardAction(battle, user, id));
}
