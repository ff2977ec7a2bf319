import { expect, test } from 'vitest';
import { Flags } from './flags.ts';

const read = (line) => new Flags(line.split(' '), ['n'], ['json']);

test.each([
  ['--n 4', 4],
  ['--n=4', 4],
  ['--n -1', -1],
  ['--n +2', 2],
  ['--json --n 5+', 5],
])('reads %s as %d', (line, value) => {
  expect(read(line).integer('n')).toBe(value);
});

test.each([
  ['--json', '--n is required'],
  ['--n', '--n needs a value'],
  ['--n --json', '--n needs a value'],
  ['--m 1', 'Unknown option --m'],
  ['--n 1.5', 'whole number, not "1.5"'],
  ['--n 3x', 'whole number, not "3x"'],
  ['--n 99999999999999999999', 'whole number'],
  ['--n 0', 'at least 1'],
  ['--n 10', 'at most 9'],
])('refuses %s', (line, cause) => {
  expect(() => read(line).integer('n', { min: 1, max: 9 })).toThrow(cause);
});

test('keeps plain arguments in order, wherever the options are', () => {
  expect(read('a --json b --n 1 -- --c').positionals).toEqual(['a', 'b', '--c']);
});
