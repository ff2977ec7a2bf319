import { Box, X } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { importMesh } from '../../../miniatures/own/import-mesh.ts';
import { call } from '../../../transport.ts';
import { Button } from '../../../ui/Button.tsx';
import { base64Of } from '../../../ui/files.ts';
import { Muted, Row } from '../../../ui/layout.tsx';
import { attempt } from '../../../ui/toasts.tsx';
import styles from '../Workshop.module.css';
import type { FieldProps } from './form.ts';

/** A player's own STL or GLB, in place of the recipe. */
export function MeshField({ value, onChange }: FieldProps & { optional?: boolean }): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  const [work, setWork] = useState<{ share: number; stage: string; stop: AbortController }>();

  async function take(file: File): Promise<void> {
    const stop = new AbortController();
    setWork({ share: 0, stage: 'Reading', stop });
    try {
      const bytes = new Uint8Array(await file.arrayBuffer());
      const mesh = await importMesh(
        bytes,
        (share, stage) => setWork({ share, stage, stop }),
        stop.signal,
      );
      onChange((await call('blob.put', { base64: await base64Of(new Blob([mesh])) })).hash);
    } catch (error) {
      if (!stop.signal.aborted) throw error;
    } finally {
      setWork(undefined);
    }
  }

  return (
    <div className={styles.across}>
      <input
        ref={picker}
        hidden
        type="file"
        accept=".stl,.glb"
        aria-label="Miniature file"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) attempt(take(file));
          target.value = '';
        }}
      />
      {work ? (
        <Row>
          <progress value={work.share} aria-label={work.stage} />
          <Muted>{work.stage}…</Muted>
          <Button onClick={() => work.stop.abort()}>Cancel</Button>
        </Row>
      ) : (
        <Row>
          <Button icon={Box} onClick={() => picker.current?.click()}>
            Use an STL or GLB file
          </Button>
          {value !== undefined && (
            <Button icon={X} onClick={() => onChange(undefined)}>
              Back to the recipe
            </Button>
          )}
        </Row>
      )}
    </div>
  );
}
