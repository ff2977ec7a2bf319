import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { type Client, connect } from './client.ts';

export const BUILT_CLI = fileURLToPath(new URL('../../out/main/cli.js', import.meta.url));

export interface Server extends Client {
  url: string;
  pid: number | undefined;
  /** What it has written to standard error since it began to serve. */
  complaints(): string;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** Runs `serve` as its own process on a free port. `command` is what stands for `sightline`. */
export async function startServer(
  dataDir: string,
  command = [process.execPath, BUILT_CLI],
): Promise<Server> {
  const [program, ...args] = [...command, 'serve', '--port', '0', '--data', dataDir];
  // Playwright sets FORCE_COLOR, and Node warns on standard error if NO_COLOR is set as well.
  const env = { ...process.env, FORCE_COLOR: undefined };
  const child = spawn(program, args, { env, stdio: ['ignore', 'pipe', 'pipe'] });
  const exited = once(child, 'close');
  const killOrphan = () => child.kill('SIGKILL');
  process.on('exit', killOrphan);
  child.on('exit', () => process.off('exit', killOrphan));
  let complaints = '';
  child.stderr.on('data', (chunk) => {
    complaints += chunk;
  });

  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).once('line', resolve);
    child.on('close', () => reject(new Error(`The server did not start: ${complaints}`)));
  });
  const client = await connect(url);
  const atStart = complaints.length;
  return {
    ...client,
    url,
    pid: child.pid,
    complaints: () => complaints.slice(atStart),
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      await exited;
    },
  };
}

/** Runs the built command line to its end. */
export function runCli(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BUILT_CLI, ...args], {
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}
