import type { Figure } from '../../shared/figure.ts';
import type { PaintedMesh } from './clay.ts';
import { figureMesh } from './figure-geometry.ts';

export function loadMesh(figure: Figure): Promise<PaintedMesh> {
  return Promise.resolve(figureMesh(figure));
}
