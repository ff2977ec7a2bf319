import { describe, expect, test } from 'vitest';
import { loadContent } from '../../content/packs.ts';
import { Script } from '../../engine/testing/script.ts';
import { exodus } from './game.ts';
import { CONTENT, grapple, open, rounds, Table, wield } from './testing/table.ts';

const withPerks = (row, perks, more = () => {}) =>
  new Table(open(...[row].flat()), {
    arrange: (pieces) => {
      pieces.kira.perks = perks;
      more(pieces);
    },
  });
const team = (fighters, limit = 4) => ({
  id: 't',
  game: 'exodus',
  name: 'Team',
  faction: 'survivors',
  limit,
  fighters,
});
const fighter = (unit, ...items) => ({ id: unit, unit, items });
const directed = (text, hand, more = {}) =>
  new Table(text, {
    ...more,
    setup: { options: { director: true } },
    arrange: (pieces) => {
      pieces.state.director.hand = hand;
      more.arrange?.(pieces);
    },
  });
const always = (row) => ({
  turnSpawn: Array.from({ length: 8 }, () => ({ unit: 'zombie', count: 1, point: 'A', ...row })),
});

describe('the Infection dial', () => {
  test('kills at the 15th End Phase after one bite, taking AP at stages 4 and 5', () => {
    const play = new Table(open('KM'), { arrange: ({ kira }) => (kira.infection = 1) });
    const points = Array.from({ length: 14 }, () => play.round().kira.turn.ap);
    expect(points.join('')).toBe('44444444333222');
    expect(play.round().state.fallen).toEqual([play.kira]);
    expect(play.mike.infection).toBe(0);
  });

  test('fails a campaign mission as soon as a hero dies', () => {
    const dying = ({ kira, foes }) => {
      kira.infection = 13;
      grapple(kira, foes[0]);
    };
    const play = new Table(open('KzM'), { setup: { carry: {} }, arrange: dying }).end(1);
    expect(play.script.result).toMatchObject({
      winner: 1,
      headline: 'Mission failed: Kira is dead.',
    });
  });
});

test('the End Phase stands the infected up, facing the closest hero', () => {
  const play = new Table(open('z', '.', 'K'), { arrange: ({ foes }) => (foes[0].prone = true) });
  expect(play.end().foes[0].prone).toBe(true);
  expect(play.round().foes[0]).toMatchObject({ prone: false, facing: 2 });
});

test('Dead heroes rise as newborns in Quick Play, and shed their grapplers and their item', () => {
  const play = new Table(open('Kz.........M'), {
    arrange: ({ kira, foes }) => {
      Object.assign(kira, { infection: 15, item: 'valve' });
      grapple(kira, foes[0]);
    },
  }).round(8);
  expect(play.state.infected.map((unit) => [unit.name, play.where(unit)[0]])).toEqual([
    ['Zombie 1', 1],
    ['Newborn Kira', 0],
  ]);
  expect([play.state.tokens.length, play.script.result]).toEqual([1, undefined]);
});

describe('Quick Play', () => {
  const begin = (scenario, more) =>
    new Script(exodus, { content: CONTENT, setup: { scenario, ...more } });

  test('asks each hero for the mission’s number of perks', () => {
    expect(begin('cast-off').prompt).toMatchObject({ topic: 'perks', min: 2, max: 2 });
    expect(begin('last-orders').prompt.topic).toBe('hero-move');
  });

  test('takes four heroes, but only three where there is a rib', () => {
    const seats = [
      { player: 'person', roster: exodus.recruitment.starters(CONTENT)[2] },
      { player: 'person' },
    ];
    expect(begin('last-orders', { seats }).state.survivors).toHaveLength(4);
    expect(begin('the-sound', { seats }).state.survivors).toHaveLength(3);
  });

  test('can give the other heroes to the computer', () => {
    const play = begin('last-orders', { options: { partner: true } });
    expect(play.prompt).toMatchObject({ actors: ['kira'], order: undefined });
    expect(play.act(undefined, 'end').prompt).toMatchObject({ actors: ['mike'], order: 'partner' });
  });

  test('is lost with an item that the mission needs, or when time runs out', () => {
    const objectives = [
      { id: 'fuel', kind: 'deliver', text: 'Fuel', at: 'x', item: 'fuel-can', after: [] },
    ];
    const play = new Table(open('xK..f'), { mission: { objectives } });
    play.act('kira', 'quick-can', { target: play.state.tokens[0].id }).roll(8);
    expect(play.script.result.headline).toMatch(/needed that Fuel Can/);
    expect(new Table(open('K.'), { mission: { lastRound: 1 } }).round().script.result.winner).toBe(
      1,
    );
  });
});

describe('perks', () => {
  test('a Perk rating limits what a hero can learn: Mike is red for agility, Kira amber', () => {
    const { recruitment } = exodus;
    const offered = (unit) =>
      recruitment.items(CONTENT, team([]), fighter(unit)).map(({ id }) => id);
    expect([offered('kira').includes('runner'), offered('mike').includes('runner')]).toEqual([
      true,
      false,
    ]);
    expect(offered('kira')).not.toContain('slip-past');
    expect(
      recruitment.problems(CONTENT, team([fighter('kira', 'runner'), fighter('mike', 'sidestep')])),
    ).toEqual([]);
    expect(recruitment.problems(CONTENT, team([fighter('mike', 'runner')]))[0].text).toMatch(
      /Mike is rated red for agility/,
    );
  });

  test('a Power perk has three uses a mission, one a turn', () => {
    const play = withPerks('K.', ['adrenaline', 'dead-eye']).act('kira', 'power:adrenaline');
    expect(play.kira.turn.ap).toBe(6);
    expect(play.refusal('kira', 'power:dead-eye')).toMatch(/Only one/);
    play.round().act('kira', 'power:dead-eye').round().act('kira', 'power:dead-eye').round();
    expect(play.refusal('kira', 'power:dead-eye')).toMatch(/All three/);
  });

  test('Dead eye with Double tap fires four aimed shots, and turns knockdowns into kills', () => {
    const play = withPerks('K....S', ['dead-eye', 'double-tap']).act('kira', 'power:dead-eye');
    const fire = (face) => play.act('kira', 'aimed', play.foes[0]).roll(face);
    fire(3).pick('yes');
    fire(3).pick('no');
    fire(4);
    fire(1);
    expect([play.foes[0].wounds, rounds(play.kira), play.kira.turn.ap]).toEqual([2, 12, 0]);
    play.round().act('kira', 'aimed', play.foes[0]).roll(1);
    expect(play.kira.turn.ap).toBe(2);
  });

  test('Double tap does nothing for a single shot weapon', () => {
    const play = new Table(open('M..z'), {
      arrange: ({ mike }) => (wield(mike, 'shotgun'), (mike.perks = ['double-tap'])),
    });
    expect(play.act('mike', 'quick', play.foes[0]).roll(2).script.prompt.topic).toBe('hero-move');
  });

  test.each([
    ['kip-up', 'stand', ({ kira }) => (kira.prone = true), '1 AP'],
    ['vigilant', 'alert', () => {}, '1 AP'],
    ['shove', 'sweep', ({ kira, foes }) => grapple(kira, foes[0]), '1 AP'],
    ['fast-hands', 'reload', ({ kira }) => (kira.cards = ['loose-rounds']), '1 AP'],
    ['tinkerer', 'craft', ({ kira }) => (kira.cards = ['rags']), '2 AP'],
  ])('%s makes %s cheaper', (perk, action, arrange, price) => {
    const cost = (perks) =>
      withPerks('K.z', perks, arrange)
        .script.menu('kira')
        .actions.find(({ id }) => id.startsWith(action)).cost;
    expect(cost([perk])).toBe(price);
    expect(cost([])).not.toBe(price);
  });

  test.each([
    ['marksman', 'quick', 5],
    ['brawler', 'melee', 7],
  ])('%s adds 1 to a %s roll', (perk, action, face) => {
    const kills = (perks) => {
      const play = withPerks('Kz', perks);
      return !play.act('kira', action, play.foes[0]).roll(face).lives(play.foes[0]);
    };
    expect([kills([perk]), kills([])]).toEqual([true, false]);
  });

  test('Sidestep, Thick Skin and Resistant keep a hero going', () => {
    expect(withPerks('Kz', ['sidestep']).end(4).kira.prone).toBe(false);
    expect(withPerks('Kz', ['thick-skin']).end(1, 3).kira.infection).toBe(0);
    const play = withPerks('K.', ['resistant'], ({ kira }) => (kira.infection = 1));
    expect([play.round().kira.infection, play.round().kira.infection]).toEqual([1, 2]);
  });

  test('Runner sprints 4, and Slip Past ignores grab zones', () => {
    expect(withPerks('K...e', ['runner']).act('kira', 'move', 'e').kira.turn.ap).toBe(2);
    expect(withPerks(['e.', 'Kz'], ['slip-past']).act('kira', 'move', 'e').rolling).toBeUndefined();
  });

  test('Rampage adds 3 to melee, and Break Free throws off even a reaver', () => {
    const raging = withPerks('Kz', ['rampage']).act('kira', 'power');
    expect(raging.act('kira', 'melee', raging.foes[0]).roll(5).state.infected).toEqual([]);
    const held = withPerks('KR', ['break-free'], ({ kira, foes }) => grapple(kira, foes[0])).act(
      'kira',
      'power',
    );
    expect([held.foes[0].holding, held.kira.prone, held.kira.turn.ap]).toEqual([null, false, 4]);
  });
});

describe('the Director', () => {
  const play = (table, card, aim) => table.act(undefined, `card:${card}`, aim);
  const go = (table) => table.act(undefined, 'continue');
  const nextRound = (table) => (table.end().rolling ? table : go(table)).roll(1);

  test('is dealt the mission’s Director cards, which only it can read', () => {
    const script = new Script(exodus, {
      content: CONTENT,
      setup: { options: { director: true } },
    }).deal('surge', 'horde', 'fever');
    const hand = (seat) => script.scene(seat).sheets.at(-1);
    expect(hand(1).cards.map(({ name }) => name)).toEqual(['Surge', 'Horde', 'Fever']);
    expect(hand(0)).toMatchObject({ cards: [], faceDown: 3 });
  });

  test('plays one Director card a round, at its own moment, and discards it', () => {
    const table = directed(open('K.........z'), ['surge', 'horde']).end();
    expect(table.refusal(undefined, 'card:horde')).toMatch(/not played before the infected move/);
    play(table, 'surge');
    expect([table.where(table.foes[0]), table.state.director.hand]).toEqual([[5, 0], ['horde']]);
    expect(table.refusal(undefined, 'card:horde')).toMatch(/Only one card/);
  });

  test('moves a unit under Direct control anywhere within its charge, for good', () => {
    const table = directed(open('K....z...e.g'), ['direct-control']).end();
    play(table, 'direct-control', table.foes[0]);
    expect(table.refusal(undefined, 'direct-control', 'g')).toBeDefined();
    table.act(undefined, 'direct-control', 'e');
    expect(table.isOn(table.foes[0], 'e')).toBe(true);
    expect(go(table).roll(1).end().script.prompt).toMatchObject({
      seat: 1,
      topic: 'direct-control',
    });
  });

  test('places a Director roamer on any unseen active square', () => {
    const table = directed(open('K.x', '##.', '##.', '##e'), [], {
      ask: true,
      mission: always({ kind: 'roamer' }),
    });
    nextRound(table);
    expect(table.refusal(undefined, 'roamer', 'x')).toBeDefined();
    expect(table.act(undefined, 'roamer', 'e').isOn(table.state.infected[0], 'e')).toBe(true);
  });

  test('may make a Director drop off before the spawn roll, and still play a card', () => {
    const table = directed(open('K..........zz'), ['horde']).end();
    table.act(undefined, 'drop-off', table.foes[1]);
    expect(table.state.infected).toEqual([table.foes[0]]);
    expect(play(table, 'horde').rolling).toBe('Turn spawn');
  });

  test('cannot Drop off what the mission is to kill, which would hand the heroes the objective', () => {
    const objectives = [{ id: 'hunt', kind: 'kill', unit: 'siren', text: 'Hunt', after: [] }];
    const table = directed(open('K..........zS'), [], { mission: { objectives } }).end();
    expect(table.refusal(undefined, 'drop-off', table.foes[1])).toMatch(/it stays/);
    expect(table.refusal(undefined, 'drop-off', table.foes[0])).toBeUndefined();
  });

  test('chooses between equidistant heroes, and controls dead ones', () => {
    const table = directed(open('K......z......M'), [], {
      arrange: ({ kira }) => (kira.infection = 15),
    }).end();
    go(table.pick('mike')).roll(1);
    expect(table.where(table.foes[0])).toEqual([11, 0]);
    expect(table.state.infected[1]).toMatchObject({ risen: 'kira', controlled: true });
  });

  test('sways the infected move with Blood Scent, Not Dead Yet, Iron Grip and Ravenous', () => {
    const scent = play(directed('+\n KDo . . . . . z\n+', ['blood-scent']).end(), 'blood-scent');
    expect(scent.where(scent.foes[0])).toEqual([3, 0]);
    const risen = directed(open('K.z'), ['not-dead-yet'], {
      arrange: ({ foes }) => (foes[0].prone = true),
    });
    expect(play(risen.end(), 'not-dead-yet').rolling).toMatch(/grab test/);
    expect(play(directed(open('Mz'), ['iron-grip']).end(), 'iron-grip').roll(5).mike.prone).toBe(
      true,
    );
    expect(
      play(directed(open('Mz'), ['ravenous']).end(), 'ravenous').roll(1, 5).mike.infection,
    ).toBe(1);
  });

  test('sways the spawn with Horde, Stage Direction, Fresh Blood and Lurker', () => {
    const spawning = (card) => {
      const table = directed(
        open('K.............A', '.##############', '..#############'),
        [card],
        { mission: always({ kind: 'point' }) },
      );
      return play(table.end(), card);
    };
    const units = (table) => table.state.infected.map(({ unit }) => unit);
    expect(units(spawning('horde').roll(1, 1))).toEqual(['zombie', 'zombie']);
    expect(units(spawning('stage-direction').pick('3'))).toEqual(['zombie']);
    expect(units(spawning('fresh-blood').roll(1))).toEqual(['newborn']);
    expect(spawning('lurker').roll(1).log).toMatch(/roams in/);
  });

  test('sways the hero move with Damp Powder, Blackout, Full House and Fever', () => {
    const opening = (card, text = open('K........z'), arrange) =>
      play(nextRound(directed(text, [card], { arrange })), card);
    const damp = opening('damp-powder');
    expect(damp.act('kira', 'quick', damp.foes[0]).roll(6).lives(damp.foes[0])).toBe(true);
    const dark = opening('blackout');
    expect(dark.refusal('kira', 'quick', dark.foes[0])).toMatch(/range is 3/);
    expect(opening('fever', undefined, ({ kira }) => (kira.infection = 1)).kira.infection).toBe(4);
    const full = opening('full-house', '+ +-+-+\n KD. .|\n+ +-+-+');
    expect(full.act('kira', 'open').roll(1).state.infected).toHaveLength(1);
  });
});

describe('content', () => {
  const changed = (change) => () => {
    const missions = [{ ...CONTENT.missions[0], ...change }];
    loadContent(exodus.content, [
      {
        format: 'sightline-pack',
        version: 1,
        id: 'p',
        name: 'P',
        game: 'exodus',
        tables: { missions },
      },
    ]);
  };

  test('refuses a mission that names what does not exist', () => {
    expect(changed({ map: 'moon' })).toThrow(/names the map "moon"/);
    expect(changed({ items: [{ unit: 'valve', at: 'attic' }] })).toThrow(
      /no feature with the id "attic"/,
    );
    expect(changed({ objectives: [{ id: 'a', kind: 'task', text: '' }] })).toThrow(/needs a place/);
    expect(changed({ name: 'Mine' })).not.toThrow();
  });

  test('has a power perk in each class, and code for every shipped keyword', () => {
    const classes = CONTENT.perks.filter(({ power }) => power).map((perk) => perk.class);
    expect(classes).toEqual(['agility', 'ballistic', 'melee', 'survival']);
    for (const [table, known] of Object.entries(exodus.content.keywords)) {
      const names = known.map(({ name }) => name);
      expect(
        CONTENT[table].flatMap(({ keywords }) => keywords).filter((name) => !names.includes(name)),
      ).toEqual([]);
    }
  });
});
