import type { Paper } from '../../../shared/contract/files.ts';
import type { Stat } from '../../../shared/scene.ts';
import { counted } from '../../../shared/words.ts';
import { writePdf } from '../pdf.ts';
import { drawInPdf } from './drawing.ts';
import { Flow, type Paragraph } from './flow.ts';
import { INK } from './inks.ts';
import {
  type CampaignReport,
  equipmentOf,
  factsOf,
  MAP_KEY,
  type ReportBattle,
  type ReportFighter,
  type ReportMember,
  settingOf,
  standingsTable,
  statLine,
  subtitleOf,
} from './report.ts';

const GUTTER = 18;
const NAME_SHARE = 0.3;
const TALLEST_MAP = 235;
/** Room for a heading and the start of what it heads. */
const HEADING_ROOM = 110;

function muted(text: string, gap = 0): Paragraph {
  return { text, colour: INK.muted, gap };
}

function factLines(stats: Stat[]): Paragraph[] {
  return stats.map(({ label, value }) => ({ text: `${label}: ${value}`, gap: 1 }));
}

function heading(flow: Flow, text: string, room = HEADING_ROOM): void {
  flow.makeRoom(room);
  flow.write([{ text, font: 'display', size: 16, gap: 20 }]);
  flow.y += 6;
}

function pairsOf<T>(items: T[]): T[][] {
  return [...Map.groupBy(items, (_, index) => Math.floor(index / 2)).values()];
}

function printTitle(flow: Flow, report: CampaignReport): void {
  flow.write([
    { text: report.name, font: 'display', size: 26 },
    { ...muted(subtitleOf(report), 4), size: 10 },
  ]);
  if (!report.ending) return;
  const { headline, text } = report.ending;
  flow.write([
    { text: headline, font: 'display', size: 13, gap: 12 },
    { text, size: 10, gap: 3 },
  ]);
}

function printStandings(flow: Flow, report: CampaignReport): void {
  const table = standingsTable(report);
  const nameWidth = flow.width * NAME_SHARE;
  const width = (flow.width - nameWidth) / ((table[0]?.length ?? 2) - 1);
  heading(flow, 'Standings');
  for (const [place, row] of table.entries()) {
    const dot = report.members[place - 1]?.colour;
    const cells = row.map((cell, column): Paragraph[] => {
      const text = cell?.toLocaleString('en') ?? '';
      if (place === 0) return [{ ...muted(text), size: 7.5 }];
      return [column === 0 ? { text, dot, font: 'bold', size: 9.5 } : { text, size: 9.5 }];
    });
    const edges = row.map((_, column) =>
      column === 0
        ? { left: flow.left, width: nameWidth - 4 }
        : { left: flow.left + nameWidth + (column - 1) * width, width: width - 2 },
    );
    flow.row(cells, edges);
    flow.rule(4);
  }
}

function printCharts(flow: Flow, { charts }: CampaignReport): void {
  const edges = flow.columns(2, GUTTER);
  const [first] = charts;
  if (!first || !edges[0]) return;
  const scale = edges[0].width / first.width;
  const height = first.height * scale;
  heading(flow, 'Progress', height + 80);
  for (const pair of pairsOf(charts)) {
    flow.makeRoom(height + 30);
    flow.row(
      pair.map(({ title }) => [{ text: title, font: 'bold', gap: 6 }]),
      edges,
    );
    for (const [column, chart] of pair.entries()) {
      drawInPdf(flow.pdf, chart, { x: edges[column]?.left ?? 0, y: flow.y + 3 }, scale);
    }
    flow.y += height + 6;
  }
}

function fighterLines(fighter: ReportFighter): Paragraph[] {
  const { card, status, battles, kills } = fighter;
  const record = [card.subtitle, status, counted(battles, 'battle'), counted(kills, 'kill')];
  const lines: Paragraph[] = [
    { text: card.name, font: 'bold', size: 9, gap: 6 },
    muted(record.filter(Boolean).join(' · ')),
    { text: statLine(fighter.stats) },
    muted(equipmentOf(fighter)),
  ];
  return lines.filter(({ text }) => text !== '');
}

function printForce(flow: Flow, { name, colour, holdings, fighters }: ReportMember): void {
  flow.makeRoom(HEADING_ROOM);
  flow.rule(6);
  flow.write([{ text: name, font: 'display', size: 12, dot: colour }, ...factLines(holdings)]);
  for (const pair of pairsOf(fighters)) flow.row(pair.map(fighterLines), flow.columns(2, GUTTER));
}

function battleLines(battle: ReportBattle): Paragraph[] {
  return [
    { text: `${battle.number}. ${battle.name}`, font: 'display', size: 12 },
    muted(settingOf(battle), 1),
    { text: battle.headline, size: 9.5, gap: 4 },
    ...factLines(battle.lines),
    ...battle.sides.flatMap((side): Paragraph[] => [
      {
        text: side.won ? `${side.name} (winner)` : side.name,
        font: 'bold',
        dot: side.colour,
        gap: 6,
      },
      ...factLines(factsOf(side)),
    ]),
  ];
}

function printBattle(flow: Flow, battle: ReportBattle): void {
  const { map, aftermath } = battle;
  const lines = battleLines(battle);
  const half = (flow.width - GUTTER) / 2;
  const width = map ? half : flow.width;
  const scale = map ? Math.min(half / map.width, TALLEST_MAP / map.height) : 0;
  const mapHeight = (map?.height ?? 0) * scale;
  flow.makeRoom(Math.min(Math.max(flow.heightOf(lines, width), mapHeight), 2 * TALLEST_MAP) + 16);
  flow.rule(8);
  const { y: top, pdf } = flow;
  const { page } = pdf;
  if (map) drawInPdf(pdf, map, { x: flow.left + flow.width - map.width * scale, y: top }, scale);
  flow.write(lines, flow.left, width);
  if (pdf.page === page) flow.y = Math.max(flow.y, top + mapHeight);
  if (aftermath.length === 0) return;
  flow.write([
    {
      ...muted(`Afterwards: ${aftermath.map((text) => text.replace(/\.?$/, '.')).join(' ')}`, 6),
      size: 7.5,
    },
  ]);
}

export function reportPdf(report: CampaignReport, paper: Paper): Promise<Buffer> {
  return writePdf(report.name, paper, (pdf) => {
    const flow = new Flow(pdf);
    printTitle(flow, report);
    printStandings(flow, report);
    printCharts(flow, report);
    if (report.forces.length > 0) heading(flow, 'Forces', 2 * HEADING_ROOM);
    for (const member of report.forces) printForce(flow, member);
    if (report.battles.length > 0) heading(flow, 'Battles', HEADING_ROOM + TALLEST_MAP);
    if (report.battles.some(({ map }) => map)) flow.write([muted(MAP_KEY)]);
    for (const battle of report.battles) printBattle(flow, battle);
    flow.numberPages();
  });
}
