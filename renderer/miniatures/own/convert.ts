import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import { Refusal } from '../../../shared/refusal.ts';
import { isGlb, readGlb } from './glb.ts';
import { checkFileSize, TABLE_TRIANGLES } from './limits.ts';
import { encodeShape, type Shape } from './shape.ts';
import { readStl } from './stl.ts';
import { guessUp, standUpright } from './upright.ts';

/** Hears how much is done, from 0 to 1, and what is being done now. */
export type OnProgress = (share: number, stage: string) => void;

const TARGET_INDICES = TABLE_TRIANGLES * 3;
const ANY_ERROR = 1;

/** Keeps only the vertices that are used. */
function compact(positions: Float32Array, indices: Uint32Array): Shape {
  const renumbered = indices.slice();
  const [places, count] = MeshoptSimplifier.compactMesh(renumbered);
  const kept = new Float32Array(count * 3);
  places.forEach((place, vertex) => {
    if (place < count) kept.set(positions.subarray(vertex * 3, vertex * 3 + 3), place * 3);
  });
  return { positions: kept, indices: renumbered };
}

function simplify({ positions, indices }: Shape): Shape {
  if (indices.length <= TARGET_INDICES) return { positions, indices };
  const [careful] = MeshoptSimplifier.simplify(indices, positions, 3, TARGET_INDICES, ANY_ERROR);
  if (careful.length <= TARGET_INDICES) return compact(positions, careful);
  // Tangled sculpts stall the simplifier that keeps topology.
  const [rough] = MeshoptSimplifier.simplifySloppy(
    careful,
    positions,
    3,
    null,
    TARGET_INDICES,
    ANY_ERROR,
  );
  return compact(positions, rough);
}

/** Turns an STL or GLB file into the stored form of a miniature. It blocks: use a worker. */
export async function convertMesh(
  bytes: Uint8Array,
  onProgress: OnProgress,
): Promise<Uint8Array<ArrayBuffer>> {
  checkFileSize(bytes.length);
  onProgress(0.05, 'Reading the file');
  const glb = isGlb(bytes);
  const corners = glb ? await readGlb(bytes) : readStl(bytes);
  if (corners.length === 0) throw new Refusal('This file has no triangles in it.');
  if (!corners.every(Number.isFinite)) {
    throw new Refusal('This file is damaged: some of its coordinates are not numbers.');
  }
  onProgress(0.25, 'Joining the surface');
  await MeshoptSimplifier.ready;
  const welded = compact(corners, MeshoptSimplifier.generatePositionRemap(corners, 3));
  onProgress(0.45, 'Simplifying');
  const shape = simplify(welded);
  if (shape.indices.length === 0 || shape.positions.length < 9) {
    throw new Refusal('This file has no solid surface in it.');
  }
  onProgress(0.95, 'Standing it up');
  return encodeShape(standUpright(shape, glb ? undefined : guessUp(shape)));
}
