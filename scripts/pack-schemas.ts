/** Writes each game's pack schema into `docs/schemas/`. A test holds them to the code. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { packJsonSchema } from '../main/api/workshop/pack-files.ts';
import { GAMES } from '../main/games/registry.ts';

const folder = new URL('../docs/schemas/', import.meta.url);
mkdirSync(folder, { recursive: true });
for (const game of GAMES) {
  const text = `${JSON.stringify(packJsonSchema(game), null, 2)}\n`;
  writeFileSync(new URL(`pack-${game.info.id}.json`, folder), text);
}
