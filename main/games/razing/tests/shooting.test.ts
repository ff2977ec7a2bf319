import { describe, expect, test } from 'vitest';
import { box } from '../../../table/test-tables.ts';
import { razing } from '../game.ts';
import { A, arena, at, B, duel, firstRoll, offered, who, X, Y } from './arena.ts';

const LAS = 'shoot:las-carbine';
const las = { items: ['las-carbine'] };
/** At Long range the carbine hits on 4+. The dice are: hit, Firepower, wound, save, injury. */
const shot = (own = {}, foe = {}, rest = {}) =>
  duel({ ...las, ...own }, foe, 20, rest).act(A, LAS, { target: X });
const fire = (weapon, foe = {}, range = 6, rest = {}) =>
  duel({ items: [weapon.split('/')[0]] }, foe, range, rest).act(A, `shoot:${weapon}`, {
    target: X,
  });
const lastTarget = (play) => play.events.findLast((event) => event.kind === 'roll').target;

describe('the hit roll', () => {
  test('Aim adds 1 to the shot that follows', () => {
    const play = duel(las, {}, 20);
    expect(firstRoll(play, LAS).target).toBe('4+');
    expect(firstRoll(play.act(A, 'aim'), LAS)).toEqual({ target: '3+', modifiers: { Aim: 1 } });
  });

  test('the Vision arc binds a fighter who is no longer free to turn', () => {
    const own = [{ at: at(10, 10), ...las, skills: ['Fast Shot'] }];
    const play = arena({ own, foes: [{ at: at(20, 10) }, { at: at(10, 22) }] });
    expect(play.refusal({ actor: A, action: LAS, target: Y })).toBeUndefined();
    play.act(A, LAS, { target: X }).roll(1, 2);
    expect(play.refusal({ actor: A, action: LAS, target: Y })).toMatch(/vision arc/);
    expect(play.refusal({ actor: A, action: LAS, target: X })).toBeUndefined();
  });

  test('Cover is partial under half hidden and full from half, and hides the Prone altogether', () => {
    const behind = (height, foe) =>
      duel(las, foe, 20, { terrain: [box('obstacle', 24, 5, 0.4, 10, 0, height)] });
    expect(firstRoll(behind(0.3), LAS).modifiers).toEqual({ 'Partial cover': -1 });
    expect(firstRoll(behind(0.9), LAS).modifiers).toEqual({ 'Full cover': -2 });
    expect(behind(2).refusal({ actor: A, action: LAS, target: X })).toMatch(/out of sight/);
    expect(
      behind(0.3, { posture: 'pinned' }).refusal({ actor: A, action: LAS, target: X }),
    ).toMatch(/Prone behind cover/);
    expect(firstRoll(duel(las, { posture: 'pinned' }, 20), LAS).modifiers).toEqual({
      'Prone at Long range': -1,
    });
  });

  test('Target priority calls for a Cool test, unless the nearer enemy is down or the shooter a Marksman', () => {
    const far = (near = {}, own = {}) =>
      arena({
        own: [{ at: at(5, 10), ...las, ...own }],
        foes: [{ at: at(12, 14), ...near }, { at: at(18, 10) }],
      }).act(A, LAS, { target: Y });
    const aimedAt = (play) => play.events.findLast((event) => event.kind === 'attack').target;
    expect(aimedAt(far().roll(3, 4))).toBe(Y);
    expect(aimedAt(far().roll(3, 3))).toBe(X);
    expect(aimedAt(far({ posture: 'injured' }))).toBe(Y);
    expect(aimedAt(far({}, { skills: ['Marksman'] }))).toBe(Y);
  });

  test('an Improbable shot needs a 6 and then Ballistic Skill', () => {
    const long = () =>
      shot(
        { stats: { ballisticSkill: 5 } },
        {},
        { terrain: [box('obstacle', 24, 5, 0.4, 10, 0, 0.9)] },
      );
    expect(who(long().roll(6, 5, 2, 1), X).posture).toBe('pinned');
    expect(who(long().roll(6, 4, 2), X).posture).toBe('standing');
    expect(long().roll(5).rolling.text).toBe('Firepower');
  });

  test('a Stray shot hits a fighter by the line on 1-3', () => {
    const miss = (y) =>
      arena({ own: [{ at: at(5, 10), ...las }, { at: at(10, y) }], foes: [{ at: at(15, 10) }] })
        .act(A, LAS, { target: X })
        .roll(1, 2);
    expect(who(miss(11.2).roll(3, 1), B).posture).toBe('pinned');
    expect(who(miss(11.2).roll(4), B).posture).toBe('standing');
    expect(miss(12).rolling).toBeUndefined();
  });

  test('Blind Fire is a Double action at -2, in any direction', () => {
    const play = duel({ ...las, posture: 'pinned', facing: 180 }, {}, 20);
    expect(firstRoll(play, LAS).modifiers).toEqual({ 'Blind Fire': -2 });
    expect(play.act(A, LAS, { target: X }).roll(1, 2).prompt.seat).toBe(1);
  });

  test('Low light hides those beyond its range until they shoot', () => {
    const dark = { state: { visibility: 6 } };
    const refusal = (own, foe) =>
      duel({ ...las, ...own }, foe, 10, dark).refusal({ actor: A, action: LAS, target: X });
    expect(refusal()).toMatch(/too dark/);
    expect(refusal({}, { marks: ['Revealed'] })).toBeUndefined();
    expect(refusal({ skills: ['Hive Attunement'] })).toBeUndefined();
    expect(refusal({ items: ['las-carbine', 'photo-goggles'] })).toBeUndefined();
    expect(who(fire('las-carbine', {}, 6, dark).roll(1, 2), A).marks).toEqual(['Revealed']);
    expect(who(fire('hush-pistol', {}, 6, dark).roll(1, 2), A).marks).toEqual([]);
  });
});

describe('ammunition', () => {
  test('the Ammo face calls for a test, and failure empties the weapon', () => {
    expect(who(fire('slug-pistol').roll(1, 1, 4), A).empty).toEqual([]);
    expect(who(fire('slug-pistol').roll(1, 1, 3), A).empty).toEqual(['slug-pistol']);
  });

  test('Reload is an Ammo test, sure for a Plentiful weapon and impossible for a Scarce one', () => {
    const empty = (weapon) => duel({ items: [weapon], empty: [weapon] });
    expect(who(empty('slug-pistol').act(A, 'reload:slug-pistol').roll(3), A).empty).toHaveLength(1);
    expect(who(empty('slug-pistol').act(A, 'reload:slug-pistol').roll(4), A).empty).toEqual([]);
    expect(who(empty('las-carbine').act(A, 'reload:las-carbine'), A).empty).toEqual([]);
    expect(offered(empty('melta-cutter')).join()).not.toMatch(/melta/);
  });

  test('Limited ammunition is lost, a Combi takes the worse of two dice, and Unstable can kill', () => {
    expect(who(fire('grenade-launcher/1').roll(1, 1, 5), A).ruined).toEqual(['grenade-launcher/1']);
    expect(who(fire('burner-rifle/0').roll(1, 1, 6, 3), A).empty).toEqual(['burner-rifle/0']);
    expect(who(fire('plasma-rifle/1').roll(1, 1, 6, 3), A).place).toBe('out');
    expect(who(fire('plasma-rifle/1').roll(1, 1, 6, 4), A).place).toBe('table');
  });
});

describe('damage', () => {
  test('a fighter who is hit is Pinned, unless Engaged', () => {
    expect(who(shot().roll(4, 2, 1), X).posture).toBe('pinned');
    const melee = arena({
      own: [{ at: at(5, 10), ...las }, { at: at(15, 11) }],
      foes: [{ at: at(15, 10) }],
    });
    expect(firstRoll(melee, LAS).modifiers['Target is Engaged']).toBe(-1);
    expect(who(melee.act(A, LAS, { target: X }).roll(6, 2, 1), X).posture).toBe('standing');
  });

  test.each([
    [1, '2+'],
    [2, '3+'],
    [3, '4+'],
    [5, '5+'],
    [6, '6+'],
  ])('the Wound roll of Strength 3 against Toughness %i is %s', (toughness, target) => {
    expect(lastTarget(shot({}, { stats: { toughness } }).roll(4, 2, 1))).toBe(target);
  });

  test('a Save stops a wound, less the AP, and a field ignores AP', () => {
    const mesh = { items: ['mesh-armour'] };
    expect(who(shot({}, mesh).roll(4, 2, 4, 5), X).wounds).toBe(1);
    expect(who(shot({}, mesh).roll(4, 2, 4, 4), X).wounds).toBe(0);
    expect(lastTarget(fire('hush-pistol', mesh).roll(4, 2, 4, 6))).toBe('6+');
    expect(lastTarget(fire('melta-cutter', { items: ['refractor-field'] }).roll(4, 2, 4, 5))).toBe(
      '5+',
    );
  });

  test('Injury dice are rolled for the last Wound and each point beyond it', () => {
    const fate = (face) => who(shot().roll(4, 2, 4, face), X);
    expect([fate(2).fleshWounds, fate(3).posture, fate(6).place]).toEqual([1, 'injured', 'out']);
    expect(fire('hand-cannon').roll(4, 2, 4).rolling.count).toBe(2);
    expect(fire('hand-cannon', { stats: { wounds: 2 } }).roll(4, 2, 4).rolling.count).toBe(1);
    expect(fire('hand-cannon', { stats: { wounds: 3 } }).roll(4, 2, 4).rolling).toBeUndefined();
  });

  test('each Flesh Wound takes 1 from Toughness, and at 0 the fighter is out', () => {
    expect(lastTarget(shot({}, { fleshWounds: 1 }).roll(4, 2, 1))).toBe('3+');
    expect(who(shot({}, { fleshWounds: 2 }).roll(4, 2, 4, 1), X).place).toBe('out');
    expect(who(shot({}, { posture: 'injured' }).roll(6, 2, 4, 4), X).fleshWounds).toBe(1);
  });

  test('the odds of a preview and of the command line are exact', () => {
    const { odds } = duel(las, { items: ['mesh-armour'] }, 20).point({
      actor: A,
      target: X,
    }).preview;
    expect(odds.distribution[1]).toBeCloseTo((1 / 2) * (1 / 2) * (4 / 6), 12);
    const rapid = duel({ items: ['autorifle'] }, {}, 20).point({ actor: A, target: X }).preview
      .odds;
    expect(rapid.distribution[3]).toBeCloseTo((1 / 2) * (1 / 6) * (1 / 8), 12);
    const flags = { hit: 3, strength: 4, toughness: 3, save: 4, ap: 1 };
    expect(razing.odds.distribution((name) => flags[name])[1]).toBeCloseTo((4 / 6) ** 3, 12);
    expect(() => razing.odds.distribution(() => 0)).toThrow(/--hit/);
  });
});

describe('markers', () => {
  const pair = (weapon, second, rest = {}) =>
    arena({
      own: [{ at: at(5, 10), items: [weapon.split('/')[0]] }],
      foes: [{ at: at(12, 10) }, { at: second }],
      ...rest,
    }).act(A, `shoot:${weapon}`, { target: X });

  test('a Blast hits everyone under it whom no wall screens', () => {
    const burst = (second, rest) => pair('rad-mortar', second, rest).roll(4, 2, 1, 1, 1, 1);
    expect(who(burst(at(13, 11.5)), Y).posture).toBe('pinned');
    expect(who(burst(at(14, 12)), Y).posture).toBe('standing');
    expect(
      who(burst(at(12, 11.8), { terrain: [box('impassable', 10, 10.8, 4, 0.2)] }), Y).posture,
    ).toBe('standing');
  });

  test('a missed Blast must Scatter D6", and a Hit with a 1 is a dud or a misfire', () => {
    const miss = () => pair('rad-mortar', at(12, 15)).roll(1, 2);
    const south = miss().roll(1, 5, 3, 1, 1);
    expect([who(south, X).posture, who(south, Y).posture]).toEqual(['standing', 'pinned']);
    expect(who(miss().roll(5, 1, 2), X).posture).toBe('standing');
    expect(who(miss().roll(5, 1, 1, 1, 1), A).posture).toBe('pinned');
  });

  test('a Template hits everyone under it with no hit roll, and cover helps the save', () => {
    const play = pair('flamer', at(13, 11)).roll(2, 1, 1, 1, 1);
    expect([who(play, X).posture, who(play, Y).posture]).toEqual(['pinned', 'pinned']);
    expect(who(pair('flamer', at(12, 13)).roll(2, 1, 1), Y).posture).toBe('standing');
    expect(
      lastTarget(
        fire('flamer', {}, 6, { terrain: [box('obstacle', 10, 5, 0.4, 10, 0, 0.9)] }).roll(2, 6, 6),
      ),
    ).toBe('6+');
  });

  test('Smoke blocks sight, but not to photo-goggles, and clears on 1-4', () => {
    const smoked = (items) =>
      duel({ items: ['smoke-grenades'] }, { items })
        .act(A, 'lob:smoke-grenades', { at: at(10, 10) })
        .roll(4, 6)
        .act(A, 'end');
    expect(smoked(['las-carbine']).refusal({ actor: X, action: LAS, target: A })).toMatch(
      /out of sight/,
    );
    expect(
      smoked(['las-carbine', 'photo-goggles']).refusal({ actor: X, action: LAS, target: A }),
    ).toBeUndefined();
    expect([4, 5].map((face) => smoked([]).act(X, 'end').roll(face).state.clouds.length)).toEqual([
      0, 1,
    ]);
  });

  test('an Area of Gas hits again as a go starts in it, with no pinning or save', () => {
    const play = fire('choke-bombs', { items: ['light-carapace'] }, 8)
      .roll(4, 2, 6)
      .act(A, 'end');
    expect(who(play, X).posture).toBe('standing');
    expect(who(play.roll(3, 3), X).posture).toBe('injured');
  });
});

describe('traits', () => {
  test('Rapid Fire scores its Firepower dice, may spread them, and jams on two failures', () => {
    const play = arena({
      own: [{ at: at(5, 10), items: ['autorifle'] }],
      foes: [{ at: at(15, 10) }, { at: at(15.5, 13) }],
    });
    play
      .act(A, 'shoot:autorifle', { target: X })
      .roll(4, 6)
      .answer({ amounts: { [X]: 1, [Y]: 1 } })
      .roll(1, 1, 1);
    expect([who(play, Y).posture, play.unrolled, play.rolling]).toEqual(['pinned', [], undefined]);
    expect(who(fire('chain-gun').pick('2').roll(1, 1, 1, 1, 1), A).ruined).toEqual(['chain-gun']);
  });

  test('two Sidearms fire together at -1, or freely for a Gunfighter', () => {
    const both = (skills) =>
      duel({ items: ['slug-pistol', 'slug-pistol'], skills })
        .act(A, 'shoot:slug-pistol', { target: X, toggles: ['twin'] })
        .roll(1, 2, 1, 2);
    const needs = (play) =>
      play.events.filter((event) => event.text.startsWith('To hit')).map((event) => event.target);
    expect([needs(both([])), needs(both(['Gunfighter']))]).toEqual([
      ['5+', '5+'],
      ['4+', '4+'],
    ]);
  });

  test('an Unwieldy weapon takes both actions, but one with a suspensor', () => {
    const after = (items) => offered(duel({ items }).act(A, 'move', { at: at(6, 10) }));
    expect(after(['chain-gun'])).not.toContain('shoot:chain-gun');
    expect(after(['chain-gun', 'suspensor'])).toContain('shoot:chain-gun');
  });

  test('Blaze sets a fighter alight on 4+, and it burns and runs until the fire is out', () => {
    expect(who(fire('flamer').roll(2, 1, 3), X).marks).toEqual([]);
    const burning = () => fire('flamer').roll(2, 1, 4).act(A, 'end').roll(1, 2, 2, 3).pick('yes');
    expect(who(burning(), X).at.y).toBeCloseTo(14);
    expect([who(burning().roll(3), X).marks, who(burning().roll(4), X).marks]).toEqual([
      ['Ablaze'],
      [],
    ]);
  });

  test('Blinding costs a fighter its go, and lasts until it rolls 3+', () => {
    expect(who(fire('glare-bombs').roll(4, 4, 6), X).marks).toEqual([]);
    expect(who(fire('glare-bombs').roll(4, 3, 6), X)).toMatchObject({
      marks: ['Blinded'],
      ready: false,
    });
    expect(who(duel({ marks: ['Blinded'] }).roll(3), A).marks).toEqual([]);
    expect(who(duel({ marks: ['Blinded'] }).roll(2, 6, 3), A).at.y).toBeCloseTo(13);
  });

  test('Flash blinds without pinning', () => {
    expect(who(fire('flash-bombs').roll(4, 3, 6), X)).toMatchObject({
      marks: ['Blind'],
      ready: false,
      posture: 'standing',
    });
  });

  test('Knockback pushes 1" on a hit roll of at least Strength, or adds Damage against a wall', () => {
    expect(who(fire('scattergun/0').roll(3, 2, 1), X).at.x).toBeCloseTo(12);
    expect(who(fire('scattergun/0', { stats: { strength: 4 } }).roll(3, 2, 1), X).at.x).toBe(11);
    expect(
      fire('scattergun/0', {}, 6, { terrain: [box('impassable', 11.6, 5, 1, 10)] }).roll(3, 2, 6)
        .rolling.count,
    ).toBe(3);
  });

  test('Drag pulls a survivor D3" on a roll of at least its Strength', () => {
    const pull = (...faces) =>
      who(
        fire('harpoon-gun')
          .roll(4, 2, 1)
          .pick('yes')
          .roll(...faces),
        X,
      ).at.x;
    expect(pull(3, 4)).toBeCloseTo(9);
    expect(pull(2)).toBe(11);
  });

  test('Impale carries an unsaved wound on to the next in line', () => {
    const play = arena({
      own: [{ at: at(5, 10), items: ['harpoon-gun'] }],
      foes: [{ at: at(10, 10) }, { at: at(15, 10.5) }],
    });
    play.act(A, 'shoot:harpoon-gun', { target: X }).roll(4, 2, 6, 6, 3, 1);
    expect([who(play, Y).posture, lastTarget(play)]).toEqual(['pinned', '3+']);
  });

  test('Melta kills outright at Short range only', () => {
    expect(who(fire('melta-cutter').roll(4, 2, 2), X).place).toBe('out');
    expect(fire('melta-cutter', {}, 10).roll(4, 2, 2).rolling).toMatchObject({ count: 3 });
  });

  test('Toxin, Web, Scattershot, Rending and Rad-phage each change the wound', () => {
    expect(who(fire('needle-rifle', { stats: { wounds: 3 } }).roll(4, 2, 3, 3), X)).toMatchObject({
      wounds: 3,
      posture: 'injured',
    });
    expect(who(fire('tangle-pistol', { items: ['light-carapace'] }).roll(2, 3), X).marks).toEqual([
      'Webbed',
    ]);
    expect(fire('scattergun/1').roll(4, 2, 3, 1, 1).rolling.text).toMatch(/against/);
    expect([5, 6].map((face) => fire('rivet-gun').roll(4, 2, face).rolling.count)).toEqual([1, 2]);
    expect(
      [3, 4].map((face) => who(fire('rad-mortar').roll(4, 2, 1, face), X).fleshWounds),
    ).toEqual([0, 1]);
  });
});
