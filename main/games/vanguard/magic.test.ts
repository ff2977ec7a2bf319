import { describe, expect, test } from 'vitest';
import { box } from '../../table/test-tables.ts';
import { CONTENT, position, to } from './test-position.ts';

const B = { target: 'b' };
const WIZARD = {
  at: [5, 10],
  classes: ['spellcaster'],
  spells: CONTENT.spells.map(({ id }) => id),
};
const scene = (b = {}, more = {}, extras = {}) =>
  position({ a: WIZARD, b: { at: [10, 10], wounds: 5, ...b }, ...more }, extras);
const x = (play, id) => Number(play.model(id).at.x.toFixed(1));

describe('casting', () => {
  test('may be repeated, but not with the same spell, Boosted or not', () => {
    const play = scene().act('a', 'cast:zap', B).roll(1, 1, 1, 1);
    expect(play.why('a', 'cast:zap', B)).toMatch(/already/);
    expect(play.why('a', 'boost:zap', B)).toMatch(/already/);
    expect(play.why('a', 'cast:fireball', B)).toBeUndefined();
  });

  test('is only for a Spellcaster that is not Engaged', () => {
    expect(scene({}, { a: { ...WIZARD, classes: ['support'] } }).why('a', 'cast:shield')).toMatch(
      /not on offer/,
    );
    expect(scene({ at: [6, 10] }).why('a', 'cast:shield')).toMatch(/Engaged/);
  });

  test('an ability can lengthen a spell that has a range', () => {
    const play = scene(
      { at: [23, 10] },
      { a: { ...WIZARD, abilities: ['far-sight'] } },
      { power: [1, 0] },
    );
    expect(play.why('a', 'cast:zap', B)).toMatch(/range/);
    expect(play.act('a', 'ability:far-sight').why('a', 'cast:zap', B)).toBeUndefined();
  });
});

describe('the spellbook', () => {
  test('Fireball, and Boosted into a Breath that is drawn first', () => {
    const play = scene({}, { b2: { at: [12, 10.9] } });
    expect(play.point({ actor: 'a', action: 'cast:fireball', ...B }).preview.marks).toEqual([]);
    expect(play.point({ actor: 'a', action: 'boost:fireball', ...B }).preview).toMatchObject({
      areas: [{ label: 'Breath' }],
      marks: [{ piece: 'b2' }],
    });
    expect(
      play.act('a', 'boost:fireball', B).roll(1, 1).roll(5, 1).roll(1).model('b2').damage,
    ).toBe(1);
  });

  test('Hammer knocks down without wounding', () => {
    expect(scene().act('a', 'cast:hammer', B).roll(5, 1, 1).model('b')).toMatchObject({
      down: true,
      damage: 0,
    });
    expect(scene().act('a', 'cast:hammer', B).roll(4, 1, 1).model('b').down).toBe(false);
  });

  test('Heal works on another friend, even Engaged, on 6+ or Boosted on 5+', () => {
    const ward = () => scene({}, { a2: { at: [9, 10], wounds: 4, is: { damage: 3 } } });
    const left = (action) =>
      ward().act('a', action, { target: 'a2' }).roll(5, 6, 8).model('a2').damage;
    expect([left('cast:heal'), left('boost:heal')]).toEqual([1, 0]);
    expect(ward().why('a', 'cast:heal', { target: 'a' })).toBeDefined();
  });

  test('Lightning Bolt pierces and re-rolls 1s, and for 2 Power forks without either', () => {
    expect(scene().why('a', 'boost:lightning-bolt', B)).toMatch(/2 Power/);
    const play = scene({}, { b2: { at: [10, 12] } }, { power: [2, 0] }).act(
      'a',
      'boost:lightning-bolt',
      B,
    );
    play.roll(1, 2, 2, 2).roll(5).roll(5).roll(5, 1).roll(5);
    expect([play.model('b').damage, play.model('b2').damage, play.state.warbands[0].power]).toEqual(
      [1, 0, 0],
    );
    expect(play.unrolled).toEqual([]);
  });

  test('Mind Storm needs no sight', () => {
    const play = scene({}, {}, { terrain: [box('impassable', 7, 5, 1, 10)] });
    expect(play.why('a', 'cast:zap', B)).toMatch(/Blocked/);
    expect(play.act('a', 'cast:mind-storm', B).roll(5, 1).roll(5).model('b').damage).toBe(1);
  });

  test('Shield gives Stealthy and better Armour until the End Phase', () => {
    const play = scene({ equipment: ['bow'] })
      .act('a', 'cast:shield')
      .act('a', 'end');
    play.act('b', 'shoot', { target: 'a' }).roll(5, 6, 1).roll(4);
    expect([play.model('a').damage, play.unrolled]).toEqual([0, []]);
    expect(play.act('b', 'end').model('a').effects).toEqual([]);
  });

  test('Shockwave throws friend and foe of Height 2, or Boosted of Height 3', () => {
    const more = { a2: { at: [2, 10], height: 3 }, b2: { at: [5, 14.2] } };
    const cast = (action) => scene({ at: [8, 10] }, more, { power: [1, 0] }).act('a', action);
    const [plain, boosted] = [cast('cast:shockwave'), cast('boost:shockwave')];
    expect([x(plain, 'b'), x(plain, 'a2'), plain.model('b2').at.y]).toEqual([11, 2, 14.2]);
    expect(x(boosted, 'a2')).toBe(0.5);
  });

  test('Shockwave starts no melee, and ends none between models that it throws', () => {
    expect(
      x(scene({ at: [8, 10] }, { a2: { at: [11.5, 10] } }).act('a', 'cast:shockwave'), 'b'),
    ).toBeCloseTo(9.5, 0.9);
    const play = scene({ at: [7.5, 9.5] }, { a2: { at: [7.5, 10.5] } }).act('a', 'cast:shockwave');
    expect([x(play, 'a2'), x(play, 'b'), play.model('a2').at.y]).toEqual([10.5, 10.5, 10.5]);
  });

  test('Stun Fatigues without wounding', () => {
    expect(scene().act('a', 'cast:stun', B).roll(5, 1, 1).model('b')).toMatchObject({
      fatigued: true,
      damage: 0,
    });
  });

  test('Windblast pushes 3" a hit, into an Engagement or off a roof', () => {
    const blown = (...args) =>
      scene(...args)
        .act('a', 'cast:windblast', B)
        .roll(5, 5, 1, 1);
    expect(x(blown(), 'b')).toBe(16);
    expect(
      blown({}, { a2: { at: [14, 10] } })
        .act('a', 'end')
        .why('b', 'walk', to(10, 10)),
    ).toMatch(/Engaged/);
    expect(
      blown({ at: [10, 10, 4] }, {}, { terrain: [box('block', 9, 8, 3, 4)] }).rolling,
    ).toMatchObject({ count: 2, text: 'Armour roll for b' });
  });

  test('Zap pierces only when Boosted, which makes it long', () => {
    const wounds = (action) =>
      scene().act('a', action, B).roll(5, 1, 1, 1).roll(5).model('b').damage;
    expect([wounds('cast:zap'), wounds('boost:zap')]).toEqual([0, 1]);
    expect(scene().act('a', 'walk', to(6, 10)).why('a', 'boost:zap', B)).toMatch(/long/);
  });
});
