import { describe, expect, test } from 'vitest';
import { contains, polygon } from '../../../table/footprint.ts';
import { box } from '../../../table/test-tables.ts';
import { A, arena, at, B, firstRoll, offered, who, X, Y, Z } from './arena.ts';

const HVT = at(30, 30);
const sneak = (x, y, more = {}) => ({
  at: at(x, y),
  ...more,
  marks: ['Hidden', ...(more.marks ?? [])],
});
const idler = (x, y, more = {}) => ({
  at: at(x, y),
  role: 'Lollygagger',
  ready: false,
  facing: 0,
  ...more,
});
const raid = (own, foes, rest = {}) => arena({ own, foes, hvt: HVT, ...rest });
const alerted = (play) =>
  play.state.fighters.filter(({ marks }) => marks.includes('Alerted')).map(({ id }) => id);
const theirTurn = { state: { turn: 1 } };

describe('being Hidden', () => {
  const afterAlarm = (own, items) =>
    raid(own, [{ at: at(25, 10), items }], { state: { turn: 1, raid: { alarm: 1 } } });

  test('a Hidden fighter cannot be targeted, and draws no reaction', () => {
    expect(
      afterAlarm([sneak(5, 10)], ['las-carbine']).refusal({
        actor: X,
        action: 'shoot:las-carbine',
        target: A,
      }),
    ).toMatch(/not a target/);
    expect(
      raid([sneak(5, 10)], [idler(6, 10)])
        .act(A, 'fight', { target: X })
        .roll(1).rolling,
    ).toBeUndefined();
  });

  test('a Hidden fighter gains Backstab, or +2 to hit if its weapon has it', () => {
    const rolls = (items) =>
      raid([sneak(5, 10, { items })], [idler(6, 10)])
        .point({ actor: A, target: X })
        .preview.odds.rolls.map(({ target }) => target);
    expect([rolls([]).slice(0, 2), rolls(['knife']).slice(0, 2)]).toEqual([
      ['4+', '3+'],
      ['2+', '3+'],
    ]);
  });

  test('a Blast against Hidden fighters must be meant for someone else', () => {
    const lob = { actor: X, action: 'lob:rad-mortar', at: at(6, 10) };
    expect(afterAlarm([sneak(5, 10)], ['rad-mortar']).refusal(lob)).toMatch(/Hidden/);
    const play = afterAlarm([sneak(5, 10), { at: at(5, 11.5) }], ['rad-mortar']);
    expect(
      who(play.act(X, 'shoot:rad-mortar', { target: B }).roll(4, 2, 1, 1, 1, 1), A).posture,
    ).toBe('pinned');
  });
});

describe('Plain Sight', () => {
  const watcher = idler(20, 10, { facing: 180 });
  const walkTo = (to, rest, own = {}) =>
    alerted(raid([sneak(to.x, to.y - 1, own)], [watcher], rest).act(A, 'move', { at: to }));
  const barricade = (x) => ({ terrain: [box('obstacle', x, 5, 0.4, 10, 0, 0.9)] });

  test('needs 9", the arc, and no cover, unless within 3" or ablaze', () => {
    expect(walkTo(at(12, 10))).toEqual([X]);
    expect(walkTo(at(9, 10))).toEqual([]);
    expect(walkTo(at(25, 10))).toEqual([]);
    expect(walkTo(at(12, 10), barricade(12.6))).toEqual([]);
    expect(walkTo(at(16.5, 10), barricade(17.1))).toEqual([X]);
    expect(
      alerted(
        raid([sneak(2, 2), sneak(12, 10, { marks: ['Ablaze'] })], [watcher], barricade(12.6)).act(
          A,
          'end',
        ),
      ),
    ).toEqual([X]);
  });

  test('also catches an intruder who is no longer Hidden', () => {
    const walks = (x) =>
      alerted(raid([{ at: at(x, 9) }], [watcher]).act(A, 'move', { at: at(x, 10) }));
    expect([walks(12), walks(9)]).toEqual([[X], []]);
  });

  test('is foiled by smoke and by low light', () => {
    expect(walkTo(at(12, 10), { state: { clouds: [{ at: at(16, 10) }] } })).toEqual([]);
    expect(walkTo(at(12, 10), { state: { visibility: 6 } })).toEqual([]);
  });

  test('interrupts a move, which its preview flags, and the move then goes on', () => {
    const play = raid([sneak(17, 5), sneak(2, 2)], [watcher]);
    expect(play.point({ actor: A, at: at(17, 15) }).preview.routes[0].flags).toMatchObject([
      { label: 'Plain Sight of Foe 0' },
    ]);
    play.act(A, 'double-move', { at: at(17, 15) });
    expect(play.events.slice(0, 3).map(({ kind }) => kind)).toEqual(['move', 'effect', 'move']);
    expect(who(play, A)).toMatchObject({ at: at(17, 15), marks: ['Hidden'] });
  });

  test('is drawn as a cone that walls cut', () => {
    const [{ shape }] = raid([sneak(2, 2)], [watcher], {
      terrain: [box('impassable', 16, 10, 0.5, 5)],
    }).scene(0).areas;
    expect(
      [at(14, 8), at(14, 12), at(22, 10)].map((place) => contains(polygon(shape.outline), place)),
    ).toEqual([true, false, false]);
  });
});

describe('sentries', () => {
  const lookout = { at: at(20, 10), role: 'Lookout', skills: ['Watcher'] };
  const watch = (intruder, sentry = {}, rest = {}) =>
    raid([intruder], [{ ...lookout, ...sentry }], { ...theirTurn, ...rest });
  const modifiers = (...position) => firstRoll(watch(...position), 'detect', A, X).modifiers;

  test('a Lookout turns up to 90 degrees, Detects, and may Raise the Alarm at once', () => {
    expect(offered(watch(sneak(5, 10)), X)).toEqual(['detect', 'turn', 'end']);
    expect(who(watch(sneak(5, 10)).act(X, 'turn', { facing: 10 }), X).facing).toBe(90);
    expect(offered(watch(sneak(5, 10)).act(X, 'detect', { target: A }).roll(3, 3), X)).toEqual([
      'raise-alarm',
      'end',
    ]);
    expect(watch(sneak(5, 10)).act(X, 'detect', { target: A }).roll(2, 3).prompt.seat).toBe(0);
  });

  test('Detect has +1 for each aid', () => {
    expect(modifiers(sneak(5, 10), { items: ['auspex'], skills: ['Overwatch'] })).toEqual({
      Overwatch: 1,
      Auspex: 1,
    });
  });

  test('Detect has +4 against a Blaze', () => {
    expect(modifiers(sneak(5, 10, { marks: ['Ablaze'] })).Ablaze).toBe(4);
  });

  test('Detect has +1 against an Unwieldy weapon', () => {
    expect(modifiers(sneak(5, 10, { items: ['chain-gun'] }))['Carrying an Unwieldy weapon']).toBe(
      1,
    );
  });

  test('Detect has -4 out of line of sight, and then only within 9"', () => {
    const wall = { terrain: [box('impassable', 16, 5, 0.5, 10)] };
    expect(modifiers(sneak(13, 10), {}, wall)).toEqual({ Watcher: 1, 'Not in line of sight': -4 });
    expect(() => modifiers(sneak(5, 10), {}, wall)).toThrow(/more than 9"/);
  });

  test('Detect has -2 outside the vision arc, but not for a Sentinel', () => {
    expect(modifiers(sneak(27, 10))).toEqual({ Watcher: 1, 'Not in vision arc': -2 });
    expect(modifiers(sneak(27, 10), { skills: ['Sentinel'] })).toEqual({ Sentinel: 1 });
  });

  test('nobody Detects from smoke or into the dark', () => {
    expect(() =>
      modifiers(sneak(5, 10), {}, { state: { turn: 1, clouds: [{ at: at(20, 10) }] } }),
    ).toThrow(/smoke/);
    expect(() => modifiers(sneak(5, 10), {}, { state: { turn: 1, visibility: 6 } })).toThrow(
      /dark/,
    );
  });

  const legger = { at: at(20, 10), role: 'Legger' };

  test('a Legger is steered by the winner of a roll-off for the loser’s roll, and ties differ', () => {
    const play = raid([sneak(2, 30)], [legger], theirTurn).roll(5, 5);
    expect(play.prompt).toMatchObject({ seat: 1, topic: 'steer' });
    play.act(X, 'steer', { facing: 90 }).roll(2, 2);
    expect(play.prompt).toMatchObject({ seat: 0, topic: 'steer' });
    expect(who(play.act(X, 'steer', { facing: 0 }), X)).toMatchObject({ at: { y: 15 }, facing: 0 });
  });

  test('a Legger stops 1" short of terrain, passes an unlocked door, and sees on the way', () => {
    const east = (terrain, own = sneak(2, 30)) =>
      raid([own], [legger], { ...theirTurn, terrain })
        .roll(6, 5)
        .act(X, 'steer', { facing: 0 });
    expect(who(east([box('impassable', 24, 5, 1, 10)]), X).at.x).toBeCloseTo(22.5, 0);
    const through = east([box('door', 22, 5, 0.4, 10)]);
    expect([who(through, X).at.x, Object.values(through.state.doors)]).toEqual([25, ['closed']]);
    expect(alerted(east([], sneak(32, 10)))).toEqual([X]);
  });

  test('a Legger team walks together on one roll-off', () => {
    const play = raid(
      [sneak(2, 30)],
      [
        { ...legger, mate: Y },
        { ...legger, at: at(20, 13), mate: X },
      ],
      theirTurn,
    );
    play
      .act(X, 'patrol')
      .roll(3, 4)
      .act(X, 'steer', { facing: 0 })
      .roll(1, 2)
      .act(X, 'steer', { facing: 90 });
    expect(who(play, Y)).toMatchObject({ at: at(23, 13), facing: 90, ready: false });
  });

  test('an Engaged sentry neither Detects nor patrols', () => {
    for (const sentry of [lookout, legger]) {
      const play = raid([sneak(21, 10)], [sentry, { ...lookout, at: at(5, 30) }], theirTurn);
      expect(offered(play, X)).toEqual(['end']);
    }
  });

  test('a Legger leaves behind a mate who is Broken or burning', () => {
    for (const name of ['Broken', 'Ablaze']) {
      const foes = [
        { ...legger, mate: Y },
        { ...legger, at: at(20, 13), mate: X, marks: [name] },
      ];
      const play = raid([sneak(2, 30)], foes, theirTurn)
        .act(X, 'patrol')
        .roll(3, 4);
      expect(who(play.act(X, 'steer', { facing: 0 }), Y)).toMatchObject({
        at: at(20, 13),
        ready: true,
      });
    }
  });

  test('a Lollygagger is Ready only once Alerted', () => {
    const next = (marks) =>
      raid([sneak(2, 2)], [idler(20, 10, { marks })], { state: { phase: 'priority' } }).roll(1, 6);
    expect(who(next([]), X).ready).toBe(false);
    expect(offered(next(['Alerted']), X)).toEqual(['raise-alarm', 'end']);
  });

  test('to Raise the Alarm ends Hidden and the round, even when Pinned, and earns 1 XP', () => {
    const play = raid(
      [sneak(2, 2)],
      [idler(20, 10, { marks: ['Alerted'], ready: true, posture: 'pinned' })],
      theirTurn,
    ).act(X, 'raise-alarm');
    expect([who(play, A).marks, play.state.raid.alarm, who(play, X).deeds[0].xp]).toEqual([
      [],
      1,
      1,
    ]);
    expect(play.rolling.text).toBe('Priority');
  });

  test('an Alerted sentry who is put down first raises nothing', () => {
    const play = raid(
      [sneak(5, 10, { items: ['hush-pistol'] })],
      [idler(10, 10, { marks: ['Alerted'], ready: true })],
    );
    expect(alerted(play.act(A, 'shoot:hush-pistol', { target: X }).roll(4, 2, 4, 4))).toEqual([]);
  });
});

describe('Noise Discipline', () => {
  /** The target stands at (12, 10), with one sentry just inside `range` of it and one just outside. */
  function heard(weapon, range, dice, { own = {}, target = {} } = {}) {
    const foes = [
      idler(12, 10, target),
      idler(12, 10.9 + range, { facing: 90 }),
      idler(12, 8.8 - range, { facing: 270 }),
    ];
    const play = raid([sneak(5, 10, { items: [weapon.split('/')[0]], ...own })], foes);
    return play.act(A, `shoot:${weapon}`, { target: X }).roll(...dice);
  }

  test('a Silent miss alerts nobody', () => {
    expect(alerted(heard('hush-pistol', 2, [1, 2]))).toEqual([]);
  });

  test('a Silent hit alerts only the target', () => {
    expect(alerted(heard('hush-pistol', 2, [4, 2, 1]))).toEqual([X]);
  });

  test('a Noisy attack ends Hidden and alerts every sentry, unless it is muffled', () => {
    const play = heard('hand-cannon', 8, [1, 2]);
    expect([alerted(play), who(play, A).marks]).toEqual([[X, Y, Z], []]);
    expect(alerted(heard('hand-cannon', 8, [1, 2], { own: { marks: ['Muffled Shots'] } }))).toEqual(
      [],
    );
  });

  test('an Isolated target that is put down alerts nobody, and one with company does', () => {
    expect(alerted(heard('rad-mortar', 5, [4, 2, 6, 4, 1]))).toEqual([]);
    expect(alerted(heard('las-carbine', 3, [4, 2, 4, 4, 6, 6]))).toEqual([Y]);
  });

  test('an Area or Blast is heard within 6" of its marker', () => {
    expect(alerted(heard('rad-mortar', 7, [4, 2, 1, 1]))).toEqual([X, Y]);
  });

  test('a Template is heard within 6" of its marker', () => {
    expect(alerted(heard('flamer', 6.75, [2, 1, 1]))).toEqual([X, Y]);
  });

  test('a Blaze is seen within 6" of each fire', () => {
    const fiery = (face) => {
      const foes = [idler(12, 10), idler(12, 16.9), idler(12, 2.8)];
      const play = raid([sneak(5, 10, { items: ['las-carbine'] })], foes, {
        arrange({ content }) {
          content.weapons = content.weapons.map((weapon) => ({
            ...weapon,
            profiles: weapon.profiles.map((each) => ({ ...each, traits: ['Blaze'] })),
          }));
        },
      });
      return alerted(play.act(A, 'shoot:las-carbine', { target: X }).roll(4, 2, 1, face));
    };
    expect([fiery(4), fiery(3)]).toEqual([[X, Y], [X]]);
  });

  test('Blinding and Demolition are heard within 6" of the target', () => {
    expect(alerted(heard('breaching-charges', 6, [5, 1, 6], { own: { at: at(7, 10) } }))).toEqual([
      X,
      Y,
    ]);
  });

  test('Drag and Knockback are heard within 3" of the target’s path', () => {
    const pushed = (face) =>
      alerted(
        raid(
          [sneak(5, 10, { items: ['scattergun'] })],
          [idler(12, 10, { stats: { strength: 5 } }), idler(16.7, 10)],
        )
          .act(A, 'shoot:scattergun/0', { target: X })
          .roll(face, 2, 1),
      );
    expect([pushed(5), pushed(4)]).toEqual([[X, Y], [X]]);
  });

  test('an Unarmed attack is heard within 1" of the target', () => {
    const play = raid([sneak(11, 10)], [idler(12, 10), idler(13.9, 10), idler(12.5, 12.2)]);
    expect(alerted(play.act(A, 'fight', { target: X }).roll(1))).toEqual([X, Y]);
  });

  test('a Coup de Grace, a second Sidearm and each choice of weapons show who would hear', () => {
    const hearing = (play, answer) =>
      play.point({ actor: A, target: X, ...answer }).preview.marks.map(({ piece }) => piece);
    const foes = (posture) => [idler(12, 10, { posture }), idler(13.9, 10)];
    expect(hearing(raid([sneak(11, 10)], foes('injured')), { action: 'coup-de-grace' })).toEqual([
      Y,
    ]);
    const armed = (x) =>
      raid([sneak(x, 10, { items: ['hush-pistol', 'hand-cannon'] })], foes('standing'));
    const action = 'shoot:hush-pistol';
    expect(hearing(armed(6), { action })).toEqual([X]);
    expect(hearing(armed(6), { action, toggles: ['twin'] })).toEqual([X, Y]);
    const { options } = armed(11).act(A, 'fight', { target: X }).prompt;
    expect(options.slice(0, 2).map(({ hint }) => hint.split(':')[0])).toEqual(['Silent', 'Noisy']);
  });

  test('any other attack is heard within 3" of the target, as its preview says', () => {
    expect(alerted(heard('las-carbine', 3, [1, 2]))).toEqual([X, Y]);
    const play = raid(
      [sneak(5, 10, { items: ['las-carbine'] })],
      [idler(12, 10), idler(12, 13.5), idler(12, 5)],
    );
    expect(play.point({ actor: A, target: X }).preview.marks.map(({ piece }) => piece)).toEqual([
      X,
      Y,
    ]);
  });
});
