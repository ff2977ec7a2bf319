import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { RosterView } from '../../../shared/contract/rosters.ts';
import { type Roster, rosterSchema } from '../../../shared/roster.ts';
import type { Card } from '../../../shared/scene.ts';
import { counted } from '../../../shared/words.ts';
import { Envelope } from '../../formats/json.ts';
import { rosterCsv, rosterHtml, rosterText } from '../../formats/rosters/listings.ts';
import { rosterCardsPdf, rosterSheetPdf } from '../../formats/rosters/printing.ts';
import { gameOf } from '../../games/registry.ts';
import {
  cardsSchema,
  entryIn,
  entryNamed,
  filterTables,
  type Tables,
} from '../../rosters/carried.ts';
import { rosterView } from '../../rosters/view.ts';
import { blobsSchema, packBlobs, unpackBlobs } from '../files/blobs.ts';
import type { Arrival, Exporter, Reader } from '../files/kinds.ts';
import {
  cardsFor,
  contentWith,
  findStarter,
  openRoster,
  ownTables,
  saveRoster,
} from '../roster-shelf.ts';
import type { Services } from '../services.ts';

const ROSTER_FILE = new Envelope(
  'roster',
  1,
  z.object({ roster: rosterSchema, cards: cardsSchema.default({}), blobs: blobsSchema }),
);

/** The keywords on these cards that no code plays. */
export function manualKeywords(cards: Card[]): string[] {
  const names = cards.flatMap(({ name: owner, keywords = [], parts = [] }) => [
    ...keywords
      .filter(({ manual }) => manual)
      .map(({ name }) => (/^not automated$/i.test(name) ? owner : name)),
    ...manualKeywords(parts),
  ]);
  return [...new Set(names)].sort();
}

interface Incoming {
  roster: Roster;
  cards: Tables;
  unmatched?: string[];
  notes?: string[];
  /** What the file says that it costs. */
  total?: number;
}

/** A roster from any kind of file. */
export function rosterArrival(services: Services, incoming: Incoming): Arrival {
  const { roster, cards, unmatched, notes = [], total } = incoming;
  const game = gameOf(roster.game, services.games);
  const view = rosterView({ game, content: contentWith(services, game, cards), roster });
  const { models, points, currency, factionName, problems, fighters } = view;
  const amount = (value: number): string => `${value.toLocaleString('en')} ${currency}`;
  const reckoning =
    total === undefined || total === points
      ? []
      : [`The file gives a total of ${amount(total)}, but its models come to ${amount(points)}.`];
  return {
    kind: 'roster',
    id: findStarter(services, roster.id) ? `${roster.id}-imported` : roster.id,
    name: roster.name,
    game: roster.game,
    summary: `${factionName}: ${counted(models, 'model')}, ${amount(points)}${total === points ? ', as in the file' : ''}`,
    facts: { models, points, faction: factionName },
    manual: manualKeywords(fighters.map(({ card }) => card)),
    unmatched,
    notes: [...reckoning, ...notes, ...problems.map(({ text }) => `Breaks a rule: ${text}`)],
    save({ id, name, revision }) {
      saveRoster(services, { ...roster, id, name }, cards, revision);
    },
  };
}

/** Says which of the file's cards give way to different ones of the same id. */
function overruled(services: Services, roster: Roster, cards: Tables): string[] {
  const game = gameOf(roster.game, services.games);
  const live = services.contents.of(game);
  const own = ownTables(services, game);
  const differing = filterTables(
    cards,
    (table, entry) =>
      !!entryIn(live, table, entry.id) && !isDeepStrictEqual(entryIn(own, table, entry.id), entry),
  );
  const names = Object.values(differing).flatMap((entries) =>
    entries.map(({ id }) => entryNamed(live, id)),
  );
  return names.length > 0
    ? [`Your own cards differ from the file’s, and are used: ${names.join(', ')}.`]
    : [];
}

export const rosterReader: Reader = {
  recognises: ({ json }) => ROSTER_FILE.holds(json),
  read({ json }, services) {
    const { roster, cards, blobs } = ROSTER_FILE.open(json);
    const arrival = rosterArrival(services, {
      roster,
      cards,
      notes: overruled(services, roster, cards),
    });
    const save: Arrival['save'] = (target) => {
      unpackBlobs(services.store, blobs);
      arrival.save(target);
    };
    return [{ ...arrival, save }];
  },
};

function viewOf(services: Services, id: string): RosterView {
  return rosterView(openRoster(services, id));
}

const PDF = {
  kind: 'roster',
  extension: 'pdf',
  mediaType: 'application/pdf',
  paged: true,
  illustrated: true,
} as const;

export const rosterExporters: Exporter[] = [
  {
    ...PDF,
    format: 'pdf',
    label: 'Cards',
    hint: 'A PDF with a card for each model',
    write: ({ id, paper, portraits }, services) =>
      rosterCardsPdf(viewOf(services, id), paper, portraits),
  },
  {
    ...PDF,
    format: 'sheet',
    label: 'Sheet',
    hint: 'A PDF with everything on one page',
    extension: 'sheet.pdf',
    write: ({ id, paper }, services) => rosterSheetPdf(viewOf(services, id), paper),
  },
  {
    kind: 'roster',
    format: 'text',
    label: 'Plain text',
    extension: 'txt',
    mediaType: 'text/plain',
    write: ({ id }, services) => rosterText(viewOf(services, id)),
  },
  {
    kind: 'roster',
    format: 'html',
    label: 'Web page',
    extension: 'html',
    mediaType: 'text/html',
    write: ({ id }, services) => rosterHtml(viewOf(services, id)),
  },
  {
    kind: 'roster',
    format: 'csv',
    label: 'Spreadsheet (CSV)',
    extension: 'csv',
    mediaType: 'text/csv',
    write: ({ id }, services) => rosterCsv(viewOf(services, id)),
  },
  {
    kind: 'roster',
    format: 'json',
    label: 'Sightline file (JSON)',
    hint: 'To import elsewhere, with its cards',
    extension: 'json',
    mediaType: 'application/json',
    write({ id }, services) {
      const kept = openRoster(services, id);
      const roster = rosterSchema.parse(kept.roster);
      const cards = cardsFor(services, roster, kept.cards);
      return ROSTER_FILE.seal({ roster, cards, blobs: packBlobs(services.store, cards) });
    },
  },
];
