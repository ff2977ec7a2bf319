import { FileSpreadsheet, Plus, SquarePen } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { figureSchema } from '../../../../shared/figure.ts';
import { gameDataSchema } from '../../../../shared/roster.ts';
import {
  blankOf,
  type ContentEntry,
  type TableInfo,
  tablesNamed,
  type Workshop,
  type WorkshopEntry,
} from '../../../../shared/workshop.ts';
import { Portrait } from '../../../miniatures/Portrait.tsx';
import { useCall } from '../../../state/query.ts';
import { go, hrefOf } from '../../../state/route.ts';
import { call } from '../../../transport.ts';
import { Await } from '../../../ui/Await.tsx';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { TextField } from '../../../ui/fields.tsx';
import { blobOf, saveFile } from '../../../ui/files.ts';
import { Empty, Row } from '../../../ui/layout.tsx';
import { attempt } from '../../../ui/toasts.tsx';
import { ORIGIN_LABELS } from '../entries.ts';
import styles from '../Workshop.module.css';
import { CardEditor } from './CardEditor.tsx';

interface CardTableProps {
  game: string;
  workshop: Workshop;
  table: TableInfo;
  id?: string;
}

/** An entry with nothing filled in, but for the first card of each table that it must name. */
function blankEntry({ tables }: Workshop, { schema, meanings }: TableInfo): ContentEntry {
  const blank = gameDataSchema.parse(blankOf(schema));
  for (const [field, meaning] of Object.entries(meanings)) {
    const [named] = tablesNamed(tables, meaning);
    if (blank[field] === '' && named?.entries[0]) blank[field] = named.entries[0].value;
  }
  return { ...blank, id: `own-${crypto.randomUUID()}`, name: '' };
}

function EntryLink(props: { item: WorkshopEntry; href: string; current: boolean }): ReactElement {
  const { entry, origin } = props.item;
  const figure = figureSchema.safeParse(entry.figure).data;
  return (
    <a href={props.href} aria-current={props.current ? 'true' : undefined}>
      {figure && <Portrait figure={figure} size={32} />}
      <span>{entry.name}</span>
      {origin !== 'shipped' && <small>{ORIGIN_LABELS[origin]}</small>}
    </a>
  );
}

export function CardTable({ game, workshop, table, id }: CardTableProps): ReactElement {
  const shelf = { game, table: table.id };
  const query = useCall('workshop.table', shelf);
  const [search, setSearch] = useState('');
  const [fresh, setFresh] = useState<ContentEntry>();
  const hrefFor = (entry: string): string => hrefOf('workshop', game, table.id, entry);

  function create(): void {
    const entry = blankEntry(workshop, table);
    setFresh(entry);
    go(hrefFor(entry.id));
  }

  async function exportSheet(): Promise<void> {
    const file = await call('workshop.csv', shelf);
    saveFile(file.name, blobOf(file.base64, file.mediaType));
  }

  function show(items: WorkshopEntry[]): ReactElement {
    const shown = items.filter(({ entry }) =>
      entry.name.toLowerCase().includes(search.toLowerCase()),
    );
    const unsaved =
      fresh && fresh.id === id ? ({ entry: fresh, origin: 'own' } as const) : undefined;
    const item =
      items.find(({ entry }) => entry.id === id) ?? unsaved ?? (id ? undefined : items[0]);
    return (
      <>
        <div className={styles.picker}>
          <Row spread>
            <Button icon={Plus} onClick={create}>
              New
            </Button>
            <IconButton
              icon={FileSpreadsheet}
              label="Save as a spreadsheet, to fill in and import"
              onClick={() => attempt(exportSheet)}
            />
          </Row>
          <TextField
            label="Search"
            hideLabel
            type="search"
            placeholder="Search"
            value={search}
            onChange={setSearch}
          />
          <nav className={styles.list} aria-label="Cards">
            {shown.map((each) => (
              <EntryLink
                key={each.entry.id}
                item={each}
                href={hrefFor(each.entry.id)}
                current={each === item}
              />
            ))}
          </nav>
        </div>
        {item ? (
          <CardEditor key={item.entry.id} {...{ shelf, workshop, table, item }} />
        ) : (
          <Empty
            icon={SquarePen}
            title="No card is open"
            text="Choose one from the list, or make a new one."
          />
        )}
      </>
    );
  }

  return <Await query={query}>{show}</Await>;
}
