import { Refusal } from '../../../shared/refusal.ts';
import type { OnProgress } from './convert.ts';
import { checkFileSize } from './limits.ts';
import type { Report } from './worker.ts';

/**
 * Converts an STL or GLB file in a worker, and gives the bytes to store with `blob.put`.
 * Rejects with a `Refusal` that is fit to show, or with the signal's reason once it is aborted.
 */
export function importMesh(
  bytes: Uint8Array,
  onProgress: OnProgress,
  signal?: AbortSignal,
): Promise<Uint8Array<ArrayBuffer>> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    checkFileSize(bytes.length);
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const abort = (): void => fail(signal?.reason);
    function stop(): void {
      worker.terminate();
      signal?.removeEventListener('abort', abort);
    }
    function fail(reason: unknown): void {
      stop();
      reject(reason);
    }
    signal?.addEventListener('abort', abort);
    worker.addEventListener('error', () =>
      fail(new Refusal('The mesh reader stopped. Try again.')),
    );
    worker.addEventListener('message', ({ data }: MessageEvent<Report>) => {
      if (data.kind === 'progress') onProgress(data.share, data.stage);
      else if (data.kind === 'refused') fail(new Refusal(data.reason));
      else {
        stop();
        resolve(data.bytes);
      }
    });
    worker.postMessage(bytes);
  });
}
