import { Redo2, Undo2 } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import type { BattleMap } from '../../../../shared/board.ts';
import type { MapKit } from '../../../../shared/contract/maps.ts';
import type { ContentEntry } from '../../../../shared/workshop.ts';
import { THEME_LOOKS } from '../../../scene/themes.ts';
import { useCall } from '../../../state/query.ts';
import { hrefOf } from '../../../state/route.ts';
import { enterBattle } from '../../../state/session.ts';
import { call } from '../../../transport.ts';
import { Await } from '../../../ui/Await.tsx';
import { IconButton } from '../../../ui/Button.tsx';
import { Segmented } from '../../../ui/fields.tsx';
import { Badge, Page, Panel, Row } from '../../../ui/layout.tsx';
import { attempt } from '../../../ui/toasts.tsx';
import { useDraft } from '../cards/use-draft.ts';
import { type Shelf, saveEntry } from '../entries.ts';
import { BoardFields } from './BoardFields.tsx';
import { Drawing } from './Drawing.tsx';
import { Inspector, type Selection, withoutSelected } from './Inspector.tsx';
import styles from './MapEditor.module.css';
import { Report } from './Report.tsx';
import { Toolbox } from './Toolbox.tsx';
import { type Brush, SELECT } from './tools.ts';
import { useHistory } from './use-history.ts';

interface MapEditorProps {
  shelf: Shelf;
  kit: MapKit;
  initial: BattleMap;
  /** Whether it is in the workshop already. A new map or a copy gets there with its first change. */
  kept: boolean;
  onKept: () => void;
}

function entryOf(map: BattleMap): ContentEntry {
  // Through JSON, which drops the fields that are undefined.
  return JSON.parse(JSON.stringify(map));
}

function firstBrush(kit: MapKit): Brush {
  return {
    ground: 'floor',
    surface: THEME_LOOKS[kit.usual.theme].ground,
    edge: 'wall',
    variant: '',
    prop: 'crate',
    blocks: 'movement',
    turns: 0,
    tile: kit.tiles[0]?.id ?? '',
    look: kit.usual.theme === 'meadow' ? 'wood' : 'bulkhead',
    role: (kit.roles.find(({ holds }) => holds !== undefined) ?? kit.roles[0])?.role ?? '',
  };
}

export function MapEditor({ shelf, kit, initial, kept, onKept }: MapEditorProps): ReactElement {
  const { draft, saved, problem, edit } = useDraft(shelf);
  const { present: map, change, undo, redo } = useHistory(initial, (next) => edit(entryOf(next)));
  const [tool, setTool] = useState(SELECT);
  const [brush, setBrush] = useState(() => firstBrush(kit));
  const [selection, setSelection] = useState<Selection>({});
  const [wantedFloor, setFloor] = useState(0);
  const report = useCall('maps.check', { game: shelf.game, map });
  const floors = map.board.kind === 'grid' ? map.board.floors : [];
  const floor = Math.max(0, Math.min(wantedFloor, floors.length - 1));

  useEffect(() => {
    if (saved) onKept();
  }, [saved, onKept]);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.target instanceof HTMLInputElement) return;
    const key = event.key.toLowerCase();
    const command = event.ctrlKey || event.metaKey;
    if (command && (key === 'y' || (key === 'z' && event.shiftKey))) redo?.();
    else if (command && key === 'z') undo?.();
    else if (key === 'delete' || key === 'backspace') change(withoutSelected(map, selection));
    else if (key === 'escape') setTool(SELECT);
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  /** Whatever has just been drawn is selected, ready to be named or sized. */
  function drawn(next: BattleMap): void {
    change(next);
    const terrainOf = ({ board }: BattleMap): { id: string }[] =>
      board.kind === 'table' ? board.terrain : [];
    if (terrainOf(next).length > terrainOf(map).length) {
      setSelection({ terrain: terrainOf(next).at(-1)?.id });
    } else if (next.features.length > map.features.length && next.board === map.board) {
      setSelection({ feature: next.features.at(-1)?.id });
    }
  }

  async function testPlay(scenario: string): Promise<void> {
    await saveEntry(shelf, entryOf(map));
    onKept();
    enterBattle(await call('battle.quick', { game: shelf.game, scenario, map: map.id }));
  }

  const untouched = kept ? 'Saved' : 'Saved once you change it';
  const state = draft ? (saved ? 'Saved' : 'Saving…') : untouched;
  const actions = (
    <Row>
      <span role="status" aria-label="Saving">
        <Badge tone={problem ? 'bad' : 'neutral'}>
          {problem ? `Not saved. ${problem}` : state}
        </Badge>
      </span>
      <IconButton
        icon={Undo2}
        label="Undo"
        ruledOut={undo ? undefined : 'There is nothing to undo.'}
        onClick={undo}
      />
      <IconButton
        icon={Redo2}
        label="Redo"
        ruledOut={redo ? undefined : 'There is nothing to redo.'}
        onClick={redo}
      />
    </Row>
  );
  const back = { href: hrefOf('workshop', shelf.game, shelf.table), label: 'Workshop' };

  return (
    <Page full title={map.name} back={back} actions={actions}>
      <div className={styles.editor}>
        <div className={styles.side}>
          <Toolbox kit={kit} tool={tool} brush={brush} onTool={setTool} onBrush={setBrush} />
          {floors.length > 1 && (
            <Segmented
              label="Floor"
              value={String(floor)}
              choices={floors.map((_, level) => ({
                value: String(level),
                label: String(level + 1),
              }))}
              onChange={(level) => setFloor(Number(level))}
            />
          )}
          <Inspector
            map={map}
            roles={kit.roles}
            selection={selection}
            onChange={change}
            onSelect={setSelection}
          />
        </div>
        <Drawing
          work={{ map, kit, brush }}
          tool={tool}
          floor={floor}
          selection={selection}
          onChange={drawn}
          onSelect={setSelection}
        />
        <div className={styles.side}>
          <Panel title="Board">
            <BoardFields map={map} onChange={change} />
          </Panel>
          {shelf.table === 'maps' && (
            <Panel title="Play">
              <Await query={report}>
                {(found) => (
                  <Report report={found} onPlay={(scenario) => attempt(testPlay(scenario))} />
                )}
              </Await>
            </Panel>
          )}
        </div>
      </div>
    </Page>
  );
}
