import { inches } from '../../../shared/words.ts';
import { type Action, plainAction } from '../../engine/actions.ts';
import { pickMany } from '../../engine/prompts.ts';
import type { Rule } from '../../engine/rule.ts';
import { begin, exhaust, regenerate } from './activation.ts';
import { type Body, bodyOf } from './bodies.ts';
import type { GroupKind } from './content.ts';
import { isEngaged } from './engagement.ts';
import { fallBack, fallbackCheck, mustCheckFallback, nearestFallbackEdge } from './fallback.ts';
import { groupAssault } from './group-assault.ts';
import { groupDefence, groupShoot } from './group-moves.ts';
import {
  GROUP_NAMES,
  GROUP_RANGE,
  groupCost,
  MOST_FOLLOWERS,
  neighboursOf,
  unfitForGroup,
} from './group-rules.ts';
import { shortOfPower, spendPower } from './power.ts';
import type { Model, Vanguard } from './state.ts';
import { followersOf } from './tactics/groups.ts';

const HINTS: Record<GroupKind, string> = {
  assault: 'Up to three models Run into contact together, and then those that Charged attack.',
  shoot: 'Up to three models Walk and Shoot together, at targets within 3" of each other.',
  defence: 'Up to three models Walk and then Brace, ending within 3" of each other.',
};

const PLAYS = { assault: groupAssault, shoot: groupShoot, defence: groupDefence };

function* pickFollowers(
  battle: Vanguard,
  side: number,
  leader: Body,
  kind: GroupKind,
): Rule<Model[]> {
  return yield* pickMany({
    seat: side,
    topic: 'group-members',
    piece: leader.model.id,
    text: `Choose up to ${MOST_FOLLOWERS} models within ${inches(GROUP_RANGE)} to join ${leader.model.name}.`,
    options: neighboursOf(battle, leader).map((body) => {
      const { id, name } = body.model;
      return {
        id,
        label: name,
        piece: id,
        ruledOut: unfitForGroup(battle, body, kind),
        value: body.model,
      };
    }),
    min: 0,
    max: MOST_FOLLOWERS,
    advise: () => followersOf(battle, leader, kind).map(({ body }) => body.model),
  });
}

/** A group that fails its leader's check falls back to the leader's edge, at the pace of its slowest. */
function* losesHeart(
  battle: Vanguard,
  leader: Model,
  members: Model[],
  wavers: boolean,
): Rule<boolean> {
  if (!wavers || (yield* fallbackCheck(battle, leader))) return false;
  begin(battle, leader).fellBack = true;
  const free = members.filter((model) => !isEngaged(battle, bodyOf(battle, model)));
  const pace = Math.min(...free.map((model) => bodyOf(battle, model).profile.speed));
  const edge = nearestFallbackEdge(battle, leader);
  for (const model of free) yield* fallBack(battle, model, pace, edge);
  return true;
}

function* actTogether(battle: Vanguard, side: number, leader: Body, kind: GroupKind): Rule {
  const members = [leader.model, ...(yield* pickFollowers(battle, side, leader, kind))];
  const { power, ability } = groupCost(battle, leader, kind);
  if (ability) {
    leader.model.used.push(ability.id);
    battle.used(ability.name);
  }
  spendPower(
    battle,
    side,
    power,
    `${GROUP_NAMES[kind]} by ${members.map(({ name }) => name).join(', ')}`,
  );
  const wavers = members.some((model) => mustCheckFallback(battle, model));
  for (const model of members) {
    yield* regenerate(battle, model);
    model.begun = true;
    model.braced = false;
  }
  exhaust(begin(battle, leader.model));
  if (!(yield* losesHeart(battle, leader.model, members, wavers)))
    yield* PLAYS[kind](battle, side, members);
  for (const model of members) model.activated = true;
}

export function groupActions(battle: Vanguard, side: number, leader: Body): Action[] {
  const second = battle.state.extra ? 'A second activation cannot be a Group Action.' : undefined;
  return (['assault', 'shoot', 'defence'] as const).map((kind) => {
    const { power } = groupCost(battle, leader, kind);
    return plainAction({
      id: `group-${kind}`,
      label: GROUP_NAMES[kind],
      hint: HINTS[kind],
      cost: `${power} Power`,
      group: 'Group',
      ruledOut: second ?? unfitForGroup(battle, leader, kind) ?? shortOfPower(battle, side, power),
      preview: () => ({
        lines: [HINTS[kind]],
        marks: neighboursOf(battle, leader)
          .filter((body) => !unfitForGroup(battle, body, kind))
          .map(({ model }) => ({ piece: model.id, tone: 'good', label: 'May join' })),
      }),
      run: () => actTogether(battle, side, leader, kind),
    });
  });
}
