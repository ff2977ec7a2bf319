import { BattlePage } from './battle-page.ts';
import { expect, test } from './harness/app.ts';

test('The Razing: crews, a sneak, the alarm, Reinforcements and the result', async ({ app }) => {
  const battle = new BattlePage(app);
  const topic = async () => (await battle.view()).prompt?.topic;
  await app.home();
  await battle.custom({
    game: 'razing',
    scenario: 'the-razing',
    seed: 3,
    map: 'cooling-towers',
    deployForMe: false,
  });

  expect(await topic()).toBe('deep-recon');
  await battle.choose();
  expect(await topic()).toBe('crew');
  await battle.choose('0-f1', '0-f2');
  await battle.choose();
  await battle.choose('tactic-weak-spot', 'tactic-dead-eye', 'tactic-adrenaline-surge');
  if ((await topic()) === 'underdog') await battle.choose('xp');
  expect(await topic()).toBe('deploy');
  const { scene } = await battle.press('done');

  expect(scene.phase).toBe('Sneak attack');
  expect(scene.areas.filter(({ id }) => id.startsWith('cone-')).length).toBeGreaterThan(1);
  expect(scene.sheets.find(({ title }) => title === 'Reinforcements')).toMatchObject({ cards: [] });
  const sneak = await battle.perform(await battle.advice());
  const crew = sneak.scene.pieces.filter(({ side }) => side === 0);
  expect(crew.map(({ statuses }) => statuses[0]?.name)).toEqual(['Hidden', 'Hidden']);

  const defenders = scene.pieces.filter(({ side }) => side === 1).map(({ id }) => id);
  const reinforced = async () =>
    (await battle.view()).scene.pieces.some(
      ({ id, side }) => side === 1 && !defenders.includes(id),
    );
  while (!(await reinforced())) await battle.perform(await battle.advice());
  await app.page.getByRole('button', { name: 'Expand the log' }).click();
  await expect(battle.log).toContainText('raises the alarm!');

  await battle.finish();
  await expect(battle.result).toContainText('the HVT');
  await expect(battle.result).toContainText('Reputation');
  await expect(battle.result).toContainText('Took part');
});
