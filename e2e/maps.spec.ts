import { join } from 'node:path';
import { BattlePage } from './battle-page.ts';
import { expect, test } from './harness/app.ts';

const CORPUS = process.env.SIGHTLINE_CORPUS;

/** The map editor, worked with the pointer on the canvas. */
function editorOn(page) {
  const pixelOf = async ([x, y, z = 0]) => {
    await page.waitForFunction(() => window.sightlineTable?.stats().ready);
    return page.evaluate((point) => window.sightlineTable.project(point), { x, y, z });
  };
  return {
    problems: page.getByRole('list', { name: 'Problems' }),
    sight: page.getByRole('status', { name: 'Sight' }),
    button: (name) => page.getByRole('button', { name, exact: true }).click(),
    choose: (name, label) => page.getByLabel(name, { exact: true }).selectOption({ label }),
    async type(name, value) {
      await page.getByLabel(name, { exact: true }).fill(String(value));
      await page.getByLabel(name, { exact: true }).press('Enter');
    },
    async stroke(from, to = from) {
      const [start, end] = [await pixelOf(from), await pixelOf(to)];
      await page.mouse.move(start.x, start.y);
      await page.mouse.down();
      await page.mouse.move(end.x, end.y);
      await page.mouse.up();
    },
    saved: () => expect(page.getByRole('status', { name: 'Saving' })).toHaveText('Saved'),
  };
}

async function openEditor(page, game, link) {
  await page.evaluate((id) => location.assign(`#/workshop/${id}/maps`), game);
  await page.getByRole('link', { name: link }).first().click();
  return editorOn(page);
}

/** Starts a battle from the editor, makes one move, and returns the board that it is played on. */
async function testPlay(app) {
  const battle = new BattlePage(app);
  const view = await battle.push(app.page.getByRole('button', { name: 'Test play' }));
  const after = await battle.perform(await battle.advice());
  expect(after.revision).toBeGreaterThan(view.revision);
  return app.call('battle.board', { hash: view.board });
}

test('a small square map is drawn, checked, reloaded and played on', async ({ app, page }) => {
  const editor = await openEditor(page, 'sedition', 'New map');
  await editor.type('Width', 14);
  await editor.type('Depth', 8);
  await editor.button('Zones');
  await editor.stroke([0.5, 0.5], [1.5, 1.5]);
  await expect(editor.problems).toContainText('too small');
  await editor.button('Undo');
  await editor.stroke([0.5, 0.5], [2.5, 7.5]);
  await editor.choose('Mark', 'Strain zone');
  await editor.stroke([11.5, 0.5], [13.5, 7.5]);

  await editor.button('Walls');
  await editor.stroke([7, 0.1], [7, 7.9]);
  await expect(editor.problems).toContainText('cannot be reached');
  await editor.choose('Draw', 'Door');
  await editor.stroke([7, 3.5]);
  await editor.button('Ground');
  await editor.choose('Ground', 'Chasm');
  await editor.stroke([4.5, 6.5], [5.5, 7.5]);
  await expect(editor.problems).toHaveText('Ready to play.');

  await editor.button('Sight');
  await editor.stroke([4.5, 3.5], [9.5, 3.5]);
  await expect(editor.sight).toHaveText('Blocked: closed door');
  await editor.stroke([7, 3.5, 0.5]);
  await expect(editor.sight).toHaveText('Clear');
  await editor.saved();

  await page.reload();
  const board = await testPlay(app);
  expect(board).toMatchObject({ width: 14, height: 8 });
  expect(board.edges.map(({ kind }) => kind).sort()).toEqual(['door', ...Array(7).fill('wall')]);
  expect(board.legend[board.floors[0][7][5]].ground).toBe('chasm');
});

test('a measured table is laid out and played on', async ({ app, page }) => {
  const editor = await openEditor(page, 'vanguard', 'New map');
  await editor.button('Terrain');
  await editor.choose('Piece', 'Hill');
  await editor.stroke([6, 13], [16, 23]);
  await editor.choose('Piece', 'Stone wall');
  await editor.stroke([9, 18, 1], [13, 18, 1]);
  await editor.type('Height', 2);
  await editor.button('Turn right');
  await editor.choose('Piece', 'House');
  await editor.stroke([26, 18]);
  await editor.button('Select');
  await editor.stroke([26, 19], [28, 19]);
  await expect(page.getByLabel('East', { exact: true })).toHaveValue('28');
  await editor.button('Sight');
  await editor.stroke([20, 18], [34, 18]);
  await expect(editor.sight).toHaveText('Blocked: house, height 5');

  const { terrain } = await testPlay(app);
  expect(terrain).toMatchObject([
    { kind: 'hill', top: 1 },
    { look: 'stone-wall', base: 1, top: 3 },
    { look: 'house' },
  ]);
});

test('an imported map blocks sight until its door is opened', async ({ page }) => {
  test.skip(!CORPUS, 'SIGHTLINE_CORPUS is not set.');
  await page.evaluate(() => location.assign('#/workshop/exodus/maps'));
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: /^Import/ }).click();
  await (await chooser).setFiles(join(CORPUS, 'maps', 'offset-origin.dd2vtt'));
  const dialog = page.getByRole('dialog', { name: 'Import' });
  await expect(dialog).toContainText('10 by 10 squares');
  await dialog.getByRole('button', { name: 'Import', exact: true }).click();
  await page.getByRole('button', { name: 'Open', exact: true }).click();

  const editor = editorOn(page);
  await editor.button('Sight');
  await editor.stroke([3.5, 4.5], [6.5, 4.5]);
  await expect(editor.sight).toHaveText('Blocked: wall');
  await editor.stroke([3.5, 1.5], [6.5, 1.5]);
  await expect(editor.sight).toHaveText('Blocked: closed door');
  await editor.stroke([5, 1.5, 0.5]);
  await expect(editor.sight).toHaveText('Clear');
});
