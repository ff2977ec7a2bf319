import { expect, test } from 'vitest';
import { readFaces } from './typed-dice.ts';

test.each(['2 6 8', '2,6,8', ' 2, 6;8 ', '268'])('reads %j as three D8', (text) => {
  expect(readFaces(text, 3, 8)).toEqual({ faces: [2, 6, 8] });
});

test('keeps two digits together on a die that has them', () => {
  expect(readFaces('10 1', 2, 10)).toEqual({ faces: [10, 1] });
});

test.each([
  ['7 1', 'A D6 shows 1 to 6, not “7”.'],
  ['0 1', 'A D6 shows 1 to 6, not “0”.'],
  ['x 1', 'A D6 shows 1 to 6, not “x”.'],
  ['', 'Type 2 faces: there are 0 so far.'],
  ['1 2 3', 'Type 2 faces: there are 3 so far.'],
])('says what is wrong with %j', (text, problem) => {
  expect(readFaces(text, 2, 6).problem).toBe(problem);
});
