import { Refusal } from '../../../shared/refusal.ts';
import { type Api, createApi } from '../../api/api.ts';
import { dataFolder } from '../data-folder.ts';
import type { Flags } from './flags.ts';

/** Where the built files are. Only the entry point can know, since other code moves into chunks. */
export interface Locations {
  workerUrl: URL;
  rendererDir: string;
}

/** What a command prints: `json` under `--json`, otherwise `text`. */
export interface Printout {
  json: unknown;
  text: string;
}

export interface Command {
  /** The words that select it, such as `campaign simulate`. */
  name: string;
  /** What follows the name, a line for each form. */
  usage: string[];
  summary: string;
  /** Options that take a value. `--json` and `--data` are accepted everywhere. */
  options: string[];
  switches?: string[];
  /** How many plain arguments it accepts; none if left out. */
  maxPositionals?: number;
  run(flags: Flags, locations: Locations): Promise<Printout | undefined> | Printout;
}

/** Opens the store that `--data` names, for a command that can deal with its having been damaged. */
export async function withRecovery<T>(
  flags: Flags,
  { workerUrl }: Locations,
  work: (api: Api) => Promise<T>,
): Promise<T> {
  const api = createApi({ dataDir: dataFolder(flags.optional('data')), workerUrl });
  try {
    return await work(api);
  } finally {
    await api.close();
  }
}

/** Opens the store for one piece of work. Damage stops the command that finds it, and warns later ones. */
export function withApi<T>(
  flags: Flags,
  locations: Locations,
  work: (api: Api) => Promise<T>,
): Promise<T> {
  return withRecovery(flags, locations, async (api) => {
    const { damage, backups } = await api.ask('saves.status', {});
    if (damage) {
      const offer = backups[0]
        ? `"sightline restore" brings back the backup of ${backups[0].at}.`
        : 'There is no backup.';
      const warning = `The database was damaged, and has been set aside as ${damage.keptAs}. ${offer}`;
      if (damage.justNow) throw new Refusal(warning);
      console.error(warning);
    }
    return work(api);
  });
}

/** Lines up rows of cells for a terminal. */
export function columns(rows: (string | number)[][]): string {
  const cells = rows.map((row) => row.map(String));
  const widths: number[] = [];
  for (const row of cells) {
    row.forEach((cell, index) => {
      widths[index] = Math.max(widths[index] ?? 0, cell.length);
    });
  }
  const pad = (cell: string, index: number): string => cell.padEnd(widths[index] ?? 0);
  return cells.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

/** A counter for a person at a terminal. It clears itself at the end, and scripts see nothing. */
export function showProgress(done: number, total: number): void {
  if (!process.stderr.isTTY) return;
  process.stderr.cursorTo(0);
  process.stderr.clearLine(0);
  if (done < total) process.stderr.write(`${done} of ${total}`);
}
