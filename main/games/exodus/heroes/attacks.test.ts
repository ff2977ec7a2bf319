import { describe, expect, test } from 'vitest';
import { grapple, open, rounds, Table, wield } from '../testing/table.ts';

const holding = (card) => ({ arrange: ({ kira }) => wield(kira, card) });
const pair = ({ kira }) => (kira.active = kira.gear.slice(1).map(({ id }) => id));

test('Line of sight is blocked by walls, closed doors and figures, but may graze a corner', () => {
  const play = new Table(`
    + + + + + + +
     z . z . . .
    + + +-+ + + +
     . . K z z .
    + + +D+ + + +
     . M . z . .
    + + + + + + +
     z . z . . .
    + + + + + + +`);
  expect(play.foes.map((foe) => play.refusal('kira', 'quick', foe))).toEqual([
    undefined,
    'Blocked by a wall.',
    undefined,
    'Blocked by Zombie 3.',
    undefined,
    'Blocked by Mike.',
    'Blocked by a closed door.',
  ]);
  const { preview } = play.script.point({ actor: 'kira', target: play.foes[1].id });
  expect(preview.rays[0]).toMatchObject({ verdict: 'blocked', stop: { x: 2.5, y: 1 } });
});

describe('Quick Fire', () => {
  test('kills on Kira’s 7 with the .50, for 1 AP and a round', () => {
    const play = new Table(open('K..z'), holding('fifty'));
    const { odds } = play.script.point({ actor: 'kira', target: play.foes[0].id }).preview;
    expect(odds.headline).toBe('50% to kill, 13% knockdown');
    play.act('kira', 'quick', play.foes[0]).roll(7);
    expect([play.lives(play.foes[0]), play.kira.turn.ap, rounds(play.kira, 'fifty')]).toEqual([
      false,
      3,
      7,
    ]);
  });

  test('needs a loaded gun', () => {
    const play = new Table(open('K..z'), { arrange: ({ kira }) => (kira.gear[1].rounds = 0) });
    expect(play.refusal('kira', 'quick', play.foes[0])).toMatch(/Out of ammunition/);
  });
});

describe('Move and fire', () => {
  const corner = `
    + + + +
     K|. z
    + + + +
     g . .
    + + + +
     . e .
    + + + +`;

  test('steps into sight and shoots, for 1 AP, by two clicks after its button', () => {
    const play = new Table(corner);
    expect(play.refusal('kira', 'quick', play.foes[0])).toMatch(/wall/);
    play.act('kira', 'combine', 'g').act('kira', 'quick', play.foes[0]).roll(6);
    expect([play.lives(play.foes[0]), play.isOn(play.kira, 'g'), play.kira.turn.ap]).toEqual([
      false,
      true,
      3,
    ]);
  });

  test('shoots and steps out of sight, moving before the roll', () => {
    const play = new Table(corner).act('kira', 'move', 'g');
    play.act('kira', 'quick', play.foes[0], { via: play.via('K') });
    expect([play.isOn(play.kira, 'K'), play.rolling]).toEqual([true, 'Pistol against Zombie 1']);
  });

  test('costs nothing if it is cancelled, and allows only one square', () => {
    const play = new Table(corner).act('kira', 'combine', 'g').act(undefined, 'cancel');
    expect([play.isOn(play.kira, 'K'), play.kira.turn.ap]).toEqual([true, 4]);
    expect(play.refusal('kira', 'quick', play.foes[0], { via: play.via('e') })).toMatch(/one step/);
  });
});

test('Aimed Fire kills on Kira’s 4 with the .50, for 2 AP, where a quick shot knocks down', () => {
  const play = new Table(open('z..K..z'), holding('fifty'));
  play.act('kira', 'aimed', play.foes[0]).roll(4);
  expect([play.lives(play.foes[0]), play.kira.turn.ap]).toEqual([false, 2]);
  expect(play.act('kira', 'quick', play.foes[1]).roll(4).foes[1].prone).toBe(true);
});

test('Semi auto keeps the aim bonus, even on the move, until the target changes', () => {
  const start = () => {
    const play = new Table(open('z..Ke..z'));
    return play.act('kira', 'aimed', play.foes[0]).roll(1);
  };
  const same = start();
  same.act('kira', 'quick', same.foes[0], { via: same.via('e') }).roll(4);
  expect(same.lives(same.foes[0])).toBe(false);
  const changed = start();
  changed
    .act('kira', 'quick', changed.foes[1])
    .roll(4)
    .act('kira', 'quick', changed.foes[0])
    .roll(4);
  expect(changed.state.infected).toHaveLength(2);
});

test('Single shot weapons lose the aim bonus, and the shotgun reaches 6 squares', () => {
  const play = new Table(open('z......M.....z'), { arrange: ({ mike }) => wield(mike, 'shotgun') });
  expect(play.refusal('mike', 'quick', play.foes[0])).toMatch(/range is 6/);
  play.act('mike', 'aimed', play.foes[1]).roll(1).act('mike', 'quick', play.foes[1]).roll(3);
  expect(play.lives(play.foes[1])).toBe(true);
});

describe('Dual wielding', () => {
  test('rolls a die for each pistol, the stronger in blue, and each kill scores', () => {
    const play = new Table(open('K..S'), { arrange: pair });
    play.act('kira', 'quick', play.foes[0], { toggles: ['both'] }).roll(6, 5);
    expect([play.foes[0].wounds, rounds(play.kira), rounds(play.kira, 'fifty')]).toEqual([
      2, 16, 7,
    ]);
    const { dice } = play.script.events.find(({ kind }) => kind === 'roll');
    expect(dice.map(({ colour }) => colour)).toEqual([undefined, 'blue']);
  });

  test('aims only one pistol at a time', () => {
    const play = new Table(open('K..z'), { arrange: pair });
    expect(play.refusal('kira', 'aimed', play.foes[0], { toggles: ['both'] })).toBeDefined();
    play.act('kira', 'aimed', play.foes[0], { toggles: ['second'] }).roll(3);
    expect([play.lives(play.foes[0]), rounds(play.kira)]).toEqual([false, 17]);
  });
});

describe('Melee', () => {
  test('kills on Kira’s 7 with the spiker, and can come with a step', () => {
    const play = new Table(open('zKez'), holding('spiker'));
    expect(play.refusal('kira', 'melee', play.foes[1])).toMatch(/adjacent/);
    play.act('kira', 'melee', play.foes[1], { via: play.via('e') }).roll(7);
    expect([play.lives(play.foes[1]), play.kira.turn.ap]).toEqual([false, 3]);
  });

  test('cannot cross a wall, a closed door or a corner, where a shot can cross the corner', () => {
    const play = new Table(`
      + + + +
       z z .
      + +-+ +
       . KDz
      + + + +
       z . .
      + + + +`);
    const open = play.foes.map((foe) => play.refusal('kira', 'melee', foe) === undefined);
    expect(open).toEqual([false, false, false, true]);
    expect(play.refusal('kira', 'quick', play.foes[0])).toBeUndefined();
  });
});

test('Unarmed melee misses on 6, knocks down on 7 and kills on 8', () => {
  const play = new Table(open('Kz'));
  const strike = (face) => play.act('kira', 'melee', play.foes[0]).roll(face).foes[0];
  expect(strike(6).prone).toBe(false);
  expect(strike(7).prone).toBe(true);
  expect(play.lives(strike(8))).toBe(false);
  expect(rounds(play.kira)).toBe(17);
});

test('a Knockdown costs the infected its move and clears the line behind it', () => {
  const play = new Table(open('z.....K.z..........z'));
  play.act('kira', 'quick', play.foes[1]).roll(5);
  expect(play.refusal('kira', 'quick', play.foes[2])).toBeUndefined();
  play.act('kira', 'quick', play.foes[1]).roll(5).round();
  expect([play.where(play.foes[1]), play.foes[1].prone]).toEqual([[8, 0], false]);
});

describe('Execution', () => {
  const down = (more = () => {}) =>
    new Table(open('zKz.z'), {
      arrange: (pieces) => {
        for (const foe of pieces.foes.slice(1)) foe.prone = true;
        more(pieces);
      },
    });

  test('kills an adjacent prone infected for 2 AP and a round, with no roll', () => {
    const play = down();
    expect(play.refusal('kira', 'execute', play.foes[0])).toBeDefined();
    expect(play.refusal('kira', 'execute', play.foes[2])).toMatch(/adjacent/);
    play.act('kira', 'execute', play.foes[1]);
    expect([play.lives(play.foes[1]), play.kira.turn.ap, rounds(play.kira)]).toEqual([
      false,
      2,
      16,
    ]);
  });

  test('needs a weapon, or Kerb Stomp', () => {
    const bare = down(({ kira }) => (kira.active = []));
    expect(bare.refusal('kira', 'execute', bare.foes[1])).toMatch(/weapon/);
    const stomps = down(({ kira }) => Object.assign(kira, { active: [], perks: ['kerb-stomp'] }));
    expect(stomps.act('kira', 'execute', stomps.foes[1]).lives(stomps.foes[1])).toBe(false);
  });
});

describe('Assassination', () => {
  const behind = open('..g...', '..zeM.');

  test('kills with no roll when Mike steps behind a zombie and fires', () => {
    const play = new Table(behind);
    play.act('mike', 'quick', play.foes[0], { via: play.via('e') });
    expect([play.lives(play.foes[0]), rounds(play.mike), play.mike.turn.ap]).toEqual([
      false,
      16,
      3,
    ]);
  });

  test('fails once the hero has been in its forward sight', () => {
    const play = new Table(behind).act('mike', 'move', 'g').act('mike', 'move', 'e');
    expect(play.act('mike', 'quick', play.foes[0]).rolling).toBeDefined();
  });

  test('cannot be unarmed without Snap', () => {
    const strike = (perks) => {
      const play = new Table(behind, { arrange: ({ mike }) => (mike.perks = perks) });
      return play.act('mike', 'melee', play.foes[0], { via: play.via('e') }).rolling;
    };
    expect([strike([]), strike(['snap'])]).toEqual(['Unarmed against Zombie 1', undefined]);
  });
});

describe('Alert', () => {
  test('gives Mike a shot for each square: 8 kills one, then 3 and 5 stop the next', () => {
    const play = new Table(open('M..zz'));
    play.act('mike', 'alert', { facing: 0 });
    play.pick('mike:0').roll(8).pick('mike:0').roll(3).pick('mike:0').roll(5);
    expect([play.lives(play.foes[0]), play.where(play.foes[1])]).toEqual([false, [2, 0]]);
    expect([play.foes[1].prone, rounds(play.mike)]).toEqual([true, 14]);
    play.round();
    expect([play.foes[1].prone, play.mike.alert]).toEqual([false, null]);
  });

  test('covers nothing behind the hero, and ends the turn', () => {
    const play = new Table(open('z..M..K')).act('mike', 'alert', { facing: 0 });
    expect(play.script.prompt.actors).toEqual(['kira']);
    expect(play.end().rolling).toMatch(/grab test/);
  });

  test('lets two heroes fire in either order, or hold', () => {
    const play = new Table(open('K......z', 'M.......'));
    play.act('kira', 'alert', { facing: 0 }).act('mike', 'alert', { facing: 0 }).roll(1, 2);
    play.pick('mike:0').roll(1);
    expect(play.script.prompt.options.map(({ id }) => id)).toEqual(['kira:0', 'hold']);
    expect(rounds(play.pick('hold').kira)).toBe(17);
  });

  test('waits for a charger to clear an occupied square, and then fires twice', () => {
    const play = new Table(open('M....zz'), { arrange: ({ foes }) => (foes[0].prone = true) });
    play.act('mike', 'alert', { facing: 0 }).pick('mike:0').roll(1);
    expect(play.where(play.foes[1])).toEqual([4, 0]);
    play.pick('mike:0').roll(5);
    expect([play.where(play.foes[1]), play.foes[1].prone]).toEqual([[4, 0], true]);
  });
});

test('Melee alert gives one blow, as the infected comes adjacent, before the grab test', () => {
  const play = new Table(open('K...z'), holding('spiker')).act('kira', 'alert', { facing: 0 });
  expect(play.where(play.foes[0])).toEqual([1, 0]);
  expect(play.pick('kira:0').roll(4).rolling).toMatch(/grab test/);
});

describe('Grapple', () => {
  const held = (row = 'Kzz.z', more = () => {}) =>
    new Table(open(row, 'e..M.'), {
      arrange: (pieces) => {
        grapple(pieces.kira, ...pieces.foes.slice(0, 2));
        more(pieces);
      },
    });

  test('allows attacks only on the grapplers, and a knockdown does nothing', () => {
    const play = held();
    expect(play.refusal('kira', 'quick', play.foes[2])).toMatch(/only the grapplers/);
    expect(play.refusal('kira', 'stand')).toBeDefined();
    play.act('kira', 'quick', play.foes[0]).roll(5);
    expect(play.foes[0]).toMatchObject({ holding: 'kira', prone: false });
    play.act('kira', 'quick', play.foes[0]).roll(6).act('kira', 'melee', play.foes[1]).roll(8);
    expect(play.refusal('kira', 'quick', play.foes[2])).toBeUndefined();
  });

  test('lets another hero attack or execute only from an adjacent square', () => {
    const play = held();
    expect(play.refusal('mike', 'quick', play.foes[0])).toMatch(/adjacent/);
    const near = held('Kzz..', ({ mike }) => (mike.at -= 2));
    expect(near.act('mike', 'execute', near.foes[0]).lives(near.foes[0])).toBe(false);
  });

  test('Sweep throws one grappler prone for 2 AP, but not a reaver', () => {
    const play = held('KzR..');
    expect(play.refusal('kira', 'sweep', play.foes[1])).toMatch(/no effect/);
    play.act('kira', 'sweep', play.foes[0]).act(undefined, 'sweep', 'e');
    expect([play.isOn(play.foes[0], 'e'), play.foes[0].prone, play.kira.turn.ap]).toEqual([
      true,
      true,
      2,
    ]);
  });
});

describe('Area effect', () => {
  test('attacks each infected in the blast, over any figure, and uses up the molotov', () => {
    const play = new Table(open('.....z...', 'MK...zz.z'), {
      arrange: ({ mike }) => wield(mike, 'molotov'),
    });
    expect(play.refusal('mike', 'throw', { square: play.square('z', 3) })).toMatch(/range is 6/);
    play.act('mike', 'throw', { square: play.square('z', 1) }).roll(4, 3, 8);
    expect(play.foes.map((foe) => play.lives(foe))).toEqual([false, true, false, true]);
    expect(play.mike.gear.map(({ card }) => card)).not.toContain('molotov');
  });

  test('is refused with a hero in the blast, and does not pass a wall', () => {
    const play = new Table('+\n K . M . . e|z\n+', holding('nail-bomb'));
    expect(play.refusal('kira', 'throw', { square: { x: 3, y: 0, floor: 0 } })).toMatch(
      /Mike would be caught/,
    );
    expect(play.act('kira', 'throw', 'e').rolling).toBeUndefined();
  });
});

test('a Fuel can explodes on a kill roll, is not screened by figures, and burns a siren', () => {
  const play = new Table(open('K.M..fS'));
  const can = { target: play.state.tokens[0].id };
  expect(play.act('kira', 'quick-can', can).roll(5).state.tokens).toHaveLength(1);
  play.act('kira', 'quick-can', can).roll(6, 3);
  expect(play.state.tokens).toEqual([]);
  expect(play.foes[0]).toMatchObject({ wounds: 1, burnt: true });
});
