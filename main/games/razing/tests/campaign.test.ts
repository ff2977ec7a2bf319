import { describe, expect, test } from 'vitest';
import { Script } from '../../../engine/testing/script.ts';
import { campaign } from '../campaign/campaign.ts';
import { pairings } from '../campaign/fixtures.ts';
import { razing } from '../game.ts';
import { CONTENT, gang, seated } from './arena.ts';

const FIXTURE = { id: 'one', name: 'Fight', text: '', scenario: 'the-razing', members: [0, 1] };
const LOST = { member: 0, enemy: 1, outcome: 'lost', heldOn: true };

/** Two gangs of a Leader and two Gangers. It runs until `arrange` has left nothing to do. */
function season(arrange) {
  const rosters = [0, 1].map((side) => {
    const roster = gang(side, [{ unit: 'forge-boss' }, { items: ['autorifle', 'flak-vest'] }, {}]);
    return {
      ...roster,
      limit: 340,
      fighters: roster.fighters.map((each) => ({ ...each, id: `${side}${each.id}` })),
    };
  });
  const game = {
    ...razing,
    start: (setup, content) => campaign.start(setup, content),
    step: (run) => campaign.step(run),
    result: (run) =>
      campaign.busy(run) ? undefined : { winner: null, headline: '', lines: [], fighters: [] },
  };
  const setup = {
    seats: seated(rosters),
    options: { rounds: 3, territory: true, scenarios: 'mixed' },
  };
  return new Script(game, {
    content: CONTENT,
    setup,
    arrange(run) {
      run.state.fixtures = [FIXTURE];
      arrange(run, run.state.outfits[0]);
    },
  });
}
const doing = (task, change = () => {}) =>
  season((run, ours) => {
    run.state.tasks = [task];
    change(ours, run.state.outfits[1]);
  });
const ours = (play) => play.state.outfits[0];
const ganger = (play) => ours(play).fighters[1];
const injured = (more = {}) =>
  doing({
    kind: 'injury',
    after: LOST,
    fighter: '01',
    rolls: 1,
    hurt: false,
    webbed: false,
    ...more,
  });

describe('after the battle', () => {
  test('a Lasting injury is read from a D66', () => {
    expect(ganger(injured().roll(2, 1))).toMatchObject({
      injuries: [],
      recovery: false,
      convalescent: false,
    });
    expect(ganger(injured().roll(1, 1, 6))).toMatchObject({ xp: 3, convalescent: true });
    expect(ganger(injured().roll(1, 2)).stats).toEqual({ cool: 6 });
    expect(ganger(injured().roll(1, 3)).skills).toEqual(['Fearsome']);
    expect(ganger(injured().roll(4, 4))).toMatchObject({
      recovery: true,
      stats: { ballisticSkill: 5 },
    });
    expect(ganger(injured().roll(5, 2)).stats).toEqual({ toughness: 2 });
    expect(ganger(injured().roll(5, 4, 3, 6, 6, 4, 5, 4, 6)).stats).toEqual({
      weaponSkill: 5,
      movement: 4,
    });
    expect(ganger(injured().roll(6, 1)).critical).toBe(true);
  });

  test('the dead leave their weapons but not their armour, and their killer gains 1 XP', () => {
    const play = injured({ by: '10' }).roll(6, 6);
    expect([ganger(play).gone, ours(play).stash, play.state.outfits[1].fighters[0].xp]).toEqual([
      'Dead',
      ['autorifle'],
      1,
    ]);
  });

  test('a fighter left Seriously Injured succumbs on 1-2', () => {
    expect(injured({ rolls: 0, hurt: true }).roll(3).rolling).toBeUndefined();
    expect(injured({ rolls: 0, hurt: true }).roll(2).rolling.text).toMatch(/Lasting injury/);
  });

  test('Capture is escaped on 4+, at -2 after a defeat, and offers one rescue before a sale', () => {
    expect(ganger(injured().roll(5, 5, 6)).captor).toBeUndefined();
    const play = injured().roll(5, 5, 5);
    const [rescue] = campaign.fixtures(play.battle);
    expect(rescue).toMatchObject({ scenario: 'rescue', members: [0, 1] });
    expect(campaign.muster(play.battle, rescue).rosters[0].fighters[1].state.captured).toBe(true);
    const selling = (forsaken) =>
      doing({ kind: 'action', member: 1, fighter: '10' }, (own) =>
        Object.assign(own.fighters[1], { captor: 1, forsaken }),
      );
    expect(selling(false).rolling.text).toBe('Rare goods');
    const sold = selling(true).pick('sell:01');
    expect([ganger(sold).gone, sold.state.outfits[1].credits]).toEqual(['Sold', 140]);
  });

  test('a medical escort costs 2D6x10, and without one the patient dies', () => {
    const critical = (own) => Object.assign(own.fighters[1], { critical: true });
    const escort = () =>
      doing({ kind: 'action', member: 0, fighter: '00' }, critical).pick('escort:01');
    const cured = escort().roll(3, 4).pick('yes').roll(6);
    expect([ours(cured).credits, ganger(cured).recovery, ganger(cured).critical]).toEqual([
      30,
      true,
      false,
    ]);
    expect(ganger(escort().roll(6, 6)).gone).toBe('Dead');
    expect(ganger(doing({ kind: 'toll', after: LOST }, critical)).gone).toBe('Dead');
  });

  test('Income is D6x10 for a Settlement and D3x10 for a Turf', () => {
    expect(ours(doing({ kind: 'income', member: 0 }).roll(4, 4)).credits).toBe(100 + 40 + 20);
  });

  test('a Stronghold holds on 4+, and else moves with D3 Reputation', () => {
    const staked = () =>
      doing({ kind: 'stake', winner: 1, loser: 0 }, (own) =>
        Object.assign(own, { territories: ['Stronghold'], reputation: 5 }),
      );
    expect(ours(staked().roll(4)).territories).toEqual(['Stronghold']);
    expect(ours(staked().roll(3, 4, 1))).toMatchObject({ territories: [], reputation: 3 });
  });

  const advancing = (index, xp, more = {}) =>
    doing({ kind: 'advance', member: 0, fighter: `0${index}` }, (own) =>
      Object.assign(own.fighters[index], { xp, ...more }),
    );

  test('a Ganger’s Advancement is rolled, and a 2 or 12 makes a Specialist', () => {
    expect(ganger(advancing(1, 7).roll(1, 2).pick('ballisticSkill'))).toMatchObject({
      xp: 1,
      value: 20,
      stats: { ballisticSkill: 3 },
    });
    expect(ganger(advancing(1, 6).roll(6, 6).deal('Marksman'))).toMatchObject({
      specialist: true,
      skills: ['Marksman'],
    });
  });

  test('others choose an Advancement, dearer each time and capped', () => {
    expect(ours(advancing(0, 8).pick('toughness')).fighters[0]).toMatchObject({
      xp: 0,
      value: 30,
      stats: { toughness: 4 },
    });
    expect(advancing(0, 9, { raises: { toughness: 1 } }).refusal({ picks: ['toughness'] })).toMatch(
      /10 XP/,
    );
    expect(advancing(0, 30, { stats: { wounds: 3 } }).refusal({ picks: ['wounds'] })).toMatch(
      /not on offer/,
    );
  });

  test('the market recruits within the gang’s limits, hides rare goods, and buys gear back for less', () => {
    const market = (change) => doing({ kind: 'shop', member: 0 }, change);
    expect(
      market()
        .pick('recruit')
        .refusal({ picks: ['forge-boss'] }),
    ).toMatch(/only one Leader/);
    expect(ours(market().pick('recruit').pick('rigger'))).toMatchObject({
      credits: 50,
      fighters: { length: 4 },
    });
    expect(
      market()
        .pick('buy')
        .refusal({ picks: ['hand-cannon'] }),
    ).toMatch(/not on offer/);
    expect(
      ganger(
        market((own) => Object.assign(own, { rarity: 8 }))
          .pick('buy')
          .pick('hand-cannon')
          .pick('01'),
      ).items,
    ).toContain('hand-cannon');
    expect(
      ours(
        market((own) => own.stash.push('flamer'))
          .pick('sell')
          .pick('flamer')
          .roll(3),
      ).credits,
    ).toBe(180);
  });

  test('Fighters recover after a battle that they missed, and gains in Reputation come before losses', () => {
    const rewards = [
      [
        { label: 'Defeat', reputation: -1, loses: 'Turf' },
        { label: 'Underdog', reputation: 1 },
      ],
      [],
    ];
    const play = season((run, own) => {
      own.fighters[1].recovery = true;
      campaign.record(run, FIXTURE, {
        winner: 1,
        headline: '',
        lines: [],
        fighters: [],
        carry: { rewards },
      });
    });
    expect(ours(play)).toMatchObject({
      reputation: 1,
      territories: ['Settlement'],
      fought: ['gang-1'],
    });
    expect(ganger(play).recovery).toBe(false);
  });

  test('a battle on a real table earns the scenario’s own rewards', () => {
    const report = {
      winner: 0,
      fighters: [{ id: '01', fate: 'standing', kills: 1 }],
      answers: { attacker: 0, silent: true, quiet: true },
    };
    const play = season((run) =>
      campaign.record(run, FIXTURE, campaign.resultOf(run, FIXTURE, report)),
    );
    play.roll(6).pick('reputation').roll(1, 1);
    expect(ours(play)).toMatchObject({
      reputation: 1 + 1 + 3 + 1,
      territories: ['Settlement', 'Turf', 'Turf'],
    });
    expect(ganger(play).xp).toBe(2 + 1 + 1);
  });

  test('a gang that loses its Leader finds another', () => {
    expect(
      ganger(
        doing({ kind: 'toll', after: LOST }, (own) =>
          Object.assign(own.fighters[0], { gone: 'Dead' }),
        ),
      ).rank,
    ).toBe('leader');
  });
});

test.each([2, 3, 4, 7])('a round-robin of %i gangs pairs each two once', (count) => {
  const rounds = Array.from({ length: count - 1 + (count % 2) }, (_, round) =>
    pairings(count, round),
  );
  const pairs = rounds.flat().map((pair) => pair.toSorted((a, b) => a - b).join());
  expect([pairs.length, new Set(pairs).size]).toEqual([(count * (count - 1)) / 2, pairs.length]);
});

describe('recruitment', () => {
  const problems = (...models) =>
    razing.recruitment
      .problems(CONTENT, gang(0, models))
      .map(({ text }) => text)
      .join(' ');
  const boss = { unit: 'forge-boss' };

  test('names each broken rule', () => {
    expect(problems(boss, {})).toBe('');
    expect(problems({})).toMatch(/no Leader/);
    expect(problems(boss)).toMatch(/Gangers and Juves/);
    expect(problems(boss, ...Array(3).fill({ unit: 'gunwright' }), {}, {}, {}, {})).toMatch(
      /at most 2 Champions/,
    );
    expect(problems(boss, {}, { unit: 'ammo-jack' }, { unit: 'tunnel-guide' })).toMatch(
      /at most 1 Hanger-on/,
    );
    expect(problems({ ...boss, items: ['chain-gun', 'knife', 'knife'] }, {})).toMatch(
      /4 slots of 3/,
    );
    expect(problems(boss, { items: ['chain-gun'] })).toMatch(/not trusted/);
    expect(problems(boss, { items: ['dodge'] })).toMatch(/Only a Leader or a Champion/);
    expect(problems(boss, { unit: 'stoker' })).toMatch(/cannot join/);
    expect(problems(boss, ...Array(18).fill({}))).toMatch(/15 credits over/);
  });
});
