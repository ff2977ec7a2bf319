import { BattlePage } from './battle-page.ts';
import { type App, expect, test } from './harness/app.ts';

const at = (x, y, z = 0) => ({ x, y, z });

interface Stage {
  scenario?: string;
  map: string;
  rosters: string[];
  /** Where the referee puts models, by id, before the first Turn: x, y and facing. */
  places: Record<string, number[]>;
  /** With these standing orders, a person takes over the second side. */
  theirOrders?: Record<string, 'ask' | 'never'>;
}

/** A first Turn for a person, with the models where the test wants them and Power to spend. */
async function stage(app: App, { scenario, map, rosters, places, theirOrders }: Stage) {
  const battle = new BattlePage(app);
  await app.home();
  const ids = rosters.map((name) => `vanguard-${name}`);
  let view = await battle.custom({ game: 'vanguard', scenario, map, seed: 3, rosters: ids });
  const overrides = [
    ...Object.entries(places).map(([piece, [x, y, facing]]) => ({
      kind: 'move',
      piece,
      at: at(x, y),
      facing,
    })),
    { kind: 'dial', dial: 'power-0', value: 6 },
  ];
  for (const override of overrides) {
    ({ view } = await app.call('battle.override', {
      id: view.id,
      revision: view.revision,
      override,
    }));
  }
  if (theirOrders)
    await app.call('battle.seat', { id: view.id, seat: 1, player: 'person', orders: theirOrders });
  await app.home();
  await battle.resume();
  return battle;
}

/** Declines whatever is asked in the middle of an action. */
async function settle(battle: BattlePage) {
  for (let view = await battle.view(); view.prompt && view.prompt.topic !== 'turn'; ) {
    view = view.prompt.kind === 'options' ? await battle.choose('no') : await battle.press('stay');
  }
}

const ROAD = { map: 'kings-road', rosters: ['frostmark-raiders', 'barrow-procession'] };

test('a battle is played from Home to the result, moving, shooting and charging', async ({
  app,
}) => {
  const places = { a9: [5, 18, 0], b3: [14, 18, 180], a3: [32, 18, 180], b7: [26, 18, 0] };
  const battle = await stage(app, { ...ROAD, places });

  await battle.select('a9');
  await battle.click(at(7, 18));
  await battle.hover('b3');
  await expect(battle.preview).toContainText('Clear sight');
  await app.screenshot('vanguard-shot');
  await battle.click('b3');
  await expect(battle.log).toContainText('Clan Hunter shoots at Charnel Hulk');
  await battle.press('again');

  await battle.select('a3');
  await battle.hover('b7');
  await expect(battle.preview).toContainText(/\d+% to kill/);
  await app.screenshot('vanguard-charge');
  await battle.click('b7');
  await expect(battle.log).toContainText('Snow Troll charges Bone Soldier 1');
  await settle(battle);

  const { result } = await battle.finish();
  await expect(battle.result).toContainText(result!.headline);
  await expect(battle.result).toContainText('Next Kings of War army');
  await app.screenshot('vanguard-result');
});

test('a boosted spell is drawn before it is cast', async ({ app }) => {
  const places = { a2: [8, 18, 0], b7: [15, 18, 180], b8: [16, 19.2, 180] };
  const battle = await stage(app, { ...ROAD, places });
  await battle.select('a2');
  await battle.press('boost:lightning-bolt');
  const { preview } = (await battle.hover('b7'))!;
  expect(preview).toMatchObject({ areas: [{ label: 'Area Effect' }], marks: [{ piece: 'b8' }] });
  await app.screenshot('vanguard-spell');
  await battle.click('b7');
  await expect(battle.log).toContainText('Storm Seer casts Boosted Lightning Bolt');
  await expect(battle.log).toContainText('To hit Bone Soldier 2');
});

test('a Group Assault survives the server being killed between two blows', async ({ app }) => {
  const places = { a5: [8, 17, 0], a6: [8, 19, 0], b3: [14, 18, 180] };
  const theirOrders = { retaliation: 'ask', 'saving-die': 'never' } as const;
  const battle = await stage(app, { ...ROAD, places, theirOrders });
  await battle.select('a5');
  await battle.perform({ actor: 'a5', action: 'group-assault' });
  await battle.choose('a6');
  await battle.select('a5');
  await battle.click('b3');
  await battle.select('a6');
  await battle.hover('b3');
  await expect(battle.preview).toContainText('Outnumbering');
  await app.screenshot('vanguard-assault');
  const before = await battle.click('b3');
  await expect(battle.log).toContainText('Berserker charges Charnel Hulk');
  await expect(battle.log).toContainText(/(Hearthguard|Berserker) attacks Charnel Hulk/);
  expect(before.prompt).toMatchObject({ topic: 'retaliate', piece: 'b3' });

  await app.kill();
  await app.restart();
  await app.home();
  const after = await battle.resume();
  expect([after.prompt, after.scene]).toEqual([before.prompt, before.scene]);
  await battle.choose('yes');
  await expect(battle.log).toContainText('Charnel Hulk retaliates against');
});

test('a model climbs a ladder to a beacon', async ({ app }) => {
  const tower = {
    scenario: 'light-the-beacons',
    map: 'broken-watch',
    places: { a7: [30, 26, 270] },
  };
  const battle = await stage(app, { ...ROAD, ...tower });
  await battle.select('a7');
  const { preview } = (await battle.hover(at(30, 22.6, 3)))!;
  expect(preview.routes![0].flags).toMatchObject([{ label: 'Ladder, 3"' }]);
  await app.screenshot('vanguard-ladder');
  const { scene } = await battle.click(at(30, 22.6, 3));
  expect(scene.pieces.find(({ id }) => id === 'a7')!.at.z).toBe(3);
});
