import { Trash2, Undo2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Item } from '../../../shared/contract/library.ts';
import { capitalised } from '../../../shared/words.ts';
import { loadGames, useGames } from '../../state/games.ts';
import { useCall } from '../../state/query.ts';
import { hrefOf } from '../../state/route.ts';
import { call } from '../../transport.ts';
import { Await } from '../../ui/Await.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Empty, Page, Panel, Row, Table } from '../../ui/layout.tsx';
import { attempt } from '../../ui/toasts.tsx';
import { timeAgo } from '../../ui/wording.ts';

/** Everything that has been deleted: battles, rosters, campaigns and packs. */
export function Bin({ from }: { from: string }): ReactElement {
  const query = useCall('bin.list', {});
  const games = useGames((state) => state.games);
  const [doomed, setDoomed] = useState<Item>();
  const keep = (): void => setDoomed(undefined);
  async function apply(method: 'bin.restore' | 'bin.purge', { id, kind }: Item): Promise<void> {
    keep();
    await call(method, { id });
    query.reload();
    if (kind === 'pack') await loadGames();
  }
  const row = (item: Item): ReactElement => (
    <tr key={item.id}>
      <td>{item.name}</td>
      <td>{capitalised(item.kind)}</td>
      <td>{games.find(({ id }) => id === item.game)?.name}</td>
      <td>{timeAgo(item.updatedAt)}</td>
      <td>
        <Row>
          <Button size="small" icon={Undo2} onClick={() => attempt(apply('bin.restore', item))}>
            Restore
          </Button>
          <Button size="small" variant="danger" onClick={() => setDoomed(item)}>
            Delete for good
          </Button>
        </Row>
      </td>
    </tr>
  );
  return (
    <Page title="Bin" back={{ href: hrefOf(from), label: capitalised(from) }}>
      <Await query={query}>
        {(items) =>
          items.length === 0 ? (
            <Empty
              icon={Trash2}
              title="The bin is empty"
              text="Whatever you delete waits here until you restore it or delete it for good."
            />
          ) : (
            <Panel>
              <Table headings={['Name', 'Kind', 'Game', 'Changed', 'Actions']}>
                {items.map(row)}
              </Table>
            </Panel>
          )
        }
      </Await>
      {doomed && (
        <Dialog
          title="Delete for good?"
          description={`${doomed.name} cannot be brought back afterwards.`}
          onClose={keep}
          footer={
            <>
              <Button onClick={keep}>Keep it</Button>
              <Button variant="danger" onClick={() => attempt(apply('bin.purge', doomed))}>
                Delete
              </Button>
            </>
          }
        />
      )}
    </Page>
  );
}
