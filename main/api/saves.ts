import { gunzipSync, gzipSync } from 'node:zlib';
import type { SAVES_METHODS } from '../../shared/contract/saves.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Reader } from './files/kinds.ts';
import type { Handlers } from './services.ts';

const SQLITE_SIGNATURE = 'SQLite format 3\0';
const LARGEST_DATABASE = 2 ** 30;

function isDatabase(bytes: Uint8Array): boolean {
  return Buffer.from(bytes.subarray(0, SQLITE_SIGNATURE.length)).toString() === SQLITE_SIGNATURE;
}

function databaseIn(file: Buffer): Buffer {
  try {
    const bytes = isDatabase(file) ? file : gunzipSync(file, { maxOutputLength: LARGEST_DATABASE });
    if (isDatabase(bytes)) return bytes;
  } catch {
    // Refused below, like any other file that holds no database.
  }
  throw new Refusal('That is not a Sightline backup, or it is cut short.');
}

/** Importing adds to what is there, and restoring replaces it, so one never stands for the other. */
export const backupReader: Reader = {
  recognises: ({ bytes }) => isDatabase(bytes),
  read() {
    throw new Refusal(
      'This is a backup. Restore it under Settings, or with "sightline restore --file".',
    );
  },
};

export const savesHandlers: Handlers<keyof typeof SAVES_METHODS> = {
  'saves.status': (_, { store }) => store.keeper.status(),

  'saves.backUp'(_, { store }) {
    store.keeper.backUp();
    return store.keeper.status();
  },

  'saves.restore'({ id }, { store, thinker }) {
    store.keeper.restore(id);
    thinker.cancel();
    return store.keeper.status();
  },

  'saves.toFile': (_, { store }) => ({
    name: `Sightline ${new Date().toISOString().replace(/T.*/, '')}.sightline`,
    mediaType: 'application/octet-stream',
    base64: gzipSync(store.keeper.copy()).toString('base64'),
  }),

  'saves.fromFile'({ base64 }, { store, thinker }) {
    store.keeper.restoreFrom(databaseIn(Buffer.from(base64, 'base64')));
    thinker.cancel();
    return store.keeper.status();
  },

  'saves.startAfresh'(_, { store }) {
    store.keeper.startAfresh();
    return store.keeper.status();
  },
};
