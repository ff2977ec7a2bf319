import { reportPage } from '../../formats/report/page.ts';
import { reportPdf } from '../../formats/report/print.ts';
import { battlesCsv, fightersCsv } from '../../formats/report/tables.ts';
import type { Exporter } from '../files/kinds.ts';
import { reportOf } from './report.ts';

export const REPORT_EXPORTERS: Exporter[] = [
  {
    kind: 'campaign',
    format: 'html',
    label: 'Web page',
    hint: 'Standings, charts, forces and a map of every battle, in one file.',
    illustrated: true,
    extension: 'html',
    mediaType: 'text/html',
    write: ({ id, portraits }, services) =>
      reportPage(reportOf(services, id, { maps: true }), portraits),
  },
  {
    kind: 'campaign',
    format: 'pdf',
    label: 'PDF report',
    paged: true,
    extension: 'pdf',
    mediaType: 'application/pdf',
    write: ({ id, paper }, services) => reportPdf(reportOf(services, id, { maps: true }), paper),
  },
  {
    kind: 'campaign',
    format: 'csv',
    label: 'Fighters, as CSV',
    extension: 'fighters.csv',
    mediaType: 'text/csv',
    write: ({ id }, services) => fightersCsv(reportOf(services, id, { maps: false })),
  },
  {
    kind: 'campaign',
    format: 'battles-csv',
    label: 'Battles, as CSV',
    extension: 'battles.csv',
    mediaType: 'text/csv',
    write: ({ id }, services) => battlesCsv(reportOf(services, id, { maps: false })),
  },
];
