import { Play, Plus, Trash2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { CampaignInfo, CampaignSummary } from '../../../shared/campaign.ts';
import { accentOf, useGames } from '../../state/games.ts';
import { useCall } from '../../state/query.ts';
import { hrefOf } from '../../state/route.ts';
import { Await } from '../../ui/Await.tsx';
import { IconButton, LinkButton } from '../../ui/Button.tsx';
import { Muted, Page, Panel, variables } from '../../ui/layout.tsx';
import { attempt } from '../../ui/toasts.tsx';
import { timeAgo } from '../../ui/wording.ts';
import { ImportButton } from '../files/Importer.tsx';
import { GameFigures } from '../home/GameFigures.tsx';
import { discard } from '../library/discard.ts';
import { CampaignExport } from './CampaignExport.tsx';
import styles from './campaigns.module.css';

function Kind({ info }: { info: CampaignInfo }): ReactNode {
  const game = useGames(({ games }) => games.find(({ id }) => id === info.game));
  if (!game) return null;
  return (
    <li
      className={styles.kind}
      data-game={game.id}
      style={variables({ '--accent': accentOf(game) })}
    >
      <GameFigures game={game} />
      <div>
        <h2>{info.name}</h2>
        <p>{game.name}</p>
        <Muted>{info.text}</Muted>
      </div>
      <LinkButton icon={Plus} href={hrefOf('campaigns', 'new', game.id)}>
        New campaign
      </LinkButton>
    </li>
  );
}

function Kept({ campaign }: { campaign: CampaignSummary }): ReactElement {
  const { id, name, stage, members, updatedAt } = campaign;
  const game = useGames(({ games }) => games.find((each) => each.id === campaign.game));
  return (
    <li className={styles.row} style={game && variables({ '--accent': accentOf(game) })}>
      <div>
        <h3>{name}</h3>
        <Muted>{[game?.name, stage, members.join(', '), timeAgo(updatedAt)].join(' · ')}</Muted>
      </div>
      <LinkButton variant="primary" icon={Play} href={hrefOf('campaigns', id)}>
        Open
      </LinkButton>
      <CampaignExport id={id} compact />
      <IconButton
        icon={Trash2}
        label="Move to the bin"
        onClick={() => attempt(discard(campaign))}
      />
    </li>
  );
}

export function CampaignList(): ReactElement {
  const kept = useCall('campaign.list', {});
  const kinds = useCall('campaign.kinds', {}).data ?? [];
  return (
    <Page title="Campaigns" actions={<ImportButton />}>
      <Await query={kept}>
        {(campaigns) => (
          <Panel title="Your campaigns">
            {campaigns.length === 0 && (
              <Muted>None yet. Begin one below, or import one from a file.</Muted>
            )}
            {campaigns.length > 0 && (
              <ul className={styles.list}>
                {campaigns.map((campaign) => (
                  <Kept key={campaign.id} campaign={campaign} />
                ))}
              </ul>
            )}
          </Panel>
        )}
      </Await>
      <ul className={styles.cards}>
        {kinds.map((info) => (
          <Kind key={info.game} info={info} />
        ))}
      </ul>
    </Page>
  );
}
