import type { Point } from '../../../../shared/geometry.ts';
import { distance } from '../../../table/plane.ts';
import { isBrawler } from '../rules/charges.ts';
import { hvtOf, mapOf } from '../rules/field.ts';
import { enemiesOf, friendsOf, is, isDown } from '../rules/fighters.ts';
import { holderOf, OBJECTIVE_RANGE } from '../rules/objectives.ts';
import { fieldFrom, fieldFromEdges, postAt, postsOf } from '../rules/posts.ts';
import type { Fight, Fighter } from '../state.ts';
import { styleOf } from './style.ts';
import { loadedGuns, nearest } from './worth.ts';

/** Where a fighter is making for. */
export interface Goal {
  name: string;
  /** The walking distance to it from each post. */
  field: Float32Array;
  /** Getting nearer than this gains nothing. */
  enough: number;
  /** What an inch nearer is worth, and what being there is. */
  pull: number;
  prize: number;
  /** How much it minds being shot at. */
  caution: number;
  /** What standing above the ground is worth, for the view. */
  vantage?: number;
}

export function fieldTo(battle: Fight, at: Point): Float32Array {
  const posts = postsOf(mapOf(battle));
  const post = postAt(posts, at);
  return fieldFrom(posts, `${post?.index}`, () => (post ? [post] : []));
}

const LONG_GUN = 24;

function hunt(
  battle: Fight,
  fighter: Fighter,
  from: { at: Point; radius: number },
  shootersKeenness = 1,
): Goal {
  const all = enemiesOf(battle, fighter).filter((each) => !is(each, 'Hidden'));
  const up = all.filter((each) => !isDown(each));
  const [quarry] = nearest(from, up.length > 0 ? up : all, 1);
  const longest = Math.max(0, ...loadedGuns(battle, fighter).map(({ long }) => long));
  const brawls = longest <= 8 || isBrawler(battle, fighter, longest);
  // Patience wears thin, so that two gangs do not hide from each other for ever.
  const pull = (brawls ? 0.24 : 0.13) + 0.012 * battle.state.round;
  const patient = longest >= LONG_GUN && battle.state.round <= 3;
  const at = quarry?.at ?? hvtOf(battle)?.at ?? fighter.at;
  return {
    name: quarry?.name ?? 'cover',
    field: fieldTo(battle, at),
    enough: brawls ? 2 : patient ? 14 : 6,
    vantage: longest >= LONG_GUN ? 1.2 : 0,
    pull: brawls ? pull : pull * shootersKeenness,
    prize: 0,
    caution: 0.4,
  };
}

function objectiveFor(battle: Fight, fighter: Fighter): Point | undefined {
  const friends = friendsOf(battle, fighter).filter((each) => !isDown(each));
  const burden = (at: Point): number => {
    const away = distance(fighter.at, at);
    const nearer = friends.filter((each) => distance(each.at, at) < away).length;
    const safe = holderOf(battle, at) === fighter.side && away > OBJECTIVE_RANGE + 1;
    return away + 5 * nearer + (safe ? 6 : 0);
  };
  return battle.state.objectives.toSorted((a, b) => burden(a) - burden(b))[0];
}

export function goalOf(battle: Fight, fighter: Fighter): Goal {
  const { attacker, fighters } = battle.state;
  const { hunting, defending, raiding, rescuing, scavenging } = styleOf(battle);
  const toward = (name: string, at: Point, rest: Omit<Goal, 'name' | 'field'>): Goal => ({
    name,
    field: fieldTo(battle, at),
    ...rest,
  });
  if (is(fighter, 'Freed')) {
    return {
      name: 'the table edge',
      field: fieldFromEdges(postsOf(mapOf(battle))),
      enough: 0,
      pull: 1.2 * rescuing,
      prize: 0,
      caution: 0.3,
    };
  }
  const hvt = hvtOf(battle);
  if (hvt && hvt.wounds > 0) {
    if (fighter.side === attacker)
      return toward('the HVT', hvt.at, {
        enough: 3.5,
        pull: 0.32 * raiding,
        prize: 0,
        caution: 0.25,
      });
    const goal = hunt(battle, fighter, {
      at: { ...hvt.at, x: (hvt.at.x + fighter.at.x) / 2, y: (hvt.at.y + fighter.at.y) / 2 },
      radius: 0,
    });
    return { ...goal, pull: (goal.pull + 0.08) * defending, caution: 0.25 };
  }
  const captive = fighters.find(
    (each) => each.place === 'table' && (is(each, 'Captive') || is(each, 'Freed')),
  );
  if (captive && is(captive, 'Captive') && captive.side === fighter.side) {
    return toward(captive.name, captive.at, {
      enough: 1.6,
      pull: 0.36 * rescuing,
      prize: 5 * rescuing,
      caution: 0.25,
    });
  }
  if (captive && captive.side !== fighter.side) {
    if (is(captive, 'Freed'))
      return toward(captive.name, captive.at, {
        enough: 3,
        pull: 0.3 * rescuing,
        prize: 0,
        caution: 0.2,
      });
    return toward(captive.name, captive.at, {
      enough: 8,
      pull: 0.2 * rescuing,
      prize: 0,
      caution: 0.4,
    });
  }
  const objective = objectiveFor(battle, fighter);
  if (objective)
    return toward('the scrap', objective, {
      enough: OBJECTIVE_RANGE - 0.4,
      pull: 0.32 * scavenging,
      prize: 2.5 * scavenging,
      caution: 0.3,
    });
  return hunt(battle, fighter, fighter, hunting);
}

const LOST = 80;

export function progress({ enough, pull, prize }: Goal, away: number): number {
  return away <= enough ? prize : -pull * (Math.min(away, LOST) - enough);
}
