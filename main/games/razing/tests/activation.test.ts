import { describe, expect, test } from 'vitest';
import { box } from '../../../table/test-tables.ts';
import { A, arena, at, B, C, duel, firstRoll, offered, TOUCHING, who, X } from './arena.ts';

describe('the round', () => {
  const opening = (round) => duel({}, {}, 10, { state: { phase: 'priority', round, priority: 0 } });

  test('Priority goes to the higher die, and a tie to the side that lacked it', () => {
    expect(opening(1).roll(5, 2).prompt.seat).toBe(0);
    expect(opening(1).roll(3, 3).prompt.seat).toBe(1);
    expect(opening(0).roll(3, 3).rolling.text).toBe('Priority');
  });

  test('activations alternate, and a side with leftovers plays them in a row', () => {
    const play = arena({
      own: [{ at: at(5, 5) }, { at: at(5, 15) }, { at: at(5, 25) }],
      foes: [{ at: at(30, 5) }],
    });
    expect(play.act(A, 'end').prompt.seat).toBe(1);
    expect(play.act(X, 'end').prompt.actors).toEqual([B, C]);
    expect(play.act(B, 'end').prompt.actors).toEqual([C]);
  });

  test('a Simple action repeats, a Basic one does not, and a Double takes both', () => {
    const play = duel({ items: ['las-carbine'] })
      .act(A, 'shoot:las-carbine', { target: X })
      .roll(1, 2);
    expect(offered(play)).toContain('move');
    expect(offered(play)).not.toEqual(expect.arrayContaining(['shoot:las-carbine']));
    expect(offered(play)).not.toContain('charge');
    expect(
      duel({})
        .act(A, 'move', { at: at(5, 14) })
        .act(A, 'move', { at: at(5, 18) }).prompt.seat,
    ).toBe(1);
  });

  test('Group Activation takes Ready friends within 3", with no chaining', () => {
    const own = [
      { at: at(5, 5), unit: 'gunwright' },
      { at: at(5, 8), unit: 'gunwright' },
      { at: at(5, 11) },
    ];
    const play = arena({ own, foes: [{ at: at(30, 5) }] });
    expect(offered(play, C)).not.toContain('group');
    expect(play.act(A, 'group').prompt.actors).toEqual([A, B]);
    expect(offered(play, B)).not.toContain('group');
    expect(play.act(B, 'end').prompt.actors).toEqual([A]);
    expect(play.act(A, 'end').prompt.seat).toBe(1);
  });

  test('Group Activation is open to a Pinned or Engaged Champion, but not a Seriously Injured one', () => {
    const menu = (posture, enemy = at(30, 5)) =>
      offered(
        arena({
          own: [{ at: at(5, 5), unit: 'gunwright', posture }, { at: at(5, 8) }],
          foes: [{ at: enemy }],
        }),
      );
    expect(menu('pinned')).toContain('group');
    expect(menu('standing', at(6, 5))).toEqual(['fight', 'retreat', 'group', 'end']);
    expect(menu('injured')).not.toContain('group');
  });

  test('Aim still counts after a free turn', () => {
    const turned = (play) =>
      firstRoll(play.act(A, 'turn', { facing: 10 }), 'shoot:las-carbine').modifiers.Aim;
    const armed = () => duel({ items: ['las-carbine'] });
    expect([turned(armed().act(A, 'aim')), turned(armed())]).toEqual([1, undefined]);
  });

  test('a Webbed fighter may Crawl, as a Seriously Injured one does', () => {
    expect(offered(duel({ posture: 'injured', marks: ['Webbed'] }))).toEqual(['crawl', 'end']);
  });

  test('a locked door that was forced stays unlocked, and one that a defender opened locks again', () => {
    const guarded = (turn) =>
      arena({
        own: [{ at: at(9, 10) }],
        foes: [{ at: at(11.5, 10) }],
        terrain: [box('door', 10, 8, 0.4, 4)],
        features: [{ role: 'lock', at: at(10.2, 10) }],
        state: { attacker: 0, turn },
      });
    const [id] = Object.keys(guarded(0).state.doors);
    const forced = guarded(0).act(A, `force:${id}`).roll(6).act(A, 'end');
    expect(forced.act(X, `door:${id}`).state.doors[id]).toBe('closed');
    expect(guarded(1).act(X, `door:${id}`).act(X, `door:${id}`).state.doors[id]).toBe('locked');
  });
});

describe('moving', () => {
  const move = (play, to, action = 'move') => play.refusal({ actor: A, action, at: to });

  test('a Move goes up to Movement and keeps 1" from enemies', () => {
    const play = duel({}, {}, 6);
    expect(move(play, at(5, 15))).toBeUndefined();
    expect(move(play, at(5, 15.2))).toMatch(/Too far/);
    expect(move(play, at(9.5, 10))).toMatch(/Keep 1"/);
    expect(move(play, at(5, 20), 'double-move')).toBeUndefined();
  });

  test('difficult ground costs double, and an obstacle its height', () => {
    const bog = { terrain: [box('difficult', 0, 11, 36, 10, 0, 0.1)] };
    expect(move(duel({}, {}, 10, bog), at(5, 13))).toBeUndefined();
    expect(move(duel({}, {}, 10, bog), at(5, 13.5))).toMatch(/Too far/);
    expect(move(duel({ skills: ['Sure-footed'] }, {}, 10, bog), at(5, 15))).toBeUndefined();
    const wall = duel({}, {}, 10, { terrain: [box('obstacle', 0, 11, 36, 0.5, 0, 1)] });
    expect([move(wall, at(5, 14)), move(wall, at(5, 14.5))]).toEqual([
      undefined,
      'Too far: 5.5" of 5".',
    ]);
  });

  test('dangerous ground takes a fighter Out of Action unless it passes Initiative', () => {
    const wade = () =>
      duel({}, {}, 10, { terrain: [box('dangerous', 0, 11, 36, 1, 0, 0.1)] }).act(A, 'move', {
        at: at(5, 13),
      });
    expect(who(wade().roll(4), A).at).toEqual(at(5, 13));
    expect(who(wade().roll(3), A).place).toBe('out');
  });

  test('a Climb costs double, a ladder does not, and Clamber climbs freely', () => {
    const block = box('block', 3, 10.5, 4, 4, 0, 3);
    const top = at(5, 11.2, 3);
    expect(move(duel({}, {}, 10, { terrain: [block] }), top)).toMatch(/Too far/);
    expect(move(duel({}, {}, 10, { terrain: [block] }), top, 'double-move')).toBeUndefined();
    expect(
      move(duel({}, {}, 10, { terrain: [block, box('ladder', 4.5, 10.3, 1, 0.2, 0, 3)] }), top),
    ).toBeUndefined();
    expect(
      move(
        duel({ at: at(4, 10), skills: ['Clamber'] }, {}, 10, { terrain: [block] }),
        at(4, 11.2, 3),
      ),
    ).toBeUndefined();
  });

  const perched = (height, own = {}, more = []) =>
    duel({ at: at(5, 10, height), ...own }, {}, 20, {
      terrain: [box('platform', 3, 8, 4, 4, height - 0.2, height), ...more],
    });

  test('a Jump down tests Initiative, at -1 for each 2" after the first two', () => {
    const play = perched(4)
      .act(A, 'move', { at: at(8, 10) })
      .roll(5);
    expect(who(play, A)).toMatchObject({ at: at(8, 10), posture: 'standing' });
    expect(
      who(
        perched(4)
          .act(A, 'move', { at: at(8, 10) })
          .roll(4, 1),
        A,
      ).posture,
    ).toBe('pinned');
    expect(who(perched(4, { skills: ['Catfall'] }).act(A, 'move', { at: at(8, 10) }), A).at.z).toBe(
      0,
    );
  });

  test('a Jump across a gap wider than the base tests Initiative', () => {
    const across = (gap) =>
      perched(3, { at: at(6, 9, 3) }, [box('platform', 7 + gap, 8, 4, 4, 2.8, 3)]).act(A, 'move', {
        at: at(10, 9, 3),
      });
    expect(who(across(0.9), A).at).toEqual(at(10, 9, 3));
    expect(who(across(2).roll(4), A).at).toEqual(at(10, 9, 3));
    expect(who(across(2).roll(3, 1), A).at.z).toBe(0);
  });

  test.each([
    [3, '4+'],
    [6, '3+'],
    [8, '2+'],
  ])('a Fall of %i" wounds on %s, pins, and ends the activation', (height, target) => {
    const play = perched(height)
      .act(A, 'move', { at: at(8, 10) })
      .roll(1, 1);
    expect(play.events.findLast((event) => event.kind === 'roll').target).toBe(target);
    expect(who(play, A).posture).toBe('pinned');
    expect(play.prompt.seat).toBe(1);
  });

  test('going Prone at an edge risks a Fall', () => {
    const duck = (x) => perched(3, { at: at(x, 10, 3) }).act(A, 'take-cover', { at: at(x, 10, 3) });
    expect(duck(5).rolling).toBeUndefined();
    expect(who(duck(6.4).roll(3, 1), A).at.z).toBe(0);
  });

  test('Take Cover moves half as far and pins', () => {
    const play = duel({});
    expect(move(play, at(5, 13.5), 'take-cover')).toMatch(/Too far/);
    expect(who(play.act(A, 'take-cover', { at: at(5, 13) }), A).posture).toBe('pinned');
  });

  test('a Pinned or Seriously Injured fighter can Crawl half its Movement', () => {
    expect(offered(duel({ posture: 'injured' }))).toEqual(['crawl', 'end']);
    const play = duel({ posture: 'pinned' });
    expect(move(play, at(5, 13.5), 'crawl')).toMatch(/Too far/);
    expect(who(play.act(A, 'crawl', { at: at(5, 13) }), A).posture).toBe('pinned');
    expect(who(duel({ posture: 'pinned' }).act(A, 'stand-up'), A).posture).toBe('standing');
  });
});

describe('doors', () => {
  const door = box('door', 6, 9, 0.4, 2.5);
  const terrain = [box('impassable', 6, 0, 0.4, 9), door, box('impassable', 6, 11.5, 0.4, 24.5)];
  const locked = { terrain, features: [{ id: 'lock', role: 'lock', at: at(6.2, 10) }] };

  test('a closed Door blocks movement and sight until it is operated', () => {
    const play = duel({ items: ['las-carbine'] }, {}, 10, { terrain });
    expect(play.refusal({ actor: A, action: 'shoot:las-carbine', target: X })).toMatch(
      /out of sight/,
    );
    expect(play.refusal({ actor: A, action: 'move', at: at(8, 10) })).toMatch(/out of reach/);
    play.act(A, `door:${door.id}`);
    expect(play.refusal({ actor: A, action: 'move', at: at(8, 10) })).toBeUndefined();
  });

  test('a locked Door yields to its terminal, to force, to damage, or to a defender', () => {
    const tried = (action, ...faces) =>
      duel({}, {}, 10, locked)
        .act(A, `${action}:${door.id}`)
        .roll(...faces).state.doors[door.id];
    expect([
      tried('terminal', 4, 4),
      tried('terminal', 4, 5),
      tried('force', 5),
      tried('force', 6),
    ]).toEqual(['locked', 'open', 'locked', 'open']);
    expect(offered(duel({}, {}, 10, { ...locked, state: { attacker: 1 } }))).toContain(
      `door:${door.id}`,
    );
    const play = duel({ items: ['melta-cutter'], marks: ['Weak Spot'] }, {}, 10, locked);
    expect(
      play.act(A, 'shoot:melta-cutter', { target: door.id }).roll(2, 3).state.doors[door.id],
    ).toBe('destroyed');
  });

  test('a closing Door catches a fighter who fails Initiative', () => {
    const slam = (face) =>
      arena({
        own: [{ at: at(5, 9.4) }, { at: at(6.2, 10.6) }],
        foes: [{ at: at(30, 5) }],
        terrain,
        state: { doors: { [door.id]: 'open' } },
      })
        .act(A, `door:${door.id}`)
        .roll(face);
    expect([who(slam(4), B).place, who(slam(3), B).place]).toEqual(['table', 'out']);
  });
});

describe('charging', () => {
  test('a Charge adds D3" and Fights with an extra die, or halts short', () => {
    const play = duel({}, {}, 8).act(A, 'charge', { target: X }).roll(3);
    expect(play.rolling).toMatchObject({ count: 2, text: 'Unarmed attack to hit' });
    const short = duel({}, {}, 8).act(A, 'charge', { target: X }).roll(2);
    expect(who(short, A).at.x).toBeCloseTo(11, 0);
    expect(short.prompt.seat).toBe(1);
    expect(duel({}, {}, 9.5).refusal({ actor: A, action: 'charge', target: X })).toMatch(/Too far/);
  });

  test('a Charge reaches across a barricade, and hauls a Pinned enemy up', () => {
    const terrain = [box('obstacle', 9, 0, 0.4, 36, 0, 0.9)];
    const play = duel({}, { posture: 'pinned' }, 5, { terrain })
      .act(A, 'charge', { target: X })
      .roll(1, 1, 1);
    expect(who(play, A).at.x).toBeLessThan(9);
    expect(play.roll(4).events.findLast((event) => event.kind === 'roll').target).toBe('5+');
  });

  test('Coup de Grace finishes a Seriously Injured enemy within 1", and ends a Charge at one', () => {
    expect(offered(duel({}, { posture: 'injured' }, 2.5))).not.toContain('coup-de-grace');
    expect(
      who(duel({}, { posture: 'injured' }, 1.8).act(A, 'coup-de-grace', { target: X }), X).place,
    ).toBe('out');
    expect(
      who(duel({}, { posture: 'injured' }, 6).act(A, 'charge', { target: X }).roll(1), X).place,
    ).toBe('out');
  });

  test('Retreat moves D6" on an Initiative test, and the enemy may strike either way', () => {
    const retreat = () => duel({}, {}, TOUCHING).act(A, 'retreat', { at: at(1, 10) });
    expect(who(retreat().roll(4, 3, 2), A).at.x).toBeCloseTo(3);
    const caught = retreat().roll(3, 4);
    expect(caught.rolling.text).toMatch(/to hit/);
    expect(who(caught.roll(1), A).at.x).toBe(5);
  });
});
