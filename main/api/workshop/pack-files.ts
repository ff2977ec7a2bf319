import { z } from 'zod';
import { PACK_VERSION, type Pack, packSchema } from '../../../shared/pack.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { wordsOf } from '../../../shared/workshop.ts';
import { describeKeyword } from '../../content/keywords.ts';
import { describeTables, strings, tablesOf } from '../../content/tables.ts';
import type { Game } from '../../engine/game.ts';
import { matchSheet, readSheet } from '../../formats/card-sheet/read.ts';
import { Envelope } from '../../formats/json.ts';
import { GAMES, gameOf } from '../../games/registry.ts';
import type { Arrival, Exporter, Reader } from '../files/kinds.ts';
import type { Services } from '../services.ts';
import { emptyPack, packSummary, savePack, shippedOf, tableInfos } from './pack-shelf.ts';

const packFileSchema = packSchema.omit({ format: true, version: true }).extend({
  /** Pictures and meshes, in base64, by the SHA-256 of their bytes. */
  blobs: z.record(z.string(), z.base64()).default({}),
});

const PACK_FILE = new Envelope('pack', PACK_VERSION, packFileSchema);

function manualKeywords(services: Services, game: Game, pack: Pack): string[] {
  const named = tableInfos(services, game).flatMap(({ id, meanings }) =>
    [...strings(pack.tables[id], '')]
      .filter(([path]) => meanings[path]?.kind === 'keyword')
      .map(([, text]) => describeKeyword(text, game.content.keywords[id] ?? [])),
  );
  return [...new Set(named.filter(({ manual }) => manual).map(({ name }) => name))];
}

function arrivalOf(
  services: Services,
  game: Game,
  pack: Pack,
  blobs: Record<string, string> = {},
): Arrival {
  const current = tablesOf(services.contents.of(game));
  const replaced = Object.entries(pack.tables).flatMap(([table, entries]) =>
    entries.filter(
      ({ id }) => Object.hasOwn(current, table) && current[table]?.some((each) => each.id === id),
    ),
  );
  const names = replaced.map(({ name }) => String(name)).join(', ');
  return {
    kind: 'pack',
    id: pack.id,
    name: pack.name,
    game: pack.game,
    summary: packSummary(pack),
    facts: { entries: Object.values(pack.tables).flat().length },
    manual: manualKeywords(services, game, pack),
    notes: replaced.length > 0 ? [`While it is in use, it stands in for: ${names}.`] : [],
    save({ id, name, revision }) {
      for (const [hash, base64] of Object.entries(blobs)) {
        if (services.store.blobs.put(Buffer.from(base64, 'base64')) !== hash) {
          throw new Refusal('A picture or mesh in this pack is damaged.');
        }
      }
      savePack(services, game, { ...pack, id, name }, { revision });
    },
  };
}

export const packReader: Reader = {
  recognises: ({ json }) => PACK_FILE.holds(json),
  read({ json }, services) {
    const { blobs, id, name, tables, ...file } = PACK_FILE.open(json);
    const game = gameOf(file.game, services.games);
    return [arrivalOf(services, game, { ...emptyPack(id, name, game), tables }, blobs)];
  },
};

function bestSheet(text: string, games: Game[]): { game: Game; table: string } | undefined {
  const matches = games.flatMap((game) => {
    const tables = describeTables(game.content, {}, {}).filter(({ boards }) => !boards);
    const match = matchSheet(text, tables);
    return match ? [{ game, table: match.table.id, score: match.score }] : [];
  });
  return matches.sort((a, b) => b.score - a.score)[0];
}

/** A spreadsheet of cards becomes a pack. Its headings say which game and table it is for. */
export const cardSheetReader: Reader = {
  recognises: ({ text, json, xml }) => !json && !xml && bestSheet(text, GAMES) !== undefined,
  read({ name, text }, services) {
    const best = bestSheet(text, services.games);
    const infos = best ? tableInfos(services, best.game) : [];
    const match = matchSheet(
      text,
      infos.filter(({ id }) => id === best?.table),
    );
    if (!best || !match) throw new Refusal('Its headings are not those of any table of cards.');
    const { game, table } = best;
    const sheet = readSheet(text, match, infos, tablesOf(services.contents.of(game)));
    const title =
      name
        .replace(/^.*[\\/]/, '')
        .replace(/\.\w+$/, '')
        .slice(0, 100) || wordsOf(table);
    const pack = emptyPack(`sheet-${game.info.id}-${title}`, title, game);
    const arrival = arrivalOf(services, game, { ...pack, tables: sheet.tables });
    return [{ ...arrival, notes: [...sheet.notes, ...(arrival.notes ?? [])] }];
  },
};

/** The pack's tables, with every entry of the player's other packs that they name. */
function withNeeds(services: Services, game: Game, pack: Pack): Pack['tables'] {
  const tables = structuredClone(pack.tables);
  const spare = Object.entries(tablesOf(services.contents.of(game))).flatMap(([table, entries]) => {
    const have = new Set(
      [...(shippedOf(game)[table] ?? []), ...(tables[table] ?? [])].map(({ id }) => id),
    );
    return entries.filter(({ id }) => !have.has(id)).map((entry) => ({ table, entry }));
  });
  const spareById = Map.groupBy(spare, ({ entry }) => entry.id);
  const unread: unknown[] = [pack.tables];
  for (const value of unread) {
    for (const [, text] of strings(value, '')) {
      for (const { table, entry } of spareById.get(text) ?? []) {
        (tables[table] ??= []).push(entry);
        unread.push(entry);
      }
      spareById.delete(text);
    }
  }
  return tables;
}

export const packExporter: Exporter = {
  kind: 'pack',
  format: 'json',
  label: 'Pack file',
  hint: 'Its cards, maps, pictures and miniatures, for another Sightline.',
  extension: 'json',
  mediaType: 'application/json',
  write({ id }, services) {
    const { blobs, items } = services.store;
    const pack = packSchema.parse(items.get('pack', id).body);
    const tables = withNeeds(services, gameOf(pack.game, services.games), pack);
    const hashes = new Set(JSON.stringify(tables).match(/\b[0-9a-f]{64}\b/g));
    const kept = [...hashes].filter((hash) => blobs.has(hash));
    const carried = Object.fromEntries(
      kept.map((hash) => [hash, blobs.get(hash).toString('base64')]),
    );
    return PACK_FILE.seal({ id, name: pack.name, game: pack.game, tables, blobs: carried });
  },
};

export function packJsonSchema(game: Game): object {
  const schema = packSchema.extend({
    game: z.literal(game.info.id),
    tables: game.content.schema,
    blobs: packFileSchema.shape.blobs,
  });
  return z.toJSONSchema(schema.meta({ title: `A pack for ${game.info.name}` }), { io: 'input' });
}
