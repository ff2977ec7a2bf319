import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { diff, patch } from './patch.ts';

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
