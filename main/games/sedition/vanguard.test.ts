import { describe, expect, test } from 'vitest';
import { STRAIN } from './state.ts';
import { at, position, rows } from './testing/position.ts';

const holding = (id, tactics, ...lines) =>
  position(rows(...lines), { arrange: (stage) => stage.set(id, { tactics }) });

describe('Tac-Net', () => {
  const opening = (line, round = 1) =>
    position(rows(line), {
      phase: 'begin',
      arrange: ({ state }) => Object.assign(state, { round }),
    });

  test('the book’s pool under Vade is 9 after a 6, then 12, then 6 once shared out', () => {
    const play = opening('Vsss').roll(6);
    expect(play.state.tacNet).toBe(9);
    play.skipManagement().endTurn().act(undefined, 'end-turn');
    expect(play.state.tacNet).toBe(12);
    play.answer({ amounts: { 'vade-1': 3, 'samaritan-1': 1, 'samaritan-2': 1, 'samaritan-3': 1 } });
    expect([play.state.tacNet, play.model('vade').tactics]).toEqual([6, 3]);
  });

  test('gains the limit of the ranking model that is still in play', () => {
    expect(['s', 'sl', 'slA', 'slAK'].map((line) => opening(line, 2).state.tacNet)).toEqual([
      1, 2, 3, 4,
    ]);
  });

  test('gives no model more than its Tactics Limit', () => {
    expect(opening('sK', 2).refusal({ amounts: { 'samaritan-1': 2 } })).toMatch(/at most 1/);
  });

  test('a Target Mark costs 1 from the pool, needs a vector, and gives one attack +3', () => {
    const play = opening('rs.K.t#q', 2).answer({ amounts: {} });
    expect(play.prompt.options.map(({ id }) => id)).toEqual(['revenant-1', 'stalker-1']);
    play.pick('stalker-1');
    expect([play.state.tacNet, play.odds('kara', 'stalker')]).toEqual([
      3,
      { dice: '4d6', modifiers: { 'Target Mark': 3 } },
    ]);
    expect(play.use('kara', 'attack-1', 'stalker').roll(1, 1, 1, 1).model('stalker').flags).toEqual(
      [],
    );
  });

  test('a Target Mark may be left for another attack', () => {
    const play = position(rows('s..t'), {
      arrange: (stage) => stage.set('stalker', { flags: ['marked'] }),
    });
    play
      .use('samaritan', 'attack-1', { target: 'stalker-1', toggles: ['save-mark'] })
      .roll(3, 3, 3);
    expect(play.model('stalker')).toMatchObject({ wounds: 10, flags: ['marked'] });
  });
});

describe('Displacement Field', () => {
  const clawed = () =>
    position(rows('tV'), { turn: STRAIN }).use('stalker', 'attack-1', 'vade').roll(6, 5, 5, 1);

  test('takes 1 off the staging while it is kept', () => {
    expect(clawed().pick('no').model('vade')).toMatchObject({
      wounds: 14 - 4 - 1,
      flags: ['field', 'bleeding'],
    });
  });

  test('can be spent to stop the damage, but not the effects', () => {
    expect(clawed().pick('yes').model('vade')).toMatchObject({ wounds: 14, flags: ['bleeding'] });
  });

  test('is recharged for 2 Tactics', () => {
    const play = position(rows('V'), {
      arrange: (stage) => stage.set('vade', { flags: [], tactics: 2 }),
    });
    expect(play.use('vade', 'recharge-field').model('vade')).toMatchObject({
      tactics: 0,
      flags: ['field'],
    });
  });
});

test('Infected Vanguard may be shot by a friend at Infection 2, or with an Override counter', () => {
  const fair = (changes) =>
    position(rows('s..l'), { arrange: (stage) => stage.set('lancer', changes) }).why(
      'samaritan',
      'attack-1',
      'lancer',
    ) === undefined;
  expect(
    [{ infection: 1 }, { infection: 2 }, { infection: 1, flags: ['override'] }].map(fair),
  ).toEqual([false, true, true]);
});

describe('abilities', () => {
  test('Ability cost: Immunotherapy takes 1 Tactic and 1 Infection, and without the Tactic nothing is spent', () => {
    const ward = (tactics) =>
      position(rows('Vs.l'), {
        arrange: (stage) =>
          stage
            .set('vade', { tactics })
            .set('samaritan', { infection: 2 })
            .set('lancer', { infection: 1 }),
      });
    expect(ward(0).why('vade', 'immunotherapy', 'samaritan')).toBe('Needs 1 Tactic, and has 0.');
    expect(ward(1).why('vade', 'immunotherapy', 'lancer')).toMatch(/not adjacent/);
    const play = ward(2).use('vade', 'immunotherapy', 'samaritan');
    expect([play.model('vade').tactics, play.model('samaritan').infection]).toEqual([1, 1]);
    expect(play.why('vade', 'immunotherapy', 'samaritan')).toMatch(/Only once/);
  });

  test('a Free ability takes no action, and there is one to an activation', () => {
    const play = position(rows('e...r.'), {
      arrange: (stage) => stage.set('reaver', { tactics: 2, infection: 1 }),
    });
    play
      .use('reaver', 'bio-protocols')
      .use('reaver', 'move', at(1))
      .use('reaver', 'attack-1', 'revenant')
      .roll(3, 3, 3);
    // Neither the second burst nor the Infection roll comes.
    expect([
      play.prompt.topic,
      play.model('revenant').wounds,
      play.model('reaver').infection,
    ]).toEqual(['activation', 5, 1]);
  });

  test('Sustained Fire attacks again, within 2 squares of the first target', () => {
    const play = position(rows('e..r...', '.....tq'))
      .use('reaver', 'attack-1', 'revenant')
      .roll(3, 3, 3);
    expect(play.prompt.options.map(({ id }) => id)).toEqual(['revenant-1', 'stalker-1', 'cease']);
    expect(play.pick('revenant-1').roll(3, 3, 3).has('revenant')).toBe(false);
  });

  test('an Attack ability and a normal attack cannot share an activation, but it can be focused', () => {
    const play = holding('akosha', 3, 'A...B.', '......')
      .use('akosha', 'attack-1', 'brimstone')
      .roll(1, 1, 1);
    expect(play.why('akosha', 'attack-3', 'brimstone')).toMatch(/already attacked/);
    expect(
      holding('akosha', 3, 'A...r').use('akosha', 'attack-3', {
        target: 'revenant-1',
        toggles: ['focus'],
      }).rolling.count,
    ).toBe(4);
  });

  test('a Movement ability and a move cannot share an activation', () => {
    const stalker = () => position(rows('t....'), { turn: STRAIN });
    expect(stalker().use('stalker', 'skitter', at(1)).why('stalker', 'move', at(2))).toMatch(
      /already moved/,
    );
    expect(stalker().use('stalker', 'move', at(1)).why('stalker', 'skitter', at(2))).toMatch(
      /already moved/,
    );
  });

  test('Fire Order squeezes a shot from a friend within 4 who has already gone', () => {
    const play = position(rows('K...s..r', '.....l..'), {
      arrange: (stage) =>
        stage.set('kara', { tactics: 1 }).set('samaritan', { flags: ['activated'] }),
    });
    expect(play.why('kara', 'fire-order', 'lancer')).toMatch(/over 4/);
    expect(play.use('kara', 'fire-order', 'samaritan').roll(3, 3, 3).model('revenant').wounds).toBe(
      5,
    );
  });

  test('Combat Medic heals twice as much when focused', () => {
    const play = position(rows('Vs'), {
      arrange: (stage) => stage.set('vade', { tactics: 3 }).set('samaritan', { wounds: 1 }),
    });
    expect(
      play
        .use('vade', 'combat-medic', { target: 'samaritan-1', toggles: ['focus'] })
        .pick('3')
        .model('samaritan').wounds,
    ).toBe(7);
  });

  test('the book’s Akosha uses Wired and Killshot together, ignores cover, and then fires as a reflex', () => {
    const play = position('+\n A . . .:q . . . . . . r\n+', {
      arrange: (stage) => stage.set('akosha', { tactics: 3 }),
    });
    expect(play.odds('akosha', 'quasimodo', 'attack-3').modifiers).toEqual({});
    play.use('akosha', 'wired').use('akosha', 'attack-3', 'quasimodo').roll(6, 1, 1, 1);
    expect(play.has('quasimodo')).toBe(false);
    play.endTurn().use('revenant', 'move', at(10));
    expect(play.prompt.options[0].label).toMatch(/Wired/);
  });

  test('Firestorm attacks everyone beside its target', () => {
    const play = holding('zosa', 1, 'Z...r', '....r', '.....', '....r')
      .use('zosa', 'attack-3', 'revenant')
      .roll(3, 3, 3, 3, 3, 3);
    expect([1, 2, 3].map((serial) => play.model(`revenant-${serial}`).wounds)).toEqual([4, 4, 10]);
  });

  test('Kinetic Pulse throws its target 2 squares and floors it', () => {
    const play = holding('reaver', 1, 'e.r...').use('reaver', 'attack-3', 'revenant').roll(3, 3, 3);
    expect([play.where('revenant'), play.model('revenant').flags]).toEqual([[4, 0], ['prone']]);
  });

  test('Hull Cutter leaves a door that cannot be closed', () => {
    const play = position('+\n lS.\n+').use('lancer', 'hull-cutter');
    expect(Object.values(play.scene().doors)).toEqual(['destroyed']);
    expect(play.menu('lancer-1').actions.some(({ id }) => id.startsWith('door:'))).toBe(false);
  });
});

describe('a Drone', () => {
  test('is deployed by Hurley, and activates only once he commands it', () => {
    const play = holding('hurley', 1, 'H.....r', '.......')
      .use('hurley', 'deploy-gun-drone')
      .act(undefined, 'spot', at(2));
    expect(play.prompt.actors).not.toContain('gun-drone-1');
    play.use('hurley', 'command-drones').use('gun-drone', 'spotter', 'revenant');
    expect(play.model('revenant').flags).toEqual(['marked']);
  });

  test('of the defensive kind relays a field to a friend', () => {
    const play = position(rows('ds'), {
      arrange: (stage) => stage.set('defense-drone', { tactics: 1, flags: ['commanded'] }),
    });
    expect(play.use('defense-drone', 'field-relay', 'samaritan').model('samaritan').flags).toEqual([
      'field',
    ]);
  });
});

describe('strategic points', () => {
  const beside = (kind, line, arrange, turn = 0) =>
    position(rows(...[line].flat()), {
      turn,
      arrange(stage) {
        stage.token(kind, 1);
        arrange?.(stage);
      },
    });

  test('the Auto-Doc clears the damage and Infection of a model on it, once a turn', () => {
    const hurt = (stage) =>
      stage.set('samaritan', { wounds: 2, infection: 3 }).set('lancer', { wounds: 2 });
    const play = beside('auto-doc', '.sl', hurt);
    expect(play.why('lancer', 'use:auto-doc-1')).toMatch(/must be on/);
    expect(play.use('samaritan', 'use:auto-doc-1').model('samaritan')).toMatchObject({
      wounds: 10,
      infection: 0,
    });
    play.use('samaritan', 'move', at(0)).use('lancer', 'move', at(1));
    expect(play.why('lancer', 'use:auto-doc-1')).toMatch(/already been used/);
  });

  test('Life-Support purges a 4x4 area within one room, for a Tactic', () => {
    const arrange = (stage) =>
      stage
        .set('samaritan', { tactics: 1 })
        .nano(2, 2)
        .nano(1, 4)
        .nano(3, 5)
        .token('life-support', 1);
    const play = position('+\n s . . . .|. .\n+', { arrange })
      .use('samaritan', 'use:life-support-1')
      .act(undefined, 'purge', at(3));
    expect([2, 4, 5].map((x) => play.nanoAt(x))).toEqual([0, 0, 3]);
    expect(play.model('samaritan').tactics).toBe(0);
  });

  test('the HAVOK fires three times at 6|3, Short, with the gunner’s best modifier', () => {
    const play = beside('havok', ['.A..G..', '.......'])
      .use('akosha', 'havok', 'grendlr')
      .roll(3, 3, 2);
    play.pick('grendlr-1').roll(3, 3, 1).pick('grendlr-1').roll(6, 1, 1, 1);
    expect(play.model('grendlr').wounds).toBe(36 - 6 - (6 + 3 - 1));
    expect(beside('havok', '.A....r').why('akosha', 'havok', 'revenant')).toMatch(/Out of range/);
    expect(beside('havok', '..A.r').why('akosha', 'havok', 'revenant')).toMatch(/not on offer/);
  });

  test('the HAVOK covers Vanguard models next to it', () => {
    expect(
      beside('havok', '..s...q', undefined, STRAIN).odds('quasimodo', 'samaritan').modifiers,
    ).toEqual({ 'Cover (HAVOK emplacement)': -3 });
    expect(
      beside('havok', '...s..q', undefined, STRAIN).odds('quasimodo', 'samaritan').modifiers,
    ).toEqual({});
  });

  test('the Security Terminal turns one Tactic into one for everybody with room', () => {
    const play = beside('security-terminal', 's..lK', (stage) =>
      stage.set('samaritan', { tactics: 1 }).set('kara', { tactics: 4 }),
    );
    play.use('samaritan', 'use:security-terminal-1');
    expect(['samaritan', 'lancer', 'kara'].map((id) => play.model(id).tactics)).toEqual([1, 1, 4]);
  });

  test('Teleport sends models on the pad to a 3x3 area, for a Tactic each', () => {
    const play = beside('teleporter', ['Ksle....#..', '........#..'], (stage) =>
      stage.set('kara', { tactics: 2 }),
    ).use('kara', 'use:teleporter-1');
    expect(play.prompt).toMatchObject({
      max: 2,
      options: [{ id: 'kara-1' }, { id: 'samaritan-1' }, { id: 'lancer-1' }],
    });
    play
      .pick('samaritan-1', 'lancer-1')
      .act(undefined, 'teleport-area', at(10))
      .act(undefined, 'spot', at(9))
      .act(undefined, 'spot', at(10, 1));
    expect([play.where('samaritan'), play.where('lancer'), play.model('kara').tactics]).toEqual([
      [9, 0],
      [10, 1],
      0,
    ]);
  });

  test('Secure switches an enemy point off until its owner secures it back, but not with an enemy beside it', () => {
    expect(beside('auto-doc', 'r.s', undefined, STRAIN).why('revenant', 'secure:auto-doc-1')).toBe(
      'Samaritan 1 is next to it.',
    );
    const play = beside(
      'auto-doc',
      ['r..s', '....'],
      (stage) => stage.set('samaritan', { wounds: 1 }),
      STRAIN,
    );
    play.use('revenant', 'secure:auto-doc-1').use('revenant', 'move', at(3, 1)).endTurn();
    play.use('samaritan', 'move', at(1)).pick('hold');
    expect(play.why('samaritan', 'use:auto-doc-1')).toMatch(/secured first/);
    expect(play.use('samaritan', 'secure:auto-doc-1').state.tokens[0].secured).toBe(true);
  });
});
