import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ExportFormat, Paper } from '../../../shared/contract/files.ts';
import type { ItemKind } from '../../../shared/contract/library.ts';
import { useCall } from '../../state/query.ts';
import { call } from '../../transport.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { DropMenu, type DropMenuItem } from '../../ui/DropMenu.tsx';
import { blobOf, saveFile } from '../../ui/files.ts';
import { attempt } from '../../ui/toasts.tsx';

interface ExportMenuProps {
  kind: ItemKind;
  id: string;
  /** Shows only the icon. */
  compact?: boolean;
  /** Draws the pictures for an illustrated format: PNG data URLs by fighter id. */
  portraits?: () => Promise<Record<string, string>>;
  /** Further entries, at the end. */
  extra?: DropMenuItem[];
}

const PAPER_NAMES: [Paper, string][] = [
  ['A4', 'A4'],
  ['LETTER', 'Letter'],
];

/** Offers every format that this kind of thing can be written in. */
export function ExportMenu(props: ExportMenuProps): ReactElement {
  const { kind, id, compact, portraits, extra = [] } = props;
  const formats = useCall('files.formats', { kind }).data ?? [];

  async function save({ format, illustrated }: ExportFormat, paper?: Paper): Promise<void> {
    const pictures = illustrated ? await portraits?.() : undefined;
    const file = await call('files.export', { id, format, paper, portraits: pictures });
    saveFile(file.name, blobOf(file.base64, file.mediaType));
  }

  function entries(chosen: ExportFormat): DropMenuItem[] {
    const { format, label, hint, paged } = chosen;
    if (!paged) return [{ id: format, label, hint, onSelect: () => attempt(save(chosen)) }];
    return PAPER_NAMES.map(([paper, name], index) => ({
      id: `${format}-${paper}`,
      label: `${label}, ${name}`,
      hint: index === 0 ? hint : undefined,
      onSelect: () => attempt(save(chosen, paper)),
    }));
  }

  return (
    <DropMenu items={[...formats.flatMap(entries), ...extra]}>
      {compact ? (
        <IconButton icon={Download} label="Export" />
      ) : (
        <Button icon={Download}>Export</Button>
      )}
    </DropMenu>
  );
}
