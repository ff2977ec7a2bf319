import { bearing, type Point } from '../../../../shared/geometry.ts';
import type { Area } from '../../../../shared/scene.ts';
import { type Action, facingAction, plainAction, pointAction } from '../../../engine/actions.ts';
import type { Rule } from '../../../engine/rule.ts';
import { takeAction } from '../../../engine/take-action.ts';
import { distance } from '../../../table/plane.ts';
import { flood } from '../../../table/reach.ts';
import { settle, type Table } from '../../../table/table.ts';
import { turnTo } from '../rules/activation.ts';
import { mapOf, tableIn } from '../rules/field.ts';
import { friendsOf, is } from '../rules/fighters.ts';
import { cannotStop } from '../rules/moves.ts';
import { type Post, postsOf } from '../rules/posts.ts';
import { isSentry, PLAIN_SIGHT_RANGE } from '../rules/stealth.ts';
import type { Fight, Fighter, Side } from '../state.ts';
import { coneOf } from '../views/cones.ts';

/** Where one fighter may be set up, and where it would like to be. */
export interface Zone {
  /** Why not here. */
  refusal(at: Point): string | undefined;
  /** Moves a place that is nearly right to where it must be, such as against an edge. */
  snap?(at: Point): Point;
  appeal(post: Post): number;
  /** A costlier test, which the most appealing places are put through. */
  prefers?(at: Point): boolean;
  facing(at: Point): number;
}

export interface Deployment {
  side: Side;
  fighters: Fighter[];
  text: string;
  order?: string;
  zoneOf: (fighter: Fighter) => Zone;
}

const PLACES_TRIED = 30;
const ELBOW_ROOM = 3.2;
const ZONE_CELL = 0.5;

export function centreOf({ width, height }: Table): Point {
  return { x: width / 2, y: height / 2, z: 0 };
}

export function facingCentre(battle: Fight, at: Point): number {
  return bearing(at, centreOf(tableIn(battle)));
}

/** Bunched fighters share Blasts and panic. */
function crowding(friends: Fighter[], at: Point): number {
  return friends.reduce(
    (sum, friend) => sum + Math.max(0, ELBOW_ROOM - distance(friend.at, at)),
    0,
  );
}

/** Puts a fighter somewhere sensible in its zone or, if that is full, as near as may be. */
export function place(battle: Fight, fighter: Fighter, zone: Zone): void {
  const friends = friendsOf(battle, fighter);
  const ranked = (posts: Post[]): Point[] =>
    posts
      .map((post) => ({ post, appeal: zone.appeal(post) - 1.5 * crowding(friends, post.at) }))
      .sort((a, b) => b.appeal - a.appeal)
      .map(({ post }) => zone.snap?.(post.at) ?? post.at);
  const { all } = postsOf(mapOf(battle));
  const fits = (at: Point): boolean => !cannotStop(battle, fighter, at);
  const inside = all.filter(({ at }) => !zone.refusal(zone.snap?.(at) ?? at));
  const best = ranked(inside)
    .values()
    .filter(fits)
    .take(zone.prefers ? PLACES_TRIED : 1)
    .toArray();
  const at =
    best.find((each) => zone.prefers?.(each)) ??
    best[0] ??
    ranked(all).find(fits) ??
    centreOf(tableIn(battle));
  fighter.place = 'table';
  fighter.at = { ...at };
  fighter.facing = zone.facing(at);
  const text = `${fighter.name} is set up${is(fighter, 'Hidden') ? ', Hidden' : ''}.`;
  battle.log({ kind: 'appear', piece: fighter.id, text: battle.state.round > 0 ? text : '' });
}

export function zoneAreas(battle: Fight, allows: (at: Point) => boolean): Area[] {
  const [shapes = []] = flood(
    tableIn(battle),
    1,
    (at) => (allows(at) ? 0 : -1),
    undefined,
    ZONE_CELL,
  );
  return shapes.map((shape) => ({
    id: `zone-${shape.z}`,
    shape,
    tone: 'good',
    label: 'Set up here',
  }));
}

function adjustments(battle: Fight, fighter: Fighter, zone: Zone): Action[] {
  const snapped = (at: Point): Point => zone.snap?.(at) ?? at;
  const cones = (at: Point, facing: number): Area[] =>
    isSentry(battle, fighter)
      ? [coneOf(battle, { ...fighter, at, facing }, PLAIN_SIGHT_RANGE, 'info')]
      : [];
  const move = pointAction({
    id: 'place',
    label: 'Place',
    hint: `Set ${fighter.name} up somewhere else.`,
    primary: true,
    turns: true,
    areas: () => zoneAreas(battle, (at) => !zone.refusal(snapped(at))),
    samples: (random) =>
      random
        .shuffle(postsOf(mapOf(battle)).all.filter(({ at }) => !zone.refusal(snapped(at))))
        .slice(0, 24)
        .map(({ at }) => at),
    plan(choice) {
      const at = snapped(settle(tableIn(battle), choice.at));
      return (
        zone.refusal(at) ??
        cannotStop(battle, fighter, at) ?? { at, facing: choice.facing ?? zone.facing(at) }
      );
    },
    preview: ({ at, facing }) => ({
      ghosts: [{ piece: fighter.id, at, facing }],
      areas: cones(at, facing),
    }),
    *run({ at, facing }) {
      fighter.at = { ...at };
      fighter.facing = facing;
      battle.log({ kind: 'appear', piece: fighter.id, text: '' });
    },
  });
  const face = facingAction({
    id: 'turn',
    label: 'Turn',
    plan: (choice) => choice,
    preview: ({ facing }) => ({
      ghosts: [{ piece: fighter.id, at: fighter.at, facing }],
      areas: cones(fighter.at, facing),
    }),
    *run({ facing }) {
      turnTo(battle, fighter, facing);
    },
  });
  return [move, face];
}

/** Sets the fighters up sensibly, and lets their player rearrange them until satisfied. */
export function* deploy(battle: Fight, { side, fighters, text, order, zoneOf }: Deployment): Rule {
  for (const fighter of fighters) place(battle, fighter, zoneOf(fighter));
  const progress = { done: fighters.length === 0 };
  const confirm = plainAction({
    id: 'done',
    label: 'Done',
    hint: 'Keep these positions.',
    ends: true,
    *run() {
      progress.done = true;
    },
  });
  while (!progress.done) {
    yield* takeAction(battle, {
      seat: side,
      topic: 'deploy',
      text,
      order,
      actors: fighters.map(({ id }) => id),
      actions(id) {
        const fighter = fighters.find((each) => each.id === id);
        return fighter ? adjustments(battle, fighter, zoneOf(fighter)) : [confirm];
      },
      declined: { action: 'done' },
      advise: () => [{ answer: { action: 'done' }, score: 0, why: 'keeps these positions' }],
    });
  }
}
