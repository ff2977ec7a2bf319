// The door behind every npm script. It has no dependencies and runs on Node 20, because its job is
// to get a newer Node, the dependencies and a build.
import { join } from 'node:path';
import { installChromiumIfMissing } from './launcher/browsers.js';
import { buildIfStale } from './launcher/build.js';
import { runChecks } from './launcher/checks.js';
import { installIfStale } from './launcher/install.js';
import { alone } from './launcher/lock.js';
import { findNode } from './launcher/node.js';
import {
  exitWith,
  putFirstOnPath,
  ROOT,
  runCommandLine,
  runForeground,
  toolScript,
} from './launcher/run.js';
import { start } from './launcher/start.js';

// npm moves to the package's folder, but file names are relative to where the user typed them.
const userFolder = process.env.INIT_CWD ?? process.cwd();

const TASKS = {
  build: () => 0,
  start: (node, args) => start(node, args, userFolder),
  cli: (node, args) => runCommandLine(node, args, userFolder),
  test: runChecks,
  dist: async (node, args) => {
    const exit = await runForeground(node, [toolScript('electron-builder'), ...args]);
    return exit.code;
  },
  bench: async (node, args) => {
    installIfStale(node, join(ROOT, 'bench'));
    installChromiumIfMissing(node);
    return (await runForeground(node, ['bench/main.ts', ...args])).code;
  },
  script: async (node, args) => (await runForeground(node, args)).code,
};

function setUp() {
  const node = findNode();
  putFirstOnPath(node);
  installIfStale(node);
  buildIfStale(node);
  return node;
}

await exitWith(async () => {
  const [task, ...args] = process.argv.slice(2);
  const node = await alone(setUp);
  return TASKS[task](node, args);
});
