import type { ReactElement } from 'react';
import type { Route } from '../../state/route.ts';
import { Await } from '../../ui/Await.tsx';
import { CampaignList } from './CampaignList.tsx';
import { Dashboard } from './Dashboard.tsx';
import { useDesk } from './desk.ts';
import { NewCampaign } from './NewCampaign.tsx';

function Campaign({ id, path }: { id: string; path: string[] }): ReactElement {
  return <Await query={useDesk(id)}>{(desk) => <Dashboard desk={desk} path={path} />}</Await>;
}

/** `#/campaigns`, `#/campaigns/new/GAME` and `#/campaigns/ID/TAB`. */
export function CampaignsScreen({ args: [id, ...path] }: Route): ReactElement {
  if (!id) return <CampaignList />;
  if (id === 'new') return <NewCampaign game={path[0] ?? ''} />;
  return <Campaign key={id} id={id} path={path} />;
}
