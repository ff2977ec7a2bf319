import { spawnSync } from 'node:child_process';
import { findElectron } from './browsers.js';
import { ROOT, runCommandLine, runForeground, say, toolScript } from './run.js';

const DOWNLOAD_LIMIT_MS = 180_000;
/** An exit this early means that Electron never opened, as when the system refuses its sandbox. */
const FAILED_START_MS = 10_000;

function hasDisplay() {
  return (
    process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
  );
}

function downloadElectron(node) {
  say('Fetching Electron (first start only)...');
  const installer = toolScript('electron', 'install-electron');
  spawnSync(node, [installer], { stdio: 'ignore', timeout: DOWNLOAD_LIMIT_MS });
  return findElectron();
}

/** Resolves with the exit code, or with the reason why there was no desktop window. */
async function runDesktop(node, args, cwd) {
  if (!hasDisplay()) return { reason: 'There is no display for a desktop window' };
  const electron = findElectron() ?? downloadElectron(node);
  if (!electron) return { reason: 'Electron could not be downloaded' };

  const env = { ...process.env };
  delete env.ELECTRON_RUN_AS_NODE;
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const started = Date.now();
  const exit = await runForeground(electron, [ROOT, ...sandbox, ...args], { cwd, env });
  const failed = exit.code !== 0 && !exit.interrupted && Date.now() - started < FAILED_START_MS;
  return failed ? { reason: 'Electron could not start' } : { code: exit.code };
}

export async function start(node, args, cwd) {
  if (!args.includes('--browser')) {
    const { code, reason } = await runDesktop(node, args, cwd);
    if (!reason) return code;
    say(`${reason}, so Sightline is opening in your browser.`);
  }
  const flags = args.filter((arg) => arg !== '--browser');
  return runCommandLine(node, ['serve', '--open', ...flags], cwd);
}
