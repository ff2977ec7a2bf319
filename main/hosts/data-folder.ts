import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** The same folder for every host, so that the app and the command line see the same saves. */
export function dataFolder(override: string | undefined): string {
  const chosen = override || process.env.SIGHTLINE_DATA;
  if (chosen) return resolve(chosen);
  if (process.platform === 'win32') return join(process.env.APPDATA || homedir(), 'Sightline');
  if (process.platform === 'darwin') {
    return join(homedir(), 'Library', 'Application Support', 'Sightline');
  }
  return join(process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'sightline');
}
