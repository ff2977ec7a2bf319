import { describe, expect, test } from 'vitest';
import { A, arena, at, B, C, duel, firstRoll, offered, TOUCHING, who, X, Y } from './arena.ts';

/** With a weapon, option 0 is that weapon alone. */
function fight(own = {}, foe = {}) {
  const play = duel(own, foe, TOUCHING).act(A, 'fight', { target: X });
  return play.prompt?.topic === 'weapons' ? play.pick('0') : play;
}
const lastRoll = (play) => play.events.findLast((event) => event.kind === 'roll');

describe('close combat', () => {
  test('Close combat rolls Attacks, one more for two weapons, and at most one with a Sidearm', () => {
    const play = duel({ items: ['knife', 'slug-pistol'], stats: { attacks: 2 } }, {}, TOUCHING);
    expect(offered(play)).toEqual(['fight', 'retreat', 'end']);
    expect(play.act(A, 'fight', { target: X }).prompt.options.map(({ label }) => label)).toEqual([
      'Knife ×2',
      'Unarmed attack ×1, Slug pistol ×1',
      'Knife ×2, Slug pistol ×1',
      'Unarmed attack ×2',
    ]);
    expect(play.pick('2').roll(1, 1, 1).rolling.text).toBe('Firepower');
  });

  test('an Unwieldy weapon is used alone', () => {
    const { options } = duel({ items: ['slag-hammer', 'knife'] }, {}, TOUCHING).act(A, 'fight', {
      target: X,
    }).prompt;
    expect(options.map(({ label }) => label).join('; ')).not.toContain(',');
  });

  test('a Reaction attack comes from an enemy who still stands, at -1 to turn and -2 if Broken', () => {
    expect(lastRoll(fight().roll(1, 1))).toMatchObject({ piece: X, target: '4+' });
    expect(lastRoll(fight({}, { facing: 0 }).roll(1, 1)).target).toBe('5+');
    expect(lastRoll(fight({}, { marks: ['Broken'] }).roll(1, 1)).target).toBe('6+');
    expect(fight({}, { marks: ['Ablaze'] }).roll(1).rolling).toBeUndefined();
  });

  test('the winner delivers a Coup de Grace or moves 2", but not both', () => {
    const won = () => fight().roll(4, 4, 4);
    expect(who(won().act(A, 'coup-de-grace', { target: X }), X).place).toBe('out');
    expect(won().refusal({ actor: A, action: 'consolidate', at: at(2, 10) })).toMatch(/Too far/);
    expect(won().act(A, 'consolidate', { at: at(3, 10) }).prompt.topic).toBe('activation');
  });

  test('an Assist adds 1 and interference takes 1, but not from a Combat Master', () => {
    const ganged = arena({
      own: [{ at: at(5, 10) }, { at: at(7, 10) }],
      foes: [{ at: at(6, 10) }],
    });
    expect(firstRoll(ganged, 'fight').modifiers).toEqual({ Assist: 1 });
    const beset = (skills) =>
      arena({ own: [{ at: at(5, 10), skills }], foes: [{ at: at(6, 10) }, { at: at(4, 10) }] });
    expect([
      firstRoll(beset([]), 'fight').target,
      firstRoll(beset(['Combat Master']), 'fight').target,
    ]).toEqual(['5+', '4+']);
  });

  test('Backstab adds 1 Strength from outside the target’s arc', () => {
    expect(lastRoll(fight({ items: ['knife'] }).roll(4, 1)).target).toBe('4+');
    expect(lastRoll(fight({ items: ['knife'] }, { facing: 0 }).roll(4, 1)).target).toBe('3+');
    expect(lastRoll(fight({ skills: ['Backstab'] }, { facing: 0 }).roll(4, 1)).target).toBe('3+');
  });

  test('a Parry re-rolls one hit, but not a Power or Entangle hit', () => {
    const guard = { items: ['chainblade'] };
    expect(fight({}, guard).roll(4, 1).prompt).toMatchObject({ seat: 1, topic: 'weapons' });
    expect(fight({}, guard).roll(4, 4).rolling.text).toMatch(/against/);
    expect(fight({}, { skills: ['Parry'] }).roll(4).rolling.text).toMatch(/parries/);
    expect(fight({ items: ['power-sabre'] }, guard).roll(4).rolling.text).toMatch(/against/);
    expect(fight({ items: ['shock-lash'] }, guard).roll(5).rolling.text).toMatch(/against/);
  });

  test('a natural 6 sets off Shock, Power and Disarm', () => {
    expect(fight({ items: ['shock-lash'] }).roll(6).rolling.text).toMatch(/Injury/);
    expect(
      fight({ items: ['power-sabre'] }, { items: ['light-carapace'] }).roll(6, 6).rolling,
    ).toMatchObject({ count: 2 });
    expect(fight({ items: ['cleaver'] }, { items: ['knife'] }).roll(6, 1).rolling.text).toBe(
      'Unarmed attack to hit',
    );
    expect(who(fight({ skills: ['Disarm'] }).roll(6, 1), X).marks).toEqual(['Disarmed']);
  });

  test('Sever kills, Pulverise worsens a Flesh Wound, and Concussion slows', () => {
    expect(who(fight({ items: ['rock-saw'] }).roll(4, 4), X).place).toBe('out');
    expect(who(fight({ items: ['pipe-wrench'] }).roll(4, 4, 1, 3), X).posture).toBe('injured');
    expect(
      who(
        fight({ items: ['slag-hammer'] })
          .roll(5)
          .pick('no')
          .roll(1),
        X,
      ).marks,
    ).toEqual(['Concussed']);
  });

  test('a Versatile weapon strikes from a distance, and draws no reaction', () => {
    expect(offered(duel({ items: ['shock-lash'] }, {}, 4.5))).not.toContain('fight');
    expect(
      duel({ items: ['shock-lash'] }, {}, 3.5)
        .act(A, 'fight', { target: X })
        .roll(1).rolling,
    ).toBeUndefined();
  });
});

describe('morale', () => {
  const death = (friend, victim = {}) =>
    arena({
      own: [{ at: at(5, 10), items: ['las-carbine'] }],
      foes: [{ at: at(15, 10), ...victim }, friend],
    })
      .act(A, 'shoot:las-carbine', { target: X })
      .roll(4, 2, 4, 6);

  test('Nerve is tested within 3" of a friend who goes down, but not by veterans for a Juve', () => {
    expect(death({ at: at(17, 12) }).rolling.text).toMatch(/for Nerve/);
    expect(death({ at: at(20, 12) }).rolling).toBeUndefined();
    expect(death({ at: at(17, 12) }, { unit: 'apprentice' }).rolling).toBeUndefined();
  });

  test('a Broken fighter loses its go, runs away, and can do nothing else', () => {
    const runner = who(death({ at: at(17, 12) }).roll(3, 3, 3, 3), Y);
    expect(runner).toMatchObject({ marks: ['Broken'], ready: false });
    expect(runner.at.x).toBeGreaterThan(21);
    expect(duel({ marks: ['Broken'] }).rolling.text).toMatch(/runs for cover/);
  });

  const far = { at: at(30, 30) };
  const ending = (own, rest = {}) => arena({ own, foes: [far], state: { phase: 'end' }, ...rest });
  const crew = (count, ...others) => [
    ...others,
    ...Array.from({ length: count }, (_, index) => ({ at: at(2 + index * 5, 30 - index * 5) })),
  ];

  test('Rally is a Cool test, helped by steady friends, and earns 1 XP', () => {
    const broken = { at: at(5, 5), marks: ['Broken'] };
    expect(who(ending([broken]).roll(3, 3), A).marks).toEqual(['Broken']);
    expect(who(ending([broken, { at: at(7, 5) }]).roll(3, 3), A)).toMatchObject({
      marks: [],
      deeds: [{ xp: 1 }],
    });
  });

  test('the Bottle test fails when a D6 and the losses exceed the crew, or by choice', () => {
    const tested = (own = crew(3, { place: 'out' })) => ending(own);
    expect([3, 4].map((face) => tested().pick('no').roll(face).state.gangs[0].bottled)).toEqual([
      false,
      true,
    ]);
    expect(tested().pick('yes').state.gangs[0].bottled).toBe(true);
    expect(
      tested(crew(2, { place: 'out' }, { at: at(9, 2), skills: ['Iron Will'] }))
        .pick('no')
        .roll(4).state.gangs[0].bottled,
    ).toBe(false);
    expect(ending(crew(3)).rolling.text).toBe('Priority');
  });

  const bottled = ({ state }) => {
    state.gangs[0].bottled = true;
  };

  test('fighters of a bottled gang Flee on a failed Cool test, unless a Leader within 12" stands', () => {
    const own = [{ at: at(5, 5), unit: 'forge-boss' }, { at: at(15, 5) }, { at: at(25, 5) }];
    const play = ending(own, { arrange: bottled }).roll(6, 6, 1, 1);
    expect([A, B, C].map((id) => who(play, id).place)).toEqual(['table', 'table', 'fled']);
  });

  test('a bottled gang may quit as the Action phase starts', () => {
    expect(offered(duel({}))).not.toContain('quit');
    expect(who(duel({}, {}, 10, { arrange: bottled }).act(undefined, 'quit'), A).place).toBe(
      'fled',
    );
    const wounded = duel({ posture: 'injured' }, {}, 10, { arrange: bottled });
    expect(wounded.act(undefined, 'quit').prompt.seat).toBe(1);
  });

  test('Recovery rolls an Injury die, and a helper adds one and spares the Flesh Wound', () => {
    const down = { at: at(20, 5), posture: 'injured' };
    const recover = (others, ...faces) =>
      who(
        ending(crew(6, down, ...others))
          .pick('no')
          .roll(...faces),
        A,
      );
    expect(recover([], 1)).toMatchObject({ posture: 'pinned', fleshWounds: 1 });
    expect(recover([], 4)).toMatchObject({ posture: 'injured', fleshWounds: 1 });
    expect(recover([], 6).place).toBe('out');
    expect(recover([{ at: at(21.5, 5) }], 6, 1)).toMatchObject({
      posture: 'pinned',
      fleshWounds: 0,
    });
    expect(recover([{ at: at(21.5, 5), skills: ['Medicae'] }], 6, 6, 1).posture).toBe('pinned');
    expect(ending(crew(6, { ...down, skills: ['Unstoppable'] })).pick('no').rolling.count).toBe(2);
  });
});
