import type { FighterOutcome, Result } from '../../../../shared/battle.ts';
import type { Fixture } from '../../../../shared/campaign.ts';
import { aftermathSchema, spoilsSchema } from '../result.ts';
import type { Reward } from '../state.ts';
import { rescues } from './fixtures.ts';
import {
  type Aftermath,
  changeReputation,
  gainXp,
  type Outfit,
  outfitOf,
  type Season,
  serving,
  type Task,
  usesTerritory,
} from './state.ts';

/** Gains come before losses, since Reputation cannot fall below 1. */
function collect(outfit: Outfit, rewards: Reward[]): void {
  for (const { reputation = 0, credits = 0, gains, loses } of rewards.toSorted(
    (a, b) => (b.reputation ?? 0) - (a.reputation ?? 0),
  )) {
    changeReputation(outfit, reputation);
    outfit.credits = Math.max(0, outfit.credits + credits);
    if (loses && outfit.territories.includes(loses))
      outfit.territories.splice(outfit.territories.indexOf(loses), 1);
    if (gains) outfit.territories.push(gains);
  }
}

function takeOutcome(outfit: Outfit, outcome: FighterOutcome, after: Aftermath): Task[] {
  const veteran = serving(outfit).find(({ id }) => id === outcome.id);
  if (!veteran) return [];
  const { fate } = outcome;
  const { lasting, webbed, by } = aftermathSchema.parse(outcome.state ?? {});
  gainXp(veteran, outcome.xp ?? 0);
  veteran.kills += outcome.kills;
  if (fate === 'dead') veteran.gone = 'Dead';
  if (fate !== 'captured') delete veteran.captor;
  else if (veteran.captor === undefined && !webbed)
    Object.assign(veteran, {
      captor: after.enemy,
      forsaken: false,
      captures: veteran.captures + 1,
    });
  const wounded =
    fate === 'hurt' ||
    (fate === 'casualty' && lasting > 0) ||
    (fate === 'captured' && webbed && veteran.captor === undefined);
  return wounded
    ? [
        {
          kind: 'injury',
          after,
          fighter: veteran.id,
          rolls: lasting,
          hurt: fate === 'hurt',
          webbed,
          by,
        },
      ]
    : [];
}

/** Applies what is certain, and queues the after-battle sequence. */
export function takeResult(season: Season, fixture: Fixture, result: Result): void {
  const { state } = season;
  const { rewards } = spoilsSchema.parse(result.carry ?? {});
  const captive = rescues(season).find((each) => each.fixture.id === fixture.id)?.captive;
  if (captive) captive.forsaken = true;
  if (captive && result.winner === 0) delete captive.captor;
  state.fixtures = state.fixtures.filter(({ id }) => id !== fixture.id);
  const injuries: Task[] = [];
  const sequences: Task[] = [];
  for (const [side, member] of fixture.members.entries()) {
    const outfit = outfitOf(season, member);
    const enemy = fixture.members[1 - side] ?? member;
    const outcomes = result.fighters.filter((each) => each.side === side);
    const outcome = result.winner === null ? 'drew' : result.winner === side ? 'won' : 'lost';
    const after: Aftermath = {
      member,
      enemy,
      outcome,
      heldOn: outcomes.some(({ fate }) => fate === 'standing'),
    };
    const met = outfitOf(season, enemy).roster.id;
    if (!outfit.fought.includes(met)) outfit.fought.push(met);
    outfit.wins += Number(outcome === 'won');
    outfit.rarity = 0;
    for (const veteran of outfit.fighters)
      Object.assign(veteran, { recovery: false, convalescent: false });
    collect(outfit, rewards[side] ?? []);
    injuries.push(...outcomes.flatMap((each) => takeOutcome(outfit, each, after)));
    sequences.push({ kind: 'income', member }, { kind: 'toll', after }, { kind: 'shop', member });
  }
  const [winner, loser] = result.winner === 1 ? fixture.members.toReversed() : fixture.members;
  const staked =
    usesTerritory(season) &&
    result.winner !== null &&
    ['firefight', 'scrap-rush'].includes(fixture.scenario);
  const stakes: Task[] =
    staked && winner !== undefined && loser !== undefined ? [{ kind: 'stake', winner, loser }] : [];
  state.tasks.push(...injuries, ...stakes, ...sequences);
}
