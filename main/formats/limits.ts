import { Refusal } from '../../shared/refusal.ts';

const MEGABYTE = 1024 * 1024;

/** Each is far above any real file: the largest catalogues are a few megabytes, 40 levels deep. */
export const LIMITS = {
  fileBytes: 64 * MEGABYTE,
  unzippedBytes: 128 * MEGABYTE,
  zipEntries: 500,
  nesting: 200,
  xmlElements: 1_000_000,
};

export function megabytes(bytes: number): string {
  return `${Math.round(bytes / MEGABYTE)} MB`;
}

export function checkFileSize(bytes: number): void {
  if (bytes <= LIMITS.fileBytes) return;
  throw new Refusal(`It is too large: the limit is ${megabytes(LIMITS.fileBytes)}.`);
}

export function checkNesting(depth: number): void {
  if (depth <= LIMITS.nesting) return;
  throw new Refusal(`It is nested too deeply: the limit is ${LIMITS.nesting} levels.`);
}
