import { Camera, Eye, Focus, Grid2x2, Layers, Ruler, Scan } from 'lucide-react';
import type { ReactElement } from 'react';
import { placeOf, table, useStage } from '../state/stage.ts';
import { IconButton } from '../ui/Button.tsx';
import { DropMenu } from '../ui/DropMenu.tsx';
import { saveFile } from '../ui/files.ts';
import { toast } from '../ui/toasts.tsx';
import styles from './panels.module.css';

export function focusOn(piece: string | undefined): void {
  const at = placeOf(piece);
  if (at) table.current?.focus(at);
}

function savePicture(name: string): void {
  const picture = table.current?.snapshot();
  if (picture) saveFile(`${name}.png`, picture);
  else toast('There is no picture to save while the table cannot be drawn.', 'warn');
}

export function CameraTools({ name, selected }: { name: string; selected?: string }): ReactElement {
  const ruler = useStage((stage) => stage.ruler);
  const floors = useStage(({ setting }) =>
    setting?.board.kind === 'grid' ? setting.board.floors.length : 1,
  );
  const unselected = selected ? undefined : 'Select a model first.';
  const floorItems = Array.from({ length: floors }, (_, floor) => ({
    label: floor === 0 ? 'Lowest floor only' : `Up to floor ${floor + 1}`,
    onSelect: () => table.current?.setFloor(floor),
  }));
  const automatic = {
    label: 'Follow the selection',
    onSelect: () => table.current?.setFloor(null),
  };
  return (
    <div
      className={`${styles.panel} ${styles.camera}`}
      role="toolbar"
      aria-label="Camera"
      data-panel="camera"
    >
      <IconButton
        icon={Scan}
        label="See the whole table (Home)"
        onClick={() => table.current?.resetView()}
      />
      <IconButton
        icon={Grid2x2}
        label="Look from above (T)"
        onClick={() => table.current?.topDown()}
      />
      <IconButton
        icon={Focus}
        label="Focus on the selection (F)"
        ruledOut={unselected}
        onClick={() => focusOn(selected)}
      />
      <IconButton
        icon={Eye}
        label="Look through the model's eyes (V)"
        ruledOut={unselected}
        onClick={() => table.current?.eyeOf(selected ?? '')}
      />
      {floors > 1 && (
        <DropMenu items={[automatic, ...floorItems]}>
          <IconButton icon={Layers} label="Floors" />
        </DropMenu>
      )}
      <IconButton
        icon={Ruler}
        label="Ruler: drag to measure (or hold M)"
        aria-pressed={ruler}
        onClick={() => useStage.setState({ ruler: !ruler })}
      />
      <IconButton icon={Camera} label="Save a picture" onClick={() => savePicture(name)} />
    </div>
  );
}
