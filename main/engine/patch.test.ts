import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { copySharing, diff, patch } from './patch.ts';

test('a stored patch turns one value into the other', async () => {
  const value = fc.jsonValue().map((json) => JSON.parse(JSON.stringify({ json })));
  const plain = value.filter((each) => !JSON.stringify(each).match(/__proto__/));
  await fc.assert(
    fc.property(plain, plain, (before, after) => {
      patch(before, JSON.parse(JSON.stringify(diff(before, after))));
      expect(before).toEqual(after);
    }),
    { seed: 1 },
  );
});

test('a patch from a file cannot reach a prototype', () => {
  patch({}, [
    [['__proto__', 'spoilt'], true],
    [['constructor', 'prototype', 'spoilt'], true],
  ]);
  expect({}.spoilt).toBeUndefined();
});

test('a sharing copy equals a copy by JSON, whatever it is made over', async () => {
  const value = fc.jsonValue().filter((each) => !JSON.stringify(each).match(/__proto__|-0/));
  await fc.assert(
    fc.property(value, value, (earlier, json) => {
      const live = { json, absent: undefined, list: [undefined, Infinity] };
      const copy = copySharing(live, { json: earlier, absent: 1, list: [] });
      expect(JSON.stringify(copy)).toBe(JSON.stringify(live));
    }),
    { seed: 1 },
  );
});

test('a sharing copy keeps what is unchanged, and nothing of the live value', () => {
  const live = { still: { x: 1 }, moved: { x: 1 } };
  const first = copySharing(live);
  live.moved.x = 2;
  const second = copySharing(live, first);
  expect(second.still).toBe(first.still);
  expect([first.moved.x, second.moved.x]).toEqual([1, 2]);
});
