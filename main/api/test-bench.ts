import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { type Api, type ApiOptions, createApi } from './api.ts';

/** A folder that goes when the test ends. */
export function testFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'sightline-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The real API over a real, empty store, closed when the test ends. */
export function testApi(options: Partial<ApiOptions> = {}): Api & { dataDir: string } {
  const dataDir = options.dataDir ?? testFolder();
  const api = createApi({ ...options, dataDir });
  onTestFinished(() => api.close());
  return { ...api, dataDir };
}
