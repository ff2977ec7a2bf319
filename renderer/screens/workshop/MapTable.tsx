import { Map as MapIcon, Pencil, Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { boardSchema } from '../../../shared/board.ts';
import { type WorkshopEntry, wordsOf } from '../../../shared/workshop.ts';
import { useCall } from '../../state/query.ts';
import { hrefOf } from '../../state/route.ts';
import { Await } from '../../ui/Await.tsx';
import { IconButton, LinkButton } from '../../ui/Button.tsx';
import { Badge, Columns, Empty, Muted, Panel, Row } from '../../ui/layout.tsx';
import { attempt } from '../../ui/toasts.tsx';
import { isMine, ORIGIN_LABELS, removeEntry, type Shelf } from './entries.ts';
import { MapSketch } from './MapSketch.tsx';
import styles from './Workshop.module.css';

function editorOf({ game, table }: Shelf, id: string): string {
  return `${hrefOf('map', game, id)}${table === 'maps' ? '' : `?table=${table}`}`;
}

function MapCard({ shelf, item }: { shelf: Shelf; item: WorkshopEntry }): ReactElement {
  const { entry, origin } = item;
  const board = boardSchema.parse(entry.board);
  const unit = board.kind === 'grid' ? 'squares' : 'inches';
  const badge = <Badge tone={isMine(item) ? 'good' : 'neutral'}>{ORIGIN_LABELS[origin]}</Badge>;
  return (
    <Panel title={entry.name} actions={badge}>
      <MapSketch board={board} />
      <Muted>
        {board.width} by {board.height} {unit}
      </Muted>
      <Row spread>
        <LinkButton icon={Pencil} href={editorOf(shelf, entry.id)}>
          {isMine(item) ? 'Edit' : 'Copy and change'}
        </LinkButton>
        {isMine(item) && (
          <IconButton
            icon={Trash2}
            label="Delete"
            onClick={() => attempt(removeEntry(shelf, item))}
          />
        )}
      </Row>
    </Panel>
  );
}

export function MapTable(shelf: Shelf): ReactElement {
  const query = useCall('workshop.table', shelf);
  const create = (
    <LinkButton variant="primary" icon={Plus} href={editorOf(shelf, 'new')}>
      New {shelf.table === 'maps' ? 'map' : 'tile'}
    </LinkButton>
  );
  return (
    <div className={styles.wide}>
      <Await query={query}>
        {(items) =>
          items.length === 0 ? (
            <Empty
              icon={MapIcon}
              title="No maps yet"
              text="Draw one, or import a Universal VTT file."
            >
              {create}
            </Empty>
          ) : (
            <>
              <Row spread>
                <h2>{wordsOf(shelf.table)}</h2>
                {create}
              </Row>
              <Columns least={16}>
                {items
                  .toSorted((a, b) => Number(isMine(b)) - Number(isMine(a)))
                  .map((item) => (
                    <MapCard key={item.entry.id} shelf={shelf} item={item} />
                  ))}
              </Columns>
            </>
          )
        }
      </Await>
    </div>
  );
}
