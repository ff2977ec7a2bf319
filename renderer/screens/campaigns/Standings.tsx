import type { ReactElement } from 'react';
import type { CampaignView } from '../../../shared/campaign.ts';
import { hrefOf } from '../../state/route.ts';
import { Badge, Panel, Table } from '../../ui/layout.tsx';
import styles from './campaigns.module.css';

export function Standings({ view }: { view: CampaignView }): ReactElement {
  const { measures } = view.info;
  return (
    <Panel title="Standings">
      <div className={styles.scroll}>
        <Table headings={['Side', 'Won', 'Drawn', 'Lost', ...measures.map(({ label }) => label)]}>
          {view.standings.map(({ member, name, won, drawn, lost, totals }) => (
            <tr key={member}>
              <td style={{ overflowWrap: 'anywhere', minWidth: '8rem' }}>
                <a href={hrefOf('campaigns', view.id, 'fighters', String(member))}>{name}</a>{' '}
                {view.overview.ending?.winner === member && <Badge tone="good">Winner</Badge>}
              </td>
              <td>{won}</td>
              <td>{drawn}</td>
              <td>{lost}</td>
              {measures.map(({ id }) => (
                <td key={id}>{totals[id] ?? '–'}</td>
              ))}
            </tr>
          ))}
        </Table>
      </div>
    </Panel>
  );
}
