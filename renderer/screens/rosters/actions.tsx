import { Swords } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { RosterSummary } from '../../../shared/roster.ts';
import { portrait } from '../../miniatures/portrait.ts';
import { refreshQueries } from '../../state/query.ts';
import { go, hrefOf } from '../../state/route.ts';
import { enterBattle } from '../../state/session.ts';
import { call } from '../../transport.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { blobOf } from '../../ui/files.ts';
import { attempt, toast } from '../../ui/toasts.tsx';
import { ExportMenu } from '../files/ExportMenu.tsx';
import { Problems } from './Problems.tsx';

/** About 300 dots to the inch on a card. */
const PRINTED_PORTRAIT = 192;

export async function duplicate(id: string): Promise<void> {
  const made = await call('rosters.duplicate', { id });
  go(hrefOf('rosters', made.id));
}

export async function discard({ id, name }: { id: string; name: string }): Promise<void> {
  await call('bin.put', { id });
  go(hrefOf('rosters'));
  refreshQueries();
  const run = (): void => attempt(call('bin.restore', { id }).then(refreshQueries));
  toast(`${name} is in the bin.`, 'info', { label: 'Undo', run });
}

async function portraitsOf(id: string): Promise<Record<string, string>> {
  const { fighters } = await call('rosters.open', { id });
  const pictures: Record<string, string> = {};
  for (const { id: fighter, card } of fighters) {
    if (card.figure) pictures[fighter] = await portrait(card.figure, PRINTED_PORTRAIT);
  }
  return pictures;
}

async function copyAsText(id: string): Promise<void> {
  const { base64, mediaType } = await call('files.export', { id, format: 'text' });
  await navigator.clipboard.writeText(await blobOf(base64, mediaType).text());
  toast('Copied, ready to paste into a chat.', 'good');
}

export function RosterExport({ id, compact }: { id: string; compact?: boolean }): ReactElement {
  const extra = [
    { id: 'clipboard', label: 'Copy as text', onSelect: () => attempt(copyAsText(id)) },
  ];
  return (
    <ExportMenu
      kind="roster"
      id={id}
      compact={compact}
      portraits={() => portraitsOf(id)}
      extra={extra}
    />
  );
}

interface PlayButtonProps {
  roster: Pick<RosterSummary, 'id' | 'name' | 'models' | 'problems'>;
  primary?: boolean;
  /** Waits for any edits to be saved. */
  ready?: () => Promise<void>;
}

/** One click, unless the roster breaks a rule: then it says so first. */
export function PlayButton({ roster, primary, ready }: PlayButtonProps): ReactElement {
  const [warning, setWarning] = useState(false);
  const [starting, setStarting] = useState(false);
  async function play(): Promise<void> {
    setWarning(false);
    setStarting(true);
    await ready?.();
    const made = call('rosters.play', { id: roster.id });
    await made.then(enterBattle).finally(() => setStarting(false));
  }
  const footer = (
    <>
      <Button onClick={() => setWarning(false)}>Go back</Button>
      <Button variant="primary" onClick={() => attempt(play)}>
        Play anyway
      </Button>
    </>
  );
  return (
    <>
      <Button
        variant={primary ? 'primary' : 'plain'}
        icon={Swords}
        disabled={starting}
        ruledOut={roster.models === 0 ? 'Recruit somebody first.' : undefined}
        onClick={() => (roster.problems.length > 0 ? setWarning(true) : attempt(play))}
      >
        {primary ? 'Play this roster' : 'Play'}
      </Button>
      {warning && (
        <Dialog
          title="This roster breaks the rules"
          footer={footer}
          onClose={() => setWarning(false)}
        >
          <Problems problems={roster.problems} />
        </Dialog>
      )}
    </>
  );
}
