import { randomUUID } from 'node:crypto';
import type { Seat } from '../../../shared/battle.ts';
import type { Checked } from '../../../shared/contract/index.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { seatFor } from '../../campaigns/members.ts';
import { Battle } from '../../engine/battle.ts';
import type { Game } from '../../engine/game.ts';
import { completeOptions } from '../../engine/setup.ts';
import { gameOf } from '../../games/registry.ts';
import { freshSeed } from '../battles/start.ts';
import { contentFor, rosterOf } from '../roster-shelf.ts';
import type { Services } from '../services.ts';
import { readCampaign } from './archive.ts';
import { Book, campaignRules } from './book.ts';

type Wanted = Checked<'campaign.create'>;

/** The campaign that each store last had open. A change takes it out until it is committed. */
const lastOpen = new WeakMap<Services, Book>();

export function nextSeat(
  services: Services,
  game: Game,
  taken: Seat[],
  { rosterId, ...member }: Wanted['members'][number],
): Seat {
  const content = services.contents.of(game);
  const roster = rosterId === undefined ? undefined : rosterOf(services, game, rosterId);
  const info = campaignRules(game).info(content);
  return seatFor(info, taken, { ...member, roster }, game.recruitment.starters(content));
}

export function createBook(services: Services, wanted: Wanted): Book {
  const { store } = services;
  const game = gameOf(wanted.game, services.games);
  const content = contentFor(services, game, wanted.members);
  const info = campaignRules(game).info(content);
  if (wanted.members.length < info.least)
    throw new Refusal(`${info.name} needs ${info.least} sides.`);
  const seats: Seat[] = [];
  for (const member of wanted.members) seats.push(nextSeat(services, game, seats, member));
  const setup = {
    game: wanted.game,
    scenario: 'campaign',
    seed: wanted.seed ?? freshSeed(),
    seats,
    options: completeOptions(info.options, wanted.options),
    freeUndo: false,
    realDice: wanted.realDice,
  };
  const header = { setup, content: store.blobs.putJson(content), inputs: 0, tail: [], playing: {} };
  const kept = { id: randomUUID(), name: wanted.name, revision: 0, header, entries: [] };
  const book = new Book(store, game, content, kept);
  const first = new Battle(book.rules.start(setup, content), book.context);
  book.enterState({ kind: 'start', text: 'The campaign begins.' }, first);
  book.commit();
  return book;
}

export function openBook(services: Services, id: string): Book {
  const { store, games } = services;
  const held = lastOpen.get(services);
  if (held?.id === id && held.revision === store.items.revision(id)) return held;
  const kept = readCampaign(store, id);
  const game = gameOf(kept.header.setup.game, games);
  const content = game.content.schema.parse(store.blobs.getJson(kept.header.content));
  const book = new Book(store, game, content, kept);
  lastOpen.set(services, book);
  return book;
}

export function currentBook(services: Services, id: string, revision: number): Book {
  const book = openBook(services, id);
  if (book.revision !== revision) throw new Refusal('The campaign has moved on since then.');
  return book;
}

/** All of the work is committed, or none. */
export function changeBook(services: Services, book: Book, work: () => void): void {
  lastOpen.delete(services);
  services.store.transaction(() => {
    book.notice = undefined;
    work();
    book.commit();
  });
  lastOpen.set(services, book);
}
