import type { Area } from '../../../../shared/scene.ts';
import { type Action, facingAction } from '../../../engine/actions.ts';
import { pickOne } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import type { Cell } from '../../../grid/grid.ts';
import { ORDERS } from '../choices.ts';
import { COMPASS } from '../content.ts';
import { isAlive } from '../infected/roster.ts';
import { speedOf } from '../infected/route.ts';
import { distanceToHeroes } from '../infected/senses.ts';
import { DEGREES, inReach, isForward, straighten } from '../position.ts';
import { figuresAround, inSight, rangeOf } from '../sight.ts';
import {
  classOf,
  type Exodus,
  HEROES,
  type Infected,
  isAboard,
  type Survivor,
  takeOut,
} from '../state.ts';
import { shapeOf, siteOf } from '../terrain.ts';
import { resolveAttack } from './attack.ts';
import { type Blow, chancesOf } from './blows.ts';
import { pay, termsOf } from './costs.ts';
import { activeOfKind, loadedGuns, rangeOfGun, shotOf, strikeOf } from './weapons.ts';

/** The standing order keeps this many rounds for an infected that is about to arrive. */
const LAST_ROUNDS = 3;

function strikesOnAlert(battle: Exodus, hero: Survivor): boolean {
  return activeOfKind(battle, hero, 'melee').length > 0 && !hero.prone && !isAboard(battle, hero);
}

/** Tests squares against an alert. The mover, if given, does not hide the squares behind it. */
function coverOf(
  battle: Exodus,
  hero: Survivor,
  facing: number,
  mover?: Infected,
): (cell: Cell) => boolean {
  const [gun] = loadedGuns(battle, hero);
  const figures = new Map(figuresAround(battle, hero));
  if (mover) figures.delete(mover.at);
  return (cell) => {
    if (cell === hero.at || !isForward(battle, hero.at, facing, cell)) return false;
    if (!gun) return strikesOnAlert(battle, hero) && inReach(battle, hero.at, cell);
    const range = rangeOfGun(battle, gun) ?? Number.POSITIVE_INFINITY;
    return rangeOf(battle, hero.at, cell) <= range && inSight(battle, hero.at, cell, figures);
  };
}

export function alertArea(battle: Exodus, hero: Survivor, facing: number): Area {
  const cells = siteOf(battle).grid.cells.filter(coverOf(battle, hero, facing));
  return { id: `alert-${hero.id}`, tone: 'warn', shape: shapeOf(battle, cells) };
}

export function alertAction(battle: Exodus, hero: Survivor): Action {
  const armed = loadedGuns(battle, hero).length > 0 || strikesOnAlert(battle, hero);
  return facingAction({
    id: 'alert',
    counts: 'Alert',
    label: 'Alert',
    hint: 'Ends the turn. Attack each time an infected moves a square in front of you.',
    ...termsOf(battle, hero, 'alert', !armed && 'It needs a loaded gun or a melee weapon.'),
    plan: ({ facing }) => ({ direction: straighten(facing) }),
    preview: ({ direction }) => ({
      title: `Alert, facing ${COMPASS[direction / 2]}`,
      areas: [alertArea(battle, hero, direction)],
    }),
    *run({ direction }) {
      pay(battle, hero, 'alert');
      Object.assign(hero, { alert: direction, facing: direction * DEGREES });
      hero.turn.over = true;
      const text = `${hero.name} goes on alert, facing ${COMPASS[direction / 2]}.`;
      battle.log({ kind: 'note', text, piece: hero.id });
    },
  });
}

function watchersOf(battle: Exodus, unit: Infected, cell: Cell): Survivor[] {
  if (unit.submerged) return [];
  return battle.state.survivors.filter(
    (hero) => hero.alert !== null && coverOf(battle, hero, hero.alert, unit)(cell),
  );
}

export function isWatched(battle: Exodus, unit: Infected, cell: Cell): boolean {
  return watchersOf(battle, unit, cell).length > 0;
}

interface Reaction {
  hero: Survivor;
  blows: Blow[];
}

function reactionsOf(battle: Exodus, hero: Survivor): Reaction[] {
  const shots = loadedGuns(battle, hero).map((gun) => shotOf(battle, hero, gun, false));
  if (shots.length === 0) return [{ hero, blows: [strikeOf(battle, hero)] }];
  const singles = shots.map((shot) => ({ hero, blows: [shot] }));
  return shots.length > 1 ? [...singles, { hero, blows: shots }] : singles;
}

/** Spends freely on a unit that is about to grab, and keeps the last rounds from one that is not. */
function worthOf(battle: Exodus, { hero, blows }: Reaction, unit: Infected, left: number): number {
  const away = distanceToHeroes(battle, unit);
  const arrives = away <= left + 1;
  const near = away <= left + 1 + speedOf(battle, unit, true, false);
  const tough = classOf(battle, unit).killPoints - unit.wounds > 1;
  const stops =
    1 -
    blows.reduce((miss, blow) => {
      const { kill, fall } = chancesOf(battle, hero, blow, unit);
      return miss * (1 - kill - fall);
    }, 1);
  const price = blows.reduce((total, { gun }) => {
    if (!gun) return total;
    return total + (gun.rounds <= LAST_ROUNDS && !arrives ? 1 : 0.1 + 0.6 / gun.rounds);
  }, 0);
  const urgency = arrives ? (away <= 1 || tough ? 4 : 1.2) : near ? 0.6 : 0.3;
  return stops * urgency - price;
}

/**
 * Each hero who covers the square may attack once, in any order, having seen the last result.
 * `left` is the movement that the unit still has.
 */
export function* alertFire(battle: Exodus, unit: Infected, cell: Cell, left: number): Rule {
  const waiting = watchersOf(battle, unit, cell);
  while (waiting.length > 0 && isAlive(battle, unit)) {
    const options = waiting.flatMap((hero) =>
      reactionsOf(battle, hero).map((value, index) => ({
        id: `${hero.id}:${index}`,
        label: `${hero.name}: ${value.blows.map(({ name }) => name).join(' and ')}`,
        value,
      })),
    );
    const reaction = yield* pickOne<Reaction | null>({
      seat: HEROES,
      topic: 'alert-fire',
      order: ORDERS.alert,
      piece: unit.id,
      text: `${unit.name} moves under an alert. Attack it?`,
      options: [...options, { id: 'hold', label: 'Hold fire', value: null }],
      declined: 'hold',
      score: (each) => (each && !unit.prone ? worthOf(battle, each, unit, left) : each ? -1 : 0),
    });
    if (!reaction) return;
    const { hero, blows } = reaction;
    takeOut(waiting, hero);
    battle.used('Alert fire');
    yield* resolveAttack(battle, { hero, blows, target: unit, from: hero.at });
    hero.facing = (hero.alert ?? 0) * DEGREES;
  }
}
