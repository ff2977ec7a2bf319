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
