import { setImmediate as breathe } from 'node:timers/promises';
import { type Result, resultSchema, type Seat } from '../../../shared/battle.ts';
import type { Fixture } from '../../../shared/campaign.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { SETUP_ORDER } from '../../engine/prompts.ts';
import { seeded } from '../../engine/random.ts';
import { playComputers } from '../battles/computer.ts';
import { startBattle } from '../battles/start.ts';
import type { Services } from '../services.ts';
import type { Book } from './book.ts';
import { changeBook, openBook } from './shelf.ts';
import { fixturesOf } from './view.ts';

const BATTLE_STREAM = 3;
/** A battle between computers is committed, and other calls let in, after so many decisions. */
const DECISIONS_AT_A_TIME = 12;

export function fixtureOf(book: Book, id: string): Fixture {
  const fixture = fixturesOf(book).find((each) => each.id === id);
  if (!fixture) throw new Refusal('That battle is not one that can be fought now.');
  return fixture;
}

/** Only inside `changeBook`, which is what makes a result count exactly once. */
export function record(book: Book, fixture: Fixture, given: Result, id?: string): void {
  const result = resultSchema.parse(given);
  const { scenario, members } = fixture;
  const text = `${fixture.name}: ${result.headline}`;
  delete book.header.playing[fixture.id];
  book.enter({ kind: 'battle', text, battle: { id, scenario, members, result } }, (campaign) =>
    book.rules.record(campaign, fixture, structuredClone(result)),
  );
}

/** Takes in the results of the battles that have ended, for as long as no person is asked. */
export function collectResults(services: Services, book: Book): void {
  for (const [fixtureId, id] of Object.entries(book.header.playing)) {
    const fixture = fixturesOf(book).find((each) => each.id === fixtureId);
    const kept = services.store.items.revision(id) > 0;
    const result = kept ? services.desk.archive.header(id).header.result : undefined;
    if (fixture && result) changeBook(services, book, () => record(book, fixture, result, id));
  }
}

/** Only inside `changeBook`. Returns the battle's id. */
export function beginBattle(
  services: Services,
  book: Book,
  fixture: Fixture,
  deploy: boolean,
): string {
  const { setup, playing } = book.header;
  if (fixture.final && playing[fixture.id]) {
    throw new Refusal('This battle has begun, and there are no second tries. Play on, or retire.');
  }
  const { rosters, options = {}, carry, map } = book.rules.muster(book.campaign, fixture);
  const seats = fixture.members.map(
    (member, seat): Seat => ({
      player: setup.seats[member]?.player ?? 'normal',
      roster: rosters[seat],
      orders: deploy ? { [SETUP_ORDER]: 'auto' } : {},
    }),
  );
  // Revisions start again after an import, and the ledger's length stays the same for a retry.
  const seed = seeded(setup.seed, BATTLE_STREAM, book.revision, book.entries.length).int(
    0,
    2 ** 30,
  );
  const battle = { ...setup, scenario: fixture.scenario, seed, seats, options, carry, map };
  const from = { id: book.id, content: book.context.content };
  const { view } = startBattle(services, structuredClone({ ...battle, realDice: false }), from);
  playing[fixture.id] = view.id;
  return view.id;
}

/** The computer plays a fixture to its end, in every seat, and the result is taken in. */
export async function resolve(services: Services, book: Book, fixture: Fixture): Promise<Book> {
  const begun = services.store.items.revision(book.header.playing[fixture.id] ?? '') > 0;
  if (!begun) changeBook(services, book, () => void beginBattle(services, book, fixture, true));
  const id = book.header.playing[fixture.id] ?? '';
  const first = services.desk.open(id);
  const seats = first.setup.seats.map(
    (seat): Seat => (seat.player === 'person' ? { ...seat, player: 'normal' } : seat),
  );
  first.change(() => first.amend({ seats }));
  for (let session = first; !session.runner.result; session = services.desk.open(id)) {
    const { inputs } = session.runner;
    let left = DECISIONS_AT_A_TIME;
    const scene = playComputers(session, () => left-- > 0).at(-1)?.scene;
    if (session.runner.inputs === inputs)
      throw new Refusal('The computer cannot finish this battle.');
    const done = scene?.round ?? 0;
    services.push({ kind: 'progress', task: book.id, done, total: scene?.lastRound ?? done + 3 });
    await breathe();
  }
  const now = openBook(services, book.id);
  collectResults(services, now);
  return now;
}
