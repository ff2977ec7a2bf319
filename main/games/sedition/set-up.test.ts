import { describe, expect, test } from 'vitest';
import { loadContent } from '../../content/packs.ts';
import { rangeBetween, sidesOf } from '../../grid/grid.ts';
import { sedition } from './game.ts';
import { SCENARIOS } from './scenarios/list.ts';
import { rangeOf, siteOf } from './site.ts';
import { CONTENT, deployed, Play } from './testing/position.ts';
import { turnedTile } from './tiles.ts';
import { isPoint } from './tokens.ts';

const { recruitment, maps } = sedition;
const roster = (faction, limit, units, state) => ({
  id: 'force',
  game: 'sedition',
  name: 'Force',
  faction,
  limit,
  state,
  fighters: units.map((unit, index) => ({ id: `f${index}`, unit, items: [] })),
});
const problems = (...given) =>
  recruitment.problems(CONTENT, roster(...given)).map(({ text }) => text);
const fresh = (scenario, setup, content = CONTENT) =>
  new Play(sedition, { content, setup: { scenario, ...setup } });
const upTo = (play, topic) => play.playUntil(({ prompt }) => prompt?.topic === topic);
const offered = (play) =>
  play.menu().areas[0].shape.squares.map(({ x, y }) => play.stage.cell(x, y));
const spent = (play, side) =>
  play.state.models
    .filter((model) => model.side === side)
    .reduce((sum, { unit }) => sum + CONTENT.units.find(({ id }) => id === unit).cost, 0);

describe('Force points', () => {
  test('both of the book’s 40-point strike teams are legal', () => {
    expect(problems('vanguard', 40, ['vade', 'akosha', 'samaritan', 'samaritan'])).toEqual([]);
    expect(
      problems('vanguard', 40, ['vade', 'grenadier', 'samaritan', 'samaritan', 'samaritan']),
    ).toEqual([]);
  });

  test('may not be overspent, and buy a model for every ten', () => {
    expect(problems('vanguard', 40, ['vade', 'akosha', 'grenadier', 'samaritan'])).toEqual([
      'The force is 5 points over its 40.',
    ]);
    expect(problems('vanguard', 41, ['vade', 'akosha', 'samaritan', 'samaritan'])).toEqual([
      'A force of 41 points needs at least 5 models.',
    ]);
  });

  test('buy only the faction’s own models', () => {
    expect(problems('strain', 10, ['samaritan'])).toEqual([
      'Samaritan belongs to another faction.',
    ]);
    expect(problems('vanguard', 10, ['gun-drone'])).toEqual(['Gun Drone cannot be recruited.']);
  });

  test('are 20 a tile in a strategic scenario', () => {
    expect([
      spent(deployed('deathmatch', { map: 'crossroads' }), 0),
      spent(deployed('deathmatch', { map: 'twin-decks' }), 0),
    ]).toEqual([80, 40]);
  });

  test('follow the scenario that a force is built for', () => {
    expect(
      problems('strain', 99, ['scythe-witch', 'revenant', 'revenant'], { scenario: 'breach' }),
    ).toEqual(['Scythe Witch is above phase 2, the limit here.']);
    expect(
      problems('vanguard', 99, ['kara', 'akosha', 'vade', 'lancer'], {
        scenario: 'tactical-retreat',
      }),
    ).toEqual([]);
    expect(problems('vanguard', 10, ['samaritan'], { scenario: 'vip' })).toEqual([
      'The scenario needs a Hero or a Commander.',
    ]);
  });

  test('can be spent during set-up by a side that brought no force', () => {
    const play = fresh('breach').pick('kara');
    expect(play.refusal({ picks: ['vade'] })).toMatch(/5 points over/);
    play.pick('samaritan').pick('samaritan').pick('done').pick('usual');
    expect(play.state.reserves.filter(({ side }) => side === 0).map(({ unit }) => unit)).toEqual([
      'kara',
      'samaritan',
      'samaritan',
    ]);
  });

  test('every starter force is legal', () => {
    for (const starter of recruitment.starters(CONTENT))
      expect(recruitment.problems(CONTENT, starter)).toEqual([]);
  });
});

test('Unique: a force has one of each Hero and Commander, and any number of troopers', () => {
  expect(problems('vanguard', 50, ['kara', 'kara', 'samaritan', 'samaritan'])).toContain(
    'Captain Kara Black is unique.',
  );
  expect(problems('vanguard', 20, ['lancer', 'lancer'])).toEqual([]);
});

test('a player’s force takes the field under its own names, with a warning if it breaks a rule', () => {
  const force = roster('vanguard', 60, ['kara', 'zosa', 'lancer']);
  force.fighters[2].name = 'Łucja';
  const play = deployed('breach', {
    seats: [{ player: 'person', roster: force }, { player: 'person' }],
  });
  expect(play.state.models.find(({ fighter }) => fighter === 'f2').name).toBe('Łucja');
  expect(play.events.some(({ text }) => text.includes('15 points over its 30'))).toBe(true);
});

describe('Strategic point placement', () => {
  test('is up to four points a side, and two of a kind', () => {
    const { prompt } = upTo(fresh('deathmatch'), 'choose-points');
    expect([prompt.max, prompt.options.filter(({ id }) => id.startsWith('havok')).length]).toEqual([
      4, 2,
    ]);
  });

  test('alternates, and offers only squares that keep the spacing', () => {
    const play = upTo(fresh('deathmatch', { map: 'long-deck' }), 'place-point');
    const { grid, tileAt, roomAt, roomSizes, doors } = siteOf(play.battle);
    const thresholds = doors
      .filter(({ kind }) => kind !== 'standard')
      .flatMap(({ edges }) => edges.flatMap((edge) => sidesOf(grid, edge)));
    const seats = [];
    for (; play.prompt?.topic === 'place-point'; play.answer(play.advice())) {
      seats.push(play.prompt.seat);
      const points = play.state.tokens.filter(isPoint).map(({ cell }) => cell);
      const broken = offered(play).filter(
        (cell) =>
          rangeOf(play.battle, [cell], thresholds) < 2 ||
          points.filter((other) => tileAt[other] === tileAt[cell]).length >= 4 ||
          points.some((other) => roomAt[other] === roomAt[cell] && roomSizes[roomAt[cell]] < 64) ||
          points.some(
            (other) => rangeBetween(grid, cell, other) < (tileAt[other] === tileAt[cell] ? 6 : 4),
          ),
      );
      expect(broken).toEqual([]);
    }
    expect(seats.join('')).toMatch(/^(01){4}$|^(10){4}$/);
  });
});

test('Counter spacing keeps corpses over 6 squares from deployment and 2 from each other', () => {
  const play = upTo(fresh('hazard-duty'), 'place-corpse');
  play.answer(play.advice());
  const zones = play.state.deployment.flatMap(({ cells }) => cells);
  const least = (from) => rangeOf(play.battle, offered(play), from);
  expect(least(zones)).toBeGreaterThan(6);
  expect(least([play.state.tokens[0].cell])).toBe(2);
});

describe('Deployment', () => {
  test('the higher die chooses who goes first; that side takes 5 squares from an edge, and the other the furthest', () => {
    const play = fresh('deathmatch', { map: 'long-deck' })
      .pick('usual')
      .pick('usual')
      .roll(3, 3, 2, 5);
    expect(play.prompt).toMatchObject({ seat: 1, topic: 'first' });
    play.pick('vanguard');
    expect(play.prompt.options.map(({ id }) => id)).not.toContain('1-east');
    const columns = play
      .pick('1-west')
      .scene()
      .areas.map(({ shape }) =>
        [...new Set(shape.squares.map(({ x }) => x))].sort((a, b) => a - b),
      );
    expect(columns).toEqual([
      [0, 1, 2, 3, 4],
      [31, 32, 33, 34, 35],
    ]);
    expect(upTo(play, 'deploy').prompt.seat).toBe(0);
  });

  test('can be handed to the computer part-way', () => {
    const play = upTo(fresh('breach'), 'deploy');
    const { seat } = play.prompt;
    expect(play.act(undefined, 'skip').prompt).toMatchObject({ topic: 'deploy', seat: 1 - seat });
  });

  test.each(SCENARIOS.map(({ id }) => id))(
    'of %s fields a legal force on a map that fits',
    (id) => {
      const play = deployed(id);
      const scenario = SCENARIOS.find((each) => each.id === id);
      expect(
        maps.problems(
          CONTENT,
          maps.all(CONTENT).find((map) => map.id === scenario.map),
          id,
        ),
      ).toEqual([]);
      expect(
        play.events.filter(({ text }) => /no place|no room/.test(text) && !scenario.strategic),
      ).toEqual([]);
      for (const [side, faction] of ['vanguard', 'strain'].entries()) {
        const units = play.state.models
          .filter((model) => model.side === side)
          .map(({ unit }) => unit);
        if (!scenario.forces[side].fixed)
          expect(
            problems(faction, play.state.tally[`budget-${side}`], units, { scenario: id }),
          ).toEqual([]);
      }
      const cells = play.state.models.flatMap((model) => model.cells);
      expect(new Set(cells).size).toBe(cells.length);
    },
  );
});

describe('Scenario tables', () => {
  const rolled = (...faces) => fresh('deathmatch', { options: { roll: true } }).roll(...faces);

  test('give the mission of each pair of dice', () => {
    const missions = (theme, faces) => faces.map((face) => rolled(theme, face).state.scenario);
    expect(missions(2, [1, 2, 3, 4])).toEqual(['trigger-happy', 'trigger-happy', 'vip', 'vip']);
    expect(missions(3, [2, 3])).toEqual(['overrun', 'quarantine']);
    expect(missions(5, [1, 2, 3, 4, 5, 6])).toEqual([
      'deathmatch',
      'extraction',
      'hazard-duty',
      'kill-count',
      'hitman',
      'doorcrasher',
    ]);
  });

  test('give a force its choice of any of the ten on a 5 or 6', () => {
    const play = rolled(4, 6);
    expect([play.prompt.seat, play.prompt.options.length]).toEqual([1, 10]);
    expect(play.pick('hitman').state.scenario).toBe('hitman');
  });
});

describe('tiles and maps', () => {
  test('there are eleven tiles, and four quarter turns change none', () => {
    expect(CONTENT.tiles).toHaveLength(11);
    for (const { id } of CONTENT.tiles)
      expect(turnedTile(CONTENT, id, 4)).toEqual(turnedTile(CONTENT, id, 0));
  });

  test.each([1, 2, 3])('tiles that the players lay in turn make one joined board (%i)', (seed) => {
    const play = deployed('trigger-happy', { options: { tiles: 2 } }, seed);
    const { board, tiles } = siteOf(play.battle);
    const features = tiles.map(({ cells }, index) => ({
      id: `${index}`,
      role: 'tile',
      squares: cells.map((cell) => ({
        x: (cell % (board.width + 2)) - 1,
        y: Math.floor(cell / (board.width + 2)) - 1,
        floor: 0,
      })),
    }));
    expect(tiles).toHaveLength(4);
    expect(maps.problems(CONTENT, { board, features }, 'doorcrasher')).toEqual([]);
  });

  test('a player’s plain map plays a strategic scenario, and says what an Outbreak one lacks', () => {
    const floors = [Array.from({ length: 12 }, () => '.'.repeat(24))];
    const board = {
      kind: 'grid',
      theme: 'town',
      width: 24,
      height: 12,
      floors,
      legend: { '.': { ground: 'floor', surface: 'street' } },
      edges: [],
    };
    const pack = { tables: { maps: [{ id: 'yard', name: 'Yard', board }] } };
    const content = loadContent(sedition.content, [pack]);
    expect(maps.problems(content, content.maps[0], 'breach')).toEqual([
      'It needs 3 of “Tile”, and has 2.',
      'It needs 1 of “Vanguard zone”, and has 0.',
    ]);
    expect(
      fresh('deathmatch', { map: 'yard' }, content).playUntil(() => false).result.winner,
    ).not.toBeNull();
  });

  test('a keyword with no code stays on the card, marked as not automated', () => {
    const unit = { ...CONTENT.units[0], id: 'own', traits: ['Jet Pack', 'dauntless'] };
    const card = recruitment
      .units(loadContent(sedition.content, [{ tables: { units: [unit] } }]), 'vanguard')
      .at(-1);
    expect(card.keywords.slice(0, 2).map(({ name, manual }) => [name, manual])).toEqual([
      ['Jet Pack', true],
      ['dauntless', undefined],
    ]);
  });

  test('every keyword on a shipped card has code', () => {
    const cards = ['vanguard', 'strain'].flatMap((faction) => recruitment.units(CONTENT, faction));
    expect(
      cards
        .flatMap((card) => [card, ...card.parts])
        .flatMap(({ keywords }) => keywords)
        .filter(({ manual }) => manual),
    ).toEqual([]);
  });
});
