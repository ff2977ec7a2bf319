import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './harness/app.ts';

test('a backup restores from Settings or a file, and is offered after damage', async ({ app }) => {
  const battles = async () => (await app.call('battle.list', {})).length;
  const confirmRestore = async () => {
    const reloaded = app.page.waitForEvent('load');
    await app.page.getByRole('dialog').getByRole('button', { name: 'Restore' }).click();
    await reloaded;
    await expect(app.page.getByRole('link', { name: 'Settings' })).toBeVisible();
    await app.page.waitForLoadState('networkidle');
  };
  const [game] = await app.call('games.list', {});
  await app.call('battle.quick', { game: game.id, seed: 1 });

  await app.page.getByRole('link', { name: 'Settings' }).click();
  await app.page.getByRole('button', { name: 'Back up now' }).click();
  const restore = app.page.getByRole('button', { name: 'Restore', exact: true });
  await restore.scrollIntoViewIfNeeded();
  await app.screenshot('backups');
  await app.call('battle.quick', { game: game.id, seed: 2 });
  await restore.click();
  await confirmRestore();
  expect(await battles()).toBe(1);

  await app.page.getByRole('link', { name: 'Settings' }).click();
  const download = app.page.waitForEvent('download');
  await app.page.getByRole('button', { name: 'Save everything to a file' }).click();
  const saved = await (await download).path();
  await app.call('battle.quick', { game: game.id, seed: 3 });
  const chooser = app.page.waitForEvent('filechooser');
  await app.page.getByRole('button', { name: 'Restore from a file' }).click();
  await (await chooser).setFiles(saved);
  await confirmRestore();
  expect(await battles()).toBe(1);

  await app.stop();
  writeFileSync(join(app.dataDir, 'sightline.db'), 'damaged');
  await app.start();
  const offer = app.page.getByRole('dialog', { name: 'Your saves could not be read' });
  await expect(offer).toBeVisible();
  await app.screenshot('recovery');
  expect(await battles()).toBe(0);
  await offer.getByRole('button', { name: 'Restore the last backup' }).click();
  await expect(offer).toBeHidden();
  expect(await battles()).toBe(1);
});
