import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolders } from '../../e2e/harness/folders.ts';
import { isInstalled } from './install.js';
import { isNewEnough } from './node.js';

const scratch = scratchFolders();

test('accepts only a Node that runs TypeScript and better-sqlite3', () => {
  const versions = ['20.20.2', '22.12.0', '22.18.0', '23.1.0', '24.0.0', '26.1.0'];
  expect(versions.filter(isNewEnough)).toEqual(['22.18.0', '24.0.0', '26.1.0']);
});

test('installs only when a required package is missing or differs from the lock file', () => {
  const root = scratch();
  const write = (file, packages) => writeFileSync(join(root, file), JSON.stringify({ packages }));
  write('package-lock.json', {
    '': { version: '0.1.0' },
    'node_modules/needed': { version: '2.0.0' },
    'node_modules/other-system': { version: '1.0.0', optional: true },
  });
  expect(isInstalled(root)).toBe(false);
  mkdirSync(join(root, 'node_modules'));
  write('node_modules/.package-lock.json', { 'node_modules/needed': { version: '1.0.0' } });
  expect(isInstalled(root)).toBe(false);
  write('node_modules/.package-lock.json', { 'node_modules/needed': { version: '2.0.0' } });
  expect(isInstalled(root)).toBe(true);
});
