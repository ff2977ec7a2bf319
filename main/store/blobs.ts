import { createHash } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { Refusal } from '../../shared/refusal.ts';
import type { Database } from './database.ts';

/** Content, boards, pictures and meshes, each kept once under the SHA-256 of its bytes. */
export class Blobs {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  has(hash: string): boolean {
    return this.#db.prepare('SELECT 1 FROM blobs WHERE hash = ?').get(hash) !== undefined;
  }

  put(bytes: Uint8Array | string): string {
    const hash = createHash('sha256').update(bytes).digest('hex');
    if (!this.has(hash)) {
      this.#db
        .prepare('INSERT OR IGNORE INTO blobs VALUES (?, ?)')
        .run(hash, deflateRawSync(bytes));
    }
    return hash;
  }

  get(hash: string): Buffer {
    const select = this.#db.prepare<[string], Buffer>('SELECT bytes FROM blobs WHERE hash = ?');
    const bytes = select.pluck().get(hash);
    if (!bytes) throw new Refusal('A stored picture, mesh or board is missing.');
    return inflateRawSync(bytes);
  }

  putJson(value: unknown): string {
    return this.put(JSON.stringify(value));
  }

  getJson(hash: string): unknown {
    return JSON.parse(this.get(hash).toString());
  }
}
