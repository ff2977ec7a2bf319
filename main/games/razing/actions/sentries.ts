import type { Modifier } from '../../../../shared/events.ts';
import { bearing, type Point } from '../../../../shared/geometry.ts';
import { inches, percent } from '../../../../shared/words.ts';
import { type Action, facingAction, pieceAction, plainAction } from '../../../engine/actions.ts';
import { chance } from '../../../engine/distribution.ts';
import type { Candidate, Rule } from '../../../engine/rule.ts';
import { takeAction } from '../../../engine/take-action.ts';
import { between3, distance, turnBetween } from '../../../table/plane.ts';
import { watchfulness } from '../opponent/stealth.ts';
import { activationOf, spend, terms, turnTo } from '../rules/activation.ts';
import { mindChance, rollOff, testMind } from '../rules/checks.ts';
import { endActivation } from '../rules/falling.ts';
import { inArc, isEngaged, noRoom } from '../rules/field.ts';
import { enemiesOf, is, isStanding, kitOf } from '../rules/fighters.ts';
import { patrolEnds, teamOf } from '../rules/patrols.ts';
import { raysOf, sightOf } from '../rules/sight.ts';
import {
  alert,
  attackerOf,
  detection,
  inPlainSight,
  keepWatch,
  PLAIN_SIGHT_RANGE,
  soundAlarm,
} from '../rules/stealth.ts';
import type { Fight, Fighter, Side } from '../state.ts';
import { coneOf } from '../views/cones.ts';
import { risings } from './moving.ts';

const LOOKOUT_TURN = 90;
const FACINGS = [0, 45, 90, 135, 180, 225, 270, 315];

function raiseAlarm(battle: Fight, sentry: Fighter): Action {
  return plainAction({
    id: 'raise-alarm',
    label: 'Raise the Alarm',
    hint: 'Every attacker stops being Hidden, the round ends, and Reinforcements start to arrive.',
    ...terms(battle, sentry, 'Raise the Alarm', 'Basic'),
    *run() {
      spend(battle, sentry, 'Raise the Alarm', 'Basic');
      endActivation(battle, sentry);
      sentry.deeds.push({ label: 'Raised the alarm', xp: 1 });
      soundAlarm(battle, sentry.at, `${sentry.name} raises the alarm!`);
    },
  });
}

/** As far towards a facing as a Lookout may still turn. */
function lookoutFacing(battle: Fight, lookout: Fighter, wanted: number): number {
  if (activationOf(battle, lookout).taken.length > 0) return lookout.facing;
  const turn = Math.max(-LOOKOUT_TURN, Math.min(LOOKOUT_TURN, turnBetween(lookout.facing, wanted)));
  return (lookout.facing + turn + 360) % 360;
}

interface Attempt {
  sneak: Fighter;
  facing: number;
  modifiers: Modifier[];
}

export function planDetect(battle: Fight, lookout: Fighter, sneak: Fighter): Attempt | string {
  const facing = lookoutFacing(battle, lookout, bearing(lookout.at, sneak.at));
  const turned = { ...lookout, facing };
  const modifiers = detection(battle, turned, sneak);
  if (typeof modifiers === 'string') return modifiers;
  return { sneak, facing: inArc(lookout, sneak) ? lookout.facing : facing, modifiers };
}

function detect(battle: Fight, lookout: Fighter): Action {
  const sneaks = enemiesOf(battle, lookout);
  const sneakOf = (id: string): Fighter | undefined => sneaks.find((each) => each.id === id);
  return pieceAction<Attempt>({
    id: 'detect',
    label: 'Detect',
    hint: 'Test Intelligence to spot an intruder in sight, or any within 9". The Lookout turns up to 90° first.',
    primary: true,
    ...terms(battle, lookout, 'Detect', 'Basic'),
    targets: () => sneaks.map(({ id }) => id),
    plan({ target }) {
      const sneak = sneakOf(target);
      return sneak ? planDetect(battle, lookout, sneak) : 'That is not an intruder.';
    },
    explain({ target }) {
      const sneak = sneakOf(target);
      return sneak ? { rays: raysOf(sightOf(battle, lookout, sneak)) } : {};
    },
    preview({ sneak, facing, modifiers }) {
      const odds = mindChance(battle, lookout, 'intelligence', modifiers);
      const rolls = [
        {
          label: 'Intelligence on 2D6',
          target: `${kitOf(battle, lookout).stats.intelligence}+`,
          modifiers,
        },
      ];
      return {
        ghosts: [{ piece: lookout.id, at: lookout.at, facing }],
        rays: raysOf(sightOf(battle, lookout, sneak)),
        odds: {
          headline: `${percent(odds)} to Detect`,
          unit: 'intruders',
          distribution: chance(odds),
          rolls,
        },
      };
    },
    *run({ sneak, facing, modifiers }) {
      spend(battle, lookout, 'Detect', 'Basic');
      turnTo(battle, lookout, facing);
      keepWatch(battle);
      if (is(lookout, 'Alerted')) return;
      const found = yield* testMind(
        battle,
        lookout,
        'intelligence',
        `to Detect ${sneak.name}`,
        modifiers,
      );
      if (found) alert(battle, lookout, `Detects ${sneak.name}`);
      else endActivation(battle, lookout);
    },
  });
}

function lookRound(battle: Fight, lookout: Fighter): Action {
  const { taken } = activationOf(battle, lookout);
  return facingAction({
    id: 'turn',
    label: 'Turn',
    hint: `Turn up to ${LOOKOUT_TURN}° either way.`,
    cost: 'Free',
    ruledOut: taken.length > 0 ? 'A Lookout turns once, before it looks.' : undefined,
    plan: ({ facing }) => ({ facing: lookoutFacing(battle, lookout, facing) }),
    preview: ({ facing }) => ({
      areas: [coneOf(battle, { ...lookout, facing }, PLAIN_SIGHT_RANGE, 'info')],
    }),
    *run({ facing }) {
      spend(battle, lookout, 'Turn', 'Free');
      turnTo(battle, lookout, facing);
    },
  });
}

function* walk(battle: Fight, team: Fighter[], facing: number, ends: Point[]): Rule {
  for (const [index, legger] of team.entries()) {
    const from = legger.at;
    const to = ends[index] ?? from;
    const text = `${legger.name} patrols ${inches(distance(from, to))}.`;
    battle.log({ kind: 'move', piece: legger.id, path: [from, to], facing, text });
    legger.facing = facing;
    legger.at = { ...to };
    const strides = Math.ceil(distance(from, to) * 2);
    for (let stride = 0; stride <= strides; stride++) {
      const passing = { ...legger, at: between3(from, to, stride / (strides || 1)) };
      // From inside a closed doorway there is nothing to see.
      const sneak = enemiesOf(battle, legger).find((each) => inPlainSight(battle, passing, each));
      if (sneak && !noRoom(battle, legger, passing.at))
        alert(battle, legger, `has ${sneak.name} in Plain Sight`);
    }
  }
}

/** The winner of a roll-off points the team, which then walks `length`. */
function steer(battle: Fight, team: Fighter[], seat: Side, length: number): Rule {
  const [leader] = team;
  const actor = leader?.id ?? '';
  const names = team.map(({ name }) => name).join(' and ');
  const posed = (facing: number): Fighter[] => {
    const ends = patrolEnds(battle, team, facing, length);
    return team.map((legger, index) => ({ ...legger, facing, at: ends[index] ?? legger.at }));
  };
  const point = facingAction({
    id: 'steer',
    label: length > 0 ? 'Walk' : 'Face',
    hint:
      length > 0
        ? 'Leggers walk straight, through unlocked doors, and stop 1" short of anything else.'
        : undefined,
    primary: true,
    plan: ({ facing }) => ({ facing, moved: posed(facing) }),
    preview: ({ facing, moved }) => ({
      ghosts: moved.map(({ id, at }) => ({ piece: id, at, facing })),
      areas: moved.map((legger) => coneOf(battle, legger, PLAIN_SIGHT_RANGE, 'info')),
    }),
    *run({ facing, moved }) {
      if (length > 0)
        yield* walk(
          battle,
          team,
          facing,
          moved.map(({ at }) => at),
        );
      else for (const legger of team) turnTo(battle, legger, facing);
      keepWatch(battle);
    },
  });
  const sign = seat === attackerOf(battle) ? -1 : 1;
  const candidate = (facing: number): Candidate => ({
    answer: { actor, action: 'steer', facing },
    score: sign * posed(facing).reduce((sum, legger) => sum + watchfulness(battle, legger), 0),
    why: `points ${names} ${sign > 0 ? 'towards' : 'away from'} the intruders`,
  });
  return takeAction(battle, {
    seat,
    topic: 'steer',
    order: 'steer',
    text:
      length > 0
        ? `You won the roll-off: send ${names} ${length}" in any direction.`
        : `You won the roll-off: turn ${names}.`,
    piece: actor,
    actors: [actor],
    actions: (id) => (id ? [point] : []),
    declined: { actor, action: 'steer', facing: leader?.facing ?? 0 },
    advise: () => FACINGS.map(candidate),
  });
}

function patrol(battle: Fight, legger: Fighter): Action {
  return plainAction({
    id: 'patrol',
    label: 'Patrol',
    hint: 'Roll off: the winner points the Legger, who walks the loser’s roll. Roll off again for its facing.',
    *run() {
      const team = teamOf(battle, legger);
      spend(battle, legger, 'Patrol', 'Double');
      for (const each of team) each.ready = false;
      const { winner, lower } = yield* rollOff(battle, `Who leads ${legger.name}`, {
        ties: legger.side,
      });
      yield* steer(battle, team, winner, lower);
      const second = yield* rollOff(battle, `Who turns ${legger.name}`, {
        ties: attackerOf(battle),
      });
      yield* steer(battle, team, second.winner, 0);
    },
  });
}

/** All that a defender can do before the alarm, and whether it may do nothing instead. */
export function sentryActions(
  battle: Fight,
  sentry: Fighter,
): { actions: Action[]; mayPass: boolean } {
  if (is(sentry, 'Alerted')) return { actions: [raiseAlarm(battle, sentry)], mayPass: true };
  if (!isStanding(sentry)) return { actions: risings(battle, sentry), mayPass: true };
  // Only an Active sentry Detects or patrols.
  if (isEngaged(battle, sentry)) return { actions: [], mayPass: true };
  if (sentry.role === 'Lookout')
    return { actions: [detect(battle, sentry), lookRound(battle, sentry)], mayPass: true };
  const fresh = activationOf(battle, sentry).taken.length === 0;
  if (sentry.role === 'Legger' && fresh)
    return { actions: [patrol(battle, sentry)], mayPass: false };
  return { actions: [], mayPass: true };
}
