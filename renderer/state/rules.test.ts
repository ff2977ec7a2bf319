import { expect, test } from 'vitest';
import { entryFor, searchRules, splitAtRules } from './rules.ts';

const entries = [
  { section: 'Fighting', title: 'Cover', text: 'A Piercing shot is still hindered.' },
  { section: 'Keywords', title: 'Piercing (n)', text: 'Worsens armour saves.' },
  { section: 'Fighting', title: 'Fire', text: 'Burns.' },
  { section: 'Keywords', title: 'Rapid Fire', text: 'More shots.' },
  { section: 'Keywords', title: 'C++', text: 'A title that looks like a pattern.' },
];
const titles = (found) => found.map(({ title }) => title);

test('a keyword finds its entry whatever value it carries', () => {
  expect(entryFor(entries, 'Piercing (2)')?.title).toBe('Piercing (n)');
  expect(entryFor(entries, 'rapid fire 1')?.title).toBe('Rapid Fire');
  expect(entryFor(entries, 'Rapid')).toBeUndefined();
});

test('a search wants every word, and puts matching titles first', () => {
  expect(titles(searchRules(entries, ' piercing'))).toEqual(['Piercing (n)', 'Cover']);
  expect(titles(searchRules(entries, 'saves keywords'))).toEqual(['Piercing (n)']);
  expect(searchRules(entries, 'nothing')).toEqual([]);
});

test('a sentence links the longest whole title', () => {
  expect(splitAtRules(entries, 'Rapid Fire at the Fireman, with Piercing.')).toEqual([
    '',
    'Rapid Fire',
    ' at the Fireman, with ',
    'Piercing',
    '.',
  ]);
});
