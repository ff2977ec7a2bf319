import { Refusal } from '../../shared/refusal.ts';

const DAMAGE = /^SQLITE_(CORRUPT|NOTADB)/;
const BUSY = /^SQLITE_(BUSY|LOCKED)/;

/** SQLite's and the file system's error codes, and what each means for the player. */
const TROUBLES: [RegExp, (folder: string) => string][] = [
  [
    /^(SQLITE_FULL|ENOSPC|EDQUOT)/,
    (folder) => `The disk that holds ${folder} is full. Free some space and try again.`,
  ],
  [
    /^(SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS)/,
    (folder) => `Sightline cannot write to ${folder}. Make it writable, or use another folder.`,
  ],
  [/^(ENOTDIR|EEXIST)/, (folder) => `${folder} is not a folder, so saves cannot be kept there.`],
  [
    /^(SQLITE_IOERR|EIO|EFBIG)/,
    (folder) => `The disk that holds ${folder} may be full or failing. Check it and try again.`,
  ],
  [BUSY, (folder) => `Another program is busy with the saves in ${folder}. Try again in a moment.`],
  [
    DAMAGE,
    (folder) => `The saves in ${folder} are damaged. Restart Sightline to be offered a backup.`,
  ],
];

function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function isDamage(error: unknown): boolean {
  return DAMAGE.test(codeOf(error));
}

export function isBusy(error: unknown): boolean {
  return BUSY.test(codeOf(error));
}

/** A storage failure as a refusal in plain words. Any other error comes back as it is. */
export function explained(error: unknown, folder: string): unknown {
  const trouble = TROUBLES.find(([codes]) => codes.test(codeOf(error)));
  return trouble ? new Refusal(trouble[1](folder), { cause: error }) : error;
}
