import { expect, test } from 'vitest';
import { ticksOver } from './ticks.ts';

test.each([
  [0, 3, [0, 1, 2, 3]],
  [0, 0, [0, 1]],
  [985, 1240, [900, 1000, 1100, 1200, 1300]],
  [-3, 7, [-4, -2, 0, 2, 4, 6, 8]],
])('ticks cover %d to %d in round steps', (low, high, ticks) => {
  expect(ticksOver(low, high)).toEqual(ticks);
});
