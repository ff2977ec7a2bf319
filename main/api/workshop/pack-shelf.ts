import { randomUUID } from 'node:crypto';
import { PACK_VERSION, type Pack, packSchema } from '../../../shared/pack.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { type TableInfo, wordsOf } from '../../../shared/workshop.ts';
import { loadContent } from '../../content/packs.ts';
import { describeTables, tablesOf } from '../../content/tables.ts';
import type { Game } from '../../engine/game.ts';
import type { Services } from '../services.ts';

/** The summary that marks the pack which a game's editors write to. */
const WORKSHOP = 'workshop';

const shippedTables = new WeakMap<Game, Pack['tables']>();

export function shippedOf(game: Game): Pack['tables'] {
  const tables = shippedTables.get(game) ?? tablesOf(loadContent(game.content));
  shippedTables.set(game, tables);
  return tables;
}

export function tableInfos({ contents }: Services, game: Game): TableInfo[] {
  return describeTables(game.content, shippedOf(game), tablesOf(contents.of(game)));
}

export function emptyPack(id: string, name: string, game: Game): Pack {
  return {
    format: 'sightline-pack',
    version: PACK_VERSION,
    id,
    name,
    game: game.info.id,
    tables: {},
  };
}

/** `Units: 3, Maps: 1` */
export function packSummary({ tables }: Pack): string {
  const filled = Object.entries(tables).filter(([, entries]) => entries.length > 0);
  return filled.map(([table, { length }]) => `${wordsOf(table)}: ${length}`).join(', ') || 'Empty';
}

/** A revision of 0 means that nothing has been saved yet. */
export function workshopPack({ store }: Services, game: Game): { pack: Pack; revision: number } {
  const item = store.items
    .list('pack')
    .find((each) => each.game === game.info.id && each.summary === WORKSHOP);
  if (!item) return { pack: emptyPack(randomUUID(), `My ${game.info.name}`, game), revision: 0 };
  return { pack: packSchema.parse(store.items.get('pack', item.id).body), revision: item.revision };
}

/** Refused, and not written, if the game's content would not load with it. */
export function savePack(
  { store, contents }: Services,
  game: Game,
  pack: Pack,
  { revision, workshop = false }: { revision: number; workshop?: boolean },
): void {
  const unknown = Object.keys(pack.tables).find((table) => !Object.hasOwn(shippedOf(game), table));
  if (unknown !== undefined) throw new Refusal(`${game.info.name} has no table "${unknown}".`);
  for (const [table, entries] of Object.entries(pack.tables)) {
    const seen = new Set<string>();
    const twice = entries.find(({ id }) => seen.has(id) || !seen.add(id));
    if (twice) throw new Refusal(`Two entries of ${table} have the id "${twice.id}".`);
  }
  const { problems } = contents.usable(game);
  const others = contents.packs(game).filter(({ id }) => id !== pack.id && !problems.has(id));
  loadContent(game.content, [...others, pack]);
  const { id, name, version } = pack;
  const summary = workshop ? WORKSHOP : store.items.find(id)?.summary;
  store.items.save(
    { kind: 'pack', id, name, game: pack.game, version, summary, body: pack },
    revision,
  );
}
