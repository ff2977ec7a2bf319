import { z } from 'zod';
import { Refusal } from '../../shared/refusal.ts';
import { type Roster, type RosterSummary, rosterSchema } from '../../shared/roster.ts';
import { loadContent, mergeTables } from '../content/packs.ts';
import { tablesOf } from '../content/tables.ts';
import type { Game } from '../engine/game.ts';
import { gameOf } from '../games/registry.ts';
import {
  cardsSchema,
  entriesUsedBy,
  entryIn,
  filterTables,
  hasEntry,
  type Tables,
} from '../rosters/carried.ts';
import { type Muster, rosterView } from '../rosters/view.ts';
import type { Services } from './services.ts';
import { emptyPack } from './workshop/pack-shelf.ts';

const ROSTER_VERSION = 1;
const FIGURES_LISTED = 4;

const keptSchema = rosterSchema.extend({ cards: cardsSchema.default({}) });

export interface KeptRoster extends Muster {
  /** Its copies of entries from the player's packs. */
  cards: Tables;
  /** 0 for a starter. */
  revision: number;
}

/** For each state of a game's content, that content with the copies that rosters have added. */
const extended = new WeakMap<object, Map<string, unknown>>();

/** The game's content, with these copies in place of any entries that it has lost. */
export function contentWith({ contents }: Services, game: Game, cards: Tables): unknown {
  const live = contents.of(game);
  const lost = filterTables(cards, (table, { id }) => !entryIn(live, table, id));
  if (Object.keys(lost).length === 0 || typeof live !== 'object' || !live) return live;
  const known = extended.get(live) ?? new Map<string, unknown>();
  extended.set(live, known);
  const key = JSON.stringify(lost);
  if (!known.has(key)) {
    const tables = mergeTables([tablesOf(live), lost]);
    known.set(key, loadContent(game.content, [{ ...emptyPack('carried', '', game), tables }]));
  }
  return known.get(key);
}

function starters({ contents }: Services, game: Game): Roster[] {
  return game.recruitment.starters(contents.of(game));
}

export function findStarter(services: Services, id: string): KeptRoster | undefined {
  for (const game of services.games) {
    const roster = starters(services, game).find((each) => each.id === id);
    if (roster)
      return { game, content: services.contents.of(game), roster, cards: {}, revision: 0 };
  }
  return undefined;
}

/** One of the player's own, or a starter. */
export function openRoster(services: Services, id: string): KeptRoster {
  const starter = services.store.items.revision(id) === 0 && findStarter(services, id);
  if (starter) return starter;
  const { version, body, revision } = services.store.items.get('roster', id);
  if (version > ROSTER_VERSION) throw new Refusal('This roster is from a newer Sightline.');
  const { cards, ...roster } = keptSchema.parse(body);
  const game = gameOf(roster.game, services.games);
  return { game, content: contentWith(services, game, cards), roster, cards, revision };
}

export function rosterOf(services: Services, game: Game, id: string): Roster {
  const { roster } = openRoster(services, id);
  if (roster.game !== game.info.id) throw new Refusal(`${roster.name} is for another game.`);
  return roster;
}

/** The content that a battle or a campaign of these rosters needs. */
export function contentFor(
  services: Services,
  game: Game,
  users: { rosterId?: string }[],
): unknown {
  const kept = users.flatMap(({ rosterId }) =>
    rosterId === undefined ? [] : openRoster(services, rosterId),
  );
  const own = kept.filter(({ roster }) => roster.game === game.info.id);
  return contentWith(services, game, mergeTables(own.map(({ cards }) => cards)));
}

/** The entries of the player's packs that are in use. */
export function ownTables({ contents }: Services, game: Game): Tables {
  const { problems } = contents.usable(game);
  const packs = contents.packs(game).filter(({ id }) => !problems.has(id));
  return mergeTables(packs.map(({ tables }) => tables));
}

/** Fresh copies of the entries that a roster needs from outside the shipped packs. */
export function cardsFor(services: Services, roster: Roster, earlier: Tables): Tables {
  const game = gameOf(roster.game, services.games);
  const live = services.contents.of(game);
  const lost = filterTables(earlier, (table, { id }) => !entryIn(live, table, id));
  return entriesUsedBy(roster, mergeTables([lost, ownTables(services, game)]));
}

/** Copies that the roster has stopped using stay with it, so that an undo finds them. */
export function saveRoster(
  services: Services,
  roster: Roster,
  earlier: Tables,
  revision: number,
): KeptRoster {
  const { id, name, fighters } = roster;
  if (new Set(fighters.map((fighter) => fighter.id)).size < fighters.length) {
    throw new Refusal(`Two fighters in ${name} have the same id.`);
  }
  const game = gameOf(roster.game, services.games);
  const fresh = cardsFor(services, roster, earlier);
  // The first layer sets the order, and the last the values.
  const cards = mergeTables([fresh, earlier, fresh]);
  const muster = { game, content: contentWith(services, game, cards), roster };
  const used = fighters.flatMap(({ unit, items }) => [unit, ...items]);
  const missing = used.find((card) => !hasEntry(muster.content, card));
  if (missing !== undefined) {
    throw new Refusal(`The card "${missing}" is missing. Import the pack that it came from.`);
  }
  // A roster that its game cannot show is refused here, before it is kept.
  rosterView(muster);
  const document = {
    id,
    name,
    game: roster.game,
    version: ROSTER_VERSION,
    body: { ...roster, cards },
  };
  return {
    ...muster,
    cards,
    revision: services.store.items.save({ kind: 'roster', ...document }, revision),
  };
}

function summaryOf(kept: KeptRoster): RosterSummary {
  const { id, game, name, faction, factionName, models, points, problems, fighters } =
    rosterView(kept);
  const leaders = fighters.toSorted((a, b) => b.cost - a.cost).slice(0, FIGURES_LISTED);
  const figures = leaders.flatMap(({ card }) => card.figure ?? []);
  return {
    id,
    game,
    name,
    faction,
    factionName,
    models,
    points,
    problems,
    figures,
    starter: kept.revision === 0,
  };
}

/** One roster that cannot be read must not hide the others. */
function unreadable(
  { id, game, name }: { id: string; game: string; name: string },
  error: unknown,
): RosterSummary {
  if (!(error instanceof Refusal || error instanceof z.ZodError)) throw error;
  const text = error instanceof Refusal ? error.message : 'This roster is damaged.';
  const problems = [{ text, mend: 'Restore what it needs from the bin, or from a backup.' }];
  return {
    id,
    game,
    name,
    faction: '',
    factionName: '',
    models: 0,
    points: 0,
    problems,
    figures: [],
    starter: false,
  };
}

export function rosterSummaries(services: Services, game: Game): RosterSummary[] {
  const own = services.store.items
    .list('roster')
    .filter((item) => item.game === game.info.id)
    .map((item) => {
      try {
        return summaryOf(openRoster(services, item.id));
      } catch (error) {
        return unreadable(item, error);
      }
    });
  const content = services.contents.of(game);
  const shipped = starters(services, game).map((roster) =>
    summaryOf({ game, content, roster, cards: {}, revision: 0 }),
  );
  return [...own, ...shipped];
}
