import { describe, expect, test } from 'vitest';
import { Script } from '../../../engine/testing/script.ts';
import { razing } from '../game.ts';
import { A, arena, at, B, C, CONTENT, gang, offered, seated, who, X, Y, Z } from './arena.ts';

const plain = (count) => Array.from({ length: count }, () => ({}));
const resting = { record: { recovery: true } };
const PENNILESS = { credits: 0 };

function setUp({
  own = plain(2),
  foes = plain(2),
  states = [undefined, PENNILESS],
  options = {},
  faction,
} = {}) {
  const rosters = [gang(0, own, states[0]), gang(1, foes, states[1])];
  if (faction) rosters[0].faction = faction;
  return new Script(razing, {
    content: CONTENT,
    setup: { scenario: 'the-razing', seats: seated(rosters), options },
  });
}
const until = (play, topic) => play.playUntil(({ prompt }) => prompt?.topic === topic);
const places = (play, side) =>
  play.state.fighters.filter((each) => each.side === side).map(({ place }) => place);

describe('choosing crews', () => {
  test('Attacker and defender: more in Recovery defends, else a roll-off with +1 for a stealthy gang', () => {
    const options = { attacker: 'rules' };
    expect(setUp({ options, own: [resting, {}] }).state.attacker).toBe(1);
    expect(setUp({ options }).roll(3, 4).pick('defend').state.attacker).toBe(0);
    expect(setUp({ options, faction: 'gloam-syndicate' }).roll(4, 4).prompt).toMatchObject({
      seat: 0,
      topic: 'role',
    });
  });

  test('the Starting Crew is at home on 5+, or 3+ from Recovery with a Flesh Wound, and never a captive', () => {
    const play = setUp({ foes: [{}, {}, resting, resting, { record: { captured: true } }] }).roll(
      5,
      4,
      3,
      2,
    );
    expect(places(play, 1)).toEqual(['crew', 'unused', 'crew', 'unused', 'unused']);
    expect(who(play, Z).fleshWounds).toBe(1);
    expect(play.prompt.options.map(({ id }) => id)).toEqual([Y]);
  });

  test('Hangers-on join the Starting Crew only on Home Turf', () => {
    const foes = [{ unit: 'ammo-jack' }, {}];
    expect(places(setUp({ foes }), 1)[0]).toBe('crew');
    expect(places(setUp({ foes, states: [{}, { territories: ['Settlement'] }] }), 1)[0]).toBe(
      'unused',
    );
  });

  test('a Hanger-on who joins from Recovery starts with a Flesh Wound', () => {
    const play = setUp({ foes: [{ unit: 'ammo-jack', ...resting }, { unit: 'ammo-jack' }, {}] });
    expect([who(play, X).fleshWounds, who(play, Y).fleshWounds]).toEqual([1, 0]);
  });

  test('the attacker’s Starting Crew may be empty only behind a Deep Recon deck', () => {
    const own = [{ skills: ['Infiltrate'] }, {}];
    const least = (...recon) =>
      setUp({ own })
        .roll(5, 5)
        .pick(...recon).prompt.min;
    expect([least(A), least()]).toEqual([0, 1]);
  });

  test('Watchmen cost 15 credits each, up to three, and add 50 to the Crew Rating', () => {
    const play = setUp({ states: [{}, { credits: 40 }] }).roll(1, 1);
    expect(play.refusal({ picks: ['3'] })).toMatch(/only 40/);
    until(play.pick('2').pick(), 'lookouts');
    expect(play.state.gangs[1]).toMatchObject({ rating: 100, rewards: [{ credits: -30 }] });
  });

  test('the Reinforcements deck holds up to five, and is secret', () => {
    const play = setUp({ foes: plain(6) }).roll(1, 1, 1, 1, 1, 1);
    expect(play.prompt).toMatchObject({ topic: 'reinforcements', max: 5 });
    play.pick(X, Y);
    expect(play.scene(0).sheets).toMatchObject([
      { title: 'Reinforcements', cards: [], faceDown: 2 },
    ]);
    expect(play.scene(1).sheets[0].cards).toHaveLength(2);
  });

  test('the attacker takes infiltrators for Deep Recon and up to six others, none in Recovery', () => {
    const play = setUp({ own: [{ skills: ['Infiltrate'] }, resting, ...plain(7)] }).roll(5, 5);
    expect(play.prompt.options.map(({ id }) => id)).toEqual([A]);
    expect(play.pick(A).prompt).toMatchObject({ topic: 'crew', max: 6 });
    expect(play.prompt.options).toHaveLength(7);
  });

  test('Completely Undefended, the battle is skipped and the defender loses D3 more Reputation', () => {
    const { result } = setUp().roll(1, 1).pick().roll(6);
    expect([result.winner, result.fighters]).toEqual([0, []]);
    expect(result.carry.rewards[1].map(({ reputation }) => reputation)).toEqual([-1, -3]);
  });

  test('Initially Undefended, the battle starts, and attacking the HVT sounds the alarm', () => {
    expect(setUp().roll(1, 1).pick(X).pick(A).rolling.text).toBe('Type of battlefield');
    const empty = () =>
      arena({
        own: [{ at: at(5, 10), items: ['las-carbine'], marks: ['Hidden'] }],
        foes: [{ place: 'deck' }],
        hvt: at(18, 10),
      });
    expect(empty().act(A, 'end').state.raid.alarm).toBeUndefined();
    expect(
      empty().act(A, 'shoot:las-carbine', { target: 'hvt' }).roll(1, 2).act(A, 'end').state.raid
        .alarm,
    ).toBe(1);
  });
});

describe('setting up', () => {
  const crewed = (more = {}) => setUp(more).roll(5, 1).pick(Y).pick(A, B);
  const tagOf = (play) =>
    CONTENT.maps.find(({ id }) => id === until(play, 'hvt').state.map).tags[0];

  test('the battlefield is Zone Mortalis on 1-3, Sector Mechanicus on 4+, or a Hybrid battlefield by choice', () => {
    expect([tagOf(crewed().roll(3)), tagOf(crewed().roll(4))]).toEqual([
      'zone-mortalis',
      'sector-mechanicus',
    ]);
    expect(tagOf(crewed({ options: { battlefield: 'hybrid' } }))).toBe('hybrid');
    for (const map of CONTENT.maps)
      expect(razing.maps.problems(CONTENT, map, 'the-razing')).toEqual([]);
  });

  const onField = (more = {}) =>
    crewed({ ...more, options: { battlefield: 'hybrid', ...more.options } }).deal('freight-lock');

  test('Low light rolls for how far fighters see', () => {
    expect(onField({ options: { 'low-light': true } }).roll(2).state.visibility).toBe(6);
    expect(onField().state.visibility).toBeUndefined();
  });

  test('the HVT is set up within 6" of the centre', () => {
    const play = onField();
    expect(play.refusal({ action: 'place', at: at(18, 30) })).toMatch(/within 6"/);
    expect(play.act(undefined, 'place', { at: at(17, 17) }).state.structures.at(-1).at).toEqual(
      at(17, 17),
    );
  });

  test('Tactics Cards: the attacker picks three, and the defender draws three from either deck', () => {
    const cards = CONTENT.tactics.map(({ id }) => id);
    const play = onField().act(undefined, 'done');
    expect(play.refusal({ picks: cards.slice(0, 11) })).toMatch(/at most 10/);
    play
      .pick(cards[0])
      .pick(...cards.slice(1, 4))
      .pick()
      .pick('fighter')
      .deal(Y, cards[5], cards[6]);
    expect(play.state.gangs.map(({ hand, deck }) => [hand.length, deck.length])).toEqual([
      [3, 20],
      [2, 22],
    ]);
    expect(who(play, Y).place).not.toBe('deck');
  });

  test('the lower Crew Rating is the Underdog, and Reinforcements do not count', () => {
    const play = until(onField(), 'opening-draw');
    const cards = play.state.gangs[1].deck;
    play.pick('tactic').deal(cards[0]).pick('tactic').deal(cards[0]).pick('tactic').deal(cards[0]);
    expect(play.state.gangs.map(({ rating }) => rating)).toEqual([100, 50]);
    expect(play.prompt).toMatchObject({ seat: 1, topic: 'underdog' });
  });

  test('Deployment keeps each role, and the attackers, to their distances', () => {
    const foes = [{}, { skills: ['Watcher'] }, { skills: ['Watcher'] }];
    const play = setUp({ foes, options: { battlefield: 'hybrid' } })
      .roll(5, 5, 5)
      .pick(A, B)
      .deal('freight-lock')
      .act(undefined, 'done');
    until(play, 'lookouts').pick(Y).pick(Z);
    const refusal = (actor, x, y) => play.refusal({ actor, action: 'place', at: at(x, y) });
    expect([refusal(X, 18, 21), refusal(X, 18, 33)]).toEqual([
      expect.stringMatching(/6" from the HVT/),
      expect.stringMatching(/9" from every edge/),
    ]);
    expect([refusal(Y, 18, 24), refusal(Z, 18, 33)]).toEqual([
      expect.stringMatching(/within 3"/),
      expect.stringMatching(/within 9"/),
    ]);
    play.act(Z, 'place', { at: at(16, 28) }).act(undefined, 'done');
    expect([refusal(A, 10, 31), refusal(A, 16, 35)]).toEqual([
      expect.stringMatching(/within 2"/),
      expect.stringMatching(/at least 9"/),
    ]);
    expect(play.act(undefined, 'done').prompt).toMatchObject({ seat: 0, topic: 'activation' });
    expect(who(play, A).marks).toEqual(['Hidden']);
  });
});

describe('the battle', () => {
  const guard = { at: at(30, 30), role: 'Lollygagger', ready: false };
  const raid = (own, foes = [guard], rest = {}) => arena({ own, foes, hvt: at(18, 10), ...rest });
  const hvt = (play) => play.state.structures[0];

  test('the HVT has Toughness 5 and a 4+ save, and feels only Demolition and Melta', () => {
    const shot = (weapon, ...faces) =>
      hvt(
        raid([{ at: at(10, 10), items: [weapon] }])
          .act(A, `shoot:${weapon}`, { target: 'hvt' })
          .roll(...faces),
      ).wounds;
    expect([
      shot('las-carbine', 4, 2, 4),
      shot('las-carbine', 4, 2, 5, 4),
      shot('las-carbine', 4, 2, 5, 3),
    ]).toEqual([5, 5, 4]);
    expect(shot('rivet-gun', 4, 2, 6, 1)).toBe(4);
    expect(shot('melta-cutter', 4, 2, 1, 3)).toBe(2);
  });

  test('Demolition charges hit the HVT automatically in base contact', () => {
    const play = raid([{ at: at(12, 10), items: ['breaching-charges'] }])
      .act(A, 'charge', { target: 'hvt' })
      .roll(1)
      .pick('1');
    expect(hvt(play.roll(3, 5)).wounds).toBe(2);
  });

  test('Home Turf keeps the better of two Bottle dice, a pass draws a card, and none is taken before the alarm', () => {
    const tested = (alarm) =>
      raid([{ at: at(2, 2) }], [guard, { at: at(30, 20) }, { place: 'out' }], {
        state: { phase: 'end', raid: { alarm } },
        arrange({ state }) {
          Object.assign(state.gangs[1], { homeTurf: true, deck: ['tactic-frenzy'] });
        },
      });
    expect(tested(undefined).rolling.text).toBe('Priority');
    expect(tested(1).pick('no').roll(6, 2).deal('tactic-frenzy').state.gangs[1]).toMatchObject({
      bottled: false,
      hand: ['tactic-frenzy'],
    });
    expect(tested(1).pick('no').roll(6, 3, 3, 3).events.at(-1)).toMatchObject({
      target: '6 or more',
    });
  });

  test('Escape is open after the alarm, and counts as a loss', () => {
    const own = [{ at: at(3, 10) }, { at: at(18, 18) }];
    expect(offered(raid(own))).not.toContain('escape');
    const play = raid(own, [guard], { state: { raid: { alarm: 1 } } });
    expect(offered(play, B)).not.toContain('escape');
    expect(play.act(A, 'escape').act(B, 'end').prompt).toMatchObject({ seat: 0, topic: 'bottle' });
  });

  test('Escape is open to a Prone fighter within a Crawl of an edge, who leaves unharmed', () => {
    const prone = (x, posture) =>
      raid([{ at: at(x, 10), posture }], [guard], { state: { raid: { alarm: 1 } } });
    expect(offered(prone(3, 'pinned'))).toContain('escape');
    expect(offered(prone(5, 'pinned'))).not.toContain('escape');
    const { result } = prone(3, 'injured').act(A, 'escape').pick('yes').pick('yes');
    expect(result.fighters[0].fate).toBe('standing');
  });

  test('a Blast that only catches the HVT sounds the alarm of an unguarded one', () => {
    const lobbed = (place) =>
      raid([{ at: at(5, 10), items: ['rad-mortar'], marks: ['Hidden'] }], [{ place: 'deck' }])
        .act(A, 'lob:rad-mortar', { at: place })
        .roll(6, 2);
    expect(lobbed(at(16, 10)).roll(1).state.raid.attacked).toBe(1);
    expect(lobbed(at(16, 20)).state.raid.attacked).toBeUndefined();
  });

  test('Reinforcements: the defender settles on two or three once the edge is known', () => {
    const deck = { place: 'deck' };
    const play = raid([{ at: at(2, 2) }], [deck, deck, deck, guard], {
      state: { phase: 'closing', raid: { alarm: 1 } },
    });
    expect(play.pick('3').pick('west').prompt).toMatchObject({ seat: 1, topic: 'arrivals-count' });
    expect(play.pick('2').deal(X, Y).prompt.actors).toEqual([X, Y]);
  });

  test('Deep Recon sets a fighter up Hidden, 6" from defenders, to act at once', () => {
    const play = raid([{ at: at(2, 2) }, { place: 'deck', ready: false }])
      .act(A, 'end')
      .pick('yes')
      .deal(B);
    expect(play.refusal({ actor: B, action: 'place', at: at(30, 25) })).toMatch(/at least 6"/);
    play.act(B, 'place', { at: at(20, 20) }).act(undefined, 'done');
    expect([play.prompt.actors, who(play, B).marks]).toEqual([[B], ['Hidden']]);
    expect(play.act(B, 'end').rolling.text).toBe('Priority');
  });

  test('Reinforcements arrive after the alarm: one on any edge, or more on the attacker’s choice', () => {
    const waiting = (alarm) =>
      raid([{ at: at(2, 2) }], [guard, { place: 'deck' }, { place: 'deck' }], {
        state: { phase: 'closing', raid: { alarm } },
      });
    expect(waiting(undefined).rolling.text).toBe('Priority');
    const one = waiting(1).pick('1').deal(Z);
    expect(one.refusal({ actor: Z, action: 'place', at: at(18, 18) })).toMatch(/must touch/);
    expect(one.refusal({ actor: Z, action: 'place', at: at(35, 18) })).toBeUndefined();
    const two = waiting(1).pick('2');
    expect(two.prompt).toMatchObject({ seat: 0, topic: 'edge' });
    two.pick('west').deal(Y, Z);
    for (const id of [Y, Z]) expect(who(two, id).at.x).toBeCloseTo(who(two, id).radius);
  });

  const closing = (raidState, own = [{ at: at(2, 2) }], rest = {}) =>
    raid(own, [guard], {
      ...rest,
      state: { phase: 'closing', round: 2, raid: raidState, ...rest.state },
    });

  test('Ending the battle is the choice of the side that has won, now or after one more round', () => {
    expect(closing({ alarm: 1 }).rolling.text).toBe('Priority');
    expect(closing({ alarm: 1, destroyed: 2 }).pick('yes').result.winner).toBe(0);
    const beaten = closing({ alarm: 1 }, [{ place: 'out' }]);
    expect(beaten.prompt.seat).toBe(1);
    expect(beaten.pick('no').state.lastRound).toBe(3);
    expect(closing({ alarm: 1 }, undefined, { state: { lastRound: 2 } }).result.winner).toBe(1);
  });

  test('the alarm sounds by itself after round 12, and a last infiltrator must be drawn', () => {
    const quiet = (round) => closing({}, undefined, { state: { round } }).state.raid.alarm;
    expect([quiet(11), quiet(12)]).toEqual([undefined, 12]);
    expect(raid([{ place: 'out' }, { place: 'deck' }]).deal(B).prompt.topic).toBe('deploy');
  });

  const xp = ({ result }) => result.fighters.map((each) => each.xp);
  const rewards = ({ result }, side) => result.carry.rewards[side];

  test('Experience: taking part, three quiet rounds, and an unharmed HVT', () => {
    const last = { state: { round: 4, lastRound: 4 } };
    expect(xp(closing({ alarm: 3, damaged: 3 }, undefined, last))).toEqual([1, 1]);
    expect(xp(closing({ alarm: 4, damaged: 3 }, undefined, last))).toEqual([2, 1]);
    expect(xp(closing({ alarm: 3 }, undefined, last))).toEqual([1, 2]);
  });

  test('Experience in a battle of under three rounds goes by the alarm and the HVT alone', () => {
    const routed = closing({ alarm: 1 }, [{ place: 'out' }]).pick('yes');
    expect(xp(routed)).toEqual([1, 2]);
    const razed = (alarm) =>
      closing({ alarm, damaged: 2, destroyed: 2, silent: true }).pick('yes').roll(1);
    expect([xp(razed(undefined)), xp(razed(2))]).toEqual([
      [2, 1],
      [1, 1],
    ]);
  });

  test('Experience: 1 for a Serious Injury, replaced by 2 for Out of Action, and 1 more for a Champion', () => {
    const play = arena({
      own: [{ at: at(5, 10) }],
      foes: [{ at: at(6, 10), unit: 'gunwright', wounds: 1 }],
    })
      .act(A, 'fight', { target: X })
      .roll(4, 4, 4);
    expect(who(play, A).deeds.map((deed) => deed.xp)).toEqual([1]);
    expect(
      who(play.act(A, 'coup-de-grace', { target: X }), A).deeds.map((deed) => deed.xp),
    ).toEqual([3]);
  });

  test('Reputation: 1 each way, D3 for razing before the alarm, and the Underdog’s bonus', () => {
    const arrange = ({ state }) => {
      state.gangs[1].underdog = 'reputation';
    };
    const play = closing({ destroyed: 2, silent: true }, undefined, { arrange })
      .pick('yes')
      .roll(4);
    expect([0, 1].map((side) => rewards(play, side).map(({ reputation }) => reputation))).toEqual([
      [1, 2],
      [-1, 1],
    ]);
  });

  test('the Diversity Incentive is for a gang that was never fought before', () => {
    const gangs = [{ fought: [] }, { fought: ['gang-0'] }];
    const ended = () =>
      closing({ alarm: 1, damaged: 2, destroyed: 2 }, undefined, { gangs }).pick('yes');
    expect(rewards(ended().pick('reputation').roll(6), 0).at(-1).reputation).toBe(3);
    expect(xp(ended().pick('xp').roll(1))).toEqual([3, 1]);
  });

  const onTurf = {
    gangs: [{ territories: [] }, { territories: ['Turf'], credits: 50 }],
    arrange({ state }) {
      state.gangs[1].homeTurf = true;
    },
  };

  test('a defender who loses on Home Turf loses a Turf to the attacker', () => {
    const play = closing({ alarm: 1, destroyed: 2 }, undefined, onTurf).pick('yes');
    expect([rewards(play, 0).at(-1).gains, rewards(play, 1).at(-1).loses]).toEqual([
      'Turf',
      'Turf',
    ]);
  });

  test('a defender who wins may buy a Stronghold for 50 credits and D3 Reputation', () => {
    const play = closing({ alarm: 1 }, [{ place: 'out' }], onTurf)
      .pick('yes')
      .pick('yes')
      .roll(3);
    expect(rewards(play, 1).at(-1)).toMatchObject({
      loses: 'Turf',
      gains: 'Stronghold',
      credits: -50,
      reputation: 2,
    });
  });
});

describe('the plain scenarios', () => {
  test('a Firefight is won on the toll after its last round', () => {
    const foes = [{ at: at(30, 30) }, { place: 'out', unit: 'forge-boss' }];
    const play = arena({
      own: [{ at: at(2, 2) }, { place: 'out' }],
      foes,
      state: { phase: 'closing', round: 8 },
    }).roll(3, 4, 2);
    expect(play.result.headline).toBe('Ours win by 3 to 1');
    expect(play.result.carry.rewards[0]).toMatchObject([{ reputation: 2 }, { credits: 70 }]);
  });

  test('Scrap Rush scores each heap for the side with more fighters within 3"', () => {
    const state = { phase: 'closing', objectives: [at(10, 10), at(25, 25)] };
    const play = arena({
      scenario: 'scrap-rush',
      own: [{ at: at(10, 13) }, { at: at(25, 23) }],
      foes: [{ at: at(25, 27) }],
      state,
    });
    expect(play.state.gangs.map(({ score }) => score)).toEqual([1, 0]);
  });

  test('a Rescue frees the captive, who must leave by an edge', () => {
    const own = [
      { at: at(5, 10) },
      { at: at(3.5, 10), marks: ['Captive'], posture: 'pinned', items: ['las-carbine'] },
      { at: at(20, 20), ready: false },
    ];
    const play = arena({ scenario: 'rescue', own, foes: [{ at: at(30, 30), ready: false }] });
    expect(play.prompt.actors).toEqual([A]);
    play.act(A, 'free-captive').act(A, 'end');
    expect(offered(play, B).join()).not.toMatch(/shoot/);
    expect(play.act(B, 'escape').pick('no').roll(1, 1, 1).result.winner).toBe(0);
    expect(who(play, C).place).toBe('table');
  });
});
