import { Copy, RotateCcw, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { figureSchema } from '../../../../shared/figure.ts';
import { entrySchema } from '../../../../shared/pack.ts';
import { gameDataSchema } from '../../../../shared/roster.ts';
import type { TableInfo, Workshop, WorkshopEntry } from '../../../../shared/workshop.ts';
import { Turntable } from '../../../miniatures/Turntable.tsx';
import { go, hrefOf } from '../../../state/route.ts';
import { Button } from '../../../ui/Button.tsx';
import { CardView } from '../../../ui/CardView.tsx';
import { Badge, Muted, Row } from '../../../ui/layout.tsx';
import { attempt } from '../../../ui/toasts.tsx';
import { copyEntry, isMine, ORIGIN_LABELS, removeEntry, type Shelf } from '../entries.ts';
import styles from '../Workshop.module.css';
import { FormContext } from './form.ts';
import { Fields } from './SchemaField.tsx';
import { useDraft } from './use-draft.ts';

interface CardEditorProps {
  shelf: Shelf;
  workshop: Workshop;
  table: TableInfo;
  item: WorkshopEntry;
}

export function CardEditor({ shelf, workshop, table, item }: CardEditorProps): ReactElement {
  const { draft, saved, problem, edit } = useDraft(shelf);
  const entry = draft ?? item.entry;
  const figure = figureSchema.safeParse(entry.figure).data;
  const house = entrySchema.shape.house.parse(item.entry.house);
  const features = workshop.features[typeof entry.map === 'string' ? entry.map : ''] ?? [];

  async function copy(): Promise<void> {
    go(hrefOf('workshop', shelf.game, shelf.table, await copyEntry(shelf, entry)));
  }

  async function remove(): Promise<void> {
    edit(undefined);
    await removeEntry(shelf, item);
    if (item.origin === 'own') go(hrefOf('workshop', shelf.game, shelf.table));
  }

  return (
    <div className={styles.editor}>
      <section className={styles.form} aria-label="Card editor">
        <div className={styles.heading}>
          <Row spread>
            <Row>
              <h2>{entry.name || 'New card'}</h2>
              <Badge tone={isMine(item) ? 'good' : 'neutral'}>{ORIGIN_LABELS[item.origin]}</Badge>
              <span role="status">{saved && <Badge tone="info">Saved</Badge>}</span>
            </Row>
            <Row>
              <Button icon={Copy} onClick={() => attempt(copy)}>
                Copy
              </Button>
              {isMine(item) && (
                <Button
                  icon={item.origin === 'own' ? Trash2 : RotateCcw}
                  onClick={() => attempt(remove)}
                >
                  {item.origin === 'own' ? 'Delete' : 'Revert'}
                </Button>
              )}
            </Row>
          </Row>
          {problem && (
            <p className={styles.problem} role="alert">
              Not saved. {problem}
            </p>
          )}
        </div>
        <Muted>
          Changes are saved as you type, and apply to new battles.
          {house.length > 0 && ' A value marked * is a house value: correct it from your own card.'}
        </Muted>
        <FormContext value={{ tables: workshop.tables, table, features, house }}>
          <Fields
            schema={table.schema}
            path={[]}
            value={entry}
            onChange={(value) => {
              const fields = gameDataSchema.parse(JSON.parse(JSON.stringify(value)));
              edit({
                ...fields,
                id: entry.id,
                name: typeof fields.name === 'string' ? fields.name : '',
              });
            }}
          />
        </FormContext>
      </section>
      {(figure ?? item.card) && (
        <aside className={styles.preview} aria-label="Preview" tabIndex={0}>
          {figure && <Turntable figure={figure} size={260} />}
          {item.card && <CardView card={item.card} />}
        </aside>
      )}
    </div>
  );
}
