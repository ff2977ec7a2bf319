import { readFileSync } from 'node:fs';
import { audit, SMALLEST } from './audit.ts';
import { BattlePage } from './battle-page.ts';
import { CampaignPage } from './campaign-page.ts';
import { expect, test } from './harness/app.ts';

test.use({ viewport: SMALLEST });

test('Exodus: lobby, save, death and restore', async ({ app, page }) => {
  const campaign = new CampaignPage(app);
  await campaign.prepare('exodus', 2);
  await audit(page, 'a new campaign');
  await campaign.push(campaign.button('Begin the campaign'));
  const win = async () => {
    await campaign.report();
    await page.getByLabel('Winner').selectOption({ index: 1 });
    await campaign.push(campaign.button('Record the battle'));
  };

  await win();
  await campaign.choose('save');
  const { prompt } = await campaign.view();
  if (prompt?.kind !== 'options') throw new Error('A level-up is due.');
  const perk = prompt.options[0];
  await audit(page, 'a question between battles');
  await campaign.choose(perk.id);
  await campaign.answerUntil((topic) => topic === 'lobby');
  await expect(campaign.question).toContainText('The lobby');
  const saved = await campaign.answerUntil();
  await expect(page.getByRole('article')).toContainText(saved.overview.story!.text);
  await audit(page, 'the dashboard');
  await campaign.tab('Fighters');
  await expect(page.locator('[data-fighter]').first()).toContainText(perk.card!.name);
  await campaign.tab('Now');

  await win();
  await campaign.choose('continue');
  const further = await campaign.answerUntil();
  expect(further.overview.stage).toMatch(/^Mission 3/);

  // The referee removes a hero, which is a death like any other.
  const battle = new BattlePage(app);
  const { scene } = await battle.push(campaign.button('Fight'));
  await campaign.button('Referee').click();
  await page.getByLabel('Change').selectOption(scene.pieces.find(({ side }) => side === 0)!.id);
  await campaign.button('Remove').click();
  await expect(battle.result).toContainText('Defeat');
  await app.restart();
  await app.page.getByRole('link', { name: /^Campaigns/ }).click();
  await campaign.push(app.page.getByRole('link', { name: 'Open' }));

  const restored = await campaign.answerUntil();
  expect(restored.overview.stage).toBe(saved.overview.stage);
  expect(restored.battles).toBe(3);
  await campaign.tab('Timeline');
  await expect(app.page.getByRole('list', { name: 'Entries' })).toContainText('go back to');
  await app.page.getByRole('link', { name: 'Replay' }).click();
  await expect(app.page.getByRole('slider', { name: 'Timeline' })).toBeVisible();
});

test('a gang: battle, injury, advancement, next battle and export', async ({ app, page }) => {
  const name = `<b>O'Brien, "Łucja"`;
  const campaign = new CampaignPage(app);
  await campaign.prepare('razing', 3);
  await page.getByLabel('Goes by').first().fill(name);
  const start = await campaign.push(campaign.button('Begin the campaign'));
  const [leader, victim] = start.overview.members[0].fighters;
  const fighterNow = async (id: string) =>
    (await campaign.view()).overview.members[0].fighters.find((each) => each.id === id)!;

  await campaign.button('Correct a figure').click();
  await page.getByLabel('Whose').selectOption({ label: `${name}: ${leader.card.name}` });
  await page.getByLabel('Figure', { exact: true }).selectOption({ label: 'XP' });
  await page.getByLabel('New value').fill('many');
  await expect(campaign.button('Correct')).toBeDisabled();
  await page.getByLabel('New value').fill('12');
  await campaign.push(campaign.button('Correct'));

  await campaign.report();
  await page.getByLabel('Winner').selectOption({ label: name });
  await page.getByLabel(`Fate of ${victim.card.name}`, { exact: true }).selectOption('casualty');
  await page.getByRole('switch', { name: 'Real dice' }).check();
  await audit(page, 'a report');
  let view = await campaign.push(campaign.button('Record the battle'));
  // Two fours are a Damaged Eye.
  while (!JSON.stringify(await fighterNow(victim.id)).includes('Damaged Eye')) {
    const { prompt } = view;
    expect(prompt, 'the sequence goes on until the injury').toBeDefined();
    if (prompt?.kind === 'dice')
      await page.getByLabel('Faces rolled').fill('4'.repeat(prompt.count));
    view = await campaign.push(
      campaign.button(prompt?.kind === 'dice' ? 'Use these dice' : 'Do it for me'),
    );
  }
  await campaign.button('Campaign settings').click();
  await page.getByRole('switch', { name: 'Real dice' }).uncheck();
  await campaign.push(campaign.button('Save'));

  await campaign.answerUntil((topic) => topic === 'advancement');
  await campaign.push(campaign.question.getByRole('button', { name: /^Toughness/ }));
  const toughness = ({ card }: typeof leader) =>
    Number(card.stats!.find(({ label }) => label === 'T')!.value);
  expect(toughness(await fighterNow(leader.id))).toBe(toughness(leader) + 1);
  await campaign.answerUntil();

  const battle = new BattlePage(app);
  const { scene } = await battle.push(campaign.button('Fight'));
  expect(scene.sides.map((side) => side.name)).toContain(name);
  const { result } = await battle.finish();
  expect(
    result!.fighters.map(({ id }) => id),
    'in Recovery',
  ).not.toContain(victim.id);
  await campaign.push(battle.result.getByRole('link', { name: 'Back to the campaign' }));
  expect((await campaign.view()).battles).toBe(2);

  await campaign.tab('Fighters');
  await audit(page, 'the fighters');
  await page
    .locator(`[data-fighter="${victim.id}"]`)
    .getByRole('button', { name: 'Story' })
    .click();
  await expect(page.getByRole('dialog')).toContainText('Damaged Eye');
  await campaign.button('Close').click();
  await campaign.tab('Charts');
  await expect(page.getByRole('img', { name: /^Reputation by battle/ })).toBeVisible();
  await audit(page, 'the charts');

  const saving = page.waitForEvent('download');
  await campaign.button('Export').click();
  await page.getByRole('menuitem', { name: /^Campaign file/ }).click();
  expect(readFileSync(await (await saving).path(), 'utf8')).toContain(JSON.stringify(name));

  await campaign.tab('Timeline');
  const lastBattle = page
    .getByRole('listitem')
    .filter({ has: page.getByRole('link', { name: 'Replay' }) });
  await lastBattle.getByRole('button', { name: 'Void from here' }).click();
  expect((await campaign.push(campaign.button('Void'))).battles).toBe(1);
  await audit(page, 'the timeline');
  await page.getByRole('link', { name: 'Campaigns' }).click();
  await page.getByRole('link', { name: 'Open' }).waitFor();
  await audit(page, 'the campaigns');
});
