import { DatabaseBackup, Download, History, Upload } from 'lucide-react';
import { type ChangeEvent, type ReactElement, type ReactNode, useRef, useState } from 'react';
import type { Backup, BackupReason } from '../../../shared/contract/saves.ts';
import { useCall } from '../../state/query.ts';
import { call } from '../../transport.ts';
import { Await } from '../../ui/Await.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { base64Of, blobOf, saveFile } from '../../ui/files.ts';
import { Muted, Panel, Table } from '../../ui/layout.tsx';
import { attempt } from '../../ui/toasts.tsx';

const REASONS: Record<BackupReason, string> = {
  automatic: 'Automatic',
  manual: 'Made by you',
  'before-restore': 'Before a restore',
  'before-upgrade': 'Before an update',
};

function dateOf({ at }: Backup): string {
  return new Date(at).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'medium' });
}

/** Everything that the page holds may have changed, so it starts again from Home. */
async function restore(source: Backup | File): Promise<void> {
  if (source instanceof File) await call('saves.fromFile', { base64: await base64Of(source) });
  else await call('saves.restore', { id: source.id });
  location.hash = '/';
  location.reload();
}

async function saveCopy(): Promise<void> {
  const { name, base64, mediaType } = await call('saves.toFile', {});
  saveFile(name, blobOf(base64, mediaType));
}

function RestoreFileButton({ onChoose }: { onChoose: (file: File) => void }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  function choose({ currentTarget }: ChangeEvent<HTMLInputElement>): void {
    const file = currentTarget.files?.[0];
    if (file) onChoose(file);
    currentTarget.value = '';
  }
  return (
    <>
      <input ref={input} type="file" accept=".sightline,.db" hidden onChange={choose} />
      <Button size="small" icon={Upload} onClick={() => input.current?.click()}>
        Restore from a file
      </Button>
    </>
  );
}

function BackupTable(props: {
  backups: Backup[];
  onChoose: (backup: Backup) => void;
}): ReactElement {
  return (
    <Table headings={['Made', 'Kind', 'Size', 'Actions']}>
      {props.backups.map((backup) => (
        <tr key={backup.id}>
          <td>{dateOf(backup)}</td>
          <td>{REASONS[backup.reason]}</td>
          <td>{Math.max(backup.bytes / 1e6, 0.1).toFixed(1)} MB</td>
          <td>
            <Button size="small" icon={History} onClick={() => props.onChoose(backup)}>
              Restore
            </Button>
          </td>
        </tr>
      ))}
    </Table>
  );
}

export function BackupsPanel(): ReactElement {
  const query = useCall('saves.status', {});
  const [chosen, setChosen] = useState<Backup | File>();
  const cancel = (): void => setChosen(undefined);
  const backUp = (): void => attempt(call('saves.backUp', {}).then(query.reload));
  return (
    <Panel
      title="Backups"
      actions={
        <>
          <Button size="small" icon={DatabaseBackup} onClick={backUp}>
            Back up now
          </Button>
          <Button size="small" icon={Download} onClick={() => attempt(saveCopy)}>
            Save everything to a file
          </Button>
          <RestoreFileButton onChoose={setChosen} />
        </>
      }
    >
      <Await query={query}>
        {({ folder, backups }) => (
          <>
            <Muted>
              Every move is saved as you make it, in {folder}. Everything is also backed up every
              ten minutes of play, and when you quit.
            </Muted>
            {backups.length > 0 && <BackupTable backups={backups} onChoose={setChosen} />}
          </>
        )}
      </Await>
      {chosen && (
        <Dialog
          title="Restore this backup?"
          description={`All battles, rosters, campaigns and settings go back to ${chosen instanceof File ? `those in ${chosen.name}` : dateOf(chosen)}. What you have now is backed up first, so you can change your mind.`}
          onClose={cancel}
          footer={
            <>
              <Button onClick={cancel}>Cancel</Button>
              <Button variant="primary" onClick={() => attempt(restore(chosen))}>
                Restore
              </Button>
            </>
          }
        />
      )}
    </Panel>
  );
}

/** Shown at each start after a damaged database was set aside, until the player answers. */
export function RecoveryOffer(): ReactNode {
  const query = useCall('saves.status', {});
  const [postponed, setPostponed] = useState(false);
  if (!query.data?.damage || postponed) return null;
  const { damage, backups } = query.data;
  const [last] = backups;
  const startAfresh = (): void => attempt(call('saves.startAfresh', {}).then(query.reload));
  return (
    <Dialog
      title="Your saves could not be read"
      description={
        last
          ? `The last backup is from ${dateOf(last)}. Earlier ones are under Settings.`
          : 'There is no backup to go back to.'
      }
      onClose={() => setPostponed(true)}
      footer={
        <>
          <Button onClick={startAfresh}>Start afresh</Button>
          {last && (
            <Button variant="primary" icon={History} onClick={() => attempt(restore(last))}>
              Restore the last backup
            </Button>
          )}
        </>
      }
    >
      <Muted>The damaged file has been kept, unchanged, as {damage.keptAs}</Muted>
    </Dialog>
  );
}
