import { describe, expect, test } from 'vitest';
import { testApi } from '../../../api/test-bench.ts';
import { open, Table, wield } from '../testing/table.ts';

async function begin(options = {}) {
  const api = testApi();
  const members = [{ player: 'person' }, { player: 'normal' }];
  const book = {
    api,
    view: await api.ask('campaign.create', {
      game: 'exodus',
      name: 'Run',
      members,
      seed: 1,
      options,
    }),
    ask: (method, input) =>
      api.ask(method, { id: book.view.id, revision: book.view.revision, ...input }),
    send: async (method, input) => (book.view = await book.ask(method, input)),
    /** A campaign gives its heroes ids of its own. */
    id: (text) =>
      text.replace(
        /kira|mike/,
        (name) => book.view.overview.members[0].fighters[name === 'kira' ? 0 : 1].id,
      ),
    keyed: (answers) =>
      Object.fromEntries(Object.entries(answers).map(([id, value]) => [book.id(id), value])),
    pick: (...picks) => book.send('campaign.answer', { answer: { picks } }),
    report: (winner, answers = {}) =>
      book.send('campaign.report', {
        fixture: book.view.fixtures[0].id,
        report: { winner, fighters: [], answers: book.keyed(answers) },
      }),
    /** Takes the first perk on offer, and leaves the lobby untouched. */
    async ready() {
      while (book.view.prompt) await book.pick(book.view.prompt.options[0].id);
    },
    async win(ticket = 'continue', answers = {}) {
      await book.report(0, answers);
      await book.pick(ticket);
      await book.ready();
    },
    parts: (index) =>
      book.view.overview.members[0].fighters[index].card.parts.map(({ name }) => name),
    stat: (label) =>
      book.view.overview.members[0].fighters[0].stats.find((each) => each.label === label).value,
    mission: () => book.view.fixtures[0]?.scenario,
  };
  return book;
}

test('the Lobby levels up where the mission allows, and reloads, crafts and exchanges', async () => {
  const book = await begin();
  await book.report(0, {
    'kira:rounds-1': 2,
    'kira:card-pistol-magazine': 1,
    'kira:card-rags': 1,
    'mike:card-alcohol': 1,
  });
  await book.pick('continue');
  expect(book.view.prompt.options.map(({ id }) => id)).not.toContain('slip-past');
  await book.pick('runner');
  await book.pick('brawler');
  await book.pick(book.id('reload:kira:1:pistol-magazine'));
  await book.pick('exchange');
  await book.pick(
    book.view.prompt.options.find(({ label }) => label === 'Alcohol: Mike to Kira').id,
  );
  await book.pick(book.id('craft:kira:med-pack'));
  await book.pick('ready');
  expect(book.stat('Pistol')).toBe('17/17');
  expect(book.parts(0)).toEqual(expect.arrayContaining(['Med Pack', 'Runner']));
  await book.report(0);
  expect((await book.pick('continue')).prompt.topic).toBe('lobby');
});

test('ammunition, perks and infection carry into the next mission', async () => {
  const book = await begin();
  await book.win('continue', { 'kira:rounds-2': 3, 'kira:infection': 5 });
  const { battle } = await book.ask('campaign.fight', { fixture: book.view.fixtures[0].id });
  const { view } = await book.api.ask('battle.open', { id: battle });
  const [kira] = view.scene.sheets;
  expect(kira.counters.map(({ value }) => value)).toEqual([4, 17, 3, 5]);
  expect(kira.cards.map(({ name }) => name)).toContain('Sidestep');
});

test('finishing a mission discards melee weapons, and puts the discards face up under the deck', () => {
  const play = new Table(open('Kx'), {
    mission: { objectives: [{ id: 'out', kind: 'escape', text: 'Out', at: 'x', after: [] }] },
    arrange({ kira, state }) {
      wield(kira, 'shiv');
      state.deck = { fresh: ['tape'], under: ['rags'], discards: ['nails'] };
    },
  });
  const { fighters, carry } = play.act('kira', 'move', 'x').script.result;
  expect(fighters[0].state.gear.map(({ card }) => card)).toEqual(['rac-armour', 'pistol', 'fifty']);
  expect(carry).toEqual({ fresh: ['tape'], under: ['rags', 'nails'] });
});

describe('a Save ticket', () => {
  test('is where a failure or retiring leads, with what the heroes had then', async () => {
    const book = await begin();
    await book.win('save', { 'kira:rounds-1': 9 });
    await book.win('continue', { 'kira:rounds-1': 1 });
    await book.report(1);
    await book.ready();
    expect([book.mission(), book.stat('Pistol'), book.stat('Perks')]).toEqual([
      'house-call',
      '9/17',
      '1',
    ]);
    await book.win();
    await book.send('campaign.activity', { activity: 'retire' });
    await book.ready();
    expect(book.mission()).toBe('house-call');
  });

  test('can be used three times, and eight missions end the campaign', async () => {
    const book = await begin();
    for (let saves = 0; saves < 3; saves++) await book.win('save');
    await book.report(0);
    await expect(book.pick('save')).rejects.toThrow(/All three/);
    await book.ready();
    for (let more = 0; more < 3; more++) await book.win();
    expect((await book.report(0)).overview.ending.winner).toBe(0);
    expect(book.view.fixtures).toEqual([]);
  });

  test('is not needed in a relaxed campaign, which tries the same mission again', async () => {
    const book = await begin({ relaxed: true });
    await book.win();
    await book.report(1);
    await book.ready();
    expect([book.mission(), book.view.fixtures[0].final]).toEqual(['house-call', false]);
  });
});

test('a Pause is resumed once, and is no save: a failure goes back to the start', async () => {
  const book = await begin();
  await book.win('pause');
  expect(book.view.fixtures).toEqual([]);
  await book.send('campaign.activity', { activity: 'resume' });
  await book.ready();
  expect(book.view.activities.map(({ id }) => id)).not.toContain('resume');
  await book.report(1);
  expect([book.mission(), book.stat('Perks')]).toEqual(['last-orders', '0']);
});
