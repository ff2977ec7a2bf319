import { type BufferGeometry, Color, MathUtils, type Matrix4, type Vector3 } from 'three';
import type { Figure } from '../../shared/figure.ts';
import type { Base, Point } from '../../shared/geometry.ts';
import type { Piece } from '../../shared/scene.ts';
import type { PaintedMesh } from '../miniatures/clay.ts';
import { figureMesh, geometryOf } from '../miniatures/figure-geometry.ts';
import { loadMesh } from '../miniatures/mesh-source.ts';
import { BASE_HEIGHT, baseGeometry, blobGeometry, ringGeometry, sizeOf } from './bases.ts';
import type { Instances } from './instances.ts';
import { Kit } from './kit/kit.ts';
import { matrixOf } from './kit/mesher.ts';
import type { Landscape } from './landscape.ts';
import type { Materials } from './materials.ts';
import { type Colours, sideColour } from './palette.ts';
import { PROPS } from './props/props.ts';
import { THEME_LOOKS, TO_LAMP } from './themes.ts';

/** A piece as it is at this moment of an animation. */
export interface Posed extends Piece {
  /** A nudge from its place, for a lunge or a stride. */
  shift?: Point;
  /** Radians that it leans forward. */
  lean?: number;
  /** From 0 to 1: how red it has flashed. */
  hurt?: number;
  /** From 0, standing, to 1, fallen. */
  toppled?: number;
  scale?: number;
}

const SPENT = new Color('#b4b4be');
const FRESH = new Color(1.32, 1.32, 1.32);
const HURT = new Color(3, 0.5, 0.35);
const GHOST = new Color(1.7, 1.9, 2.1);
const LYING = MathUtils.degToRad(84);

/** The height of the top of a piece above what it stands on. */
export function statureOf(piece: Piece): number {
  return BASE_HEIGHT + piece.height * (piece.prone ? 0.35 : 1);
}

export class Pieces {
  private readonly instances: Instances;
  private readonly materials: Materials;
  private readonly land: Landscape;
  private readonly onLoad: () => void;
  /** Players' own meshes by recipe. Null while one is loading. */
  private readonly own = new Map<string, PaintedMesh | null>();

  constructor(instances: Instances, materials: Materials, land: Landscape, onLoad: () => void) {
    this.instances = instances;
    this.materials = materials;
    this.land = land;
    this.onLoad = onLoad;
  }

  draw(piece: Posed, colours: Colours, ghost = false): void {
    const material = ghost ? this.materials.ghost : this.materials.figure;
    const stance = this.stanceOf(piece);
    const tint = (piece.spent ? SPENT : FRESH).clone().lerp(HURT, piece.hurt ?? 0);
    const { base, side, figure, prop } = piece;
    const theme = THEME_LOOKS[this.land.board.theme];
    const size = sizeOf(base);
    if (!figure) {
      const shape = (): BufferGeometry => {
        const kit = new Kit(piece.name, true);
        PROPS[prop ?? 'supplies'](kit, ...size, theme);
        return kit.merged();
      };
      this.instances.draw(`${prop} ${size.join()}`, shape, material, stance, tint);
      return;
    }

    const rim = sideColour(colours, side);
    const top = theme.ground === 'grass' ? '#55602f' : '#3c3d40';
    const plinth = (): BufferGeometry => baseGeometry(base, side, rim, top);
    const baseTint = piece.spent ? SPENT : undefined;
    this.instances.draw(`${base.shape} ${size.join()} ${rim}`, plinth, material, stance, baseTint);

    const down = Math.max(piece.prone ? 1 : 0, piece.toppled ?? 0);
    const { height } = piece;
    const body = matrixOf({
      at: [down * height * 0.45, BASE_HEIGHT + down * height * 0.1, 0],
      pitch: down * LYING - (piece.lean ?? 0),
      scale: [height, height, height],
    });
    const [key, mesh] = this.meshOf(figure);
    const shape = (): BufferGeometry => geometryOf(mesh());
    this.instances.draw(key, shape, material, body.premultiply(stance), ghost ? GHOST : tint);
    if (!ghost && !this.materials.fine) this.shadow(piece);
  }

  ring(at: Vector3, facing: number, base: Base, colour: string, broken: boolean): void {
    const matrix = matrixOf({ at: [at.x, at.y + 0.03, at.z], turn: MathUtils.degToRad(facing) });
    const key = `ring ${base.shape} ${sizeOf(base).join()} ${broken}`;
    const shape = (): BufferGeometry => ringGeometry(base, broken);
    this.instances.draw(key, shape, this.materials.decal, matrix, new Color(colour));
  }

  private stanceOf({ at, shift, facing, scale = 1 }: Posed): Matrix4 {
    const { x, y, z } = this.land.drawnAt(at);
    return matrixOf({
      at: [x + (shift?.x ?? 0), y + (shift?.z ?? 0), z + (shift?.y ?? 0)],
      turn: MathUtils.degToRad(facing),
      scale: [scale, scale, scale],
    });
  }

  private shadow(piece: Posed): void {
    const { x, y, z } = this.land.drawnAt(piece.at);
    const across = Math.max(...sizeOf(piece.base)) * 1.5 * (piece.scale ?? 1);
    const cast = statureOf(piece) * 0.3;
    const matrix = matrixOf({
      at: [x - TO_LAMP.x * cast, y + 0.01, z - TO_LAMP.z * cast],
      turn: Math.atan2(TO_LAMP.z, TO_LAMP.x),
      scale: [across + cast * 1.5, 1, across],
    });
    this.instances.draw('blob', blobGeometry, this.materials.blob, matrix);
  }

  /** The recipe stands in for a player's own mesh until that has loaded. */
  private meshOf(figure: Figure): [string, () => PaintedMesh] {
    const key = JSON.stringify(figure);
    if (figure.mesh !== undefined && !this.own.has(key)) {
      this.own.set(key, null);
      loadMesh(figure).then((mesh) => {
        this.own.set(key, mesh);
        this.onLoad();
      }, reportError);
    }
    const own = this.own.get(key);
    return own ? [`own ${key}`, () => own] : [key, () => figureMesh(figure)];
  }
}
