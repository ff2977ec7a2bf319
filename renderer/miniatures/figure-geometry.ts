import { BufferAttribute, BufferGeometry } from 'three';
import type { Figure } from '../../shared/figure.ts';
import { sculptFigure } from './bodies.ts';
import type { PaintedMesh } from './clay.ts';
import { BLACK, mixPaints } from './paints.ts';
import { Recent } from './recent.ts';
import { Sculpt } from './sculpt.ts';
import { paintMesh } from './shading.ts';

/** Parts are modelled in hundredths of the figure's height. */
const MODELLING_UNIT = 0.01;

const meshes = new Recent<PaintedMesh>(160);

function build(figure: Figure): PaintedMesh {
  const sculpt = new Sculpt();
  sculptFigure(sculpt, figure, mixPaints(figure.palette));
  const { vertices, indices } = sculpt.clay;
  const used = [...new Set(indices)];
  const renumbered = new Map(used.map((vertex, index) => [vertex, index]));
  const kept = used.flatMap((vertex) => vertices[vertex] ?? []);
  // Hems and tails that would dip under the base rest on it.
  const points = kept.flatMap(({ at }) => [at.x, Math.max(0, at.y), at.z]);
  return paintMesh(
    Float32Array.from(points, (value) => value * MODELLING_UNIT),
    Uint32Array.from(indices, (vertex) => renumbered.get(vertex) ?? 0),
    (vertex) => kept[vertex]?.paint ?? BLACK,
  );
}

/** The arrays of a recipe. They are shared, so callers must not change them. */
export function figureMesh(figure: Figure): PaintedMesh {
  return meshes.get(JSON.stringify(figure), () => build(figure));
}

export function geometryOf(mesh: PaintedMesh): BufferGeometry {
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(mesh.positions.slice(), 3))
    .setAttribute('normal', new BufferAttribute(mesh.normals.slice(), 3))
    .setAttribute('color', new BufferAttribute(mesh.colours.slice(), 3))
    .setIndex(new BufferAttribute(mesh.indices.slice(), 1));
}

/**
 * A new indexed geometry, which the caller disposes: y up, feet at 0, facing +x, with no base.
 * An upright figure's head ends at 1. A raised weapon goes higher, and a crouch stays lower.
 */
export function figureGeometry(figure: Figure): BufferGeometry {
  return geometryOf(figureMesh(figure));
}
