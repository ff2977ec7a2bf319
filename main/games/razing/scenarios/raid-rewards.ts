import { distribute, offer, pickOne } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import { gangRecord } from '../content/records.ts';
import { rollD3 } from '../rules/checks.ts';
import { rosterOf } from '../rules/fighters.ts';
import { attackerOf, defenderOf } from '../rules/stealth.ts';
import { type Fight, type Fighter, otherSide, SIDES, type Side } from '../state.ts';
import { crewOf } from './preparation.ts';

const QUIET_ROUNDS = 3;
const STRONGHOLD_PRICE = 50;

/** The gang's own fighters who were on the table at any time. */
function participants(battle: Fight, side: Side): Fighter[] {
  return crewOf(battle, side, 'crew', 'table', 'out', 'fled', 'escaped').filter(
    ({ member }) => member !== undefined,
  );
}

export function award(battle: Fight, side: Side, label: string): void {
  for (const fighter of participants(battle, side)) fighter.deeds.push({ label, xp: 1 });
}

function experience(battle: Fight): void {
  const { raid = {}, gangs } = battle.state;
  const putOff = (round: number | undefined): boolean => (round ?? Infinity) > QUIET_ROUNDS;
  if (putOff(raid.alarm)) award(battle, attackerOf(battle), 'No alarm by the end of round 3');
  if (putOff(raid.damaged))
    award(battle, defenderOf(battle), 'The HVT unharmed at the end of round 3');
  for (const side of SIDES) if (gangs[side].underdog === 'xp') award(battle, side, 'Underdog');
}

function* reputation(battle: Fight, winner: Side): Rule {
  const { raid = {}, gangs } = battle.state;
  gangs[winner].rewards.push({ label: 'Victory', reputation: 1 });
  gangs[otherSide(winner)].rewards.push({ label: 'Defeat', reputation: -1 });
  if (raid.silent) {
    const label = 'Destroyed the HVT before the alarm';
    gangs[winner].rewards.push({ label, reputation: yield* rollD3(battle, label) });
  }
  if (raid.undefended) {
    const label = 'Left the HVT undefended';
    gangs[defenderOf(battle)].rewards.push({ label, reputation: -(yield* rollD3(battle, label)) });
  }
  for (const gang of gangs)
    if (gang.underdog === 'reputation') gang.rewards.push({ label: 'Underdog', reputation: 1 });
}

/** For the first battle against each gang of a campaign. */
function* diversityIncentive(battle: Fight, side: Side): Rule {
  const { fought } = gangRecord(rosterOf(battle, side));
  if (!fought || fought.includes(rosterOf(battle, otherSide(side)).id)) return;
  const label = 'Diversity Incentive';
  const fighters = participants(battle, side);
  const forXp = yield* pickOne({
    seat: side,
    topic: 'diversity',
    text: 'You had never fought this gang. Choose your Diversity Incentive.',
    options: [
      { id: 'reputation', label: 'D3 Reputation', value: false },
      {
        id: 'xp',
        label: 'D3+1 XP to share out',
        value: true,
        ruledOut: fighters.length > 0 ? undefined : 'Nobody took part.',
      },
    ],
    score: (_, random) => random.float(),
  });
  const rolled = yield* rollD3(battle, label);
  if (!forXp) {
    battle.state.gangs[side].rewards.push({ label, reputation: rolled });
    return;
  }
  const pool = rolled + 1;
  const amounts = yield* distribute({
    seat: side,
    topic: 'diversity-xp',
    text: `Share out ${pool} XP among those who took part.`,
    unit: 'XP',
    bins: fighters.map(({ id, name }) => ({ id, label: name, max: pool })),
    min: pool,
    max: pool,
    advise: (random) => ({ [random.pick(fighters).id]: pool }),
  });
  for (const fighter of fighters) {
    const xp = amounts[fighter.id] ?? 0;
    if (xp > 0) fighter.deeds.push({ label, xp });
  }
}

function* territory(battle: Fight, winner: Side): Rule {
  const side = defenderOf(battle);
  const { territories, credits = 0 } = gangRecord(rosterOf(battle, side));
  const gang = battle.state.gangs[side];
  if (!territories || !gang.homeTurf) return;
  if (winner !== side) {
    gang.rewards.push({ label: 'Driven from their Turf', loses: 'Turf' });
    const gains = gangRecord(rosterOf(battle, winner)).territories !== undefined;
    if (gains) battle.state.gangs[winner].rewards.push({ label: 'Took the Turf', gains: 'Turf' });
    return;
  }
  const stash = gang.rewards.reduce((sum, reward) => sum + (reward.credits ?? 0), credits);
  if (stash < STRONGHOLD_PRICE) return;
  const text = `Spend ${STRONGHOLD_PRICE} credits to make your Turf a Stronghold, for D3 Reputation and more income?`;
  if (
    !(yield* offer({ seat: side, topic: 'stronghold', text, yes: 'Fortify it', wise: () => true }))
  )
    return;
  const gained = yield* rollD3(battle, 'Reputation for a Stronghold');
  gang.rewards.push({
    label: 'Fortified their Turf',
    loses: 'Turf',
    gains: 'Stronghold',
    credits: -STRONGHOLD_PRICE,
    reputation: gained,
  });
}

export function* rewardRaid(battle: Fight): Rule {
  const winner = battle.state.winner ?? defenderOf(battle);
  experience(battle);
  yield* reputation(battle, winner);
  for (const side of SIDES) yield* diversityIncentive(battle, side);
  yield* territory(battle, winner);
}
