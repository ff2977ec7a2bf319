import { describe, expect, test } from 'vitest';
import { box } from '../../../table/test-tables.ts';
import { abilityNamed } from '../content/abilities.ts';
import { tacticNamed } from '../content/tactics.ts';
import { traitNamed } from '../content/traits.ts';
import { A, arena, at, B, CONTENT, duel, firstRoll, offered, TOUCHING, who, X } from './arena.ts';

const LAS = 'shoot:las-carbine';
const gunner = (...skills) => ({ items: ['las-carbine'], skills });
const lastRoll = (play) => play.events.findLast((event) => event.kind === 'roll');
const shotAt = (...skills) => duel(gunner(), { skills }, 20).act(A, LAS, { target: X }).roll(6, 2);
const charged = (own, foe = {}) => duel(own, foe, 5).act(A, 'charge', { target: X });

test('every shipped skill, trait, piece of wargear and Tactics Card is automated', () => {
  const abilities = [
    ...CONTENT.skills.map(({ name }) => name),
    ...[...CONTENT.wargear, ...CONTENT.fighters].flatMap(({ keywords }) => keywords),
  ];
  expect(abilities.filter((name) => !abilityNamed(name))).toEqual([]);
  expect(
    CONTENT.weapons
      .flatMap(({ profiles }) => profiles.flatMap(({ traits }) => traits))
      .filter((name) => !traitNamed(name)),
  ).toEqual([]);
  expect(CONTENT.tactics.filter(({ id }) => !tacticNamed(CONTENT, id))).toEqual([]);
});

describe('skills', () => {
  test('Dodge, True Grit and Nerves of Steel each soften a shot', () => {
    expect(who(shotAt('Dodge').roll(4, 6), X).wounds).toBe(1);
    expect(who(shotAt('True Grit').roll(4, 6, 1), X)).toMatchObject({
      place: 'table',
      fleshWounds: 1,
    });
    expect(
      [3, 4].map((face) => who(shotAt('Nerves of Steel').roll(3, face, 1), X).posture),
    ).toEqual(['pinned', 'standing']);
  });

  test('Sprint triples a Double Move, and Hip Shooting adds a shot to one', () => {
    expect(
      duel({ skills: ['Sprint'] }).refusal({ actor: A, action: 'double-move', at: at(5, 25) }),
    ).toBeUndefined();
    const play = duel(gunner('Hip Shooting'), {}, 20).act(A, 'double-move', { at: at(5, 18) });
    expect(firstRoll(play, LAS).modifiers).toEqual({ 'Hip Shooting': -1 });
    expect(play.act(A, LAS, { target: X }).roll(1, 2).prompt.seat).toBe(1);
  });

  test('Spring Up stands for free on an Initiative test', () => {
    const spring = (face) =>
      duel({ posture: 'pinned', skills: ['Spring Up'] })
        .act(A, 'spring-up')
        .roll(face);
    expect(offered(spring(4))).toContain('charge');
    expect(offered(spring(3))).toEqual(['stand-up', 'crawl', 'end']);
  });

  test('Berserker, Bull Charge and Fearsome bear on a charge', () => {
    expect(charged({ skills: ['Berserker'] }).roll(1).rolling.count).toBe(3);
    expect(lastRoll(charged({ skills: ['Bull Charge'] }).roll(1, 4, 1, 1)).target).toBe('3+');
    expect(who(charged({}, { skills: ['Fearsome'] }).roll(3, 3), A).at.x).toBe(5);
  });

  test('Iron Jaw, Step Aside and Counter-attack bear on being attacked', () => {
    const struck = (skill) =>
      duel({}, { skills: [skill] }, TOUCHING).act(A, 'fight', { target: X });
    expect(lastRoll(struck('Iron Jaw').roll(4, 1)).target).toBe('5+');
    expect(struck('Step Aside').roll(4, 4).rolling.text).toMatch(/to hit/);
    expect(struck('Counter-attack').roll(1).rolling.count).toBe(2);
  });

  test('Trick Shot, Snap Shot, Evade and Lie Low bear on the hit roll', () => {
    const terrain = [box('obstacle', 24, 5, 0.4, 10, 0, 0.9)];
    expect(firstRoll(duel(gunner('Trick Shot'), {}, 20, { terrain }), LAS).target).toBe('5+');
    expect(firstRoll(duel({ ...gunner('Snap Shot'), posture: 'pinned' }, {}, 20), LAS).target).toBe(
      '5+',
    );
    expect(firstRoll(duel(gunner(), { skills: ['Evade'] }, 20), LAS).target).toBe('5+');
    const low = (range) =>
      duel(gunner(), { skills: ['Lie Low'], posture: 'pinned' }, range).refusal({
        actor: A,
        action: LAS,
        target: X,
      });
    expect([low(10), low(20)]).toEqual([undefined, expect.stringMatching(/lying low/)]);
  });

  test('Lie Low is counted when it keeps a shot away', () => {
    const counted = (posture) => {
      const foes = [{ at: at(12, 10) }, { at: at(25, 16), skills: ['Lie Low'], posture }];
      const play = arena({ own: [{ at: at(5, 10), ...gunner() }], foes });
      return play.act(A, LAS, { target: X }).battle.uses.includes('Lie Low');
    };
    expect([counted('pinned'), counted('standing')]).toEqual([true, false]);
  });

  test('Overwatch spends a Ready marker to shoot a mover, whose go ends if it is hit', () => {
    const moved = (foe) =>
      duel({}, { ...gunner('Overwatch'), ...foe }).act(A, 'move', { at: at(7, 10) });
    const play = moved().pick('yes').roll(4, 2, 1);
    expect([who(play, A).posture, who(play, X).ready, play.state.activation]).toEqual([
      'pinned',
      false,
      undefined,
    ]);
    expect(moved({ facing: 0 }).prompt.topic).toBe('activation');
  });

  test('Inspirational and Combat Focus help Cool, and Commanding Presence widens a group', () => {
    const own = [
      { at: at(5, 5), marks: ['Broken'], skills: ['Combat Focus'] },
      { at: at(11, 5), skills: ['Inspirational'] },
    ];
    expect(
      who(arena({ own, foes: [{ at: at(30, 30) }], state: { phase: 'end' } }).roll(2, 3), A).marks,
    ).toEqual([]);
    const crowd = [
      { at: at(5, 5), unit: 'forge-boss' },
      ...[3, 4.2, 5.4, 6.6].map((y) => ({ at: at(7, y) })),
    ];
    expect(arena({ own: crowd, foes: [{ at: at(30, 30) }] }).act(A, 'group').prompt.max).toBe(3);
  });

  test('wargear: a sight, a respirator, flak, a grapnel and an Ammo Jack', () => {
    expect(
      firstRoll(duel({ items: ['las-carbine', 'telescopic-sight'] }, {}, 20).act(A, 'aim'), LAS)
        .target,
    ).toBe('2+');
    const rolls = (weapon, item) =>
      duel({ items: [weapon] }, { items: [item] }, 6).point({
        actor: A,
        action: `shoot:${weapon}`,
        target: X,
      }).preview.odds.rolls;
    expect(rolls('choke-bombs', 'respirator')[1].target).toBe('5+');
    expect(rolls('frag-grenades', 'flak-vest')[2].target).toBe('5+');
    const up = (items) =>
      duel({ items }, {}, 20, { terrain: [box('platform', 6, 8, 4, 4, 2.8, 3)] }).refusal({
        actor: A,
        action: 'double-move',
        at: at(7, 10, 3),
      });
    expect([up(['grapnel']), up([])]).toEqual([undefined, expect.stringMatching(/out of reach/)]);
    const own = [
      { at: at(5, 10), items: ['slug-pistol'], empty: ['slug-pistol'] },
      { unit: 'ammo-jack', place: 'unused' },
    ];
    expect(
      who(
        arena({ own, foes: [{ at: at(30, 30) }] })
          .act(A, 'reload:slug-pistol')
          .roll(3),
        A,
      ).empty,
    ).toEqual([]);
  });
});

describe('Tactics Cards', () => {
  const holding = (card, own = gunner(), foe = {}, range = 20, rest = {}) =>
    duel(own, foe, range, { hands: [[card]], ...rest });
  const played = (card, ...position) => holding(card, ...position).act(A, `tactic:tactic-${card}`);
  const playedOn = (card, target, play) => play.act(A, `tactic:tactic-${card}`, { target });
  const withFriend = (card, friend) =>
    arena({
      own: [{ at: at(5, 5) }, { at: at(9, 5), ...friend }],
      foes: [{ at: at(30, 30) }],
      hands: [[card]],
    });

  test('a card is free, is played once, and stays secret until then', () => {
    const play = holding('dead-eye');
    expect(JSON.stringify(play.scene(1))).not.toContain('Dead Eye');
    expect(JSON.stringify(play.scene(0))).toContain('Dead Eye');
    play.act(A, 'tactic:tactic-dead-eye');
    expect([
      firstRoll(play, LAS).target,
      play.state.activation.points,
      play.state.gangs[0].hand,
    ]).toEqual(['3+', 2, []]);
  });

  test('cards that strengthen the acting fighter', () => {
    expect(played('adrenaline-surge').state.activation.points).toBe(3);
    expect(
      lastRoll(
        played('hot-loads', gunner(), { items: ['mesh-armour'] })
          .act(A, LAS, { target: X })
          .roll(4, 2, 4, 6),
      ).target,
    ).toBe('6+');
    expect(played('weak-spot').act(A, LAS, { target: X }).roll(4, 2, 4).rolling.count).toBe(2);
    expect(played('frenzy', {}, {}, TOUCHING).act(A, 'fight', { target: X }).rolling.count).toBe(3);
    expect(
      played('fleet-of-foot').refusal({ actor: A, action: 'move', at: at(5, 17) }),
    ).toBeUndefined();
    const answered = (card) =>
      played(card, {}, gunner()).act(A, 'end').act(X, LAS, { target: A }).roll(4, 2);
    expect(lastRoll(answered('hunker-down').roll(4, 5)).target).toBe('5+');
    expect(who(answered('unflinching').roll(1), A).posture).toBe('standing');
  });

  test('cards that mend, and are ruled out while there is nothing to mend', () => {
    expect(offered(holding('spare-magazine'))).not.toContain('tactic:tactic-spare-magazine');
    expect(
      who(played('spare-magazine', { items: ['melta-cutter'], empty: ['melta-cutter'] }), A).empty,
    ).toEqual([]);
    expect(who(played('field-dressing', { fleshWounds: 2, wounds: 0 }), A)).toMatchObject({
      fleshWounds: 0,
      wounds: 1,
    });
    expect(
      who(withFriend('on-your-feet', { posture: 'pinned' }).act(A, 'tactic:tactic-on-your-feet'), B)
        .posture,
    ).toBe('standing');
    expect(
      who(withFriend('rallying-cry', { marks: ['Broken'] }).act(A, 'tactic:tactic-rallying-cry'), B)
        .marks,
    ).toEqual([]);
    expect(
      who(playedOn('stimm-shot', B, withFriend('stimm-shot', { posture: 'injured' })), B).posture,
    ).toBe('pinned');
    expect(
      who(playedOn('second-wind', B, withFriend('second-wind', { ready: false })), B).ready,
    ).toBe(true);
  });

  test('cards that hinder an enemy', () => {
    const hindered = (card, ...faces) =>
      who(playedOn(card, X, holding(card, {}, gunner(), 10)).roll(...faces), X);
    expect([hindered('dud-rounds', 2).empty, hindered('dud-rounds', 3).empty]).toEqual([
      [],
      ['las-carbine'],
    ]);
    expect([
      hindered('falling-debris', 4).posture,
      hindered('falling-debris', 3, 1).posture,
    ]).toEqual(['standing', 'pinned']);
    expect([hindered('hesitation', 4, 5).ready, hindered('hesitation', 4, 4).ready]).toEqual([
      true,
      false,
    ]);
    expect(hindered('thrown-bolt').facing).toBe(0);
  });

  test('cards that change the field', () => {
    expect(played('smoke-screen').state.clouds).toHaveLength(1);
    expect(played('seize-the-initiative').act(A, 'end').act(X, 'end').prompt).toMatchObject({
      seat: 0,
      topic: 'activation',
    });
    const door = box('door', 9, 9, 0.4, 2);
    expect(played('master-key', {}, {}, 20, { terrain: [door] }).state.doors[door.id]).toBe('open');
  });

  test('cards that answer a death or a failed Bottle test', () => {
    const dying = () =>
      duel(gunner(), {}, 20, { hands: [[], ['lucky-escape']] })
        .act(A, LAS, { target: X })
        .roll(4, 2, 4, 6);
    expect([who(dying().pick('yes'), X).place, who(dying().pick('no'), X).place]).toEqual([
      'table',
      'out',
    ]);
    const play = arena({
      own: [{ at: at(5, 5) }, { place: 'out' }],
      foes: [{ at: at(30, 30) }],
      hands: [['stand-firm']],
      state: { phase: 'end' },
    });
    expect(play.pick('no').roll(6).pick('yes').state.gangs[0].bottled).toBe(false);
  });
});
