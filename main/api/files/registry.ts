import { cardSheetReader, packExporter, packReader } from '../workshop/pack-files.ts';
import type { Exporter, Reader } from './kinds.ts';

/** Files given together are read in this order, so that each finds what it depends on. */
export const READERS: Reader[] = [packReader, cardSheetReader];

/** In the order of the Export menu. */
export const EXPORTERS: Exporter[] = [packExporter];
