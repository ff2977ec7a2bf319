import { describe, expect, test } from 'vitest';
import { position, to } from './test-position.ts';

const FAR = { b: { at: [30, 30] }, b2: { at: [30, 33] } };
const pair = (a = {}, extras) =>
  position({ a: { at: [5, 5], ...a }, a2: { at: [5, 15] }, ...FAR }, extras);
const atPhase =
  (phase, more = {}) =>
  (state) =>
    Object.assign(state, { phase, ...more });

describe('Rolling for Power', () => {
  const start = (a) => pair(a, { arrange: atPhase('power') });

  test('is three red dice, and those of the models still in play', () => {
    const play = start({ powerDice: ['blue'] })
      .roll(1, 4, 6, 6)
      .roll(1, 2, 3);
    expect(play.state.warbands.map(({ power }) => power)).toEqual([0 + 1 + 2 + 3, 0]);
    expect(start({ powerDice: ['blue'], is: { where: 'casualty' } }).rolling.count).toBe(3);
  });

  test('a Command model allows one Re-roll, which must be kept', () => {
    const play = start({ classes: ['command'] })
      .roll(6, 1, 1)
      .roll(1, 1, 1);
    expect(play.refusal({ picks: ['1', '2'] })).toMatch(/at most 1/);
    expect(play.pick('0').roll(1).state.warbands[0].power).toBe(0);
    expect(start({}).roll(6, 1, 1).roll(1, 1, 1).prompt.topic).toBe('turn');
  });
});

describe('Taking turns', () => {
  test('the sides alternate, and neither may pass', () => {
    const play = pair();
    expect(play.why(undefined, 'finish')).toMatch(/not on offer/);
    expect(play.act('a', 'end').prompt.seat).toBe(1);
    expect(play.act('b', 'end').prompt).toMatchObject({ seat: 0, actors: ['a2'] });
  });

  test('Who goes first in the next round is the side that finished first', () => {
    const play = position({
      a: { at: [5, 5] },
      a2: { at: [5, 8] },
      a3: { at: [5, 11] },
      b: { at: [30, 30] },
    });
    play.act('a', 'end').act('b', 'end').act('a2', 'end');
    expect(play.prompt.seat).toBe(0);
    play.act('a3', 'end').roll(1, 1, 1, 1, 1, 1);
    expect([play.state.round, play.prompt.seat]).toEqual([2, 1]);
  });

  test('+1 Model Activation costs 1 Power, once a Turn, and starts no group', () => {
    const play = position(
      { a: { at: [5, 5] }, a2: { at: [5, 8], equipment: ['bow'] }, a3: { at: [5, 11] }, ...FAR },
      { power: [5, 0] },
    );
    play.act('a', 'walk', to(6, 5)).act('a', 'again');
    expect([play.prompt.seat, play.state.warbands[0].power]).toEqual([0, 4]);
    expect(play.why('a2', 'group-defence')).toMatch(/cannot be a Group Action/);
    expect(play.act('a2', 'walk', to(6, 8)).why('a2', 'again')).toMatch(/second activation/);
  });

  test('+1 Model Activation may follow a model that does nothing', () => {
    const play = pair({}, { power: [1, 0] }).act('a', 'again');
    expect(play.prompt).toMatchObject({ seat: 0, actors: ['a2'] });
    expect(pair().why('a', 'again')).toMatch(/costs 1 Power/);
  });

  test('+1 Model Activation may follow a model that dies in its own activation', () => {
    const lost = (power) =>
      position(
        {
          a: { at: [5, 5], classes: ['grunt'], wounds: 1 },
          a2: { at: [5, 15] },
          b: { at: [6, 5] },
        },
        { power: [power, 0] },
      ).act('a', 'break-away');
    const asked = () => lost(1).pick('no').roll(1);
    const play = asked().pick('yes');
    expect(play.prompt).toMatchObject({ seat: 0, actors: ['a2'] });
    expect([play.model('a').where, play.state.warbands[0].power]).toEqual(['casualty', 0]);
    expect(asked().pick('no').prompt.seat).toBe(1);
    expect(lost(0).roll(1).prompt.seat).toBe(1);
  });
});

describe('the End Phase', () => {
  const ending = (more, a) =>
    pair(a, { power: [1, 3], arrange: atPhase('end', { finished: [0, 1], ...more }) });

  test('Clear Fatigue is optional, and then counters and Power are discarded', () => {
    const tired = { is: { fatigued: true, activated: true } };
    const play = ending({}, tired).pick('a');
    expect(play.model('a')).toMatchObject({ fatigued: false, activated: false });
    expect(play.state.warbands.map(({ power }) => power)).toEqual([0, 0]);
    expect(ending({}, tired).pick().model('a').fatigued).toBe(true);
  });

  test('Duration: five rounds, and a sixth on 6 or more', () => {
    expect(ending({ round: 5 }).roll(5).result).toBeDefined();
    expect(ending({ round: 5 }).roll(6).state).toMatchObject({ round: 6, lastRound: 6 });
    expect(ending({ round: 6, lastRound: 6 }).result).toBeDefined();
  });

  test('Duration: after a wipe-out the round is played to its end', () => {
    const play = position({
      a: { at: [5, 5] },
      a2: { at: [5, 9] },
      b: { at: [9, 9], is: { where: 'casualty' } },
    });
    expect(play.act('a', 'end').result).toBeUndefined();
    expect(play.act('a2', 'end').result).toBeDefined();
  });
});

describe('actions', () => {
  test('a Walk is short and goes up to its Speed, once', () => {
    const play = pair({ equipment: ['bow'] });
    expect(play.why('a', 'walk', to(10.1, 5))).toMatch(/more than its 5"/);
    play.act('a', 'walk', { ...to(10, 5), facing: 90 });
    expect(play.model('a')).toMatchObject({ at: { x: 10, y: 5 }, facing: 90 });
    expect(play.why('a', 'walk', to(11, 5))).toMatch(/already/);
    expect(play.why('a', 'run', to(11, 5))).toMatch(/long action/);
  });

  test('a Run goes twice as far, and a Fatigue Action may follow it', () => {
    const play = pair();
    expect(play.why('a', 'run', to(15.1, 5))).toBeDefined();
    play.act('a', 'run', to(15, 5)).act('a', 'walk', to(20, 5));
    expect(play.model('a')).toMatchObject({ at: { x: 20 }, activated: true, fatigued: true });
    expect(pair().act('a', 'run', to(15, 5)).act('a', 'end').model('a').fatigued).toBe(false);
  });

  test('a Fatigued model has one short action, no Fatigue Action, and then recovers', () => {
    const play = pair({ equipment: ['bow'], is: { fatigued: true } });
    expect(play.why('a', 'run', to(7, 5))).toMatch(/only one short/);
    expect(play.act('a', 'walk', to(7, 5)).model('a')).toMatchObject({
      activated: true,
      fatigued: false,
    });
  });

  test('Forced Fatigue buys an Activated model a short action, even a repeat', () => {
    const play = pair({}, { power: [2, 0] });
    play.act('a', 'walk', to(10, 5)).act('a', 'end').act('b', 'end').act('a', 'forced-fatigue');
    expect(play.why('a', 'run', to(12, 5))).toBeDefined();
    play.act('a', 'walk', to(15, 5)).act('a', 'end').act('b2', 'end');
    expect([play.model('a').fatigued, play.state.warbands[0].power]).toEqual([true, 1]);
    expect(play.why('a', 'forced-fatigue')).toBeDefined();
  });

  test('a Knocked-down model must Stand Up first', () => {
    const play = pair({ is: { down: true } });
    expect(play.why('a', 'walk', to(6, 5))).toBeDefined();
    expect(play.why('a', 'end')).toMatch(/Stand Up/);
    expect(play.act('a', 'stand-up').act('a', 'walk', to(6, 5)).model('a').down).toBe(false);
  });

  test('Brace is long, short for a Defender, and lasts until the next activation', () => {
    expect(pair().act('a', 'brace', { facing: 90 }).model('a')).toMatchObject({
      braced: true,
      facing: 90,
    });
    expect(
      pair({ equipment: ['bow'] })
        .act('a', 'walk', to(6, 5))
        .why('a', 'brace', { facing: 0 }),
    ).toMatch(/long/);
    expect(
      pair({ keywords: ['Defender'] })
        .act('a', 'walk', to(6, 5))
        .why('a', 'brace', { facing: 0 }),
    ).toBeUndefined();
    expect(
      pair({ is: { braced: true } })
        .act('a', 'walk', to(6, 5))
        .model('a').braced,
    ).toBe(false);
  });

  test('Headstrong shakes off Fatigue on 6+', () => {
    const after = (face) =>
      pair({ keywords: ['Headstrong'], is: { fatigued: true } })
        .act('a', 'activate')
        .roll(face);
    expect(after(6).why('a', 'run', to(12, 5))).toBeUndefined();
    expect(after(5).why('a', 'run', to(12, 5))).toBeDefined();
  });

  test('Regenerate recovers a wound, at the first activation of a round only', () => {
    const troll = (is) => pair({ keywords: ['Regenerate (6+)'], is: { damage: 1, ...is } });
    expect(troll().act('a', 'activate').roll(6).model('a').damage).toBe(0);
    expect(troll().act('a', 'activate').roll(5).model('a').damage).toBe(1);
    expect(troll({ begun: true }).why('a', 'activate')).toMatch(/not on offer/);
  });
});

describe('Special Abilities', () => {
  test('a Model Special Ability costs Power but no action, once a round', () => {
    const medic = { abilities: ['lay-on-hands'], wounds: 3, is: { damage: 2 } };
    const play = pair(medic, { power: [2, 0] }).act('a', 'ability:lay-on-hands', { target: 'a' });
    expect([play.model('a').damage, play.state.warbands[0].power]).toEqual([1, 1]);
    expect(play.why('a', 'ability:lay-on-hands', { target: 'a' })).toMatch(/used this round/);
    expect(play.why('a', 'run', to(12, 5))).toBeUndefined();
    expect(pair(medic).why('a', 'ability:lay-on-hands', { target: 'a' })).toMatch(/costs 1 Power/);
  });

  test('a Warband Special Ability works at any time in a Turn, once a round', () => {
    const play = pair({}, { power: [2, 0], faction: 'mirefang-horde' }).act('a', 'walk', to(6, 5));
    play.act(undefined, 'warband-ability', { target: 'a2' }).act('a2', 'free-move', to(8, 15));
    expect(play.model('a2')).toMatchObject({ at: { x: 8 }, activated: false });
    expect(play.why(undefined, 'warband-ability', { target: 'a' })).toMatch(/used this round/);
  });

  test('a single-use item is used up', () => {
    const play = pair({ equipment: ['quickening-draught'] }).act('a', 'item:quickening-draught');
    expect(play.why('a', 'walk', to(12, 5))).toBeUndefined();
    expect(play.why('a', 'item:quickening-draught')).toMatch(/used up/);
  });
});

describe('Warband Morale', () => {
  test('a warband breaks with under half of its models, as a round starts', () => {
    const broken = (size) =>
      pair(
        {},
        {
          arrange: (state) =>
            Object.assign(state, { phase: 'power' }) && Object.assign(state.warbands[0], { size }),
        },
      ).state.warbands[0].broken;
    expect([broken(4), broken(5)]).toEqual([false, true]);
  });

  const arrange = (state) => Object.assign(state.warbands[0], { broken: true });
  const wavering = (a, more) =>
    position(
      { a: { at: [20, 5], ...a }, a2: { at: [20, 25] }, ...FAR, ...more },
      { arrange, power: [2, 0] },
    );

  test('a failed Fallback Check Runs for its own edge, and keeps its Fatigue', () => {
    expect(wavering().act('a', 'activate').roll(5).why('a', 'walk', to(22, 5))).toBeUndefined();
    const play = wavering({ is: { fatigued: true } })
      .act('a', 'activate')
      .roll(4)
      .act('a', 'end');
    expect(play.model('a').at.x).toBeCloseTo(10);
    expect(play.model('a')).toMatchObject({ activated: true, fatigued: true });
  });

  test('Fallback: a Knocked-down model stands and Walks', () => {
    const model = wavering({ is: { down: true } })
      .act('a', 'activate')
      .roll(1)
      .model('a');
    expect([model.down, Math.round(model.at.x)]).toEqual([false, 15]);
  });

  test('Fallback: at the edge it tests again, or is lost', () => {
    const fate = (face) =>
      wavering({ at: [6, 5] })
        .act('a', 'activate')
        .roll(1, face)
        .model('a').where;
    expect([fate(5), fate(4)]).toEqual(['table', 'fled']);
  });

  test('Fallback: a group takes its leader’s check, and goes together', () => {
    const play = wavering({}, { a3: { at: [20, 7], nerve: 2 } })
      .act('a', 'group-defence')
      .pick('a3')
      .roll(4);
    expect(['a', 'a3'].map((id) => Math.round(play.model(id).at.x))).toEqual([10, 10]);
  });

  test('Fallback: a group between two edges goes to its leader’s', () => {
    const play = position(
      { a: { at: [17, 5] }, a2: { at: [19, 7] }, ...FAR },
      {
        power: [2, 0],
        arrange: (state) =>
          Object.assign(state.warbands[0], { broken: true, fallbackEdges: ['west', 'east'] }),
      },
    );
    play.act('a', 'group-defence').pick('a2').roll(4);
    expect(['a', 'a2'].map((id) => Math.round(play.model(id).at.x))).toEqual([7, 9]);
  });

  test('Forced Fatigue brings a Fallback Check only if it is the first activation of the round', () => {
    const forced = (begun) =>
      wavering({ is: { activated: true, begun } }).act('a', 'forced-fatigue');
    expect(forced(true).rolling).toBeUndefined();
    expect(forced(false).roll(5).why('a', 'walk', to(22, 5))).toBeUndefined();
    expect(forced(false).roll(4).model('a').at.x).toBeCloseTo(10);
  });

  test('Unbreakable and Engaged models make no check', () => {
    expect(wavering().why('a', 'walk', to(22, 5))).toBeDefined();
    expect(wavering({ keywords: ['Unbreakable'] }).why('a', 'walk', to(22, 5))).toBeUndefined();
    expect(wavering({}, { b: { at: [21, 5] } }).why('a', 'melee', { target: 'b' })).toBeUndefined();
  });

  const rerolls = (a, friend) =>
    wavering(a, friend && { a3: friend })
      .act('a', 'activate')
      .roll(1).rolling !== undefined;

  test('a Nerve test is rolled again by a Stubborn model', () => {
    expect([rerolls({ keywords: ['Stubborn'] }), rerolls({})]).toEqual([true, false]);
  });

  test('Inspiring reaches 6", and Very Inspiring 9"', () => {
    const near = (keyword, gap) => rerolls({}, { at: [20, 6 + gap], keywords: [keyword] });
    expect([near('Inspiring', 6), near('Inspiring', 6.1)]).toEqual([true, false]);
    expect([near('Very Inspiring', 9), near('Very Inspiring', 9.1)]).toEqual([true, false]);
  });
});
