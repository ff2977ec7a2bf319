import { Grid2x2, Maximize } from 'lucide-react';
import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import type { BattleMap } from '../../../../shared/board.ts';
import type { Preview, Ray } from '../../../../shared/preview.ts';
import type { Area } from '../../../../shared/scene.ts';
import { shapeHolds } from '../../../scene/contour.ts';
import type { DragHandlers, Hit, TableScene, TabletopHandle } from '../../../scene/contract.ts';
import { Tabletop } from '../../../scene/Tabletop.tsx';
import { qualityOf, useSettings } from '../../../state/settings.ts';
import { pictureUrlOf } from '../../../state/stage.ts';
import { call } from '../../../transport.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { attempt } from '../../../ui/toasts.tsx';
import { areasOf, shapeOf } from './features.ts';
import type { Selection } from './Inspector.tsx';
import styles from './MapEditor.module.css';
import { isDrag } from './table-edits.ts';
import { SELECT, SIGHT, type Stroke, type Tool, type Work } from './tools.ts';

interface DrawingProps {
  work: Work;
  tool: Tool;
  floor: number;
  selection: Selection;
  onChange: (map: BattleMap) => void;
  onSelect: (selection: Selection) => void;
}

const INSET = { top: 44, bottom: 36 };

function usePicture(hash: string | undefined): string | undefined {
  const [loaded, setLoaded] = useState<{ hash: string; url?: string }>();
  useEffect(() => {
    if (hash !== undefined) attempt(async () => setLoaded({ hash, url: await pictureUrlOf(hash) }));
  }, [hash]);
  return loaded?.hash === hash ? loaded?.url : undefined;
}

/** The last line that was tested, tested again whenever the board or a door changes. */
function useSight({ board }: BattleMap, line: Stroke | undefined, open: string[]): Ray | undefined {
  const [ray, setRay] = useState<Ray>();
  useEffect(() => {
    let wanted = true;
    if (line) {
      attempt(async () => {
        const found = await call('maps.sight', { board, from: line.from, to: line.to, open });
        if (wanted) setRay(found);
      });
    }
    return () => {
      wanted = false;
    };
  }, [board, line, open]);
  return line && ray;
}

function selectedTerrain({ board }: BattleMap, { terrain }: Selection): Area[] {
  const piece = board.kind === 'table' ? board.terrain.find(({ id }) => id === terrain) : undefined;
  if (!piece) return [];
  return [piece.base, piece.top].map((z) => ({
    id: `selected ${z}`,
    tone: 'warn',
    shape: { kind: 'polygon', outline: piece.outline, z },
  }));
}

function strokeAt(hit: Hit): Stroke {
  return { from: hit.at, to: hit.at, terrain: hit.terrain };
}

/** The map on the 3D table, where strokes of the pointer become edits. */
export function Drawing(props: DrawingProps): ReactElement {
  const { work, tool, floor, selection, onChange, onSelect } = props;
  const { map, kit } = work;
  const settings = useSettings();
  const table = useRef<TabletopHandle>(null);
  const [stroke, setStroke] = useState<Stroke>();
  const pressed = useRef<Stroke & { door?: string }>(undefined);
  const [line, setLine] = useState<Stroke>();
  const [open, setOpen] = useState<string[]>([]);
  const ray = useSight(map, tool === SIGHT ? line : undefined, open);
  const pictureUrl = usePicture(map.board.picture);

  const scene = useMemo(
    (): TableScene => ({
      pieces: [],
      markers: [],
      areas: [...areasOf(map, kit.roles, selection.feature), ...selectedTerrain(map, selection)],
      doors: Object.fromEntries(open.map((id) => [id, 'open'])),
    }),
    [map, kit, selection, open],
  );

  function finish(done: Stroke, door: string | undefined): void {
    if (tool !== SIGHT) onChange(tool.apply?.(work, done) ?? map);
    else if (isDrag(done.from, done.to)) setLine(done);
    else if (door)
      setOpen(open.includes(door) ? open.filter((id) => id !== door) : [...open, door]);
  }

  const drag: DragHandlers = {
    start(hit) {
      if (tool === SELECT && hit.terrain === undefined) return false;
      if (tool === SELECT) onSelect({ terrain: hit.terrain });
      pressed.current = { ...strokeAt(hit), door: hit.target };
      return true;
    },
    move(hit) {
      if (!pressed.current) return;
      pressed.current = { ...pressed.current, to: hit.at };
      setStroke(pressed.current);
    },
    end(_hit, cancelled) {
      if (pressed.current && !cancelled) finish(pressed.current, pressed.current.door);
      pressed.current = undefined;
      setStroke(undefined);
    },
  };

  function select({ at }: Hit): void {
    const feature = map.features.findLast((each) => shapeHolds(shapeOf(each), at));
    onSelect(feature ? { feature: feature.id } : {});
  }

  const drawn = stroke && tool.preview?.(work, stroke);
  const sighting = tool === SIGHT && stroke && isDrag(stroke.from, stroke.to);
  const preview: Preview = {
    ...drawn,
    routes: sighting ? [{ path: [stroke.from, stroke.to], tone: 'neutral' }] : [],
    rays: ray && !sighting ? [ray] : [],
  };

  return (
    <div className={styles.table}>
      <Tabletop
        ref={table}
        board={map.board}
        scene={scene}
        pictureUrl={pictureUrl}
        preview={preview}
        quality={qualityOf(settings)}
        colourBlind={settings.colourBlind}
        inset={INSET}
        editing={floor}
        drag={drag}
        onPick={select}
        onHover={(hit) => setStroke(hit && tool !== SELECT ? strokeAt(hit) : undefined)}
      />
      <div className={styles.views}>
        <IconButton
          icon={Maximize}
          label="Show the whole board"
          onClick={() => table.current?.resetView()}
        />
        <IconButton
          icon={Grid2x2}
          label="Look from above"
          onClick={() => table.current?.topDown()}
        />
      </div>
      <p className={styles.caption} role="status" aria-label="Sight">
        {ray?.label ?? 'Right-drag to orbit, wheel to zoom, W A S D to pan.'}
      </p>
    </div>
  );
}
