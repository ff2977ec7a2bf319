import { ScrollText, UserX } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { CampaignFighter, Member } from '../../../shared/campaign.ts';
import { Counters } from '../../panels/TopBar.tsx';
import { go, hrefOf } from '../../state/route.ts';
import { Button } from '../../ui/Button.tsx';
import { CardView, Stats } from '../../ui/CardView.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Badge, Columns, Empty, Muted, Panel, Row, Table } from '../../ui/layout.tsx';
import styles from './campaigns.module.css';
import type { DeskProps } from './desk.ts';
import { Ledger } from './Ledger.tsx';

export function Fighter({ desk, fighter }: DeskProps & { fighter: CampaignFighter }): ReactElement {
  const [reading, setReading] = useState(false);
  const { id, card, status, tone, stats } = fighter;
  return (
    <li className={styles.fighter} data-fighter={id}>
      <CardView card={card}>
        <Stats stats={stats} />
      </CardView>
      <Row spread>
        <Badge tone={tone}>{status}</Badge>
        <Button variant="quiet" size="small" icon={ScrollText} onClick={() => setReading(true)}>
          Story
        </Button>
      </Row>
      {reading && (
        <Dialog title={card.name} wide onClose={() => setReading(false)}>
          <Ledger desk={desk} fighter={id} />
        </Dialog>
      )}
    </li>
  );
}

/** A member's fighters in a line each, to decide by. */
export function Muster({ member }: { member: Member }): ReactNode {
  if (member.fighters.length === 0) return null;
  return (
    <Panel title="Fighters">
      <Table headings={['Name', 'Status', 'Record']}>
        {member.fighters.map(({ id, card, status, tone, stats }) => (
          <tr key={id}>
            <td>{card.name}</td>
            <td>
              <Badge tone={tone}>{status}</Badge>
            </td>
            <td>{stats.map(({ label, value }) => `${label} ${value}`).join(' · ')}</td>
          </tr>
        ))}
      </Table>
    </Panel>
  );
}

/** One member's fighters and holdings. */
export function Fighters({ desk, member }: DeskProps & { member: number }): ReactElement {
  const { id, overview } = desk.view;
  const { fighters = [], holdings = [] } = overview.members[member] ?? {};
  return (
    <>
      <Row>
        {overview.members.map(({ name }, index) => (
          <Button
            key={index}
            aria-pressed={index === member}
            onClick={() => go(hrefOf('campaigns', id, 'fighters', String(index)))}
          >
            {name}
          </Button>
        ))}
      </Row>
      {fighters.length + holdings.length === 0 && (
        <Empty
          icon={UserX}
          title="Nothing to show"
          text="This side keeps nothing from one battle to the next."
        />
      )}
      <ul className={`${styles.cards} ${styles.fighters}`}>
        {fighters.map((fighter) => (
          <Fighter key={fighter.id} desk={desk} fighter={fighter} />
        ))}
      </ul>
      <Columns>
        {holdings.map(({ id: key, title, counters, cards, faceDown }) => (
          <Panel key={key} title={title}>
            <Counters counters={counters} />
            {cards.map((card, index) => (
              <CardView key={index} card={card} part />
            ))}
            {faceDown ? <Muted>{faceDown} face down</Muted> : null}
            {counters.length + cards.length === 0 && !faceDown && <Muted>Nothing yet.</Muted>}
          </Panel>
        ))}
      </Columns>
    </>
  );
}
