import { Pencil, Settings, UserPlus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { capitalised } from '../../../shared/words.ts';
import { useGameTheme } from '../../state/games.ts';
import { hrefOf } from '../../state/route.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Page, Panel } from '../../ui/layout.tsx';
import { CampaignExport } from './CampaignExport.tsx';
import { Charts } from './Charts.tsx';
import { CorrectDialog } from './Corrections.tsx';
import styles from './campaigns.module.css';
import type { DeskProps } from './desk.ts';
import { Fighters } from './Fighters.tsx';
import { Ledger } from './Ledger.tsx';
import { JoinDialog, SettingsDialog } from './Membership.tsx';
import { TO_CAMPAIGNS } from './NewCampaign.tsx';
import { Now } from './Now.tsx';

const TABS = ['now', 'fighters', 'timeline', 'charts'] as const;
const DIALOGS = { join: JoinDialog, correct: CorrectDialog, settings: SettingsDialog };

/** `path` is the tab, and then the member whose fighters it shows. */
export function Dashboard({ desk, path }: DeskProps & { path: string[] }): ReactElement {
  const { view } = desk;
  const [dialog, setDialog] = useState<keyof typeof DIALOGS>();
  const OpenDialog = dialog && DIALOGS[dialog];
  const tab = TABS.find((each) => each === path[0]) ?? 'now';
  useGameTheme(view.game);
  const actions = (
    <>
      {view.mayJoin && (
        <Button variant="quiet" icon={UserPlus} onClick={() => setDialog('join')}>
          Join late
        </Button>
      )}
      <Button variant="quiet" icon={Pencil} onClick={() => setDialog('correct')}>
        Correct a figure
      </Button>
      <CampaignExport id={view.id} />
      <IconButton icon={Settings} label="Campaign settings" onClick={() => setDialog('settings')} />
    </>
  );
  return (
    <Page title={view.name} back={TO_CAMPAIGNS} actions={actions}>
      <nav
        className={styles.tabs}
        aria-label="Campaign"
        aria-busy={desk.busy}
        data-revision={view.revision}
      >
        {TABS.map((each) => (
          <a
            key={each}
            href={hrefOf('campaigns', view.id, each)}
            aria-current={each === tab ? 'page' : undefined}
          >
            {capitalised(each)}
          </a>
        ))}
        <p>{view.overview.stage}</p>
      </nav>
      {tab === 'now' && <Now desk={desk} />}
      {tab === 'fighters' && <Fighters desk={desk} member={Number(path[1] ?? 0)} />}
      {tab === 'timeline' && (
        <Panel>
          <Ledger desk={desk} />
        </Panel>
      )}
      {tab === 'charts' && <Charts view={view} />}
      {OpenDialog && <OpenDialog desk={desk} onClose={() => setDialog(undefined)} />}
    </Page>
  );
}
