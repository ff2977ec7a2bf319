import { describe, expect, test } from 'vitest';
import { corridor } from '../../engine/sample/corridor.ts';
import { GAMES } from '../../games/registry.ts';
import { testApi } from '../test-bench.ts';
import { simulateCampaign } from './simulate.ts';

async function feud({ player = 'person', realDice = false } = {}) {
  const api = testApi({ games: [corridor] });
  const members = [{ player }, { player }];
  const wanted = { game: 'corridor', name: 'Feud', members, seed: 1, realDice };
  const book = {
    api,
    view: await api.ask('campaign.create', wanted),
    ask: (method, input) =>
      api.ask(method, { id: book.view.id, revision: book.view.revision, ...input }),
    send: async (method, input) => (book.view = await book.ask(method, input)),
    report: (winner) =>
      book.send('campaign.report', {
        fixture: book.view.fixtures[0].id,
        report: { winner, fighters: [] },
      }),
    reopen: (game = corridor) =>
      testApi({ games: [game], dataDir: api.dataDir }).ask('campaign.open', { id: book.view.id }),
  };
  return book;
}

test('a battle on a real table goes through the same sequence, with real dice', async () => {
  const book = await feud({ realDice: true });
  await book.report(1);
  await book.send('campaign.answer', { answer: { faces: [5] } });
  expect(await book.reopen()).toEqual(book.view);
  const { standings, history } = await book.send('campaign.answer', { answer: { picks: ['no'] } });
  expect(standings[1]).toMatchObject({ won: 1, lost: 0, totals: { purse: 5 } });
  expect(history.map((totals) => totals[1].purse)).toEqual([0, 5]);
});

test('a result counts once, even if the process dies before it is taken in', async () => {
  const book = await feud({ player: 'normal' });
  const { battle } = await book.ask('campaign.fight', { fixture: '0' });
  let { view } = await book.api.ask('battle.open', { id: battle });
  while (!view.result) ({ view } = await book.api.ask('battle.think', view));
  expect((await book.reopen()).battles).toBe(1);
  expect((await book.reopen()).battles).toBe(1);
  expect((await book.send('campaign.open')).battles).toBe(1);
});

test('a battle with no second tries cannot be begun again', async () => {
  const book = await feud();
  await book.ask('campaign.fight', { fixture: '0' });
  await book.send('campaign.open');
  await expect(book.ask('campaign.fight', { fixture: '0' })).rejects.toThrow(/no second tries/);
});

test('recorded outcomes stand when the rules change', async () => {
  const book = await feud({ player: 'normal' });
  const { standings } = await book.report(0);
  const step = () => expect.unreachable();
  const later = await book.reopen({ ...corridor, campaign: { ...corridor.campaign, step } });
  expect(standings[0].totals.purse).toBeGreaterThan(0);
  expect(later.standings).toEqual(standings);
});

test('corrections are further entries, and can themselves be voided', async () => {
  const book = await feud({ player: 'normal' });
  await book.report(0);
  const { standings } = await book.send('campaign.correct', { dial: 'purse-1', value: 40 });
  expect(standings[1].totals.purse).toBe(40);
  const voided = await book.send('campaign.void', { position: 1, reason: 'wrong winner' });
  expect(voided).toMatchObject({ battles: 0, standings: [{ won: 0 }, { totals: { purse: 0 } }] });
  const timeline = await book.ask('campaign.timeline');
  expect(timeline.map((entry) => entry.voided)).toEqual([false, true, true, true, false]);
  const restored = await book.send('campaign.void', { position: timeline[0].position });
  expect(restored.standings).toEqual(standings);
});

describe.each(
  [corridor, ...GAMES].filter((game) => game.campaign).map((game) => [game.info.id, game]),
)('a simulated campaign of %s', (id, game) => {
  test('is the same when it is read again from its ledger', async () => {
    const api = testApi({ games: [game] });
    const played = await simulateCampaign(api, { game: id, battles: 2, seed: 1 });
    const view = await api.ask('campaign.open', { id: played.id });
    const later = testApi({ games: [game], dataDir: api.dataDir });
    expect(played.battles).toBe(2);
    expect(await later.ask('campaign.open', { id: played.id })).toEqual(view);
    expect(view.fixtures.length).toBeGreaterThan(0);
  });
});
