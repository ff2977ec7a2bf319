import type { Exporter, Reader } from './kinds.ts';

/** Files given together are read in this order, so that each finds what it depends on. */
export const READERS: Reader[] = [];

/** In the order of the Export menu. */
export const EXPORTERS: Exporter[] = [];
