// Writes this release's sample database and exports, which every later release must open and play on.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { playBattle } from '../e2e/harness/play.ts';
import { createApi } from '../main/api/api.ts';
import { corridor } from '../main/engine/sample/corridor.ts';
import { GAMES } from '../main/games/registry.ts';
import manifest from '../package.json' with { type: 'json' };

const DECISIONS = 6;
const FIXTURES = join(import.meta.dirname, '..', 'main', 'api', 'fixtures');

const dataDir = mkdtempSync(join(tmpdir(), 'sightline-sample-'));
const games = [corridor, ...GAMES];
const api = createApi({ dataDir, games });
for (const { info } of games) {
  const opening = await api.ask('battle.quick', { game: info.id, seed: 1 });
  await playBattle({ call: (method, input) => api.ask(method, input) }, opening, DECISIONS);
}
for (const { game, name, least } of await api.ask('campaign.kinds', {})) {
  const members = Array.from({ length: least }, () => ({ player: 'person' as const }));
  await api.ask('campaign.create', { game, name, members, seed: 1 });
}
const files = ['rosters/fixtures/roster-v1.json', 'workshop/fixtures/pack-v1.json'].map((name) => ({
  name,
  base64: readFileSync(join(FIXTURES, '..', name), 'base64'),
}));
await api.ask('files.import', { files });
const exported: Record<string, Uint8Array> = {};
for (const { id, kind } of await api.ask('files.list', {})) {
  const { base64 } = await api.ask('files.export', { id, format: 'json' });
  exported[`${kind}-${id}.json`] = Buffer.from(base64, 'base64');
}
await api.close();

const sample = join(FIXTURES, `saves-${manifest.version}.db.gz`);
mkdirSync(FIXTURES, { recursive: true });
writeFileSync(sample, gzipSync(readFileSync(join(dataDir, 'sightline.db'))));
writeFileSync(join(FIXTURES, `exports-${manifest.version}.zip`), zipSync(exported));
rmSync(dataDir, { recursive: true });
console.log(sample);
