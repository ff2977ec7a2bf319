import { z } from 'zod';
import type { WORKSHOP_METHODS } from '../../../shared/contract/workshop.ts';
import { entrySchema, type Pack, packSchema } from '../../../shared/pack.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { gameDataSchema } from '../../../shared/roster.ts';
import { type ContentEntry, type WorkshopEntry, wordsOf } from '../../../shared/workshop.ts';
import { featuresOf, tablesOf } from '../../content/tables.ts';
import type { Game } from '../../engine/game.ts';
import { writeCardSheet } from '../../formats/card-sheet/write.ts';
import { checked } from '../../formats/json.ts';
import { safeFileName } from '../../formats/text.ts';
import { gameOf } from '../../games/registry.ts';
import type { Handlers, Services } from '../services.ts';
import { packSummary, savePack, shippedOf, tableInfos, workshopPack } from './pack-shelf.ts';

type Entries = Pack['tables'][string];

const contentEntrySchema = z.intersection(
  gameDataSchema,
  entrySchema.pick({ id: true, name: true }),
);

function entriesIn(tables: Pack['tables'], game: Game, table: string): Entries {
  const entries = Object.hasOwn(tables, table) ? tables[table] : undefined;
  if (!entries) throw new Refusal(`${game.info.name} has no table "${table}".`);
  return entries;
}

/** The entry that stands under the workshop's own, if any. */
function underlying(services: Services, game: Game, table: string): Map<string, Entries[number]> {
  const { pack } = workshopPack(services, game);
  const imported = services.contents.packs(game).filter(({ id }) => id !== pack.id);
  const layers = [shippedOf(game), ...imported.map(({ tables }) => tables)];
  return new Map(layers.flatMap((tables) => tables[table] ?? []).map((entry) => [entry.id, entry]));
}

function listEntries(services: Services, game: Game, table: string): WorkshopEntry[] {
  const content = services.contents.of(game);
  const own = new Set(workshopPack(services, game).pack.tables[table]?.map(({ id }) => id));
  const under = underlying(services, game, table);
  const shipped = new Set(shippedOf(game)[table]);
  const { recruitment } = game;
  const cards = recruitment.factions(content).flatMap(({ id }) => recruitment.units(content, id));
  const listed = entriesIn(tablesOf(content), game, table);
  // A game may compose further maps, such as from tiles. They can be copied like any other.
  const maps = table === 'maps' ? game.maps.all(content) : [];
  const composed = maps.filter((map) => !listed.some(({ id }) => id === map.id));
  return [...listed, ...composed].map((found) => {
    const entry: ContentEntry = JSON.parse(JSON.stringify(found));
    const below = under.get(entry.id);
    const elsewhere = !below || shipped.has(below) ? 'shipped' : 'imported';
    const mine = below ? 'corrected' : 'own';
    const card = cards.find(({ id, name }) => id === entry.id && name === entry.name);
    return { entry, origin: own.has(entry.id) ? mine : elsewhere, card };
  });
}

function findEntry(services: Services, game: Game, table: string, id: string): WorkshopEntry {
  const found = listEntries(services, game, table).find(({ entry }) => entry.id === id);
  if (!found) throw new Refusal('That card or map is no longer there.');
  return found;
}

/** A value that the player has typed in is no longer a house value. */
function withHouse(entry: ContentEntry, before: Entries[number] | undefined): ContentEntry {
  if (!before) return entry;
  const { house } = entrySchema.parse(before);
  const same = (field: string): boolean =>
    JSON.stringify(entry[field]) === JSON.stringify(before[field]);
  const fields = Object.keys(before).filter((field) => !(field in entrySchema.shape));
  const ours = house.includes('all') && !fields.every(same) ? fields : house;
  return { ...entry, house: ours.filter(same) };
}

function rewrite(
  services: Services,
  game: Game,
  table: string,
  change: (entries: Entries) => Entries,
): void {
  const { pack, revision } = workshopPack(services, game);
  entriesIn(shippedOf(game), game, table);
  const tables = { ...pack.tables, [table]: change(pack.tables[table] ?? []) };
  savePack(services, game, { ...pack, tables }, { revision, workshop: true });
}

export const workshopHandlers: Handlers<keyof typeof WORKSHOP_METHODS> = {
  'workshop.open'(input, services) {
    const game = gameOf(input.game, services.games);
    const { content, problems } = services.contents.usable(game);
    return {
      boardKind: game.maps.kind,
      tables: tableInfos(services, game),
      features: featuresOf(tablesOf(content)),
      packs: services.contents.packs(game).map((pack) => ({
        id: pack.id,
        name: pack.name,
        summary: packSummary(pack),
        problem: problems.get(pack.id),
      })),
    };
  },

  'workshop.table': ({ game, table }, services) =>
    listEntries(services, gameOf(game, services.games), table),

  'workshop.entry': ({ game, table, id }, services) =>
    findEntry(services, gameOf(game, services.games), table, id),

  'workshop.save'({ table, ...input }, services) {
    const game = gameOf(input.game, services.games);
    const given = checked(contentEntrySchema, input.entry, 'entry');
    if (given.name.trim() === '') throw new Refusal('It needs a name.');
    const entry = withHouse(given, underlying(services, game, table).get(given.id));
    rewrite(services, game, table, (entries) => {
      const place = entries.findIndex(({ id }) => id === entry.id);
      return place < 0 ? [...entries, entry] : entries.with(place, entry);
    });
    return findEntry(services, game, table, entry.id);
  },

  'workshop.remove'({ game, table, id }, services) {
    rewrite(services, gameOf(game, services.games), table, (entries) =>
      entries.filter((entry) => entry.id !== id),
    );
    return null;
  },

  'workshop.rename'({ pack: id, name }, services) {
    const { body, revision, game } = services.store.items.get('pack', id);
    savePack(
      services,
      gameOf(game, services.games),
      { ...packSchema.parse(body), name },
      { revision },
    );
    return null;
  },

  'workshop.csv'({ table, ...input }, services) {
    const game = gameOf(input.game, services.games);
    const entries = entriesIn(tablesOf(services.contents.of(game)), game, table);
    const schema = tableInfos(services, game).find(({ id }) => id === table)?.schema ?? {};
    return {
      name: safeFileName(`${game.info.name} ${wordsOf(table)}`, 'csv'),
      mediaType: 'text/csv',
      base64: Buffer.from(writeCardSheet(schema, entries)).toString('base64'),
    };
  },
};
