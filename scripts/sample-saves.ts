// Writes this release's sample database, which every later release must open and play on.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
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
await api.close();

const sample = join(FIXTURES, `saves-${manifest.version}.db.gz`);
mkdirSync(FIXTURES, { recursive: true });
writeFileSync(sample, gzipSync(readFileSync(join(dataDir, 'sightline.db'))));
rmSync(dataDir, { recursive: true });
console.log(sample);
