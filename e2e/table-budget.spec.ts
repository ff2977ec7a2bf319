import { GAMES } from '../main/games/registry.ts';
import { BattlePage } from './battle-page.ts';
import { expect, test } from './harness/app.ts';

const DRAW_CALLS = 150;
const TRIANGLES = 300_000;
/** Set this to draw every scenario, rather than each game's most crowded. */
const EVERY_SCENARIO = process.env.SIGHTLINE_EVERY_SCENARIO !== undefined;

const stats = (page) => page.evaluate(() => window.sightlineTable.stats());
const drawn = (page) => page.waitForFunction(() => window.sightlineTable?.stats().ready);

async function openTable(app, game, scenario?) {
  const view = await new BattlePage(app).start(game, 1, scenario);
  await drawn(app.page);
  return view;
}

/** A game's scenarios, from the one that starts with the most on its board. */
async function busiest(app, { id: game, scenarios }) {
  const sizes = [];
  for (const { id: scenario } of scenarios) {
    const { view } = await app.call('battle.quick', { game, scenario, seed: 1 });
    const board = await app.call('battle.board', { hash: view.board });
    const scenery = board.kind === 'table' ? board.terrain : board.props;
    sizes.push({ scenario, size: view.scene.pieces.length * 5 + scenery.length });
  }
  return sizes.sort((a, b) => b.size - a.size).map(({ scenario }) => scenario);
}

for (const { info } of GAMES) {
  test(`${info.name}'s busiest table keeps within the low level's budget`, async ({ app }) => {
    const game = (await app.call('games.list', {})).find(({ id }) => id === info.id);
    const ranked = await busiest(app, game);
    for (const scenario of EVERY_SCENARIO ? ranked : ranked.slice(0, 1)) {
      const { scene } = await openTable(app, info.id, scenario);
      const { drawCalls, triangles } = await stats(app.page);
      const figures = `${scene.pieces.length} pieces, ${drawCalls} calls, ${triangles} triangles`;
      console.log(`${info.id} ${scenario}: ${figures}`);
      expect(drawCalls).toBeGreaterThan(0);
      expect(drawCalls).toBeLessThanOrEqual(DRAW_CALLS);
      expect(triangles).toBeLessThanOrEqual(TRIANGLES);
    }
  });
}

test('an idle table draws no frame in ten seconds, and wakes for the wheel', async ({
  app,
  page,
}) => {
  await openTable(app, GAMES[0].info.id);
  const quiet = async () => {
    const { frames } = await stats(page);
    await page.waitForTimeout(500);
    return (await stats(page)).frames === frames;
  };
  await expect.poll(quiet).toBe(true);
  const { frames } = await stats(page);
  await page.waitForTimeout(10_000);
  expect((await stats(page)).frames).toBe(frames);

  await page.getByTestId('table').hover();
  await page.mouse.wheel(0, -200);
  await expect.poll(async () => (await stats(page)).frames).toBeGreaterThan(frames);
});

test('twenty battles leave no geometry or texture behind', async ({ app, page }) => {
  test.slow();
  // What is held does not depend on the window, and a small one draws much sooner.
  await page.setViewportSize({ width: 640, height: 400 });
  const battles = [];
  for (const { info } of GAMES) {
    battles.push((await app.call('battle.quick', { game: info.id, seed: 1 })).view.id);
  }
  for (let opened = 0; opened < 20; opened++) {
    await page.evaluate(
      (id) => location.assign(`#/battle/${id}`),
      battles[opened % battles.length],
    );
    await drawn(page);
    expect((await stats(page)).geometries).toBeGreaterThan(0);
    await page.evaluate(() => location.assign('#/'));
    await page.waitForFunction(() => !window.sightlineTable.stats().ready);
    expect(await stats(page)).toMatchObject({ geometries: 0, textures: 0 });
  }
});

test('a lost WebGL context says so, and the table comes back', async ({ app, page }) => {
  const before = await openTable(app, GAMES[0].info.id);
  const table = page.getByTestId('table');
  await table
    .locator('canvas')
    .first()
    .evaluate((canvas) =>
      canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
    );
  await expect(table.getByRole('alert')).toContainText('The graphics were interrupted');
  await expect(table.getByRole('alert')).toBeHidden();
  await drawn(page);
  expect((await stats(page)).triangles).toBeGreaterThan(0);
  expect((await new BattlePage(app).view()).scene).toEqual(before.scene);
});
