import { describe, expect, test } from 'vitest';
import { rangeOf, siteOf } from '../site.ts';
import { STRAIN, VANGUARD } from '../state.ts';
import { at, deployed, underway } from '../testing/position.ts';

const KILL = [5, 5, 5];
const tileOf = (play, cell) => siteOf(play.battle).tileAt[cell];
const tokens = (play, kind) => play.state.tokens.filter((token) => token.kind === kind);

/** On open floor in the first tile, with a spare model for each side in far corners and no tokens. */
const mission = (id, arrange, options = {}) =>
  underway(id, {
    ...options,
    arrange(stage) {
      stage.state.tokens = [];
      stage.add('lancer', 4, 11);
      stage.add('quasimodo', 19, 11);
      stage.nano(1, 19, 11);
      arrange(stage);
    },
  });
const lastTurn = (id, round, arrange = () => {}) =>
  mission(id, (stage) => [Object.assign(stage.state, { round }), arrange(stage)], {
    turn: STRAIN,
  }).endTurn();
const exit = (stage, side, x, y) => Object.assign(stage.token('exit', x, y), { side });

describe('Trigger Happy', () => {
  test('puts one objective on each of three tiles that the Vanguard does not deploy on', () => {
    const play = deployed('trigger-happy');
    const home = tileOf(play, play.state.models.find(({ side }) => side === VANGUARD).cell);
    expect(
      new Set([home, ...tokens(play, 'objective').map(({ cell }) => tileOf(play, cell))]).size,
    ).toBe(4);
  });

  test('the Vanguard wins by triggering all three in order', () => {
    const play = mission('trigger-happy', (stage) =>
      [4, 5, 6].map((x) => [stage.token('objective', x, 5), stage.add('samaritan', x, 5)]),
    );
    const [first, second, third] = tokens(play, 'objective').map(({ id }) => `trigger:${id}`);
    expect(play.why('samaritan-2', second)).toMatch(/in order/);
    expect(play.use('samaritan-1', first).use('samaritan-2', second).result).toBeUndefined();
    expect(play.use('samaritan-3', third).result.winner).toBe(VANGUARD);
  });

  test('the Strain wins when round 8 ends', () => {
    expect([7, 8].map((round) => lastTurn('trigger-happy', round).result?.winner)).toEqual([
      undefined,
      STRAIN,
    ]);
  });
});

describe('VIP', () => {
  const escort = (changes, more = () => {}, options = {}) =>
    mission(
      'vip',
      (stage) => [
        stage.add('kara', 5, 5, { flags: ['vip'], ...changes }),
        exit(stage, VANGUARD, 8, 5),
        exit(stage, STRAIN, 2, 5),
        more(stage),
      ],
      options,
    );

  test('the Vanguard wins by walking, never running, the VIP to its point', () => {
    expect(escort({}).why('kara', 'run', at(8, 5))).toMatch(/cannot run/);
    expect(escort({}).use('kara', 'move', at(8, 5)).result.winner).toBe(VANGUARD);
  });

  test('the Strain wins by overriding a VIP at Infection 4, while it has a phase 3 or 4 form', () => {
    expect(escort({ infection: 4 }).why('kara', 'activate')).toMatch(/not on offer/);
    const play = escort({ infection: 4 }, (stage) => stage.add('scythe-witch', 18, 11));
    expect(play.use('kara', 'activate').use('kara', 'move', at(2, 5)).result.winner).toBe(STRAIN);
  });

  test('the VIP cannot be mutated, and its death is a Strain win', () => {
    const ripe = escort({ infection: 4 }, undefined, { turn: STRAIN, phase: 'management' });
    expect(ripe.refusal({ action: 'dissolve', target: 'kara-1' })).toBeDefined();
    const play = escort({ wounds: 1 }, (stage) => stage.add('stalker', 6, 5), { turn: STRAIN });
    expect(play.use('stalker', 'attack-1', 'kara').roll(...KILL).result.winner).toBe(STRAIN);
  });
});

describe('Overrun', () => {
  test('deploys at least three models at each strong-point, one to a tile', () => {
    const play = deployed('overrun');
    for (const [index, { cell }] of tokens(play, 'objective').entries()) {
      expect(tileOf(play, cell)).toBe(index);
      expect(
        play.state.models.filter(
          (model) => model.side === VANGUARD && rangeOf(play.battle, model.cells, [cell]) <= 1,
        ).length,
      ).toBeGreaterThanOrEqual(3);
    }
  });

  test('the Strain wins once every strong-point has ended a round unguarded', () => {
    const points = (x) => (stage) => [
      stage.token('objective', x, 10),
      stage.token('objective', 17, 5),
    ];
    const held = lastTurn('overrun', 3, points(5));
    expect([held.result, tokens(held, 'objective').length]).toEqual([undefined, 1]);
    expect(lastTurn('overrun', 8, points(6)).result.winner).toBe(STRAIN);
  });

  test('the Vanguard wins by holding one through round 8', () => {
    expect(lastTurn('overrun', 8, (stage) => stage.token('objective', 5, 10)).result.winner).toBe(
      VANGUARD,
    );
  });
});

describe('Quarantine', () => {
  test('the Strain wins by spawning at the Quarantine and getting a second escapee out', () => {
    const play = mission(
      'quarantine',
      (stage) => [
        stage.nano(3, 17, 5).token('quarantine', 17, 5),
        exit(stage, STRAIN, 20, 5),
        (stage.state.tally.escaped = 1),
      ],
      { turn: STRAIN, phase: 'management' },
    );
    const [{ id }] = tokens(play, 'quarantine');
    play.act(undefined, 'spawn:stalker', { target: id }).act(undefined, 'spot', at(18, 5));
    expect(play.scene().sides[0].counters.at(-1)).toMatchObject({
      label: 'In quarantine',
      value: 9,
    });
    expect(play.use('stalker', 'move', at(20, 5)).result.winner).toBe(STRAIN);
  });

  test('a model that did not break out scores nothing', () => {
    const play = mission(
      'quarantine',
      (stage) => [stage.add('stalker', 18, 5), exit(stage, STRAIN, 20, 5)],
      { turn: STRAIN },
    );
    expect(play.use('stalker', 'move', at(20, 5)).has('stalker')).toBe(true);
  });

  test('the Vanguard wins by killing a fourth escapee, or by lasting 8 rounds', () => {
    const play = mission('quarantine', (stage) => [
      stage.add('samaritan', 16, 5),
      stage.add('revenant', 19, 5, { wounds: 1, flags: ['escapee'] }),
      (stage.state.tally.contained = 3),
    ]);
    expect(play.use('samaritan', 'attack-1', 'revenant').roll(...KILL).result.winner).toBe(
      VANGUARD,
    );
    expect(lastTurn('quarantine', 8).result.winner).toBe(VANGUARD);
  });
});

describe('Deathmatch', () => {
  const shooting = (score) =>
    mission('deathmatch', (stage) => [
      stage.add('samaritan', 16, 5),
      stage.add('stalker', 19, 5, { wounds: 1 }),
      (stage.state.tally['score-0'] = score),
    ])
      .use('samaritan', 'attack-1', 'stalker')
      .roll(...KILL);

  test('is won by kills worth half the force points', () => {
    expect([shooting(13).result?.winner, shooting(14).result?.winner]).toEqual([
      undefined,
      VANGUARD,
    ]);
  });

  test('scores a mutation at the cost of the new form', () => {
    const play = mission(
      'deathmatch',
      (stage) => [stage.add('kara', 16, 5, { infection: 3 }), (stage.state.tally['score-1'] = 16)],
      { turn: STRAIN, phase: 'management' },
    );
    play.act(undefined, 'mutate:revenant', { target: 'kara-1' });
    expect([play.result.winner, play.state.tally['score-1']]).toEqual([STRAIN, 20]);
  });

  test('is won by killing every enemy model, whatever Nano is left', () => {
    const play = mission('deathmatch', (stage) => [
      stage.set('quasimodo', { wounds: 1 }),
      stage.add('samaritan', 18, 11),
    ]);
    expect(play.use('samaritan', 'attack-2', 'quasimodo').roll(...KILL).result.winner).toBe(
      VANGUARD,
    );
  });
});

describe('Extraction', () => {
  const last = (turn, unit, tally) =>
    mission(
      'extraction',
      (stage) => [
        stage.add(unit, 4, 5),
        stage.add('civilian', 5, 5),
        exit(stage, turn, 8, 5),
        Object.assign(stage.state.tally, tally),
      ],
      { turn },
    );
  const led = (turn, unit, tally) =>
    last(turn, unit, tally).use(unit, 'lead', 'civilian').act(undefined, 'lead', at(8, 5));

  test('starts with ten civilians, who cannot be attacked', () => {
    expect(deployed('extraction').state.models.filter(({ side }) => side === null)).toHaveLength(
      10,
    );
    expect(last(STRAIN, 'stalker').why('stalker', 'attack-1', 'civilian')).toMatch(/not a target/);
  });

  test('goes to the side that took more when the last is gone, and a tie draws', () => {
    expect(led(VANGUARD, 'samaritan').result.winner).toBe(VANGUARD);
    expect(led(VANGUARD, 'samaritan', { 'civilians-1': 1 }).result.winner).toBeNull();
    const play = led(STRAIN, 'stalker');
    expect([play.result.winner, play.where('revenant')]).toEqual([STRAIN, [8, 5]]);
  });
});

describe('Hitman', () => {
  test('has each side name an enemy worth 15 or more', () => {
    const targets = deployed('hitman').state.models.filter(({ flags }) => flags.includes('target'));
    expect(targets.map(({ unit }) => unit).sort()).toEqual(['grendlr', 'zosa']);
  });

  test.each([
    [VANGUARD, 'samaritan', 'stalker'],
    [STRAIN, 'stalker', 'samaritan'],
  ])('is won by side %i when its target dies, and not another model', (turn, killer, victim) => {
    const kill = (flags) =>
      mission(
        'hitman',
        (stage) => [stage.add(killer, 5, 5), stage.add(victim, 6, 5, { wounds: 1, flags })],
        { turn },
      )
        .use(killer, 'attack-1', victim)
        .roll(...KILL).result?.winner;
    expect([kill([]), kill(['target'])]).toEqual([undefined, turn]);
  });

  test('is drawn after 8 rounds', () => {
    expect(lastTurn('hitman', 8).result.winner).toBeNull();
  });
});

describe('Hazard Duty', () => {
  const body = (options, tally) =>
    mission(
      'hazard-duty',
      (stage) => [
        stage.add('samaritan', 4, 5),
        stage.nano(1, 5, 5).token('corpse', 5, 5),
        Object.assign(stage.state.tally, tally),
      ],
      options,
    );
  const neutralized = (tally) => {
    const play = body({}, tally);
    return play.use('samaritan', `neutralize:${play.state.tokens[0].id}`);
  };

  test('starts with twelve corpses', () => {
    expect(tokens(deployed('hazard-duty'), 'corpse')).toHaveLength(12);
  });

  test('goes to the side that removed more when the last is gone, and a tie draws', () => {
    expect([neutralized({}).result.winner, neutralized({ 'corpses-1': 1 }).result.winner]).toEqual([
      VANGUARD,
      null,
    ]);
    const play = body({ turn: STRAIN, phase: 'management' }, {});
    expect(
      play.act(undefined, 'spawn:revenant', { target: play.state.tokens[0].id }).result.winner,
    ).toBe(STRAIN);
  });
});

test.each([
  [VANGUARD, 'samaritan', 'stalker', 6],
  [STRAIN, 'stalker', 'samaritan', 5],
])(
  'Kill-Count is won for side %i by a model that reaches 30 with its victim’s cost and score',
  (turn, killer, victim, cost) => {
    const kill = (nemesis) =>
      mission(
        'kill-count',
        (stage) => [
          stage.add(killer, 5, 5, { nemesis: 10 }),
          stage.add(victim, 6, 5, { wounds: 1, nemesis }),
        ],
        { turn },
      )
        .use(killer, 'attack-1', victim)
        .roll(...KILL).result?.winner;
    expect([kill(19 - cost), kill(20 - cost)]).toEqual([undefined, turn]);
  },
);

describe('Doorcrasher', () => {
  const doors = (turn, unit) =>
    mission(
      'doorcrasher',
      (stage) => [stage.add(unit, 11, 5), stage.add(unit, 17, 11), stage.add(unit, 23, 17)],
      { turn },
    );

  test.each([
    [VANGUARD, 'samaritan'],
    [STRAIN, 'stalker'],
  ])('is won by side %i on its third section door', (turn, unit) => {
    const play = doors(turn, unit)
      .use(`${unit}-1`, 'move', at(12, 5))
      .use(`${unit}-2`, 'move', at(17, 12));
    expect(play.result).toBeUndefined();
    expect(play.use(`${unit}-3`, 'move', at(24, 17)).result.winner).toBe(turn);
  });

  test('a door changes hands when the enemy goes through it', () => {
    const play = mission('doorcrasher', (stage) => [
      stage.add('samaritan', 11, 5),
      stage.add('stalker', 14, 7),
    ]);
    play.use('samaritan', 'move', at(13, 4)).endTurn().use('stalker', 'move', at(11, 6));
    expect(tokens(play, 'objective').map(({ side }) => side)).toEqual([STRAIN]);
  });
});

test('a Strain with no models loses only once its Nano has nothing to work on', () => {
  const lastKill = (x) =>
    underway('hitman', {
      arrange(stage) {
        stage.state.tokens = [];
        stage.add(x, 4, 5);
        stage.add('revenant', 7, 5, { wounds: 1 });
      },
    })
      .use(x, 'attack-1', 'revenant')
      .roll(...KILL).result?.winner;
  expect([lastKill('samaritan'), lastKill('hurley')]).toEqual([undefined, VANGUARD]);
});
