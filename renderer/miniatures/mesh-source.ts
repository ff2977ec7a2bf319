import type { Figure } from '../../shared/figure.ts';
import { Refusal } from '../../shared/refusal.ts';
import { call } from '../transport.ts';
import type { PaintedMesh } from './clay.ts';
import { figureMesh } from './figure-geometry.ts';
import { paintOwnMesh } from './own/mesh-geometry.ts';
import { Recent } from './recent.ts';

const ownMeshes = new Recent<PaintedMesh>(40);

/** The player's own mesh if the figure has one. The recipe stands in if it is lost or damaged. */
export async function loadMesh(figure: Figure): Promise<PaintedMesh> {
  if (!figure.mesh) return figureMesh(figure);
  try {
    const { base64 } = await call('blob.get', { hash: figure.mesh });
    return ownMeshes.get(`${figure.mesh} ${figure.palette.primary}`, () => {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      return paintOwnMesh(bytes, figure.palette);
    });
  } catch (error) {
    if (error instanceof Refusal) return figureMesh(figure);
    throw error;
  }
}
