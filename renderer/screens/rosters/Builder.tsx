import {
  Copy,
  MousePointerClick,
  Redo2,
  SlidersHorizontal,
  Trash2,
  Undo2,
  UserPlus,
} from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { OpenRoster } from '../../../shared/contract/rosters.ts';
import { useGameTheme } from '../../state/games.ts';
import { useCall } from '../../state/query.ts';
import { go, hrefOf } from '../../state/route.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Empty, Muted, Page, Row } from '../../ui/layout.tsx';
import { attempt } from '../../ui/toasts.tsx';
import { discard, duplicate, PlayButton, RosterExport } from './actions.tsx';
import styles from './builder.module.css';
import { Draft } from './draft.ts';
import { newFighterId, recruit } from './edits.ts';
import { Fighters } from './Fighters.tsx';
import { Inspector } from './Inspector.tsx';
import { Offers } from './Offers.tsx';
import { Tally, Terms } from './Terms.tsx';

/** A search box keeps the browser's own undo, since what is typed there is not in the roster. */
function useUndoKeys(draft: Draft): void {
  useEffect(() => {
    function press(event: KeyboardEvent): void {
      const key = event.key.toLowerCase();
      const searching = event.target instanceof HTMLInputElement && event.target.type === 'search';
      if (searching || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
      event.preventDefault();
      if (key === 'y' || event.shiftKey) draft.redo();
      else draft.undo();
    }
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, [draft]);
}

function Actions({ draft }: { draft: Draft }): ReactElement {
  const { view, past, future } = useStore(draft.store);
  const { id, game, roster } = view;
  const whenSaved = (act: () => unknown) => (): void => attempt(draft.settled().then(act));
  const { scenario } = roster.state ?? {};
  const query = new URLSearchParams({
    roster: id,
    ...(typeof scenario === 'string' && scenario && { scenario }),
  });
  return (
    <>
      {view.revision > 0 && (
        <>
          <IconButton
            icon={Undo2}
            label="Undo"
            ruledOut={past.length === 0 ? 'There is nothing to undo.' : undefined}
            onClick={() => draft.undo()}
          />
          <IconButton
            icon={Redo2}
            label="Redo"
            ruledOut={future.length === 0 ? 'There is nothing to redo.' : undefined}
            onClick={() => draft.redo()}
          />
          <IconButton icon={Copy} label="Duplicate" onClick={whenSaved(() => duplicate(id))} />
          <IconButton
            icon={Trash2}
            label="Move to the bin"
            onClick={whenSaved(() => discard(view))}
          />
        </>
      )}
      <RosterExport id={id} />
      <Button
        icon={SlidersHorizontal}
        onClick={whenSaved(() => go(`${hrefOf('setup', game)}?${query}`))}
      >
        Custom battle
      </Button>
      <PlayButton roster={view} primary ready={() => draft.settled()} />
    </>
  );
}

export function Builder({ opened }: { opened: OpenRoster }): ReactElement {
  const [draft] = useState(() => new Draft(opened));
  const { roster, view } = useStore(draft.store);
  const [wanted, setWanted] = useState<string>();
  const units = useCall('rosters.units', { id: view.id }, view.revision).data ?? [];
  useGameTheme(view.game);
  useUndoKeys(draft);

  const starter = view.revision === 0;
  const shown = view.fighters.find(({ id }) => id === wanted) ?? view.fighters[0];
  const fighter = [...roster.fighters, ...view.roster.fighters].find(({ id }) => id === shown?.id);
  function add(unit: string): void {
    const id = newFighterId();
    draft.edit(recruit(id, unit));
    attempt(draft.settled().then(() => setWanted(id)));
  }

  return (
    <Page
      full
      title={roster.name || 'Unnamed'}
      back={{ href: hrefOf('rosters'), label: 'Rosters' }}
      actions={<Actions draft={draft} />}
    >
      <div className={styles.builder}>
        <section aria-label="Catalogue">
          <h2>{view.factionName}</h2>
          <Offers
            label="Search units"
            offers={units}
            ruledOut={starter ? 'Make a copy of this starter to change it.' : undefined}
            onAdd={({ id }) => add(id)}
          />
        </section>
        <section aria-label="Roster">
          {starter ? (
            <Row spread>
              <Muted>This is a starter, which stays as it is.</Muted>
              <Button icon={Copy} onClick={() => attempt(duplicate(view.id))}>
                Make a copy to edit
              </Button>
            </Row>
          ) : (
            <Terms {...{ draft, roster, view }} />
          )}
          <Tally draft={draft} view={view} />
          {shown ? (
            <Fighters draft={draft} view={view} selected={shown.id} onSelect={setWanted} />
          ) : (
            <Empty
              icon={UserPlus}
              title="Nobody yet"
              text="Add models from the list on the left, or have the roster filled for you."
            />
          )}
        </section>
        <section aria-label="Model">
          {shown && fighter ? (
            <Inspector {...{ draft, roster, view, fighter, shown }} />
          ) : (
            <Empty
              icon={MousePointerClick}
              title="No model chosen"
              text="Here you will name, equip and paint each one."
            />
          )}
        </section>
      </div>
    </Page>
  );
}
