import type { Figure } from '../../shared/figure.ts';
import { loadMesh } from './mesh-source.ts';
import { Recent } from './recent.ts';
import { bestTurn, closeUp } from './studio.ts';

const portraits = new Recent<Promise<string>>(400);

async function draw(figure: Figure, size: number): Promise<string> {
  const pixels = closeUp(await loadMesh(figure), bestTurn(figure), size);
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  context?.putImageData(new ImageData(pixels, size), 0, 0);
  return canvas.toDataURL('image/png');
}

let queue: Promise<unknown> = Promise.resolve();

function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve);
  });
}

/**
 * A square PNG data URL with a clear background. Portraits are drawn one at a time, each in a task
 * of its own, so that a page of them holds up no click or reply. It rejects if aborted in the queue.
 */
export function portrait(figure: Figure, size = 128, signal?: AbortSignal): Promise<string> {
  const key = JSON.stringify([figure, size]);
  const drawn = (): Promise<string> => portraits.get(key, () => draw(figure, Math.ceil(size)));
  if (portraits.has(key)) return drawn();
  const turn = queue.then(async () => {
    if (!signal?.aborted) await nextTask();
    signal?.throwIfAborted();
    return await drawn();
  });
  queue = turn.catch(() => undefined);
  return turn;
}
