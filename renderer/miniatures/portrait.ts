import type { Figure } from '../../shared/figure.ts';
import { loadMesh } from './mesh-source.ts';
import { Recent } from './recent.ts';
import { bestTurn, closeUp } from './studio.ts';

const portraits = new Recent<Promise<string>>(400);

async function draw(figure: Figure, size: number): Promise<string> {
  // Each portrait gets a task of its own, so that a page of cards never holds up a click.
  await new Promise((resolve) => {
    setTimeout(resolve);
  });
  const pixels = closeUp(await loadMesh(figure), bestTurn(figure), size);
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  context?.putImageData(new ImageData(pixels, size), 0, 0);
  return canvas.toDataURL('image/png');
}

/** A square PNG data URL with a clear background. */
export function portrait(figure: Figure, size = 128): Promise<string> {
  return portraits.get(JSON.stringify([figure, size]), () => draw(figure, Math.ceil(size)));
}
