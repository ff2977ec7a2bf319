import { breadth } from '../../../engine/advice.ts';
import type { Random } from '../../../engine/random.ts';
import type { Candidate } from '../../../engine/rule.ts';
import { middleOf } from '../../../table/footprint.ts';
import { between, distance, raised } from '../../../table/plane.ts';
import { Routes } from '../../../table/routes.ts';
import { forcing, terminalChance } from '../actions/handling.ts';
import { runningDistance } from '../actions/moving.ts';
import { activationOf } from '../rules/activation.ts';
import { chanceOnD6 } from '../rules/checks.ts';
import { doorsWithin, isLockedTo } from '../rules/doors.ts';
import { brinkOf } from '../rules/falling.ts';
import { mapOf, near } from '../rules/field.ts';
import { friendsOf, has, is, isDown, movementOf } from '../rules/fighters.ts';
import { cannotStop, journeyOf } from '../rules/moves.ts';
import { type Post, postAt, postsOf } from '../rules/posts.ts';
import { sightingsOn } from '../rules/travel.ts';
import type { Fight, Fighter } from '../state.ts';
import { bestWorth, quarries, shotOptions } from './attacks.ts';
import { type Goal, goalOf, progress } from './goals.ts';
import { exposure, surpriseWorth } from './stealth.ts';
import { loadedGuns, threatTo } from './worth.ts';

/** How many times the usual number of places a fighter thinks about. */
const CARE = { usually: 1, pondering: 4 };

/** A fighter's situation, against which other places are measured. */
export interface Outlook {
  goal: Goal;
  away: number;
  threat: number;
  surprise: number;
  care: number;
  /** What standing somewhere else is worth, against standing here. */
  gain(there: Fighter, post?: Post): number;
}

export function outlookOf(battle: Fight, fighter: Fighter): Outlook {
  const goal = goalOf(battle, fighter);
  const posts = postsOf(mapOf(battle));
  const surprise = surpriseWorth(battle, fighter);
  const awayAt = ({ at }: Fighter, post = postAt(posts, at)): number =>
    goal.field[post?.index ?? -1] ?? Infinity;
  const patients = friendsOf(battle, fighter).filter(isDown);
  const worth = (there: Fighter, away: number, threat: number): number =>
    progress(goal, away) +
    (there.at.z > 1 ? (goal.vantage ?? 0) : 0) -
    goal.caution * threat -
    (surprise > 0 ? surprise * exposure(battle, there) : 0) -
    (brinkOf(battle, there) ? 0.15 * threat : 0) +
    (patients.some((each) => near(battle, there, each, 1)) ? 1 : 0);
  const away = awayAt(fighter);
  const threat = threatTo(battle, fighter);
  const here = worth(fighter, away, threat);
  return {
    goal,
    away,
    threat,
    surprise,
    care: breadth(battle, CARE),
    gain: (there, post) => worth(there, awayAt(there, post), threatTo(battle, there)) - here,
  };
}

const NEAREST_TRIED = 4;
const SHELTERS_TRIED = 4;
const PERCHES_TRIED = 2;
const OTHERS_TRIED = 3;
const MOST_PROBES = 14;

/** A few reachable posts: the nearest to the goal, some in shelter, and some by chance. */
function shortlist(
  posts: Post[],
  outlook: Outlook,
  random: Random,
  reachable: (post: Post) => boolean,
): Post[] {
  const awayOf = ({ index }: Post): number =>
    Math.max(outlook.goal.enough, outlook.goal.field[index] ?? Infinity);
  const shuffled = posts
    .map((post) => ({ post, order: random.float() }))
    .sort((a, b) => a.order - b.order)
    .map(({ post }) => post);
  const onward = shuffled.toSorted((a, b) => awayOf(a) - awayOf(b));
  const take = (list: Post[], count: number, probes = MOST_PROBES): Post[] =>
    list
      .values()
      .take(probes * outlook.care)
      .filter(reachable)
      .take(count * outlook.care)
      .toArray();
  return [
    ...new Set([
      ...take(onward, NEAREST_TRIED, 4 * MOST_PROBES),
      ...take(
        onward.filter(({ sheltered }) => sheltered),
        SHELTERS_TRIED,
      ),
      ...take(
        onward.filter(({ level }) => level > 0),
        outlook.goal.vantage ? PERCHES_TRIED : 0,
      ),
      ...take(shuffled, OTHERS_TRIED),
    ]),
  ];
}

const ROUTES_WATCHED = 3;

export function moveCandidates(
  battle: Fight,
  fighter: Fighter,
  outlook: Outlook,
  random: Random,
): Candidate[] {
  const { points, taken } = activationOf(battle, fighter);
  const movement = movementOf(battle, fighter);
  const limit = points >= 2 ? runningDistance(battle, fighter) : movement;
  const routes = new Routes(journeyOf(battle, fighter, limit));
  const { field, name } = outlook.goal;
  const around = postsOf(mapOf(battle)).all.filter(({ at }) => {
    const length = distance(at, fighter.at);
    return length <= limit && length > 0.5;
  });
  const guns = loadedGuns(battle, fighter).filter(
    ({ traits }) => !traits.has('Unwieldy') || has(battle, fighter, 'Suspensor'),
  );
  const targets = quarries(battle, fighter, 2 + outlook.care);
  const band = (action: string, least: number, most: number, shoots: boolean): Candidate[] => {
    // A post cannot be nearer the goal by much more than the walk to it, but for doors and drops.
    const likely = around.filter(
      ({ at, index }) =>
        distance(at, fighter.at) <= most && (field[index] ?? 0) >= outlook.away - most - 18,
    );
    const reachable = ({ at }: Post): boolean => {
      const cost = routes.costTo(at);
      return cost > least && cost <= most && !cannotStop(battle, fighter, at);
    };
    return shortlist(likely, outlook, random, reachable).map((post) => {
      const there = { ...fighter, at: post.at };
      const stance = { turns: true, hip: action === 'double-move' };
      const shot = shoots ? bestWorth(shotOptions(battle, there, guns, targets, stance)) : 0;
      const closer = (field[post.index] ?? 0) < outlook.away;
      const aim =
        shot > 0 ? 'moves for a shot' : closer ? `makes for ${name}` : 'looks for a safer place';
      return {
        answer: { actor: fighter.id, action, at: post.at },
        score: outlook.gain(there, post) + 0.95 * shot - 0.05,
        why: `${fighter.name} ${aim}`,
      };
    });
  };
  const mayShoot = points >= 2 && (!taken.includes('Shoot') || has(battle, fighter, 'Fast Shot'));
  const candidates = [
    ...band('move', 0, movement, mayShoot),
    ...(points >= 2
      ? band('double-move', movement, limit, has(battle, fighter, 'Hip Shooting'))
      : []),
  ].sort((a, b) => b.score - a.score);
  if (outlook.surprise === 0 || !is(fighter, 'Hidden')) return candidates;
  return candidates.slice(0, ROUTES_WATCHED * outlook.care).map((candidate) => {
    const route = candidate.answer.at && routes.to(candidate.answer.at);
    const there = { ...fighter, at: candidate.answer.at ?? fighter.at };
    const seen = route && sightingsOn(battle, fighter, route).length > 0;
    return seen
      ? { ...candidate, score: candidate.score - outlook.surprise * (1 - exposure(battle, there)) }
      : candidate;
  });
}

/** A closed door is worth opening when the goal is nearer from its far side. */
export function doorCandidates(
  battle: Fight,
  fighter: Fighter,
  { goal, away, surprise }: Outlook,
): Candidate[] {
  const actor = fighter.id;
  return doorsWithin(battle, fighter, 1).flatMap((door) => {
    if (battle.state.doors[door.id] === 'open') return [];
    const middle = middleOf(door.shape);
    const wide = door.shape.east - door.shape.west > door.shape.south - door.shape.north;
    const opposite = wide ? { x: middle.x, y: fighter.at.y } : { x: fighter.at.x, y: middle.y };
    const beyond = between(opposite, middle, 1 + 1 / distance(opposite, middle));
    const post = postAt(postsOf(mapOf(battle)), raised(beyond, fighter.at.z));
    if ((goal.field[post?.index ?? -1] ?? Infinity) >= away) return [];
    const score = 1 + goal.pull * movementOf(battle, fighter) - 0.1 * surprise;
    const why = `${fighter.name} opens the way to ${goal.name}`;
    if (!isLockedTo(battle, fighter, door))
      return [{ answer: { actor, action: `door:${door.id}` }, score, why }];
    const forces = chanceOnD6(forcing(battle, fighter, door).need);
    return [
      {
        answer: { actor, action: `terminal:${door.id}` },
        score: score * (0.4 + terminalChance(battle, fighter)),
        why,
      },
      {
        answer: { actor, action: `force:${door.id}` },
        score: forces > 0 ? score * (0.4 + forces) : -1,
        why,
      },
    ];
  });
}
