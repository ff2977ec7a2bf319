import type { BattleView } from '../shared/battle.ts';
import { audit, SMALLEST } from './audit.ts';
import { BattlePage } from './battle-page.ts';
import { GAME_IDS } from './game-ids.ts';
import { expect, test } from './harness/app.ts';
import { did, playUntil, takeBack } from './positions.ts';

const MOST_KEYED_ANSWERS = 60;

test.use({ viewport: SMALLEST });

/** Moves the focus along its group with the arrow keys, to the first control that matches. */
async function arrowTo({ page }: BattlePage, selector: string): Promise<void> {
  const arrived = () =>
    page.evaluate((wanted) => document.activeElement!.matches(wanted), selector);
  for (let presses = 0; !(await arrived()); presses++) {
    expect(presses, `arrow presses to reach ${selector}`).toBeLessThan(60);
    await page.keyboard.press('ArrowRight');
  }
}

/** Answers by keyboard: a move from the list if `moving`, and otherwise whatever ends the turn. */
async function answerByKeys(battle: BattlePage, moving: boolean): Promise<BattleView> {
  const { keyboard } = battle.page;
  const { prompt, revision } = await battle.view();
  if (prompt?.kind === 'action' && !(await battle.selected())) await keyboard.press('Tab');
  const open =
    prompt?.kind === 'action' ? (await battle.menu()).actions.filter((each) => !each.ruledOut) : [];
  const move = open.find(({ primary, aim }) => primary && (aim === 'point' || aim === 'square'));
  const action = (moving ? move : open.findLast(({ ends }) => ends)) ?? move;
  if (action) {
    await keyboard.press('Enter');
    await arrowTo(battle, `[data-action="${action.id}"]`);
  } else {
    await keyboard.press('h');
    await expect(battle.prompt.getByRole('button', { name: 'Do that' })).toBeFocused();
  }
  await keyboard.press('Enter');
  if ((await battle.view()).revision === revision) {
    await expect(battle.prompt.locator(':focus:not([data-action])')).toBeVisible();
    await keyboard.press('Enter');
  }
  const after = await battle.view();
  expect(after.revision).toBeGreaterThan(revision);
  return after;
}

for (const game of GAME_IDS) {
  test(`${game}: three clicks from launch to a move, and on to the result`, async ({
    app,
    page,
  }) => {
    const battle = new BattlePage(app);
    const { prompt, scene } = await battle.quick(game);
    if (prompt?.kind !== 'action') throw new Error(`It opens with a question: ${prompt?.text}`);
    const actor = prompt.actors[0];
    await battle.select(actor);
    const { id } = await battle.view();
    const move = (await battle.menu()).actions.find(
      ({ primary, aim }) => primary && aim !== 'piece',
    )!;
    const aims = await app.call('battle.aims', { id, actor, action: move.id });
    const from = scene.pieces.find((piece) => piece.id === actor)!.at;
    const places = aims.map(({ answer }) => (answer.square ?? answer.at)!);
    const near = (place: { x: number; y: number }) =>
      Math.abs(Math.hypot(place.x - from.x, place.y - from.y) - 3);
    await battle.click(places.toSorted((a, b) => near(a) - near(b))[0]);

    const log = await app.call('battle.log', { id });
    expect(log.findLast((event) => event.kind === 'move' && event.piece === actor)).toBeDefined();
    expect(battle.clicks).toBeLessThanOrEqual(3);

    const { result } = await battle.finish();
    await expect(battle.result).toContainText(result!.headline);
    await battle.result.getByRole('link', { name: 'Home' }).click();
    await expect(page.getByRole('heading', { name: 'Sightline' })).toBeVisible();
  });

  test(`${game}: select, move and attack in five clicks, on a tidy screen`, async ({
    app,
    page,
  }) => {
    const steps = await playUntil(app, game, (all) => {
      const [move, attack] = all.slice(-2);
      const own = attack?.answer.target !== undefined && move.answer.actor === attack.answer.actor;
      return own && did(move, 'move') && !move.answer.via?.length && did(attack, 'attack');
    });
    const [move, attack] = steps.slice(-2);
    await takeBack(app, steps, 2);
    await app.home();
    const battle = new BattlePage(app);
    const { id } = await battle.resume();
    const attacks = async () =>
      (await app.call('battle.log', { id })).filter(({ kind }) => kind === 'attack').length;
    const before = await attacks();

    battle.clicks = 0;
    await battle.perform(move.answer);
    await battle.select(attack.answer.actor!);
    await battle.hover(attack.answer.target!);
    await expect(battle.preview).toContainText('%');
    await audit(page, `the table of ${game}`);
    await battle.perform({ ...attack.answer, toggles: undefined });
    expect(await attacks()).toBeGreaterThan(before);
    expect(battle.clicks).toBeLessThanOrEqual(5);
  });

  test(`${game}: a whole turn by keyboard alone`, async ({ app, page }) => {
    const battle = new BattlePage(app);
    await app.call('battle.quick', { game, seed: 1 });
    await app.home();
    const resume = page.getByRole('link', { name: /^Continue/ });
    await resume.waitFor();
    while (!(await resume.evaluate((link) => link === document.activeElement)))
      await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');

    const start = await battle.view();
    const placesOf = ({ scene }: BattleView, side: number) =>
      JSON.stringify(scene.pieces.filter((piece) => piece.side === side).map(({ at }) => at));
    let view = await answerByKeys(battle, true);
    expect(placesOf(view, 0)).not.toBe(placesOf(start, 0));
    const turnOver = () =>
      placesOf(view, 1) !== placesOf(start, 1) || view.scene.round > start.scene.round;
    for (let answers = 0; !turnOver(); answers++) {
      expect(answers).toBeLessThan(MOST_KEYED_ANSWERS);
      view = await answerByKeys(battle, false);
    }
    expect(battle.clicks).toBe(0);
  });
}
