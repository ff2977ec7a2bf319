import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{main,renderer,shared,scripts,e2e}/**/*.test.{ts,tsx}'],
    // Rules keep no module state, so test files can share their imports.
    isolate: false,
    // By itself vitest leaves one core idle, which on a small machine is half of it.
    maxWorkers: '100%',
    // A guard against hangs on a busy machine. Speed is measured by `npm run bench`.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
