import type { CampaignView, Fixture } from '../../../shared/campaign.ts';
import type { Prompt } from '../../../shared/prompt.ts';
import { historyOf, resultsOf, timelineOf } from '../../campaigns/ledger.ts';
import type { Book } from './book.ts';

function promptOf({ runner: { request } }: Book): Prompt | undefined {
  if (request?.kind !== 'roll') return request?.kind === 'ask' ? request.prompt : undefined;
  const { count, sides, text } = request;
  return { kind: 'dice', seat: 0, topic: 'dice', text, count, sides };
}

export function fixturesOf(book: Book): Fixture[] {
  return book.runner.request ? [] : book.rules.fixtures(book.campaign);
}

export function viewOf(book: Book): CampaignView {
  const { id, name, revision, rules, campaign, header, notice } = book;
  const { seats, game, realDice, options } = header.setup;
  const info = rules.info(campaign.content);
  const overview = rules.overview(campaign);
  const totals = rules.totals(campaign);
  const timeline = timelineOf(book.entries);
  const history = historyOf(timeline);
  const prompt = promptOf(book);
  const playsInPerson = (member: number): boolean => {
    const needs = info.members[member]?.needs;
    return seats[member]?.player === 'person' && (needs === undefined || options[needs] === true);
  };
  return {
    id,
    game,
    name,
    revision,
    info,
    overview,
    standings: overview.ranking.map((member) => ({
      member,
      name: overview.members[member]?.name ?? '',
      player: seats[member]?.player ?? 'normal',
      totals: totals[member] ?? {},
      ...resultsOf(timeline, member),
    })),
    battles: history.length - 1,
    history,
    prompt,
    events: campaign.events,
    fixtures: fixturesOf(book).map((fixture) => ({
      ...fixture,
      automatic: !fixture.members.some(playsInPerson),
      battle: header.playing[fixture.id],
    })),
    activities: prompt ? [] : rules.activities(campaign),
    mayJoin: !prompt && !overview.ending && 'join' in rules && seats.length < info.most,
    realDice,
    entries: timeline.length,
    notice,
  };
}
