import { centreOf } from '../shared/geometry.ts';
import { BattlePage } from './battle-page.ts';
import { expect, test } from './harness/app.ts';

const square = (x: number, y: number, floor = 0) => ({ x, y, floor });
const placeOf = (view, piece: string) => view.scene.pieces.find(({ id }) => id === piece).at;

test('the first mission is won by clicking on the board', async ({ app }) => {
  test.slow();
  const battle = new BattlePage(app);
  let view = await battle.start('exodus', 7);
  await battle.select('kira');
  await battle.hover(view.scene.pieces.find(({ side }) => side === 1)!.id);
  await expect(battle.preview).toContainText(/to kill.*sees (Kira|Mike) and charges/);
  while (!view.result) view = await battle.perform(await battle.advice());
  await expect(battle.result).toContainText('The heroes get through');
});

test('two heroes board the rib, and one drives it', async ({ app }) => {
  const battle = new BattlePage(app);
  await battle.start('exodus', 1, 'the-sound');
  await battle.select('kira');
  await battle.click(square(2, 11));
  await battle.select('mike');
  await battle.click(square(2, 11));
  await battle.click(square(3, 10));
  const view = await battle.press('turn-right');
  expect(view.scene.pieces.find(({ id }) => id === 'rib')).toMatchObject({
    at: centreOf(square(3, 11)),
    facing: 0,
  });
  expect(placeOf(view, 'kira')).toEqual(centreOf(square(3, 11)));
  await expect(battle.log).toContainText('Mike turns the rib right.');
  await app.screenshot('exodus-rib');
});

test('a hero climbs the stairs', async ({ app }) => {
  const { view } = await app.call('battle.quick', {
    game: 'exodus',
    seed: 1,
    scenario: 'dead-reckoning',
  });
  const override = { kind: 'move', piece: 'kira', at: centreOf(square(13, 1)) } as const;
  await app.call('battle.override', { id: view.id, revision: view.revision, override });
  await app.home();
  const battle = new BattlePage(app);
  await battle.resume();
  await battle.select('kira');
  await app.screenshot('exodus-stairs');
  await battle.click(square(13, 0));
  const climbed = await battle.press('climb');
  expect(placeOf(climbed, 'kira')).toEqual(centreOf(square(13, 0, 1)));
  expect(placeOf(await battle.click(square(13, 2, 1)), 'kira')).toEqual(centreOf(square(13, 2, 1)));
});

test('a Director plays a secret card from behind the curtain', async ({ app }) => {
  await app.home();
  const battle = new BattlePage(app);
  await battle.custom({
    game: 'exodus',
    seed: 1,
    players: ['person', 'person'],
    options: { director: true },
  });
  let view = await battle.liftCurtain();
  while (view.prompt?.seat !== 1) {
    expect(view.scene.sheets.at(-1)).toMatchObject({ cards: [], faceDown: 3 });
    await battle.press('end');
    view = await battle.liftCurtain();
  }
  const { actions } = await battle.menu();
  const card = actions.find(
    ({ id, ruledOut, aim }) => id.startsWith('card:') && !ruledOut && aim === 'none',
  )!;
  await app.screenshot('exodus-director');
  await battle.press(card.id);
  await battle.liftCurtain();
  await expect(battle.log).toContainText(`The Director plays ${card.label}.`);
});
