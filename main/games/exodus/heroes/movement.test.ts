import { describe, expect, test } from 'vitest';
import { grapple, open, rounds, Table } from '../testing/table.ts';

const opened = ({ state }) => {
  const doors = Object.fromEntries(Object.keys(state.layout.doors).map((id) => [id, 'open']));
  state.layout = { doors, active: [0, 1, 2] };
};

describe('Move', () => {
  test('costs 1 AP a square in any direction, but never cuts a wall or a doorway', () => {
    const play = new Table(
      `
       + + + +
        . e .
       +-+D+-+
        M g .
       + + + +
        . h .
       + + + +`,
      { arrange: opened },
    );
    play.act('mike', 'move', 'h');
    expect(play.mike.turn.ap).toBe(3);
    play.act('mike', 'move', 'M').act('mike', 'move', 'e');
    expect(play.mike.turn.ap).toBe(0);
  });

  test('never passes through a figure, or ends on a spawn point', () => {
    const play = new Table(open('eMKAg'));
    expect(play.refusal('kira', 'move', 'e')).toMatch(/Out of reach/);
    expect(play.refusal('kira', 'move', 'M')).toMatch(/taken/);
    expect(play.refusal('kira', 'move', 'A')).toMatch(/spawn point/);
    expect(play.refusal('kira', 'move', 'g')).toBeUndefined();
  });

  test('by one hero ends the turn of another, with a warning', () => {
    const play = new Table(open('Ke.', 'Mg.')).act('kira', 'move', 'e');
    const { preview } = play.script.point({ actor: 'mike', square: play.square('g') });
    expect(preview.lines).toContain('This ends Kira’s turn with 3 AP unspent.');
    expect(play.act('mike', 'move', 'g').script.prompt.actors).toEqual(['mike']);
  });
});

test('Sprint covers 3 squares for 2 AP, so a turn covers 6 and no more', () => {
  const play = new Table(open('K..e..gh'));
  expect(play.refusal('kira', 'move', 'h')).toMatch(/Out of reach/);
  expect(play.refusal('kira', 'move', 'g')).toBeUndefined();
  expect(play.act('kira', 'move', 'e').kira.turn.ap).toBe(2);
});

test('Sprint need not be straight: a waypoint takes it through a crate and back', () => {
  const board = open('K.c....h', '.e......');
  expect(new Table(board).act('kira', 'move', 'e').state.crates).toHaveLength(1);
  const play = new Table(board);
  expect(play.refusal('kira', 'move', 'e', { via: play.via('h') })).toMatch(/waypoint/);
  play.act('kira', 'move', 'e', { via: play.via('c') }).script.deal('rags');
  expect(play.kira).toMatchObject({ cards: ['rags'], turn: { ap: 2 } });
  expect(play.isOn(play.kira, 'e')).toBe(true);
});

test('Dive goes 2 squares in a straight line for 1 AP, and ends prone', () => {
  const play = new Table(open('K.h', '..g', '..e'));
  expect(play.refusal('kira', 'dive', 'g')).toMatch(/straight line/);
  play.act('kira', 'dive', 'e');
  expect(play.kira).toMatchObject({ prone: true, turn: { ap: 3 } });
});

test('Drop Prone is free and clears a line; Crawl and Stand Up cost 2 AP each', () => {
  const play = new Table(open('KM..z', '.e...'));
  expect(play.refusal('kira', 'quick', play.foes[0])).toBe('Blocked by Mike.');
  play.act('mike', 'drop');
  expect(play.refusal('kira', 'quick', play.foes[0])).toBeUndefined();
  play.act('mike', 'crawl', 'e');
  expect(play.mike).toMatchObject({ prone: true, turn: { ap: 2 } });
  expect(play.act('mike', 'stand').mike).toMatchObject({ prone: false, turn: { ap: 0 } });
});

test('Drop Prone warns that it ends the turn of the hero who is acting', () => {
  const play = new Table(open('Ke.', 'M..')).act('kira', 'move', 'e');
  const { preview } = play.script.point({ actor: 'mike', action: 'drop' });
  expect(preview.lines).toContain('This ends Kira’s turn with 3 AP unspent.');
});

test('a Prone hero can shoot and go on alert, but not melee, and is grappled without a test', () => {
  const play = new Table(open('Kz'), { arrange: ({ kira }) => (kira.prone = true) });
  expect(play.refusal('kira', 'melee', play.foes[0])).toBe('Stand up first.');
  expect(play.refusal('kira', 'aimed', play.foes[0])).toBeUndefined();
  expect(play.refusal('kira', 'alert', { facing: 0 })).toBeUndefined();
  expect(play.end().rolling).toMatch(/bite test/);
});

describe('Grab zone', () => {
  const zone = open('.ehi', 'gMz.', '....');

  test('tests a step from one of its squares to another, with no bite until the infected move', () => {
    const play = new Table(zone).act('mike', 'move', 'e').roll(4);
    expect(play.foes[0].holding).toBe('mike');
    expect(play.mike.turn.ap).toBe(3);
    expect(play.rolling).toBeUndefined();
    expect(play.end().rolling).toMatch(/bite test/);
  });

  test('does not test a step out of it, or past a prone infected', () => {
    expect(new Table(zone).act('mike', 'move', 'g').rolling).toBeUndefined();
    const down = new Table(zone, { arrange: ({ foes }) => (foes[0].prone = true) });
    expect(down.act('mike', 'move', 'e').rolling).toBeUndefined();
  });

  test('is cut off by a doorway', () => {
    const play = new Table(
      `
       + + +
        e|.
       + + +
        MDz
       + + +
        .|.
       + + +`,
      { arrange: opened },
    );
    expect(play.act('mike', 'move', 'e').rolling).toBeUndefined();
  });

  test('tests a move and melee only if it fails: Mike rolls a 2', () => {
    const strike = (face) => {
      const play = new Table(zone);
      return play.act('mike', 'melee', play.foes[0], { via: play.via('e') }).roll(face);
    };
    expect(strike(2).rolling).toMatch(/grab test/);
    expect(strike(8).rolling).toBeUndefined();
  });
});

describe('Stairs', () => {
  const floors = [open('..1..'), open('K.1..')];

  test('join matching squares by one step', () => {
    const play = new Table(floors).act('kira', 'move', { square: { x: 2, y: 0, floor: 0 } });
    expect(play.kira.turn.ap).toBe(2);
  });

  test('side by side are one stairway, so both zombies at its other end are targets', () => {
    const attacks = (row) => {
      const play = new Table([open(`${row}zz`), open(`${row}K.`)], {
        arrange({ kira, foes }) {
          kira.at -= row.length;
          foes[0].at -= row.length;
          foes[1].at -= 2;
        },
      });
      return play.foes.map((foe) => play.refusal('kira', 'melee', foe) === undefined);
    };
    expect(attacks('12')).toEqual([true, true]);
    expect(attacks('1.2')).toEqual([true, false]);
  });

  test('carry sight and melee only between the stair squares themselves', () => {
    const play = new Table([open('.1zz'), open('K1..')], {
      arrange: ({ foes }) => (foes[0].at -= 1),
    });
    expect(play.refusal('kira', 'quick', play.foes[0])).toBe('Blocked by the floor.');
    play.act('kira', 'move', { square: play.square('1', 1) });
    expect(play.refusal('kira', 'quick', play.foes[0])).toBeUndefined();
    expect(play.refusal('kira', 'melee', play.foes[0])).toBeUndefined();
    expect(play.refusal('kira', 'quick', play.foes[1])).toBe('Blocked by the floor.');
  });
});

describe('the Rib', () => {
  const at = (x, y) => ({ square: { x, y, floor: 0 } });
  const sea = open('T~~~~~~~~', '~~~~~~~~~', 'bbb~~~~~~', '~~~~~~~~~', '~~~~~~~~~');

  test('is boarded and left only by a Transition square', () => {
    const play = new Table(open('.K.T', '~bbb'));
    expect(play.refusal('kira', 'move', at(0, 1))).toMatch(/only in the rib/);
    play.act('kira', 'move', 'b');
    expect(play.state.rib.crew).toEqual(['kira']);
    expect(play.kira.turn.ap).toBe(2);
    play.act('kira', 'move', 'T');
    expect(play.state.rib.crew).toEqual([]);
    expect(new Table(open('.K..', '~bbb')).refusal('kira', 'move', 'b')).toMatch(/transition/);
  });

  test('moves for 1 AP, reverses for 2, and has one driver a round', () => {
    const play = new Table(sea, { aboard: ['kira', 'mike'] }).act('mike', 'drive', at(3, 3));
    expect(play.where(play.state.rib)).toEqual([2, 3]);
    expect(play.state.rib.crew[0]).toBe('mike');
    play.act('mike', 'drive', at(0, 3));
    expect([play.where(play.kira), play.mike.turn.ap]).toEqual([[1, 3], 1]);
    expect(play.refusal('kira', 'turn-left')).toBe('Mike has the helm this round.');
    expect(play.round().refusal('kira', 'turn-left')).toBeUndefined();
  });

  test('makes a reverse turn for 2 AP, where there is room', () => {
    const play = new Table(sea, { aboard: ['kira'] });
    expect(play.refusal('kira', 'reverse-left')).toMatch(/no room/);
    play.act('kira', 'drive', at(3, 2)).act('kira', 'reverse-left');
    expect([play.where(play.state.rib), play.state.rib.heading]).toEqual([[1, 2], 6]);
    expect(play.kira.turn.ap).toBe(1);
  });

  test('passes a Water obstacle only on a diagonal: Mike turns, throttles and docks', () => {
    const play = new Table(
      `
       + + + + + + + + +
        ~ ~ ~ ~ ~ ~ ~ T
       + + + + + + + + +
        ~ b ~ ~ ~ ~ ~ #
       + + + + + + + + +
        ~ b ~!~ ~ ~ ~ #
       + + + + + + + + +
        ~ b ~ ~ ~ ~ ~ #
       + + + + + + + + +`,
      { aboard: ['mike'] },
    );
    play.act('mike', 'turn-left');
    expect(play.refusal('mike', 'drive', at(3, 2))).toMatch(/cannot get there/);
    play.act('mike', 'drive', at(5, 1)).act('mike', 'drive', at(6, 0)).round();
    expect(play.act('mike', 'move', 'T').mike.turn.ap).toBe(3);
  });

  const boarded = { aboard: ['mike'], arrange: ({ mike, foes }) => grapple(mike, foes[0]) };

  test('lets a hero grappled aboard Sweep onto a transition square', () => {
    const play = new Table(open('zTbbb'), boarded);
    play.act('mike', 'sweep', play.foes[0]);
    expect([play.isOn(play.foes[0], 'T'), play.foes[0].prone]).toEqual([true, true]);
  });

  test('lets a hero beside its stern shoot or execute what grapples the crew', () => {
    const play = new Table(open('zKbbb'), { ...boarded, shore: 'K' });
    expect(play.refusal('kira', 'quick', play.foes[0])).toBeUndefined();
    expect(play.act('kira', 'execute', play.foes[0]).lives(play.foes[0])).toBe(false);
    const far = new Table(open('zKTbbb'), boarded);
    expect(far.refusal('kira', 'quick', far.foes[0])).toMatch(/adjacent/);
  });

  test('allows shots from its centre, past its crew, but no melee', () => {
    const play = new Table(open('Tbbbr'), { aboard: ['kira', 'mike'] });
    expect(play.refusal('kira', 'melee', play.foes[0])).toBe('Not aboard the rib.');
    expect(rounds(play.act('kira', 'quick', play.foes[0]).roll(1).kira)).toBe(16);
  });
});

test('Open water line of sight runs only to the nearest land', () => {
  const shot = (row, options) => {
    const play = new Table(open(row), options);
    return play.refusal('kira', 'quick', play.foes[0]);
  };
  expect(shot('K~~r')).toBeUndefined();
  expect(shot('K.~r')).toBe('Blocked by higher ground.');
  expect(shot('K.~~.z')).toBeUndefined();
  expect(shot('Tbbb~z', { aboard: ['kira'] })).toBeUndefined();
  expect(shot('Tbbb.z', { aboard: ['kira'] })).toBe('Blocked by higher ground.');
  expect(shot('Tbbb.r', { aboard: ['kira'] })).toBe('Blocked by higher ground.');
});

describe('an NPC', () => {
  test('moves and carries an item, but cannot fight or open crates', () => {
    const play = new Table(open('KNvce')).act('npc-1', 'move', 'e');
    expect(play.state.survivors[1]).toMatchObject({ item: 'valve', cards: [] });
    expect(play.state.crates).toHaveLength(1);
    expect(play.script.menu('npc-1').actions.map(({ id }) => id)).not.toContain('quick');
  });

  test('dies of one bite, which fails the mission', () => {
    const bitten = (face) =>
      new Table(open('K.....Nz'), {
        arrange: ({ state, foes }) => grapple(state.survivors[1], foes[0]),
      }).end(face);
    expect(bitten(4).script.result.headline).toMatch(/Doctor Vane is dead/);
    expect(bitten(5).script.result).toBeUndefined();
  });
});
