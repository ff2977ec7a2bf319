import { fileURLToPath } from 'node:url';
import { runProgram } from './program.ts';

// This file runs as out/main/cli.js, or straight from source while rules are being worked on.
const fromSource = import.meta.url.endsWith('.ts');
const worker = fromSource ? '../../opponent/worker.ts' : './worker.js';
const renderer = fromSource ? '../../../out/renderer' : '../renderer';

process.exitCode = await runProgram(process.argv.slice(2), {
  workerUrl: new URL(worker, import.meta.url),
  rendererDir: fileURLToPath(new URL(renderer, import.meta.url)),
});
