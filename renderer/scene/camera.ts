import { Box2, MathUtils, PerspectiveCamera, Plane, Ray, Vector2, Vector3 } from 'three';
import type { Board } from '../../shared/board.ts';
import type { TabletopProps } from './contract.ts';
import { FRAME } from './surround.ts';

export interface Shot {
  target: Vector3;
  /** Radians. At 0 the camera is south of its target. */
  yaw: number;
  pitch: number;
  distance: number;
  fov: number;
}

export const USUAL_PITCH = MathUtils.degToRad(50);
/** Steep enough to see the squares just behind a wall. */
export const GRID_PITCH = MathUtils.degToRad(57);
export const OVERHEAD = MathUtils.degToRad(89.9);
const LOWEST_PITCH = MathUtils.degToRad(8);
const LENS = 30;
const EYE_LENS = 58;
const NEAREST = 5;
const MARGIN = 6;
const CLOSEST_OPENING = 1.6;

export function between(from: Shot, to: Shot, share: number): Shot {
  const swing = MathUtils.euclideanModulo(to.yaw - from.yaw + Math.PI, Math.PI * 2) - Math.PI;
  return {
    target: from.target.clone().lerp(to.target, share),
    yaw: from.yaw + swing * share,
    pitch: MathUtils.lerp(from.pitch, to.pitch, share),
    distance: MathUtils.lerp(from.distance, to.distance, share),
    fov: MathUtils.lerp(from.fov, to.fov, share),
  };
}

export function eyeShot(eye: Vector3, facing: number): Shot {
  const yaw = -MathUtils.degToRad(facing) - Math.PI / 2;
  return { target: eye, yaw, pitch: 0.1, distance: 0.05, fov: EYE_LENS };
}

/** Where the camera is, and how the board's points and the canvas's pixels correspond. */
export class Rig {
  readonly camera: PerspectiveCamera;
  shot: Shot = { target: new Vector3(), yaw: 0, pitch: USUAL_PITCH, distance: 1, fov: LENS };
  readonly size = new Vector2(1, 1);
  /** The pixels that no panel covers. */
  private readonly clear = new Box2(new Vector2(), new Vector2(1, 1));
  private readonly board: Pick<Board, 'width' | 'height'>;

  constructor(board: Pick<Board, 'width' | 'height'>, camera = new PerspectiveCamera()) {
    this.board = board;
    this.camera = camera;
  }

  get throughEyes(): boolean {
    return this.shot.fov === EYE_LENS;
  }

  resize(width: number, height: number, inset: TabletopProps['inset'] = {}): void {
    const { left = 0, top = 0, right = 0, bottom = 0 } = inset;
    this.size.set(Math.max(1, width), Math.max(1, height));
    this.clear.min.set(left, top);
    this.clear.max.set(Math.max(left + 50, width - right), Math.max(top + 50, height - bottom));
    this.set(this.shot);
  }

  set(shot: Shot): void {
    this.shot = shot;
    const { camera, size } = this;
    camera.position.setFromSphericalCoords(shot.distance, Math.PI / 2 - shot.pitch, shot.yaw);
    camera.position.add(shot.target);
    camera.lookAt(shot.target);
    camera.fov = shot.fov;
    camera.near = Math.max(0.1, shot.distance / 8);
    camera.far = shot.distance + this.span * 4;
    const middle = this.clear.getCenter(new Vector2());
    const [x, y] = [size.x / 2 - middle.x, size.y / 2 - middle.y];
    camera.setViewOffset(size.x, size.y, x, y, size.x, size.y);
    camera.updateMatrixWorld();
  }

  /** The shot from this angle in which the board just fills the clear part of the view. */
  fitted(yaw: number, pitch: number, others: Vector3[] = []): Shot {
    const before = this.shot;
    const { width, height } = this.board;
    const corners = [-FRAME, width + FRAME].flatMap((x) =>
      [-FRAME, height + FRAME].flatMap((z) => [new Vector3(x, -0.3, z), new Vector3(x, 1.2, z)]),
    );
    const room = this.clear.getSize(new Vector2()).subScalar(MARGIN * 2);
    const target = new Vector3(width / 2, 0, height / 2);
    const shot = { target, yaw, pitch, distance: this.span * 3, fov: LENS };
    for (let pass = 0; pass < 12; pass++) {
      this.set(shot);
      const seen = new Box2().setFromPoints(
        [...corners, ...others].map((corner) => this.toPixels(corner)),
      );
      const middle = this.onPlane(seen.getCenter(new Vector2()), 0);
      if (middle) target.copy(middle);
      const extent = seen.getSize(new Vector2()).divide(room);
      shot.distance *= Math.max(extent.x, extent.y) ** 0.7;
    }
    this.set(before);
    return shot;
  }

  /** A long, thin board that fits is tiny, so this closes in on the end that a point is nearer. */
  filled(fitted: Shot, towards: Vector3): Shot {
    const before = this.shot;
    this.set(fitted);
    const { width, height } = this.board;
    const ends = [new Vector3(), new Vector3(width, 0, height)].map((end) => this.toPixels(end));
    const seen = new Box2().setFromPoints(ends).getSize(new Vector2());
    const room = this.clear.getSize(new Vector2());
    const closer = Math.min(CLOSEST_OPENING, (room.y * 0.75) / seen.y);
    const anchor = this.clear.getCenter(new Vector2());
    const lean = MathUtils.clamp(((this.toPixels(towards).x - anchor.x) / room.x) * 3, -0.5, 0.5);
    if (closer > 1.3) this.zoom(1 / closer, anchor.setX(anchor.x + lean * room.x));
    const { shot } = this;
    this.set(before);
    return shot;
  }

  /** The shot that looks at a point from the present angle, no farther away than `distance`. */
  lookingAt(target: Vector3, distance = Infinity): Shot {
    if (!this.throughEyes) {
      return { ...this.shot, target, distance: Math.min(distance, this.shot.distance) };
    }
    return { ...this.shot, target, pitch: USUAL_PITCH, distance: this.span, fov: LENS };
  }

  orbit(yaw: number, pitch: number): void {
    const lowest = this.throughEyes ? -1 : LOWEST_PITCH;
    const tilted = MathUtils.clamp(this.shot.pitch + pitch, lowest, OVERHEAD);
    this.set({ ...this.shot, yaw: this.shot.yaw + yaw, pitch: tilted });
  }

  /** Slides the board so that what was under one pixel comes to be under another. */
  pan(from: Vector2, to: Vector2): void {
    if (this.throughEyes) {
      this.orbit((to.x - from.x) / 500, (from.y - to.y) / 500);
      return;
    }
    const [a, b] = [from, to].map((pixel) => this.onPlane(pixel, this.shot.target.y));
    if (a && b) this.moveTarget(this.shot.target.clone().add(a).sub(b), this.shot.distance);
  }

  /** Moves in or out, keeping what is under the pixel where it is. */
  zoom(factor: number, pixel = this.clear.getCenter(new Vector2())): void {
    if (this.throughEyes) {
      if (factor > 1) this.set(this.lookingAt(this.shot.target.clone().setY(0)));
      return;
    }
    const { target, distance } = this.shot;
    const next = MathUtils.clamp(distance * factor, NEAREST, Math.max(distance, this.span * 4));
    const anchor = this.onPlane(pixel, target.y) ?? target;
    this.moveTarget(anchor.clone().lerp(target, next / distance), next);
  }

  toPixels(point: Vector3): Vector2 {
    const { x, y } = point.clone().project(this.camera);
    return new Vector2(((x + 1) / 2) * this.size.x, ((1 - y) / 2) * this.size.y);
  }

  /** How many pixels long one board unit looks at a point. Zero behind the camera. */
  scaleAt(point: Vector3): number {
    const depth = -point.clone().applyMatrix4(this.camera.matrixWorldInverse).z;
    if (depth < this.camera.near * 2) return 0;
    return this.size.y / (2 * depth * Math.tan(MathUtils.degToRad(this.shot.fov / 2)));
  }

  sees(point: Vector3): boolean {
    return this.scaleAt(point) > 0 && this.clear.containsPoint(this.toPixels(point));
  }

  rayThrough({ x, y }: Vector2): Ray {
    const { position } = this.camera;
    const through = new Vector3((x / this.size.x) * 2 - 1, 1 - (y / this.size.y) * 2, 0.5);
    return new Ray(position.clone(), through.unproject(this.camera).sub(position).normalize());
  }

  onPlane(pixel: Vector2, height: number): Vector3 | null {
    const plane = new Plane(new Vector3(0, 1, 0), -height);
    return this.rayThrough(pixel).intersectPlane(plane, new Vector3());
  }

  private get span(): number {
    return Math.max(this.board.width, this.board.height, NEAREST);
  }

  private moveTarget(target: Vector3, distance: number): void {
    target.x = MathUtils.clamp(target.x, 0, this.board.width);
    target.z = MathUtils.clamp(target.z, 0, this.board.height);
    this.set({ ...this.shot, target, distance });
  }
}
