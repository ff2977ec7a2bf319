import { describe, expect, test } from 'vitest';
import { simulateCampaign } from '../../../api/campaigns/simulate.ts';
import { testApi } from '../../../api/test-bench.ts';
import { Script } from '../../../engine/testing/script.ts';
import { vanguard } from '../game.ts';
import { recruitment } from '../recruitment.ts';
import { start } from '../start.ts';
import { CONTENT } from '../test-position.ts';
import { campaign } from './campaign.ts';

const STARTERS = recruitment.starters(CONTENT);

/** The campaign's steps, run as a game's, until it has nothing to do. */
function war(arrange, members = 2) {
  const seats = STARTERS.slice(0, members).map((roster) => ({ player: 'person', roster }));
  const game = {
    ...vanguard,
    scenarios: () => [{ id: 'supply-grab', seats, options: campaign.info(CONTENT).options }],
    start: (setup, content) => campaign.start(setup, content),
    step: (battle) => campaign.step(battle),
    result: (battle) => (campaign.busy(battle) ? undefined : { winner: null }),
  };
  return new Script(game, { content: CONTENT, setup: { seats }, arrange });
}
const doing = (chores, change = () => {}) =>
  war(({ state }) => {
    state.chores = chores;
    change(state.companies[0]);
  });
const veteran = (play, id) => play.state.companies[0].veterans.find((each) => each.id === id);

test('a Company starts at 400 points and fields a legal 200, and its Leader adds a red Power Die', () => {
  const play = war(undefined, 3).playUntil(() => false);
  const [fixture, ...others] = campaign.fixtures(play.battle);
  expect(others).toEqual([]);
  for (const { rating, gold } of campaign.totals(play.battle)) expect(rating + gold).toBe(400);
  const { rosters } = campaign.muster(play.battle, fixture);
  for (const roster of rosters) expect(recruitment.problems(CONTENT, roster)).toEqual([]);
  const { models } = start(
    {
      scenario: 'supply-grab',
      seed: 1,
      map: 'kings-road',
      options: {},
      seats: rosters.map((roster) => ({ roster })),
    },
    CONTENT,
  );
  expect(models.flatMap(({ powerDice }) => powerDice)).toEqual(['red', 'red']);
});

describe('after a battle', () => {
  const injured = (fighter, face) =>
    veteran(doing([{ kind: 'injury', member: 0, fighter }]).roll(face), fighter);

  test('injuries kill, maim, lay up or heal, and Grunts only die or recover', () => {
    expect([1, 4, 6].map((face) => injured('jarl-1', face).status)).toEqual([
      'dead',
      'recovering',
      'ready',
    ]);
    expect(injured('jarl-1', 2).traits).toMatchObject([{ name: 'Lamed' }]);
    expect([2, 3].map((face) => injured('clan-raider-8', face).status)).toEqual(['dead', 'ready']);
  });

  test('experience earns a choice of two advances, or a new spell for a Spellcaster', () => {
    const due = (fighter, xp) =>
      doing([{ kind: 'advance', member: 0, fighter }], ({ veterans }) =>
        Object.assign(
          veterans.find(({ id }) => id === fighter),
          { xp },
        ),
      );
    expect(due('jarl-1', 3).rolling).toBeUndefined();
    const play = due('jarl-1', 4).roll(3, 8);
    expect(play.prompt.options.map(({ id }) => id)).toEqual(['Fleet', 'Tough']);
    const [jarl] = campaign.overview(play.pick('Tough').battle).members[0].fighters;
    expect(jarl.card.stats.find(({ label }) => label === 'Wn').value).toBe('5');
    expect(veteran(due('storm-seer-2', 4).roll(1, 1).pick('zap'), 'storm-seer-2').spells).toEqual([
      'zap',
    ]);
  });

  test('exploration pays by the die, and a victor can find a Unique item', () => {
    const explored = (won, face) =>
      doing([{ kind: 'explore', member: 0, won }], (company) =>
        Object.assign(company, { gold: 0 }),
      ).roll(face);
    expect(explored(false, 2).state.companies[0]).toMatchObject({ gold: 16, stash: [] });
    expect(explored(true, 8).deal('crown-of-the-old-kings').state.companies[0]).toMatchObject({
      gold: 37,
      stash: ['crown-of-the-old-kings'],
    });
  });

  test('a battle on a real table gives Glory, experience and its Kings of War hook', () => {
    const { battle } = doing([]);
    const fixture = { id: '1', scenario: 'supply-grab', members: [0, 1] };
    const report = {
      winner: 0,
      fighters: [{ id: 'jarl-1', fate: 'hurt', kills: 2 }],
      answers: { 'points-0': 4 },
    };
    campaign.record(battle, fixture, campaign.resultOf(battle, fixture, report));
    expect(battle.state.companies[0]).toMatchObject({
      glory: 3,
      hooks: [expect.stringContaining('2,080')],
    });
    expect(battle.state.companies[0].veterans.map(({ xp }) => xp).slice(0, 2)).toEqual([4, 0]);
  });
});

test('the computer plays a campaign into the store', async () => {
  const api = testApi({ games: [vanguard] });
  expect((await simulateCampaign(api, { game: 'vanguard', battles: 2, seed: 1 })).battles).toBe(2);
}, 60_000);
