import { Copy, RotateCcw, RotateCw, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { MathUtils } from 'three';
import {
  type BattleMap,
  BOARD_LIMIT,
  type Feature,
  type TableBoard,
  TERRAIN_KINDS,
  type Terrain,
} from '../../../../shared/board.ts';
import { TERRAIN_LOOKS } from '../../../../shared/looks.ts';
import { boundsOf, type Strip } from '../../../scene/kit/outline.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { Select } from '../../../ui/fields.tsx';
import { Muted, Row, Stack } from '../../../ui/layout.tsx';
import { labelOf, type Role } from './features.ts';
import { Amount, choicesOf, Entry } from './fields.tsx';
import { freshId } from './ids.ts';
import styles from './MapEditor.module.css';
import { reshaped, shifted, withoutTerrain, withTerrain } from './table-edits.ts';
import { KIND_HINTS } from './terrain-kit.ts';

/** The id of a feature or of a piece of terrain. */
export interface Selection {
  feature?: string;
  terrain?: string;
}

interface InspectorProps {
  map: BattleMap;
  roles: Role[];
  selection: Selection;
  onChange: (map: BattleMap) => void;
  onSelect: (selection: Selection) => void;
}

const TALLEST = 24;
const TURN_STEP = MathUtils.degToRad(15);
const COPY_OFFSET = { x: 1, y: 1 };

export function withoutSelected(map: BattleMap, { feature, terrain }: Selection): BattleMap {
  const board = map.board.kind === 'table' ? withoutTerrain(map.board, terrain) : map.board;
  return { ...map, board, features: map.features.filter(({ id }) => id !== feature) };
}

function TerrainFields(
  props: InspectorProps & { board: TableBoard; piece: Terrain },
): ReactElement {
  const { map, board, piece, onChange, onSelect } = props;
  const put = (next: Terrain): void => onChange({ ...map, board: withTerrain(board, next) });
  const set = (change: Partial<Terrain>): void => put({ ...piece, ...change });
  const shape = (change: Partial<Strip>): void => put(reshaped(piece, () => change));
  const { middle, turn, length, width } = boundsOf(piece.outline);
  const height = piece.top - piece.base;
  const size = { min: 0.1, max: BOARD_LIMIT };
  function duplicate(): void {
    const id = freshId(piece.look, board.terrain);
    put(shifted({ ...piece, id }, { x: 0, y: 0 }, COPY_OFFSET));
    onSelect({ terrain: id });
  }
  return (
    <>
      <Entry
        label="Called"
        value={piece.name}
        onCommit={(name) => set({ name: name || piece.name })}
      />
      <div className={styles.pairs}>
        <Select
          label="Look"
          value={piece.look}
          choices={choicesOf(TERRAIN_LOOKS.toSorted())}
          onChange={(look) => set({ look })}
        />
        <Select
          label="Kind"
          value={piece.kind}
          choices={choicesOf(TERRAIN_KINDS)}
          onChange={(kind) => set({ kind })}
        />
      </div>
      <Muted>{KIND_HINTS[piece.kind]}</Muted>
      <div className={styles.triples}>
        <Amount
          label="Length"
          value={length}
          {...size}
          onCommit={(value) => shape({ length: value })}
        />
        <Amount
          label="Breadth"
          value={width}
          {...size}
          onCommit={(value) => shape({ width: value })}
        />
        <Amount
          label="Height"
          value={height}
          min={0}
          max={TALLEST}
          onCommit={(value) => set({ top: piece.base + value })}
        />
        <Amount
          label="East"
          value={middle.x}
          min={0}
          max={board.width}
          onCommit={(x) => shape({ middle: { ...middle, x } })}
        />
        <Amount
          label="South"
          value={middle.y}
          min={0}
          max={board.height}
          onCommit={(y) => shape({ middle: { ...middle, y } })}
        />
        <Amount
          label="Raised by"
          value={piece.base}
          min={0}
          max={TALLEST}
          onCommit={(base) => set({ base, top: base + height })}
        />
      </div>
      <Row>
        <IconButton
          icon={RotateCcw}
          label="Turn left"
          onClick={() => shape({ turn: turn - TURN_STEP })}
        />
        <IconButton
          icon={RotateCw}
          label="Turn right"
          onClick={() => shape({ turn: turn + TURN_STEP })}
        />
        <Button icon={Copy} onClick={duplicate}>
          Duplicate
        </Button>
      </Row>
    </>
  );
}

function FeatureFields(props: InspectorProps & { feature: Feature }): ReactElement {
  const { map, feature, onChange, onSelect } = props;
  const set = (change: Partial<Feature>): void => {
    const features = map.features.map((each) => (each === feature ? { ...each, ...change } : each));
    onChange({ ...map, features });
    onSelect({ feature: change.id ?? feature.id });
  };
  function fault(id: string): string | undefined {
    if (id === '') return 'It needs an id.';
    const taken = map.features.some((each) => each !== feature && each.id === id);
    return taken ? 'Another zone has that id.' : undefined;
  }
  return (
    <>
      <Entry
        label="Called"
        value={feature.name ?? ''}
        onCommit={(name) => set({ name: name || undefined })}
      />
      <Entry
        label="Id"
        hint="A mission finds it by this."
        value={feature.id}
        fault={fault}
        onCommit={(id) => set({ id })}
      />
    </>
  );
}

/** Lists what is on the map, and changes the chosen thing. */
export function Inspector(props: InspectorProps): ReactElement {
  const { map, roles, selection, onChange, onSelect } = props;
  const { board } = map;
  const terrain = board.kind === 'table' ? board.terrain : [];
  const things = [
    { label: 'Nothing', selection: {} },
    ...map.features.map((each) => ({
      label: labelOf(each, roles),
      selection: { feature: each.id },
    })),
    ...terrain.map(({ id, name }) => ({ label: name, selection: { terrain: id } })),
  ].map((thing) => ({ ...thing, value: JSON.stringify(thing.selection) }));
  const piece = terrain.find(({ id }) => id === selection.terrain);
  const feature = map.features.find(({ id }) => id === selection.feature);
  return (
    <Stack>
      <Select
        label="Selected"
        value={JSON.stringify(piece || feature ? selection : {})}
        choices={things}
        onChange={(value) =>
          onSelect(things.find((thing) => thing.value === value)?.selection ?? {})
        }
      />
      {piece && board.kind === 'table' && <TerrainFields {...props} board={board} piece={piece} />}
      {feature && <FeatureFields {...props} feature={feature} />}
      {(piece ?? feature) && (
        <Button
          variant="danger"
          icon={Trash2}
          onClick={() => onChange(withoutSelected(map, selection))}
        >
          Delete
        </Button>
      )}
    </Stack>
  );
}
