import {
  Color,
  DoubleSide,
  type Material,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshStandardMaterial,
  type Texture,
} from 'three';
import type { Finish } from './kit/paints.ts';
import { blobTexture, finishTexture } from './paint/finishes.ts';

const FADED = { transparent: true, opacity: 0.22, depthWrite: false };
const ON_THE_GROUND = {
  transparent: true,
  depthWrite: false,
  toneMapped: false,
  polygonOffset: true,
  polygonOffsetFactor: -1,
  polygonOffsetUnits: -2,
};
const POLISHED: Finish[] = ['metal', 'panel', 'ribbed', 'grating'];
const UNLIT: Finish[] = ['glow', 'haze', 'tabletop'];
const NIGHT = new Color('#a4b0d8');
const DAY = new Color('#ffffff');

export function isLit(finish: Finish): boolean {
  return !UNLIT.includes(finish);
}

/** Every material and texture of one table. On the low level, scenery needs no lighting at all. */
export class Materials {
  readonly fine: boolean;
  readonly figure: Material;
  readonly ghost = new MeshLambertMaterial({ vertexColors: true, transparent: true, opacity: 0.6 });
  readonly decal = new MeshBasicMaterial({ ...ON_THE_GROUND, vertexColors: true });
  readonly blob = new MeshBasicMaterial({ ...ON_THE_GROUND, map: blobTexture(), opacity: 0.62 });
  private readonly textures = new Map<Finish, Texture | null>();
  private readonly finishes = new Map<string, MeshBasicMaterial | MeshStandardMaterial>();
  private readonly baked: MeshBasicMaterial[] = [];
  private daylight = DAY;

  constructor(fine: boolean) {
    this.fine = fine;
    this.figure = fine
      ? new MeshStandardMaterial({ vertexColors: true, roughness: 0.55 })
      : new MeshLambertMaterial({ vertexColors: true });
  }

  setGround(floor: number, texture: Texture): void {
    this.textures.get(floor)?.dispose();
    this.textures.set(floor, texture);
    for (const faded of [true, false]) this.of(floor, faded).map = texture;
  }

  setDark(dark: boolean): void {
    this.daylight = dark ? NIGHT : DAY;
    for (const material of this.baked) material.color.copy(this.daylight);
  }

  of(finish: Finish, faded: boolean): MeshBasicMaterial | MeshStandardMaterial {
    const key = `${finish} ${faded}`;
    const material = this.finishes.get(key) ?? this.make(finish, faded);
    this.finishes.set(key, material);
    return material;
  }

  dispose(): void {
    const fixed = [this.figure, this.ghost, this.decal, this.blob, this.blob.map];
    for (const owned of [...fixed, ...this.finishes.values(), ...this.textures.values()]) {
      owned?.dispose();
    }
  }

  private make(finish: Finish, faded: boolean): MeshBasicMaterial | MeshStandardMaterial {
    if (typeof finish === 'string' && !this.textures.has(finish)) {
      this.textures.set(finish, finishTexture(finish, this.fine));
    }
    const options = {
      vertexColors: true,
      map: this.textures.get(finish) ?? null,
      ...(finish === 'haze' ? { ...FADED, opacity: 0.34 } : {}),
      ...(faded ? FADED : {}),
    };
    if (!isLit(finish)) return new MeshBasicMaterial({ ...options, toneMapped: false });
    if (this.fine) {
      const roughness = POLISHED.includes(finish) ? 0.55 : 0.9;
      // Solids have no undersides, so their lit faces must cast as well.
      return new MeshStandardMaterial({ ...options, roughness, shadowSide: DoubleSide });
    }
    const material = new MeshBasicMaterial({ ...options, color: this.daylight });
    this.baked.push(material);
    return material;
  }
}
