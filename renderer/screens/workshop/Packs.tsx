import { Package, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { PackInfo } from '../../../shared/workshop.ts';
import { call } from '../../transport.ts';
import { IconButton } from '../../ui/Button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Columns, Empty, Muted, Panel, Row } from '../../ui/layout.tsx';
import { attempt, toast } from '../../ui/toasts.tsx';
import { ExportMenu } from '../files/ExportMenu.tsx';
import { ImportButton } from '../files/Importer.tsx';
import { contentChanged } from './entries.ts';
import styles from './Workshop.module.css';

function PackCard({ pack }: { pack: PackInfo }): ReactElement {
  const { id, summary, problem } = pack;
  const [name, setName] = useState(pack.name);

  async function rename(): Promise<void> {
    if (name.trim() === '' || name === pack.name) return setName(pack.name);
    await call('workshop.rename', { pack: id, name });
    await contentChanged();
  }

  async function bin(): Promise<void> {
    await call('bin.put', { id });
    await contentChanged();
    const run = (): void => attempt(call('bin.restore', { id }).then(contentChanged));
    toast(`${pack.name} is in the bin.`, 'info', { label: 'Undo', run });
  }

  return (
    <Panel title={pack.name}>
      <Muted>{summary}</Muted>
      <TextField
        label="Name"
        value={name}
        problem={problem && `Not in use: ${problem}`}
        onChange={setName}
        onBlur={() => attempt(rename)}
      />
      <Row spread>
        <ExportMenu kind="pack" id={id} />
        <IconButton icon={Trash2} label="Move to the bin" onClick={() => attempt(bin)} />
      </Row>
    </Panel>
  );
}

export function Packs({ packs }: { packs: PackInfo[] }): ReactElement {
  return (
    <div className={styles.wide}>
      {packs.length === 0 ? (
        <Empty
          icon={Package}
          title="No packs yet"
          text="Whatever you make here goes into a pack of your own, which you can share as one file."
        >
          <ImportButton />
        </Empty>
      ) : (
        <>
          <h2>Packs</h2>
          <Muted>Where two packs hold the same card, the one changed last is used.</Muted>
          <Columns>
            {packs.map((pack) => (
              <PackCard key={pack.id} pack={pack} />
            ))}
          </Columns>
        </>
      )}
    </div>
  );
}
