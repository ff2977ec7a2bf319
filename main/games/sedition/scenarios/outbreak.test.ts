import { describe, expect, test } from 'vitest';
import { rangeOf, siteOf, squareFor } from '../site.ts';
import { STRAIN, VANGUARD } from '../state.ts';
import { at, deployed, underway } from '../testing/position.ts';

const KILL = [5, 5, 5];
const MANAGING = { turn: STRAIN, phase: 'management' };
const tokens = (state, kind) => state.tokens.filter((token) => token.kind === kind);
const tileOf = (play, { cell }) => siteOf(play.battle).tileAt[cell] + 1;
const force = (play, side) => play.state.models.filter((model) => model.side === side);
const endRound = (play) => play.endTurn().endTurn();

/** With a spare model for each side, out of the way on the first tile. */
const mission = (id, arrange, options = {}) =>
  underway(id, {
    ...options,
    arrange(stage) {
      stage.add('lancer', 4, 7);
      stage.add('quasimodo', 7, 11);
      stage.nano(1, 7, 11);
      arrange(stage);
    },
  });

/** Adds a model on a token's square. */
function addOn(stage, unit, token, changes) {
  const { x, y } = squareFor(stage.battle, token.cell);
  return stage.add(unit, x, y, changes);
}

describe('Breach', () => {
  test('sets its points and twelve corpses on tiles 2 and 3, with the Strain beside its own', () => {
    const play = deployed('breach');
    const tiles = (kind) => tokens(play.state, kind).map((token) => tileOf(play, token));
    expect(['security-terminal', 'life-support', 'necrocyst', 'spore-engine'].map(tiles)).toEqual([
      [2],
      [3],
      [3],
      [3],
    ]);
    expect([tiles('corpse').length, tiles('corpse').includes(1)]).toEqual([12, false]);
    const nests = play.state.tokens.filter(({ side }) => side === STRAIN).map(({ cell }) => cell);
    expect(force(play, STRAIN).every(({ cells }) => rangeOf(play.battle, cells, nests) <= 1)).toBe(
      true,
    );
  });

  test('the Vanguard wins by securing the Life-Support Terminal and then using it', () => {
    const play = mission('breach', (stage) =>
      addOn(stage, 'samaritan', tokens(stage.state, 'life-support')[0]),
    );
    expect(play.why('samaritan', 'use:life-support-1')).toMatch(/secured first/);
    expect(play.use('samaritan', 'secure:life-support-1').result).toBeUndefined();
    expect(play.use('samaritan', 'use:life-support-1').result.winner).toBe(VANGUARD);
  });

  test('the Strain wins with the eighth corpse', () => {
    const play = mission(
      'breach',
      ({ state }) =>
        state.nano.push(
          ...tokens(state, 'corpse').map(({ cell }) => ({ cell, count: 1, moved: 0 })),
        ),
      MANAGING,
    );
    const raise = (serial) =>
      play.act(undefined, 'spawn:revenant', { target: `corpse-${serial}` }).result?.winner;
    expect([1, 2, 3, 4, 5, 6, 7, 8].map(raise)).toEqual([...Array.from({ length: 7 }), STRAIN]);
  });
});

describe('Steel Beach-Head', () => {
  const scanned = (play) => play.state.tally.scanned ?? 0;
  const terminal = (arrange = () => {}) =>
    mission('steel-beach-head', (stage) => [stage.add('samaritan', 19, 10), arrange(stage)]).use(
      'samaritan',
      'interface:security-terminal-1',
    );

  test('deploys three or more in each zone, and the Strain’s points on tiles 3 and 4', () => {
    const play = deployed('steel-beach-head');
    for (const tile of [1, 2, 3])
      expect(
        force(play, VANGUARD).filter((model) => tileOf(play, model) === tile).length,
      ).toBeGreaterThanOrEqual(3);
    expect(
      play.state.tokens
        .filter(({ side }) => side === STRAIN)
        .map((token) => tileOf(play, token) >= 3),
    ).toEqual([true, true, true, true, true]);
  });

  test('the Vanguard wins when the Firewall count has dropped four times', () => {
    const play = terminal();
    expect([1, 2, 3, 4].map(() => play.endTurn().endTurn().result?.winner)).toEqual([
      undefined,
      undefined,
      undefined,
      VANGUARD,
    ]);
  });

  test('the book’s Firewall countdown stops when its Samaritan is killed, and runs on for Akosha', () => {
    const play = terminal((stage) => [
      stage.set('samaritan', { wounds: 1 }),
      stage.add('stalker', 18, 10),
      stage.add('akosha', 23, 2),
      stage.add('reaver', 23, 7),
    ]);
    // The Reaver is 3 squares off, which keeps a link but does not mend one.
    play
      .use('reaver', 'move', at(23, 6))
      .endTurn()
      .use('stalker', 'attack-1', 'samaritan')
      .roll(...KILL)
      .endTurn();
    expect(scanned(play)).toBe(0);
    expect(scanned(endRound(play.use('reaver', 'move', at(23, 7))))).toBe(0);
    expect(scanned(endRound(play.use('reaver', 'move', at(22, 8))))).toBe(1);
    expect(
      scanned(endRound(play.use('reaver', 'move', at(22, 4)).use('akosha', 'run', at(21, 10)))),
    ).toBe(2);
  });

  test('the Strain wins when every Vanguard model is dead or infected', () => {
    const play = mission(
      'steel-beach-head',
      (stage) => [stage.add('samaritan', 5, 5, { infection: 1 }), stage.nano(1, 4, 7)],
      MANAGING,
    );
    expect(play.result).toBeUndefined();
    expect(play.act(undefined, 'finish').result.winner).toBe(STRAIN);
  });
});

describe('Terminal Station', () => {
  const leaving = (vanguard, strain) =>
    mission(
      'terminal-station',
      (stage) => {
        Object.assign(stage.state, { round: 6, train: true });
        for (let count = 0; count < vanguard; count++) stage.add('samaritan', 13 + count, 0);
        for (let count = 0; count < strain; count++) stage.add('revenant', 20 + count, 0);
      },
      { turn: STRAIN },
    ).endTurn().result.winner;

  test('the Vanguard wins only with more models aboard as the train leaves', () => {
    expect([leaving(2, 1), leaving(1, 1), leaving(1, 2), leaving(0, 0)]).toEqual([
      VANGUARD,
      STRAIN,
      STRAIN,
      STRAIN,
    ]);
  });

  test('the train has open doorways, and windows that cost double and give cover', () => {
    const play = mission('terminal-station', (stage) => [
      Object.assign(stage.state, { train: true }),
      stage.add('samaritan', 14, 4),
      stage.add('akosha', 17, 9),
      stage.add('revenant', 17, 3),
    ]);
    const cost = (x) => play.point({ actor: 'samaritan-1', ...at(x, 3) }).preview.routes[0].label;
    expect([cost(14), cost(15)]).toEqual(['2 Mobility', '2 Mobility']);
    expect(play.odds('akosha', 'revenant').modifiers).toEqual({ 'Cover (window)': -3 });
  });
});

describe('Ticket to Die', () => {
  const aboard = (arrange, options) =>
    underway('ticket-to-die', {
      ...options,
      arrange: (stage) => [stage.add('kara', 5, 1), stage.nano(1, 23, 1), arrange(stage)],
    });

  test('fields the three heroes against a wave at the second car’s windows', () => {
    const play = deployed('ticket-to-die');
    expect(
      force(play, VANGUARD)
        .map(({ unit }) => unit)
        .sort(),
    ).toEqual(['akosha', 'kara', 'vade']);
    expect(force(play, STRAIN).map((model) => tileOf(play, model))).toEqual(
      force(play, STRAIN).map(() => 2),
    );
  });

  test('a dead wave is followed by one of 6+2d6, with 1s rolled again, that acts at once; there are three', () => {
    const play = aboard(() => {})
      .act(undefined, 'end-turn')
      .roll(1, 4, 1, 2);
    expect(play.prompt.text).toMatch(/12 points/);
    expect(play.prompt.options.map(({ id }) => id)).toEqual([
      'revenant',
      'stalker',
      'quasimodo',
      'scythe-witch',
      'done',
    ]);
    play.pick('scythe-witch').act(undefined, 'wave-spot', at(13, 0)).skipManagement();
    expect(play.why('scythe-witch', 'run', at(6, 1))).toBeUndefined();
    const spent = aboard(({ state }) => Object.assign(state.tally, { waves: 3 }));
    expect(spent.act(undefined, 'end-turn').prompt.topic).toBe('nano');
  });

  test('a phase 2 or 3 form crawls outside to a window within 6, and draws no reflex', () => {
    const play = aboard(
      (stage) => [
        stage.set('kara', { tactics: 1 }),
        stage.add('stalker', 13, 0),
        stage.add('revenant', 14, 3),
      ],
      { turn: STRAIN },
    );
    expect(play.why('revenant', 'scenic-view', at(10, 3))).toBeDefined();
    expect(play.why('stalker', 'scenic-view', at(6, 0))).toBeDefined();
    expect([
      play.use('stalker', 'scenic-view', at(9, 0)).where('stalker'),
      play.prompt.topic,
    ]).toEqual([[9, 0], 'activation']);
  });

  test('the Vanguard wins by living through round 4, and the Strain by killing them all', () => {
    const ending = (stage) => [
      Object.assign(stage.state, { round: 4 }),
      stage.set('kara', { wounds: 1, flags: [] }),
      stage.add('stalker', 6, 1),
    ];
    expect(aboard(ending, { turn: STRAIN }).endTurn().result.winner).toBe(VANGUARD);
    expect(
      aboard(ending, { turn: STRAIN })
        .use('stalker', 'attack-1', 'kara')
        .roll(...KILL).result.winner,
    ).toBe(STRAIN);
  });
});

describe('Halfway Home', () => {
  const scientist = (turn, tally, more = 0) => {
    const [unit, x, y] = turn === VANGUARD ? ['samaritan', 16, 5] : ['stalker', 27, 6];
    const play = mission(
      'halfway-home',
      (stage) => [
        stage.add(unit, x, y),
        stage.add('civilian', turn === VANGUARD ? 14 : 29, y),
        more && stage.add('civilian', 17, 5),
        Object.assign(stage.state.tally, tally),
      ],
      { turn },
    );
    expect(play.why(unit, 'lead', 'civilian')).toMatch(/must move/);
    play.use(unit, 'move', at(turn === VANGUARD ? 15 : 28, y)).use(unit, 'lead', 'civilian');
    return play.act(undefined, 'lead', turn === VANGUARD ? at(9, 5) : at(30, 3));
  };

  test('cages the Grendlr, which can put Nano out through a window, and gives each zone a brood of four', () => {
    const play = deployed('halfway-home');
    for (const tile of [1, 2])
      expect(force(play, STRAIN).filter((model) => tileOf(play, model) === tile)).toHaveLength(4);
    const caged = mission(
      'halfway-home',
      (stage) => [
        stage.add('grendlr', 32, 1, { flags: ['confined'] }),
        stage.add('civilian', 17, 5),
      ],
      { turn: STRAIN },
    );
    expect(caged.why('grendlr', 'run', at(29, 1))).toBeDefined();
    expect(caged.use('grendlr', 'exude', at(31, 1)).nanoAt(31, 1)).toBe(1);
  });

  test('the Vanguard wins with a third rescue, which takes no action', () => {
    const early = scientist(VANGUARD, {}, 1);
    expect([early.result, early.state.activation.actions]).toEqual([undefined, 1]);
    expect(scientist(VANGUARD, { 'civilians-0': 2 }).result.winner).toBe(VANGUARD);
  });

  test('the Strain wins with a third lock, and each leaves a corpse', () => {
    const play = scientist(STRAIN, { 'civilians-1': 2 });
    expect([play.result.winner, tokens(play.state, 'corpse').length]).toEqual([STRAIN, 7]);
  });

  test('two each is a stalemate', () => {
    expect(scientist(STRAIN, { 'civilians-0': 2, 'civilians-1': 1 }).result.winner).toBeNull();
  });
});

describe('Tactical Retreat', () => {
  const digest = (unit, changes, absorbed) =>
    mission(
      'tactical-retreat',
      (stage) => [
        stage.add('grendlr', 28, 4),
        stage.add(unit, 30, 4, changes),
        Object.assign(stage.state.tally, { absorbed }),
      ],
      { turn: STRAIN },
    )
      .use('grendlr', 'attack-1', unit)
      .roll(...KILL)
      .endTurn()
      .act(undefined, 'end-turn')
      .pick('metabolize')
      .through('spot').result?.winner;

  test('opens with the Strain’s turn, and Kara and the Grendlr for free', () => {
    const play = deployed('tactical-retreat');
    expect([play.state.turn, play.model('kara').flags, play.has('grendlr')]).toEqual([
      STRAIN,
      ['field', 'target'],
      true,
    ]);
  });

  test('the Vanguard wins when a Hero, and not a trooper, reaches an objective', () => {
    const reach = (unit) =>
      mission('tactical-retreat', (stage) => stage.add(unit, 32, 2)).use(unit, 'move', at(34, 2))
        .result?.winner;
    expect([reach('samaritan'), reach('vade')]).toEqual([undefined, VANGUARD]);
  });

  test('the Vanguard wins by clearing the board', () => {
    const play = mission('tactical-retreat', (stage) => [
      stage.set('quasimodo', { wounds: 1 }),
      stage.add('samaritan', 7, 10),
    ]);
    expect(play.use('samaritan', 'attack-2', 'quasimodo').roll(...KILL).result.winner).toBe(
      VANGUARD,
    );
  });

  test('the Strain wins by absorbing a third model, or Kara', () => {
    expect([
      digest('samaritan', {}, 1),
      digest('samaritan', {}, 2),
      digest('kara', { flags: ['target'] }, 0),
    ]).toEqual([undefined, STRAIN, STRAIN]);
  });

  test('the Strain wins by killing Kara', () => {
    const play = mission(
      'tactical-retreat',
      (stage) => [
        stage.add('stalker', 28, 4),
        stage.add('kara', 29, 4, { wounds: 1, flags: ['target'] }),
      ],
      { turn: STRAIN },
    );
    expect(play.use('stalker', 'attack-1', 'kara').roll(...KILL).result.winner).toBe(STRAIN);
  });
});

describe('Three Trigger Monte', () => {
  const keys = (arrange = () => {}) =>
    mission('three-trigger-monte', (stage) => [
      tokens(stage.state, 'objective').map((token) => addOn(stage, 'samaritan', token)),
      arrange(stage),
    ]);
  const turn = (play, ...serials) =>
    serials.reduce(
      (each, serial) => each.use(`samaritan-${serial}`, `key:objective-${serial}`),
      play,
    );

  test('the Vanguard wins with all three keys turned in one round, and not over two', () => {
    expect(endRound(turn(keys(), 1, 2, 3)).result.winner).toBe(VANGUARD);
    expect(endRound(turn(endRound(turn(keys(), 1, 2)), 3)).result).toBeUndefined();
  });

  test('an Exo-Form can turn a key off through a window, and a Necro-form cannot', () => {
    const through = (unit) =>
      turn(
        keys((stage) => [
          stage.put(stage.model('samaritan-1'), 9, 1),
          Object.assign(tokens(stage.state, 'objective')[0], { cell: stage.cell(8, 1) }),
          stage.add(unit, 7, 1),
        ]),
        1,
        2,
        3,
      ).endTurn();
    expect(through('revenant').why('revenant', 'key:objective-1')).toBeDefined();
    expect(through('stalker').use('stalker', 'key:objective-1').endTurn().result).toBeUndefined();
  });

  test('the teleporter brings in Hurley, once, ready to act', () => {
    const play = keys((stage) => stage.add('reaver', 4, 2)).use('reaver', 'summon:teleporter-1');
    expect(play.prompt.actors).toContain('hurley-1');
    expect(endRound(play).why('reaver', 'summon:teleporter-1')).toMatch(/not on offer/);
  });

  test('the Strain wins when round 10 ends', () => {
    expect(
      [9, 10].map(
        (round) => endRound(keys(({ state }) => Object.assign(state, { round }))).result?.winner,
      ),
    ).toEqual([undefined, STRAIN]);
  });
});

describe('Critical Mass', () => {
  const crowd = (stage, count, changes) =>
    Array.from({ length: count }, (_, index) => stage.add('civilian', 25 + 2 * index, 5, changes));

  test('has nine civilians and a waiting train', () => {
    const play = deployed('critical-mass');
    expect([force(play, null).length, play.state.train]).toEqual([9, true]);
  });

  test('the Vanguard wins with a fourth civilian aboard, and each moves once a turn', () => {
    const boarding = () =>
      mission('critical-mass', (stage) => [
        stage.add('civilian', 4, 6),
        stage.add('samaritan', 5, 6),
        Object.assign(stage.state.tally, { 'civilians-0': 3 }),
      ]).use('lancer', 'lead', 'civilian');
    expect(boarding().act(undefined, 'lead', at(4, 3)).result.winner).toBe(VANGUARD);
    expect(
      boarding().act(undefined, 'lead', at(4, 5)).why('samaritan', 'lead', 'civilian'),
    ).toMatch(/already been moved/);
  });

  test('the Strain wins when Nano infects the sixth of a chain, each within 2 of the next', () => {
    const sixth = (y) =>
      mission(
        'critical-mass',
        (stage) => [
          crowd(stage, 5, { infection: 1 }),
          stage.add('civilian', 30, y),
          stage.nano(1, 30, y),
        ],
        MANAGING,
      ).act(undefined, 'finish').result?.winner;
    expect([sixth(8), sixth(7)]).toEqual([undefined, STRAIN]);
  });

  test('it is a draw when too few are left for either', () => {
    const play = mission(
      'critical-mass',
      (stage) => [crowd(stage, 4), stage.add('stalker', 25, 4)],
      { turn: STRAIN },
    );
    expect(play.use('stalker', 'attack-1', 'civilian').result.winner).toBeNull();
  });
});

describe('Into the Void', () => {
  const use = 'evacuate:teleporter-1';

  test('keeps heroes in zone 1, gives the Strain five points, and brings the Cthonian on in its second turn', () => {
    const play = deployed('into-the-void');
    expect(['kara', 'vade', 'hurley'].map((id) => tileOf(play, play.model(id)))).toEqual([1, 1, 1]);
    expect([
      play.state.tokens.filter(({ side }) => side === STRAIN).length,
      play.has('cthonian'),
    ]).toEqual([5, false]);
    const arrives = (round) =>
      mission('into-the-void', ({ state }) => Object.assign(state, { round }))
        .endTurn()
        .prompt.actors.includes('cthonian-1');
    expect([arrives(1), arrives(2)]).toEqual([false, true]);
  });

  test('the Vanguard wins by activating the teleporter with Kara on it', () => {
    const play = mission('into-the-void', (stage) => [
      stage.add('kara', 15, 18),
      stage.add('samaritan', 18, 18),
    ]);
    expect(play.why('samaritan', use)).toMatch(/not on the pad/);
    expect(play.use('kara', 'move', at(17, 18)).use('kara', use).result.winner).toBe(VANGUARD);
  });

  test('the Strain wins when an overridden model teleports the Cthonian', () => {
    const seized = (x) =>
      mission('into-the-void', (stage) => [
        stage.add('cthonian', x, 17),
        stage.add('samaritan', 17, 18, { infection: 1, flags: ['override'] }),
      ]).use('samaritan', 'activate');
    expect(seized(20).why('samaritan', use)).toMatch(/not on the pad/);
    expect(seized(19).use('samaritan', use).result.winner).toBe(STRAIN);
  });

  test('the Strain wins if Kara is lost', () => {
    const play = mission(
      'into-the-void',
      (stage) => stage.add('kara', 15, 18, { infection: 3, flags: ['target'] }),
      MANAGING,
    );
    expect(play.act(undefined, 'mutate:revenant', { target: 'kara-1' }).result.winner).toBe(STRAIN);
  });
});
