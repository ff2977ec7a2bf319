import { battleExporter, battleReader } from '../battles/files.ts';
import { rosterExporters, rosterReader } from '../rosters/files.ts';
import { cardSheetReader, packExporter, packReader } from '../workshop/pack-files.ts';
import type { Exporter, Reader } from './kinds.ts';

/** Files given together are read in this order, so that each finds what it depends on. */
export const READERS: Reader[] = [packReader, cardSheetReader, rosterReader, battleReader];

/** In the order of the Export menu. */
export const EXPORTERS: Exporter[] = [...rosterExporters, battleExporter, packExporter];
