import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

/** Call once in a test file. Gives empty folders that are removed after its last test. */
export function scratchFolders(): () => string {
  const root = mkdtempSync(join(tmpdir(), 'sightline-test-'));
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  return () => mkdtempSync(join(root, 'data-'));
}
