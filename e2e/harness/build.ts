import { buildIfStale } from '../../scripts/launcher/build.js';
import { alone } from '../../scripts/launcher/lock.js';

export default async function build(): Promise<void> {
  await alone(() => buildIfStale(process.execPath));
}
