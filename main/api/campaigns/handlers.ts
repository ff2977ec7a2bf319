import type { CampaignView } from '../../../shared/campaign.ts';
import type { CAMPAIGN_METHODS } from '../../../shared/contract/campaigns.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { concerns, stateOf, timelineOf } from '../../campaigns/ledger.ts';
import { Battle } from '../../engine/battle.ts';
import { completeOptions } from '../../engine/setup.ts';
import { contentFor } from '../roster-shelf.ts';
import type { Handlers, Services } from '../services.ts';
import { campaignSummary } from './archive.ts';
import type { Book } from './book.ts';
import { beginBattle, collectResults, fixtureOf, record, resolve } from './fixtures.ts';
import { changeBook, createBook, currentBook, nextSeat, openBook } from './shelf.ts';
import { viewOf } from './view.ts';

function change(
  services: Services,
  { id, revision }: { id: string; revision: number },
  work: (book: Book) => void,
): CampaignView {
  const book = currentBook(services, id, revision);
  changeBook(services, book, () => work(book));
  collectResults(services, book);
  return viewOf(book);
}

function withReason(text: string, reason: string): string {
  return reason === '' ? `${text}.` : `${text}: ${reason}`;
}

export const campaignHandlers: Handlers<keyof typeof CAMPAIGN_METHODS> = {
  'campaign.kinds': (_, { games, contents }) =>
    games.flatMap((game) => game.campaign?.info(contents.of(game)) ?? []),

  'campaign.list': (_, { store }) => store.items.list('campaign').map(campaignSummary),

  'campaign.create': (input, services) =>
    services.store.transaction(() => viewOf(createBook(services, input))),

  'campaign.open'({ id }, services) {
    const book = openBook(services, id);
    collectResults(services, book);
    return viewOf(book);
  },

  'campaign.timeline': ({ id, before, count, fighter }, services) =>
    timelineOf(openBook(services, id).entries)
      .slice(0, before)
      .filter((entry) => entry.text !== '' && (fighter === undefined || concerns(entry, fighter)))
      .slice(-count)
      .reverse(),

  'campaign.answer': (input, services) =>
    change(services, input, (book) => {
      const { answer } = input;
      if (!answer) book.answer(book.computerInput());
      else if (answer.faces) book.answer({ kind: 'faces', faces: answer.faces, typed: true });
      else book.answer({ kind: 'answer', by: 'person', answer });
    }),

  'campaign.activity': (input, services) =>
    change(services, input, (book) => {
      const activity = viewOf(book).activities.find(({ id }) => id === input.activity);
      if (!activity) throw new Refusal('That cannot be done now.');
      if (activity.ruledOut) throw new Refusal(activity.ruledOut);
      const fighting = viewOf(book).fixtures.filter(
        ({ battle, members }) =>
          battle && (activity.member === undefined || members.includes(activity.member)),
      );
      if (fighting.length > 0 && !activity.forfeits) throw new Refusal('Finish the battle first.');
      for (const { id } of fighting) delete book.header.playing[id];
      book.enter({ kind: 'step', text: activity.label }, (campaign) =>
        book.rules.begin(campaign, activity),
      );
    }),

  'campaign.join': (input, services) =>
    change(services, input, (book) => {
      const { seats } = book.header.setup;
      if (!viewOf(book).mayJoin) throw new Refusal('Nobody can join this campaign now.');
      const seat = nextSeat(services, book.game, seats, input.member);
      const { roster } = seat;
      if (!roster) throw new Refusal('Choose a roster.');
      seats.push(seat);
      book.adoptContent(contentFor(services, book.game, [input.member]));
      book.enter({ kind: 'join', text: `${roster.name} joins.` }, (campaign) =>
        book.rules.join?.(campaign, structuredClone(roster)),
      );
    }),

  'campaign.fight'(input, services) {
    let battle = '';
    change(services, input, (book) => {
      battle = beginBattle(services, book, fixtureOf(book, input.fixture), input.deploy);
    });
    return { battle };
  },

  async 'campaign.resolve'({ id, revision, fixture }, services) {
    const book = currentBook(services, id, revision);
    return viewOf(await resolve(services, book, fixtureOf(book, fixture)));
  },

  'campaign.questions'({ id, revision, fixture }, services) {
    const book = currentBook(services, id, revision);
    return book.rules.questions(book.campaign, fixtureOf(book, fixture));
  },

  'campaign.report': (input, services) =>
    change(services, input, (book) => {
      const { rules, campaign } = book;
      const fixture = fixtureOf(book, input.fixture);
      const { winner, fighters } = input.report;
      const { members } = rules.overview(campaign);
      const known = fixture.members.flatMap((member) => members[member]?.fighters ?? []);
      const ids = new Set(known.map(({ id }) => id));
      if ((winner ?? 0) >= fixture.members.length) throw new Refusal('There is no such side.');
      if (!fighters.every(({ id }) => ids.delete(id))) {
        throw new Refusal('The report names a fighter twice, or one from neither side.');
      }
      const answers = completeOptions(rules.questions(campaign, fixture), input.report.answers);
      record(book, fixture, rules.resultOf(campaign, fixture, { winner, fighters, answers }));
    }),

  'campaign.dials'({ id }, services) {
    const { rules, campaign } = openBook(services, id);
    return rules.dials(campaign).map((dial) => JSON.parse(JSON.stringify(dial)));
  },

  'campaign.correct': (input, services) =>
    change(services, input, (book) => {
      const { value, reason } = input;
      if (book.runner.request && !book.runner.atCheckpoint)
        throw new Refusal('Finish this step first.');
      const dial = book.rules.dials(book.campaign).find(({ id }) => id === input.dial);
      if (!dial) throw new Refusal('There is no such figure to correct.');
      if (value < dial.min || value > dial.max) {
        throw new Refusal(`${dial.label} runs from ${dial.min} to ${dial.max}.`);
      }
      const member = book.rules.overview(book.campaign).members[dial.member];
      const fighter = member?.fighters.find(({ id }) => id === dial.fighter);
      const owner = fighter?.card.name ?? member?.name;
      const text = withReason(
        `${dial.label} of ${owner} corrected from ${dial.value} to ${value}`,
        reason,
      );
      book.enter({ kind: 'correction', text }, (campaign) => {
        for (const each of book.rules.dials(campaign)) if (each.id === dial.id) each.set(value);
        campaign.log({ kind: 'note', text, piece: dial.fighter, referee: true });
      });
    }),

  'campaign.void': (input, services) =>
    change(services, input, (book) => {
      const { position, reason } = input;
      const voided = book.entries.slice(position);
      if (!voided[0]) throw new Refusal('There is no such entry.');
      if (voided.some(({ kind }) => kind === 'join')) {
        throw new Refusal('Someone has joined since then. Correct the figures instead.');
      }
      const text = withReason(`Voided from “${voided[0].text}” onward`, reason);
      const earlier = new Battle(stateOf(book.entries.slice(0, position)), book.context);
      book.header.playing = {};
      book.enterState({ kind: 'correction', text, voidsFrom: position }, earlier);
    }),

  'campaign.settings': (input, services) =>
    change(services, input, (book) => {
      const { setup } = book.header;
      book.name = input.name ?? book.name;
      setup.realDice = input.realDice ?? setup.realDice;
      for (const [member, seat] of setup.seats.entries()) {
        seat.player = input.players?.[member] ?? seat.player;
      }
    }),
};
