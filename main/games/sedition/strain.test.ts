import { describe, expect, test } from 'vitest';
import { STRAIN } from './state.ts';
import { at, managing, position, rows } from './testing/position.ts';

const stack = (play, x, y = 0) => `nano-${play.stage.cell(x, y)}`;
const acting = (lines, arrange) => position(rows(...lines), { turn: STRAIN, arrange });

describe('Moving Nano', () => {
  const cloud = () => managing(rows('..s......'), (stage) => stage.nano(3, 0));

  test('goes up to 6 squares, through models, once a phase', () => {
    const play = cloud();
    expect(play.refusal({ actor: stack(play, 0), action: 'drift', ...at(7) })).toBeDefined();
    play.act(stack(play, 0), 'drift', at(6));
    expect([play.nanoAt(6), play.prompt.actors.includes(stack(play, 6))]).toEqual([3, false]);
  });

  test('can split a stack', () => {
    const play = cloud();
    play.act(stack(play, 0), 'drift-1', at(4)).act(stack(play, 0), 'drift', at(5));
    expect([0, 4, 5].map((x) => play.nanoAt(x))).toEqual([0, 1, 2]);
  });

  test('is over once anything has been spawned', () => {
    const play = managing(rows('.....'), (stage) => stage.nano(1, 0).nano(1, 4).token('corpse', 0));
    play.act(undefined, 'spawn:revenant', { target: 'corpse-1' });
    expect(play.prompt.topic).toBe('activation');
  });

  test('takes a click on a model as a move, and a click on the model over a stack as picking it up', () => {
    const play = managing(rows('t..r'), (stage) => stage.nano(3, 0).nano(3, 2));
    const { answer } = play.point({ actor: 'stalker-1', target: 'revenant-1', ...at(3) });
    play.answer(answer);
    expect([play.nanoAt(0), play.nanoAt(3)]).toEqual([0, 3]);
  });

  test('can be left to the computer', () => {
    const play = managing(rows('.......'), (stage) => stage.nano(1, 0).token('corpse', 6)).act(
      undefined,
      'delegate',
    );
    expect([play.prompt.topic, play.state.tokens]).toEqual(['activation', []]);
  });

  test('with none on the board, the Strain sheds one', () => {
    const play = position(rows('r.'), { arrange: ({ state }) => state.nano.pop() }).act(
      undefined,
      'end-turn',
    );
    expect(play.act(undefined, 'spot', at(1)).nanoAt(1)).toBe(1);
  });
});

test('Nano-spore infection takes one counter from under each enemy as the phase ends', () => {
  const play = managing(rows('s.lr'), (stage) => stage.nano(2, 0).nano(1, 1).nano(1, 3)).act(
    undefined,
    'finish',
  );
  expect(['samaritan', 'lancer', 'revenant'].map((id) => play.model(id).infection)).toEqual([
    1, 0, 0,
  ]);
  expect([0, 1, 3].map((x) => play.nanoAt(x))).toEqual([1, 1, 1]);
});

describe('Mutation', () => {
  const sick = (infection) =>
    managing(rows('s.'), (stage) =>
      stage.set('samaritan', { infection, wounds: 1, flags: ['burning'] }),
    );
  const offered = (play) =>
    play
      .menu()
      .actions.filter(({ group }) => group === 'Mutate')
      .map(({ id }) => id);

  test('is a Necro-form at level 3, an Exo-Form at 4, Nano at either, and nothing below', () => {
    expect([2, 3, 4].map((level) => offered(sick(level)))).toEqual([
      [],
      ['mutate:revenant', 'dissolve'],
      ['mutate:stalker', 'mutate:quasimodo', 'dissolve'],
    ]);
  });

  test('makes an unhurt model that keeps the old one’s effects, and leaves no corpse', () => {
    const play = sick(4).act(undefined, 'mutate:stalker', { target: 'samaritan-1' });
    expect(play.model('stalker')).toMatchObject({
      wounds: 10,
      infection: 0,
      flags: ['newborn', 'burning'],
    });
    expect([play.has('samaritan'), play.state.tokens]).toEqual([false, []]);
  });

  test('gives 2 Nano at level 3, and 1d6 at 4', () => {
    const dissolved = (level) =>
      sick(level)
        .act(undefined, 'dissolve', { target: 'samaritan-1' })
        .roll(5)
        .act(undefined, 'spot', at(1))
        .nanoAt(1);
    expect([dissolved(3), dissolved(4)]).toEqual([2, 5]);
  });

  test('the book’s harvest: three troopers make the 6 Nano that turn the fourth into a Scythe Witch', () => {
    const play = managing(rows('ss', 'ss'), (stage) => {
      for (const serial of [1, 2, 3, 4])
        stage.set(`samaritan-${serial}`, { infection: serial === 4 ? 4 : 3 });
    });
    for (const serial of [1, 2, 3])
      play
        .act(undefined, 'dissolve', { target: `samaritan-${serial}` })
        .act(undefined, 'spot', at(0));
    play
      .act(undefined, 'mutate:stalker', { target: 'samaritan-4' })
      .act(undefined, 'evolve', { target: 'stalker-1' });
    expect([play.model('stalker').unit, play.nanoAt(0)]).toEqual(['scythe-witch', 0]);
  });
});

describe('Spawn', () => {
  const nest = (kind, nano) =>
    managing(rows('....s'), (stage) => stage.nano(nano, 0).token(kind, 1));
  const refusal = (play, unit, target) => play.refusal({ action: `spawn:${unit}`, target });

  test('a Necrocyst makes a Necro-form beside it for 1 Nano, once a phase, and nothing else', () => {
    const play = nest('necrocyst', 4);
    expect(refusal(play, 'stalker', 'necrocyst-1')).toBeDefined();
    play.act(undefined, 'spawn:revenant', { target: 'necrocyst-1' }).act(undefined, 'spot', at(2));
    expect([play.nanoAt(0), play.prompt.topic, play.state.models.at(-1).cell]).toEqual([
      3,
      'activation',
      play.stage.cell(2),
    ]);
  });

  test('an Exocyst makes a phase 2 Exo-Form for 3 Nano, and nothing else', () => {
    expect(refusal(nest('exocyst', 2), 'stalker', 'exocyst-1')).toMatch(/3 Nano/);
    const play = nest('exocyst', 3);
    expect(refusal(play, 'revenant', 'exocyst-1')).toBeDefined();
    play.act(undefined, 'spawn:quasimodo', { target: 'exocyst-1' }).act(undefined, 'spot', at(2));
    expect([play.where('quasimodo'), play.nanoAt(0)]).toEqual([[2, 0], 0]);
  });

  test('a Corpse becomes a Revenant in its own square', () => {
    const play = nest('corpse', 1).act(undefined, 'spawn:revenant', { target: 'corpse-1' });
    expect([play.state.tokens, play.state.models.at(-1).cell]).toEqual([[], play.stage.cell(1)]);
  });

  test('a point that the Vanguard has secured makes nothing', () => {
    const play = managing(rows('...'), (stage) =>
      Object.assign(stage.nano(1, 0).token('necrocyst', 1), { secured: false }),
    );
    expect(refusal(play, 'revenant', 'necrocyst-1')).toBeDefined();
  });

  test('a new model has one action in its first turn, and two in its next', () => {
    const play = nest('corpse', 1).act(undefined, 'spawn:revenant', { target: 'corpse-1' });
    const { id } = play.state.models.at(-1);
    expect(play.why(id, 'run', at(3))).toMatch(/only one action/);
    expect(play.use(id, 'move', at(3)).model(id).flags).toContain('activated');
    expect(play.endTurn().endTurn().why(id, 'run', at(0))).toBeUndefined();
  });
});

describe('Evolve', () => {
  test('costs a Stalker 6 adjacent Nano, heals it and keeps its statuses', () => {
    const stalker = (x) =>
      managing(rows('t..'), (stage) =>
        stage
          .set('stalker', { wounds: 1, flags: ['marked'] })
          .nano(5, 0)
          .nano(1, x),
      );
    expect(stalker(2).refusal({ action: 'evolve', target: 'stalker-1' })).toBeDefined();
    const play = stalker(1).act(undefined, 'evolve', { target: 'stalker-1' });
    expect(play.model('stalker')).toMatchObject({
      unit: 'scythe-witch',
      name: 'Scythe Witch 1',
      wounds: 12,
      flags: ['marked', 'newborn'],
    });
  });

  test('is not for a form that has no evolution cost', () => {
    expect(
      managing(rows('w'), (stage) => stage.nano(20, 0)).refusal({
        action: 'evolve',
        target: 'scythe-witch-1',
      }),
    ).toBeDefined();
  });

  const grown = (...lines) =>
    managing(rows(...lines), (stage) => stage.nano(6, 0)).act(undefined, 'evolve', {
      target: 'quasimodo-1',
    });

  test('Evolving large shoves Morgan Vade aside and prone, and a friend aside on its feet', () => {
    const play = grown('qV.', 'r..', '...');
    expect(play.model('quasimodo')).toMatchObject({ unit: 'brimstone', stuck: false });
    expect([play.where('vade')[0], play.model('vade').flags]).toEqual([2, ['field', 'prone']]);
    expect([play.where('revenant')[1], play.model('revenant').flags]).toEqual([2, []]);
  });

  test('Evolving large takes clear squares where there are any, and is stuck where there is no room', () => {
    expect(grown('.qV', '...').model('vade').flags).toEqual(['field']);
    expect(grown('q..').model('quasimodo').stuck).toBe(true);
  });
});

describe('Engulf', () => {
  const swallowed = () =>
    acting(['G.g...', '.....K'], (stage) => stage.set('grendlr', { wounds: 30 }))
      .use('grendlr', 'attack-1', 'grenadier')
      .roll(5, 5, 5);
  const digesting = () => swallowed().endTurn().act(undefined, 'end-turn');

  test('takes a normal-sized model off the board, but not a large one', () => {
    expect([swallowed().has('grenadier'), swallowed().model('grendlr').engulfed.model.id]).toEqual([
      false,
      'grenadier-1',
    ]);
    expect(
      acting(['G.H.', '....']).use('grendlr', 'attack-1', 'hurley').roll(5, 5, 5).has('hurley'),
    ).toBe(true);
  });

  test('the book’s Grenadier is gestated, freed by 10 damage, and can act at Infection 4', () => {
    const play = digesting().pick('gestate').skipManagement().endTurn();
    play.use('kara', 'attack-1', 'grendlr').roll(6, 6, 6, 1, 1, 1);
    expect(play.has('grenadier')).toBe(false);
    play
      .endTurn()
      .pick('gestate')
      .skipManagement()
      .endTurn()
      .use('kara', 'attack-1', 'grendlr')
      .roll(5, 5, 5);
    expect(play.model('grenadier').infection).toBe(4);
    expect(play.prompt.actors).toContain('grenadier-1');
  });

  test('Exogenesis can expel it within 2 squares', () => {
    const play = digesting().pick('expel');
    expect(play.refusal({ action: 'spot', ...at(4) })).toBeDefined();
    expect(play.act(undefined, 'spot', at(3)).where('grenadier')).toEqual([3, 0]);
  });

  test('Exogenesis can metabolize it into 4 Nano', () => {
    const play = digesting().pick('metabolize').act(undefined, 'spot', at(2));
    expect([play.nanoAt(2), play.model('grendlr').engulfed, play.has('grenadier')]).toEqual([
      4,
      undefined,
      false,
    ]);
  });
});

test('Nanovore heals an Exo-Form 2 Wounds a counter before it acts, and never a Necro-form', () => {
  const hungry = (line, id) => acting([line], (stage) => stage.set(id, { wounds: 3 }).nano(3, 1));
  const play = hungry('t..', 'stalker').use('stalker', 'nanovore-2');
  expect([play.model('stalker').wounds, play.nanoAt(1), play.state.activation.actions]).toEqual([
    7, 1, 0,
  ]);
  expect(
    hungry('t..', 'stalker').use('stalker', 'move', at(2)).why('stalker', 'nanovore-1'),
  ).toBeDefined();
  expect(hungry('r..', 'revenant').why('revenant', 'nanovore-1')).toBeDefined();
});

describe('Override', () => {
  const seized = (line) =>
    position(rows(line), {
      arrange(stage) {
        for (const model of stage.state.models.filter(
          ({ unit }) => unit === 'vade' || unit === 'lancer',
        )) {
          Object.assign(model, { infection: 1, tactics: 1, flags: [...model.flags, 'override'] });
        }
      },
    });

  test('is placed by a Grendlr on an infected enemy, unless a Firewall is near', () => {
    const link = (line, infection) =>
      acting([line, '.......'], (stage) => stage.set('samaritan', { infection })).why(
        'grendlr',
        'empathic-link',
        'samaritan',
      ) === undefined;
    expect([
      link('G...s..', 1),
      link('G...s..', 0),
      link('G...sd.', 1),
      link('G...s.d', 1),
    ]).toEqual([true, false, false, true]);
  });

  test('the book’s Vade stabs himself, is saved by his field, and walks to the drone’s Firewall', () => {
    const play = seized('V....d').use('vade', 'activate');
    expect(play.prompt).toMatchObject({ seat: STRAIN, topic: 'override' });
    play.use('vade', 'attack-2', 'vade').roll(6, 6, 6, 3, 2, 2).pick('yes');
    expect(play.model('vade').wounds).toBe(14);
    expect(play.why('vade', 'attack-1', 'vade')).toMatch(/already attacked/);
    expect(play.use('vade', 'move', at(4)).use('vade', 'done').roll(6).model('vade').flags).toEqual(
      ['activated'],
    );
  });

  test('uses up the model’s move, and comes once a turn', () => {
    const play = seized('V....l').use('vade', 'activate').use('vade', 'move', at(1));
    expect(play.why('vade', 'move', at(0))).toMatch(/already moved/);
    expect(play.why('lancer', 'move', at(4))).toBeUndefined();
  });

  test('goes with the last of the Infection', () => {
    const play = seized('V')
      .use('vade', 'activate')
      .act(undefined, 'pass')
      .use('vade', 'immunotherapy', 'vade');
    expect(play.model('vade').flags).toEqual(['field']);
  });
});

describe('strategic points and abilities', () => {
  test('the Gestation Vent evolves a model on it for 3 Nano', () => {
    const vent = (x) => acting(['t.'], (stage) => stage.nano(3, 1).token('gestation-vent', x));
    expect(vent(1).why('stalker', 'use:gestation-vent-1')).toMatch(/must be on/);
    const play = vent(0).use('stalker', 'use:gestation-vent-1');
    expect([play.model('stalker').unit, play.nanoAt(1)]).toEqual(['scythe-witch', 0]);
  });

  test('the Macrophage turns a Necro-form, and only that, into 3 Nano', () => {
    const play = acting(['r.t'], (stage) => stage.token('macrophage', 1));
    expect(play.why('stalker', 'use:macrophage-1')).toMatch(/Necro-form/);
    play.use('revenant', 'use:macrophage-1').act(undefined, 'spot', at(0));
    expect([play.has('revenant'), play.nanoAt(0)]).toEqual([false, 3]);
  });

  test('the Spore Engine turns 1 Nano into 4', () => {
    const engine = (nano) =>
      acting(['r..'], (stage) => stage.nano(nano, 0).token('spore-engine', 1));
    expect(engine(0).why('revenant', 'use:spore-engine-1')).toMatch(/1 adjacent Nano/);
    const play = engine(1).use('revenant', 'use:spore-engine-1').act(undefined, 'spot', at(2));
    expect([play.nanoAt(0), play.nanoAt(2)]).toEqual([0, 4]);
  });

  test('the Spore Cannon delivers Nano across a tile', () => {
    const play = acting(['q...........s'], (stage) => stage.nano(4, 0)).use(
      'quasimodo',
      'spore-cannon',
      at(12),
    );
    expect([play.nanoAt(0), play.nanoAt(12), play.model('samaritan').infection]).toEqual([1, 2, 1]);
  });

  test('the Cthonian regenerates, and its Nano Lance infects three times over', () => {
    const play = acting(['C..s', '....'], (stage) => stage.set('cthonian', { wounds: 10 }))
      .use('cthonian', 'attack-2', 'samaritan')
      .roll(5, 5, 5);
    expect([play.model('cthonian').wounds, play.model('samaritan').infection]).toEqual([13, 3]);
  });
});
