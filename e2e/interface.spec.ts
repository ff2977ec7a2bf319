import { readFileSync } from 'node:fs';
import { audit, expectAccessible, SMALLEST } from './audit.ts';
import { BattlePage } from './battle-page.ts';
import { GAME_IDS, SECRETIVE_GAME } from './game-ids.ts';
import { expect, test } from './harness/app.ts';
import { createBattle, did, playUntil, takeBack } from './positions.ts';

const [GAME] = GAME_IDS;

test.use({ viewport: SMALLEST });

test('killed in the middle of an attack, it resumes at the same prompt', async ({ app }) => {
  const steps = await playUntil(app, GAME, (all) => did(all.at(-1), 'attack'));
  await takeBack(app, steps, 1);
  await app.call('battle.realDice', { id: steps[0].before.id, on: true });
  await app.home();
  const battle = new BattlePage(app);
  await battle.resume();
  const before = await battle.perform(steps.at(-1)!.answer);
  expect(before.noOverride, 'the step is unfinished').toBeDefined();
  const said = await battle.prompt.getByRole('status').innerText();

  await app.kill();
  if (!app.page.isClosed()) await expect(app.page.getByRole('alert')).toContainText('connection');
  await app.restart();
  const after = await battle.resume();
  expect([after.prompt, after.scene]).toEqual([before.prompt, before.scene]);
  expect(await battle.prompt.getByRole('status').innerText()).toBe(said);

  let { prompt } = after;
  while (prompt?.kind !== 'dice') ({ prompt } = await battle.doItForMe());
  await battle.typeDice([0]);
  await expect(battle.prompt.getByRole('alert')).toContainText(`shows 1 to ${prompt.sides}`);
  const faces = Array.from({ length: prompt.count }, () => 2);
  await battle.typeDice(faces);
  await expect(battle.log).toContainText(`Real dice: ${faces.join(', ')}`);
});

test('hint, undo, the referee, standing orders, the rules and a picture', async ({ app, page }) => {
  const battle = new BattlePage(app);
  const start = await battle.custom({ game: GAME, seed: 5, freeUndo: true });
  const button = (name: string) => page.getByRole('button', { name, exact: true });

  await button('Hint').click();
  await expect(page.getByRole('status', { name: 'Hint' })).not.toBeEmpty();
  expect((await battle.push(button('Do that'))).scene).not.toEqual(start.scene);
  await page.keyboard.press('Control+z');
  expect((await battle.view()).scene).toEqual(start.scene);

  while ((await battle.view()).noOverride) await battle.doItForMe();
  const { pieces } = (await battle.view()).scene;
  const victim = pieces.findLast(({ side }) => side === 1)!;
  const neighbour = pieces.find(({ side }) => side === 1)!;
  await button('Referee').click();
  await battle.click(victim.id);
  await audit(page, 'the referee');
  expect((await battle.push(button('Remove'))).scene.pieces).toHaveLength(pieces.length - 1);
  await expect(battle.log).toContainText('Referee');
  await battle.click(neighbour.id);
  await button('Move').click();
  const moved = (await battle.click(victim.at)).scene.pieces.find(({ id }) => id === neighbour.id)!;
  expect(Math.hypot(moved.at.x - victim.at.x, moved.at.y - victim.at.y)).toBeLessThan(0.3);
  await page.getByLabel('Change').selectOption('');
  await button('Add').click();
  expect((await battle.click(neighbour.at)).scene.pieces).toHaveLength(pieces.length);
  await page.keyboard.press('Escape');

  const order = start.seats[0].orders[1];
  await button('Players and standing orders').click();
  await page
    .getByRole('radiogroup', { name: order.label })
    .getByRole('radio', { name: 'Never' })
    .click();
  expect((await battle.view()).seats[0].orders[1].setting).toBe('never');
  await audit(page, 'players and standing orders');
  await button('Close').click();

  const { reference } = (await app.call('games.list', {}))[0];
  await button('Rules').click();
  await page.getByRole('searchbox').fill(reference.at(-1)!.title);
  await expect(page.getByRole('article').first()).toContainText(reference.at(-1)!.text);
  await page.keyboard.press('Escape');
  await page.keyboard.press('?');
  await audit(page, 'the keys');
  await page.keyboard.press('Escape');

  const saving = page.waitForEvent('download');
  await button('Save a picture').click();
  expect(readFileSync(await (await saving).path()).toString('latin1', 1, 4)).toBe('PNG');
});

test.describe('with events played out', () => {
  test.use({ settings: { speed: 'slow' } });

  test('a waypoint and a dragged facing, a skipped turn, and a fault that loses nothing', async ({
    app,
    page,
  }) => {
    const battle = new BattlePage(app);
    const { id, scene } = await battle.quick(GAME);
    const { actor, action } = await battle.advice();
    const from = scene.pieces.find((piece) => piece.id === actor)!.at;
    const places = (await app.call('battle.aims', { id, actor, action })).map(
      ({ answer }) => answer.at!,
    );
    const away = ({ x, y }: typeof from) => Math.hypot(x - from.x, y - from.y);
    const [waypoint, end] = places
      .filter((place) => away(place) > 2)
      .toSorted((a, b) => away(a) - away(b));
    await battle.select(actor!);
    await battle.click(waypoint, { shift: true });
    await battle.hover(end);
    const east = await page.evaluate((point) => window.sightlineProbe.project(point)!, {
      ...end,
      x: end.x + 3,
    });
    await page.mouse.down();
    await page.mouse.move(east.x, east.y, { steps: 2 });
    await page.mouse.up();
    const move = (await battle.view()).scene.pieces.find((piece) => piece.id === actor)!;
    expect(Math.cos((move.facing * Math.PI) / 180)).toBeGreaterThan(0.98);
    const walked = (await app.call('battle.log', { id })).findLast(({ kind }) => kind === 'move');
    const path = walked?.kind === 'move' ? walked.path : [];
    expect(path.some(({ x, y }) => Math.hypot(x - waypoint.x, y - waypoint.y) < 0.2)).toBe(true);

    await battle.prompt.locator('[data-action]').last().click();
    await expect(battle.prompt.getByRole('button', { name: 'Pause' })).toBeVisible();
    await page.keyboard.press('Space');
    const before = await battle.view();

    // The buttons are drawn with this, so the next redraw of them throws.
    await page.evaluate(() => Object.assign(Map, { kept: Map.groupBy, groupBy: undefined }));
    await page.keyboard.press('n');
    await expect(page.getByText('This screen ran into a fault')).toBeVisible();
    expect(app.errors.splice(0).join()).toContain('groupBy');
    await page.evaluate(() => Object.assign(Map, { groupBy: Reflect.get(Map, 'kept') }));
    const after = await battle.push(page.getByRole('button', { name: 'Try again' }));
    expect(after.scene).toEqual(before.scene);
  });
});

test('the curtain falls before a secret shows, and not again for the same player', async ({
  app,
  page,
}) => {
  const { id } = await createBattle(app, SECRETIVE_GAME, 1, ['person', 'person']);
  await app.home();
  const battle = new BattlePage(app);
  const curtain = page.getByRole('region', { name: 'Hand-over' });
  await battle.resume();
  let view = await battle.liftCurtain();
  const first = view.viewer;
  while (!(await curtain.isVisible())) view = await battle.doItForMe();

  const { view: hidden } = await app.call('battle.open', { id });
  expect(hidden.secret).toBe(true);
  expect(hidden.viewer).not.toBe(view.viewer ?? first);
  await expect(curtain).toContainText(hidden.scene.sides[hidden.viewer!].name);
  await expectAccessible(page, 'the curtain');
  const unseen = hidden.scene.sheets.flatMap(({ cards }) => cards.map(({ name }) => name));
  const known = JSON.stringify(view.scene);
  const sheets = page.locator('[data-panel="sheets"]');
  const secrets = unseen.filter((name) => !known.includes(name));
  expect(secrets).not.toEqual([]);
  for (const name of secrets) await expect(sheets).not.toContainText(name);
  await battle.liftCurtain();
  await expect(sheets).toContainText(secrets[0]);
});

test('a finished battle: result, replay, summary, playing on, and the bin', async ({
  app,
  page,
}) => {
  const battle = new BattlePage(app);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const { id, result } = await battle.custom({ game: GAME, seed: 2, players: ['easy', 'easy'] });
  await expect(battle.result).toContainText(result!.headline);
  await audit(page, 'the result');

  await battle.result.getByRole('link', { name: 'Replay' }).click();
  const { frames, sides } = await app.call('replay.open', { id });
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  await button('Play').click();
  await expect.poll(async () => Number(await timeline.inputValue())).toBeGreaterThan(1);
  const fall = frames.findIndex(({ events }) => events.some(({ kind }) => kind === 'fall'));
  await timeline.fill(String(fall - 1));
  await button('Step forward').click();
  await expect(battle.log).toContainText(frames[fall].events.findLast(({ text }) => text)!.text);
  await button('Expand the log').click();
  await battle.log.getByRole('button', { name: 'Details' }).last().click();
  await expect(battle.log).toContainText(/\dD\d/);
  await audit(page, 'a replay');
  await button('Summary').click();
  await expect(page.getByRole('row', { name: sides[0].name })).toContainText(
    `${sides[0].successes} successes`,
  );
  await audit(page, 'the summary');
  await button('Close').click();

  await button('Play on from here').click();
  await page.waitForURL(/#\/battle\//);
  expect(page.url()).not.toContain(id);
  await page.evaluate(() => location.assign('#/battles'));
  await expect(button('Move to the bin')).toHaveCount(2);
  await audit(page, 'the battles');
  await button('Move to the bin').last().click();
  await button('Dismiss').last().click();
  await page.getByRole('link', { name: 'Bin' }).click();
  await audit(page, 'the bin');
  await button('Restore').click();
  await expect(page.getByText('The bin is empty')).toBeVisible();
  expect(await app.call('battle.list', {})).toHaveLength(2);
});

test('the guide waits for the player, and Home then offers the battle with its picture', async ({
  app,
  page,
}) => {
  const battle = new BattlePage(app);
  const { tutorial } = (await app.call('games.list', {}))[0];
  const { prompt } = await battle.quick(GAME, 'Learn');
  const guide = page.getByRole('region', { name: 'Guide' });
  const waits = tutorial.findIndex(({ until }) => until);
  for (let step = 0; step < waits; step++)
    await guide.getByRole('button', { name: 'Next' }).click();
  await expect(guide).toContainText(tutorial[waits].text);
  await audit(page, 'the guide');
  if (tutorial[waits].until === 'select' && prompt?.kind === 'action')
    await battle.select(prompt.actors[0]);
  else await battle.doItForMe();
  await expect(guide).toContainText(tutorial[waits + 1].text);

  await page.getByRole('button', { name: 'Home', exact: true }).click();
  await expect(page.getByRole('link', { name: /^Continue/ }).locator('img')).toHaveAttribute(
    'src',
    /^data:image/,
  );
  await audit(page, 'Home');
});

test('set-up, rules and settings are tidy, and settings outlive a restart', async ({ app }) => {
  const visit = async (name: string) => {
    await app.page.getByRole('link', { name }).first().click();
    await app.page.getByRole('link', { name: 'Home' }).waitFor();
  };
  await visit('Custom');
  await app.page.getByLabel('Seed').fill('lucky');
  await expect(app.page.getByRole('button', { name: 'Start the battle' })).toBeDisabled();
  await audit(app.page, 'set-up');
  for (const screen of ['Rules', 'Settings']) {
    await app.page.getByRole('link', { name: 'Home' }).click();
    await visit(screen);
    await audit(app.page, screen);
  }
  await app.page.getByRole('switch', { name: 'Colour-blind palette' }).click();
  await app.page.getByRole('radio', { name: '125%' }).click();
  await expect.poll(async () => (await app.call('settings.get', {})).scale).toBe(1.25);
  await app.restart();
  await visit('Settings');
  await expect(app.page.getByRole('switch', { name: 'Colour-blind palette' })).toBeChecked();
  await expect(app.page.locator('html')).toHaveCSS('font-size', '20px');
});
