import { z } from 'zod';
import { resultSchema } from '../../../shared/battle.ts';
import { ENTRY_KINDS } from '../../../shared/campaign.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { idSchema } from '../../../shared/roster.ts';
import { counted } from '../../../shared/words.ts';
import type { KeptEntry } from '../../campaigns/ledger.ts';
import { eventSchema } from '../../formats/battle-record.ts';
import { Envelope } from '../../formats/json.ts';
import { blobsSchema, packBlobs, unpackBlobs } from '../files/blobs.ts';
import type { Exporter, Reader, Target } from '../files/kinds.ts';
import type { Services } from '../services.ts';
import {
  CAMPAIGN_VERSION,
  campaignHeaderSchema,
  campaignSummarySchema,
  ledgerIn,
  readCampaign,
} from './archive.ts';
import { packBattle, packedBattleSchema, saveBattles } from './packed-battles.ts';
import { openBook } from './shelf.ts';
import { viewOf } from './view.ts';

const entrySchema = z.object({
  kind: z.enum(ENTRY_KINDS),
  text: z.string(),
  at: z.iso.datetime(),
  events: z.array(eventSchema),
  battle: z
    .object({
      id: idSchema.optional().describe('One of `battles`. A battle on a real table has none.'),
      scenario: z.string(),
      members: z.array(z.int().min(0)).describe('The member on each side.'),
      result: resultSchema,
    })
    .optional(),
  totals: z.array(z.record(z.string(), z.number())).optional(),
  voidsFrom: z.int().min(1).optional(),
  changes: z
    .array(z.tuple([z.array(z.string()), z.unknown().optional()]))
    .describe('Each is a path into the state, and its new value. With no value, it is deleted.'),
});

const campaignFileSchema = z.object({
  exportedAt: z.iso.datetime(),
  id: idSchema,
  name: z.string().min(1),
  summary: campaignSummarySchema,
  ...campaignHeaderSchema.shape,
  ledger: z.array(entrySchema).min(1).describe('Its changes, in order, add up to the state.'),
  battles: z.array(packedBattleSchema),
  blobs: blobsSchema.describe('Content, boards, pictures and meshes, in base64, by SHA-256.'),
});
type CampaignFile = z.infer<typeof campaignFileSchema>;

const CAMPAIGN_FILE = new Envelope('campaign', CAMPAIGN_VERSION, campaignFileSchema);

function fought(ledger: KeptEntry[]): number {
  return ledger.filter(({ battle }) => battle).length;
}

/** Only its own game can judge a state, and does so by running on it. */
function checkResumes(services: Services, id: string): void {
  try {
    viewOf(openBook(services, id));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal('This campaign is damaged: its game cannot take it up.', { cause: error });
  }
}

function saveCampaign(
  services: Services,
  file: CampaignFile,
  { id, name, revision }: Target,
): void {
  const { store } = services;
  const { setup, content, inputs, tail, summary } = file;
  unpackBlobs(store, file.blobs);
  const ids = saveBattles(services, file.battles, id);
  const here = (battle: string): string => {
    const found = ids.get(battle);
    if (found === undefined) throw new Refusal('It names a battle that it does not hold.');
    return found;
  };
  const playing = Object.fromEntries(
    Object.entries(file.playing).map(([fixture, battle]) => [fixture, here(battle)]),
  );
  const ledger = file.ledger.map((entry) => {
    const { battle } = entry;
    return battle?.id ? { ...entry, battle: { ...battle, id: here(battle.id) } } : entry;
  });
  const body = { setup, content, inputs, tail, playing };
  const document = { id, name, game: setup.game, version: CAMPAIGN_VERSION, summary, body };
  store.items.save({ kind: 'campaign', ...document }, revision);
  ledgerIn(store).write(id, 0, ledger);
  checkResumes(services, id);
}

function ageNotes({ store }: Services, file: CampaignFile): string[] {
  const ledger = ledgerIn(store).read(file.id);
  if (ledger.length <= file.ledger.length) return [];
  const battles = `${counted(fought(ledger), 'battle')}, against ${fought(file.ledger)} in the file`;
  return [`This is an older copy. The campaign here has gone further: ${battles}.`];
}

export const campaignReader: Reader = {
  recognises: ({ json }) => CAMPAIGN_FILE.holds(json),
  read({ json }, services) {
    const file = CAMPAIGN_FILE.open(json);
    const battles = fought(file.ledger);
    return [
      {
        kind: 'campaign',
        id: file.id,
        name: file.name,
        game: file.setup.game,
        summary: `${file.summary.stage}; ${counted(battles, 'battle')}`,
        facts: { battles, members: file.summary.members.length },
        notes: ageNotes(services, file),
        save: (target) => saveCampaign(services, file, target),
      },
    ];
  },
};

function fileOf(services: Services, id: string): CampaignFile {
  const { items } = services.store;
  const { name, header, entries } = readCampaign(services.store, id);
  // A battle that was deleted for good leaves only its result behind.
  const isKept = (battle: string | undefined): battle is string => items.revision(battle ?? '') > 0;
  const playing = Object.entries(header.playing).filter(([, battle]) => isKept(battle));
  const ledger = entries.map(({ battle, ...entry }) =>
    entrySchema.parse({
      ...entry,
      battle: battle && { ...battle, id: isKept(battle.id) ? battle.id : undefined },
    }),
  );
  const ids = [...ledger.map(({ battle }) => battle?.id), ...playing.map(([, battle]) => battle)];
  const blobs = packBlobs(services.store, { header, ledger });
  return {
    exportedAt: new Date().toISOString(),
    id,
    name,
    summary: campaignSummarySchema.parse(items.get('campaign', id).summary),
    ...header,
    playing: Object.fromEntries(playing),
    ledger,
    battles: [...new Set(ids.filter(isKept))].map((each) => packBattle(services, each, blobs)),
    blobs,
  };
}

export const campaignExporter: Exporter = {
  kind: 'campaign',
  format: 'json',
  label: 'Campaign file',
  hint: 'The whole campaign with its battles, to play on in another Sightline.',
  extension: 'campaign.json',
  mediaType: 'application/json',
  write: ({ id }, services) =>
    services.store.snapshot(() => CAMPAIGN_FILE.seal(fileOf(services, id), { indent: 0 })),
};

/** What `docs/schemas/campaign.json` publishes. */
export function campaignJsonSchema(): object {
  const whole = z.object({
    format: z.literal('sightline-campaign'),
    version: z.int().min(1).max(CAMPAIGN_VERSION),
    ...campaignFileSchema.shape,
  });
  return z.toJSONSchema(whole.meta({ title: 'A Sightline campaign' }), {
    io: 'input',
    reused: 'ref',
  });
}
