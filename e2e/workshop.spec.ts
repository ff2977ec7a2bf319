import { readFileSync, rmSync } from 'node:fs';
import { BattlePage } from './battle-page.ts';
import { type App, expect, test } from './harness/app.ts';

async function openCard(app: App, name: string) {
  const { page } = app;
  await app.home();
  await page.getByRole('link', { name: /Workshop/ }).click();
  await page.getByLabel('Game').selectOption('sedition');
  await page.getByRole('link', { name: /^Units/ }).click();
  await page.getByRole('navigation', { name: 'Cards' }).getByText(name, { exact: true }).click();
  await expect(page.getByRole('heading', { name, exact: true })).toBeVisible();
}

/** What hovering a Revenant shows, once the referee has stood one beside a Samaritan. */
async function oddsOnHover(app: App) {
  let { view } = await app.call('battle.quick', { game: 'sedition', seed: 1 });
  while (view.prompt?.kind !== 'action') ({ view } = await app.call('battle.auto', view));
  const { id, revision, scene } = view;
  const actor = scene.pieces.find(({ name }) => /^Samaritan \d/.test(name))!;
  const target = scene.pieces.find(({ name }) => name.startsWith('Revenant'))!;
  const aims = await app.call('battle.aims', { id, actor: actor.id, action: 'move' });
  const { answer } = aims.find(({ label }) => label.startsWith('1 '))!;
  const at = { x: answer.square!.x + 0.5, y: answer.square!.y + 0.5, z: 0 };
  await app.call('battle.override', {
    id,
    revision,
    override: { kind: 'move', piece: actor.id, at },
  });
  const override = { kind: 'move', piece: target.id, at: actor.at } as const;
  await app.call('battle.override', { id, revision: revision + 1, override });
  await app.home();
  const battle = new BattlePage(app);
  await battle.resume();
  await battle.select(actor.id);
  const { odds } = (await battle.hover(target.id))!.preview;
  await expect(app.page.getByText(odds!.headline)).toBeVisible();
  return odds!;
}

/** A pyramid, as a text STL. */
function pyramid() {
  const corners = ['0 0 0', '20 0 0', '10 20 0', '10 8 35'];
  const faces = [
    [0, 2, 1],
    [0, 1, 3],
    [1, 2, 3],
    [2, 0, 3],
  ].map((face) => {
    const vertices = face.map((corner) => `vertex ${corners[corner]}`).join('\n');
    return `facet normal 0 0 0\nouter loop\n${vertices}\nendloop\nendfacet`;
  });
  return Buffer.from(`solid pyramid\n${faces.join('\n')}\nendsolid pyramid\n`);
}

test('correcting a card changes the odds', async ({ app, page }) => {
  const before = await oddsOnHover(app);
  await openCard(app, 'Revenant');
  await page.getByLabel(/^Defense/).fill('22');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  const after = await oddsOnHover(app);
  expect(after.distribution[0]).toBeGreaterThan(before.distribution[0] + 0.3);
});

test('an STL goes on the table, and in a pack to an empty store', async ({ app, page }) => {
  await openCard(app, 'Samaritan');
  const stl = { name: 'pyramid.stl', mimeType: 'model/stl', buffer: pyramid() };
  await page.getByLabel('Miniature file').setInputFiles(stl);
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.getByRole('link', { name: /^Packs/ }).click();
  await page.getByRole('button', { name: 'Export' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: /Pack file/ }).click();
  const buffer = readFileSync(await (await download).path());

  await app.stop();
  rmSync(app.dataDir, { recursive: true });
  await app.start({ quality: 'low', speed: 'instant' });
  const triangles = async () => {
    await app.home();
    const view = await new BattlePage(app).start('sedition', 1);
    const meshes = view.scene.pieces.filter(({ figure }) => figure?.mesh).length;
    await app.page.waitForFunction(() => window.sightlineTable?.stats().ready);
    const drawn = () => app.page.evaluate(() => window.sightlineTable.stats().triangles);
    return { meshes, drawn, first: await drawn() };
  };
  const plain = await triangles();
  expect(plain.meshes).toBe(0);

  await app.home();
  const chooser = app.page.waitForEvent('filechooser');
  await app.page.getByRole('button', { name: 'Import' }).click();
  await (await chooser).setFiles({ name: 'pack.json', mimeType: 'application/json', buffer });
  await app.page
    .getByRole('dialog')
    .getByRole('button', { name: /^Import/ })
    .click();
  await expect
    .poll(() => app.call('files.list', {}))
    .toContainEqual(expect.objectContaining({ kind: 'pack' }));

  const own = await triangles();
  expect(own.meshes).toBeGreaterThan(0);
  // Four triangles stand where a figure of over a thousand did.
  await expect.poll(own.drawn).toBeLessThan(plain.first - 1000 * own.meshes);
});
