import type { BufferGeometry } from 'three';
import type { Palette } from '../../../shared/figure.ts';
import type { PaintedMesh } from '../clay.ts';
import { geometryOf } from '../figure-geometry.ts';
import { BONE, blend, mixPaints } from '../paints.ts';
import { paintMesh } from '../shading.ts';
import { decodeShape } from './shape.ts';

/** How much paler the top is than the feet, as if sprayed from above. */
const ZENITH = 0.22;

/** A stored miniature in the palette's main colour, washed and highlighted like a recipe. */
export function paintOwnMesh(bytes: Uint8Array, palette: Palette): PaintedMesh {
  const { positions, indices } = decodeShape(bytes);
  const { primary } = mixPaints(palette);
  return paintMesh(positions, indices, (vertex) =>
    blend(primary, BONE, ZENITH * (positions[vertex * 3 + 1] ?? 0) ** 2),
  );
}

/** A new geometry, which the caller disposes, on the same axes as `figureGeometry`. */
export function meshGeometry(bytes: Uint8Array, palette: Palette): BufferGeometry {
  return geometryOf(paintOwnMesh(bytes, palette));
}
