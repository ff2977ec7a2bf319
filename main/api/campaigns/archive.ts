import { z } from 'zod';
import { seatSchema, setupSchema } from '../../../shared/battle.ts';
import type { CampaignSummary } from '../../../shared/campaign.ts';
import { answerSchema } from '../../../shared/prompt.ts';
import { Refusal } from '../../../shared/refusal.ts';
import type { KeptEntry } from '../../campaigns/ledger.ts';
import type { Listed } from '../../store/items.ts';
import type { Journal } from '../../store/journal.ts';
import type { Store } from '../../store/store.ts';

export const CAMPAIGN_VERSION = 1;

const tailInputSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('answer'),
    by: z.enum(['person', 'computer', 'rule']),
    answer: answerSchema,
  }),
  z.object({ kind: z.literal('faces'), faces: z.array(z.int()), typed: z.boolean().optional() }),
  z.object({ kind: z.literal('card'), card: z.string() }),
]);

export const campaignHeaderSchema = z.object({
  setup: setupSchema.extend({ seats: z.array(seatSchema).min(1) }),
  /** The hash of the campaign's own copy of the content. */
  content: z.string(),
  /** How many inputs the finished steps took, and those of the step in progress. */
  inputs: z.int().min(0),
  tail: z.array(tailInputSchema),
  /** The battles in progress, by fixture. */
  playing: z.record(z.string(), z.string()),
});
export type CampaignHeader = z.infer<typeof campaignHeaderSchema>;

export const campaignSummarySchema = z.object({ stage: z.string(), members: z.array(z.string()) });

export function ledgerIn(store: Store): Journal<KeptEntry> {
  return store.journal('ledger');
}

export function readCampaign(
  store: Store,
  id: string,
): { id: string; name: string; revision: number; header: CampaignHeader; entries: KeptEntry[] } {
  const { version, body, name, revision } = store.items.get('campaign', id);
  if (version > CAMPAIGN_VERSION) throw new Refusal('This campaign is from a newer Sightline.');
  const header = campaignHeaderSchema.parse(body);
  return { id, name, revision, header, entries: ledgerIn(store).read(id) };
}

export function campaignSummary({ id, game, name, updatedAt, summary }: Listed): CampaignSummary {
  return { id, game, name, updatedAt, ...campaignSummarySchema.parse(summary) };
}
