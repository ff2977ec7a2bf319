import { findEntry } from '../../content/lookup.ts';
import { type Body, friendsOf, isWithin, targetsOf } from './bodies.ts';
import type { Ability, GroupKind } from './content.ts';
import { isEngaged } from './engagement.ts';
import { RUN_RATE } from './movement.ts';
import { POWER_COSTS } from './power.ts';
import { isAttack } from './ranged.ts';
import type { Vanguard } from './state.ts';

/** Members start this close to the nominated model, and their targets lie this close together. */
export const GROUP_RANGE = 3;
export const MOST_FOLLOWERS = 2;

export const GROUP_NAMES: Record<GroupKind, string> = {
  assault: 'Group Assault',
  shoot: 'Group Shoot',
  defence: 'Group Defence',
};

/** Why a model cannot take part. A Group Action is a long action for every member. */
export function unfitForGroup(battle: Vanguard, body: Body, kind: GroupKind): string | undefined {
  const { model, profile } = body;
  if (model.activated || battle.state.activation?.model === model.id)
    return 'It has been activated.';
  if (model.down) return 'It is Knocked-down.';
  if (model.fatigued) return 'It is Fatigued, and this is a long action.';
  if (kind === 'assault') {
    const near = targetsOf(battle, body).some((target) =>
      isWithin(body, target, profile.speed * RUN_RATE + 1),
    );
    return near ? undefined : 'No enemy is within its Run.';
  }
  if (isEngaged(battle, body)) return 'It is Engaged.';
  return kind === 'shoot' && !profile.shots.some(isAttack) ? 'It has no ranged attack.' : undefined;
}

export function neighboursOf(battle: Vanguard, leader: Body): Body[] {
  return friendsOf(battle, leader).filter((friend) => isWithin(leader, friend, GROUP_RANGE));
}

/** A leader's own Special Ability may be the cheaper way to start this Group Action. */
export function groupCost(
  battle: Vanguard,
  { model, profile }: Body,
  kind: GroupKind,
): { power: number; ability?: Ability } {
  const ability = profile.unit.abilities
    .map((id) => findEntry(battle.content.abilities, id))
    .find(
      (each) => each?.effect === 'group' && each.group === kind && !model.used.includes(each.id),
    );
  return { power: ability?.cost ?? POWER_COSTS.group, ability };
}
