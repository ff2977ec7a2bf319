import { Refusal } from '../../../shared/refusal.ts';
import { convertMesh } from './convert.ts';

export type Report =
  | { kind: 'progress'; share: number; stage: string }
  | { kind: 'done'; bytes: Uint8Array<ArrayBuffer> }
  | { kind: 'refused'; reason: string };

function report(message: Report): void {
  postMessage(message);
}

addEventListener('message', (event: MessageEvent<Uint8Array>) => {
  convertMesh(event.data, (share, stage) => report({ kind: 'progress', share, stage })).then(
    (bytes) => report({ kind: 'done', bytes }),
    (error: unknown) => {
      const known = error instanceof Refusal;
      const reason = known ? error.message : `This mesh could not be read (${String(error)}).`;
      report({ kind: 'refused', reason });
    },
  );
});
