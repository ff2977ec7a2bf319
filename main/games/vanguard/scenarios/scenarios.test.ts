import { describe, expect, test } from 'vitest';
import { seeded } from '../../../engine/random.ts';
import { boardFor } from '../battlefield.ts';
import { vanguard } from '../game.ts';
import { coverageOf, generateTable } from '../setup/scenery.ts';
import { CONTENT, Play, position, to } from '../test-position.ts';
import { SCENARIOS } from './index.ts';

const roster = (...units) => ({
  id: 'r',
  game: 'vanguard',
  name: units[0],
  faction: 'frostmark-clans',
  limit: 200,
  fighters: units.map((unit, index) => ({ id: `f${index}`, unit, items: [] })),
});
const raiders = (count) => Array.from({ length: count }, () => 'clan-raider');

function begin(scenario, first = raiders(2), second = raiders(3), options = {}) {
  const seats = [first, second].map((units) => ({ player: 'person', roster: roster(...units) }));
  const bare = ({ state }) =>
    Object.assign(state, { layout: { width: 36, height: 36, placed: [] } });
  return new Play(vanguard, {
    content: CONTENT,
    setup: { scenario, seats, options },
    arrange: bare,
  });
}
const put = (play, x, y) => play.act(undefined, 'deploy-next', to(x, y));

describe('Deployment', () => {
  test('the roll-off’s winner picks an edge, the sides alternate within 4", and finishing first adds 1', () => {
    const play = begin('supply-grab').roll(3, 3).roll(6, 2).pick('north');
    expect(play.why('a1', 'deploy', to(10, 6))).toMatch(/outside your deployment area/);
    expect(put(play, 10, 3).prompt.seat).toBe(1);
    for (const [x, y] of [
      [10, 33],
      [12, 3],
      [12, 33],
      [14, 33],
    ])
      put(play, x, y);
    play.roll(4, 5).roll(4, 4).pick('second').roll(1, 1, 1, 1, 1, 1);
    expect(play.prompt).toMatchObject({ topic: 'turn', seat: 1 });
  });

  test('a Scout comes last, over 12" from the enemy and their area', () => {
    const play = begin('supply-grab', ['fell-ranger', 'clan-raider'], raiders(1))
      .roll(6, 2)
      .pick('north');
    expect(play.prompt.actors).toEqual(['a2']);
    put(put(play, 10, 3), 10, 33);
    expect(play.why('a1', 'deploy', to(20, 19.7))).toMatch(/within 12"/);
    expect(play.why('a1', 'deploy', to(20, 19.5))).toBeUndefined();
  });
});

describe('Supply Grab', () => {
  const { objectives } = begin('supply-grab').state;
  const over = (models) =>
    position(models, { arrange: (state) => Object.assign(state, { objectives, phase: 'over' }) })
      .result;
  const totals = (models) => over({ b9: { at: [33, 3] }, ...models }).carry.totals;

  test('the centre scores 3 and the others 2, for a standing, unengaged, unopposed model', () => {
    expect(objectives.map(({ at }) => [at.x, at.y])).toEqual([
      [18, 18],
      [6, 14],
      [30, 22],
    ]);
    expect(totals({ a: { at: [19.2, 18] }, b: { at: [6, 14] } })).toEqual([3, 2]);
    expect(totals({ a: { at: [19.4, 18] } })).toEqual([0, 0]);
    expect(totals({ a: { at: [18, 18], is: { down: true } } })).toEqual([0, 0]);
    expect(totals({ a: { at: [19, 18] }, b: { at: [20, 18] } })).toEqual([0, 0]);
    expect(totals({ a: { at: [19, 18] }, b: { at: [17, 18], is: { down: true } } })).toEqual([
      0, 0,
    ]);
  });

  test('the Kings of War hook: 4 VP make a 2,000-point army 2,080', () => {
    const { lines, winner } = over({
      a: { at: [6, 14] },
      a2: { at: [30, 22] },
      b: { at: [18, 18] },
    });
    expect(winner).toBe(0);
    expect(lines).toContainEqual({
      side: 0,
      label: 'Next Kings of War army',
      value: '2,080 points (+80)',
    });
  });

  test('Five objectives are placed in turn, apart and outside the deployment areas', () => {
    const play = begin('supply-grab-five');
    expect(play.why(undefined, 'objective', to(5, 4))).toMatch(/deployment area/);
    expect(play.why(undefined, 'objective', to(12, 18))).toMatch(/within 6"/);
    for (const [index, [x, y]] of [
      [5, 10],
      [30, 10],
      [5, 26],
      [30, 26],
    ].entries()) {
      expect(play.prompt.seat).toBe(index % 2);
      play.act(undefined, 'objective', to(x, y));
    }
    expect(play.state.objectives.map(({ points }) => points)).toEqual([3, 1, 1, 1, 1]);
  });
});

describe('Destroy the Baggage Train', () => {
  const scenario = 'destroy-the-baggage-train';

  test('wagons are spaced and escorted, and the Attacker uses both edges, without Scouts', () => {
    const play = begin(scenario, ['fell-ranger', ...raiders(3)], raiders(3)).roll(5, 2);
    for (let wagon = 0; wagon < 3; wagon++) play.act(undefined, 'wagon', to(1, 18));
    const xs = play.state.models.filter(({ inert }) => inert).map(({ at }) => at.x);
    for (const gap of [xs[0] - 1.48, xs[1] - xs[0] - 2.96, xs[2] - xs[1] - 2.96])
      expect(gap).toBeGreaterThan(6);
    expect(play.why('b1', 'deploy', to(3, 18))).toMatch(/Each wagon/);
    for (const x of xs) put(play, x, 19.5);
    expect(play.prompt.actors).toContain('a1');
    put(put(play, 5, 2), 7, 2);
    expect(play.why('a3', 'deploy', to(9, 2))).toMatch(/at least 2/);
    expect(play.why('a3', 'deploy', to(9, 34))).toBeUndefined();
  });

  const wagon = (y, damage) => ({
    at: [8, y],
    facing: 0,
    wounds: 6,
    armour: 4,
    height: 3,
    is: { inert: true, bounty: 1, damage },
  });

  test('a wagon has no rear, never strikes back, stays when destroyed, and scores only its 6 wounds', () => {
    const models = {
      a: { at: [5, 10] },
      a2: { at: [2, 2], cost: 29, is: { where: 'fled' } },
      b: wagon(10, 5),
      b2: wagon(20, 6),
      b3: wagon(30, 6),
      b4: { at: [33, 33] },
    };
    const play = position(models, {
      scenario,
      arrange: (state) => Object.assign(state, { attacker: 0, round: 6 }),
    });
    play
      .act('a', 'charge', { target: 'b' })
      .roll(5, 5, 5)
      .roll(4, 1, 1)
      .act('a', 'end')
      .act('b4', 'end');
    expect(play.model('b')).toMatchObject({ where: 'table', damage: 6 });
    expect(play.result.carry.totals).toEqual([1 + 2, 2]);
    expect(play.result.lines.at(-1).value).toMatch(/artefact/);
  });
});

describe('our own scenarios', () => {
  const ending = (state) => Object.assign(state, { phase: 'end', finished: [0, 1] });

  test('a Neutral model is an enemy to both sides, and Charges the nearest in the End Phase', () => {
    const play = position(
      { a: { at: [10, 10] }, b: { at: [12, 17] }, wyrm: { at: [16, 10] } },
      { scenario: 'wyrms-hoard', arrange: ending },
    );
    expect(play.rolling).toMatchObject({ count: 3, text: 'To hit a' });
    expect(begin('wyrms-hoard').model('wyrm')).toMatchObject({
      side: null,
      bounty: 1,
      at: { x: 18, y: 18 },
    });
  });

  test('a beacon scores at the end of every round', () => {
    const { objectives } = begin('light-the-beacons').state;
    const arrange = (state) => Object.assign(ending(state), { objectives });
    const play = position(
      { a: { at: [18, 18] }, b: { at: [6, 14] } },
      { scenario: 'light-the-beacons', arrange },
    );
    expect(play.state.warbands.map(({ banked }) => banked)).toEqual([2, 1]);
  });
});

describe('terrain', () => {
  test.each(CONTENT.maps)('covers a quarter of $name', ({ board }) => {
    expect(coverageOf(board)).toBeGreaterThanOrEqual(0.25);
  });

  test.each(SCENARIOS)(
    'is generated for $name to cover a quarter, the same from both sides',
    (scenario) => {
      const layout = generateTable(CONTENT, scenario, { width: 48, height: 36 }, seeded(1));
      const board = boardFor(CONTENT, layout);
      expect(coverageOf(board)).toBeGreaterThanOrEqual(0.25);
      for (const { scenery, x, y } of layout.placed)
        expect(layout.placed).toContainEqual(
          expect.objectContaining({ scenery, x: 48 - x, y: 36 - y }),
        );
      for (const map of [
        { board },
        ...CONTENT.maps.filter(({ id }) => scenario.maps.includes(id)),
      ]) {
        expect(vanguard.maps.problems(CONTENT, map, scenario.id)).toEqual([]);
      }
    },
  );

  test('can be placed in turn, until a quarter is covered', () => {
    const play = begin('supply-grab', undefined, undefined, { terrain: 'placed' });
    expect(play.why(undefined, 'scenery:cottage', to(18, 18))).toMatch(/clear/);
    expect(play.act(undefined, 'scenery:wood', to(26, 10)).prompt.seat).toBe(1);
    expect(play.why(undefined, 'table-ready')).toMatch(/25%/);
    play.playUntil(({ state }) => state.phase !== 'terrain');
    expect(coverageOf(vanguard.board(play.battle))).toBeGreaterThanOrEqual(0.25);
  });
});
