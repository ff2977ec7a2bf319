import type { Candidate } from '../../../engine/rule.ts';
import { type Body, bodyOf, enemiesOf, isWithin, targetsOf } from '../bodies.ts';
import { planCharge } from '../charge.ts';
import type { GroupKind } from '../content.ts';
import { canTradeBlows } from '../engagement.ts';
import {
  GROUP_RANGE,
  groupCost,
  MOST_FOLLOWERS,
  neighboursOf,
  unfitForGroup,
} from '../group-rules.ts';
import { isAttack, planVolley } from '../ranged.ts';
import { modelOf, type Vanguard } from '../state.ts';
import { guessDanger, guessOffence } from './guesses.ts';
import { candidate, priceFor } from './options.ts';
import type { Outlook } from './places.ts';
import { styleOf } from './style.ts';

/** A follower would have its own activation anyway: the gain is in acting before the enemy does. */
const EARLY_SHARE = 0.35;
const MOB_SHARE = 0.8;
const BRACED_SHARE = 0.3;

function canJoinIn(battle: Vanguard, body: Body, kind: GroupKind, target: Body): boolean {
  if (kind === 'assault')
    return (
      canTradeBlows(battle, body, target) || typeof planCharge(battle, body, target) !== 'string'
    );
  return body.profile.shots.some(
    (shot) => isAttack(shot) && typeof planVolley(battle, body, shot, target) !== 'string',
  );
}

/** The best followers and what each adds. With no target, any that the leader could go for. */
export function followersOf(
  battle: Vanguard,
  leader: Body,
  kind: GroupKind,
  target?: Body,
): { body: Body; gain: number }[] {
  const targets = target
    ? [target]
    : targetsOf(battle, leader).filter((each) => canJoinIn(battle, leader, kind, each));
  function gainOf(body: Body): number {
    if (kind === 'defence')
      return BRACED_SHARE * guessDanger(battle, body, enemiesOf(battle, body));
    const mob =
      kind === 'assault' &&
      body.profile.rules['Mob Assault'] &&
      leader.profile.rules['Mob Assault'];
    const reached = targets.filter((each) => canJoinIn(battle, body, kind, each));
    const share = (mob ? MOB_SHARE : EARLY_SHARE) * styleOf(battle).grouping;
    return share * guessOffence(battle, body, reached);
  }
  return neighboursOf(battle, leader)
    .filter((body) => !unfitForGroup(battle, body, kind))
    .filter(
      (body) => kind !== 'defence' || guessOffence(battle, body, targetsOf(battle, body)) === 0,
    )
    .map((body) => ({ body, gain: gainOf(body) }))
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.gain - a.gain)
    .slice(0, MOST_FOLLOWERS);
}

const LEADS: Record<GroupKind, { action: RegExp; why: string }> = {
  assault: { action: /^(charge|melee)$/, why: 'leads a Group Assault' },
  shoot: { action: /^(shoot|cast|boost)/, why: 'leads a Group Shoot' },
  defence: { action: /^(walk|brace)$/, why: 'leads a Group Defence' },
};

/** Each Group Action, as the leader's best option of that sort with its followers' gains on top. */
export function groupOptions(outlook: Outlook, options: Candidate[]): Candidate[] {
  const { battle, body, enemies } = outlook;
  if (battle.state.extra || neighboursOf(battle, body).length === 0) return [];
  return (['assault', 'shoot', 'defence'] as const).flatMap((kind) => {
    const price = priceFor(outlook, groupCost(battle, body, kind).power);
    const [lead] = options
      .filter(({ answer }) => LEADS[kind].action.test(answer.action ?? ''))
      .sort((a, b) => b.score - a.score);
    if (!lead || price === Infinity || unfitForGroup(battle, body, kind)) return [];
    const target =
      lead.answer.target === undefined
        ? undefined
        : bodyOf(battle, modelOf(battle, lead.answer.target));
    if (kind !== 'defence' && (!target || target.model.side === body.model.side)) return [];
    const followers = followersOf(battle, body, kind, target).filter((each) =>
      isWithin(body, each.body, GROUP_RANGE),
    );
    const own = kind === 'defence' ? BRACED_SHARE * guessDanger(battle, body, enemies) : 0;
    const gain = followers.reduce((total, each) => total + each.gain, own);
    return followers.length === 0
      ? []
      : [candidate(outlook, `group-${kind}`, lead.score + gain - price, LEADS[kind].why)];
  });
}
