import { hvtOf, mapOf } from '../rules/field.ts';
import { is, isDown, kitOf } from '../rules/fighters.ts';
import { postAt, postsOf } from '../rules/posts.ts';
import { type Fight, type Fighter, otherSide, type Side } from '../state.ts';
import { goalOf, progress } from './goals.ts';
import { styleOf } from './style.ts';
import { worthOf } from './worth.ts';

const VICTORY_POINT = 4;
const ALARM = 6;
const BOTTLED = 10;

function condition(battle: Fight, fighter: Fighter): number {
  if (fighter.place === 'escaped') return 0.5;
  if (fighter.place === 'out' || fighter.place === 'fled') return 0;
  // Reserves count in full, wherever they are, so that their secret does not matter.
  if (fighter.place !== 'table') return 1;
  if (isDown(fighter)) return 0.3;
  const hurt = 1 - fighter.wounds / kitOf(battle, fighter).stats.wounds;
  const troubles = [
    fighter.posture === 'pinned',
    is(fighter, 'Broken'),
    is(fighter, 'Ablaze'),
  ].filter(Boolean).length;
  return 1 - 0.25 * hurt - 0.06 * fighter.fleshWounds - 0.09 * troubles;
}

function standing(battle: Fight, side: Side): number {
  const { fighters, gangs } = battle.state;
  const posts = postsOf(mapOf(battle));
  let points = VICTORY_POINT * gangs[side].score - (gangs[side].bottled ? BOTTLED : 0);
  for (const fighter of fighters.filter((each) => each.side === side)) {
    points +=
      (condition(battle, fighter) - 1) *
      (worthOf(battle, fighter) - (is(fighter, 'Alerted') ? 8 : 0));
    if (is(fighter, 'Freed')) points += 20;
    if (isDown(fighter) || is(fighter, 'Captive') || battle.state.attacker === otherSide(side))
      continue;
    const goal = goalOf(battle, fighter);
    points +=
      0.6 *
      (goal.pull * 25 + progress(goal, goal.field[postAt(posts, fighter.at)?.index ?? -1] ?? 25));
  }
  return points;
}

export function evaluate(battle: Fight, side: Side): number {
  const { attacker, raid, fighters } = battle.state;
  const noticed = raid?.alarm !== undefined || fighters.some((each) => is(each, 'Alerted'));
  const raiding = -styleOf(battle).hvtWound * (hvtOf(battle)?.wounds ?? 0) - (noticed ? ALARM : 0);
  return (
    standing(battle, side) -
    standing(battle, otherSide(side)) +
    (side === attacker ? raiding : -raiding)
  );
}
