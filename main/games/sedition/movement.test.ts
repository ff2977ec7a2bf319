import { describe, expect, test } from 'vitest';
import { STRAIN } from './state.ts';
import { at, managing, position, rows } from './testing/position.ts';

const reaches = (play, id, x, y = 0, action = 'move') =>
  play.why(id, action, at(x, y)) === undefined;
const door = (play, id) =>
  play.menu(`${id}-1`).actions.find((action) => action.id.startsWith('door:'));

describe('Two actions', () => {
  test('are a move and an attack in either order, and then the activation is over', () => {
    const play = position(rows('s......r')).use('samaritan', 'attack-1', 'revenant').roll(1, 1, 1);
    expect(play.why('samaritan', 'attack-1', 'revenant')).toMatch(/already attacked/);
    play.use('samaritan', 'move', at(1));
    expect(play.prompt.actors).not.toContain('samaritan-1');
  });

  test('end when another model is activated', () => {
    const play = position(rows('s....l'))
      .use('samaritan', 'move', at(1))
      .use('lancer', 'move', at(4));
    expect(play.why('samaritan', 'move', at(2))).toMatch(/cannot act/);
  });

  test('a move may be made in legs, up to its Mobility', () => {
    const play = position(rows('s.......')).use('samaritan', 'move', at(3));
    expect([reaches(play, 'samaritan', 5), reaches(play, 'samaritan', 6)]).toEqual([true, false]);
  });
});

test('a Run is twice Mobility and takes both actions', () => {
  const play = position(rows('s...........r'));
  expect([10, 11].map((x) => reaches(play, 'samaritan', x, 0, 'run'))).toEqual([true, false]);
  expect(play.use('samaritan', 'run', at(10)).model('samaritan').flags).toContain('activated');
  const fired = position(rows('s.......r')).use('samaritan', 'attack-1', 'revenant').roll(1, 1, 1);
  expect(fired.why('samaritan', 'run', at(6))).toMatch(/both actions/);
});

test('Moving through models: normal-sized friends only, and never stopping on one', () => {
  const witch = (...lines) => position(rows(...lines), { turn: STRAIN });
  expect([1, 2].map((x) => reaches(witch('wr.'), 'scythe-witch', x))).toEqual([false, true]);
  expect(reaches(witch('ws.'), 'scythe-witch', 2)).toBe(false);
  expect(reaches(witch('wG..', '....'), 'scythe-witch', 3)).toBe(false);
});

test('a diagonal move may not cut a wall’s corner', () => {
  expect(
    position('+\n s|.\n+\n . .\n+').point({ actor: 'samaritan-1', ...at(1, 1) }).preview.routes[0]
      .label,
  ).toBe('2 Mobility');
});

test('crossing a Covering feature counts as two squares, so Morgan cannot also take the door', () => {
  const play = position('+\n V . .:. .a.\n+');
  expect([4, 5].map((x) => reaches(play, 'vade', x))).toEqual([true, false]);
});

test('a Window costs two, is crossed only straight on, and gives cover without blocking', () => {
  const play = position('+\n s=. .\n+\n .=. .\n+');
  const cost = (x, y) => play.point({ actor: 'samaritan-1', ...at(x, y) }).preview.routes[0].label;
  expect([cost(1, 0), cost(1, 1)]).toEqual(['2 Mobility', '3 Mobility']);
  expect(position('+\n s . .=r\n+').odds('samaritan', 'revenant').modifiers).toEqual({
    'Cover (window)': -3,
  });
});

test('a Standard door is open while a model is adjacent, and costs nothing', () => {
  const play = position('+\n s . .D. . . . r\n+');
  expect(play.why('samaritan', 'attack-1', 'revenant')).toBe('Blocked: closed door.');
  expect(reaches(play, 'samaritan', 5)).toBe(true);
  play.use('samaritan', 'move', at(2));
  expect(Object.values(play.scene().doors)).toEqual(['open']);
  expect(play.why('samaritan', 'attack-1', 'revenant')).toBeUndefined();
  expect(play.use('samaritan', 'move', at(4)).scene().doors).toEqual({});
});

describe.each([
  ['an Airlock', 'a'],
  ['a Section door', 'S'],
])('Airlock and Section door: %s', (_, letter) => {
  const corridor = () => position(`+\n s${letter}. . . . . r\n+`);

  test('stays shut beside a model until a point of Mobility opens it', () => {
    const play = corridor();
    expect(play.why('samaritan', 'attack-1', 'revenant')).toBe('Blocked: closed door.');
    play.use('samaritan', door(play, 'samaritan').id);
    expect([4, 5].map((x) => reaches(play, 'samaritan', x))).toEqual([true, false]);
    expect(play.why('samaritan', 'attack-1', 'revenant')).toBeUndefined();
  });

  test('is opened on the way, stays open, and can be shut behind', () => {
    expect(corridor().use('samaritan', 'move', at(4)).state.openDoors).toHaveLength(1);
    const play = corridor().use('samaritan', 'move', at(1));
    expect(play.use('samaritan', door(play, 'samaritan').id).state.openDoors).toEqual([]);
  });

  test('stops Nano while it is shut', () => {
    const play = managing(`+\n .D.${letter}.\n+`, (stage) => stage.nano(1, 0));
    const drift = (x) =>
      play.refusal({ actor: `nano-${play.stage.cell(0)}`, action: 'drift', ...at(x) });
    expect([drift(1), drift(2)]).toEqual([undefined, 'Nano cannot get there.']);
  });
});

describe('Pressing through', () => {
  const narrows = (arrange) => position(rows('B.##....s', '.........'), { turn: STRAIN, arrange });

  test('costs a large model two for each square, and it comes out whole', () => {
    const play = narrows();
    const { preview } = play.point({ actor: 'brimstone-1', ...at(4) });
    expect(preview.routes[0].label).toBe('8 Mobility');
    expect(play.use('brimstone', 'run', at(4)).model('brimstone')).toMatchObject({ stuck: false });
    expect(
      position(rows('B.....', '......'), { turn: STRAIN }).why('brimstone', 'move', at(4)),
    ).toBeUndefined();
  });

  test('is not possible at a window', () => {
    expect(
      reaches(position('+\n B .=. .\n+\n . .=. .\n+', { turn: STRAIN }), 'brimstone', 2, 0, 'run'),
    ).toBe(false);
  });

  test('never leaks through a wall', () => {
    expect(
      reaches(position('+\n B .|. .\n+\n . .|. .\n+', { turn: STRAIN }), 'brimstone', 2, 0, 'run'),
    ).toBe(false);
  });

  test('a model that stops inside is Stuck: it fills only the squares there are, and attacks on it gain a die', () => {
    const play = narrows().use('brimstone', 'move', at(3, 1));
    expect(play.model('brimstone')).toMatchObject({
      stuck: true,
      cells: [play.stage.cell(2, 1), play.stage.cell(3, 1)],
    });
    expect(play.endTurn().odds('samaritan', 'brimstone').dice).toBe('4d6');
  });

  test('a Stuck model has no reflex', () => {
    const arrange = (stage) => stage.set('revenant', { stuck: true });
    expect(position(rows('rs.'), { arrange }).use('samaritan', 'move', at(2)).prompt.topic).toBe(
      'activation',
    );
  });
});

describe('a Civilian', () => {
  test('is led up to 6 squares, for an action, by a model next to it', () => {
    const play = position(rows('s.c.......'));
    expect(play.why('samaritan', 'lead', 'civilian')).toMatch(/not adjacent/);
    play.use('samaritan', 'move', at(1)).use('samaritan', 'lead', 'civilian');
    expect(play.refusal({ action: 'lead', ...at(9) })).toBeDefined();
    expect(play.act(undefined, 'lead', at(8)).where('civilian')).toEqual([8, 0]);
    expect(play.model('samaritan').flags).toContain('activated');
  });

  test('is hit without a roll, and leaves a corpse', () => {
    const play = position(rows('rc'), { turn: STRAIN }).use('revenant', 'attack-1', 'civilian');
    expect([play.has('civilian'), play.state.tokens[0].kind]).toEqual([false, 'corpse']);
  });
});

describe('the Gantry', () => {
  const pulse = (special) =>
    position(rows('e.t_.'), {
      options: { special },
      arrange: (stage) => stage.set('reaver', { tactics: 1 }),
    })
      .use('reaver', 'attack-3', 'stalker')
      .roll(3, 3, 3);

  test('kills a model that is thrown into the chasm, if its rules are in play', () => {
    expect([pulse(true).has('stalker'), pulse(false).has('stalker')]).toEqual([false, true]);
  });

  test('lets Nano and vectors over the chasm, but not models or grenades', () => {
    const play = position(rows('g_.r'), {
      arrange: (stage) => stage.set('grenadier', { tactics: 1 }),
    });
    expect([1, 2].map((x) => reaches(play, 'grenadier', x))).toEqual([false, false]);
    expect([1, 2].map((x) => reaches(play, 'grenadier', x, 0, 'rad-grenade'))).toEqual([
      false,
      true,
    ]);
    const drifting = managing(rows('._.'), (stage) => stage.nano(1, 0));
    expect(drifting.act(`nano-${drifting.stage.cell(0)}`, 'drift', at(1)).nanoAt(1)).toBe(1);
  });
});

describe('the Reactor', () => {
  const features = { x: 'reactor' };

  test('allows no Nano next to the core', () => {
    const play = managing(rows('...x'), (stage) => stage.nano(1, 0), { features });
    const drift = (x) =>
      play.refusal({ actor: `nano-${play.stage.cell(0)}`, action: 'drift', ...at(x) });
    expect([drift(1), drift(2)]).toEqual([undefined, 'Nano cannot get there.']);
  });

  test('doubles the cost of evolving within 3 squares', () => {
    const evolving = (line) =>
      managing(rows(line), (stage) => stage.nano(6, 0), { features }).refusal({
        action: 'evolve',
        target: 'stalker-1',
      });
    expect([evolving('t...x'), evolving('t..x')]).toEqual([undefined, expect.any(String)]);
  });

  test('gives a Rad counter to a model next to it as its Reflex mode ends', () => {
    const play = position(rows('lsxr'), { turn: STRAIN, features }).endTurn();
    expect(['lancer', 'samaritan', 'revenant'].map((id) => play.model(id).rads)).toEqual([0, 1, 0]);
  });

  test('its Vents carry Nano from one to another, if the rules are in play', () => {
    const drift = (special) => {
      const play = managing(rows('.x############y..'), (stage) => stage.nano(1, 0), {
        features: { x: 'vent', y: 'vent' },
        options: { special },
      });
      return play.refusal({ actor: `nano-${play.stage.cell(0)}`, action: 'drift', ...at(16) });
    };
    expect([drift(true), drift(false)]).toEqual([undefined, 'Nano cannot get there.']);
  });
});

describe('the Station', () => {
  const station = (round, special = true, train = false) =>
    position(rows('xxxx', '....'), {
      turn: STRAIN,
      features: { x: 'track' },
      options: { special },
      arrange(stage) {
        Object.assign(stage.state, { round, train });
        stage.add('lancer', 0, 0);
        stage.add('reaver', 0, 1);
      },
    }).endTurn();

  test('has a train from the end of round 4, which removes whatever was on the track', () => {
    expect(
      [station(3), station(4), station(4, false)].map((play) => [
        play.state.train,
        play.has('lancer'),
        play.has('reaver'),
      ]),
    ).toEqual([
      [false, true, true],
      [true, false, true],
      [false, true, true],
    ]);
  });

  test('loses the train and all aboard at the end of round 6', () => {
    expect(
      [station(5, true, true), station(6, true, true)].map((play) => [
        play.state.train,
        play.has('lancer'),
      ]),
    ).toEqual([
      [true, true],
      [false, false],
    ]);
  });
});
