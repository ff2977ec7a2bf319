import { useEffect, useState } from 'react';
import type { CampaignView } from '../../../shared/campaign.ts';
import { clearChoices } from '../../state/choosing.ts';
import { type Query, useCall } from '../../state/query.ts';
import { onConnection } from '../../transport.ts';
import { messageOf, toast } from '../../ui/toasts.tsx';

type Cited = Pick<CampaignView, 'id' | 'revision'>;

/** An open campaign, and the way to change it. */
export interface Desk {
  view: CampaignView;
  busy: boolean;
  /** `then` runs only if the change was accepted, so a refused form keeps what was typed. */
  change: (
    request: (campaign: Cited) => Promise<CampaignView | undefined>,
    then?: () => void,
  ) => void;
}

export interface DeskProps {
  desk: Desk;
}

export function useDesk(id: string): Query<Desk> {
  const { data: opened, error, reload } = useCall('campaign.open', { id });
  const [changed, setChanged] = useState<{ since: CampaignView; view: CampaignView }>();
  const [busy, setBusy] = useState(false);
  const view = changed && changed.since === opened ? changed.view : opened;
  const notice = view?.notice;
  useEffect(() => onConnection((connected) => (connected ? reload() : undefined)));
  useEffect(() => (notice ? toast(notice, 'warn') : undefined), [notice]);
  useEffect(() => clearChoices, [view?.revision]);
  if (!view || !opened) return { error, reload };

  const change: Desk['change'] = (request, then) => {
    if (busy) return;
    setBusy(true);
    request({ id, revision: view.revision }).then(
      (next) => {
        setBusy(false);
        if (next) setChanged({ since: opened, view: next });
        then?.();
      },
      (fault: unknown) => {
        setBusy(false);
        toast(messageOf(fault), 'bad');
        reload();
      },
    );
  };
  return { data: { view, busy, change }, reload };
}

export function memberName({ overview }: CampaignView, member: number | undefined): string {
  return overview.members[member ?? -1]?.name ?? '';
}
