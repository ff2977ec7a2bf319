import type { FighterOutcome, Result } from '../../../shared/battle.ts';
import { boardSchema } from '../../../shared/board.ts';
import type { BattleRecord, CampaignView, TimelineEntry } from '../../../shared/campaign.ts';
import type { Scene, Sheet, Stat } from '../../../shared/scene.ts';
import { timelineOf } from '../../campaigns/ledger.ts';
import { patch } from '../../engine/patch.ts';
import { eventsFor } from '../../engine/views.ts';
import { battleMap, type Course } from '../../formats/report/board.ts';
import { lineChart } from '../../formats/report/chart.ts';
import type { Drawing } from '../../formats/report/drawing.ts';
import { memberColour } from '../../formats/report/inks.ts';
import type { CampaignReport, ReportBattle, ReportMember } from '../../formats/report/report.ts';
import type { Services } from '../services.ts';
import { openBook } from './shelf.ts';
import { viewOf } from './view.ts';

/** Read from the stored frames, which hold only what an onlooker saw. No rule is run. */
function courseOf({ store, desk }: Services, id: string): Course | undefined {
  const frames = desk.archive.frames.read(id);
  const course: Pick<Course, 'moves' | 'falls'> = { moves: [], falls: [] };
  const known = new Map<string, Course['falls'][number]>();
  let scene: Scene | undefined;
  for (const frame of frames) {
    if (frame.scene) scene = frame.scene;
    else patch(scene, frame.changes ?? []);
    for (const { id: piece, side, at } of scene?.pieces ?? [])
      known.set(piece, { side, at: { ...at } });
    for (const event of eventsFor(frame.events, null)) {
      const piece = known.get(event.piece ?? '');
      if (piece && event.kind === 'fall') course.falls.push({ ...piece });
      if (piece && event.kind === 'move') {
        course.moves.push({ side: piece.side, path: event.path });
        piece.at = event.path.at(-1) ?? piece.at;
      }
    }
  }
  const last = frames.at(-1);
  return (
    last && scene && { ...course, scene, board: boardSchema.parse(store.blobs.getJson(last.board)) }
  );
}

function linesOf({ lines }: Result, side: number | undefined): Stat[] {
  return lines.filter((line) => line.side === side).map(({ label, value }) => ({ label, value }));
}

function mapOf(
  services: Services,
  { id, members }: BattleRecord,
  name: string,
): Drawing | undefined {
  const course = id === undefined ? undefined : courseOf(services, id);
  return course && battleMap(`Map of ${name}`, course, (side) => memberColour(members[side ?? -1]));
}

function battlesOf(
  services: Services,
  { overview }: CampaignView,
  timeline: TimelineEntry[],
  maps: boolean,
): ReportBattle[] {
  const { store, desk } = services;
  const battles: ReportBattle[] = [];
  for (const { battle, text, at } of timeline) {
    if (!battle) {
      if (text !== '') battles.at(-1)?.aftermath.push(text);
      continue;
    }
    const { result, members } = battle;
    const name = text.replace(`: ${result.headline}`, '');
    const stored = store.items.find(battle.id ?? '');
    battles.push({
      number: battles.length + 1,
      name,
      at,
      headline: result.headline,
      rounds: stored && desk.archive.summary(stored).round,
      lines: linesOf(result, undefined),
      sides: members.map((member, side) => ({
        name: overview.members[member]?.name ?? '',
        colour: memberColour(member),
        won: result.winner === side,
        lines: linesOf(result, side),
        fighters: result.fighters.filter((fighter) => fighter.side === side),
      })),
      aftermath: [],
      map: maps ? mapOf(services, battle, name) : undefined,
    });
  }
  return battles;
}

function holdingOf({ title, counters, cards }: Sheet): Stat[] {
  const amounts = counters.map(({ label, value }) => `${label} ${value}`);
  const held = [...amounts, ...cards.map(({ name }) => name)];
  return held.length > 0 ? [{ label: title, value: held.join(' · ') }] : [];
}

function membersOf(
  { standings, overview }: CampaignView,
  timeline: TimelineEntry[],
): ReportMember[] {
  const outcomes = timeline.flatMap(
    ({ battle }): FighterOutcome[] => battle?.result.fighters ?? [],
  );
  const careers = Map.groupBy(outcomes, ({ id }) => id);
  return standings.map((standing) => {
    const { fighters = [], holdings = [] } = overview.members[standing.member] ?? {};
    return {
      ...standing,
      colour: memberColour(standing.member),
      holdings: holdings.flatMap(holdingOf),
      fighters: fighters.map((fighter) => {
        const career = careers.get(fighter.id) ?? [];
        const kills = career.reduce((sum, outcome) => sum + outcome.kills, 0);
        // Every report counts these two itself, from the ledger.
        const stats = fighter.stats.filter(({ label }) => label !== 'Battles' && label !== 'Kills');
        return { ...fighter, stats, battles: career.length, kills };
      }),
    };
  });
}

function chartsOf({ info, standings, history, battles }: CampaignView): Drawing[] {
  if (battles === 0) return [];
  return info.measures.map(({ id, label }) => {
    const series = standings.map(({ member }) => ({
      colour: memberColour(member),
      values: history.map((totals) => totals[member]?.[id]),
    }));
    // The leader's line goes on top.
    return lineChart(label, series.reverse());
  });
}

/** From the same view and ledger as the dashboard. Voided entries are left out. */
export function reportOf(
  services: Services,
  id: string,
  { maps }: { maps: boolean },
): CampaignReport {
  const book = openBook(services, id);
  const view = viewOf(book);
  const timeline = timelineOf(book.entries).filter(({ voided }) => !voided);
  const members = membersOf(view, timeline);
  return {
    name: view.name,
    game: book.game.info.name,
    stage: view.overview.stage,
    ending: view.overview.ending,
    madeAt: new Date().toISOString(),
    measures: view.info.measures,
    members,
    forces: members.filter(({ fighters, holdings }) => fighters.length + holdings.length > 0),
    charts: chartsOf(view),
    battles: battlesOf(services, view, timeline, maps),
  };
}
