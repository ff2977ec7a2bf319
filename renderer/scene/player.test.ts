import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Clock } from './clock.ts';
import { Player } from './player.ts';

const at = (x) => ({ x, y: 0, z: 0 });
const zombie = { id: 'z', at: at(0), facing: 0, height: 1, wounds: { left: 3, max: 3 } };
const walk = { kind: 'move', piece: 'z', path: [at(0), at(1), at(2)], facing: 90 };

function staged(speed, reducedMotion = false) {
  vi.stubGlobal('matchMedia', () => ({ matches: reducedMotion }));
  const clock = new Clock(() => {});
  const player = new Player(clock, () => {});
  player.setPieces([zombie]);
  player.setSpeed(speed);
  return { clock, player };
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('navigator', { userActivation: { hasBeenActive: false } });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a walk passes along its path, and sticks until the next scene', async () => {
  const { clock, player } = staged(1);
  const walking = player.play(walk);
  vi.advanceTimersByTime(105);
  clock.tick();
  expect(player.pieces[0].at.x).toBeCloseTo(1);
  await vi.runAllTimersAsync();
  await walking;
  expect(player.pieces[0]).toMatchObject({ at: at(2), facing: 90 });
  player.setPieces([zombie]);
  expect(player.pieces[0].at).toEqual(at(0));
});

test('skipping finishes wounds and falls, and leaves nothing running', async () => {
  const { clock, player } = staged(1);
  const hurting = player.play({ kind: 'damage', piece: 'z', amount: 2 });
  clock.skip();
  await hurting;
  expect(player.pieces[0].wounds.left).toBe(1);
  const falling = player.play({ kind: 'fall', piece: 'z' });
  clock.skip();
  await falling;
  expect([player.pieces, player.effects.size, clock.running]).toEqual([[], 0, false]);
});

test.each([
  ['instant speed', Infinity, false],
  ['reduced motion', 1, true],
])('%s shows the outcome at once', async (_name, speed, reducedMotion) => {
  const { player } = staged(speed, reducedMotion);
  await player.play(walk);
  expect(player.pieces[0].at).toEqual(at(2));
});

test('thirty walks of two squares are scheduled for under ten seconds', async () => {
  const { player } = staged(1);
  const start = Date.now();
  for (let i = 0; i < 30; i++) await Promise.all([player.play(walk), vi.runAllTimersAsync()]);
  expect(Date.now() - start).toBeLessThan(10_000);
});
