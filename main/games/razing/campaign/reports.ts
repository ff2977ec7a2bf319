import { type Result, setupSchema } from '../../../../shared/battle.ts';
import type { Fixture, Report } from '../../../../shared/campaign.ts';
import type { SetupOption } from '../../../../shared/game-info.ts';
import { Battle, Cache } from '../../../engine/battle.ts';
import type { Rule } from '../../../engine/rule.ts';
import { describeReward, result } from '../result.ts';
import { start, step } from '../rounds.ts';
import { hasHomeTurf, WATCHMAN_FEE } from '../scenarios/raid-crews.ts';
import { type Fight, otherSide, SIDES, type Side } from '../state.ts';
import { muster } from './fixtures.ts';
import { outfitOf, type Season, tell } from './state.ts';

const LATE = 4;
const XP_A_KILL = 2;

function numbers(most: number): SetupOption['choices'] {
  return Array.from({ length: most + 1 }, (_, value) => ({ value, label: `${value}` }));
}

/** What the rewards of a battle on a real table depend on. */
export function questions(season: Season, { scenario, members }: Fixture): SetupOption[] {
  const gangs = members.map((member, side) => ({
    value: side,
    label: outfitOf(season, member).roster.name,
  }));
  if (scenario !== 'the-razing') {
    return gangs.flatMap(({ value, label }) => [
      { id: `bottled-${value}`, label: `${label} bottled out`, initial: false },
      ...(scenario === 'scrap-rush'
        ? [{ id: `score-${value}`, label: `Score of ${label}`, initial: 0, choices: numbers(18) }]
        : []),
    ]);
  }
  return [
    { id: 'attacker', label: 'Attacker', initial: 0, choices: gangs },
    { id: 'watchmen', label: 'Watchmen hired', initial: 0, choices: numbers(3) },
    {
      id: 'underdog',
      label: 'Underdog',
      initial: -1,
      choices: [{ value: -1, label: 'Neither' }, ...gangs],
    },
    { id: 'underdog-xp', label: 'The Underdog chose XP over Reputation', initial: false },
    { id: 'quiet', label: 'No alarm by the end of round 3', initial: false },
    { id: 'unharmed', label: 'The HVT was unharmed at the end of round 3', initial: false },
    { id: 'silent', label: 'The HVT fell before the alarm', initial: false },
    { id: 'undefended', label: 'The HVT was Completely Undefended', initial: false },
  ];
}

export function resultOf(season: Season, { members }: Fixture, report: Report): Result {
  const winner = members[report.winner ?? -1];
  const fighters = report.fighters.flatMap(({ id, fate, kills }) =>
    members.flatMap((member, side) => {
      const veteran = outfitOf(season, member).fighters.find((each) => each.id === id);
      return veteran
        ? {
            id,
            side,
            name: veteran.name,
            fate,
            kills,
            notes: [],
            state: { lasting: Number(fate === 'casualty') },
          }
        : [];
    }),
  );
  const headline = winner === undefined ? 'A draw' : `${outfitOf(season, winner).roster.name} win`;
  return {
    winner: report.winner,
    headline,
    lines: [],
    fighters,
    carry: { answers: report.answers },
  };
}

function restageRaid(battle: Fight, answers: Report['answers']): void {
  const { state } = battle;
  const attacker: Side = answers.attacker === 1 ? 1 : 0;
  const defender = state.gangs[otherSide(attacker)];
  const razed = state.winner === attacker;
  state.attacker = attacker;
  state.raid = {
    alarm: answers.quiet ? LATE : 1,
    damaged: answers.unharmed ? LATE : 1,
    silent: razed && answers.silent === true,
    undefended: razed && answers.undefended === true,
  };
  defender.homeTurf = hasHomeTurf(battle, otherSide(attacker));
  if (answers.watchmen)
    defender.rewards.push({
      label: 'Watchmen’s wages',
      credits: -Number(answers.watchmen) * WATCHMAN_FEE,
    });
  for (const side of SIDES) {
    if (answers.underdog === side)
      state.gangs[side].underdog = answers['underdog-xp'] ? 'xp' : 'reputation';
  }
}

/** The battle as it stood when its rewards fell due. */
function restage(
  season: Season,
  fixture: Fixture,
  reported: Result,
  answers: Report['answers'],
): Fight {
  const seats = muster(season, fixture).rosters.map((roster) => ({ player: 'person', roster }));
  const setup = setupSchema.parse({ game: 'razing', scenario: fixture.scenario, seed: 0, seats });
  const battle = new Battle(start(setup, season.content), {
    setup,
    content: season.content,
    cache: new Cache(),
  });
  const { state } = battle;
  Object.assign(state, { phase: 'rewards', round: LATE, winner: reported.winner });
  for (const fighter of state.fighters) {
    const outcome = reported.fighters.find(
      ({ id, side }) => id === fighter.member && side === fighter.side,
    );
    if (!outcome) continue;
    fighter.place = 'table';
    fighter.deeds.push({ label: 'Enemies taken Out of Action', xp: XP_A_KILL * outcome.kills });
  }
  for (const side of SIDES) {
    Object.assign(state.gangs[side], {
      bottled: answers[`bottled-${side}`] === true,
      score: Number(answers[`score-${side}`] ?? 0),
    });
  }
  if (fixture.scenario === 'the-razing') restageRaid(battle, answers);
  return battle;
}

/** Plays a reported battle's rewards by the scenario's own rule, putting its questions to the members. */
export function* settle(
  season: Season,
  fixture: Fixture,
  reported: Result,
  answers: Report['answers'],
): Rule<Result> {
  const battle = restage(season, fixture, reported, answers);
  tell(season, `Rewards for ${fixture.name}.`);
  for (const request of step(battle)) {
    for (const event of battle.events.splice(0)) season.log(event);
    if (request.kind !== 'ask') yield request;
    else
      yield {
        ...request,
        prompt: { ...request.prompt, seat: fixture.members[request.prompt.seat] ?? 0 },
      };
  }
  for (const event of battle.events) season.log(event);
  for (const { name, rewards } of battle.state.gangs) {
    for (const reward of rewards)
      tell(season, `${name}, ${reward.label}: ${describeReward(reward)}.`);
  }
  const played = result(battle);
  const fighters = reported.fighters.map((each) => ({
    ...each,
    xp: played?.fighters.find(({ id }) => id === each.id)?.xp,
  }));
  return { ...reported, fighters, carry: played?.carry };
}
