import { describe, expect, test } from 'vitest';
import { box } from '../../table/test-tables.ts';
import { position, to } from './test-position.ts';

const among = (terrain, a = {}, more = {}) =>
  position({ a: { at: [5, 10], ...a }, b: { at: [33, 33] }, ...more }, { terrain });
const costOf = (play, aim, action = 'run') =>
  play.point({ actor: 'a', action, ...aim }).preview.routes?.[0].label;
const WALL = box('obstacle', 7, 0, 0.5, 36, 0, 1);
const MIRE = box('difficult', 6, 0, 3, 36, 0, 0);

describe('moving', () => {
  test('keeps 1" from enemies, and goes round friends', () => {
    const play = among([], {}, { b: { at: [9, 10] }, a2: { at: [5, 12] } });
    expect(play.why('a', 'walk', to(7.1, 10))).toMatch(/within 1" of b/);
    expect(play.why('a', 'walk', to(7, 10))).toBeUndefined();
    expect(play.why('a', 'walk', to(5, 15))).toMatch(/No way there/);
    expect(play.why('a', 'walk', to(0.2, 10))).toMatch(/off the table/);
  });

  test('an Obstacle costs 2", and a base that ends at one is set flush', () => {
    expect(costOf(among([WALL]), to(10, 10))).toBe('7"');
    const { at, facing } = among([WALL])
      .act('a', 'walk', { ...to(6.6, 10), facing: 20 })
      .model('a');
    expect([at.x, facing]).toEqual([6.5, 0]);
  });

  test('a window is an Obstacle as high as its sill', () => {
    expect(costOf(among([{ ...WALL, look: 'window', top: 3 }]), to(10, 10))).toBe('7"');
  });

  test('Difficult Terrain counts double, except for a Pathfinder', () => {
    expect(costOf(among([MIRE]), to(10, 10))).toBe('8"');
    expect(costOf(among([MIRE], { keywords: ['Pathfinder'] }), to(10, 10))).toBe('5"');
  });

  const HOUSE = box('impassable', 6, 0, 2, 36);

  test('Impassable Terrain is neither entered nor crossed', () => {
    expect(among([HOUSE]).why('a', 'run', to(7, 10))).toMatch(/No room/);
    expect(among([HOUSE]).why('a', 'run', to(10, 10))).toMatch(/No way/);
  });

  test('Fly passes over it but cannot land on it, and rises at most its Speed', () => {
    const flyer = (terrain) => among(terrain, { keywords: ['Fly'] });
    expect(flyer([HOUSE]).why('a', 'walk', to(10, 10))).toBeUndefined();
    expect(flyer([HOUSE]).why('a', 'walk', to(7, 10))).toMatch(/No room/);
    expect(flyer([box('block', 6, 8, 4, 4, 0, 5)]).why('a', 'walk', to(8, 10, 5))).toBeUndefined();
    expect(flyer([box('block', 6, 8, 4, 4, 0, 6)]).why('a', 'walk', to(8, 10, 6))).toMatch(
      /at most 5"/,
    );
  });
});

describe('heights', () => {
  const tower = (top) => box('block', 5.5, 9, 4, 2, 0, top);
  const ladder = (top) => box('ladder', 5.2, 9.6, 0.3, 0.8, 0, top);

  test('a Climb costs its height by ladder, and double up a wall', () => {
    expect(costOf(among([tower(3), ladder(3)]), to(7, 10, 3))).toBe('5"');
    expect(costOf(among([tower(3)]), to(7, 10, 3))).toBe('8"');
  });

  test('a Climb that uses the last of the move still ends on top', () => {
    expect(
      among([tower(5), ladder(5)])
        .act('a', 'walk', to(6.2, 10, 5))
        .model('a').at.z,
    ).toBe(5);
    expect(among([tower(5.5), ladder(5.5)]).why('a', 'walk', to(6.2, 10, 5.5))).toBeDefined();
  });

  test('Beasts and Cavalry cannot Climb, but take the stairs', () => {
    for (const unit of [{ classes: ['beast'] }, { keywords: ['Cavalry'] }]) {
      expect(among([tower(3), ladder(3)], unit).why('a', 'run', to(7, 10, 3))).toBeDefined();
      const stairs = [box('stairs', 6, 9, 3, 2, 0, 3), box('block', 9, 8, 4, 4, 0, 3)];
      expect(among(stairs, unit).why('a', 'run', to(10, 10, 3))).toBeUndefined();
    }
  });

  const leap = (top, a) =>
    among([tower(top)], { at: [6, 10, top], ...a }).act('a', 'run', {
      ...to(4, 10),
      toggles: ['dare'],
    });

  test('Falling: Height 2 from 4" takes 2 hits at -2, and Height 1 takes 3', () => {
    expect(leap(2).model('a').at.x).toBe(4);
    expect(leap(4, { height: 1 }).rolling.count).toBe(3);
    expect(leap(4).roll(7, 7).model('a')).toMatchObject({ down: false, at: { x: 4, z: 0 } });
    const hurt = leap(4).roll(7, 6).model('a');
    expect(hurt).toMatchObject({ down: true, damage: 1 });
    expect(hurt.at.x).toBeGreaterThan(4.5);
  });

  test('Jumping clears up to half its Speed, on a roll of its Speed or less', () => {
    const gap = (width, a) =>
      among([tower(4), box('block', 9.5 + width, 9, 4, 2, 0, 4)], { at: [9, 10, 4], ...a });
    const jump = { ...to(13, 10, 4), toggles: ['dare'] };
    expect(gap(2).why('a', 'walk', to(13, 10, 4))).toMatch(/Jump or fall/);
    expect(gap(3).why('a', 'walk', jump)).toBeDefined();
    expect(gap(2).act('a', 'walk', jump).roll(5).model('a').at).toEqual(jump.at);
    expect(gap(2).act('a', 'walk', jump).roll(6).roll(1, 7).model('a')).toMatchObject({
      at: { z: 0 },
      down: true,
    });
    expect(gap(2, { speed: 8 }).act('a', 'walk', jump).roll(8).model('a').at.z).toBe(0);
  });

  test('Jumping that fails ends at the foot of the side that it left', () => {
    const play = among([tower(4), box('block', 13.5, 9, 4, 2, 0, 4)], { at: [9, 10, 4], speed: 8 });
    const { at } = play
      .act('a', 'walk', { ...to(14.5, 10, 4), toggles: ['dare'] })
      .roll(8)
      .model('a');
    expect(at.z).toBe(0);
    expect(at.x).toBeGreaterThanOrEqual(10);
    expect(at.x).toBeLessThan(10.3);
  });
});

describe('a Charge', () => {
  const B = { target: 'b' };
  const facingB = (terrain, a, more) => among(terrain, a, { b: { at: [12, 10] }, ...more });

  test('ends flush and central, with a free attack and a bonus die', () => {
    const play = facingB([], { at: [5, 12] }).act('a', 'charge', B);
    expect(play.model('a').at.x).toBeCloseTo(11);
    expect(play.model('a').at.y).toBeCloseTo(10);
    expect(play.rolling.count).toBe(3);
    expect(play.roll(1, 1, 1).pick('no').model('a')).toMatchObject({
      activated: true,
      fatigued: false,
    });
  });

  test('needs sight and reach, and otherwise is only a move to Engage', () => {
    expect(among([], {}, { b: { at: [16.1, 10] } }).why('a', 'charge', B)).toMatch(/10"/);
    const play = facingB([], { facing: 180 });
    expect(play.why('a', 'charge', B)).toMatch(/rear arc/);
    expect(play.act('a', 'engage', B).rolling).toBeUndefined();
  });

  test('swerves for friends but not for enemies', () => {
    expect(facingB([], {}, { a2: { at: [8, 10.7] } }).why('a', 'charge', B)).toBeUndefined();
    expect(facingB([], {}, { b2: { at: [8, 11.5] } }).why('a', 'charge', B)).toMatch(
      /within 1" of b2/,
    );
    expect(facingB([], {}, { b2: { at: [12, 11.2] } }).why('a', 'charge', B)).toBeUndefined();
  });

  test('loses its die through Difficult Terrain or over an obstacle', () => {
    const dice = (terrain, a) => facingB(terrain, a).act('a', 'charge', B).rolling.count;
    expect([dice([MIRE]), dice([WALL]), dice([MIRE], { keywords: ['Pathfinder'] })]).toEqual([
      2, 2, 3,
    ]);
  });

  test('Engaging behind obstacles stops at the wall, which helps the defender, and either may leave', () => {
    const play = among([WALL], {}, { b: { at: [8, 10] } }).act('a', 'charge', B);
    expect(play.model('a').at.x).toBeCloseTo(6.5);
    play.roll(5, 5).roll(4, 3).pick('no').act('a', 'end');
    expect(play.model('b').damage).toBe(1);
    expect(play.why('b', 'end')).toMatch(/Engaged/);
    expect(play.why('b', 'walk', to(12, 10))).toBeUndefined();
  });
});

describe('an Engaged model', () => {
  const locked = (b, a) => among([], { equipment: ['bow'], ...a }, { b: { at: [6, 10], ...b } });

  test('must attack or Break Away', () => {
    const open = locked()
      .menu('a')
      .actions.filter(({ ruledOut }) => !ruledOut);
    expect(open.map(({ id }) => id)).toEqual(['melee', 'break-away']);
  });

  test('is not one that touches only a corner, or a Knocked-down enemy', () => {
    expect(locked({ at: [6, 11] }).why('a', 'walk', to(2, 8))).toBeUndefined();
    expect(locked({ at: [6, 10.9] }).why('a', 'walk', to(2, 8))).toMatch(/Engaged/);
    expect(locked({ is: { down: true } }).why('a', 'shoot', { target: 'b' })).toBeUndefined();
  });

  test('Break Away rolls Armour once, twice for a Large enemy and not from behind, then Runs', () => {
    const play = locked().act('a', 'break-away').roll(4).act('a', 'run', to(4, 19));
    expect(play.model('a')).toMatchObject({ damage: 1, at: { y: 19 } });
    expect(locked({ classes: ['large'] }).act('a', 'break-away').rolling.count).toBe(2);
    expect(locked({ facing: 0 }).act('a', 'break-away').rolling).toBeUndefined();
  });

  test('Break Away must be followed by its Run, unless there is nowhere to go', () => {
    const play = locked({ facing: 0 }).act('a', 'break-away');
    expect(play.why('a', 'end')).toMatch(/finish Breaking Away/);
    expect(play.advice().action).toBe('run');
    const corner = { a2: { at: [0.5, 1.5] }, b: { at: [1.5, 0.5], facing: 0 } };
    const trapped = among([], { at: [0.5, 0.5] }, corner).act('a', 'break-away');
    expect(trapped.why('a', 'end')).toBeUndefined();
  });

  test('Vicious Swipe takes 1 from that roll', () => {
    const damage = (keywords) =>
      locked({ keywords }).act('a', 'break-away').roll(5).model('a').damage;
    expect([damage([]), damage(['Vicious Swipe'])]).toEqual([0, 1]);
  });
});

describe('Group Actions', () => {
  const band = (unit = {}, more = {}) =>
    position(
      {
        a: { at: [5, 10], ...unit },
        a2: { at: [5, 12], ...unit },
        a3: { at: [5, 20], ...unit },
        b: { at: [12, 11], wounds: 9 },
        b2: { at: [12, 18] },
        ...more,
      },
      { power: [2, 0] },
    );

  test('Group Defence Walks and Braces models that start and end within 3"', () => {
    const play = band().act('a', 'group-defence');
    expect(play.refusal({ picks: ['a3'] })).toBeDefined();
    play.pick('a2').act('a', 'walk', to(8, 8));
    expect(play.why('a2', 'walk', to(5, 16))).toMatch(/within 3" of a/);
    play.act('a2', 'walk', to(8, 10));
    for (const id of ['a', 'a2'])
      expect(play.model(id)).toMatchObject({ braced: true, activated: true });
    expect(play.state.warbands[0].power).toBe(0);
  });

  test('Group Shoot declares targets within 3" of each other before any roll', () => {
    const play = band({ equipment: ['bow'] })
      .act('a', 'group-shoot')
      .pick('a2')
      .pick('shoot')
      .act('a', 'shoot', { target: 'b' });
    expect(play.why('a2', 'shoot', { target: 'b2' })).toMatch(/within 3" of b/);
    play.act('a2', 'shoot', { target: 'b' }).roll(1, 1, 1).roll(1, 1, 1);
    expect(play.prompt).toMatchObject({ topic: 'group-walk', actors: ['a', 'a2'] });
  });

  test('Group Shoot lets a weapon with Reload shoot or Walk, not both', () => {
    const play = band({ equipment: ['crossbow'] })
      .act('a', 'group-shoot')
      .pick('a2')
      .pick('walk');
    play.act('a', 'walk', to(6, 9)).act('a2', 'stay');
    expect(play.why('a', 'shoot', { target: 'b' })).toMatch(/long action/);
    expect(play.why('a2', 'shoot', { target: 'b' })).toBeUndefined();
  });

  test('Loose Together lets the Marshal, as it comes, lead a Group Shoot for 1 Power', () => {
    const led = (is) =>
      band({ equipment: ['bow'] }, { a: { at: [5, 10], is: { unit: 'marshal', ...is } } });
    const left = (play, leader, follower) =>
      play.act(leader, 'group-shoot').pick(follower).state.warbands[0].power;
    expect(left(led(), 'a', 'a2')).toBe(1);
    expect(left(led(), 'a2', 'a')).toBe(0);
    expect(left(led({ used: ['loose-together'] }), 'a', 'a2')).toBe(0);
  });

  const assault = (unit) =>
    band(unit).act('a', 'group-assault').pick('a2').act('a', 'assault', { target: 'b' });

  test('Group Assault moves everybody first, shares the edge evenly, and Outnumbers', () => {
    const play = assault();
    expect(play.why('a2', 'assault', { target: 'b2' })).toMatch(/within 3"/);
    play.act('a2', 'assault', { target: 'b' });
    expect(['a', 'a2'].map((id) => Number(play.model(id).at.y.toFixed(2)))).toEqual([10.5, 11.5]);
    expect(play.pick('a').rolling.count).toBe(4);
  });

  test('Mob Assault gives two attackers Crushing Strength (2)', () => {
    const damage = (keywords) =>
      assault({ keywords })
        .act('a2', 'assault', { target: 'b' })
        .pick('a')
        .roll(5, 5, 1, 1)
        .roll(6, 7)
        .model('b').damage;
    expect([damage([]), damage(['Mob Assault'])]).toEqual([0, 1]);
  });
});
