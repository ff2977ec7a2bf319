import { buildIfStale } from '../../scripts/launcher/build.js';

export default function build(): void {
  buildIfStale(process.execPath);
}
