import { describe, expect, test } from 'vitest';
import { sedition } from './game.ts';
import { damageDistribution } from './open-roll.ts';
import { STRAIN } from './state.ts';
import { at, position, rows } from './testing/position.ts';

const duel = (arrange) => position(rows('s.....r'), { arrange });

describe('Open roll and Staging', () => {
  test('the book’s Sabre shot of 6, 6, 4, 3, 5 totals 29 and leaves the Revenant 1 Wound', () => {
    const play = duel().use('samaritan', 'attack-1', 'revenant').roll(6, 6, 4);
    expect(play.rolling.count).toBe(2);
    play.roll(3, 5);
    expect(play.events.find(({ kind }) => kind === 'roll')).toMatchObject({
      text: 'A total of 29: a hit.',
      target: 'Defense 12',
    });
    expect(play.model('revenant').wounds).toBe(1);
  });

  test('a 6 on an extra die opens and stages again', () => {
    const play = position(rows('s..G.', '.....'))
      .use('samaritan', 'attack-1', 'grendlr')
      .roll(6, 1, 1, 6, 6, 1);
    // The Grendlr's Carapace takes 1 off the Sabre's staging.
    expect(play.model('grendlr').wounds).toBe(36 - 5 - 3);
  });

  test('a total equal to Defense hits for base damage, and one less misses', () => {
    expect(
      duel().use('samaritan', 'attack-1', 'revenant').roll(2, 2, 3).model('revenant').wounds,
    ).toBe(5);
    expect(
      duel().use('samaritan', 'attack-1', 'revenant').roll(2, 2, 2).model('revenant').wounds,
    ).toBe(10);
  });

  test('the odds equal a count of every way the dice can fall', () => {
    const counted = [];
    const fall = (dice, total, sixes, chance) => {
      if (chance < 1e-11) return;
      if (dice === 0) {
        const damage = total + 2 >= 15 ? 4 + 3 * sixes : 0;
        counted[damage] = (counted[damage] ?? 0) + chance;
        return;
      }
      for (let face = 1; face <= 6; face++)
        fall(dice - Number(face < 6), total + face, sixes + Number(face === 6), chance / 6);
    };
    fall(3, 0, 0, 1);
    const exact = damageDistribution({ dice: 3, attack: 2, defense: 15, damage: 4, staging: 3 });
    for (const [damage, chance] of exact.entries())
      expect(chance).toBeCloseTo(counted[damage] ?? 0, 6);
    expect(exact.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 8);
  });

  test('the odds command refuses a roll of no dice', () => {
    expect(() => sedition.odds.distribution(() => 0)).toThrow(/--dice/);
  });
});

describe('Vector', () => {
  test('is blocked by a wall, and the ray stops there', () => {
    const play = position('+\n s .|. r\n+');
    const { preview } = play.point({
      actor: 'samaritan-1',
      action: 'attack-1',
      target: 'revenant-1',
    });
    expect(preview.refusal).toBe('Blocked: wall.');
    expect(preview.rays[0]).toMatchObject({ verdict: 'blocked', stop: { x: 2 } });
  });

  test('is blocked where it passes exactly through a wall’s corner', () => {
    expect(
      position('+\n s|. .\n+\n . . .\n+\n . . r\n+').why('samaritan', 'attack-1', 'revenant'),
    ).toMatch(/corner/);
    expect(
      position('+\n s .|.\n+\n . . .\n+\n . . r\n+').why('samaritan', 'attack-1', 'revenant'),
    ).toBeUndefined();
  });

  test('reaches a large model at any of its squares', () => {
    expect(
      position('+\n . . .|B .\n+\n s . . . .\n+').why('samaritan', 'attack-1', 'brimstone'),
    ).toBeUndefined();
  });
});

describe('Blocking model', () => {
  test('one of the same size blocks, friend or foe', () => {
    expect(position(rows('s.r.t')).why('samaritan', 'attack-1', 'stalker')).toBe(
      'Blocked: Revenant 1.',
    );
    expect(position(rows('s.l.t')).why('samaritan', 'attack-1', 'stalker')).toMatch(/Lancer/);
  });

  test('a smaller one does not: the Brimstone focuses on Akosha past four Samaritans, with 4d6', () => {
    const play = position(rows('B..ssssA', '..######'), { turn: STRAIN });
    play.use('brimstone', 'attack-1', { target: 'akosha-1', toggles: ['focus'] });
    expect(play.rolling.count).toBe(4);
    play.roll(5, 5, 5, 5).pick('no');
    expect(play.model('samaritan-3').wounds).toBe(8);
    expect(play.model('akosha').flags).toContain('burning');
  });
});

test('Range is 1, 4, 8 or 12 squares, and a diagonal counts as one', () => {
  const reaches = (letter, unit, action, gap) =>
    position(rows(`${letter}${'.'.repeat(gap)}`, `${'.'.repeat(gap)}r`)).why(
      unit,
      action,
      'revenant',
    ) === undefined;
  for (const [letter, unit, action, range] of [
    ['s', 'samaritan', 'attack-2', 1],
    ['l', 'lancer', 'attack-1', 4],
    ['s', 'samaritan', 'attack-1', 8],
    ['A', 'akosha', 'attack-1', 12],
  ]) {
    expect([
      reaches(letter, unit, action, range),
      reaches(letter, unit, action, range + 1),
    ]).toEqual([true, false]);
  }
});

describe('Covering feature', () => {
  const modifiers = (drawing) => position(drawing).odds('samaritan', 'revenant').modifiers;

  test('gives +3 Defense only to a defender next to it, from an attacker who is not', () => {
    expect(modifiers('+\n s . .:r\n+')).toEqual({ 'Cover (low cover)': -3 });
    expect(modifiers('+\n s .:. r\n+')).toEqual({});
    expect(modifiers('+\n s:r\n+')).toEqual({ 'Firing close': -3 });
  });

  test('a corner and a doorway give it too', () => {
    expect(modifiers(rows('.....', 's...r'))).toEqual({});
    expect(modifiers('+\n . . . .|.\n+\n s . . . r\n+')).toEqual({ 'Cover (corner)': -3 });
    expect(modifiers('+\n s . .Dr\n+')).toEqual({ 'Cover (doorway)': -3 });
  });

  test('the middle of a straight wall does not', () => {
    expect(modifiers('+-+-+-+-+-+\n s . . r .\n+')).toEqual({});
  });

  test('puts Akosha at Defense 19 against the Brimstone', () => {
    const play = position('+\n B . . .:A\n+\n . . # # #\n+', { turn: STRAIN });
    play.use('brimstone', 'attack-1', 'akosha').roll(5, 5, 4);
    expect(play.events.at(-1)).toMatchObject({
      text: 'A total of 18: a miss.',
      target: 'Defense 19',
    });
  });
});

test('Firing Close is +3 Defense for a ranged attack with an enemy adjacent, and not for a close one', () => {
  const play = position(rows('ts..r'));
  expect(play.odds('samaritan', 'revenant').modifiers).toEqual({ 'Firing close': -3 });
  expect(play.odds('samaritan', 'stalker', 'attack-2').modifiers).toEqual({});
});

describe('Firing into Close Combat', () => {
  test('puts the Scythe Witch at Defense 21', () => {
    const play = position(rows('e...ws'), {
      arrange: (stage) => stage.set('scythe-witch', { flags: ['reflexed'] }),
    });
    play.use('reaver', 'attack-1', 'scythe-witch').roll(5, 5, 5);
    expect(play.events.at(-1)).toMatchObject({
      text: 'A total of 20: a miss.',
      target: 'Defense 21',
    });
  });

  test('does not stack with cover', () => {
    expect(position('+\n s . .:r l\n+').odds('samaritan', 'revenant').modifiers).toEqual({
      'Cover (low cover)': -3,
    });
  });
});

test('a Prone target is +3 Defense at range, and gives close attacks a die', () => {
  const play = position(rows('s..rl'), {
    arrange: (stage) => stage.set('revenant', { flags: ['prone'] }),
  });
  expect(play.odds('samaritan', 'revenant')).toEqual({
    dice: '3d6',
    modifiers: { 'Firing into close combat': -3, 'Prone target': -3 },
  });
  expect(play.odds('lancer', 'revenant', 'attack-2')).toEqual({ dice: '4d6', modifiers: {} });
});

describe('Focused attack', () => {
  test('rolls a fourth die and takes both actions', () => {
    const play = duel().use('samaritan', 'attack-1', { target: 'revenant-1', toggles: ['focus'] });
    expect(play.rolling.count).toBe(4);
    expect(play.roll(1, 1, 1, 1).model('samaritan').flags).toContain('activated');
  });

  test('cannot follow a move', () => {
    const play = duel().use('samaritan', 'move', at(1));
    expect(play.why('samaritan', 'attack-1', { target: 'revenant-1', toggles: ['focus'] })).toMatch(
      /both actions/,
    );
  });

  test('gains no die where the ability has to be focused', () => {
    const play = position(rows('sws'), { turn: STRAIN }).use(
      'scythe-witch',
      'attack-2',
      'samaritan',
    );
    expect(play.rolling.count).toBe(3);
    play.roll(5, 5, 5, 5, 5, 5);
    expect([1, 2].map((serial) => play.model(`samaritan-${serial}`).wounds)).toEqual([5, 5]);
  });
});

test('a Blast hurts those next to the target on a hit, unless a wall is between', () => {
  const blast = (...faces) =>
    position('+\n g . . r t\n+     +-+-+\n . . . q .\n+')
      .use('grenadier', 'attack-1', 'revenant')
      .roll(...faces);
  const wounds = (play) => ['revenant', 'stalker', 'quasimodo'].map((id) => play.model(id).wounds);
  expect(wounds(blast(5, 5, 5))).toEqual([5, 7, 11]);
  expect(wounds(blast(1, 1, 1))).toEqual([10, 10, 11]);
});

test('a killed trooper leaves a Corpse, and a killed Strain model leaves a Nano', () => {
  const dying = (turn, id) =>
    position(rows('sr'), { turn, arrange: (stage) => stage.set(id, { wounds: 1 }) });
  const lost = dying(STRAIN, 'samaritan').use('revenant', 'attack-1', 'samaritan').roll(5, 5, 5);
  expect(lost.state.tokens).toMatchObject([{ kind: 'corpse', cell: lost.stage.cell(0) }]);
  const won = dying(0, 'revenant').use('samaritan', 'attack-2', 'revenant').roll(5, 5, 5);
  expect([won.state.tokens, won.nanoAt(1)]).toEqual([[], 1]);
});

describe('Reflex', () => {
  const armed = (stage) => {
    for (const model of stage.state.models) if (model.side === 0) model.tactics = 1;
  };
  const ambush = (arrange = armed) =>
    position(rows('s......r', 's.......'), { turn: STRAIN, arrange });

  test('interrupts a move in the square that meets its trigger, and the move then goes on', () => {
    const play = ambush().use('revenant', 'move', at(3));
    expect([play.prompt.seat, play.prompt.topic, play.where('revenant')]).toEqual([
      0,
      'reflex',
      [4, 0],
    ]);
    play.pick('samaritan-2').roll(3, 3, 3).pick('hold');
    expect(play.model('revenant').wounds).toBe(5);
    expect([play.where('revenant'), play.model('samaritan-2').tactics]).toEqual([[3, 0], 0]);
  });

  test('is not offered to a model that cannot pay for it', () => {
    expect(ambush(() => {}).use('revenant', 'move', at(3)).prompt.topic).toBe('activation');
  });

  test('is kept by those whose target dies first', () => {
    const play = ambush().use('revenant', 'move', at(3)).pick('samaritan-1').roll(6, 6, 6, 1, 1, 1);
    expect(play.has('revenant')).toBe(false);
    expect(play.model('samaritan-2')).toMatchObject({ tactics: 1, flags: [] });
  });

  test('One reflex is all that a model has until the next Reflex mode', () => {
    const play = position(rows('K......r', '.......r'), {
      turn: STRAIN,
      arrange: (stage) => stage.set('kara', { tactics: 4 }),
    });
    play
      .use('revenant-1', 'move', at(4))
      .pick('kara-1')
      .roll(1, 1, 1)
      .use('revenant-2', 'move', at(4, 1));
    expect(play.prompt.topic).toBe('activation');
    play.endTurn().endTurn().use('revenant-2', 'move', at(3, 1));
    expect(play.prompt.topic).toBe('reflex');
  });

  test('is flagged on the route before the move is made', () => {
    const { preview } = ambush().point({ actor: 'revenant-1', ...at(3) });
    expect(preview.routes[0].flags[0]).toMatchObject({
      at: { x: 4.5 },
      label: expect.stringContaining('Threat Response'),
    });
  });

  test('Clutch strikes a model that leaves, and not one that stays adjacent', () => {
    const grip = () => position(rows('rs.', '...'));
    expect(
      grip().use('samaritan', 'move', at(2)).pick('revenant-1').roll(5, 5, 5).model('samaritan')
        .infection,
    ).toBe(1);
    expect(grip().use('samaritan', 'move', at(1, 1)).prompt.topic).toBe('activation');
  });

  test('Skitter sets none off', () => {
    const play = position(rows('s......t'), { turn: STRAIN, arrange: armed }).use(
      'stalker',
      'skitter',
      at(1),
    );
    expect([play.prompt.topic, play.where('stalker')]).toEqual(['activation', [1, 0]]);
  });
});

describe('Spring Heeled', () => {
  const shot = (arrange) =>
    position('+\n e . . .:. . . w\n+', { arrange }).use('reaver', 'attack-1', 'scythe-witch');

  test('leaps 6 squares over cover before the roll, which is then Firing Close', () => {
    const play = shot().act(undefined, 'spring-heeled', at(1)).roll(5, 5, 5);
    expect(play.where('scythe-witch')).toEqual([1, 0]);
    expect(play.events.at(-1)).toMatchObject({
      text: 'A total of 20: a miss.',
      target: 'Defense 21',
    });
  });

  test('may be declined, and cannot be used while prone', () => {
    expect(shot().act(undefined, 'skip').model('scythe-witch').flags).toEqual([]);
    expect(shot((stage) => stage.set('scythe-witch', { flags: ['prone'] })).rolling.count).toBe(3);
  });
});
