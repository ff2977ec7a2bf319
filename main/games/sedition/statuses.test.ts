import { describe, expect, test } from 'vitest';
import { STRAIN } from './state.ts';
import { at, position, rows } from './testing/position.ts';

const suffering = (changes, line = 's...') =>
  position(rows(line), { arrange: (stage) => Object.assign(stage.state.models[0], changes) });

describe.each([
  ['bleeding', 1],
  ['burning', 2],
  ['corrosion', 3],
])('Bleeding, Burning and Corrosion: %s', (flag, damage) => {
  test('costs its Wounds as the activation starts', () => {
    const play = suffering({ flags: [flag] });
    expect(play.model('samaritan').wounds).toBe(10);
    expect(play.use('samaritan', 'move', at(1)).model('samaritan').wounds).toBe(10 - damage);
  });

  test('ends on a Status roll of 4, and not of 3', () => {
    const after = (face) =>
      suffering({ flags: [flag] })
        .use('samaritan', 'done')
        .roll(face)
        .model('samaritan').flags;
    expect([after(3), after(4)]).toEqual([[flag, 'activated'], ['activated']]);
  });
});

test('a model that is never activated still suffers and rolls as the turn ends', () => {
  const play = suffering({ flags: ['burning'] })
    .act(undefined, 'end-turn')
    .roll(6);
  expect(play.model('samaritan')).toMatchObject({ wounds: 8, flags: [] });
});

test('a model that Corrosion kills takes no action and leaves no corpse', () => {
  const play = suffering({ flags: ['corrosion'], wounds: 3 }).use('samaritan', 'move', at(2));
  expect([play.has('samaritan'), play.state.tokens]).toEqual([false, []]);
  expect(
    suffering({ flags: ['burning'], wounds: 2 }).use('samaritan', 'done').state.tokens,
  ).toHaveLength(1);
});

test('the book’s Vade: 4 Wounds lost, up again, two healed by Combat Medic, and a 5 ends the Corrosion', () => {
  const play = suffering({ flags: ['corrosion', 'prone', 'bleeding'], tactics: 3 }, 'V...');
  play.use('vade', 'stand').use('vade', 'combat-medic', 'vade').pick('2').roll(5);
  expect(play.model('vade')).toMatchObject({
    wounds: 14 - 4 + 2,
    tactics: 1,
    flags: ['activated'],
  });
});

test('the Prone status stops moves and close attacks, gets no roll, and takes the move action to end', () => {
  const prone = () => suffering({ flags: ['prone'] }, '.sr');
  expect(prone().why('samaritan', 'move', at(0))).toMatch(/stand up/);
  expect(prone().why('samaritan', 'attack-2', 'revenant')).toMatch(/prone/);
  expect(prone().why('samaritan', 'attack-1', 'revenant')).toBeUndefined();
  expect(prone().use('samaritan', 'done').model('samaritan').flags).toContain('prone');
  expect(prone().use('samaritan', 'stand').why('samaritan', 'move', at(0))).toMatch(
    /already moved/,
  );
});

describe('Infection', () => {
  const rolled = (infection, face) =>
    suffering({ infection }).use('samaritan', 'done').roll(face).model('samaritan').infection;

  test('rises on a failed roll, is only held by a pass, and stops at 4', () => {
    expect([rolled(1, 3), rolled(1, 6), rolled(4, 1)]).toEqual([2, 1, 4]);
  });

  test('rises with each infectious hit, but never takes in a machine', () => {
    const bitten = (line, id, infection) =>
      position(rows(line), { turn: STRAIN, arrange: (stage) => stage.set(id, { infection }) })
        .use('revenant', 'attack-1', id)
        .roll(5, 5, 5)
        .model(id).infection;
    expect([
      bitten('rs', 'samaritan', 0),
      bitten('rs', 'samaritan', 2),
      bitten('rd', 'defense-drone', 0),
    ]).toEqual([1, 3, 0]);
  });

  test('Dauntless rolls two dice: Kara’s 1 and 1 fail, and one good die is enough', () => {
    const kara = (...faces) =>
      suffering({ infection: 1 }, 'K')
        .use('kara', 'done')
        .roll(...faces)
        .model('kara').infection;
    expect([kara(1, 1), kara(1, 4)]).toEqual([2, 1]);
  });
});

describe('Zone', () => {
  const thrown = (grenade, line = 'g....r....t') =>
    position(rows(line), { arrange: (stage) => stage.set('grenadier', { tactics: 2 }) }).use(
      'grenadier',
      grenade,
      at(5),
    );

  test('a Singularity applies Crush: prone, 1 Wound, and no move or reflex', () => {
    const play = thrown('singularity-grenade');
    expect(play.model('revenant')).toMatchObject({ wounds: 9, flags: ['crush', 'prone'] });
    expect(play.model('stalker').flags).toEqual([]);
    expect(play.endTurn().why('revenant', 'stand')).toMatch(/Crush/);
  });

  test('ends the activation of a model that moves into it', () => {
    const play = thrown('singularity-grenade', 'g.........t')
      .endTurn()
      .use('stalker', 'move', at(4));
    expect(play.where('stalker')).toEqual([6, 0]);
    expect(play.model('stalker').flags).toEqual(['crush', 'prone', 'activated']);
  });

  test('lasts until its owner’s next Active mode, and leaves the crushed prone', () => {
    const play = thrown('singularity-grenade').endTurn();
    expect(play.state.zones).toHaveLength(1);
    expect([play.endTurn().state.zones, play.model('revenant').flags]).toEqual([[], ['prone']]);
  });

  test('is stopped by a wall', () => {
    const play = position('+\n g . . r|t\n+', {
      arrange: (stage) => stage.set('grenadier', { tactics: 2 }),
    });
    expect(play.use('grenadier', 'singularity-grenade', at(3)).model('stalker').flags).toEqual([]);
  });

  test('Inversion stops move actions, and models no longer hide its victim', () => {
    const play = position(rows('g....r.ts'), {
      arrange: (stage) => stage.set('grenadier', { tactics: 1 }),
    });
    expect(play.why('samaritan', 'attack-1', 'revenant')).toMatch(/Blocked/);
    play.use('grenadier', 'inversion-grenade', at(5));
    expect(play.why('samaritan', 'attack-1', 'revenant')).toBeUndefined();
    expect(play.endTurn().why('revenant', 'move', at(4))).toMatch(/Inversion/);
  });

  test('a route goes round it where it can', () => {
    const play = position(rows('g.....t', '.......', '.......'), {
      arrange: (stage) => stage.set('grenadier', { tactics: 1 }),
    });
    play.use('grenadier', 'inversion-grenade', at(3)).endTurn().use('stalker', 'move', at(1, 1));
    expect(play.where('stalker')).toEqual([1, 1]);
  });
});

test('the Cthonian’s Crush holds its victim until the Strain’s next turn', () => {
  const play = position(rows('C...s', '.....'), { turn: STRAIN })
    .use('cthonian', 'attack-1', 'samaritan')
    .roll(5, 5, 5)
    .endTurn();
  expect(play.model('samaritan')).toMatchObject({ wounds: 4, flags: ['crush', 'prone'] });
  expect(play.endTurn().model('samaritan').flags).toEqual(['prone']);
});

test('a Rad Grenade destroys the Nano in its blast, and each Rad counter costs a Wound until rolled off', () => {
  const play = position(rows('g...r..'), {
    arrange: (stage) => stage.set('grenadier', { tactics: 1 }).nano(3, 5).nano(2, 6),
  });
  play.use('grenadier', 'rad-grenade', at(4));
  expect([play.nanoAt(5), play.nanoAt(6), play.model('revenant').rads]).toEqual([0, 2, 1]);
  expect(play.endTurn().use('revenant', 'done').roll(4).model('revenant')).toMatchObject({
    wounds: 9,
    rads: 0,
  });
});

test('the Vitrifier corrodes what it hits', () => {
  const doused = (...faces) =>
    position(rows('q.....s'), { turn: STRAIN })
      .use('quasimodo', 'attack-1', 'samaritan')
      .roll(...faces)
      .model('samaritan').flags;
  expect([doused(4, 4, 4), doused(1, 1, 1)]).toEqual([['corrosion'], []]);
});
