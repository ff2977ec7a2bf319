import { BufferAttribute, BufferGeometry, Group, Mesh, Ray, Vector3 } from 'three';
import type { Mesher, Part } from './kit/mesher.ts';
import type { Finish } from './kit/paints.ts';
import { bakeLights } from './lights.ts';
import { isLit, type Materials } from './materials.ts';
import type { ThemeLook } from './themes.ts';

interface Stratum {
  finish: Finish;
  faded: boolean;
  mesh: Mesh;
  index: BufferAttribute;
}

/** What a mesher built, as two meshes per finish that share vertices: the solid and the faded. */
export class Scenery extends Group {
  private readonly mesher: Mesher;
  private readonly strata: Stratum[] = [];
  private shown?: string;

  constructor(mesher: Mesher, materials: Materials, theme: ThemeLook) {
    super();
    this.mesher = mesher;
    const parts = [...mesher.parts.values()];
    for (const [finish, list] of mesher.vertices) {
      const colours = new Float32Array(list.color);
      if (!materials.fine && isLit(finish)) bakeLights(theme, list.normal, colours);
      const attributes = {
        position: new BufferAttribute(new Float32Array(list.position), 3),
        normal: new BufferAttribute(new Float32Array(list.normal), 3),
        uv: new BufferAttribute(new Float32Array(list.uv), 2),
        color: new BufferAttribute(colours, 3),
      };
      const size = parts.reduce((sum, part) => sum + (part.indices.get(finish)?.length ?? 0), 0);
      for (const faded of [false, true]) {
        const index = new BufferAttribute(new Uint32Array(size), 1);
        const geometry = new BufferGeometry().setIndex(index);
        Object.assign(geometry.attributes, attributes);
        const mesh = new Mesh(geometry, materials.of(finish, faded));
        mesh.frustumCulled = false;
        mesh.castShadow = !faded && isLit(finish);
        mesh.receiveShadow = !faded;
        // The ground goes last of the solids, so that what it would overdraw is never shaded.
        mesh.renderOrder = faded || finish === 'haze' ? 5 : Number(typeof finish === 'number');
        this.strata.push({ finish, faded, mesh, index });
        this.add(mesh);
      }
    }
    this.show(new Set(), Infinity);
  }

  /** Fades the named parts, and hides those that belong to floors above `ceiling`. */
  show(fadedKeys: Set<string>, ceiling: number): void {
    const signature = [ceiling, ...fadedKeys].join();
    if (signature === this.shown) return;
    this.shown = signature;
    for (const { finish, faded, mesh, index } of this.strata) {
      let count = 0;
      for (const part of this.mesher.parts.values()) {
        const indices = part.indices.get(finish);
        if (!indices || part.level > ceiling || fadedKeys.has(part.key) !== faded) continue;
        index.set(indices, count);
        count += indices.length;
      }
      index.needsUpdate = true;
      mesh.geometry.setDrawRange(0, count);
      mesh.visible = count > 0;
    }
  }

  /** The parts that could fade and that stand between a point and the eye. */
  hiding(point: Vector3, eye: Vector3): Part[] {
    const ray = new Ray(point, eye.clone().sub(point).normalize());
    return [...this.mesher.parts.values()].filter(
      (part) => part.fades && ray.intersectsBox(part.box) && this.strikes(ray, part),
    );
  }

  release(): void {
    for (const { mesh } of this.strata) mesh.geometry.dispose();
    this.removeFromParent();
  }

  private strikes(ray: Ray, part: Part): boolean {
    const [a, b, c, struck] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
    for (const [finish, indices] of part.indices) {
      const positions = this.mesher.vertices.get(finish)?.position;
      if (!positions || finish === 'haze') continue;
      for (let i = 0; i < indices.length; i += 3) {
        a.fromArray(positions, (indices[i] ?? 0) * 3);
        b.fromArray(positions, (indices[i + 1] ?? 0) * 3);
        c.fromArray(positions, (indices[i + 2] ?? 0) * 3);
        if (ray.intersectTriangle(a, b, c, false, struck)) return true;
      }
    }
    return false;
  }
}
