import type { Stat } from '../../../shared/scene.ts';
import { type Cell, writeCsv } from '../csv.ts';
import {
  type CampaignReport,
  equipmentOf,
  killsOf,
  lossesOf,
  type ReportFighter,
} from './report.ts';

/** A figure that a card prints as text goes in as a number, so that a spreadsheet can add it up. */
function cellOf(stats: Stat[], label: string): Cell {
  const values = stats.filter((stat) => stat.label === label).map(({ value }) => value);
  const text = values.join('; ');
  if (/^-?\d{1,9}$/.test(text)) return Number(text);
  // A spreadsheet would take `8/8` for a date.
  return text.replace(/^(\d+)\/(\d+)$/, '$1 of $2');
}

function labelsIn(stats: Stat[][]): string[] {
  return [...new Set(stats.flat().map(({ label }) => label))];
}

function statsOf({ stats, card }: ReportFighter): Stat[] {
  const own = new Set(stats.map(({ label }) => label));
  return [...stats, ...(card.stats ?? []).filter(({ label }) => !own.has(label))];
}

export function fightersCsv({ members }: CampaignReport): string {
  const fixed = [
    'Member',
    'Name',
    'Type',
    'Status',
    'Cost',
    'Battles',
    'Kills',
    'Equipment',
    'Rules',
  ];
  const all = labelsIn(members.flatMap(({ fighters }) => fighters.map(statsOf)));
  const labels = all.filter((label) => !fixed.includes(label));
  const rows = members.flatMap((member) =>
    member.fighters.map((fighter) => [
      member.name,
      fighter.card.name,
      fighter.card.subtitle,
      fighter.status,
      fighter.card.cost,
      fighter.battles,
      fighter.kills,
      equipmentOf(fighter),
      fighter.card.keywords?.map(({ name }) => name).join(', '),
      ...labels.map((label) => cellOf(statsOf(fighter), label)),
    ]),
  );
  return writeCsv([[...fixed, ...labels], ...rows]);
}

/** A row for each battle, with the same few columns for each of its sides. */
export function battlesCsv({ battles }: CampaignReport): string {
  const seats = Math.max(2, ...new Set(battles.map(({ sides }) => sides.length)));
  const sideHeadings = Array.from({ length: seats }, (_, seat) =>
    ['', ' fighters', ' kills', ' losses', ' details'].map((what) => `Side ${seat + 1}${what}`),
  );
  const rows = battles.map(({ number, at, name, headline, rounds, sides }) => [
    number,
    at.replace(/T.*/, ''),
    name,
    sides.find(({ won }) => won)?.name,
    headline,
    rounds,
    ...sideHeadings.flatMap((headings, seat): Cell[] => {
      const side = sides[seat];
      if (!side) return headings.map(() => undefined);
      const details = side.lines.map(({ label, value }) => `${label}: ${value}`).join('; ');
      return [side.name, side.fighters.length, killsOf(side), lossesOf(side), details];
    }),
  ]);
  const headings = ['Battle', 'Date', 'Name', 'Winner', 'Result', 'Rounds', ...sideHeadings.flat()];
  return writeCsv([headings, ...rows]);
}
