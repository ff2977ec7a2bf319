import { describe, expect, test } from 'vitest';
import { sedition } from './game.ts';
import { featuresOf } from './site.ts';
import { STRAIN, VANGUARD } from './state.ts';
import { at, CONTENT, managing, Play, position, rows, underway } from './testing/position.ts';

const HIT = [5, 5, 5];

describe('Zones', () => {
  const zone = (stage, ...squares) =>
    stage.state.zones.push({
      effect: 'inversion',
      side: VANGUARD,
      cells: squares.map(([x, y]) => stage.cell(x, y)),
    });

  test('cannot be crossed by way of a friend who is caught in one', () => {
    const corridor = (arrange) =>
      position(rows('t.r..'), { turn: STRAIN, arrange }).why('stalker', 'move', at(4));
    expect(corridor()).toBeUndefined();
    expect(corridor((stage) => zone(stage, [2, 0]))).toMatch(/out of reach/);
  });

  test('take hold of a model that is freed into one', () => {
    const freed = () =>
      position(rows('G.g..s', '......'), {
        turn: STRAIN,
        arrange: (stage) => stage.set('grendlr', { wounds: 1 }),
      })
        .use('grendlr', 'attack-1', 'grenadier')
        .roll(...HIT)
        .endTurn();
    const plain = freed()
      .use('samaritan', 'attack-1', 'grendlr')
      .roll(...HIT);
    expect(plain.model('grenadier').flags).not.toContain('inversion');
    const play = freed();
    zone(play.stage, plain.where('grenadier'));
    play.use('samaritan', 'attack-1', 'grendlr').roll(...HIT);
    expect(play.model('grenadier').flags).toContain('inversion');
  });
});

test('Unique Models: a Brimstone cannot evolve into a second Grendlr', () => {
  const refusal = (line) =>
    managing(rows(line, '......'), (stage) => stage.nano(10, 2)).refusal({
      action: 'evolve',
      target: 'brimstone-1',
    });
  expect(refusal('B.....')).toBeUndefined();
  expect(refusal('B...G.')).toBeDefined();
});

test('Evolving Large Models lets the player choose among the clear squares', () => {
  const grown = (square) =>
    managing(rows('...', '.q.', '...'), (stage) => stage.nano(6, 1, 1))
      .act(undefined, 'evolve', { target: 'quasimodo-1' })
      .act(undefined, 'spot', square)
      .where('quasimodo');
  expect([grown(at(0, 0)), grown(at(2, 0)), grown(at(2, 2))]).toEqual([
    [0, 0],
    [1, 0],
    [1, 1],
  ]);
});

test('Mutating Infected Models can spread the Nano over several squares', () => {
  const dissolving = () =>
    managing(rows('lse'), (stage) => stage.set('samaritan', { infection: 3 })).act(
      undefined,
      'dissolve',
      { target: 'samaritan-1' },
    );
  const infections = (play) => ['lancer', 'reaver'].map((id) => play.model(id).infection);
  expect(infections(dissolving().act(undefined, 'spot', at(0)))).toEqual([1, 0]);
  expect(dissolving().advice().action).toBe('spot');
  const spread = dissolving()
    .act(undefined, 'skip')
    .act(undefined, 'spot', at(0))
    .act(undefined, 'spot', at(2));
  expect(infections(spread)).toEqual([1, 1]);
});

test('Exogenesis cannot gestate a machine', () => {
  const refusal = (line, id) =>
    position(rows(line, '...'), { turn: STRAIN })
      .use('grendlr', 'attack-1', id)
      .roll(...HIT)
      .endTurn()
      .act(undefined, 'end-turn')
      .prompt.options.find((option) => option.id === 'gestate').ruledOut;
  expect(refusal('G.s', 'samaritan')).toBeUndefined();
  expect(refusal('G.d', 'defense-drone')).toMatch(/machine/);
});

test('The Gantry’s chasm cannot be crossed by Spring Heeled', () => {
  const refusal = (line) =>
    position(rows(line))
      .use('samaritan', 'attack-1', 'scythe-witch')
      .refusal({ action: 'spring-heeled', ...at(1) });
  expect(refusal('s....w')).toBeUndefined();
  expect(refusal('s._..w')).toBeDefined();
});

test('Sustained Fire can go on at an infected friend, and under an Override turns on friends', () => {
  const targets = (play) => play.roll(1, 1, 1).prompt.options.map(({ id }) => id);
  const mercy = position(rows('e..s', '...l'), {
    arrange: (stage) => stage.set('samaritan', { infection: 2 }),
  });
  expect(targets(mercy.use('reaver', 'attack-1', 'samaritan'))).toEqual(['samaritan-1', 'cease']);
  const seized = position(rows('e..s', '...r'), {
    arrange: (stage) => stage.set('reaver', { infection: 1, flags: ['override'] }),
  }).use('reaver', 'activate');
  expect(targets(seized.use('reaver', 'attack-1', 'samaritan'))).toEqual(['samaritan-1', 'cease']);
});

test('Bio-Protocols last for one activation, even if the Infection is cured in it', () => {
  const play = position(rows('V..s'), {
    arrange: (stage) => stage.set('vade', { infection: 1, tactics: 2 }),
  });
  expect(play.use('vade', 'bio-protocols').model('vade').flags).toContain('sealed');
  play.use('vade', 'immunotherapy', 'vade').use('vade', 'done');
  expect(play.model('vade').flags).not.toContain('sealed');
});

describe('Combat Teleport', () => {
  const onPad = (id, ...lines) =>
    position(rows(...lines), {
      arrange: (stage) => [stage.token('teleporter', 1), stage.set(id, { tactics: 1 })],
    });

  test('sends a large model to an area where it fits', () => {
    const play = onPad('hurley', 'H.....#...', '......#...')
      .use('hurley', 'use:teleporter-1')
      .through('teleport');
    expect(play.refusal({ action: 'teleport-area', ...at(7) })).toBeUndefined();
    expect(play.act(undefined, 'teleport-area', at(9)).where('hurley')).toEqual([8, 0]);
  });

  test('is how the computer gets out of a melee', () => {
    const play = onPad('samaritan', 'rsr.........', 'rrr.........');
    const gone = () => play.where('samaritan')[0] > 3;
    play.playUntil(({ state }) => state.turn === STRAIN || gone());
    expect([gone(), play.state.tokens[0].used]).toEqual([true, true]);
  });
});

test('the computer closes a section door on Nano that could reach it, and otherwise leaves it', () => {
  const stillOpen = (nano) => {
    const play = position('+\n . sS. . . .\n+', { arrange: (stage) => stage.nano(nano, 5) });
    const { id } = play.menu('samaritan-1').actions.find((action) => action.id.startsWith('door:'));
    return play.use('samaritan', id).advice().action !== id;
  };
  expect([stillOpen(2), stillOpen(0)]).toEqual([false, true]);
});

describe('Deathmatch', () => {
  test('is not lost while the last trooper is alive inside the Grendlr', () => {
    const play = underway('deathmatch', {
      turn: STRAIN,
      arrange: (stage) => [stage.add('grendlr', 4, 4), stage.add('samaritan', 6, 4)],
    });
    expect(play.use('grendlr', 'attack-1', 'samaritan').roll(...HIT).result).toBeUndefined();
    play.playUntil(({ prompt }) => prompt?.topic === 'exogenesis');
    expect(play.pick('metabolize').through('spot').result.winner).toBe(STRAIN);
  });

  test('scores the mutation of a civilian', () => {
    const play = underway('deathmatch', {
      turn: STRAIN,
      phase: 'management',
      arrange: (stage) => [
        stage.add('lancer', 4, 11),
        stage.add('stalker', 19, 11),
        stage.add('civilian', 6, 4, { infection: 3 }),
      ],
    });
    expect(play.state.tally['score-1']).toBeUndefined();
    expect(
      play.act(undefined, 'mutate:revenant', { target: 'civilian-1' }).state.tally['score-1'],
    ).toBe(4);
  });
});

test('Quarantine counts only the escapees that are killed', () => {
  const play = underway('quarantine', {
    turn: STRAIN,
    arrange(stage) {
      stage.state.tokens = [];
      stage.add('lancer', 4, 11);
      stage.add('stalker', 19, 11);
      stage.add('revenant', 6, 4, { flags: ['escapee'] });
      stage.token('macrophage', 6, 4);
    },
  });
  play.use('revenant', `use:${play.state.tokens[0].id}`).through('spot');
  expect([play.has('revenant'), play.state.tally.contained]).toEqual([false, undefined]);
});

test('Halfway Home lets the Strain choose the phase 3 and phase 2 form of each zone', () => {
  const play = new Play(sedition, { content: CONTENT, setup: { scenario: 'halfway-home' } });
  play.playUntil(({ prompt }) => prompt?.topic === 'recruit' && prompt.seat === STRAIN);
  for (const form of ['brimstone', 'quasimodo']) play.pick(form).pick(form).pick(form);
  play.playUntil(({ state }) => state.round > 0);
  for (const zone of featuresOf(play.battle, 'strain-zone')) {
    const brood = play.state.models.filter(({ cells }) =>
      cells.every((cell) => zone.includes(cell)),
    );
    expect(brood.map(({ unit }) => unit).sort()).toEqual([
      'brimstone',
      'quasimodo',
      'revenant',
      'revenant',
    ]);
  }
});
