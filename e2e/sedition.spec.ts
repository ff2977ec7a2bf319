import type { Marker } from '../shared/scene.ts';
import { BattlePage } from './battle-page.ts';
import { expect, test } from './harness/app.ts';

test.describe('as the Vanguard, asked about reflexes', () => {
  test.use({ settings: { orders: { sedition: { reflex: 'ask' } } } });

  test('Breach is played to its end by clicking, with a reflex on the way', async ({ app }) => {
    test.slow();
    const battle = new BattlePage(app);
    let view = await battle.start('sedition', 12);
    let reflexes = 0;
    while (!view.result) {
      const reflex = view.prompt?.topic === 'reflex';
      if (reflex) await expect(battle.prompt).toContainText('Threat Response');
      if (reflex && reflexes === 0) await app.screenshot('sedition-reflex');
      view = await battle.perform(await battle.advice());
      reflexes += Number(reflex);
    }
    expect(reflexes).toBeGreaterThan(0);
    await expect(battle.result).toContainText(/The (Vanguard|Strain) wins/);
    await app.screenshot('sedition-result');
  });
});

test('the Strain moves its Nano by the stack, spawns a model and evolves it', async ({ app }) => {
  const battle = new BattlePage(app);
  const setup = { game: 'sedition', scenario: 'steel-beach-head', seed: 1 };
  let view = await battle.custom({ ...setup, players: ['random', 'person'] });
  while (view.prompt?.topic !== 'nano') view = await battle.perform(await battle.advice());

  const stacks = view.scene.markers.filter(({ look }) => look === 'nano');
  const remoteness = ({ at }: Marker) =>
    Math.max(...stacks.map((stack) => Math.hypot(stack.at.x - at.x, stack.at.y - at.y)));
  const cysts = view.scene.markers.filter(({ name }) => name === 'Necrocyst');
  const cyst = cysts.sort((a, b) => remoteness(a) - remoteness(b))[0]!;
  const square = { x: Math.floor(cyst.at.x), y: Math.floor(cyst.at.y), floor: 0 };
  for (const stack of stacks) {
    await battle.select(stack.id);
    if ((await battle.hover(square))?.answer) await battle.click(square);
  }
  await app.screenshot('sedition-nano');

  const before = view.scene.pieces.map(({ id }) => id);
  await battle.press('spawn:revenant');
  view = await battle.click(square);
  const born = view.scene.pieces.find(({ id }) => !before.includes(id))!;
  expect(born.name).toMatch(/^Revenant/);

  view = await battle.perform({ action: 'evolve', target: born.id });
  expect(view.scene.pieces.find(({ id }) => id === born.id)!.name).toMatch(/^Stalker/);
  await expect(battle.log).toContainText('evolves into Stalker');
});

test('a Tactic is dragged from the Tac-Net to a trooper', async ({ app, page }) => {
  await app.call('settings.set', { values: { orders: { sedition: { 'tac-net': 'ask' } } } });
  const battle = new BattlePage(app);
  const setup = { game: 'sedition', scenario: 'breach', seed: 1 };
  let view = await battle.custom(setup);
  while (view.prompt?.kind !== 'distribute') view = await battle.doItForMe();
  const [bin] = view.prompt.bins;
  const { at } = view.scene.pieces.find(({ id }) => id === bin.piece)!;
  await battle.hover(bin.piece!);
  const spot = await page.evaluate((point) => window.sightlineProbe.project(point), at);
  await battle.prompt.locator('[data-token]').first().hover();
  await page.mouse.down();
  await page.mouse.move(spot!.x, spot!.y, { steps: 3 });
  await page.mouse.up();
  await expect(battle.prompt.locator(`[data-bin="${bin.id}"] output`)).toHaveText('1');
});
