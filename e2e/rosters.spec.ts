import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { audit } from './audit.ts';
import { BattlePage } from './battle-page.ts';
import { expect, test } from './harness/app.ts';

const FIXTURES = join(import.meta.dirname, '..', 'main', 'api', 'rosters', 'fixtures');

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const total = (page: Page) => page.getByLabel('Total', { exact: true });

async function newRoster(page: Page, noun: string, faction: string): Promise<void> {
  await page.getByRole('link', { name: /^Rosters/ }).click();
  await page.getByRole('link', { name: `New ${noun}` }).click();
  await page.getByRole('list', { name: 'Factions' }).getByRole('button', { name: faction }).click();
  await expect(total(page)).toHaveText('0');
}

async function pick(page: Page, opener: string, ...files: string[]): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await button(page, opener).click();
  await (await chooser).setFiles(files);
}

async function download(page: Page, format: string, to: string): Promise<string> {
  const started = page.waitForEvent('download');
  await button(page, 'Export').click();
  await page.locator(`[data-id="${format}"]`).click();
  await (await started).saveAs(to);
  return to;
}

test('a warband is built from nothing, outlives a crash, is printed and is played', async ({
  app,
}, info) => {
  await newRoster(app.page, 'warband', 'Frostmark Clans');
  let { page } = app;
  await page.getByLabel('Name', { exact: true }).fill('Ωmega Жук');
  await page.getByLabel('Search units').fill('raider');
  await button(page, 'Add Clan Raider').click();
  await expect(page.getByLabel('Broken rules')).toContainText('Command');
  await page.getByLabel('Model’s name').fill('Ástrid');
  await page.getByRole('radio', { name: 'Equip' }).click();
  await button(page, 'Add Bow').click();
  await expect(page.getByLabel('Receipt')).toContainText('Bow');
  const one = Number(await total(page).textContent());
  await button(page, 'Copy Ástrid').click();
  await expect(total(page)).toHaveText(String(2 * one));
  await button(page, 'Move Clan Raider up').click();
  await expect(page.getByLabel('Models').getByRole('listitem').last()).toContainText('Ástrid');
  await page.keyboard.press('Control+z');
  await button(page, 'Undo').click();
  await expect(total(page)).toHaveText(String(one));
  await page.getByRole('radio', { name: 'Paint' }).click();
  await button(page, 'Crimson and gold').click();
  await button(page, 'Fill the rest for me').click();
  await expect(page.getByText('Legal, and ready to play.')).toBeVisible();
  await audit(page, 'builder');
  await app.screenshot('roster-builder');
  const points = await total(page).textContent();

  await app.restart();
  page = app.page;
  await page.getByRole('link', { name: /^Rosters/ }).click();
  await page.getByRole('link', { name: 'Ωmega Жук' }).click();
  await expect(total(page)).toHaveText(points!);
  const cards = await download(page, 'pdf-A4', info.outputPath('cards.pdf'));
  expect(readFileSync(cards, 'latin1')).toContain('/Subtype /Image');
  const { scene } = await new BattlePage(app).push(button(page, 'Play this roster'));
  expect(scene.pieces.find(({ name }) => name === 'Ástrid')?.figure).toMatchObject({
    left: 'bow',
    palette: { primary: '#9c2222' },
  });
});

test('a gang is played after a warning, and its battle is exported and imported', async ({
  app,
  page,
}, info) => {
  await newRoster(page, 'gang', 'Ironwrights');
  await button(page, 'Add Rigger').click();
  await page.getByRole('radio', { name: 'Equip' }).click();
  await button(page, 'Add Autorifle').click();
  await expect(page.getByLabel('Receipt')).toContainText('Autorifle');
  await app.screenshot('roster-equip');
  await button(page, 'Play this roster').click();
  await expect(page.getByRole('dialog')).toContainText('The gang has no Leader.');
  const { scene } = await new BattlePage(app).push(button(page, 'Play anyway'));
  expect(scene.sides[0].name).toBe('Ironwrights gang');

  await app.home();
  await page.getByRole('link', { name: /^Battles/ }).click();
  await pick(page, 'Import', await download(page, 'json', info.outputPath('battle.json')));
  await expect(page.getByRole('radio', { name: 'Keep both' })).toBeChecked();
  await page.getByRole('dialog').getByRole('button', { name: 'Import', exact: true }).click();
  await expect(page.getByRole('link', { name: 'Replay' })).toHaveCount(2);
});

test('a catalogue comes in by the file picker, and a gang by a drop', async ({ app, page }) => {
  const dialog = page.getByRole('dialog');
  const confirm = dialog.getByRole('button', { name: 'Import', exact: true });
  await pick(page, 'Import', join(FIXTURES, 'fenfolk.cat'));
  await expect(dialog.getByRole('alert')).toContainText('needs its game system file');
  await expect(confirm).toBeDisabled();
  await pick(page, 'Add files', join(FIXTURES, 'vanguard.gst'));
  await expect(dialog).toContainText('A faction of 4 units');
  await audit(page, 'import preview');
  await app.screenshot('import-preview');
  await confirm.click();
  await button(page, 'Build a roster').click();
  await dialog.getByRole('button', { name: 'Fenfolk' }).click();
  await button(page, 'Add Marsh Reeve').click();
  await expect(total(page)).toHaveText('38');
  await button(page, 'Move to the bin').click();
  await expect(page.getByText('No rosters of your own yet')).toBeVisible();

  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'gang.txt'));
      return transfer;
    },
    readFileSync(join(FIXTURES, 'yaktribe.json'), 'utf8'),
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
  await expect(dialog).toContainText('3 models, 255 credits, as in the file');
  await confirm.click();
  await expect(page.getByRole('link', { name: 'Renée’s Rats & Co' })).toBeVisible();
  // A fresh page has none of the messages that float over the list.
  await page.reload();
  await expect(page.getByRole('link', { name: 'Renée’s Rats & Co' })).toBeVisible();
  await audit(page, 'rosters');
});
