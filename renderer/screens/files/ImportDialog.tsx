import { CircleAlert, Plus } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { Imported } from '../../../shared/contract/files.ts';
import type { OptionValue } from '../../../shared/game-info.ts';
import { capitalised } from '../../../shared/words.ts';
import { loadGames, useGames } from '../../state/games.ts';
import { refreshQueries, useCall } from '../../state/query.ts';
import { go, hrefOf } from '../../state/route.ts';
import { call } from '../../transport.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Segmented } from '../../ui/fields.tsx';
import { Badge, Loading, Muted, Row, Stack } from '../../ui/layout.tsx';
import { attempt, toast } from '../../ui/toasts.tsx';
import { OptionField } from '../setup/OptionField.tsx';
import { MapSketch } from '../workshop/MapSketch.tsx';
import styles from './files.module.css';

export interface ChosenFile {
  name: string;
  base64: string;
}

interface ImportDialogProps {
  files: ChosenFile[];
  onAdd: () => void;
  onClose: () => void;
}

const DUPLICATES = [
  { value: 'both', label: 'Keep both' },
  { value: 'replace', label: 'Replace' },
] as const;

/** Where each kind of thing is opened. */
const ADDRESSES: Partial<Record<Imported['kind'], (found: Imported) => string>> = {
  roster: ({ id }) => hrefOf('rosters', id),
  catalogue: ({ game }) => `${hrefOf('rosters')}?new=${game}`,
  map: ({ game, id }) => hrefOf('map', game, id),
  battle: ({ id }) => hrefOf('replay', id),
  campaign: ({ id }) => hrefOf('campaigns', id),
};

function Remarks({ title, lines }: { title: string; lines: string[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <details className={styles.remarks} open={lines.length <= 3}>
      <summary>
        {title} ({lines.length})
      </summary>
      <ul>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </details>
  );
}

function Found({ found, children }: { found: Imported; children: ReactNode }): ReactElement {
  const game = useGames(({ games }) => games.find(({ id }) => id === found.game));
  return (
    <section className={styles.found} aria-label={found.name}>
      <Row spread>
        <h3>{found.name}</h3>
        <Badge tone="info">{capitalised(found.kind)}</Badge>
      </Row>
      <p>{found.summary}</p>
      {found.sketch && <MapSketch {...found.sketch} />}
      <Muted>{[game?.name, found.file].filter(Boolean).join(' · ')}</Muted>
      <Remarks title="Did not match" lines={found.unmatched} />
      <Remarks title="Not automated" lines={found.manual} />
      <Remarks title="Notes" lines={found.notes} />
      {children}
    </section>
  );
}

function announce(imported: Imported[]): void {
  const last = imported.at(-1);
  if (!last) return;
  const address = ADDRESSES[last.kind]?.(last);
  const label = last.kind === 'catalogue' ? 'Build a roster' : 'Open';
  const what = imported.length === 1 ? last.name : `${last.name} and ${imported.length - 1} more`;
  toast(`Imported ${what}.`, 'good', address ? { label, run: () => go(address) } : undefined);
}

export function ImportDialog({ files, onAdd, onClose }: ImportDialogProps): ReactElement {
  const [replace, setReplace] = useState<string[]>([]);
  const [options, setOptions] = useState<Record<string, OptionValue>>({});
  const [busy, setBusy] = useState(false);
  const { data, error } = useCall('files.preview', { files, replace, options });

  async function commit(): Promise<void> {
    setBusy(true);
    const request = { files, replace, options, skipRefused: true };
    const imported = await call('files.import', request).finally(() => setBusy(false));
    await loadGames();
    onClose();
    refreshQueries();
    announce(imported);
  }

  const duplicate = ({ id, name }: { id: string; name: string }): ReactElement => (
    <Segmented
      label={`You already have ${name}`}
      value={replace.includes(id) ? 'replace' : 'both'}
      choices={DUPLICATES}
      onChange={(choice) =>
        setReplace(choice === 'replace' ? [...replace, id] : replace.filter((each) => each !== id))
      }
    />
  );

  const footer = (
    <>
      <Button variant="quiet" icon={Plus} onClick={onAdd}>
        Add files
      </Button>
      <Button onClick={onClose}>Cancel</Button>
      <Button
        variant="primary"
        disabled={busy || !data?.found.length}
        onClick={() => attempt(commit)}
      >
        {data?.refused.length && data.found.length ? 'Import the rest' : 'Import'}
      </Button>
    </>
  );

  return (
    <Dialog title="Import" wide footer={footer} onClose={onClose}>
      <Stack>
        {!data && !error && <Loading text="Reading" />}
        {(error ? [error] : data?.refused)?.map((sentence, index) => (
          <p key={index} className={styles.refused} role="alert">
            <CircleAlert aria-hidden />
            {sentence}
          </p>
        ))}
        {data?.found.map((found, index) => (
          <Found key={index} found={found}>
            {found.options.map((option) => (
              <OptionField
                key={option.id}
                option={option}
                value={options[option.id] ?? option.initial}
                onChange={(value) => setOptions({ ...options, [option.id]: value })}
              />
            ))}
            {found.existing && duplicate(found.existing)}
          </Found>
        ))}
      </Stack>
    </Dialog>
  );
}
