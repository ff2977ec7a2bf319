import { z } from 'zod';
import { Refusal } from '../../../shared/refusal.ts';
import type { Store } from '../../store/store.ts';

/** Base64 by hash. */
export const blobsSchema = z.record(z.string(), z.string()).default({});
type PackedBlobs = z.infer<typeof blobsSchema>;

/** A hash stands alone in quotes, which are escaped where JSON is kept within JSON. */
function hashesIn(json: string): string[] {
  return json.match(/(?<=")[0-9a-f]{64}(?=\\?")/g) ?? [];
}

/** The stored blobs that a value refers to, and those that they refer to in turn. */
export function packBlobs({ blobs }: Store, value: unknown): PackedBlobs {
  const packed: PackedBlobs = {};
  const wanted = new Set(hashesIn(JSON.stringify(value)));
  for (const hash of wanted) {
    if (!blobs.has(hash)) continue;
    const bytes = blobs.get(hash);
    packed[hash] = bytes.toString('base64');
    for (const inner of hashesIn(bytes.toString('latin1'))) wanted.add(inner);
  }
  return packed;
}

export function unpackBlobs({ blobs }: Store, packed: PackedBlobs): void {
  for (const [hash, base64] of Object.entries(packed)) {
    if (blobs.put(Buffer.from(base64, 'base64')) !== hash) {
      throw new Refusal('A board, picture or mesh in it is damaged.');
    }
  }
}
