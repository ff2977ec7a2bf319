import { createHash } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import { z } from 'zod';
import { Refusal } from '../../../shared/refusal.ts';
import { checked, parseJson } from '../../formats/json.ts';
import { LIMITS } from '../../formats/limits.ts';
import { battleSchema, recordOf, saveRecord } from '../battles/files.ts';
import type { Services } from '../services.ts';

const recordSchema = battleSchema.omit({ id: true, name: true, blobs: true });

/** A battle inside a campaign file. Compressed, hundreds fit within the limits of a file. */
export const packedBattleSchema = battleSchema.pick({ id: true, name: true }).extend({
  record: z.string().meta({
    contentEncoding: 'base64',
    contentMediaType: 'application/gzip',
    description: 'The JSON of a battle file, without its format, version, id, name and blobs.',
  }),
});
type PackedBattle = z.infer<typeof packedBattleSchema>;

/** What it refers to is added to `blobs`, since a campaign's battles share their content. */
export function packBattle(
  services: Services,
  id: string,
  blobs: Record<string, string>,
): PackedBattle {
  const battle = recordOf(services, id);
  Object.assign(blobs, battle.blobs);
  // Parsing settles the order of keys, so that a battle packs to the same bytes after an import.
  const record = gzipSync(JSON.stringify(recordSchema.parse(battle))).toString('base64');
  return { id, name: battle.name, record };
}

function inflated({ name, record }: PackedBattle): string {
  try {
    const limit = { maxOutputLength: LIMITS.unzippedBytes };
    return gunzipSync(Buffer.from(record, 'base64'), limit).toString();
  } catch {
    throw new Refusal(`Its battle "${name}" is cut short or damaged.`);
  }
}

function battlesOwnedBy({ store, desk }: Services, campaign: string): Set<string> {
  const all = [...store.items.list('battle'), ...store.items.list('battle', { binned: true })];
  const ids = all.map(({ id }) => id);
  return new Set(ids.filter((id) => desk.archive.header(id).header.campaign === campaign));
}

/** The same for the same pair, so that replacing a copy finds its battles again. */
function derivedId(campaign: string, battle: string): string {
  const hex = createHash('sha256').update(`${campaign}/${battle}`).digest('hex');
  return hex.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
}

/** Returns each battle's id here. Those of a replaced campaign that the file lacks go to the bin. */
export function saveBattles(
  services: Services,
  battles: PackedBattle[],
  campaign: string,
): Map<string, string> {
  const { items } = services.store;
  const earlier = battlesOwnedBy(services, campaign);
  const ids = new Map<string, string>();
  for (const packed of battles) {
    const { name } = packed;
    if (ids.has(packed.id)) throw new Refusal(`It holds the battle "${name}" twice.`);
    const record = checked(recordSchema, parseJson(inflated(packed)), 'campaign’s battle');
    const taken = items.revision(packed.id) > 0 && !earlier.has(packed.id);
    const id = taken ? derivedId(campaign, packed.id) : packed.id;
    const revision = earlier.delete(id) ? items.revision(id) : 0;
    if (revision > 0) items.clearJournals(id);
    saveRecord({ ...record, id, name, blobs: {} }, { id, name, revision }, services, campaign);
    items.setBinned(id, false);
    ids.set(packed.id, id);
  }
  for (const id of earlier) items.setBinned(id, true);
  return ids;
}
