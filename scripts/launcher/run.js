import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A set-up step that failed for a reason that the user can act on. */
export class SetupError extends Error {}

/** Set-up talks on standard error only, since standard output may be a command's JSON. */
export function say(message) {
  console.error(message);
}

export function readJson(file) {
  return JSON.parse(readFileSync(file, 'utf8'));
}

export function findOnPath(name) {
  const fileName = process.platform === 'win32' ? `${name}.exe` : name;
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, fileName))
    .find((file) => existsSync(file));
}

/** The script behind a package's command. Running it with Node needs no shell on Windows. */
export function toolScript(packageName, command = packageName) {
  const folder = join(ROOT, 'node_modules', packageName);
  const { bin } = readJson(join(folder, 'package.json'));
  return join(folder, typeof bin === 'string' ? bin : bin[command]);
}

/** Makes every later child, and its own children, find this Node first. */
export function putFirstOnPath(node) {
  process.env.PATH = `${dirname(node)}${delimiter}${process.env.PATH ?? ''}`;
}

export function runSetupStep(description, program, args, options = {}) {
  say(`${description}...`);
  const result = spawnSync(program, args, { cwd: ROOT, stdio: ['ignore', 2, 2], ...options });
  if (result.status !== 0) {
    throw new SetupError(
      `${description} failed${result.error ? `: ${result.error.message}` : '.'}`,
    );
  }
}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Runs a program on this terminal. Resolves with its exit code, and whether we were told to stop. */
export function runForeground(program, args, options = {}) {
  return new Promise((resolve) => {
    const child = spawn(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
    let interrupted = false;
    const forward = (signal) => {
      interrupted = true;
      child.kill(signal);
    };
    const finish = (code) => {
      for (const signal of STOP_SIGNALS) process.off(signal, forward);
      resolve({ code, interrupted });
    };
    for (const signal of STOP_SIGNALS) process.on(signal, forward);
    child.on('error', (error) => {
      say(error.message);
      finish(1);
    });
    child.on('exit', (code) => finish(code ?? 1));
  });
}

/** The IPC channel closes when the launcher dies, which tells a server not to outlive it. */
export async function runCommandLine(node, args, cwd) {
  const stdio = ['inherit', 'inherit', 'inherit', 'ipc'];
  const entry = join(ROOT, 'out', 'main', 'cli.js');
  const { code } = await runForeground(node, [entry, ...args], { cwd, stdio });
  return code;
}

export async function exitWith(task) {
  try {
    process.exitCode = await task();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    say(error.message);
    process.exitCode = 1;
  }
}
