import { battleExporter, battleReader } from '../battles/files.ts';
import { campaignExporter, campaignReader } from '../campaigns/campaign-files.ts';
import { REPORT_EXPORTERS } from '../campaigns/report-files.ts';
import { uvttReader } from '../maps/uvtt-reader.ts';
import { rosterExporters, rosterReader } from '../rosters/files.ts';
import {
  battleScribeRosterReader,
  catalogueReader,
  libraryReader,
  systemReader,
  yakTribeReader,
} from '../rosters/foreign.ts';
import { backupReader } from '../saves.ts';
import { cardSheetReader, packExporter, packReader } from '../workshop/pack-files.ts';
import type { Exporter, Reader } from './kinds.ts';

/** Files given together are read in this order, so that each finds what it depends on. */
export const READERS: Reader[] = [
  uvttReader,
  systemReader,
  libraryReader,
  catalogueReader,
  packReader,
  cardSheetReader,
  rosterReader,
  battleScribeRosterReader,
  yakTribeReader,
  battleReader,
  campaignReader,
  backupReader,
];

/** In the order of the Export menu. */
export const EXPORTERS: Exporter[] = [
  ...rosterExporters,
  battleExporter,
  packExporter,
  ...REPORT_EXPORTERS,
  campaignExporter,
];
