import type { ReactElement } from 'react';
import { portrait } from '../../miniatures/portrait.ts';
import { call } from '../../transport.ts';
import { ExportMenu } from '../files/ExportMenu.tsx';

async function portraitsOf(campaign: string): Promise<Record<string, string>> {
  const { overview } = await call('campaign.open', { id: campaign });
  const portraits: Record<string, string> = {};
  for (const { id, card } of overview.members.flatMap(({ fighters }) => fighters)) {
    if (card.figure) portraits[id] = await portrait(card.figure);
  }
  return portraits;
}

export function CampaignExport({ id, compact }: { id: string; compact?: boolean }): ReactElement {
  return <ExportMenu kind="campaign" id={id} compact={compact} portraits={() => portraitsOf(id)} />;
}
