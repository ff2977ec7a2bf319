import { refreshQueries } from '../../state/query.ts';
import { call } from '../../transport.ts';
import { attempt, toast } from '../../ui/toasts.tsx';

/** Moves something to the bin, and offers to bring it back. */
export async function discard({ id, name }: { id: string; name: string }): Promise<void> {
  await call('bin.put', { id });
  refreshQueries();
  const run = (): void => attempt(call('bin.restore', { id }).then(refreshQueries));
  toast(`${name} is in the bin.`, 'info', { label: 'Undo', run });
}
