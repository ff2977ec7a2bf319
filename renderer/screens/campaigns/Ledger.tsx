import { Film, Undo2 } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { TimelineEntry } from '../../../shared/campaign.ts';
import type { BattleEvent } from '../../../shared/events.ts';
import { Dice } from '../../panels/DiceTray.tsx';
import { useCall } from '../../state/query.ts';
import { hrefOf } from '../../state/route.ts';
import { Await } from '../../ui/Await.tsx';
import { Button, IconButton, LinkButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Badge, Muted, Row } from '../../ui/layout.tsx';
import { RuleText } from '../../ui/RuleText.tsx';
import { timeAgo } from '../../ui/wording.ts';
import { ResultSides } from '../result/ResultSides.tsx';
import { VoidDialog } from './Corrections.tsx';
import styles from './campaigns.module.css';
import { type DeskProps, memberName } from './desk.ts';

const PAGE = 40;

export function Events({ events }: { events: BattleEvent[] }): ReactNode {
  const told = events.filter((event) => event.text || event.kind === 'roll');
  if (told.length === 0) return null;
  return (
    <ul className={styles.events}>
      {told.map((event, index) => (
        <li key={index} data-tone={event.kind === 'note' ? event.tone : undefined}>
          <p>
            <RuleText text={event.text} />
          </p>
          {event.kind === 'roll' && <Dice roll={event} />}
        </li>
      ))}
    </ul>
  );
}

/** A step is headed by its first event, whose words are not said twice. */
function detailsOf({ text, events }: TimelineEntry, fighter?: string): BattleEvent[] {
  const own = events.filter(({ piece }) => fighter === undefined || piece === fighter);
  return own.map((event) => (event.text === text ? { ...event, text: '' } : event));
}

interface EntryProps extends DeskProps {
  entry: TimelineEntry;
  /** Tells only this fighter's part. */
  fighter?: string;
  voidable?: boolean;
}

export function Entry({ desk, entry, fighter, voidable }: EntryProps): ReactElement {
  const [dialog, setDialog] = useState<'result' | 'void'>();
  const { kind, text, at, battle, voided, position } = entry;
  const close = (): void => setDialog(undefined);
  const part = battle?.result.fighters.find(({ id }) => id === fighter);
  return (
    <li className={styles.entry} data-kind={kind} data-voided={voided}>
      <div className={styles.row}>
        <p>{text}</p>
        {voided && <Badge>Void</Badge>}
        {kind === 'correction' && <Badge tone="info">Correction</Badge>}
        {battle && !battle.id && <Badge>Real table</Badge>}
        {battle && (
          <Button size="small" onClick={() => setDialog('result')}>
            Result
          </Button>
        )}
        {battle?.id && (
          <LinkButton size="small" icon={Film} href={hrefOf('replay', battle.id)}>
            Replay
          </LinkButton>
        )}
        {voidable && <time dateTime={at}>{timeAgo(at)}</time>}
        {voidable && !voided && position > 0 && (
          <IconButton
            size="small"
            icon={Undo2}
            label="Void from here"
            onClick={() => setDialog('void')}
          />
        )}
      </div>
      {part && (
        <Muted>{[`Ended ${part.fate}`, `kills: ${part.kills}`, ...part.notes].join(' · ')}</Muted>
      )}
      <Events events={detailsOf(entry, fighter)} />
      {dialog === 'void' && <VoidDialog desk={desk} entry={entry} onClose={close} />}
      {dialog === 'result' && battle && (
        <Dialog title="Result" description={text} wide onClose={close}>
          <ResultSides
            result={battle.result}
            sides={battle.members.map((member) => memberName(desk.view, member))}
          />
        </Dialog>
      )}
    </li>
  );
}

/** The ledger from the newest entry back, or one fighter's story. */
export function Ledger({ desk, fighter }: DeskProps & { fighter?: string }): ReactElement {
  const [count, setCount] = useState(PAGE);
  const { id, revision } = desk.view;
  return (
    <Await query={useCall('campaign.timeline', { id, count, fighter }, revision)}>
      {(entries) => (
        <>
          {entries.length === 0 && (
            <Muted>There is nothing to tell until after a first battle.</Muted>
          )}
          <ol aria-label="Entries">
            {entries.map((entry) => (
              <Entry
                key={entry.position}
                desk={desk}
                entry={entry}
                fighter={fighter}
                voidable={!fighter}
              />
            ))}
          </ol>
          {entries.length === count && (
            <Row>
              <Button onClick={() => setCount(2 * count)}>Show earlier entries</Button>
            </Row>
          )}
        </>
      )}
    </Await>
  );
}
