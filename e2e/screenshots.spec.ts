// The README's pictures: SIGHTLINE_SCREENSHOTS=docs/pictures npm test -- e2e screenshots
import { join } from 'node:path';
import { BattlePage } from './battle-page.ts';
import { expect, test } from './harness/app.ts';

const FOLDER = process.env.SIGHTLINE_SCREENSHOTS;
const MOMENTS = [
  { game: 'vanguard', seed: 3, round: 2 },
  { game: 'exodus', seed: 3, round: 4 },
  { game: 'sedition', seed: 3, round: 2 },
  { game: 'razing', seed: 3, round: 2 },
];

test.skip(!FOLDER, 'Pictures are taken only when there is a folder for them.');
test.use({ settings: { quality: 'high' } });

for (const { game, seed, round } of MOMENTS) {
  test(`${game}, with an attack in hand`, async ({ app, page }) => {
    let { view } = await app.call('battle.quick', { game, seed });
    for (;;) {
      const due = view.prompt?.kind === 'action' && view.scene.round >= round;
      const hint = due ? await app.call('battle.hint', view) : undefined;
      if (hint?.preview.odds && hint.preview.rays?.length) break;
      ({ view } = await app.call(view.prompt ? 'battle.auto' : 'battle.think', view));
    }
    await app.home();
    const battle = new BattlePage(app);
    await battle.resume();
    const { actor, target } = await battle.advice();
    await battle.select(actor!);
    await battle.hover(target!);
    await expect(battle.preview).toContainText('%');
    await page.screenshot({ path: join(FOLDER!, `${game}.jpg`), quality: 86, timeout: 120_000 });
  });
}
