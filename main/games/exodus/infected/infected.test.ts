import { describe, expect, test } from 'vitest';
import { exodus } from '../game.ts';
import { CONTENT, grapple, open, Table } from '../testing/table.ts';

/** Kira, out of sight round a bend from the top row. */
const bend = (top) =>
  open(top, `.${'#'.repeat(top.length - 1)}`, `.K${'#'.repeat(top.length - 2)}`);
const chart = (row) => ({
  mission: {
    turnSpawn: Array.from({ length: 8 }, () => ({ unit: 'zombie', count: 1, point: 'A', ...row })),
  },
});
const xs = (play) => play.state.infected.map((unit) => play.where(unit)[0]);
const hurt = (wounds, more = {}) => ({
  arrange: ({ foes }) => Object.assign(foes[0], { wounds, ...more }),
});

test('Infected move order runs from the closest to the furthest', () => {
  const play = new Table(open('z..........K.......z')).end();
  expect(play.log).toMatch(/Zombie 2 sees Kira and charges[^]*Zombie 1 sees Kira and charges/);
});

describe('Walking', () => {
  test('a Zombie that senses nobody takes 2 squares towards the closest hero', () => {
    const play = new Table(bend('.........z')).end();
    expect(xs(play)).toEqual([7]);
    expect(play.log).toContain('Zombie 1 senses nobody, and walks towards Kira.');
  });

  test('counts across corners and ignores doors: Kira at 5 is closer than Mike at 7', () => {
    const play = new Table(
      `
       + + + + + + + + + + + + +
        K o .D. . z . . . . .D. M
       + + + + + + + + + + + + +`,
      { arrange: ({ state }) => (state.layout = { ...state.layout, active: [1, 2] }) },
    ).end();
    expect(xs(play)).toEqual([3]);
  });

  test('goes round a room that is not active', () => {
    const play = new Table(`
      + + +-+-+-+ + +
       K .D. . .D. z
      + + +-+-+-+ + +
       . # # # # # .
      + + + + + + + +
       . . . . . . .
      + + + + + + + +`).end();
    expect(play.where(play.foes[0])).toEqual([6, 2]);
  });

  test('opens a door to an active area for one square of movement', () => {
    const play = new Table('+\n K . . . .Do z\n+').end();
    expect([xs(play), Object.values(play.state.layout.doors)]).toEqual([[3], ['open']]);
  });

  test('is not offered to one that has no way to any hero or shore', () => {
    const play = new Table('+\n KLo . z .\n+', { ask: true }).end();
    expect([play.rolling, play.where(play.foes[0])]).toEqual(['Turn spawn', [3, 0]]);
  });

  test('is stopped by a prone infected or a crate', () => {
    const prone = new Table(bend('.......z.z'), { arrange: ({ foes }) => (foes[0].prone = true) });
    expect(xs(prone.end())).toEqual([7, 8]);
    expect(xs(new Table(bend('........cz')).end())).toEqual([9]);
  });

  test('leaves equal squares to the players, and faces its next step', () => {
    const play = new Table(open('K#.......', '.#......z', '.#.......', '.........'), {
      ask: true,
    }).end();
    expect(play.script.menu().areas[0].shape.squares.map(({ x }) => x)).toEqual([6, 6, 6, 6]);
    play.act(undefined, 'route', { square: { x: 6, y: 3, floor: 0 } });
    expect([play.where(play.foes[0]), play.foes[0].facing]).toEqual([[6, 3], 4]);
  });
});

describe('Charging', () => {
  test('begins when its second square brings Mike into sight, and uses the 2 that are left', () => {
    const play = new Table(open('..z', '.##', '.##', '.##', '.##', '.##', '.##', 'M##')).end();
    expect(play.where(play.foes[0])).toEqual([0, 2]);
    expect(play.log).toContain('walks on, then sees Mike and charges');
  });

  test('prefers a hero that it senses to a closer one that it does not', () => {
    const play = new Table('+\n K oDz . . . . . . M\n+', {
      arrange: ({ state }) => (state.layout = { ...state.layout, active: [1] }),
    });
    expect(xs(play.end())).toEqual([6]);
  });

  test('passes through infected and crates, if it can get beyond them', () => {
    const down = { arrange: ({ foes }) => (foes[0].prone = true) };
    expect(xs(new Table(open('K.......czz'), down).end())).toEqual([9, 6]);
    expect(xs(new Table(open('K.....z...z'), down).end())).toEqual([6, 7]);
  });
});

test('Smell reaches 4 squares round corners, and a closed door stops it', () => {
  expect(new Table(bend('.....z')).end().log).toContain('walks on, then smells Kira and charges');
  const shut = new Table('+\n KDo . . z\n+').end();
  expect([xs(shut), shut.log.includes('charges')]).toEqual([[2], false]);
});

test('Equidistant heroes roll, and the lowest is the target', () => {
  const toward = (...faces) => xs(new Table(open('K......z......M')).end(...faces));
  expect([toward(2, 5), toward(4, 4, 6, 1)]).toEqual([[3], [11]]);
});

describe('Grab test and Bite test', () => {
  test('three zombies charge Mike: safe; taken down and bitten; bitten again with no grab test', () => {
    const play = new Table(open('..zzz', 'M....'));
    play.end(5, 4, 4, 1);
    expect(play.foes.map(({ holding }) => holding)).toEqual([null, 'mike', 'mike']);
    expect(play.mike).toMatchObject({ prone: true, infection: 4 });
    expect(play.rolling).toBe('Turn spawn');
  });

  test('each grappler bites as the infected move begins, and a 5 is safe', () => {
    const play = new Table(open('Mzz'), { arrange: ({ mike, foes }) => grapple(mike, ...foes) });
    expect(play.end(5, 5).mike.infection).toBe(0);
    expect(play.rolling).toBe('Turn spawn');
  });
});

describe('Infected on stairs', () => {
  test('a charge ends on the lower stair and grabs Kira on the upper one', () => {
    const play = new Table([open('1...z'), open('1K...')], {
      arrange: ({ kira, foes }) => ((kira.at -= 1), (foes[0].at -= 1)),
    });
    expect(play.end().rolling).toMatch(/Kira’s grab test/);
    expect(play.isOn(play.foes[0], '1')).toBe(true);
  });

  test('on an empty floor they make for the closest stairs, not the closest hero', () => {
    const play = new Table([open('1......z...2'), open('1K.........2')]).end();
    expect(xs(play)).toEqual([9]);
  });
});

describe('Infected and open water', () => {
  test('a zombie ignores Mike across the water, and walks towards Kira', () => {
    const play = new Table(open('........z~M', '.##########', '.K#########')).end();
    expect(xs(play)).toEqual([6]);
  });

  test('with nobody in reach they wait at the transition square closest to a hero', () => {
    const play = new Table(open('T...z.T', '~~~~~~~', '~~~~~~K')).round();
    expect(xs(play)).toEqual([6]);
    expect(xs(play.round())).toEqual([6]);
  });

  test('one on a transition square grabs whoever in the rib rolls lowest', () => {
    const play = new Table(open('zTbbb'), { aboard: ['kira', 'mike'] }).end(6, 2);
    expect(play.rolling).toMatch(/Mike’s grab test/);
    expect(play.roll(1, 8).foes[0].holding).toBe('mike');
  });
});

describe('Turn spawn', () => {
  test('a 4 brings four zombies onto A, which charge in sight of Mike: two go 4 squares, two go 3', () => {
    const rows = ['A........M', '..........'];
    const [first] = CONTENT.missions;
    const turnSpawn = first.turnSpawn.map((_, index) => ({
      kind: 'point',
      unit: 'zombie',
      count: index === 3 ? 4 : 1,
      point: 'A',
    }));
    expect(xs(new Table(open(...rows), { mission: { turnSpawn } }).end(4))).toEqual([3, 3, 2, 2]);
  });

  test('Pushing forward makes room for the third zombie in a corridor', () => {
    const play = new Table(bend('...........A'), chart({ kind: 'point', count: 3 })).end(1);
    expect(xs(play)).toEqual([9, 10, 11]);
    expect(play.log).toContain('is pushed forward');
  });

  test('places only the miniatures that are left', () => {
    const play = new Table(
      bend('........nnnnn......A'),
      chart({ kind: 'point', unit: 'newborn', count: 3 }),
    ).end(1);
    expect(play.state.infected).toHaveLength(6);
  });
});

describe('a Roamer', () => {
  test('appears on the closest active square out of sight, and does not move', () => {
    const play = new Table(
      '+ + + + +\n .DK . .\n+ + + + +\n # # # x\n+\n # # # .\n+',
      chart({ kind: 'roamer' }),
    ).end(1);
    expect(play.isOn(play.state.infected[0], 'x')).toBe(true);
    expect(play.state.round).toBe(2);
  });

  test('goes to the lower roller of two equally close heroes', () => {
    const play = new Table(open('..K...M..', '.#######.'), chart({ kind: 'roamer' })).end(1, 7, 2);
    expect(play.where(play.state.infected[0])).toEqual([8, 1]);
  });

  test('takes its miniature by a Drop off of the furthest, when none is left', () => {
    const play = new Table(
      bend('..............nnnnnn'),
      chart({ kind: 'roamer', unit: 'newborn' }),
    ).end(1);
    expect(play.foes.map((foe) => play.lives(foe))).toEqual([true, true, true, true, true, false]);
    expect(play.state.infected).toHaveLength(6);
  });
});

test('a Newborn walks 3 and charges 6', () => {
  expect(xs(new Table(bend('............n')).end())).toEqual([9]);
  expect(xs(new Table(open('K...........n')).end())).toEqual([6]);
});

describe('a Reaver', () => {
  test('takes two kill rolls, ignores knockdowns and bites twice', () => {
    const play = new Table(open('K..R'));
    play.act('kira', 'quick', play.foes[0]).roll(5).act('kira', 'quick', play.foes[0]).roll(6);
    expect(play.foes[0]).toMatchObject({ prone: false, wounds: 1 });
    expect(play.end(1, 1, 1).kira.infection).toBe(4);
  });

  test('swims 6 whatever it senses, and stops on a transition square', () => {
    const play = new Table(open('K......T~~~~~~~r')).round();
    expect(xs(play)).toEqual([9]);
    expect(xs(play.round())).toEqual([7]);
    expect(xs(play.round())).toEqual([3]);
  });

  test('drowns a hero that it pulls from the rib', () => {
    const pulled = (face) =>
      new Table(open('Tbbb~~r'), { aboard: ['kira', 'mike'] }).end(1, 8, face);
    expect(pulled(3).state.fallen.map(({ id }) => id)).toEqual(['kira']);
    expect(pulled(4).state.fallen).toEqual([]);
  });

  test('drowns a hero from a transition square too, where a zombie only grapples', () => {
    const grabbed = (row) =>
      new Table(open(row), { aboard: ['kira', 'mike'], shore: row[0] }).end(1, 8, 1).state;
    expect(grabbed('RbbbT').fallen.map(({ id }) => id)).toEqual(['kira']);
    expect(grabbed('zbbbT')).toMatchObject({ fallen: [], infected: [{ holding: 'kira' }] });
  });

  test('Reaver dive hides a wounded one until its next move, or until it grabs', () => {
    const play = new Table(open('K~~~~~~~~~~~~~~~~r'), { shore: 'K', ...hurt(1) }).round();
    expect(play.refusal('kira', 'quick', play.foes[0])).toMatch(/dived/);
    expect(play.round().refusal('kira', 'quick', play.foes[0])).toBeUndefined();
    expect(play.end().rolling).toMatch(/grab test/);
    expect(play.foes[0].submerged).toBe(false);
    expect(new Table(open('K~~~~~~~~r'), { shore: 'K' }).round().foes[0].submerged).toBeFalsy();
  });
});

describe('a Siren', () => {
  test('takes five kill rolls and bites three times', () => {
    const play = new Table(open('K..S'), hurt(3));
    expect(play.act('kira', 'quick', play.foes[0]).roll(8).lives(play.foes[0])).toBe(true);
    expect(play.act('kira', 'quick', play.foes[0]).roll(8).lives(play.foes[0])).toBe(false);
    expect(new Table(open('MS')).end(1, 1, 1, 1).mike.infection).toBe(7);
  });

  test('can Regenerate from 3 to 2, unless it is burnt', () => {
    expect(new Table(open('K.......S'), hurt(3)).end().foes[0].wounds).toBe(2);
    expect(new Table(open('K.......S'), hurt(3, { burnt: true })).end().foes[0].wounds).toBe(3);
  });
});

describe('a Seeker', () => {
  test('always charges, blocks no shot, and dies with the last siren', () => {
    expect(xs(new Table(bend('............s')).end())).toEqual([7]);
    const play = new Table(open('K.s.S'), { arrange: ({ foes }) => (foes[1].wounds = 4) });
    expect(play.act('kira', 'quick', play.foes[1]).roll(8).state.infected).toEqual([]);
  });

  test('spawns in front of a siren, one for each, and then gives way to roamers', () => {
    const play = new Table(bend('................S.'), chart({ kind: 'seeker' })).end(1);
    expect([play.state.infected[1].unit, xs(play)]).toEqual(['seeker', [15, 14]]);
    expect(play.end(1).state.infected[2].unit).toBe('zombie');
  });

  test('makes a Drag test in place of a bite, and the siren takes a hero dragged to it', () => {
    const dragged = (row, ...faces) =>
      new Table(open(row), { arrange: ({ mike, foes }) => grapple(mike, foes[0]) }).end(...faces);
    const where = (play) => play.where(play.mike)[0];
    expect([where(dragged('Ms...........S', 4)), where(dragged('Ms...........S', 5))]).toEqual([
      3, 2,
    ]);
    const caught = dragged('Ms..S', 1);
    expect([caught.foes[1].holding, caught.rolling]).toEqual([
      'mike',
      'Mike’s bite test against Siren 1',
    ]);
  });
});

test('pointing at an infected forecasts the move that it then makes', () => {
  const play = new Table(bend('.....z'));
  const { preview } = exodus.inspect(play.script.battle, play.foes[0].id, 0);
  expect(preview.areas.map(({ id }) => id)).toEqual(['sight', 'smell', 'grab-zone']);
  const [x, y] = play.end().where(play.foes[0]);
  expect(preview.routes[0].path.at(-1)).toEqual({ x: x + 0.5, y: y + 0.5, z: 0 });
});
