import { FileDown, Import } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { create } from 'zustand';
import { MAX_FILES } from '../../../shared/contract/files.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { MAX_REQUEST_BYTES, TOO_LARGE } from '../../../shared/wire.ts';
import { Button } from '../../ui/Button.tsx';
import { base64Of } from '../../ui/files.ts';
import { attempt } from '../../ui/toasts.tsx';
import styles from './files.module.css';
import { type ChosenFile, ImportDialog } from './ImportDialog.tsx';

const useChosen = create<{ files: ChosenFile[] }>(() => ({ files: [] }));

/** Adds to the files already in the preview, so that a missing one can follow. */
async function choose(picked: File[]): Promise<void> {
  if (picked.length > MAX_FILES) throw new Refusal(`Import at most ${MAX_FILES} files at once.`);
  const bytes = picked.reduce((total, { size }) => total + size, 0);
  if (bytes > MAX_REQUEST_BYTES) throw new Refusal(TOO_LARGE);
  const added = await Promise.all(
    picked.map(async (file) => ({ name: file.name, base64: await base64Of(file) })),
  );
  const isNew = (old: ChosenFile): boolean => added.every(({ base64 }) => base64 !== old.base64);
  useChosen.setState(({ files }) => ({ files: [...files.filter(isNew), ...added] }));
}

function pickFiles(): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  input.addEventListener('change', () => attempt(choose([...(input.files ?? [])])));
  input.click();
}

export function ImportButton({ size }: { size?: 'small' }): ReactElement {
  return (
    <Button
      size={size}
      icon={Import}
      tip="Rosters, catalogues, maps, packs, campaigns and battles. Or drop files on the window."
      onClick={pickFiles}
    >
      Import
    </Button>
  );
}

/** Whether files are being dragged over the window. A drop that a screen has taken is left to it. */
function useWindowDrop(): boolean {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop', act: (event: DragEvent) => void): void => {
      const ifFiles = (event: DragEvent): void => {
        if (event.dataTransfer?.types.includes('Files')) act(event);
      };
      addEventListener(type, ifFiles, { signal: listening.signal });
    };
    on('dragover', (event) => {
      setHovering(!event.defaultPrevented);
      event.preventDefault();
    });
    on('dragleave', (event) => setHovering(event.relatedTarget !== null));
    on('drop', (event) => {
      setHovering(false);
      if (!event.defaultPrevented) attempt(choose([...(event.dataTransfer?.files ?? [])]));
      event.preventDefault();
    });
    return () => listening.abort();
  }, []);
  return hovering;
}

/** Takes files dropped anywhere on the window, and previews whatever has been chosen. */
export function Importer(): ReactElement {
  const { files } = useChosen();
  const hovering = useWindowDrop();
  const close = (): void => useChosen.setState({ files: [] });
  return (
    <>
      {files.length > 0 && <ImportDialog files={files} onAdd={pickFiles} onClose={close} />}
      {hovering && (
        <div className={styles.drop}>
          <FileDown aria-hidden />
          <h2>Drop to import</h2>
        </div>
      )}
    </>
  );
}
