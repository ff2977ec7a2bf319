import { describe, expect, test } from 'vitest';
import { allowanceOf } from '../infection.ts';
import { grapple, open, rounds, Table, wield } from '../testing/table.ts';

const HOUSE = `
  + +-+-+-+-+
   g|. . x .|
  + + + + + +
   KDy . x .|
  + + + + + +
   .|. . x .|
  + +-+-+-+-+`;
const doors = (play) => Object.values(play.state.layout.doors);
const holds = (...cards) => ({ arrange: ({ kira }) => (kira.cards = cards) });

describe('a Door', () => {
  test('opens and closes for 1 AP, and rolls a room spawn only the first time', () => {
    const play = new Table(HOUSE).act('kira', 'open').roll(1);
    expect([doors(play), play.kira.turn.ap]).toEqual([['open'], 3]);
    expect(doors(play.act('kira', 'close'))).toEqual(['closed']);
    expect(play.act('kira', 'open').rolling).toBeUndefined();
  });

  test('opens by a click on it, but not from a diagonal', () => {
    const play = new Table(HOUSE);
    const [target] = Object.keys(play.state.layout.doors);
    expect(play.script.point({ actor: 'kira', target }).action).toBe('door');
    expect(play.act('kira', 'move', 'g').refusal('kira', 'open')).toMatch(/not on offer/);
  });
});

test('a Locked door needs its key, and unlocks every door of the room', () => {
  const play = new Table('+ + +-+-+\n k KL. .L.\n+ + +-+-+');
  expect(play.refusal('kira', 'open')).toBe('It needs the red key.');
  play.act('kira', 'move', 'k').act('kira', 'move', 'K').act('kira', 'open').roll(1);
  expect(doors(play)).toEqual(['open', 'closed']);
});

test('a Knock activates the room and leaves the door shut', () => {
  const play = new Table(HOUSE).act('kira', 'knock').roll(6);
  expect([doors(play), play.isOn(play.state.infected[0], 'y')]).toEqual([['closed'], true]);
  expect(play.refusal('kira', 'knock')).toMatch(/not on offer/);
});

describe('a Room spawn', () => {
  test('of 7 is two zombies three squares away, facing the door', () => {
    const play = new Table(HOUSE).act('kira', 'open').roll(7);
    expect(play.state.infected.map((unit) => [play.isOn(unit, 'x'), unit.facing])).toEqual([
      [true, 4],
      [true, 4],
    ]);
  });

  test('goes as far back as a small room allows', () => {
    const play = new Table('+ +-+-+\n KD. x|\n+ +-+-+').act('kira', 'open').roll(4);
    expect(play.isOn(play.state.infected[0], 'x')).toBe(true);
  });
});

describe('Search', () => {
  const room = (row, arrange) =>
    new Table(`+ +-+-+\n oD${row}|\n+ +-+-+`, { indoors: true, arrange });

  test('takes the whole turn, and each room allows one', () => {
    const play = room('K e').act('kira', 'search');
    play.script.deal('rags');
    expect([play.kira.cards, play.kira.turn.ap]).toEqual([['rags'], 0]);
    expect(play.round().refusal('kira', 'search')).toMatch(/has been searched/);
    expect(room('K e').act('kira', 'move', 'e').refusal('kira', 'search')).toMatch(/4 AP/);
  });

  test('needs an empty room, and takes only what an infected hero has', () => {
    expect(room('K z').refusal('kira', 'search')).toMatch(/infected in the room/);
    const sick = room('K .', ({ kira }) =>
      Object.assign(kira, { infection: 10, turn: { ...kira.turn, ap: 3 } }),
    );
    expect(sick.refusal('kira', 'search')).toBeUndefined();
  });

  test('draws two with Scavenger', () => {
    const play = room('K .', ({ kira }) => (kira.perks = ['scavenger'])).act('kira', 'search');
    play.script.deal('rags', 'tape');
    expect(play.kira.cards).toEqual(['rags', 'tape']);
  });
});

test('a Crate gives a card to a hero who passes through it', () => {
  const play = new Table(open('Kc.e')).act('kira', 'move', 'e');
  play.script.deal('nails');
  expect([play.kira.cards, play.state.crates, play.kira.turn.ap]).toEqual([['nails'], [], 2]);
});

test('Search deck reshuffle happens only when the face-up pile is reached', () => {
  const deck = { fresh: ['tape'], under: ['rags', 'nails'], discards: ['blade'] };
  const play = new Table(open('Kcce'), { arrange: ({ state }) => (state.deck = deck) }).act(
    'kira',
    'move',
    'e',
  );
  expect(() => play.script.deal('rags')).toThrow(/not in the pile/);
  play.script.deal('tape', 'nails');
  expect(play.state.deck).toEqual({ fresh: ['rags'], under: [], discards: ['blade'] });
});

test('a Task takes a whole turn on its square, with its item', () => {
  const objectives = [
    { id: 'pump', kind: 'task', text: 'Pump', at: 'x', item: 'valve', after: [] },
  ];
  const play = new Table(open('vKx'), { mission: { objectives } }).act('kira', 'move', 'x').round();
  expect(play.refusal('kira', 'task')).toMatch(/needs the Valve/);
  play.act('kira', 'move', 'v').act('kira', 'move', 'x');
  expect(play.refusal('kira', 'task')).toMatch(/4 AP/);
  expect(play.round().act('kira', 'task').script.result.winner).toBe(0);
});

test('Craft turns rags and alcohol into a molotov, in a whole turn', () => {
  const play = new Table(open('K.'), holds('rags', 'alcohol', 'nails'));
  expect(play.refusal('kira', 'craft:spiker')).toBe('It needs Timber.');
  play.act('kira', 'craft:molotov');
  expect([play.kira.cards, play.kira.gear.at(-1).card, play.kira.turn.ap]).toEqual([
    ['nails'],
    'molotov',
    0,
  ]);
  expect(play.state.deck.discards).toEqual(['rags', 'alcohol']);
});

test('Reload costs 2 AP, can come with a step, wastes the excess and needs the weapon active', () => {
  const play = new Table(open('Ke'), {
    arrange: ({ kira }) => {
      kira.cards = ['pistol-magazine', 'fifty-magazine'];
      kira.gear[1].rounds = 5;
      kira.gear[2].rounds = 0;
    },
  });
  play.act('kira', 'combine', 'e').act('kira', 'reload');
  expect([rounds(play.kira), play.kira.turn.ap, play.isOn(play.kira, 'e')]).toEqual([17, 2, true]);
  expect(play.refusal('kira', 'reload')).toMatch(/not on offer/);
});

test('Switch weapon is free, once a turn', () => {
  const play = new Table(open('M.')).act('mike', 'switch');
  expect([play.mike.active, play.mike.turn.ap]).toEqual([['mike-1'], 4]);
  expect(play.refusal('mike', 'switch')).toMatch(/once a turn/);
  expect(play.round().refusal('mike', 'switch')).toBeUndefined();
});

test('a Med Pack cures for free, even in a grapple, and is used up', () => {
  const play = new Table(open('Kz'), {
    arrange: ({ kira, foes }) => {
      kira.gear.push({ id: 'pack', card: 'med-pack', rounds: 0 });
      kira.infection = 7;
      grapple(kira, foes[0]);
    },
  });
  expect(play.act('kira', 'cure').kira).toMatchObject({ infection: 0, turn: { ap: 4 } });
  expect(play.refusal('kira', 'cure')).toMatch(/not on offer/);
});

test('RAC Armour adds 1 to Kira’s bite tests, and to nobody else’s', () => {
  const bitten = (name) => {
    const play = new Table(open('K.z.M'), {
      arrange: (pieces) => {
        pieces.mike.gear.push({ id: 'borrowed', card: 'rac-armour', rounds: 0 });
        grapple(pieces[name], pieces.foes[0]);
      },
    });
    return play.end(4)[name].infection;
  };
  expect([bitten('kira'), bitten('mike')]).toEqual([0, 1]);
});

test('an Item is picked up in passing, one at a time, and is placed for free', () => {
  const play = new Table(open('Kvkeg')).act('kira', 'move', 'e');
  expect([play.kira.item, play.state.tokens.length]).toEqual(['valve', 1]);
  expect(play.refusal('kira', 'place', 'K')).toMatch(/adjacent/);
  play.act('kira', 'place', 'g');
  expect([play.kira.item, play.kira.turn.ap, play.isOn(play.state.tokens[1], 'g')]).toEqual([
    null,
    2,
    true,
  ]);
});

test('Throwing an item costs 1 AP, and only a hero with a free hand catches it', () => {
  const thrown = (held) =>
    new Table(open('K.z..M'), {
      arrange: ({ kira, mike }) => {
        kira.item = 'valve';
        mike.item = held;
      },
    }).act('kira', 'throw-item', 'M');
  expect([thrown(null).mike.item, thrown(null).kira.turn.ap]).toEqual(['valve', 3]);
  expect(thrown('red-key').state.tokens).toHaveLength(1);
});

describe('Exchange', () => {
  test('is free between adjacent heroes, both ways, and a gun keeps its rounds', () => {
    const play = new Table(open('KM'), {
      arrange: ({ kira, mike }) => ((kira.cards = ['rags']), (mike.gear[1].rounds = 3)),
    });
    play.act('kira', 'exchange').pick('kira:card-0:mike', 'mike:mike-1:kira');
    expect([play.mike.cards, rounds(play.kira, 'shotgun'), play.kira.turn.ap]).toEqual([
      ['rags'],
      3,
      4,
    ]);
    expect(new Table(open('K.M')).refusal('kira', 'exchange')).toMatch(/adjacent/);
  });

  test('excludes a weapon used this turn, and a hero in a grapple', () => {
    const play = new Table(open('z..KM'), { arrange: ({ kira }) => wield(kira, 'fifty') });
    play.act('kira', 'quick', play.foes[0]).roll(1).act('kira', 'exchange');
    expect(play.script.refusal({ picks: ['kira:kira-2:mike'] })).toMatch(/used this turn/);
    const held = new Table(open('zKM'), { arrange: ({ kira, foes }) => grapple(kira, foes[0]) });
    expect(held.refusal('mike', 'exchange')).toMatch(/grapple/);
  });
});

test('a Hand off passes one thing in the middle of a sprint', () => {
  const play = new Table(open('K..e', '#M##'), holds('rags', 'tape'));
  play.act('kira', 'move', 'e', { toggles: ['hand-off'] });
  expect(play.script.refusal({ picks: ['kira:card-0:mike', 'kira:card-1:mike'] })).toMatch(
    /at most 1/,
  );
  play.pick('kira:card-1:mike');
  expect([play.mike.cards, play.isOn(play.kira, 'e'), play.kira.turn.ap]).toEqual([
    ['tape'],
    true,
    2,
  ]);
});

describe('a whole-turn action', () => {
  const crafting = (infection) =>
    new Table(open('K..M'), {
      arrange({ kira }) {
        Object.assign(kira, { infection, cards: ['rags', 'alcohol'] });
        kira.turn.ap = allowanceOf(kira);
      },
    });

  test('leaves a Med Pack no action points to give back', () => {
    const play = crafting(13).act('kira', 'craft:med-pack').act('kira', 'cure');
    expect(play.kira).toMatchObject({ infection: 0, turn: { ap: 0 } });
  });

  test('is not free for a hero whose Infection dial has run out', () => {
    expect(crafting(15).refusal('kira', 'craft:molotov')).toBeUndefined();
    expect(crafting(16).refusal('kira', 'craft:molotov')).toMatch(/has killed Kira/);
  });
});

test('a Locked door that is opened from inside unlocks the room’s other doors too', () => {
  const play = new Table('+\n oLK .Lo\n+', {
    indoors: true,
    arrange: ({ kira }) => (kira.item = 'red-key'),
  });
  expect(Object.values(play.act('kira', 'open').state.layout.doors)).toEqual(['open', 'closed']);
});
