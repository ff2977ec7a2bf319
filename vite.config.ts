import { builtinModules } from 'node:module';
import { defineConfig, type UserConfig } from 'vite';

// Nothing travels over a network, so readable stack traces are worth more than small files.
const COMMON = { minify: false, reportCompressedSize: false, emptyOutDir: true };

/** One bundle for each `--mode`. The launcher builds those whose sources have changed. */
const BUNDLES: Record<string, UserConfig> = {
  main: {
    build: {
      ...COMMON,
      ssr: true,
      target: 'node22',
      outDir: 'out/main',
      rolldownOptions: {
        input: {
          cli: 'main/hosts/cli/cli.ts',
          electron: 'main/hosts/electron/electron.ts',
          worker: 'main/opponent/worker.ts',
        },
        external: ['electron', ...builtinModules],
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  // A sandboxed preload must be one CommonJS file that requires nothing but `electron`.
  preload: {
    ssr: { noExternal: true },
    build: {
      ...COMMON,
      ssr: true,
      outDir: 'out/preload',
      rolldownOptions: {
        input: 'main/hosts/electron/preload.ts',
        external: ['electron'],
        output: { format: 'cjs', entryFileNames: 'preload.cjs' },
      },
    },
  },
  renderer: {
    root: 'renderer',
    build: {
      ...COMMON,
      target: 'es2024',
      outDir: '../out/renderer',
      chunkSizeWarningLimit: 10_000,
      modulePreload: { polyfill: false },
      license: { fileName: 'third-party-licences.md' },
      // "use client" means nothing outside a server framework.
      rolldownOptions: { checks: { moduleLevelDirective: false, pluginTimings: false } },
    },
  },
};

export default defineConfig(({ mode }) => {
  const bundle = BUNDLES[mode];
  if (!bundle) throw new Error(`Pass --mode with one of: ${Object.keys(BUNDLES).join(', ')}`);
  return { logLevel: 'warn', ...bundle };
});
