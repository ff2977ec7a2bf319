import { describe, expect, test, vi } from 'vitest';
import { corridor } from '../../engine/sample/corridor.ts';
import { testApi } from '../test-bench.ts';

const square = (x) => ({ x, y: 0, floor: 0 });
const strike = { actor: 'west', action: 'strike', target: 'east' };
const wait = { action: 'wait' };
const quiet = { player: 'person', orders: { snare: 'never' } };

/** A battle of Corridor, with `send` citing the latest revision. */
async function duel(setup = {}, game = corridor) {
  const api = testApi({ games: [game] });
  const seats = [quiet, quiet];
  const table = {
    api,
    ...(await api.ask('battle.create', {
      game: 'corridor',
      scenario: 'duel',
      seed: 1,
      seats,
      ...setup,
    })),
    async send(method, input = {}) {
      const { id, revision } = table.view;
      return Object.assign(table, await api.ask(method, { id, revision, ...input }));
    },
    answer: (answer) => table.send('battle.answer', { answer }),
    adjoin: () =>
      table.send('battle.override', {
        override: { kind: 'move', piece: 'east', at: { x: 1.5, y: 0.5, z: 0 } },
      }),
    log: () => api.ask('battle.log', { id: table.view.id }),
  };
  return table;
}

describe('undo', () => {
  test('goes back over the computer’s reply to the person’s last answer', async () => {
    const table = await duel({ seats: [quiet, { player: 'normal' }] });
    const { scene } = table.view;
    const log = await table.log();
    await table.answer(wait);
    await table.send('battle.think');
    expect(table.view.scene).not.toEqual(scene);
    await table.send('battle.undo');
    expect(table.view.scene).toEqual(scene);
    expect(await table.log()).toEqual(log);
  });

  test('stops at a roll', async () => {
    const table = await duel();
    await table.adjoin();
    await table.answer(strike);
    await expect(table.send('battle.undo')).rejects.toThrow(/Dice have been rolled/);
  });

  test('crosses a roll when it is free, and the dice fall the same again', async () => {
    const table = await duel({ freeUndo: true });
    await table.adjoin();
    const { frames } = await table.answer(strike);
    await table.send('battle.undo');
    expect((await table.answer(strike)).frames).toEqual(frames);
  });
});

test('real dice are asked for, checked and logged', async () => {
  const table = await duel({ realDice: true });
  await table.adjoin();
  await table.answer(strike);
  expect(table.view.prompt).toMatchObject({ kind: 'dice', count: 1, sides: 6 });
  await expect(table.answer({ faces: [7] })).rejects.toThrow('Give 1 face, from 1 to 6.');
  await table.answer({ faces: [6] });
  expect(table.view.scene.pieces[1].wounds.left).toBe(1);
  expect(await table.log()).toContainEqual({ kind: 'note', text: 'Real dice: 6.', referee: true });
});

describe('an interrupt', () => {
  /** A battle in which East holds a snare, and West has begun to move. */
  async function snared(order, game) {
    for (let seed = 1; ; seed++) {
      const table = await duel(
        { seed, seats: [quiet, { player: 'person', orders: { snare: order } }] },
        game,
      );
      await table.answer(wait);
      const holds = table.view.scene.sheets[1].cards[0].id === 'snare';
      await table.answer(wait);
      if (holds) return table.answer({ actor: 'west', action: 'move', square: square(3) });
    }
  }

  test.each([
    ['auto', 1.5],
    ['never', 3.5],
  ])('with the standing order %s answers itself', async (order, x) => {
    expect((await snared(order)).view.scene.pieces[0].at.x).toBe(x);
  });

  test('is found again by a new process, at the same prompt', async () => {
    const { api, view } = await snared('ask');
    expect(view).toMatchObject({ viewer: 1, secret: true, prompt: { topic: 'snare' } });
    const later = testApi({ games: [corridor], dataDir: api.dataDir });
    expect((await later.ask('battle.open', { id: view.id })).view).toEqual(view);
  });

  test('that a corrected rule no longer allows resumes at its checkpoint, with a notice', async () => {
    const { api, view } = await snared('ask');
    const step = (battle) => {
      battle.state.duellists[1].x = 2;
      return corridor.step(battle);
    };
    const later = testApi({ games: [{ ...corridor, step }], dataDir: api.dataDir });
    const update = await later.ask('battle.open', { id: view.id });
    expect(update.notice).toMatch(/rule has been corrected/);
    expect(update.view.prompt).toMatchObject({ seat: 0, topic: 'turn' });
  });
});

test('the log shows a seat its own card and veils the other’s', async () => {
  const log = await (await duel()).log();
  expect(log.map(({ text }) => text)).toEqual([
    expect.stringMatching(/^You draw/),
    'A card is drawn.',
  ]);
});

test('a fault in a rule changes nothing', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  function* step(battle) {
    yield* corridor.step(battle);
    if (battle.state.duellists[0].x === 2) throw new Error('Broken.');
  }
  const table = await duel({}, { ...corridor, step });
  const { id, revision } = table.view;
  const answer = { actor: 'west', action: 'move', square: square(2) };
  expect(await table.api.call('battle.answer', { id, revision, answer })).toMatchObject({
    ok: false,
  });
  expect((await table.api.ask('battle.open', { id })).view).toEqual(table.view);
  logged.mockRestore();
});

test('a hint is the computer’s own move, with its reason', async () => {
  const table = await duel();
  const hint = await table.api.ask('battle.hint', { id: table.view.id });
  expect(hint).toMatchObject({ why: 'closes in', answer: { square: square(3) } });
  expect(hint.preview.routes).toHaveLength(1);
});

test('a replay tallies the battle, and can be played on from its middle', async () => {
  const table = await duel({ seats: [{ player: 'normal' }, { player: 'hard' }] });
  while (!table.view.result) await table.send('battle.think');
  const { id, result } = table.view;
  const replay = await table.api.ask('replay.open', { id });
  expect(replay.sides[result.winner]).toMatchObject({ kills: 1, damage: 2, successes: 2 });

  const { scene } = await table.api.ask('replay.frame', { id, frame: 2 });
  const branch = await table.api.ask('replay.branch', { id, frame: 2 });
  expect(branch.view.scene.pieces).toEqual(scene.pieces);
  expect(branch.view.result).toBeUndefined();
  expect(await table.api.ask('replay.open', { id })).toEqual(replay);
});
