import { describe, expect, test } from 'vitest';
import { box } from '../../table/test-tables.ts';
import { position, to } from './test-position.ts';

const B = { target: 'b' };
const has = (...keywords) => ({ keywords });
const range = (a = {}, b = {}, more = {}, extras = {}) =>
  position(
    { a: { at: [5, 10], equipment: ['bow'], ...a }, b: { at: [12, 10], wounds: 5, ...b }, ...more },
    extras,
  );
const shot = (...args) => range(...args).act('a', 'shoot', B);
const duel = (a = {}, b = {}, more = {}, extras = {}) =>
  position(
    {
      a: { at: [5, 10], ...a },
      a9: { at: [2, 30] },
      b: { at: [6, 10], wounds: 5, ...b },
      b9: { at: [30, 30] },
      ...more,
    },
    extras,
  );
const blow = (...args) => duel(...args).act('a', 'melee', B);
const hits = (play) => play.rolling?.count ?? 0;
const damage = (play) => play.model('b').damage;

describe('Shoot', () => {
  test('the book’s example: 2, 6, 8 and then 4 against Ra 5+, saves of 4 and 7 against Ar 6+', () => {
    const play = shot({}, { armour: 6 }).roll(2, 6, 8).roll(4);
    expect(hits(play)).toBe(2);
    expect(damage(play.roll(4, 7))).toBe(1);
  });

  test('needs range, base to base, and a target that is not Engaged', () => {
    expect(range({}, { at: [18, 10] }).why('a', 'shoot', B)).toBeUndefined();
    expect(range({}, { at: [18.1, 10] }).why('a', 'shoot', B)).toMatch(/range is 12"/);
    expect(range({}, {}, { a2: { at: [13, 10] } }).why('a', 'shoot', B)).toMatch(/Engaged with a2/);
    expect(range({ ranged: null }).why('a', 'shoot', B)).toMatch(/not on offer/);
  });

  test('Exploding 8s always succeed and go on, and a 1 always fails', () => {
    expect(hits(shot({ ranged: 8 }, has('Stealthy')).roll(8, 7, 7).roll(8).roll(2))).toBe(2);
    expect(damage(shot({}, { armour: 1 }).roll(5, 1, 1).roll(1))).toBe(1);
  });

  test('an Armour roll’s bonus die can save another hit', () => {
    expect(damage(shot().roll(5, 5, 1).roll(8, 1).roll(5))).toBe(0);
  });

  test('+1 Die is bought before a hit roll or an Armour roll', () => {
    const play = range({}, {}, {}, { power: [1, 1] }).act('a', 'shoot', { ...B, toggles: ['die'] });
    expect(damage(play.roll(5, 1, 1, 1).pick('yes').roll(1, 5))).toBe(0);
    expect(play.state.warbands.map(({ power }) => power)).toEqual([0, 0]);
    expect(range().why('a', 'shoot', { ...B, toggles: ['die'] })).toMatch(/costs 1 Power/);
  });

  test('the Elevation bonus needs 3 Heights of advantage', () => {
    const from = (top) =>
      shot({ at: [5, 10, top] }, {}, {}, { terrain: [box('block', 3, 8, 3, 4, 0, top)] }).roll(
        4,
        1,
        1,
      );
    expect([hits(from(3)), hits(from(2))]).toEqual([1, 0]);
  });

  test('the Rear arc gives Piercing, and Brace works only to the front', () => {
    const saved = (b, face) => damage(shot({}, b).roll(5, 1, 1).roll(face)) === 0;
    expect([saved({}, 5), saved({ facing: 0 }, 5), saved({ is: { down: true } }, 5)]).toEqual([
      true,
      false,
      false,
    ]);
    expect([
      saved({ is: { braced: true } }, 4),
      saved({ facing: 0, is: { braced: true } }, 5),
    ]).toEqual([true, false]);
  });

  test('Piercing (2) turns a 7 into a 5', () => {
    expect(damage(shot(has('Piercing (2)')).roll(5, 5, 1).roll(7, 6))).toBe(1);
  });

  test('Stealthy is -1 to hit', () => {
    expect(hits(shot({}, has('Stealthy')).roll(5, 6, 1))).toBe(1);
  });

  test('Marksman gets a Re-roll of each 1, once', () => {
    expect(hits(shot(has('Marksman')).roll(1, 1, 2).roll(1, 6))).toBe(1);
  });

  test('Dodge re-rolls the best hit, but never a re-rolled die or a blow', () => {
    expect(hits(shot({}, has('Dodge')).roll(5, 8, 2).roll(2))).toBe(1);
    expect(shot(has('Marksman'), has('Dodge')).roll(1, 2, 2).roll(6).rolling.text).toMatch(
      /Armour/,
    );
    expect(blow({}, has('Dodge')).roll(5, 2).rolling.text).toMatch(/Armour/);
  });

  test('Reload makes it long, and lets the model pivot', () => {
    const crossbow = { equipment: ['crossbow'], facing: 180 };
    expect(shot(crossbow).model('a').facing).toBe(0);
    expect(
      range(crossbow, {}, { a2: { at: [2, 2] } }, { power: [1, 0] })
        .act('a', 'walk', to(6, 10))
        .why('a', 'shoot', B),
    ).toMatch(/long/);
  });

  test('equipment with its own dice replaces the card’s', () => {
    expect(blow({ equipment: ['runeblade'] }).rolling.count).toBe(4);
  });

  const struck = (play) =>
    play.events
      .filter(({ text }) => text.startsWith('To hit'))
      .map(({ text }) => text.split(/[ :]/)[2]);

  test('Breath attacks everybody in its strip that is in sight, with no bonus die', () => {
    const more = { a2: { at: [9, 10.9] }, b2: { at: [9, 12.5] }, b3: { at: [11.9, 9.1] } };
    const play = (terrain) =>
      shot({ equipment: ['rime-breath'] }, { at: [7, 10], height: 1 }, more, { terrain }).roll(
        1,
        1,
        1,
        1,
        1,
        1,
      );
    expect(struck(play([]))).toEqual(['b', 'a2', 'b3']);
    expect(struck(play([box('impassable', 10.5, 5, 0.4, 10)]))).toEqual(['b', 'a2']);
  });

  test('Area Effect attacks friend and foe within its range, unless behind Impassable Terrain', () => {
    const more = { a2: { at: [12, 13] }, b2: { at: [15.1, 10] }, b3: { at: [12, 7.5] } };
    const play = (terrain) =>
      shot({ equipment: ['fire-pots'] }, {}, more, { terrain }).roll(1, 1, 1, 1, 1, 1, 1);
    expect(struck(play([]))).toEqual(['b', 'a2', 'b3']);
    expect(struck(play([box('impassable', 10, 8.5, 4, 0.4)]))).toEqual(['b', 'a2']);
  });
});

describe('the last wound', () => {
  const felled = (b) =>
    shot({}, { wounds: 1, ...b })
      .roll(5, 5, 1)
      .roll(1, 1);

  test('removes a Grunt at once', () => {
    expect(felled({ classes: ['grunt'] }).model('b').where).toBe('casualty');
  });

  test('Down But Not Out leaves it Knocked-down and Fatigued with 1 wound', () => {
    expect(felled().roll(6).model('b')).toMatchObject({
      where: 'table',
      damage: 0,
      down: true,
      fatigued: true,
    });
  });

  test('Too Much Damage: each extra wound takes 1 from the Nerve test', () => {
    expect(felled().roll(5).model('b').where).toBe('casualty');
  });

  test('a Knocked-down model is hit on one less in Melee and dies outright, but tests against a shot', () => {
    expect(
      blow({}, { wounds: 1, is: { down: true } })
        .roll(4, 1)
        .roll(5)
        .model('b').where,
    ).toBe('casualty');
    expect(felled({ is: { down: true } }).rolling.text).toMatch(/Nerve/);
  });

  test('Steady stays standing on 5+', () => {
    expect([5, 4].map((face) => felled(has('Steady')).roll(8, face).model('b').down)).toEqual([
      false,
      true,
    ]);
  });
});

describe('Melee', () => {
  const helped = (a2) => blow({}, {}, { a2: { at: [7, 10], ...a2 } }).rolling.count;

  test('Outnumbering needs a friend that is standing and not Fatigued', () => {
    expect([
      helped({}),
      helped({ is: { fatigued: true } }),
      helped({ is: { down: true } }),
    ]).toEqual([3, 2, 2]);
  });

  test('Swarm gives a friend two dice for it, and itself none', () => {
    expect([helped(has('Swarm')), blow(has('Swarm')).rolling.count]).toEqual([4, 2]);
  });

  test('Bloodlust adds a die against the wounded', () => {
    expect(
      [0, 1].map((lost) => blow(has('Bloodlust'), { is: { damage: lost } }).rolling.count),
    ).toEqual([2, 3]);
  });

  test('Cavalry is +1 against lower models', () => {
    expect([3, 2].map((height) => hits(blow({ ...has('Cavalry'), height }).roll(4, 1)))).toEqual([
      1, 0,
    ]);
  });

  test('Crushing Strength adds up with the rear arc', () => {
    expect(
      [180, 0].map((facing) =>
        damage(blow(has('Crushing Strength (1)'), { facing }).roll(5, 1).roll(6)),
      ),
    ).toEqual([0, 1]);
  });

  test('a Charge is from the rear only if it was declared there', () => {
    const saved = (at) =>
      damage(
        duel({ at }, { at: [12, 10], facing: 90 })
          .act('a', 'charge', B)
          .roll(5, 1, 1)
          .roll(5),
      ) === 0;
    expect([saved([5, 10]), saved([5, 8.9])]).toEqual([true, false]);
  });

  test('Vicious re-rolls 1s', () => {
    expect([hits(blow(has('Vicious')).roll(1, 2).roll(5)), hits(blow().roll(1, 2))]).toEqual([
      1, 0,
    ]);
  });

  test('Parry re-rolls an 8 before it explodes', () => {
    expect(blow({}, has('Parry')).roll(8, 2).roll(2).prompt.topic).toBe('retaliate');
  });

  test('Sneaky explodes 7s, from behind only', () => {
    const next = (facing) => blow(has('Sneaky'), { facing }).roll(7, 1).rolling.text;
    expect(next(0)).toMatch(/bonus dice/);
    expect(next(180)).toMatch(/Armour/);
  });

  test('6th Sense turns to the attacker, unless another enemy Engages it', () => {
    const sensing = { ...has('6th Sense'), facing: 0 };
    expect(blow({}, sensing).roll(5, 1).roll(5).model('b')).toMatchObject({
      facing: 180,
      damage: 0,
    });
    expect(
      damage(
        blow({}, sensing, { a2: { at: [7, 10] } })
          .roll(5, 1, 1)
          .roll(5),
      ),
    ).toBe(1);
  });

  test('Pound knocks down on three hits, saved or not', () => {
    const pounder = { ...has('Pound'), meleeDice: 3 };
    expect(blow(pounder).roll(5, 5, 5).roll(5, 5, 5).model('b').down).toBe(true);
    expect(blow(pounder).roll(5, 5, 1).roll(1, 1).model('b').down).toBe(false);
  });

  test('Smash is Pound on a Charge', () => {
    expect(
      duel({ ...has('Smash'), at: [2, 10] })
        .act('a', 'charge', B)
        .roll(5, 5, 5)
        .roll(5, 5, 5)
        .model('b').down,
    ).toBe(true);
    expect(
      blow({ ...has('Smash'), meleeDice: 3 })
        .roll(5, 5, 5)
        .roll(5, 5, 5)
        .model('b').down,
    ).toBe(false);
  });

  test('Retaliate turns the model, and Fatigues or else Activates it', () => {
    const after = (b) => blow({}, b).roll(1, 1).pick('yes').roll(1, 1).model('b');
    expect(after({ facing: 0 })).toMatchObject({ facing: 180, fatigued: true, activated: false });
    expect(after({ is: { fatigued: true } })).toMatchObject({ fatigued: true, activated: true });
    for (const is of [{ fatigued: true, activated: true }, { down: true }])
      expect(blow({}, { is }).roll(1, 1).prompt.topic).toBe('turn');
  });

  test('a Follow-up move goes 3" forward, and may come close but not Engage', () => {
    const kill = (more) =>
      blow({}, { wounds: 1, classes: ['grunt'] }, more)
        .roll(5, 1)
        .roll(1);
    const play = kill({ b2: { at: [9, 10] } });
    expect(play.why('a', 'follow-up', to(3, 10))).toMatch(/front arc/);
    expect(play.why('a', 'follow-up', to(8, 10))).toMatch(/Engage/);
    expect(play.why('a', 'follow-up', to(7.7, 10))).toBeUndefined();
    expect(kill({ b2: { at: [4, 10] } }).prompt.topic).toBe('turn');
  });
});
