import {
  type BufferGeometry,
  Color,
  Group,
  InstancedMesh,
  type Material,
  type Matrix4,
} from 'three';

interface Batch {
  geometry: BufferGeometry;
  material: Material;
  copies: { matrix: Matrix4; tint: Color }[];
  mesh?: InstancedMesh;
}

const UNTINTED = new Color('#ffffff');
/** How many shapes are kept after their last use, for the ghost that comes and goes. */
const SPARE_BATCHES = 24;

/** Things that move. They are listed afresh for each frame, and equal shapes share a draw call. */
export class Instances extends Group {
  private readonly batches = new Map<string, Batch>();

  draw(
    key: string,
    shape: () => BufferGeometry,
    material: Material,
    matrix: Matrix4,
    tint = UNTINTED,
  ): void {
    const name = `${key} ${material.uuid}`;
    const batch = this.batches.get(name) ?? { geometry: shape(), material, copies: [] };
    this.batches.set(name, batch);
    batch.copies.push({ matrix, tint });
  }

  /** Shows what was listed since the last call, and nothing else. */
  flush(): void {
    const idle = [...this.batches].filter(([, batch]) => batch.copies.length === 0);
    for (const [name] of idle.slice(0, -SPARE_BATCHES)) this.discard(name);
    for (const batch of this.batches.values()) {
      const mesh = this.meshFor(batch);
      for (const [index, { matrix, tint }] of batch.copies.entries()) {
        mesh.setMatrixAt(index, matrix);
        mesh.setColorAt(index, tint);
      }
      mesh.count = batch.copies.length;
      mesh.visible = mesh.count > 0;
      mesh.instanceMatrix.needsUpdate = true;
      if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
      batch.copies = [];
    }
  }

  release(): void {
    for (const name of this.batches.keys()) this.discard(name);
  }

  private meshFor(batch: Batch): InstancedMesh {
    if (batch.mesh && batch.mesh.instanceMatrix.count >= batch.copies.length) return batch.mesh;
    batch.mesh?.removeFromParent().dispose();
    const mesh = new InstancedMesh(batch.geometry, batch.material, batch.copies.length * 2);
    mesh.frustumCulled = false;
    mesh.castShadow = !batch.material.transparent;
    mesh.receiveShadow = mesh.castShadow;
    mesh.renderOrder = batch.material.transparent ? 3 : 0;
    batch.mesh = mesh;
    this.add(mesh);
    return mesh;
  }

  private discard(name: string): void {
    const batch = this.batches.get(name);
    batch?.mesh?.removeFromParent().dispose();
    batch?.geometry.dispose();
    this.batches.delete(name);
  }
}
