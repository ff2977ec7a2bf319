import { ImageOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { type BattleMap, BOARD_LIMIT } from '../../../../shared/board.ts';
import { THEMES } from '../../../../shared/looks.ts';
import { Button } from '../../../ui/Button.tsx';
import { Select } from '../../../ui/fields.tsx';
import { Stack } from '../../../ui/layout.tsx';
import { Amount, choicesOf, Entry } from './fields.tsx';
import { allSquares, MOST_FLOORS, painted, resized, tileAt } from './grid-edits.ts';
import styles from './MapEditor.module.css';

interface Size {
  width: number;
  height: number;
  floors: number;
}

const SHORTEST_SIDE = 4;

function sizeOf({ board }: BattleMap): Size {
  const floors = board.kind === 'grid' ? board.floors.length : 1;
  return { width: board.width, height: board.height, floors };
}

/** New ground carries on from the old edge. Terrain that is left off the table goes. */
function withSize(map: BattleMap, size: Size): BattleMap {
  const { board, features } = map;
  const { width, height } = size;
  if (board.kind === 'table') {
    const terrain = board.terrain.filter(({ outline }) =>
      outline.some(({ x, y }) => x < width && y < height),
    );
    return { ...map, board: { ...board, width, height, terrain } };
  }
  const plan = resized({ board, features }, size);
  const fresh = allSquares(plan.board).filter(
    ({ x, y, floor }) => floor === 0 && (x >= board.width || y >= board.height),
  );
  const grown = painted(plan.board, fresh, ({ x, y }) =>
    tileAt(board, { x: Math.min(x, board.width - 1), y: Math.min(y, board.height - 1), floor: 0 }),
  );
  return { ...map, board: grown, features: plan.features };
}

export function BoardFields(props: {
  map: BattleMap;
  onChange: (map: BattleMap) => void;
}): ReactElement {
  const { map, onChange } = props;
  const { board } = map;
  const size = sizeOf(map);
  const side = { min: SHORTEST_SIDE, max: BOARD_LIMIT, whole: board.kind === 'grid' };
  const resize = (change: Partial<Size>): void => onChange(withSize(map, { ...size, ...change }));
  return (
    <Stack>
      <Entry
        label="Name"
        value={map.name}
        fault={(name) => (name === '' ? 'It needs a name.' : undefined)}
        onCommit={(name) => onChange({ ...map, name })}
      />
      <Select
        label="Setting"
        value={board.theme}
        choices={choicesOf(THEMES)}
        onChange={(theme) => onChange({ ...map, board: { ...board, theme } })}
      />
      <div className={styles.triples}>
        <Amount
          label="Width"
          value={size.width}
          {...side}
          onCommit={(width) => resize({ width })}
        />
        <Amount
          label="Depth"
          value={size.height}
          {...side}
          onCommit={(height) => resize({ height })}
        />
        {board.kind === 'grid' && (
          <Amount
            label="Floors"
            value={size.floors}
            min={1}
            max={MOST_FLOORS}
            whole
            onCommit={(floors) => resize({ floors })}
          />
        )}
      </div>
      {board.picture !== undefined && (
        <Button
          icon={ImageOff}
          onClick={() => onChange({ ...map, board: { ...board, picture: undefined } })}
        >
          Remove the picture
        </Button>
      )}
    </Stack>
  );
}
