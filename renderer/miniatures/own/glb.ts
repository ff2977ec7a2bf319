import { MeshoptDecoder } from 'meshoptimizer/decoder';
import { LoadingManager, Mesh, MeshBasicMaterial, type Object3D, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { z } from 'zod';
import { Refusal } from '../../../shared/refusal.ts';
import { checkTriangles } from './limits.ts';

const JSON_LENGTH_AT = 12;
const JSON_AT = 20;
const OUTSIDE = 'This GLB keeps its shape in another file. Export it as one self-contained GLB.';

const manifestSchema = z.object({
  buffers: z.array(z.object({ uri: z.string().optional() })).default([]),
  accessors: z.array(z.object({ count: z.number() })).default([]),
  extensionsUsed: z.array(z.string()).default([]),
});

export function isGlb(bytes: Uint8Array): boolean {
  return new TextDecoder().decode(bytes.subarray(0, 4)) === 'glTF';
}

/** Runs before the loader, which would fetch or allocate whatever the file asks for. */
function checkManifest(file: ArrayBuffer): void {
  const length = new DataView(file).getUint32(JSON_LENGTH_AT, true);
  const text = new TextDecoder().decode(new Uint8Array(file, JSON_AT, length));
  const manifest = manifestSchema.parse(JSON.parse(text));
  if (manifest.buffers.some((buffer) => buffer.uri !== undefined)) throw new Refusal(OUTSIDE);
  if (manifest.extensionsUsed.includes('KHR_draco_mesh_compression')) {
    throw new Refusal('This GLB uses Draco compression. Export it again with compression off.');
  }
  for (const accessor of manifest.accessors) checkTriangles(accessor.count / 3);
}

async function loadScene(file: ArrayBuffer): Promise<Object3D> {
  checkManifest(file);
  const sealed = new LoadingManager().setURLModifier(() => {
    throw new Refusal(OUTSIDE);
  });
  // Only the shape is wanted. With materials skipped, no picture is ever opened.
  const loader = new GLTFLoader(sealed).setMeshoptDecoder(MeshoptDecoder).register(() => ({
    name: 'unpainted',
    loadMaterial: () => Promise.resolve(new MeshBasicMaterial()),
  }));
  const { scene } = await loader.parseAsync(file, '');
  scene.updateMatrixWorld(true);
  return scene;
}

function cornerCount({ geometry }: Mesh): number {
  const count = geometry.index?.count ?? geometry.getAttribute('position').count;
  return count - (count % 3);
}

function cornersOf(scene: Object3D): Float32Array {
  const meshes = scene.getObjectsByProperty('isMesh', true).filter((part) => part instanceof Mesh);
  const total = meshes.reduce((sum, mesh) => sum + cornerCount(mesh), 0);
  checkTriangles(total / 3);
  const corners = new Float32Array(total * 3);
  const point = new Vector3();
  let written = 0;
  for (const mesh of meshes) {
    const mirrored = mesh.matrixWorld.determinant() < 0;
    const count = cornerCount(mesh);
    for (let step = 0; step < count; step++) {
      const corner = mirrored ? count - 1 - step : step;
      mesh.getVertexPosition(mesh.geometry.index?.getX(corner) ?? corner, point);
      point.applyMatrix4(mesh.matrixWorld).toArray(corners, 3 * written++);
    }
  }
  return corners;
}

/** Three corners a triangle, with every part where the file's scene puts it. */
export async function readGlb(bytes: Uint8Array): Promise<Float32Array> {
  try {
    return cornersOf(await loadScene(new Uint8Array(bytes).buffer));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal('This GLB file is damaged or cut short. Export or download it again.');
  }
}
